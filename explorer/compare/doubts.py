"""The claims of a text that have no known difference from the script, but are not confirmed by it either.

A difference must be sure, because it becomes a finding. A doubt need not be: it only keeps a clause from being shown
as agreeing. So whatever a clause says, and the facets do not settle, belongs here.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from explorer.cardtext.clauses import CardText
from explorer.compare.conditions import Claim, Guard
from explorer.compare.dice import results_under
from explorer.compare.differences import Judge
from explorer.compare.facets import FILTER, Namer, filter_facets
from explorer.compare.grouping import are_grouped_alike
from explorer.meaning.logic import negate, tests
from explorer.meaning.records import OPPONENT, YOU, Result, Test, walk

# These must be known on both sides. A text leaves the others to the rules or to a pronoun.
_VALUES = FILTER - {"class", "position"} | {"amount", "per", "count", "limit", "names", "new race", "new attribute"}
# These must be known in the script, if the text states them.
_STATED = _VALUES | {"duration", "player", "to position", "selection", "which effects", "whose effects"}
# A script's filter has these to see that the card can be used, or where it is. They ask nothing of its print.
_UNSPOKEN = frozenset({
    "at_least", "exactly", "can_pick", "can_summon_with", "marked", "under_effect", "player_can_use_race_attack",
    "location", "among", "includes", "includes_all", "previous_outer_zone",
})  # fmt: skip
_OUTCOMES = ("succeeded", "rolled")  # these are confirmed by where the code of their steps stands
_NO_COST = ("equip", "declare_name")  # though a text has them as its requirement
_ADDING_UP = ("stat", "change_level")  # any other lasting effect is the same if it is given twice
_TURNS = {"during you": Test("turn_player", None, (YOU,)), "during opponent": Test("turn_player", None, (OPPONENT,))}


class Doubter:
    def __init__(self, text: CardText, judge: Judge, namer: Namer) -> None:
        self._text, self._judge, self._namer = text, judge, namer
        self._partners: defaultdict[Claim, list[Claim]] = defaultdict(list)
        for said, done, _ in judge.pairs:
            self._partners[said].append(done)
            self._partners[done].append(said)

    def doubted(self) -> Iterator[Claim]:
        deeds = []
        for said in self._judge.text:
            code = self._partners[said]
            if not code:
                if said.particulars if said.topic in _OUTCOMES else not said.says_nothing:
                    yield said
            elif any(_lacks_value(said, done) or self._says_otherwise(said, done) for done in code):
                yield said
            elif said.topic != "rolled" and all(done.is_alternative != said.is_alternative for done in code):
                yield said  # one side needs both of two conditions, and the other only one
            if code and said.is_deed:
                deeds.append(said)
                in_any_case = code + self._judge.sums_with(said)
                if unmet := self._unmet_conditions(said, in_any_case):
                    yield from (said, *unmet)
                if self._has_other_condition(said, in_any_case) or self._is_at_other_times(said, code):
                    yield said
        yield from self._out_of_order(deeds)

    # What it is about

    def _says_otherwise(self, said: Claim, done: Claim) -> bool:
        is_alone = said.value("count") == (0, 0) and done.value("count") == (0, 1)  # no other is no more than one
        return (
            ("other" in said.facets and "other" not in done.facets and not is_alone)
            or ("check" in said.facets and "check" not in done.facets)
            or said.particulars != done.particulars
            or self._tests_without_facet(said) != self._tests_without_facet(done)
            or not are_grouped_alike(said.filter, done.filter, self._namer)
        )

    def _tests_without_facet(self, claim: Claim) -> set[tuple[str, bool]]:
        if "open" not in claim.facets:
            return set()
        spoken = (test for test, _ in tests(claim.filter) if test.word not in _UNSPOKEN)
        found = {(test.word, test.negated) for test in spoken if "open" in filter_facets(test, self._namer)}
        if claim.facets.keys() & {"def", "base_def"}:  # a monster in Maximum Mode has none
            found.discard(("maximum_mode", True))
        return found

    # When it is done

    def _unmet_conditions(self, said: Claim, code: list[Claim]) -> list[Claim]:
        """Those that the text puts on a step, and that its code stands outside of."""

        def is_met(test: Claim) -> bool:
            if test.topic == "rolled":
                return results_under([said]) == results_under(code)
            if test.topic == "succeeded":
                return any(_waits_for_result(guard) for done in code for guard in done.under)
            own = self._partners[test]
            return test.stage == "requirement" or not own or any(other in own for done in code for other in done.guards)

        return [test for test in said.guards if not is_met(test)]

    def _has_other_condition(self, said: Claim, code: list[Claim]) -> bool:
        """Whether its code ignores whose turn it is, or has a condition that is said only later, or never."""

        def is_extra(test: Claim) -> bool:
            if test.stage != "guard" or test.is_alternative or test.topic in _OUTCOMES:
                return False
            if own := self._partners[test]:
                return all(other.clause > said.clause for other in own)
            return self._judge.is_unexplained(test)

        sense = self._text.clauses[said.clause].sense
        for turn in (_TURNS[mark] for mark in (sense.marks if sense else ()) if mark in _TURNS):
            if not any((turn, True) in tests(guard.condition) for done in code for guard in done.under):
                return True
        other_ways = {negate(guard.condition) for done in code for guard in done.under}  # there, it is done either way
        return all(
            any(is_extra(test) for guard in done.under if guard.condition not in other_ways for test in guard.claims)
            for done in code
        )

    def _is_at_other_times(self, said: Claim, code: list[Claim]) -> bool:
        """Whether a cost is carried out with the effect or the reverse, or a step more or less often than said."""
        if said.verb not in _NO_COST and all(done.stage != said.stage for done in code):
            return True
        if not all(done.is_done_once for done in code):
            return True
        if said.topic == "arrange" or ("duration" in said.facets and said.topic not in _ADDING_UP):
            return False
        is_repeated = len({(done.stage, done.under) for done in code}) < len(code)
        return is_repeated or any(len(self._partners[done]) > len(code) for done in code)

    def _out_of_order(self, deeds: list[Claim]) -> Iterator[Claim]:
        place = self._judge.script.index
        steps = (said for said in deeds if self._text.clauses[said.clause].section == said.stage == "effect")
        for first, second in combinations(steps, 2):
            if first.clause == second.clause or ("duration" in first.facets and "duration" in second.facets):
                continue
            ways = product(self._partners[first], self._partners[second])
            if all(place(later) < place(done) and not _are_exclusive(done, later) for done, later in ways):
                yield from (first, second)


def _lacks_value(said: Claim, done: Claim) -> bool:
    """Whether a value of the text is not known on one side, and so was not compared."""
    return any(
        name in _VALUES if facet.value is None else name in _STATED and done.value(name) is None
        for name, facet in said.facets.items()
        if not (name in ("count", "amount", "per") and said.formula and said.formula == done.formula)
    )


def _are_exclusive(one: Claim, other: Claim) -> bool:
    return any(negate(guard.condition) == its.condition for guard in one.under for its in other.under)


def _waits_for_result(guard: Guard) -> bool:
    return guard.condition is True or any(type(part) is Result for part in walk(guard.condition))
