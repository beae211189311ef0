"""Findings as rows, and in the forms that code hosts read."""

from pathlib import Path
from urllib.parse import quote

from explorer.checks.located import Located
from explorer.checks.rules import RULES

COLUMNS = ("rule", "severity", "script", "line", "col", "message", "suggestion", "path")

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_row(located: Located) -> tuple[str | int | None, ...]:
    return (*(getattr(located.finding, column) for column in COLUMNS[:-1]), located.path)


def as_annotation(located: Located) -> str:
    """A workflow command of GitHub Actions."""
    finding = located.finding
    place = f"file={located.path.translate(_PROPERTY_ESCAPES)},line={finding.line},col={finding.col}"
    return f"::{finding.severity} {place},title={finding.rule}::{finding.message.translate(_MESSAGE_ESCAPES)}"


def as_sarif(findings: list[Located], unchecked: list[str], version: str) -> dict[str, object]:
    rules = [{"id": name, "shortDescription": {"text": summary}} for name, summary in RULES.items()]
    notices = [{"level": "note", "message": {"text": f"Not checked: {note}."}} for note in unchecked]
    run = {
        "tool": {"driver": {"name": "rush-explorer", "version": version, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(located) for located in findings],
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _sarif_result(located: Located) -> dict[str, object]:
    finding = located.finding
    region: dict[str, object] = {"startLine": finding.line, "startColumn": finding.col}
    path = Path(located.path)
    uri = path.as_uri() if path.is_absolute() else quote(located.path, errors="replace")
    place = {"artifactLocation": {"uri": uri}, "region": region}
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": place}],
    }
