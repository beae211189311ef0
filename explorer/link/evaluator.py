"""Walks code in order and keeps what is known about each local. Nothing is run.

Branches are joined, and a loop forgets the locals that it assigns, so one pass is enough. What a global, a
member or a call means is left to the three subclasses: `Loader` (the library's top level), `Linker` (one
script) and `Tracer` (a helper's body with a card's arguments).
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import reduce
from typing import Any, ClassVar

from explorer.link import stages
from explorer.link.facts import Table
from explorer.link.library import CLASSES, Library, Namespace
from explorer.link.values import (
    INTEGER,
    NIL,
    NUMBER,
    UNKNOWN,
    Value,
    binary,
    constant,
    join,
    key_of,
    truth,
    typed,
    unary,
    without_nil,
)
from explorer.lua import syntax as s


class Evaluator(ABC):
    __slots__ = ("_chains", "chunk", "depth", "frame", "guard", "library", "slots", "statement", "values")
    skips_dead_code: ClassVar[bool] = True
    _expressions: ClassVar[dict[type, Callable[[Any, Any], Value]]]
    _statements: ClassVar[dict[type, Callable[[Any, Any], object]]]

    def __init_subclass__(cls) -> None:
        cls._expressions = {
            s.Literal: cls.literal,
            s.Name: cls.name,
            s.Field: cls.field,
            s.Index: cls.index,
            s.Call: cls.call,
            s.Function: cls.function,
            s.Table: cls.table,
            s.Binary: cls.binary,
            s.Unary: cls.unary,
            s.Paren: lambda self, node: self.value(node.inner),
            s.Vararg: lambda self, node: UNKNOWN,
        }
        cls._statements = {
            s.Call: cls.value,
            s.Local: cls.local,
            s.Assign: cls.assign,
            s.If: cls.conditional,
            s.Loop: cls.loop,
            s.Do: lambda self, node: self.block(node.body),
            s.Return: cls.returning,
            s.Jump: cls.jump,
        }

    def __init__(self, library: Library, chunk: s.Chunk, depth: int = 0) -> None:
        self.library = library
        self.chunk = chunk
        self.slots: dict[s.Variable, Value] = {}
        self.values: dict[s.Node, Value] = {}
        self.frame = 0  # the index of the function being walked
        self.depth = depth  # how many undecided branches and loops enclose this point
        self.guard = stages.ANY
        self.statement: s.Node = chunk.functions[0]
        self._chains: dict[s.Node, tuple[int, int]] = {}

    # What subclasses decide

    @abstractmethod
    def call(self, node: s.Call) -> Value: ...

    @abstractmethod
    def function(self, node: s.Function) -> Value: ...

    def further_result(self, node: s.Call, place: int) -> Value:
        return UNKNOWN

    def read_path(self, path: str, node: s.Node) -> Value:
        return self.library.value_of(path) or UNKNOWN

    def read_table(self, table: Table, key: s.Scalar, node: s.Node) -> Value:
        return UNKNOWN

    def write_path(self, path: str | None, value: Value, node: s.Node) -> None:
        self.lose(value)

    def write_table(self, table: Table, key: s.Scalar, value: Value, node: s.Node) -> None:
        self.lose(value)

    def write_unknown(self, key: s.Scalar, value: Value) -> None:
        self.lose(value)

    def survives(self, value: Value) -> None:  # noqa: B027
        """A local still holds a value after the `if` that assigned it."""

    def passed(self, node: s.Node) -> Value:
        """Evaluate an expression whose value is handed on: an argument, or what is assigned or returned."""
        return self.value(node)

    def returned(self, values: list[Value]) -> None:  # noqa: B027
        pass

    def lose(self, value: Value) -> None:  # noqa: B027
        """A value goes where it cannot be followed."""

    def declare(self, variable: s.Variable, value: Value, node: s.Node | None) -> None:
        self.slots[variable] = value

    def merge(self, first: Value, second: Value) -> Value:
        if first.ref is not second.ref:
            self.lose(first)
            self.lose(second)
        return join(first, second)

    def reassigned(self, value: Value) -> Value:
        """The value to read from a local that is assigned more than once."""
        return value

    # Expressions

    def value(self, node: s.Node) -> Value:
        value = self.values[node] = self._expressions[type(node)](self, node)
        return value

    def literal(self, node: s.Literal) -> Value:
        return constant(node.value)

    def name(self, node: s.Name) -> Value:
        variable = node.variable
        if variable is None:
            return self.read_path(node.name, node)
        value = self.slots.get(variable, UNKNOWN)
        if not variable.writes:
            return value
        if variable.erratic or variable.owner != self.frame:
            self.lose(value)
            return UNKNOWN
        return self.reassigned(value)

    def field(self, node: s.Field) -> Value:
        return self.member(self.value(node.base), node.name, node)

    def index(self, node: s.Index) -> Value:
        return self.member(self.value(node.base), key_of(self.value(node.key)), node)

    def member(self, base: Value, key: s.Scalar, node: s.Node) -> Value:
        ref = base.ref
        if type(ref) is Namespace:
            return self.read_path(ref.member(key), node) if type(key) is str else UNKNOWN
        if type(ref) is Table:
            return self.read_table(ref, key, node)
        method = self.library.callee(f"{base.type}.{key}") if base.type in CLASSES else None
        return method.value if method else UNKNOWN

    def table(self, node: s.Table) -> Value:
        table = Table(node, closed=True)
        count = 0
        for place, (key_node, item) in enumerate(node.items, 1):
            count += key_node is None
            key = count if key_node is None else key_of(self.value(key_node))
            value = self.passed(item)
            if key is None or key in table.fields or not table.closed:
                table.closed = False
                for dropped in (value, *table.fields.values()):
                    self.lose(dropped)
                table.fields.clear()
            else:
                table.fields[key] = value
                if value.type == "Effect":  # a loop over the table may change it
                    self.lose(value)
            if key_node is None and place == len(node.items) and type(item) in (s.Call, s.Vararg):
                table.closed = False
                for later in [key for key in table.fields if isinstance(key, int | float) and key > count]:
                    self.lose(table.fields.pop(later))
        if table.closed and count == len(table.fields) and all(truth(v) is not None for v in table.fields.values()):
            table.length = count if NIL not in table.fields.values() else None
        return Value("table", ref=table)

    def unary(self, node: s.Unary) -> Value:
        return unary(node.operator, self.value(node.operand))

    def binary(self, node: s.Binary) -> Value:
        op = node.operator
        left = self.value(node.left)
        if op != "and" and op != "or":
            return binary(op, left, self.value(node.right))
        known = truth(left)
        decided = known is (op == "or")
        if decided and self.skips_dead_code:
            return left
        guard = self.guard
        if type(node.left) is not s.Call:  # which says nothing of the stage
            self.guard &= stages.narrow(node.left, self._chains)[op == "or"]
        self.depth += known is None
        right = self.passed(node.right)
        self.depth -= known is None
        self.guard = guard
        if known is not None:
            return left if decided else right
        if op == "and":
            self.lose(right)
            return typed("boolean") if left.type == right.type == "boolean" else UNKNOWN
        first = node.left
        if type(first) is s.Binary and first.operator == "and" and first.right in self.values:
            chosen = self.values[first.right]
            if chosen.type and "boolean" not in chosen.type and "nil" not in chosen.type:
                return self.merge(chosen, right)  # `test and chosen or right`
        return self.merge(typed(without_nil(left.type)), right)

    def expression_list(self, nodes: list[s.Node], count: int) -> list[Value]:
        if count == 1 == len(nodes):
            return [self.passed(nodes[0])]
        values = [self.passed(node) for node in nodes]
        last = nodes[-1] if nodes else None
        for place in range(1, count - len(nodes) + 1):
            if type(last) is s.Call:
                values.append(self.further_result(last, place))
            else:
                values.append(UNKNOWN if type(last) is s.Vararg else NIL)
        return values

    # Statements. Those that return True never let control reach the next one.

    def block(self, body: list[s.Node]) -> bool:
        outer, guard = self.statement, self.guard
        ends = False
        for statement in body:
            if ends and self.skips_dead_code and type(statement) is not s.Jump:
                continue
            self.statement = statement
            if self._statements[type(statement)](self, statement) is True:
                ends = True
            elif type(statement) is s.Jump:  # a label, which a `goto` may reach
                ends, self.guard = False, guard
        self.statement = outer
        return ends

    def local(self, node: s.Local) -> None:
        values = self.expression_list(node.values, len(node.variables))
        for place, variable in enumerate(node.variables):
            self.declare(variable, values[place], node.values[place] if place < len(node.values) else None)

    def assign(self, node: s.Assign) -> None:
        values = self.expression_list(node.values, len(node.targets))
        for place, target in enumerate(node.targets):
            value = values[place]
            if type(target) is s.Name and target.variable:
                if target.variable.erratic:
                    self.lose(value)
                self.slots[target.variable] = value
            elif type(target) is s.Name:
                self.write_path(target.name, value, target)
            elif type(target) is s.Field or type(target) is s.Index:
                base = self.value(target.base).ref
                key = target.name if isinstance(target, s.Field) else key_of(self.value(target.key))
                if type(base) is Namespace:
                    self.write_path(base.member(key) if type(key) is str else None, value, target)
                elif type(base) is Table:
                    self.write_table(base, key, value, target)
                else:
                    self.write_unknown(key, value)

    def conditional(self, node: s.If) -> bool:
        depth, guard = self.depth, self.guard
        before = {v: self.slots[v] for v in node.assigned if v in self.slots} if node.assigned else {}
        outcomes: list[list[Value]] = []  # those locals, for each way of reaching the next statement
        after = 0  # and the stages in which it is reached
        for condition, body in node.branches:
            self.guard = guard
            known = True if condition is None else truth(self.value(condition))
            if condition is not None and not self.skips_dead_code:
                known = None
            if known is False:
                continue
            self.depth += known is None
            true, false = stages.narrow(condition, self._chains)
            self.guard = guard & true
            if not self.block(body):
                outcomes.append([self.slots[variable] for variable in before] if before else [])
                after |= self.guard
            self.slots.update(before)
            guard &= false
            if known:
                break
        else:
            outcomes.append(list(before.values()))
            after |= guard
        self.depth, self.guard = depth, after or guard
        if before and outcomes:
            for variable, *possible in zip(before, *outcomes, strict=True):
                self.slots[variable] = reduce(self.merge, possible)
                self.survives(self.slots[variable])
        return not outcomes

    def forget(self, variables: list[s.Variable]) -> None:
        for variable in variables:
            if variable in self.slots:
                self.lose(self.slots[variable])
                self.slots[variable] = UNKNOWN

    def loop(self, node: s.Loop) -> None:
        guard = self.guard
        self.forget(node.assigned)
        self.depth += 1
        if node.kind != "repeat":
            header = [self.value(expression) for expression in node.header]
            counter = INTEGER if all(bound.type == "integer" for bound in header) else NUMBER
            for variable in node.variables:
                self.slots[variable] = counter if node.kind == "count" else UNKNOWN
        self.block(node.body)
        if node.kind == "repeat":
            self.value(node.header[0])
        self.depth -= 1
        self.guard = guard
        self.forget(node.assigned)

    def returning(self, node: s.Return) -> bool:
        self.returned(self.expression_list(node.values, len(node.values)))
        return True

    def jump(self, node: s.Jump) -> bool:
        return node.kind != "label"
