"""Lua's operators over records. A comparison becomes the test that a player would name, where there is one."""

from math import ceil, floor
from typing import get_args

from msgspec.structs import replace

from explorer.link import values as folding
from explorer.meaning.logic import choose, combine, conjuncts, negate, split
from explorer.meaning.records import (
    NOWHERE,
    Candidate,
    CardName,
    Cards,
    Cases,
    Condition,
    Earlier,
    Junction,
    Number,
    Pick,
    Record,
    Result,
    Span,
    Term,
    Test,
    Thing,
    Unknown,
)
from explorer.meaning.runtime import Closure, Draft, HelperName, Table, Value

ZERO, ONE = Number(0), Number(1)
THIS_EFFECT = Term("other", "this_effect")
FORMULAS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "//": "divide_down", "%": "remainder"}
FORMULAS |= {"&": "common_bits", "|": "all_bits", "~": "other_bits", "<<": "shift_left", ">>": "shift_right"}
FORMULAS |= {"^": "power", "..": "joined"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "~=": "~="}
# Each comparison as one of three words, and whether that is negated.
_RELATIONS = {"==": ("equal", False), "~=": ("equal", True), ">=": ("not_less", False), "<": ("not_less", True)}
_RELATIONS |= {">": ("more", False), "<=": ("more", True)}
# A trait that equals a value is the test of the same word.
_TRAITS = frozenset(
    {"controller", "summoner", "previous_controller", "owner", "level", "atk", "def", "name", "race", "attribute"}
    | {"original_race", "original_attribute", "original_level", "base_atk", "base_def", "location", "previous_name"}
)
_ZONES = {"zone_number": "outer_zone", "previous_sequence": "previous_outer_zone"}
_FACTS = frozenset({"turn_player", "phase"})
_BIT_TESTS = {"race": "race", "attribute": "attribute", "card_type": "card_type", "location": "location"}
_ALWAYS_THERE = frozenset(
    {"this_card", "that_card", "this_effect", "that_effect", "summoned_monster", "together", "times"}
)
_HOLDABLE = frozenset(get_args(Thing)) - {Cases}


def kind_of(value: Value) -> str | None:
    kind = type(value)
    if kind is Term or kind is Result or kind is Candidate:
        return value.kind  # type: ignore[no-any-return]
    if kind is Earlier:
        return kind_of(value.value)
    if kind is Cases:
        return kind_of(value.then) or kind_of(value.otherwise)
    if kind is Pick:
        return "card" if value.max == ONE else "cards"
    return "number" if kind is Number or kind is CardName else "cards" if kind is Cards else None


def thing(value: Value) -> Thing:
    """The value as something that a record can hold."""
    kind = type(value)
    if kind in _HOLDABLE:
        return value  # type: ignore[no-any-return]
    if kind is Cases:
        return Cases(value.condition, thing(value.then), thing(value.otherwise))
    if kind is Draft:
        return THIS_EFFECT
    if kind is Table:
        return Term("other", "either", tuple(thing(v) if type(v) is not Table else Unknown("{…}") for v in value.items))
    if kind is HelperName:
        return Unknown(value.name, value.at)
    if kind is Closure and value.frame.code.is_script:
        head = value.frame.code.chunk.source(value.node).partition("(")[0]
        return Unknown(f"{' '.join(head.split())}(…)", value.at)
    return Unknown(f'"{value}"' if kind is str else "function")


def truth(value: Value) -> Condition:
    kind = type(value)
    if kind is Test or kind is bool or kind is Junction:
        return value  # type: ignore[no-any-return]
    if value is None:
        return False
    if kind is Cases:
        return choose(value.condition, truth(value.then), truth(value.otherwise))
    if kind is Unknown:
        return Test("holds", None, (value,), at=value.at)
    if kind is Earlier:
        inner = truth(value.value)
        return inner if type(inner) is bool else Test("held", None, (inner, Number(value.line)))
    if kind is Result and value.word == "outcome":
        return Test("zero_is_true", value)
    if kind is Result and value.kind in ("card", "cards"):
        return Test("any", value)
    if kind is Term and value.kind in ("card", "other") and value.word not in _ALWAYS_THERE:
        if value.word == "first":
            return at_least(value.args[0], ONE, value.at)
        return Test("present", None, (value,), at=value.at)
    return True


