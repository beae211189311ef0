"""Which cards a helper or a constant reaches through the library's call graph, and which helpers reach none."""

import json
from typing import NamedTuple

from explorer.model.errors import NotFoundError
from explorer.model.index_format import ID_SPAN
from explorer.queries.card_names import NAME_COLUMNS
from explorer.queries.helper_names import find_helper
from explorer.queries.index import FIRST_LIBRARY_ROW, Index
from explorer.queries.references import constant_references
from explorer.queries.saved import saved_query
from explorer.queries.spelling import typed
from explorer.queries.where import misspelt_constants

_CARD_USES = f"_call WHERE helper = ?1 AND call_id < {FIRST_LIBRARY_ROW}"
_CARD_READS = "_constant_use WHERE name = ?1 AND card_id IS NOT NULL"


class ReachedCard(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    script: str
    line: int  # where the script names the first helper of the path
    depth: int  # 1 if the script names the helper itself
    path: list[str]  # a shortest way, from the helper that the script names to the one asked about


class Route(NamedTuple):
    """A helper that card scripts name, and that leads to the one asked about."""

    path: list[str]
    cards: int  # a card can take several routes


class Impact(NamedTuple):
    helper: str
    helpers: list[str]  # every other helper that leads to it, nearest first
    routes: list[Route]  # the busiest first
    cards: list[ReachedCard]  # scripts, so reprints are left out


class UnusedHelper(NamedTuple):
    helper: str
    script: str
    line: int
    library_uses: int
    summary: str | None


def _readers(index: Index, constant: str) -> list[str]:
    """The helpers whose bodies read a constant, and the constants that are made from it."""
    at_line = """SELECT helper FROM _helper WHERE script = ?1 AND ?2 BETWEEN line AND end_line
        UNION SELECT name FROM _constant WHERE script = ?1
          AND ?2 BETWEEN line AND line + length(expression) - length(replace(expression, char(10), ''))"""
    places = constant_references(index, constant, only_library=True)
    return sorted({reader for place in places for reader in index.column(at_line, place.script, place.line)})


def _is_constant(index: Index, name: str) -> bool:
    return bool(index.value("SELECT count(*) FROM _constant WHERE name = ?", name))


def _paths(index: Index, name: str) -> dict[str, list[str]]:
    """A shortest way to a helper or constant from each one that leads to it, nearest first."""
    query = """SELECT helper, min(callee) FROM _helper_call
        WHERE callee IN (SELECT value FROM json_each(?)) GROUP BY helper ORDER BY helper"""
    paths, nearest, from_constant = {name: [name]}, [name], _is_constant(index, name)
    while nearest:
        steps = index.rows(query, json.dumps(nearest))
        if from_constant:
            steps += ((reader, constant) for constant in nearest for reader in _readers(index, constant))
        nearest = []
        for helper, following in steps:
            if helper not in paths:
                paths[helper] = [helper, *paths[following]]
                nearest.append(helper)
    return paths


def routes(index: Index, name: str) -> list[Route]:
    """For a canonical name. The busiest route comes first."""
    query = f"SELECT count(DISTINCT call_id / {ID_SPAN}) + (SELECT count(*) FROM {_CARD_READS}) FROM {_CARD_USES}"
    found = (Route(path, index.value(query, helper)) for helper, path in _paths(index, name).items())
    return sorted((route for route in found if route.cards), key=lambda route: -route.cards)


def _helper_or_constant(index: Index, name: str) -> str:
    constants = index.column("SELECT name FROM _constant WHERE name IN (?1, upper(?1)) ORDER BY name != ?1", name)
    if constants and not index.value("SELECT count(*) FROM _helper WHERE helper = ?", name):
        return str(constants[0])
    try:
        return find_helper(index, name, or_undefined=True)
    except NotFoundError as error:
        raise NotFoundError(f"{misspelt_constants(index, [name])} {error}".strip()) from None


def impact(index: Index, name: str) -> Impact:
    """Of a helper or a constant."""
    name = _helper_or_constant(index, typed(name, "name"))
    paths = _paths(index, name)
    query = f"""SELECT {NAME_COLUMNS}, c.script, c.line
        FROM (SELECT min(call_id) AS first FROM {_CARD_USES} GROUP BY call_id / {ID_SPAN})
        CROSS JOIN _call c ON c.call_id = first CROSS JOIN _card k ON k.card_id = c.card_id
        UNION ALL SELECT {NAME_COLUMNS}, u.script, u.line
        FROM (SELECT * FROM {_CARD_READS}) u JOIN _card k USING (card_id)"""
    cards: dict[int, ReachedCard] = {}
    for helper, path in paths.items():
        for row in index.rows(query, helper):
            cards.setdefault(row[0], ReachedCard._make((*row, len(path), path)))
    ordered = sorted(cards.values(), key=lambda card: (card.depth, card.card_id))
    return Impact(name, list(paths)[1:], routes(index, name), ordered)


def unused_helpers(index: Index) -> list[UnusedHelper]:
    """Library helpers that no card reaches. The library may still run them itself, as it does to set up the rules."""
    return index.records(UnusedHelper, saved_query("unused-helpers").sql)
