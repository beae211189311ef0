"""Writes an index beside its destination and renames it into place, so that the old one stays whole until then."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

import msgspec

from explorer.cache import cached
from explorer.model.errors import ExplorerError
from explorer.model.index_format import APPLICATION_ID, FORMAT, ID_SPAN, PRIVATE_TABLE
from explorer.store.script_rows import Batch, Cell, Row

_ID_COLUMNS = {
    "_call": "call_id",
    "_slot": "call_id",
    "_effect": "effect_id",
    "_step": "effect_id",
    "_filter": "filter_id",
    "_term": "filter_id",
    "_filter_use": "filter_id",
    "_finding": "finding_id",
}
_SHAPE = msgspec.msgpack.Decoder(tuple[tuple[Cell, ...], list[tuple[Cell, ...]], dict[str, list[str]]])
_ABANDONED_AFTER_SECONDS = 3600
_ROWS_PER_STATEMENT = 32  # with the widest table, this stays under old SQLite's 999 parameters

# These change no value. Without them, sqlite3 searches for an adapter each time, which triples the cost of a row.
sqlite3.register_adapter(type(None), lambda none: none)
sqlite3.register_adapter(bool, int)


def schema_statements() -> tuple[list[str], list[str]]:
    """What to run before the rows go in, and what after."""
    from explorer.store.views import VIEWS

    def compile_tables() -> tuple[list[str], list[str]]:
        from explorer.store import tables

        return tables.table_statements(), tables.index_statements()

    # SQLAlchemy takes longer to import than a small corpus takes to index.
    definitions = [Path(__file__).with_name("tables.py").read_bytes(), PRIVATE_TABLE.encode()]
    tables, indexes = cached(definitions, tuple[list[str], list[str]], compile_tables)
    marks = [f"PRAGMA application_id={APPLICATION_ID}", f"PRAGMA user_version={FORMAT}"]
    first = [*marks, *tables, *(view.statement for view in VIEWS)]
    return first, [*indexes, "PRAGMA analysis_limit=1000", "ANALYZE"]


class IndexWriter:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._shape_ids: dict[bytes, int] = {}
        self._first_shape_id = 1
        self._flag_names: set[str] = set()
        self._last_statements: list[str] = []

    @property
    def db(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = sqlite3.connect(self._path, isolation_level=None)
            # No journal: a run that fails throws this file away.
            self._connection.executescript(
                "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-65536; BEGIN"
            )
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def start_from(self, previous: Path, environment: str) -> bool:
        """Continue from a copy of an earlier index, if it was made from the same library, data and code."""
        with suppress(OSError, sqlite3.DatabaseError):
            shutil.copyfile(previous, self._path)
            if (
                self.db.execute("PRAGMA user_version").fetchone() == (FORMAT,)
                and self.local("environment") == environment
            ):
                self._first_shape_id += self.db.execute("SELECT coalesce(max(shape_id), 0) FROM _shape").fetchone()[0]
                return True
        self.close()
        self._path.unlink(missing_ok=True)
        return False

    def create_schema(self, first_statements: list[str], last_statements: list[str]) -> None:
        for statement in first_statements:
            self.db.execute(statement)
        self._last_statements = last_statements

    def local(self, key: str) -> object:
        row = self.db.execute(f"SELECT value FROM {PRIVATE_TABLE} WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def digests(self) -> dict[int, str]:
        return dict(self.db.execute("SELECT script_id, digest FROM _script"))

    def insert(self, tables: Mapping[str, Sequence[Row]], verb: str = "INSERT") -> None:
        for table, rows in tables.items():
            if rows:
                self._insert_cells(table, len(rows[0]), list(chain.from_iterable(rows)), verb)

    def _insert_cells(self, table: str, width: int, cells: Sequence[object], verb: str = "INSERT") -> None:
        """Many rows to a statement take half the time of one each."""
        head, row = f"{verb} INTO {table} VALUES ", f"({','.join('?' * width)})"
        step = width * _ROWS_PER_STATEMENT
        whole = len(cells) - len(cells) % step
        many = head + ",".join([row] * _ROWS_PER_STATEMENT)
        if whole:
            self.db.executemany(many, (cells[start : start + step] for start in range(0, whole, step)))
        self.db.executemany(head + row, (cells[start : start + width] for start in range(whole, len(cells), width)))

    def replace_all(self, tables: Mapping[str, Sequence[Row]]) -> None:
        for table in tables:
            self.db.execute(f"DELETE FROM {table}")
        self.insert(tables)

    def add(self, batch: Batch) -> None:
        shapes: list[Row] = []
        arguments: list[Row] = []
        flags: list[Row] = []
        ids = []
        for encoded in batch.shapes:
            shape_id = self._shape_ids.get(encoded)
            if shape_id is None:
                shape_id = self._shape_ids[encoded] = self._first_shape_id + len(self._shape_ids)
                row, bound, flags_by_names = _SHAPE.decode(encoded)
                shapes.append((shape_id, *row))
                arguments += [(shape_id, *argument) for argument in bound]
                for names in flags_by_names:
                    if names not in self._flag_names:
                        self._flag_names.add(names)
                        flags += [(names, flag) for flag in flags_by_names[names]]
            ids.append(shape_id)
        for table, (width, cells) in batch.tables.items():
            if table == "_call":
                cells[1::width] = [ids[place] for place in cells[1::width]]
            self._insert_cells(table, width, cells)
        self.insert({"_shape": shapes, "_argument": arguments})
        self.insert({"_flag": flags}, "INSERT OR IGNORE")

    def remove_scripts(self, script_ids: list[int]) -> None:
        spans = [(script_id * ID_SPAN, (script_id + 1) * ID_SPAN - 1) for script_id in script_ids]
        query = "SELECT shape_id FROM _call WHERE call_id BETWEEN ? AND ?"
        shapes = sorted({row for span in spans for row in self.db.execute(query, span)})
        for table, column in _ID_COLUMNS.items():
            self.db.executemany(f"DELETE FROM {table} WHERE {column} BETWEEN ? AND ?", spans)
        for table in ("_script", "_source", "_mention"):
            self.db.executemany(f"DELETE FROM {table} WHERE script_id = ?", [(script_id,) for script_id in script_ids])
        for table in ("_shape", "_argument"):
            unused = "NOT EXISTS (SELECT 1 FROM _call WHERE shape_id = ?1)"
            self.db.executemany(f"DELETE FROM {table} WHERE shape_id = ?1 AND {unused}", shapes)

    def settle_cards(self) -> None:
        """Give each script without a database row a card, and each card the script that holds its logic."""
        self.db.execute("DELETE FROM _card WHERE origin IS NULL")
        self.db.execute("INSERT OR IGNORE INTO _card (card_id) SELECT card_id FROM _script WHERE card_id IS NOT NULL")
        loads = dict(self.db.execute("SELECT card_id, loads FROM _script WHERE card_id IS NOT NULL"))
        changes = []
        for card_id, alias, stored in self.db.execute("SELECT card_id, alias, script_id FROM _card").fetchall():
            holder = card_id if card_id in loads else alias
            seen = set()
            while loads.get(holder) in loads and holder not in seen:
                seen.add(holder)
                holder = loads[holder]
            if (holder := holder if holder in loads else None) != stored:
                changes.append((holder, card_id))
        self.db.executemany("UPDATE _card SET script_id = ? WHERE card_id = ?", changes)

    def finish(self) -> None:
        for statement in (*self._last_statements, "COMMIT"):
            self.db.execute(statement)
        self.close()
        with self._path.open("rb+") as file:
            os.fsync(file.fileno())


@contextmanager
def write_index(destination: Path) -> Iterator[IndexWriter]:
    """Two runs at once each write a file of their own, and the later rename wins."""
    destination = Path(os.path.realpath(destination))  # through a link, replace what it points to
    partial = destination.with_name(f"{destination.name}.{os.urandom(4).hex()}.partial")
    try:
        _refuse_foreign_file(destination)
        destination.parent.mkdir(parents=True, exist_ok=True)
        _sweep(destination)
        with closing(IndexWriter(partial)) as writer:
            yield writer
            writer.finish()
        partial.replace(destination)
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
