"""A linked library, and the analysis of any file against it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Self

import msgspec
from msgspec.structs import replace

from explorer.checks.evidence import Gap
from explorer.checks.follow_on import unaffected
from explorer.checks.library_caches import LibraryCaches
from explorer.checks.rules import check_script
from explorer.link.facts import LinkedScript
from explorer.link.library import CardBrief, Library, LibraryData
from explorer.link.linker import link_script
from explorer.lua.reading import ReadScript, read_scripts
from explorer.model.corpus import CardData, SourceFile
from explorer.model.finding import Finding

if TYPE_CHECKING:
    from explorer.analysis.description import Describer, Description, Reading
    from explorer.compare.alignment import Alignment
    from explorer.compare.comparer import Comparison, Names
    from explorer.contracts.files import Contracts
    from explorer.lua.recovery import Mended
    from explorer.meaning.lexicon import Lexicon

_NO_PASSCODE = 0
_RUSH_NAMESPACE = "RD"


class Analysis:
    """All that is known of one file."""

    def __init__(self, session: "Session", script: ReadScript, linked: LinkedScript | None) -> None:
        self._session = session
        self.file, self.text = script.file, script.text
        self.linked = linked  # None if the file does not compile
        self.mended: Analysis | None = None  # then, that of what can still be read, on the same lines
        self.damage = script.mended.damage if script.mended else None
        self.findings = list(script.findings)
        self.gaps: list[Gap] = []  # what could not be checked in this file, beyond what cannot in any

    @cached_property
    def reading(self) -> "Reading | None":
        """What a card's script does, as records."""
        from explorer.meaning.card import read_card

        return (
            read_card(self.linked, self._session.lexicon) if self.linked and self.linked.card_id is not None else None
        )

    @cached_property
    def comparison(self) -> "Comparison | None":
        """With the card's texts. EDOPro's scripts are built by other conventions."""
        data = self._session.library.data
        card = data.cards.get(self.linked.card_id or _NO_PASSCODE) if self.linked else None
        if card is None or not card.packed_texts or data.engine != "ygopro":
            return None
        from explorer.compare.comparer import Comparison

        effects = [effect.meaning for effect in self.reading[0].effects] if self.reading else []
        return Comparison(card, effects, self._session.names, _RUSH_NAMESPACE not in data.absent_namespaces)

    @property
    def alignments(self) -> "list[Alignment]":
        """Each clause of the card's text with its code, for every language that can be read."""
        return self.comparison.alignments if self.comparison else []

    @cached_property
    def description(self) -> "Description | None":
        return self._session.describer.describe(self.linked, self.reading) if self.linked else None


