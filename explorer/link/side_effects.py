"""What a helper may do besides returning: touch Effects, make closures, or change a table that it is given.

Each function is first judged by its own body. It then takes on what the functions that it calls do, until nothing
changes. A file's local functions take part as nameless helpers.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from explorer.link.effects import TRACKED
from explorer.link.library import ANY_ARGUMENT, Helper, LibraryData
from explorer.lua import syntax as s
from explorer.model.contract import Contract

TABLE_MUTATORS = frozenset({"table.insert", "table.remove", "table.sort", "table.move", "setmetatable", "rawset"})
_TRACKED_METHODS = frozenset(name.partition(".")[2] for name in TRACKED) - {"Clone"}

_Name = str | s.Variable  # of a helper, or of a local function


class _Call(NamedTuple):
    caller: _Name
    handed: list[set[int]] | None  # the caller's parameters in each argument; None: all of them, in order
    at_once: bool = True  # a closure's call happens later, if at all
    spreads: bool = False  # its last argument is `...`, which fills the later places too


def note_side_effects(data: LibraryData, functions: dict[str, s.Function], chunks: dict[str, s.Chunk]) -> None:
    for name in TABLE_MUTATORS & data.helpers.keys():
        data.helpers[name].mutates = {0, 4} if name == "table.move" else {0}
    helpers: dict[_Name, Helper] = dict(data.helpers.items())
    bodies: list[tuple[_Name, s.Function]] = list(functions.items())
    for script, chunk in chunks.items():
        for variable, function in _local_functions(chunk):
            helpers[variable] = Helper(variable.name, "library", "derived", Contract(), script=script)
            bodies.append((variable, function))
    calls: defaultdict[_Name, list[_Call]] = defaultdict(list)
    for key, function in bodies:
        for called, call in _read_body(data, key, helpers[key], chunks[helpers[key].script or ""], function):
            calls[called].append(call)
    for key, helper in helpers.items():
        if helper.alias_of:
            calls[helper.alias_of].append(_Call(key, None))
    pending = list(helpers)
    for key in pending:
        pending += (call.caller for call in calls.get(key, ()) if _take_on(helpers[call.caller], helpers[key], call))


def _local_functions(chunk: s.Chunk) -> Iterator[tuple[s.Variable, s.Function]]:
    for statement in s.statements_of(chunk):
        match statement:
            case (
                s.Local(values=[s.Function() as function], variables=[variable])
                | s.Assign(values=[s.Function() as function], targets=[s.Name(variable=s.Variable() as variable)])
            ):
                yield variable, function


def _read_body(
    data: LibraryData, name: _Name, helper: Helper, chunk: s.Chunk, function: s.Function
) -> Iterator[tuple[_Name, _Call]]:
    """Notes what the function does itself, and yields whom it calls."""
    inside = _with_closures(chunk, function)
    helper.makes_closures |= len(inside) > 1
    stored = (_parameters_in(target, function) for inner in inside for target in inner.stores)
    helper.mutates = helper.mutates.union(*stored)
    for inner in inside:
        for call in inner.calls:
            callee, args = call.callee, call.args
            if args and s.global_path(callee) == "pcall":
                callee, *args = args
            local = callee.variable if type(callee) is s.Name else None
            called = None if call.method else local or data.path_of(callee)
            if inner is function:
                helper.touches_effects |= called in TRACKED or call.method in _TRACKED_METHODS
            if called:
                handed = [_parameters_in(argument, function) for argument in args]
                yield called, _Call(name, handed, inner is function, bool(args) and type(args[-1]) is s.Vararg)


def _take_on(caller: Helper, callee: Helper, call: _Call) -> bool:
    """Whether the caller turns out to do more than was known."""
    handed = call.handed
    before = caller.mutates, caller.touches_effects, caller.makes_closures
    changed = [callee.mutates] if handed is None else [p for n, p in enumerate(handed) if callee.may_change(n)]
    if handed and call.spreads and any(place >= len(handed) for place in callee.mutates):
        changed.append({ANY_ARGUMENT})
    caller.mutates = caller.mutates.union(*changed)
    caller.touches_effects |= callee.touches_effects and call.at_once
    caller.makes_closures |= callee.makes_closures
    return before != (caller.mutates, caller.touches_effects, caller.makes_closures)


def _with_closures(chunk: s.Chunk, function: s.Function) -> list[s.Function]:
    return chunk.functions[function.index : bisect_left(chunk.functions, function.end, key=lambda inner: inner.start)]


def _parameters_in(node: s.Node, function: s.Function) -> set[int]:
    """The positions of the parameters that a node may be, or be a member of."""
    places: set[int] = set()
    followed: set[s.Variable] = set()
    pending = [node]
    for candidate in pending:
        match candidate:
            case (
                s.Field(base=inner) | s.Index(base=inner) | s.Paren(inner=inner) | s.Binary(operator="and", right=inner)
            ):
                pending.append(inner)
            case s.Binary(operator="or", left=left, right=right):
                pending += left, right
            case s.Name(variable=s.Variable() as variable) if variable not in followed:
                followed.add(variable)
                pending += variable.sources
                if variable.position is not None and variable.owner == function.index:
                    places.add(variable.position)
            case (
                s.Vararg() | s.Call(callee=s.Name(name="ipairs" | "pairs"), args=[s.Table(items=[(None, s.Vararg())])])
            ):
                places.add(ANY_ARGUMENT)
            case s.Call(callee=s.Name(name="ipairs" | "pairs"), args=[inner]):
                pending.append(inner)
    return places
