"""A card's text as a list of the clauses that need code, and the places where that list can be cut."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from explorer.cardtext.clauses import CardText, Clause
from explorer.cardtext.cutting import Section
from explorer.cardtext.shapes import Shape, Value, is_bare_success, shape_of_steps, shapes_of
from explorer.draft.exact_words import exact_words
from explorer.meaning.records import THAT_CARD, Action, Cards, Duration, Requirement, Result, Step, Test, walk
from explorer.model.card_terms import TYPE_EQUIP, TYPE_FIELD, TYPE_TRAP

# The next clause happens only if this one was done, follows it, is in the same sentence, or happens anyway.
Link = Literal["if done", "follows", "beside", "apart"]

_STATES = frozenset({"exactly", "has", "only", "can_pick", "lp_behind", "more", "not_less", "equal", "at_least"})


class Unit(Struct):
    """One clause that needs code."""

    clause: Clause
    place: int  # among all the clauses of its text
    text: str
    key: int | None = None  # of its shape; None if it was not read
    values: tuple[Value, ...] = ()
    steps: tuple[Step, ...] = ()
    duration: Duration | None = None
    words: str = ""  # what its shape does not keep
    is_event: bool = False  # it says when a Trap is activated, and not merely how the duel must stand
    if_done: bool = False  # it comes after "if you do"

    @property
    def section(self) -> Section:
        return self.clause.section

    @property
    def actions(self) -> list[Action]:
        return [part for part in walk(self.steps) if type(part) is Action]

    @property
    def then(self) -> bool:
        return any(action.then for action in self.actions[:1])

    @property
    def marks(self) -> frozenset[str]:
        return self.clause.sense.marks if self.clause.sense else frozenset()

    @property
    def is_guard(self) -> bool:
        return bool(self.steps) and type(self.steps[0]) is Requirement

    @property
    def is_about_cost(self) -> bool:
        return any(type(part) is Result and part.word == "paid" for part in walk(self.steps))

    def doing(self, *steps: Step, marks: frozenset[str] = frozenset()) -> "Unit":
        """A clause that could stand in its place."""
        shape = shape_of_steps(steps, marks=marks)
        return replace(self, key=shape.key, values=shape.values, steps=steps)


class Passage:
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
        # What activating the effect tests for: its first action, and all that leads up to it.
        last = next((at for at in self.effect if not _leads_on(self.units[at])), len(self.units))
        self.head = [at for at in self.effect if at <= last]

    def _unit(self, place: int, shape: Shape | None) -> Unit:
        text, clause = self.text, self.text.clauses[place]
        unit = Unit(clause, place, text.quote(clause))
        if shape and clause.sense:
            unit.key, unit.values, unit.steps = shape.key, shape.values, shape.steps
            unit.duration = text.duration_of(clause) if any(action.lasting for action in unit.actions) else None
            unit.words = exact_words(unit.text, text.language, shape)
            is_of_trap = self.card_type & TYPE_TRAP and clause.section == "requirement"
            unit.is_event = bool(is_of_trap and (clause.sense.triggers or _is_about_event(shape.steps)))
            unit.if_done = any(is_bare_success(before.sense) for before in text.clauses[:place][-1:])
        return unit

    def can_cut(self, before: int) -> bool:
        """Whether the clauses on the two sides can take their code from different cards."""
        if not 0 < before < len(self.units):
            return True
        if any(
            run and run[0] < before <= run[-1] for run in (self.cost, self.events, self.head * (not self.is_lasting))
        ):
            return False
        last, following = self.units[before - 1], self.units[before]
        if following.section == "continuous" and self.requirement:  # which holds for every one of them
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
        if following.if_done or any(
            type(part) is Result and part.word == "moved"
            for part in walk(following.actions[0].cards if following.actions else ())
        ):
            return "if done"
        if following.is_guard or following.then:
            return "follows"
        return "beside" if is_one_sentence(self.units[at], following) else "apart"


def is_one_sentence(one: Unit, other: Unit) -> bool:
    return (one.clause.sentence, one.section) == (other.clause.sentence, other.section)


def _leads_on(unit: Unit) -> bool:
    return unit.key is not None and (not unit.actions or unit.actions[-1].verb == "choose")


def _is_about_event(steps: tuple[Step, ...]) -> bool:
    facts = [part for step in steps if type(step) is Requirement for part in walk(step)]
    outermost = next((part for part in facts if type(part) is Test), None)
    is_among_some = any(type(part) is Cards and part.among is not None for part in facts)
    return is_among_some or (outermost is not None and outermost.word not in _STATES)
