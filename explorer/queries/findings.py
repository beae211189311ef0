"""The findings that an index holds, and what `check` needs to know about it."""

import json
import os
from functools import lru_cache

from explorer.model.finding import Finding
from explorer.model.index_format import PRIVATE_TABLE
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


def library_sources(index: Index) -> dict[str, str]:
    return dict(index.rows("SELECT script, source FROM scripts WHERE card_id IS NULL ORDER BY script"))


def namespaces_in_use(index: Index, namespaces: set[str]) -> set[str]:
    query = "SELECT EXISTS (SELECT 1 FROM _call WHERE helper GLOB ? || '.*')"
    return {name for name in namespaces if index.value(query, name)}


def is_published(index: Index) -> bool:
    """A site's copy of an index keeps the findings, but neither paths nor the library record."""
    return not index.value("SELECT count(*) FROM sqlite_master WHERE name = ?", PRIVATE_TABLE)


def script_paths(index: Index) -> dict[str, str]:
    return {} if is_published(index) else dict(json.loads(index.local("paths")))


def changed_since_indexing(index: Index, paths: dict[str, str]) -> int:
    indexed_at = index.path.stat().st_mtime_ns

    def has_changed(path: str) -> bool:
        try:
            return os.stat(path).st_mtime_ns > indexed_at
        except OSError:  # inside a pack, or on another machine
            return False

    return sum(map(has_changed, paths.values()))
