"""Finding lines of source. The browser's twin is `explorer/code-search.js`."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product

from explorer.model.errors import ExplorerError
from explorer.model.names import SHORT_NAMESPACES
from explorer.queries.index import Index

# The library comes first, so that a helper's definition is its first hit.
_PARTS = ("card_id IS NULL ORDER BY name", "card_id NOT NULL ORDER BY script_id")


def scripts_in_order(index: Index, likes: list[str] | None = None) -> Iterator[tuple[str, int | None, str]]:
    """Name, passcode and source. With `likes`, only those that match one."""
    test = " OR ".join("source LIKE ? ESCAPE '!'" for _ in likes or ()) or "true"
    for part in _PARTS:
        query = (
            f"SELECT name, card_id, source FROM _script CROSS JOIN _source USING (script_id) WHERE ({test}) AND {part}"
        )
        yield from index.stream(query, *likes or ())


def lines_of(source: str) -> list[str]:
    return source.removesuffix("\n").split("\n")


def _spellings(request: str) -> list[str]:
    """As typed and in plain width, with each namespace long and short. A full-width comma is worth finding as it is."""
    forms = [request, unicodedata.normalize("NFKC", request)]
    for long, short in SHORT_NAMESPACES.items():
        either = rf"\b(?:{long}|{short})\."
        forms += [re.sub(either, f"{name}.", form, flags=re.I | re.A) for form, name in product(forms, (long, short))]
    return [*dict.fromkeys(forms)]


def matching_lines(
    index: Index, request: str, *, exact: bool, regex: bool
) -> Iterator[tuple[str, int | None, int, re.Match[str]]]:
    """The script, its passcode, the line's number and the match."""
    forms = [request] if exact else _spellings(request)
    try:
        pattern = re.compile(request if regex else "|".join(map(re.escape, forms)), 0 if exact else re.IGNORECASE)
    except (re.error, OverflowError, RecursionError) as error:
        raise ExplorerError(f"That is not a valid regular expression: {error}.") from error
    likes = None if regex else [f"%{''.join(map(_like, form))}%" for form in forms]
    for script, card_id, source in scripts_in_order(index, likes):
        for number, line in enumerate(lines_of(source), 1):
            if match := pattern.search(line):
                yield script, card_id, number, match


def _like(char: str) -> str:
    """SQLite knows the other case of ASCII letters only."""
    return f"!{char}" if char in "%_!" else char if char.isascii() or char.lower() == char.upper() else "_"
