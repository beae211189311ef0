"""From text to the keys and terms that are compared. The browser's twin is `search/words.js`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise

from explorer.queries.search.policy import POLICY, Rule

_LETTERS = str.maketrans(POLICY["letters"])

Phrases = Mapping[str, Sequence[str] | None]  # the terms that a phrase stands for; None if it only starts one


@cache
def _compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Compiling takes longer than a search, so a pattern waits until a request needs it."""
    return re.compile(pattern, flags)


def rewritten(text: str, rules: Iterable[Rule], flags: int = 0) -> str:
    for pattern, replacement in rules:
        if (compiled := _compiled(pattern, flags)).search(text):  # `sub` is slow to find that it has nothing to do
            text = compiled.sub(replacement.replace("$", "\\"), text)
    return text


def fold(text: str) -> str:
    """Letter case, width, accents and traditional forms make no difference."""
    if text.isascii():
        return text.lower()
    plain = _compiled(POLICY["accents"]).sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", plain).lower().translate(_LETTERS)


def spaced(text: str) -> str:
    """Folded, with a space for any run of punctuation."""
    return _compiled("[^0-9a-z#%]+" if text.isascii() else POLICY["marks"]).sub(" ", fold(text))


def key_of(text: str) -> str:
    return spaced(text).replace(" ", "")


@lru_cache(1 << 15)
def _units_of_word(word: str) -> list[str]:
    if word[1:] != word[1:].lower():
        word = rewritten(word, POLICY["humps"])
    units = _compiled("[0-9]+|[a-z]+" if word.isascii() else POLICY["unit"]).findall(spaced(word))
    return [rewritten(unit, POLICY["endings"]) if unit[1:] else unit for unit in units]


def units_of(text: str) -> list[str]:
    """Stems of words, numbers, and single Chinese characters."""
    return [*chain.from_iterable(map(_units_of_word, text.split()))]


def is_han(text: str) -> bool:
    return text >= POLICY["han"]


def terms_of(units: Sequence[str], phrases: Phrases) -> list[str]:
    """The vocabulary's terms for the longest phrases. Other Chinese characters count in overlapping pairs."""
    terms: list[str] = []
    loose, start = "", 0
    while start < len(units):
        meant, end = None, start + 1
        phrase, at = units[start], start + 1
        while phrase in phrases:
            if phrases[phrase] is not None:
                meant, end = phrases[phrase], at
            if at == len(units):
                break
            phrase, at = f"{phrase} {units[at]}", at + 1
        unit, start = units[start], end
        if meant is None and is_han(unit):
            if loose and terms[-1] == loose:
                terms.pop()
            terms.append(loose + unit)
            loose = unit
        else:
            terms += [unit] if meant is None else meant
            loose = ""
    return terms


def pairs_of(terms: Sequence[str]) -> list[str]:
    """Neighbours, which tell "from the hand to the Deck" from "from the Deck to the hand"."""
    return [f"{first} {second}" for first, second in pairwise(terms)]


def is_one_slip(typed: str, meant: str) -> bool:
    """Whether one character is missing, added or wrong, or two have changed places."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    at = 0
    while at < len(typed) and typed[at] == meant[at : at + 1]:
        at += 1
    ours, theirs = typed[at:], meant[at:]
    return ours[1:] in (theirs, theirs[1:]) or ours == theirs[1:] or ours[1::-1] + ours[2:] == theirs
