"""What the site needs to mark up a script without parsing it again."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from explorer.model.index_format import ID_SPAN
from explorer.model.marks import Marks
from explorer.queries.index import Index

_MARKS = msgspec.json.Decoder(Marks)


class MarkedScript(NamedTuple):
    card_id: int | None
    source: str
    marks: Marks
    calls: list[tuple[int, int]]  # (offset, shape)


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
    first = script_id * ID_SPAN
    calls = index.rows("SELECT start, shape_id FROM _call WHERE call_id BETWEEN ? AND ?", first, first + ID_SPAN - 1)
    return MarkedScript(card_id, source, _MARKS.decode(marks), calls)


def call_shapes(index: Index, shape_ids: Iterable[int]) -> dict[int, CallShape]:
    wanted, where = json.dumps(list(shape_ids)), "WHERE shape_id IN (SELECT value FROM json_each(?))"
    shapes = {
        shape_id: CallShape(helper, callee, code, [])
        for shape_id, helper, callee, code in index.rows(
            f"SELECT shape_id, helper, callee, code FROM _shape {where}", wanted
        )
    }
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
