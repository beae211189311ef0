"""Splits what a clause says into its shape and its values. One piece of code fits all the clauses of one shape."""

from functools import lru_cache
from zlib import crc32

from msgspec import Struct
from msgspec.structs import astuple, replace

from explorer.cardtext.clauses import CardText
from explorer.cardtext.plain_forms import spelt_out, subject_after, types_tested
from explorer.cardtext.sense import Sense
from explorer.meaning.logic import split, tests
from explorer.meaning.records import (
    THIS_CARD,
    YOU,
    Action,
    Candidate,
    CardName,
    Cards,
    Condition,
    Number,
    Pick,
    Place,
    Record,
    Requirement,
    Span,
    Step,
    Term,
    Test,
    Thing,
    walk,
)
from explorer.model.card_terms import TYPE_MONSTER, TYPE_NORMAL

POSITIONS = frozenset({"face_up", "face_down", "attack_position", "defense_position", "position"})
_EVERY_KIND = ("TYPE_MONSTER", "TYPE_SPELL", "TYPE_TRAP")
_IS_THERE = Test("at_least", args=(Cards(among=THIS_CARD), Number(1)))
_OPEN_ZONES = ("LOCATION_ONFIELD", "LOCATION_GRAVE")  # searched in the same way on both sides


class Traits(Struct, frozen=True):
    """What tells some cards from others that the same code could take: their print, position and place."""

    printed: Condition
    position: Condition
    of: Cards


class Count(Struct, frozen=True):
    """How many cards are chosen."""

    least: int
    most: int


class Sources(Struct, frozen=True):
    """The effects that a card is safe from."""

    whose: str | None
    kinds: tuple[str, ...]


Value = int | str | CardName | Count | Sources | Traits  # a `str` is the name of a constant


class Shape(Struct, frozen=True):
    key: int
    values: tuple[Value, ...]
    steps: tuple[Step, ...]  # the clause's, with "it" spelt out where that needs no choice to be remembered


def shapes_of(text: CardText) -> list[Shape | None]:
    """For each clause. None if it was not read or needs no code."""
    shapes: list[Shape | None] = []
    subject: Thing = None
    for place, clause in enumerate(text.clauses):
        if place and clause.sentence != text.clauses[place - 1].sentence:
            subject = None
        shape = _shape_of(clause.sense, subject) if clause.sense else None
        if shape and shape.steps and type(shape.steps[-1]) is Action:
            subject = subject_after(shape.steps[-1])
        shapes.append(shape)
    return shapes


@lru_cache(20_000)
def _shape_of(sense: Sense, subject: Thing) -> Shape | None:
    """Durations and "then" are left out: they change the same small thing in any code."""
    if not (sense.steps or sense.triggers) or _is_field_spell_formula(sense.steps) or is_bare_success(sense):
        return None
    return shape_of_steps(tuple(spelt_out(sense.steps, subject)), sense.triggers, sense.marks)


def shape_of_steps(
    steps: tuple[Step, ...], triggers: tuple[Thing, ...] = (), marks: frozenset[str] = frozenset()
) -> Shape:
    values: list[Value] = []
    outline = outline_of((steps, triggers), values) + str(sorted(marks - {"requirement", "option"}))
    return Shape(crc32(outline.encode()), tuple(values), steps)


def is_bare_success(sense: Sense | None) -> bool:
    """Whether it is "if you do", which the code of the clause before answers."""
    step = sense.steps[0] if sense and len(sense.steps) == 1 and not sense.marks else None
    test = step.condition if type(step) is Requirement else None
    return (
        type(test) is Test
        and test.word == "succeeded"
        and not test.negated
        and [getattr(arg, "word", "") for arg in test.args] == ["moved"]
    )


def _is_field_spell_formula(steps: tuple[Step, ...]) -> bool:
    """Every Field Spell says "while this card is face-up in the Field Zone"."""
    if len(steps) != 1 or type(steps[0]) is not Requirement:
        return False
    parts = list(walk(steps))
    names_zone = any(type(part) is Number and part.names == ("LOCATION_FZONE",) for part in parts)
    return (THIS_CARD in parts and names_zone) or steps[0].condition == _IS_THERE


