"""Cuts a card's text into clauses, and reads each. The time taken grows in step with the text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from explorer.cardtext.grammar import grammar_of
from explorer.cardtext.sense import Sense, sense_of

Section = Literal["preamble", "requirement", "effect", "continuous"]
_Cut = tuple[int, int, bool, Sense | None]  # a clause's start and end, whether it ends a sentence, and its sense

LANGUAGES = ("zh", "en")
MAX_CLAUSE = 400  # characters; a longer one is not read
MAX_TEXT = 4000  # and nor is a longer text
_HAN = re.compile("[\u4e00-\u9fff]")
_KANA = re.compile("[\u3041-\u3096]")
_NAMES = re.compile('「[^「」\n]{0,80}」|"[^"\n]{0,80}"')
_SECTIONS: tuple[Section, ...] = ("requirement", "effect", "continuous")


class Clause(Struct, gc=False):
    start: int
    end: int
    section: Section  # text without headings is all `effect`
    sentence: int  # a condition or a duration reaches to the end of its sentence
    sense: Sense | None  # None: not wholly understood


class CardText(Struct, gc=False):
    text: str
    language: str
    clauses: list[Clause]
    has_headings: bool

    def quote(self, clause: Clause) -> str:
        return self.text[clause.start : clause.end]


def language_of(text: str) -> str | None:
    """The grammar to try. Names are left out of it, since they are often not translated."""
    if text.isascii():
        return "en"
    words = _NAMES.sub("", text[:MAX_TEXT])
    return None if _KANA.search(words) else "zh" if _HAN.search(words) else "en"


def has_requirement(text: str, language: str) -> bool:
    """Whether it has the heading that only Rush cards have."""
    return bool(_cutter(language).requirement.search(grammar_of(language).fold(text[:MAX_TEXT])))


def read_text(text: str, language: str | None = None) -> CardText | None:
    """None if the text is empty, too long, or in a language that has no grammar."""
    language = language or language_of(text)
    if language not in LANGUAGES or not 0 < len(text) <= MAX_TEXT:
        return None
    clauses: list[Clause] = []
    section: Section = "preamble"
    sentence = offset = 0
    for line in text.split("\n"):
        for heading, start, read in _read_line(line, language):
            section = heading or section
            for first, last, ends_sentence, sense in read:
                clauses.append(Clause(offset + start + first, offset + start + last, section, sentence, sense))
                sentence += ends_sentence
        offset += len(line) + 1
    has_headings = section != "preamble"
    if not has_headings:
        for clause in clauses:
            clause.section = "effect"
    return CardText(text, language, clauses, has_headings)


def read_prompt(prompt: str, language: str) -> list[Sense]:
    """The clauses of a question such as "Draw 1 card?". There are none unless it is one, and all of it is read."""
    question = _cutter(language).question.fullmatch(grammar_of(language).fold(prompt[:MAX_CLAUSE]))
    senses = [sense for *_, sense in _read_stretch(question[1], language)] if question else []
    return [sense for sense in senses if sense] if all(senses) else []


@lru_cache(20_000)
def read_clause(folded: str, language: str) -> Sense | None:
    features = grammar_of(language).phrases(folded) if len(folded) <= MAX_CLAUSE else None
    return sense_of(features) if features else None


@lru_cache(20_000)
def _read_line(line: str, language: str) -> list[tuple[Section | None, int, list[_Cut]]]:
    folded = grammar_of(language).fold(line)
    stretches = _cutter(language).stretches(folded)
    return [(heading, start, _read_stretch(folded[start:end], language)) for heading, start, end in stretches]


def _read_stretch(line: str, language: str) -> list[_Cut]:
    cuts = _cutter(language).cut(line)
    return [(start, end, is_last, read_clause(line[start:end], language)) for start, end, is_last in cuts]


class _Cutter:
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
def _cutter(language: str) -> _Cutter:
    return _Cutter(grammar_of(language).settings)
