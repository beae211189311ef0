"""Which cards each row of `_support` accepts. Rows with the same cards share a list, and long lists are not kept."""

import json
import sqlite3
from itertools import count

from explorer.model.index_format import MOST_SUPPORTED
from explorer.printed_cards import PrintedCards, places


def forget_sets(db: sqlite3.Connection) -> None:
    """For when the cards change."""
    db.execute("DELETE FROM _supported")
    db.execute("UPDATE _support SET set_id = NULL, cards = NULL")


def settle_sets(db: sqlite3.Connection, unused: set[int]) -> None:
    """Gives the new rows their lists, and drops those of `unused` that no row has any more. The cards must be in."""
    if pending := db.execute("SELECT support_id, tests FROM _support WHERE cards IS NULL").fetchall():
        query = "SELECT tests, set_id, cards FROM _support WHERE cards IS NOT NULL"
        known = {tests: (set_id, size) for tests, set_id, size in db.execute(query)}
        if new := [tests for tests in dict.fromkeys(tests for _, tests in pending) if tests not in known]:
            known |= _write_sets(db, new)
        changes = ((*known[tests], key) for key, tests in pending)
        db.executemany("UPDATE _support SET set_id = ?, cards = ? WHERE support_id = ?", changes)
    db.executemany(
        "DELETE FROM _supported WHERE set_id = ?1 AND NOT EXISTS (SELECT 1 FROM _support WHERE set_id = ?1)",
        ((set_id,) for set_id in unused),
    )


def _write_sets(db: sqlite3.Connection, conditions: list[str]) -> dict[str, tuple[int | None, int]]:
    """For each condition its list, and how many cards it accepts without their reprints."""
    printed, found = PrintedCards(db), {}
    new_ids = count(db.execute("SELECT coalesce(max(set_id), 0) + 1 FROM _supported").fetchone()[0])
    set_ids: dict[tuple[int, int], int] = {}
    for tests in conditions:
        sure, possible = passing = printed.verdict(json.loads(tests))[:2]
        size = printed.without_reprints(possible).bit_count()
        if 0 < size <= MOST_SUPPORTED and passing not in set_ids:
            set_id = set_ids[passing] = next(new_ids)
            members = ((set_id, printed.card_ids[place], sure >> place & 1) for place in places(possible))
            db.executemany("INSERT INTO _supported VALUES (?, ?, ?)", members)
        found[tests] = set_ids.get(passing), size
    return found
