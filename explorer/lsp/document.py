"""One version of a text in the editor, with its analysis."""

from codecs import BOM_UTF8
from functools import cached_property

from lsprotocol import types as lsp

from explorer.analysis.session import Analysis
from explorer.link.facts import LinkedScript
from explorer.lsp.knowledge import Knowledge
from explorer.lsp.mentions import Mention, mentions_in
from explorer.lsp.options import Options
from explorer.lsp.positions import Lines, with_plain_line_ends
from explorer.lua import syntax as s
from explorer.model.string_ids import card_and_slot
from explorer.queries.card_faces import CardFace


class Document:
    """Offsets are those of `linked`, which is of the mended text if the real one does not compile."""

    def __init__(
        self,
        uri: str,
        path: str,
        text: str,
        knowledge: Knowledge,
        options: Options,
        units: str = "utf-16",
        has_byte_order_mark: bool = False,
    ) -> None:
        """Editors hide a file's byte-order mark from the text, but the engine sees it."""
        self.uri, self.path, self.knowledge, self.options, self.units = uri, path, knowledge, options, units
        self._has_byte_order_mark = has_byte_order_mark
        self.line_end = "\r\n" if "\r\n" in text else "\n"
        self.text = with_plain_line_ends(text)
        self.lines = Lines(self.text, units)
        data = BOM_UTF8 * has_byte_order_mark + self.text.encode(knowledge.encoding, "replace")
        file, misnamed = knowledge.script(path, data)
        self.analysis: Analysis | None = knowledge.session_of(file).analyse(file) if file else None
        self.findings = [misnamed.finding] if misnamed and uri.startswith("file:") else []
        self.findings += self.analysis.findings if self.analysis else ()
        self.readable = self.analysis and (self.analysis.mended or self.analysis)
        self.is_readable = bool(self.readable and self.readable.linked)
        self.is_mended = bool(self.analysis and self.analysis.damage)

    def with_text(self, text: str) -> "Document":
        return Document(self.uri, self.path, text, self.knowledge, self.options, self.units, self._has_byte_order_mark)

    @property
    def linked(self) -> LinkedScript:
        """Only if the document `is_readable`."""
        assert self.readable and self.readable.linked
        return self.readable.linked

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for mention in mentions_in(self.linked) if self.is_as_typed(mention.start, mention.end)]

    def offset(self, position: lsp.Position) -> int:
        line, col = self.lines.ours(position)
        return self.linked.chunk.line_starts[line - 1] + col - 1

    def mention_at(self, position: lsp.Position) -> Mention | None:
        """The one under the cursor, or else the one that ends there."""
        at = self.offset(position)
        touching = (mention for mention in self.mentions if mention.start <= at <= mention.end)
        return max(touching, key=lambda mention: (at < mention.end, mention.start), default=None)

    def is_as_typed(self, start: int, end: int) -> bool:
        """Whether some code stands where the editor shows it, and was not made up or moved by the mending."""
        chunk, damage = self.linked.chunk, self.analysis and self.analysis.damage
        if not damage:
            return True
        line, col = chunk.position(start)
        return line not in damage.lines or self.lines[line].startswith(chunk.text[start:end], col - 1)

    def range(self, start: int, end: int) -> lsp.Range:
        return self.lines.range(self.linked.chunk.position(start), self.linked.chunk.position(end))

    def edit(self, where: lsp.Range, text: str) -> lsp.TextEdit:
        return lsp.TextEdit(where, text.replace("\n", self.line_end))

    def card(self, passcode: s.Scalar) -> CardFace | None:
        return self.knowledge.card(passcode, self.options.languages) if type(passcode) is int else None

    def prompt(self, string_id: s.Scalar) -> str | None:
        if type(string_id) is not int:
            return None
        passcode, slot = card_and_slot(string_id, self.knowledge.session.library.data.engine)
        return card.prompts.get(slot) if (card := self.card(passcode)) else None
