"""Turns the phrases for cards and amounts into records. It is the same for every language."""

from functools import lru_cache

from explorer.cardtext.features import (
    NotUnderstoodError,
    Slots,
    flags,
    number,
    one,
    player,
    slots,
)
from explorer.cardtext.grammar import Features
from explorer.meaning.logic import combine, negate, split
from explorer.meaning.records import (
    THAT_CARD,
    THIS_CARD,
    Candidate,
    CardName,
    Cards,
    Condition,
    Number,
    Pick,
    Place,
    Result,
    Term,
    Test,
    Thing,
)

UNSAID = Term("player", "unsaid")  # as the viewer of a place: the text does not say whose it is
ONE = Number(1)
CANDIDATE = Candidate()
_SELECTION = Candidate("cards")
_POSITIONS = {"FACEUP": "face_up", "FACEDOWN": "face_down", "ATTACK": "attack_position", "DEFENSE": "defense_position"}
_REFERENCES: dict[str, Thing] = {
    "this_card": THIS_CARD,
    "that": Result("cards", "that", 0, "that"),
    "attacker": Term("card", "attacker"),
    "attack_target": Term("card", "attack_target"),
    "equipped": Term("card", "equipped", (THIS_CARD,)),
    "summoned": Term("cards", "summoned"),
    "chosen": Result("cards", "chosen", 0, "choose"),
    "rest": Term("cards", "rest"),
}
_BOUNDS = {"least": "_at_least", "most": "_at_most", "above": "_at_most", "below": "_at_least"}


_IS_MONSTER = Test("card_type", CANDIDATE, (flags("TYPE", ["MONSTER"]),))


# Cards


@lru_cache(20_000)
def cards(features: Features) -> Thing:
    """A card that is referred to, a `Pick` if there is a count, all the `Cards` if not, or several of these."""
    found = slots(features)
    if "Cards" in found:
        return _several(features, found)
    if "ref" in found and "Noun" not in found and "other" not in found:
        return _REFERENCES[found["ref"][0]]
    nouns = [slots(noun) for noun in found.get("Noun", ())]
    exceptions = [kind_of(cards(exception)) for exception in _exceptions(found)]
    # "Except this card" leaves out one card, and not a kind of card.
    left_out: list[Thing] = [kind.among for kind in exceptions if kind.filter is True and kind.among]
    shared = combine(
        True, filter_of(found), *(_all_but(kind.filter) for kind in exceptions if kind.among not in left_out)
    )
    shared = combine(True, shared, *map(_filter_in, found.get("Within", ())))
    ways = [_noun_filter(noun) for noun in found.get("Noun", ())]
    if len(nouns) > 1 and "pos" in nouns[0] and not any("pos" in noun for noun in nouns[1:]):
        ways[1:] = [combine(True, _position(nouns[0]["pos"]), way) for way in ways[1:]]
    parts = (found, *nouns)
    left_out += [_REFERENCES[one(part, "ref") or "this_card"] for part in parts if "other" in part]
    pool = Cards(
        combine(True, combine(False, *ways) if ways else True, shared),
        place_of(features) or next((kind.place for kind in exceptions), None),  # "other than a Spell in your GY"
        next((_origin(part) for part in parts if "among" in part or "by" in part), None),
        next(iter(left_out), None),
    )
    counts = [slots(count) for count in found.get("Count", ())] or [part for part in parts if "n" in part]
    if all("all" in count for count in counts):
        return pool
    return _pick(pool, found, nouns, counts)


def _pick(pool: Cards, found: Slots, nouns: list[Slots], counts: list[Slots]) -> Pick:
    parts = (found, *nouns)
    least, most = bounds(counts[-1] if "all" in counts[0] else counts[0])
    if least == most and any("any_of" in part for part in parts) and (len(counts) > 1 or most == ONE):
        least = most = Term("number", "either", (ONE, Number(2)))  # "1 A and/or 1 B"
    if len({tuple(count.get("n", ())) for count in counts if "all" not in count}) > 1:
        least = most = Term("number", "either", tuple(bounds(count)[1] for count in counts if "all" not in count))
    check = combine(True, *map(_check, parts))
    if ("each" in counts[0] or "apiece" in found) and type(most) is Number:
        kinds = max(len(nouns), sum(len(noun.get("name", ())) for noun in nouns))
        most = Number(most.value * (2 if kinds == 1 and one(found, "side") == "both" else kinds))
        least, check = least if "bound" in counts[0] else most, Test("one_of_each", _SELECTION)
    return Pick(pool, least, most, check, any("random" in part for part in parts))


@lru_cache(20_000)
def _noun_filter(features: Features) -> Condition:
    return filter_of(slots(features))


