"""Turns the phrase for a condition into a record, with the events that it waits for."""

from collections.abc import Callable

from explorer.cardtext import things
from explorer.cardtext.features import NotUnderstoodError, Slots, flags, number, one, player, slots
from explorer.cardtext.grammar import Features
from explorer.cardtext.things import ONE, cards, kind_of
from explorer.meaning.logic import combine, negate
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Cards,
    Condition,
    Number,
    Pick,
    Result,
    Term,
    Test,
    Thing,
)

_EVENTS = {
    "normal_summon": Number(1100, ("EVENT_SUMMON_SUCCESS",)),
    "special_summon": Number(1102, ("EVENT_SPSUMMON_SUCCESS",)),
    "set_card": Number(1106, ("EVENT_MSET",)),
    "attack": Number(1130, ("EVENT_ATTACK_ANNOUNCE",)),
    "draws": Number(1110, ("EVENT_DRAW",)),
}
_TURNS = {"normal_summon": "summon_turn", "tribute_summon": "advance_summon_turn"}
_FACES = 6
_ATTACKER, _ATTACKED = Term("card", "attacker"), Term("card", "attack_target")


def fact(features: Features) -> tuple[Condition, tuple[Thing, ...]]:
    found = slots(features)
    word = found["fact"][0]
    condition = _READERS.get(word, _plain)(found)
    events = found.get("verb", ()) if word == "summons" and "earlier" not in found else (word,)
    return negate(condition) if "not" in found else condition, tuple(_EVENTS[e] for e in events if e in _EVENTS)


def _all_cards(found: Slots) -> list[Thing]:
    return [cards(features) for features in found.get("Cards", ())]


def _plain(found: Slots) -> Condition:
    word = found["fact"][0]
    if word == "maximum_mode":
        return Test(word, THIS_CARD)
    return Test(word, None, (*filter(None, [player(found)]), *map(kind_of, _all_cards(found))))


def counted(thing: Thing, count: Slots | None = None, exactly: bool = False) -> Condition:
    """`has` is a count that does not say whether more will do."""
    if type(thing) is Term and thing.word in ("together", "either"):
        return combine(thing.word == "together", *map(counted, thing.args))
    pool = kind_of(thing)
    if count is None:
        least, most = (thing.min, thing.max) if type(thing) is Pick else (ONE, None)
    else:
        least, most = things.bounds(count)
    if type(thing) is Pick and thing.check is not True:
        return Test("can_pick", None, (thing,))
    if most is None:
        return Test("at_least", None, (pool, least))
    if least == most and one(count or {}, "bound") != "most":
        return Test("exactly" if exactly else "has", None, (pool, least))
    if type(most) is not Number:
        raise NotUnderstoodError
    no_more = Test("at_least", None, (pool, Number(most.value + 1)), negated=True)
    return no_more if count else combine(True, Test("at_least", None, (pool, least)), no_more)


def _exists(found: Slots) -> Condition:
    about = found.get("Cards", [()])
    if "exactly" in found:
        where = tuple((key, value) for key in ("side", "zone") for value in found.get(key, ()))
        return counted(cards(about[0] + where), slots(found["Count"][0]), exactly=True)
    features = about[-1]
    inner = slots(features)
    if len(about) > 1:
        features = about[0] + features  # "your hand has…"
    elif (
        "zone" not in inner
        and "among" not in inner
        and not any("zone" in slots(part) for part in inner.get("Cards", ()))
    ):
        zones = found.get("zone") or ["ONFIELD"]
        features += tuple(("side", side) for side in found.get("side", ())[:1]) + tuple(
            ("zone", zone) for zone in zones
        )
    elif "side" in found and one(inner, "side") in (None, "own"):
        features = (("side", found["side"][0]), *(item for item in features if item != ("side", "own")))
    if "each" in found or (
        one(found, "side") == "both" and one(inner, "side") == "own" and one(inner, "zone") == "ONFIELD"
    ):
        sides = (
            tuple((key, side if key == "side" else value) for key, value in features) for side in ("you", "opponent")
        )
        return combine(True, *(counted(cards(side)) for side in sides))
    features += tuple(("pos", pos) for how in [found, *map(slots, found.get("How", ()))] for pos in how.get("pos", ()))
    counts = [slots(count) for count in inner.get("Count", ())]
    if each_name := _each_name(features, counts):
        return combine(True, *(counted(cards(one_name)) for one_name in each_name))
    if len(counts) == 1 and "some" in counts[0]:  # "a monster"
        return counted(cards(features), {"n": [1], "bound": ["least"]})
    is_at_most = bool(counts) and one(counts[0], "bound") == "most"
    return counted(cards(features), counts[0] if is_at_most else None, any("exactly" in count for count in counts))


def _each_name(features: Features, counts: list[Slots]) -> list[Features]:
    """To have "A", "B" and "C" is to have each of them. Any other list of names is one of alternatives."""
    nouns = [noun for key, noun in features if key == "Noun"]
    if len(nouns) != 1 or not all("all" in count for count in counts) or "or" in (noun := slots(nouns[0])):
        return []
    rest = tuple(item for item in features if item[0] != "Noun")
    unnamed = tuple(item for item in nouns[0] if item[0] != "name")
    return [(*rest, ("Noun", (*unnamed, ("name", name)))) for name in noun.get("name", ())]


def _only(found: Slots) -> Condition:
    pool, *kinds = map(kind_of, _all_cards(found))
    wanted = kinds[0].filter if kinds else things.filter_of(found)
    count = next((thing.min for thing in _all_cards(found)[1:] if type(thing) is Pick), None)
    return Test("only", None, (pool, Cards(things.without_monster(wanted)), count))


