"""Ordinary queries over every view, and the peer that they are measured against.

The peer has each view copied to a flat table, with an index on each key column. The queries are made from the index's
own list of views, so a new view or column is covered as soon as it exists.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from explorer.model.index_format import CACHE_PAGES
from explorer.queries.saved import saved_queries

# Views are joined on these. Few rows of a view share one of the ids, but any number can share a helper.
ROW_KEYS = ("call_id", "effect_id", "filter_id")
SCRIPT_KEYS = ("card_id", "script")
JOIN_KEYS = (*ROW_KEYS, *SCRIPT_KEYS, "helper")
KEYS = (*JOIN_KEYS, "param", "flag", "name", "predicate", "mentioned_id", "supported_id", "rule", "verb")
# Columns with a handful of values, so that a test of one keeps much of the view.
KINDS = ("kind", "state", "stage", "role", "depth", "required", "severity", "origin")
# The view that has one row for each value of a key.
OWNERS = {"card_id": "cards", "script": "scripts", "helper": "helpers"}


class Query(NamedTuple):
    family: str
    name: str  # the same on every corpus, although the values in the SQL are not
    sql: str


def columns_by_view(db: sqlite3.Connection) -> dict[str, list[str]]:
    views: dict[str, list[str]] = {}
    for view, name in db.execute("SELECT view, name FROM view_columns ORDER BY position"):
        views.setdefault(view, []).append(name)
    return views


def make_peer(index: Path, peer: Path) -> None:
    with closing(sqlite3.connect(index)) as db:
        db.execute("ATTACH ? AS flat", (str(peer),))
        db.executescript("PRAGMA flat.journal_mode=OFF; PRAGMA flat.synchronous=OFF")
        db.execute(f"PRAGMA flat.default_cache_size={CACHE_PAGES}")  # as the index has
        for view, columns in columns_by_view(db).items():
            db.execute(f"CREATE TABLE flat.{view} AS SELECT * FROM main.{view}")
            for key in (column for column in columns if column in KEYS):
                db.execute(f"CREATE INDEX flat.{view}_by_{key} ON {view} ({key})")
        db.execute("ANALYZE flat")


class _View:
    def __init__(self, peer: sqlite3.Connection, name: str, columns: list[str]) -> None:
        self.name, self.columns = name, columns
        self.keys = [column for column in columns if column in KEYS]
        self._values = {column: self._typical_value(peer, column) for column in columns}

    def _typical_value(self, peer: sqlite3.Connection, column: str) -> str:
        """That of a row near the middle, so a value is as likely to be chosen as it is common."""
        first = f'SELECT quote("{column}") FROM {self.name} WHERE "{column}" IS NOT NULL'
        middle = f"{first} AND rowid >= (SELECT max(rowid) / 2 FROM {self.name}) ORDER BY rowid"
        return str((peer.execute(middle).fetchone() or peer.execute(first).fetchone() or ("0",))[0])

    def test(self, column: str, alias: str = "a") -> str:
        return f'{alias}."{column}" = {self._values[column]}'

    def narrowing(self, key: str) -> str:
        """A column to filter on before a join on `key`. One card's rows are few, whatever the size of the corpus."""
        wanted = ("card_id", "script") if key == "helper" else ("helper", "name", "predicate", "line")
        return next((column for column in wanted if column in self.columns), key)


def workload(peer: Path) -> list[Query]:
    with closing(sqlite3.connect(peer)) as db:
        views = [_View(db, name, columns) for name, columns in columns_by_view(db).items()]
    queries = [query for view in views for query in _on_one_view(view)]
    for a, b in [*permutations(views, 2), *zip(views, views, strict=True)]:
        for key in JOIN_KEYS:
            if key in a.columns and key in b.columns:
                queries += _on_two_views(a, b, key)
    return queries + [Query("saved", saved.name, saved.sql) for saved in saved_queries()]


def _on_one_view(view: _View) -> Iterator[Query]:
    def query(family: str, what: str, sql: str) -> Query:
        return Query(family, f"{view.name}: {family} {what}", sql)

    source = f"FROM {view.name} a"
    for column in view.columns:
        yield query("filter", column, f"SELECT count(*) {source} WHERE {view.test(column)}")
        yield query("order", column, f'SELECT * {source} ORDER BY "{column}" DESC LIMIT 20')
    for key in view.keys:
        top = f"GROUP BY {key} ORDER BY 2 DESC, 1 LIMIT 20"
        yield query("filter", f"{key}, whole rows", f"SELECT * {source} WHERE {view.test(key)} LIMIT 1000")
        yield query("group", key, f"SELECT {key}, count(*) {source} {top}")
        if "card_id" in view.columns and key not in (*ROW_KEYS, *SCRIPT_KEYS):
            yield query("group", f"{key}, cards", f"SELECT {key}, count(DISTINCT card_id) {source} {top}")
        for other in (column for column in view.columns if column in KEYS + KINDS and column != key):
            where = f"WHERE {view.test(other)}"
            yield query("group", f"{key} where {other}", f"SELECT {key}, count(*) {source} {where} {top}")


def _on_two_views(a: _View, b: _View, key: str) -> Iterator[Query]:
    def query(family: str, what: str, sql: str) -> Query:
        return Query(family, f"{a.name}, {b.name} on {key}: {family} {what}".strip(), sql)

    join = "self-join" if a is b else "join"
    on, narrow = f"b.{key} = a.{key}", a.test(a.narrowing(key))
    counts = f'SELECT count(*), count(b."{b.columns[-1]}") FROM {a.name} a'
    if (key in ROW_KEYS and a.name <= b.name) or OWNERS.get(key) == b.name:  # any other has a quadratic result
        yield query(join, "in full", f"{counts} JOIN {b.name} b ON {on}")
    yield query(join, "narrowed", f"{counts} JOIN {b.name} b ON {on} WHERE {narrow}")
    if key != "helper" and (a is b or OWNERS.get(key) == a.name or a.name == "callsites"):
        other = b.test(b.narrowing(key), "b")
        inner = f"FROM {b.name} b WHERE {on}"
        yield query(join, "both narrowed", f"{counts} JOIN {b.name} b ON {on} WHERE {narrow} AND {other}")
        yield query("left join", "to some rows", f"{counts} LEFT JOIN {b.name} b ON {on} AND {other} WHERE {narrow}")
        yield query("left join", "to all rows", f"{counts} LEFT JOIN {b.name} b ON {on} WHERE {narrow}")
        yield query("subquery", "count", f"SELECT sum((SELECT count(*) {inner})) FROM {a.name} a WHERE {narrow}")
        absent = f"{narrow} AND NOT EXISTS (SELECT 1 {inner} AND {other})"
        yield query("subquery", "not exists", f"SELECT count(*) FROM {a.name} a WHERE {absent}")
        among = f"a.{key} IN (SELECT {key} FROM {b.name} b WHERE {other})"
        yield query("subquery", "in", f"SELECT count(*) FROM {a.name} a WHERE {among}")
    if OWNERS.get(key) == a.name and a is not b:
        unused = f"NOT EXISTS (SELECT 1 FROM {b.name} b WHERE {on})"
        yield query("subquery", "unused", f"SELECT count(*) FROM {a.name} a WHERE {unused}")
        top = f"GROUP BY a.{key} ORDER BY 2 DESC, 1 LIMIT 20"
        counted = f"SELECT a.{key}, count(b.{key}) FROM {a.name} a"
        yield query("left join", "counted", f"{counted} LEFT JOIN {b.name} b ON {on} {top}")
