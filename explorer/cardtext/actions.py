"""Turns the phrase for something that is done, or that holds for a time, into actions."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from explorer.cardtext import things
from explorer.cardtext.features import BOTH, NotUnderstoodError, Slots, flags, number, one, player, slots
from explorer.cardtext.grammar import Features
from explorer.cardtext.things import ONE, cards, kind_of
from explorer.meaning.logic import combine, negate
from explorer.meaning.records import (
    OPPONENT,
    THAT_CARD,
    THIS_CARD,
    YOU,
    Action,
    Cards,
    Number,
    Pick,
    Place,
    Term,
    Test,
    Thing,
)

_DESTINATIONS = {
    "send_to_grave": "GRAVE", "add_to_hand": "HAND", "shuffle_into_deck": "DECK", "place_on_deck_top": "DECK",
    "place_on_deck_bottom": "DECK", "place_on_deck_either": "DECK", "special_summon": "MZONE", "set_card": "SZONE",
}  # fmt: skip
_SUMMON_BANS = {
    "normal_summon": "cannot_normal_summon",
    "tribute_summon": "cannot_normal_summon",
    "set_card": "cannot_set_monsters",
}
_STATS = ("atk", "def", "level", "base_atk", "base_def")
_BANS_ON_OWN = ("cannot_attack", "cannot_attack_directly", "only_one_attacks", "only_one_attacks_directly")
_RULES = ("procedure", "materials", "only_fusion_summon", "maximum_atk")  # how they end; they have no duration


def actions(features: Features, actor: Thing) -> list[Action]:
    """`actor` is the player that the clause named before this phrase, if any."""
    found = slots(features)
    verbs = found.get("verb", [])
    if "Gets" in found and not verbs:
        got = _gets(found, slots(found["Gets"][0]), _subject(found))
        return [_binding(action, actor) if "Cards" not in found else action for action in got]
    if "Materials" in found and not set(verbs) & _READERS.keys():
        paid = slots(found["Materials"][0])
        return list(_move(paid, actor))
    if not verbs:
        raise NotUnderstoodError
    reader = next((_READERS[verb] for verb in verbs if verb in _READERS), _move)
    return list(reader(found, actor))


def _binding(action: Action, actor: Thing) -> Action:
    """ "You cannot attack directly" is about all your monsters, and not about the card that was mentioned last."""
    if actor not in (YOU, OPPONENT) or not action.verb.startswith("cannot_attack"):
        return action
    place = things.place_of((("side", "you" if actor == YOU else "opponent"), ("zone", "MZONE")))
    return replace(action, cards=Cards(place=place) if action.verb.endswith("directly") else action.cards, side=actor)


def _subject(found: Slots) -> Thing:
    if "Cards" not in found:
        return THAT_CARD
    return cards(
        found["Cards"][0]
        + tuple((key, inner) for key in ("Count", "Except", "Including", "Total") for inner in found.get(key, ()))
    )


def _amount(found: Slots) -> Thing:
    if "Amount" in found:
        return things.amount(found["Amount"][0])
    if "Count" in found:
        return things.bounds(slots(found["Count"][0]))[1]
    return number(found) if "n" in found else None


def _each(found: Slots) -> Thing:
    """An amount, or so much for each of some cards."""
    value = _amount(found)
    if "Cards" in found and type(value) is Number and type(counted := cards(found["Cards"][-1])) is Cards:
        return Term("number", "multiply", (Term("number", "count", (counted,)), value))
    return value


def _position(found: Slots) -> Thing:
    words = [*found.get("pos", ()), *(pos for how in found.get("How", ()) for pos in slots(how)["pos"])]
    return flags("POS", words) if words else None


def _move(found: Slots, actor: Thing) -> Iterator[Action]:
    target = _subject(found)
    if "from" in found:
        target = cards((*found["Cards"][0], ("zone", found["from"][0])))
    if actor in (OPPONENT, BOTH) and "Cards" in found and "side" not in slots(found["Cards"][0]):
        target = _from_own_hand(target, actor)
    if "Amount" in found:
        count = _amount(found)
        target = Pick(kind_of(target), count, count)
    onto = slots(found["Onto"][0]) if "Onto" in found else found
    for verb in dict.fromkeys(found["verb"]):
        to = flags("LOCATION", [_DESTINATIONS[verb]]) if verb in _DESTINATIONS else None
        side = player(onto) if verb in ("special_summon", "add_or_special_summon") else None
        if verb == "special_summon" and target == THIS_CARD and one(slots(found["Cards"][0]), "zone") == "HAND":
            yield Action("special_procedure", cards=target)
            return
        if verb == "add_to_hand" and _is_on_field(target):
            verb = "return_to_hand"
        yield Action(verb, actor, target, side=side, to=to, position=_position(found), chooses=type(target) is Pick)
        if verb == "add_or_special_summon":
            return
        target = THAT_CARD


def _from_own_hand(target: Thing, actor: Thing) -> Thing:
    """ "Your opponent discards 1 card" does not say whose hand it is in."""
    if type(target) is Pick:
        return replace(target, cards=_from_own_hand(target.cards, actor))
    hand = flags("LOCATION", ["HAND"])
    if type(target) is not Cards or target.place != Place(hand, None):
        return target
    return replace(target, place=Place(hand if actor == BOTH else None, hand))


def _is_on_field(target: Thing) -> bool:
    place = kind_of(target).place
    if place is None:
        return getattr(target, "word", None) in ("this_card", "attacker", "attack_target")
    return all(getattr(side, "names", ("ZONE",))[0].endswith(("ZONE", "ONFIELD")) for side in (place.own, place.other))


def _unseen(found: Slots) -> Thing:
    """Cards from one end of a Deck, of which nothing can be asked."""
    taken = cards(found["Cards"][0])
    if kind_of(taken).filter is not True:
        raise NotUnderstoodError
    return taken


def _from_deck(found: Slots, actor: Thing) -> Iterator[Action]:
    verbs = found["verb"]
    verb = "excavate" if "excavate" in verbs else verbs[0]
    if verb != "excavate" and "send_to_grave" not in verbs:
        raise NotUnderstoodError
    taken = _unseen(found)
    least, most = (taken.min, taken.max) if type(taken) is Pick else (_amount(found) or ONE,) * 2
    whose = player(found) or player(slots(found["Cards"][0]))
    side = actor if actor and one(found, "side") in (None, "own") else whose or YOU
    if "mill_bottom" in verbs and (verb == "excavate" or least != most):  # these records are about the top
        raise NotUnderstoodError
    if least == most:
        yield Action(verb, actor, amount=most, side=side)
    else:
        yield Action("mill_some", actor, side=side, details=(least, most), chooses=True)


def _draw(found: Slots, actor: Thing) -> Iterator[Action]:
    if "Fact" in found:
        least = count = things.bounds(slots(slots(slots(found["Fact"][0])["Cards"][0])["Count"][0]))[1]
    elif "Count" in found:
        least, count = things.bounds(slots(found["Count"][0]))
    elif "Amount" in found or "n" in found:
        least = count = _amount(found)
    else:
        drawn = _unseen(found)
        least, count = (drawn.min, drawn.max) if type(drawn) is Pick else (ONE, ONE)
    if least != count:  # no record says "up to"
        raise NotUnderstoodError
    if "until" in found:
        hand = Cards(place=things.place_of((("side", "opponent" if actor == OPPONENT else "you"), ("zone", "HAND"))))
        count = Term("number", "subtract", (count, Term("number", "count", (hand,))))
    yield Action("draw", actor, amount=count)


def _damage(found: Slots, actor: Thing) -> Iterator[Action]:
    side = (actor or YOU) if "taken" in found else player(found) or OPPONENT
    yield Action("damage", amount=_each(found) or Term("number", "same_amount"), side=side)


def _counted(found: Slots, actor: Thing) -> Iterator[Action]:
    verb = found["verb"][0]
    yield Action(verb, actor, amount=_each(found), lasting=verb == "attack_limit")


def _bare(found: Slots, actor: Thing) -> Iterator[Action]:
    verb = found["verb"][0]
    details = things.names(found.get("name", [])) + tuple(kind_of(cards(inner)) for inner in found.get("Cards", ()))
    if verb != "nothing":
        yield Action(verb, actor, details=details)


def _materials(found: Slots, actor: Thing) -> Iterator[Action]:
    counted = (kind + tuple(count) for (_, kind), *count in found.get("Times", ()))
    parts = tuple(map(cards, (*found.get("Cards", ()), *counted)))
    if any(kind_of(part).place for part in parts) or (len(parts) == 1 and getattr(parts[0], "min", ONE) == ONE):
        raise NotUnderstoodError
    yield Action("fusion_materials", details=(Term("cards", "together", parts),))


def _summon_with(found: Slots, actor: Thing) -> Iterator[Action]:
    verb = next(verb for verb in found["verb"] if verb in ("fusion_summon", "ritual_summon"))
    if "Materials" not in found and not set(found["verb"]) & _DESTINATIONS.keys():
        raise NotUnderstoodError
    using = slots(found["Materials"][0]) if "Materials" in found else found
    summoned = kind_of(cards(found["Cards"][0])) if "Cards" in found and using is not found else Cards()
    kind = Test("card_type", things.CANDIDATE, (flags("TYPE", [verb.removesuffix("_summon").upper()]),))
    summoned = Cards(combine(True, kind, summoned.filter))
    yield Action(verb, actor, Pick(summoned, ONE, ONE), position=_position(found), chooses=True)
    yield Action("choose_materials", details=(kind_of(cards(using["Cards"][0])),), chooses=True)
    for moved in (*found["verb"], *using.get("verb", ())):
        if moved in _DESTINATIONS:
            yield Action(moved, cards=THAT_CARD, to=flags("LOCATION", [_DESTINATIONS[moved]]))
            return


def _equip(found: Slots, actor: Thing) -> Iterator[Action]:
    *equipped, holder = map(cards, found["Cards"])
    yield Action("equip", actor, equipped[0] if equipped else THIS_CARD, details=(Pick(kind_of(holder), ONE, ONE),))


def _ban(found: Slots, actor: Thing) -> Iterator[Action]:
    """Something that a player cannot do with some cards, or can do only with them."""
    verb, *others = found["verb"]
    side = player(found) or actor or YOU
    target = _subject(found) if "Cards" in found else Cards()
    if "Gets" in found and verb == "cannot_attack":
        verb = slots(found["Gets"][0])["verb"][0]
    if "except" in found and type(target) is Pick and target.max == ONE and verb.startswith("cannot_attack"):
        verb, target = verb.replace("cannot_attack", "only_one_attacks"), Cards(place=_monsters_of(side))
    elif type(target) is Pick or type(target) is Cards or "except" in found:
        kind = kind_of(target)
        wanted = kind.filter
        if "except" in found:
            wanted = negate(things.without_monster(wanted))
        wanted = combine(True, wanted, things.filter_of({"pos": found.get("pos", [])}))
        where = _monsters_of(side) if verb in _BANS_ON_OWN and kind.among is None else kind.place
        target = Cards(wanted, where, kind.among, monsters=verb != "cannot_activate")
    if verb == "cannot_summon":
        for summon in others or ["special_summon"]:
            yield Action(_SUMMON_BANS.get(summon, "cannot_special_summon"), cards=target, side=side, lasting=True)
    elif verb == "cannot_activate":
        yield Action(verb, side=side, details=(Term("other", "effects", (None, None, target, True)),), lasting=True)
    else:
        yield Action(verb, cards=target, side=side, lasting=True)


def _monsters_of(side: Thing) -> Place:
    zone = flags("LOCATION", ["MZONE"])
    return Place(None if side == OPPONENT else zone, None if side == YOU else zone)


def _tributes(found: Slots, actor: Thing) -> Iterator[Action]:
    if "Gets" in found:
        yield from _gets(found, slots(found["Gets"][0]), _subject(found))
    else:
        yield from _gets(found, {**found, "Cards": found["Cards"][1:]} if "Cards" in found else found, THIS_CARD)


def _change(found: Slots, actor: Thing) -> Iterator[Action]:
    yield from _gets(found, {key: values for key, values in found.items() if key != "Cards"}, _subject(found))


def _gets(whole: Slots, found: Slots, subject: Thing) -> Iterator[Action]:
    verb = found["verb"][0]
    stated = slots(whole["Cards"][0]) if "Cards" in whole else {}
    where = (flags("LOCATION", stated["zone"]),) if subject == THIS_CARD and "zone" in stated else ()
    if verb in ("change", "set", "swap"):
        yield from _changes(whole, found, subject)
        return
    about = [cards(inner) for inner in found.get("Cards", ())]
    about += [cards(slots(inner)["Cards"][0]) for inner in whole.get("For", ())]
    kind: Thing = kind_of(about[-1]) if about else None
    for verb in found["verb"]:
        if verb in _DESTINATIONS or (verb.endswith("_summon") and verb != "only_fusion_summon") or verb == "destroy":
            continue  # a word of the phrase, as in "cannot be Special Summoned"
        count: Thing = None
        details: tuple[Thing, ...] = (kind,)
        if verb.startswith("extra_attacks"):
            count = _amount(found) if "again" in found else _one_less(_amount(found))
            details = ()
        elif verb == "tribute_procedure":
            count = _amount(found) if not about or type(about[0]) is not Pick else about[0].min
            details = tuple(about[:1])
        elif verb == "fewer_tributes":
            count = _amount(found)
        elif verb in ("survive_effects", "survive_times"):
            details = (_effects(found),)
        elif (verb == "survive_battle" and len(found["verb"]) > 1) or verb in ("legend", "special_procedure"):
            details = where
        elif "except" in found and type(kind) is Cards:
            details = (Cards(negate(things.without_monster(kind.filter)), kind.place),)
        yield Action(verb, cards=subject, amount=count, details=details, lasting=not verb.endswith(_RULES))
        if verb == "cannot_attack_targets" and "except" in found and subject != THAT_CARD:
            yield Action("cannot_attack_directly", cards=subject, lasting=True)  # it can attack only those


def _one_less(total: Thing) -> Thing:
    return Number(total.value - 1) if type(total) is Number else Term("number", "subtract", (total, ONE))


def _effects(found: Slots) -> Term:
    """Whose effects, and those of which cards."""
    sources = [slots(inner) for inner in found.get("Cards", ())]
    side = next(filter(None, map(player, (found, *sources))), None)
    heads = [
        *found.get("head", ()),
        *(head for source in sources for noun in source.get("Noun", ()) for head in slots(noun).get("head", ())),
    ]
    return Term("other", "effects", (side, flags("TYPE", heads) if heads else None, None, True))


def _changes(whole: Slots, found: Slots, subject: Thing) -> Iterator[Action]:
    verb = found["verb"][0]
    if verb == "swap":
        yield Action("swap_base_stats" if "base_atk" in found["what"] else "swap_stats", cards=subject, lasting=True)
        return
    value = _each(found) if verb == "change" else _amount(found)
    if "sign" in found:
        value = Number(-value.value) if type(value) is Number else Term("number", "negative", (value,))
    if "or" in found and len(found.get("n", ())) > 1:
        value = Term("number", "either", tuple(Number(n * (one(found, "sign") or 1)) for n in found["n"]))
    for what in dict.fromkeys(
        found.get("what") or whole.get("what") or [key for key in ("race", "attribute") if key in found]
    ):
        if what in _STATS:
            if value is None:
                raise NotUnderstoodError
            yield Action(f"{verb}_{what}", cards=subject, amount=value, lasting=True)
            continue
        source = cards(found["Cards"][0]) if "Cards" in found else THAT_CARD
        named = kind_of(source).filter
        new: Thing = flags(what.upper(), found[what]) if what in found else Term("number", what, (source,))
        if what == "name" and type(named) is Test and named.word == "name":
            new = named.args[0]
        yield Action(f"change_{what}", cards=subject, details=(new,), lasting=True)


_READERS: dict[str, Callable[[Slots, Thing], Iterator[Action]]] = {
    **dict.fromkeys(("mill", "mill_bottom", "excavate"), _from_deck),
    **dict.fromkeys(("gain_lp", "pay_lp", "roll_die", "toss_coin", "attack_limit", "maximum_atk"), _counted),
    **dict.fromkeys(("fusion_summon", "ritual_summon"), _summon_with),
    **dict.fromkeys(("change", "set", "swap"), _change),
    **dict.fromkeys(("double_tribute", "tribute_procedure", "special_procedure", "fewer_tributes"), _tributes),
    **dict.fromkeys((
        *_BANS_ON_OWN, "cannot_summon", "cannot_activate", "cannot_be_tributed", "no_battle_damage",
        "change_effect_damage", "attacks_bar_traps",
    ), _ban),
    **dict.fromkeys((
        "nothing", "maximum_procedure", "contact_fusion_procedure", "ritual_procedure", "only_fusion_summon",
        "summon_limit", "negate_attack", "choose_attack_target", "shuffle_deck", "declare_name", "declare_card_type",
        "tribute_as_own", "not_as_material", "other_materials", "put_back",
    ), _bare),
    "draw": _draw,
    "damage": _damage,
    "equip": _equip,
    "fusion_materials": _materials,
}  # fmt: skip
