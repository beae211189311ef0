"""The indexed cards whose scripts agree with their texts. Each is read and taken apart when it is first needed."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from explorer.analysis.session import Session
from explorer.cardtext.clauses import language_of, read_text
from explorer.cardtext.grammar import grammar_of
from explorer.draft.exact_words import QUOTED_NAME
from explorer.draft.filters import FilterWriter, UnwritableError
from explorer.draft.fragments import PROMPT
from explorer.draft.passage import Passage, Unit
from explorer.draft.pieces import CODE_LIST, PASSCODE, TABLE, Dissection, UnusualScriptError, renamed
from explorer.meaning.records import CardName, walk
from explorer.model.corpus import SourceFile
from explorer.queries import draft_sources
from explorer.queries.index import Index

_HEADER = re.compile(r"local (\w+) ?, ?(\w+)(?: ?, ?\w+)? ?= ?GetID\(\)")
_OLDER_HEADER = re.compile(r'local (\w+) ?= ?\d+\s+(local \w+ ?= ?\{.*\}\s+)?local (\w+) ?= ?_G\["c" ?\.\. ?\1\]')
_LIST = re.compile(r"^local (\w+) ?= ?\{([\w,\s]+)\}", re.MULTILINE)
_FLAG_NUMBERS = 10**8
_PASSCODE = re.compile(r"\b\d{7,9}\b")


class Precedent:
    """One card's script, with its text in one language."""

    def __init__(self, corpus: "Precedents", card_id: int, language: str, keys: list[int]) -> None:
        self._corpus, self.card_id, self.language = corpus, card_id, language
        self.keys = keys  # the shape of each clause that needs code
        self.card = corpus.session.library.data.cards[card_id]
        self.names = TABLE, PASSCODE  # what its script calls its own table and passcode

    @cached_property
    def passage(self) -> Passage | None:
        for printed in self.card.texts():
            if (text := read_text(printed.text)) and text.language == self.language:
                return Passage(text, self.card.type)
        return None

    @cached_property
    def strings(self) -> dict[str | None, tuple[str, ...]]:
        """Its prompts, by language."""
        return {language_of(printed.text): printed.strings for printed in self.card.texts() if printed.strings}

    @property
    def description_slot(self) -> int:
        frame = (
            (self.script.text(piece) for piece in self.script.pieces if piece.role == "frame") if self.script else ()
        )
        return next((int(slot) for text in frame for slot in PROMPT.findall(text)), 0)

    @cached_property
    def script(self) -> Dissection | None:
        source = self._plain(draft_sources.source_of(self._corpus.index, self.card_id))
        file = SourceFile(f"c{self.card_id}.lua", self.card_id, source.encode(self._corpus.session.encoding), "", "")
        analysis = self._corpus.session.read(file)
        alignment = next((a for a in analysis.alignments if a.text.language == self.language), None)
        if not (alignment and analysis.linked and self.passage):
            return None
        spans = [alignment.clauses[unit.place].spans for unit in self.passage.units]
        try:
            return Dissection(analysis.linked, self.passage, spans)
        except UnusualScriptError:
            return None

    def _plain(self, source: str) -> str:
        """With the usual names for the card's table and passcode, and each named card as its original's passcode."""
        source = _OLDER_HEADER.sub(r"local \3,\1=GetID()\n\2", source.replace("\r", ""))
        if not _HEADER.search(source):
            own = {f"c{self.card_id}": TABLE, str(self.card_id): PASSCODE}
            source = f"local {TABLE},{PASSCODE}=GetID()\n{renamed(source, own)}"
        if (header := _HEADER.search(source)) and header.groups() != self.names:
            self.names = header[1], header[2]
            source = renamed(source, dict(zip(self.names, (TABLE, PASSCODE), strict=True)))
        if listed := _LIST.search(source):
            constants = self._corpus.session.library.data.constants
            codes = [
                str(constants[code].value) if code in constants else code for code in re.findall(r"\w+", listed[2])
            ]
            source = source.replace(listed[0], "").replace(
                f"{CODE_LIST}(c,{listed[1]})", f"{CODE_LIST}(c,{','.join(codes)})"
            )
            for place, code in enumerate(codes, 1):
                source = source.replace(f"{listed[1]}[{place}]", code)
            if re.search(rf"\b{listed[1]}\b", source):
                return ""
        # Some flags are numbered by the end of the card's own passcode.
        source = (
            re.sub(rf"\b{self.card_id % _FLAG_NUMBERS}\b", PASSCODE, source) if self.card_id > _FLAG_NUMBERS else source
        )
        return _PASSCODE.sub(lambda code: str(self._corpus.session.names.original(int(code[0]))), source)


class Precedents:
    def __init__(self, index: Index, session: Session) -> None:
        self.index, self.session = index, session
        self.writer = FilterWriter(session.lexicon, draft_sources.tests_by_use(index), self.passcode)
        self._known: dict[tuple[int, str], Precedent] = {}
        self.with_shape = cache(self._with_shape)
        self.categories = cache(lambda verb, from_grave: draft_sources.usual_categories(index, verb, from_grave))

    def _with_shape(self, key: int) -> list[Precedent]:
        """The newest first, since they show how the library is used now."""
        return [self._precedent(*row) for row in draft_sources.texts_with_shape(self.index, key)]

    def of_type(self, card_type: int) -> Iterator[Precedent]:
        return (self._precedent(*row) for row in draft_sources.texts_of_type(self.index, card_type))

    def _precedent(self, card_id: int, language: str, keys: list[int]) -> Precedent:
        if (card_id, language) not in self._known:
            self._known[card_id, language] = Precedent(self, card_id, language, keys)
        return self._known[card_id, language]

    def passcode(self, name: CardName) -> int:
        if (code := self.session.names.passcode(name.text)) is None:
            raise UnwritableError
        return code

    def unknown_names(self, unit: Unit) -> list[str]:
        """As the text spells them, with their quotation marks."""
        names = {name.text for name in walk(unit.steps) if type(name) is CardName}
        fold = grammar_of(language_of(unit.text) or "en").fold
        quoted = QUOTED_NAME.findall(unit.text)
        return [
            name for name in quoted if (text := fold(name)[1:-1]) in names and not self.session.names.passcode(text)
        ]

    def type_of(self, name: CardName) -> int:
        code = self.session.names.passcode(name.text)
        return self.session.library.data.cards[code].type if code else 0