def _is(found: Slots) -> Condition:
    about = _all_cards(found)
    subject, *kinds = about or [THAT_CARD]
    if type(subject) is Cards:  # "if a Spell Card"
        subject, kinds = THAT_CARD, about
    tests = [things.filter_of(found), *(kind_of(kind).filter for kind in kinds)]
    tests += [things.filter_of(slots(how)) for how in found.get("How", ())]
    if "n" in found:
        stat = (("what", one(found, "what") or "level"), ("n", found["n"][0]), ("bound", one(found, "bound")))
        tests.append(things.filter_of({"Stat": [stat]}))
    if "zone" in found:
        tests.append(Test("location", things.CANDIDATE, (flags("LOCATION", found["zone"]),)))
    return Test("at_least", None, (Cards(combine(True, *tests), among=subject), ONE))


def _compare(found: Slots) -> Condition:
    values = [
        *map(things.amount, found.get("Amount", ())),
        *(things.measure(slots(m)) for m in found.get("Measure", ())),
    ]
    if "measure" in found:
        values.insert(0, things.measure(found))
    limit = slots(found["Count"][0]) if "Count" in found else slots(found["Stat"][0]) if "Stat" in found else found
    bound = one(limit, "bound")
    if len(values) == 1 and bound is None:
        return combine(False, *(Test("equal", None, (values[0], Number(n))) for n in limit["n"]))
    pair = values[0], values[1] if len(values) > 1 else Number(limit["n"][0])
    return Test({"least": "not_less", None: "equal"}.get(bound, "more"), None, pair, negated=bound == "most")


def _lp_behind(found: Slots) -> Condition:
    if one(found, "bound") == "most":
        raise NotUnderstoodError
    behind, ahead = (YOU, OPPONENT) if (player(found) == YOU) != ("ahead" in found) else (OPPONENT, YOU)
    return Test("lp_behind", None, (behind, ahead, number(found) if "n" in found else ONE))


def _did(found: Slots) -> Condition:
    word = "paid" if one(found, "by") == "cost" else "moved"
    result = Result("cards", word, 0, one(found, "verb") or "that")
    if "Cards" not in found:  # a number makes it more than "if you do"
        if one(found, "bound") == "most":
            raise NotUnderstoodError
        limits = (*found.get("n", ()), *(n for count in found.get("Count", ()) for n in slots(count).get("n", ())))
        return Test("succeeded", None, (result, *map(Number, limits)))
    thing = cards(found["Cards"][0])
    kind = kind_of(thing)
    count = thing.min if type(thing) is Pick else ONE
    return Test("has", None, (Cards(kind.filter, among=kind.among or result), count))


def _summoned(found: Slots) -> Condition:
    word, verbs = found["fact"][0], found["verb"]
    others = tuple(kind_of(thing) for thing in _all_cards(found) if thing != THIS_CARD)
    both = {"normal_summon", "special_summon"} <= set(verbs)
    name = "summon_or_special_summon_main_phase" if both else _TURNS.get(verbs[-1], "special_summon_turn")
    if word == "tribute_summoned_with":
        return combine(True, Test(name, THIS_CARD), Test(word, THIS_CARD, others))
    if others:
        return Test("has_done", None, (player(found) or YOU, *others))
    if set(found.get("side", ())) - {"you"}:
        raise NotUnderstoodError
    return Test(name, THIS_CARD)


def _summons(found: Slots) -> Condition:
    kind = kind_of(cards(found["Cards"][0] + tuple(("Except", inner) for inner in found.get("Except", ()))))
    hows = [found, *map(slots, found.get("How", ()))]
    position = things.filter_of({"pos": [pos for how in hows for pos in how.get("pos", ())]})
    word = "has_done" if "earlier" in found else "summons"
    return Test(word, None, (player(found), Cards(combine(True, kind.filter, position), kind.place)))


def _about(subject: Thing, features: Features, controller: str = "controller") -> Condition:
    kind = kind_of(cards(features))
    side = player(slots(features))
    whose = Test(controller, things.CANDIDATE, (side,)) if side in (YOU, OPPONENT) else True
    return Test("at_least", None, (Cards(combine(True, kind.filter, whose), among=subject), ONE))


def _attack(found: Slots) -> Condition:
    tests = [_about(_ATTACKER, found["Cards"][0])]
    tests += [_about(_ATTACKED, slots(target)["Cards"][0]) for target in found.get("Target", ())]
    return combine(True, *tests, Test("present", None, (_ATTACKED,), True) if "direct" in found else True)


def _die(found: Slots) -> Condition:
    """The results that count. There are none for "any other result"."""
    results: list[int] = []
    for part in (found, *map(slots, found.get("Count", ()))):
        numbers, bound = part.get("n", []), one(part, "bound")
        if bound and numbers and "or" not in part:
            low, high = 1 if bound == "most" else numbers[0], _FACES if bound == "least" else numbers[-1]
            numbers = [*range(low, high + 1)] if low <= high <= _FACES else numbers
        results += numbers
    return Test("rolled", None, tuple(map(Number, results)))


_READERS: dict[str, Callable[[Slots], Condition]] = {
    "exists": _exists,
    "only": _only,
    "is": _is,
    "compare": _compare,
    "lp_behind": _lp_behind,
    "did": _did,
    "summon_turn": _summoned,
    "summon_phase": _summoned,
    "tribute_summoned_with": _summoned,
    "summons": _summons,
    "attack": _attack,
    "destroyed": lambda found: _about(Term("cards", "destroyed"), found["Cards"][0], "previous_controller"),
    "die": _die,
}
