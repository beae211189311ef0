"""Whether the indexed databases can show that a passcode is wrong. They may be only some of the game's."""

from collections import Counter
from collections.abc import Mapping

from explorer.link.library import CardBrief

_BLOCK = 1_000  # a set numbers its cards in a row
_OFFICIAL_LIMIT = 10**8  # official passcodes are scattered over all numbers below this
_BLOCKS_OF_THE_OFFICIAL_DATABASE = 3_000
_MORE_THAN_CHANCE = 3
_NEARBY_BLOCKS = 20
_CROWD = 20


class Coverage:
    def __init__(self, cards: Mapping[int, CardBrief]) -> None:
        self._cards = cards
        # A variant of an official card sits beside its original, which may be in another database.
        originals = (code for code, card in cards.items() if not card.alias or card.alias in cards)
        self._blocks = Counter(code // _BLOCK for code in originals)
        official = sum(block * _BLOCK < _OFFICIAL_LIMIT for block in self._blocks)
        self._has_official = official >= _BLOCKS_OF_THE_OFFICIAL_DATABASE

    def rules_out(self, code: int, asker: int | None) -> bool:
        """For a passcode without a row, which the script of the card `asker` holds."""
        block = code // _BLOCK
        neighbours = self._blocks[block]
        sides = (range(block - _NEARBY_BLOCKS, block), range(block + 1, block + 1 + _NEARBY_BLOCKS))
        if code >= _OFFICIAL_LIMIT and all(sum(self._blocks[n] for n in side) >= _CROWD for side in sides):
            return True  # a gap among sets that are all there, as Rush's are
        is_official = self._has_official and code < _OFFICIAL_LIMIT
        if asker and asker not in self._cards and asker // _BLOCK == block:  # its set's database may not be indexed
            return neighbours >= (_MORE_THAN_CHANCE if is_official else 1)
        return bool(neighbours) or is_official or self._has_lost_or_gained_a_digit(code)

    def _has_lost_or_gained_a_digit(self, code: int) -> bool:
        digits = str(code)
        shorter = (digits[:at] + digits[at + 1 :] for at in range(len(digits)))
        longer = (f"{digits[:at]}{digit}{digits[at:]}" for at in range(len(digits) + 1) for digit in range(10))
        return any(other.isdecimal() and int(other) in self._cards for other in (*shorter, *longer))
