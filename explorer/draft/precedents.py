"""The indexed cards whose scripts agree with their texts. Each is read and taken apart when it is first needed."""

from collections.abc import Iterator
from functools import cache, cached_property

from explorer.analysis.session import Session
from explorer.cardtext.clauses import language_of, read_text
from explorer.cardtext.grammar import grammar_of
from explorer.draft.errors import UnusualScriptError, UnwritableError
from explorer.draft.filters import FilterWriter
from explorer.draft.lua_text import PASSCODE, PROMPT, TABLE
from explorer.draft.pieces import Dissection
from explorer.draft.plain_source import plain_source
from explorer.draft.text.exact_words import QUOTED_NAME
from explorer.draft.text.passage import Passage, Unit
from explorer.meaning.records import CardName, walk
from explorer.model.corpus import SourceFile
from explorer.queries import draft_sources
from explorer.queries.index import Index


class Precedent:
    """One card's script, with its text in one language."""

    def __init__(self, precedents: "Precedents", card_id: int, language: str, keys: list[int]) -> None:
        self._precedents, self.card_id, self.language = precedents, card_id, language
        self.keys = keys  # the shape of each clause that needs code
        self.card = precedents.session.library.data.cards[card_id]
        self.names = TABLE, PASSCODE  # what its script calls its own table and passcode, once it has been read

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
        if self.script is None:
            return 0
        frame = (self.script.text(piece) for piece in self.script.pieces if piece.role == "frame")
        return next((int(slot) for text in frame for slot in PROMPT.findall(text)), 0)

    @cached_property
    def script(self) -> Dissection | None:
        source = draft_sources.source_of(self._precedents.index, self.card_id)
        source, self.names = plain_source(source, self.card_id, self._precedents.session)
        file = SourceFile(
            f"c{self.card_id}.lua", self.card_id, source.encode(self._precedents.session.encoding), "", ""
        )
        analysis = self._precedents.session.read(file)
        alignment = next((a for a in analysis.alignments if a.text.language == self.language), None)
        if not (alignment and analysis.linked and self.passage):
            return None
        spans = [alignment.clauses[unit.place].spans for unit in self.passage.units]
        try:
            return Dissection(analysis.linked, self.passage, spans)
        except UnusualScriptError:
            return None


class Precedents:
    def __init__(self, index: Index, session: Session) -> None:
        self.index, self.session = index, session
        self.filter_writer = FilterWriter(session.lexicon, draft_sources.tests_by_use(index), self.passcode)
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
