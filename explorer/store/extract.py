"""A small index for looking at one card: the library, all the cards, and the rows of only a few scripts."""

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from explorer.model.index_format import HEADER_PRAGMAS, ID_SPAN
from explorer.model.sqlite_uri import read_only_uri
from explorer.store import rows

# The scripts that can hold the logic of some cards: their own, their aliases', and those that any of them load.
_SCRIPTS = """
CREATE TEMP TABLE kept AS WITH RECURSIVE needed (card_id) AS (
  SELECT value FROM json_each(?)
  UNION SELECT alias FROM needed JOIN original._card USING (card_id)
  UNION SELECT loads FROM needed JOIN original._script USING (card_id)
) SELECT script_id FROM needed JOIN original._script USING (card_id)"""
_WHOLE = (
    *(rows.Meta, rows.LocalFlatView, rows.Card, rows.CardText, rows.CardString, rows.Constant, rows.Helper),
    *(rows.Script, rows.Mention, rows.Finding, rows.Stage),
)
_OF_SHAPES = rows.Shape, rows.LocalShape, rows.Argument, rows.Flag


def copy_extract(db: sqlite3.Connection, index: Path, card_ids: Iterable[int | None]) -> None:
    """Into an empty database."""
    db.execute("ATTACH ? AS original", (read_only_uri(index.absolute()),))
    for mark in HEADER_PRAGMAS:
        db.execute(f"PRAGMA main.{mark}")
    schema = "SELECT sql FROM original.sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    for (statement,) in db.execute(schema).fetchall():
        db.execute(statement)
    db.execute(_SCRIPTS, (json.dumps([*card_ids]),))

    def copy(kind: type[rows.Row], condition: str = "") -> None:
        table = rows.table_name(kind)
        db.execute(f"INSERT INTO main.{table} SELECT * FROM original.{table} {condition}")

    for whole in _WHOLE:
        copy(whole)
    for (script_id,) in db.execute("SELECT script_id FROM kept").fetchall():
        copy(rows.Source, f"WHERE script_id = {script_id}")
        span = f"BETWEEN {script_id * ID_SPAN} AND {(script_id + 1) * ID_SPAN - 1}"
        for kind in rows.ScriptRow.__subclasses__():
            if kind not in _WHOLE:
                copy(kind, f"WHERE {rows.column_names(kind)[0]} {span}")
    for shared in _OF_SHAPES:
        copy(shared, "WHERE shape_id IN (SELECT shape_id FROM main._call)")
