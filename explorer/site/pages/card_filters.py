"""The parts of a card's page about other cards: those that its filters accept, and the effects that accept it."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

from explorer.model.index_format import MOST_SUPPORTED
from explorer.model.scopes import SCOPES
from explorer.queries import support
from explorer.queries.card_sets import CardSets
from explorer.queries.cards import Filter
from explorer.queries.index import Index
from explorer.queries.matches import matches_query

_FIRST_CARDS = 4
_SUPPORT_SHOWN = 8


class Accepted(NamedTuple):
    cards: int
    sure: int
    scope: str | None  # in words
    first: tuple[int, ...]
    has_more: bool
    depends_on: tuple[str, ...]
    query: str


class Supported(NamedTuple):
    first: list[support.Support]
    counts: dict[str, int]
    most: int = MOST_SUPPORTED


class CardFilters:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._accepted: dict[tuple[str, str], Accepted] = {}

    @cached_property
    def _sets(self) -> CardSets:
        return CardSets(self._index)

    @cached_property
    def _reprints(self) -> int:
        query = "SELECT k.card_id FROM cards k JOIN cards o ON o.card_id = k.alias AND o.name = k.name"
        reprints = set(self._index.column(query))
        return sum(1 << place for place, card_id in enumerate(self._sets.card_ids) if card_id in reprints)

    @cached_property
    def _labels(self) -> dict[str, str]:
        return dict(self._index.rows("SELECT name, label FROM constants WHERE family = 'LOCATION' AND label NOT NULL"))

    def places(self, locations: str) -> str:
        return " or ".join(self._labels.get(name, name) for name in locations.split("+"))

    @property
    def has_card_data(self) -> bool:
        return bool(self._sets.card_ids)

    def accepted(self, entry: Filter) -> Accepted | None:
        """None for a group check."""
        if entry.sql is None:
            return None
        if (key := (entry.sql, entry.summary)) not in self._accepted:
            sets = self._sets
            sure, possible, doubts = sets.of_filter(entry.filter_id)
            named = possible & ~self._reprints or possible
            places = [
                *islice(sets.places(named & sure), _FIRST_CARDS),
                *islice(sets.places(named & ~sure), _FIRST_CARDS),
            ]
            first = tuple(sets.card_ids[place] for place in places[:_FIRST_CARDS])
            scope = SCOPES[entry.scope].label if entry.scope else None
            count, has_more = possible.bit_count(), named.bit_count() > len(first)
            self._accepted[key] = Accepted(
                count, sure.bit_count(), scope, first, has_more, tuple(doubts), matches_query(entry.sql)
            )
        return self._accepted[key]

    def supported(self, card_id: int) -> Supported:
        counts = support.count_by_use(self._index, card_id)
        return Supported(support.specific_support(self._index, card_id, _SUPPORT_SHOWN) if counts else [], counts)
