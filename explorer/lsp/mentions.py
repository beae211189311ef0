"""Every name and literal of a script, with what the linker found it to stand for."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from explorer.link.facts import Function, LinkedScript, Table
from explorer.link.library import Callee, Namespace
from explorer.link.values import UNKNOWN, Value, integer_of
from explorer.lua import syntax as s


class Subject(NamedTuple):
    """Mentions of the same thing have equal subjects."""

    kind: Literal["helper", "constant", "card", "variable", "member", "global", "other"]
    name: str | int = ""
    owner: object = None  # a variable's declaration, or a member's table


class Mention(NamedTuple):
    start: int
    end: int
    subject: Subject
    value: Value
    node: s.Node | None  # None where a variable is declared
    defines: bool = False


def mentions_in(linked: LinkedScript) -> Iterator[Mention]:
    cards = passcodes_in(linked)
    for node, value in linked.values.items():
        if type(node) is s.Name or type(node) is s.Field:
            yield Mention(node.end - len(node.name), node.end, _subject(linked, node), value, node)
        elif type(node) is s.Literal or (type(node) is s.Index and node in cards):
            start = node.base.end if isinstance(node, s.Index) else node.start
            yield Mention(
                start, node.end, Subject("card", cards[node]) if node in cards else Subject("other"), value, node
            )
        elif type(node) is s.Function and linked.functions[node.index].name is None:
            yield Mention(node.start, node.start + len("function"), Subject("other"), value, node)
    for node, site in linked.sites.items():
        if type(node) is s.Call and node.method:
            subject = Subject("helper", site.helper) if site.helper else _member(linked, node.callee, node.method)
            known = site.callee or site.function
            yield Mention(
                node.name_end - len(node.method), node.name_end, subject, known.value if known else UNKNOWN, node
            )
    for store in linked.stores:
        if type(node := store.node) is s.Name or type(node) is s.Field:
            yield Mention(node.end - len(node.name), node.end, _subject(linked, node), store.value, node, True)
    values = variable_values(linked)
    for variable in linked.chunk.variables:
        if linked.chunk.text.startswith(variable.name, variable.start):  # which a method's `self` does not
            subject, end = Subject("variable", variable.name, variable), variable.start + len(variable.name)
            yield Mention(variable.start, end, subject, values.get(variable, UNKNOWN), None, True)
    for target in _reassignments(linked.chunk):
        yield Mention(target.start, target.end, _subject(linked, target), UNKNOWN, target)


def passcodes_in(linked: LinkedScript) -> dict[s.Node, int]:
    """The expressions that stand for a card which has a row."""
    found = dict(linked.numbers)
    for site in linked.calls:
        if site.callee and site.callee.takes_passcodes:
            for node, value, param in zip(site.nodes, site.args, site.params, strict=False):
                if param and param.role in ("passcode", "material_slot") and (number := integer_of(value)):
                    found[node] = number
    return {node: number for node, number in found.items() if number in linked.library.data.cards}


def variable_values(linked: LinkedScript) -> dict[s.Variable, Value]:
    """What each variable is known to hold at first."""
    values: dict[s.Variable, Value] = {}
    for node, value in linked.values.items():
        if type(node) is s.Name and node.variable and value.type:
            values.setdefault(node.variable, value)
    for use in linked.uses:  # the linker keeps no value for a parameter that is never read
        called = use.function.ref.node if type(use.function.ref) is Function else None
        for variable, value in zip(called.params if called else (), use.passed or (), strict=False):
            values.setdefault(variable, value if value.identity else Value(value.type))
    for function in linked.functions:
        params = function.node.params if function.node else []
        values = {params[place]: value for place, value in function.params.items() if params} | values
    values.update((variable, linked.values[node]) for variable, node in linked.initializers.items())
    for statement in linked.chunk.functions[0].body:  # `local cm,m=GetID()`
        if (
            type(statement) is s.Local
            and len(statement.values) == 1
            and (site := linked.sites.get(statement.values[0]))
        ):
            values.update(zip(statement.variables, site.results, strict=False))
    return values


def _reassignments(chunk: s.Chunk) -> Iterator[s.Name]:
    for statement in s.statements_of(chunk):
        if type(statement) is s.Assign:
            yield from (target for target in statement.targets if type(target) is s.Name and target.variable)


def _subject(linked: LinkedScript, node: s.Name | s.Field) -> Subject:
    if isinstance(node, s.Field):
        return _member(linked, node.base, node.name)
    return Subject("variable", node.name, node.variable) if node.variable else _global(linked, node.name)


def _member(linked: LinkedScript, base: s.Node, name: str) -> Subject:
    owner = linked.values.get(base, UNKNOWN)
    if type(owner.ref) is Namespace:
        return _global(linked, f"{owner.ref.path}.{name}".removeprefix("_G."))
    if type(owner.ref) is Table:
        return Subject("member", name, owner.ref)
    return (
        _global(linked, method)
        if (method := f"{owner.type}.{name}") in linked.library.data.helpers
        else Subject("other")
    )


def _global(linked: LinkedScript, path: str) -> Subject:
    value = linked.library.value_of(path)
    if value and type(value.ref) is Callee:
        return Subject("helper", value.ref.name)
    return Subject("constant" if path in linked.library.data.constants else "global", path)
