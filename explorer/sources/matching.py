"""Pair cards with the rows of an English database that has other passcodes.

Within one set, the English passcode is the card's number in the set plus a constant. So:

1. Monsters whose stats belong to a single English name vote on that constant.
2. A card pairs with the row at its position only if type, stats and the amounts in the text agree. A card
   without stats also needs the nearest monsters on both sides to agree, which shows that the numbering has
   not slipped there.
3. A name that pairs with two names, in either direction, is dropped: one of the set numbers is a typo.
4. Reprints take the pair of a card with the same name and stats.

A missing name is acceptable and a wrong one is not, so every doubt leaves the card unmatched.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from explorer.model.card_terms import (
    FIRST_RUSH_RACE,
    TYPE_EFFECT,
    TYPE_FUSION,
    TYPE_LEGEND,
    TYPE_MONSTER,
    TYPE_RITUAL,
)
from explorer.model.corpus import CardData

_MIN_VOTES = 2  # one vote would be a match on stats alone
_AMOUNT = re.compile(r"[1-9][0-9]*00(?![0-9])")  # ATK, DEF and LP read alike in any language

_Stats = tuple[int | None, ...]
_Numbered = list[tuple[int, CardData]]
_Pair = tuple[CardData, CardData]


def match_english(cards: Mapping[int, CardData], english: Mapping[int, CardData]) -> dict[int, CardData]:
    """The English row of each card that can be paired beyond doubt, by the card's passcode."""
    named = {card_id: row for card_id, row in english.items() if row.name}
    voters = _rows_by_telling_stats(named)
    pairs: list[_Pair] = []
    for members in _sets(cards):
        offset = _elect_offset(members, voters)
        if offset is not None:
            pairs += _pairs_at(offset, members, named)
    pairs = _one_to_one(pairs)

    own = {card.card_id: row for card, row in pairs}
    reprinted = {(card.name, _stats(card)): row for card, row in reversed(pairs)}
    return {
        card_id: row
        for card_id, card in cards.items()
        if (row := own.get(card_id) or reprinted.get((card.name, _stats(card))))
    }


def _stats(card: CardData) -> _Stats:
    """What must agree, without the things that the two engines store differently."""
    card_type = card.type & ~TYPE_LEGEND  # EDOPro keeps it in another column
    if card_type & TYPE_RITUAL:
        card_type &= ~TYPE_FUSION  # YGOPro's way to put a Rush Ritual Monster in the Extra Deck
    # The Rush races are numbered in two ways, so they count as one.
    race = card.race if card.race < FIRST_RUSH_RACE else FIRST_RUSH_RACE
    return card_type, race, card.attribute, card.level, card.atk, card.defense


def _rows_by_telling_stats(english: Mapping[int, CardData]) -> dict[_Stats, list[CardData]]:
    rows = defaultdict(list)
    for row in english.values():
        if row.type & TYPE_MONSTER:
            rows[_stats(row)].append(row)
    return {stats: alike for stats, alike in rows.items() if len({row.name for row in alike}) == 1}


def _sets(cards: Mapping[int, CardData]) -> list[_Numbered]:
    sets = defaultdict(list)
    for _, card in sorted(cards.items()):
        if card.name and card.set_number:
            prefix = card.set_number.rstrip("0123456789")
            if number := card.set_number[len(prefix) :]:
                sets[prefix].append((int(number), card))
    return list(sets.values())


def _elect_offset(members: _Numbered, voters: Mapping[_Stats, list[CardData]]) -> int | None:
    """The offset that most of the set's voters support, if there is just one."""
    # Alternate artwork repeats a set number, and must not vote twice.
    ballots = {(number, stats) for number, card in members if (stats := _stats(card)) in voters}
    votes = Counter(row.card_id - number for number, stats in ballots for row in voters[stats])
    (offset, most), (_, second) = [*votes.most_common(2), (0, 0), (0, 0)][:2]
    return offset if most >= _MIN_VOTES and most > second and most * 2 > len(ballots) else None


def _pairs_at(offset: int, members: _Numbered, english: Mapping[int, CardData]) -> Iterator[_Pair]:
    agreeing = [
        (number, card, row)
        for number, card in members
        if (row := english.get(offset + number)) and _stats(row) == _stats(card)
    ]
    confirmed = {number for number, card, _ in agreeing if card.type & TYPE_MONSTER}
    monsters = sorted({number for number, card in members if card.type & TYPE_MONSTER})
    for number, card, row in agreeing:
        after = bisect(monsters, number)
        is_anchored = card.type & TYPE_MONSTER or confirmed.issuperset(monsters[max(after - 1, 0) : after + 1])
        if is_anchored and _amounts_agree(card, row):
            yield card, row


def _amounts_agree(card: CardData, row: CardData) -> bool:
    if card.type & TYPE_MONSTER and not card.type & TYPE_EFFECT:
        return True  # flavour text is translated freely
    text = card.text.replace(card.set_number or "", "", 1)
    return set(_AMOUNT.findall(text)) == set(_AMOUNT.findall(row.text))


def _one_to_one(pairs: list[_Pair]) -> list[_Pair]:
    names = {(card.name, row.name) for card, row in pairs}
    originals = Counter(original for original, _ in names)
    translations = Counter(translation for _, translation in names)
    return [(card, row) for card, row in pairs if originals[card.name] == translations[row.name] == 1]
