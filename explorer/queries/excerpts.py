"""Parts of a script that are still valid Lua: some statements, the blocks around them, and what they need.

An excerpt is a list of runs of whole lines. A statement that has its lines to itself can be left out. Any other is
kept or left out with the statement around it.
"""

import json
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from explorer.queries.index import Index

GAP = "-- ..."
_LONGEST_FUNCTION = 40  # lines; a longer one is cut down to the statements that are needed
_NOT_A_MEMBER = r"(?<![\w:])(?<![^.]\.)"
_NAME = re.compile(rf"{_NOT_A_MEMBER}[A-Za-z_]\w*(?:\.\w+)?")
_DEFINED = re.compile(
    r"\s*(local\s+)?(?:function\s+([\w.]+)|::(\w+)|(\w[\w.]*(?:\s*,\s*\w[\w.]*)*)\s*(?:\[.*\])?(?:=|$))"
)
_SETS_UP_CARD = re.compile(r"\s*function\s+\w+[.:]initial_effect\b")
_OWN_TABLE = re.compile(r"^local\b[^(]*=\s*(?:GetID\(\)|_G\[.*\]|\d{4,})\s*$")
_LEAVES = re.compile(r"\s*(?:return\b|if\b.*\breturn\b)", re.DOTALL)
_LINE_END = re.compile(r"[ \t;]*(?:--(?!\[=*\[)[^\n]*)?(?:\n|\Z)")
_COMMENT_LINE = re.compile(r"\s*--[^\[\]]*$")


class Run(NamedTuple):
    first: int
    last: int
    gap: str | None  # the comment that stands for the code left out since the run before


class _Statement:
    __slots__ = ("children", "comment", "first", "last", "parent")

    def __init__(self, first: int, last: int, parent: "_Statement | None") -> None:
        self.first, self.last, self.parent = first, last, parent
        self.comment = first  # where the comment above it starts
        self.children: list[_Statement] = []

    def own_lines(self) -> Iterator[int]:
        """Such as `if ... then`, `else` and `end`."""
        line = self.comment
        for child in self.children:
            yield from range(line, child.comment)
            line = child.last + 1
        yield from range(line, self.last + 1)

    def and_below(self) -> Iterator["_Statement"]:
        waiting = [self]
        while waiting:
            yield (statement := waiting.pop())
            waiting += statement.children

    def and_above(self) -> list["_Statement"]:
        """Up to the top level."""
        found, statement = [], self
        while statement.parent:
            found.append(statement)
            statement = statement.parent
        return found


