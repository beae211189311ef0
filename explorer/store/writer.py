"""Writes an index beside its destination and renames it into place, so that the old one stays whole until then."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from explorer.model.corpus import Corpus
from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.model.index_format import APPLICATION_ID, FORMAT, HEADER_PRAGMAS, ID_SPAN
from explorer.model.loading import script_owner
from explorer.store import rows
from explorer.store.batch import Batch, Cells, cells_of
from explorer.store.extract import copy_extract
from explorer.store.flat_views import fill_flat_views, refresh_flat_views
from explorer.store.schema import Schema
from explorer.store.script_rows import finding_row
from explorer.store.shared_rows import SharedRows
from explorer.store.statistics import count_for_planner, counts_are_stale
from explorer.store.support_sets import forget_sets, settle_sets

_LARGE_CACHE = "PRAGMA cache_size=-65536"
_ABANDONED_AFTER_SECONDS = 3600
_CELLS_PER_STATEMENT = 999  # all that an old SQLite takes

# These change no value. Without them, sqlite3 searches for an adapter each time, which triples the cost of a row.
sqlite3.register_adapter(type(None), {None: None}.__getitem__)
sqlite3.register_adapter(bool, int)


class IndexWriter:
    def __init__(self, path: Path, engine: str) -> None:
        self._path, self._engine = path, engine
        self._connection: sqlite3.Connection | None = None
        self._pending_indexes: list[str] = []
        self._left_sets: set[int] = set()  # the lists of cards that removed scripts had
        self._redone: set[int] = set()  # the scripts that were removed or added since the flat views were filled
        self._cards_changed = self._is_new = False

    @property
    def db(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(self._path.absolute(), uri=True, isolation_level=None)
            # No journal: a run that fails throws this file away.
            self._connection.executescript(f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; {_LARGE_CACHE}; BEGIN")
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def start_from(self, previous: Path, environment: str) -> bool:
        """Continue from a copy of an earlier index, if it was made from the same library, data and code."""
        with suppress(OSError, sqlite3.DatabaseError):
            shutil.copyfile(previous, self._path)
            version = self.db.execute("PRAGMA user_version").fetchone()
            if version == (FORMAT,) and self.local("environment") == environment:
                return True
        self.start_again()
        return False

    def start_from_extract(self, index: Path, card_ids: Iterable[int | None]) -> None:
        """Continue from as much of an index as these cards need."""
        copy_extract(self.db, index, card_ids)

    def start_again(self) -> None:
        self.close()
        self._path.unlink(missing_ok=True)

    def create_schema(self, schema: Schema) -> None:
        for statement in (*(f"PRAGMA {mark}" for mark in HEADER_PRAGMAS), _LARGE_CACHE, *schema.tables_and_views):
            self.db.execute(statement)
        self.insert(schema.reference)
        self._pending_indexes, self._is_new = schema.indexes, True

    def local(self, key: str) -> object:
        row = self.db.execute("SELECT value FROM _local WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def set_local(self, values: Mapping[str, bytes | str]) -> None:
        self.db.executemany("REPLACE INTO _local VALUES (?, ?)", values.items())

    def digests(self) -> dict[int, str]:
        return dict(self.db.execute("SELECT script_id, digest FROM _script"))

    def insert(self, records: Iterable[rows.Row]) -> None:
        self._insert_cells(cells_of(records))

    def _insert_cells(self, tables: Cells) -> None:
        """Many rows to a statement take half the time of one each."""
        for kind, cells in tables.items():
            width = len(rows.column_names(kind))
            head, row = f"INSERT INTO {rows.table_name(kind)} VALUES ", f"({','.join('?' * width)})"
            step = _CELLS_PER_STATEMENT // width * width
            whole = len(cells) - len(cells) % step
            if whole:
                many = head + ",".join([row] * (step // width))
                self.db.executemany(many, (cells[start : start + step] for start in range(0, whole, step)))
            self.db.executemany(head + row, (cells[start : start + width] for start in range(whole, len(cells), width)))

    @cached_property
    def _shared(self) -> SharedRows:
        return SharedRows(self.db, self._engine)

    def add(self, batch: Batch) -> None:
        """The cards and the library must be in first, and the scripts that these replace must be out."""
        self.insert(self._shared.complete(batch))
        self._insert_cells(batch.cells)
        if not self._pending_indexes:
            self._redone.update(batch.column(rows.Script, "script_id"))

    def remove_scripts(self, script_ids: Sequence[int]) -> None:
        self._redone.update(script_ids)
        keys = [(script_id,) for script_id in script_ids]
        spans = [(script_id * ID_SPAN, (script_id + 1) * ID_SPAN - 1) for script_id in script_ids]
        shapes = self._gather("SELECT shape_id, helper FROM _call WHERE call_id BETWEEN ? AND ?", spans)
        cards = self._gather("SELECT card_id FROM _script WHERE script_id = ?", keys)
        routes = self._gather("SELECT route_id FROM _card_route WHERE card_id = ?", cards)
        sets = self._gather("SELECT set_id FROM _support WHERE support_id BETWEEN ? AND ? AND set_id NOT NULL", spans)
        self._left_sets.update(set_id for (set_id,) in sets)
        for kind in rows.ScriptRow.__subclasses__():
            self._delete(kind, f"{rows.column_names(kind)[0]} BETWEEN ? AND ?", spans)
        for named in rows.Mention, rows.ConstantUse:
            self._delete(named, "script = (SELECT name FROM _script WHERE script_id = ?)", keys)
        self._delete(rows.Script, "script_id = ?", keys)
        self._delete(rows.Source, "script_id = ?", keys)
        self._delete(rows.CardRoute, "card_id = ?", cards)
        self._delete(rows.Route, "route_id = ?1 AND NOT EXISTS (SELECT 1 FROM _card_route WHERE route_id = ?1)", routes)
        unused = "shape_id = ?1 AND NOT EXISTS (SELECT 1 FROM _call WHERE helper IS ?2 AND shape_id = ?1)"
        for shared in rows.Shape, rows.LocalShape, rows.Argument, rows.Flag:
            self._delete(shared, unused, shapes)

    def remove_cards(self) -> None:
        for kind in rows.Card, rows.CardText, rows.CardString:
            self._delete(kind, "true")
        forget_sets(self.db)
        self._cards_changed = True

    def _gather(self, query: str, keys: Iterable[tuple[object, ...]]) -> set[tuple[Any, ...]]:
        return {row for key in keys for row in self.db.execute(query, key)}

    def _delete(self, kind: type[rows.Row], condition: str, keys: Iterable[tuple[object, ...]] = ((),)) -> None:
        self.db.executemany(f"DELETE FROM {rows.table_name(kind)} WHERE {condition}", keys)

    def describe_corpus(self, corpus: Corpus, findings: Iterable[Finding]) -> None:
        """Replace what is said of the corpus as a whole. The scripts must be in first."""
        self._delete(rows.Meta, "true")
        self._delete(rows.Origin, "true")
        self._delete(rows.Finding, "finding_id < 0")
        self.insert(rows.Meta(key, getattr(corpus, key)) for key in ("title", "is_sample", "engine", "encoding"))
        self.insert(rows.Origin(origin.name, origin.url, origin.commit, origin.licence) for origin in corpus.origins)
        card_ids = {
            f"c{card_id}.lua": card_id
            for (card_id,) in self.db.execute("SELECT card_id FROM _card WHERE origin IS NOT NULL")
        }
        card_ids |= {file.name: file.card_id for file in corpus.scripts}
        self.insert(finding_row(-n, card_ids.get(finding.script), finding) for n, finding in enumerate(findings, 1))
        self.settle_cards()

    def settle_cards(self) -> None:
        """Give each script without a database row a card, and each card the script that holds its logic."""
        query = "SELECT card_id, script_id, name, loads FROM _script WHERE card_id IS NOT NULL"
        scripts = {row[0]: row[1:] for row in self.db.execute(query)}
        loads = {card_id: script[-1] for card_id, script in scripts.items()}
        self._delete(rows.Card, "origin IS NULL AND card_id NOT IN (SELECT card_id FROM _script WHERE card_id >= 0)")
        self.db.execute("INSERT OR IGNORE INTO _card (card_id) SELECT card_id FROM _script WHERE card_id IS NOT NULL")
        changes = []
        for card_id, alias, card_type, *stored in self.db.execute(
            "SELECT card_id, alias, type_value, script_id, script FROM _card"
        ).fetchall():
            holder = script_owner(card_id, alias, card_type or 0, self._engine)
            seen = set()
            while loads.get(holder) in loads and holder not in seen:
                seen.add(holder)
                holder = loads[holder]
            script_id, name, _ = scripts.get(holder, (None, None, None))
            if [script_id, name] != stored:
                changes.append((script_id, name, card_id))
        self.db.executemany("UPDATE _card SET script_id = ?, script = ? WHERE card_id = ?", changes)

    def make_indexes(self) -> None:
        """For a new index, once most of its rows are in. Any later ones are added as in an update."""
        if self._pending_indexes:
            fill_flat_views(self.db)
            for statement in self._pending_indexes:
                self.db.execute(statement)
            self._pending_indexes = []

    def finish(self) -> None:
        settle_sets(self.db, self._left_sets)
        self.make_indexes()
        refresh_flat_views(self.db, self._redone)
        # Rows of other scripts change here with the cards, and any script can add a card.
        fill_flat_views(self.db, only=["card_mentions", *["card_support"] * (self._cards_changed or self._is_new)])
        if self._is_new or counts_are_stale(self.db):
            count_for_planner(self.db)
        self.db.execute("COMMIT")
        self.close()
        with self._path.open("rb+") as file:
            os.fsync(file.fileno())


@contextmanager
def write_index(destination: Path, engine: str) -> Iterator[IndexWriter]:
    """Two runs at once each write a file of their own, and the later rename wins."""
    destination = Path(os.path.realpath(destination))  # through a link, replace what it points to
    partial = destination.with_name(f"{destination.name}.{os.urandom(4).hex()}.partial")
    try:
        _refuse_foreign_file(destination)
        destination.parent.mkdir(parents=True, exist_ok=True)
        _sweep(destination)
        with closing(IndexWriter(partial, engine)) as writer:
            yield writer
            writer.finish()
        _put_in_place(partial, destination)
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ExplorerError(
            f"Cannot write the index {destination}: {cause}. Any earlier index is unchanged."
        ) from error
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        raise ExplorerError(f"The index {destination} is damaged. Run this again with --rebuild.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _put_in_place(partial: Path, destination: Path) -> None:
    try:
        # SQLite would apply to the new file what a client has logged for the old one.
        for suffix in ("-journal", "-wal", "-shm"):
            destination.with_name(destination.name + suffix).unlink(missing_ok=True)
        partial.replace(destination)
    except PermissionError as error:  # the folder is writable, so this is Windows guarding an open file
        raise OSError(error.errno, f"{error.strerror}; if another program has it open, close it there") from error


def _refuse_foreign_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise ExplorerError(f"{path} is not a file. Give --db a file name.")
    if path.exists() and path.stat().st_size:
        with path.open("rb") as file:
            header = file.read(72)
        if header[68:] != APPLICATION_ID.to_bytes(4, "big"):
            raise ExplorerError(f"{path} is not an index, so it is left alone. Delete it or choose another --db.")


def _sweep(destination: Path) -> None:
    """Remove what killed runs left behind."""
    for path in destination.parent.glob("*.????????.partial"):
        with suppress(OSError):
            if path.name[:-17] == destination.name and time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()
