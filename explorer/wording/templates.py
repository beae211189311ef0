"""Turns a catalogue's template into a function that fills it. docs/contracts.md describes the language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from explorer.contracts.templates import pieces
from explorer.meaning.operators import ONE
from explorer.wording.formatters import FORMATTERS, GIVEN, is_given

if TYPE_CHECKING:
    from explorer.wording.phrases import Phrases

Values = dict[str, Any]
Filler = Callable[["Phrases", Values], str]
Check = tuple[Callable[..., bool], list[str]]


@cache
def filler(template: str) -> Filler:
    parts: list[str | Filler] = []
    checks: list[Check] = []
    opened, number = 0, ""
    for formatter, names, bracket, text in pieces(template):
        if text:
            parts.append(_counted(text, number) if "(s)" in text else text)
        elif names:
            parts.append(_field(formatter, names))
            checks.append((GIVEN.get(formatter, is_given), names))
            number = names[-1]
        elif bracket == "[":
            opened, checks = len(parts), []
        else:
            parts[opened:] = [_optional(checks, _joined(parts[opened:]))]
    return _joined(parts)


def _joined(parts: list[str | Filler]) -> Filler:
    if len(parts) == 1 and not isinstance(only := parts[0], str):
        return only

    def fill(words: Phrases, values: Values) -> str:
        text = ""
        for part in parts:
            text += part if type(part) is str else part(words, values)  # type: ignore[operator]
        return text

    return fill


def _field(formatter: str, names: list[str]) -> Filler:
    write, name, last = FORMATTERS[formatter], names[0], names[-1]
    if not formatter:
        return lambda words, values: value if type(value := values.get(name)) is str else words.thing(value)
    if len(names) == 1:
        return lambda words, values: write(words, values.get(name))
    return lambda words, values: write(words, values.get(name), values.get(last))


def _counted(text: str, number: str) -> Filler:
    return lambda words, values: words.grammar.counted(text, values.get(number) == ONE)


def _optional(checks: list[Check], inner: Filler) -> Filler:
    (given, names), *others = checks
    name = names[0]
    if given is is_given and not others:
        return lambda words, values: inner(words, values) if (v := values.get(name)) is not None and given(v) else ""

    def fill(words: Phrases, values: Values) -> str:
        for given, names in checks:
            if not given(*map(values.get, names)):
                return ""
        return inner(words, values)

    return fill
