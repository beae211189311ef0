"""What one clause says, whatever stands around it."""

from msgspec import Struct
from msgspec.structs import replace

from explorer.cardtext import things
from explorer.cardtext.actions import actions
from explorer.cardtext.facts import fact
from explorer.cardtext.features import NotUnderstoodError, Slots, player, slots
from explorer.cardtext.grammar import Features
from explorer.meaning.logic import combine
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    YOU,
    Action,
    Condition,
    Duration,
    Offer,
    Options,
    Requirement,
    Step,
    Thing,
)

_DURATIONS = {
    "turn": Duration("PHASE_END"),
    "opponent_turn": Duration("PHASE_END", OPPONENT),
    "next_turn": Duration("PHASE_END", OPPONENT),
    "own_turn": Duration("PHASE_END", YOU),
    "main_phase": Duration("PHASE_MAIN1"),
    "face_up": Duration(events="standard"),
}


class Sense(Struct, eq=False, gc=False):
    """Pronouns are `THAT_CARD`, a `Result` has no action number, and a `CardName` has its text but no passcode."""

    steps: tuple[Step, ...]  # a `Requirement` governs the rest of the sentence
    triggers: tuple[Thing, ...] = ()
    duration: Duration | None = None  # it also holds for the clauses of the sentence that state none
    marks: frozenset[str] = frozenset()  # `requirement`, `option`, `instead`, `or`, `during you`, `later`, `once`


def sense_of(features: Features) -> Sense | None:
    try:
        return _sense(features)
    except (NotUnderstoodError, KeyError, IndexError):  # a phrase lacks a part that its verb needs
        return None


def _sense(features: Features) -> Sense | None:
    found = slots(features)
    if "Do" not in found and "Fact" not in found:
        return None
    durations = set(found.get("until", ()))
    if len(durations) > 1:
        return None
    duration = _DURATIONS[durations.pop()] if durations else None
    steps: list[Step] = []
    triggers: tuple[Thing, ...] = ()
    actor = topic = None
    optional = then = alternative = False
    for key, value in features:
        if key == "side":
            actor = player({key: [value]}) if value != "own" or actor is None else actor
        elif key == "Cards":
            topic = things.cards(value)
        elif key == "Fact":
            condition, events = fact(value)
            triggers += events
            _require(steps, condition, alternative)
            alternative = False
        elif key == "Do":
            done = actions(value, actor)
            for place, action in enumerate(done):
                done[place] = replace(
                    action,
                    verb="survive_times" if "once" in found and action.verb == "survive_effects" else action.verb,
                    cards=topic if topic and action.cards == THAT_CARD else action.cards,
                    duration=duration if action.lasting else None,
                    optional=optional and not place,
                    then=then and not place,
                )
            if alternative and steps:
                steps[-1] = Options(None, (Offer(None, (steps[-1],)), Offer(None, tuple(done))))
            else:
                steps += done
            optional = then = alternative = False
        else:
            optional, then, alternative = optional or key == "may", then or key == "then", alternative or key == "or"
    marks = found.keys() & {"requirement", "option", "instead", "or", "later", "once"}
    marks |= {f"during {when}" for when in found.get("during", ())}
    is_about_the_past = duration and "Do" not in found and not _leads_with_duration(found)
    return Sense(tuple(steps), triggers, None if is_about_the_past else duration, frozenset(marks))


def _leads_with_duration(found: Slots) -> bool:
    return all(slots(inner)["fact"][0] in ("battles", "is", "attack") for inner in found["Fact"])


def _require(steps: list[Step], condition: Condition, alternative: bool) -> None:
    if steps and type(last := steps[-1]) is Requirement:
        steps[-1] = Requirement(combine(not alternative, last.condition, condition))
    elif alternative and steps and type(last) is Action:
        steps[-1] = Options(None, (Offer(None, (last,)), Offer(None, (Requirement(condition),))))
    else:
        steps.append(Requirement(condition))
