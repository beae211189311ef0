"""Words for the values in which a script and its card's text differ."""

from collections.abc import Callable, Iterable
from typing import Any

from explorer.compare.amounts import ENDLESS
from explorer.compare.conditions import Claim
from explorer.compare.facets import EVERYTHING, STATS
from explorer.compare.flattening import EVENTS
from explorer.model.card_terms import ATTRIBUTES, RACES, TYPES, bit_names
from explorer.model.locations import BANISHED, DECK, EXTRA_DECK, FIELD_ZONE, GRAVE, HAND, ON_FIELD

_PLAYERS = {"you": "you", "opponent": "your opponent", "both": "both players"}
_WHOSE = {"you": "your", "opponent": "your opponent's", "both": "either player's"}
_ZONES = {
    DECK: "the Deck",
    HAND: "the hand",
    ON_FIELD | FIELD_ZONE: "the field",
    GRAVE: "the GY",
    BANISHED: "banishment",
    EXTRA_DECK: "the Extra Deck",
}
_POSITIONS = {
    0: "the other position", 0x1: "Attack Position", 0x4: "face-up Defense Position", 0x5: "face-up", 0x8: "face-down",
    0x9: "Attack Position or face-down", 0xC: "Defense Position", 0xD: "any position",
}  # fmt: skip
_DURATIONS = {
    "": "no end", "turn": "until the end of this turn", "next": "until the end of the next turn",
    "opponent": "until the end of your opponent's turn", "you": "until the end of your turn",
}  # fmt: skip
_TURNS = {
    "summon_turn": "the turn that it was Normal Summoned",
    "advance_summon_turn": "the turn that it was Tribute Summoned",
    "special_summon_turn": "the turn that it was Special Summoned",
    "summon_or_special_summon_main_phase": "the turn that it was Normal or Special Summoned",
}
_STAT_NAMES = {
    "atk": "ATK",
    "def": "DEF",
    "base_atk": "original ATK",
    "base_def": "original DEF",
    "level": "Level",
    "race": "Type",
    "attribute": "Attribute",
    "name": "name",
}
_SELECTIONS = {"all_same": "the same {}", "all_different": "different {}s"}
_DEEDS = {
    "send_to_grave": "sending to the GY", "add_to_hand": "adding to the hand", "destroy": "destroying",
    "shuffle_into_deck": "shuffling into the Deck", "place_on_deck_top": "placing on top of the Deck",
    "place_on_deck_bottom": "placing on the bottom of the Deck",
    "place_on_deck_either": "placing on the top or bottom of the Deck", "change_atk": "a change of ATK",
    "change_def": "a change of DEF", "mill": "sending from the top of the Deck to the GY",
    "mill_bottom": "sending from the bottom of the Deck to the GY", "extra_attacks": "more attacks",
    "extra_attacks_on_monsters": "more attacks on monsters", "damage": "damage", "gain_lp": "gaining LP",
    "draw": "drawing", "pay_lp": "paying LP", "special_summon": "a Special Summon",
    "change_position": "a change of position", "set_card": "Setting a card", "change_level": "a change of Level",
    "pierce": "piercing damage", "attack_directly": "attacking directly", "cannot_attack": "a ban on attacking",
    "cannot_attack_directly": "a ban on attacking directly", "survive_effects": "protection from effects",
    "survive_battle": "protection from battle", "negate_attack": "negating the attack",
    "fusion_summon": "a Fusion Summon", "ritual_summon": "a Ritual Summon", "change_race": "a change of Type",
    "change_attribute": "a change of Attribute", "excavate": "excavating", "double_tribute": "counting as 2 Tributes",
    "take_control": "taking control", "change_name": "a change of name",
}  # fmt: skip


def claim_words(claim: Claim) -> str:
    if claim.verb != "test":
        return _DEEDS.get(claim.verb, claim.verb.replace("_", " "))
    if claim.topic == "turn":
        return f"a test for {_TURNS[claim.facets['turn'].value]}"
    zone = claim.facets.get("zone")
    return f"a test of the cards in {_zones(zone.value)}" if zone and zone.value else "a test of LP"


