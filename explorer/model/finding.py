"""The one record for anything wrong with a corpus."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]


class Finding(Struct, frozen=True):
    rule: str
    severity: Severity
    script: str  # a file name
    line: int
    col: int
    message: str
    suggestion: str | None = None  # the name that was probably meant
