"""Builds and takes apart conditions."""

from collections.abc import Callable, Iterator

from explorer.meaning.records import Condition, Junction, Test


def combine(every: bool, *items: Condition) -> Condition:
    kept: list[Condition] = []
    for item in items:
        if type(item) is Junction and item.every is every:
            kept += item.items
        elif type(item) is not bool:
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
    if isinstance(condition, Test):
        c = condition
        return Test(c.word, c.subject, c.args, not c.negated, c.weight, c.at)
    if isinstance(condition, Junction):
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
    if isinstance(condition, Test):
        yield condition, required
    elif isinstance(condition, Junction):
        for item in condition.items:
            yield from tests(item, required and condition.every)


def split(condition: Condition, belongs: Callable[[Condition], bool]) -> tuple[Condition, Condition]:
    """The conjuncts that belong, and the others."""
    items = conjuncts(condition)
    chosen = [item for item in items if belongs(item)]
    if not chosen:
        return True, condition
    return combine(True, *chosen), combine(True, *(item for item in items if not belongs(item)))


def is_routine(condition: Condition) -> bool:
    if isinstance(condition, Junction):
        return all(map(is_routine, condition.items))
    return isinstance(condition, Test) and condition.weight == "routine" and not condition.negated


def is_implied(condition: Condition) -> bool:
    """Whether a card's text would leave it out."""
    if isinstance(condition, Junction):
        return all(map(is_implied, condition.items))
    return isinstance(condition, Test) and condition.weight != "plain" and not condition.negated
