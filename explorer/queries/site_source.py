"""What the site needs to mark up a script without parsing it again."""

import json
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

import msgspec

from explorer.model.marks import Marks
from explorer.queries.index import Index, id_range

_MARKS = msgspec.json.Decoder(Marks)


class MarkedScript(NamedTuple):
    card_id: int | None
    source: str
    marks: Marks
    calls: list[tuple[int, int, str | None]]  # (offset, shape, helper)


class WrittenArgument(NamedTuple):
    offset: int  # from the start of the call
    param: str | None
    text: str
    value: object


class CallShape(NamedTuple):
    helper: str | None
    callee: str
    code: str
    arguments: list[WrittenArgument]


def marked_script(index: Index, name: str) -> MarkedScript:
    query = "SELECT script_id, card_id, source, marks FROM _script JOIN _source USING (script_id) WHERE name = ?"
    script_id, card_id, source, marks = index.rows(query, name)[0]
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    query = "SELECT line, col, shape_id, helper FROM _call WHERE call_id BETWEEN ? AND ?"
    rows = index.rows(query, *id_range(script_id))
    calls = [(line_starts[line - 1] + col - 1, shape_id, helper) for line, col, shape_id, helper in rows]
    return MarkedScript(card_id, source, _MARKS.decode(marks), calls)


def call_shapes(index: Index, helpers: Mapping[int, str | None]) -> dict[int, CallShape]:
    """`helpers` has the helper of each shape that is wanted."""
    wanted, where = json.dumps(list(helpers)), "WHERE shape_id IN (SELECT value FROM json_each(?))"
    rows = index.rows(f"SELECT shape_id, callee, code FROM _shape {where}", wanted)
    shapes = {shape_id: CallShape(helpers[shape_id], callee, code, []) for shape_id, callee, code in rows}
    query = f"SELECT shape_id, offset, param, text, value FROM _argument {where} AND offset IS NOT NULL"
    for row in index.rows(query, wanted):
        shapes[row[0]].arguments.append(WrittenArgument._make(row[1:]))
    return shapes


def definitions(index: Index, script: str) -> list[tuple[str, int]]:
    """(name, line) of each helper and constant that a library file defines."""
    return index.rows(
        "SELECT helper, line FROM _helper WHERE script = ?1 AND line"
        " UNION ALL SELECT name, line FROM _constant WHERE script = ?1 AND line",
        script,
    )


def prompt_text(index: Index, card_id: int, slot: int) -> str | None:
    """In English if there is a translation."""
    text: str | None = index.value(
        "SELECT text FROM _card_string WHERE card_id = ? AND slot = ? AND language IN ('', 'en') AND text != ''"
        " ORDER BY language DESC",
        card_id,
        slot,
    )
    return text
