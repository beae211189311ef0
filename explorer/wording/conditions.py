"""Conditions as sentences, and the tests of one card as verb phrases."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from explorer.meaning.operators import kind_of
from explorer.meaning.records import (
    Candidate,
    Cards,
    Condition,
    Junction,
    Number,
    Result,
    Term,
    Test,
    Thing,
)

if TYPE_CHECKING:
    from explorer.wording.phrases import Phrases


_ABOUT_RESULTS = frozenset({"succeeded", "any", "answer", "option", "heads", "zero_is_true"})


def term(phrases: Phrases, test: Test) -> str:
    """One test of a filter, with no word for the card."""
    slot, words, _ = phrases.attribute(test, phrases.subject)
    if slot:
        return phrases.join("or", words)
    return _clause(phrases, test, False) if subject_of(test) == phrases.subject else sentence(phrases, test)


def claim(phrases: Phrases, test: Test) -> str:
    """One test of a filter, as a whole clause."""
    if subject_of(test) != phrases.subject:
        return sentence(phrases, test)
    return phrases.say("claim", clause=_clause(phrases, test, False))


def _clause(phrases: Phrases, item: Condition, plural: bool) -> str:
    """A verb phrase for tests that are all about one card."""
    if type(item) is Junction:
        return clauses(phrases, item.every, item.items, plural, False)
    assert type(item) is Test
    entry = phrases.entry(phrases.catalogue.tests, item.word, True)
    if (
        entry.slot in ("type", "race")
        and phrases.attribute(positive := Test(item.word, item.subject, item.args), item.subject)[0]
    ):
        return _is_a(phrases, positive, item.subject, item.negated, plural)
    template = entry.denies if item.negated and entry.denies else entry.says
    template = phrases.grammar.inflected(template, item.negated and not entry.denies, plural)
    return phrases.fill(template, phrases.named(entry, item.args), entry.is_foreign)


def _is_a(phrases: Phrases, condition: Condition, subject: Thing, negated: bool, plural: bool) -> str:
    phrase = phrases.noun(condition, subject, plural).phrase(plural)
    template = phrases.grammar.inflected(phrases.catalogue.phrases["is"].says, negated, plural)
    return phrases.fill(template, {"noun": phrase if plural else phrases.grammar.with_article(phrase)})


def clauses(phrases: Phrases, every: bool, items: Sequence[Condition], plural: bool, enclose: bool) -> str:
    subject, parts = subject_of(items[0]), []
    words = [item for item in items if phrases.attribute(item, subject)[0]] if every and len(items) > 1 else []
    if len(words) > 1 and not phrases.noun(both := Junction(True, tuple(words)), subject, plural).clauses:
        parts.append(_is_a(phrases, both, subject, False, plural))
        items = [item for item in items if item not in words]
    for item in items:
        said = _clause(phrases, item, plural)
        is_mixed = (
            type(item) is Junction and (enclose or len(items) + len(parts) > 1) and not _is_one_noun(phrases, item)
        )
        parts.append(phrases.enclosed(said) if is_mixed else said)
    return phrases.say("and_also" if every else "or_else").join(parts)


def _is_one_noun(phrases: Phrases, item: Junction) -> bool:
    return item.every and not phrases.noun(item, subject_of(item), False).clauses


def sentence(phrases: Phrases, condition: Condition) -> str:
    if isinstance(condition, Junction):
        return sentences(phrases, condition.every, condition.items, False)
    if isinstance(condition, Test):
        return statement(phrases, True, [condition])
    return phrases.say("always" if condition else "never")


def sentences(phrases: Phrases, every: bool, items: Sequence[Condition], enclose: bool) -> str:
    found = runs(items)
    parts = []
    for run in found:
        words = statement(phrases, every, run)
        is_mixed = len(run) == 1 and type(run[0]) is Junction and (enclose or len(found) > 1)
        parts.append(phrases.enclosed(words) if is_mixed else words)
    return phrases.say("and_also" if every else "or_else").join(parts)


def statement(phrases: Phrases, every: bool, run: Sequence[Condition]) -> str:
    """One fact, or the tests of one card."""
    item = run[0]
    subject = subject_of(item)
    if subject is not None and item is not True:
        plural = kind_of(subject) == "cards" and type(subject) is not Result
        return phrases.say("statement", subject=subject, clause=clauses(phrases, every, run, plural, False))
    if type(item) is not Test:
        return sentence(phrases, item)
    if item.word in ("at_least", "exactly") and (words := _of_selection(phrases, item)):
        return words
    entry = phrases.entry(phrases.catalogue.facts, item.word)
    about = item.args[0] if item.subject is None and item.args else item.subject
    if type(about) is Term or (type(about) is Result and about.line is None):
        entry = phrases.catalogue.facts.get(f"{item.word} {about.word}", entry)
    values = phrases.named(entry, item.args if item.subject is None else (item.subject, *item.args))
    if item.negated and not entry.denies:
        return phrases.say("not", sentence=phrases.fill(entry.says, values, entry.is_foreign))
    return phrases.fill(entry.denies if item.negated and entry.denies else entry.says, values, entry.is_foreign)


def _of_selection(phrases: Phrases, test: Test) -> str | None:
    """How many of the cards that are being chosen pass a test which cannot stand before a noun."""
    cards, count = test.args
    cards = Cards(among=cards) if type(cards) is Candidate else cards
    if type(cards) is not Cards or cards.among != Candidate("cards") or cards.excluding or cards.routine is not True:
        return None
    only = cards.filter
    if only is True:
        clause = phrases.say("chosen_clause", count=count)
    elif type(only) is Test and is_about(only, cards.subject) and not phrases.attribute(only, cards.subject)[0]:
        clause = _clause(phrases, only, count != Number(1))
    else:
        return None
    is_none = test.negated and test.word == "at_least" and count == Number(1)
    name = f"not_{test.word}" if test.negated else test.word
    return phrases.say("none_of_them" if is_none else f"{name}_of_them", count=count, clause=clause)


def subject_of(condition: Condition) -> Thing:
    """The one card that all of a condition is about."""
    if type(condition) is Junction:
        first = subject_of(condition.items[0])
        return first if all(subject_of(item) == first for item in condition.items[1:]) else None
    return condition.subject if type(condition) is Test and condition.word not in _ABOUT_RESULTS else None


def is_about(condition: Condition, subject: Thing) -> bool:
    return subject_of(condition) == subject


def runs(items: Sequence[Condition]) -> list[list[Condition]]:
    """Neighbours that speak of the same card share a sentence."""
    return [list(run) for _, run in groupby(items, lambda item: subject_of(item) or id(item))]
