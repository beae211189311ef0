"""Which of the gaps between paired and unpaired claims are real. What was not understood is never evidence."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from msgspec.structs import replace

from explorer.compare.amounts import ENDLESS
from explorer.compare.conditions import Claim
from explorer.compare.facets import EVERYTHING, FACE_UP, FILTER, UNKNOWN, Facet, Namer
from explorer.compare.flattening import EVENT_SPECIAL_SUMMON
from explorer.compare.grouping import left_to_some_ways
from explorer.compare.matching import SETS, Pair, differing, is_part_of_other
from explorer.model.card_terms import TYPE_FIELD
from explorer.model.locations import DECK

Gap = tuple[str, Claim | None, Claim | None]  # a facet or `step`, what is said, and what is done

# A clause is carried out without these having code of their own.
UNCHECKED = frozenset({"succeeded", "trigger", "counted", "rolled", "coin"})

# What is never implied by something else, so that one side cannot have it without the other.
_PLAIN_DEEDS = frozenset({
    "move", "stat", "mill", "attacks", "lp change", "draw", "pay_lp", "special_summon", "change_position", "set_card",
    "change_level", "pierce", "attack_directly", "cannot_attack", "cannot_attack_directly", "survive_effects",
    "survive_battle", "negate_attack", "fusion_summon", "ritual_summon", "change_race", "change_attribute", "excavate",
    "double_tribute", "take_control", "change_name",
})  # fmt: skip
_PLAIN_TESTS = frozenset({"turn", "exists", "lp", "lp_behind"})
_IMPLIES = {
    "add_or_special_summon": ("add_to_hand", "special_summon"),
    "place_on_deck_top": ("excavate",),  # to show the card
    "arrange": ("place_on_deck_top", "place_on_deck_bottom", "place_on_deck_either"),
    "mill": ("send_to_grave",),
    "only_one_attacks": ("cannot_attack",),
    "only_one_attacks_directly": ("cannot_attack_directly",),
    "fusion_summon": ("special_summon",),  # if a script spells out the procedure
    "ritual_summon": ("special_summon",),
}
_FROM_DECK = ("excavate", "mill", "mill_some")
_SEEN_FACE_UP = FILTER - {"class", "position"} | {"per"}  # on the field, these imply that a card is face-up
_FOR_ONE_BATTLE = ("attacks", "cannot_attack_targets", "cannot_attack_directly")  # so a text need give no duration
_MOST_SUMMANDS = 6


class Judge:
    def __init__(self, text: list[Claim], script: list[Claim], pairs: list[Pair], namer: Namer) -> None:
        self.text, self.script, self.pairs, self._namer = text, script, pairs, namer
        self.paired = {claim for pair in pairs for claim in pair[:2]}

    def other_values(self) -> Iterator[Gap]:
        for said, done, names in self.pairs:
            for name in names:
                if not self._is_excused(name, said, done):
                    yield name, said, done
            if not names and "check" not in done.facets and "several" not in said.facets | done.facets:
                yield from self._untested(said, done)
            if self._is_number_for_formula(said, done):
                yield "amount", said, done

    def _untested(self, said: Claim, done: Claim) -> Iterator[Gap]:
        """In `a and b or c`, a card can pass without `a`."""
        for name in left_to_some_ways(said.filter, done.filter, self._namer):
            if said.value(name) not in (None, EVERYTHING.get(name)) and name in done.facets:
                others = {key: facet for key, facet in done.facets.items() if key != name}
                yield name, said, replace(done, facets=others, is_partly_tested=True)

    def _is_number_for_formula(self, said: Claim, done: Claim) -> bool:
        """Or the reverse. Where either side has several such steps, it may have worked the formula out by cases."""
        measures = said.value("per"), done.value("per")
        if None in (*measures, said.value("amount"), done.value("amount")) or measures.count("") != 1:
            return False
        alike = (claim for claim in self.text + self.script if claim.is_deed and claim.verb in (said.verb, done.verb))
        return done.is_done_once and sum(1 for _ in alike) == 2

    def _is_excused(self, name: str, said: Claim, done: Claim) -> bool:
        ours, theirs = said.value(name), done.value(name)
        if name == "amount":
            return self._is_sum(done, said, self.text) or self._is_sum(said, done, self.script)
        if name == "verb" and "deck" in ours and "deck" in theirs:  # cards can be put on top, and then be moved
            return any(other.topic == "arrange" for other in self.script)
        is_part = is_part_of_other(ours, theirs)
        if is_part and (_in_all(name, done, self.script) == ours or _in_all(name, said, self.text) == theirs):
            return True  # one side takes the alternatives one by one
        if name == "position" and ours is None:
            if said.topic == "summons":  # a Normal Summon is always face-up, and a Set monster face-down
                events = (claim.value("event") for claim in self.text if claim.topic == "trigger")
                return EVENT_SPECIAL_SUMMON not in next(events, ())
            if theirs == FACE_UP and (said.facets.keys() & _SEEN_FACE_UP or done.verb.startswith("change_")):
                return True
            return done.verb == "change_position"  # it leaves out those that are in the new position already
        if name == "kind" and done.verb == "set_card" and theirs == (ours or frozenset()) | {-TYPE_FIELD}:
            return True  # a Field Spell cannot be Set in the Spell & Trap Zone
        if name == "count" and said.topic == "exists":  # "2 with the same name" is 1 that has a namesake
            return "check" in said.facets and "check" not in done.facets and "open" in done.facets
        if name == "duration" and ours == "":
            return said.topic in _FOR_ONE_BATTLE
        if said.verb == "choose_materials" and any(
            c.topic in ("not_as_material", "other_materials") for c in self.text
        ):
            return True
        return ("several" in said.facets or "several" in done.facets) and (is_part or None in (ours, theirs))

    def sums_with(self, said: Claim) -> list[Claim]:
        """The script's steps that do this one and others of the text at once."""
        alike = (done for done in self.script if done.verb == said.verb and done.value("amount"))
        return [done for done in alike if said.value("amount") and self._is_sum(done, said, self.text)]

    def _is_sum(self, whole: Claim, part: Claim, others: list[Claim]) -> bool:
        """400, and 600 more in some case, is 400 or 1000."""
        parts = [other for other in others if other.verb == part.verb and other.value("amount")]
        return any(
            sum(other.value("amount") for other in some) == whole.value("amount")
            and not (whole.certain and self.paired.issuperset(some))
            for size in (2, 3)
            for some in combinations(parts[:_MOST_SUMMANDS], size)
        )

    def not_done(self) -> Iterator[Gap]:
        """For a script that was wholly understood."""
        for said in self.text:
            is_plain = said.topic in _PLAIN_DEEDS or said.topic in _PLAIN_TESTS
            if is_plain and self._is_alone(said, self.script):
                yield "step", said, None

    def not_said(self) -> Iterator[Gap]:
        """For a text that was wholly read."""
        for done in self.script:
            stages = ("requirement", "effect") if done.topic in _PLAIN_DEEDS else ("requirement",)
            is_plain = done.topic in _PLAIN_DEEDS or done.topic in _PLAIN_TESTS
            if is_plain and done.stage in stages and self._is_alone(done, self.text):
                yield "step", None, done

    def is_unexplained(self, test: Claim) -> bool:
        """Whether a script's plain test is neither a condition of the text, nor a look for the cards of a step."""
        if test.topic == "exists":
            users = (claim for claim in self.text + self.script if claim.verb != "test" or claim in self.text)
            return test.value("zone") != DECK and not any(
                self._stands_for(test, other) or _as_guard_differs(other, test) == [] for other in users
            )
        return test.topic in _PLAIN_TESTS and not any(self._stands_for(test, other) for other in self.text)

    def _is_alone(self, claim: Claim, others: list[Claim]) -> bool:
        return (
            claim not in self.paired and claim.certain and not any(self._stands_for(claim, other) for other in others)
        )

    def _stands_for(self, lone: Claim, other: Claim) -> bool:
        """Whether a claim of the other side may be this one in another form."""
        if (lone.verb, other.verb) == ("cannot_attack_directly", "cannot_attack_targets"):
            return other in self.text  # "can attack only…"
        if lone.verb in ("fusion_summon", "ritual_summon") and other.verb == "special_summon":
            return other not in self.paired
        if lone.topic not in _PLAIN_TESTS:
            return (other.topic == lone.topic and not other.certain) or lone.verb in _IMPLIES.get(other.verb, ())
        is_spare = other not in self.paired
        if is_spare and other.verb == "test" and other.stage != "check" and other.topic not in UNCHECKED:
            return other.stage != "guard" or lone.stage != "requirement"
        if lone.topic != "exists" or other.topic not in (*SETS, "measure"):
            return is_spare and other.topic == lone.topic
        if "check" in lone.facets or (
            lone.stage != "requirement" and other.value("optional") and "check" in other.facets
        ):
            return True
        names = set(differing(lone, other)) - {"count", "class"}
        if other.topic == "cards" and lone in self.text and names:
            return False
        shared = names & lone.facets.keys() & other.facets.keys()
        return all(is_part_of_other(lone.value(name), other.value(name)) for name in shared)

    def stray_guards(self) -> Iterator[Gap]:
        """A test that there are cards for a clause, which looks elsewhere or for another number."""
        for done in self.script:
            if done.topic != "exists" or done.stage not in ("check", "guard") or done in self.paired:
                continue
            if not done.certain or "open" in done.facets:
                continue
            if any(other.verb != "test" and _as_guard_differs(other, done) == [] for other in self.script):
                continue
            ways = [(names, said) for said in self.text if (names := _as_guard_differs(said, done)) is not None]
            names, said = min(ways, key=lambda way: (len(way[0]), way[1].stage != "effect"), default=([], done))
            if len(names) == 1 and self._is_stray(names[0], done):
                yield names[0], _as_guard(said), done

    def _is_stray(self, name: str, done: Claim) -> bool:
        if done.value("zone") != DECK or name == "side":
            return name in ("side", "zone", "count")
        # A test of the Deck may ask only that it is not empty, or count the cards for several clauses.
        users = sum(said.topic in (*_FROM_DECK, "draw") for said in self.text)
        return name == "count" and done.value("count") != (1, ENDLESS) and users == 1 and self._is_from_effect()

    def _is_from_effect(self) -> bool:
        return any(said.topic in _FROM_DECK and said.stage == "effect" for said in self.text)


