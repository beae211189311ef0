"""Helpers that a format 1 contract words with templates. Their records have the helper's name as the word.

The arguments follow the contract's parameters, each as the record that its role or family calls for.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from explorer.contracts.templates import pieces, templates_of
from explorer.link.arguments import default_of
from explorer.link.library import Callee
from explorer.meaning.logic import combine, negate
from explorer.meaning.notation import acting, basics, card_sets, lasting, recalling
from explorer.meaning.operators import ZERO, thing, truth
from explorer.meaning.records import THAT_CARD, YOU, Kind, Span, Term, Test, Thing
from explorer.meaning.runtime import FUNCTIONS, Native, Table, Value
from explorer.model.contract import FILTER_ROLES, Param

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_KINDS: dict[str, Kind] = {"Card": "card", "Group": "cards", "integer": "number", "number": "number"}
_CHK = 8
_RUNS = ("action", "operation", "cost", "target")


def call(reader: Reader, callee: Callee, args: list[Value]) -> Value:
    contract, at = callee.contract, reader.at
    if contract.wraps:
        return Native(partial(_wrapped, callee, args, at), args[0] if args else None)
    if contract.says == "":
        return None
    returns = (contract.returns[0].type if contract.returns else "").removesuffix("|nil")
    if returns == "function":
        return Native(partial(_made, callee, args, at))
    details = _details(reader, callee, args)
    if contract.test:
        return Test(callee.name, details[0], details[1:], at=at)
    if contract.acts or contract.prompts or not returns or returns == "Effect" or callee.helper.touches_effects:
        outcome = _act(reader, callee, args, details, contract.prompts or contract.chooses)
        return acting.done(reader, outcome) if returns == "boolean" else outcome
    if returns == "boolean":
        return Test(callee.name, None, details, at=at)
    return Term(_KINDS.get(returns, "other"), callee.name, details, at)


def _made(callee: Callee, args: list[Value], at: Span, reader: Reader, *handed: Value) -> Value:
    """The function that a helper makes: a cost or target if its contract has `checks`, or else a condition."""
    contract, details = callee.contract, _details(reader, callee, args)
    has_chk = len(handed) > _CHK
    if has_chk and handed[_CHK] == ZERO:
        return Test(f"{callee.name} checks", None, details, at=at) if contract.checks else True
    if not (has_chk or contract.checks or contract.chooses):
        return Test(callee.name, None, details, at=at)
    outer, reader.at = reader.at, at
    _act(reader, callee, args, details, contract.chooses)
    reader.at = outer
    return True


def _wrapped(callee: Callee, args: list[Value], at: Span, reader: Reader, *handed: Value) -> Value:
    wraps = callee.contract.wraps
    assert wraps is not None
    tests = []
    for place, value in enumerate(args):
        param = callee.fixed[place] if place < len(callee.fixed) else callee.vararg
        if param and param.callback and value is not None:
            given = (handed[0], *args[len(callee.fixed) :]) if param.callback.extra else handed
            tests.append(truth(basics.ask(reader, value, *given)))
    condition = combine(wraps.how != "any", *tests)
    if wraps.adds:
        condition = combine(True, condition, Test(f"{callee.name} adds", thing(handed[0]), at=at))
    return negate(condition) if wraps.how == "not" else condition


def _act(reader: Reader, callee: Callee, args: list[Value], details: tuple[Thing, ...], chooses: bool) -> Value:
    pairs = list(zip(callee.fixed, args, strict=False))
    actions = [(param, value) for param, value in pairs if param.role in _RUNS and type(value) in FUNCTIONS]

    def run_actions(reader: Reader, chosen: Value) -> None:
        for param, value in actions:
            reader.call(value, _handed(reader, param, chosen))

    fields: dict[object, Value] = dict(enumerate(details, 1))
    fields |= {"chooses": chooses, "prompt": Table(dict(enumerate((v for p, v in pairs if p.role == "prompt"), 1)))}
    if actions:
        fields |= {"gives": "chosen", "next": Native(run_actions)}
    for param, value in pairs:
        if param.stores:
            recalling.keep(reader, param.stores, value)
    return acting.act(callee.name, reader, Table(fields))


def _handed(reader: Reader, param: Param, chosen: Value) -> list[Value]:
    known = {"Group": chosen, "Card": THAT_CARD, "Effect": reader.current}
    args = [arg.split() for arg in param.callback.args] if param.callback else [["g", "Group"]]
    return [YOU if name == "tp" else known.get(kind, reader.quote(reader.at)) for name, kind in args]


def _details(reader: Reader, callee: Callee, args: list[Value]) -> tuple[Thing, ...]:
    extras = args[len(callee.fixed) :]
    lifetimes = {
        names[0]
        for template in templates_of(callee.contract)
        for how, names, _, _ in pieces(template)
        if how == "lasts"
    }
    details = []
    for place, param in enumerate(callee.fixed):
        value = args[place] if place < len(args) else None
        if value is None and param.recalls:
            value = recalling.kept(reader, param.recalls)
        elif value is None and (default := default_of(reader.script, callee, param)):
            value = reader.from_linker(default, reader.at)
        is_lifetime = param.name in lifetimes
        details.append(lasting.lasts(reader, value) if is_lifetime else _detail(reader, param, value, extras))
    return (*details, *(_detail(reader, callee.vararg, value, []) for value in extras if callee.vararg))


def _detail(reader: Reader, param: Param, value: Value, extras: list[Value]) -> Thing:
    extras = extras if param.callback and param.callback.extra else []
    if param.role == "material_slot":
        return card_sets.material(reader, value)
    if type(value) not in FUNCTIONS:
        kind = "passcode" if param.role == "passcode" else next(iter(param.family), None)
        return thing(basics.as_kind(reader, value, kind) if kind else value)
    if param.role == "affected":
        return card_sets.such(reader, value, reader.current)
    if param.role in FILTER_ROLES:
        return card_sets.among(reader, None, value, None, *extras)
    if param.role == "group_check":
        return card_sets.group_test(reader, value, *extras)
    if param.role in _RUNS:
        return None
    return thing(reader.story.capture(lambda: basics.ask(reader, value, *_handed(reader, param, THAT_CARD)))[0])