class Session:
    """A file's analysis depends on nothing but that file and the session, so every command gets the same one."""

    def __init__(self, library: LibraryData, encoding: str) -> None:
        self.library = Library(library)
        self.encoding = encoding
        self._check_caches = LibraryCaches(library)
        self._parsed: dict[SourceFile, ReadScript] = {}  # library files, kept from linking until they are analysed

    @classmethod
    def link(
        cls,
        files: Sequence[SourceFile],
        contracts: "Contracts",
        cards: Mapping[int, CardData],
        engine: str = "ygopro",
        encoding: str = "utf-8",
        loaded: Sequence[SourceFile] = (),
        is_sample: bool = False,
    ) -> Self:
        """`loaded` are the library files and card scripts that some script loads; see `model.loading`."""
        from explorer.link.assembly import link_library

        scripts = read_scripts(files, encoding, engine)
        lenders = read_scripts((file for file in loaded if file.card_id is not None), encoding, engine)
        library = link_library(engine, scripts, contracts, {file.name for file in loaded}, lenders)
        session = cls(replace(library, cards=_briefs(cards), is_sample=is_sample), encoding)
        session._parsed = {script.file: script for script in scripts}
        return session

    def with_cards(self, cards: Mapping[int, CardData], under: Mapping[int, CardBrief]) -> Self:
        """The same library, with these cards on top of some that are known already."""
        return type(self)(replace(self.library.data, cards={**under, **_briefs(cards)}), self.encoding)

    @cached_property
    def describer(self) -> "Describer":
        from explorer.analysis.description import Describer  # `check` does without

        return Describer(self.lexicon)

    @cached_property
    def lexicon(self) -> "Lexicon":
        from explorer.meaning.lexicon import Lexicon

        return Lexicon(self.library)

    @cached_property
    def names(self) -> "Names":
        from explorer.compare.comparer import Names

        return Names(self.library.data.cards)

    def encode(self) -> bytes:
        """For a worker process, or for the index."""
        return msgspec.msgpack.encode(self.library.data)

    @classmethod
    def decode(cls, encoded: bytes, encoding: str) -> Self:
        return cls(msgspec.msgpack.decode(encoded, type=LibraryData), encoding)

    def analyse(self, file: SourceFile) -> Analysis:
        return self.analyse_all([file])[0]

    def read(self, file: SourceFile) -> Analysis:
        """An analysis without the checks."""
        script = read_scripts([file], self.encoding, self.library.data.engine)[0]
        return Analysis(self, script, self._link(script))

    def analyse_all(self, files: Iterable[SourceFile], *, in_full: bool = False) -> list[Analysis]:
        """`in_full` also does now what an analysis otherwise does when it is asked.

        Each phase is done for all the files before the next, which keeps its code in the CPU's cache.
        """
        known = [(file, self._parsed.pop(file, None) if self._parsed else None) for file in files]
        unread = (file for file, script in known if script is None)
        read = iter(read_scripts(unread, self.encoding, self.library.data.engine))
        scripts = [script or next(read) for _, script in known]
        analyses = [Analysis(self, script, self._link(script)) for script in scripts]
        phases: list[Callable[[Analysis], object]] = [attrgetter("reading"), _own_texts, self._check]
        if in_full:
            phases += attrgetter("alignments"), attrgetter("description")
        for phase in phases:
            for analysis in analyses:
                phase(analysis)
        for analysis, script in zip(analyses, scripts, strict=True):
            if script.mended:
                self._check_mended(analysis, script.mended)
        return analyses

    def _check_mended(self, analysis: Analysis, mended: "Mended") -> None:
        script = ReadScript(analysis.file, mended.chunk.text, mended.chunk, [])
        rest = analysis.mended = Analysis(self, script, self._link(script))
        self._check(rest)
        analysis.findings += unaffected(rest.findings, mended.damage)
        analysis.findings.sort(key=_place)

    def _link(self, script: ReadScript) -> LinkedScript | None:
        file = script.file
        card_id = file.card_id if file.card_id is None or file.has_passcode else _NO_PASSCODE
        return link_script(file.name, card_id, script.chunk, self.library) if script.chunk else None

    def _check(self, analysis: Analysis) -> None:
        if linked := analysis.linked:
            meaning, comparison = analysis.reading[0] if analysis.reading else None, analysis.comparison
            # A stale contract is a fair guess at what a call does, but no ground for saying that the call is wrong.
            if self._stale and (linked.card_id is None or any(site.helper in self._stale for site in linked.calls)):
                linked = link_script(linked.name, linked.card_id, linked.chunk, self._sure_library)
                meaning = comparison = None
            findings, analysis.gaps = check_script(
                linked, analysis.file.origin, self._check_caches, meaning, comparison
            )
            analysis.findings += findings
        analysis.findings.sort(key=_place)

    @cached_property
    def _stale(self) -> set[str]:
        return {name for name, helper in self.library.data.helpers.items() if helper.status == "stale"}

    @cached_property
    def _sure_library(self) -> Library:
        data = self.library.data
        derived = {name: data.helpers[name].from_source_alone() for name in self._stale}
        return Library(replace(data, helpers=data.helpers | derived)) if derived else self.library


def _place(finding: Finding) -> tuple[int, int, str, str]:
    return finding.line, finding.col, finding.rule, finding.message


def _own_texts(analysis: Analysis) -> "list[Alignment]":
    return analysis.comparison.evidence if analysis.comparison else []


def _briefs(cards: Mapping[int, CardData]) -> dict[int, CardBrief]:
    return {card_id: CardBrief.of(card) for card_id, card in cards.items()}
