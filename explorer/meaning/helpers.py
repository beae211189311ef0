"""Reads one call of a helper: by its meaning, by a format 1 template, through its body, or as unknown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from explorer.lua import syntax as s
from explorer.meaning import drafts, templated
from explorer.meaning.lexicon import Entry
from explorer.meaning.notation import basics
from explorer.meaning.operators import thing
from explorer.meaning.records import NOWHERE, Candidate, Result, Span, Test, Thing, Unknown
from explorer.meaning.runtime import Closure, Draft, Table, TooLongError, Value

if TYPE_CHECKING:
    from explorer.meaning.reader import Reader

_BODY_FUEL = 600


def call(reader: Reader, entry: Entry, args: list[Value], node: s.Node | None, named_at: Span = NOWHERE) -> Value:
    """`node` is the call, if the script makes it. `named_at` is where the script hands the helper on."""
    outer = reader.at
    where = node or (named_at if named_at.end else outer)
    about: tuple[Thing, ...] = ()
    if args and type(args[0]) is Candidate:
        about = tuple(map(thing, args))
    at = reader.at = Span(where.start, where.end, entry.name, about)
    try:
        if (method := drafts.METHODS.get(entry.name)) and (value := method(reader, *args)) is not drafts.NOT_A_DRAFT:
            return value
        if entry.is_silent:
            return None
        if args and type(args[0]) is Table and entry.callee and entry.callee.helper.takes_named:
            named = args[0].fields
            args = [named.get(name, named.get(place)) for place, name in enumerate(entry.params, 1)]
        if len(args) > entry.most_args:
            return _unknown(reader, entry, args, at)
        for place, kind in entry.kinds:
            for each in range(place, len(args) if entry.params[place] == "..." else min(place + 1, len(args))):
                args[each] = basics.as_kind(reader, args[each], kind)
        if entry.word:
            word_class, word, places, rest = entry.word
            given = args[rest:] if rest is not None else ()
            args += [None] * (len(entry.params) - len(args))
            return basics.make_word(word_class, word, reader, *map(args.__getitem__, places), *given)
        if entry.meaning:
            value = reader.run(entry.meaning, args)
            if type(value) is Test and value.negated and value.at is at:
                return replace(value, at=replace(at, inverted=True))
            return value
        if entry.has_template and entry.callee:
            return templated.call(reader, entry.callee, args)
        if entry.body:
            return reader.run(entry.body, args) if reader.active_library else through_body(reader, entry.body, args, at)
        reader.gaps += reader.active_library
        return _unknown(reader, entry, args, at)
    except (TypeError, AttributeError, IndexError):  # the call's arguments are not what the meaning takes them for
        return _unknown(reader, entry, args, at)
    finally:
        reader.at = outer


def through_body(reader: Reader, closure: Closure, args: Sequence[Value], at: Span) -> Value:
    """Library code is told only if all of it is understood. Half of its machinery would say less than its name."""
    story, gaps, made, fuel = reader.story, reader.gaps, len(reader.drafts), reader.fuel
    steps, epoch = len(story.steps), story.epoch
    allowed = reader.fuel = min(fuel, _BODY_FUEL)
    try:
        value = reader.run(closure, args)
    except TooLongError:
        reader.gaps += 1
    reader.fuel = fuel - (allowed - reader.fuel)
    if reader.gaps == gaps:
        return value
    reader.gaps, story.epoch = gaps, epoch
    acted = len(story.steps) > steps or len(reader.drafts) > made
    del story.steps[steps:], reader.drafts[made:]
    return _unknown(reader, reader.lexicon.entry(at.helper or ""), args, at if at.end else reader.at, acted)


def _unknown(reader: Reader, entry: Entry, args: Sequence[Value], at: Span, acts: bool = False) -> Value:
    code = reader.quote(at)
    reader.lose(args)
    contract = entry.callee.contract if entry.callee else None
    if contract and (acts or contract.acts or contract.prompts) and not reader.level:
        action = reader.story.unknown(code, contract.prompts)
        reader.story.lines[action.number] = reader.line(at)
        reader.story.latest["outcome"] = action.number
        result = Result("number", "outcome", action.number, "unknown")
        kind = entry.callee.first_result.type if entry.callee else None
        return Test("succeeded", result, at=at) if kind == "boolean" else result if kind == "integer" else code
    if entry.callee and entry.callee.helper.touches_effects and not any(type(arg) is Draft for arg in args):
        return drafts.unknown_effect(reader, code) if reader.registering else code
    if args and type(args[0]) is Candidate and entry.callee and entry.callee.first_result.type in (None, "boolean"):
        return Test("passes", args[0], (Unknown(code.code, at),), at=at)
    return code
