"""An effect's records laid out for rules: what its checks ask for, and how surely each action is reached."""

from collections.abc import Iterator
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from explorer.meaning.logic import conjuncts, is_implied
from explorer.meaning.records import (
    Action,
    Branch,
    Condition,
    EffectMeaning,
    Loop,
    Offer,
    Options,
    Pick,
    Record,
    Requirement,
    Result,
    Step,
    Test,
    Unknown,
    walk,
)

if TYPE_CHECKING:  # a `check` that only shows the index's findings does without the reader
    from explorer.meaning.card import CardMeaning

CHECKS = ("condition", "cost check", "legality check")
# For an action with an amount, the tests that ask whether it can be done.
AMOUNT_TESTS = {"draw": ("can_draw",), "mill": ("mill", "mill_as_cost"), "pay_lp": ("pay",)}

_UNREAD = ("unknown", "too_long")
_USED_BY_A_PLAYER = ("activation", "ignition", "trigger", "quick")


class Reach(IntEnum):
    ALWAYS = 0
    ON_SUCCESS = 1  # whenever the actions before it work
    SOMETIMES = 2  # a test or a player decides


class Reached(NamedTuple):
    action: Action
    reach: Reach
    guards: tuple[Condition, ...]  # what the script has tested on the way


class Flow:
    """One activated effect, or one of its options."""

    def __init__(self, effect: EffectMeaning, shared: EffectMeaning | None = None) -> None:
        self.effect = shared or effect
        self.at = effect.at
        self.is_option = shared is not None
        self.steps = {part.stage: part.steps for part in (*(shared.parts if shared else ()), *effect.parts)}
        self.cost = list(_reached(self.steps.get("cost", ())))
        self.later = list(_reached((*self.steps.get("activation", ()), *self.steps.get("resolution", ()))))

    def required(self, *stages: str) -> list[Condition]:
        steps = (step for stage in stages for step in self.steps.get(stage, ()))
        return [test for step in steps if type(step) is Requirement for test in conjuncts(step.condition)]

    def records(self, *stages: str) -> list[Record]:
        """This is slow, so rules ask only once they have a suspect."""
        return list(walk(tuple(self.steps.get(stage, ()) for stage in stages)))

    def is_understood(self, *stages: str) -> bool:
        return not any(type(r) is Unknown or (type(r) is Action and r.verb in _UNREAD) for r in self.records(*stages))

    def pick_behind(self, action: Action) -> Pick | None:
        """How the cards of an action were chosen."""
        cards: object = action.cards
        if type(cards) is Result:
            number = cards.action
            cards = next((r.action.cards for r in (*self.cost, *self.later) if r.action.number == number), None)
        return cards if type(cards) is Pick else None


def flows_of(card: "CardMeaning") -> list[Flow]:
    effects = [told.meaning for told in card.effects if told.meaning.kind in _USED_BY_A_PLAYER]
    return [
        flow
        for effect in effects
        for flow in ([Flow(option, effect) for option in effect.options] or [Flow(effect)])
        if effect.registered
    ]


def _reached(
    steps: tuple[Step, ...], reach: Reach = Reach.ALWAYS, guards: tuple[Condition, ...] = ()
) -> Iterator[Reached]:
    for step in steps:
        if type(step) is Action:
            own = Reach.SOMETIMES if step.optional else reach
            if not step.routine:
                yield Reached(step, own, guards)
            if step.steps:
                yield from _reached(step.steps, max(own, Reach.ON_SUCCESS), guards)
        elif type(step) is Branch:
            tests = conjuncts(step.condition)
            inner = reach if step.routine else max(reach, *map(_reach_under, tests), Reach.ALWAYS)
            yield from _reached(step.steps, Reach.SOMETIMES if step.otherwise else inner, (*guards, *tests))
            yield from _reached(step.otherwise, Reach.SOMETIMES, (*guards, *tests))
        elif type(step) is Options:
            yield from _reached(step.options, Reach.SOMETIMES, guards)
        elif type(step) is Offer:
            yield from _reached((*step.steps, *step.otherwise), Reach.SOMETIMES, guards)
        elif type(step) is Loop:
            yield from _reached(step.steps, Reach.SOMETIMES, guards)


def _reach_under(test: Condition) -> Reach:
    if type(test) is Test and test.word == "succeeded" and type(test.subject) is Result and not test.negated:
        return Reach.ON_SUCCESS
    return Reach.ON_SUCCESS if is_implied(test) else Reach.SOMETIMES
