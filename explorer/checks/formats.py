"""Findings as records, and in the forms that code hosts read."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from explorer.checks import explaining
from explorer.checks.baseline import identity
from explorer.checks.finding_in_file import FindingInFile
from explorer.checks.rules import RULES
from explorer.model.finding import Finding, Fix
from explorer.model.rule import Rule

COLUMNS = ("rule", "severity", "script", "line", "col", "message", "suggestion", "path", "end_line", "end_col")

_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_row(found: FindingInFile) -> tuple[str | int | None, ...]:
    return tuple(found.path if column == "path" else getattr(found.finding, column) for column in COLUMNS)


def as_record(found: FindingInFile) -> dict[str, object]:
    nested = {"arguments": dict(found.finding.arguments), "fix": found.finding.fix}
    return {**dict(zip(COLUMNS, as_row(found), strict=True)), **nested}


def as_annotation(found: FindingInFile) -> str:
    """A workflow command of GitHub Actions. It takes columns only within one line."""
    finding = found.finding
    place = f"file={found.path.translate(_PROPERTY_ESCAPES)},line={finding.line}"
    if finding.end_line > finding.line:
        place += f",endLine={finding.end_line}"
    else:
        place += f",col={finding.col},endColumn={finding.end_col}"
    return f"::{finding.severity} {place},title={finding.rule}::{finding.message.translate(_MESSAGE_ESCAPES)}"


def as_sarif(findings: list[FindingInFile], unchecked: list[str], version: str) -> dict[str, object]:
    notices = [{"level": "note", "message": {"text": f"Not checked: {note}."}} for note in unchecked]
    seen: Counter[str] = Counter()
    results = []
    for found in findings:
        digest = sha256(ascii(identity(found)).encode()).hexdigest()[:16]
        seen[digest] += 1
        results.append(_sarif_result(found, f"{digest}:{seen[digest]}"))
    driver = {"name": "rush-explorer", "version": version, "rules": [_sarif_rule(rule) for rule in RULES.values()]}
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _sarif_rule(rule: Rule) -> dict[str, object]:
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": explaining.description(rule)},
        "help": {"text": explaining.as_text(rule), "markdown": explaining.as_markdown(rule)},
        "properties": {"tags": [rule.family]},
    }


def _sarif_result(found: FindingInFile, fingerprint: str) -> dict[str, object]:
    finding, path = found.finding, Path(found.path)
    file = {"uri": path.as_uri() if path.is_absolute() else quote(found.path, errors="replace")}
    result: dict[str, object] = {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": _region(finding)}}],
        # GitHub's upload action computes `primaryLocationLineHash` only where it is missing, and reads no other key.
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }
    if fix := finding.fix:
        replacement = {"deletedRegion": _region(fix), "insertedContent": {"text": fix.replacement}}
        change = {"artifactLocation": file, "replacements": [replacement]}
        about = {"text": "A certain fix." if fix.certain else "A possible fix: something else may have been meant."}
        result["fixes"] = [{"description": about, "artifactChanges": [change], "properties": {"certain": fix.certain}}]
    return result


def _region(span: Finding | Fix) -> dict[str, int]:
    return {"startLine": span.line, "startColumn": span.col, "endLine": span.end_line, "endColumn": span.end_col}
