"""In which facets two claims differ, and which claims of a text and a script belong together."""

from collections import defaultdict
from typing import Any, NamedTuple

from explorer.compare.conditions import Claim
from explorer.compare.facets import EVERYTHING, FACE_UP, FILTER
from explorer.model.card_terms import TYPE_MONSTER
from explorer.model.locations import ON_FIELD

SETS = ("cards", "counted", "exists")

_MONSTER_ZONES = 3
_STAGE_GAP = {("requirement", "effect"): 1.5, ("requirement", "guard"): 1.2, ("effect", "requirement"): 1.5}
# The cards for these are never a slip for the cards of another verb.
_OWN_KIND = ("tribute_procedure", "double_tribute", "choose_materials", "equip", "cannot_activate")


class Pair(NamedTuple):
    said: Claim
    done: Claim
    differing: list[str]


def pair_up(text: list[Claim], script: list[Claim]) -> list[Pair]:
    """The closest claims are paired first. Order only breaks ties."""
    by_topic: defaultdict[str, list[tuple[int, Claim]]] = defaultdict(list)
    for place, done in enumerate(script):
        if done.stage != "check":
            by_topic[done.topic].append((place, done))
    options: list[tuple[float, int, Pair]] = []
    scale = len(script) / (len(text) or 1)
    for order, said in enumerate(text):
        for place, done in by_topic.get(said.topic, ()):
            names = differing(said, done)
            if not (names and _is_far(said, done, names)):
                cost = len(names) + _STAGE_GAP.get((said.stage, done.stage), 0) + abs(order * scale - place) / 100
                cost += 0.6 * (said.verb != done.verb and "choose" not in (said.verb, done.verb))
                cost += 0.05 * len(said.facets.keys() ^ done.facets.keys())
                options.append((cost, len(options), Pair(said, done, names)))
    options.sort()
    pairs: list[Pair] = []
    paired: set[Claim] = set()
    for _, _, pair in options:
        if pair.said not in paired and pair.done not in paired:
            paired.update(pair[:2])
            pairs.append(pair)
    # Code may do one thing in two branches, and one line of code may serve two clauses.
    for _, _, pair in options if len(options) > len(pairs) else ():
        if not pair.differing and (pair.said not in paired or pair.done not in paired):
            paired.update(pair[:2])
            pairs.append(pair)
    return pairs


def _is_far(said: Claim, done: Claim, names: list[str]) -> bool:
    """Whether they are different things, and not one thing with a slip."""
    if said.topic not in SETS and not said.topic.startswith("is "):
        return False
    if said.verb != done.verb and (said.verb in _OWN_KIND or done.verb in _OWN_KIND):
        return True
    if said.topic == "cards" and said.verb == done.verb and "zone" not in names:
        return False
    return len(names) > (2 if done.stage != "guard" else 0 if said.stage == "requirement" else 1)


def differing(said: Claim, done: Claim) -> list[str]:
    """The facets in which two claims are known to differ."""
    ours, theirs = said.facets, done.facets
    names = []
    for name, facet in ours.items():
        value, other = facet.value, theirs.get(name)
        if value is None:
            continue
        if other is None:
            if (name in FILTER or name == "selection") and not _may_be_elsewhere(name, said, done):
                names.append(name)
        elif value != other.value and other.value is not None and not _is_equivalent(name, said, done):
            names.append(name)
    if "open" not in ours and ("check" not in ours or "check" in theirs):
        names += [
            name for name in theirs if name not in ours and name in FILTER and _restricts(name, theirs[name].value)
        ]
    if done.value("selection") and not ours.keys() & {"check", "several", "open"} and said.value("count"):
        names.append("selection")
    if len(names) > 1:
        # A wrong Type or place also changes which cards can pass, which need not be said again.
        names = [name for name in names if name != "class" and (name != "position" or "zone" not in names)]
    return names


def _may_be_elsewhere(name: str, said: Claim, done: Claim) -> bool:
    """Whether a script may test a facet that its filter lacks."""
    if "open" in done.facets or "only" in said.facets or ("check" in said.facets and "check" in done.facets):
        return True
    return name == "class" and said.topic == "is earlier"


def _restricts(name: str, value: Any) -> bool:
    """Scripts leave out the cards that an effect would not change, as with "not WATER" for "becomes WATER"."""
    if name == "name" and value:
        return any(is_wanted for is_wanted, _ in value)
    return value is not None and (name not in ("race", "attribute") or (value ^ EVERYTHING[name]).bit_count() > 1)


def _is_equivalent(name: str, text: Claim, script: Claim) -> bool:
    said, done = text.value(name), script.value(name)
    if name in ("count", "limit"):
        if text.value("zone") == ON_FIELD and text.value("class") == TYPE_MONSTER:
            room = _MONSTER_ZONES * (2 if text.value("side") == "both" else 1)
            said, done = ((low, high and min(high, room)) for low, high in (said, done))
        if text.topic == "exists" and "other" in text.facets and "other" not in script.facets and said[1] == 0:
            return bool(done == (0, 1))  # no other monster is no more than this one
        return bool(said[0] == done[0] and said[1] in (None, done[1]))
    if name == "to position":
        return not done or (said & done == done and said != FACE_UP)
    if name == "zone":
        return 0 in (said, done)  # cards that an earlier step gave are also somewhere
    if name == "duration":
        return {said, done} in ({"opponent", "next"}, {"you", "next"})
    if name == "amount":  # a formula against a number is for the judge
        return bool((text.value("per") == "") != (script.value("per") == ""))
    return name == "per" and "" in (said, done)


def is_part_of_other(one: object, other: object) -> bool:
    """For two masks or two sets."""
    return type(one) in (int, frozenset) and type(one) is type(other) and one & other in (one, other)  # type: ignore[operator]
