"""Everything about one helper: its contract, its source and how cards use it."""

import json
from collections import Counter
from typing import Any, NamedTuple

from explorer.model.index_format import ID_SPAN
from explorer.queries.calls import Argument, arguments_by_shape
from explorer.queries.helper_names import find_helper
from explorer.queries.index import FIRST_LIBRARY_ROW, Index
from explorer.queries.where import Where, shape_condition

STATUS_NOTES = {
    "written": "It was written for this function. The contracts that come with the explorer are model-written.",
    "stale": "It was written for another version of this function. Facts that no longer line up are left out.",
    "derived": "There is no written contract. This is only what the source and its uses show.",
}


class PassedValue(NamedTuple):
    label: str  # its most common spelling; `nil` and `omitted` stand for themselves
    key: str  # equals `Argument.key` in the callsites that pass it
    calls: int
    cards: int


class ObservedType(NamedTuple):
    type: str | None
    calls: int


class Param(NamedTuple):
    position: int
    name: str
    label: str | None  # a readable name for `...`
    type: str | None
    optional: bool | None
    default_text: str | None
    families: list[str]
    role: str | None
    doc: str | None
    callback: str | None  # such as `function(c: Card, ...) -> boolean`
    stages: list[str]
    values: list[PassedValue]  # what cards pass, the most common first
    types: list[ObservedType]


class Result(NamedTuple):
    name: str | None
    type: str
    doc: str
    repeats: bool


class Usage(NamedTuple):
    calls: int  # in card scripts
    references: int  # passed as a value in card scripts
    cards: int  # scripts that do either
    library_uses: int
    reached_cards: int  # scripts that name it, or a helper that leads to it


class Helper(NamedTuple):
    helper: str
    origin: str  # library, engine or lua
    contract: str  # written, stale or derived
    contract_note: str
    signature: str
    summary: str | None
    details: str | None
    params: list[Param]
    returns: list[Result] | None  # empty: nothing; None: not known
    min_args: int | None
    prompts: bool | None
    acts: bool | None
    stages: list[str]
    pitfalls: list[str]
    related: list[str]  # those that the index has
    script: str | None
    line: int | None
    end_line: int | None
    comment: str | None
    source: str | None
    fingerprint: str | None
    alias_of: str | None
    replaced_in: str | None
    replaced_line: int | None
    replaced_note: str | None
    usage: Usage
    callers: list[str]
    callees: list[str]


class Callsite(NamedTuple):
    call_id: int
    script: str
    card_id: int | None
    line: int
    col: int
    kind: str
    function: str | None
    stage: str | None
    code: str
    arguments: list[Argument]


_HELPER = """
SELECT origin, status, signature, summary, prompts, acts, script, line, end_line, comment, fingerprint, alias_of,
       replaced_in, replaced_line, contract
FROM _helper WHERE helper = ?"""


def helper(index: Index, name: str) -> Helper:
    name = find_helper(index, name)
    origin, status, signature, summary, prompts, acts, *rest = index.rows(_HELPER, name)[0]
    script, line, end_line, comment, fingerprint, alias_of, replaced_in, replaced_line, encoded = rest
    contract = json.loads(encoded)
    source = index.value("SELECT source FROM _script JOIN _source USING (script_id) WHERE name = ?", script)
    cards_by_shape, usage = _usage(index, name)
    results = contract.get("returns")
    replaced = f"Replaced while a duel runs, at {replaced_in}:{replaced_line}. Calls after that run the replacement."
    return Helper(
        helper=name,
        origin=origin,
        contract=status,
        contract_note=STATUS_NOTES[status],
        signature=signature,
        summary=summary,
        details=contract.get("details"),
        params=_params(index, name, contract, cards_by_shape),
        returns=results and [_result(result) for result in results],
        min_args=contract.get("min_args"),
        prompts=None if prompts is None else bool(prompts),
        acts=None if acts is None else bool(acts),
        stages=contract.get("stages", []),
        pitfalls=contract.get("pitfalls", []),
        related=[n for n in contract.get("related", ()) if index.value("SELECT 1 FROM _helper WHERE helper = ?", n)],
        script=script,
        line=line,
        end_line=end_line,
        comment=comment,
        source=source and "\n".join(source.split("\n", end_line)[line - 1 : end_line]),
        fingerprint=fingerprint,
        alias_of=alias_of,
        replaced_in=replaced_in,
        replaced_line=replaced_line,
        replaced_note=replaced if replaced_in else None,
        usage=usage,
        callers=index.column("SELECT helper FROM _helper_call WHERE callee = ? ORDER BY 1", name),
        callees=index.column("SELECT callee FROM _helper_call WHERE helper = ? ORDER BY 1", name),
    )


