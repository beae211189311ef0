"""What SQLite's query planner is told about the size of the tables."""

import sqlite3
from itertools import takewhile
from math import isqrt

_GROWTH_WORTH_A_RECOUNT = 1.25
_SCATTERED_COST = 5
_UNEVEN_COLUMNS = ("helper", "flag", "name", "predicate", "param", "verb")


def count_for_planner(db: sqlite3.Connection) -> None:
    """ANALYZE, and then a correction for the indexes in which a few values have most of the rows.

    ANALYZE finds that a helper has 80 calls on average, but the helpers that people ask about have thousands. Trusting
    the average, SQLite would pair every call of one helper with every call of another. Told of thousands, it would
    scan a table for a rare helper. So it is given the geometric mean of the two.
    """
    db.execute("ANALYZE")
    # ANALYZE says nothing of an empty table, and SQLite then takes it to have a million rows.
    db.execute("""INSERT INTO sqlite_stat1 SELECT name, NULL, '10' FROM sqlite_master
        WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT IN (SELECT tbl FROM sqlite_stat1)""")
    for table, index, stat in db.execute("SELECT tbl, idx, stat FROM sqlite_stat1 WHERE idx NOT NULL").fetchall():
        columns = (name for (name,) in db.execute("SELECT name FROM pragma_index_info(?) ORDER BY seqno", (index,)))
        counts, uneven = stat.split(), list(takewhile(_UNEVEN_COLUMNS.__contains__, columns))
        for width in range(1, len(uneven) + 1):
            groups = f"FROM {table} WHERE {uneven[0]} IS NOT NULL GROUP BY {', '.join(uneven[:width])}"
            query = f"SELECT coalesce(sum(n * n) / sum(n), 1) FROM (SELECT count(*) AS n {groups})"
            counts[width] = str(isqrt(db.execute(query).fetchone()[0] * int(counts[width])))
        db.execute("UPDATE sqlite_stat1 SET stat = ? WHERE idx = ?", (" ".join(counts), index))
    # Starting from every flag looks cheap, as they are few, but it reads their calls from all over that table.
    scaled = "(CAST(stat AS INTEGER) * ?) || substr(stat, instr(stat, ' '))"
    db.execute(f"UPDATE sqlite_stat1 SET stat = {scaled} WHERE tbl = '_flag' AND idx NOT NULL", (_SCATTERED_COST,))


def counts_are_stale(db: sqlite3.Connection) -> bool:
    """Updates alone can take an index from one script to thousands."""
    query = """SELECT (SELECT count(*) FROM _script),
        (SELECT coalesce(max(CAST(stat AS INTEGER)), 0) FROM sqlite_stat1 WHERE tbl = '_script')"""
    scripts, counted = db.execute(query).fetchone()
    return bool(scripts > counted * _GROWTH_WORTH_A_RECOUNT)