class Outline:
    """A script's statements, nested as they are written."""

    def __init__(self, index: Index, script_id: int) -> None:
        query = """SELECT name, card_id, source, json_extract(marks, '$.statements')
            FROM _script JOIN _source USING (script_id) WHERE script_id = ?"""
        self.name, self.card_id, self.source, self._spans = index.rows(query, script_id)[0]
        self._wholes: dict[_Statement, list[Run]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return ["", *self.source.split("\n")]  # so that a line's number is its place

    @cached_property
    def _line_starts(self) -> list[int]:
        return [*accumulate(len(line) + 1 for line in self.lines[1:])]

    def line(self, offset: int) -> int:
        return bisect(self._line_starts, offset) + 1

    def offset(self, line: int, col: int) -> int:
        return (self._line_starts[line - 2] if line > 1 else 0) + col - 1

    @cached_property
    def _file(self) -> _Statement:
        around = file = _Statement(1, len(self.lines) - 1, None)
        for start, end in json.loads(self._spans or "[]"):
            first = self.line(start)
            if not self.source[self.offset(first, 1) : start].strip() and _LINE_END.match(self.source, end):
                while around.parent and around.last < first:
                    around = around.parent
                around.children.append(around := _Statement(first, self.line(end - 1), around))
                while _COMMENT_LINE.match(self.lines[around.comment - 1]):
                    around.comment -= 1
        return file

    def _at(self, line: int) -> _Statement:
        """The innermost statement on a line."""
        found = self._file
        while (place := bisect(found.children, line, key=lambda child: child.first)) and line <= (
            child := found.children[place - 1]
        ).last:
            found = child
        return found

    def _own_code(self, statement: _Statement) -> str:
        return "\n".join(self.lines[line].partition("--")[0] for line in statement.own_lines())

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[_Statement, bool]]]:
        """The statements that set each name, and whether they declare it as a local."""
        found = defaultdict(list)
        for statement in self._file.and_below():
            if statement.parent and (defined := _DEFINED.match(self.lines[statement.first].partition("--")[0])):
                for name in (defined[2] or defined[3] or defined[4]).split(","):
                    # What a library file defines for all is there already.
                    if self.card_id is not None or "." not in name:
                        found[name.strip()].append((statement, bool(defined[1])))
        return found

    def of_lines(self, lines: Iterable[int]) -> list[Run]:
        """Only the statements on these lines, with the blocks that hold them and the definitions of what they name."""
        return self._runs(self._with_needs({self._at(line) for line in lines}, briefly=True))

    def whole(self, line: int) -> list[Run]:
        """The statement on a line, with all that it takes to work in another card.

        That is the function around it, and whatever that names. `initial_effect` sets up unrelated effects, so it is
        cut down to the statements that share a local with those kept.
        """
        subject = self._at(line)
        if subject not in self._wholes:
            # Top-level statements that share a line belong to the file itself.
            loose = [self._file] if self._own_code(self._file).strip() else []
            self._wholes[subject] = self._runs(
                self._with_needs({*loose, *(subject.and_below() if subject.parent else ())})
            )
        return self._wholes[subject]

    def _with_needs(self, chosen: set[_Statement], briefly: bool = False) -> set[_Statement]:
        kept: set[_Statement] = set()
        followed: set[tuple[str, _Statement]] = set()
        waiting = [*chosen]
        while waiting:
            if (statement := waiting.pop()) in kept or (briefly and _OWN_TABLE.search(self.lines[statement.first])):
                continue
            kept.add(statement)
            top = self._file
            if above := statement.and_above():
                is_cut_down = self._is_cut_down(top := above[-1])
                waiting += above
                waiting += (
                    child for child in statement.children if not briefly and (not is_cut_down or self._leaves(child))
                )
            for name in _NAME.findall(self._own_code(statement)):
                for wanted in {name, name.partition(".")[0]}:
                    if wanted in self._definitions and (wanted, top) not in followed:
                        followed.add((wanted, top))
                        waiting += self._needed_for(wanted, top, chosen if briefly else None)
        return kept

    def _is_cut_down(self, top: _Statement) -> bool:
        return top.last - top.first > _LONGEST_FUNCTION or bool(_SETS_UP_CARD.match(self.lines[top.first]))

    def _leaves(self, statement: _Statement) -> bool:
        return bool(_LEAVES.match("\n".join(self.lines[statement.first : statement.last + 1])))

    def _needed_for(self, name: str, top: _Statement, chosen: set[_Statement] | None) -> Iterator[_Statement]:
        """What sets a name that a top-level statement uses.

        For a local of its own, also all that is done with it; given `chosen`, only if one of those declares it.
        """
        definitions = self._definitions[name]
        declarations = {
            statement for statement, is_local in definitions if is_local and top.first < statement.first <= top.last
        }
        if declarations if chosen is None else declarations & chosen:
            mention = re.compile(rf"{_NOT_A_MEMBER}{name}\b")
            yield from (statement for statement in top.and_below() if mention.search(self._own_code(statement)))
        for statement, _ in definitions:
            is_in_sight = "." in name or statement.parent is self._file or top.first < statement.first <= top.last
            if is_in_sight and statement is not top:
                yield from statement.and_below()

    def _runs(self, kept: set[_Statement]) -> list[Run]:
        shown = {line for statement in kept for line in statement.own_lines()}
        runs: list[Run] = []
        for line in sorted(line for line in shown if self.lines[line].strip()):
            skipped = next(filter(str.strip, self.lines[runs[-1].last + 1 : line]), None) if runs else None
            if runs and skipped is None:
                runs[-1] = runs[-1]._replace(last=line)
            else:
                indent = (skipped or "").removesuffix((skipped or "").lstrip())
                runs.append(Run(line, line, indent + GAP if runs else None))
        return runs

    def text(self, runs: Iterable[Run]) -> str:
        return "\n".join(
            line for run in runs for line in (*filter(None, [run.gap]), *self.lines[run.first : run.last + 1])
        )
