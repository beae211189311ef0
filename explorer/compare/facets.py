"""Reduces a set of cards to facets: values that are equal whenever they mean the same."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from explorer.meaning.logic import conjuncts
from explorer.meaning.records import (
    NOWHERE,
    CardName,
    Cards,
    Condition,
    Junction,
    Number,
    Place,
    Span,
    Term,
    Test,
)
from explorer.model.card_terms import (
    RACES,
    TYPE_EQUIP,
    TYPE_FIELD,
    TYPE_LEGEND,
    TYPE_MONSTER,
    TYPE_NORMAL,
    TYPE_RITUAL,
    TYPE_SPELL,
    TYPE_TRAP,
    bits_by_word,
)
from explorer.model.locations import FIELD_ZONE, GRAVE, MONSTER_ZONE, ON_FIELD, SPELL_ZONE


class Facet(Struct, gc=False):
    value: Any  # None: there is one, but it is not known
    at: Span = NOWHERE  # of the argument that says it, else of the test
    test: Test | None = None  # the only test that says it


Facets = dict[str, Facet]
Namer = Callable[[CardName], str | None]  # a key that is equal for cards of one name, if the card is known

UNKNOWN = Facet(None)
FACE_UP, ANY_POSITION = 0x5, 0xD  # nothing is face-down in Attack Position
ANY_CLASS = TYPE_MONSTER | TYPE_SPELL | TYPE_TRAP
# What a filter allows if it says nothing. Levels have one bit each.
EVERYTHING = {"race": 0xFFFFFFFF, "attribute": 0x3F, "level": 0x1FFE, "position": ANY_POSITION, "class": ANY_CLASS}
STATS = ("atk", "def", "base_atk", "base_def")
FILTER = frozenset({*EVERYTHING, *STATS, "kind", "name"})

_SPELL_ZONES = SPELL_ZONE | FIELD_ZONE
_POSITIONS = {"face_up": FACE_UP, "face_down": 0xA, "attack_position": 0x3, "defense_position": 0xC}
_PLAIN = {
    **{word: word for word in ("race", "attribute", "name", "position", "card_type", "legend", "normal_spell")},
    **dict.fromkeys(_POSITIONS, "position"),
    **{f"{when}_{word}": word for when in ("previous", "original") for word in ("race", "attribute", "name")},
    "previous_position": "position", "previous_type": "card_type", "material_name": "name", "other_race": "race",
    "other_attribute": "attribute", "location": "location", "controller": "controller",
    "previous_controller": "controller",
}  # fmt: skip
_ON_FIELD = {f"previous_{word}_on_field": word for word in ("race", "attribute")}
_SIGNS = {"": "=", "_at_least": ">", "_at_most": "<"}
_NUMBERS = {
    **{stat + end: (stat, sign) for stat in ("level", *STATS) for end, sign in _SIGNS.items()},
    **{f"original_level{end}": ("level", sign) for end, sign in _SIGNS.items()},
    "previous_level": ("level", "="), "previous_level_above": ("level", ">"), "previous_level_below": ("level", "<"),
    "previous_attack": ("atk", "="), "previous_attack_above": ("atk", ">"), "base_defense": ("base_def", "="),
}  # fmt: skip
_RACE_BITS = {f"RACE_{word.upper()}": bit for word, bit in bits_by_word(RACES["ygopro"]).items()}
_TRAITS = ("name", "race", "attribute", "level")
COMPARISONS = ("equal", "more", "not_less")
# These say nothing about the facets, so that a facet which is absent beside them is really absent.
_ASIDE = frozenset({
    "can_turn_set", "highest", "lowest", "field_zone",
    "outer_zone", "rolls_die", "has_continuous_effect", "same_card", "reason",
    "previous_location", "controler_can_be_changed", "present", "summon_location", "material_list_code",
})  # fmt: skip
_OF_MONSTERS = frozenset({"be_special_summoned", "change_position", "maximum_mode", "be_fusion_material"})
_MONSTER = Facet(TYPE_MONSTER)


def cards_facets(cards: Cards, namer: Namer) -> Facets:
    found = filter_facets(cards.filter, namer)
    kinds = found["class"].value or ANY_CLASS if "class" in found else ANY_CLASS
    place = cards.place
    if place is not None:
        zones = _take_place(found, place)
        if zones == MONSTER_ZONE:
            kinds &= TYPE_MONSTER
        elif zones and not zones & ~_SPELL_ZONES:
            kinds &= TYPE_SPELL if zones == FIELD_ZONE else TYPE_SPELL | TYPE_TRAP
        if zones == FIELD_ZONE:
            found["kind"] = Facet(frozenset({TYPE_FIELD}))
        if zones and not zones & (ON_FIELD | FIELD_ZONE):
            found.pop("position", None)
    if cards.excluding is not None:
        found["other"] = UNKNOWN
    if cards.monsters:
        kinds &= TYPE_MONSTER
    if kinds != ANY_CLASS and ("class" not in found or found["class"].value not in (kinds, None)):
        found["class"] = Facet(kinds, found["zone"].at if "zone" in found else NOWHERE)
    return found


def _take_place(found: Facets, place: Place) -> int:
    own, other = place.own, place.other
    if (own is not None and type(own) is not Number) or (other is not None and type(other) is not Number):
        return 0
    zones = int(own.value if own else 0) | int(other.value if other else 0)
    spans = [side.at for side in (own, other) if side and side.at.end]
    at = Span(spans[0].start, spans[-1].end) if spans else NOWHERE
    found.setdefault("zone", Facet(zones & ~FIELD_ZONE | ON_FIELD if zones & (ON_FIELD | FIELD_ZONE) else zones, at))
    if place.viewer is None and "side" not in found:
        found["side"] = Facet("both" if own and other else "you" if own else "opponent", at)
    return zones


def selection_facets(check: Condition) -> Facets:
    """For a test of all the chosen cards together, such as "with different names"."""
    found = {"check": UNKNOWN}
    rules = [test for test in conjuncts(check) if type(test) is Test and test.word in ("all_same", "all_different")]
    if len(rules) == 1 and not rules[0].negated and type(trait := rules[0].args[-1]) is Term and trait.word in _TRAITS:
        found["selection"] = Facet(f"{rules[0].word} {trait.word}", rules[0].at)
    return found


def filter_facets(condition: Condition, namer: Namer) -> Facets:
    """With the facet `open` if some test is not understood, and so may say anything."""
    if type(condition) is Test:
        return _test_facets(condition, namer)
    if type(condition) is not Junction:
        return {}
    parts = [filter_facets(item, namer) for item in condition.items]
    found: Facets = {}
    for part in parts:
        for name, facet in part.items():
            if name in found:
                found[name] = _joined(name, found[name], facet, condition.every)
            else:
                found[name] = facet
    if not condition.every:
        # Facets keep the values that any alternative names, so that a slip in one alternative shows.
        if any(_covers_another(part, parts) for part in parts):
            found |= {name: UNKNOWN for name in found if name != "class"}
        for name in ("class", "position"):
            if name in found and not all(name in part for part in parts):
                found[name] = UNKNOWN
    return found


def _covers_another(way: Facets, ways: list[Facets]) -> bool:
    """As "any monster" covers "a Dragon monster", whose test then need not be in the filter."""
    if not way.keys() <= {"class", "open"}:
        return False
    kinds = [other["class"].value or ANY_CLASS if "class" in other else ANY_CLASS for other in (way, *ways)]
    return sum(bool(kinds[0] & kind) for kind in kinds[1:]) > 1


def _joined(name: str, one: Facet, other: Facet, every: bool) -> Facet:
    if one.value is None or other.value is None:
        return UNKNOWN
    if type(one.value) is str:
        return one if one.value == other.value else UNKNOWN
    value = one.value & other.value if every and type(one.value) is int else one.value | other.value
    if value == one.value and (one.at.end or value != other.value):
        return one
    if value == other.value:
        return other
    spans = [facet.at for facet in (one, other) if facet.at.end]
    return Facet(value, spans[0] if spans else NOWHERE)


def as_stat_test(test: Test) -> Test:
    """A comparison of a card's Level, ATK or DEF with a number, as a test of that card."""
    left, right = test.args
    if type(left) is not Term or left.word not in _NUMBERS or type(right) is not Number:
        return test
    if test.word == "more":
        return Test(f"{left.word}_at_most", left.args[0], (right,), not test.negated, at=test.at)
    word = f"{left.word}_at_least" if test.word == "not_less" else left.word
    return Test(word, left.args[0], (right,), test.negated, at=test.at)


