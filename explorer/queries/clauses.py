"""The clauses of a card's text, each with the lines of its script that carry it out."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from explorer.queries.index import Index, id_range


class Clause(NamedTuple):
    language: str
    matched: bool  # its text is from a database with other passcodes
    clause: int
    text: str
    verb: str | None
    status: str  # agrees, differs or not read
    line: int | None
    end_line: int | None
    lines: list[int]
    text_start: int


def clauses_of(index: Index, script_id: int) -> list[Clause]:
    query = f"SELECT {', '.join(Clause._fields)} FROM _clause WHERE clause_id BETWEEN ? AND ? ORDER BY clause_id"
    found = map(Clause._make, index.rows(query, *id_range(script_id)))
    return [c._replace(matched=bool(c.matched), lines=json.loads(str(c.lines or "[]"))) for c in found]


def clauses_in(text: str, clauses: Sequence[Clause]) -> list[tuple[int, Clause]]:
    """The clauses of the language that a text is in, each with its place there.

    A reprint has the clauses of its original, but only if its own text words them all alike.
    """
    for _, group in groupby(clauses, key=lambda clause: clause.language):
        placed, end = [], 0
        for clause in group:
            is_in_place = clause.text_start >= end and text.startswith(clause.text, clause.text_start)
            start = clause.text_start if is_in_place else text.find(clause.text, end)
            if start < 0:
                break
            placed.append((start, clause))
            end = start + len(clause.text)
        else:
            return placed
    return []
