"""A run of clauses, with all that its code depends on in the rest of its card."""

from itertools import pairwise, product

from msgspec import Struct
from msgspec.structs import replace

from explorer.cardtext.shapes import Traits, open_zone
from explorer.draft.text.passage import Link, Passage, Unit, is_one_sentence
from explorer.draft.text.pools import FIELD, TypeOfName, classes_of, may_overlap, own_cards
from explorer.draft.text.referents import Referents
from explorer.meaning.records import FROM_THE_DECK, THAT_CARD, THIS_CARD, Result, Thing, walk
from explorer.model.card_terms import TYPE_EQUIP, TYPE_FIELD, TYPE_MONSTER
from explorer.model.locations import GRAVE, HAND

_TO_FIELD = frozenset({"special_summon", "add_or_special_summon", "set_card", "take_control"})
_OFF_FIELD = frozenset({
    "send_to_grave", "return_to_hand", "shuffle_into_deck", "place_on_deck_top", "place_on_deck_bottom",
})  # fmt: skip


class Run(Struct):
    passage: Passage
    places: list[int]
    units: list[Unit]
    link: Link | None
    has_head: bool
    is_later_step: bool  # it is part of a resolution, but not its start
    cost_and_head: frozenset[str]  # how the one changes what the other is tested against, if the run has only one
    maximum_mode: str  # as for its passage, if it has a Continuous Effect
    stands_in: bool = False  # "this card" stands for some other monster

    @property
    def has_event(self) -> bool:
        return any(unit.is_event for unit in self.units)


def run_of(passage: Passage, start: int, end: int, type_of: TypeOfName) -> Run:
    """A later step that speaks of what was paid takes the cost along, since the cost's code must remember it."""
    places, first = list(range(start, end)), passage.units[start]
    is_running = not passage.is_lasting
    has_head = is_running and any(at in passage.head for at in places)
    is_later_step = is_running and start in passage.effect and not has_head
    if first.section == "effect" and any(passage.units[at].is_about_cost for at in places):
        places = passage.cost + places
    has_cost = any(at in passage.cost for at in places)
    ties = _ties(passage, type_of) if has_head != has_cost else set()
    ties = ties if has_head else ties - {"leaves", "deck"}  # for these, the action allows for the cost
    units = [passage.units[at] for at in places]
    mode = passage.maximum_mode if any(unit.section == "continuous" for unit in units) else ""
    return Run(passage, places, units, passage.link_after(end - 1), has_head, is_later_step, frozenset(ties), mode)


def outline_of(run: Run, type_of: TypeOfName) -> object:
    """Two runs can share their code only if this is equal."""
    passage, units = run.passage, run.units
    sections = {unit.section for unit in units}
    return (
        [(u.key, u.section, u.words, u.marks, u.is_event, _classes(u, type_of), _referents(run, u)) for u in units],
        [_joint(a, b) for a, b in pairwise(units) if a.section != "requirement"],
        passage.card_type & (TYPE_EQUIP if sections == {"requirement"} else TYPE_EQUIP | TYPE_FIELD),
        run.maximum_mode,
    )


def can_stand_for(theirs: Run, ours: Run) -> bool:
    """A first step can serve as a later one, but a later one has no legality check."""
    is_tied_alike = theirs.cost_and_head == ours.cost_and_head
    if ours.is_later_step:
        return is_tied_alike or ours.units[0].section == "effect"
    return theirs.has_head == ours.has_head and is_tied_alike


def _joint(unit: Unit, following: Unit) -> object:
    is_choice = any(action.verb == "choose" for action in unit.actions[-1:])
    return is_choice or (is_one_sentence(unit, following), following.then, following.if_done, following.is_added)


def _classes(unit: Unit, type_of: TypeOfName) -> list[tuple[bool, bool]]:
    """Code that moves monsters asks other things of them. Where it names the zone itself, that can be changed."""
    is_cost = unit.section == "requirement" and unit.actions
    fixed = (value.of for value in unit.values if type(value) is Traits and (is_cost or not open_zone(value.of.place)))
    classes = (classes_of(cards.filter, type_of) for cards in fixed)
    return [(bool(bits & TYPE_MONSTER), bits > TYPE_MONSTER) for bits in classes]


def _referents(run: Run, unit: Unit) -> list[object]:
    """ "It" can be a card that was chosen, or one that was moved."""
    pronouns: list[Thing] = [part for part in walk(unit.steps) if type(part) is Result and part.verb == "that"]
    pronouns += [THAT_CARD for action in unit.actions[:1] if action.cards == THAT_CARD]
    if not pronouns or unit.section != "effect":
        return []
    # Where it is not sure, the code fits only if it also has the clause before.
    unsure = object() if unit is run.units[0] and run.is_later_step else None
    return [referent or unsure for referent in map(Referents(run.passage, unit).of, pronouns)]


def _ties(passage: Passage, type_of: TypeOfName) -> set[str]:
    """The ways in which paying the cost changes whether the first action can be done."""
    ties = set()
    for cost, action in product(passage.actions_at(passage.cost), passage.actions_at(passage.head)):
        if cost.verb in _OFF_FIELD and (action.verb in _TO_FIELD or own_cards(action, FIELD)):
            if own_cards(cost, FIELD):
                ties.add("room" if action.verb in _TO_FIELD else "field")
            elif cost.cards == THIS_CARD:
                ties.add("leaves")
        if cost.verb in FROM_THE_DECK and action.verb in FROM_THE_DECK:
            ties.add("deck")
        for name, zone in (("grave", GRAVE), ("hand", HAND)):
            pools = product(own_cards(cost, zone), own_cards(action, zone))
            if cost.verb != "show" and any(may_overlap(*pair, type_of) for pair in pools):
                ties.add(name)
    return ties


def own_units(run: Run) -> list[Unit]:
    """Without the cost that a later step takes along."""
    is_resolving = run.units[-1].section == "effect" and any(unit.is_about_cost for unit in run.units)
    return [unit for unit in run.units if unit.section == "effect" or not (is_resolving and unit.actions)]


def as_later_step(run: Run) -> Run:
    return replace(run, has_head=False, is_later_step=True, cost_and_head=frozenset())
