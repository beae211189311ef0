"""The file in a site that says which files `build` wrote, and whose corpus they show."""

import os
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

import deflate
import msgspec

from explorer.model.errors import ExplorerError
from explorer.workspace import SITE_MARKER

MARKER = SITE_MARKER
_FORMAT = 2
# A marker may come from someone else's clone, so no path in it may lead outside.
_INNER_PATH = re.compile(r"(?!(.*/)?\.\.?(/|$))[^/\\:\x00-\x1f]+(/[^/\\:\x00-\x1f]+)*")


class SiteCorpus(msgspec.Struct, frozen=True):
    title: str
    is_sample: bool


class Marker(msgspec.Struct):
    corpus: SiteCorpus
    files: dict[str, str]  # each path's digest; while a build installs its files, the old and the new, with a space
    fingerprints: dict[str, str] = {}  # of what the pages at and below an address were made from
    format: int = _FORMAT

    def write(self, path: Path) -> None:
        """One file to a line, so that a committed site has short diffs."""
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self, order="deterministic"), indent=1) + b"\n")


def digest(content: bytes) -> str:
    """It tells that a file was edited. Line ends do not count, because Git changes them on Windows."""
    return format(deflate.crc32(content.replace(b"\r", b"")), "08x")


def unrestricted(path: Path) -> Path:
    """A site of format 1 has folders such as `aux.Stringid`, which Windows opens only through a path in this form."""
    text = str(path.resolve())
    if os.name != "nt" or text.startswith("\\\\?\\"):
        return path
    return Path("\\\\?\\UNC" + text[1:] if text.startswith("\\\\") else "\\\\?\\" + text)


def site_corpus(site: Path) -> SiteCorpus | None:
    """The corpus that the site in this folder shows. None if `build` has written no site there."""
    marker = read_marker(site)
    return marker.corpus if marker else None


def read_marker(site: Path) -> Marker | None:
    if not (site / MARKER).is_file():
        return None
    try:
        record = msgspec.json.decode((site / MARKER).read_bytes())
        if record["format"] > _FORMAT:
            raise ExplorerError(f"A newer Rush Script Explorer built {site}, so it is left alone. Upgrade this one.")
        if record["format"] == 1:
            return _from_format_1(unrestricted(site), [*filter(_INNER_PATH.fullmatch, record["made"])])
        marker = msgspec.convert(record, Marker)
    except (msgspec.DecodeError, LookupError, TypeError, ValueError) as error:
        raise ExplorerError(
            f"{site / MARKER} is damaged, so the folder is left alone. Restore that file, or choose another --out."
        ) from error
    marker.files = {path: found for path, found in marker.files.items() if _INNER_PATH.fullmatch(path)}
    return marker


# Format 1 lists the names in the top two levels. These are the files that it wrote below them.
_FORMAT_1_DEEPER = re.compile(
    r"""[^/]+/[^/]+/(page-\d+/)?index\.html
    | assets/stylesheets/(main|palette)\.[0-9a-f]{8}\.min\.css
    | assets/interactive/(console|explorer|insights|search-box|tools)\.css
    | assets/interactive/(code-search|console|dom|explorer(-facets|-results|-state|-worker)?|facets|names|search-box
        |site|sql-(advice|database|editor|table|worker)|syntax|text)\.js
    | data/sql/(console\.json|index\.db\.gz|sqlite3(-LICENSE\.txt|\.js|\.wasm))""",
    re.VERBOSE,
)
_FORMAT_1_FOOTER = re.compile(rb'<footer class="site-footer">\s*<span>(.*?)(: invented cards on a stand-in library)?<')


def _from_format_1(site: Path, made: list[str]) -> Marker:
    """It has no digests and names no corpus, but the footer of every page that it wrote does."""
    marker = Marker(SiteCorpus("", is_sample=False), {})
    for path in _format_1_files(site, made):
        content = (site / path).read_bytes()
        if path.endswith(".html"):
            if not (footer := _FORMAT_1_FOOTER.search(content)):
                continue
            marker.corpus = SiteCorpus(unescape(footer[1].decode()), is_sample=bool(footer[2]))
        marker.files[path] = digest(content)
    return marker


def _format_1_files(site: Path, made: list[str]) -> Iterator[str]:
    for name in made:
        if name != MARKER and os.path.isfile(site / name):
            yield name
        elif "/" in name:
            for folder, _, files in os.walk(site / name):
                inside = name + folder.removeprefix(str(site / name)).replace(os.sep, "/")
                yield from filter(_FORMAT_1_DEEPER.fullmatch, (f"{inside}/{file}" for file in files))
