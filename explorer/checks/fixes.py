"""Applying fixes to a file's bytes. All that is outside a fix's range stays as it was, byte for byte."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from explorer.model.finding import Finding, Fix

_LINE_END = re.compile(rb"(\r\n?|\n\r?)")  # as Lua counts lines


def with_fixes(data: bytes, encoding: str, fixes: Sequence[Fix]) -> bytes | None:
    """None if the fixes overlap, or if bytes that are not in the encoding stand in the way."""
    mark = BOM_UTF8 if data.startswith(BOM_UTF8) else b""
    parts = _LINE_END.split(data[len(mark) :])  # lines, and between them their ends
    starts = list(accumulate(map(len, parts), initial=len(mark)))
    line_end = parts[1] if len(parts) > 1 else b"\n"

    def offset(line: int, col: int) -> int:
        raw = parts[2 * line - 2]
        before = raw.decode(encoding, "replace")[: col - 1].encode(encoding)
        if not raw.startswith(before):
            raise UnicodeError
        return starts[2 * line - 2] + len(before)

    pieces: list[bytes] = []
    done = 0
    try:
        for fix in sorted(fixes, key=lambda fix: (fix.line, fix.col)):
            start = offset(fix.line, fix.col)
            if start < done or "\ufffd" in fix.replacement:
                return None
            pieces += (data[done:start], fix.replacement.encode(encoding).replace(b"\n", line_end))
            done = offset(fix.end_line, fix.end_col)
    except UnicodeError:
        return None
    return b"".join((*pieces, data[done:]))


def is_fixable(finding: Finding) -> bool:
    return finding.fix is not None and finding.fix.certain


def fix_all(
    data: bytes,
    encoding: str,
    findings_of: Callable[[bytes], list[Finding]],
    choose: Callable[[bytes], list[Finding]],
) -> tuple[bytes, int]:
    """The file with the certain fixes of the chosen findings, and how many those were.

    A fix is kept only if checking the result shows that its finding has gone and that none has come. This goes on
    until no fix is left that passes, so a second run finds nothing to do.
    """
    count = 0
    while True:
        before = Counter(finding.rule for finding in findings_of(data))
        for batch in _halves([finding for finding in choose(data) if is_fixable(finding)]):
            fixed = with_fixes(data, encoding, [finding.fix for finding in batch if finding.fix])
            allowed = before - Counter(finding.rule for finding in batch)
            if fixed is not None and Counter(finding.rule for finding in findings_of(fixed)) <= allowed:
                data, count = fixed, count + len(batch)
                break
        else:
            return data, count


def _halves(findings: list[Finding]) -> Iterator[list[Finding]]:
    """All at once, which nearly always works, and then ever smaller parts."""
    if findings:
        yield findings
    if middle := len(findings) // 2:
        yield from _halves(findings[:middle])
        yield from _halves(findings[middle:])
