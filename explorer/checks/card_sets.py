"""Cards in a place, reduced to what two parts of an effect can be compared by.

That is the locations on each side, and those tests of the filter that ask about the card's data or position with plain
values. A filter that computes a value, or looks at other cards, is no evidence of a difference.
"""

from typing import NamedTuple

from explorer.link.flags import names_for
from explorer.link.library import Library
from explorer.link.values import Value
from explorer.meaning.logic import conjuncts, is_implied, tests
from explorer.meaning.records import Action, CardName, Cards, Condition, Number, Pick, Test

_STATES = frozenset({"face_up", "face_down", "attack_position", "defense_position", "legend"})
_SZONE, _PARTS_OF_SZONE = 0x8, 0x300


class CardSet(NamedTuple):
    own: int
    other: int
    tests: frozenset[Condition]
    is_plain: bool  # the filter has no other tests, but for those that the rules imply

    @property
    def place(self) -> tuple[int, int]:
        return self.own, self.other

    def may_overlap(self, other: "CardSet") -> bool:
        return any(_whole_zones(a) & _whole_zones(b) for a, b in zip(self.place, other.place, strict=True))

    def place_in_words(self, library: Library) -> str:
        own, other = ("+".join(names_for(library, Value("integer", bits), ["LOCATION"])) for bits in self.place)
        if self.own == self.other:
            return f"both players' {own}"
        return " and ".join([f"your {own}"] * bool(self.own) + [f"the opponent's {other}"] * bool(self.other))


def as_set(cards: object) -> CardSet | None:
    if type(cards) is not Cards or cards.place is None or cards.place.viewer or cards.among:
        return None
    own, other = bits_of(cards.place.own), bits_of(cards.place.other)
    if own is None or other is None:
        return None
    stated = [test for test in conjuncts(cards.filter) if not is_implied(test)]
    plain = [one for one in stated if all(test.subject == cards.subject and _is_plain(test) for test, _ in tests(one))]
    return CardSet(own, other, frozenset(plain), len(plain) == len(stated))


def taken_by(action: Action) -> CardSet | None:
    """The cards that an action chooses among, or affects at once."""
    if action.lasting:
        return None
    return as_set(action.cards.cards if type(action.cards) is Pick else action.cards)


def bits_of(locations: object) -> int | None:
    """None if they are computed."""
    if type(locations) is not Number:
        return 0 if locations is None else None
    return int(locations.value)


def _is_plain(test: Test) -> bool:
    return all(type(arg) in (Number, CardName) for arg in test.args) if test.args else test.word in _STATES


def _whole_zones(bits: int) -> int:
    return bits | _SZONE if bits & _PARTS_OF_SZONE else bits