def facet_words(name: str, claim: Claim, name_of: Callable[[str], str]) -> str:
    value = claim.facets[name].value
    if name in STATS:
        ends = {"=": "", "≠": "", ">": " or more", "<": " or less"}
        return _either(f"{'not ' * (sign == '≠')}{n}{ends[sign]} {_STAT_NAMES[name]}" for sign, n in sorted(value))
    if name in ("name", "names"):
        return _either(f'{"" if is_wanted else "not "}"{name_of(key)}"' for is_wanted, key in sorted(value))
    if name == "count" and claim.verb == "fusion_materials":
        return f"{_count(value)} Fusion Material{'s' * (value != (1, 1))}"
    if name == "amount" and claim.topic == "attacks":
        return f"{value + 1} attacks"
    if name == "amount":
        is_signed = claim.verb.startswith("change_")
        return f"{value:{'+' * is_signed}}{' for each' * (claim.facets['per'].value not in ('', 'until'))}"
    return _WORDS[name.removeprefix("new ").removeprefix("to ")](value)


def _either(words: Iterable[str]) -> str:
    return " or ".join(words)


def _zones(value: int) -> str:
    return _either(words for bits, words in _ZONES.items() if value & bits) or "no location"


def _flags(name: str, value: int) -> str:
    table = RACES["ygopro"] if name == "race" else ATTRIBUTES
    others = EVERYTHING[name] & ~value
    if 0 < others.bit_count() < value.bit_count() - 1:
        return f"not {_either(bit_names(others, table))}"
    return _either(bit_names(value, table)) or "two at once, which no card has"


def _levels(mask: int) -> str:
    levels = [level for level in range(1, 13) if mask >> level & 1]
    if len(levels) > 2 and levels == list(range(levels[0], levels[-1] + 1)):
        low, high = levels[0], levels[-1]
        return (
            f"Level {low} or higher"
            if high == 12
            else f"Level {high} or lower"
            if low == 1
            else f"Level {low} to {high}"
        )
    if len(levels) == 11:
        return f"not {_levels(EVERYTHING['level'] & ~mask)}"
    return f"Level {_either(map(str, levels))}" if levels else "a Level that no card has"


def _count(value: tuple[int, int | None]) -> str:
    low, high = value
    if high is None or low == high:
        return str(low) if low or high is None else "none"
    return f"{low} or more" if high == ENDLESS else f"at most {high}" if low == 0 else f"{low} to {high}"


def _measure(value: str) -> str:
    if value.startswith("different "):
        return f"the number of different {_STAT_NAMES.get(value[10:], 'value')}s"
    return {"count": "the number of cards", "die": "the die's result", "until": "up to a number"}.get(
        value
    ) or f"an amount by {_STAT_NAMES.get(value, value)}"


def _classes(value: int) -> str:
    return _either(reversed(bit_names(value, TYPES))) or "no card"


_WORDS: dict[str, Callable[[Any], str]] = {
    "race": lambda value: _flags("race", value),
    "attribute": lambda value: _flags("attribute", value),
    "level": _levels,
    "position": lambda value: _POSITIONS.get(value, "a position that no card has"),
    "class": lambda value: f"{_classes(value)} cards",
    "kind": lambda value: (
        " ".join(f"{'non-' * (bit < 0)}{bit_names(abs(bit), TYPES)[0]}" for bit in sorted(value)) + " cards"
    ),
    "zone": _zones,
    "side": lambda value: f"{_WHOSE[value]} side",
    "player": _PLAYERS.__getitem__,
    "count": _count,
    "limit": _count,
    "gap": lambda value: "no more LP" if value == 0 else "less LP" if value == 1 else f"at least {value} LP less",
    "per": _measure,
    "duration": _DURATIONS.__getitem__,
    "optional": lambda value: "you can" if value else "you must",
    "verb": _DEEDS.__getitem__,
    "target": str,
    "selection": lambda value: _SELECTIONS[value.split()[0]].format(_STAT_NAMES[value.split()[1]]),
    "turn": _TURNS.__getitem__,
    "event": lambda value: _either(EVENTS[event] for event in sorted(value)),
    "whose effects": lambda value: f"{_WHOSE[value]} effects",
    "which effects": lambda value: f"{_classes(value)} effects",
}
