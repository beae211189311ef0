"""Cards in a place, reduced to what two parts of an effect can be compared by.

That is the locations on each side, and those tests of the filter that ask about the card's data or position with plain
values. A filter that computes a value, or looks at other cards, is no evidence of a difference.
"""

from collections.abc import Iterable
from typing import NamedTuple

from explorer.link.flags import names_for
from explorer.link.library import Library
from explorer.link.values import Value
from explorer.meaning.logic import conjuncts, is_implied, tests
from explorer.meaning.records import Action, CardName, Cards, Condition, Number, Pick, Test
from explorer.model.locations import DECK, EXTRA_DECK, FIELD_ZONE, HAND, ON_FIELD, PENDULUM_ZONE, SPELL_ZONE

_STATES = frozenset({"face_up", "face_down", "attack_position", "defense_position", "legend"})
_HIDDEN = DECK | HAND | EXTRA_DECK


class CardSet(NamedTuple):
    own: int
    other: int
    tests: frozenset[Condition]
    is_plain: bool  # the filter has no other tests, but for those that the rules imply

    @property
    def place(self) -> tuple[int, int]:
        return self.own, self.other

    @property
    def is_hidden(self) -> bool:
        """A check must not give away what the opponent holds, so it asks for less there."""
        return bool(self.other & _HIDDEN)

    def is_made_up_of(self, others: Iterable["CardSet"]) -> bool:
        """An effect may gather the cards of each location apart."""
        own = other = 0
        for part in others:
            if part.tests == self.tests and part.is_plain and not (part.own & ~self.own or part.other & ~self.other):
                own, other = own | part.own, other | part.other
        return (own, other) == self.place

    def may_be_same_place(self, other: "CardSet") -> bool:
        """A test of the card's kind may leave only one half of the field."""
        tests_kind = any(type(test) is Test and test.word == "card_type" for test in self.tests & other.tests)
        pairs = zip(self.place, other.place, strict=True)
        return all(a == b or (tests_kind and a & b & ON_FIELD and not (a ^ b) & ~ON_FIELD) for a, b in pairs)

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
    if own is None or other is None or min(own, other) < 0 or cards.filter is False:
        return None
    stated = [test for test in conjuncts(cards.filter) if not is_implied(test)]
    plain = [one for one in stated if all(test.subject == cards.subject and _is_plain(test) for test, _ in tests(one))]
    return CardSet(own, other, frozenset(plain), len(plain) == len(stated))


def taken_by(action: Action) -> CardSet | None:
    """The cards that an action chooses among, or affects at once."""
    if action.lasting or action.verb == "show":
        return None
    return as_set(action.cards.cards if type(action.cards) is Pick else action.cards)


def is_about_the_same(test: Condition, action: Action) -> bool:
    """A quick answer for the usual case: one helper makes both, or they have the very same filter and place."""
    asked = test.args[0] if type(test) is Test and test.args else None
    if type(test) is not Test or type(asked) is not Cards:
        return False
    taken = action.cards.cards if type(action.cards) is Pick else action.cards
    if type(taken) is not Cards or asked.place != taken.place or action.lasting:
        return False
    return test.at.start == action.at.start or asked.filter == taken.filter


def bits_of(locations: object) -> int | None:
    """None if they are computed."""
    if type(locations) is not Number:
        return 0 if locations is None else None
    return int(locations.value)


def _is_plain(test: Test) -> bool:
    return all(type(arg) in (Number, CardName) for arg in test.args) if test.args else test.word in _STATES


def _whole_zones(bits: int) -> int:
    return bits | SPELL_ZONE if bits & (FIELD_ZONE | PENDULUM_ZONE) else bits
