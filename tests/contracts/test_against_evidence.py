"""The written contracts, held against a library's source and against what cards pass to it."""

from typing import NamedTuple

import pytest

from explorer.contracts.signature import source_contract
from explorer.link.assembly import default_text
from explorer.lua import syntax as s
from explorer.lua.parser import parse
from explorer.model.names import canonical_name

# Mistakes in the cards, not in the contracts.
WRONG_TYPES = {
    ("c120277042.lua", "RD.ChangePosition", "effect"): "the position is passed where the effect belongs",
    ("c120261038.lua", "Group.FilterCount", "except"): "the count that `Group.IsExists` takes is passed here",
}
MISSING_ARGUMENTS = {
    ("c120277042.lua", "RD.ChangePosition", "player"): "the call has only a card and a position",
    ("c120277042.lua", "RD.ChangePosition", "reason"): "the same call",
}


class Evidence(NamedTuple):
    index: object
    is_real: bool
    helpers: int  # these four are the least that each test must have seen
    defaults: int
    asking: int
    arguments: int


@pytest.fixture(scope="module", params=["generated", "rush"])
def evidence(request, index_named):
    is_real = request.param == "rush"
    return Evidence(index_named(request.param), is_real, *((400, 20, 40, 50_000) if is_real else (60, 2, 5, 5000)))


@pytest.fixture(scope="module")
def definitions(evidence, bundled):
    """(chunk, function) of each written library helper that a plain definition makes."""
    found = {}
    for (source,) in evidence.index.rows("SELECT source FROM scripts WHERE card_id IS NULL"):
        chunk = parse(source)
        for statement in chunk.functions[0].body:
            match statement:
                case s.Assign(targets=[target], values=[s.Function() as function]) if s.global_path(target):
                    found.setdefault(canonical_name(s.global_path(target)), []).append((chunk, function))
    lines = dict(evidence.index.rows("SELECT helper, line FROM helpers"))
    in_force = {
        name: next(pair for pair in pairs if len(pairs) == 1 or pair[0].line(pair[1].start) == lines[name])
        for name, pairs in found.items()
        if name in lines
    }
    assert sum(name in bundled.helpers for name in in_force) > evidence.helpers
    return in_force


def written(definitions, bundled):
    return [(name, bundled.helpers[name], *pair) for name, pair in definitions.items() if name in bundled.helpers]


def called(function):
    return {canonical_name(s.global_path(call.callee) or "") for call in function.calls if not call.method}


def test_parameter_names_and_defaults(definitions, bundled, evidence):
    compared = 0
    for name, contract, chunk, function in written(definitions, bundled):
        source = source_contract(chunk, function)
        assert [param.name for param in contract.params] == [param.name for param in source.params], name
        for ours, theirs in zip(contract.params, source.params, strict=True):
            if theirs.default is not None:
                compared += 1
                assert ours.optional and ours.default is not None, (name, ours.name)
                assert default_text(ours.default).replace(" ", "") == canonical_name(theirs.default).replace(" ", "")
    assert compared > evidence.defaults


def test_a_default_appears_in_the_function_or_in_one_that_it_calls(definitions, bundled, evidence):
    callees = {}
    for helper, callee in evidence.index.rows("SELECT helper, callee FROM helper_calls"):
        callees.setdefault(helper, set()).add(callee)
    unfounded = []
    for name, contract, _, _ in written(definitions, bundled):
        texts = [
            definitions[other][0].source(definitions[other][1])
            if other in definitions
            else " ".join(default_text(p.default) for p in bundled.helpers[other].params if p.default is not None)
            for other in reached(name, callees)
            if other in definitions or other in bundled.helpers
        ]
        code = "".join(texts).replace(" ", "").replace("RushDuel.", "RD.").replace("Auxiliary.", "aux.")
        for param in contract.params:
            if param.default not in (None, False) and default_text(param.default).replace(" ", "") not in code:
                unfounded.append((name, param.name))
    assert unfounded == []


def test_declared_types_fit_every_real_argument(evidence):
    rows = evidence.index.rows(
        "SELECT DISTINCT a.script, a.helper, a.param, a.type, p.type"
        " FROM arguments a JOIN params p USING (helper, param)"
        " WHERE a.card_id AND a.state = 'given' AND a.type IS NOT NULL AND a.type != 'nil' AND p.type != 'any'"
    )
    assert len(rows) > evidence.arguments

    def kinds(text):  # an argument's type lists all that it may be, as for `e:GetLabelObject()`
        return set(text.replace("number", "integer").split("|")) - {"nil"}

    assert {row[:3] for row in rows if not kinds(row[3]) & kinds(row[4])} == set(
        WRONG_TYPES if evidence.is_real else ()
    )


def test_what_cards_leave_out_is_optional(evidence):
    rows = evidence.index.rows(
        "SELECT DISTINCT a.script, a.helper, a.param FROM arguments a JOIN params p USING (helper, param)"
        " WHERE a.card_id AND a.type = 'nil' AND NOT p.optional"
    )
    assert set(rows) == set(MISSING_ARGUMENTS if evidence.is_real else ())


def test_returns_nothing_agrees_with_the_return_statements(definitions, bundled):
    def gives_a_value(function):
        for statement in function.returns:
            match statement.values:
                case [s.Call(method=None, callee=callee)] if canonical_name(s.global_path(callee) or "") in definitions:
                    inner = definitions[canonical_name(s.global_path(callee))][1]
                    if inner is not function and gives_a_value(inner):
                        return True
                case [_, *_]:
                    return True
        return False

    rows = written(definitions, bundled)
    assert [name for name, contract, _, function in rows if bool(contract.returns) != gives_a_value(function)] == []
    assert all(contract.returns is not None for _, contract, _, _ in rows)


def reached(start, callees):
    seen = [start]
    for name in seen:
        seen += callees.get(name, set()).difference(seen)
    return seen


def test_prompts_agrees_with_the_call_graph(definitions, bundled, evidence):
    prompting = {
        name for name, origin in bundled.origins.items() if origin == "engine" and bundled.helpers[name].prompts
    }
    prompting |= {name for name in definitions if name.startswith("Group.Select")}
    methods = {name.partition(".")[2]: name for name in prompting if name.startswith("Group.")}
    # What a call runs itself, and what it may run through closures and callbacks.
    runs = {
        name: called(function) | {methods.get(call.method) for call in function.calls}
        for name, (_, function) in definitions.items()
    }
    may_run = {}
    for helper, callee in evidence.index.rows("SELECT helper, callee FROM helper_calls"):
        may_run.setdefault(helper, set()).add(callee)
    rows = written(definitions, bundled)
    assert [name for name, contract, *_ in rows if not contract.prompts and prompting & {*reached(name, runs)}] == []
    asking = [name for name, contract, *_ in rows if contract.prompts]
    assert len(asking) > evidence.asking
    assert [name for name in asking if not prompting & {*reached(name, may_run)}] == []
