"""Opening an index for reading."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from explorer.model.errors import ExplorerError
from explorer.model.index_format import APPLICATION_ID, FIRST_LIBRARY_ID, FORMAT, ID_SPAN, OLDER_FORMATS, PRIVATE_TABLE
from explorer.model.sqlite_uri import read_only_uri
from explorer.workspace import default_index

Record = TypeVar("Record")
_UNREADABLE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR)
_FEW_PAGES = 64
FIRST_LIBRARY_ROW = FIRST_LIBRARY_ID * ID_SPAN  # a call, filter or finding with a lower id is in a card's script


def id_range(script_id: int) -> tuple[int, int]:
    """The first and last id that a script's calls, effects, filters and findings can have."""
    return script_id * ID_SPAN, (script_id + 1) * ID_SPAN - 1


def is_older_index(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            header = file.read(72)
    except OSError:
        return False
    return int.from_bytes(header[68:]) == APPLICATION_ID and int.from_bytes(header[60:64]) in OLDER_FORMATS


class IndexLockedError(ExplorerError):
    """Another program is writing to the index. Unlike a damaged one, it will be readable again."""


def connect(path: Path) -> sqlite3.Connection:
    """A read-only connection to an index of this version's format."""
    if not path.is_file():
        raise ExplorerError(f"There is no index at {path}. Run `rush-explorer index`, or `rush-explorer demo`.")
    db, kind = None, ExplorerError
    try:
        db = sqlite3.connect(read_only_uri(path.absolute()), uri=True, timeout=1, check_same_thread=False)
        query = "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version"
        mark, version = db.execute(query).fetchone()
        if (mark, version) == (APPLICATION_ID, FORMAT):
            return db
        problem = f"has index format {version}, and this version reads {FORMAT}. Run `rush-explorer index` again"
        if mark != APPLICATION_ID:
            problem = "is not an index made by `rush-explorer index`"
    except sqlite3.Error as error:
        problem = f"cannot be read as an index: {error}"
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
            problem += ". Run `rush-explorer index --rebuild`"
        elif error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            kind, problem = IndexLockedError, "is locked by another program; close it there and try again"
    if db:
        db.close()
    raise kind(f"{path} {problem}.")


class Index:
    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(path) if path is not None else default_index()
        self.db = connect(self.path)
        self.status = self.path.stat()  # of the file that is open, which a later run may replace

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def keep_few_pages(self) -> None:
        """For a process that asks one question. Filling a cache that nothing reads again doubles the time of a scan."""
        self.db.execute(f"PRAGMA cache_size = {_FEW_PAGES}")

    def rows(self, sql: str, *params: object) -> list[Any]:
        try:
            return self.db.execute(sql, params).fetchall()
        except sqlite3.DatabaseError as error:
            self._refuse_if_damaged(error)
            raise

    def stream(self, sql: str, *params: object) -> Iterator[Any]:
        """Rows as they are read, for a caller that may stop early."""
        try:
            yield from iter(self.db.execute(sql, params).fetchone, None)
        except sqlite3.DatabaseError as error:
            self._refuse_if_damaged(error)
            raise

    def _refuse_if_damaged(self, error: sqlite3.DatabaseError) -> None:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _UNREADABLE:
            raise ExplorerError(f"{self.path} cannot be read: {error}. Run `rush-explorer index --rebuild`.") from error

    def records(self, make: Callable[..., Record], sql: str, *params: object) -> list[Record]:
        return [make(*row) for row in self.rows(sql, *params)]

    def column(self, sql: str, *params: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *params)]

    def value(self, sql: str, *params: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *params)
        return rows[0][0] if rows else None

    @cached_property
    def meta(self) -> dict[str, Any]:
        """`title`, `is_sample`, `engine` and `encoding`."""
        return dict(self.rows("SELECT key, value FROM _meta"))

    @property
    def is_published(self) -> bool:
        """Whether it is a site's copy, which has what the views show and little else."""
        return not self.value("SELECT count(*) FROM sqlite_master WHERE name GLOB ? || '*'", PRIVATE_TABLE)

    def keeps(self, key: str) -> bool:
        """Whether `local` has this. A site's copy of an index has none of it."""
        is_private = self.value("SELECT count(*) FROM sqlite_master WHERE name = ?", PRIVATE_TABLE)
        return bool(is_private and self.value(f"SELECT count(*) FROM {PRIVATE_TABLE} WHERE key = ?", key))

    def local(self, key: str) -> bytes:
        """What only the machine that made the index keeps: `record` and `stamps` as JSON, `library` and `code`."""
        if not self.keeps(key):
            raise ExplorerError(f"{self.path} is a site's copy of an index. This needs one from `rush-explorer index`.")
        return bytes(self.value(f"SELECT value FROM {PRIVATE_TABLE} WHERE key = ?", key))
