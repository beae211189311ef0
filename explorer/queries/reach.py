"""Which cards a helper reaches through the library's call graph, and which helpers reach none."""

from typing import NamedTuple

from explorer.model.index_format import ID_SPAN
from explorer.queries.card_names import NAME_COLUMNS
from explorer.queries.helper_names import find_helper
from explorer.queries.index import FIRST_LIBRARY_ROW, Index

_CARD_USES = f"""CROSS JOIN _shape h ON h.helper = r.helper CROSS JOIN _call c USING (shape_id)
    WHERE call_id < {FIRST_LIBRARY_ROW}"""
REACHED_CARDS = f"SELECT count(DISTINCT call_id / {ID_SPAN}) FROM _reach r {_CARD_USES} AND r.reached = ?"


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


def impact(index: Index, name: str) -> Impact:
    name = find_helper(index, name, or_undefined=True)
    query = "SELECT helper, next FROM _reach WHERE reached = ?1 AND depth > 0 ORDER BY depth, helper"
    paths = {name: [name]}
    for helper, following in index.rows(query, name):
        paths[helper] = [helper, *paths[following]]
    routes = []
    first_uses: dict[int, tuple[int, list[str]]] = {}
    query = f"""SELECT call_id / {ID_SPAN}, min(call_id) FROM _shape JOIN _call USING (shape_id)
        WHERE helper = ? AND call_id < {FIRST_LIBRARY_ROW} GROUP BY 1"""
    for helper, path in paths.items():
        if uses := index.rows(query, helper):
            routes.append(Route(path, len(uses)))
        for card_id, call_id in uses:
            first_uses.setdefault(card_id, (call_id, path))
    query = f"""SELECT {NAME_COLUMNS}, s.name, c.line FROM _card k, _script s, _call c
        WHERE k.card_id = ?1 AND s.script_id = ?1 AND c.call_id = ?2"""
    cards = [
        ReachedCard._make((*index.rows(query, card_id, call_id)[0], len(path), path))
        for card_id, (call_id, path) in first_uses.items()
    ]
    cards.sort(key=lambda card: (card.depth, card.card_id))
    return Impact(name, list(paths)[1:], sorted(routes, key=lambda route: -route.cards), cards)


def unused_helpers(index: Index) -> list[UnusedHelper]:
    """Library helpers that no card reaches. The library may still run them itself, as it does to set up the rules."""
    query = f"""
        SELECT helper, script, line,
               (SELECT count(*) FROM _shape h JOIN _call USING (shape_id) WHERE h.helper = f.helper), summary
        FROM _helper f
        WHERE origin = 'library' AND NOT EXISTS (SELECT 1 FROM _reach r {_CARD_USES} AND r.reached = f.helper)
        ORDER BY script, line"""
    return index.records(UnusedHelper, query)
