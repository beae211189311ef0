"""Pair the cards that the numbering of their set left out: promotional cards, and those with a mistyped set number.

No one sign is safe alone, so a pair needs three points, and each side must prefer the other to any rival:

    2  a monster's stats agree
    1  the effects name the same numbers and game terms; -1 if they do not
    1  the English passcode ends like the card's set number, or like its passcode
    1  the English passcode is in a block that holds other cards of the card's set

Each round's pairs are evidence for the next.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from explorer.model.card_terms import TYPE_MONSTER
from explorer.model.corpus import CardData
from explorer.sources.agreement import Pair, Stats, amounts_agree, effects_agree, stats

_ENOUGH = 3
_BLOCK = 1000  # passcodes
_Score = tuple[int, int]  # the points, and to break a tie, how many of the card's two numbers agree


def leftover_pairs(cards: Iterable[CardData], english: Iterable[CardData], known: list[Pair]) -> list[Pair]:
    pairs = list(known)
    cards = [card for card in cards if card.name and card.set_number]
    while True:
        named, taken = {card.name for card, _ in pairs}, {row.name for _, row in pairs}
        cards = [card for card in cards if card.name not in named]
        english = [row for row in english if row.name not in taken]
        found = _mutual_favourites(list(_candidates(cards, english, _blocks(pairs)))) if cards else []
        if not found:
            return pairs[len(known) :]
        pairs += found


def _set_and_series(card: CardData) -> tuple[str, str]:
    """`RD/VC24` and `RD/VC`: a yearly promotion has a set for each card, and one English block for them all."""
    name = (card.set_number or "").rpartition("-")[0]
    return name, name.rstrip("0123456789")


def _blocks(pairs: list[Pair]) -> dict[str, set[int]]:
    blocks = defaultdict(set)
    for card, row in pairs:
        for name in _set_and_series(card):
            blocks[name].add(row.card_id // _BLOCK)
    return blocks


def _candidates(
    cards: list[CardData], english: list[CardData], blocks: dict[str, set[int]]
) -> Iterator[tuple[_Score, CardData, CardData]]:
    by_passcode = {row.card_id: row for row in english}
    monsters: dict[Stats, list[CardData]] = defaultdict(list)
    for row in english:
        if row.type & TYPE_MONSTER:
            monsters[stats(row)].append(row)
    for card in cards:
        own, series = _set_and_series(card)
        near = blocks.get(own) or blocks.get(series, set())
        numbers = [card.card_id % _BLOCK, *map(int, re.findall("[0-9]+$", card.set_number or ""))]
        twins = monsters.get(stats(card), [])
        placed = [at for block in near for number in numbers if (at := by_passcode.get(block * _BLOCK + number))]
        for row in twins + placed:
            # One wrong stat is a typo in a database. More make it another card.
            differences = sum(ours != theirs for ours, theirs in zip(stats(card), stats(row), strict=True))
            is_typo = differences == 1 and card.type & TYPE_MONSTER and stats(card)[0] == stats(row)[0]
            if (is_typo or not differences) and amounts_agree(card, row):
                ends = numbers.count(row.card_id % _BLOCK)
                points = 2 * (row in twins) + effects_agree(card, row) + bool(ends) + (row.card_id // _BLOCK in near)
                yield (points, ends), card, row


def _mutual_favourites(candidates: list[tuple[_Score, CardData, CardData]]) -> list[Pair]:
    """Names compete, not printings."""
    rivals: dict[tuple[bool, str], dict[str, _Score]] = defaultdict(dict)
    for score, card, row in sorted(candidates, key=lambda candidate: candidate[0]):
        rivals[False, card.name][row.name] = rivals[True, row.name][card.name] = score

    def wins(score: _Score, scores: dict[str, _Score]) -> bool:
        return [other for other in scores.values() if other >= score] == [score]

    return [
        (card, row)
        for score, card, row in candidates
        if score[0] >= _ENOUGH and wins(score, rivals[False, card.name]) and wins(score, rivals[True, row.name])
    ]
