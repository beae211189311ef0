"""What earlier steps left behind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from explorer.meaning.operators import (
    ONE,
    thing,
)
from explorer.meaning.records import (
    Action,
    Cases,
    Kind,
    Result,
    Term,
    Thing,
)
from explorer.meaning.runtime import Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader


def moved(reader: Reader, word: str = "moved") -> Thing:
    reader.recalls += 1
    last = reader.story.last_move
    return replace(last, word=word) if last else Term("cards", "last_moved")


def keep(reader: Reader, name: str, value: Value = None) -> None:
    reader.story.write(reader.story.kept, name, value)


def kept(reader: Reader, name: str) -> Value:
    reader.recalls += 1
    kinds: dict[str, Kind] = {"player": "player", "number": "number", "cards": "cards"}
    missing = Term(kinds.get(name, "other"), f"kept_{name}")
    value = reader.story.kept.get(name)
    if type(value) is Cases:
        return Cases(value.condition, value.then or missing, value.otherwise or missing)
    return missing if value is None else value


def deck_top(reader: Reader, player: Value, count: Value) -> Thing:
    """The top cards of a Deck, which may just have been excavated."""
    reader.recalls += 1
    last = reader.story.steps[-1] if reader.story.steps else None
    if type(last) is Action and (last.verb, last.side, last.amount) == ("excavate", player, count):
        return Result("card" if count == ONE else "cards", "excavated", last.number, last.verb)
    return Term("cards", "deck_top", (thing(player), thing(count)), reader.at)


def define(reader: Reader, kind: str, number: Value, function: Value) -> None:
    reader.definitions[kind, thing(number)] = function
