"""Pair cards with the rows of an English database that has other passcodes.

Within one set, the English passcode is the card's number in the set plus a constant. So:

1. Monsters whose stats belong to a single English name vote on that constant.
2. A card pairs with the row at its position only if type, stats and the amounts in the text agree. A card
   without stats also needs the nearest monsters on both sides to agree, which shows that the numbering has
   not slipped there.
3. A name that pairs with two names, in either direction, is dropped: one of the set numbers is a typo.
4. `leftovers.py` pairs what is left on other evidence.
5. Reprints take the pair of a card with the same name and stats.

A missing name is acceptable and a wrong one is not, so every doubt leaves the card unmatched.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from explorer.model.card_terms import TYPE_MONSTER
from explorer.model.corpus import CardData
from explorer.sources.agreement import Pair, Stats, amounts_agree, stats
from explorer.sources.leftovers import leftover_pairs

_MIN_VOTES = 2  # one vote would be a match on stats alone

_Numbered = list[tuple[int, CardData]]


def match_english(cards: Mapping[int, CardData], english: Mapping[int, CardData]) -> dict[int, CardData]:
    """The English row of each card that can be paired beyond doubt, by the card's passcode."""
    named = {card_id: row for card_id, row in english.items() if row.name}
    voters = _rows_by_telling_stats(named)
    pairs: list[Pair] = []
    for members in _sets(cards):
        offset = _elect_offset(members, voters)
        if offset is not None:
            pairs += _pairs_at(offset, members, named)
    pairs = _one_to_one(pairs)
    pairs += leftover_pairs(cards.values(), named.values(), pairs)

    own = {card.card_id: row for card, row in pairs}
    reprinted = {(card.name, stats(card)): row for card, row in reversed(pairs)}
    return {
        card_id: row
        for card_id, card in cards.items()
        if (row := own.get(card_id) or reprinted.get((card.name, stats(card))))
    }


def _rows_by_telling_stats(english: Mapping[int, CardData]) -> dict[Stats, list[CardData]]:
    rows = defaultdict(list)
    for row in english.values():
        if row.type & TYPE_MONSTER:
            rows[stats(row)].append(row)
    return {key: alike for key, alike in rows.items() if len({row.name for row in alike}) == 1}


def _sets(cards: Mapping[int, CardData]) -> list[_Numbered]:
    sets = defaultdict(list)
    for _, card in sorted(cards.items()):
        if card.name and card.set_number:
            prefix = card.set_number.rstrip("0123456789")
            if number := card.set_number[len(prefix) :]:
                sets[prefix].append((int(number), card))
    return list(sets.values())


def _elect_offset(members: _Numbered, voters: Mapping[Stats, list[CardData]]) -> int | None:
    """The offset that most of the set's voters support, if there is just one."""
    # Alternate artwork repeats a set number, and must not vote twice.
    ballots = {(number, key) for number, card in members if (key := stats(card)) in voters}
    votes = Counter(row.card_id - number for number, key in ballots for row in voters[key])
    (offset, most), (_, second) = [*votes.most_common(2), (0, 0), (0, 0)][:2]
    return offset if most >= _MIN_VOTES and most > second and most * 2 > len(ballots) else None


def _pairs_at(offset: int, members: _Numbered, english: Mapping[int, CardData]) -> Iterator[Pair]:
    agreeing = [
        (number, card, row)
        for number, card in members
        if (row := english.get(offset + number)) and stats(row) == stats(card)
    ]
    confirmed = {number for number, card, _ in agreeing if card.type & TYPE_MONSTER}
    monsters = sorted({number for number, card in members if card.type & TYPE_MONSTER})
    for number, card, row in agreeing:
        after = bisect(monsters, number)
        is_anchored = card.type & TYPE_MONSTER or confirmed.issuperset(monsters[max(after - 1, 0) : after + 1])
        if is_anchored and amounts_agree(card, row):
            yield card, row


def _one_to_one(pairs: list[Pair]) -> list[Pair]:
    names = {(card.name, row.name) for card, row in pairs}
    originals = Counter(original for original, _ in names)
    translations = Counter(translation for _, translation in names)
    return [(card, row) for card, row in pairs if originals[card.name] == translations[row.name] == 1]
