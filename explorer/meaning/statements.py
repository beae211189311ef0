"""Reads statements. What follows an early return is read as the `else` of its test."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from explorer.lua import syntax as s
from explorer.meaning.logic import choose, combine, negate
from explorer.meaning.operators import ONE, arithmetic, cases, thing, truth
from explorer.meaning.records import THAT_CARD, Action, Loop, Number, Span, Term, Thing, Unknown
from explorer.meaning.runtime import FUNCTIONS, Closure, Draft, Exit, Frame, Slot, Table, TooLongError, Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

Rest = Callable[[], Exit | None]
_MAX_UNROLLED = 12
_SELECTION_CHECK = ("aux.GCheckAdditional", "Auxiliary.GCheckAdditional")
ROUND = Term("number", "round")


def block(reader: Reader, body: Sequence[s.Node], start: int = 0) -> Exit | None:
    for place in range(start, len(body)):
        statement = body[place]
        kind = type(statement)
        reader.fuel -= 1
        if reader.fuel < 0:
            raise TooLongError
        if kind is s.Call:
            tell_unknown(reader, reader.value(statement))
        elif type(statement) is s.Local:
            _declare(reader, statement)
        elif type(statement) is s.Return:
            found = reader.values(statement.values)
            return Exit(True, found[0] if len(found) == 1 else tuple(found))
        elif type(statement) is s.Assign:
            for target, value in zip(
                statement.targets, _spread(reader, statement, len(statement.targets)), strict=True
            ):
                _assign(reader, target, value, statement)
        elif type(statement) is s.Jump:
            if statement.kind == "break":
                reader.story.steps.append(Action("leave_loop", at=reader.span(statement)))
            else:
                reader.story.unknown(reader.unknown(statement))
        else:
            rest = partial(block, reader, body, place + 1)
            if type(statement) is s.If and _may_return(reader, statement):
                return _branches(reader, statement.branches, rest)
            if left := _compound(reader, statement):
                return _then(reader, left, rest, statement)
    return None


def _compound(reader: Reader, node: s.Node) -> Exit | None:
    if type(node) is s.If:
        return _branches(reader, node.branches, None)
    if type(node) is s.Loop:
        return _loop(reader, node)
    return block(reader, node.body) if type(node) is s.Do else None


def tell_unknown(reader: Reader, value: Value) -> None:
    """For a value that nothing uses: a call that was not understood may still act."""
    last = reader.story.steps[-1] if reader.story.steps else None
    if type(value) is Unknown and not (type(last) is Action and any(detail is value for detail in last.details)):
        reader.story.unknown(value)


def _may_return(reader: Reader, node: s.Node) -> bool:
    returns = reader.active[-1].returns
    return bool(returns) and any(node.start <= statement.start < node.end for statement in returns)


def _returns(body: Sequence[s.Node]) -> bool:
    last = body[-1] if body else None
    if type(last) is s.If:
        return last.branches[-1][0] is None and all(_returns(inner) for _, inner in last.branches)
    return type(last) is s.Return


def _then(reader: Reader, left: Exit | None, rest: Rest | None, node: s.Node) -> Exit | None:
    """The rest of a block, which runs unless the function has returned."""
    if rest is None or (left and left.when is True):
        return left
    if left is None:
        return rest()
    _, later = reader.story.fork(left.when, None, rest, reader.span(node))
    if later is None:
        return left
    return Exit(combine(False, left.when, later.when), cases(left.when, left.value, later.value))


def _branches(reader: Reader, branches: Sequence[tuple[s.Node | None, list[s.Node]]], rest: Rest | None) -> Exit | None:
    for place, (test, body) in enumerate(branches):
        tested = True if test is None else reader.value(test)
        condition = truth(tested)
        if not body and place == len(branches) - 1:
            tell_unknown(reader, tested)
        if condition is True:
            return _then(reader, block(reader, body), rest, body[-1]) if body else rest and rest()
        if condition is False or test is None:
            continue
        inside = rest is not None and _returns(body)
        later = branches[place + 1 :]
        otherwise = partial(_branches, reader, later, rest if inside else None) if later or inside else None
        one, other = reader.story.fork(condition, partial(block, reader, body), otherwise, reader.span(test))
        left = None
        if one and other:
            left = Exit(choose(condition, one.when, other.when), cases(condition, one.value, other.value))
        elif one or other:
            left = Exit(
                combine(True, condition if one else negate(condition), (one or other).when), (one or other).value
            )
        return left if inside else _then(reader, left, rest, test)
    return rest() if rest else None


# Variables


def _spread(reader: Reader, node: s.Local | s.Assign, count: int) -> list[Value]:
    found = reader.values(node.values)
    if len(found) == count:
        return found
    more = None
    if len(node.values) == len(found) < count and found and type(last := node.values[-1]) is s.Call:
        callee = reader.script.sites[last].callee if reader.frame.code.is_script else None
        if type(found[-1]) is Unknown or (callee and not callee.single_result):  # its meaning gives only the first
            more = reader.quote(reader.span(last))
    return (found + [more] * (count - len(found)))[:count]


def _declare(reader: Reader, node: s.Local) -> None:
    fuel, slots = reader.fuel, reader.frame.slots
    for variable, value in zip(node.variables, _spread(reader, node, len(node.variables)), strict=True):
        reader.changing.discard(variable)
        if variable.erratic and reader.registering and type(value) not in FUNCTIONS:  # any callback may change it
            value = _by_name(reader, variable, value, reader.span(node))
        elif _is_unused(variable, value, node):
            tell_unknown(reader, value)
        slots[variable] = Slot(value, reader.story.epoch, fuel - reader.fuel + 1)


def _is_unused(variable: s.Variable, value: Value, node: s.Node) -> bool:
    return type(value) is Unknown and not variable.reads and value.at.end == node.end


def _by_name(reader: Reader, variable: s.Variable, value: Value, at: Span) -> Unknown:
    """A variable whose value cannot be followed is set in steps, and goes by its name."""
    reader.changing.add(variable)
    reader.gaps += not reader.frame.code.is_script
    name = Unknown(variable.name, at)
    if value is not None and value != name:
        reader.story.steps.append(Action("set", details=(name, thing(value)), at=name.at))
    return name


def _frame_of(frame: Frame, variable: s.Variable) -> Frame:
    while frame.parent and frame.index != variable.owner:
        frame = frame.parent
    return frame


def _assign(reader: Reader, target: s.Node, value: Value, node: s.Node) -> None:
    story = reader.story
    if type(target) is s.Name and (variable := target.variable):
        if variable in reader.changing or not variable.owner:
            value = _by_name(reader, variable, value, reader.span(node))
        elif _is_unused(variable, value, node):
            tell_unknown(reader, value)
        slots = _frame_of(reader.frame, variable).slots
        cost = 2 * slots[variable].cost if variable in slots else 9
        story.write(slots, variable, Slot(value, story.epoch, cost, node.start))
        return
    if isinstance(target, s.Field | s.Index) and type(table := reader.value(target.base)) is Table:
        table.is_lost = True
    reader.lose([value] if type(value) is Draft else ())
    if not reader.registering:
        name = reader.unknown(target)
        is_check = name.code in _SELECTION_CHECK
        is_read = is_check and (value is None or (type(value) is Closure and len(value.node.params) == 1))
        if is_check:
            story.write(story.selection, "check", value if is_read and value else True)
        story.steps.append(Action("set", details=(name, thing(value)), routine=is_read, at=name.at))


# Loops


def _loop(reader: Reader, node: s.Loop) -> Exit | None:
    slots, at = reader.frame.slots, reader.span(node.header[0])
    walked = _walked_group(reader, node)
    header = [] if walked or node.kind in ("while", "repeat") else reader.values(node.header)
    if node.kind == "each" and header and type(header[0]) is Table:
        rounds = _rounds(node, header[0])
        if len(rounds) <= _MAX_UNROLLED and not _breaks(node.body):
            return _unrolled(reader, node, rounds)
    carry(reader, reader.frame, [v for v in node.assigned if not (walked and v is walked[0])], node.start, at)
    how, over, each = "each", None, THAT_CARD
    if walked:
        over = walked[1]
        slots[walked[0]] = Slot(THAT_CARD, 0)
    elif node.kind == "each" and type(header[0]) is Term and header[0].word == "each_of":
        over = header[0].args[0]
    elif node.kind == "count" and len(header) == 2 and header[0] == ONE:
        how, over, each = "times", thing(header[1]), ROUND
    elif node.kind == "count" and len(header) == 2:
        before = arithmetic("-", header[0], ONE, at)
        how, over, each = "times", arithmetic("-", header[1], before, at), arithmetic("+", ROUND, before, at)
    elif node.kind in ("while", "repeat"):
        how = "while" if node.kind == "while" else "until"
    else:
        over, each = reader.unknown(s.Node(node.header[0].start, node.header[-1].end)), None  # type: ignore[assignment]
    for variable in node.variables:
        slots[variable] = Slot(each or Unknown(variable.name, at), 0)

    def one_round() -> tuple[Exit | None, Thing]:
        test = truth(reader.value(node.header[0])) if how == "while" else over
        left = block(reader, node.body[:-1] if walked else node.body)
        return left, truth(reader.value(node.header[0])) if how == "until" else test

    if repeat(reader, how, one_round, at) is None:
        return None
    code = reader.unknown(node)
    return Exit(truth(code), code)


def carry(reader: Reader, frame: Frame, assigned: Iterable[s.Variable], start: int, at: Span) -> None:
    """The variables that keep their value from one round of a loop to the next go by their names."""
    for variable in assigned:
        slots = _frame_of(frame, variable).slots
        if variable in slots and variable.start < start:
            slots[variable] = Slot(_by_name(reader, variable, slots[variable].value, at), 0)


def assigned_in(body: Sequence[s.Node]) -> Iterator[s.Variable]:
    for node in body:
        if type(node) is s.Assign:
            yield from (target.variable for target in node.targets if type(target) is s.Name and target.variable)
        elif type(node) is s.If or type(node) is s.Loop:
            yield from node.assigned


def repeat(reader: Reader, how: str, one_round: Callable[[], tuple[Value, Thing]], at: Span) -> Value:
    """`one_round` gives its result, and what the loop goes over."""
    story = reader.story
    story.loops += 1
    _lose_unsettled_tables(reader)
    try:
        (result, over), steps = story.capture(one_round)
    finally:
        story.loops -= 1
    if steps:
        story.steps.append(Loop(how, over, steps, at))  # type: ignore[arg-type]
    return result


def _lose_unsettled_tables(reader: Reader) -> None:
    """A loop's body is read once, although a later line of it may change a table for the next round."""
    unsettled = {node.start for node in reader.script.unsettled if type(node) is s.Table}
    frame = reader.frame if unsettled else None
    while frame:
        held = (slot.value for slot in frame.slots.values())
        reader.lose([value for value in held if type(value) is Table and value.at.start in unsettled])
        frame = frame.parent


