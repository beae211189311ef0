"""The parts of a card's page about other cards: those that its filters accept, and the effects that accept it."""

import json
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from explorer.model.card_terms import TYPE_TOKEN
from explorer.model.index_format import MOST_SUPPORTED
from explorer.model.scopes import SCOPES
from explorer.printed_cards import PrintedCards, places
from explorer.queries import support
from explorer.queries.cards import Filter
from explorer.queries.index import Index
from explorer.queries.matches import matches_query, stored_tests

_FIRST_CARDS = 4
_SUPPORT_SHOWN = 8
_TOKENS = f"type_value & {TYPE_TOKEN} != 0"


class Accepted(NamedTuple):
    cards: int
    sure: int
    reprints: int
    scope: str | None  # in words
    first: tuple[int, ...]
    depends_on: tuple[str, ...]
    query: str


class Supported(NamedTuple):
    first: list[support.Support]
    counts: dict[str, int]
    most: int = MOST_SUPPORTED


class CardFilters:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._accepted: dict[tuple[str, str, str | None], Accepted] = {}

    @cached_property
    def _printed(self) -> PrintedCards:
        return PrintedCards(self._index.db)

    @cached_property
    def _labels(self) -> dict[str, str]:
        return dict(self._index.rows("SELECT name, label FROM constants WHERE family = 'LOCATION' AND label NOT NULL"))

    def in_words(self, locations: str) -> str:
        return " or ".join(self._labels.get(name, name) for name in locations.split("+"))

    @property
    def has_card_data(self) -> bool:
        return bool(self._printed.card_ids)

    def accepted(self, entry: Filter) -> Accepted | None:
        """None for a group check."""
        if entry.sql is None:
            return None
        tests = stored_tests(self._index, entry.filter_id)  # the same SQL can leave different things undecided
        if (key := (tests, entry.sql, entry.scope)) not in self._accepted:
            printed = self._printed
            sure, possible, doubts = printed.verdict(json.loads(tests))
            named = printed.without_reprints(possible)
            shown = named & ~printed.passing(_TOKENS)[0] or named
            first = islice(chain(places(shown & sure), places(shown & ~sure)), _FIRST_CARDS)
            self._accepted[key] = Accepted(
                possible.bit_count(),
                sure.bit_count(),
                (possible & ~named).bit_count(),
                SCOPES[entry.scope].label if entry.scope else None,
                tuple(printed.card_ids[place] for place in first),
                tuple(doubts),
                matches_query(entry.sql),
            )
        return self._accepted[key]

    def supported(self, card_id: int) -> Supported:
        counts = support.count_by_use(self._index, card_id)
        return Supported(support.specific_support(self._index, card_id, _SUPPORT_SHOWN) if counts else [], counts)
