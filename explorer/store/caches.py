"""What making rows learns once for all the scripts of one library, in which the same calls and effects recur."""

from typing import Any
from weakref import WeakKeyDictionary

from explorer.link.library import Library
from explorer.model.bounded import Bounded
from explorer.store.batch import Shape


class RowCaches:
    def __init__(self) -> None:
        self.shapes: Bounded[tuple[object, ...], tuple[Shape, bytes]] = Bounded()  # by a call's text and values
        self.flags: Bounded[str, list[str]] = Bounded()  # by an argument's constants
        self.effect_columns: Bounded[tuple[object, ...], dict[str, Any]] = Bounded()  # by an effect's settings


_BY_LIBRARY: WeakKeyDictionary[Library, RowCaches] = WeakKeyDictionary()


def caches_of(library: Library) -> RowCaches:
    return _BY_LIBRARY.get(library) or _BY_LIBRARY.setdefault(library, RowCaches())
