"""The kinds of card that a place or a use admits, whatever a filter says."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

# A condition on `cards`, test by test: `["AND", tree, ...]`, `["OR", tree, ...]`, or one test as `[sql, words]`.
Tree = list[Any]


class Scope(NamedTuple):
    sql: str  # a condition on `cards`
    within: tuple[str, ...]  # the scopes that hold all its cards, the narrowest first
    label: str


SCOPES = {
    "monster": Scope("type_value & 1 != 0", (), "monsters"),
    "main_deck": Scope("type_value & 0x4802040 = 0", (), "Main Deck cards"),
    "main_monster": Scope("type_value & 0x4802041 = 1", ("monster", "main_deck"), "Main Deck monsters"),
    # Rush keeps Ritual Monsters in the Extra Deck, and YGOPro's Rush rows give them the Fusion bit too.
    "extra_monster": Scope("type_value & 1 != 0 AND type_value & 0x58020c0 != 0", ("monster",), "Extra Deck monsters"),
    "fusion": Scope("type_value & 0xc1 = 0x41", ("extra_monster", "monster"), "Fusion Monsters"),
    "ritual": Scope("type_value & 0x81 = 0x81", ("extra_monster", "monster"), "Ritual Monsters"),
    # Union and Pendulum Monsters go to these zones by their own rules.
    "spell_trap": Scope("type_value & 0x1000406 != 0", (), "cards for the Spell & Trap Zone"),
    "field_spell": Scope("type_value & 0x80000 != 0", ("spell_trap", "main_deck"), "Field Spells"),
    "pendulum": Scope("type_value & 0x1000000 != 0", ("spell_trap", "monster"), "Pendulum Monsters"),
}


def covering(scopes: Iterable[str | None]) -> str | None:
    """The narrowest scope that holds all of these. None is any card."""
    return _covering(frozenset(scopes))


@cache
def _covering(scopes: frozenset[str | None]) -> str | None:
    chains = [(name, *SCOPES[name].within) if name else () for name in sorted(scopes, key=str)]
    return next((name for name in chains[0] if all(name in chain for chain in chains)), None) if chains else None


@cache
def only_monsters(scope: str | None) -> bool:
    return covering((scope, "monster")) == "monster"


def monsters_of(scope: str | None) -> str | None:
    return scope if only_monsters(scope) else "main_monster" if scope == "main_deck" else "monster"


def within_scope(scope: str | None, tree: Tree) -> Tree:
    return ["AND", [f"({SCOPES[scope].sql})", ""], tree] if scope else tree
