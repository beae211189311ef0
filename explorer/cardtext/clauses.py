"""Cuts a card's text into clauses, and reads each. The time taken grows in step with the text."""

import re
from functools import lru_cache

from msgspec import Struct

from explorer.cardtext.cutting import NAME, Section, cutter_of
from explorer.cardtext.grammar import LANGUAGES, grammar_of
from explorer.cardtext.sense import Sense, sense_of
from explorer.meaning.records import Duration

_Cut = tuple[int, int, bool, Sense | None]  # a clause's start and end, whether it ends a sentence, and its sense

MAX_CLAUSE = 400  # characters; a longer one is not read
MAX_TEXT = 4000  # and nor is a longer text
_HAN = re.compile("[\u4e00-\u9fff]")
_KANA = re.compile("[\u3041-\u3096]")
_SMALL_LETTER = re.compile("[a-z]")
_NAMES = re.compile(NAME)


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

    def duration_of(self, clause: Clause) -> Duration | None:
        """The one that it or its sentence stated last, or else will state next."""
        near = [other for other in self.clauses if other.sentence == clause.sentence]
        place = near.index(clause)
        senses = (other.sense for other in (*reversed(near[: place + 1]), *near[place:]))
        return next((sense.duration for sense in senses if sense and sense.duration), None)


def language_of(text: str) -> str | None:
    """The grammar to try. Names are left out of it, since they are often not translated."""
    if text.isascii():
        return "en"
    words = _NAMES.sub("", text[:MAX_TEXT])
    if not _HAN.search(words) and not _SMALL_LETTER.search(words) and _HAN.search(text[:MAX_TEXT]):
        return "zh"  # only names, such as a Fusion's materials
    if _KANA.search(words):
        return None
    return "zh" if _HAN.search(words) else "en"


def has_requirement(text: str, language: str) -> bool:
    """Whether it has the heading that only Rush cards have."""
    return bool(cutter_of(language).requirement.search(grammar_of(language).fold(text[:MAX_TEXT])))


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
    question = cutter_of(language).question.fullmatch(grammar_of(language).fold(prompt[:MAX_CLAUSE]))
    senses = [sense for *_, sense in _read_stretch(question[1], language)] if question else []
    return [sense for sense in senses if sense] if all(senses) else []


@lru_cache(20_000)
def read_clause(folded: str, language: str) -> Sense | None:
    features = grammar_of(language).phrases(folded) if len(folded) <= MAX_CLAUSE else None
    return sense_of(features) if features else None


@lru_cache(20_000)
def _read_line(line: str, language: str) -> list[tuple[Section | None, int, list[_Cut]]]:
    folded = grammar_of(language).fold(line)
    stretches = cutter_of(language).stretches(folded)
    return [(heading, start, _read_stretch(folded[start:end], language)) for heading, start, end in stretches]


def _read_stretch(line: str, language: str) -> list[_Cut]:
    cuts = cutter_of(language).cut(line)
    return [(start, end, is_last, read_clause(line[start:end], language)) for start, end, is_last in cuts]
