"""The engine's Effect objects while a script sets them up: setters, registration, handlers and labels."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from explorer.link.effects import SETTERS
from explorer.meaning import operators
from explorer.meaning.operators import THIS_EFFECT, ZERO, cases, thing
from explorer.meaning.records import THIS_CARD, YOU, Action, Cases, Number, Term, Thing, Unknown
from explorer.meaning.runtime import Draft, Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

NOT_A_DRAFT = object()  # the effect is another card's, so the contract's meaning applies
_NOTES = {"label": Term("number", "noted_number"), "object": Term("card", "noted_card")}


def create(reader: Reader, owner: Value = THIS_CARD, *_: Value) -> Draft:
    draft = Draft(reader.at, reader.story.depth, thing(owner), {}, number=len(reader.drafts))
    reader.drafts.append(draft)
    return draft


def unknown_effect(reader: Reader, code: Unknown) -> Draft:
    """What a helper that is not understood may return."""
    draft = create(reader)
    draft.fields["unknown"] = code
    return draft


def _clone(reader: Reader, original: Value = None, *_: Value) -> Value:
    if type(original) is not Draft:
        return NOT_A_DRAFT
    draft = create(reader, original.owner)
    draft.fields.update(original.fields)
    return draft


def _set(name: str, reader: Reader, draft: Value = None, *args: Value) -> Value:
    if type(draft) is Cases:
        ways = (partial(_set, name, reader, way, *args) for way in (draft.then, draft.otherwise))
        reader.story.fork(draft.condition, next(ways), next(ways), reader.at)
    elif type(draft) is not Draft:
        return NOT_A_DRAFT
    else:
        reader.story.set_field(draft, name, args)
    return None


def _register(reader: Reader, draft: Value, holder: Value, player: Value) -> Value:
    if type(draft) is not Draft:
        return NOT_A_DRAFT
    draft.registered, draft.holder, draft.player = True, thing(holder), thing(player)
    if not reader.registering:
        story = reader.story
        draft.fields["then"], story.then = story.then, False
        story.epoch += "code" in draft.fields
        story.steps.append(draft)
    return None


def handler(draft: Draft) -> Thing:
    return draft.holder or draft.owner


def controller(draft: Draft) -> Thing:
    if draft.player is not None:
        return YOU if type(draft.player) is Number else draft.player  # a global effect serves both players
    card = handler(draft)
    return YOU if card == THIS_CARD else Term("player", "controller", (card,))


def _getter(get: Callable[[Draft], Value], reader: Reader, draft: Value = None, *_: Value) -> Value:
    if type(draft) is not Draft and draft == THIS_EFFECT:
        draft = reader.current or Draft(reader.at, 0, THIS_CARD)
    return get(draft) if type(draft) is Draft else NOT_A_DRAFT


def _setting(name: str, reader: Reader, draft: Value = None, *_: Value) -> Value:
    reader.recalls += 1
    return (draft.field(name) or ZERO) if type(draft) is Draft else NOT_A_DRAFT


def _has_property(reader: Reader, draft: Value = None, flag: Value = None, *_: Value) -> Value:
    reader.recalls += 1
    if type(draft) is not Draft or type(flag) is not Number:
        return NOT_A_DRAFT
    flags = draft.field("property") or ZERO
    return bool(int(flags.value) & int(flag.value)) if type(flags) is Number else NOT_A_DRAFT


# A label carries a value from one stage to the next, and is then read as that value. One that another effect sets, or
# that is kept from one use to the next, cannot be: it is noted in a step. The card is read again when that turns out.


def _set_label(name: str, reader: Reader, draft: Value = None, *args: Value) -> Value:
    if type(draft) is not Draft:
        return NOT_A_DRAFT
    is_set_up = reader.registering or draft.number >= reader.first_of_use
    is_link = bool(args) and type(args[0]) is Draft
    if not is_set_up and not is_link and (draft is not reader.current or (draft.number, name) in reader.labels_read):
        reader.shared_labels.add((draft.number, name))
    if (draft.number, name) in reader.shared_labels and not is_set_up:
        reader.story.steps.append(Action("note", details=tuple(map(thing, args)), at=reader.at))
    else:
        reader.story.set_field(draft, name, args)
        draft.fields[f"{name} set"] = (reader.story.epoch, reader.line(reader.at), is_set_up)
    return None


def _get_label(name: str, reader: Reader, draft: Value = None, *_: Value) -> Value:
    if type(draft) is not Draft:
        return NOT_A_DRAFT
    reader.recalls += 1
    if (draft.number, name) in reader.shared_labels:
        return _NOTES[name], Term("number", "second_noted_number")
    epoch, line, is_initial = draft.fields.get(f"{name} set", (0, 0, True))
    if is_initial and not reader.checking:
        reader.labels_read.add((draft.number, name))
    values = draft.fields.get(name)
    unset = ZERO if name == "label" else None

    def dated(value: Value) -> Value:
        if type(value) is Cases and value.otherwise is None:
            value = cases(value.condition, value.then, unset)
        elif type(value) is Cases and value.then is None:
            value = cases(value.condition, unset, value.otherwise)
        is_stale = epoch != reader.story.epoch and operators.can_change(value, results=False)
        return operators.as_of(value, line) if is_stale else value

    return tuple(map(dated, values)) if values else unset


METHODS: dict[str, Callable[..., Value]] = {
    **{name: partial(_set, field) for name, field in SETTERS.items()},
    "Effect.SetAbsoluteRange": partial(_set, "absolute_range"),
    "Effect.CreateEffect": create,
    "Effect.GlobalEffect": create,
    "Effect.Clone": _clone,
    "Card.RegisterEffect": lambda reader, card=None, draft=None, *_: _register(reader, draft, card, None),
    "Duel.RegisterEffect": lambda reader, draft=None, player=None, *_: _register(reader, draft, None, player),
    "Effect.GetHandler": partial(_getter, handler),
    "Effect.GetHandlerPlayer": partial(_getter, controller),
    "Effect.GetOwner": partial(_getter, lambda draft: draft.owner),
    "Effect.GetOwnerPlayer": partial(_getter, lambda draft: YOU if draft.player is None else controller(draft)),
    "Effect.GetDescription": partial(_setting, "description"),
    "Effect.GetCategory": partial(_setting, "category"),
    "Effect.GetProperty": partial(_setting, "property"),
    "Effect.GetValue": partial(_setting, "value"),
    "Effect.IsHasProperty": _has_property,
    "Effect.SetLabel": partial(_set_label, "label"),
    "Effect.SetLabelObject": partial(_set_label, "object"),
    "Effect.GetLabel": partial(_get_label, "label"),
    "Effect.GetLabelObject": partial(_get_label, "object"),
}
