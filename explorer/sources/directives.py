"""The comments that silence findings: `-- rush-explorer: ignore RULE, RULE`, `ignore-next-line` and `ignore-file`.

`checks.silencing` applies them to a script's code. The findings about a file's name and place exist before any
script is parsed, so they are silenced here.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from explorer.model.corpus import FileFinding, SourceFile

MARK = "rush-explorer:"

# A comment without names silences every rule, so names also count in the brackets that other linters want.
_OPENER = r"""[ \t:：=\[`'"]*(?:\((?=(?:[ \t,]*+\w++(?:-\w++)++)++\)))?"""
_NAMES = r"(?:(?:[ \t,]*|[ \t,，、]*(?=[A-Za-z]))\w[\w-]*)*"  # Chinese words after a Chinese comma are a reason
_DIRECTIVE = re.compile(rf"{MARK}[ \t]*ignore(-next-line|-file)?(?![\w-])({_OPENER})({_NAMES})")
_NAME = re.compile(r"[\w-]+")
_OUTSIDE_STRINGS = re.compile(r"""(?:[^"'-]|-(?!-)|"[^"]*"|'[^']*')*+(?:--|\Z)""")


class Directive(NamedTuple):
    start: int
    reach: str  # "", "-next-line" or "-file"
    names: list[re.Match[str]]
    may_be_reason: bool  # the names follow a bracket, a quote or a colon

    def covers(self, rule: str) -> bool:
        return not self.names or any(name[0] == rule for name in self.names)


def directives_in(text: str, start: int, end: int) -> Iterator[Directive]:
    for match in _DIRECTIVE.finditer(text, start, end):
        names = list(_NAME.finditer(text, *match.span(3)))
        yield Directive(match.start(), match[1] or "", names, bool(match[2].strip()))


def unsilenced(findings: Iterable[FileFinding], files: Iterable[SourceFile]) -> list[FileFinding]:
    """Without those that an `ignore-file` comment silences, in the file where they are shown."""
    contents = {file.path: file.data for file in files}
    return [found for found in findings if not _ignores(contents.get(found.path, b""), found.finding.rule)]


def _ignores(data: bytes, rule: str) -> bool:
    lines = (line.decode(errors="replace") for line in data.splitlines() if MARK.encode() in line)
    return any(
        directive.reach == "-file" and directive.covers(rule) and _OUTSIDE_STRINGS.match(line, 0, directive.start)
        for line in lines
        for directive in directives_in(line, 0, len(line))
    )
