"""Narrowing a helper's calls by what they pass: `--where PARAM=VALUE`."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import add, or_

from explorer.model.errors import ExplorerError
from explorer.queries.helper_names import helper_names, meanings
from explorer.queries.index import Index
from explorer.queries.spelling import did_you_mean, fold, nearest, typed

Where = Mapping[str, object] | Iterable[tuple[str, object]]
_STATES = ("given", "nil", "omitted")
_MAX_TESTS = 32
_SQUEEZED = "replace(replace(replace(a.text, ' ', ''), char(9), ''), char(10), '')"
# An equal number stands for a constant only if it is a passcode, or is written with a constant of the same family.
_MEANS_CONSTANT = """a.role IN ('passcode', 'material_slot') OR EXISTS (
    SELECT 1 FROM constants asked JOIN constants kin ON kin.family = asked.family OR kin.name = asked.name
    WHERE asked.name = ?
      AND ' ' || coalesce(a.names, a.text) || ' ' GLOB '*[^A-Za-z0-9_]' || kin.name || '[^A-Za-z0-9_]*')"""


def shape_condition(index: Index, helper: str, where: Where) -> tuple[str, list[object]]:
    """A condition on `h`, which has a `helper` and a `shape_id`, and the values for its `?` marks."""
    if isinstance(where, str):
        raise ExplorerError('Give the conditions as a dict, such as {"atk": 500}.')
    tests = list(where.items() if isinstance(where, Mapping) else where)
    if len(tests) > _MAX_TESTS:
        raise ExplorerError(f"Give at most {_MAX_TESTS} conditions.")
    sql, values = "h.helper = ?", list[object]([helper])
    for param, value in tests:
        place, name = _parameter(index, helper, typed(param, "parameter's name"))
        test, operands = _value_test(index, typed("nil" if value is None else value, "value"))
        sql += f" AND EXISTS (SELECT 1 FROM _argument a WHERE a.shape_id = h.shape_id AND a.{place} = ? AND ({test}))"
        values += name, *operands
    return sql, values


def misspelt_constants(index: Index, values: Iterable[str]) -> str:
    """Sentences about the names that look like a constant's, but are not. They explain why nothing was found."""
    known = index.column("SELECT name FROM _constant")
    unknown = (name for name in re.findall(r"\b[A-Z]+_[A-Z0-9_]+\b", " ".join(values)) if name not in known)
    spellings = [(name, name) for name in known]
    return "".join(f" No constant is called {name}.{did_you_mean(nearest(name, spellings, 1))}" for name in unknown)


def _parameter(index: Index, helper: str, text: str) -> tuple[str, object]:
    """The column of `_argument` that tells this parameter, and its value there."""
    names = index.column("SELECT name FROM _param WHERE helper = ? ORDER BY position", helper)
    if text in names:
        return "param", text
    if re.fullmatch("[1-9][0-9]{0,2}", text):
        return "position", int(text)
    query = """SELECT json_extract(p.value, '$.label') FROM _helper, json_each(contract, '$.params') p
        WHERE helper = ? AND json_extract(p.value, '$.name') = '...'"""
    spellings = {fold(name): name for name in names} | {fold(index.value(query, helper) or ""): "..."}
    if fold(text) in spellings:
        return "param", spellings[fold(text)]
    known = f"Its parameters are {', '.join(names)}." if names else "None has a known name; give a position, from 1."
    raise ExplorerError(f"{helper} has no parameter {text}. {known}")


def _value_test(index: Index, text: str) -> tuple[str, list[object]]:
    squeezed = "".join(text.split())
    word = squeezed.lower()
    if word in _STATES:
        return "a.state = ?", [word]
    if word in ("true", "false"):
        return "a.type = 'boolean' AND a.value = ?", [word == "true"]
    tests: dict[str, list[object]] = {
        f"{_SQUEEZED} = ? COLLATE NOCASE": [squeezed],
        "a.type = 'string' AND a.value = ?": [text.strip("\"'")],
    }
    if helpers := meanings(squeezed, helper_names(index)):
        tests[f"a.type = 'function' AND a.value IN ({','.join('?' * len(helpers))})"] = [*helpers]
    parts = [_operand(index, part) for part in re.split(r"[+|]", squeezed)[: _MAX_TESTS + 1]]
    if None not in parts and len(parts) <= _MAX_TESTS:
        operands = [part for part in parts if part]
        number = reduce(or_ if "|" in squeezed else add, (value for _, value in operands))
        if abs(number) < 2**63:
            names = [name for name, _ in operands if name]
            meant = " OR ".join([_MEANS_CONSTANT] * len(names)) or "1"
            in_list = "EXISTS (SELECT 1 FROM json_each(a.value) WHERE value = ?)"
            equal = f"CASE a.type WHEN 'boolean' THEN 0 WHEN 'table' THEN {in_list} ELSE a.value = ? END"
            tests[f"{equal} AND ({meant})"] = [number, number, *names]
        if all(name for name, _ in operands):
            contains = (
                "EXISTS (SELECT 1 FROM _flag f WHERE (f.shape_id, f.position, f.flag) = (a.shape_id, a.position, ?))"
            )
            tests[" AND ".join([contains] * len(operands))] = [name for name, _ in operands]
    return " OR ".join(f"({test})" for test in tests), [value for values in tests.values() for value in values]


def _operand(index: Index, text: str) -> tuple[str | None, int] | None:
    """(constant, value) for a constant's name or a whole number."""
    if re.fullmatch(r"-?[0-9]{1,19}|0[xX][0-9a-fA-F]{1,16}", text):
        return None, int(text, 16 if "x" in text.lower() else 10)
    query = "SELECT name, value FROM _constant WHERE name = ?1 COLLATE NOCASE AND typeof(value) = 'integer'"
    rows = index.rows(f"{query} ORDER BY name != ?1", text)
    return rows[0] if rows else None
