"""The reach of a lasting effect: for how long, for which players, and against which effects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from explorer.meaning.logic import combine, conjuncts
from explorer.meaning.notation.basics import (
    ask,
    when,
)
from explorer.meaning.operators import (
    ONE,
    ZERO,
    arithmetic,
    thing,
)
from explorer.meaning.records import (
    Candidate,
    Cards,
    Cases,
    Condition,
    Duration,
    Junction,
    Number,
    Term,
    Test,
    Thing,
)
from explorer.meaning.runtime import Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

THAT_EFFECT, THAT_PLAYER = Term("other", "that_effect"), Term("player", "that_player")
_ITS_CARD = Term("card", "card_of", (THAT_EFFECT,))


def lasts(reader: Reader, reset: Value = None, times: Value = None) -> Thing:
    if reset is None or reset == ZERO:
        return Duration()
    if type(reset) is Cases:
        return Cases(reset.condition, lasts(reader, reset.then, times), lasts(reader, reset.otherwise, times))
    if type(reset) is not Number:
        return Term("other", "until", (thing(reset),))
    phase, turn, events, chain = reader.lexicon.ending(int(reset.value))
    return Duration(phase, turn, None if times in (None, ZERO, ONE) else thing(times), events, chain, reset.at)


def players(reader: Reader, player: Value, own: Value = None, other: Value = None) -> Thing:
    """The players that two flags mean, as `player` sees them."""
    if type(own) is not Number or type(other) is not Number:
        return Term("player", "players", (thing(own), thing(other)))
    if own.value and other.value:
        return Term("player", "both", (), own.at)
    if not (own.value or other.value):
        return Term("player", "neither")
    return thing(player) if own.value else thing(arithmetic("-", ONE, player, other.at))


def effects(reader: Reader, value: Value, *before: Value) -> Thing:
    """The effects that a function accepts. `Other.that_effect()` among its arguments stands for each."""
    condition = when(reader, ask(reader, value, *before))
    if condition is False:
        return Term("other", "no_effects")
    ways = condition.items if type(condition) is Junction and not condition.every else (condition,)
    kinds = tuple(map(_kind_of_effect, ways))
    return kinds[0] if len(kinds) == 1 else Term("other", "either", kinds)


def _kind_of_effect(condition: Condition) -> Thing:
    whose = types = None
    word, rest, of_card = "effects", [], []
    for test in conjuncts(condition):
        if type(test) is not Test or (test.negated and test.subject != _ITS_CARD):
            rest.append(test)
        elif test.subject == _ITS_CARD:
            of_card.append(replace(test, subject=Candidate()))
        elif test.word == "equal" and test.args[0] == THAT_PLAYER and whose is None:
            whose = test.args[1]
        elif test.word == "effect_of" and test.args[0] == THAT_EFFECT and types is None:
            types = test.args[1]
        elif test.word == "card_activation" and test.args[0] == THAT_EFFECT:
            word = "activations"
        else:
            rest.append(test)
    if word == "activations" and types:
        of_card.insert(0, Test("card_type", Candidate(), (types,)))
    cards = Cards(combine(True, *of_card)) if of_card or word == "activations" else None
    return Term("other", word, (whose, types, cards, combine(True, *rest)))
