"""The findings that an index holds."""

import json
from functools import lru_cache
from typing import Any

from explorer.model.finding import Finding, Fix
from explorer.queries.index import Index


def findings_with_lines(index: Index) -> list[tuple[Finding, list[str]]]:
    """Every finding with the lines of its script, by script and position."""

    @lru_cache(maxsize=1)
    def lines_of(script: str) -> list[str]:
        return (index.value("SELECT source FROM scripts WHERE script = ?", script) or "").split("\n")

    rows = index.rows(
        "SELECT rule, severity, script, line, col, message, suggestion, end_line, end_col, arguments, fix FROM findings"
        " ORDER BY card_id, script, line, col, rule, message"
    )
    return [(finding, lines_of(finding.script)) for finding in map(_finding, rows)]


def _finding(row: tuple[Any, ...]) -> Finding:
    *plain, arguments, fix = row
    plain += (tuple(json.loads(arguments).items()), fix and Fix(**json.loads(fix)))
    return Finding(*plain)
