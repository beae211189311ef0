"""A cache that cannot grow without end."""

from typing import TypeVar

Key = TypeVar("Key")
Item = TypeVar("Item")

MAX_ENTRIES = 60_000


class Bounded(dict[Key, Item]):
    """Starts afresh when it is full. Reads are a plain dict's, which matters where every call of a script makes one."""

    def put(self, key: Key, item: Item) -> Item:
        if len(self) >= MAX_ENTRIES:
            self.clear()
        self[key] = item
        return item
