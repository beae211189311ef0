"""English names for the type, race and attribute bits of a card."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from explorer.model.corpus import Engine


class Term(NamedTuple):
    english: str
    words: tuple[str, ...]  # its constant's names, lower case and without prefix


def _term(english: str, *words: str) -> Term:
    """With no `words`, the constant is spelled like the English name."""
    return Term(english, words or (english.lower().replace(" ", "").replace("-", ""),))


PROMPT_SLOTS = 16  # the columns str1 to str16

TYPE_MONSTER = 0x1
TYPE_SPELL = 0x2
TYPE_TRAP = 0x4
TYPE_LEGEND = 0x8
TYPE_NORMAL = 0x10
TYPE_EFFECT = 0x20
TYPE_FUSION = 0x40
TYPE_RITUAL = 0x80
TYPE_UNION = 0x400
TYPE_TOKEN = 0x4000
TYPE_MAXIMUM = 0x8000
TYPE_EQUIP = 0x40000
TYPE_FIELD = 0x80000
TYPE_PENDULUM = 0x1000000
TYPE_LINK = 0x4000000
FIRST_RUSH_RACE = 0x4000000

# In the order in which the words are said.
TYPES: Mapping[int, Term] = {
    TYPE_LEGEND: _term("Legend"),
    TYPE_MAXIMUM: _term("Maximum"),
    TYPE_FUSION: _term("Fusion"),
    TYPE_RITUAL: _term("Ritual"),
    0x2000: _term("Synchro"),
    0x800000: _term("Xyz"),
    TYPE_LINK: _term("Link"),
    TYPE_PENDULUM: _term("Pendulum"),
    0x2000000: _term("Special Summon", "spsummon"),
    0x200000: _term("Flip"),
    0x400000: _term("Toon"),
    0x200: _term("Spirit"),
    TYPE_UNION: _term("Union"),
    0x800: _term("Gemini", "dual", "gemini"),
    0x1000: _term("Tuner"),
    TYPE_TOKEN: _term("Token"),
    0x8000000: _term("Skill"),
    0x10000000: _term("Action"),
    0x20000000: _term("Plus"),
    0x40000000: _term("Minus"),
    0x80000000: _term("Armor"),
    0x10000: _term("Quick-Play"),
    0x20000: _term("Continuous"),
    TYPE_EQUIP: _term("Equip"),
    TYPE_FIELD: _term("Field"),
    0x100000: _term("Counter"),
    0x100: _term("Trap Monster"),
    TYPE_NORMAL: _term("Normal"),
    TYPE_EFFECT: _term("Effect"),
    TYPE_SPELL: _term("Spell"),
    TYPE_TRAP: _term("Trap"),
    TYPE_MONSTER: _term("Monster"),
}

ATTRIBUTES: Mapping[int, Term] = {
    1 << bit: _term(name) for bit, name in enumerate(("EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE"))
}

_SHARED_RACES = (
    _term("Warrior"),
    _term("Spellcaster"),
    _term("Fairy"),
    _term("Fiend"),
    _term("Zombie"),
    _term("Machine"),
    _term("Aqua"),
    _term("Pyro"),
    _term("Rock"),
    _term("Winged Beast", "windbeast", "wingedbeast"),
    _term("Plant"),
    _term("Insect"),
    _term("Thunder"),
    _term("Dragon"),
    _term("Beast"),
    _term("Beast-Warrior"),
    _term("Dinosaur"),
    _term("Fish"),
    _term("Sea Serpent"),
    _term("Reptile"),
    _term("Psychic", "psycho", "psychic"),
    _term("Divine-Beast", "divine"),
    _term("Creator God"),
    _term("Wyrm"),
    _term("Cyberse"),
    _term("Illusion"),
)
_CYBORG = _term("Cyborg")
_OTHER_RUSH_RACES = (
    _term("Magical Knight"),
    _term("High Dragon", "hydragon", "highdragon"),
    _term("Omega Psychic", "omegapsycho", "omegapsychic"),
    _term("Celestial Warrior"),
    _term("Galaxy"),
)


def _by_bit(*terms: Term) -> dict[int, Term]:
    return {1 << bit: term for bit, term in enumerate(terms)}


# The engines number the six Rush races differently: 0x40000000 is Galaxy in one and Celestial Warrior in
# the other.
RACES: Mapping["Engine", Mapping[int, Term]] = {
    "ygopro": _by_bit(*_SHARED_RACES, *_OTHER_RUSH_RACES, _CYBORG),
    "edopro": _by_bit(*_SHARED_RACES, _CYBORG, *_OTHER_RUSH_RACES) | {1 << 62: _term("Yokai")},
}


def bit_names(bits: int, table: Mapping[int, Term]) -> list[str]:
    """A name for every set bit. Bits that the table lacks come first, as one hex number."""
    unknown = bits & ~sum(table)
    names = [term.english for bit, term in table.items() if bits & bit]
    return [hex(unknown), *names] if unknown else names


def bits_by_word(table: Mapping[int, Term]) -> dict[str, int]:
    return {word: bit for bit, term in table.items() for word in term.words}


def type_words(bits: int) -> list[str]:
    if bits & TYPE_RITUAL and bits & TYPE_MONSTER:
        bits &= ~TYPE_FUSION  # a Rush database sets it only to put the monster in the Extra Deck
    return bit_names(bits, TYPES)


def type_name(bits: int) -> str | None:
    return " ".join(type_words(bits)) or None


def race_name(bits: int, engine: "Engine" = "ygopro") -> str | None:
    return "/".join(bit_names(bits, RACES[engine])) or None


def attribute_name(bits: int) -> str | None:
    return "/".join(bit_names(bits, ATTRIBUTES)) or None
