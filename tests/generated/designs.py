"""Draws cards at random as meaning records. `scripts.py` and `texts.py` then write each out, without the product."""

from typing import NamedTuple

from msgspec.structs import replace

from explorer.meaning.records import (
    OPPONENT,
    THIS_CARD,
    YOU,
    Action,
    Candidate,
    CardName,
    Cards,
    Duration,
    Junction,
    Number,
    Pick,
    Place,
    Requirement,
    Term,
    Test,
)


class Word(NamedTuple):
    value: int
    zh: str
    en: str


RACES = {
    "RACE_WARRIOR": Word(0x1, "战士族", "Warrior"),
    "RACE_SPELLCASTER": Word(0x2, "魔法师族", "Spellcaster"),
    "RACE_FAIRY": Word(0x4, "天使族", "Fairy"),
    "RACE_FIEND": Word(0x8, "恶魔族", "Fiend"),
    "RACE_MACHINE": Word(0x20, "机械族", "Machine"),
    "RACE_PLANT": Word(0x400, "植物族", "Plant"),
    "RACE_DRAGON": Word(0x2000, "龙族", "Dragon"),
    "RACE_BEAST": Word(0x4000, "兽族", "Beast"),
    "RACE_BEASTWARRIOR": Word(0x8000, "兽战士族", "Beast-Warrior"),
    "RACE_SEASERPENT": Word(0x40000, "海龙族", "Sea Serpent"),
}
ATTRIBUTES = {
    "ATTRIBUTE_EARTH": Word(0x1, "地属性", "EARTH"),
    "ATTRIBUTE_WATER": Word(0x2, "水属性", "WATER"),
    "ATTRIBUTE_FIRE": Word(0x4, "炎属性", "FIRE"),
    "ATTRIBUTE_WIND": Word(0x8, "风属性", "WIND"),
    "ATTRIBUTE_LIGHT": Word(0x10, "光属性", "LIGHT"),
    "ATTRIBUTE_DARK": Word(0x20, "暗属性", "DARK"),
}
HAND, FIELD, GRAVE = Number(2, ("LOCATION_HAND",)), Number(4, ("LOCATION_MZONE",)), Number(16, ("LOCATION_GRAVE",))
MONSTER, NORMAL = Number(1, ("TYPE_MONSTER",)), Number(16, ("TYPE_NORMAL",))
OWN_HAND, OWN_GRAVE, OWN_FIELD, THEIR_FIELD = (
    Place(HAND, None),
    Place(GRAVE, None),
    Place(FIELD, None),
    Place(None, FIELD),
)
STAT_CHANGES = ("change_atk", "change_def", "change_level")


class Design(NamedTuple):
    """One effect. An action on cards holds its `Pick`, where a script may choose first and act afterwards."""

    condition: tuple[Requirement, ...]
    cost: tuple[Action, ...]
    resolution: tuple[Action, ...]


def tests_of(cards):
    return cards.filter.items if isinstance(cards.filter, Junction) else () if cards.filter is True else (cards.filter,)


def all_of(tests):
    return Junction(True, tuple(tests)) if len(tests) > 1 else tests[0] if tests else True


class Designer:
    def __init__(self, rng, nameable):
        """`nameable` are the passcodes of monsters that a filter may name."""
        self.rng, self.nameable = rng, nameable

    def design(self, is_monster):
        rng = self.rng
        conditions = [self.controls, self.low_lp, *[self.summon_turn] * is_monster]
        costs = [self.pay_lp, self.mill, self.discard, self.recycle]
        simple = [self.draw, self.damage, self.gain_lp, self.mill, *[self.change_own_stat] * is_monster]
        picking = [self.destroy, self.salvage, self.bounce, self.summon, self.change_stat]
        first = rng.choice(simple + picking)()
        actions = [first]
        if rng.random() < 0.5:
            second = rng.choice([self.draw, self.damage, self.gain_lp, self.destroy, self.salvage])()
            if second.verb != first.verb:
                may = second.verb not in ("damage", "gain_lp") and rng.random() < 0.6
                actions.append(replace(second, then=True, optional=may))
        condition = (Requirement(rng.choice(conditions)()),) if rng.random() < 0.5 else ()
        return Design(condition, (rng.choice(costs)(),) if rng.random() < 0.7 else (), tuple(actions))

    def number(self, low, high, unit=1):
        return Number(self.rng.randint(low, high) * unit)

    def constant(self, table):
        name = self.rng.choice(list(table))
        return Number(table[name].value, (name,))

    def monsters(self, place):
        rng = self.rng
        tests = [("face_up", None)] if FIELD in (place.own, place.other) else []
        if rng.random() < 0.1:
            tests.append(("name", CardName(rng.choice(self.nameable))))
        else:
            limits = [
                (rng.choice(("level_at_most", "level_at_least")), self.number(2, 8)),
                ("attribute", self.constant(ATTRIBUTES)),
                ("race", self.constant(RACES)),
                ("atk_at_most", self.number(5, 20, 100)),
                ("card_type", NORMAL),
            ]
            tests += rng.sample(limits, rng.randint(1, 3))
        return Cards(all_of([Test(word, Candidate(), (arg,) if arg else ()) for word, arg in tests]), place)

    def pick(self, place, most=1, exactly=False):
        count = self.number(1, most)
        return Pick(self.monsters(place), count if exactly else Number(1), count)

    def summon_turn(self):
        return Test("summon_turn", THIS_CARD)

    def low_lp(self):
        return Test("more", args=(Term("number", "lp", (YOU,)), self.number(1, 8, 500)), negated=True)

    def controls(self):
        place = self.rng.choice((OWN_FIELD, THEIR_FIELD, OWN_GRAVE))
        return Test("at_least", args=(self.monsters(place), self.number(1, 3)))

    def pay_lp(self):
        return Action("pay_lp", amount=self.number(1, 15, 100))

    def mill(self):
        return Action("mill", amount=self.number(1, 4), side=YOU)

    def discard(self):
        pick = self.pick(OWN_HAND, 2, exactly=True)
        return Action("send_to_grave", cards=self.rng.choice((pick, replace(pick, cards=Cards(True, OWN_HAND)))))

    def recycle(self):
        return Action("shuffle_into_deck", cards=self.pick(OWN_GRAVE, 3, exactly=True))

    def draw(self):
        return Action("draw", amount=self.number(1, 3))

    def damage(self):
        return Action("damage", amount=self.number(1, 12, 100), side=OPPONENT)

    def gain_lp(self):
        return Action("gain_lp", amount=self.number(1, 12, 100))

    def destroy(self):
        return Action("destroy", cards=self.pick(THEIR_FIELD, 2))

    def salvage(self):
        return Action("add_to_hand", cards=self.pick(OWN_GRAVE, 2))

    def bounce(self):
        return Action("return_to_hand", cards=self.pick(THEIR_FIELD))

    def summon(self):
        return Action("special_summon", cards=self.pick(self.rng.choice((OWN_HAND, OWN_GRAVE))), side=YOU)

    def change_stat(self):
        place, sign = self.rng.choice(((OWN_FIELD, 1), (THEIR_FIELD, -1)))
        return replace(self.change_own_stat(sign), cards=self.pick(place))

    def change_own_stat(self, sign=1):
        verb = self.rng.choice(STAT_CHANGES)
        amount = self.number(1, 3, sign) if verb == "change_level" else self.number(1, 15, sign * 100)
        duration = Duration("PHASE_END", self.rng.choice((None, None, OPPONENT)), events="standard")
        return Action(verb, cards=THIS_CARD, amount=amount, lasting=True, duration=duration)
