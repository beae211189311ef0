"""Moves real code to another side, zone or duration."""

import re
from collections.abc import Iterable

from explorer.cardtext.shapes import Traits, open_zone
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Line, code_of, substituted
from explorer.draft.text.pools import TypeOfName, classes_of
from explorer.meaning.records import OPPONENT, CardName, Cards, Duration, walk
from explorer.model.card_terms import TYPE_MONSTER

_SIDES = re.compile(r"(tp,|Player\(\),|Controler\(\),|TargetRange\()(0|LOCATION_\w+),(0|LOCATION_\w+)(?=[,)])")
_FIELD, _MONSTER_ZONE = "LOCATION_ONFIELD", "LOCATION_MZONE"
_RESET = re.compile(r"RESET_EVENT\+RESETS_STANDARD[+\w]*")
_ENDINGS = {
    None: "RESET_EVENT+RESETS_STANDARD",
    Duration("PHASE_END"): "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END",
    Duration("PHASE_END", OPPONENT): "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END+RESET_OPPO_TURN",
}
Where = tuple[bool, bool, str]  # your side, the other side, and the zone


def where_of(traits: Traits, type_of: TypeOfName, is_counted: bool) -> Where | None:
    """As scripts write it. A name that is only tested for is looked for on the whole field."""
    place, zone = traits.of.place, open_zone(traits.of.place)
    if place is None or zone is None:
        return None
    is_named = is_counted and any(type(part) is CardName for part in walk(traits.printed))
    if zone == _FIELD and classes_of(traits.of.filter, type_of) == TYPE_MONSTER and not is_named:
        zone = _MONSTER_ZONE
    return place.own is not None, place.other is not None, zone


def zones_of(cards: Cards, type_of: TypeOfName) -> str:
    """The two arguments that say where the engine is to count them."""
    is_named = any(type(part) is CardName for part in walk(cards.filter))
    field = _MONSTER_ZONE if classes_of(cards.filter, type_of) == TYPE_MONSTER and not is_named else _FIELD
    if cards.place is None or cards.place.viewer is not None:
        raise UnwritableError
    sides = ("+".join(getattr(side, "names", ())) or "0" for side in (cards.place.own, cards.place.other))
    return ",".join(sides).replace(_FIELD, field)


def moved(lines: list[Line], moves: Iterable[tuple[Where, Where]], names_spell: bool) -> list[Line]:
    wanted: dict[Where, Where] = {}
    missing = set()
    for old, new in moves:
        if wanted.setdefault(_roughly(old), new) != new and (old != new or _roughly(old) in missing):
            raise UnwritableError
        if old != new:
            missing.add(_roughly(old))
    changing = set(missing)

    def new_sides(match: re.Match[str]) -> str:
        before, own, other = match.groups()
        found = _roughly((own != "0", other != "0", other if own == "0" else own))
        # Real cards also look for a named monster in the Monster Zone alone, where a Spell would never be.
        is_too_narrow = names_spell and found in wanted and _MONSTER_ZONE in (own, other) and wanted[found][2] == _FIELD
        if found not in changing and not is_too_narrow:
            return match[0]
        missing.discard(found)
        *sides, zone = wanted[found]
        return before + ",".join(zone if side else "0" for side in sides)

    lines = substituted(lines, _SIDES, new_sides)
    if missing:
        raise UnwritableError
    return lines


def _roughly(where: Where) -> Where:
    return where[0], where[1], _FIELD if where[2] == _MONSTER_ZONE else where[2]


def lasting_until(lines: list[Line], old: Duration | None, new: Duration | None) -> list[Line]:
    """Only for what is given to a card, since what binds a player also counts the turns in a flag."""
    code = code_of(lines)
    resets = set(_RESET.findall(code))
    if new not in _ENDINGS or resets != {_ENDINGS.get(old)} or "RESET" in _RESET.sub("", code):
        raise UnwritableError
    return substituted(lines, _RESET, _ENDINGS[new])
