"""Compares the scripts of one library with their cards' texts."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache

from explorer.cardtext.clauses import has_requirement, language_of, read_text
from explorer.cardtext.grammar import grammar_of
from explorer.compare.alignment import Alignment, ScriptClaims, align, script_claims
from explorer.compare.prompts import WrongPrompt, wrong_prompts
from explorer.link.library import CardBrief, PrintedText
from explorer.meaning.records import CardName, EffectMeaning

_NOT_OF_THE_NAME = re.compile(r" \(rush\)$|\W")


@lru_cache(20_000)
def _plain(name: str) -> str:
    return _NOT_OF_THE_NAME.sub("", grammar_of("zh").fold(name))


class Names:
    """Cards by name, in any language. A card's key is its name in the database."""

    def __init__(self, cards: Mapping[int, CardBrief]) -> None:
        self.cards = cards

    @cached_property
    def passcodes(self) -> dict[str, int]:
        by_age = sorted(self.cards.items(), key=lambda item: (item[1].alias is None, -item[0]))
        return {_plain(name): code for code, card in by_age for name in (card.name_en, card.name) if name}

    def passcode(self, name: str) -> int | None:
        return self.passcodes.get(_plain(name))

    def original(self, passcode: int) -> int:
        """That of the first card with the same name."""
        return (self.passcode(self.cards[passcode].name) if passcode in self.cards else None) or passcode


class Comparison:
    """One script against each text of its card."""

    def __init__(self, card: CardBrief, effects: list[EffectMeaning], names: Names, is_rush: bool) -> None:
        """Without the Rush library, only its headings tell that a text is Rush text."""
        self._is_rush = is_rush
        self._card, self._effects, self._names = card, effects, names
        self._named: dict[str, CardBrief] = {}  # the cards that the script names
        self.passcodes: dict[str, int] = {}  # by key
        self.consulted_all_names = False  # so that the result can change with any card of the database

    @cached_property
    def evidence(self) -> list[Alignment]:
        """For the texts of the card's own database, which alone can show that the script is wrong."""
        return self._align(matched=False)

    @cached_property
    def alignments(self) -> list[Alignment]:
        return self.evidence + self._align(matched=True)

    def wrong_prompts(self, card_id: int, alignment: Alignment) -> list[tuple[WrongPrompt, str]]:
        """Each with its words."""
        strings = self._texts[alignment.text.language].strings
        return [(wrong, strings[wrong.slot]) for wrong in wrong_prompts(card_id, strings, alignment, self._name)]

    def name_in(self, key: str, language: str) -> str:
        card = self._names.cards[self.passcodes[key]]
        return (card.name_en or key).removesuffix(" (Rush)") if language == "en" else key

    @cached_property
    def _texts(self) -> dict[str, PrintedText]:
        found: dict[str, PrintedText] = {}
        for printed in self._card.texts():
            language = language_of(printed.text)
            if language and (self._is_rush or has_requirement(printed.text, language)):
                found.setdefault(language, printed)
        return found

    @cached_property
    def _script(self) -> ScriptClaims:
        return script_claims(self._effects, self._name)

    def _align(self, matched: bool) -> list[Alignment]:
        found = []
        for language, printed in self._texts.items():
            text = read_text(printed.text, language) if printed.matched is matched and self._script.claims else None
            if text and (text.has_headings or all(clause.sense for clause in text.clauses)):  # else it is not Rush text
                found.append(align(text, matched, self._script, self._name))
        return found

    def _name(self, name: CardName) -> str | None:
        cards = self._names.cards
        if name.passcode:
            card = cards.get(name.passcode)
            if card is None:
                return None
            self._named.update((_plain(known), card) for known in (card.name, card.name_en) if known)
            self.passcodes.setdefault(card.name, name.passcode)
            return card.name
        if card := self._named.get(plain := _plain(name.text)):
            return card.name
        self.consulted_all_names = True
        if code := self._names.passcodes.get(plain):
            self.passcodes.setdefault(cards[code].name, code)
            return cards[code].name
        return None
