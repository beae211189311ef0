"""A card script's traits, from its other rows."""

from array import array
from collections.abc import Iterable

from explorer.model import traits
from explorer.store import rows


def traits_row(base: int, script_rows: Iterable[rows.Row]) -> rows.LocalTraits:
    named = set()
    for row in script_rows:
        if type(row) is rows.Call:
            if row.helper:
                named.add((traits.HELPER, row.helper))
        elif type(row) is rows.ConstantUse:
            named.add((traits.CONSTANT, row.name))
        elif type(row) is rows.Term and row.predicate:
            named.add((traits.TEST, f"{row.predicate} {row.argument} {row.operator} {row.negated}"))
        elif type(row) is rows.Clause and not row.matched:  # a translation would favour the cards that have one
            named.add((traits.WORDING, row.wording))
    return rows.LocalTraits(base, array("I", sorted({traits.trait(*pair) for pair in named})).tobytes())
