"""Every place in the corpus that names a helper, a constant or a card."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from explorer.queries.index import Index

_SOURCES = "FROM _script JOIN _source USING (script_id)"


class Reference(NamedTuple):
    script: str
    line: int
    col: int
    length: int
    line_text: str


def helper_references(index: Index, helper: str) -> Iterator[Reference]:
    """Each is the last word of the function's name, as it is written there."""
    query = "SELECT script, line, col, callee FROM callsites WHERE helper = ? ORDER BY call_id"
    for script, calls in groupby(index.rows(query, helper), itemgetter(0)):
        source = index.value(f"SELECT source {_SOURCES} WHERE name = ?", script)
        starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
        spans: dict[int, int] = {}
        for _, line, col, callee in calls:
            word = re.compile(rf"\b{re.escape(re.split(r'[.:]', callee)[-1].strip())}\b")
            found = (match.span() for match in word.finditer(source, starts[line - 1] + col - 1))
            spans.update(islice((span for span in found if span[0] not in spans), 1))
        yield from _at(script, source, sorted(spans.items()))


def constant_references(index: Index, name: str, *, only_library: bool = False) -> Iterator[Reference]:
    query = f"""SELECT name, source, json_extract(marks, '$.constants') {_SOURCES}
        WHERE name IN (SELECT script FROM constant_uses WHERE name = ? AND (card_id IS NULL OR NOT ?))
        ORDER BY script_id"""
    word = re.compile(rf"{re.escape(name)}\b")
    for script, source, steps in index.rows(query, name, only_library):
        matches = (word.match(source, start) for start in accumulate(json.loads(steps or "[]")))
        yield from _at(script, source, (match.span() for match in matches if match))


def card_references(index: Index, card_id: int) -> Iterator[Reference]:
    query = f"""SELECT name, source, json_extract(marks, '$.passcodes') {_SOURCES}
        WHERE name IN (SELECT script FROM card_mentions WHERE mentioned_id = ?) ORDER BY script_id"""
    for script, source, marks in index.rows(query, card_id):
        yield from _at(script, source, ((start, end) for start, end, n in json.loads(marks or "[]") if n == card_id))


def _at(script: str, source: str, spans: Iterable[tuple[int, int]]) -> Iterator[Reference]:
    for start, end in spans:
        line_start = source.rfind("\n", 0, start) + 1
        text = source[line_start:].partition("\n")[0]
        yield Reference(script, source.count("\n", 0, start) + 1, start - line_start + 1, end - start, text)
