"""Finding words in card text and prompts. The browser's twin is `explorer/text-search.js`."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from explorer.queries.index import Index
from explorer.queries.search.policy import POLICY
from explorer.queries.search.words import fold, rewritten

# Passcodes, where the line of each starts, and those lines. One run of bytes is quick to read back and to search.
Bodies = tuple[list[int], list[int], bytes]

_PASSAGES = """SELECT card_id, text FROM (
    SELECT card_id, text, 0 AS place FROM _card_text UNION ALL SELECT card_id, text, 1 FROM _card
    UNION ALL SELECT card_id, text, 2 FROM _card_string) WHERE text != ''"""


def _plain(text: str) -> str:
    return rewritten(" ".join(fold(text).split()), POLICY["spellings"])


def make_bodies(index: Index) -> Bodies:
    """All the text of each card, as it is compared."""
    passages = defaultdict(list)
    for card_id, text in index.rows(_PASSAGES):
        passages[card_id].append(text)
    card_ids = sorted(passages)
    lines = [_plain("\0".join(passages[card_id])).encode() + b"\n" for card_id in card_ids]
    return card_ids, [0, *accumulate(map(len, lines))], b"".join(lines)


def _phrase_and_words(request: str) -> tuple[str, list[str]]:
    """Words in double quotes stay together and as they are. A plural also finds its singular."""
    found = re.findall('"([^"]+)"|([^ ]+)', _plain(request))
    words = [quoted or rewritten(word, POLICY["plurals"]) for quoted, word in found]
    return " ".join(map("".join, found)), words


def _bodies_with(bodies: Bodies, part: bytes) -> Iterator[tuple[int, bytes]]:
    card_ids, starts, lines = bodies
    end = 0
    while (found := lines.find(part, end)) >= 0:
        place = bisect(starts, found) - 1
        end = starts[place + 1]
        yield card_ids[place], lines[starts[place] : end]


def cards_saying(bodies: Bodies, request: str) -> Iterator[int]:
    """The cards with the whole phrase, then those with each of its words."""
    phrase, words = _phrase_and_words(request)
    if not words:
        return
    whole, parts = phrase.encode(), sorted(map(str.encode, words), key=len, reverse=True)
    yield from (card_id for card_id, _ in _bodies_with(bodies, whole))
    for card_id, body in _bodies_with(bodies, parts[0]) if parts != [whole] else ():
        if all(map(body.__contains__, parts[1:])) and whole not in body:
            yield card_id


def passage_saying(index: Index, card_id: int, request: str) -> tuple[str, int, int]:
    """The card's text that fits best, and about where."""
    phrase, words = _phrase_and_words(request)
    texts = [" ".join(text.split()) for _, text in index.rows(f"{_PASSAGES} AND card_id = ? ORDER BY place", card_id)]
    for wanted in phrase, *sorted(words, key=len, reverse=True):
        for text in texts:
            if (start := _plain(text).find(wanted)) >= 0:
                return text, start, start + len(wanted)
    return texts[0], 0, 0
