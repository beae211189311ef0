"""The cards whose printed data can pass a filter."""

import json
from typing import NamedTuple

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.printed_cards import PrintedCards, places
from explorer.queries.cards import Filter, filters_of
from explorer.queries.index import Index
from explorer.queries.spelling import fold, typed

_PRINTED = "SELECT card_id, name, name_en, type, race, attribute, level, atk, def FROM _card"


class Match(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    match: str  # yes, or maybe if the printed data does not decide
    type: str | None
    race: str | None
    attribute: str | None
    level: int | None
    atk: int | None
    defense: int | None
    depends_on: str | None  # for a maybe: the tests that are undecided for this card


class Matches(NamedTuple):
    card_id: int
    filter: Filter
    cards: list[Match]


def matches_query(condition: str) -> str:
    """The query for a `filters.sql` condition. It runs in any SQLite client."""
    return (
        "SELECT card_id, name, name_en, CASE WHEN passes THEN 'yes' ELSE 'maybe' END AS \"match\",\n"
        "  type, race, attribute, level, atk, def\n"
        f"FROM (SELECT *, {condition} AS passes FROM cards WHERE type_value IS NOT NULL)\n"
        "WHERE passes IS NULL OR passes\n"
        "ORDER BY passes IS NULL, card_id"
    )


def find_filter(index: Index, card_id: int, text: str | int) -> Filter:
    """The filter for `cm.filter`, `filter` or a line number."""
    text = typed(text, "filter")
    script_id = index.value("SELECT script_id FROM _card WHERE card_id = ?", card_id)
    filters = filters_of(index, script_id) if script_id is not None else []
    if not filters:
        raise NotFoundError(f"Card {card_id} has no {'script' if script_id is None else 'filters'}.")
    found = _at_line(filters, int(text)) if text.isdecimal() else _named(filters, text)
    if not found:
        raise NotFoundError(
            f"Card {card_id} has no filter {'at line ' * text.isdecimal()}{text}. It has {_list(filters)}."
        )
    if len({entry.sql for entry in found}) > 1:
        raise ExplorerError(f"{text} may be {_list(found)}. Give a name or a line that only one has.")
    return found[0]


def _list(filters: list[Filter]) -> str:
    return ", ".join(f"{entry.name or 'an inline function'} (line {entry.line})" for entry in filters)


def _at_line(filters: list[Filter], line: int) -> list[Filter]:
    """Those that start there, else are handed over there, else the innermost around it."""
    around = [entry for entry in filters if entry.line <= line <= entry.end_line]
    return (
        [entry for entry in around if entry.line == line]
        or [entry for entry in filters if any(use.line == line for use in entry.uses)]
        or around[-1:]
    )


def _named(filters: list[Filter], text: str) -> list[Filter]:
    member = fold(text).rpartition(".")[2]  # any name for the script's table will do
    found = [entry for entry in filters if entry.name and fold(entry.name).rpartition(".")[2] == member]
    return [entry for entry in filters if entry.name == text] or found


def stored_tests(index: Index, filter_id: int) -> str:
    """As JSON. Not for a group check."""
    return str(index.value("SELECT tests FROM _filter WHERE filter_id = ?", filter_id))


def matches(index: Index, card_id: int, filter: str | int) -> Matches:
    entry = find_filter(index, card_id, filter)
    if entry.sql is None:
        raise ExplorerError(f"{_list([entry])} tests a whole group of cards, so no single card passes or fails it.")
    printed = PrintedCards(index.db)
    sure, possible, doubts = printed.verdict(json.loads(stored_tests(index, entry.filter_id)))
    rows = {row[0]: row for row in index.rows(_PRINTED)}
    cards = []
    for place in (*places(sure), *places(possible & ~sure)):
        row = rows[printed.card_ids[place]]
        reason = "; ".join(words for words, bits in doubts.items() if bits >> place & 1) or None
        cards.append(Match._make((*row[:3], "maybe" if reason else "yes", *row[3:], reason)))
    return Matches(card_id, entry, cards)
