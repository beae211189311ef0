"""An effect as a few lines of prose, under the headings that a card's own text has."""

from collections.abc import Iterator, Sequence

from explorer.meaning.logic import conjuncts
from explorer.meaning.records import (
    THIS_CARD,
    Action,
    Branch,
    EffectMeaning,
    Grant,
    Loop,
    Number,
    Offer,
    Options,
    Requirement,
    Step,
    Test,
    Thing,
)
from explorer.model.locations import BANISHED, DECK, EXTRA_DECK, GRAVE, HAND
from explorer.wording.sentences import Wording, confusable_in

_OFF_FIELD = DECK | HAND | GRAVE | BANISHED | EXTRA_DECK
_REQUIREMENT_STAGES = ("condition", "cost")
_IN_MAXIMUM_MODE = Test("maximum_mode", THIS_CARD)


def summary_of(wording: Wording, effect: EffectMeaning) -> list[tuple[str, str]]:
    """Headings and their texts, as a card's own text has them. The effect should be a brief one."""
    wording.words.short_names = True
    try:
        return list(_summary(wording, effect))
    finally:
        wording.words.short_names, wording.words.confusable = False, ()


def _summary(wording: Wording, effect: EffectMeaning) -> Iterator[tuple[str, str]]:
    say = wording.words.say
    needs = [wording.trigger(effect)] if effect.triggers else []
    if not effect.registered:
        needs.insert(0, say("unregistered"))
    asked = [step.condition for step in effect.steps("condition") if type(step) is Requirement]
    if effect.maximum_mode == "only" and not any(_IN_MAXIMUM_MODE in conjuncts(each) for each in asked):
        needs.insert(0, say("needs_maximum_mode"))
    if effect.zone is not None and _is_off_field(effect.zone) and effect.kind != "procedure":
        needs.append(wording.phrase("needs_zone", zone=effect.zone)[0])
    if effect.limit and effect.kind not in ("lasting", "procedure"):
        needs.append(wording.phrase("bare_thing", thing=effect.limit)[0])
    needs += (text for stage in _REQUIREMENT_STAGES for text in _prose(wording, effect.steps(stage), "bare"))
    wording.words.confusable = confusable_in(effect)
    lead = "only_if" if effect.kind in ("lasting", "procedure") else "bare"
    does = [
        text
        for part in effect.parts
        if part.stage not in _REQUIREMENT_STAGES
        for text in _prose(wording, part.steps, lead)
    ]
    if effect.kind in ("lasting", "procedure", "automatic"):
        yield say(f"heading_{effect.kind}"), _paragraph(wording, needs + does)
        return
    if needs:
        yield say("heading_requirement"), _paragraph(wording, needs)
    if does:
        yield say("heading_effect"), _paragraph(wording, does)
    for number, option in enumerate(effect.options, 1):
        texts = [text for part in option.parts for text in _prose(wording, part.steps, lead)]
        yield say("heading_option", number=str(number), count=str(len(effect.options))), _paragraph(wording, texts)


def _paragraph(wording: Wording, sentences: Sequence[str]) -> str:
    stop, case = wording.words.catalogue.phrases["full_stop"].says, wording.words.grammar.sentence_case
    return " ".join([case(sentence) + stop for sentence in sentences])


def _clause(wording: Wording, steps: Sequence[Step], lead: str) -> str:
    return wording.words.catalogue.phrases["semicolon"].says.join(_prose(wording, steps, lead, True))


def _prose(wording: Wording, steps: Sequence[Step], lead: str, is_clause: bool = False) -> list[str]:
    say = wording.words.say
    found: list[str] = []
    for place, step in enumerate(steps):
        start = len(found)
        if type(step) is Action:
            text = wording.action(step)[0].replace("\n", " ")
            if step.steps and step.optional:
                found.append(say("prose_if_so", text=text, steps=_clause(wording, step.steps, lead)))
            else:
                found += (text, *_prose(wording, step.steps, lead, is_clause))
        elif type(step) is Requirement:
            found.append(wording.condition(lead, step.condition)[0])
        elif type(step) is Branch or type(step) is Offer:
            under = step.steps
            if type(step) is Branch:
                head = wording.condition("prose_then_if" if step.then else "prose_if", step.condition)[0]
            elif type(step) is Offer:
                (head, _), under = wording.offer(step)
            otherwise = _clause(wording, step.otherwise, lead) or None
            found.append(
                say(
                    "prose_branch",
                    head=head,
                    steps=_clause(wording, under, lead) or say("do_nothing"),
                    otherwise=otherwise,
                )
            )
        elif type(step) is Options:
            found.append(say("prose_or").join(_clause(wording, option.steps, lead) for option in step.options))
        elif type(step) is Loop:
            head = wording.phrase(f"loop_{step.how}", over=step.over)[0]
            found.append(say("prose_branch", head=head, steps=_clause(wording, step.steps, lead)))
        elif type(step) is Grant:
            inner = [inner for part in step.effect.parts for inner in part.steps]
            found.append(
                say(
                    "prose_branch",
                    head=wording.grant(step)[0],
                    steps=_clause(wording, inner, "only_if") or say("do_nothing"),
                )
            )
        if is_clause and place and _governs_next(steps[place - 1]):  # no full stop ends the condition here
            found[start] = say("prose_either_way", text=found[start])
    return found


def _governs_next(step: Step) -> bool:
    """Whether its prose ends under a condition, which a reader would apply to what follows."""
    if type(step) is Action:
        return bool(step.steps) and (step.optional or _governs_next(step.steps[-1]))
    return type(step) is Branch or type(step) is Offer


def _is_off_field(zone: Thing) -> bool:
    return type(zone) is Number and bool(int(zone.value) & _OFF_FIELD)
