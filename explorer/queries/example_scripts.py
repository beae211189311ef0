"""A script as a source of examples: a call's statement, what that names, and whether it has a mistake."""

import json
import re
from bisect import bisect, bisect_left
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from explorer.queries.excerpts import Outline, Run
from explorer.queries.index import Index, id_range

_MAX_DEFINITIONS = 20  # of one example; the nearest are kept
_VARIABLE_NUMBER = re.compile(r"\d(?<=[a-z]\d)\d*")
_Span = tuple[int, int]


class Shape(NamedTuple):
    shape_id: int
    uses: int
    code: str
    kind: str


class Call(NamedTuple):
    call_id: int
    line: int
    col: int
    before: int  # characters of its statement
    length: int  # of its statement
    script_lines: int
    shape: Shape


class ExampleScript(Outline):
    def __init__(self, index: Index, script_id: int) -> None:
        super().__init__(index, script_id)
        self._index, self._script_id = index, script_id
        query = "SELECT line, message FROM _finding WHERE finding_id BETWEEN ? AND ? AND severity = 'error'"
        self.errors: list[tuple[int, str]] = sorted(index.rows(query, *id_range(script_id)), key=itemgetter(0))
        # Thousands of calls may share one long statement or definition.
        self._named: dict[_Span, dict[_Span, str]] = {}
        self._readings: dict[_Span, str] = {}

    @cached_property
    def _jumps(self) -> list[list[int]]:
        """Where each name is used, and where it is defined. Most scripts are passed over before this is needed."""
        query = "SELECT json_extract(marks, '$.jumps') FROM _source WHERE script_id = ?"
        return sorted(json.loads(self._index.value(query, self._script_id) or "[]"))

    def whole_example(self, call: Call) -> list[Run]:
        return self.whole(self.line(self.statement(call)[0]))

    def statement(self, call: Call) -> _Span:
        start = self.offset(call.line, call.col) - call.before
        return start, start + call.length

    def reading(self, span: _Span) -> str:
        """The same for code that differs only in layout and in the numbers of its variables."""
        if span not in self._readings:
            self._readings[span] = "".join(_VARIABLE_NUMBER.sub("", self.source[span[0] : span[1]]).split())
        return self._readings[span]

    def _named_in(self, low: int, high: int) -> dict[_Span, str]:
        """The first definitions outside a span that it names."""
        if (low, high) not in self._named:
            named = self._named[low, high] = {}
            jumps = self._jumps
            for use_start, use_end, start, end in jumps[bisect(jumps, [low]) : bisect(jumps, [high])]:
                if len(named) < 2 * _MAX_DEFINITIONS and (end <= low or high <= start):
                    named.setdefault((start, end), self.source[use_start:use_end])
        return self._named[low, high]

    def code(self, start: int, end: int) -> str:
        """The text, without the indent of the line that it starts on."""
        before = self.source[self.source.rfind("\n", 0, start) + 1 : start]
        indent = before[: len(before) - len(before.lstrip())]
        return str(self.source[start:end].replace(f"\n{indent}", "\n"))

    def referred_to(self, call: Call) -> dict[_Span, str]:
        """Where the things that a statement names are defined, and the things that those name."""
        found: dict[_Span, str] = {}
        # The rest of a statement that only passes the helper on says nothing about it.
        spans = [self.statement(call)] if call.shape.kind == "call" else []
        for span in spans:
            for (start, end), name in self._named_in(*span).items():
                if len(found) < _MAX_DEFINITIONS and all(end <= first or last <= start for first, last in spans):
                    found[start, end] = name
                    spans.append((start, end))
        return dict(sorted(found.items()))

    def mistake(self, call: Call) -> str | None:
        """An error on the call's line, or else anywhere in the whole example."""
        first = bisect_left(self.errors, call.line, key=itemgetter(0))
        if first < len(self.errors) and self.errors[first][0] == call.line:
            return self.errors[first][1]
        for run in self.whole_example(call) if self.errors else ():
            first = bisect_left(self.errors, run.first, key=itemgetter(0))
            if first < len(self.errors) and self.errors[first][0] <= run.last:
                return self.errors[first][1]
        return None
