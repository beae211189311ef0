"""A filter as a noun. Each test becomes a word around the noun if it can, and else a clause after it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from explorer.meaning.logic import conjuncts
from explorer.meaning.records import (
    CardName,
    Condition,
    Junction,
    Number,
    Test,
    Thing,
)
from explorer.wording import conditions
from explorer.wording.conditions import is_about

if TYPE_CHECKING:
    from explorer.wording.english import Noun
    from explorer.wording.phrases import Phrases


Attribute = tuple[str | None, list[str], bool]  # its slot, the alternatives, and whether only monsters pass
_NO_ATTRIBUTE: Attribute = None, [], False


_NOUNS = frozenset({"TYPE_MONSTER", "TYPE_SPELL", "TYPE_TRAP"})
_MONSTER_TYPES = frozenset(
    f"TYPE_{name}" for name in ("NORMAL", "EFFECT", "FUSION", "MAXIMUM", "SYNCHRO", "XYZ", "LINK", "TUNER", "FLIP")
)
_SPELL_TYPES = frozenset({"TYPE_EQUIP", "TYPE_FIELD", "TYPE_QUICKPLAY"})


def noun_for(phrases: Phrases, condition: Condition, subject: Thing, plural: bool, monsters: bool) -> Noun:
    make: type[Noun] = phrases.grammar.Noun
    if condition is False:
        return make((), (phrases.say("card"),), clauses=phrases.say("never_accepted"))
    by_slot: dict[str, list[str]] = {}
    heads: list[str] = []
    clauses, facts = [], []
    crowded: set[str] = set()  # slots whose word has an "or": another word there would be ambiguous
    is_type = is_spell = False
    for item in _with_level_range(conjuncts(condition)):
        slot, words, says_monster = phrases.attribute(item, subject)
        if slot == "kind" and not heads:
            heads = words
        elif slot and slot != "kind" and slot not in crowded and not (len(words) > 1 and slot in by_slot):
            by_slot.setdefault(slot, []).append(phrases.join("or", words))
            if len(words) > 1:
                crowded.add(slot)
            monsters |= says_monster
            is_type = says_monster if slot == "race" else is_type
            is_spell |= slot == "type" and _is_spell_type(item)
        elif is_about(item, subject):
            clauses.append(item)
        else:
            facts.append(item)
    said = []
    if clauses:
        singly = plural and any(type(item) is not Test for item in clauses)
        joined = conditions.clauses(phrases, True, clauses, plural and not singly, len(clauses) + len(facts) > 1)
        said.append(phrases.say("of_which_each" if singly else "that", clause=joined))
    if facts:
        if len(facts) == 1 and type(ways := facts[0]) is Junction:  # it ends the noun, so it needs no brackets
            joined = phrases.say(
                "either", ways=phrases.say("or_instead").join(conditions.sentence(phrases, way) for way in ways.items)
            )
        else:
            joined = conditions.sentences(phrases, True, facts, len(facts) + len(clauses) > 1)
        said.append(phrases.say("for_each_of_which" if plural else "for_which", sentence=joined))
    before = tuple(dict.fromkeys(w for slot in phrases.grammar.BEFORE_NOUN for w in by_slot.get(slot, ())))
    head = tuple(heads) or (phrases.say("monster" if monsters else "spell" if is_spell else "card"),)
    stands_alone = is_type and "type" not in by_slot and head == (phrases.say("monster"),)
    return make(
        before,
        head,
        tuple(by_slot.get("after", ())),
        tuple(by_slot.get("with", ())),
        phrases.join("and", said),
        stands_alone,
    )


def _with_level_range(items: tuple[Condition, ...]) -> Sequence[Condition]:
    """A lowest and a highest Level are one word."""
    plain = [t for t in items if type(t) is Test and not t.negated and t.args and type(t.args[0]) is Number]
    least, most = (next((t for t in plain if t.word == word), None) for word in ("level_at_least", "level_at_most"))
    if not (least and most and least.subject == most.subject):
        return items
    both = Test("level_between", least.subject, (least.args[0], most.args[0]))
    return [both if item is least else item for item in items if item is not most]


def as_attribute(phrases: Phrases, item: Condition, subject: Thing) -> Attribute:
    if type(item) is Junction and not item.every:
        ways = [
            phrases.attribute(way, subject) if type(way) is Test and not way.negated else _NO_ATTRIBUTE
            for way in item.items
        ]
        if len({slot for slot, _, _ in ways}) == 1:
            return ways[0][0], [word for _, words, _ in ways for word in words], all(way[2] for way in ways)
    if type(item) is not Test or item.subject != subject or item.subject is None:
        return _NO_ATTRIBUTE
    entry = phrases.entry(phrases.catalogue.tests, item.word, True)
    template = entry.non if item.negated else entry.word
    only = item.args[0] if len(item.args) == 1 else None
    names = only.names if type(only) is Number else ()
    is_plain = all(type(arg) in (Number, CardName) or arg is None for arg in item.args)
    is_denial = item.negated or item.word.startswith("other_")
    if not (entry.slot and template and is_plain) or (is_denial and max(len(names), len(item.args)) > 1):
        return _NO_ATTRIBUTE
    if type(only) is Number and entry.slot == "type" and not item.negated and not _NOUNS.isdisjoint(names):
        return ("kind", phrases.labels(only), False) if _NOUNS.issuperset(names) else _NO_ATTRIBUTE
    each: list[tuple[Thing, ...]] = [(Number(0, (name,)),) for name in names] if len(names) > 1 else [item.args]
    words = [phrases.fill(template, phrases.named(entry, args), entry.is_foreign) for args in each]
    is_monster = entry.slot in ("level", "attribute", "race") or bool(names and _MONSTER_TYPES.issuperset(names))
    return entry.slot, words, is_monster and not item.negated


def _is_spell_type(condition: Condition) -> bool:
    if type(condition) is Junction:
        return all(map(_is_spell_type, condition.items))
    names = getattr(condition.args[0], "names", ()) if type(condition) is Test and condition.args else ()
    return bool(names) and _SPELL_TYPES.issuperset(names) and not getattr(condition, "negated", True)
