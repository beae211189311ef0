"""A thing or a condition without the details that a card's text leaves out."""

from typing import Any

from msgspec.structs import astuple, replace

from explorer.meaning.logic import combine, is_implied, negate, split, tests
from explorer.meaning.operators import can_change
from explorer.meaning.records import (
    THIS_CARD,
    TO_THE_GRAVE,
    Cards,
    Cases,
    Condition,
    Duration,
    Earlier,
    Junction,
    Number,
    Pick,
    Place,
    Result,
    Term,
    Test,
    Thing,
    walk,
)
from explorer.model.locations import ON_FIELD

_FIELD = Number(ON_FIELD, ("LOCATION_ONFIELD",))
_EVERY_TYPE = {"TYPE_MONSTER", "TYPE_SPELL", "TYPE_TRAP"}
_IDENTITY = ("name", "card_type", "original_", "base_")  # how the tests start that say which card it is


def plain(value: Any) -> Any:
    kind = type(value)
    if kind is Cards:
        return _cards(value)
    if kind is Test:
        return _test(value)
    if kind is Term:
        return _term(value) if value.args else value
    if kind is Junction:
        return _junction(value)
    if kind is Earlier:
        inner = plain(value.value)
        return Earlier(inner, 0) if can_change(value.value, results=False) else inner
    if kind is Duration:
        return replace(value, events="standard") if value.events in ("not_set", "negated") else value
    return kind(*map(plain, astuple(value))) if kind is Pick or kind is Cases else value


def has_arrived(test: Condition, cards: Thing = None) -> bool:
    """Whether the test only asks that a card which was sent to the GY be there. `cards` has a filter's candidates."""
    if type(test) is not Test or test.word != "location" or test.negated:
        return False
    sent = cards.among if type(cards) is Cards and test.subject == cards.subject else test.subject
    return type(sent) is Result and sent.verb in TO_THE_GRAVE and _names(test.args[0]) == ("LOCATION_GRAVE",)


def _names(value: Thing) -> tuple[str, ...]:
    return value.names if type(value) is Number else ()


def _cards(cards: Cards) -> Cards:
    place = cards.place
    if place and cards.monsters:  # "monster on your field" says the zone
        own, other = (_FIELD if _names(side) == ("LOCATION_MZONE",) else side for side in (place.own, place.other))
        place = Place(own, other, place.viewer)
    _, asked = split(cards.filter, lambda test: is_implied(test) or has_arrived(test, cards))
    is_played = cards.excluding == THIS_CARD and place and _names(place.own) == ("LOCATION_HAND",)
    excluding = None if is_played else cards.excluding
    return Cards(plain(asked), place, plain(cards.among), excluding, cards.monsters, True, cards.subject)


def _term(term: Term) -> Thing:
    args = tuple(map(plain, term.args))
    if term.word == "effects" and set(_names(args[1])) == _EVERY_TYPE:
        args = (args[0], None, *args[2:])
    bare = Term(term.kind, term.word, args)
    is_dated = term.kind == "number" and type(cards := term.args[0]) is Cards and cards.line and cards.place
    return Earlier(bare, 0) if is_dated else bare


def _test(test: Test) -> Condition:
    if test.word != "held":
        is_simple = not test.args or (len(test.args) == 1 and type(test.args[0]) is Number)
        return test if is_simple else replace(test, args=tuple(map(plain, test.args)))
    held: Condition = plain(test.args[0])
    if all(_is_timeless(each) for each, _ in tests(held)):
        return negate(held) if test.negated else held
    return replace(test, args=(held, None))


def _is_timeless(test: Test) -> bool:
    """It asks what the cost was, or which card an earlier step took."""
    if can_change(test, results=False):
        return False
    is_of_cost = any(type(part) is Result and part.word == "paid" for part in walk(test))
    return is_of_cost or test.word.startswith(_IDENTITY) or has_arrived(test)


def _junction(junction: Junction) -> Condition:
    items = [plain(item) for item in junction.items]
    if junction.every:  # a card that passes a test exists
        tested = {item.subject for item in items if type(item) is Test and item.weight == "plain" and not item.negated}
        items = [item for item in items if not (_is_presence(item) and item.args[0] in tested)]
    return combine(junction.every, *items)


def _is_presence(test: Condition) -> bool:
    return type(test) is Test and test.word == "present" and not test.negated
