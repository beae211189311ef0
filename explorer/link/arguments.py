"""A call's arguments by parameter, with given, nil and omitted kept apart."""

import json
from collections.abc import Iterator
from itertools import chain, count, repeat

from msgspec import Struct
from msgspec.structs import replace

from explorer.link.facts import MAX_LIST, CallSite, Function, LinkedScript, Table
from explorer.link.flags import argument_names
from explorer.link.library import Callee
from explorer.link.values import NIL, UNKNOWN, Value
from explorer.lua import syntax as s
from explorer.model.contract import Param, default_text


class Argument(Struct, frozen=True, array_like=True, gc=False):
    position: int
    param: str | None
    state: str  # given, nil or omitted
    text: str | None
    value: int | float | str | None
    type: str | None
    names: str | None
    default_text: str | None
    role: str | None
    offset: int | None  # from the start of the call


def default_of(linked: LinkedScript, callee: Callee, param: Param) -> Value | None:
    default = callee.helper.defaults.get(param.name)
    if default is None:
        return None
    helper = linked.library.value_of(default.helper) if default.helper else None
    return helper or Value(default.type, default.const, default.names)


def plain_value(linked: LinkedScript, value: Value) -> int | float | str | None:
    """What SQL shows: a number (1 or 0 for a Boolean), a string, a helper's name, or a list as JSON."""
    ref = value.ref
    if ref is None:
        return int(value.const) if type(value.const) is bool else value.const
    if type(ref) is Callee:
        return ref.name
    items = list_items(linked, value)
    if items is None or any(item.const is None for item in items):
        return None
    return json.dumps([item.const for item in items], ensure_ascii=False)


def list_items(linked: LinkedScript, value: Value) -> list[Value] | None:
    table = value.ref
    if type(table) is not Table or table.length is None or table.identity in linked.unsettled:
        return None
    return list(table.fields.values()) if table.length <= MAX_LIST else None


def arguments_of(linked: LinkedScript, site: CallSite) -> list[Argument]:
    callee = site.callee
    params = site.params or _own_params(site)
    rows = [
        _argument(linked, site, position, param, node, value)
        for position, node, value, param in zip(count(1), site.nodes, site.args, chain(params, repeat(None)))
    ]
    if callee and callee.is_named_call(site.args):
        return rows
    declared = callee.fixed if callee else params
    for position, param in enumerate(declared[len(rows) :], len(rows) + 1):
        rows.append(_argument(linked, site, position, param, None, NIL))
    if callee and callee.shifts:
        # A flag whose place a shifted argument took was left out too.
        for position, param, taker in zip(count(1), declared, params):
            if taker is callee.vararg:
                rows.append(_argument(linked, site, position, param, None, NIL))
        rows.sort(key=lambda row: (row.param in (None, "..."), row.position))
        rows = [replace(row, position=position) for position, row in enumerate(rows, 1)]
    return rows


def _own_params(site: CallSite) -> list[Param | None]:
    node = site.function.node if site.function else None
    if node is None:
        return []
    rest = [Param("...")] * (len(site.args) - len(node.params)) if node.vararg else []
    return [*(Param(variable.name) for variable in node.params), *rest]


def _argument(
    linked: LinkedScript,
    site: CallSite,
    position: int,
    param: Param | None,
    node: s.Node | None,
    value: Value,
) -> Argument:
    callee = site.callee
    state = "omitted" if node is None else "nil" if type(node) is s.Literal and node.value is None else "given"
    default = None
    if node is None and site.spread and position > len(site.args):
        value = UNKNOWN  # the last argument's further results may fill it
    elif node and callee and callee.helper.origin == "engine":
        pass  # the engine counts arguments, so its defaults do not stand in for a written nil
    elif value.type == "nil" and callee and param and param.default is not None:
        value, default = default_of(linked, callee, param) or UNKNOWN, default_text(param.default)
    name, role, families = (param.name, param.role, param.family) if param else (None, None, [])
    if type(node) is s.Call and (source := linked.sites[node].callee) and source.contract.returns:
        role = "prompt" if source.contract.returns[0].role == "prompt" else role
    return Argument(
        position,
        name,
        state,
        linked.chunk.source(node) if node else None,
        plain_value(linked, value),
        value.type,
        "+".join(argument_names(linked.library, value, families)) or None if value.names or families else None,
        default,
        role,
        node.start - site.node.start if node else None,
    )


def form_of(site: CallSite) -> str:
    """Calls of one form are alike as examples: the same kinds of argument in the same places."""
    return " ".join(map(_kind, site.nodes, site.args))


def _kind(node: s.Node, value: Value) -> str:
    ref = value.ref
    if type(ref) is Function:
        made_by = ref.made_by.helper if ref.made_by else None
        return made_by or ("inline" if type(node) is s.Function else "function")
    if type(ref) is Callee:
        return "helper"
    if value.names:
        return "+".join(value.names)
    if value.type in ("integer", "number"):
        return "0" if value.const == 0 else "number" if value.const is not None else "computed"
    if value.type == "boolean" and value.const is not None:
        return str(value.const).lower()
    return value.type if value.type in ("nil", "table", "string") else "x"


def material_slots(linked: LinkedScript, site: CallSite) -> Iterator[tuple[int, int, Value]]:
    """(slot, alternative, what fills it) for a summon procedure's materials."""
    slots = (arg for arg, param in zip(site.args, site.params, strict=False) if param and param.role == "material_slot")
    for slot, arg in enumerate(slots, 1):
        for alternative, value in enumerate(list_items(linked, arg) or [arg], 1):
            yield slot, alternative, value
