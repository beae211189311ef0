"""The findings that `check` would report for a document."""

import re
from functools import cache

from lsprotocol import types as lsp

from explorer.checks.baseline import not_accepted
from explorer.checks.evidence import in_words
from explorer.checks.finding_in_file import FindingInFile
from explorer.lsp.document import Document
from explorer.lsp.positions import Lines
from explorer.lsp.project import Settings
from explorer.lua.reading import read_script
from explorer.model.corpus import SourceFile
from explorer.model.finding import Finding
from explorer.resources import ROOT

SOURCE = "rush-explorer"
_RULES_PAGE = ROOT / "docs" / "rules.md"


def reported(document: Document, settings: Settings) -> list[Finding]:
    enabled = (finding for finding in document.findings if finding.rule not in settings.disabled)
    wanted = [FindingInFile.among(document.lines.texts, finding, "") for finding in enabled]
    return [found.finding for found in not_accepted(wanted, settings.accepted)]


def diagnostics(document: Document, settings: Settings) -> list[lsp.Diagnostic]:
    found = [diagnostic(finding, document.lines, document.uri) for finding in reported(document, settings)]
    if document.analysis and document.analysis.gaps and document.analysis.file.card_id is not None:
        found.append(_note(f"Not checked: {'; '.join(in_words(document.analysis.gaps))}.", document.lines))
    return found


def without_an_index(uri: str, lines: Lines, advice: str) -> list[lsp.Diagnostic]:
    script = read_script(SourceFile("", None, "\n".join(lines.texts).encode(errors="replace"), "", ""))
    return [_note(advice, lines), *(diagnostic(finding, lines, uri) for finding in script.findings)]


def diagnostic(finding: Finding, lines: Lines, uri: str) -> lsp.Diagnostic:
    cause = dict(finding.arguments).get("cause_line")
    related = [lsp.Location(uri, _whole_line(lines, cause))] if type(cause) is int else []
    return lsp.Diagnostic(
        range=_range(finding, lines),
        message=finding.message,
        severity=lsp.DiagnosticSeverity.Error if finding.severity == "error" else lsp.DiagnosticSeverity.Warning,
        code=finding.rule,
        code_description=lsp.CodeDescription(_rule_links().get(finding.rule, _RULES_PAGE.as_uri())),
        source=SOURCE,
        related_information=[lsp.DiagnosticRelatedInformation(place, "The likely cause") for place in related] or None,
    )


def _range(finding: Finding, lines: Lines) -> lsp.Range:
    if finding.is_about_file:
        return _whole_line(lines, 1)
    return lines.range((finding.line, finding.col), (finding.end_line, finding.end_col))


def _whole_line(lines: Lines, line: int) -> lsp.Range:
    text = lines[line]
    return lines.range((line, len(text) - len(text.lstrip()) + 1), (line, len(text) + 1))


def _note(message: str, lines: Lines) -> lsp.Diagnostic:
    return lsp.Diagnostic(_whole_line(lines, 1), message, lsp.DiagnosticSeverity.Information, source=SOURCE)


@cache
def _rule_links() -> dict[str, str]:
    """Into the manual that comes with the program, so that they work without a site or a network."""
    headings = (re.fullmatch(r"### ([\w-]+)", line) for line in _RULES_PAGE.read_text(encoding="utf-8").splitlines())
    return {rule[1]: f"{_RULES_PAGE.as_uri()}#L{line}" for line, rule in enumerate(headings, 1) if rule}
