"""Code actions: the fixes that findings carry, the editor's own rewrites, and the offer of a draft."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from io import StringIO

from lsprotocol import types as lsp

from explorer.checks.fixes import fix_all
from explorer.checks.members import UNDEFINED_MEMBER
from explorer.checks.names import USE_BEFORE_DEFINITION
from explorer.lsp import drafts, rewrites
from explorer.lsp.diagnostics import diagnostic, reported
from explorer.lsp.document import Document
from explorer.lsp.markdown import shortened
from explorer.lsp.project import Settings
from explorer.model.finding import Finding, Fix

FIX_ALL = "source.fixAll.rush-explorer"
KINDS = [lsp.CodeActionKind.QuickFix.value, FIX_ALL]

_REWRITES = {UNDEFINED_MEMBER.id: rewrites.defining, USE_BEFORE_DEFINITION.id: rewrites.moving_up}
_LONGEST_TITLE = 50


def actions(document: Document, where: lsp.Range, settings: Settings, only: list[str] | None) -> list[lsp.CodeAction]:
    findings = reported(document, settings)
    here = [found for found in findings if found.line - 1 <= where.end.line and where.start.line < found.end_line]
    found = [action for finding in here for action in _fixes(document, finding)]
    for finding in {(finding.rule, finding.line): finding for finding in here}.values():  # one comment does for all
        found += (_quick_fix(document, finding, title, *edits) for title, edits in rewrites.ignoring(document, finding))
    if command := drafts.offer(document):
        found.insert(0, lsp.CodeAction(command.title, lsp.CodeActionKind.QuickFix, command=command, is_preferred=True))
    if only and FIX_ALL.startswith(tuple(only)) and (edits := list(_certain_fixes(document, settings))):
        found.append(lsp.CodeAction("Apply the certain fixes", FIX_ALL, edit=_edit(document, *edits)))
    return [action for action in found if not only or _kind(action).startswith(tuple(only))]


def _kind(action: lsp.CodeAction) -> str:
    return action.kind.value if isinstance(action.kind, lsp.CodeActionKind) else action.kind or ""


def _certain_fixes(document: Document, settings: Settings) -> Iterator[lsp.TextEdit]:
    """What `check --fix` would change, as edits of whole lines."""

    @lru_cache(maxsize=4)
    def version(data: bytes) -> Document:
        return document if data == typed else document.with_text(data.decode(errors="surrogatepass"))

    typed = document.text.encode(errors="surrogatepass")
    fixed, _ = fix_all(
        typed, "utf-8", lambda data: version(data).findings, lambda data: reported(version(data), settings)
    )
    old, new = (StringIO(text).readlines() for text in (document.text, version(fixed).text))
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            where = (min((line + 1, 1), document.lines.end) for line in (start, end))
            yield document.edit(document.lines.range(*where), "".join(new[new_start:new_end]))


def _fixes(document: Document, finding: Finding) -> Iterator[lsp.CodeAction]:
    if fix := finding.fix:
        is_insertion = (fix.line, fix.col) == (fix.end_line, fix.end_col)
        new = shortened(fix.replacement, _LONGEST_TITLE)
        title = f"{'Insert' if is_insertion else 'Change to'} `{new}`" if new else "Remove this"
        yield _quick_fix(document, finding, title, _text_edit(document, fix), is_preferred=fix.certain)
    if document.is_readable and (rewrite := _REWRITES.get(finding.rule)):
        yield from (_quick_fix(document, finding, title, *edits) for title, edits in rewrite(document, finding))


def _quick_fix(
    document: Document, finding: Finding, title: str, *edits: lsp.TextEdit, is_preferred: bool = False
) -> lsp.CodeAction:
    shown = [diagnostic(finding, document.lines, document.uri)]
    return lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, shown, is_preferred, edit=_edit(document, *edits))


def _text_edit(document: Document, fix: Fix) -> lsp.TextEdit:
    return document.edit(document.lines.range((fix.line, fix.col), (fix.end_line, fix.end_col)), fix.replacement)


def _edit(document: Document, *edits: lsp.TextEdit) -> lsp.WorkspaceEdit:
    return lsp.WorkspaceEdit(changes={document.uri: list(edits)})
