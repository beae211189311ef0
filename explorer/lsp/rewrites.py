"""The quick fixes that only the editor has: defining a callback, moving a function, and silencing a finding."""

import re
from collections.abc import Iterator

from lsprotocol import types as lsp

from explorer.lsp.callbacks import undefined_callbacks
from explorer.lsp.document import Document
from explorer.lua import syntax as s
from explorer.lua.tokens import COMMENT_OR_STRING
from explorer.model import file_rules
from explorer.model.finding import Finding, Position
from explorer.model.rule import Rule
from explorer.sources.directives import MARK

Rewrite = tuple[str, list[lsp.TextEdit]]  # with its title

_ABOUT_FILES = {rule.id for rule in vars(file_rules).values() if type(rule) is Rule}  # no comment is offered for these
_IGNORE_NEXT_LINE = f"{MARK} ignore-next-line"
_IGNORING = re.compile(rf"--\s*{_IGNORE_NEXT_LINE} [\w, -]*\w$")
_REST_OF_LINE = re.compile(r"[ \t;]*(?:--(?!\[=*\[).*)?")  # at most a comment that ends with the line


def defining(document: Document, finding: Finding) -> Iterator[Rewrite]:
    """At the end of the script if that is soon enough and can take a function, or else above the reader."""
    chunk = document.linked.chunk
    for callback in undefined_callbacks(document.linked):
        if chunk.position(callback.node.start) == (finding.line, finding.col):
            is_at_load = not any(f.start < callback.node.start < f.end for f in chunk.functions[1:])
            goes_above = is_at_load or document.is_mended or type(chunk.functions[0].body[-1]) is s.Return
            reader = _statement_around(chunk, callback.node.start)
            at = _above(chunk, reader, _IGNORE_NEXT_LINE) if goes_above else document.lines.end
            text = "\n" * (at[1] > 1) + f"function {callback.heading}\n\t\nend\n"
            yield f"Define `{callback.name}`", [_insertion(document, at, text)]


def moving_up(document: Document, finding: Finding) -> Iterator[Rewrite]:
    """A function that has its lines to itself, with its comments. Not past a local, which the function might read."""
    chunk, lines = document.linked.chunk, document.lines
    read = document.mention_at(lines.theirs(finding.end_line, finding.end_col))
    defined = next((m for m in document.mentions if read and m.defines and m.subject == read.subject), None)
    if read is None or defined is None or document.is_mended:
        return
    reader, definition = (_statement_around(chunk, mention.start) for mention in (read, defined))
    passed = (node for node in chunk.functions[0].body if reader.start <= node.start < definition.start)
    if not chunk.source(definition).startswith("function ") or any(type(node) is s.Local for node in passed):
        return
    (first, col), (last, end) = _above(chunk, definition), chunk.position(definition.end)
    if reader.end <= definition.start and col == 1 and _REST_OF_LINE.fullmatch(lines[last], end - 1):
        at = _above(chunk, reader, _IGNORE_NEXT_LINE)
        text = "\n" * (at[1] > 1) + "\n".join(lines.texts[first - 1 : last]) + "\n"
        removal = document.edit(lines.range((first, 1), min((last + 1, 1), lines.end)), "")
        yield f"Move `{read.subject.name}` above this line", [_insertion(document, at, text), removal]


def ignoring(document: Document, finding: Finding) -> Iterator[Rewrite]:
    line, lines = finding.line, document.lines
    if finding.rule in _ABOUT_FILES or _starts_in_a_string(document, line):
        return
    at, indentation = (line, 1), lines[line].removesuffix(lines[line].lstrip())
    text = f"{indentation}-- {_IGNORE_NEXT_LINE} {finding.rule}\n"
    if finding.is_about_file:
        text = f"-- {MARK} ignore-file {finding.rule}\n"
    elif line > 1 and _IGNORING.search(lines[line - 1]):
        at, text = (line - 1, len(lines[line - 1]) + 1), f", {finding.rule}"
    title = f"Ignore {finding.rule} {'in this file' if finding.is_about_file else 'on this line'}"
    yield title, [_insertion(document, at, text)]


def _insertion(document: Document, at: Position, text: str) -> lsp.TextEdit:
    return document.edit(document.lines.range(at, at), text)


def _statement_around(chunk: s.Chunk, offset: int) -> s.Node:
    return next(node for node in chunk.functions[0].body if node.start <= offset <= node.end)


def _above(chunk: s.Chunk, statement: s.Node, saying: str = "") -> Position:
    """Where a statement starts, with its indentation and the comments right above it that say some words."""

    def starts_line(offset: int) -> bool:
        return not chunk.text[chunk.line_starts[chunk.line(offset) - 1] : offset].strip()

    start = statement.start
    for first, last in reversed(chunk.comments):
        is_adjacent = last <= start and re.fullmatch(r"[ \t]*\n?[ \t]*", chunk.text[last:start])
        if is_adjacent and starts_line(first) and saying in chunk.text[first:last]:
            start = first
    return (chunk.line(start), 1) if starts_line(start) else chunk.position(start)


def _starts_in_a_string(document: Document, line: int) -> bool:
    start = sum(len(text) + 1 for text in document.lines.texts[: line - 1])
    tokens = COMMENT_OR_STRING.finditer(document.text)
    return line > 1 and any(token["string"] and token.start() < start < token.end() for token in tokens)
