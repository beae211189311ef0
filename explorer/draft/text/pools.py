"""What can be said of a set of cards that a text describes."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_

from explorer.cardtext.plain_forms import types_tested
from explorer.compare.facets import ANY_CLASS, filter_facets
from explorer.meaning.records import CardName, Cards, Condition, Junction, Number, Test, walk
from explorer.model.card_terms import TYPE_MONSTER
from explorer.model.locations import FIELD_ZONE, GRAVE, ON_FIELD

TypeOfName = Callable[[CardName], int]

FIELD = ON_FIELD | FIELD_ZONE
_OF_MONSTERS = ("race", "attribute", "level", "atk", "def", "base_", "original_level")


def classes_of(condition: Condition, type_of: TypeOfName) -> int:
    """Which of monsters, Spells and Traps can pass a filter."""
    if type(condition) is Junction:
        return reduce(and_ if condition.every else or_, (classes_of(item, type_of) for item in condition.items))
    if type(condition) is not Test or condition.negated:
        return ANY_CLASS
    if condition.word == "name":
        return reduce(or_, (type_of(name) & ANY_CLASS for name in condition.args if type(name) is CardName), 0)
    return TYPE_MONSTER if condition.word.startswith(_OF_MONSTERS) else types_tested(condition) & ANY_CLASS or ANY_CLASS


def is_on_field(cards: Cards) -> bool:
    return cards.place is not None and _is_in(cards.place.own or cards.place.other, FIELD)


def own_cards(record: object, zones: int) -> list[Cards]:
    """The sets of your own cards in some zones that a record speaks of."""
    return [part for part in walk(record) if type(part) is Cards and part.place and _is_in(part.place.own, zones)]


def is_from_grave(record: object) -> bool:
    places = [part.place for part in walk(record) if type(part) is Cards and part.place]
    return any(_is_in(place.own or place.other, GRAVE) for place in places[:1])


def may_overlap(one: Cards, other: Cards, type_of: TypeOfName) -> bool:
    if not classes_of(one.filter, type_of) & classes_of(other.filter, type_of):
        return False
    ours, theirs = (filter_facets(cards.filter, lambda _: None) for cards in (one, other))
    shared = [
        (ours[name].value, theirs[name].value)
        for name in ("race", "attribute", "level")
        if name in ours and name in theirs
    ]
    return all(None in values or values[0] & values[1] for values in shared)


def _is_in(side: object, zones: int) -> bool:
    return type(side) is Number and bool(int(side.value) & zones)
