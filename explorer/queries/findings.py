"""The findings that an index holds."""

from functools import lru_cache

from explorer.model.finding import Finding
from explorer.queries.index import Index


def findings_with_lines(index: Index) -> list[tuple[Finding, str]]:
    """Every finding with the text of its line, by script and position."""

    @lru_cache(maxsize=1)
    def lines_of(script: str) -> list[str]:
        return (index.value("SELECT source FROM scripts WHERE script = ?", script) or "").split("\n")

    rows = index.rows(
        "SELECT rule, severity, script, line, col, message, suggestion FROM findings"
        " ORDER BY card_id, script, line, col, rule, message"
    )
    findings = [Finding(*row) for row in rows]
    return [(finding, "".join(lines_of(finding.script)[finding.line - 1 : finding.line])) for finding in findings]
