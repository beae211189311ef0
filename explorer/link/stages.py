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
IN_DUEL = ANY & ~(LOAD | REGISTER)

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


def narrow(condition: s.Node | None, chains: dict[s.Node, tuple[int, int]] | None = None) -> tuple[int, int]:
    """The stages in which a condition can be true, and those in which it can be false.

    `chains` keeps the answers for `and` and `or`, for a caller that asks at every link of a chain.
    """
    if type(condition) is s.Binary:
        op, left, right = condition.operator, condition.left, condition.right
        if op == "and" or op == "or":
            chains = {} if chains is None else chains
            if condition not in chains:
                (true, false), (true_too, false_too) = narrow(left, chains), narrow(right, chains)
                both = (true & true_too, false | false_too) if op == "and" else (true | true_too, false & false_too)
                chains[condition] = both
            return chains[condition]
        if type(left) is s.Literal and op in ("==", "~="):
            left, right = right, left
        if type(right) is s.Literal and type(right.value) is int and is_chk(_variable_of(left)):
            return _CHK_TESTS.get((op, right.value), _NO_NEWS)
    elif type(condition) is s.Paren:
        return narrow(condition.inner, chains)
    elif type(condition) is s.Unary and condition.operator == "not":
        true, false = narrow(condition.operand, chains)
        return false, true
    elif (variable := _variable_of(condition)) and variable.name == "chkc" and _is_untouched_parameter(variable):
        return ASKING, ANY  # the engine asks whether a card is a legal target
    return _NO_NEWS


def is_chk(variable: s.Variable | None) -> bool:
    if variable is None:
        return False
    return (variable.name == "chk" or variable.position == _CHK_POSITION) and _is_untouched_parameter(variable)


def misleading(node: s.Node | None, number: int | None) -> int:
    """The stages in which this argument for a `chk` parameter says something else than the engine's would."""
    if is_chk(_variable_of(node)):
        return 0
    return ANY & ~(ASKING if number == 0 else ACTING if number == 1 else ASKING & ACTING)


def _variable_of(node: s.Node | None) -> s.Variable | None:
    return node.variable if type(node) is s.Name else None


def _is_untouched_parameter(variable: s.Variable) -> bool:
    return variable.position is not None and not variable.writes
