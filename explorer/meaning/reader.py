"""Reads Lua expressions as records. Nothing is run.

The same reader walks three kinds of code: the script, the meanings in the contracts, and the bodies of helpers that
have no meaning there. A variable stands for the record that it was given, and a function is read again at each call,
with that call's arguments. A test that cannot be decided is read both ways (`Story.fork`). Calls that act add steps to
the story as they are met.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain, repeat
from math import isfinite
from typing import Any

from explorer.link import values as linked
from explorer.link.facts import Function, LinkedScript
from explorer.link.facts import Table as LinkedTable
from explorer.link.library import Callee
from explorer.link.library import Namespace as LinkedNamespace
from explorer.lua import syntax as s
from explorer.meaning import helpers, idioms, notation, operators, statements
from explorer.meaning.lexicon import Lexicon
from explorer.meaning.logic import combine, negate
from explorer.meaning.notation import card_sets
from explorer.meaning.operators import cases, kind_of, truth
from explorer.meaning.records import (
    NOWHERE,
    OPPONENT,
    THIS_CARD,
    YOU,
    Branch,
    Cards,
    Cases,
    Condition,
    Junction,
    Number,
    Span,
    Term,
    Test,
    Unknown,
)
from explorer.meaning.runtime import (
    Closure,
    Code,
    Draft,
    Frame,
    HelperName,
    Namespace,
    Native,
    Slot,
    Table,
    TooLongError,
    Value,
)
from explorer.meaning.story import Story

FUEL = 6000  # calls, statements and reads for one callback; real ones need a few hundred
_MAX_CALLS = 24  # one within another
_MAX_QUOTED = 100
_MAX_ITEMS = 64
_NILS = repeat(None)
_NO_SLOTS: dict[s.Variable, Slot] = {}
_STANDS_FOR = {
    linked.Identity.YOU: YOU,
    linked.Identity.OPPONENT: OPPONENT,
    linked.Identity.THIS_CARD: THIS_CARD,
    linked.Identity.THIS_EFFECT: operators.THIS_EFFECT,
}
_CLASSES = {"card": "Card", "cards": "Group", "other": "Effect"}


class Reader:
    def __init__(self, script: LinkedScript, lexicon: Lexicon) -> None:
        self.script = script
        self.lexicon = lexicon
        self.top = self.frame = Frame(Code(script.chunk, is_script=True), 0, None, {})
        self.story = Story()
        self.at = NOWHERE  # the script's call that is being read
        self.fuel = FUEL
        self.level = 0  # how many filters are being read
        self.active: list[s.Function] = []
        self.entered: set[s.Function] = set()  # the script's functions that have been read
        self.changing: set[s.Variable] = set()  # those that a loop assigns: they go by their names
        self.gaps = 0  # what was not understood in library code
        self.recalls = 0  # reads of what earlier steps left behind
        self.filters: dict[tuple[object, ...], Condition] = {}
        self.sought: dict[int, list[tuple[int, Cards]]] = {}  # by where a filter starts: each call, and its cards
        self.drafts: list[Draft] = []
        self.registering = False  # the card is being set up, as opposed to used
        self.definitions: dict[object, Value] = {}  # what the card's marks and counters stand for
        self.shared_labels: set[tuple[int, str]] = set()  # those that outlive one use, by their draft's number
        self.labels_read: set[tuple[int, str]] = set()  # before this use had set them
        self.first_of_use = 0  # the drafts from this number on were made by the callback that is being read
        self.checking = False  # the engine only asks whether a cost can be paid or an effect activated
        self.current: Draft | None = None  # the effect whose callbacks are being read

    # Sources

    def span(self, node: s.Node) -> Span:
        return Span(node.start, node.end) if self.frame.code.is_script else self.at

    def line(self, at: Span) -> int:
        return self.script.chunk.line(at.start)

    def quote(self, at: Span) -> Unknown:
        code = " ".join(self.script.chunk.text[at.start : min(at.end, at.start + 4 * _MAX_QUOTED)].split())
        return Unknown(code if len(code) <= _MAX_QUOTED else f"{code[:_MAX_QUOTED]}…", at)

    def unknown(self, node: s.Node) -> Unknown:
        self.gaps += not self.frame.code.is_script
        return self.quote(self.span(node))

    def lose(self, values: Sequence[Value]) -> None:
        """Code that is not understood gets these, and may change the tables and run the functions among them."""
        for value in values:
            if type(value) is Draft:
                value.is_lost = True
            elif type(value) is Table and not value.is_lost:
                value.is_lost = True
                self.lose([item for item in value.fields.values() if type(item) is Table])
            elif type(value) is Closure and value.frame.code.is_script:
                statements.carry(self, value.frame, statements.assigned_in(value.node.body), value.node.start, value.at)

    # Expressions

    def value(self, node: s.Node) -> Value:
        value = _EXPRESSIONS[type(node)](self, node)
        return value if type(value) is not tuple else value[0] if value else None

    def values(self, nodes: Sequence[s.Node]) -> list[Value]:
        """The last expression may give several."""
        found = []
        value = None
        frame = self.frame
        known, own = frame.code.known, frame.slots if frame.code.is_meaning else _NO_SLOTS
        for node in nodes:  # the hottest loop of all, so a meaning's variables and constants are looked up in place
            if type(node) is s.Name and node.variable in own:
                value = own[node.variable].value
            else:
                value = known[node] if node in known else _EXPRESSIONS[type(node)](self, node)
            found.append(value if type(value) is not tuple else value[0] if value else None)
        if type(value) is tuple:
            found[-1:] = value
        return found

    def _literal(self, node: s.Literal) -> Value:
        value = node.value
        code = self.frame.code
        if type(value) is float and not isfinite(value):
            return self.unknown(node)
        if type(value) is int or type(value) is float:
            value = Number(value, (), Span(node.start, node.end) if code.is_script else NOWHERE)  # type: ignore[assignment]
        if not code.is_script:
            code.known[node] = value
        return value

    def _name(self, node: s.Name) -> Value:
        variable = node.variable
        if variable is not None:
            frame: Frame | None = self.frame
            while frame is not None and frame.index != variable.owner:
                frame = frame.parent
            if frame is not None and (slot := frame.slots.get(variable)) is not None:
                value = slot.value
                kind = type(value)
                if value is None or kind is Number or kind is Draft or kind is Closure or frame.code.is_meaning:
                    return value
                if kind is Table and value.is_lost:
                    return self.unknown(node)
                if kind is Term and not value.args and value.kind != "cards":
                    is_side = value.kind == "player" and frame.code.is_script
                    return Term("player", value.word, (), Span(node.start, node.end)) if is_side else value
                return self._recall(slot, variable, frame)
        if self.frame.code.is_script:
            return self._outside(node)
        return self._library_name(node, node.name if variable is None else None)

    def _recall(self, slot: Slot, variable: s.Variable, frame: Frame) -> Value:
        story = self.story
        self.fuel -= slot.cost
        if self.fuel < 0:
            raise TooLongError
        value = story.current(slot.value)
        if slot.epoch != story.epoch and operators.can_change(value):
            line = self.script.chunk.line(
                (slot.assigned_at or variable.start) if frame.code.is_script else self.at.start
            )
            return story.copy_of(value, story.as_drawn(value, slot.epoch) or operators.as_of(value, line))
        return value

    def _outside(self, node: s.Node) -> Value:
        """A name or member of the script that no frame holds: the linker knows it, or nothing does."""
        known = self.script.values.get(node, linked.UNKNOWN)
        if known.const is not None or known.ref is not None or known.identity or known.type == "nil":
            return self.from_linker(known, Span(node.start, node.end))
        if type(node) is s.Name and node.variable and (source := self.script.initializers.get(node.variable)):
            return self._elsewhere(source)
        return self.unknown(node)

    def _elsewhere(self, node: s.Node) -> Value:
        """An expression of the script that is not on the way: its steps are not this effect's."""
        outer, self.frame = self.frame, self.top
        self.enter(self.script.chunk.functions[0])
        try:
            value, steps = self.story.capture(lambda: self.value(node))
            return self.unknown(node) if steps else value
        finally:
            self.frame = outer
            self.active.pop()

    def from_linker(self, known: linked.Value, at: Span, depth: int = 0) -> Value:
        const, ref = known.const, known.ref
        if type(const) is float and not isfinite(const):
            return Unknown(str(const), at)
        if const is not None:
            return const if type(const) is bool or type(const) is str else self.lexicon.number(known, at)
        if type(ref) is Function and ref.node:
            return Closure(ref.node, self.top, Span(ref.node.start, ref.node.end))
        if type(ref) is Function and ref.made_by:
            return self._elsewhere(ref.made_by.node)
        if type(ref) is Callee:
            return HelperName(ref.name, at)
        if type(ref) is LinkedNamespace:
            return Namespace(ref.path)
        if type(ref) is LinkedTable and depth < 3 and self._is_fixed(ref):
            return Table({key: self.from_linker(item, at, depth + 1) for key, item in ref.fields.items()}, at)
        if known.identity in _STANDS_FOR:
            return _STANDS_FOR[known.identity]
        return None if known.type == "nil" else self.quote(at)

    def _is_fixed(self, table: LinkedTable) -> bool:
        return table.closed and len(table.fields) <= _MAX_ITEMS and table.identity not in self.script.unsettled

    def _library_name(self, node: s.Node, path: str | None) -> Value:
        code = self.frame.code
        if node in code.known:
            return code.known[node]
        value = notation.look_up(path) if path and code.is_meaning else None
        if value is None and path and path not in code.hidden:
            known = self.lexicon.library.value_of(path)
            if known is not None and (known.const is not None or known.ref is not None):
                value = self.from_linker(known, NOWHERE)
            elif code.is_meaning:
                value = HelperName(path) if "." in path else Namespace(path) if path.istitle() else Number(0, (path,))
                if path.startswith("Shared.") and not (entry := self.lexicon.entry(path)).kinds:
                    value = entry.meaning or value
        if value is None:
            return self.unknown(node)
        code.known[node] = value
        return value

    def _field(self, node: s.Field | s.Index) -> Value:
        code = self.frame.code
        if code.is_script:
            known = self.script.values.get(node, linked.UNKNOWN)
            if known.const is not None or type(known.ref) in (Function, Callee):
                return self.from_linker(known, Span(node.start, node.end))
        elif node in code.known:
            return code.known[node]
        base = self.value(node.base)
        key = node.name if type(node) is s.Field else self.value(node.key)  # type: ignore[union-attr]
        key = key.value if type(key) is Number else key
        if type(base) is Table and type(key) in (int, str):
            item = base.fields.get(key)
            return self.unknown(node) if type(item) is Table and item.is_lost else item
        if kind_of(base) == "card" and (entry := self.lexicon.entry(f"Card.{key}")).word:  # such as `c.toss_dice`
            return helpers.call(self, entry, [base], node if code.is_script else None)
        if type(base) is Namespace and type(node) is s.Field and not code.is_script:
            return self._library_name(node, f"{base.path}.{key}")
        return self._outside(node) if code.is_script else self.unknown(node)

    def _table(self, node: s.Table) -> Value:
        fields: dict[object, Value] = {}
        listed = []
        for key, item in node.items:
            if key is None:
                listed.append(item)
            elif type(key) is s.Literal and type(key.value) is not bool:  # Python takes True for 1
                fields[key.value] = self.value(item)
            else:
                return self.unknown(node)
        if listed:
            fields.update(enumerate(self.values(listed), 1))
        return Table(fields, self.span(node))

    def _function(self, node: s.Function) -> Value:
        return Closure(node, self.frame, self.span(node))

    def _unary(self, node: s.Unary) -> Value:
        operand, op = self.value(node.operand), node.operator
        if op == "not":
            return negate(truth(operand))
        if op == "-":
            return operators.negative(operand, self.span(node))
        if op == "#":
            return card_sets.count(self, operand)
        return Number(~int(operand.value)) if type(operand) is Number else self.unknown(node)

    def _binary(self, node: s.Binary) -> Value:
        op = node.operator
        if op == "and" or op == "or":
            return self._chain(node)
        at = self.at
        if self.frame.code.is_script:
            at = Span(node.start, node.end)
            if (known := self.script.values.get(node)) and known.const is not None:
                return self.from_linker(known, at)
        self.fuel -= 1
        left, right = self.value(node.left), self.value(node.right)
        if op in linked.COMPARISONS:
            return operators.compare(op, left, right, at)
        value = operators.arithmetic(op, left, right, at)
        if type(value) is Number and value.names:
            return self.lexicon.number(linked.constant(value.value, value.names), at)
        return value

    def _chain(self, node: s.Binary) -> Value:
        """`a and b and c`, or the same with `or`. A call in it runs only if what stands before it lets it."""
        every, operands = node.operator == "and", [node.right]
        while type(node.left) is s.Binary and node.left.operator == node.operator:
            node = node.left
            operands.append(node.right)
        steps = self.story.steps
        undecided: list[tuple[Condition, Value]] = []
        value = self.value(node.left)
        for operand in reversed(operands):
            test = truth(value)
            if test is (not every):
                break
            if test is not every:
                undecided.append((test, value))
            mark = len(steps)
            value = self.value(operand)
            if undecided and len(steps) > mark:
                before = combine(every, *(test for test, _ in undecided))
                steps[mark:] = [Branch(before if every else negate(before), tuple(steps[mark:]), at=self.span(operand))]
        return idioms.phases(self._chained(every, undecided, value)) if undecided else value

    def _chained(self, every: bool, undecided: list[tuple[Condition, Value]], value: Value) -> Value:
        if every:
            tests = [test for test, _ in undecided]
            if value is None or type(value) in (Test, Junction, bool, Unknown):
                return combine(True, *tests, truth(value))
            return Cases(combine(True, *tests), value, False)
        for test, earlier in reversed(undecided):
            if type(earlier) is Cases and truth(earlier.otherwise) is False:
                earlier = earlier.then
            is_test = type(earlier) in (Test, Junction) or (type(earlier) is Unknown and kind_of(value) is None)
            value = combine(False, test, truth(value)) if is_test else cases(test, earlier, value)
        return value

    # Calls

    def _call(self, node: s.Call) -> Value:
        self.fuel -= 1
        if not self.frame.code.is_script:
            return self._library_call(node)
        site = self.script.sites[node]
        if site.callee is not None:
            if site.callee.helper.pure and (known := self.script.values[node]).const is not None:
                return self.from_linker(known, Span(node.start, node.end))
            entry = self.lexicon.entries.get(site.callee.name) or self.lexicon.entry(site.callee.name)
            if entry.is_silent:
                for arg in site.nodes:
                    if type(arg) is s.Call:
                        self.value(arg)
                return None
            args = self.values(site.nodes)
            if entry.field and args and type(args[0]) is Draft:
                self.story.set_field(args[0], entry.field, tuple(args[1:]))
                return None
            return helpers.call(self, entry, args, node)
        if site.function and site.function.node and site.function.parent is self.script.functions[0]:
            target: Value = Closure(
                site.function.node, self.top, Span(site.function.node.start, site.function.node.end)
            )
            args = self.values(site.nodes)
        elif node.method:
            args = self.values(site.nodes)
            target = self._method(args[0], node.method)
        else:
            target, args = self.value(node.callee), self.values(node.args)
        outer, self.at = self.at, Span(node.start, node.end)
        try:
            if type(target) is Unknown or target is None:
                self.lose(args)
                return self.unknown(node)
            return self.call(target, args)
        finally:
            self.at = outer

    def _library_call(self, node: s.Call) -> Value:
        target = self.frame.code.known.get(node.callee) or self.value(node.callee)
        args = self.values(node.args)
        if node.method:
            args.insert(0, target)
            target = self._method(target, node.method)
        if type(target) is Native:
            return target.run(self, *args)
        if type(target) is Closure and target.frame.code.is_meaning:
            return self.run(target, args)
        return self.unknown(node) if target is None else self.call(target, args)

    def _method(self, receiver: Value, method: str) -> Value:
        owners = self.lexicon.library.classes_with_method.get(method, ())
        owner = "Effect" if type(receiver) is Draft else _CLASSES.get(kind_of(receiver) or "")
        if owner not in owners:
            owner = owners[0] if len(owners) == 1 else None
        return HelperName(f"{owner}.{method}") if owner else None

    def call(self, target: Value, args: Sequence[Value]) -> Value:
        kind = type(target)
        if kind is Closure:
            if target.frame.code.is_script or target.frame.code.is_meaning or self.active_library:
                return self.run(target, args)
            return helpers.through_body(self, target, args, target.at)
        if kind is HelperName:
            return helpers.call(self, self.lexicon.entry(target.name), list(args), None, target.at)
        if kind is Native:
            return target.run(self, *args)
        if kind is Cases:
            ways = (lambda way=way: way and self.call(way, args) for way in (target.then, target.otherwise))
            return cases(target.condition, *self.story.fork(target.condition, next(ways), next(ways), self.at))
        self.gaps += not self.frame.code.is_script and kind is not Unknown
        return target if kind is Unknown else self.quote(self.at)

    @cached_property
    def called_directly(self) -> set[s.Node | None]:
        """The script's functions that it calls itself."""
        return {site.function.node for site in self.script.calls if site.function and type(site.node) is s.Call}

    @property
    def active_library(self) -> bool:
        code = self.frame.code
        return not (code.is_script or code.is_meaning)

    def enter(self, function: s.Function) -> None:
        if self.fuel < 0 or len(self.active) >= _MAX_CALLS:
            raise TooLongError
        self.active.append(function)

    def run(self, closure: Closure, args: Sequence[Value]) -> Value:
        node, made_in = closure.node, closure.frame
        code = made_in.code
        if code.is_script:
            if node in self.active and self.active.count(node) > 1:
                return self.quote(self.at if self.at.end else closure.at)
            self.entered.add(node)
        self.enter(node)
        epoch, slots, params = self.story.epoch, {}, node.params
        for variable, value in zip(params, args if len(args) >= len(params) else chain(args, _NILS), strict=False):
            if variable.reads or variable.writes:
                slots[variable] = Slot(value, epoch, 3)
        outer, at = self.frame, self.at
        self.frame = Frame(code, node.index, made_in, slots, tuple(args[len(node.params) :]) if node.vararg else ())
        if closure.at.end and not code.is_script:
            self.at = closure.at
        try:
            body = node.body
            if len(body) == 1 and type(body[0]) is s.Return and len(body[0].values) == 1:
                only = body[0].values[0]
                return _EXPRESSIONS[type(only)](self, only)
            left = statements.block(self, body)
            return () if left is None else cases(left.when, left.value, None)
        finally:
            self.frame, self.at = outer, at
            self.active.pop()


_EXPRESSIONS: dict[type, Callable[[Reader, Any], Value]] = {
    s.Literal: Reader._literal,
    s.Name: Reader._name,
    s.Field: Reader._field,
    s.Index: Reader._field,
    s.Call: Reader._call,
    s.Function: Reader._function,
    s.Table: Reader._table,
    s.Binary: Reader._binary,
    s.Unary: Reader._unary,
    s.Paren: lambda reader, node: reader.value(node.inner),
    s.Vararg: lambda reader, node: reader.frame.varargs,
}
