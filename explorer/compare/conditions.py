"""Claims, and the ones that a condition makes. Text and script share this code."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from explorer.compare.amounts import amounts, constant_facet, count_facet, player_facet
from explorer.compare.facets import (
    COMPARISONS,
    FACE_UP,
    UNKNOWN,
    Facet,
    Facets,
    Namer,
    as_stat_test,
    cards_facets,
    filter_facets,
    selection_facets,
)
from explorer.meaning.logic import combine, conjuncts, negate, tests
from explorer.meaning.records import (
    NOWHERE,
    THIS_CARD,
    Cards,
    Condition,
    Earlier,
    Junction,
    Number,
    Pick,
    Span,
    Term,
    Test,
    Thing,
)

_TURNS = frozenset({"summon_turn", "advance_summon_turn", "special_summon_turn", "summon_or_special_summon_main_phase"})
_COUNTS = frozenset({"at_least", "exactly", "has"})
_SUBJECTS = frozenset({"attacker", "attack_target", "destroyed", "this_card", "equipped", "summoned"})
_OWN_TOPICS = _TURNS | {"maximum_mode", "tribute_summoned_with", "succeeded"}


class Claim(Struct, eq=False, gc=False):
    topic: str  # only claims of one topic are aligned
    verb: str  # for cards, what they are used for
    facets: Facets
    at: Span = NOWHERE
    filter_at: Span = NOWHERE
    stage: str = "effect"  # or `requirement`, `check` (a look ahead at what is done later) or `guard`
    certain: bool = True  # False within an alternative
    prompts: tuple[int, ...] = ()  # string ids, the question first
    clause: int = 0  # for a text's claim, the place of its clause
    filter: Condition = True  # of the cards that it is about
    under: tuple["Guard", ...] = ()  # it comes about only if these hold
    is_alternative: bool = False  # it is a test, and another would do in its place
    is_done_once: bool = True  # False in a loop, or in an effect that is never registered
    formula: object = None  # for a count or an amount that its facet cannot hold
    particulars: object = None  # what it says beyond its facets
    is_partly_tested: bool = False  # some alternatives of its filter do test the facet that it is said to lack

    def value(self, name: str) -> Any:
        return self.facets[name].value if name in self.facets else None

    @property
    def is_deed(self) -> bool:
        return self.verb != "test" and self.topic not in ("cards", "counted", "trigger")

    @property
    def says_nothing(self) -> bool:
        """Such as "while this card is face-up in the Field Zone", for which a script needs no test."""
        if not self.topic.startswith("is ") or any(facet.value is not None for facet in self.facets.values()):
            return False
        return all(test.word in ("face_up", "location", "card_type") for test, _ in tests(self.filter))

    @property
    def guards(self) -> "list[Claim]":
        return [claim for guard in self.under for claim in guard.claims]


class Guard(Struct, eq=False, gc=False):
    """A condition around some steps. It is just `True` for "the step before was done" and "this option was picked"."""

    condition: Condition
    claims: list[Claim]


class ConditionFlattener:
    def __init__(self, namer: Namer) -> None:
        self.namer = namer
        self.claims: list[Claim] = []
        self.is_opaque = False  # some of it was not understood
        self.stage = "effect"
        self.at = NOWHERE  # of the step at hand
        self.certain = True
        self.under: tuple[Guard, ...] = ()

    def add(self, topic: str, verb: str, facets: Facets, at: Span = NOWHERE, about: Cards | None = None) -> Claim:
        at = at if at.end else self.at
        claim = Claim(topic, verb, facets, at, stage=self.stage, certain=self.certain, under=self.under)
        if about:
            claim.filter, claim.filter_at = about.filter, about.at
        self.claims.append(claim)
        return claim

    def guard(self, condition: Condition, stage: str = "guard") -> Guard:
        first, outer, self.stage = len(self.claims), self.stage, stage
        self.condition(condition)
        self.stage = outer
        return Guard(condition, self.claims[first:])

    @contextmanager
    def within(self, guard: Guard) -> Iterator[None]:
        outer, self.under = self.under, (*self.under, guard)
        yield
        self.under = outer

    def condition(self, condition: Condition) -> None:
        about: dict[Thing, list[Condition]] = {}
        first = len(self.claims)
        for item in conjuncts(condition):
            subject = _subject(item)
            if subject is not None:
                about.setdefault(subject, []).append(item)
            elif type(item) is Test:
                if item.weight == "plain":
                    self._test(item)
            elif type(item) is Junction:
                start, certain, self.certain = len(self.claims), self.certain, False
                for way in item.items:
                    self.condition(way)
                self.certain = certain
                for claim in self.claims[start:]:
                    claim.is_alternative = True
        for subject, own in about.items():
            at = next((test.at for test in own if type(test) is Test), NOWHERE)
            kind = Cards(combine(True, *own))
            self._is(subject, filter_facets(kind.filter, self.namer), at, kind)
        if len(self.claims) > first + 1:
            self._join_ranges(first)

    def _is(self, subject: Thing, facets: Facets, at: Span, kind: Cards) -> None:
        subject = _underlying(subject)
        word = subject.word if type(subject) is Term and subject.word in _SUBJECTS else "earlier"
        if word == "summoned":
            facets |= {"player": facets.pop("side", UNKNOWN), "class": UNKNOWN}
            self.add("summons", "test", facets, at, kind)
            return
        if word != "earlier" or facets.keys() != {"class"}:
            facets["class"] = UNKNOWN
        if word == "earlier" or getattr(facets.get("position"), "value", None) in (FACE_UP, None):
            facets["position"] = UNKNOWN
        self.add(f"is {word}", "test", facets, at, kind)

    def _test(self, test: Test) -> None:
        word, args = test.word, test.args
        if word in _COUNTS and type(args[0]) is Cards:
            self._count(test, args[0], count_facet(word, args[1], test.negated))
        elif word in COMPARISONS:
            self._comparison(test)
        elif word == "can_pick" and type(pick := args[0]) is Pick and type(pick.cards) is Cards:
            self._count(test, pick.cards, UNKNOWN if test.negated else count_facet("has", pick.min, False))
            self.claims[-1].facets |= selection_facets(pick.check)
        elif word == "only" and type(pool := args[0]) is Cards and type(kind := args[1]) is Cards:
            self._count(
                test,
                Cards(combine(True, pool.filter, kind.filter), pool.place),
                count_facet("has", args[2] or Number(1), False),
            )
            self.claims[-1].certain = False
            self.claims[-1].facets["only"] = UNKNOWN
            self._count(test, Cards(combine(True, pool.filter, negate(kind.filter)), pool.place), Facet((0, 0)))
            self.claims[-1].facets |= {"class": UNKNOWN, "position": UNKNOWN}
            self.claims[-1].certain = False
        elif word == "summons" and type(kind := args[1]) is Cards:
            facets = filter_facets(kind.filter, self.namer) | {
                "player": player_facet(args[0]) if args[0] else Facet("both")
            }
            facets.pop("class", None)
            self.add(word, "test", facets, test.at, kind)
        elif word == "lp_behind":
            gap = constant_facet(args[2])
            self.add(word, "test", {} if test.negated else {"player": player_facet(args[0]), "gap": gap}, test.at)
        elif word in _TURNS:
            self.add("turn", "test", {"turn": Facet(word, test.at)}, test.at).particulars = test.negated
        elif word == "tribute_summoned_with" and type(kind := args[0]) is Cards:
            self.add(word, "test", filter_facets(kind.filter, self.namer) | {"class": UNKNOWN}, test.at, kind)
        else:
            self.is_opaque |= word in ("holds", "marked")
            self.add(word, "test", {}, test.at).particulars = _particulars(test)

    def _count(self, test: Test, pool: Cards, count: Facet) -> None:
        facets = cards_facets(pool, self.namer)
        if pool.among == THIS_CARD and type(only := pool.filter) is Test and only.word in _OWN_TOPICS:
            self._test(Test(only.word, THIS_CARD, only.args, only.negated != test.negated, at=test.at))
        elif pool.place is None:
            if count.value and count.value[0] > 1:
                facets["count"] = count
            self._is(pool.among, facets, test.at, pool)
        else:
            self.add("exists", "test", facets | {"count": count}, test.at, pool)

    def _comparison(self, test: Test) -> None:
        left, right = test.args
        word = getattr(left, "word", None)
        if word == "lp" and getattr(right, "word", None) == "lp":
            if test.word != "equal":
                behind: Any = left if test.negated else right
                gap = Facet(int((test.word == "more") != test.negated), test.at)
                self.add("lp_behind", "test", {"player": player_facet(behind.args[0]), "gap": gap}, test.at)
            return
        if type(right) is Number and test.word == "more":
            count = count_facet("at_least", Number(right.value + 1, at=right.at), test.negated)
        else:
            count = count_facet("at_least" if test.word == "not_less" else "exactly", right, test.negated)
        if word == "lp" and type(left) is Term:
            self.add("lp", "test", {"player": player_facet(left.args[0]), "limit": count}, test.at)
        elif word in ("count", "different", "total") and type(left) is Term and type(pool := left.args[0]) is Cards:
            if word == "count":
                self._count(test, pool, count)
            else:
                per = Facet(amounts(left)[0].per)
                facets = counted_facets(pool, self.namer) | {"limit": count, "per": per, "class": UNKNOWN}
                self.add("measure", "test", facets, test.at, pool)
        else:
            self.add("rolled" if word == "die" else "compare", "test", {}, test.at)

    def _join_ranges(self, first: int) -> None:
        """At least 2, and not at least 4, is 2 or 3."""
        counts = [c for c in self.claims[first:] if c.topic == "exists" and c.certain and c.facets["count"].value]
        for place, one in enumerate(counts):
            for other in counts[place + 1 :]:
                if _but_count(one) == _but_count(other) and other in self.claims:
                    (low, high), (low2, high2) = one.facets["count"].value, other.facets["count"].value
                    if high is not None and high2 is not None:
                        one.facets["count"] = Facet((max(low, low2), min(high, high2)), one.facets["count"].at)
                        self.claims.remove(other)


def _particulars(test: Test) -> object:
    if test.word == "succeeded":  # whichever step it is about
        return (test.negated, test.args[1:]) if test.negated or test.args[1:] else None
    return None if test.word == "rolled" else (test.negated, test.args)


def _underlying(card: Thing) -> Thing:
    """A card as it was earlier, or the first of a group, stands for that card or group."""
    if type(card) is Earlier:
        return _underlying(card.value)
    return _underlying(card.args[0]) if type(card) is Term and card.word == "first" else card


def _but_count(claim: Claim) -> dict[str, Any]:
    return {name: facet.value for name, facet in claim.facets.items() if name != "count"}


def counted_facets(pool: Cards, namer: Namer) -> Facets:
    facets = cards_facets(pool, namer)
    if pool.filter is True:  # "the Types on your field", which only face-up monsters show
        facets["position"] = UNKNOWN
    return facets


def _subject(condition: Condition) -> Thing:
    """The one card that all of a condition's tests are about."""
    if type(condition) is Test:
        test = as_stat_test(condition) if condition.word in COMPARISONS else condition
        return None if test.word in _OWN_TOPICS or test.weight != "plain" else test.subject
    if type(condition) is Junction:
        subjects = {_subject(item) for item in condition.items}
        return subjects.pop() if len(subjects) == 1 else None
    return None
