"""What an expression can stand for while a script is read, besides a record. None of these outlives the reading."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from explorer.lua import syntax as s
from explorer.meaning.records import NOWHERE, Condition, Span, Thing

# A record, None for nil, a Boolean, a string, or one of the classes below. A call may give a tuple of them.
Value = Any


class TooLongError(Exception):
    """The code is too large or too deeply nested to be read to its end."""


class Code(Struct, eq=False):
    """Lua to read: the script, a library helper's body, or a contract's meaning."""

    chunk: s.Chunk
    is_script: bool = False
    is_meaning: bool = False
    hidden: tuple[str, ...] = ()  # names that read as globals here, but are locals of the library's file
    known: dict[s.Node, Value] = {}  # what the globals of library code have turned out to be


class Slot(Struct, eq=False):
    value: Value
    epoch: int  # how often the duel had changed when it was set
    cost: int = 1  # the work that made it, charged at each read so that no record grows beyond the work allowed
    assigned_at: int = 0  # in the script, if that was after its declaration


class Frame(Struct, eq=False):
    code: Code
    index: int  # of the function
    parent: Frame | None
    slots: dict[s.Variable, Slot]
    varargs: tuple[Value, ...] = ()


class Closure(Struct, eq=False):
    node: s.Function
    frame: Frame  # where it was made
    at: Span  # the function itself, or the script's call that made it


class HelperName(Struct, eq=False):
    name: str
    at: Span = NOWHERE


class Native(Struct, eq=False):
    """A function that Python stands in for."""

    run: Callable[..., Value]  # gets the reader, then the arguments
    wrapped: Value = None  # the filter that it is made from


class Namespace(Struct, eq=False):
    path: str


class Table(Struct, eq=False):
    fields: dict[object, Value]
    at: Span = NOWHERE
    is_lost: bool = False  # code that is not followed may have changed it

    @property
    def items(self) -> list[Value]:
        size = max((key for key in self.fields if type(key) is int and key <= len(self.fields)), default=0)
        return [self.fields.get(place) for place in range(1, size + 1)]


class Draft(Struct, eq=False):
    """An Effect that is being set up."""

    at: Span
    depth: int  # how many undecided branches enclose its making
    owner: Thing
    fields: dict[str, Value] = {}  # each setter's arguments
    holder: Thing = None  # the card that it is registered on
    player: Thing = None  # or the player
    registered: bool = False
    is_lost: bool = False  # code that is not followed may register it
    number: int = 0  # its place among the script's drafts

    def field(self, name: str, place: int = 0) -> Value:
        args = self.fields.get(name)
        if type(args) is not tuple:
            return args if not place else None
        return args[place] if place < len(args) else None


class Exit(Struct, eq=False):
    """A block returns `value` in the cases that `when` says."""

    when: Condition
    value: Value


FUNCTIONS = (Closure, HelperName, Native)


def first(value: Value) -> Value:
    if type(value) is tuple:
        return value[0] if value else None
    return value
