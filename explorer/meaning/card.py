"""Reads a whole card: its set-up, then each effect, and joins the Effects that a player counts as one."""

from collections import defaultdict
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from explorer.link.facts import Effect, Function, LinkedScript
from explorer.meaning import effects, idioms
from explorer.meaning.lexicon import Lexicon
from explorer.meaning.reader import FUEL, Reader
from explorer.meaning.records import Action, Branch, EffectMeaning, Part, Span, Step, Unknown
from explorer.meaning.runtime import Closure, Draft, TooLongError, Value
from explorer.meaning.story import Story

_MAX_EFFECTS = 200
_SHARED_STAGES = ("condition", "cost check", "cost")
_PROCEDURES = ("procedure", "materials")  # how the verbs of summon procedures end


class CardEffect(Struct):
    meaning: EffectMeaning
    made_at: list[int]  # where the calls start that make its Effects; the first is its own


class CardMeaning(Struct):
    effects: list[CardEffect]  # in the script's order
    granted: dict[int, int]  # by the call that makes an Effect during the duel, the place in `effects` that tells of it


def read_card(script: LinkedScript, lexicon: Lexicon) -> tuple[CardMeaning, Reader]:
    reader = Reader(script, lexicon)
    card = _read(reader)
    if shared := reader.shared_labels:
        reader = Reader(script, lexicon)
        reader.shared_labels = shared
        card = _read(reader)
    return card, reader


def _read(reader: Reader) -> CardMeaning:
    script = reader.script
    found: list[CardEffect] = []
    made_by: dict[int, int] = {}
    set_up = script.table.fields.get("initial_effect")
    if set_up and type(set_up.ref) is Function and set_up.ref.node:
        found += _set_up(reader, set_up.ref, made_by)
    for effect in script.effects[:_MAX_EFFECTS]:  # those of functions that nothing was seen to call
        function = effect.site.owner
        if function.node and function.node not in reader.entered and not _is_only_asked(effect):
            found += _set_up(reader, function, made_by)
    joined = _joined(sorted(found, key=lambda effect: effect.made_at[0]))
    places = {start: place for place, effect in enumerate(joined) for start in effect.made_at}
    return CardMeaning(joined, {start: places[by] for start, by in made_by.items() if by in places})


def _is_only_asked(effect: Effect) -> bool:
    return effect.by_library and bool(effect.site.stages) and effect.site.owner.parent is not None


def _set_up(reader: Reader, function: Function, made_by: dict[int, int]) -> list[CardEffect]:
    node = function.node
    assert node is not None
    at, start = Span(node.start, node.end), len(reader.drafts)
    args: list[Value] = [
        reader.from_linker(function.params[place], at)
        if place in function.params and function.params[place].identity
        else Unknown(variable.name, at)
        for place, variable in enumerate(node.params)
    ]
    reader.story, reader.registering, reader.fuel = Story(), True, 4 * FUEL
    try:
        _, steps = reader.story.capture(partial(reader.run, Closure(node, reader.top, at), args))
    except (TooLongError, RecursionError):
        steps = (Action("too_long", at=at),)
    reader.registering = False
    is_card = reader.script.table.fields.get("initial_effect") is function.value
    found = _statements(steps) if is_card else []
    drafts = reader.drafts[start:][:_MAX_EFFECTS]
    # An effect that grants another tells of both.
    lent = {id(draft.field("object")) for draft in drafts if _grants(draft)}
    read: dict[Draft, CardEffect] = {}
    for draft in drafts:
        if id(draft) in lent and not draft.registered:
            made_by[draft.at.start] = next(other.at.start for other in drafts if other.field("object") is draft)
            continue
        before, reader.story, reader.fuel = len(reader.drafts), Story(), FUEL
        read[draft] = CardEffect(effects.read_effect(reader, draft), [draft.at.start])
        made_by.update((made.at.start, draft.at.start) for made in reader.drafts[before:])
    for draft, effect in read.items():
        if is_card and not (draft.registered or draft.is_lost) and _is_dropped(reader.script, draft):
            effect.meaning = replace(effect.meaning, registered=False)
    return [*found, *read.values()]


def _is_dropped(script: LinkedScript, draft: Draft) -> bool:
    made = [effect for effect in script.effects if effect.site.node.start == draft.at.start]
    return bool(made) and not any(effect.registered for effect in made)


def _grants(draft: Draft) -> bool:
    return "EFFECT_TYPE_GRANT" in getattr(draft.field("type"), "names", ())


def _statements(steps: tuple[Step, ...]) -> list[CardEffect]:
    """What the set-up says outright, such as the Fusion Materials: an effect for each call."""
    by_call: defaultdict[int, list[Step]] = defaultdict(list)
    for step in steps:
        if type(step) is Branch:
            for effect in _statements((*step.steps, *step.otherwise)):
                by_call[effect.made_at[0]] += effect.meaning.parts[0].steps
        else:
            by_call[step.at.start].append(step)
    found = []
    for start, told in by_call.items():
        is_procedure = type(told[0]) is Action and told[0].verb.endswith(_PROCEDURES)
        part = Part("procedure" if is_procedure else "continuous", idioms.tidy(told, lambda draft: (), {}))
        meaning = EffectMeaning("procedure" if is_procedure else "lasting", (part,), at=told[0].at)
        found.append(CardEffect(meaning, [start]))
    return found


def _joined(found: list[CardEffect]) -> list[CardEffect]:
    joined: list[CardEffect] = []
    for effect in found:
        for earlier in joined[-4:]:
            if both := _as_one(earlier.meaning, effect.meaning, earlier.made_at[0] == effect.made_at[0]):
                earlier.meaning = both
                earlier.made_at += effect.made_at
                break
        else:
            joined.append(effect)
    return joined


def _as_one(one: EffectMeaning, other: EffectMeaning, same_call: bool) -> EffectMeaning | None:
    if one.kind != other.kind or one.kind in ("lasting", "procedure", "unknown"):
        return None
    if one.parts == other.parts and one.parts:
        if replace(other, triggers=one.triggers, prompt=one.prompt) == one and not set(one.triggers) & set(
            other.triggers
        ):
            return replace(one, triggers=one.triggers + other.triggers) if one.triggers and other.triggers else None
        alike = replace(other, maximum_mode=one.maximum_mode, zone=one.zone, prompt=one.prompt) == one
        if alike and {one.maximum_mode, other.maximum_mode} == {None, "only"}:
            return replace(one, maximum_mode="also", zone=one.zone or other.zone)
    if same_call and one.kind != "automatic":
        (shared, option), (other_shared, other_option) = _divided(one), _divided(other)
        if shared == other_shared:
            return replace(shared, options=(*(one.options or (option,)), other_option))
    return None


def _divided(effect: EffectMeaning) -> tuple[EffectMeaning, EffectMeaning]:
    """What the effects that a player picks from have in common, and what is one's own."""
    shared = tuple(part for part in effect.parts if part.stage in _SHARED_STAGES)
    own = EffectMeaning(effect.kind, effect.parts[len(shared) :], prompt=effect.prompt, at=effect.at)
    return replace(effect, parts=shared, options=(), prompt=None), own