def cases(condition: Condition, then: Value, otherwise: Value) -> Value:
    if type(condition) is bool:
        return then if condition else otherwise
    if then is otherwise or then == otherwise:
        return then
    if _is_condition(then) and _is_condition(otherwise) and not (then is None and otherwise is None):
        return choose(condition, truth(then), truth(otherwise))
    if type(then) is tuple or type(otherwise) is tuple:
        a, b = (value if type(value) is tuple else (value,) for value in (then, otherwise))
        size = max(len(a), len(b))
        return tuple(map(cases, [condition] * size, (*a, *[None] * size), (*b, *[None] * size)))
    return Cases(condition, then, otherwise)


def _is_condition(value: Value) -> bool:
    return value is None or type(value) in (Test, Junction, bool)


def opponent_of(player: Value, at: Span = NOWHERE) -> Thing:
    if type(player) is Term and player.word in ("you", "opponent"):
        return Term("player", "you" if player.word == "opponent" else "opponent", (), at)
    if type(player) is Term and player.word == "opponent_of":
        return player.args[0]
    return Term("player", "opponent_of", (thing(player),), at)


def negative(value: Value, at: Span) -> Thing:
    if type(value) is Number:
        return Number(-value.value, (), at)
    if type(value) is Term and value.word == "negative":
        return value.args[0]
    return Term("number", "negative", (thing(value),), at)


def magnitude(value: Thing) -> Thing:
    """A negative amount without its sign; None for any other."""
    if type(value) is Number and value.value < 0:
        return Number(-value.value, (), value.at)
    if type(value) is Cases:
        ways = [way if way == ZERO else magnitude(way) for way in (value.then, value.otherwise)]
        return None if None in ways else Cases(value.condition, *ways)
    if type(value) is Earlier and (inner := magnitude(value.value)):
        return Earlier(inner, value.line)
    return value.args[0] if type(value) is Term and value.word == "negative" else None


def arithmetic(op: str, left: Value, right: Value, at: Span) -> Value:
    if type(left) is Number and type(right) is Number:
        folded = folding.binary(
            op, folding.constant(left.value, left.names), folding.constant(right.value, right.names)
        )
        if isinstance(folded.const, int | float):
            return Number(folded.const, folded.names, at)
    if op == "-" and left == ONE and kind_of(right) == "player":
        return opponent_of(right, at)
    if op in "+-" and "cards" in (kind_of(left), kind_of(right)):
        return Term("cards", "union" if op == "+" else "without", (thing(left), thing(right)), at)
    if op == "+" and ZERO in (left, right):
        return right if left == ZERO else left
    if op in "+-" and type(right) is Number and right.value < 0:
        return arithmetic("-" if op == "+" else "+", left, negative(right, right.at), at)
    if op == "*":
        if type(left) is Number:
            left, right = right, left
        if right == ONE:
            return left
        if size := magnitude(right):
            return negative(arithmetic(op, left, size, at), at)
        if size := magnitude(left):
            return negative(arithmetic(op, size, right, at), at)
    return Term("number", FORMULAS[op], (thing(left), thing(right)), at)


def compare(op: str, left: Value, right: Value, at: Span) -> Condition:
    if type(left) is Cases:
        return choose(left.condition, compare(op, left.then, right, at), compare(op, left.otherwise, right, at))
    if type(right) is Cases or _rank(left) < _rank(right):
        return compare(_MIRRORED[op], right, left, at)
    if type(left) is Number and type(right) is Number:
        return bool(folding.binary(op, folding.constant(left.value), folding.constant(right.value)).const)
    if type(left) is Earlier and _rank(right) < 3:
        return truth(Earlier(compare(op, left.value, right, at), left.line))
    word, negated = _RELATIONS[op]
    test = _relation(word, left, right, at)
    if test is None:
        source = left.at if type(left) is Term else NOWHERE
        test = Test(word, None, (thing(left), thing(right)), at=Span(at.start, at.end, source.helper))
    if negated and type(test) is Test:
        test = replace(test, at=replace(test.at, inverted=not test.at.inverted))
    return negate(test) if negated else test


