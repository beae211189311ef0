"""A clause's wording: its words, without the numbers, card names, Types and Attributes that vary from card to card.

`browser/src/precedents/wordings.js` does the same with what `as_data` gives it.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from explorer.cardtext.cutting import NAME, Section, cutter_of
from explorer.cardtext.grammar import LANGUAGES, grammar_of

_UNSPACED = "[\u3041-\u30ff\u4e00-\u9fff]"
_LETTERS = "[a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\uac00-\ud7af]+"
_SET_NUMBER = "rd/[a-z0-9-]+"  # one word, so that its digits are not taken for values
_STAND_INS = '"#&@'  # for a name, a number, a Type and an Attribute
_FILLERS = ("the", "s")
_COUNTS = {"en": {"a": "1", "an": "1", "one": "1", "two": "2", "three": "3"}, "zh": {"一": "1", "两": "2", "三": "3"}}


class Piece(NamedTuple):
    start: int
    end: int
    section: Section | None  # None if the text has no headings


class Word(NamedTuple):
    start: int
    end: int
    key: str  # what it is in a wording
    value: str  # the same, but for a number, name, Type or Attribute, which one it is


def writing_of(text: str) -> str:
    """Names are left out of it, since they are often not translated."""
    return "zh" if not text.isascii() and re.search(_UNSPACED, re.sub(NAME, "", text)) else "en"


def pieces_of(text: str, language: str) -> list[Piece]:
    cutter, pieces, offset = cutter_of(language), list[Piece](), 0
    section: Section = "preamble"
    for line in grammar_of(language).fold(text).split("\n"):
        for heading, start, end in cutter.stretches(line):
            section, at = heading or section, offset + start
            pieces += (Piece(at + first, at + last, section) for first, last, _ in cutter.cut(line[start:end]))
        offset += len(line) + 1
    return pieces if section != "preamble" else [piece._replace(section=None) for piece in pieces]


@cache
def _word_pattern(language: str) -> re.Pattern[str]:
    grammar = grammar_of(language)

    def any_of(kind: str) -> str:
        words = (re.sub(r" (?:TYPED|\w+\?)$", "", pattern) for pattern in grammar.patterns_of(kind))
        either = "|".join(words).replace(" ", "[ -]")
        return rf"(?:{either})s?(?:[ -](?:types?|attributes?))?(?![a-z])" if language == "en" else either

    kinds = (NAME, "[0-9]+(?:,[0-9]{3})*", any_of("race"), any_of("attribute"))
    return re.compile("".join(f"({kind})|" for kind in kinds) + f"{_SET_NUMBER}|{_LETTERS}|{_UNSPACED}|[×+●]")


@cache
def _same_words(language: str) -> dict[str, str]:
    return grammar_of(language).same_words | dict.fromkeys(_FILLERS, "") | _COUNTS[language]


def words_of(text: str, language: str) -> Iterator[Word]:
    same = _same_words(language)
    for found in _word_pattern(language).finditer(grammar_of(language).fold(text)):
        word = found[0]
        if found.lastindex:
            yield Word(*found.span(), _STAND_INS[found.lastindex - 1], word)
        elif word := same.get(word, word):
            word = word.removesuffix("s") if len(word) > 3 else word
            yield Word(*found.span(), "#" if word.isdigit() else word, word)


@lru_cache(20_000)
def wording_of(text: str, language: str) -> str:
    words = _word_pattern(language).finditer(grammar_of(language).fold(text))
    return " ".join([key for word in words if (key := _key_of(word[0], language))])


@lru_cache(20_000)
def _key_of(word: str, language: str) -> str:
    return "".join(found.key for found in words_of(word, language))


def as_data() -> dict[str, object]:
    languages = {
        language: {
            "folding": grammar_of(language).folding,
            "cutting": cutter_of(language).as_data(),
            "word": _word_pattern(language).pattern,
            "same": _same_words(language),
        }
        for language in LANGUAGES
    }
    return {"name": NAME, "unspaced": _UNSPACED, "stand_ins": _STAND_INS, "languages": languages}
