"""tree-sitter's tree to ours, resolving each name to its declaration on the way.

tree-sitter is shown a mask of the text: same length, ASCII only, with comments and the insides of strings
blanked. Byte offsets are then character offsets, and no comment node can turn up between two others. The
text must already have passed Lua's own compiler, which is stricter than the grammar.
"""

import re
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate

import tree_sitter_lua
from msgspec import Struct
from tree_sitter import Language, Parser
from tree_sitter import Node as Raw

from explorer.lua import syntax as s
from explorer.lua.tokens import COMMENT_OR_STRING, KEYWORD_VALUES, TOKEN, number_value, string_value

MAX_NESTING = 250  # Lua stops at 200 levels, but does not count chains such as a+b+c
MAX_CALL_TEXT = 16_000_000  # each call stores its code, so nested calls multiply a file's size

# The walks over a tree are recursive, and the deepest one that is accepted needs more than Python's default.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 12 * (MAX_NESTING + 200)))

_LANGUAGE = Language(tree_sitter_lua.language())
_PARSER = Parser(_LANGUAGE)
_PLACES = (s.Name, s.Field, s.Index, s.Paren, s.Binary)  # the last for `a or {}`
_GLOBAL_KEYWORD = re.compile(r"\bglobal\b")


class UnreadableError(Exception):
    """Valid Lua that this parser does not take."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


class Outline(Struct):
    """tree-sitter's tree of a text, with what the mask hid from it."""

    text: str
    root: Raw
    comments: list[tuple[int, int]]


def parse(text: str) -> s.Chunk:
    return chunk_of(outline_of(text))


def outline_of(text: str) -> Outline:
    comments: list[tuple[int, int]] = []

    def blank(match: re.Match[str]) -> str:
        length = match.end() - match.start()
        if match["comment"] is None:
            return '"' + "x" * (length - 2) + '"'
        comments.append(match.span())
        return " " * length

    mask = COMMENT_OR_STRING.sub(blank, text)
    if "global" in mask:  # a keyword to the grammar, which also reads Lua 5.5
        mask = _GLOBAL_KEYWORD.sub("globaL", mask)
    return Outline(text, _PARSER.parse(mask.encode("ascii", "replace")).root_node, comments)


def chunk_of(outline: Outline) -> s.Chunk:
    text, root = outline.text, outline.root
    if root.has_error:
        while broken := next((child for child in root.children if child.has_error), None):
            root = broken
        raise UnreadableError("the parser cannot read this construct", root.start_byte)
    builder = _Builder(text)
    builder.function.body = builder.statements(root)
    for variable in builder.assigned if builder.labelled else ():
        variable.erratic |= variable.owner in builder.labelled
    if sum([call.end - call.start for f in builder.functions for call in f.calls]) > MAX_CALL_TEXT:
        raise UnreadableError(f"its nested calls hold more than {MAX_CALL_TEXT:,} characters of code")
    line_starts = list(accumulate([len(line) + 1 for line in text.split("\n")], initial=0))[:-1]
    return s.Chunk(
        text,
        builder.functions,
        builder.variables,
        builder.operations,
        outline.comments,
        builder.field_names,
        line_starts,
    )


