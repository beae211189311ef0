"""The site of `serve`. Nothing is rendered until it is asked for, so an edit shows as soon as it is indexed."""

import shutil
import tempfile
import threading
import weakref
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from explorer.project.drafting import draft
from explorer.queries.card_names import card_name
from explorer.queries.index import Index
from explorer.queries.similar import ScriptTraits
from explorer.site.docs import Docs
from explorer.site.mkdocs_run import render_docs
from explorer.site.pages import PARTS, Topic, list_topics, neighbours_of, render
from explorer.site.pages.context import Context


class _Folder:
    """A temporary folder that lasts as long as some request still uses it."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="rush-explorer-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)

    def files(self) -> dict[str, Path]:
        """Requests are looked up here and never joined to a path, so none can lead outside."""
        return {file.relative_to(self.path).as_posix(): file for file in self.path.rglob("*") if file.is_file()}


class _Edition:
    """One state of the index. It reads a copy, because Windows cannot replace a file that is open."""

    def __init__(self, db: Path) -> None:
        self._copy, self._data = _Folder(), _Folder()
        self.db = Path(shutil.copyfile(db, self._copy.path / "index.db"))
        index = Index(self.db)
        weakref.finalize(self, index.close)
        self.topics = list_topics(index)
        self.meta = index.meta
        self._site = Context(index, Docs())
        self._site_lock = threading.Lock()
        self._locks = {part.prefix: threading.Lock() for part in PARTS}
        self._written: set[str] = set()

    @cached_property
    def _traits(self) -> ScriptTraits:
        return ScriptTraits(self._site.index)

    def page(self, url: str, topic: Topic, docs: Docs) -> bytes | None:
        with self._site_lock:
            self._site.docs = docs
            neighbours = neighbours_of(self._traits, int(topic.name)) if topic.kind == "card" else {}
            pages = render(self._site, topic.kind, [topic.name], neighbours)
            return next((docs.fill(page) for page in pages if page.url == url), None)

    def data_file(self, path: str, docs: Docs) -> bytes | None:
        for part in PARTS:
            if path.startswith(part.prefix):
                with self._locks[part.prefix]:
                    if part.prefix not in self._written:
                        with Index(self.db) as index:
                            part.write(index, self._data.path, docs.guides)
                        self._written.add(part.prefix)
                file = self._data.files().get(path)
                return file.read_bytes() if file else None
        return None


class _RenderedDocs:
    def __init__(self, edition: _Edition, note: Callable[[str], None]) -> None:
        self._folder = _Folder()
        self.db = edition.db
        self.docs, warnings = render_docs(edition.db, self._folder.path)
        self.files = self._folder.files()
        for warning in warnings:
            note(warning)


class Preview:
    def __init__(self, db: Path, note: Callable[[str], None]) -> None:
        self._db = db
        self._note = note
        self._edition = _Edition(db)
        self._docs = _RenderedDocs(self._edition, note)
        self._docs_lock = threading.Lock()
        self._draft_lock = threading.Lock()

    def refresh(self, docs_changed: bool = False) -> None:
        edition = _Edition(self._db)
        if docs_changed or edition.meta != self._edition.meta:
            self._current_docs(edition)
        self._edition = edition

    def _current_docs(self, edition: _Edition) -> _RenderedDocs:
        with self._docs_lock:
            if self._docs.db != edition.db:
                self._docs = _RenderedDocs(edition, self._note)
            return self._docs

    def read(self, path: str) -> bytes | None:
        """What `build` would write at this path, such as `cards/1/index.html`."""
        edition, docs = self._edition, self._docs
        if path in docs.files:
            # The pages of docs/ quote the index. The theme's files and the shells do not.
            docs = self._current_docs(edition) if path.endswith(".html") else docs
            return docs.files[path].read_bytes() if path in docs.files else None
        if not path.endswith("/index.html"):
            return edition.data_file(path, docs.docs)
        url = path.removesuffix("index.html")
        section, name, *_ = url.split("/")
        topic = edition.topics.get(f"{section}/{name}/") or edition.topics.get(f"{section}/")
        return edition.page(url, topic, docs.docs) if topic else None

    def draft(self, text: str, card_type: str | None) -> dict[str, object]:
        """The draft for a pasted text, with the names of the cards that it draws on."""
        edition = self._edition  # whose copy must last until the end
        with self._draft_lock, Index(edition.db) as index:
            made = draft(index, None, text, card_type)
            return made._asdict() | {"cards": [card_name(index, card) or [card] for card in made.cards]}
