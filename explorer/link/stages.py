"""When code runs, as a set of bits, and how a test of `chk` narrows that set."""

from collections.abc import Iterable
from functools import cache
from typing import get_args

from explorer.lua import syntax as s
from explorer.model.contract import Stage

NAMES: tuple[str, ...] = get_args(Stage)
BITS = {name: 1 << place for place, name in enumerate(NAMES)}
LOAD, REGISTER, CONDITION, COST_CHECK, COST, LEGALITY, ACTIVATION, RESOLUTION, CONTINUOUS, PROCEDURE = BITS.values()
ANY = sum(BITS.values())

# The engine calls a cost or target twice: with chk 0 to ask, then with chk 1 to act.
ASKING = ANY & ~(COST | ACTIVATION)
ACTING = ANY & ~(COST_CHECK | LEGALITY)
_CHK_POSITION = 8
_CHK_TESTS = {
    ("==", 0): (ASKING, ACTING),
    ("~=", 1): (ASKING, ACTING),
    ("~=", 0): (ACTING, ASKING),
    (">", 0): (ACTING, ASKING),
    ("==", 1): (ACTING, ASKING),
}
_NO_NEWS = (ANY, ANY)


def mask_of(names: Iterable[str]) -> int:
    return sum(BITS[name] for name in set(names))


@cache
def names_of(mask: int) -> tuple[str, ...]:
    return tuple(name for name, bit in BITS.items() if mask & bit)


def narrow(condition: s.Node | None) -> tuple[int, int]:
    """The stages in which a condition can be true, and those in which it can be false."""
    if type(condition) is s.Binary:
        op, left, right = condition.operator, condition.left, condition.right
        if op == "and" or op == "or":
            (true, false), (true_too, false_too) = narrow(left), narrow(right)
            return (true & true_too, false | false_too) if op == "and" else (true | true_too, false & false_too)
        if type(left) is s.Literal and op in ("==", "~="):
            left, right = right, left
        if type(right) is s.Literal and type(right.value) is int and _is_parameter(left, "chk", _CHK_POSITION):
            return _CHK_TESTS.get((op, right.value), _NO_NEWS)
    elif type(condition) is s.Paren:
        return narrow(condition.inner)
    elif type(condition) is s.Unary and condition.operator == "not":
        true, false = narrow(condition.operand)
        return false, true
    elif _is_parameter(condition, "chkc", None):  # the engine asks whether a card is a legal target
        return ASKING, ANY
    return _NO_NEWS


def _is_parameter(node: s.Node | None, name: str, position: int | None) -> bool:
    variable = node.variable if type(node) is s.Name else None
    if variable is None or variable.position is None or variable.writes:
        return False
    return variable.name == name or variable.position == position
