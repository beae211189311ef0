"""Fills the templates of a format 1 contract, whose placeholders name a helper's arguments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from explorer.contracts.templates import pieces
from explorer.meaning.logic import split
from explorer.meaning.operators import ONE, kind_of
from explorer.meaning.records import OPPONENT, YOU, Cards, Condition, Number, Place, Term
from explorer.wording.formatters import FORMATTERS, GIVEN, is_given, kind

if TYPE_CHECKING:
    from explorer.wording.phrases import Phrases

_PLAYERS = {(True, True): "both", (True, False): "you", (False, True): "opponent", (False, False): "neither"}


def fill(words: Phrases, template: str, values: dict[str, Any]) -> str:
    parts: list[str] = []
    opened, wanted, is_one = 0, True, False
    clauses, in_place = "", False  # a filter's clauses wait for the end of a <place> that follows it
    outer = words.actor
    for formatter, names, bracket, text in pieces(template):
        in_place = bracket == "<" or (in_place and bracket != ">")
        if clauses and not in_place:
            parts.append(clauses)
            clauses = ""
        if text:
            parts.append(words.grammar.counted(text, is_one))
            words.actor = outer if "\n" in text else words.actor  # each line is a step of its own
        elif names:
            args = [Number(int(name)) if name.isdigit() else values.get(name) for name in names]
            wanted &= any(map(GIVEN.get(formatter, is_given), args if formatter == "where" else args[:1]))
            is_one = args[-1] == ONE if kind_of(args[-1]) == "number" else is_one
            said, more = _placeholder(words, formatter, args, values.get("tp") or values.get("player") or YOU)
            parts.append(said + more if in_place else said)
            clauses = clauses if in_place else more
            words.actor = args[0] if formatter == "have" else words.actor
        elif bracket == "[":
            opened, wanted = len(parts), True
        elif bracket == "<":
            wanted = True  # it is the place that decides, since a nil filter means any card there
        elif bracket == "]" and not wanted:
            del parts[opened:]
    words.actor = outer
    return "".join(parts) + clauses


def _placeholder(words: Phrases, formatter: str, args: list[Any], viewer: Any) -> tuple[str, str]:
    """The words, and a filter's clauses apart from them."""
    value = args[0]
    if formatter in ("where", "who"):
        own, other = (side if is_given(side) else None for side in (args[::-1] if viewer == OPPONENT else args))
        if formatter == "where":
            return words.place(Place(own, other, None if viewer in (YOU, OPPONENT) else viewer)), ""
        players = _PLAYERS[bool(own), bool(other)]
        return words.thing(Term("player", players)), ""
    if type(value) is Cards and value.place is None and value.among is None:
        noun = words.noun(value.filter, value.subject, args[1:] not in ([], [ONE]), value.monsters)
        bare, _ = split(value.filter, lambda test: not words.noun(test, value.subject, False).clauses)
        cards = Cards(bare, subject=value.subject, monsters=value.monsters)
        head = FORMATTERS[formatter](words, cards, *args[1:]) if formatter else kind(words, cards)
        return head, f" {noun.clauses}" if noun.clauses else ""
    if formatter:
        return FORMATTERS[formatter](words, *args), ""
    if isinstance(value, Condition):
        return "" if value is True else words.about_group(value), ""
    return words.amount(value) if kind_of(value) == "number" and type(value) is Term else words.thing(value), ""
