"""The syntax tree. Nodes compare by identity, and `start` and `end` count characters of the text.

A function declaration is an `Assign` or `Local` of a `Function`. Trees hold no cycles, so the garbage
collector is told to skip them.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

Scalar = int | float | str | bool | None


class Node(Struct, eq=False, gc=False):
    start: int
    end: int


class Variable(Struct, eq=False, gc=False):
    """One declaration of a local or parameter."""

    name: str
    start: int
    owner: int  # the `index` of the function that declares it
    position: int | None = None  # for a parameter, counted from 0
    reads: int = 0
    writes: int = 0  # assignments after the declaration
    erratic: bool = False  # a closure or a `goto` may change it out of source order
    sources: tuple[Node, ...] = ()  # a loop variable's iterator, or each value of a local that may be another's table


class Literal(Node):
    value: Scalar


class Vararg(Node):
    pass


class Name(Node):
    name: str
    variable: Variable | None  # None for a global


class Field(Node):
    base: Node
    name: str


class Index(Node):
    base: Node
    key: Node


class Call(Node):
    callee: Node  # the receiver, when there is a method
    method: str | None
    args: list[Node]
    name_end: int  # where the function's name stops


class Function(Node):
    index: int  # 0 is the file itself
    params: list[Variable]
    vararg: bool
    params_start: int
    is_method: bool = False  # declared with a colon: `self` is not written
    body: list[Node] = []
    calls: list[Call] = []  # made by this function itself, not by those inside it
    returns: list[Return] = []
    stores: list[Node] = []  # the targets that it assigns, other than locals


class Table(Node):
    items: list[tuple[Node | None, Node]]  # (key, value); no key for list items


class Binary(Node):
    operator: str
    left: Node
    right: Node


class Unary(Node):
    operator: str
    operand: Node


class Paren(Node):
    inner: Node


class Local(Node):
    variables: list[Variable]
    values: list[Node]


class Assign(Node):
    targets: list[Node]
    values: list[Node]


class If(Node):
    branches: list[tuple[Node | None, list[Node]]]  # (condition, body); no condition for `else`
    assigned: list[Variable]  # locals that a branch assigns


class Loop(Node):
    kind: str  # while, repeat, count or each
    variables: list[Variable]
    header: list[Node]  # the condition, bounds or iterator
    body: list[Node]
    assigned: list[Variable]


class Do(Node):
    body: list[Node]


class Return(Node):
    values: list[Node]


class Jump(Node):
    kind: str  # break, goto or label


class Chunk(Struct, eq=False):
    text: str
    functions: list[Function]  # by index
    variables: list[Variable]
    operations: list[Node]  # every Binary and Unary, operands first
    comments: list[tuple[int, int]]
    field_names: set[str]  # every `x` of an `a.x`
    line_starts: list[int]

    def source(self, node: Node) -> str:
        return self.text[node.start : node.end]

    def line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, both from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1


def walk(node: Node) -> Iterator[Node]:
    """A node and every node inside it, outermost first."""
    yield node
    for inner in chain(operands_of(node), *blocks_of(node)):
        yield from walk(inner)


def operands_of(node: Node) -> Sequence[Node]:
    """The expressions directly inside a node."""
    match node:
        case Name() | Literal():
            return ()
        case Call():
            return (node.callee, *node.args)
        case Field(base=inner) | Unary(operand=inner) | Paren(inner=inner):
            return (inner,)
        case Binary(left=first, right=second) | Index(base=first, key=second):
            return first, second
        case Local(values=values) | Return(values=values) | Loop(header=values):
            return values
        case Assign():
            return (*node.targets, *node.values)
        case If():
            return [condition for condition, _ in node.branches if condition]
        case Table():
            return [part for item in node.items for part in item if part]
    return ()


def unwrap(node: Node) -> Node:
    while type(node) is Paren:
        node = node.inner
    return node


def global_path(node: Node) -> str | None:
    """`a.b.c` for a chain of fields that starts at a global."""
    if type(node) is Name:
        return None if node.variable else node.name
    if type(node) is Field and (base := global_path(node.base)):
        return f"{base}.{node.name}"
    return None


def blocks_of(node: Node) -> list[list[Node]]:
    """The lists of statements directly inside a statement or a function."""
    if type(node) is If:
        return [body for _, body in node.branches]
    return [node.body] if type(node) is Loop or type(node) is Do or type(node) is Function else []


def statements_of(chunk: Chunk) -> list[Node]:
    """Every statement, at any depth."""
    found = [statement for function in chunk.functions for statement in function.body]
    for node in found:
        for block in blocks_of(node):
            found += block
    return found
