"""Writes amounts and facts about the duel with the engine's own functions, which every library leaves as they are."""

from collections.abc import Callable

from msgspec.structs import replace

from explorer.cardtext.shapes import Traits
from explorer.draft.adapting.places import zones_of
from explorer.draft.errors import UnwritableError
from explorer.draft.filters import FilterWriter
from explorer.draft.fragments import CHOSEN, Line
from explorer.draft.lua_text import PLAYERS
from explorer.draft.precedents import Precedents
from explorer.draft.text.pools import classes_of
from explorer.draft.text.referents import Referents, Source
from explorer.meaning.records import (
    THIS_CARD,
    Candidate,
    Cards,
    Condition,
    Junction,
    Number,
    Term,
    Test,
    Thing,
    walk,
)
from explorer.model.card_terms import TYPE_MONSTER

PAID = "g"  # the parameter of the function that a cost calls with its cards
_GROUPS: dict[Source, str] = {"chosen": CHOSEN, "moved": "Duel.GetOperatedGroup()", "paid": PAID}
_CARDS = {
    THIS_CARD: "e:GetHandler()",
    Term("card", "attacker"): "Duel.GetAttacker()",
    Term("card", "equipped", (THIS_CARD,)): "e:GetHandler():GetEquipTarget()",
}
_GETTERS = {
    "level": "GetLevel", "original_level": "GetOriginalLevel", "atk": "GetAttack", "def": "GetDefense",
    "base_atk": "GetBaseAttack", "base_def": "GetBaseDefense", "race": "GetRace", "attribute": "GetAttribute",
    "name": "GetCode",
}  # fmt: skip
_COMPARISONS = {"equal": ("==", "~="), "more": (">", "<="), "not_less": (">=", "<")}
_ARRIVES_IN = {"mill": "LOCATION_GRAVE", "send_to_grave": "LOCATION_GRAVE", "add_to_hand": "LOCATION_HAND"}


