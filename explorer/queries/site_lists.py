"""Reads for the site's lists, and for what many pages share. Each is one pass over the index."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from explorer.model.index_format import ID_SPAN
from explorer.queries.calls import Argument, arguments_by_shape
from explorer.queries.index import FIRST_LIBRARY_ROW, Index, id_range

_OWN_NAME = re.compile(r"""^\w+\.name\s*=\s*(["'])([^\\\n]{1,200}?)\1[\s;]*(?:--.*)?$""", re.MULTILINE)


class ListedCard(NamedTuple):
    card_id: int
    set_number: str | None
    type: str | None
    attribute: str | None
    race: str | None
    level: int | None
    atk: int | None
    defense: int | None
    script_id: int | None


class ListedHelper(NamedTuple):
    helper: str
    origin: str
    contract: str
    signature: str
    summary: str | None
    script: str | None
    line: int | None


class Constant(NamedTuple):
    name: str
    value: int | float | str | None
    family: str | None
    is_flag: bool | None
    label: str | None
    doc: str | None
    script: str | None
    line: int | None
    expression: str | None


class ConstantUse(NamedTuple):
    script: str
    card_id: int | None
    line: int  # the first


class ListedScript(NamedTuple):
    script: str
    lines: int
    origin: str


class ListedFinding(NamedTuple):
    rule: str
    severity: str
    script: str
    card_id: int | None
    line: int
    message: str
    lines: int | None  # of its script; None if the file is not an indexed script


class Use(NamedTuple):
    call_id: int
    script: str
    card_id: int | None
    line: int
    stage: str | None


class ShapeUses(NamedTuple):
    code: str
    kind: str
    arguments: list[Argument]
    uses: list[Use]


class Origin(NamedTuple):
    origin: str
    url: str | None
    commit_id: str | None
    licence: str | None


def listed_cards(index: Index) -> list[ListedCard]:
    query = "SELECT card_id, set_number, type, attribute, race, level, atk, def, script_id FROM _card ORDER BY card_id"
    return index.records(ListedCard, query)


def listed_helpers(index: Index) -> list[ListedHelper]:
    return index.records(ListedHelper, f"SELECT {', '.join(ListedHelper._fields)} FROM helpers ORDER BY helper")


def constants(index: Index) -> dict[str, Constant]:
    """By family, then by value."""
    query = f"SELECT {', '.join(Constant._fields)} FROM constants ORDER BY family IS NULL, family, value, name"
    return {constant.name: constant for constant in index.records(Constant, query)}


def family_docs(index: Index) -> dict[str, str]:
    return dict(index.rows("SELECT name, doc FROM _family"))


def library_files(index: Index) -> dict[str, ListedScript]:
    query = "SELECT name, lines, origin FROM _script WHERE card_id IS NULL ORDER BY name"
    return {file.script: file for file in index.records(ListedScript, query)}


def card_script(index: Index, card_id: int | None) -> ListedScript | None:
    found = index.records(ListedScript, "SELECT name, lines, origin FROM _script WHERE card_id = ?", card_id)
    return found[0] if found else None


def names_in_scripts(index: Index) -> dict[int, str]:
    """For the cards without a database row, the name that the script gives itself, as in `cm.name="..."`."""
    query = """SELECT card_id, source FROM _card k JOIN scripts USING (card_id)
        WHERE k.origin IS NULL AND instr(source, '.name')"""
    return {card_id: found[2] for card_id, source in index.rows(query) if (found := _OWN_NAME.search(source))}


def findings(index: Index) -> list[ListedFinding]:
    query = """SELECT rule, severity, script, f.card_id, line, message, s.lines
        FROM findings f LEFT JOIN _script s ON s.name = f.script
        ORDER BY severity, rule, f.card_id, script, line, col, message"""
    return index.records(ListedFinding, query)


def origins(index: Index) -> dict[str, Origin]:
    query = f"SELECT {', '.join(Origin._fields)} FROM origins ORDER BY origin"
    return {origin.origin: origin for origin in index.records(Origin, query)}


def cards_per_helper(index: Index) -> dict[str, int]:
    """How many card scripts name each helper."""
    query = f"""SELECT helper, count(DISTINCT call_id / {ID_SPAN}) FROM _call
        WHERE helper IS NOT NULL AND call_id < {FIRST_LIBRARY_ROW} GROUP BY helper"""
    return dict(index.rows(query))


def named_helpers(index: Index, script_id: int) -> list[str]:
    query = "SELECT DISTINCT +helper FROM _call WHERE call_id BETWEEN ? AND ? AND +helper IS NOT NULL ORDER BY 1"
    return index.column(query, *id_range(script_id))


def reached_helpers(index: Index, script_id: int) -> list[str]:
    """Those that a card's script does not name, but reaches through others."""
    query = """SELECT helper FROM helper_reach
        WHERE card_id = (SELECT card_id FROM _script WHERE script_id = ?) AND depth > 1 ORDER BY helper"""
    return index.column(query, script_id)


def constant_uses(index: Index) -> dict[str, list[ConstantUse]]:
    uses = defaultdict(list)
    for row in index.rows("SELECT name, script, card_id, line FROM constant_uses ORDER BY card_id IS NULL, card_id, 2"):
        uses[row[0]].append(ConstantUse._make(row[1:]))
    return dict(uses)


def constant_receivers(index: Index) -> dict[str, Counter[tuple[str, str]]]:
    """For each constant, how many calls in cards hand it to each (helper, parameter), also inside a mask."""
    query = f"""SELECT flag, f.helper, f.param, sum((SELECT count(*) FROM _call c
          WHERE c.helper = f.helper AND c.shape_id = f.shape_id AND call_id < {FIRST_LIBRARY_ROW})) AS calls
        FROM _flag f CROSS JOIN _argument USING (shape_id, position)
        WHERE state = 'given' AND f.param IS NOT NULL GROUP BY 1, 2, 3 HAVING calls ORDER BY 1, 2, 3"""
    receivers: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for flag, helper, param, calls in index.rows(query):
        receivers[flag][helper, param] = calls
    return dict(receivers)


def calls_by_shape(index: Index, helper: str) -> list[ShapeUses]:
    """Every use of a helper. Calls that read alike and mean the same come together, which saves reading each."""
    arguments = arguments_by_shape(index, helper)
    query = "SELECT shape_id, code FROM _shape WHERE shape_id IN (SELECT shape_id FROM _call WHERE helper = ?)"
    codes = dict(index.rows(query, helper))
    shapes: dict[int, ShapeUses] = {}
    query = "SELECT shape_id, kind, call_id, script, card_id, line, stage FROM _call WHERE helper = ?"
    for row in index.rows(query, helper):
        if row[0] not in shapes:
            shapes[row[0]] = ShapeUses(codes[row[0]], row[1], arguments.get(row[0], []), [])
        shapes[row[0]].uses.append(Use._make(row[2:]))
    return list(shapes.values())


def own_contracts(index: Index) -> set[str]:
    return {name for (name,) in index.rows("SELECT name FROM _own_contract")}
