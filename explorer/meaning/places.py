"""What the place and the use of a filter say about its cards before the filter is asked."""

from collections.abc import Iterable

from explorer.meaning.filters import Filter, FilterUse, is_wrapper
from explorer.meaning.logic import conjuncts
from explorer.meaning.reader import Reader
from explorer.meaning.records import (
    FROM_THE_DECK,
    Candidate,
    Cards,
    Condition,
    Earlier,
    Number,
    Pick,
    Result,
    Term,
    Test,
    Thing,
)
from explorer.model.scopes import covering, monsters_of

_OF_LOCATION = {
    "LOCATION_MZONE": "monster",
    "LOCATION_HAND": "main_deck",
    "LOCATION_DECK": "main_deck",
    "LOCATION_EXTRA": "extra_monster",
    "LOCATION_SZONE": "spell_trap",
    "LOCATION_FZONE": "field_spell",
    "LOCATION_PZONE": "pendulum",
}
_OF_TYPE = {"TYPE_FUSION": "fusion", "TYPE_RITUAL": "ritual"}
_OF_WORD = {
    **dict.fromkeys(("summoned", "set_monsters", "victors", "attacker", "attackable_target"), "monster"),
    **dict.fromkeys(("material", "materials", "used_materials", "usual_materials"), "monster"),
    **dict.fromkeys(("tributable", "tribute_group"), "monster"),
    **dict.fromkeys(("deck_top", "deck_bottom", "excavated", "drawn", "added"), "main_deck"),
}
_MONSTER_ROLES = ("material", "extra_material", "summon_candidate")


def source_of(cards: Thing) -> Thing:
    """The cards that these were chosen or taken from, or None."""
    if type(cards) is Pick:
        return cards.cards
    if type(cards) is Result:
        return cards.of
    if type(cards) is Earlier:
        return cards.value
    if type(cards) is Term and cards.word in ("first", "without", "with_highest", "with_lowest"):
        return cards.args[0]
    return None


def scope_of(cards: Thing) -> str | None:
    """A key of `SCOPES`, or None if they can be any cards."""
    if type(cards) is Cards:
        scope = scope_of(cards.among)
        if place := cards.place:
            scope = covering(_of_location(side) for side in (place.own, place.other) if side)
        if scope == "extra_monster" and cards.monsters:  # a Summon's helper asks for its own kind
            scope = next(filter(None, map(summoned_kind, conjuncts(cards.filter))), scope)
        return monsters_of(scope) if cards.monsters else scope
    if type(cards) is Result and cards.verb in FROM_THE_DECK:
        return "main_deck"
    if type(cards) is Term and cards.word == "union":
        return covering(map(scope_of, cards.args))
    if (type(cards) is Term or type(cards) is Result) and cards.word in _OF_WORD:
        return _OF_WORD[cards.word]
    return None if cards is None else scope_of(source_of(cards))


def _of_location(side: Thing) -> str | None:
    return covering(map(_OF_LOCATION.get, side.names)) if type(side) is Number else None


def summoned_kind(test: Condition) -> str | None:
    """The scope of a helper's own test for a Fusion or Ritual Monster."""
    if type(test) is Test and test.word == "card_type" and not test.negated and type(test.subject) is Candidate:
        return _OF_TYPE.get("+".join(getattr(test.args[0], "names", ())))
    return None


def filter_scope(reader: Reader, found: Filter) -> str | None:
    """What holds for all of a filter's uses. One use that was not read leaves it open."""
    sought = reader.sought.get(found.node.start, ())
    if found.node in reader.called_directly:
        return None  # the script also asks it about a card of its own choosing
    return covering(_use_scope(use, sought) for use in found.uses if not is_wrapper(use.site))


def _use_scope(use: FilterUse, sought: Iterable[tuple[int, Cards]]) -> str | None:
    # A lasting effect's target is read with the effect, not at its setter.
    here = [cards for call, cards in sought if call == use.site.node.start or use.role == "affected"]
    scope = covering(map(scope_of, here))
    return monsters_of(scope) if use.role in _MONSTER_ROLES else scope
