"""Text from scripts and databases stays text in the editor's Markdown."""

import re

from lsprotocol import types as lsp

_MARKS = re.compile(r"[\\`*\[\]<>#|~&$]|(?<!\w)_|_(?!\w)|(?<=:)//|(?<=www)\.|^[-+=]")
_CODE = re.compile(r"(`[^`\n]+`)")


def plain(text: str) -> str:
    return "  \n".join(_MARKS.sub(r"\\\g<0>", line.strip()) for line in text.splitlines() if line.strip())


def prose(text: str) -> str:
    """Words in which backticks mark code."""
    parts = _CODE.split(" ".join(text.split()))
    return "".join(part if place % 2 else _MARKS.sub(r"\\\g<0>", part) for place, part in enumerate(parts))


def lua(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", code))])
    return f"{fence}lua\n{code}\n{fence}"


def markup(*paragraphs: str | None) -> lsp.MarkupContent:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(filter(None, paragraphs)))


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"
