"""What `draft` asks of the index."""

import json
from collections import Counter

from explorer.model.card_terms import TYPE_LEGEND
from explorer.model.index_format import ID_SPAN
from explorer.queries.index import Index

Text = tuple[int, str, list[int]]  # a card, a language, and the shapes of the clauses that need code
_USUAL_SHARE = 0.6

# Only a script with no finding, and whose every clause agrees, is a precedent.
_TEXTS = f"""
    SELECT card_id, language, json_group_array(shape) FILTER (WHERE shape IS NOT NULL)
    FROM (SELECT * FROM _clause WHERE card_id IN ({{cards}}) ORDER BY clause_id) c
    GROUP BY card_id, language
    HAVING min(status = 'agrees') AND NOT EXISTS (
        SELECT 1 FROM _finding WHERE finding_id BETWEEN c.card_id * {ID_SPAN} AND (c.card_id + 1) * {ID_SPAN} - 1
    )
    ORDER BY card_id DESC, language DESC
"""


def texts_with_shape(index: Index, shape: int) -> list[Text]:
    return _texts(index, "SELECT card_id FROM _clause WHERE shape = ?", shape)


def texts_of_type(index: Index, card_type: int) -> list[Text]:
    """Those of the newest cards of one type, Legend or not."""
    cards = "SELECT card_id FROM cards WHERE type_value | ?1 = ?2 | ?1 AND script IS NOT NULL ORDER BY 1 DESC LIMIT 60"
    return _texts(index, cards, TYPE_LEGEND, card_type)


def _texts(index: Index, cards: str, *params: int) -> list[Text]:
    rows = index.rows(_TEXTS.format(cards=cards), *params)
    return [(card_id, language, json.loads(shapes)) for card_id, language, shapes in rows]


def source_of(index: Index, card_id: int) -> str:
    return str(index.value("SELECT source FROM scripts WHERE card_id = ?", card_id) or "")


def shortest_reprint(index: Index, but: int) -> tuple[int, int, str] | None:
    """The passcode, alias and source of a one-line script that names its card's alias."""
    query = """
        SELECT card_id, alias, source FROM cards JOIN scripts USING (card_id)
        WHERE alias AND card_id != ? AND lines = 1 AND instr(source, alias) ORDER BY length(source), card_id DESC"""
    return next(((card_id, alias, source) for card_id, alias, source in index.rows(query, but)), None)


def tests_by_use(index: Index) -> list[str]:
    return index.column(
        "SELECT predicate FROM filter_terms WHERE predicate NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1"
    )


def usual_categories(index: Index, verb: str, from_grave: bool) -> list[str]:
    """The flags that most effects with this action have."""
    query = """
        SELECT coalesce(category, '') FROM effects WHERE effect_id IN (
            SELECT effect_id FROM actions WHERE verb = ? AND stage = 'resolution'
            AND (coalesce(from_location, '') LIKE '%GRAVE%') = ?
        )"""
    categories = index.column(query, verb, from_grave)
    flags = Counter(flag for category in categories for flag in category.split("+") if flag)
    return [flag for flag, count in flags.items() if count >= _USUAL_SHARE * len(categories)]
