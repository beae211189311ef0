"""Filters, the sets of cards that they describe, and what can be asked of a set or done to it."""

from __future__ import annotations

from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from explorer.meaning import drafts, idioms, statements
from explorer.meaning.logic import combine, is_implied, is_routine, split
from explorer.meaning.notation.basics import (
    as_kind,
    ask,
)
from explorer.meaning.operators import (
    ONE,
    THIS_EFFECT,
    ZERO,
    as_name,
    at_least,
    kind_of,
    thing,
    truth,
)
from explorer.meaning.records import (
    NOWHERE,
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Action,
    Candidate,
    Cards,
    Condition,
    Number,
    Pick,
    Place,
    Result,
    Span,
    Term,
    Test,
    Thing,
)
from explorer.meaning.runtime import FUNCTIONS, Closure, Draft, Native, Table, Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_ANY_NUMBER = 40  # no zone or Deck holds so many that a larger limit would mean anything
_MONSTER_ZONE = ("LOCATION_MZONE",)


def accepts(reader: Reader, function: Value, subject: Value, before: tuple[Value, ...], *extras: Value) -> Condition:
    """When a filter accepts its subject. `before` are the arguments that come first."""
    if function is None:
        return True
    key: tuple[object, ...] | None = None
    if type(function) is Closure and function.frame is reader.top and type(subject) is Candidate:
        key = _filter_key(function, (*before, subject, *extras))
        if key and key in reader.filters:
            return reader.filters[key]
    story, recalls = reader.story, reader.recalls
    mark, epoch = len(story.steps), story.epoch
    reader.level += 1
    try:
        condition = truth(ask(reader, function, *before, subject, *extras))
    finally:
        reader.level -= 1
        del story.steps[mark:]
        story.epoch = epoch
    if key and recalls == reader.recalls:
        reader.filters[key] = condition
    return condition


def _filter_key(function: Closure, args: tuple[Value, ...]) -> tuple[object, ...] | None:
    """What a reading depends on. None if that includes an argument with a span of its own."""
    key: list[object] = [function.node]
    for variable, value in zip(function.node.params, chain(args, repeat(None)), strict=False):
        if variable.reads:
            is_own = type(value) is Draft and value.player is None and drafts.handler(value) == THIS_CARD
            if not (is_own or value is None or type(value) is Candidate or value in (YOU, THIS_EFFECT)):
                return None
            key.append(THIS_EFFECT if is_own else value)
    return tuple(key)


def _written_at(function: Value) -> Span:
    """Where the script has the filter, under whatever wraps it."""
    seen = set()  # a local function is among its own frame's values
    while True:
        seen.add(id(function))
        if type(function) is Native:
            function = function.wrapped
        elif type(function) is Closure and not function.frame.code.is_script:
            held = (slot.value for slot in function.frame.slots.values())
            inner = next((value for value in held if type(value) in FUNCTIONS and id(value) not in seen), None)
            if inner is None:
                return function.at
            function = inner
        else:
            return function.at if type(function) in FUNCTIONS else NOWHERE


def filtered(
    reader: Reader, function: Value, before: tuple[Value, ...], extras: tuple[Value, ...], **fields: Any
) -> Cards:
    subject = Candidate("card", reader.level)
    if function is None:
        return Cards(subject=subject, **fields)
    routine, condition = split(accepts(reader, function, subject, before, *extras), is_routine)
    found = Cards(condition, routine=routine, subject=subject, at=_written_at(function), **fields)
    reader.sought.setdefault(found.at.start, []).append((reader.at.start, found))
    return found


def _locations(reader: Reader, mask: Value) -> Thing:
    if type(mask) is Number:
        if mask.names:
            return mask
        return reader.lexicon.named(mask, "LOCATION") if mask.value else None
    return thing(as_kind(reader, mask, "LOCATION"))


def _is_monster_zone(side: Thing) -> bool:
    return side is None or (type(side) is Number and side.names == _MONSTER_ZONE)


def place(reader: Reader, player: Value = None, own: Value = None, other: Value = None) -> Place:
    own, other = _locations(reader, own), _locations(reader, other)
    if player == OPPONENT:
        return Place(other, own)
    return Place(own, other, None if player == YOU or own == other else thing(player))


def cards(
    reader: Reader,
    function: Value = None,
    player: Value = None,
    own: Value = None,
    other: Value = None,
    excluding: Value = None,
    *extras: Value,
    before: tuple[Value, ...] = (),
) -> Cards:
    where = place(reader, player, own, other)
    monsters = _is_monster_zone(where.own) and _is_monster_zone(where.other)
    found = filtered(reader, function, before, extras, place=where, excluding=thing(excluding), monsters=monsters)
    return idioms.narrowed(found)


def among(
    reader: Reader, group: Value = None, function: Value = None, excluding: Value = None, *extras: Value
) -> Thing:
    found = filtered(reader, function, (), extras, among=thing(group), excluding=thing(excluding))
    if type(group) is Cards and group.subject == found.subject and not (group.excluding and found.excluding):
        both, routine = combine(True, group.filter, found.filter), combine(True, group.routine, found.routine)
        at = found.at if found.at.end else group.at
        return replace(group, filter=both, routine=routine, excluding=group.excluding or found.excluding, at=at)
    return thing(group) if group is not None and function is None and excluding is None else found


