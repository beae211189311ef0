"""The other cards that an action can search, Set, summon, equip or use as material."""

import re
from collections.abc import Iterator

from msgspec import Struct

from explorer.link.facts import LinkedScript
from explorer.meaning.filters import THE_CARD, sql_of_test
from explorer.meaning.logic import conjuncts
from explorer.meaning.places import scope_of, source_of, summoned_kind
from explorer.meaning.records import Action, CardName, Cards, Cases, Condition, Junction, Pick, Term, Test, Thing
from explorer.model.scopes import Tree, monsters_of, within_scope

_SUMMONS = ("special", "normal", "fusion", "ritual", "synchro", "xyz", "link")
_MATERIALS = ("fusion", "maximum", "synchro", "xyz", "link", "choose")
USES: dict[str, tuple[str, ...]] = {
    "add_to_hand": ("search",),
    "add_or_special_summon": ("search", "summon"),
    "set_card": ("set",),
    "equip": ("equip",),
    **{f"{kind}_summon": ("summon",) for kind in _SUMMONS},
    **{f"{kind}_materials": ("material",) for kind in _MATERIALS},
    **dict.fromkeys(("tribute_procedure", "maximum_procedure"), ("material",)),
}
_ON_THE_FIELD = {"LOCATION_MZONE", "LOCATION_SZONE", "LOCATION_FZONE", "LOCATION_PZONE", "LOCATION_ONFIELD"}
_WHERE_IT_LIES = ("face_up", "on_field", "location", "controller")
# A NULL that stands for the duel or an unknown argument, and not for the printed data of a few odd cards.
_NEEDS_THE_DUEL = re.compile(r"(?<!THEN )(?<!OR )(?<!IS )(?<!NOT )NULL")


class Support(Struct):
    use: str
    cards: Cards | CardName
    locations: str | None
    tests: Tree  # 1 if the printed card will do, and NULL stands for maybe
    doubts: list[Test]  # what no printed data decides


def supports(script: LinkedScript, action: Action) -> Iterator[Support]:
    for use in USES[action.verb]:
        things = (action.cards, *action.details) if use in ("material", "equip") else (action.cards,)
        for cards, check in (found for thing in things for found in _kinds(thing, True)):
            if type(cards) is CardName:
                yield Support(use, cards, None, [f"coalesce(alias, card_id) = {cards.passcode}", ""], [])
            elif type(cards) is Cards and (found := _support(script, use, cards)):
                doubts = [] if check is True else [Test("fits_selection", THE_CARD)]
                if action.verb == "fusion_summon":
                    # Whether a Fusion Monster's own materials pass this effect's filter is not worked out.
                    doubts.append(Test("check_fusion_material", THE_CARD))
                if doubts:
                    found.tests.append(["NULL", ""])
                    found.doubts += doubts
                yield found


def _kinds(thing: Thing, check: Condition) -> Iterator[tuple[Thing, Condition]]:
    """Each kind of card that the thing may be, with the test of the selection that it is part of."""
    if type(thing) is Cards or type(thing) is CardName:
        yield thing, check
    elif type(thing) is Cases:
        yield from _kinds(thing.then, check)
        yield from _kinds(thing.otherwise, check)
    elif type(thing) is Term and thing.word in ("union", "either", "together", "times"):
        for part in thing.args:
            yield from _kinds(part, check)
    elif thing is not None:
        yield from _kinds(source_of(thing), thing.check if type(thing) is Pick and check is True else check)


def _support(script: LinkedScript, use: str, cards: Cards) -> Support | None:
    narrowings = [cards]
    while len(wider := [kind for kind, _ in _kinds(narrowings[-1].among, True)]) == 1 and type(wider[0]) is Cards:
        narrowings.append(wider[0])
    place = narrowings[-1].place
    sides = (place.own, place.other) if place else ()
    locations = dict.fromkeys(name for side in sides for name in getattr(side, "names", ()))
    if use == "search" and locations and locations.keys() <= _ON_THE_FIELD:
        return None  # that returns a card to the hand
    scope = monsters_of(scope_of(cards)) if use in ("summon", "material") else scope_of(cards)
    conditions = (item for kind in narrowings for item in conjuncts(kind.filter))
    doubts: list[Test] = []
    parts = [_tree(script, item, doubts) for item in conditions if not scope or summoned_kind(item) != scope]
    return Support(use, cards, "+".join(locations) or None, within_scope(scope, ["AND", ["1", ""], *parts]), doubts)


def _tree(script: LinkedScript, condition: Condition, doubts: list[Test]) -> Tree:
    """That the card lies ready and is free to move is taken for granted. Other open tests are added to `doubts`."""
    if isinstance(condition, Junction):
        return ["AND" if condition.every else "OR", *(_tree(script, item, doubts) for item in condition.items)]
    sql = sql_of_test(script, condition)
    if isinstance(condition, Test) and _NEEDS_THE_DUEL.search(sql):
        if condition.weight != "plain" or condition.word in _WHERE_IT_LIES:
            return [f"({sql}) IS NOT FALSE", ""]
        doubts.append(condition)
    return [sql, ""]