def _several(features: Features, found: Slots) -> Thing:
    """`A and B`, `A or B`, or `B that include A`. A place that is said once holds for all."""
    parts = [slots(part) for part in found["Cards"]]
    shared = tuple(
        feature for feature in features if feature[0] not in ("Cards", "together", "either", "including", "within")
    )
    if "within" in found:
        outer, inner = found["Cards"]
        return cards(
            (*shared, *inner, *(item for item in outer if item[0] not in ("Noun", "Count")), ("Within", outer))
        )
    if "including" in found:
        return cards((*shared, *found["Cards"][-1], ("Including", (("Cards", found["Cards"][0]),))))
    placed = [raw for raw, part in zip(found["Cards"], parts, strict=True) if "zone" in part or "among" in part]
    where = tuple(item for item in placed[0] if item[0] in ("side", "zone", "among", "by", "pos")) if placed else ()
    where += tuple(
        item for noun in parts[0].get("Noun", ())[:1] for item in noun if item[0] == "pos" and "together" in found
    )
    items = tuple(cards(raw + shared + (() if raw in placed else where)) for raw in found["Cards"])
    return Term("cards", "together" if "together" in found else "either", items)


def _exceptions(found: Slots) -> list[Features]:
    return [inner for exception in found.get("Except", ()) for inner in slots(exception)["Cards"]]


def _all_but(kind: Condition) -> Condition:
    """A Dragon is a monster anyway, and "not a Dragon, or not a monster" would hide the Type."""
    return negate(kind if kind == _IS_MONSTER else without_monster(kind))


def _filter_in(features: Features) -> Condition:
    return kind_of(cards(features)).filter


def kind_of(thing: Thing) -> Cards:
    """The cards that a phrase is about, without their count."""
    if type(thing) is Pick:
        thing = thing.cards
    if type(thing) is Term and thing.word in ("either", "together"):
        kinds = [kind_of(item) for item in thing.args]
        return Cards(combine(False, *(kind.filter for kind in kinds)), kinds[0].place, kinds[0].among)
    return thing if type(thing) is Cards else Cards(among=thing)


def _origin(found: Slots) -> Thing:
    by, verb = one(found, "by"), one(found, "verb") or one(found, "among") or "that"
    return Result("cards", {"cost": "paid", "summon": "materials", "equip": "equips"}.get(by, "moved"), 0, verb)


def place_of(features: Features) -> Place | None:
    own: list[str] = []
    other: list[str] = []
    side = viewer = None
    for key, value in features:
        if key == "side":
            side = value
        elif key == "zone":
            if (side is None and value == "GRAVE" and not own) or side == "turn_player":
                viewer = UNSAID
            whose = side or ("both" if value in ("ONFIELD", "FZONE", "SZONE", "MZONE") and not own else "you")
            if whose not in ("opponent", "own"):
                own.append(value)
            if whose in ("opponent", "own", "both"):
                other.append(value)
    if not own and not other:
        return place_of((("side", side), ("zone", "ONFIELD"))) if side else None
    return Place(flags("LOCATION", own) if own else None, flags("LOCATION", other) if other else None, viewer)


def bounds(count: Slots) -> tuple[Thing, Thing]:
    if "any" in count:
        return ONE, None
    if "Amount" in count:
        most = amount(count["Amount"][0])
    elif "Measure" in count:
        most = _measure(count["Measure"][0])
    else:
        most = Number(count["n"][-1])
    bound = one(count, "bound")
    if bound == "range":
        if "or" in count and count["n"][0] + 1 != count["n"][1]:
            raise NotUnderstoodError
        return Number(count["n"][0]), most
    return ONE if bound == "most" else most, None if bound == "least" else most


def _check(found: Slots) -> Condition:
    tests: list[Condition] = [
        Test(
            word,
            None,
            (_SELECTION, Term("number", "name" if found[key] == ["name"] else found["what"][0], (THAT_CARD,))),
        )
        for key, word in (("same", "all_same"), ("different", "all_different"))
        if key in found
    ]
    tests += [Test("includes", _SELECTION, (cards(slots(part)["Cards"][0]),)) for part in found.get("Including", ())]
    for total in map(slots, found.get("Total", ())):
        limit = (Number(total["n"][0]),) if "n" in total else ()
        tests.append(
            Test("total" + _BOUNDS.get(one(total, "bound"), ""), _SELECTION, (Term("number", "level"), *limit))
        )
    return combine(True, *tests)


# Filters


