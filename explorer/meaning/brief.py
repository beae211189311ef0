"""An effect cut down to what its card's text would say: no checks, no boilerplate, and a choice joined to its use."""

from collections.abc import Sequence

from msgspec.structs import replace

from explorer.meaning.fine_print import has_arrived, plain
from explorer.meaning.logic import combine, conjuncts, is_implied, split
from explorer.meaning.operators import ONE
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    YOU,
    Action,
    Branch,
    Cards,
    Condition,
    EffectMeaning,
    Grant,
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

_CHECKS = ("cost check", "legality check")
_PAIRS = {("change_atk", "change_def"): "change_atk_def", ("order_deck_top", "deck_top_to_bottom"): "order_to_bottom"}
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
        duration=plain(effect.duration),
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


def _steps(steps: Sequence[Step], before: Step | None = None) -> tuple[Step, ...]:
    kept: list[Step] = []
    for step in steps:
        last = kept[-1] if kept else before
        if type(step) is Action:
            if not (step.routine or _goes_without_saying(step, last)):
                action = _action(step)
                choice = last if kept and type(last) is Action and not (last.steps or last.optional) else None
                if choice and (joined := _joined(choice, (action,))):
                    kept[-1] = joined
                else:
                    kept.append(action)
        elif type(step) is Requirement:
            if not step.routine and (condition := plain(split(step.condition, is_implied)[1])) is not True:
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


def _action(action: Action) -> Action:
    inner = _steps(action.steps) if action.steps else ()
    bare = replace(
        action,
        cards=plain(action.cards),
        amount=plain(action.amount),
        details=tuple(map(plain, action.details)),
        duration=plain(action.duration),
        condition=plain(action.condition),
        steps=inner,
    )
    bare = _joined(bare, inner) or bare
    return replace(bare, steps=_with_then(bare.steps, False)) if bare.optional and bare.steps else bare


def _joined(choice: Action, after: Sequence[Step]) -> Action | None:
    """A choice and its use as one action: "destroy 1 monster"."""
    if choice.verb != "choose" or not after or type(use := after[0]) is not Action or use.player != choice.player:
        return None
    is_use = type(use.cards) is Result and use.cards.action == choice.number and use.verb != "choose_position"
    if not is_use or use.lasting or use.optional:
        return None
    then = choice.then or (use.then and not choice.optional)
    return replace(use, cards=choice.cards, optional=choice.optional, then=then, steps=(*use.steps, *after[1:]))


def _branch(branch: Branch, before: Step | None) -> Sequence[Step]:
    steps, otherwise = _steps(branch.steps, before), _steps(branch.otherwise, before)
    if not steps and not otherwise:
        return ()
    condition = plain(branch.condition)
    if otherwise:
        is_needless = condition is True or _picks_if_several(condition, steps, otherwise)
        return steps if is_needless else [Branch(condition, steps, otherwise, at=branch.at)]
    condition = combine(True, *(_as_success(test, before) for test in conjuncts(condition)))
    # On a card, "then" says that the step before must have succeeded. It does not say that an offer was taken.
    is_offer = type(before) is Offer or (type(before) is Action and before.optional)
    followed, condition = (True, condition) if is_offer else split(condition, _is_success)
    _, condition = split(condition, lambda test: is_implied(test) or has_arrived(test) or _only_needs(test, steps))
    if condition is True and followed is True:
        return steps
    bare = _with_then(steps, False)
    if condition is True:
        led = _with_then(steps, True)
        return led if led != bare else [Branch(followed, steps, at=branch.at)]  # a loop has no "then"
    then = bare != steps or followed is not True
    if len(bare) == 1 and type(inner := bare[0]) is Branch and not inner.otherwise:
        condition, bare = combine(True, condition, inner.condition), inner.steps
    return [Branch(condition, bare, then=then, at=branch.at)]


def _picks_if_several(condition: Condition, steps: tuple[Step, ...], otherwise: tuple[Step, ...]) -> bool:
    """Whether it only spares the player a choice of 1 among 1."""
    match steps, otherwise:
        case [Action(cards=Pick(cards=cards) as pick) as one], [Action() as other]:
            is_several = condition == Test("at_least", None, (cards, Number(2)))
            return (
                is_several and pick == Pick(cards, ONE, ONE) and replace(one, cards=cards, number=other.number) == other
            )
    return False


def _as_success(test: Condition, before: Step | None) -> Condition:
    """That the step just before moved any card is that it succeeded."""
    match test, before:
        case Test("at_least", None, (Cards(among=Result(word="moved") as moved) as cards, least), False), Action():
            if cards == Cards(among=moved) and least == ONE and moved.action == before.number:
                return Test("succeeded", replace(moved, kind="number", word="outcome"))
    return test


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
    cards, least = test.args or (test.subject, ONE)
    if type(first) is Action and first.verb == "excavate" and type(cards) is Cards:
        return least == first.amount and cards == Cards(place=_DECKS.get(first.side))
    if least == ONE and all(getattr(step, "amount", None) == Term("number", "count", (cards,)) for step in steps):
        return all(type(step) is Action and step.verb in _ARRANGING for step in steps)
    used, needed = (used.cards, used.min) if type(used) is Pick else (used, ONE)
    if type(used) is Term and used.word in ("with_highest", "with_lowest") and used != cards and needed == ONE:
        used = used.args[0]
    return used == cards and least == needed and len(steps) == 1


def _loop(loop: Loop) -> Sequence[Step]:
    steps, over = _steps(loop.steps), plain(loop.over)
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
