"""The effects that can search, Set, summon, equip or use a card as material."""

import json
from typing import Any, NamedTuple

from explorer.model.index_format import MOST_SUPPORTED
from explorer.printed_cards import PrintedCards
from explorer.queries.index import Index

USES = ("search", "set", "summon", "equip", "material")


class Support(NamedTuple):
    card_id: int  # the card that has the effect
    name: str | None
    name_en: str | None
    use: str
    cards: int  # how many the effect accepts, without reprints
    summary: str  # those cards in words
    from_location: str | None
    match: str  # yes or maybe
    depends_on: str | None  # for a maybe: what the printed data does not decide
    effect_id: int
    line: int


_UNDECIDED = "it passes these tests in the duel"
_COLUMNS = "s.card_id, k.name, k.name_en, use, cards, summary, from_location, depends_on, effect_id, line"
_SPECIFIC = f"""
SELECT sure, {_COLUMNS}
FROM _supported m CROSS JOIN _support s USING (set_id) CROSS JOIN _card k ON k.card_id = s.card_id
WHERE m.card_id = ? ORDER BY cards, NOT sure, support_id LIMIT ?"""
_BROAD = f"SELECT tests, {_COLUMNS} FROM _support s JOIN _card k USING (card_id) WHERE cards > ? ORDER BY support_id"


def _record(is_sure: int, *row: Any) -> Support:
    match = ("yes", None) if is_sure else ("maybe", row[7] or _UNDECIDED)
    return Support._make((*row[:7], *match, *row[8:]))


def specific_support(index: Index, card_id: int, limit: int = -1) -> list[Support]:
    """The rows of the `card_support` view, the most specific first."""
    return index.records(_record, _SPECIFIC, card_id, limit)


def count_by_use(index: Index, card_id: int) -> dict[str, int]:
    query = "SELECT use, count(*) FROM _supported m CROSS JOIN _support USING (set_id) WHERE m.card_id = ? GROUP BY use"
    counts = dict(index.rows(query, card_id))
    return {use: counts[use] for use in USES if use in counts}


def broad_support(index: Index, card_id: int) -> list[Support]:
    """The effects whose cards are not stored. Their tests are tried on this card."""
    printed, found = PrintedCards(index.db, only=card_id), []
    for tests, *row in index.rows(_BROAD, MOST_SUPPORTED):
        sure, possible, _ = printed.verdict(json.loads(tests))
        if possible:
            found.append(_record(sure, *row))
    return sorted(found, key=lambda row: (row.cards, row.match != "yes"))
