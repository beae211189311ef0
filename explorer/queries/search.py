"""Substring search. Unlike a word index it finds one Chinese character, or the middle of a name."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from explorer.model.errors import ExplorerError
from explorer.model.names import canonical_name
from explorer.queries.card_names import ALL_NAMES, NAME_COLUMNS
from explorer.queries.helper_names import bare, meanings
from explorer.queries.index import Index
from explorer.queries.spelling import fold, listed, typed

DEFAULT_LIMIT = 20
_EXACT, _PREFIX, _INSIDE, _DESCRIBED = range(4)
_TO_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
_CONTEXT = 40  # characters on each side of a match in card text
_CODE_CONTEXT = 160


class Hit(NamedTuple):
    kind: str  # card, helper, constant, text or code
    exact: bool  # the whole name, passcode or set number
    name: str | None  # of the card, helper or constant
    name_en: str | None = None
    card_id: int | None = None
    script: str | None = None
    line: int | None = None
    text: str | None = None  # the matching text or code; for the others, a short description


def search(index: Index, text: str, mode: str = "all", limit: int = DEFAULT_LIMIT) -> list[Hit]:
    """Up to `limit` hits of each kind. Exact matches come first."""
    if mode not in MODES:
        raise ExplorerError(f"The mode must be {listed(MODES)}.")
    if limit < 1:
        raise ExplorerError("The limit must be 1 or more.")
    text = typed(text, "search text")
    finders = _FINDERS.values() if mode == "all" else [_FINDERS[mode]]
    return sorted((hit for find in finders for hit in islice(find(index, text), limit)), key=lambda hit: not hit.exact)


def _rank(wanted: str, spelling: str) -> int:
    return _EXACT if spelling == wanted else _PREFIX if spelling.startswith(wanted) else _INSIDE


def _card_hit(index: Index, card_id: int, kind: str, exact: bool = False, text: str | None = None) -> Hit:
    query = f"""SELECT {NAME_COLUMNS}, s.name, type
        FROM _card k LEFT JOIN _script s ON s.script_id = k.script_id WHERE k.card_id = ?"""
    _, name, name_en, script, card_type = index.rows(query, card_id)[0]
    return Hit(kind, exact, name, name_en, card_id, script, None, text or card_type)


def _cards(index: Index, text: str) -> Iterator[Hit]:
    wanted = fold(text)
    found = [(_rank(wanted, name), card_id) for card_id, raw in index.rows(ALL_NAMES) if wanted in (name := fold(raw))]
    if re.search("[0-9/-]", wanted):  # or any two letters would find every set number
        query = """SELECT card_id, 'c' || card_id || '.lua', coalesce(lower(set_number), '') FROM _card
            WHERE instr('c' || card_id || '.lua', ?1) OR instr(lower(set_number), ?1)"""
        for card_id, file, number in index.rows(query, wanted):
            is_exact = wanted in (str(card_id), file, file.removesuffix(".lua"), number, number.rpartition("/")[2])
            found.append((_EXACT if is_exact else _DESCRIBED, card_id))
    best: dict[int, int] = {}
    for rank, card_id in sorted(found):
        best.setdefault(card_id, rank)
    return (_card_hit(index, card_id, "card", rank == _EXACT) for card_id, rank in best.items())


def _symbols(kind: str, wanted: str, rows: Iterable[tuple[str, str, str, int]], exact: list[str]) -> Iterator[Hit]:
    """By name, then those whose description has every word."""
    words = wanted.split()
    found = []
    for name, description, script, line in rows:
        if name in exact:
            rank = _EXACT
        elif wanted in name.lower():
            rank = _rank(wanted, bare(name).lower())
        elif description and words and words[0] in (lowered := description.lower()):
            if not all(re.search(rf"\b{re.escape(word)}", lowered) for word in words):
                continue
            rank = _DESCRIBED
        else:
            continue
        found.append((rank, len(name), name, Hit(kind, rank == _EXACT, name, None, None, script, line, description)))
    return (hit for *_, hit in sorted(found))


def _helpers(index: Index, text: str) -> Iterator[Hit]:
    rows = index.rows("SELECT helper, summary, script, line FROM _helper")
    return _symbols("helper", fold(canonical_name(text)), rows, meanings(text, [row[0] for row in rows]))


def _constants(index: Index, text: str) -> Iterator[Hit]:
    return _symbols("constant", fold(text), index.rows("SELECT name, doc, script, line FROM _constant"), [])


def _excerpt(text: str, start: int, end: int, context: int) -> str:
    start, end = max(0, start - context), end + context
    return "…" * (start > 0) + " ".join(text[start:end].split()) + "…" * (end < len(text))


def _any_form(char: str) -> str:
    """A pattern for one character in either case and either width."""
    plain = fold(char)
    forms = {char, *(form for case in (plain, plain.upper()) for form in (case, case.translate(_TO_FULL_WIDTH)))}
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"


def _texts(index: Index, text: str) -> Iterator[Hit]:
    # Folding every card's text would take longer than the whole search, so the pattern holds each form instead.
    pattern = re.compile(r"\s+".join("".join(map(_any_form, word)) for word in text.split()))
    seen = set()
    for table in ("_card", "_card_text"):
        for card_id, card_text in index.stream(f"SELECT card_id, text FROM {table} WHERE text != '' ORDER BY card_id"):
            if card_id not in seen and (match := pattern.search(card_text)):
                seen.add(card_id)
                yield _card_hit(index, card_id, "text", text=_excerpt(card_text, *match.span(), _CONTEXT))


def _code(index: Index, text: str) -> Iterator[Hit]:
    # Both as typed and folded: a full-width comma in code is worth finding, and so is a name typed in full width.
    forms = list(dict.fromkeys((text, text if text.isascii() else fold(text))))
    likes = ["%" + re.sub(r"[%_!]", r"!\g<0>", form) + "%" for form in forms]
    pattern = re.compile("|".join(map(re.escape, forms)), re.IGNORECASE)
    query = f"""SELECT s.name, source, {NAME_COLUMNS}
        FROM _source t CROSS JOIN _script s USING (script_id) LEFT JOIN _card k USING (card_id)
        WHERE {" OR ".join(["source LIKE ? ESCAPE '!'"] * len(likes))} ORDER BY t.script_id"""
    for script, source, card_id, name, name_en in index.stream(query, *likes):
        for number, line in enumerate(source.split("\n"), 1):
            if match := pattern.search(line):
                excerpt = _excerpt(line, *match.span(), _CODE_CONTEXT)
                yield Hit("code", False, name, name_en, card_id, script, number, excerpt)


_FINDERS: dict[str, Callable[[Index, str], Iterator[Hit]]] = {
    "cards": _cards,
    "helpers": _helpers,
    "constants": _constants,
    "text": _texts,
    "code": _code,
}
MODES = ("all", *_FINDERS)
