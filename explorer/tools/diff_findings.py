"""Which findings are new and which are fixed.

A finding is carried over from OLD to NEW, in this order of trust, if it says the same about a line that a line diff
pairs up or that was edited in place; if it says the same about the same code elsewhere in the script (or anywhere in
the library); or if the same rule fires at the same spot of an unchanged line.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from difflib import SequenceMatcher
from typing import NamedTuple

from explorer.model.finding import Arguments, Finding
from explorer.queries.findings import findings_with_lines
from explorer.queries.index import Index
from explorer.tools.changes import ChangedFinding

_LONGEST_EXACT_DIFF = 2000  # lines; past it difflib skips common lines, as it would take quadratic time
_Hunk = tuple[int, int | None]  # a block of the line diff; and if that is unchanged, the line within it


class _Placed(NamedTuple):
    finding: ChangedFinding
    arguments: Arguments  # without line numbers
    code: str  # its line, without spaces
    hunk: _Hunk | None


_SAMENESS: tuple[Callable[[_Placed], Hashable], ...] = (
    lambda p: (p.finding.script, p.arguments, p.hunk, p.code),
    lambda p: (p.finding.script, p.arguments, p.hunk),
    lambda p: (p.finding.card_id, p.arguments, p.code),
    lambda p: (p.finding.script, p.hunk, p.code, p.finding.col) if p.code else p,
)


def changed_findings(old: Index, new: Index) -> tuple[list[ChangedFinding], list[ChangedFinding]]:
    """The new findings and the fixed ones."""
    old_findings, new_findings = _by_script(old), _by_script(new)
    fixed: list[_Placed] = []
    added: list[_Placed] = []
    for script in sorted(old_findings.keys() | new_findings.keys()):
        old_lines, new_lines = _lines(old, script), _lines(new, script)
        old_hunks, new_hunks = _hunks(old_lines, new_lines)
        fixed += (_placed(*finding, old_lines, old_hunks) for finding in old_findings[script])
        added += (_placed(*finding, new_lines, new_hunks) for finding in new_findings[script])
    for key in _SAMENESS:
        waiting = defaultdict(list)
        for number, placed in enumerate(fixed):
            waiting[placed.finding.rule, key(placed)].append(number)
        unpaired, paired = [], set()
        for placed in added:
            if partners := waiting[placed.finding.rule, key(placed)]:
                paired.add(partners.pop(0))
            else:
                unpaired.append(placed)
        added, fixed = unpaired, [placed for number, placed in enumerate(fixed) if number not in paired]
    return [placed.finding for placed in added], [placed.finding for placed in fixed]


def _by_script(index: Index) -> defaultdict[str, list[tuple[Finding, int | None]]]:
    """Each finding with its card."""
    cards = dict(index.rows("SELECT DISTINCT script, card_id FROM findings"))
    findings = defaultdict(list)
    for finding, _ in findings_with_lines(index):
        findings[finding.script].append((finding, cards[finding.script]))
    return findings


def _lines(index: Index, script: str) -> list[str]:
    source = index.value("SELECT source FROM scripts WHERE script = ?", script)
    return ["".join(line.split()) for line in source.split("\n")] if source else []


def _hunks(old: list[str], new: list[str]) -> tuple[list[_Hunk], list[_Hunk]]:
    """`_Placed.hunk` for each old line and each new line."""
    if old == new:
        unchanged: list[_Hunk] = [(0, line) for line in range(len(old))]
        return unchanged, unchanged
    sides: tuple[list[_Hunk], list[_Hunk]] = [], []
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _LONGEST_EXACT_DIFF)
    for block, (tag, old_start, old_end, new_start, new_end) in enumerate(matcher.get_opcodes()):
        for side, length in zip(sides, (old_end - old_start, new_end - new_start), strict=True):
            side.extend((block, line if tag == "equal" else None) for line in range(length))
    return sides


def _placed(finding: Finding, card_id: int | None, lines: list[str], hunks: list[_Hunk]) -> _Placed:
    shown = ChangedFinding(
        finding.rule, finding.severity, finding.script, card_id, finding.line, finding.col, finding.message
    )
    arguments = tuple(argument for argument in finding.arguments if argument[0] != "line")
    if not 0 < finding.line <= len(lines) or finding.is_about_file:
        return _Placed(shown, arguments, "", None)
    return _Placed(shown, arguments, lines[finding.line - 1], hunks[finding.line - 1])
