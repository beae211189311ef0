"""Gives one form to the clauses that say the same in different ways, or in different languages."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from explorer.meaning.logic import split, tests
from explorer.meaning.records import (
    THAT_CARD,
    YOU,
    Action,
    Cards,
    Condition,
    Junction,
    Number,
    Pick,
    Place,
    Requirement,
    Result,
    Step,
    Term,
    Test,
    Thing,
)
from explorer.model.card_terms import TYPE_FUSION, TYPE_RITUAL
from explorer.model.locations import ON_FIELD

_FACE_UP, _FIELD = Number(0x5, ("POS_FACEUP",)), Number(ON_FIELD, ("LOCATION_ONFIELD",))


def spelt_out(steps: tuple[Step, ...], subject: Thing) -> Iterator[Step]:
    """English says "1 monster gains" where scripts, and Chinese, first choose it."""
    chosen = None
    for step in steps:
        if type(step) is Requirement:
            step = replace(step, condition=_counted_exactly(step.condition))
        if type(step) is Action and step.cards == THAT_CARD and subject:
            step = replace(step, cards=subject)
        if type(step) is Action:
            step = _with_what_goes_unsaid(step)
        if type(step) is Action and step.lasting and type(step.cards) is Pick:
            if step.cards != chosen:
                yield Action("choose", cards=step.cards, optional=step.optional, then=step.then, chooses=True)
            chosen, step = step.cards, replace(step, cards=THAT_CARD, optional=False, then=False)
        subject = subject_after(step)
        yield step


def _with_what_goes_unsaid(action: Action) -> Action:
    """One form for each: a Special Summon is face-up, a Fusion Summon is of a Fusion Monster, and so on."""
    cards = action.cards
    if action.verb == "special_summon":
        # "Monsters face-up from your hand" says how they arrive.
        action = replace(action, cards=_without(cards, lambda test: getattr(test, "word", "") == "face_up"))
        return replace(action, position=action.position or _FACE_UP, side=action.side or action.player or YOU)
    if action.verb in ("fusion_summon", "ritual_summon"):
        return replace(
            action, cards=_without(cards, lambda test: bool(types_tested(test) & (TYPE_FUSION | TYPE_RITUAL)))
        )
    if action.lasting and type(cards) is Result and cards.word == "that":
        return replace(action, cards=THAT_CARD)
    if type(cards) is not Cards or cards.place or cards.among:
        return action
    if action.lasting and not action.side and any(test.word == "face_up" for test, _ in tests(cards.filter)):
        return replace(action, cards=replace(cards, place=Place(_FIELD, _FIELD)))
    return action


def _without(pick: Thing, is_unwanted: Callable[[Condition], bool]) -> Thing:
    if type(pick) is not Pick or type(pick.cards) is not Cards:
        return pick
    return replace(pick, cards=replace(pick.cards, filter=split(pick.cards.filter, is_unwanted)[1]))


def subject_after(step: Step | None) -> Thing:
    """What "it" then stands for, if that needs no choice to be remembered."""
    if type(step) is not Action or step.cards == THAT_CARD:
        return None
    return (
        step.cards
        if type(step.cards) is Term or (type(step.cards) is Cards and step.lasting and not step.side)
        else None
    )


def _counted_exactly(condition: Condition) -> Condition:
    """ "You have 2 monsters" is neither more nor fewer, but "another monster" may be several."""
    if type(condition) is Junction:
        return replace(condition, items=tuple(map(_counted_exactly, condition.items)))
    if (
        type(condition) is Test
        and condition.word == "has"
        and type(cards := condition.args[0]) is Cards
        and cards.place
    ):
        return replace(condition, word="at_least" if condition.args[1] == Number(1) else "exactly")
    return condition


def types_tested(item: Condition) -> int:
    if type(item) is Test and item.word == "card_type" and not item.negated and type(item.args[0]) is Number:
        return int(item.args[0].value)
    return 0