def _rank(value: Value) -> int:
    """Of two things that are compared, the one that ranks higher is the one that the test is about."""
    kind = type(value)
    if value is None or kind is bool or kind is str:
        return 0
    if kind is Number or kind is CardName:
        return 1
    if kind is Term and value.word in ("you", "opponent"):
        return 2
    return 4 if kind is Candidate or (kind is Term and value.args and type(value.args[0]) is Candidate) else 3


def _relation(word: str, left: Value, right: Value, at: Span) -> Condition | None:
    if word == "equal":
        if right is None or type(right) is bool:
            if _is_condition(left) and right is not None:
                return truth(left) if right else negate(truth(left))
            if right is None and type(left) is not bool:
                return False if kind_of(left) == "number" else negate(truth(left))
        if type(left) is not Unknown and left == right:
            return True
        if _rank(left) < 3 or not isinstance(left, Record):
            return False if _rank(right) < 3 and not (_rank(left) == 2 and _rank(right) == 1) else None
        if kind_of(left) == "card":
            return Test("same_card", thing(left), (thing(right),), at=at)
    if type(left) is Result and left.word in ("option", "coin") and word == "equal":
        return Test(left.word, left, (thing(right),), at=at) if left.word == "option" else _coin(left, right, at)
    if type(right) is Number and (counted := _counted(word, left, right, at)) is not None:
        return counted
    if type(left) is not Term:
        return None
    source = Span(at.start, at.end, left.at.helper, (left, thing(right), Term("other", word)))
    if left.word in _ZONES and word != "equal" and right == Number(5 if word == "not_less" else 4):
        return Test(_ZONES[left.word], left.args[0], at=source)
    if word != "equal":
        return None
    if left.word in _TRAITS and len(left.args) == 1:
        return Test(left.word, left.args[0], (as_name(right) if "name" in left.word else thing(right),), at=source)
    if left.word in _FACTS:
        return Test(left.word, None, (thing(right),), at=source)
    for a, b in ((left, right), (right, left)):
        if type(a) is Term and a.word == "different" and b == Term("number", "count", a.args[:1]):
            return Test("all_different", None, a.args, at=at)
    if left.word == "different" and right == ONE:
        return Test("all_same", None, left.args, at=at)
    if left.word == "common_bits" and left.args[1] == right:
        return _has_bits(left, type(right) is not Number or int(right.value).bit_count() > 1, source)
    return None


def _coin(toss: Result, side: Value, at: Span) -> Condition | None:
    return Test("heads", toss, negated=side == ZERO, at=at) if side in (ZERO, ONE) else None


def _counted(word: str, left: Value, right: Number, at: Span) -> Condition | None:
    """Comparisons of something that is never negative."""
    least = right.value + (word == "more")
    if type(left) is Term and left.word == "count":
        if word != "equal":
            least = floor(right.value) + 1 if word == "more" else ceil(right.value)
            return least <= 0 or at_least(left.args[0], Number(least, (), right.at), at)
        if least:
            return Test("exactly", None, (left.args[0], right), at=at)
        return negate(at_least(left.args[0], Number(1, (), right.at), at))
    if least != (word != "equal"):
        return None
    some: Condition
    if type(left) is Result and left.word == "outcome":
        some = Test("succeeded", left, at=at)
    elif type(left) is Result and left.kind != "number":  # what a choice gives if its action returns nothing
        some = Test("any", left, at=at)
    elif type(left) is not Term:
        return None
    elif left.word == "negative" and word == "equal":
        some = compare("~=", left.args[0], ZERO, at)
    elif left.word == "multiply" and type(left.args[1]) is Number and left.args[1].value > 0:
        some = compare(">", left.args[0], ZERO, at)
    elif left.word == "common_bits":
        some = _has_bits(left, False, Span(at.start, at.end, None, (left, ZERO, Term("other", "more"))))
    elif left.word == "marks":
        some = Test("marked", None, left.args, at=at)
    elif left.word == "free_zones":
        some = Test("room", None, left.args, weight="implied", at=at)
    elif left.word == "activities":
        some = Test("has_done", None, left.args, at=at)
    else:
        return None
    return negate(some) if word == "equal" else some


