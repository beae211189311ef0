"""An effect cut down to what its card's text would say: no checks, no boilerplate, and a choice joined to its use."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple, replace

from explorer.meaning.logic import combine, is_implied, split
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Action,
    Branch,
    Cards,
    Cases,
    Condition,
    Duration,
    Earlier,
    EffectMeaning,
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
    walk,
)
from explorer.model.locations import ON_FIELD

_CHECKS = ("cost check", "legality check")
_FIELD = Number(ON_FIELD, ("LOCATION_ONFIELD",))
_PAIRS = {("change_atk", "change_def"): "change_atk_def", ("order_deck_top", "deck_top_to_bottom"): "order_to_bottom"}
_WITH_FINE_PRINT = frozenset({Cards, Earlier, Duration, Test, Term, Junction, Pick, Cases})
_DECK = Number(1, ("LOCATION_DECK",))
_DECKS: dict[object, Place] = {YOU: Place(_DECK, None), OPPONENT: Place(None, _DECK)}
_ARRANGING = frozenset({"order_deck_top", "deck_top_to_bottom", "order_to_bottom"})
_HOUSEKEEPING = frozenset({"shuffle_hand", "count_use"})


def brief(effect: EffectMeaning) -> EffectMeaning:
    parts = [Part(part.stage, _steps(part.steps)) for part in effect.parts if part.stage not in _CHECKS]
    return replace(
        effect,
        parts=tuple(part for part in parts if part.steps),
        options=tuple(map(brief, effect.options)),
        duration=_plain(effect.duration),
    )


def brief_card(effects: Sequence[EffectMeaning]) -> list[tuple[int, EffectMeaning]]:
    """Each with its place in `effects`. Lasting effects that follow each other and apply alike become one."""
    found: list[tuple[int, EffectMeaning]] = []
    for place, effect in enumerate(map(brief, effects)):
        last = found[-1][1] if found else None
        if last and last.kind == "lasting" and replace(effect, parts=last.parts, prompt=last.prompt) == last:
            steps = _paired([*last.steps("continuous"), *effect.steps("continuous")])
            found[-1] = found[-1][0], replace(last, parts=(Part("continuous", steps),))
        elif effect.parts or effect.options:
            found.append((place, effect))
    return found


def _plain(value: Any) -> Any:
    """A thing or condition without its fine print."""
    kind = type(value)
    if kind not in _WITH_FINE_PRINT:
        return value
    if kind is Cards:
        place = value.place
        if place and value.monsters:  # "monster on your field" says the zone
            own, other = (
                _FIELD if getattr(s, "names", ()) == ("LOCATION_MZONE",) else s for s in (place.own, place.other)
            )
            place = Place(own, other, place.viewer)
        filter = _plain(split(value.filter, is_implied)[1])
        is_plain = value.excluding == THIS_CARD and place and getattr(place.own, "names", ()) == ("LOCATION_HAND",)
        return Cards(
            filter,
            place,
            _plain(value.among),
            None if is_plain else value.excluding,
            value.monsters,
            True,
            value.subject,
        )
    if kind is Earlier:
        return _plain(value.value)
    if kind is Duration:
        return replace(value, events="standard") if value.events in ("not_set", "negated") else value
    if kind is Test:
        if value.word == "held":
            return replace(value, args=(_plain(value.args[0]), None))
        is_simple = not value.args or (len(value.args) == 1 and type(value.args[0]) is Number)
        return value if is_simple else replace(value, args=tuple(map(_plain, value.args)))
    if kind is Term:
        return Term(value.kind, value.word, tuple(map(_plain, value.args))) if value.args else value
    if kind is Junction:
        return combine(value.every, *map(_plain, value.items))
    return kind(*map(_plain, astuple(value)))


def _steps(steps: Sequence[Step], before: Step | None = None) -> tuple[Step, ...]:
    kept: list[Step] = []
    for step in steps:
        last = kept[-1] if kept else before
        if type(step) is Action:
            if not (step.routine or _goes_without_saying(step, last)):
                kept += _action(step)
        elif type(step) is Requirement:
            if not step.routine and (condition := _plain(split(step.condition, is_implied)[1])) is not True:
                kept.append(Requirement(condition, at=step.at))
        elif type(step) is Branch:
            kept += _branch(step, last)
        elif type(step) is Loop:
            kept += _loop(step)
        elif type(step) is Offer:
            kept += _offer(step)
        elif type(step) is Options:
            kept.append(replace(step, options=tuple(replace(o, steps=_steps(o.steps)) for o in step.options)))
        elif type(step) is Grant:
            kept.append(replace(step, effect=brief(step.effect)))
    return _paired(kept)


def _goes_without_saying(action: Action, before: Step | None) -> bool:
    if action.verb == "shuffle_deck":
        return type(before) is Action and before.verb == "shuffle_into_deck"
    if action.verb == "show":  # your cards are shown as proof, but a look at your opponent's is an effect
        return action.side != YOU
    return action.verb in _HOUSEKEEPING


def _action(action: Action) -> list[Step]:
    inner = _steps(action.steps) if action.steps else ()
    cards = _plain(action.cards)
    if action.verb == "choose" and inner and type(use := inner[0]) is Action and use.player == action.player:
        is_use = type(use.cards) is Result and use.cards.action == action.number and not (use.lasting or use.optional)
        if is_use and use.verb != "choose_position":
            joined = replace(use, cards=cards, optional=action.optional, then=action.then)
            rest = (*use.steps, *inner[1:])
            return [replace(joined, steps=_with_then(rest, False) if rest and action.optional else rest)]
    return [
        replace(
            action,
            cards=cards,
            amount=_plain(action.amount),
            details=tuple(map(_plain, action.details)),
            duration=_plain(action.duration),
            condition=_plain(action.condition),
            steps=inner,
        )
    ]


def _branch(branch: Branch, before: Step | None) -> Sequence[Step]:
    steps, otherwise = _steps(branch.steps, before), _steps(branch.otherwise, before)
    if not steps and not otherwise:
        return ()
    condition = _plain(branch.condition)
    if not otherwise:
        # On a card, "then" says that the step before must have succeeded. It does not say that an offer was taken.
        is_offer = type(before) is Offer or (type(before) is Action and before.optional)
        followed, condition = (True, condition) if is_offer else split(condition, _is_success)
        condition = split(condition, lambda test: is_implied(test) or _only_needs(test, steps))[1]
        if followed is not True and condition is True:
            steps = _with_then(steps, True)
        elif condition is not True and ((bare := _with_then(steps, False)) != steps or followed is not True):
            return [Branch(condition, bare, then=True, at=branch.at)]
    return steps if condition is True else [Branch(condition, steps, otherwise, at=branch.at)]


def _with_then(steps: tuple[Step, ...], then: bool) -> tuple[Step, ...]:
    first = steps[0]
    if type(first) is Offer and first.steps:
        return (replace(first, steps=_with_then(first.steps, then)), *steps[1:])
    return (replace(first, then=then), *steps[1:]) if type(first) in (Action, Branch) else steps


def _is_success(test: Condition) -> bool:
    """Of the step just before."""
    return type(test) is Test and test.word == "succeeded" and not (test.negated or getattr(test.subject, "line", None))


def _only_needs(test: Condition, steps: tuple[Step, ...]) -> bool:
    """Whether the test only asks that there be cards for the first step to act on."""
    if type(test) is not Test or test.negated or test.word not in ("at_least", "any"):
        return False
    first = steps[0].steps[0] if type(steps[0]) is Offer and steps[0].steps else steps[0]
    used = first.over if type(first) is Loop else first.cards if type(first) is Action else None
    cards, least = test.args or (test.subject, Number(1))
    if type(first) is Action and first.verb == "excavate" and type(cards) is Cards:
        return least == first.amount and cards == Cards(place=_DECKS.get(first.side))
    if least == Number(1) and all(getattr(step, "amount", None) == Term("number", "count", (cards,)) for step in steps):
        return all(type(step) is Action and step.verb in _ARRANGING for step in steps)
    if type(used) is Pick:
        return used.cards == cards and used.min == least and len(steps) == 1
    return used == cards and least == Number(1) and len(steps) == 1


def _loop(loop: Loop) -> Sequence[Step]:
    steps, over = _steps(loop.steps), _plain(loop.over)
    if loop.how == "each" and all(map(_applies_alike, steps)):
        return [replace(step, cards=over) for step in steps]
    return [replace(loop, over=over, steps=steps)]


def _applies_alike(step: Step) -> bool:
    if type(step) is not Action or step.cards != THAT_CARD:
        return False
    return THAT_CARD not in walk((step.amount, step.details, step.condition, step.steps))


def _offer(offer: Offer) -> Sequence[Step]:
    steps, otherwise = _steps(offer.steps), _steps(offer.otherwise)
    only = steps[0] if len(steps) == 1 and not otherwise else None
    if type(only) is Action and not only.lasting and only.player == offer.player:
        return [replace(only, optional=True)]
    return [replace(offer, steps=steps, otherwise=otherwise)] if steps or otherwise else []


def _paired(steps: list[Step]) -> tuple[Step, ...]:
    """Two steps that a card says as one, such as the same change of ATK and of DEF."""
    kept: list[Step] = []
    for step in steps:
        last = kept[-1] if kept else None
        if type(step) is Action and type(last) is Action and (last.verb, step.verb) in _PAIRS:
            alike = replace(step, verb=last.verb, number=last.number, then=last.then, chooses=last.chooses) == last
            kept[-1:] = [replace(last, verb=_PAIRS[last.verb, step.verb])] if alike else [last, step]
            continue
        kept.append(step)
    return tuple(kept)