def _in_all(name: str, like: Claim, claims: list[Claim]) -> object:
    """The values that several claims of one verb allow between them."""
    values = [c.value(name) for c in claims if (c.topic, c.verb) == (like.topic, like.verb) and name in c.facets]
    return reduce(or_, values) if len(values) > 1 and None not in values else None


def _as_guard(said: Claim) -> Claim:
    """The test that there are enough cards for what a clause does."""
    if said.topic in _FROM_DECK:
        least = said.value("amount") if said.value("per") == "" else None
        facets = {"zone": Facet(DECK), "side": said.facets.get("player", UNKNOWN)}
    else:
        count = said.value("count") if "count" in said.facets else (1,)  # for "all of them", one will do
        is_plain = said.topic in ("cards", "counted") and "check" not in said.facets
        least, facets = count[0] if count and is_plain else None, said.facets
    return Claim("exists", "test", facets | {"count": Facet((least, ENDLESS) if least else None)}, clause=said.clause)


def _as_guard_differs(said: Claim, done: Claim) -> list[str] | None:
    if said.topic not in (*SETS, "measure", *_FROM_DECK) or said.stage == "check":
        return None
    names = differing(_as_guard(said), done)
    is_least = done.stage == "check" and done.value("count") and done.value("count")[1] == ENDLESS
    return names if is_least else [name for name in names if name != "count"]
