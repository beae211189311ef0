"""Flattens steps into claims: one thing that is done, one set of cards, or one test."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from explorer.compare.amounts import (
    ENDLESS,
    Amount,
    amounts,
    constant_facet,
    duration_facet,
    formula_of,
    player_facet,
    range_facet,
)
from explorer.compare.conditions import Claim, ConditionFlattener, Guard, counted_facets
from explorer.compare.facets import (
    ANY_CLASS,
    ANY_POSITION,
    FACE_UP,
    UNKNOWN,
    Facet,
    Facets,
    Namer,
    cards_facets,
    filter_facets,
    race_bits,
    selection_facets,
)
from explorer.compare.grouping import ways_of
from explorer.meaning.logic import negate
from explorer.meaning.records import (
    NOWHERE,
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Action,
    Branch,
    CardName,
    Cards,
    Cases,
    Condition,
    EffectMeaning,
    Grant,
    Junction,
    Loop,
    Number,
    Offer,
    Options,
    Pick,
    Requirement,
    Result,
    Step,
    Term,
    Test,
    Thing,
    Unknown,
)

_EVENT_SET, EVENT_SPECIAL_SUMMON = 1106, 1102
EVENTS = {
    1100: "EVENT_SUMMON_SUCCESS",
    1102: "EVENT_SPSUMMON_SUCCESS",
    1110: "EVENT_DRAW",
    1130: "EVENT_ATTACK_ANNOUNCE",
}

# Verbs that one slip turns into each other are one topic, and the verb is then a facet.
_TOPICS = {
    **dict.fromkeys(("send_to_grave", "add_to_hand", "destroy", "shuffle_into_deck", "place_on_deck_top",
                     "place_on_deck_bottom", "place_on_deck_either"), "move"),
    **dict.fromkeys(("change_atk", "change_def"), "stat"),
    **dict.fromkeys(("mill", "mill_bottom"), "mill"),
    **dict.fromkeys(("extra_attacks", "extra_attacks_on_monsters"), "attacks"),
    **dict.fromkeys(("damage", "gain_lp"), "lp change"),
}  # fmt: skip
_SAME_VERBS = {
    "return_to_hand": "add_to_hand", "cannot_declare_attack": "cannot_attack", "reveal": "show",
    "bar_traps": "attacks_bar_traps", "cannot_special_summon_face_up": "cannot_special_summon",
    "triple_tribute": "double_tribute", "deck_top_to_bottom": "arrange", "order_deck_top": "arrange",
    "deck_bottom_to_top": "arrange", "move_within": "arrange",
    "put_back": "arrange", "shuffle_deck": "arrange", "set_any": "set_card", "pierce_double": "pierce",
    "add_name": "change_name", "no_traps_in_battle": "cannot_activate",
}  # fmt: skip
_OPAQUE = frozenset({"unknown", "too_long", "apply", "note", "set", "raise_event", "mark", "procedure"})
_BY_PLAYER = frozenset({"draw", "gain_lp", "pay_lp"})
_TO_PLAYER = frozenset({
    "damage", "mill", "mill_bottom", "mill_some", "excavate", "special_summon", "cannot_activate", "attack_limit",
    "cannot_special_summon", "cannot_normal_summon",
})  # fmt: skip
_PLACED = frozenset({"special_summon", "change_position", "fusion_summon", "add_or_special_summon"})
_MADE_OF_KINDS = ("fusion_summon", "ritual_summon", "tribute_procedure")  # their cards need no place
_STAGES = {"condition": "requirement", "cost": "requirement", "cost check": "check", "legality check": "check"}
# The verbs whose first detail is a set of cards, and whether it is only a kind of card, which is never chosen.
_WITH_CARDS = {
    **dict.fromkeys(("equip", "choose_materials"), False),
    **dict.fromkeys(("double_tribute", "tribute_procedure", "survive_battle", "cannot_attack_targets"), True),
}


class Flattener(ConditionFlattener):
    def __init__(self, namer: Namer) -> None:
        super().__init__(namer)
        self.each: Thing = None  # what `THAT_CARD` stands for
        self._offer: Action | Offer | None = None  # the question that the next thing to be done answers
        self._trigger: Claim | None = None  # one for the whole card, however its Effects share the events
        self._has_asked = False  # for the choice that was made last, and so for what is done with it

    def effect(self, effect: EffectMeaning) -> None:
        self.at, under, first = effect.at, self.under, len(self.claims)
        self.is_opaque |= effect.kind == "unknown"
        if effect.kind in ("activation", "trigger", "quick"):
            self.stage = "requirement"
            self.triggers(effect.triggers)
        for part in effect.parts:
            self.stage = _STAGES.get(part.stage, "effect")
            if part.stage == "procedure":  # what it needs is told after what it allows
                self.steps(tuple(sorted(part.steps, key=lambda step: type(step) is not Requirement)))
            else:
                self.steps(part.steps)
        for option in effect.options:
            self.effect(option)
        self.under = under
        if not effect.registered:
            self._not_done_once(first)

    def _not_done_once(self, first: int) -> None:
        for claim in self.claims[first:]:
            claim.is_done_once = False

    def triggers(self, events: tuple[Thing, ...]) -> None:
        known = [event for event in events if type(event) is Number and event.value in EVENTS]
        if any(getattr(event, "value", None) == _EVENT_SET for event in events):
            known = []  # a monster can also be Set by a Special Summon
        if known and self._trigger:
            facet = self._trigger.facets["event"]
            facet.value |= {event.value for event in known}
        elif known:
            facet = Facet(frozenset(event.value for event in known), known[0].at)
            self._trigger = self.add("trigger", "trigger", {"event": facet}, facet.at)

    def steps(self, steps: tuple[Step, ...]) -> None:
        for step in steps:
            if step.at.end:
                self.at = step.at
            if type(step) is Action:
                if not step.routine:
                    self._action(step)
                with self.within(Guard(True, [])):
                    self.steps(step.steps)
            elif type(step) is Branch:
                self._branch(step)
            elif type(step) is Requirement:
                if not step.routine:
                    self.under += (self.guard(step.condition, self.stage),)
            elif type(step) is Loop:
                first, outer, self.each = len(self.claims), self.each, step.over if step.how == "each" else self.each
                self.steps(step.steps)
                self.each = outer
                if step.how != "each":
                    self._not_done_once(first)
            elif type(step) is Offer:
                self._offer = step
                self.steps(step.steps)
                self._offer = None
                self.steps(step.otherwise)
            elif type(step) is Options:
                certain, self.certain = self.certain, False
                for option in step.options:
                    with self.within(Guard(True, [])):
                        self.steps(option.steps)
                self.certain = certain
            elif type(step) is Grant:
                stage = self.stage
                self.effect(step.effect)
                self.stage = stage

    def _branch(self, branch: Branch) -> None:
        ways = [(branch.condition, branch.steps)]
        if branch.otherwise:
            ways.append((negate(branch.condition), branch.otherwise))
        guards = [Guard(condition, []) if branch.routine else self.guard(condition) for condition, _ in ways]
        certain, self.certain = self.certain, self.certain and not branch.otherwise
        for guard, (_, steps) in zip(guards, ways, strict=True):
            with self.within(guard):
                self.steps(steps)
        self.certain = certain

    def _action(self, action: Action) -> None:
        verb = _SAME_VERBS.get(action.verb, action.verb)
        if verb in _OPAQUE:
            self.is_opaque = True
            return
        first = len(self.claims)
        target = self.each if action.cards == THAT_CARD and self.each is not None else action.cards
        if verb not in ("arrange", "shuffle_hand") and not ("deck" in verb and type(target) is Cards and target.among):
            self.cards(
                target, _use_of(action.steps) if verb == "choose" else verb, action.lasting and type(target) is not Pick
            )
        side = (action.player or YOU) if verb in _BY_PLAYER else action.side if verb in _TO_PLAYER else None
        if verb != "choose":
            for player in (YOU, OPPONENT) if getattr(side, "word", None) == "both" and not action.lasting else (side,):
                self._deed(action, verb, target, player)
        if action.condition is not True:
            done, guard = self.claims[first:], self.guard(action.condition)
            for made in done:
                made.under += (guard,)
        if not action.optional and (verb == "arrange" or (verb == "show" and self._has_asked)):
            return  # it comes between a question and what was asked about
        asked = action if action.optional else self._offer
        claim = next(
            (claim for claim in self.claims[first:] if claim.topic != "counted" and claim.stage == "effect"), None
        )
        if claim and (asked or not self._has_asked) and not verb.endswith(("procedure", "materials")):
            claim.facets["optional"] = Facet(bool(asked), asked.at if asked else claim.at)
            claim.prompts = asked.prompts if asked else ()
        self._offer, self._has_asked = None, bool(asked) and verb == "choose"

    def _deed(self, action: Action, verb: str, target: Thing, side: Thing) -> None:
        facets: Facets = {}
        topic = _TOPICS.get(verb, verb)
        source = target.among if type(target) is Cards else target
        if "deck" in verb and (getattr(source, "word", None) == "rest" or getattr(source, "verb", None) == "excavate"):
            topic = "arrange"
        elif type(source) is Term and source.word in ("deck_top", "deck_bottom", "union"):
            self.is_opaque = True
        if topic != verb and "arrange" not in (topic, verb):
            facets["verb"] = Facet(verb, action.at)
        if side is not None:
            facets["player"] = player_facet(side)
        if verb in _PLACED and (action.position is not None or verb == "change_position"):
            position = facets["to position"] = constant_facet(action.position) if action.position else Facet(0)
            position.value = position.value and position.value & ANY_POSITION
        if action.lasting:
            facets["duration"] = duration_facet(action.duration)
        if target is not None and topic in ("move", "stat"):
            is_other = type(target) in (Pick, Cards) or getattr(target, "word", "") == "chosen"
            facets["target"] = Facet("other cards" if is_other else "this card" if target == THIS_CARD else None)
        self._details(action, verb, facets)
        if verb == "fusion_materials":
            self._materials(action)
            return
        if verb == "maximum_procedure" and action.amount is not None:
            self.add(topic, verb, facets, action.at)
            topic, verb, facets = "maximum_atk", "maximum_atk", {}
        if action.amount is None or topic == "arrange":
            self.add(topic, verb, facets, action.at)
            return
        for amount in self._amounts(action.amount):
            claim = self.add(topic, verb, facets | {"amount": amount.factor, "per": Facet(amount.per)}, action.at)
            claim.certain &= type(action.amount) is Number or amount.per != ""
            claim.formula = formula_of(action.amount) if amount.per is None else None
            for pool in amount.pools:
                self.add("counted", verb, counted_facets(pool, self.namer), action.at, pool)

    def _amounts(self, thing: Thing) -> Iterator[Amount]:
        """Each while the guards of its case are in force."""
        if type(thing) is not Cases:
            yield from amounts(thing)
            return
        guards = self.guard(thing.condition), self.guard(negate(thing.condition))
        for guard, case in zip(guards, (thing.then, thing.otherwise), strict=True):
            with self.within(guard):
                yield from (amount for amount in self._amounts(case) if amount.factor.value != 0)

    def _details(self, action: Action, verb: str, facets: Facets) -> None:
        details = action.details
        first = details[0] if details else None
        if verb == "change_race":
            facets["new race"] = Facet(race_bits(first), first.at) if type(first) is Number else constant_facet(first)
        elif verb == "change_attribute":
            facets["new attribute"] = constant_facet(first)
        elif verb in ("change_name", "maximum_procedure") and details:
            facets["names"] = self._names(details)
        elif verb == "mill_some":
            facets["count"] = range_facet(details[0], details[1])
        elif type(first) is Term and first.word == "effects":
            whose, kinds, cards, other_tests = first.args[:4]
            if verb == "cannot_activate":
                self.cards(cards, verb, True)
            elif other_tests is not True:
                facets["whose effects"] = facets["which effects"] = UNKNOWN
            else:
                facets["whose effects"] = player_facet(whose) if whose else Facet("both")
                if type(kinds) is Cases and whose:  # by player, and with no kinds for the other one
                    kinds = {kinds.then: kinds.otherwise, kinds.otherwise: kinds.then}.get(Number(0), kinds)
                which = constant_facet(kinds) if kinds else Facet(ANY_CLASS)
                facets["which effects"] = which if cards is None else UNKNOWN
        elif verb in _WITH_CARDS:
            self.cards(first, verb, _WITH_CARDS[verb])

    def _materials(self, action: Action) -> None:
        materials = list(_materials_in((*action.details[:1], action.cards)))
        facets = filter_facets(Junction(False, tuple(kind for kind, _ in materials)), self.namer)
        facets.pop("class", None)
        claim = self.add(action.verb, action.verb, facets | {"count": UNKNOWN}, action.at)
        if all(count for _, count in materials):
            each: Counter[object] = Counter()
            for kind, count in materials:
                each[ways_of(kind, self.namer)] += count[0]
            least, most = (sum(count[end] for _, count in materials) for end in (0, 1))
            claim.facets["count"], claim.particulars = Facet((least, min(most, ENDLESS))), each

    def _names(self, things: tuple[Thing, ...]) -> Facet:
        named = [self.namer(thing) if type(thing) is CardName else None for thing in things]
        if None in named:
            return UNKNOWN
        test = Test("name", None, things)
        return Facet(frozenset((True, name) for name in named), getattr(things[0], "at", NOWHERE), test)

    def cards(self, thing: Thing, verb: str, lasting: bool = False) -> None:
        if type(thing) is Term and thing.word in ("together", "either", "union"):
            self._several(thing, verb)
            return
        pool = thing.cards if type(thing) is Pick else thing
        if type(pool) is Term and pool.word in ("with_highest", "with_lowest"):
            pool = pool.args[0]
        if type(pool) is Term and pool.word == "union":
            self._several(pool, verb)
            return
        if type(pool) is Cards:
            facets = cards_facets(pool, self.namer)
            if pool.among is not None and pool.place is None:
                facets |= {"zone": Facet(0), "position": UNKNOWN}
                if (
                    type(pool.among) is not Result
                    or pool.among.word == "chosen"
                    or facets.keys() == {"zone", "position"}
                ):
                    facets["open"] = UNKNOWN
            elif (pool.place is None and type(thing) is Pick and verb not in _MADE_OF_KINDS) or verb in _OPAQUE:
                facets["open"] = UNKNOWN
        elif type(thing) is Pick:
            facets = {"open": UNKNOWN}
        else:
            self.is_opaque |= type(thing) is Unknown
            return
        formula = None
        if type(thing) is Pick and lasting:
            if thing.check is not True:
                facets["check"] = UNKNOWN
        elif type(thing) is Pick:
            facets["count"] = range_facet(thing.min, thing.max)
            formula = formula_of(thing.min, thing.max) if facets["count"].value is None else None
            if thing.check is not True:
                facets |= selection_facets(thing.check)
                if facets.get("side") is UNKNOWN or "open" in facets:  # it may choose for two clauses at once
                    facets["count"] = facets["zone"] = UNKNOWN
            for amount in amounts(thing.max):
                for counted in amount.pools:
                    self.add("counted", verb, cards_facets(counted, self.namer), about=counted)
        if lasting:
            facets |= _as_lasting(facets.get("position"), verb)
        claim = self.add("cards", verb, facets, about=pool if type(pool) is Cards else None)
        claim.formula = formula
        claim.particulars = "random" if type(thing) is Pick and thing.random else None

    def _several(self, several: Term, verb: str) -> None:
        """Scripts choose these in one go or in several, so only what the parts have between them is kept."""
        pools = [item.cards if type(item) is Pick else item for item in several.args]
        kinds = [pool for pool in pools if type(pool) is Cards]
        any_kind = Cards(Junction(False, tuple(kind.filter for kind in kinds)))
        facets = filter_facets(any_kind.filter, self.namer)
        for name in ("class", "position"):
            facets[name] = UNKNOWN
        self.add("cards", verb, facets | {"several": UNKNOWN}, about=any_kind if kinds else None).certain = False


def _materials_in(parts: tuple[Thing, ...]) -> Iterator[tuple[Condition, Any]]:
    """Each kind of Fusion Material, with its least and greatest number, or None if those are not known."""
    for part in parts:
        if type(part) is Pick:
            count = range_facet(part.min, part.max).value if part.check is True else None
            yield from ((kind, count and (count[0], count[1] or ENDLESS)) for kind, _ in _materials_in((part.cards,)))
        elif type(part) is Term and part.word == "together":
            yield from _materials_in(part.args)
        elif type(part) is Term and part.word == "either":
            yield Junction(False, tuple(kind for kind, _ in _materials_in(part.args))), (1, 1)
        elif type(part) is CardName:
            yield Test("name", None, (part,), at=part.at), (1, 1)
        elif type(part) is Cards:
            yield part.filter, (1, 1)
        elif part is not None:
            yield Test("holds"), None


def _as_lasting(position: Facet | None, verb: str) -> Facets:
    """A lasting effect reaches only face-up monsters, so that a script need not say so."""
    if verb.startswith("cannot") and verb.endswith("_summon"):
        position = UNKNOWN  # the one that it would be summoned in
    elif position is None:
        position = Facet(FACE_UP)
    elif position.value is not None:
        position = Facet(position.value & FACE_UP or position.value, position.at, position.test)
    return {"class": UNKNOWN, "position": position}


def _use_of(steps: tuple[Step, ...]) -> str:
    """The first thing that is done after a choice."""
    for step in steps:
        if type(step) is Action and not step.routine:
            return _SAME_VERBS.get(step.verb, step.verb)
        if type(step) is Branch or type(step) is Loop:
            return _use_of(step.steps)
    return "choose"
