"""The one record for anything wrong with a corpus. Lines and columns count from 1, and an end is just past its text."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]
Arguments = tuple[tuple[str, str | int], ...]  # by name; pairs, so that a finding can be hashed
Position = tuple[int, int]


class Fix(Struct, frozen=True):
    """One edit that removes a finding. Its text has `\\n` for a line end, whatever the file has."""

    line: int
    col: int
    end_line: int
    end_col: int
    replacement: str
    certain: bool  # else it is only offered: something else may have been meant


class Finding(Struct, frozen=True):
    rule: str
    severity: Severity
    script: str  # a file name
    line: int
    col: int
    message: str  # for people alone: code reads `arguments`
    suggestion: str | None = None  # the name that was probably meant
    end_line: int = 1
    end_col: int = 1
    arguments: Arguments = ()  # what the message was made from; `case` says which of the rule's messages it is
    fix: Fix | None = None

    @property
    def is_about_file(self) -> bool:
        """Such a finding stands at the start of the file, and covers no code."""
        return (self.line, self.col) == (self.end_line, self.end_col) == (1, 1)
