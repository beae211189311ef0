"""What one version of an index knows. The file is open only during a look-up, so that Windows can replace it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

from msgspec.structs import replace

from explorer.analysis.session import Session
from explorer.indexer.digests import digest_of
from explorer.indexer.record import Record, absolute
from explorer.model.corpus import FileFinding, Origin, SourceFile
from explorer.model.loading import files_named_in
from explorer.model.sqlite_uri import read_only_uri
from explorer.printed_cards import PrintedCards
from explorer.project.opening import ProjectIndex
from explorer.project.outside import library_names, session_for
from explorer.queries.card_faces import CardFace, card_face
from explorer.queries.examples import Example, short_example
from explorer.queries.habits import NO_HABITS, Habits, habits
from explorer.queries.index import Index
from explorer.queries.search import catalogue_of
from explorer.sources.plan import Place
from explorer.sources.scripts import unsaved_script

_REMEMBERED = 2000
_MOST_SCRIPTS_TO_WAIT_FOR = 5000  # with more, `warm` takes seconds, in which a request would hold up all others


class Knowledge:
    def __init__(self, db: Path, project: Path | None, earlier: "Knowledge | None" = None) -> None:
        """Most new versions differ in one card's script. They take over what `earlier` has worked out."""
        self._project = project
        with ProjectIndex(db, project) as index:
            self._db, self._file = db, index.path
            self._record, self._root = Record.decode(index.local("record")), index.project
            self.encoding: str = index.meta["encoding"]
            self.library_files = library_names(index)
            self._origins = dict(index.rows("SELECT script, origin FROM scripts"))
            self._library_digest = digest_of(index.local("library"), index.local("code"), self.encoding)
            same = earlier if earlier and earlier._library_digest == self._library_digest else None
            self.session: Session = same.session if same else session_for(index, [], {}, set())
        if same and same._origins.keys() == self._origins.keys():
            self._habits = same._habits
        self.is_ready = len(self._origins) <= _MOST_SCRIPTS_TO_WAIT_FOR  # to be asked for habits, and for cards by name
        self._is_warm = False
        self._scripts = {name.lower() for name in self._origins}
        self._loading_sessions: dict[frozenset[str], Session] = {}
        self._open: Index | None = None
        self._remembered_example = lru_cache(_REMEMBERED)(self._example)
        self.card = lru_cache(_REMEMBERED)(self._card)

    @contextmanager
    def index(self) -> Iterator[Index]:
        """Look-ups inside the block share one connection."""
        if self._open:
            yield self._open
            return
        with Index(self._file) as self._open:
            try:
                yield self._open
            finally:
                self._open = None

    def script(self, path: str, data: bytes) -> tuple[SourceFile | None, FileFinding | None]:
        """The file that a text at this path would be to `check`, and what is wrong with its name."""
        script, misnamed = unsaved_script(Place(path, Origin("editor"), ""), data, self.library_files)
        if script and (indexed := self.path_of(script.name)) and os.path.normcase(indexed) == os.path.normcase(path):
            script = replace(script, origin=self._origins[script.name])
        return script, misnamed

    def session_of(self, script: SourceFile) -> Session:
        """A script that is the first to load some file needs the library linked with that file."""
        loaded = self.session.library.data.loaded_files()
        wanted = frozenset(files_named_in(script.data) & self._scripts) - loaded if script.card_id is not None else None
        if not wanted:
            return self.session
        if wanted not in self._loading_sessions:
            with ProjectIndex(self._db, self._project) as index:
                latest = list(self._loading_sessions.items())[-2:]
                self._loading_sessions = dict([*latest, (wanted, session_for(index, [script], {}, set()))])
        return self._loading_sessions[wanted]

    def path_of(self, script: str) -> str | None:
        """Where an indexed script was read from, which may be inside a pack."""
        stored = self._record.scripts.get(script)
        return absolute(stored, self._root) if stored else None

    def warm(self) -> None:
        """Works out ahead of time what the first completion or hover would wait for. Another thread may do this."""
        if self._is_warm:
            return
        _ = self._habits, self.printed
        with Index(self._file) as index:
            catalogue_of(index)
        self.is_ready = self._is_warm = True

    @property
    def habits(self) -> Habits:
        return self._habits if self.is_ready else NO_HABITS

    @cached_property
    def _habits(self) -> Habits:
        with Index(self._file) as index:
            return habits(index)

    @cached_property
    def printed(self) -> PrintedCards:
        """On a copy of the card data, since it reads more of that for each new kind of test."""
        copy = sqlite3.connect("file::memory:", uri=True, check_same_thread=False)
        copy.execute("ATTACH ? AS stored", (read_only_uri(self._file.absolute()),))
        names = [name for (name,) in copy.execute("SELECT name FROM stored.pragma_table_info('cards')")]
        columns = ", ".join(name for name in names if not name.startswith("text"))
        copy.executescript(f"CREATE TABLE main.cards AS SELECT {columns} FROM stored.cards; DETACH stored")
        return PrintedCards(copy)

    def _card(self, card_id: int, languages: tuple[str, ...]) -> CardFace | None:
        if card_id not in self.session.library.data.cards:
            return None
        with self.index() as index:
            return card_face(index, card_id, languages)

    def example(self, helper: str) -> Example | None:
        return self._remembered_example(helper) if self.habits.uses[helper] else None

    def _example(self, helper: str) -> Example | None:
        with self.index() as index:
            return short_example(index, helper)
