"""What a worker hands to the writer."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from explorer.store import rows

# For each row type, the cells of all its rows in one list: quick to send, and in the order that SQLite takes them.
Cells = dict[type[rows.Row], list[Any]]


class Shape(Struct, array_like=True, gc=False):
    """What calls that read alike and mean the same have in common. Its rows get their `shape_id` from the writer."""

    helper: str | None
    kind: str
    resolution: str
    callee: str
    code: str
    arg_count: int = 0
    spread: int = 0
    form: str = ""
    arguments: list[rows.Argument] = []
    flags: list[rows.Flag] = []


class Batch(Struct, array_like=True):
    """The rows of some scripts. A call's `shape_id` is a place in `shapes`, and no prompt has its text yet."""

    scripts: int
    cells: Cells
    shapes: list[bytes]  # encoded, which makes them cheap to send and to compare
    named: dict[int, list[str]]  # by card, the helpers that its script names
    graph: list[rows.HelperCall]

    def column(self, kind: type[rows.Row], name: str) -> list[Any]:
        return self.cells.get(kind, [])[_column(kind, name)]

    def set_column(self, kind: type[rows.Row], name: str, values: Iterable[object]) -> None:
        self.cells.get(kind, [])[_column(kind, name)] = values


def _column(kind: type[rows.Row], name: str) -> slice:
    names = rows.column_names(kind)
    return slice(names.index(name), None, len(names))


def cells_of(records: Iterable[rows.Row]) -> Cells:
    by_kind: defaultdict[type[rows.Row], list[rows.Row]] = defaultdict(list)
    for row in records:
        by_kind[type(row)].append(row)
    return {kind: list(chain.from_iterable(map(astuple, group))) for kind, group in by_kind.items()}
