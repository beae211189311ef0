"""The editor's positions count from 0 and in code units. Ours count from 1 and in characters."""

import re

from lsprotocol import types as lsp

from explorer.model.finding import Position

_LINE_END = re.compile(r"\r\n?")
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text)


def width(text: str, units: str) -> int:
    codec, size = _UNITS[units]
    return len(text) if text.isascii() else len(text.encode(codec, "surrogatepass")) // size


def range_in_line(line: int, text: str, col: int, length: int, units: str) -> lsp.Range:
    start, end = (lsp.Position(line - 1, width(text[: at - 1], units)) for at in (col, col + length))
    return lsp.Range(start, end)


class Lines:
    def __init__(self, text: str, units: str) -> None:
        self.texts = text.split("\n")
        self.end = len(self.texts), len(self.texts[-1]) + 1
        self._units = units

    def __getitem__(self, line: int) -> str:
        return self.texts[line - 1]

    def ours(self, position: lsp.Position) -> Position:
        """A position past the end of its line, or of the text, means that end."""
        if position.line >= len(self.texts):
            return self.end
        codec, size = _UNITS[self._units]
        before = self.texts[position.line].encode(codec, "replace")[: position.character * size]
        return position.line + 1, len(before.decode(codec, "ignore")) + 1

    def theirs(self, line: int, col: int) -> lsp.Position:
        line = min(line, len(self.texts))
        return lsp.Position(line - 1, width(self[line][: col - 1], self._units))

    def range(self, start: Position, end: Position) -> lsp.Range:
        return lsp.Range(self.theirs(*start), self.theirs(*end))
