"""The MkDocs plugin: it hands the theme's shells to the page writer, and the index to `docs/`."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from html import escape, unescape
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from explorer.model.errors import ExplorerError
from explorer.project.opening import open_index
from explorer.queries.index import Index
from explorer.site import directives, interactive
from explorer.site.docs import RULES_PAGE, Docs
from explorer.site.folder import Draft
from explorer.site.interactive.scripts import built_scripts
from explorer.site.markup import tagged
from explorer.site.pages.context import Context
from explorer.site.shell import BODY_MARK, SECTIONS, TITLE_MARK, Shell, relative_to
from explorer.site.urls import DEVICE_PATH
from explorer.site.writer import start_writer
from explorer.workspace import default_index

_THEME = Path(__file__).with_name("theme")
_PLACEHOLDERS = {f"{section}/index.md": section for section in SECTIONS}
# Material's script is not loaded: what it does on these pages takes a few lines of page.js.
_UNUSED_ASSETS = re.compile(r"assets/(javascripts/|images/favicon\.png|stylesheets/.*\.map)")
_TAG = re.compile(r'<a class="headerlink".*?</a>|<[^>]*>')
_TEXT = re.compile(r"(?<=>)(?=[^<\u4e00-\u9fff]*[\u4e00-\u9fff])[^<]+")  # between tags, with Chinese in it
_HEADING = re.compile(r"<th\b[^>]*>(.*?)</th>", re.DOTALL)
_PLAIN_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
_log = logging.getLogger("mkdocs.plugins.rush-explorer")


class Options(base.Config):  # type: ignore[no-untyped-call]
    db = config_options.Optional(config_options.Type(str))
    pages = config_options.Type(bool, default=True)  # false: the caller writes the generated pages, from `docs`


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except ExplorerError as error:
        raise PluginError(str(error)) from error


def _fitted(table: re.Match[str]) -> str:
    """A wide table scrolls by itself, also from the keyboard. On a phone its cells stack, each under its heading."""
    labels = cycle(escape(unescape(_TAG.sub("", heading))) for heading in _HEADING.findall(table[0]) or [""])
    labelled = re.sub(r"<td\b", lambda _: f'<td data-label="{next(labels)}"', table[0])
    return f'<div class="scrolls" tabindex="0">{labelled}</div>'


class ExplorerPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self._open = ExitStack()
        self.docs = Docs()
        with _reported():
            built_scripts()  # stale ones stop `build` and `serve` before a page is shown
            self._index = self._open.enter_context(Index(self._index_path()))
        self._site = Context(self._index, self.docs)
        self._mistakes: list[str] = []
        fences = [
            {"name": name, "class": name, "format": self._directive(name, partial(directives.block, name=name))}
            for name in directives.BLOCKS
        ]
        inline = [{"name": "value", "class": "value", "format": self._directive("value", directives.value)}]
        config.mdx_configs.setdefault("pymdownx.superfences", {})["custom_fences"] = fences
        config.mdx_configs.setdefault("pymdownx.inlinehilite", {})["custom_inline"] = inline
        config.theme.dirs.insert(0, str(_THEME))
        config.extra |= {
            "corpus": self._index.meta,
            "head": interactive.HEAD,
            "search_box": Markup(interactive.search_box("~/")),
            "title_mark": TITLE_MARK,
            "body_mark": BODY_MARK,
            "device_path": DEVICE_PATH,
        }

    def _directive(self, name: str, render: Callable[[Context, str], Markup]) -> Callable[..., str]:
        def format_source(source: str, *_: object, **__: object) -> str:
            try:
                return str(render(self._site, source))
            except Exception as error:  # the Markdown extensions would swallow it, and show the source
                self._mistakes.append(
                    f"`{name}` directive: {error if isinstance(error, ExplorerError) else repr(error)}"
                )
                return ""

        return format_source

    def _index_path(self) -> Path:
        if self.config.db:
            return Path(self.config.db)
        if default_index().exists():
            with open_index(None, _log.warning, strict=True) as index:
                return index.path
        from explorer.indexer.run import build_index
        from explorer.model.corpus import Recipe

        _log.info("There is no index, so this is the site of the sample.")
        path = Path(self._open.enter_context(TemporaryDirectory())) / "sample.db"
        build_index(Recipe(corpus="sample"), path)
        return path

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in list(files):
            if _UNUSED_ASSETS.match(file.src_uri):
                files.remove(file)
            elif (name := file.src_uri.removesuffix(".md")) in SECTIONS:
                file.url, file.dest_uri = f"{name}-reference/", f"{name}-reference/index.html"
                file.abs_dest_path = str(Path(config.site_dir, file.dest_uri))
        for path, section in _PLACEHOLDERS.items():
            files.append(File.generated(config, path, content=f"---\nsection: {section}\n---\n"))
        return files

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if self._mistakes:
            raise PluginError(f"docs/{page.file.src_uri}: {self._mistakes[0]}")
        if page.file.src_uri in _PLACEHOLDERS:
            return html
        title = str(page.title)
        self.docs.guides.append((page.url, title, " ".join(unescape(_TAG.sub("", html)).split())))
        if page.url == RULES_PAGE:
            self.docs.rule_anchors = set(page.present_anchor_ids or ())
        html, linked = directives.link_names(self._site, html)
        for url in sorted(linked):
            self.docs.mentions.setdefault(url, []).append((page.url, title))
        html = _TEXT.sub(lambda text: tagged(unescape(text[0])), html)
        return _PLAIN_TABLE.sub(_fitted, html)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        output = output.replace("<body ", '<body data-root="~/" ', 1)
        if section := _PLACEHOLDERS.get(page.file.src_uri):
            with _reported():
                self.docs.shells[section] = Shell.capture(section, output)
            return output if self.config.pages else ""  # it is overwritten; MkDocs writes no empty page
        return relative_to(page.url, output)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        top = "/" + (config.site_url or "").split("/", 3)[-1]
        return output.replace("<body ", '<body data-root="~/" ', 1).replace('="~/', f'="{top}')

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self._open, _reported():
            if self.config.pages:
                with start_writer(self._index.path, Draft(Path(config.site_dir))) as writer:
                    writer.write(self.docs, config.site_url)

    def on_build_error(self, *, error: Exception) -> None:
        self._open.close()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object) -> None:
        if self._index.path.exists():
            server.watch(str(self._index.path))
