"""The site's copy of the index."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import deflate

from explorer.model.errors import ExplorerError
from explorer.model.index_format import APPLICATION_ID, FORMAT, PRIVATE_TABLE
from explorer.queries.index import Index
from explorer.site.interactive.files import write_data, write_file
from explorer.site.urls import Urls

CONSOLE = "data/sql"
DATABASE = f"{CONSOLE}/index.db.gz"

_GZIP_LEVEL = 6


def write_console(index: Index, out_dir: Path) -> list[str]:
    database = public_copy(index)
    packed = deflate.gzip_compress(database, _GZIP_LEVEL)
    write_file(out_dir / DATABASE, packed)
    write_data(
        out_dir / CONSOLE / "console.json",
        size=len(database),
        download=len(packed),
        checksum=deflate.crc32(packed),  # in the database's URL, so that no browser keeps an old copy
        moved=Urls(index).moved,
    )
    return []


def public_copy(index: Index) -> bytes:
    """A new file is filled table by table, so nothing private or deleted is left in a free page."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "index.db"
        try:
            with closing(sqlite3.connect(path.as_uri(), uri=True, isolation_level=None)) as db:
                db.execute("ATTACH ? AS original", (f"{index.path.absolute().as_uri()}?mode=ro",))
                _copy(db)
        except sqlite3.DatabaseError as error:
            raise ExplorerError(f"Cannot copy {index.path} for the site: {error}.") from error
        return path.read_bytes()


def _copy(db: sqlite3.Connection) -> None:
    (page_size,) = db.execute("PRAGMA original.page_size").fetchone()
    marks = (f"application_id={APPLICATION_ID}", f"user_version={FORMAT}")
    for setting in (f"page_size={page_size}", "journal_mode=OFF", "synchronous=OFF", *marks):
        db.execute(f"PRAGMA main.{setting}")
    schema = db.execute(
        "SELECT type, name, sql FROM original.sqlite_master"
        " WHERE tbl_name NOT GLOB ? || '*' AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
        (PRIVATE_TABLE,),
    ).fetchall()
    db.execute("BEGIN")
    for _, _, statement in schema:
        db.execute(statement)
    db.execute("ANALYZE main")  # makes the empty table for the planner's statistics
    db.execute("DELETE FROM main.sqlite_stat1")
    published = "tbl IN (SELECT name FROM main.sqlite_master)"
    db.execute(f"INSERT INTO main.sqlite_stat1 SELECT * FROM original.sqlite_stat1 WHERE {published}")
    for kind, name, _ in schema:
        if kind == "table":
            db.execute(f'INSERT INTO main."{name}" SELECT * FROM original."{name}"')
    db.execute("COMMIT")