def _result(written: dict[str, Any]) -> Result:
    return Result(written.get("name"), written.get("type", "any"), written.get("doc", ""), "repeats" in written)


def _usage(index: Index, name: str) -> tuple[dict[int, list[int]], Usage]:
    """Also returns, for each shape of call, the card of each call."""
    cards: dict[int, list[int]] = {}
    kinds: Counter[str] = Counter()
    query = """SELECT shape_id, (SELECT kind FROM _call WHERE call_id = first), calls FROM (
        SELECT shape_id, min(call_id) AS first, json_group_array(call_id) AS calls
        FROM _call WHERE helper = ? GROUP BY 1)"""
    rows = index.rows(query, name)
    for (shape_id, kind, _), call_ids in zip(rows, json.loads(f"[{','.join([row[2] for row in rows])}]"), strict=True):
        if own := [call_id // ID_SPAN for call_id in call_ids if call_id < FIRST_LIBRARY_ROW]:
            cards[shape_id] = own
        kinds[kind] += len(own)
        kinds["library"] += len(call_ids) - len(own)
    users = len(set().union(*cards.values()))
    reached = index.value("SELECT count(*) FROM helper_reach WHERE helper = ?", name)
    return cards, Usage(kinds["call"], kinds["reference"], users, kinds["library"], reached)


def _params(index: Index, name: str, contract: dict[str, Any], cards: dict[int, list[int]]) -> list[Param]:
    passed: dict[str | None, dict[Argument, list[int]]] = {}
    for shape_id, arguments in arguments_by_shape(index, name).items() if cards else ():
        for argument in arguments if shape_id in cards else ():
            passed.setdefault(argument.param, {}).setdefault(argument, []).extend(cards[shape_id])
    query = "SELECT position, name, type, optional, default_text, family, role, doc FROM _param WHERE helper = ?"
    params = []
    for position, param, kind, optional, default, family, role, doc in index.rows(f"{query} ORDER BY 1", name):
        written = contract["params"][position - 1]
        params.append(
            Param(
                position=position,
                name=param,
                label=written.get("label"),
                type=kind,
                optional=None if optional is None else bool(optional),
                default_text=default,
                families=family.split(",") if family else [],
                role=role,
                doc=doc,
                callback=_signature(written["callback"]) if "callback" in written else None,
                stages=written.get("stages", []),
                values=_values(passed.get(param, {})),
                types=_types(passed.get(param, {})),
            )
        )
    return params


def _signature(callback: dict[str, Any]) -> str:
    names = [argument.replace(" ", ": ") for argument in callback["args"]] + ["..."] * callback.get("extra", False)
    return f"function({', '.join(names)})" + (f" -> {callback['returns']}" if "returns" in callback else "")


def _values(passed: dict[Argument, list[int]]) -> list[PassedValue]:
    groups: dict[str, tuple[dict[str, int], list[int]]] = {}
    for argument, cards in passed.items():
        labels, users = groups.setdefault(argument.key, ({}, []))
        label = argument.label
        labels[label] = labels.get(label, 0) + len(cards)
        users += cards
    values = [
        PassedValue(max(sorted(labels), key=labels.__getitem__), key, len(users), len(set(users)))
        for key, (labels, users) in groups.items()
    ]
    return sorted(values, key=lambda value: (-value.calls, value.label))


def _types(passed: dict[Argument, list[int]]) -> list[ObservedType]:
    counts: Counter[str | None] = Counter()
    for argument, cards in passed.items():
        if argument.state == "given":
            counts[argument.type] += len(cards)
    return sorted(map(ObservedType._make, counts.items()), key=lambda seen: (-seen.calls, seen.type or ""))


def callsites(index: Index, name: str, where: Where = ()) -> list[Callsite]:
    """Every use of a helper: cards by passcode, then the library."""
    name = find_helper(index, name, or_undefined=True)
    condition, values = shape_condition(index, name, where)
    arguments = arguments_by_shape(index, name)
    query = f"""
        SELECT call_id, script, card_id, line, col, kind, function, stage, code, shape_id
        FROM (SELECT helper, shape_id FROM _call WHERE helper = ? GROUP BY shape_id) h
        CROSS JOIN _shape USING (shape_id) CROSS JOIN _call USING (helper, shape_id)
        WHERE {condition} ORDER BY card_id IS NULL, card_id, script, call_id"""
    return [Callsite._make((*row[:-1], arguments.get(row[-1], []))) for row in index.rows(query, name, *values)]
