"""Where the cursor stands in the code before it, which may be half typed."""

import re
from functools import cached_property
from typing import NamedTuple

from lsprotocol import types as lsp

from explorer.link.facts import CallSite, Function
from explorer.link.values import UNKNOWN, Value
from explorer.lsp.document import Document
from explorer.lsp.mentions import variable_values
from explorer.lua import syntax as s
from explorer.lua.tokens import COMMENT_OR_STRING, TOKEN
from explorer.model.contract import Param

_OPENERS = frozenset({"(", "{", "[", "function", "if", "do", "repeat"})
_CLOSERS = frozenset({")", "}", "]", "end", "until"})
_WORD = re.compile(r"\w*$")
_ACCESS = re.compile(r"[ \t]*(?<![.:])([.:])[ \t]*$")
_RECEIVERS = (s.Name, s.Field, s.Index, s.Call, s.Paren, s.Literal)
_LONGEST_LOOK_BACK = 200


class Bracket(NamedTuple):
    mark: str  # or the keyword that opens a block
    after: int  # the end of the token before it
    commas: int
    item_start: int  # of what has been typed since the bracket or the last comma


class Cursor:
    def __init__(self, document: Document, position: lsp.Position) -> None:
        self.document, self.linked = document, document.linked
        self.line, self.col = document.lines.ours(position)
        self.line_start = self.linked.chunk.line_starts[self.line - 1]
        self.in_line, self.rest_of_line = (text := document.lines[self.line])[: self.col - 1], text[self.col - 1 :]
        self.before = self.linked.chunk.text[: self.line_start] + self.in_line  # earlier lines are whole, if mended
        self.offset = len(self.before)
        self.word = found[0] if (found := _WORD.search(self.in_line[-_LONGEST_LOOK_BACK:])) else ""
        self.before_word = self.in_line.removesuffix(self.word)
        self.access = _ACCESS.search(self.before_word, max(0, len(self.before_word) - _LONGEST_LOOK_BACK))

    def replacing(self, typed: str) -> lsp.Range:
        return self.document.lines.range((self.line, self.col - len(typed)), (self.line, self.col))

    @cached_property
    def inside(self) -> str | None:
        """`comment` or `string`. A probe is put at the cursor, and is inside whatever is still open there."""
        last = None
        for last in COMMENT_OR_STRING.finditer(f"{self.before}x"):  # noqa: B007
            pass
        return last.lastgroup if last and last.end() > self.offset else None

    @cached_property
    def brackets(self) -> list[Bracket]:
        """Those that are open, with the blocks, from the outermost."""
        statements = self.linked.chunk.functions[0].body
        last_end = max((node.start for node in statements if node.start <= self.line_start), default=0)
        stack: list[Bracket] = []
        for token in TOKEN.finditer(self.before, last_end, self.offset - len(self.word)):
            if token[0] in _OPENERS:
                stack.append(Bracket(token[0], last_end, 0, token.end()))
            elif token[0] in _CLOSERS:
                del stack[-1:]
            elif token[0] == "," and stack:
                stack[-1] = stack[-1]._replace(commas=stack[-1].commas + 1, item_start=token.end())
            if token.lastgroup != "comment":
                last_end = token.end()
        return stack

    @cached_property
    def call(self) -> tuple[CallSite, int] | None:
        """The innermost call whose arguments the cursor is in, and the place of that argument in `site.args`."""
        sites = {node.name_end: site for node, site in self.linked.sites.items() if type(node) is s.Call}
        for bracket in reversed(self.brackets):
            if bracket.mark not in "({[":
                break
            if bracket.mark == "(" and (site := sites.get(bracket.after)):
                return site, bracket.commas + (type(site.node) is s.Call and site.node.method is not None)
        return None

    @cached_property
    def param(self) -> Param | None:
        site, place = self.call or (None, 0)
        if not (site and site.callee):
            return None
        return site.callee.fixed[place] if place < len(site.callee.fixed) else site.callee.vararg

    @property
    def item(self) -> str | None:
        """What has been typed of an argument or of a table's item, if that is all on this line."""
        if not self.brackets or self.brackets[-1].mark not in "({":
            return None
        typed = self.before[self.brackets[-1].item_start :].lstrip()
        return None if "\n" in typed else typed

    @property
    def starts_statement(self) -> bool:
        """Whether only a name, such as `RD.Sel` or `e1:`, has been typed of a statement on a line of its own."""
        return bool(re.fullmatch(r"\s*(\w+[.:])?", self.before_word)) and not (
            self.brackets and self.brackets[-1].mark in "({["
        )

    @cached_property
    def receiver(self) -> s.Node | None:
        """What stands before the dot or colon."""
        end = self.line_start + self.access.start() if self.access else None
        ending = (node for node in self.linked.values if node.end == end and type(node) in _RECEIVERS)
        return min(ending, key=lambda node: node.start, default=None)

    @cached_property
    def function(self) -> Function:
        """The innermost one around the cursor, or else the file."""
        file, *others = self.linked.functions
        around = (f for f in reversed(others) if f.node and f.node.start < self.offset - len(self.word) < f.node.end)
        return next(around, file)

    @cached_property
    def variables(self) -> dict[str, Value]:
        """Those in scope, the nearest first, but last the parameters that nothing reads."""
        values, at = variable_values(self.linked), self.offset - len(self.word)
        found: list[s.Variable] = []
        for function in self.linked.chunk.functions:
            if not function.index or function.start < at < function.end:
                found += function.params
                found += _declared(function.body, at)
        nearest = {variable.name: variable for variable in sorted(found, key=lambda variable: variable.start)}
        in_order = sorted(nearest.values(), key=lambda v: (v.position is not None and not v.reads, -v.start))
        return {variable.name: values.get(variable, UNKNOWN) for variable in in_order}

    @cached_property
    def table_name(self) -> str:
        """What the script calls its own table."""
        own = (name for name, value in self.variables.items() if value.ref is self.linked.table)
        return next(own, f"c{self.linked.card_id}" if self.linked.card_id else "cm")

    @cached_property
    def passcode_name(self) -> str:
        """And its own passcode."""
        sites = ((node, self.linked.sites.get(node.values[0])) for node in self._top_locals if len(node.variables) > 1)
        from_id = (node.variables[1].name for node, site in sites if site and site.helper == "GetID")
        own = (name for name, value in self.variables.items() if value.const and value.const == self.linked.card_id)
        return next(from_id, None) or next(own, str(self.linked.card_id or "m"))

    @property
    def _top_locals(self) -> list[s.Local]:
        return [node for node in self.linked.chunk.functions[0].body if type(node) is s.Local and node.values]


def _declared(body: list[s.Node], at: int) -> list[s.Variable]:
    found: list[s.Variable] = []
    for statement in body:
        if statement.start >= at:
            break
        if type(statement) is s.Local:
            is_own_function = any(
                type(value) is s.Function and value.start == statement.start for value in statement.values
            )
            found += statement.variables if statement.end < at or is_own_function else ()
        elif at < statement.end and (blocks := s.blocks_of(statement)):
            found += statement.variables if type(statement) is s.Loop else ()
            if type(statement) is s.If:
                starts = ((test or (block[0] if block else None), block) for test, block in statement.branches)
                blocks = [block for first, block in starts if first and first.start <= at][-1:]
            found += _declared(blocks[0], at) if blocks else ()
    return found
