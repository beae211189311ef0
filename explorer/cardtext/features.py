"""Looks up the features of a phrase, and turns the plain ones into numbers, constants and players."""

from functools import lru_cache
from typing import Any

from explorer.cardtext.grammar import Features
from explorer.meaning.records import (
    OPPONENT,
    YOU,
    Number,
    Term,
    Thing,
)
from explorer.model.card_terms import ATTRIBUTES, RACES, TYPES, bits_by_word
from explorer.model.locations import DECK, EXTRA_DECK, FIELD_ZONE, GRAVE, HAND, MONSTER_ZONE, ON_FIELD, SPELL_ZONE

Slots = dict[str, list[Any]]
BOTH = Term("player", "both")
_PLAYERS = {
    "you": YOU,
    "opponent": OPPONENT,
    "own": OPPONENT,
    "both": BOTH,
    "turn_player": Term("player", "turn_player"),
}
_BITS: dict[str, dict[str, int]] = {
    "RACE": bits_by_word(RACES["ygopro"]),
    "ATTRIBUTE": bits_by_word(ATTRIBUTES),
    "TYPE": bits_by_word(TYPES),
    "LOCATION": {
        "deck": DECK, "hand": HAND, "mzone": MONSTER_ZONE, "szone": SPELL_ZONE, "onfield": ON_FIELD, "grave": GRAVE,
        "extra": EXTRA_DECK, "fzone": FIELD_ZONE,
    },
    "POS": {
        "faceup_attack": 1, "attack": 3, "faceup_defense": 4, "faceup": 5, "facedown_defense": 8, "facedown": 10,
        "defense": 12,
    },
}  # fmt: skip


class NotUnderstoodError(Exception):
    """The words fit the grammar, but do not add up to a meaning."""


@lru_cache(20_000)
def slots(features: Features) -> Slots:
    found: Slots = {}
    for key, value in features:
        if key in found:
            found[key].append(value)
        else:
            found[key] = [value]
    return found


def one(found: Slots, key: str) -> Any:
    return found[key][0] if key in found else None


def flags(family: str, words: list[str]) -> Number:
    return _flags(family, *words)


@lru_cache(2000)
def _flags(family: str, *words: str) -> Number:
    value = 0
    for word in words:
        value |= _BITS[family][word.lower()]
    return Number(value, tuple(f"{family}_{word}" for word in dict.fromkeys(words)))


def player(found: Slots) -> Thing:
    return _PLAYERS[found["side"][0]] if "side" in found else None


def number(found: Slots) -> Number:
    return Number(found["n"][0] * (one(found, "scale") or 1))