def _implied_class(test: Test) -> Facets:
    return {"class": _MONSTER} if test.word in _OF_MONSTERS and not test.negated else {}


def _test_facets(test: Test, namer: Namer) -> Facets:
    test = as_stat_test(test) if test.word in COMPARISONS else test
    word, args = test.word, test.args
    if word == "includes" and type(args[0]) is Term and args[0].word in _ON_FIELD:
        word, args = _ON_FIELD[args[0].word], args[1:]
    if word == "same_card" and test.negated:
        return {"other": UNKNOWN}
    if test.weight != "plain":
        return _implied_class(test)
    if word in _NUMBERS:
        return _number_facets(test, *_NUMBERS[word])
    if word == "on_field":
        return {"zone": UNKNOWN}  # it narrows the place
    what = _PLAIN.get(word)
    if what is None:
        if word in COMPARISONS and type(left := args[0]) is Term and left.word == "event_causer":
            return {}
        return _implied_class(test) if word in _ASIDE else {"open": UNKNOWN}
    first = args[0] if args else None
    at = first.at if isinstance(first, (Number, CardName)) and first.at.end else test.at
    if what == "name":
        return _name_facets(test, namer, at)
    if what == "controller":
        if type(first) is not Term or first.word not in ("you", "opponent"):
            return {"side": Facet(None, at, test)}
        side = "you" if (first.word == "you") != test.negated else "opponent"
        return {"side": Facet(side, first.at if first.at.end else at, test)}
    if what == "legend":
        return {"kind": Facet(frozenset({-TYPE_LEGEND if test.negated else TYPE_LEGEND}), at)}
    if what == "normal_spell":
        return (
            {"open": UNKNOWN}
            if test.negated
            else {"kind": Facet(frozenset({TYPE_NORMAL}), at), "class": Facet(TYPE_SPELL, at)}
        )
    value = _POSITIONS.get(word) or (int(first.value) if type(first) is Number else None)
    if what == "race" and type(first) is Number:
        value = race_bits(first)
    if what == "card_type":
        return {"open": UNKNOWN} if value is None else _type_facets(test, value, at)
    if what == "location":
        if value == GRAVE:
            return {}
        return {"class": _MONSTER} if value == MONSTER_ZONE and not test.negated else {"open": UNKNOWN}
    if value is not None:
        value = (~value if test.negated != word.startswith("other_") else value) & EVERYTHING[what]
    found = {what: Facet(value, at, test)}
    if (what != "position" or word not in ("face_up", "face_down")) and not test.negated:
        found["class"] = _MONSTER
    return found