class Formulas:
    """For one clause. The code expects `e` and `tp`."""

    def __init__(self, precedents: Precedents, referents: Referents, new_name: Callable[[str], str]) -> None:
        self._writer: FilterWriter = precedents.filter_writer
        self._type_of, self._referents, self._new_name = precedents.type_of, referents, new_name
        self._filters: dict[str, str] = {}
        self.sources: set[Source] = set()  # the earlier steps that the code reads
        self.needed: list[str] = []  # that there is something to count

    @property
    def definitions(self) -> list[Line]:
        return [
            Line("definition", f"function {name}(c)\n\treturn {tests}\nend") for tests, name in self._filters.items()
        ]

    def number(self, thing: Thing) -> str:
        if type(thing) is Number and not thing.names:
            return str(thing.value)
        if type(thing) is not Term or not thing.args:
            raise UnwritableError
        word, (first, *rest) = thing.word, thing.args
        if word == "multiply":
            return "*".join(map(self.number, thing.args))
        if word == "add":
            needed, total = list(self.needed), f"({'+'.join(map(self.number, thing.args))})"
            self.needed = [*needed, f"{total}>0"]
            return total
        if word == "lp" and first in PLAYERS:
            return f"Duel.GetLP({PLAYERS[first]})"
        if word == "count":
            return self._count(first)
        if word in ("total", "different") and type(stat := rest[0]) is Term and stat.word in _GETTERS:
            method = "GetSum" if word == "total" else "GetClassCount"
            return f"{self._group(first, stat.word)}:{method}(Card.{_GETTERS[stat.word]})"
        if word in _GETTERS:
            return f"{self._card(first, word)}:{_GETTERS[word]}()"
        raise UnwritableError

    def fact(self, condition: Condition) -> str:
        if type(condition) is Junction:
            facts = [self.fact(item) for item in condition.items]
            return " and ".join(facts) if condition.every else f"({' or '.join(facts)})"
        if type(condition) is not Test:
            raise UnwritableError
        word, args = condition.word, condition.args
        if word in _COMPARISONS:
            return _COMPARISONS[word][condition.negated].join(map(self.number, args))
        if word == "exactly" and type(args[0]) is Cards:
            return _COMPARISONS["equal"][condition.negated].join((self._count(args[0]), self.number(args[1])))
        if word in ("at_least", "has") and type(args[0]) is Cards and type(args[1]) is Number:
            code = self._exists(args[0], int(args[1].value))
        elif word == "only" and type(args[0]) is Cards and type(args[1]) is Cards:
            code = self._only(args[0], args[1].filter, args[2])
        elif condition.subject == THIS_CARD:
            code = self._exists(Cards(replace(condition, subject=Candidate(), negated=False), among=THIS_CARD), 1)
        else:
            raise UnwritableError
        return code if not condition.negated else f"not ({code})" if " and " in code else f"not {code}"

    def _exists(self, cards: Cards, count: int) -> str:
        if cards.place:
            function, zones, excluded = self._search(cards)
            return f"Duel.IsExistingMatchingCard({function},tp,{zones},{count},{excluded})"
        source = self._referents.of(cards)
        if count == 1 and (type(source) is Term or (source == "chosen" and self._referents.is_one_card("chosen"))):
            return " and ".join(self._tests(cards, self._card(cards))) or _refuse()
        group = self._source(cards)
        function = self._filter(cards)
        if (source, function, count) == ("moved", "nil", 1):  # which is why the step before tests its success
            return "true"
        return f"{group}:GetCount()>={count}" if function == "nil" else f"{group}:IsExists({function},{count},nil)"

    def _only(self, cards: Cards, kind: Condition, count: Thing) -> str:
        wanted = replace(cards, filter=Junction(True, (cards.filter, kind)))
        others = " and ".join([*self._tests(cards), f"not {self._filter(wanted)}(c)"])
        _, zones, excluded = self._search(cards)
        some = self._exists(wanted, 1) if count is None else f"{self._count(wanted)}=={self.number(count)}"
        return f"{some} and not Duel.IsExistingMatchingCard({self._function(others)},tp,{zones},1,{excluded})"

    def _count(self, cards: Thing) -> str:
        if type(cards) is Cards and cards.place:
            # A Spell is still in the hand when it is tested.
            is_hand = "LOCATION_HAND" in getattr(cards.place.own, "names", ())
            self.needed.append(self._exists(replace(cards, excluding=THIS_CARD) if is_hand else cards, 1))
            function, zones, excluded = self._search(cards)
            if function == excluded == "nil":
                return f"Duel.GetFieldGroupCount(tp,{zones})"
            return f"Duel.GetMatchingGroupCount({function},tp,{zones},{excluded})"
        group, function = self._source(cards), self._filter(cards)
        return f"{group}:GetCount()" if function == "nil" else f"{group}:FilterCount({function},nil)"

    def _group(self, cards: Thing, stat: str) -> str:
        if type(cards) is Cards and cards.place:
            self.needed.append(self._exists(cards, 1))
            return "Duel.GetMatchingGroup({},tp,{},{})".format(*self._search(cards))
        group, function = self._source(cards, stat), self._filter(cards)
        return group if function == "nil" else f"{group}:Filter({function},nil)"

    def _card(self, card: Thing, stat: str = "") -> str:
        source = self._referents.of(card)
        if type(source) is Term:
            return _CARDS.get(source) or _refuse()
        if not isinstance(source, str) or not self._referents.is_one_card(source):
            raise UnwritableError
        return f"{self._source(card, stat)}:GetFirst()"

    def _source(self, cards: Thing, stat: str = "") -> str:
        source = self._referents.of(cards)
        # A Maximum Monster has another ATK once it has left the field, and libraries differ on how to ask for it.
        if not isinstance(source, str) or ("atk" in stat and self._referents.actions[source].verb == "destroy"):
            raise UnwritableError
        self.sources.add(source)
        return _GROUPS[source]

    def _search(self, cards: Cards) -> tuple[str, str, str]:
        if cards.among is not None or cards.excluding not in (None, THIS_CARD):
            raise UnwritableError
        return self._filter(cards), zones_of(cards, self._type_of), _CARDS[THIS_CARD] if cards.excluding else "nil"

    def _filter(self, cards: Thing) -> str:
        tests = self._tests(cards) if type(cards) is Cards else []
        source = self._referents.of(cards)
        if source == "paid" and tests == ["c:IsType(TYPE_MONSTER)"]:
            pools = (part for part in walk(self._referents.actions["paid"].cards) if type(part) is Cards)
            if any(classes_of(pool.filter, self._type_of) == TYPE_MONSTER for pool in pools):
                return "nil"
        if type(cards) is Cards and cards.place and "LOCATION_SZONE" in zones_of(cards, self._type_of):
            tests.append("c:GetSequence()<5")  # the engine's zone includes the Field Zone
        if source == "moved" and (zone := _ARRIVES_IN.get(self._referents.actions["moved"].verb)):
            tests.append(f"c:IsLocation({zone})")
        if not tests:
            return "nil"
        return "Card.IsFaceup" if tests == ["c:IsFaceup()"] else self._function(" and ".join(tests))

    def _function(self, tests: str) -> str:
        if tests not in self._filters:
            self._filters[tests] = self._new_name("exfilter")
        return self._filters[tests]

    def _tests(self, cards: Cards, subject: str = "c") -> list[str]:
        if cards.filter is True:
            return []
        tests = self._writer.write(Traits(cards.filter, True, cards), False, subject)
        return sorted(tests, key=lambda test: ":IsFace" not in test)


def _refuse() -> str:
    raise UnwritableError
