"""Reads for the site's lists, and for what many pages share. Each is one pass over the index."""

from collections import Counter, defaultdict
from typing import NamedTuple

from explorer.model.index_format import ID_SPAN
from explorer.queries.calls import Argument, arguments_by_shape
from explorer.queries.index import FIRST_LIBRARY_ROW, Index, id_range

_CARD_CALLS = f"_shape h CROSS JOIN _call USING (shape_id) WHERE call_id < {FIRST_LIBRARY_ROW}"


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


class ShapeUses(NamedTuple):
    code: str
    kind: str
    arguments: list[Argument]
    uses: list[tuple[int, int, int]]  # (script id, line, mask of stages)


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
    query = f"SELECT helper, count(DISTINCT call_id / {ID_SPAN}) FROM {_CARD_CALLS} AND helper > '' GROUP BY helper"
    return dict(index.rows(query))


def named_helpers(index: Index, script_id: int) -> list[str]:
    query = """SELECT DISTINCT helper FROM _call CROSS JOIN _shape USING (shape_id)
        WHERE call_id BETWEEN ? AND ? AND helper IS NOT NULL ORDER BY helper"""
    return index.column(query, *id_range(script_id))


def reached_helpers(index: Index) -> dict[str, set[str]]:
    """The other helpers that each one leads to."""
    reached = defaultdict(set)
    for helper, other in index.rows("SELECT helper, reached FROM _reach WHERE depth > 0"):
        reached[helper].add(other)
    return dict(reached)


def constant_uses(index: Index) -> dict[str, list[ConstantUse]]:
    uses = defaultdict(list)
    for row in index.rows("SELECT name, script, card_id, line FROM constant_uses ORDER BY card_id IS NULL, card_id, 2"):
        uses[row[0]].append(ConstantUse._make(row[1:]))
    return dict(uses)


def constant_receivers(index: Index) -> dict[str, Counter[tuple[str, str]]]:
    """For each constant, how many calls in cards hand it to each (helper, parameter), also inside a mask."""
    query = f"""SELECT flag, helper, param, sum(calls) FROM (
          SELECT names, helper, param,
            sum((SELECT count(*) FROM _call c WHERE c.shape_id = a.shape_id AND call_id < {FIRST_LIBRARY_ROW})) calls
          FROM _argument a CROSS JOIN _shape USING (shape_id)
          WHERE names IS NOT NULL AND state = 'given' AND helper IS NOT NULL AND param IS NOT NULL GROUP BY 1, 2, 3)
        CROSS JOIN _flag USING (names) WHERE calls > 0 GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    receivers: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for flag, helper, param, calls in index.rows(query):
        receivers[flag][helper, param] = calls
    return dict(receivers)


def calls_by_shape(index: Index, helper: str) -> list[ShapeUses]:
    """Every use of a helper. Calls that read alike and mean the same come together, which saves reading each."""
    query = "SELECT shape_id, code, kind FROM _shape WHERE helper = ?"
    arguments = arguments_by_shape(index, helper)
    shapes = {row[0]: ShapeUses(row[1], row[2], arguments.get(row[0], []), []) for row in index.rows(query, helper)}
    query = "SELECT shape_id, call_id, line, stages FROM _shape JOIN _call USING (shape_id) WHERE helper = ?"
    for shape_id, call_id, line, stages in index.rows(query, helper):
        shapes[shape_id].uses.append((call_id // ID_SPAN, line, stages))
    return list(shapes.values())


def stage_names(index: Index) -> dict[int, str]:
    return dict(index.rows("SELECT mask, names FROM _stage"))


def library_names(index: Index) -> dict[int, str]:
    """By script id. Any other id is a card's passcode."""
    return dict(index.rows("SELECT script_id, name FROM _script WHERE card_id IS NULL"))


def own_contracts(index: Index) -> set[str]:
    return {name for (name,) in index.rows("SELECT name FROM _own_contract")}
