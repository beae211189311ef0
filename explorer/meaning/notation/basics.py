"""Single words and values: what a number stands for, what a function gives, and what is not understood."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from explorer.meaning.operators import (
    as_name,
    cases,
    kind_of,
    thing,
    truth,
)
from explorer.meaning.records import (
    THIS_CARD,
    YOU,
    Cards,
    Cases,
    Condition,
    Kind,
    Number,
    Term,
    Test,
    Thing,
    Unknown,
)
from explorer.meaning.runtime import FUNCTIONS, Draft, Table, Value, first

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_TERMS: dict[str, Kind] = {"Number": "number", "One": "card", "Many": "cards", "Player": "player", "Other": "other"}


def make_word(word_class: str, word: str, reader: Reader, *args: Value) -> Value:
    things = tuple(map(thing, args))
    if word_class == "Is" or word_class == "Can":
        if word in ("race", "attribute") and type(things[1]) is Term and things[1].word == "all_but":
            word, things = f"other_{word}", (things[0], *things[1].args)
        return Test(word, things[0], things[1:], False, "plain" if word_class == "Is" else "implied", reader.at)
    if word_class == "Fact" or word_class == "Could":
        return Test(word, None, things, False, "plain" if word_class == "Fact" else "implied", reader.at)
    if word == "union":
        kept = [part for part in things if type(part) is not Cards or part.filter is not False]
        if len(kept) < len(things):
            return kept[0] if kept else Term("cards", "no_cards")
    if word == "controller" and things[0] == THIS_CARD:
        return YOU
    return Term(_TERMS[word_class], word, things, reader.at)


def as_kind(reader: Reader, value: Value, kind: str) -> Value:
    """A passcode as a name, or a number as constants of a family."""
    if kind == "passcode":
        return value if value is None else as_name(value)
    if kind == "player":
        return Term("player", "numbered_player", (value,)) if type(value) is Number else value
    if type(value) is Cases:
        return Cases(value.condition, as_kind(reader, value.then, kind), as_kind(reader, value.otherwise, kind))
    if type(value) is not Number or type(value.value) is not int:
        return value
    if len(value.names) == 1:
        return value
    everything = reader.lexicon.constant(f"{kind}_ALL")
    if kind in ("RACE", "ATTRIBUTE") and 2 * value.value.bit_count() > everything.bit_count() + 1 > 1:
        left_out = reader.lexicon.named(Number(everything & ~value.value, (), value.at), kind)
        return Term("number", "all_but", (left_out,), value.at) if left_out.value else value
    return value if value.names else reader.lexicon.named(value, kind)


def ask(reader: Reader, value: Value = None, *args: Value) -> Value:
    """What a function gives, or the value itself if it is no function."""
    if type(value) is Cases:
        return cases(value.condition, ask(reader, value.then, *args), ask(reader, value.otherwise, *args))
    return first(reader.call(value, args)) if type(value) in FUNCTIONS else value


def when(reader: Reader, value: Value = None) -> Condition:
    """As the engine reads an effect's value: 0 is false."""
    if type(value) is Cases:
        return truth(cases(value.condition, when(reader, value.then), when(reader, value.otherwise)))
    return bool(value.value) if type(value) is Number else truth(value)


def as_routine(reader: Reader, test: Value) -> Value:
    return replace(test, weight="routine") if type(test) is Test else test


def mark(reader: Reader, number: Value) -> Thing:
    """A flag's id. A card's own passcode is the usual one, and says nothing."""
    return None if type(number) is Number and number.value == reader.script.card_id else thing(number)


def effect_code(reader: Reader, number: Value) -> Thing:
    """An effect's code, which is a constant or the passcode of the card that sets it."""
    if type(number) is Number and not number.names and number.value > 100_000:
        return Term("other", "effect_of_card", (as_name(number),))
    return Term("other", "effect_code", (thing(as_kind(reader, number, "EFFECT")),))


def unpack(reader: Reader, table: Value = None, *_: Value) -> Value:
    return tuple(table.items) if type(table) is Table else reader.quote(reader.at)


def type_name(reader: Reader, value: Value = None) -> Value:
    """As `aux.GetValueType` gives it."""
    named = {bool: "boolean", type(None): "nil", Table: "table", str: "string", Draft: "Effect"}.get(type(value))
    by_kind = {"number": "number", "player": "number", "card": "Card", "cards": "Group"}.get(kind_of(value) or "")
    if type(value) in FUNCTIONS:
        return "function"
    return named or by_kind or not_understood(reader)


def not_understood(reader: Reader, *_: Value) -> Unknown:
    reader.gaps += 1
    return reader.quote(reader.at)


def equals(reader: Reader, value: Value, constant: Value) -> bool:
    """Whether the two are known to be the same."""
    return value.value == constant.value if type(value) is type(constant) is Number else bool(value == constant)
