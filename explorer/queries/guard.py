"""The connection for SQL that a user wrote. It reads the index and can do nothing else."""

import sqlite3
from pathlib import Path

from explorer.queries.index import connect
from explorer.queries.user_sql import policy

MAX_VALUE_BYTES = 100_000_000

_READING = {getattr(sqlite3, action) for action in policy.READING_ACTIONS}


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_FUNCTION:
        allowed = str(second).lower() not in policy.LOADING_FUNCTIONS
    elif action == sqlite3.SQLITE_PRAGMA:
        name = str(first).lower()
        allowed = name in policy.DESCRIBING_PRAGMAS or (name in policy.SETTINGS and second is None)
    else:
        # SQLite asks for this as it sets up `json_each` and its like. It refuses a real change to that table itself.
        allowed = action in _READING or (action, first) == (sqlite3.SQLITE_UPDATE, "sqlite_master")
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def guarded_connection(path: Path) -> sqlite3.Connection:
    db = connect(path)
    db.isolation_level = None
    db.execute("PRAGMA query_only = ON")
    db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    db.set_authorizer(_authorize)
    # Python handles Ctrl-C only while it runs. An exception in this callback stops the statement.
    db.set_progress_handler(lambda: 0, 50_000)
    return db