def filter_of(found: Slots, subject: Thing = CANDIDATE) -> Condition:
    """A card has one Type, one Attribute and one name, so several of them are alternatives."""
    tests: list[Condition] = []
    for key, values in found.items():
        if key == "pos":
            tests.append(_position(values, subject))
        elif key in ("race", "attribute"):
            tests.append(Test(key, subject, (flags(key.upper(), values),)))
        elif key == "head":
            tests.append(Test("card_type", subject, (flags("TYPE", values),)))
        elif key == "kind":
            tests += [Test("card_type", subject, (flags("TYPE", [kind]),)) for kind in values]
        elif key == "name":
            tests.append(Test(key, subject, names(values)))
        elif key in ("is", "is_not"):
            tests += [Test(word, subject, negated=key == "is_not") for word in values]
        elif key == "extreme":
            tests.append(Test(values[0], subject, (Term("number", found["what"][0], (THAT_CARD,)),)))
        elif key == "Stat":
            for stat in map(slots, values):
                test = _stat(stat, subject)
                tests.append(combine(False, tests.pop(), test) if "either" in stat else test)
        elif key == "Relation":
            tests += [_relation(slots(relation), subject) for relation in values]
        elif key == "Listed":
            tests.append(Test("material_list_code", subject, names(slots(values[0])["name"])))
        elif key == "Not":
            tests += [negate(filter_of(_without_head(slots(inner)), subject)) for inner in values]
        elif key == "Either":
            tests += [
                combine(
                    False,
                    *(filter_of(slots((way,)), subject) for way in ways if way[0] not in ("or", "any_of", "head")),
                )
                for ways in values
            ]
    return combine(True, *tests)


def _without_head(found: Slots) -> Slots:
    """A monster other than an Effect Monster is still a monster."""
    return {key: values for key, values in found.items() if key != "head"} or found


def without_monster(condition: Condition) -> Condition:
    """For "only with Dragon monsters", which says nothing of cards that are not monsters."""
    return split(condition, lambda test: test == _IS_MONSTER)[1]


def names(texts: list[str]) -> tuple[CardName, ...]:
    return tuple(CardName(0, text=text) for text in texts)


def _position(words: list[str], subject: Thing = CANDIDATE) -> Condition:
    return combine(True, *(
        Test(_POSITIONS[word], subject) if word in _POSITIONS else Test("position", subject, (flags("POS", [word]),))
        for word in words
    ))  # fmt: skip


def _stat(found: Slots, subject: Thing) -> Condition:
    words, bound = list(dict.fromkeys(found["what"])), one(found, "bound")
    if "n" not in found:
        values = filter_of(found, subject)
        if type(values) is not Test or not words[0].endswith(values.word):
            raise NotUnderstoodError
        return Test(words[0], subject, values.args)
    if words[0].endswith(("race", "attribute", "name")):
        raise NotUnderstoodError
    numbers = tuple(map(Number, found["n"]))
    if bound == "range":
        return combine(
            True, Test(f"{words[0]}_at_least", subject, numbers[:1]), Test(f"{words[0]}_at_most", subject, numbers[1:])
        )
    if bound and len(numbers) > 1:
        raise NotUnderstoodError
    tests = (Test(word + _BOUNDS.get(bound, ""), subject, numbers) for word in words)
    if "not" in found:
        return negate(combine(False, *tests))
    return combine("or" not in found or "either" in found or len(words) == 1, *tests)


def _relation(found: Slots, subject: Thing) -> Condition:
    bound = found.get("bound", [None])[-1]  # the text's own comes after the rule's
    tests = []
    for word in dict.fromkeys(found.get("what", ["name"])):
        if "Amount" in found:
            value = amount(found["Amount"][0])
        elif "Cards" in found:
            value = Term("number", word, (cards(found["Cards"][0]),))
        else:
            value = Term("number", "lp", (player(found),))
        tests.append(Test(word + _BOUNDS.get(bound, ""), subject, (value,), bound in ("above", "below")))
    return combine(True, *tests)


# Amounts


def amount(features: Features) -> Thing:
    found = slots(features)
    measures = tuple(map(_measure, found["Measure"]))
    total = measures[0] if len(measures) == 1 else Term("number", "add", measures)
    return Term("number", "multiply", (total, number(found))) if "n" in found else total


def _measure(features: Features) -> Thing:
    return measure(slots(features))


def measure(found: Slots) -> Thing:
    word, what = found["measure"][0], one(found, "what")
    if word == "die":
        return Result("number", "die", 0, "roll_die")
    if word == "damage":
        return Result("number", "outcome", 0, "damage")
    if word == "lp":
        return Term("number", word, (player(found),))
    if word == "count" and len(found.get("Cards", ())) > 1:
        return Term("number", "add", tuple(measure({**found, "Cards": [part]}) for part in found["Cards"]))
    about = cards(found["Cards"][0]) if "Cards" in found else None
    if about is None:
        where = place_of(tuple((key, value) for key in ("side", "zone") for value in found.get(key, ())))
        if where and "zone" in found:
            about = Cards(filter_of(found), where, monsters=word == "different")
        else:
            about = _origin(found) if word == "count" else THAT_CARD
    if word == "stat":
        return Term("number", what, (about,))
    phrases = [slots(inner) for inner in found.get("Cards", ())]
    nouns = [slots(noun) for phrase in phrases for noun in phrase.get("Noun", ())]
    kinds = [part["what"][0] for part in (*phrases, *nouns) if "different" in part]
    if word == "count" and kinds:
        word, what = "different", kinds[0]
    return Term("number", word, (about, Term("number", what, (THAT_CARD,))) if what else (about,))
