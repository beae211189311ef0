"""Quick fixes, and the offer of a draft for an empty script."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from io import StringIO

from lsprotocol import types as lsp

from explorer.checks.fixes import fix_all
from explorer.checks.members import UNDEFINED_MEMBER
from explorer.checks.names import USE_BEFORE_DEFINITION
from explorer.lsp import drafts
from explorer.lsp.callbacks import undefined_callbacks
from explorer.lsp.diagnostics import diagnostic, reported
from explorer.lsp.document import Document
from explorer.lsp.markdown import shortened
from explorer.lsp.project import Settings
from explorer.lua import syntax as s
from explorer.model import file_rules
from explorer.model.finding import Finding, Fix
from explorer.model.rule import Rule

FIX_ALL = "source.fixAll.rush-explorer"
KINDS = [lsp.CodeActionKind.QuickFix.value, FIX_ALL]

_ABOUT_FILES = {rule.id for rule in vars(file_rules).values() if type(rule) is Rule}  # no comment silences these
_IGNORING = re.compile(r"--\s*rush-explorer: ignore-next-line [\w, -]*\w$")
_LONGEST_TITLE = 50


def actions(document: Document, where: lsp.Range, settings: Settings, only: list[str] | None) -> list[lsp.CodeAction]:
    findings = reported(document, settings)
    here = [found for found in findings if found.line - 1 <= where.end.line and where.start.line < found.end_line]
    found = [action for finding in here for action in _fixes(document, finding)]
    found += (action for finding in here if (action := _ignoring(document, finding)))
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
    if finding.rule == UNDEFINED_MEMBER.id and document.is_readable:
        yield from _defining(document, finding)
    if finding.rule == USE_BEFORE_DEFINITION.id and document.is_readable:
        yield from _moving_up(document, finding)


def _defining(document: Document, finding: Finding) -> Iterator[lsp.CodeAction]:
    """At the end of the script, or above a statement that reads the function as the file loads."""
    chunk = document.linked.chunk
    for callback in undefined_callbacks(document.linked):
        if chunk.position(callback.node.start) == (finding.line, finding.col):
            reader = _statement_around(chunk, callback.node.start)
            is_at_load = not any(f.start < callback.node.start < f.end for f in chunk.functions[1:])
            at = chunk.position(reader.start) if is_at_load else document.lines.end
            text = "\n" * (at[1] > 1) + f"function {callback.heading}\n\t\nend\n"
            edit = document.edit(document.lines.range(at, at), text)
            yield _quick_fix(document, finding, f"Define `{callback.name}`", edit)


def _moving_up(document: Document, finding: Finding) -> Iterator[lsp.CodeAction]:
    """Not past a local, which the function might read."""
    chunk, lines = document.linked.chunk, document.lines
    read = document.mention_at(lines.theirs(finding.end_line, finding.end_col))
    defined = next((m for m in document.mentions if read and m.defines and m.subject == read.subject), None)
    if read is None or defined is None or (document.analysis and document.analysis.damage):
        return
    reader, definition = (_statement_around(chunk, mention.start) for mention in (read, defined))
    passed = (node for node in chunk.functions[0].body if reader.start <= node.start < definition.start)
    start, end, above = map(chunk.position, (definition.start, definition.end, reader.start))
    is_function = document.text.startswith("function ", definition.start)
    if is_function and reader.end <= definition.start and all(type(node) is not s.Local for node in passed):
        is_last_on_its_line = end[1] > len(lines[end[0]]) and end != lines.end
        edits = (
            document.edit(lines.range(above, above), f"{chunk.source(definition)}\n"),
            document.edit(lines.range(start, (end[0] + 1, 1) if is_last_on_its_line else end), ""),
        )
        yield _quick_fix(document, finding, f"Move `{read.subject.name}` above this line", *edits)


def _statement_around(chunk: s.Chunk, offset: int) -> s.Node:
    return next(node for node in chunk.functions[0].body if node.start <= offset <= node.end)


def _ignoring(document: Document, finding: Finding) -> lsp.CodeAction | None:
    if finding.rule in _ABOUT_FILES:
        return None
    line, lines = finding.line, document.lines
    at, indentation = (line, 1), lines[line].removesuffix(lines[line].lstrip())
    text = f"{indentation}-- rush-explorer: ignore-next-line {finding.rule}\n"
    if finding.is_about_file:
        text = f"-- rush-explorer: ignore-file {finding.rule}\n"
    elif line > 1 and _IGNORING.search(lines[line - 1]):
        at, text = (line - 1, len(lines[line - 1]) + 1), f", {finding.rule}"
    title = f"Ignore {finding.rule} {'in this file' if finding.is_about_file else 'on this line'}"
    return _quick_fix(document, finding, title, document.edit(lines.range(at, at), text))


def _quick_fix(
    document: Document, finding: Finding, title: str, *edits: lsp.TextEdit, is_preferred: bool = False
) -> lsp.CodeAction:
    shown = [diagnostic(finding, document.lines, document.uri)]
    return lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, shown, is_preferred, edit=_edit(document, *edits))


def _text_edit(document: Document, fix: Fix) -> lsp.TextEdit:
    return document.edit(document.lines.range((fix.line, fix.col), (fix.end_line, fix.end_col)), fix.replacement)


def _edit(document: Document, *edits: lsp.TextEdit) -> lsp.WorkspaceEdit:
    return lsp.WorkspaceEdit(changes={document.uri: list(edits)})
