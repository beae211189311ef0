"""Parts of a script that are still valid Lua: some statements, the blocks around them, and what they need.

An excerpt is a list of runs of whole lines. A statement that has its lines to itself can be left out. Any other is
kept or left out with the statement around it.
"""

import json
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from explorer.queries.index import Index

GAP = "-- ..."
_LONGEST_FUNCTION = 40  # lines; a longer one is cut down to the statements that are needed
_CACHED_LINES = 30_000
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
_FIRST_LINE = attrgetter("first")


class Run(NamedTuple):
    first: int
    last: int
    gap: str | None  # the comment that stands for the code left out since the run before


class _Statement:
    __slots__ = ("children", "comment", "first", "last", "parent", "top")

    def __init__(self, first: int, last: int, parent: "_Statement | None") -> None:
        self.first, self.last, self.parent = first, last, parent
        self.top: _Statement = parent.top if parent and parent.parent else self  # at the top level of the file
        self.comment = first  # where the comment above it starts
        self.children: list[_Statement] = []

    def own_lines(self) -> list[int]:
        """Such as `if ... then`, `else` and `end`."""
        found, line = list[int](), self.comment
        for child in self.children:
            found += range(line, child.comment)
            line = child.last + 1
        found += range(line, self.last + 1)
        return found

    def and_below(self) -> list["_Statement"]:
        found = [self]
        for statement in found:
            found += statement.children
        return found


# Most lines are also in other scripts.


@lru_cache(_CACHED_LINES)
def _names_in(line: str) -> tuple[str, ...]:
    """For `a.b`, also `a`."""
    return tuple({part for name in _NAME.findall(f"\n{line}") for part in (name, name.partition(".")[0])})


@lru_cache(_CACHED_LINES)
def _set_by(line: str) -> tuple[tuple[str, bool], ...]:
    """The names that a statement's first line sets, and whether as locals."""
    if not (defined := _DEFINED.match(line)):
        return ()
    return tuple((name.strip(), bool(defined[1])) for name in (defined[2] or defined[3] or defined[4]).split(","))


class Outline:
    """A script's statements, nested as they are written."""

    def __init__(self, index: Index, script_id: int) -> None:
        query = """SELECT name, card_id, source, json_extract(marks, '$.statements')
            FROM _script JOIN _source USING (script_id) WHERE script_id = ?"""
        self.name, self.card_id, self.source, self._spans = index.rows(query, script_id)[0]
        self._wholes: dict[_Statement, list[Run]] = {}
        self._needs: dict[_Statement, set[str]] = {}

    @cached_property
    def lines(self) -> list[str]:
        return ["", *self.source.split("\n")]  # so that a line's number is its place

    @cached_property
    def _line_starts(self) -> list[int]:
        return [*accumulate([len(line) + 1 for line in self.lines[1:]])]

    @cached_property
    def _code(self) -> list[str]:
        """The lines without their comments."""
        return [line.partition("--")[0] for line in self.lines]

    def line(self, offset: int) -> int:
        return bisect(self._line_starts, offset) + 1

    def offset(self, line: int, col: int) -> int:
        return (self._line_starts[line - 2] if line > 1 else 0) + col - 1

    @cached_property
    def _file(self) -> _Statement:
        source, lines, starts = self.source, self.lines, [0, *self._line_starts]
        around = file = _Statement(1, len(lines) - 1, None)
        for start, end in json.loads(self._spans or "[]"):
            first = bisect(starts, start)
            if not source[starts[first - 1] : start].strip() and _LINE_END.match(source, end):
                while around.parent and around.last < first:
                    around = around.parent
                around.children.append(around := _Statement(first, bisect(starts, end - 1), around))
                while "--" in (above := lines[around.comment - 1]) and _COMMENT_LINE.match(above):
                    around.comment -= 1
        return file

    def _at(self, line: int) -> _Statement:
        """The innermost statement on a line."""
        found = self._file
        while (place := bisect(found.children, line, key=_FIRST_LINE)) and line <= (
            child := found.children[place - 1]
        ).last:
            found = child
        return found

    def _own_code(self, statement: _Statement) -> str:
        return "\n".join(map(self._code.__getitem__, statement.own_lines()))

    def _named_by(self, statement: _Statement) -> set[str]:
        """Those of its names that the script sets."""
        if statement not in self._needs:
            names = set[str]().union(*[_names_in(self._code[line]) for line in statement.own_lines()])
            self._needs[statement] = self._definitions.keys() & names
        return self._needs[statement]

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[_Statement, bool]]]:
        """The statements that set each name, and whether they declare it as a local."""
        found = defaultdict(list)
        for statement in self._file.and_below()[1:]:
            for name, is_local in _set_by(self._code[statement.first]):
                # What a library file defines for all is there already.
                if self.card_id is not None or "." not in name:
                    found[name].append((statement, is_local))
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
            top_level = [self._file] if self._own_code(self._file).strip() else []
            self._wholes[subject] = self._runs(
                self._with_needs({*top_level, *(subject.and_below() if subject.parent else ())})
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
            top = statement.top
            if statement.parent:
                if statement is not top:
                    waiting.append(statement.parent)
                if statement.children and not briefly:
                    waiting += (
                        filter(self._leaves, statement.children) if self._is_cut_down(top) else statement.children
                    )
            for name in self._named_by(statement):
                if (name, top) not in followed:
                    followed.add((name, top))
                    waiting += self._needed_for(name, top, chosen if briefly else None)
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
            yield from (statement for statement in top.and_below() if name in self._named_by(statement))
        for statement, _ in definitions:
            is_in_sight = "." in name or statement.parent is self._file or top.first < statement.first <= top.last
            if is_in_sight and statement is not top:
                yield from statement.and_below()

    def _runs(self, kept: set[_Statement]) -> list[Run]:
        lines, runs = self.lines, list[Run]()
        first = last = 0
        gap = None
        for line in sorted({line for statement in kept for line in statement.own_lines() if lines[line].strip()}):
            if not first:
                first = line
            elif line > last + 1 and (skipped := next(filter(str.strip, lines[last + 1 : line]), None)):
                runs.append(Run(first, last, gap))
                first, gap = line, skipped.removesuffix(skipped.lstrip()) + GAP
            last = line
        return [*runs, Run(first, last, gap)] if first else []

    def text(self, runs: Iterable[Run]) -> str:
        return "\n".join(
            line for run in runs for line in (*filter(None, [run.gap]), *self.lines[run.first : run.last + 1])
        )
