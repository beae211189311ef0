"""Builds and takes apart conditions."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from explorer.meaning.records import OPPONENT, YOU, Condition, Junction, Term, Test, Thing

_OF_PLAYERS = frozenset({"equal", "controller", "previous_controller", "owner", "turn_player"})
_OTHER_PLAYER: dict[Thing, Term] = {YOU: OPPONENT, OPPONENT: YOU}


def combine(every: bool, *items: Condition) -> Condition:
    kept: list[Condition] = []
    for item in items:
        if type(item) is Junction and item.every is every:
            kept += item.items
        elif type(item) is not bool:
            if not (kept and item == kept[-1]):
                kept.append(item)
        elif item is not every:
            return item
    if len(kept) < 2:
        return kept[0] if kept else every
    if not every and (shared := [t for t in conjuncts(kept[0]) if all(t in conjuncts(other) for other in kept[1:])]):
        # What every alternative needs is required: (a and b) or (a and c) is a and (b or c).
        rests = (combine(True, *(t for t in conjuncts(item) if t not in shared)) for item in kept)
        return combine(True, *shared, combine(False, *rests))
    return Junction(every, tuple(kept))


def negate(condition: Condition) -> Condition:
    if type(condition) is Test:
        c = condition
        if c.word in _OF_PLAYERS and not c.negated and (other := _OTHER_PLAYER.get(c.args[-1])):
            at = replace(c.at, inverted=not c.at.inverted)  # there are only two players
            return Test(c.word, c.subject, (*c.args[:-1], replace(other, at=c.args[-1].at)), False, c.weight, at)  # type: ignore[union-attr]
        return Test(c.word, c.subject, c.args, not c.negated, c.weight, c.at)
    if type(condition) is Junction:
        return Junction(not condition.every, tuple(map(negate, condition.items)))
    return not condition


def choose(condition: Condition, then: Condition, otherwise: Condition) -> Condition:
    if then == otherwise:
        return then
    if then is True:
        return combine(False, condition, otherwise)
    if otherwise is True:
        return combine(False, negate(condition), then)
    return combine(False, combine(True, condition, then), combine(True, negate(condition), otherwise))


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    if type(condition) is Junction and condition.every:
        return condition.items
    return () if condition is True else (condition,)


def tests(condition: Condition, required: bool = True) -> Iterator[tuple[Test, bool]]:
    """Every test, and whether the whole fails without it."""
    if type(condition) is Test:
        yield condition, required
    elif type(condition) is Junction:
        for item in condition.items:
            yield from tests(item, required and condition.every)


def split(condition: Condition, belongs: Callable[[Condition], bool]) -> tuple[Condition, Condition]:
    """The conjuncts that belong, and the others."""
    if type(condition) is not Junction or not condition.every:
        return (condition, True) if condition is not True and belongs(condition) else (True, condition)
    chosen: list[Condition] = []
    others: list[Condition] = []
    for item in condition.items:
        (chosen if belongs(item) else others).append(item)
    return (combine(True, *chosen), combine(True, *others)) if chosen else (True, condition)


def is_routine(condition: Condition) -> bool:
    if type(condition) is Junction:
        return all(map(is_routine, condition.items))
    return type(condition) is Test and condition.weight == "routine" and not condition.negated


def is_implied(condition: Condition) -> bool:
    """Whether a card's text would leave it out."""
    if type(condition) is Junction:
        return all(map(is_implied, condition.items))
    return type(condition) is Test and condition.weight != "plain" and not condition.negated
