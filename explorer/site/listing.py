"""A script as lines of HTML.

The index knows where each call, argument, constant and passcode is. Each becomes a patch, `(start, end, html)`, that
takes the place of that stretch of source; what lies between patches is only coloured. Parameter names, card names and
prompts are empty elements that CSS fills from an attribute, so they are never part of the text that is copied.
"""

import re
from bisect import bisect
from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import accumulate

from markupsafe import Markup

from explorer.lua.tokens import TOKEN
from explorer.queries import site_source
from explorer.queries.excerpts import Run
from explorer.queries.index import Index
from explorer.queries.site_source import CallShape, MarkedScript
from explorer.site.markup import Links, coloured, link

Patch = tuple[int, int, str]

_PROMPT_HELPER = "aux.Stringid"
_CACHED_SCRIPTS = 3000
_CACHED_SHAPES = 100_000
_NAME = re.compile(r"\w+")
_LAST_NAME = re.compile(r"[\w.]+$")
_HINT = re.compile(r"<i data-hint=[^>]*></i>")
_ANY_TAG = re.compile(r"<[^>]*>")


class Listings:
    def __init__(self, index: Index, links: Links) -> None:
        self._index = index
        self._links = links
        self._shapes: dict[int, list[Patch]] = {}
        self.lines = lru_cache(_CACHED_SCRIPTS)(self._lines)
        self._constant_link = cache(lambda name: link(links.urls.constant(name), escape(name)))

    def _lines(self, name: str) -> tuple[list[str], int | None]:
        """Also returns the script's card."""
        script = site_source.marked_script(self._index, name)
        patches = [*self._call_patches(script), *self._value_patches(script)]
        if script.card_id is None:
            patches += self._definition_patches(name, script.source)
        source, parts, done = script.source, list[str](), 0
        patches.sort(key=lambda patch: (patch[0], patch[0] != patch[1]))  # stable: of two links, the first kind wins
        for start, end, html in patches:
            if start >= done:
                parts += coloured(source[done:start]), html
                done = end
        parts.append(coloured(source[done:]))
        return "".join(parts).removesuffix("\n").split("\n"), script.card_id

    def whole(self, name: str, remarks: dict[int, str], max_bytes: int) -> Markup:
        """With line anchors, and `remarks` below their lines. A very long file gives up its hints, then its links."""
        lines = self.lines(name)[0]
        for dropped in (None, _HINT, _ANY_TAG):
            lines = [dropped.sub("", line) for line in lines] if dropped else lines
            html = [f'<span id="L{number}">{line}\n</span>' for number, line in enumerate(lines, 1)]
            for number, remark in remarks.items():
                html[min(max(number, 1), len(html)) - 1] += remark
            if len((body := "".join(html)).encode()) <= max_bytes:
                break
        return Markup(f'<pre class="lua source" translate="no">{body}</pre>')

    def excerpt(self, name: str, first: int, last: int, stressed: int | None = None) -> Markup:
        return self.runs(name, [Run(first, last, None)], [stressed])

    def runs(self, name: str, runs: Sequence[Run], stressed: Container[int | None] = ()) -> Markup:
        """Some lines, with a comment wherever code is left out."""
        lines, card_id = self.lines(name)
        shown = [line for first, last, _ in runs for line in lines[first - 1 : last]]
        indent = min((_indent(line) for line in shown if line.strip()), key=len, default="")
        parts = []
        for first, last, gap in runs:
            if gap:
                parts.append(f"<span class=gap>{coloured(gap.removeprefix(indent))}\n</span>")
            for number, line in enumerate(lines[first - 1 : last], first):
                stress = " class=stressed" if number in stressed else ""
                numbering = f' style="counter-set:line {first}"' if number == first else ""
                parts.append(f"<span{stress}{numbering}>{line.removeprefix(indent)}\n</span>")
        body = "".join(parts).replace('href="#L', f'href="~/{self._links.urls.script(name, card_id)}#L')
        return Markup(f'<pre class="lua source" translate="no">{body}</pre>')

    def _call_patches(self, script: MarkedScript) -> list[Patch]:
        shapes = self._shapes
        if len(shapes) > _CACHED_SHAPES:
            shapes.clear()
        if missing := {shape_id: helper for _, shape_id, helper in script.calls if shape_id not in shapes}:
            for shape_id, shape in site_source.call_shapes(self._index, missing).items():
                shapes[shape_id] = list(self._shape_patches(shape))
        return [(at + start, at + end, html) for at, key, _ in script.calls for start, end, html in shapes[key]]

    def _shape_patches(self, shape: CallShape) -> Iterator[Patch]:
        url = shape.helper and self._links.url_of(shape.helper)
        if url and (span := _callee_span(shape)):
            yield *span, link(url, escape(shape.code[span[0] : span[1]]))
        arguments = shape.arguments[shape.callee.startswith(":") :]
        if shape.helper == _PROMPT_HELPER:
            match [argument.value for argument in arguments]:
                case [int(card_id), int(slot)] if text := site_source.prompt_text(self._index, card_id, slot):
                    yield _note(len(shape.code), f"“{text}”")
        elif len(arguments) > 1:  # a lone argument needs no name
            for offset, param, text, _ in arguments:
                if param and param not in (text, "..."):
                    yield offset, offset, f'<i data-hint="{escape(param)}"></i>'

    def _value_patches(self, script: MarkedScript) -> Iterator[Patch]:
        source, links = script.source, self._links
        for start in accumulate(script.marks.constants):
            if name := _NAME.match(source, start):
                yield start, name.end(), self._constant_link(name[0])
        for start, end, card_id in script.marks.passcodes:
            if card_id in links.cards:
                if "\n" not in (text := source[start:end]):
                    yield start, end, link(links.urls.card(card_id), escape(text))
                yield _note(end, links.card_title(card_id))
        starts = _line_starts(source.split("\n"))
        for start, end, defined_at, _ in script.marks.jumps:
            if "\n" not in (text := source[start:end]):
                yield start, end, f'<a href="#L{bisect(starts, defined_at)}">{escape(text)}</a>'

    def _definition_patches(self, script: str, source: str) -> Iterator[Patch]:
        lines = source.split("\n")
        starts = _line_starts(lines)
        for name, number in site_source.definitions(self._index, script):
            line, last_part = lines[number - 1], name.rpartition(".")[2]
            if token := next((token for token in TOKEN.finditer(line) if token["name"] == last_part), None):
                at = starts[number - 1]
                yield at + token.start(), at + token.end(), link(self._links.url_of(name) or "", last_part)


def _line_starts(lines: list[str]) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in lines)]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _note(at: int, text: str) -> Patch:
    return at, at, f'<wbr><i data-note="{escape(" ".join(text.split()))}"></i>'


def _callee_span(shape: CallShape) -> tuple[int, int] | None:
    """Where the function's name is in the call."""
    if not shape.callee.startswith(":"):
        name = _LAST_NAME.search(shape.callee)
        return name.span() if name else None
    receiver = shape.arguments[0] if shape.arguments else None
    after = receiver.offset + len(receiver.text) if receiver else 0
    names = (token.span() for token in TOKEN.finditer(shape.code, after) if token["name"] == shape.callee[1:])
    return next(names, None)
