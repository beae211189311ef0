"""A card's text as a list of the clauses that need code, and the places where that list can be cut."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from explorer.cardtext.clauses import CardText, Clause
from explorer.cardtext.cutting import Section
from explorer.cardtext.losses import lost_in_reading
from explorer.cardtext.shapes import Shape, Value, is_bare_success, shape_of_steps, shapes_of
from explorer.draft.prompts import clause_as_prompt, is_question
from explorer.draft.text.exact_words import exact_words
from explorer.meaning.logic import conjuncts
from explorer.meaning.records import (
    THAT_CARD,
    THIS_CARD,
    Action,
    Cards,
    Duration,
    Requirement,
    Result,
    Step,
    Test,
    walk,
)
from explorer.model.card_terms import TYPE_EQUIP, TYPE_FIELD, TYPE_MAXIMUM, TYPE_MONSTER, TYPE_TRAP

# The next clause happens only if this one was done, follows it, is in the same sentence, or happens anyway.
Link = Literal["if done", "follows", "beside", "apart"]

MAXIMUM_MODE = Test("maximum_mode", THIS_CARD)
_ALSO = re.compile("并且|also", re.IGNORECASE)
_STATES = frozenset({"exactly", "has", "only", "can_pick", "lp_behind", "more", "not_less", "equal", "at_least"})


class Unit(Struct):
    """One clause that needs code."""

    clause: Clause
    place: int  # among all the clauses of its text
    text: str
    key: int | None = None  # of its shape; None if it was not read
    values: tuple[Value, ...] = ()
    steps: tuple[Step, ...] = ()
    actions: tuple[Action, ...] = ()  # all that are in the steps
    marks: frozenset[str] = frozenset()
    duration: Duration | None = None
    words: str = ""  # what its shape does not keep
    is_event: bool = False  # it says when a Trap is activated, and not merely how the duel must stand
    if_done: bool = False  # it comes after "if you do"
    language: str = ""
    option: int = 0  # from 1, if it belongs to one of several effects that a player picks from

    @property
    def section(self) -> Section:
        return self.clause.section

    @property
    def then(self) -> bool:
        return any(action.then for action in self.actions[:1])

    @property
    def is_added(self) -> bool:
        """Whether "also" makes it depend on the sentence before. What binds a player happens anyway."""
        return bool(_ALSO.match(self.text)) and not any(action.lasting and action.side for action in self.actions)

    @property
    def is_guard(self) -> bool:
        return bool(self.steps) and type(self.steps[0]) is Requirement

    @property
    def is_in_maximum_mode(self) -> bool:
        """Whether it is a requirement that starts with "Maximum Mode"."""
        first = self.steps[0] if self.is_guard and self.section == "requirement" else None
        return type(first) is Requirement and MAXIMUM_MODE in conjuncts(first.condition)

    @property
    def is_about_cost(self) -> bool:
        return any(type(part) is Result and part.word == "paid" for part in walk(self.steps))

    @property
    def lost(self) -> frozenset[object]:
        """The values that its record drops. Finding them is slow, so they are compared last."""
        return lost_in_reading(self.text, self.language)

    def prompt(self, like: str = "") -> str:
        """Its words as a prompt, which is a question if the other one is."""
        return clause_as_prompt(self.text, self.language, is_question(like))

    def doing(self, *steps: Step, marks: frozenset[str] = frozenset()) -> "Unit":
        """A clause that could stand in its place."""
        assert self.clause.sense
        shape = shape_of_steps(steps, self.clause.sense.triggers if self.is_event else (), marks)
        words = exact_words(self.text, self.language, shape, self.clause.sense)
        unit = self if any(action.lasting for action in _actions_in(steps)) else replace(self, duration=None)
        return replace(
            unit, key=shape.key, values=shape.values, steps=steps, actions=_actions_in(steps), marks=marks, words=words
        )


class Passage:
    """`body`, `requirement`, `cost`, `events`, `effect` and `head` are lists of places in `units`."""

    def __init__(self, text: CardText, card_type: int) -> None:
        self.text, self.card_type = text, card_type
        self.is_lasting = bool(card_type & (TYPE_FIELD | TYPE_EQUIP))
        shapes = enumerate(shapes_of(text))
        self.units = [self._unit(place, shape) for place, shape in shapes if shape or not text.clauses[place].sense]
        places = range(len(self.units))
        self.body = [at for at in places if self.units[at].section != "preamble"]
        self.requirement = [at for at in places if self.units[at].section == "requirement"]
        self.cost = [at for at in self.requirement if self.units[at].actions]
        self.events = [at for at in places if self.units[at].is_event]
        self.effect = [at for at in places if self.units[at].section == "effect"]
        self._number_options()
        self._spread_turns()
        # What activating the effect tests for: the first action of each option, and all that leads up to it.
        self.heads = []
        for _, own in groupby(self.effect, key=lambda at: self.units[at].option):
            option = list(own)
            last = next((at for at in option if not _leads_on(self.units[at])), len(self.units))
            self.heads.append([at for at in option if at <= last])
        self.head = [at for head in self.heads for at in head]
        self.maximum_mode = self._maximum_mode()

    def _maximum_mode(self) -> str:
        """The left and right pieces of a Maximum Monster work `only` in Maximum Mode, `also` in it, or `never`."""
        if not self.card_type & TYPE_MAXIMUM or self._mentions("maximum_procedure", range(len(self.units))):
            return ""
        if any(unit.is_in_maximum_mode for unit in self.units):
            return "only"
        return "never" if self._mentions("maximum_mode", self.requirement) else "also"

    def _mentions(self, word: str, places: Iterable[int]) -> bool:
        parts = (part for at in places for part in walk(self.units[at].steps))
        return any(word in (getattr(part, "word", None), getattr(part, "verb", None)) for part in parts)

    def _number_options(self) -> None:
        """Only a monster's effect that is nothing but options, each on its own line."""
        units = [self.units[at] for at in self.effect]
        lines = [self.text.text.count("\n", 0, unit.clause.start) for unit in units]
        starts = [line for line, unit in zip(lines, units, strict=True) if unit.text.startswith(("●", "•"))]
        if self.card_type & TYPE_MONSTER and len(starts) > 1 and sorted(set(lines)) == starts:
            for line, unit in zip(lines, units, strict=True):
                unit.option, unit.marks = starts.index(line) + 1, unit.marks - {"option"}

    def _spread_turns(self) -> None:
        """ "During your turn" holds to the end of its sentence, or until another turn is named."""
        for before, unit in pairwise(self.units):
            if is_one_sentence(before, unit) and not any(mark.startswith("during") for mark in unit.marks):
                is_lasting = unit.section == "continuous" or self.is_lasting
                unit.marks |= {mark for mark in before.marks if mark.startswith("during") and is_lasting}

    def _unit(self, place: int, shape: Shape | None) -> Unit:
        text, clause = self.text, self.text.clauses[place]
        unit = Unit(clause, place, text.quote(clause), language=text.language)
        if shape and clause.sense:
            unit.key, unit.values, unit.steps = shape.key, shape.values, shape.steps
            unit.actions = _actions_in(shape.steps)
            unit.marks = clause.sense.marks - {"requirement"}
            unit.duration = text.duration_of(clause) if any(action.lasting for action in unit.actions) else None
            unit.words = exact_words(unit.text, text.language, shape, clause.sense)
            is_of_trap = self.card_type & TYPE_TRAP and clause.section == "requirement"
            unit.is_event = bool(is_of_trap and (clause.sense.triggers or is_about_event(shape.steps)))
            unit.if_done = any(is_bare_success(before.sense) for before in text.clauses[:place][-1:])
        return unit

    def is_continuous(self, unit: Unit) -> bool:
        """Whether a clause holds for as long as the card is there, and is not a step that is carried out."""
        return unit.section == "continuous" or (unit.section == "effect" and self.is_lasting)

    def actions_at(self, places: Iterable[int]) -> list[Action]:
        return [action for at in places for action in self.units[at].actions]

    def can_cut(self, before: int) -> bool:
        """Whether the clauses on the two sides can take their code from different cards."""
        if not 0 < before < len(self.units):
            return True
        wholes = [self.cost, self.events] if self.is_lasting else [self.cost, self.events, *self.heads]
        if any(whole and whole[0] < before <= whole[-1] for whole in wholes):
            return False
        last, following = self.units[before - 1], self.units[before]
        if following.section == "continuous" and self.requirement:  # which holds for every one of them
            return False
        if following.section == "preamble" and "that way" in following.words:
            return False
        if following.section == "requirement":
            return last.section != "requirement" or not self.card_type & TYPE_EQUIP
        if following.section == "effect" and not self.is_lasting:
            return not any(action.verb == "choose" for action in last.actions[-1:])
        sentence = [unit for unit in self.units[:before] if is_one_sentence(unit, following)]
        is_governed = any(unit.is_guard or unit.key is None or unit.marks for unit in sentence)
        refers_back = any(action.cards == THAT_CARD for action in following.actions)
        return not sentence or (following.section != "preamble" and not is_governed and not refers_back)

    def link_after(self, at: int) -> Link | None:
        if self.is_lasting or at not in self.effect or at + 1 not in self.effect:
            return None
        following = self.units[at + 1]
        if following.option != self.units[at].option:
            return None
        last = self.units[at].actions[-1:]
        is_moving = any(not action.lasting and action.verb != "choose" for action in last)
        if following.if_done or any(
            (type(part) is Result and part.word == "moved") or (is_moving and _is_pronoun(part))
            for part in walk(following.steps)
        ):
            return "if done"
        if following.is_guard or following.then or following.is_added:
            return "follows"
        return "beside" if is_one_sentence(self.units[at], following) else "apart"


def is_one_sentence(one: Unit, other: Unit) -> bool:
    return (one.clause.sentence, one.section) == (other.clause.sentence, other.section)


@lru_cache(5000)
def _actions_in(steps: tuple[Step, ...]) -> tuple[Action, ...]:
    return tuple(part for part in walk(steps) if type(part) is Action)


def _is_pronoun(part: object) -> bool:
    return (type(part) is Action and part.cards == THAT_CARD) or (type(part) is Result and part.word == "that")


def _leads_on(unit: Unit) -> bool:
    return unit.key is not None and (not unit.actions or unit.actions[-1].verb == "choose")


def is_about_event(steps: tuple[Step, ...]) -> bool:
    facts = [part for step in steps if type(step) is Requirement for part in walk(step)]
    outermost = next((part for part in facts if type(part) is Test), None)
    is_among_some = any(type(part) is Cards and part.among is not None for part in facts)
    return is_among_some or (outermost is not None and outermost.word not in _STATES)
