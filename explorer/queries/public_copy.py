"""The copy of an index that a site publishes: all that the views show, and nothing about this machine."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from explorer.model.errors import ExplorerError
from explorer.model.index_format import HEADER_PRAGMAS, PRIVATE_TABLE
from explorer.queries.index import Index

# What stands in place of the columns that no view shows and that indexing the copy's own contents gives again.
_LEFT_OUT = {
    "_source": {"marks": "''"},
    "_script": {"digest": "''"},
    "_call": {"before": "0", "after": "0"},
    "_filter": {"tests": "NULL"},
    "_support": {"tests": "''"},
    "_argument": {"offset": "NULL"},
    "_shape": {"form": "''"},
    "_helper": {"contract": "CASE WHEN own_contract THEN contract ELSE '' END"},
}


class PublicCopy(NamedTuple):
    whole: bytes
    without_indexes: bytes
    indexes: dict[str, str]  # the statement that makes each, by its name


def public_copy(index: Index) -> PublicCopy:
    """A new file is filled table by table, so nothing private or deleted is left in a free page."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "index.db"
        try:
            with closing(sqlite3.connect(path.as_uri(), uri=True, isolation_level=None)) as db:
                db.execute("ATTACH ? AS original", (f"{index.path.absolute().as_uri()}?mode=ro",))
                indexes = _copy_tables(db)
                lean = path.read_bytes()
                db.executescript(";".join(("BEGIN", *indexes.values(), "COMMIT")))
        except sqlite3.DatabaseError as error:
            raise ExplorerError(f"Cannot copy {index.path} for the site: {error}.") from error
        return PublicCopy(path.read_bytes(), lean, indexes)


def _copy_tables(db: sqlite3.Connection) -> dict[str, str]:
    (page_size,) = db.execute("PRAGMA original.page_size").fetchone()
    for setting in (f"page_size={page_size}", "journal_mode=OFF", "synchronous=OFF", *HEADER_PRAGMAS):
        db.execute(f"PRAGMA main.{setting}")
    schema = db.execute(
        "SELECT type, name, sql FROM original.sqlite_master"
        " WHERE tbl_name NOT GLOB ? || '*' AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
        (PRIVATE_TABLE,),
    ).fetchall()
    db.execute("BEGIN")
    for statement in (statement for kind, _, statement in schema if kind != "index"):
        db.execute(statement)
    for name in (name for kind, name, _ in schema if kind == "table"):
        wanted = "*"  # SQLite then copies whole records
        if blanks := _LEFT_OUT.get(name):
            wanted = ", ".join(blanks.get(row[1], f'"{row[1]}"') for row in db.execute(f"PRAGMA table_info({name})"))
        db.execute(f"INSERT INTO main.{name} SELECT {wanted} FROM original.{name}")
    db.execute("ANALYZE main.sqlite_master")  # makes the empty table for the planner's statistics
    published = "tbl IN (SELECT name FROM main.sqlite_master)"
    db.execute(f"INSERT INTO main.sqlite_stat1 SELECT * FROM original.sqlite_stat1 WHERE {published}")
    db.execute("COMMIT")
    return {name: statement for kind, name, statement in schema if kind == "index"}
