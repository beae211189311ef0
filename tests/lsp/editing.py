"""Documents from a few inline lines, in which `‸` marks the cursor."""

import sys

from lsprotocol import types as lsp

from benchmarks.lsp_client import position_at
from explorer.lsp.completion import complete
from explorer.lsp.document import Document
from explorer.lsp.hover import hover
from explorer.lsp.options import Options
from tests.conftest import SAMPLE

SERVER = [sys.executable, "-m", "explorer", "lsp"]
NAME = "c199000017.lua"  # Borrowed Light, a Spell
SCRIPT = (SAMPLE / "script" / NAME).read_text("utf-8")
EVERYTHING = lsp.Range(lsp.Position(0, 0), lsp.Position(999, 0))


def in_resolution(code):
    return SCRIPT.replace("\tRD.SelectAndDoAction", f"\t{code}\n\tRD.SelectAndDoAction")


def in_set_up(code):
    return SCRIPT.replace("\tc:RegisterEffect", f"\t{code}\n\tc:RegisterEffect")


def pointing_at(marked, text=SCRIPT):
    assert marked.replace("‸", "") in text
    return text.replace(marked.replace("‸", ""), marked, 1)


def applied(text, edits):
    """As an editor applies them: in UTF-16 columns."""

    def offset(position):
        lines = text.split("\n")
        before = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        return sum(len(line) + 1 for line in lines[: position.line]) + len(before)

    for start, end, new in sorted(
        ((offset(e.range.start), offset(e.range.end), e.new_text) for e in edits), reverse=True
    ):
        text = text[:start] + new + text[end:]
    return text


def covered(text, where):
    return applied(text, [lsp.TextEdit(lsp.Range(at, at), "‸") for at in (where.start, where.end)]).split("‸")[1]


class Editor:
    def __init__(self, knowledge):
        self.knowledge = knowledge

    def document(self, text, name=NAME, **options):
        return Document(f"file:///cards/{name}", f"/cards/{name}", text, self.knowledge, Options(**options))

    def at(self, marked, name=NAME, **options):
        position = lsp.Position(**position_at(marked, marked.index("‸")))
        return self.document(marked.replace("‸", ""), name, **options), position

    def items(self, marked, name=NAME, trigger=None):
        return complete(*self.at(marked, name), trigger).items

    def labels(self, marked, name=NAME, trigger=None):
        return [item.label for item in self.items(marked, name, trigger)]

    def accept(self, marked, label, name=NAME):
        item = next(item for item in self.items(marked, name) if item.label.startswith(label))
        return applied(marked.replace("‸", ""), [item.text_edit, *(item.additional_text_edits or ())])

    def hover(self, marked, name=NAME, **options):
        found = hover(*self.at(marked, name, **options))
        return found and found.contents.value
