"""What is known about an expression, and Lua's operators over that knowledge."""

import math
import operator
import re
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from explorer.lua.syntax import Scalar
from explorer.lua.tokens import wrap_integer


class Referent:
    """Something with an identity: a table, a function, an effect."""

    __slots__ = ()


class Identity(IntEnum):
    """What a value stands for, where its place among a callback's parameters tells."""

    YOU = 1
    OPPONENT = 2
    THIS_CARD = 3
    THIS_EFFECT = 4
    MADE_BY_LIBRARY = 5  # while the library loads: a function, if it lands in a namespace


class Value(Struct, frozen=True, cache_hash=True):
    type: str | None = None  # a contract type such as `Card` or `integer|nil`; None if unknown
    const: Scalar = None  # None if unknown, or if the type is `nil`
    names: tuple[str, ...] = ()  # the named constants that it was built from
    ref: Referent | None = None
    identity: Identity | None = None


UNKNOWN = Value()
NIL = Value("nil")
BOOLEAN = Value("boolean")
INTEGER = Value("integer")
NUMBER = Value("number")
STRING = Value("string")
YOU = Value("integer", identity=Identity.YOU)
OPPONENT = Value("integer", identity=Identity.OPPONENT)
THIS_CARD = Value("Card", identity=Identity.THIS_CARD)
THIS_EFFECT = Value("Effect", identity=Identity.THIS_EFFECT)

_TYPES: dict[type, str] = {int: "integer", float: "number", str: "string", bool: "boolean", type(None): "nil"}
_NUMERIC = ("integer", "number")
_MAX_FOLDED_TEXT = 1000
_MAX_NAMES = 64
_PLAIN_TEMPLATE = re.compile(r"(?:[^%]|%[ds])*")
TEXT_MAKERS = ("string.format", "tostring")


def constant(scalar: Scalar, names: tuple[str, ...] = ()) -> Value:
    if type(scalar) is str and (len(scalar) > _MAX_FOLDED_TEXT or "\ufffd" in scalar):  # bytes that are not text
        return STRING
    if type(scalar) is float and not math.isfinite(scalar):  # JSON cannot hold it
        return NUMBER
    return Value(_TYPES[type(scalar)], scalar, names)


@lru_cache(1024)
def integer(number: int) -> Value:
    return Value("integer", number)


def key_of(value: Value) -> Scalar:
    """A table key, if it is known. A Boolean is left out, because Python would take `true` for 1."""
    return None if type(value.const) is bool else value.const


@cache
def typed(name: str | None) -> Value:
    return UNKNOWN if name in (None, "any") else Value(name)


@cache
def without_nil(name: str | None) -> str | None:
    return "|".join(part for part in (name or "").split("|") if part != "nil") or None


def integer_of(value: Value) -> int | None:
    return value.const if type(value.const) is int else None


def truth(value: Value) -> bool | None:
    """A declared type alone is not trusted to rule out nil."""
    if value.const is not None:
        return value.const is not False
    if value.type == "nil":
        return False
    return True if value.ref else None


def join(first: Value, second: Value) -> Value:
    """What holds whichever of the two it is."""
    if first == second:
        return first
    if first.type is None or second.type is None:
        return UNKNOWN
    return typed("|".join(sorted({*first.type.split("|"), *second.type.split("|")})))


def _shift(number: int, count: int) -> int:
    bits = number % 2**64
    return 0 if abs(count) >= 64 else bits << count if count >= 0 else bits >> -count


_ARITHMETIC: dict[str, Callable[[Any, Any], int | float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda a, b: a // b if type(a) is type(b) is int else float(math.floor(a / b)),
    "%": operator.mod,
    "^": math.pow,
}
_BITWISE: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_,
    "&": operator.and_,
    "~": operator.xor,
    "<<": _shift,
    ">>": lambda number, count: _shift(number, -count),
}
_ORDER: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
COMPARISONS = frozenset({"==", "~=", *_ORDER})


def binary(op: str, left: Value, right: Value) -> Value:
    """Every operator but `and` and `or`, which decide what is evaluated."""
    a, b = left.const, right.const
    if op in COMPARISONS:
        return _compare(op, left, right)
    if op == "..":
        return constant(f"{a}{b}") if type(a) in (str, int) and type(b) in (str, int) else STRING
    names = (left.names + right.names)[:_MAX_NAMES] if op in "+|" else left.names if op in "-&" else ()
    if op in _BITWISE:
        if type(a) is int and type(b) is int:
            return Value("integer", wrap_integer(_BITWISE[op](a, b)), names)
        return INTEGER if "integer" in (left.type, right.type) else UNKNOWN
    if a is not None and b is not None and left.type in _NUMERIC and right.type in _NUMERIC:
        return _calculate(op, a, b, names)
    if op == "-" and a == 1 and right in (YOU, OPPONENT):
        return OPPONENT if right == YOU else YOU
    if left.type == right.type == "integer" and op not in ("/", "^"):
        return INTEGER
    if "Group" in (left.type, right.type):
        return typed("Group")
    return NUMBER if left.type in _NUMERIC or right.type in _NUMERIC else UNKNOWN


def _calculate(op: str, a: Any, b: Any, names: tuple[str, ...]) -> Value:
    try:
        result = _ARITHMETIC[op](float(a), b) if op == "/" else _ARITHMETIC[op](a, b)
    except (ArithmeticError, ValueError):
        return NUMBER
    if type(result) is int:
        return Value("integer", wrap_integer(result), names)
    return constant(result)


def _compare(op: str, left: Value, right: Value) -> Value:
    if op in _ORDER:
        known = left.const is not None and right.const is not None and left.type in _NUMERIC and right.type in _NUMERIC
        return constant(_ORDER[op](left.const, right.const)) if known else BOOLEAN
    if truth(left) is None or truth(right) is None or (left.ref and right.ref):
        return BOOLEAN
    alike = left.type == right.type or (left.type in _NUMERIC and right.type in _NUMERIC)
    return constant((alike and left.const == right.const) == (op == "=="))


def unary(op: str, operand: Value) -> Value:
    if op == "not":
        known = truth(operand)
        return BOOLEAN if known is None else constant(not known)
    if op == "#":
        return INTEGER
    if type(operand.const) is int:
        return constant(wrap_integer(-operand.const if op == "-" else ~operand.const))
    if type(operand.const) is float and op == "-":
        return constant(-operand.const)
    return INTEGER if op == "~" or operand.type == "integer" else NUMBER


def text_result(helper: str, args: list[Value]) -> Value | None:
    """`tostring` and the plain uses of `string.format`, with which scripts and tables are named."""
    parts = [arg.const for arg in args]
    if not parts or any(type(part) not in (str, int) for part in parts):
        return None
    template = "%s" if helper == "tostring" else str(parts.pop(0))
    if _PLAIN_TEMPLATE.fullmatch(template):
        with suppress(TypeError):
            return constant(template % tuple(parts))
    return None
