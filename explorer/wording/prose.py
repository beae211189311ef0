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


def _prose(wording: Wording, steps: Sequence[Step], lead: str) -> list[str]:
    """A sentence for each step. Its full stop ends whatever condition it has."""
    return [_step(wording, step, lead) for step in _in_a_row(steps)]


def _clause(wording: Wording, steps: Sequence[Step], lead: str, *, goes_on: bool = False, is_else: bool = False) -> str:
    """Steps within one sentence. `goes_on` if an alternative to them follows, and `is_else` if they are one.

    Brackets or "either way" show where an inner condition or loop ends, and whose an "otherwise" is.
    """
    words, row = wording.words, list(_in_a_row(steps))
    found, is_after_condition = [], False
    for place, step in enumerate(row, 1):
        text, is_last = _step(wording, step, lead), place == len(row)
        if getattr(step, "otherwise", ()):
            is_enclosed = not (is_else and len(row) == 1)
        else:
            is_enclosed = _has_inner_steps(step) and (goes_on if is_last else not _is_flat_condition(step))
        text = words.enclosed(text) if is_enclosed else text
        found.append(words.say("prose_either_way", text=text) if is_after_condition else text)
        is_after_condition = _has_inner_steps(step) and not is_enclosed
    return words.say("semicolon").join(found) or words.say("do_nothing")


def _step(wording: Wording, step: Step, lead: str) -> str:
    say = wording.words.say
    if isinstance(step, Action):
        text = wording.action(step)[0].replace("\n", " ")
        if not _has_inner_steps(step):
            return text
        return say("prose_if_so", text=text, steps=_clause(wording, step.steps, lead))
    if isinstance(step, Requirement):
        return wording.condition(lead, step.condition)[0]
    if isinstance(step, Options):
        return say("prose_or").join(_clause(wording, option.steps, lead, goes_on=True) for option in step.options)
    if isinstance(step, Grant):
        inner = [inner for part in step.effect.parts for inner in part.steps]
        return say("prose_branch", head=wording.grant(step)[0], steps=_clause(wording, inner, "only_if"))
    if isinstance(step, Loop):
        head = wording.phrase(f"loop_{step.how}", over=step.over)[0]
        return say("prose_branch", head=head, steps=_clause(wording, step.steps, lead))
    if isinstance(step, Offer):
        (head, _), under = wording.offer(step)
    else:
        head, under = wording.condition("prose_then_if" if step.then else "prose_if", step.condition)[0], step.steps
    steps = _clause(wording, under, lead, goes_on=bool(step.otherwise))
    otherwise = _clause(wording, step.otherwise, lead, is_else=True) if step.otherwise else None
    return say("prose_branch", head=head, steps=steps, otherwise=otherwise)


def _in_a_row(steps: Sequence[Step]) -> Iterator[Step]:
    """What follows from an action that is not optional needs no word for that."""
    for step in steps:
        yield step
        if type(step) is Action and not step.optional:
            yield from _in_a_row(step.steps)


def _has_inner_steps(step: Step) -> bool:
    return step.optional and bool(step.steps) if type(step) is Action else type(step) is not Requirement


def _is_flat_condition(step: Step) -> bool:
    return isinstance(step, Action | Branch | Offer) and not any(map(_has_inner_steps, _in_a_row(step.steps)))


def _is_off_field(zone: Thing) -> bool:
    return type(zone) is Number and bool(int(zone.value) & _OFF_FIELD)
