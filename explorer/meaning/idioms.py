"""Finds the patterns of code that a player would name as one thing, in steps that have just been read."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from explorer.meaning.logic import combine, conjuncts, is_routine, negate, split, tests
from explorer.meaning.records import (
    OPPONENT,
    YOU,
    Action,
    Branch,
    Cards,
    Condition,
    Grant,
    Junction,
    Loop,
    Number,
    Offer,
    Options,
    Part,
    Pick,
    Place,
    Requirement,
    Result,
    Step,
    Term,
    Test,
    Thing,
    Unknown,
    walk,
)
from explorer.meaning.runtime import Draft, Value
from explorer.model.locations import ON_FIELD

Granted = Callable[[Draft], tuple[Step, ...]]

_WHERE = ("controller", "location", "on_field")
_LOCATIONS = {f"LOCATION_{name}": 1 << bit for bit, name in enumerate(("DECK", "HAND", "MZONE", "SZONE", "GRAVE"))}
_PHASES = {
    (False, ("phase", False, "PHASE_MAIN1"), ("phase", False, "PHASE_MAIN2")): "main_phase",
    (True, ("not_less", False, "PHASE_BATTLE_START"), ("more", True, "PHASE_BATTLE")): "battle_phase",
}
_FIELD = Number(ON_FIELD)


def tidy(steps: Sequence[Any], granted: Granted, lines: dict[int, int]) -> tuple[Step, ...]:
    """`granted` gives the steps that an effect stands for, and `lines` the line of each action."""
    done: list[Step] = []
    for step in _nested(steps) if len(steps) > 1 else steps:
        kind = type(step)
        if kind is Draft:
            done += granted(step)
        elif kind is Branch:
            if done:
                step = _pointed(step, done, lines)
            _add_branch(done, step, tidy(step.steps, granted, lines), tidy(step.otherwise, granted, lines))
        elif kind is Options:
            done.append(
                replace(step, options=tuple(replace(o, steps=tidy(o.steps, granted, lines)) for o in step.options))
            )
        elif kind is Loop:
            if inner := tidy(step.steps, granted, lines):
                done.append(replace(step, steps=inner))
        elif kind is Action and step.steps:
            done.append(_with_steps(step, tidy(step.steps, granted, lines)))
        else:
            done.append(step)
    return tuple(done)


def _pointed(branch: Branch, before: Sequence[Step], lines: dict[int, int]) -> Branch:
    """A result with no line is that of the step just before. Success with some cards also says that there were any."""

    def point(condition: Condition) -> Condition:
        if type(condition) is Junction:
            return Junction(condition.every, tuple(map(point, condition.items)))
        if type(condition) is Test and condition.word == "succeeded" and type(result := condition.subject) is Result:
            is_far = result.line is None and not _ends_with(before, result.action)
            return replace(condition, subject=replace(result, line=lines.get(result.action))) if is_far else condition
        return condition

    outcomes = [(test, needed) for test, needed in tests(branch.condition) if test.word == "succeeded"]
    if not outcomes:
        return branch
    used = [getattr(test.subject, "of", None) for test, needed in outcomes if needed and not test.negated]
    _, rest = split(
        branch.condition, lambda t: type(t) is Test and t.word == "any" and not t.negated and t.subject in used
    )
    return replace(branch, condition=point(rest))


def _ends_with(steps: Sequence[Step], number: int) -> bool:
    last = next((step for step in reversed(steps) if not (type(step) is Action and step.routine)), None)
    return getattr(last, "number", None) == number or (bool(last) and _ends_with(getattr(last, "steps", ()), number))


def _with_steps(action: Action, steps: tuple[Step, ...]) -> Action:
    """A script breaks the timing after a choice, but a player says "then" before it."""
    if action.verb == "choose" and steps and type(first := steps[0]) is Action and first.then:
        return replace(action, then=True, steps=(replace(first, then=False), *steps[1:]))
    return replace(action, steps=steps)


def _nested(steps: Sequence[Any]) -> list[Any]:
    """`if a and act() then b end` was read as two branches on `a`. The second belongs inside the first."""
    merged: list[Any] = []
    for step in steps:
        if type(step) is Branch and not step.steps:
            step = Branch(negate(step.condition), step.otherwise, at=step.at)
        last = merged[-1] if merged else None
        if type(step) is Branch and type(last) is Branch and not (step.otherwise or last.otherwise):
            shared, rest = split(step.condition, conjuncts(last.condition).__contains__)
            if shared == last.condition and _is_same_test(shared, last.condition):
                inner = step.steps if rest is True else (replace(step, condition=rest),)
                merged[-1] = replace(last, steps=(*last.steps, *inner))
                continue
        merged.append(step)
    return merged


def _is_same_test(one: Condition, other: Condition) -> bool:
    """Equal tests that are written in two places may have different answers."""
    return all(a.at is b.at for (a, _), (b, _) in zip(tests(one), tests(other), strict=True))


def _add_branch(done: list[Step], branch: Branch, steps: tuple[Step, ...], otherwise: tuple[Step, ...]) -> None:
    condition, at = branch.condition, branch.at
    if not steps or (otherwise and type(condition) is Test and condition.negated and condition.word == "answer"):
        condition, steps, otherwise = negate(condition), otherwise, steps
    if not steps:
        return
    last = done[-1] if done else None
    if type(last) is Action:
        own, rest = split(condition, lambda test: _is_result_of(test, last))
        if own is not True and (rest is True or not otherwise):
            inner: list[Step] = []
            if rest is not True:
                _add_branch(inner, Branch(rest, (), at=at), steps, ())
            if last.verb == "ask":
                done[-1] = Offer(last.player, tuple(inner) or steps, otherwise, last.prompts, last.at)
                return
            if not otherwise:
                done[-1] = _with_steps(last, (*last.steps, *(inner or steps)))
                return
    condition = still_there(condition)
    if otherwise:
        done.append(Branch(condition, steps, otherwise, at=at))
        return
    condition, steps = _first_time(condition, steps)
    routine, condition = split(condition, is_routine)
    if condition is not True:
        steps = (Branch(condition, steps, at=at),)
    done += steps if routine is True else [Branch(routine, steps, routine=True, at=at)]


def _is_result_of(test: Condition, action: Action) -> bool:
    """That the answer was yes, or that cards were chosen."""
    return (
        type(test) is Test
        and not test.negated
        and type(test.subject) is Result
        and test.subject.action == action.number
        and (test.word == "answer" or (test.word == "any" and test.subject.word == "chosen"))
    )


def still_there(condition: Condition) -> Condition:
    """Beside "still related to the effect", "face-up" is part of the same boilerplate."""
    items = conjuncts(condition)
    if len(items) < 2:
        return condition
    related = [test.subject for test in items if type(test) is Test and test.word in ("related", "still_battling")]
    if not related:
        return condition
    return combine(
        True,
        *(
            replace(test, weight="routine")
            if type(test) is Test
            and test.word in ("face_up", "present")
            and (test.subject or next(iter(test.args), None)) in related
            else test
            for test in items
        ),
    )


def phases(value: Value) -> Value:
    """Two comparisons of the current phase that together mean the Main Phase or the Battle Phase."""
    if type(value) is Junction:
        for place, item in enumerate(value.items[:-1]):
            if type(item) is Test and item.word in ("phase", "not_less"):
                word = _PHASES.get((value.every, _gist(item), _gist(value.items[place + 1])))
                if word:
                    return combine(value.every, *value.items[:place], Test(word, at=item.at), *value.items[place + 2 :])
    return value


def _gist(test: Condition) -> Any:
    return type(test) is Test and test.args and (test.word, test.negated, *getattr(test.args[-1], "names", ()))


def _sets(test: Condition, step: object) -> bool:
    """Whether the step sets the mark whose absence is tested."""
    is_unmarked = type(test) is Test and test.word == "marked" and test.negated
    return is_unmarked and type(step) is Action and step.verb == "mark" and step.details == test.args  # type: ignore[union-attr]


def _first_time(condition: Condition, steps: tuple[Step, ...]) -> tuple[Condition, tuple[Step, ...]]:
    """Steps that run only while a mark is not set, and set it. If they only restrict, it just keeps them single."""
    for test in conjuncts(condition):
        mark = next((step for step in steps if _sets(test, step)), None)
        if type(mark) is Action and type(test) is Test and len(steps) > 1:
            steps = tuple(step for step in steps if step is not mark)
            restricts = all(type(s) is Grant or (type(s) is Action and s.lasting and s.amount is None) for s in steps)
            weight: Any = "routine" if restricts else "plain"
            once = Test("first_time", None, (test.args[0], mark.duration), weight=weight, at=test.at)
            return combine(True, *(once if item is test else item for item in conjuncts(condition))), steps
    return condition, steps


def once_per_turn(parts: list[Part]) -> list[Part]:
    """An effect that requires a mark not to be set, and sets it whenever it is used."""
    marks = [step for part in parts for step in part.steps if type(step) is Action and step.verb == "mark"]
    if not marks:
        return parts
    used: list[Action] = []

    def limit(test: Condition) -> Condition:
        mark = next((mark for mark in marks if _sets(test, mark)), None)
        if mark is None or type(test) is not Test:
            return test
        used.append(mark)
        return Test("not_used", None, (test.args[0], mark.duration), at=test.at)

    def restate(step: Step) -> Step:
        if type(step) is not Requirement:
            return step
        return replace(step, condition=combine(True, *map(limit, conjuncts(step.condition))))

    parts = [replace(part, steps=tuple(map(restate, part.steps))) for part in parts]
    return [
        replace(part, steps=tuple(replace(s, verb="count_use", routine=True) if s in used else s for s in part.steps))
        for part in parts
    ]


def narrowed(cards: Cards) -> Cards:
    """A filter that tests the side or the location says where the cards are."""
    for test in conjuncts(cards.filter):
        if type(test) is Test and test.word == "outer_zone" and test.subject == cards.subject and _is_back_row(cards):
            each = (replace(test, word="field_zone") if other is test else other for other in conjuncts(cards.filter))
            cards = replace(cards, filter=combine(True, *each))
        if type(test) is not Test or test.word not in _WHERE or test.negated or test.subject != cards.subject:
            continue
        place = cards.place
        assert place is not None
        sides: tuple[Thing, ...] = ()
        if test.word == "controller" and place.viewer is None and test.args[0] in (YOU, OPPONENT):
            sides = (place.own, None) if test.args[0] == YOU else (None, place.other)
        elif test.word != "controller" and type(wanted := test.args[0] if test.args else _FIELD) is Number:
            sides = tuple(_within(side, int(wanted.value)) for side in (place.own, place.other))
        if sides and any(sides) and False not in sides and sides != (place.own, place.other):
            rest = combine(True, *(other for other in conjuncts(cards.filter) if other is not test))
            cards = replace(cards, filter=rest, place=Place(sides[0], sides[1], place.viewer))
    return cards


def _is_back_row(cards: Cards) -> bool:
    sides = (cards.place.own, cards.place.other) if cards.place else ()
    return {getattr(side, "names", ()) for side in sides if side is not None} == {("LOCATION_SZONE",)}


def is_on_field(cards: Thing) -> bool:
    if type(cards) is Pick:
        return is_on_field(cards.cards)
    if type(cards) is Result:
        return cards.word == "chosen" and is_on_field(cards.of)
    if type(cards) is Cards and cards.place:
        sides = [side for side in (cards.place.own, cards.place.other) if side is not None]
        return all(type(side) is Number and not int(side.value) & ~ON_FIELD for side in sides)
    return type(cards) is Term and cards.word in ("attacker", "attack_target")


def while_true(action: Action, per_call: Sequence[Thing]) -> Action:
    """A filter that ignores its card, and all else that the engine hands it, only says when the effect applies."""
    if len(action.details) != 1 or type(cards := action.details[0]) is not Cards or cards.place or cards.among:
        return action
    if type(cards.filter) is bool or cards.routine is not True:
        return action
    if any(part == cards.subject or part in per_call or type(part) is Unknown for part in walk(cards.filter)):
        return action
    rest = replace(cards, filter=True) if cards.monsters else None
    return replace(action, details=(rest,), condition=combine(True, action.condition, cards.filter))


def _within(side: Thing, mask: int) -> Thing:
    """Those of a side's locations that a mask has; False if that takes part of one."""
    if type(side) is not Number or not all(name in _LOCATIONS for name in side.names):
        return None if side is None else False
    kept = [name for name in side.names if _LOCATIONS[name] & mask]
    if any(_LOCATIONS[name] & ~mask for name in kept) or mask > 0xFF or not side.names:
        return False
    return Number(sum(_LOCATIONS[name] for name in kept), tuple(kept), side.at) if kept else None


def only_card(cards: Cards) -> Thing:
    """The one card that a filter names with `==`, on whichever side it is."""
    if cards.place is None or cards.place.own != cards.place.other:
        return None
    for test in conjuncts(cards.filter):
        if type(test) is Test and test.word == "same_card" and test.subject == cards.subject and not test.negated:
            named = test.args[0]
            if type(named) is Term and cards.subject not in walk(named):
                return named
    return None
