"""The compiler's complaint as a finding."""

import re

from explorer.lua.recovery import Mistake
from explorer.lua.repairs import plain_mark
from explorer.model.file_rules import SYNTAX
from explorer.model.finding import Finding, Fix

_NAMED_LINE = re.compile(r"(.*? line )(\d+)(.*)", re.DOTALL)
_STRAY_BYTE = re.compile(r"near '<\\\d+>'")
_STRAY_CHARACTER = re.compile(r"[^ -~\t]")


def syntax_finding(name: str, text: str, mistake: Mistake) -> Finding:
    line, error = mistake.error
    source = "".join(text.split("\n")[line - 1 : line])
    start, end = mistake.token or ((line, 1), (line, len(source) + 1))
    if end[1] > len(source) + 1:  # an earlier repair has moved it
        start, end = (line, 1), (line, len(source) + 1)
    if _STRAY_BYTE.search(error) and (stray := _STRAY_CHARACTER.search(source, start[1] - 1)):
        start, end = (line, stray.start() + 1), (line, stray.end() + 1)
        fix = (
            Fix(*start, *end, plain, certain=False) if (plain := plain_mark(stray[0])) not in (None, stray[0]) else None
        )
        message = SYNTAX.says("character", error=error, character=stray[0], code=ord(stray[0]))
        return message.finding(name, "error", start, end, fix=fix)
    named = _NAMED_LINE.fullmatch(error)
    error, other_line, rest = named.groups() if named else (error, "", "")
    message = SYNTAX.says(error=error, line=other_line, rest=rest)
    if (cause := mistake.unclosed or mistake.unfinished) and str(cause) != other_line:
        message = SYNTAX.says("unclosed" if mistake.unclosed else "unfinished", **message.arguments, cause_line=cause)
    return message.finding(name, "error", start, end)
