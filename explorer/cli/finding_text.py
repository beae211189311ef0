"""A finding as a terminal shows it: the message, its code underlined, and its fix."""

from collections.abc import Iterator

from explorer.checks.finding_in_file import FindingInFile
from explorer.cli.output import safe
from explorer.cli.tables import width

_MOST_CHARACTERS = 100  # before and after what is underlined
_LONGEST_UNDERLINE = 200
_MOST_LINES = 4
_GUTTER = 5


def as_text(found: FindingInFile) -> str:
    finding = found.finding
    heading = f"{found.path}:{finding.line}:{finding.col}: {finding.severity}: {finding.message} [{finding.rule}]"
    return "\n".join((heading, *_underlined(found), *_fixed(found)))


def _underlined(found: FindingInFile) -> Iterator[str]:
    finding = found.finding
    for number, code in enumerate(found.lines[:_MOST_LINES], finding.line):
        start = finding.col - 1 if number == finding.line else 0
        end = finding.end_col - 1 if number == finding.end_line else len(code)
        start = max(start, len(code) - len(code.lstrip()))
        if code.strip():
            before, marked, after = _shortened(code[:start], code[start:end], code[max(start, end) :])
            yield f"{number:>{_GUTTER}} | {before}{marked}{after}"
            yield f"{'':{max(_GUTTER, len(str(number)))}} | {' ' * width(before)}{'^' * max(width(marked), 1)}"
    if len(found.lines) > _MOST_LINES:
        yield f"{'':{_GUTTER}} | ..."


def _fixed(found: FindingInFile) -> Iterator[str]:
    """The line as the fix would leave it."""
    if fix := found.finding.fix:
        before, after = found.around_fix
        for line in (before + fix.replacement + after).split("\n")[:_MOST_LINES]:
            cut = len(before) if line.startswith(before) else 0
            text = "".join(_shortened(line[:cut], "", line[cut:]))
            yield f"{'fix' if fix.certain else 'maybe':>{_GUTTER}} | {text.strip()}"


def _shortened(before: str, marked: str, after: str) -> list[str]:
    before, after = before.lstrip(), after.rstrip()
    if len(before) > _MOST_CHARACTERS:
        before = "..." + before[-_MOST_CHARACTERS:]
    if len(marked) > _LONGEST_UNDERLINE:
        marked, after = marked[:_LONGEST_UNDERLINE], "..."
    elif len(after) > _MOST_CHARACTERS:
        after = after[:_MOST_CHARACTERS] + "..."
    return [safe(part.replace("\t", " ")) for part in (before, marked, after)]
