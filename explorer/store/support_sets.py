"""Which cards each row of `_support` accepts. Rows with the same cards share a list, and long lists are not kept."""

import sqlite3
from itertools import count

from explorer.model.index_format import MOST_SUPPORTED

_ACCEPTED = "SELECT card_id, ({0}) IS NOT NULL FROM _card WHERE ({0}) IS NOT FALSE AND type_value IS NOT NULL"
_Members = tuple[tuple[int, int], ...]  # each card, and whether it surely passes


def forget_sets(db: sqlite3.Connection) -> None:
    """For when the cards change."""
    db.execute("DELETE FROM _supported")
    db.execute("UPDATE _support SET set_id = NULL, cards = NULL")


def settle_sets(db: sqlite3.Connection, unused: set[int]) -> None:
    """Gives the new rows their lists, and drops those of `unused` that no row has any more. The cards must be in."""
    pending = db.execute("SELECT support_id, sql FROM _support WHERE cards IS NULL").fetchall()
    query = "SELECT sql, set_id, cards FROM _support WHERE cards IS NOT NULL"
    known = {sql: (set_id, size) for sql, set_id, size in db.execute(query)} if pending else {}
    new_ids = count(db.execute("SELECT coalesce(max(set_id), 0) + 1 FROM _supported").fetchone()[0])
    lists: dict[_Members, int] = {}
    for _, sql in pending:
        if sql not in known:
            members = _members(db, sql)
            if 0 < len(members) <= MOST_SUPPORTED and members not in lists:
                set_id = lists[members] = next(new_ids)
                db.executemany(f"INSERT INTO _supported VALUES ({set_id}, ?, ?)", members)
            known[sql] = lists.get(members), len(members)
    db.executemany(
        "UPDATE _support SET set_id = ?, cards = ? WHERE support_id = ?", ((*known[sql], key) for key, sql in pending)
    )
    db.executemany(
        "DELETE FROM _supported WHERE set_id = ?1 AND NOT EXISTS (SELECT 1 FROM _support WHERE set_id = ?1)",
        ((set_id,) for set_id in unused),
    )


def _members(db: sqlite3.Connection, sql: str) -> _Members:
    try:
        return tuple(db.execute(_ACCEPTED.format(sql)))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        return ()  # its tests are nested more deeply than SQLite reads
