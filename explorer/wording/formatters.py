"""What each `{formatter(name)}` of a template gives."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from explorer.meaning.operators import ONE, kind_of
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    YOU,
    Candidate,
    Cards,
    Duration,
    Number,
    Pick,
    Result,
    Term,
    Thing,
)
from explorer.wording import conditions

if TYPE_CHECKING:
    from explorer.wording.phrases import Phrases

_PLURAL_PLAYERS = ("you", "both")
_BOTH = Term("player", "both")


def is_given(value: Any, *_: Any) -> bool:
    return value is not None and value is not False and not (type(value) is Number and not (value.value or value.names))


def _is_condition(condition: Any) -> bool:
    return condition is not True and condition is not None


def _is_possible(condition: Any) -> bool:
    return condition is not False


# Whether an [optional part] is wanted, for the formatters that differ from `is_given`.
GIVEN: dict[str, Callable[..., bool]] = {
    "if": _is_condition,
    "check": _is_condition,
    "when": _is_possible,
    "provided": _is_possible,
    "stat": lambda value: value is not None,
    "unless": lambda value: value is None,
    "who": lambda *subjects: any(map(is_given, subjects)),
    "both": lambda one, other: one is not None and other is not None,
}


def _as_cards(value: Thing) -> Cards:
    return value if type(value) is Cards else Cards(among=value)


def kind(words: Phrases, value: Thing) -> str:
    """One such card, with no article."""
    return words.cards(_as_cards(value), False) if value is None or type(value) is Cards else words.thing(value)


def _plural(words: Phrases, value: Thing, count: Thing = None) -> str:
    return words.cards(_as_cards(value), count != ONE)


def _a(words: Phrases, value: Thing) -> str:
    if value is not None and type(value) is not Cards and kind_of(value) != "cards":
        return words.thing(value)
    return words.grammar.with_article(_plural(words, value, ONE))  # type: ignore[no-any-return]


def _some(words: Phrases, value: Thing, count: Thing) -> str:
    return _a(words, _as_cards(value)) if count == ONE else words.say("some", count=count, cards=_plural(words, value))


def _few(words: Phrases, value: Thing, count: Thing) -> str:
    return words.say("none" if count == ONE else "few", count=count, cards=_plural(words, value, count))


def _object(how: str, words: Phrases, value: Thing) -> str:
    """What an action is done to."""
    if type(value) is Cards:
        return words.say("all", cards=words.cards(value, True, how))
    return words.pick(value, how) if type(value) is Pick else words.thing(value)


def _each(words: Phrases, value: Thing) -> str:
    """The subject of a lasting effect, which is always singular."""
    if type(value) is Cards:
        return words.say("each", card=words.cards(value, False))
    return words.say("each_of", cards=value) if kind_of(value) == "cards" else words.thing(value)


def _who(words: Phrases, cards: Thing, side: Thing) -> str:
    """The subject of an effect that can apply to cards or to players."""
    if side and cards:
        return words.say("player_with", player=side, cards=cards)
    return words.thing(side) if side else _each(words, cards)


def _cannot(words: Phrases, side: Thing, cards: Thing = None) -> str:
    if side == _BOTH and not cards:
        return words.say("neither_can")
    return words.say("cannot", who=_who(words, cards, side))


def _posed(words: Phrases, position: Thing) -> str:
    """How a monster arrives. A constant that leaves Attack or Defense open names no position."""
    names = position.names if type(position) is Number else ()
    if names and names[-1].endswith(("_ATTACK", "_DEFENSE")):
        return words.say("in_position", position=position)
    return words.enclosed(position)


def _hex(words: Phrases, value: Thing) -> str:
    return hex(int(value.value)) if type(value) is Number else words.thing(value)


def _members(words: Phrases, value: Thing) -> str:
    """Cards after "the number of"."""
    if type(value) is Term and value.word == "rest":
        return words.say("cards_left", cards=value.args[0])
    return _plural(words, value) if type(value) in (Cards, Candidate) else words.thing(value)


def whose(words: Phrases, value: Thing) -> str:
    if value == words.actor == OPPONENT:
        return words.say("their")
    entry = words.catalogue.things.get(value.word) if type(value) is Term and value.kind == "player" else None
    return entry.word if entry and entry.word and not entry.params else words.grammar.possessive(words.thing(value))


def _agreeing(form: str, words: Phrases, value: Thing) -> str:
    if type(value) is Pick:
        value = value.max
    if kind_of(value) == "player":
        plural = type(value) is Term and value.word in _PLURAL_PLAYERS
    else:
        plural = kind_of(value) == "cards" or (type(value) is Number and value != ONE)
    return words.grammar.agreeing(form, plural)  # type: ignore[no-any-return]


def _trait(plural: bool, words: Phrases, value: Thing) -> str:
    entry = words.catalogue.things.get(value.word) if type(value) is Term and value.args == (THAT_CARD,) else None
    if entry and entry.word:
        return (entry.words or entry.word) if plural else entry.word
    return words.say("traits" if plural else "trait", value=value)


def _signed(words: Phrases, value: Thing) -> str:
    return f"{value.value:+}" if type(value) is Number else words.amount(value)


def _all_of(words: Phrases, value: Thing) -> str:
    return words.join("and", words.labels(value)) if type(value) is Number and value.names else words.thing(value)


def _lasts(words: Phrases, value: Thing, count: Thing = None) -> str:
    return words.thing(replace(value, count=count) if type(value) is Duration and count not in (None, ONE) else value)


def _event(words: Phrases, value: Thing) -> str:
    if type(value) is not Number or not value.names:
        return words.say("unnamed_event", event=value)
    if len(value.names) == 1:
        return words.thing(value)
    name = {"EVENT_PHASE": "in_phase", "EVENT_PHASE_START": "phase_starts"}.get(value.names[0], "own_event")
    return words.say(name, phase=Number(0, value.names[1:]))


def _step(words: Phrases, value: Thing) -> str:
    line = value.line if type(value) is Result else None
    return words.say("step_at", line=str(line)) if line else words.say("step_above")


FORMATTERS: dict[str, Callable[..., str]] = {
    "": lambda words, value: words.thing(value),
    "either": lambda words, value: words.thing(value),
    "stat": lambda words, value: words.amount(value),
    "n": lambda words, value: words.amount(value),
    **dict.fromkeys(("only", "unless", "both"), lambda words, *values: ""),
    "when": conditions.sentence,
    "provided": lambda words, value: "" if value is True else words.say("provided", condition=value),
    "who": _who,
    "cannot": _cannot,
    "posed": _posed,
    "they": lambda words, value: words.say("they") if value == Candidate("cards") else words.thing(value),
    "hex": _hex,
    "once": lambda words, value: words.say(
        "once_per_turn" if value == Duration("PHASE_END") else "once", duration=value
    ),
    "nth": lambda words, value: str(value.value + 1) if type(value) is Number else words.thing(value),
    "be": lambda words, count: words.grammar.agreeing("is", count != ONE),
    "if": conditions.sentence,
    "check": lambda words, value: words.about_group(value),
    "kind": kind,
    "plural": _plural,
    "a": _a,
    "some": _some,
    "few": _few,
    "all": partial(_object, "in"),
    "from": partial(_object, "from"),
    "each": _each,
    "cards": _members,
    "whose": whose,
    "have": lambda words, value: "" if value in (YOU, None) else words.say("have", player=value),
    "count": lambda words, least, most: words.say("exactly" if least == most else "between", min=least, max=most),
    "signed": _signed,
    "and": _all_of,
    "lasts": _lasts,
    "flag": lambda words, value: words.say("flag", id=value),
    "trait": partial(_trait, False),
    "traits": partial(_trait, True),
    "event": _event,
    "step": _step,
    **{form: partial(_agreeing, form) for form in ("is", "it", "s", "has")},
}
