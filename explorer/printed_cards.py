"""Tries a condition on the printed data of every card, and gives the answer as bits.

A test reads few columns, and cards have few different values in them: about 100 pairs of card type and Level among
3,000 cards. So SQLite tries the test once on each such combination, and each combination knows its cards.
"""

import re
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, reduce
from operator import and_, or_
from typing import NamedTuple

from explorer.model.scopes import Tree

_CODE = "coalesce(alias, card_id)"
# A test of the name alone is never NULL, so an index can find its few cards.
_NAME_TEST = re.compile(rf"(?:{re.escape(_CODE)}|card_id|AND|OR|IN|[\d\s=,()])+")


class Verdict(NamedTuple):
    """Sets of cards, as the bits of `PrintedCards`."""

    sure: int
    possible: int  # the sure ones too
    doubts: dict[str, int]  # for the words of a test, the cards that are undecided because of it


def places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class PrintedCards:
    """Bit n stands for `card_ids[n]`. A script without a database row is not among them."""

    def __init__(self, index: sqlite3.Connection, only: int | None = None) -> None:
        chosen = "" if only is None else f"AND card_id = {only:d}"
        self._cards = f"FROM cards WHERE type_value IS NOT NULL {chosen} ORDER BY card_id"
        self._index = index
        self._columns = {column[0] for column in index.execute("SELECT * FROM cards LIMIT 0").description}
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._tables: dict[tuple[str, ...], tuple[str, list[int]]] = {}
        self._tried: dict[str, tuple[int, int]] = {}
        self.card_ids: list[int] = [card_id for (card_id,) in index.execute(f"SELECT card_id {self._cards}")]

    def passing(self, sql: str) -> tuple[int, int]:
        """The cards that surely pass, and those that may, which include the first."""
        if sql not in self._tried:
            self._tried[sql] = self._try(sql)
        return self._tried[sql]

    def verdict(self, tree: Tree) -> Verdict:
        if tree[0] not in ("AND", "OR"):
            sure, possible = self.passing(tree[0])
            return Verdict(sure, possible, {tree[1]: possible & ~sure} if possible != sure else {})
        join, parts = and_ if tree[0] == "AND" else or_, [self.verdict(part) for part in tree[1:]]
        sure, possible = reduce(join, (part.sure for part in parts)), reduce(join, (part.possible for part in parts))
        doubts: dict[str, int] = {}
        for words, bits in (doubt for part in parts for doubt in part.doubts.items()):
            if bits := bits & possible & ~sure:
                doubts[words] = doubts.get(words, 0) | bits
        return Verdict(sure, possible, doubts)

    def without_reprints(self, cards: int) -> int:
        """The cards that are not reprints, or all of them if that leaves none."""
        return cards & ~self._reprints or cards

    @cached_property
    def _reprints(self) -> int:
        query = "SELECT k.card_id FROM cards k JOIN cards o ON o.card_id = k.alias AND o.name = k.name"
        reprints = {card_id for (card_id,) in self._index.execute(query)}
        return sum(1 << place for place, card_id in enumerate(self.card_ids) if card_id in reprints)

    def _try(self, sql: str) -> tuple[int, int]:
        table, cards = self._table(tuple(sorted({"type_value", *re.findall(r"\w+", sql)} & self._columns)))
        kept = sql if _NAME_TEST.fullmatch(sql) else f"({sql}) IS NOT FALSE"
        try:
            found = self._db.execute(f"SELECT rowid - 1, ({sql}) IS NOT NULL FROM {table} WHERE {kept}").fetchall()
        except sqlite3.OperationalError:  # it is nested more deeply than SQLite reads
            return 0, sum(cards)
        return sum(cards[row] for row, is_sure in found if is_sure), sum(cards[row] for row, _ in found)

    def _table(self, columns: tuple[str, ...]) -> tuple[str, list[int]]:
        """A table with each combination of these columns once, and the cards of each of its rows."""
        if columns not in self._tables:
            listed, name = ", ".join(columns), f"t{len(self._tables)}"
            cards: defaultdict[tuple[object, ...], int] = defaultdict(int)
            for place, values in enumerate(self._index.execute(f"SELECT {listed} {self._cards}")):
                cards[values] |= 1 << place
            self._db.execute(f"CREATE TABLE {name} ({listed})")
            self._db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", cards)
            if "alias" in columns and "card_id" in columns:
                self._db.execute(f"CREATE INDEX {name}_by_code ON {name} ({_CODE})")
                self._db.execute(f"CREATE INDEX {name}_by_id ON {name} (card_id)")
            self._tables[columns] = name, [*cards.values()]
        return self._tables[columns]