def outline_of(thing: object, values: list[Value], is_counted: bool = False) -> str:
    """Spells a record without its values, and adds those to the list. Any zone will do for cards that are counted."""
    if type(thing) is Number:
        if not thing.names:
            values.append(int(abs(thing.value)))
            return "-#" if thing.value < 0 else "#"
        if not thing.names[0].startswith(("RACE_", "ATTRIBUTE_")):
            return "+".join(sorted(thing.names))
        values += thing.names
        return "$" * len(thing.names)
    if type(thing) is CardName:
        values.append(thing)
        return "@"
    if type(thing) is Place and (zone := open_zone(thing)):
        return "place" if is_counted else zone
    if type(thing) is Cards:
        whole = thing.filter
        printed, rest = split(whole, lambda item: _is_printed(item, whole))
        position, rest = split(rest, lambda item: type(item) is Test and item.word in POSITIONS)
        if is_counted and position is True and _must_be_face_up(thing, printed):
            position = Test("face_up", Candidate())
        values.append(Traits(printed, position, thing))
        thing = replace(
            thing, filter=rest, excluding=None if thing.excluding == THIS_CARD and thing.place else thing.excluding
        )
    elif type(thing) is Pick and type(thing.min) is Number and type(thing.max) is Number:
        values.append(Count(int(thing.min.value), int(thing.max.value)))
        thing = replace(thing, min=None, max=None)
    elif type(thing) is Action:
        if thing.verb == "special_summon" and type(thing.position) is Number and len(thing.position.names) == 1:
            values.append(thing.position.names[0].replace("POS_ATTACK", "POS_FACEUP_ATTACK"))
            thing = replace(thing, position=True)
        elif thing.verb in ("change_atk", "change_def") and type(thing.amount) is Number:
            values.append(int(thing.amount.value))  # with its sign
            thing = replace(thing, amount=True)
        elif (
            thing.verb == "survive_effects" and type(effects := thing.details[0]) is Term and effects.word == "effects"
        ):
            whose, kinds = effects.args[:2]
            values.append(Sources(getattr(whose, "word", None), getattr(kinds, "names", _EVERY_KIND)))
            thing = replace(thing, details=())
        thing = replace(thing, duration=None, then=False, player=None if thing.player == YOU else thing.player)
    if isinstance(thing, Record):
        is_counted |= type(thing) is Test or (type(thing) is Term and thing.kind == "number")
        return type(thing).__name__ + outline_of(astuple(thing), values, is_counted)
    if type(thing) is tuple:
        return f"({','.join(outline_of(item, values, is_counted) for item in thing if type(item) is not Span)})"
    return str(thing)


def _must_be_face_up(cards: Cards, printed: Condition) -> bool:
    """English leaves it out: a face-down card on the field does not count as a Dragon."""
    says_more = any(test.word != "card_type" or types_tested(test) > 0xF for test, _ in tests(printed))
    return says_more and open_zone(cards.place) == "LOCATION_ONFIELD" and "face_" not in repr(cards.filter)


def open_zone(place: Place | None) -> str | None:
    """The one zone that a place is, on either side or both."""
    zones = {side.names for side in (place.own, place.other) if type(side) is Number} if place else ()
    return next((zone for zone in _OPEN_ZONES if zones == {(zone,)}), None)


def _is_printed(item: Condition, whole: Condition) -> bool:
    return all(
        test.word not in POSITIONS
        and test.subject == Candidate()
        and all(type(arg) in (Number, CardName) for arg in test.args)
        and not (types_tested(test) == TYPE_NORMAL and _is_about_spells(whole))  # a Normal Spell has no such bit
        for test, _ in tests(item)
    )


def _is_about_spells(condition: Condition) -> bool:
    return any(types_tested(test) & 0x7 not in (0, TYPE_MONSTER) for test, _ in tests(condition))
