"""A number as named constants: the names to show beside it, and every flag that it contains."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from explorer.link.library import Library
from explorer.link.values import Value


def names_for(library: Library, value: Value, families: Sequence[str] = ()) -> tuple[str, ...]:
    """Names that add up to the value: those written if they do, else the families' own. Nameless bits come last."""
    if type(value.const) is not int or not (value.names or families):
        return ()
    key = value.const, value.names, *families
    names = library.flag_names.get(key)
    if names is None:
        names = library.flag_names.put(key, _decompose(library, value.const, value.names, families))
    return names


def argument_names(library: Library, value: Value, families: Sequence[str]) -> tuple[str, ...]:
    """A number written without a constant is named only if it is a mask of flags.

    Any other may mean something else, like the 1 of `e:SetTargetRange(1,0)` or a script's own flag id.
    """
    if value.names or (value.const != 1 and all(_is_flag(library, family) for family in families)):
        return names_for(library, value, families)
    return ()


def _number(library: Library, name: str) -> int:
    value = library.data.constants[name].value
    return value if type(value) is int else 0


def _is_flag(library: Library, family: str | None) -> bool:
    return family in library.data.families and library.data.families[family].flags


def _decompose(library: Library, number: int, written: tuple[str, ...], expected: Sequence[str]) -> tuple[str, ...]:
    # An earlier answer may come back, with its nameless bits.
    written = tuple(name for name in dict.fromkeys(written) if name in library.data.constants)
    parts = [_number(library, name) for name in written]
    family_of = {name: library.data.constants[name].family for name in written}
    flag_parts = [part for name, part in zip(written, parts, strict=True) if _is_flag(library, family_of[name])]
    carried = sum(flag_parts) != reduce(or_, flag_parts, 0)  # overlapping bits were added, which makes others
    if written and (number == reduce(or_, parts) or (number == sum(parts) and not carried)):
        return written
    families = list(dict.fromkeys(family for family in family_of.values() if family)) or expected
    if not written:
        exact = (
            name for family in families for name, known in library.family_members.get(family, ()) if known == number
        )
        if number and (name := next(exact, None)):
            return (name,)
        if not all(_is_flag(library, family) for family in families):
            return ()
    names = [n for n in written if not _is_flag(library, family_of[n]) and 0 < _number(library, n) <= number]
    rest = number - sum(_number(library, name) for name in names)
    if rest < 0:
        return ()
    for family in families:
        for name, bit in library.family_members.get(family, ()) if _is_flag(library, family) else ():
            if bit.bit_count() == 1 and rest & bit:
                names.append(name)
                rest &= ~bit
    return (*names, hex(rest)) if names and rest else tuple(names)


def flags_in(library: Library, names: tuple[str, ...]) -> list[str]:
    """The names, and every flag of their families whose bits they hold: RESET_LEAVE is in RESETS_STANDARD."""
    found = dict.fromkeys(name for name in names if name in library.data.constants)
    bits: dict[str, int] = {}
    for name in found:
        if (family := library.data.constants[name].family) and _is_flag(library, family):
            bits[family] = bits.get(family, 0) | _number(library, name)
    for family, held in bits.items():
        found |= {name: None for name, mask in library.family_members[family] if mask and mask & held == mask}
    return list(found)