def race_bits(races: Number) -> int:
    """By name, because versions of the library number the Rush Types differently."""
    bits = [_RACE_BITS.get(name) for name in races.names]
    return sum(filter(None, set(bits))) if bits and all(bits) else int(races.value)


def _type_facets(test: Test, value: int, at: Span) -> Facets:
    found: Facets = {}
    kinds = [1 << bit for bit in range(3, value.bit_length()) if value >> bit & 1]
    if kinds:
        found["kind"] = Facet(frozenset(-kind if test.negated else kind for kind in kinds), at, test)
    if value & ANY_CLASS and not kinds:
        found["class"] = Facet((~value if test.negated else value) & ANY_CLASS, at, test)
    elif kinds and not test.negated and not value & (ANY_CLASS | TYPE_RITUAL | TYPE_LEGEND):
        found["class"] = Facet(TYPE_SPELL if value & (TYPE_FIELD | TYPE_EQUIP) else TYPE_MONSTER)
        if value == TYPE_NORMAL and not test.at.end:
            del found["class"]  # in a text, the noun says whether it is a Normal Monster or a Normal Spell
    return found


def _name_facets(test: Test, namer: Namer, at: Span) -> Facets:
    named = [namer(arg) if type(arg) is CardName else None for arg in test.args]
    if None in named or not named:
        return {"name": UNKNOWN, "class": UNKNOWN}
    keys = frozenset((not test.negated, name) for name in named)
    found = {"name": Facet(keys, at if len(named) == 1 else test.at, test)}
    return found if test.negated else found | {"class": UNKNOWN}


def _number_facets(test: Test, stat: str, sign: str) -> Facets:
    found = {} if test.negated else {"class": _MONSTER}
    numbers = [int(arg.value) for arg in test.args if type(arg) is Number]
    if len(numbers) != len(test.args) or not numbers:
        return found | {stat: UNKNOWN}
    first: Any = test.args[0]
    at, n = first.at if first.at.end and len(numbers) == 1 else test.at, numbers[0]
    if stat == "level":
        levels = [min(max(number, 0), 13) for number in numbers]
        mask = (
            -1 << levels[0]
            if sign == ">"
            else (2 << levels[0]) - 1
            if sign == "<"
            else sum(1 << level for level in set(levels))
        )
        value: Any = (~mask if test.negated else mask) & EVERYTHING[stat]
        return found if value == EVERYTHING[stat] else found | {stat: Facet(value, at, test)}
    if sign == "=":
        value = frozenset(("≠" if test.negated else "=", number) for number in numbers)
    else:
        if test.negated:
            sign, n = ("<", n - 1) if sign == ">" else (">", n + 1)
        if sign == ">" and n <= 1:
            return found if n <= 0 else found | {stat: UNKNOWN}  # that there is some to add or take away
        value = frozenset({("=", 0) if (sign, n) == ("<", 0) else (sign, n)})
    return found | {stat: Facet(value, at, test)}
