"""A linked library, and the analysis of any file against it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

import msgspec

from explorer.checks import check_script
from explorer.link.facts import LinkedScript
from explorer.link.library import Library, LibraryData
from explorer.link.linker import link_script
from explorer.lua.reading import ReadScript, read_scripts
from explorer.model.corpus import CardData, SourceFile

if TYPE_CHECKING:
    from explorer.analysis.description import Description
    from explorer.contracts.files import Contracts

_MAX_MEMO_ENTRIES = 60_000


class Analysis:
    """All that is known of one file."""

    def __init__(self, script: ReadScript, library: Library) -> None:
        self.file, self.text = script.file, script.text
        self.linked: LinkedScript | None = None  # None if the file does not compile
        found = script.findings
        if script.chunk:
            self.linked = link_script(self.file.name, self.file.card_id, script.chunk, library)
            found = found + check_script(self.linked)
        self.findings = sorted(found, key=lambda finding: (finding.line, finding.col, finding.rule, finding.message))

    @cached_property
    def description(self) -> "Description | None":
        from explorer.analysis.description import describe  # `check` does without

        return describe(self.linked) if self.linked else None


class Session:
    """A file's analysis depends on nothing but that file and the session, so every command gets the same one."""

    def __init__(self, library: LibraryData, encoding: str) -> None:
        self.library = Library(library)
        self.encoding = encoding
        self._parsed: dict[SourceFile, ReadScript] = {}  # library files, kept from linking until they are analysed

    @classmethod
    def link(
        cls,
        files: Sequence[SourceFile],
        contracts: "Contracts",
        cards: Mapping[int, CardData],
        engine: str = "ygopro",
        encoding: str = "utf-8",
    ) -> Self:
        from explorer.link.assembly import link_library

        scripts = read_scripts(files, encoding, engine)
        session = cls(link_library(engine, scripts, contracts, cards), encoding)
        session._parsed = {script.file: script for script in scripts}
        return session

    def encode(self) -> bytes:
        """For a worker process, or for the index."""
        return msgspec.msgpack.encode(self.library.data)

    @classmethod
    def decode(cls, encoded: bytes, encoding: str) -> Self:
        return cls(msgspec.msgpack.decode(encoded, type=LibraryData), encoding)

    def analyse(self, file: SourceFile) -> Analysis:
        return self.analyse_all([file])[0]

    def analyse_all(self, files: Iterable[SourceFile]) -> list[Analysis]:
        """A few files at a time are quickest: each phase's code then stays in the CPU's cache."""
        for memo in self.library.memos.values():
            if len(memo) > _MAX_MEMO_ENTRIES:
                memo.clear()
        known = [(file, self._parsed.pop(file, None) if self._parsed else None) for file in files]
        unread = (file for file, script in known if script is None)
        read = iter(read_scripts(unread, self.encoding, self.library.data.engine))
        return [Analysis(script or next(read), self.library) for _, script in known]
