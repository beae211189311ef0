"""Finding words in card text and prompts. The browser's twin is `explorer/text-search.js`."""

import re
from collections import defaultdict

from explorer.queries.index import Index
from explorer.queries.search.policy import POLICY
from explorer.queries.search.words import fold, rewritten

_PASSAGES = """SELECT card_id, text FROM (
    SELECT card_id, text, 0 AS place FROM _card_text UNION ALL SELECT card_id, text, 1 FROM _card
    UNION ALL SELECT card_id, text, 2 FROM _card_string) WHERE text != ''"""


def _plain(text: str) -> str:
    return rewritten(" ".join(fold(text).split()), POLICY["spellings"])


def make_bodies(index: Index) -> dict[int, bytes]:
    """All the text of each card, as it is compared. Bytes are quicker to read back than text."""
    passages = defaultdict(list)
    for card_id, text in index.rows(_PASSAGES):
        passages[card_id].append(text)
    return {card_id: _plain("\0".join(texts)).encode() for card_id, texts in sorted(passages.items())}


def _phrase_and_words(request: str) -> tuple[str, list[str]]:
    """Words in double quotes stay together and as they are. A plural also finds its singular."""
    found = re.findall('"([^"]+)"|([^ ]+)', _plain(request))
    words = [quoted or rewritten(word, POLICY["plurals"]) for quoted, word in found]
    return " ".join(map("".join, found)), words


def cards_saying(bodies: dict[int, bytes], request: str) -> list[int]:
    """The cards with the whole phrase, then those with each of its words."""
    phrase, words = _phrase_and_words(request)
    for word in map(str.encode, words):
        bodies = {card_id: body for card_id, body in bodies.items() if word in body}
    whole = phrase.encode()
    return sorted(bodies, key=lambda card_id: whole not in bodies[card_id]) if words else []


def passage_saying(index: Index, card_id: int, request: str) -> tuple[str, int, int]:
    """The card's text that fits best, and about where."""
    phrase, words = _phrase_and_words(request)
    texts = [" ".join(text.split()) for _, text in index.rows(f"{_PASSAGES} AND card_id = ? ORDER BY place", card_id)]
    for wanted in phrase, *sorted(words, key=len, reverse=True):
        for text in texts:
            if (start := _plain(text).find(wanted)) >= 0:
                return text, start, start + len(wanted)
    return texts[0], 0, 0
