"""A finding with what it takes to show it."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from explorer.model.finding import Finding


class FindingInFile(Struct, frozen=True):
    finding: Finding
    path: str  # from the current folder, with forward slashes
    lines: tuple[str, ...] = ()  # those of its range
    around_fix: tuple[str, str] = ("", "")  # what its fix leaves of the first line and of the last

    @classmethod
    def among(cls, lines: Sequence[str], finding: Finding, path: str) -> Self:
        if finding.is_about_file:
            return cls(finding, path)
        fix = finding.fix
        around = (lines[fix.line - 1][: fix.col - 1], lines[fix.end_line - 1][fix.end_col - 1 :]) if fix else ("", "")
        return cls(finding, path, tuple(lines[finding.line - 1 : finding.end_line]), around)