def _has_bits(common: Term, every: bool, at: Span) -> Condition:
    whole, mask = common.args
    if type(whole) is Number:
        whole, mask = mask, whole
    if type(whole) is Term and whole.word in _BIT_TESTS and not every:
        return Test(_BIT_TESTS[whole.word], whole.args[0], (mask,), at=at)
    return Test("includes_all" if every else "includes", None, (whole, mask), at=at)


def at_least(cards: Thing, count: Thing, at: Span) -> Condition:
    if type(cards) is Cases:
        return choose(cards.condition, at_least(cards.then, count, at), at_least(cards.otherwise, count, at))
    if type(cards) is Term and cards.word == "no_cards":
        return count == ZERO
    if count == ONE and type(cards) is Result:
        return Test("any", cards, at=at)
    if count == ONE and type(cards) is Cards and type(cards.among) is Term and cards.among.word == "summoned":
        by, rest = split(cards.filter, lambda t: type(t) is Test and t.word == "summoner" and not t.negated)
        if type(by) is Test and by.subject == cards.subject:
            return Test("summons", None, (by.args[0], replace(cards, filter=rest, among=None, monsters=True)), at=at)
    return Test("at_least", None, (cards, count), at=at)


def as_name(value: Value) -> Thing:
    if type(value) is Number:
        return CardName(int(value.value), value.at)
    if type(value) is Cases:
        return Cases(value.condition, as_name(value.then), as_name(value.otherwise))
    if type(value) is Table:
        return Term("other", "either", tuple(as_name(item) for item in value.items if type(item) is not Table))
    return thing(value)


def can_change(value: Value, results: bool = True) -> bool:
    """Whether an action may make the same words mean something else. `results`: also traits of a result's cards."""
    kind = type(value)
    if kind is Term:
        if value.word == "first":
            return can_change(value.args[0], results)
        if value.kind in ("card", "player", "other"):
            return False
        if value.word in FORMULAS.values() or value.word in ("count", "negative", "union", "without", "rest"):
            return any(can_change(arg, results) for arg in value.args)
        return bool(value.args) and (results or not any(map(_is_of_result, value.args)))
    if kind is Cards:
        return value.line is None and (value.among is None or can_change(value.among, results))
    if kind is Cases:
        return any(can_change(part, results) for part in (value.condition, value.then, value.otherwise))
    if kind is Junction:
        return any(can_change(item, results) for item in value.items)
    if kind is Test:
        if value.word in ("succeeded", "any", "answer", "option", "heads", "held"):
            return False
        if value.subject is None and value.args:
            return any(can_change(arg, results) for arg in value.args) or value.word in ("room", "marked", "can_draw")
        return results or not _is_of_result(value.subject)
    return False


def _is_of_result(value: Thing) -> bool:
    if type(value) is Term and value.args:
        return _is_of_result(value.args[0])
    return type(value) is Result or (type(value) is Cards and _is_of_result(value.among))


def as_of(value: Value, line: int) -> Value:
    if type(value) is Cards:
        return replace(value, line=line)
    if type(value) is Cases:
        return Cases(truth(as_of(value.condition, line)), *(as_of(v, line) for v in (value.then, value.otherwise)))
    if not can_change(value):
        return value
    if type(value) is Term and value.word == "first":
        return replace(value, args=(as_of(value.args[0], line),))
    if type(value) is Junction and value.every:
        return combine(True, *(truth(as_of(item, line)) for item in conjuncts(value)))
    return truth(Earlier(value, line)) if _is_condition(value) else Earlier(value, line)
