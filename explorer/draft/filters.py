"""Writes the tests of a filter, each with the helper that the indexed cards use most for it."""

from collections.abc import Callable, Iterable

from explorer.cardtext.plain_forms import types_tested
from explorer.cardtext.shapes import POSITIONS, Traits
from explorer.compare.facets import ANY_CLASS
from explorer.draft.errors import UnwritableError
from explorer.draft.text.pools import classes_of, is_on_field
from explorer.lua import syntax as s
from explorer.meaning.lexicon import Lexicon
from explorer.meaning.logic import combine, conjuncts, tests
from explorer.meaning.records import Candidate, CardName, Condition, Junction, Number, Result, Test
from explorer.model.card_terms import TYPE_MONSTER, TYPE_RITUAL

# A card that has left the field is asked what it was.
_PREVIOUS = {
    "race": "previous_race", "attribute": "previous_attribute", "card_type": "previous_type", "name": "previous_name",
    "level": "previous_level", "level_at_least": "previous_level_above", "level_at_most": "previous_level_below",
    "atk": "previous_attack", "atk_at_least": "previous_attack_above",
}  # fmt: skip
_STATS = [stat + bound for stat in ("level", "atk", "def") for bound in ("", "_at_least", "_at_most")]
_WORDS = {
    "race", "attribute", "card_type", "name", "material_name", "legend", "maximum_mode", "has_continuous_effect",
    "base_defense", *_STATS, *POSITIONS, *_PREVIOUS.values(),
}  # fmt: skip
_GETTERS = {"base_atk": "GetBaseAttack", "base_def": "GetBaseDefense", "original_level": "GetOriginalLevel"}
_SIGNS = {"": "==", "least": ">=", "most": "<="}
_MOST_LISTED_LEVELS = 4


