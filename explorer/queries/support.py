"""The effects that can search, Set, summon, equip or use a card as material."""

from typing import NamedTuple

from explorer.model.index_format import MOST_SUPPORTED
from explorer.queries.index import Index

USES = ("search", "set", "summon", "equip", "material")


class Support(NamedTuple):
    card_id: int  # the card that has the effect
    name: str | None
    name_en: str | None
    use: str
    cards: int  # how many the effect accepts
    summary: str  # those cards in words
    from_location: str | None
    match: str  # yes or maybe
    depends_on: str | None  # for a maybe: what the printed data does not decide
    effect_id: int
    line: int


_COLUMNS = """
SELECT s.card_id, k.name, k.name_en, use, cards, summary, from_location, CASE WHEN sure THEN 'yes' ELSE 'maybe' END,
  CASE WHEN NOT sure THEN coalesce(depends_on, 'it passes these tests in the duel') END, effect_id, line"""
_ORDER = "ORDER BY cards, NOT sure, support_id"
_SPECIFIC = "FROM _supported m CROSS JOIN _support s USING (set_id) CROSS JOIN _card k ON k.card_id = s.card_id"
_BROAD = """
FROM (SELECT *, (SELECT ({0}) IS NOT NULL FROM _card WHERE card_id = ?1 AND ({0}) IS NOT FALSE) AS sure
  FROM _support WHERE support_id IN (SELECT value FROM json_each(?2))) s JOIN _card k USING (card_id)
WHERE sure IS NOT NULL AND EXISTS (SELECT 1 FROM _card WHERE card_id = ?1 AND type_value IS NOT NULL)"""


def specific_support(index: Index, card_id: int, limit: int = -1) -> list[Support]:
    """The rows of the `card_support` view, the most specific first."""
    return index.records(Support, f"{_COLUMNS} {_SPECIFIC} WHERE m.card_id = ? {_ORDER} LIMIT ?", card_id, limit)


def count_by_use(index: Index, card_id: int) -> dict[str, int]:
    query = "SELECT use, count(*) FROM _supported m CROSS JOIN _support USING (set_id) WHERE m.card_id = ? GROUP BY use"
    counts = dict(index.rows(query, card_id))
    return {use: counts[use] for use in USES if use in counts}


def broad_support(index: Index, card_id: int) -> list[Support]:
    """The effects whose cards are not stored. Each of their conditions is tried on this card."""
    query = "SELECT sql, json_group_array(support_id) FROM _support WHERE cards > ? GROUP BY sql"
    found = [
        row
        for sql, ids in index.rows(query, MOST_SUPPORTED)
        for row in index.records(Support, _COLUMNS + _BROAD.format(sql), card_id, ids)
    ]
    return sorted(found, key=lambda row: (row.cards, row.match != "yes", row.effect_id, row.line))