def such(reader: Reader, function: Value = None, *before: Value) -> Cards | None:
    """The kind of card that a function accepts after these arguments; None for any card."""
    if function is None or function is True or function == ONE:
        return None
    found = filtered(reader, False if function == ZERO else function, before, ())
    return None if found.filter is True else found


def exists(
    reader: Reader, group: Value, function: Value, least: Value, excluding: Value = None, *extras: Value
) -> Value:
    if kind_of(group) == "card" and least == ONE and excluding is None:
        return accepts(reader, function, group, (), *extras)
    return at_least(among(reader, group, function, excluding, *extras), thing(least), reader.at)


def only_monsters(reader: Reader, value: Value = None) -> Value:
    value = Cards() if value is None else value
    if type(value) is not Cards:
        return value
    if sought := reader.sought.get(value.at.start):
        sought[-1] = sought[-1][0], replace(sought[-1][1], monsters=True)
    return replace(value, monsters=True)


def material(reader: Reader, value: Value) -> Thing:
    """One material of a summon procedure: a passcode, a filter or a list of alternatives."""
    if type(value) is Table:
        return Term("other", "either", tuple(material(reader, item) for item in value.items if type(item) is not Table))
    if type(value) in FUNCTIONS:
        return thing(only_monsters(reader, among(reader, None, value, None, THIS_CARD)))
    return as_name(value)


def materials(reader: Reader, *values: Value) -> Thing:
    return Term(
        "other", "together", tuple(material(reader, v) for v in values if type(v) is not bool and v is not None)
    )


def group_test(reader: Reader, check: Value, *extras: Value) -> Condition:
    return accepts(reader, check, Candidate("cards", reader.level), (), *extras)


def pick_from(
    reader: Reader, group: Value, least: Value = None, most: Value = None, check: Value = None, *extras: Value
) -> Pick:
    if most == Term("number", "count", (thing(group),)) or (type(most) is Number and most.value >= _ANY_NUMBER):
        most = None
    tested = group_test(reader, check, *extras)
    if check is not None and (also := reader.story.selection["check"]) is not True:
        reader.recalls += 1
        tested = combine(True, tested, group_test(reader, also))
    return Pick(thing(group), thing(least or ONE), thing(most), tested)


def enough(reader: Reader, pick: Pick) -> Condition:
    if pick.check is True:
        return at_least(pick.cards, pick.min, reader.at)
    return Test("can_pick", None, (pick,), at=reader.at)


def essential(reader: Reader | None, value: Value) -> Value:
    """Without the tests that only ask whether the cards can be used."""
    if type(value) is Pick:
        return replace(value, cards=essential(reader, value.cards))
    return replace(value, filter=split(value.filter, is_implied)[1]) if type(value) is Cards else value


def count(reader: Reader, group: Value) -> Value:
    if type(group) is Table:
        return Number(len(group.items))
    if type(group) is Result and type(group.of) is Pick and group.of.min == group.of.max and group.word == "paid":
        return group.of.min
    return Term("number", "count", (thing(group),), reader.at)


def first_of(reader: Reader, group: Value) -> Value:
    return group if kind_of(group) == "card" else Term("card", "first", (thing(group),), reader.at)


def trait(reader: Reader, getter: Value, *extras: Value) -> Thing:
    """What a function gives for each card."""
    return thing(reader.story.capture(lambda: ask(reader, getter, THAT_CARD, *extras))[0])


def total(reader: Reader, group: Value, getter: Value, *extras: Value) -> Value:
    if kind_of(group) == "card":
        return ask(reader, getter, group, *extras)
    return Term("number", "total", (thing(group), trait(reader, getter, *extras)), reader.at)


def for_each(reader: Reader, group: Value, function: Value, *extras: Value) -> None:
    if kind_of(group) == "card":
        reader.call(function, (group, *extras))
    else:
        if type(function) is Closure:
            statements.carry(
                reader, function.frame, statements.assigned_in(function.node.body), function.node.start, reader.at
            )
        statements.repeat(
            reader, "each", lambda: (reader.call(function, (THAT_CARD, *extras)), thing(group)), reader.at
        )


def change(reader: Reader, group: Value, word: str, other: Value = None) -> None:
    """A group gains (`union`) or loses (`without`) cards, or `becomes` others."""
    story = reader.story
    changed: Value = Term("cards", word, (thing(group), thing(other)), reader.at)
    if story.loops:
        changed = Term("cards", "gathered")
        if group not in (changed, Term("cards", "no_cards")):
            story.steps.append(Action("gather_from", cards=thing(group), at=reader.at))
        story.steps.append(Action(f"gather_{word}", cards=thing(other), at=reader.at))
    elif word == "becomes" or (word == "union" and group == Term("cards", "no_cards")):
        changed = copy(reader, other)
    story.change_group(group, changed)


def copy(reader: Reader, value: Value) -> Value:
    return replace(value) if isinstance(value, Cards | Term | Result) else value