class _Builder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.function = s.Function(0, len(text), 0, [], True, 0)
        self.functions = [self.function]
        self.variables: list[s.Variable] = []
        self.operations: list[s.Node] = []
        self.field_names: set[str] = set()
        self.scope: dict[str, s.Variable | None] = {}
        self.hidden: list[tuple[str, s.Variable | None]] = []  # what each name in scope meant before
        self.assigned: list[s.Variable] = []
        self.labelled: set[int] = set()  # the functions that have a label
        self.depth = 0

    def build(self, raw: Raw) -> s.Node:
        return _RULES[raw.kind_id](self, raw)

    def nested(self, raw: Raw) -> s.Node:
        """Build the left side of a chain, the only place where Lua sets no depth limit."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise UnreadableError(f"an expression is more than {MAX_NESTING} levels deep", raw.start_byte)
        node = _RULES[raw.kind_id](self, raw)
        self.depth -= 1
        return node

    def each(self, raw: Raw) -> list[s.Node]:
        nodes = []
        for child in raw.named_children:
            nodes.append(_RULES[child.kind_id](self, child))
        return nodes

    def statements(self, raw: Raw | None) -> list[s.Node]:
        return self.each(raw) if raw else []

    def block(self, raw: Raw | None) -> list[s.Node]:
        outer = len(self.hidden)
        body = self.statements(raw)
        self.leave_scope(outer)
        return body

    def leave_scope(self, outer: int) -> None:
        if len(self.hidden) > outer:
            self.scope.update(reversed(self.hidden[outer:]))
            del self.hidden[outer:]

    def declare(self, variables: list[s.Variable]) -> list[s.Variable]:
        scope, hidden = self.scope, self.hidden
        for variable in variables:
            name = variable.name
            if name == "_ENV":
                raise UnreadableError("a local `_ENV` changes what every global name means", variable.start)
            hidden.append((name, scope.get(name)))
            scope[name] = variable
        self.variables += variables
        return variables

    def declare_each(self, names: list[Raw]) -> list[s.Variable]:
        variables = []
        for name in names:
            if name.kind_id == _IDENTIFIER:
                start, end = name.byte_range
                variables.append(s.Variable(self.text[start:end], start, self.function.index))
        return self.declare(variables)

    # Expressions

    def identifier(self, raw: Raw) -> s.Node:
        start, end = raw.byte_range
        return self.name(self.text[start:end], start)

    def name(self, name: str, start: int) -> s.Node:
        variable = self.scope.get(name)
        if variable is not None:
            variable.reads += 1
        return s.Name(start, start + len(name), name, variable)

    def member(self, raw: Raw, separator: str) -> tuple[s.Node, str]:
        start, end = raw.byte_range
        base, _, name = self.text[start:end].partition(separator)
        if base.isidentifier() and name.isidentifier():  # the usual case, without asking for child nodes
            return self.name(base, start), name
        table, field = raw.named_children
        return self.nested(table), self.text[field.start_byte : end]

    def field(self, raw: Raw) -> s.Node:
        base, name = self.member(raw, ".")
        self.field_names.add(name)
        return s.Field(base.start, raw.end_byte, base, name)

    def method_name(self, raw: Raw) -> s.Node:
        return s.Field(raw.start_byte, raw.end_byte, *self.member(raw, ":"))

    def index(self, raw: Raw) -> s.Node:
        table, key = raw.named_children
        return s.Index(raw.start_byte, raw.end_byte, self.nested(table), self.build(key))

    def call(self, raw: Raw) -> s.Node:
        name, arguments = raw.children
        callee, method = self.member(name, ":") if name.kind_id == _METHOD else (self.nested(name), None)
        call = s.Call(callee.start, raw.end_byte, callee, method, self.each(arguments), name.end_byte)
        self.function.calls.append(call)
        return call

    def number(self, raw: Raw) -> s.Node:
        start, end = raw.byte_range
        return s.Literal(start, end, number_value(self.text[start:end]))

    def string(self, raw: Raw) -> s.Node:
        start, end = raw.byte_range
        return s.Literal(start, end, string_value(self.text[start:end]))

    def keyword(self, raw: Raw) -> s.Node:
        return s.Literal(raw.start_byte, raw.end_byte, KEYWORD_VALUES[raw.type])

    def vararg(self, raw: Raw) -> s.Node:
        return s.Vararg(raw.start_byte, raw.end_byte)

    def binary(self, raw: Raw) -> s.Node:
        first, operator, second = raw.children
        left, right = self.nested(first), self.build(second)
        self.operations.append(node := s.Binary(left.start, right.end, operator.type, left, right))
        return node

    def unary(self, raw: Raw) -> s.Node:
        operator, operand = raw.children
        self.operations.append(node := s.Unary(raw.start_byte, raw.end_byte, operator.type, self.build(operand)))
        return node

    def paren(self, raw: Raw) -> s.Node:
        return s.Paren(raw.start_byte, raw.end_byte, self.build(raw.named_children[0]))

    def table(self, raw: Raw) -> s.Node:
        items: list[tuple[s.Node | None, s.Node]] = []
        for item in raw.named_children:
            *keys, value = item.named_children
            key: s.Node | None = None
            if keys and keys[0].start_byte == item.start_byte:
                key = s.Literal(*keys[0].byte_range, self.text[slice(*keys[0].byte_range)])
            elif keys:
                key = self.build(keys[0])
            items.append((key, self.build(value)))
        return s.Table(raw.start_byte, raw.end_byte, items)

    def closure(self, raw: Raw, is_method: bool = False) -> s.Node:
        opening, closing = _child(raw, "parameters").byte_range
        start, end = raw.byte_range
        names, vararg = _parameters(self.text[opening:closing])
        if is_method:
            names = [("self", start - opening), *names]
        index = len(self.functions)
        params = [s.Variable(name, opening + offset, index, place) for place, (name, offset) in enumerate(names)]
        function = s.Function(start, end, index, params, vararg, opening, is_method)
        self.functions.append(function)
        enclosing, outer, self.function = self.function, len(self.hidden), function
        self.declare(params)
        function.body = self.statements(raw.child_by_field_name("body"))
        self.function = enclosing
        self.leave_scope(outer)
        return function

    # Statements

    def function_declaration(self, raw: Raw) -> s.Node:
        start, end = raw.byte_range
        if self.text.startswith("local", start):
            variables = self.declare_each([_child(raw, "name")])  # in scope inside its own body
            return s.Local(start, end, variables, [self.closure(raw)])
        name = _child(raw, "name")
        return s.Assign(start, end, [self.target(self.build(name))], [self.closure(raw, name.kind_id == _METHOD)])

    def local(self, raw: Raw) -> s.Node:
        names = raw.named_children[0]
        values: list[s.Node] = []
        if names.kind_id == _ASSIGNMENT:
            names, expressions = names.named_children
            values = self.each(expressions)  # before the names come into scope
        variables = self.declare_each(names.named_children)
        _note_sources(variables, values)
        return s.Local(raw.start_byte, raw.end_byte, variables, values)

    def target(self, node: s.Node) -> s.Node:
        if type(node) is s.Name and (variable := node.variable):
            variable.reads -= 1
            variable.writes += 1
            variable.erratic |= variable.owner != self.function.index
            self.assigned.append(variable)
        else:
            self.function.stores.append(node)
        return node

    def assignment(self, raw: Raw) -> s.Node:
        names, expressions = raw.named_children
        targets = [self.target(name) for name in self.each(names)]
        values = self.each(expressions)
        _note_sources([target.variable if type(target) is s.Name else None for target in targets], values)
        return s.Assign(raw.start_byte, raw.end_byte, targets, values)

    def assigned_since(self, mark: int) -> list[s.Variable]:
        return list(dict.fromkeys(self.assigned[mark:]))

    def conditional(self, raw: Raw) -> s.Node:
        mark = len(self.assigned)
        branches: list[tuple[s.Node | None, list[s.Node]]] = []
        for branch in (raw, *raw.children_by_field_name("alternative")):
            condition = branch.child_by_field_name("condition")
            body = branch.child_by_field_name("consequence" if condition else "body")
            branches.append((self.build(condition) if condition else None, self.block(body)))
        return s.If(raw.start_byte, raw.end_byte, branches, self.assigned_since(mark))

    def loop(self, raw: Raw) -> s.Node:
        mark = len(self.assigned)
        outer = len(self.hidden)
        kind = raw.type.removesuffix("_statement")
        header: list[s.Node] = []
        variables: list[s.Variable] = []
        if kind == "while":
            header = [self.build(_child(raw, "condition"))]
        elif kind == "for":
            names, *rest = _child(raw, "clause").named_children
            kind = "count" if names.kind_id == _IDENTIFIER else "each"
            header = [self.build(bound) for bound in rest] if kind == "count" else self.each(rest[0])
            variables = self.declare_each([names] if kind == "count" else names.named_children)
            if kind == "each":
                variables[-1].sources = (header[0],)
        body = self.statements(raw.child_by_field_name("body"))
        if kind == "repeat":  # its condition sees the body's locals
            header = [self.build(_child(raw, "condition"))]
        self.leave_scope(outer)
        return s.Loop(raw.start_byte, raw.end_byte, kind, variables, header, body, self.assigned_since(mark))

    def do(self, raw: Raw) -> s.Node:
        return s.Do(raw.start_byte, raw.end_byte, self.block(raw.child_by_field_name("body")))

    def returning(self, raw: Raw) -> s.Node:
        values = raw.named_children
        statement = s.Return(raw.start_byte, raw.end_byte, self.each(values[0]) if values else [])
        self.function.returns.append(statement)
        return statement

    def jump(self, raw: Raw) -> s.Node:
        kind = raw.type.removesuffix("_statement")
        if kind == "label":
            self.labelled.add(self.function.index)
        return s.Jump(raw.start_byte, raw.end_byte, kind)


def _note_sources(variables: Sequence[s.Variable | None], values: list[s.Node]) -> None:
    for place, variable in enumerate(variables if values else ()):
        value = values[min(place, len(values) - 1)]
        if variable and (type(value) is s.Vararg or (type(value) in _PLACES and place < len(values))):
            variable.sources += (value,)


@lru_cache(1024)
def _parameters(code: str) -> tuple[list[tuple[str, int]], bool]:
    """The names in a parameter list with their offsets, and whether it ends in `...`."""
    tokens = list(TOKEN.finditer(code))
    return [(sys.intern(token[0]), token.start()) for token in tokens if token["name"]], any(
        token[0] == "..." for token in tokens
    )


def _child(raw: Raw, field: str) -> Raw:
    child = raw.child_by_field_name(field)
    assert child is not None
    return child


def _kind(name: str) -> int:
    kind = _LANGUAGE.id_for_node_kind(name, True)
    assert kind, f"the Lua grammar has no {name}"
    return kind


_IDENTIFIER = _kind("identifier")
_ASSIGNMENT = _kind("assignment_statement")
_METHOD = _kind("method_index_expression")
_RULES_BY_NAME: dict[str, Callable[[_Builder, Raw], s.Node]] = {
    "identifier": _Builder.identifier,
    "dot_index_expression": _Builder.field,
    "method_index_expression": _Builder.method_name,
    "bracket_index_expression": _Builder.index,
    "function_call": _Builder.call,
    "number": _Builder.number,
    "string": _Builder.string,
    "nil true false": _Builder.keyword,
    "vararg_expression": _Builder.vararg,
    "binary_expression": _Builder.binary,
    "unary_expression": _Builder.unary,
    "parenthesized_expression": _Builder.paren,
    "table_constructor": _Builder.table,
    "function_definition": _Builder.closure,
    "function_declaration": _Builder.function_declaration,
    "variable_declaration": _Builder.local,
    "assignment_statement": _Builder.assignment,
    "if_statement": _Builder.conditional,
    "while_statement repeat_statement for_statement": _Builder.loop,
    "do_statement empty_statement": _Builder.do,
    "return_statement": _Builder.returning,
    "break_statement goto_statement label_statement": _Builder.jump,
}
_RULES = {_kind(name): rule for names, rule in _RULES_BY_NAME.items() for name in names.split()}
