"""Where the clauses of a text start and end. This needs only a grammar's settings, and so is quick to start."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from explorer.cardtext.grammar import grammar_of

Section = Literal["preamble", "requirement", "effect", "continuous"]

NAME = '「[^「」\n]{0,80}」|"[^"\n]{0,80}"'
_SECTIONS: tuple[Section, ...] = ("requirement", "effect", "continuous")


class Cutter:
    def __init__(self, settings: dict[str, str]) -> None:
        pattern = settings.__getitem__
        headings = "|".join(f"(?:{pattern(f'{section} heading')})()" for section in _SECTIONS)
        self._gaps = re.compile(f"{headings}|{pattern('ignored')}")
        self.requirement = re.compile(pattern("requirement heading"), re.MULTILINE)
        self.question = re.compile(pattern("question"))
        self._piece = re.compile(f" *((?:{pattern('clause part')})++)")
        self._sentence_end = re.compile(f"{pattern('sentence end')}|$")
        self._leads_on = re.compile(pattern("leads on"))
        self._follows_on = re.compile(pattern("follows on"))

    def as_data(self) -> dict[str, object]:
        """For JavaScript, which has no possessive repeats."""
        names = ("gaps", "piece", "sentence_end", "leads_on", "follows_on")
        return {"sections": _SECTIONS} | {
            name: getattr(self, f"_{name}").pattern.replace(")++", ")+") for name in names
        }

    def stretches(self, text: str) -> Iterator[tuple[Section | None, int, int]]:
        """The parts of a line between headings and notes, each with the heading that comes before it."""
        start, heading = 0, None
        for gap in self._gaps.finditer(text):
            if start < gap.start():
                yield heading, start, gap.start()
                heading = None
            start, heading = gap.end(), _SECTIONS[gap.lastindex - 1] if gap.lastindex else heading
        yield heading, start, len(text)

    def cut(self, line: str) -> Iterator[tuple[int, int, bool]]:
        start = None
        for piece in self._piece.finditer(line):
            start, end = piece.start(1) if start is None else start, piece.end()
            is_last = bool(self._sentence_end.match(line, end)) or end + 1 >= len(line.rstrip())
            if is_last or not (self._follows_on.match(line, end + 1) or self._leads_on.search(piece[1][-60:])):
                if text := line[start:end].rstrip():
                    yield start, start + len(text), is_last
                start = None


@cache
def cutter_of(language: str) -> Cutter:
    return Cutter(grammar_of(language).settings)
