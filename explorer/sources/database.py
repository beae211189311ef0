"""Read the raw rows of a `.cdb` file, without changing it or leaving a file beside it."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from explorer.model.errors import ExplorerError
from explorer.model.sqlite_uri import read_only_uri
from explorer.sources import limits
from explorer.sources.folders import DiskFolder, NamedFile
from explorer.sources.scan import Found

Row = tuple[object, ...]

_LOCK_WAIT_SECONDS = 1.0
# Two header bytes tell a database in WAL mode from one with a rollback journal.
_MODE_BYTES = slice(18, 20)
_WAL_MODE = b"\2\2"
_ROLLBACK_MODE = b"\1\1"


class Database:
    def __init__(self, connection: sqlite3.Connection, path: str) -> None:
        self._connection = connection
        self._path = path

    def rows(self, table: str, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
        """The named columns of every row. Empty text, and an optional column that is absent, read as None."""
        execute = self._connection.execute
        # Only a stored table will do: a view could run any query, for any length of time.
        stored = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage AND lower(name) = ?"
        if not execute(stored, [table]).fetchone():
            raise ExplorerError(f"{self._path} is not a card database: it has no `{table}` table")
        present = {column[1].lower() for column in execute(f"PRAGMA table_info({table})")}
        for column in required:
            if column not in present:
                raise ExplorerError(f"{self._path} is not a card database: `{table}` has no `{column}` column")
        columns = ", ".join(f"nullif([{name}], '')" if name in present else "NULL" for name in (*required, *optional))
        rows = execute(f"SELECT {columns} FROM {table} LIMIT {limits.MAX_DATABASE_ROWS + 1}").fetchall()
        if len(rows) > limits.MAX_DATABASE_ROWS:
            raise ExplorerError(f"{self._path} has more than the limit of {limits.MAX_DATABASE_ROWS:,} rows")
        return rows


@contextmanager
def open_database(found: Found) -> Iterator[Database]:
    try:
        with closing(_connect(found)) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            connection.execute("PRAGMA trusted_schema = OFF")
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.MAX_DATABASE_VALUE_BYTES)
            connection.execute("BEGIN")  # both tables as of one moment
            yield Database(connection, found.path)
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message can quote a damaged schema
        raise ExplorerError(f"{found.path} {_explain(error)}") from error


def _connect(found: Found) -> sqlite3.Connection:
    data = found.read_database()
    if not data:
        raise ExplorerError(f"{found.path} is not a card database: it is empty")
    is_wal = data[_MODE_BYTES] == _WAL_MODE
    on_disk = isinstance(found.folder, DiskFolder | NamedFile)
    # Opening the file itself respects an editor's lock and sees its log. But for a WAL database that nobody
    # has open, SQLite would create its two side files.
    if on_disk and (not is_wal or os.path.exists(found.path + "-wal")):
        return sqlite3.connect(read_only_uri(Path(found.path)), uri=True, timeout=_LOCK_WAIT_SECONDS)
    image = bytearray(data)
    if is_wal:
        image[_MODE_BYTES] = _ROLLBACK_MODE  # a database in memory cannot be in WAL mode
    connection = sqlite3.connect(":memory:")
    connection.deserialize(image)
    return connection


def _explain(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "is locked by another program; save or close it there and try again"
    if code == sqlite3.SQLITE_NOTADB:
        return "is not a card database: it is not an SQLite file"
    if code == sqlite3.SQLITE_TOOBIG:
        return f"has a value that {limits.over(limits.MAX_DATABASE_VALUE_BYTES)}"
    if code == sqlite3.SQLITE_READONLY:
        return "was left in the middle of a change; open it once in its editor to repair it"
    if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR):
        return f"cannot be read: {error}"
    return "is a corrupt database"
