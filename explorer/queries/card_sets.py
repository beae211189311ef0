"""Tries filters on the printed data of every card.

SQLite answers each test once, for all cards, and the answer is kept as bits. Filters are then a few operations on
integers, which lets a site try thousands of them, and shows which test leaves a card undecided.
"""

import json
from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple

from explorer.model.scopes import SCOPES
from explorer.queries.index import Index

_PRINTED = "FROM _card WHERE type_value IS NOT NULL"
_SURE, _POSSIBLE = str.maketrans("ymn", "100"), str.maketrans("ymn", "110")


class Verdict(NamedTuple):
    """Bit n of each number stands for the nth card of `CardSets.card_ids`."""

    sure: int
    possible: int  # the sure ones too
    doubts: dict[str, int]  # for the words of a test, the cards that are undecided because of it


class CardSets:
    def __init__(self, index: Index) -> None:
        self._index = index
        self.card_ids: list[int] = index.column(f"SELECT card_id {_PRINTED} ORDER BY card_id")
        self._tried: dict[str, tuple[int, int]] = {}

    def of_filter(self, filter_id: int) -> Verdict:
        """Not for a group check."""
        [(scope, tests)] = self._index.rows("SELECT scope, tests FROM _filter WHERE filter_id = ?", filter_id)
        return self._verdict(["AND", [SCOPES[scope].sql if scope else "1", ""], json.loads(tests)])

    def places(self, bits: int) -> Iterator[int]:
        while bits:
            lowest = bits & -bits
            yield lowest.bit_length() - 1
            bits ^= lowest

    def _verdict(self, tree: list[Any]) -> Verdict:
        if tree[0] not in ("AND", "OR"):
            sure, possible = self._try(tree[0])
            return Verdict(sure, possible, {tree[1]: possible & ~sure})
        join, parts = and_ if tree[0] == "AND" else or_, [self._verdict(part) for part in tree[1:]]
        sure, possible = reduce(join, (part.sure for part in parts)), reduce(join, (part.possible for part in parts))
        doubts: dict[str, int] = {}
        for words, bits in (doubt for part in parts for doubt in part.doubts.items()):
            if bits := bits & possible & ~sure:
                doubts[words] = doubts.get(words, 0) | bits
        return Verdict(sure, possible, doubts)

    def _try(self, sql: str) -> tuple[int, int]:
        if sql not in self._tried:
            letter = f"CASE WHEN ({sql}) IS FALSE THEN 'n' WHEN {sql} THEN 'y' ELSE 'm' END"
            letters = (self._index.value(f"SELECT group_concat({letter}, '') {_PRINTED}") or "n")[::-1]
            self._tried[sql] = int(letters.translate(_SURE), 2), int(letters.translate(_POSSIBLE), 2)
        return self._tried[sql]
