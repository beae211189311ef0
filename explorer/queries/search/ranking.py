"""Ranks a catalogue's entries for a request. The browser's twin is `search/ranking.js`.

An entry gets points for its name and points for the request's words. The greater counts in full, and the entry's
standing is added. All of it is whole numbers, so that both languages get the same order.
"""

import re
import unicodedata
from typing import NamedTuple, TypedDict

from explorer.queries.search.policy import POLICY
from explorer.queries.search.words import (
    fold,
    is_han,
    is_one_slip,
    key_of,
    pairs_of,
    rewritten,
    spaced,
    terms_of,
    units_of,
)

_POINTS = POLICY["points"]
_SHORTEST_LOOSE = 4  # bytes. A shorter request is near to too many names


class Catalogue(TypedDict):
    """An entry is its place in the first five lists. Cards come first."""

    kinds: list[str]
    ids: list[int | str]  # a passcode or a name
    keys: list[str]  # each of its names, between line ends
    standings: list[int]
    families: list[int]  # shared by a card's printings, and by helpers whose names start with the same two words
    numbers: list[str]  # like `keys`, for a card's passcode and set number
    phrases: dict[str, list[str] | None]
    known: list[str]  # the words that lead somewhere, the likeliest first
    # A line for each term: after a tab, its weight, then entries, each as a step from the last and a strength.
    # A request needs only a few of thousands, and a dict of them all is slow to read back.
    leads: bytes


class Found(NamedTuple):
    entry: int
    exact: bool


def rank(catalogue: Catalogue, request: str) -> list[Found]:
    keys = catalogue["keys"]
    if re.search("[0-9/]", fold(request)):  # or any two letters would find every set number
        keys = [*map(str.__add__, keys, catalogue["numbers"]), *keys[len(catalogue["numbers"]) :]]
    request = _reading(keys, request)
    by_words, makes_sense = _word_points(catalogue, request)
    by_name = _name_points(keys, request, makes_sense)
    least = _POINTS["beside_whole"] * (_POINTS["whole"] in by_name.values())
    scores = {}
    for entry in sorted(by_name.keys() | {entry for entry, points in by_words.items() if points >= least}):
        name, words = by_name.get(entry, 0), by_words.get(entry, 0)
        scores[entry] = max(name, words) + min(name, words) // 4 + catalogue["standings"][entry]
    # One family would push everything else out of sight.
    seen: dict[int, int] = {}
    for entry in sorted(scores, key=scores.__getitem__, reverse=True):
        family = catalogue["families"][entry]
        before = seen[family] = seen.get(family, -1) + 1
        scores[entry] -= (
            min(before, _POINTS["repeats"]) * _POINTS["printing" if catalogue["kinds"][entry] == "card" else "repeat"]
        )
    best_first = sorted(scores, key=scores.__getitem__, reverse=True)
    return [Found(entry, by_name.get(entry) == _POINTS["whole"]) for entry in best_first]


def _reading(keys: list[str], request: str) -> str:
    """The name in a pasted call or path, unless the request is a name as it stands."""
    readings = [" ".join(unicodedata.normalize("NFKC", request).replace("。", ".").split())]
    if re.search(r"[.:(/\\]|^c[0-9]|^rushd", readings[0], re.IGNORECASE):  # spares compiling the rules
        for rule in POLICY["pasted"]:
            readings.append(rewritten(readings[-1], [rule], re.IGNORECASE))
    readings = [*dict.fromkeys(readings)]
    if len(readings) > 1:
        every = "".join(keys)
        for edge in "\n", "":
            for reading in readings:
                if edge + key_of(reading) + edge in every:
                    return reading
    return readings[-1]


def _name_points(keys: list[str], request: str, makes_sense: bool) -> dict[int, int]:
    parts = spaced(request).split()
    if not (wanted := "".join(parts)):
        return {}
    size = len(wanted.encode())
    inside = _POINTS["per_byte"] * min(size, _POINTS["telling_bytes"])

    def points(key: str) -> int:
        if key == wanted:
            return _POINTS["whole"]
        if wanted in key:
            return inside + _POINTS["start"] * key.startswith(wanted) + _POINTS["share"] * len(wanted) // len(key)
        return _POINTS["parts"] * (size >= _SHORTEST_LOOSE) * all(part in key for part in parts)

    found = {}
    longest = max(parts, key=len)
    for entry, names in enumerate(keys):
        if longest in names and (best := max(map(points, names.split()))):
            found[entry] = best
    if size < _SHORTEST_LOOSE or re.fullmatch("[0-9]+", wanted) or _POINTS["whole"] in found.values():
        return found
    is_doubtful = any(wanted in keys[entry] for entry in found) or (makes_sense and size <= _POINTS["telling_bytes"])
    slip = _POINTS["doubtful_slip"] if is_doubtful else _POINTS["slip"]
    # One slip leaves the start or the end of a name as it is. In a very short one, it may move the first character.
    half = len(wanted) // 2
    head, tail = f"\n{wanted[: half - 1]}" if half > 1 else wanted[0], f"{wanted[half:]}\n"
    for entry, names in enumerate(keys):
        if (head in names or tail in names) and any(key[1:] and is_one_slip(wanted, key) for key in names.split()):
            found[entry] = max(slip, found.get(entry, 0))
    return found


def _corrected(unit: str, known: list[str]) -> str:
    if len(unit) < 3 or unit[0] <= "9" or unit in known:
        return unit
    finished = (word for word in known if word.startswith(unit))
    mended = (word for word in known if len(unit) >= _SHORTEST_LOOSE and is_one_slip(unit, word))
    return next(finished, None) or next(mended, unit)


def _lead(leads: bytes, term: str) -> bytes:
    """The term's line after its tab, or nothing."""
    heading = f"\n{term}\t".encode(errors="replace")
    start = leads.find(heading)
    return leads[start + len(heading) : leads.index(b"\n", start + 1)] if start >= 0 else b""


def _word_points(catalogue: Catalogue, request: str) -> tuple[dict[int, int], bool]:
    """The points, and whether each word was known as it was typed."""
    kinds = catalogue["kinds"]
    typed = [] if "=" in request and re.search(POLICY["statement"], request) else units_of(request)
    units = [_corrected(unit, catalogue["known"]) for unit in typed]
    terms = terms_of(units, catalogue["phrases"])
    distinct = {*terms}
    sums: dict[int, int] = {}
    covered: dict[int, int] = {}
    total = 0
    leads = {term: _lead(catalogue["leads"], term) for term in {*terms, *pairs_of(terms)}}
    for term, lead in leads.items():
        unknown = _POINTS["unknown_pair"] if is_han(term) else _POINTS["unknown_word"]
        weight, *steps = map(int, lead.split()) if lead else [unknown]
        is_word, entry = term in distinct, 0
        total += weight * is_word
        for step, strength in zip(steps[::2], steps[1::2], strict=True):
            entry += step
            sums[entry] = sums.get(entry, 0) + weight * strength
            covered[entry] = covered.get(entry, 0) + weight * is_word
    points = {
        entry: amount * (100 - _POINTS["uncovered"] * (total - covered[entry]) // total) // (10 * total)
        for entry, amount in sums.items()
        if kinds[entry] != "card" or covered[entry] == total
    }
    least = max(_POINTS["least"], max(points.values(), default=0) // 3)
    makes_sense = units == typed and all(leads[term] for term in terms)
    return {entry: amount for entry, amount in points.items() if amount >= least}, makes_sense
