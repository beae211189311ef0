"""The copy of an index that a site publishes: all that the views show, and nothing about this machine.

It has no flat tables, so its views join the shared rows themselves.
"""

import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from explorer.model.errors import ExplorerError
from explorer.model.index_format import FLAT_PREFIX, HEADER_PRAGMAS, PRIVATE_TABLE
from explorer.model.sqlite_uri import read_only_uri
from explorer.queries.index import Index

# What stands in place of the columns that no view shows and that indexing the copy's own contents gives again.
_LEFT_OUT = {
    "_source": {"marks": "''"},
    "_script": {"digest": "''"},
    "_call": {"before": "0", "after": "0"},
    "_clause": {"wording": "''", "form": "''"},
    "_filter": {"tests": "NULL"},
    "_support": {"tests": "''"},
    "_argument": {"offset": "NULL"},
    "_shape": {"form": "''", "callee": "''", "code": "''"},
    "_helper": {"contract": "CASE WHEN own_contract THEN contract ELSE '' END"},
}
_NEEDED_AT_ONCE = ("_column", "_card", "_script", "_helper", "_constant")  # the console reads these as it opens


class Part(NamedTuple):
    """A run of pages. The first part also has the schema and every table's root page."""

    tables: list[str]
    size: int
    content: bytes  # packed


class Expansion(NamedTuple):
    """The statements by which a reader of the copy gives one view its flat table, as a temporary one."""

    start: str
    scripts: str  # lists the values to run `add` with
    add: str
    finish: str


class PublicCopy(NamedTuple):
    whole: bytes
    parts: list[Part]  # together, the same database without its indexes
    indexes: dict[str, str]  # the statement that makes each, by its name
    expansions: dict[str, Expansion]  # by view


def public_copy(index: Index, pack: Callable[[bytes], bytes] = bytes) -> PublicCopy:
    """A new file is filled table by table, so nothing private or deleted is left in a free page.

    Each part is packed as it is read, so that a large index is not in memory twice.
    """
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "index.db"
        try:
            with closing(sqlite3.connect(path, uri=True, isolation_level=None)) as db:
                db.execute("ATTACH ? AS original", (read_only_uri(index.path.absolute()),))
                indexes = _copy_schema(db)
                ends = _copy_rows(db)
                with path.open("rb") as lean:
                    sizes = ((ends[end], end - start) for start, end in pairwise((0, *ends)))
                    parts = [Part(tables, size, pack(lean.read(size))) for tables, size in sizes]
                db.executescript(";".join(("BEGIN", *indexes.values(), "COMMIT")))
                expansions = _expansions(db)
        except sqlite3.DatabaseError as error:
            raise ExplorerError(f"Cannot copy {index.path} for the site: {error}.") from error
        return PublicCopy(path.read_bytes(), parts, indexes, expansions)


def _copy_schema(db: sqlite3.Connection) -> dict[str, str]:
    (page_size,) = db.execute("PRAGMA original.page_size").fetchone()
    for setting in (f"page_size={page_size}", "journal_mode=OFF", "synchronous=OFF", *HEADER_PRAGMAS):
        db.execute(f"PRAGMA main.{setting}")
    schema = db.execute(
        "SELECT type, name, sql FROM original.sqlite_master"
        " WHERE tbl_name NOT GLOB ? || '*' AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
        (PRIVATE_TABLE,),
    ).fetchall()
    joins = dict(db.execute("SELECT view, 'CREATE VIEW ' || view || ' AS ' || query FROM _local_flat_view"))
    db.execute("BEGIN")
    for statement in (joins.get(name, statement) for kind, name, statement in schema if kind != "index"):
        db.execute(statement)
    db.execute("ANALYZE main.sqlite_master")  # makes the empty table for the planner's statistics
    published = "tbl IN (SELECT name FROM main.sqlite_master)"
    db.execute(f"INSERT INTO main.sqlite_stat1 SELECT * FROM original.sqlite_stat1 WHERE {published}")
    db.execute("COMMIT")
    return {name: statement for kind, name, statement in schema if kind == "index"}


def _copy_rows(db: sqlite3.Connection) -> dict[int, list[str]]:
    """The tables of each part, by the offset at which it ends."""

    def setting(name: str) -> int:
        return int(db.execute(f"PRAGMA main.{name}").fetchone()[0])

    query = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid"
    names = list(dict.fromkeys((*_NEEDED_AT_ONCE, *(name for (name,) in db.execute(query)))))
    ends: dict[int, list[str]] = {}
    pending = []
    for name in names:
        wanted = "*"  # SQLite then copies whole records
        if blanks := _LEFT_OUT.get(name):
            wanted = ", ".join(blanks.get(row[1], f'"{row[1]}"') for row in db.execute(f"PRAGMA table_info({name})"))
        db.execute(f"INSERT INTO main.{name} SELECT {wanted} FROM original.{name}")
        pending.append(name)
        # The next table would take a free page, so a part cannot end while there is one.
        if name == names[-1] or not (name in _NEEDED_AT_ONCE[:-1] or setting("freelist_count")):
            end = setting("page_count") * setting("page_size")
            ends.setdefault(next(iter(ends)) if end in ends else end, []).extend(pending)  # no page but its root
            pending.clear()
    return ends


def _expansions(db: sqlite3.Connection) -> dict[str, Expansion]:
    expansions = {}
    for view, adding in db.execute("SELECT view, adding FROM _local_flat_view").fetchall():
        table = FLAT_PREFIX + view
        schema = db.execute("SELECT sql FROM original.sqlite_master WHERE tbl_name = ? ORDER BY rowid", (table,))
        counts = db.execute(
            "SELECT printf('INSERT INTO temp.sqlite_stat1 VALUES (%Q, %Q, %Q)', tbl, idx, stat)"
            " FROM original.sqlite_stat1 WHERE tbl = ?",
            (table,),
        )
        load_counts = "ANALYZE sqlite_temp_master"
        switch = f"CREATE TEMP VIEW {view} AS SELECT * FROM {table}"
        expansions[view] = Expansion(
            start=";".join(sql for (sql,) in schema).replace("CREATE TABLE", "CREATE TEMP TABLE"),
            scripts="SELECT script_id FROM _script",
            add=adding,
            finish=";".join((load_counts, *(sql for (sql,) in counts), load_counts, switch)),
        )
    return expansions
