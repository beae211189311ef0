"""The one search, for the command line, the API and, through its catalogue, the site.

`catalogue.py` lists what can be found, with what `learning.py` learns about it, and `ranking.py` orders that for a
request. Card text and code are searched for their very words, by `text.py` and `code.py`.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from explorer.model.errors import ExplorerError
from explorer.queries.card_names import NAME_COLUMNS, CardName, card_name
from explorer.queries.index import Index
from explorer.queries.limits import checked_limit
from explorer.queries.search.code import matching_lines
from explorer.queries.search.ranking import Catalogue, rank
from explorer.queries.search.stored import stored
from explorer.queries.search.text import cards_saying, make_bodies, passage_saying
from explorer.queries.spelling import listed, typed

DEFAULT_LIMIT = 20
_KINDS = {"cards": "card", "helpers": "helper", "constants": "constant", "text": "text", "code": "code"}
MODES = ("all", *_KINDS)
_CONTEXT = 40  # characters on each side of a match in card text
_CODE_CONTEXT = 160
_SYMBOLS = {
    "helper": "SELECT script, line, summary FROM _helper WHERE helper = ?",
    "constant": "SELECT script, line, doc FROM _constant WHERE name = ?",
}


class Hit(NamedTuple):
    kind: str  # card, helper, constant, text or code
    exact: bool  # the whole name, passcode or set number
    name: str | None  # of the card, helper or constant
    name_en: str | None = None
    card_id: int | None = None
    script: str | None = None
    line: int | None = None
    text: str | None = None  # the matching text or code; for the others, a short description


def search(
    index: Index, text: str, mode: str = "all", limit: int = DEFAULT_LIMIT, *, exact: bool = False, regex: bool = False
) -> list[Hit]:
    """Up to `limit` hits of each kind: cards, helpers and constants, the best first, then card text, then code.

    `exact` and `regex` say how code is searched.
    """
    if mode not in MODES:
        raise ExplorerError(f"The mode must be {listed(MODES)}.")
    limit = checked_limit(limit)
    request = typed(text, "search text")
    room = {kind: limit for name, kind in _KINDS.items() if mode in ("all", name)}
    hits = [] if mode in ("text", "code") else [*_named(index, request, room)]
    if "text" in room:
        for card_id in islice(cards_saying(stored(index, "texts", make_bodies), request), limit):
            excerpt = _excerpt(*passage_saying(index, card_id, request), _CONTEXT)
            hits.append(_card_hit(index, card_id, "text", text=excerpt))
    if "code" in room:
        lines = matching_lines(index, str(text) if regex else request, exact=exact, regex=regex)
        for script, owner, number, match in islice(lines, limit):
            _, name, name_en = card_name(index, owner) or (None, None, None)
            excerpt = _excerpt(match.string, *match.span(), _CODE_CONTEXT)
            hits.append(Hit("code", False, name, name_en, owner, script, number, excerpt))
    return hits


def cards_named(index: Index, text: str, limit: int = DEFAULT_LIMIT) -> list[CardName]:
    """Cards by any part of a name in any loaded language, the best first. Empty text finds none."""
    hits = _named(index, text, {"card": limit})
    return [CardName(hit.card_id, hit.name, hit.name_en) for hit in hits if hit.card_id is not None]


def catalogue_of(index: Index) -> Catalogue:
    def make(index: Index) -> Catalogue:
        from explorer.queries.search.catalogue import make_catalogue

        return make_catalogue(index)

    return stored(index, "names", make)


def _named(index: Index, request: str, room: dict[str, int]) -> Iterator[Hit]:
    """`room` says how many hits of each kind are wanted."""
    catalogue, room = catalogue_of(index), dict(room)
    for entry, exact in rank(catalogue, request):
        kind, name = catalogue["kinds"][entry], catalogue["ids"][entry]
        if room.get(kind):
            room[kind] -= 1
            if isinstance(name, int):
                yield _card_hit(index, name, kind, exact)
            else:
                yield Hit(kind, exact, name, None, None, *index.rows(_SYMBOLS[kind], name)[0])


def _card_hit(index: Index, card_id: int, kind: str, exact: bool = False, text: str | None = None) -> Hit:
    query = f"SELECT {NAME_COLUMNS}, script, type FROM _card k WHERE card_id = ?"
    _, name, name_en, script, card_type = index.rows(query, card_id)[0]
    return Hit(kind, exact, name, name_en, card_id, script, None, text or card_type)


def _excerpt(text: str, start: int, end: int, context: int) -> str:
    start, end = max(0, start - context), end + context
    return "…" * (start > 0) + " ".join(text[start:end].split()) + "…" * (end < len(text))