class FilterWriter:
    def __init__(self, lexicon: Lexicon, tests_by_use: Iterable[str], passcode: Callable[[CardName], int]) -> None:
        self._passcode = passcode
        self._helpers: dict[str, list[tuple[str, bool]]] = {}  # by word: each name, and whether it takes a list
        for name in tests_by_use:
            if (word := lexicon.entry(name).word) and word[0] == "Is" and word[1] in _WORDS:
                self._helpers.setdefault(word[1], []).append((name, word[3] is not None))
            elif name == "Card.IsPosition":  # which means one of several words
                self._helpers["position"] = [(name, False)]
        self._names = {name for helpers in self._helpers.values() for name, _ in helpers}

    def subject_of(self, node: s.Node, chunk: s.Chunk) -> str | None:
        """The card that an expression is about, if it tests that card's print and nothing else."""
        node = s.unwrap(node)
        if type(node) is s.Unary and node.operator == "not":
            return self.subject_of(node.operand, chunk)
        if type(node) is s.Binary and node.operator in ("and", "or"):
            left = self.subject_of(node.left, chunk)
            return left if left == self.subject_of(node.right, chunk) else None
        if type(node) is s.Binary and type(node.right) is s.Literal and type(getter := node.left) is s.Call:
            return chunk.source(getter.callee) if getter.method in _GETTERS.values() else None
        if type(node) is not s.Call:
            return None
        if node.method:
            return chunk.source(node.callee) if f"Card.{node.method}" in self._names else None
        return chunk.source(node.args[0]) if node.args and s.global_path(node.callee) in self._names else None

    def write(self, traits: Traits, with_position: bool, subject: str = "c", dialect: str = "") -> list[str]:
        """The tests that must all hold. `dialect` is `Fusion` for materials, or `Previous` for what has left."""
        cards = traits.of
        may_be_spell = not is_on_field(cards) if cards.place else type(cards.among) is Result
        if not (cards.place or dialect):  # a Spell is no Dragon either
            may_be_spell |= any(test.negated for test, _ in tests(traits.printed))
        is_mixed = cards.place is not None and len(getattr(cards.place.own, "names", ())) > 1
        condition = combine(True, traits.position if with_position else True, traits.printed)
        if not dialect and is_on_field(cards):
            dialect = "Field"
        return self._all(condition, subject, dialect, may_be_spell or is_mixed)

    def _all(self, condition: Condition, subject: str, dialect: str, may_be_spell: bool) -> list[str]:
        items = list(conjuncts(condition))
        others = [item for item in items if types_tested(item) != TYPE_MONSTER]
        if not may_be_spell or any(map(_implies_monster, others)):
            items = others or (items if may_be_spell else [])
        if any(_tests_subtype(item) for item in items):  # an Equip Spell is a Spell
            items = [item for item in items if not 0 < types_tested(item) <= ANY_CLASS]
        written = (self._one(item, subject, dialect) for item in _with_listed_levels(items))
        return list(dict.fromkeys(written))

    def _one(self, item: Condition, subject: str, dialect: str) -> str:
        if type(item) is Junction:
            ways = [self._all(way, subject, dialect, True) for way in item.items]
            return f"({' or '.join(way[0] if len(way) == 1 else '(' + ' and '.join(way) + ')' for way in ways)})"
        if type(item) is not Test or item.subject != Candidate():
            raise UnwritableError
        args = [self._argument(arg) for arg in item.args]
        stat, _, bound = item.word.partition("_at_")
        word = "base_defense" if item.word == "base_def" and "base_defense" in self._helpers else item.word
        if is_compared := stat in _GETTERS and word not in self._helpers:
            calls = [f"{subject}:{_GETTERS[stat]}(){_SIGNS[bound]}{arg}" for arg in args]
        else:
            name, takes_list = self._helper(word, dialect)
            groups = [args] if takes_list or not args else [[arg] for arg in args]
            calls = [_call(name, subject, group) for group in groups]
        written = calls[0] if len(calls) == 1 and not (is_compared and item.negated) else f"({' or '.join(calls)})"
        if (stat, dialect) == ("base_def", "Field") and is_compared and "maximum_mode" in self._helpers:
            # A monster in Maximum Mode has no DEF.
            has_none = _call(self._helpers["maximum_mode"][0][0], subject, ())
            return f"({has_none} or not {written})" if item.negated else f"not {has_none} and {written}"
        return f"not {written}" if item.negated else written

    def _helper(self, word: str, dialect: str) -> tuple[str, bool]:
        if dialect == "Previous":
            word = _PREVIOUS.get(word, "")
        elif dialect == "Fusion" and word == "name" and "material_name" in self._helpers:
            word = "material_name"
        helpers = self._helpers.get(word)
        if not helpers:
            raise UnwritableError
        return min(helpers, key=lambda helper: ("Fusion" in helper[0]) != (dialect == "Fusion"))

    def _argument(self, arg: object) -> str:
        if type(arg) is CardName:
            return str(self._passcode(arg))
        if type(arg) is not Number:
            raise UnwritableError
        return "+".join(arg.names) or str(arg.value)


def _call(helper: str, subject: str, args: Iterable[str]) -> str:
    if helper.startswith("Card."):
        return f"{subject}:{helper.removeprefix('Card.')}({','.join(args)})"
    return f"{helper}({','.join((subject, *args))})"


def _implies_monster(item: Condition) -> bool:
    return classes_of(item, lambda _: TYPE_MONSTER) == TYPE_MONSTER or _tests_subtype(item)


def _tests_subtype(item: Condition) -> bool:
    """Such as Fusion or Equip, which only monsters or only Spells have. Both can be Ritual."""
    return bool(types_tested(item) & ~(ANY_CLASS | TYPE_RITUAL))


def _with_listed_levels(items: list[Condition]) -> list[Condition]:
    """Scripts write a short range of Levels as a list."""
    bounds = {item.word: item for item in items if type(item) is Test and not item.negated}
    least, most = bounds.get("level_at_least"), bounds.get("level_at_most")
    if least and most and type(low := least.args[0]) is Number and type(high := most.args[0]) is Number:
        levels = range(int(low.value), int(high.value) + 1)
        if 0 < len(levels) <= _MOST_LISTED_LEVELS:
            listed = Test("level", least.subject, tuple(map(Number, levels)))
            return [listed if item is least else item for item in items if item is not most]
    return items
