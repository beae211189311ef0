"""Refits the two ends of a real resolution's step, for a card whose clauses are joined in another way."""

import re

from msgspec.structs import replace

from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import IS_STILL_THERE, TO_TOP, Line, code_of, past, split_steps
from explorer.draft.lua_text import BREAK
from explorer.draft.text.passage import Link
from explorer.link.library import Library

_ONE_CALL = re.compile(r"(([\w.]+)\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))(~=0|>0)?")
_GIVES_TO_THIS_CARD = re.compile(r"RD\.\w+\(e,c,")
_STOPS_ON_FAILURE = re.compile(r"if (.*\))==0 then return end")
_SUCCESS = {"integer": "~=0", "boolean": ""}
_SKIPS_THE_REST = re.compile(r"^return\b|FlagEffect\(|then return\b")


def with_then(lines: list[Line], then: bool) -> list[Line]:
    """With or without the break that makes a step happen after the one before."""
    if not then:
        return [line for line in lines if line.text != BREAK or line is not _first_deed(lines)]
    first = _first_deed(lines)
    if first is None or first.text == BREAK or ".Can" in first.text:  # one that asks first would break too early
        return lines
    at = next(place for place, line in enumerate(lines) if line is first)
    return [*lines[:at], Line("step", BREAK, depth=first.depth), *lines[at:]]


def _first_deed(lines: list[Line]) -> Line | None:
    """The first step after those that look, ask and choose."""
    steps = [line for line in lines if line.role == "step" and not re.match("local |if .* then return", line.text)]
    doing = (line for line in steps if line.form == "plain" or "ForEach" in line.text or line is steps[-1])
    return next(doing, None)


def with_card_still_there(lines: list[Line], exit_depth: int, source: str) -> tuple[list[Line], int]:
    """In the real script, the clause before may be the one that tests this."""
    steps, others = split_steps(lines)
    code = code_of(steps)
    if not _GIVES_TO_THIS_CARD.search(code) or IS_STILL_THERE[1] in code or IS_STILL_THERE[1] not in source:
        return lines, exit_depth
    tests = [Line("step", test, "test", depth) for depth, test in enumerate(IS_STILL_THERE)]
    shorthands = [line for line in steps if line.form == "shorthand" and not line.depth]
    inside = [replace(line, depth=line.depth + len(tests)) for line in steps if line not in shorthands]
    return [*others, *shorthands, *tests, *inside], past(exit_depth, len(tests))


def relinked(lines: list[Line], link: Link | None, library: Library) -> tuple[list[Line], int]:
    """The lines, and the depth at which the next clause goes."""
    steps = [place for place, line in enumerate(lines) if line.role == "step"]
    if not steps or (link and any(_SKIPS_THE_REST.search(lines[place].text) for place in steps)):
        raise UnwritableError
    lines, last = list(lines), lines[steps[-1]]
    if stop := _STOPS_ON_FAILURE.fullmatch(last.text):
        last = lines[steps[-1]] = replace(last, text=stop[1])
    call = _ONE_CALL.fullmatch(last.text)
    if last.form == "test" and call:
        last = lines[steps[-1]] = replace(last, text=call[1], form="plain")
    if last.form != "plain":
        raise UnwritableError
    if link in (None, "apart"):
        return lines, TO_TOP
    around = [lines[place] for place in steps if _encloses(lines, place, steps[-1])]
    if loop := next((line for line in around if "ForEach" in line.text), None):
        return lines, loop.depth
    callee = library.callee(call[2]) if call else None
    success = _SUCCESS.get(callee.first_result.type or "") if callee else None
    if success is not None and (link != "beside" or "(e," not in last.text):
        lines[steps[-1]] = replace(last, text=last.text + success, form="test")
        return lines, last.depth + 1
    if (link == "follows" and not call) or (link == "if done" and not any(line.form == "callback" for line in around)):
        raise UnwritableError
    return lines, last.depth


def _encloses(lines: list[Line], outer: int, inner: int) -> bool:
    return outer < inner and all(line.depth > lines[outer].depth for line in lines[outer + 1 : inner + 1])
