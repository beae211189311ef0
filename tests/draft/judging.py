"""Judges a draft by the card's real script. It uses none of the code that wrote or checked the draft.

Each effect is spelt out in a form in which the ways to write one thing are equal.
"""

import re

from msgspec.structs import asdict, replace

from explorer.meaning.records import (
    Action,
    Branch,
    Candidate,
    CardName,
    Cards,
    Junction,
    Loop,
    Number,
    Part,
    Record,
    Requirement,
    Result,
    Term,
    Test,
    walk,
)
from explorer.model.corpus import SourceFile

# Where code stands, what it shows to players, and the engine's boilerplate. Rush rules ignore a break (`then`).
_NO_MEANING = {"at", "prompt", "prompts", "line", "number", "action", "routine", "weight", "monsters", "then", "kind"}
_LISTS = ("race", "attribute", "card_type", "name", "level")  # a card passes if it has any of the values
_OF_MONSTERS = ("race", "attribute", "level", "atk", "def", "base_", "card_type(TYPE_NORMAL", "card_type(TYPE_EFFECT")
_LEVEL = re.compile(r"level\([\d ]+\)")
_LEVELS = range(1, 13)


def meaning_of(session, card_id, script):
    """Equal for two scripts whose effects have the same steps, tests and values. None if it does not compile."""
    reading = session.read(SourceFile(f"c{card_id}.lua", card_id, script.encode(), "", "")).reading
    speller = _Speller(session.names)
    return reading and sorted(f"{e.meaning.kind} {speller.spell(e.meaning)}" for e in reading[0].effects)


def verdict(session, card_id, real, draft):
    ours = meaning_of(session, card_id, draft.script)
    if ours is None:
        return "does not compile"
    if "TODO" in draft.script:
        return "TODO"
    return "same" if ours == meaning_of(session, card_id, real) else "differs"


class _Speller:
    def __init__(self, names):
        self._original, self._cards_by_id = names.original, names.cards

    def spell(self, thing):
        match thing:
            case Number():
                return " ".join(sorted(thing.names)) or str(thing.value)
            case Junction() | Test():
                return " and ".join(sorted(self._all(thing)))
            case Cards():
                return self._cards(thing)
            case Part():
                return f"\n{thing.stage}: {steps}" if (steps := self._steps(thing.steps)) else ""
            case Result():
                return f"{thing.word}:{thing.verb}"
            case Term():
                return f"{thing.word}({self.spell(thing.args)})" if thing.args else thing.word
            case Candidate():
                return "it" * (thing.level > 0)
            case Record() if "passcode" in (fields := asdict(thing)):
                return str(self._original(fields["passcode"]))
            case Record():
                spelt = ((n, self._steps(v) if n == "steps" else self.spell(v)) for n, v in fields.items())
                shown = (f"{name}={value}" for name, value in spelt if value and name not in _NO_MEANING)
                return f"{type(thing).__name__}({', '.join(shown)})"
            case tuple():
                return " ".join(filter(None, map(self.spell, thing)))
        return "" if thing is None or thing is False else str(thing)

    def _all(self, condition):
        """The tests that must all hold."""
        if type(condition) is Junction and condition.every:
            tests = set().union(*map(self._all, condition.items))
            levels = [set(test[6:-1].split()) for test in tests if _LEVEL.fullmatch(test)]
            tests = {test for test in tests if not _LEVEL.fullmatch(test)}
            common = sorted(set.intersection(*levels)) if levels else _LEVELS
            return tests if len(common) == len(_LEVELS) else tests | {f"level({' '.join(common)})"}
        if type(condition) is Junction:
            ways = [" and ".join(sorted(self._all(item))) for item in condition.items]
            for word in _LISTS:
                if (
                    len(lists := [w for w in ways if w.startswith(f"{word}(") and w.count("(") == 1 and w[-1] == ")"])
                    > 1
                ):
                    values = sorted(value for way in lists for value in way[len(word) + 1 : -1].split())
                    ways = [way for way in ways if way not in lists] + [f"{word}({' '.join(values)})"]
            return {ways[0] if len(ways) == 1 else f"({' or '.join(sorted(ways))})"}
        if type(condition) is not Test or condition.weight == "routine":
            return {"never"} if condition is False else set()
        return self._test(condition)

    def _test(self, test):
        word, values, negated = test.word, self.spell(test.args), test.negated
        if word in ("level_at_least", "level_at_most") and values.isdigit():
            levels = (n for n in _LEVELS if (n >= int(values) if "least" in word else n <= int(values)))
            word, values = "level", " ".join(map(str, levels))
        if word in ("other_race", "other_attribute"):
            word, negated = word.removeprefix("other_"), not negated
        of = f" of {subject}" if (subject := self.spell(test.subject)) else ""
        if word in _LISTS and "(" not in values:
            values = " ".join(sorted(values.split()))
            return {f"not {word}({value}){of}" for value in values.split()} if negated else {f"{word}({values}){of}"}
        if word == "position" and values == "POS_FACEUP_ATTACK" and not negated:
            word, values = "attack_position", ""
        return {f"{'not ' * negated}{word}({values}){of}"}

    def _cards(self, cards):
        tests, place = self._all(cards.filter), self.spell(cards.place)
        if "attack_position()" in tests:
            tests.discard("face_up()")
        is_monster = any(test.startswith((*_OF_MONSTERS, "be_special_summoned")) for test in tests)
        named = [part.passcode for part in walk(cards.filter) if type(part) is CardName]
        is_monster |= bool(named) and all(
            code in self._cards_by_id and self._cards_by_id[code].type & 1 for code in named
        )
        if is_monster or "card_type(TYPE_MONSTER)" in tests:
            place = place.replace("LOCATION_ONFIELD", "LOCATION_MZONE")
        if is_monster or (place.count("LOCATION_") == place.count("LOCATION_MZONE") > 0):
            tests.discard("card_type(TYPE_MONSTER)")
        if "card_type(TYPE_FIELD)" in tests and "LOCATION_ONFIELD" in place:
            tests.discard("card_type(TYPE_FIELD)")
            place = place.replace("LOCATION_ONFIELD", "LOCATION_FZONE")
        rest = self.spell((cards.among, cards.excluding and Term("other", "except", (cards.excluding,))))
        return f"[{' and '.join(sorted(tests))} | {place} {rest}]"

    def _steps(self, steps):
        written, required = [], set()
        for step in steps:
            if type(step) is Requirement:
                required |= set() if step.routine else self._all(step.condition)
                continue
            written, required = written + sorted(required), set()
            while type(step) is Branch and _only_branch(step):
                inner = step.steps[0]
                step = replace(inner, condition=Junction(True, (step.condition, inner.condition)), routine=False)
            is_bare = type(step) is Branch and (not self._all(step.condition) or _is_idle_test(step))
            if is_bare or (type(step) in (Action, Branch) and step.routine):
                written.append(self._steps(step.steps))
            else:
                written.append(self.spell(step))
        return "\n  ".join(filter(None, [*written, *sorted(required)]))


def _is_idle_test(branch):
    """Whether it only sees that there are cards, before doing something to each of them."""
    test, (first, *more) = branch.condition, branch.steps or [None]
    cards = first.over if type(first) is Loop else getattr(first, "cards", None)
    return type(test) is Test and (test.word, test.negated, test.args, more) == (
        "at_least",
        False,
        (cards, Number(1)),
        [],
    )


def _only_branch(branch):
    return [type(step) for step in branch.steps] == [Branch] and not (branch.otherwise or branch.steps[0].otherwise)
