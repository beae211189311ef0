"""What is known of a library's helpers and constants, prepared once for all the scripts that are read against it."""

import math
import re
from functools import cached_property
from itertools import zip_longest
from typing import Any

from msgspec import Struct

from explorer.contracts.templates import templates_of
from explorer.link import values as linked
from explorer.link.effects import SETTERS
from explorer.link.flags import names_for
from explorer.link.library import Callee, Library
from explorer.lua.parser import parse
from explorer.meaning.records import NOWHERE, OPPONENT, YOU, Number, Span, Thing
from explorer.meaning.runtime import Closure, Code, Frame
from explorer.model.bounded import Bounded
from explorer.model.contract import Meaning

_ONE_WORD = re.compile(r"(\w+)\.(\w+)\(([\w, .]*)\)")
_RESETS = ("PHASE", "SELF_TURN", "OPPO_TURN", "EVENT", "DISABLE", "TURN_SET", "TOGRAVE", "LEAVE", "CHAIN")
_PHASES = 0x3FF
_Ending = tuple[str | None, Thing, Any, bool]
WORD_CLASSES = frozenset({"Is", "Can", "Fact", "Could", "Number", "One", "Many", "Player", "Other", "Do"})


class Entry(Struct, eq=False):
    """How the calls of one helper are read: by the first of these that it has."""

    name: str
    callee: Callee | None
    field: str | None = None  # of an Effect, if the helper is its setter
    is_silent: bool = False
    kinds: tuple[tuple[int, str], ...] = ()  # the places of the arguments that are passcodes or constants of a family
    params: tuple[str, ...] = ()
    most_args: float = math.inf  # the meaning of a helper with varargs may cover only so many
    word: tuple[str, str, tuple[int, ...], int | None] | None = None  # class, word, arguments, where varargs start
    meaning: Closure | None = None
    has_template: bool = False  # a format 1 contract words it
    body: Closure | None = None


class Lexicon:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.entries: dict[str, Entry] = {}  # no more than the library has names
        self._names: Bounded[linked.Value, tuple[str, ...]] = Bounded()
        self._endings: Bounded[int, _Ending] = Bounded()

    def entry(self, name: str) -> Entry:
        entry = self.entries.get(name)
        if entry is None:
            entry = self.entries[name] = self._prepare(name)
        return entry

    def _prepare(self, name: str) -> Entry:
        callee, meaning = self.library.callee(name), self.library.data.meanings.get(name)
        entry = Entry(name, callee, SETTERS.get(name))
        helper = callee.helper if callee else None
        if meaning and meaning.is_pinned and helper and helper.status == "stale" and helper.definition:
            meaning = None  # the function has changed, so only its body can say what it does
        if meaning and (helper is None or not helper.definition or _fits(meaning, callee)):
            _take_meaning(entry, meaning)
        elif helper and (helper.contract.wraps or helper.contract.says == "" or any(templates_of(helper.contract))):
            entry.has_template = True
        elif helper and helper.alias_of and helper.alias_of != name:
            return self.entry(helper.alias_of)
        elif callee and helper and helper.definition:
            entry.body = _closure(Code(callee.tree, hidden=helper.upvalues))
            entry.params = tuple(variable.name for variable in entry.body.node.params)
        return entry

    def number(self, value: linked.Value, at: Span = NOWHERE) -> Number:
        names = value.names and (self._names.get(value) or self._names.put(value, names_for(self.library, value)))
        return Number(value.const, names, at)  # type: ignore[arg-type]

    def named(self, number: Number, family: str) -> Number:
        """With the names of its constants, also if it was written as a plain number."""
        names = names_for(self.library, linked.constant(number.value, number.names), (family,))
        return number if names == number.names else Number(number.value, names, number.at)

    def ending(self, reset: int) -> _Ending:
        """What a reset mask says: the fields of a `Duration`."""
        return self._endings.get(reset) or self._endings.put(reset, self._ending(reset))

    def _ending(self, reset: int) -> _Ending:
        flags = {name for name in _RESETS if reset & self.constant(f"RESET_{name}")}
        phases = "+".join(self.named(Number(reset & _PHASES), "PHASE").names) if "PHASE" in flags else None
        turn = None if ("SELF_TURN" in flags) == ("OPPO_TURN" in flags) else YOU if "SELF_TURN" in flags else OPPONENT
        events: Any = None
        if "EVENT" in flags:
            leaving = "negated" if "DISABLE" in flags else "standard" if "TURN_SET" in flags else "not_set"
            events = leaving if flags & {"TOGRAVE", "LEAVE"} else "other"
        return phases or None, turn, events, "CHAIN" in flags

    def constant(self, name: str) -> int:
        entry = self.library.data.constants.get(name)
        return entry.value if entry and type(entry.value) is int else 0

    @cached_property
    def attaches_for_maximum_mode(self) -> bool:
        """The Rush library builds Maximum Mode from attached materials, so they mean nothing else there."""
        return "RD.MaximumMode" in self.library.data.helpers


def _fits(meaning: Meaning, callee: Callee | None) -> bool:
    """A meaning holds only if the helper's parameters start with the ones that it names."""
    names = [param.name for param in callee.contract.params] if callee else []
    return all(given in (name, "...") for given, name in zip_longest(meaning.params, names[: len(meaning.params)]))


def _take_meaning(entry: Entry, meaning: Meaning) -> None:
    params = entry.params = tuple(meaning.params)
    entry.kinds = tuple((params.index(name), kind) for name, kind in meaning.kinds.items())
    entry.is_silent = not meaning.body
    if entry.callee and entry.callee.vararg and "..." not in params and len(params) > len(entry.callee.fixed):
        entry.most_args = len(params)
    match = _ONE_WORD.fullmatch(meaning.body)
    used = match[3].replace(",", " ").split() if match else []
    if match and match[1] in WORD_CLASSES - {"Do"} and set(used) <= set(params):  # most are, and need no parsing
        places = tuple(params.index(name) for name in used if name != "...")
        entry.word = match[1], match[2], places, params.index("...") if "..." in used else None
    elif meaning.body:
        entry.meaning = _closure(Code(parse(f"return {meaning.function}"), is_meaning=True))


def _closure(code: Code) -> Closure:
    return Closure(code.chunk.functions[1], Frame(code, 0, None, {}), NOWHERE)
