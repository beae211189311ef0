"""Lua's lexical layer: enough to blank comments, compare functions and colour source."""

import re

_KEYWORDS = "and break do else elseif end false for function goto if in local nil not or repeat return then true until"
KEYWORDS = frozenset([*_KEYWORDS.split(), "while"])
KEYWORD_VALUES = {"nil": None, "true": True, "false": False}

_COMMENT = r"(?P<comment>--\[(?P<c>=*)\[.*?(?:\](?P=c)\]|\Z)|--[^\n]*)"
_STRING = (
    r"""(?P<string>"(?:[^"\\\n]|\\z\s*|\\.)*+"?|'(?:[^'\\\n]|\\z\s*|\\.)*+'?"""
    r"|\[(?P<s>=*)\[.*?(?:\](?P=s)\]|\Z))"
)
_NUMBER = r"(?P<number>0[xX](?:[pP][-+]|[\w.])*|\.?\d(?:[eE][-+]|[\w.])*)"
_OPERATOR = r"(?P<operator>\.\.\.?|[=~<>]=|<<|>>|//|::|\S)"

# The look-ahead lets the regex engine skip ordinary code quickly.
COMMENT_OR_STRING = re.compile(rf"""(?=[-"'\[])(?:{_COMMENT}|{_STRING})""", re.DOTALL)
TOKEN = re.compile(rf"(?P<name>[A-Za-z_]\w*)|{_COMMENT}|{_STRING}|{_NUMBER}|{_OPERATOR}", re.DOTALL | re.ASCII)

_ESCAPE = re.compile(r"\\(?:z\s*|x(?P<hex>..)|u\{(?P<wide>\w+)\}|(?P<decimal>\d{1,3})|(?P<plain>.))", re.DOTALL)
_CONTROL = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


def wrap_integer(number: int) -> int:
    """Lua's integers are 64 bits wide and wrap around."""
    return (number + 2**63) % 2**64 - 2**63


def number_value(text: str) -> int | float:
    if text.isdigit():
        if len(text) < 19:
            return int(text)
        digits = text.lstrip("0") or "0"
        return int(digits) if len(digits) < 20 and int(digits) < 2**63 else float(text)
    if text[:2] not in ("0x", "0X"):
        return float(text)
    if not any(mark in text for mark in ".pP"):
        return wrap_integer(int(text, 16))
    try:
        return float.fromhex(text)
    except OverflowError:
        return float("inf")


def string_value(text: str) -> str:
    if text[0] == "[":
        fence = text.index("[", 1) + 1
        return text[fence:-fence].removeprefix("\n")
    if "\\" not in text:
        return text[1:-1]
    # Escapes stand for bytes, so work on one character per byte.
    narrow = _ESCAPE.sub(_unescape, text[1:-1].encode().decode("latin-1"))
    return narrow.encode("latin-1").decode(errors="replace")


def _unescape(match: re.Match[str]) -> str:
    if match["wide"]:
        return chr(min(int(match["wide"], 16), 0x10FFFF)).encode(errors="replace").decode("latin-1")
    if match["hex"] or match["decimal"]:
        return chr(int(match["hex"], 16) if match["hex"] else int(match["decimal"]))
    plain = match["plain"] or ""
    return _CONTROL.get(plain, plain)
