"""Keeps the rows of each view that joins two tables in a flat table, which is what the view then reads.

SQLite cannot plan a join on the right of a LEFT JOIN, and must copy it out whole for each such query. A scan of a join
is also several times slower than that of a table. The joined tables stay: they are the compact form that a site sends.
"""

import sqlite3
from collections.abc import Collection

from explorer.model.index_format import FLAT_PREFIX


def fill_flat_views(db: sqlite3.Connection, only: Collection[str] | None = None) -> None:
    for view, filling in db.execute("SELECT view, filling FROM _local_flat_view").fetchall():
        if only is None or view in only:
            db.execute(f"DELETE FROM {FLAT_PREFIX}{view}")
            db.execute(filling)


def refresh_flat_views(db: sqlite3.Connection, script_ids: Collection[int]) -> None:
    """For scripts that were added, changed or removed."""
    keys = [(script_id,) for script_id in sorted(script_ids)]
    for removing, adding in db.execute("SELECT removing, adding FROM _local_flat_view").fetchall():
        db.executemany(removing, keys)
        db.executemany(adding, keys)