def _walked_group(reader: Reader, node: s.Loop) -> tuple[s.Variable, Thing] | None:
    """`local tc=g:GetFirst() while tc do ... tc=g:GetNext() end`"""
    match node:
        case s.Loop(
            kind="while",
            header=[s.Name(variable=variable)],
            body=[*_, s.Assign(targets=[s.Name(variable=target)], values=[s.Call(method="GetNext", callee=group)])],
        ) if variable and variable is target:
            return variable, thing(reader.value(group))
    return None


def _rounds(node: s.Loop, table: Table) -> list[tuple[Value, Value]]:
    """The keys and values that the loop meets: `ipairs` stops at the first nil, and `pairs` passes over it."""
    pairs: Iterable[tuple[object, Value]] = table.fields.items()
    match node.header[0]:
        case s.Call(callee=s.Name(name="ipairs")):
            pairs = takewhile(lambda pair: pair[1] is not None, enumerate(table.items, 1))
    return [(Number(key) if isinstance(key, int | float) else key, item) for key, item in pairs if item is not None]


def _breaks(body: Sequence[s.Node]) -> bool:
    return any(
        (type(node) is s.Jump and node.kind == "break") or any(map(_breaks, s.blocks_of(node)))
        for node in body
        if type(node) is not s.Loop  # a `break` in there leaves only that loop
    )


def _unrolled(reader: Reader, node: s.Loop, rounds: list[tuple[Value, Value]]) -> Exit | None:
    if not rounds:
        return None
    later = rounds[1:]
    for variable, value in zip(node.variables, rounds[0], strict=False):
        reader.frame.slots[variable] = Slot(value, reader.story.epoch)
    return _then(reader, block(reader, node.body), partial(_unrolled, reader, node, later), node)
