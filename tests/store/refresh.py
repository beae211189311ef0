"""`python -m tests.store.refresh` rewrites all that is generated from the schema: its snapshot and docs/sql.md."""

import sqlite3
from pathlib import Path

from msgspec import inspect

from explorer.indexer.record import Record
from explorer.link.library import LibraryData
from explorer.model.contract import Contract, Meaning
from explorer.model.index_format import FORMAT
from explorer.model.marks import Marks
from explorer.store.schema import compile_schema
from tests.queries import sql_page

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT}.txt")
# Every record that an index holds in encoded form.
STORED = {
    "_source.marks": Marks,
    "_helper.contract": Contract,
    "_own_meaning.meaning": Meaning,
    "_local": tuple[LibraryData, Record],
}


def _spelling(kind, records):
    """A type in one line. The records that it names are added to `records`."""
    match kind:
        case inspect.Metadata():
            return _spelling(kind.type, records)
        case inspect.StructType() | inspect.NamedTupleType():
            name = f"{kind.cls.__module__.removeprefix('explorer.')}.{kind.cls.__name__}"
            if name not in records:
                records[name] = ""  # a record may hold its own kind
                fields = (
                    f"  {f.encode_name}{'?' * (not f.required)} {_spelling(f.type, records)}" for f in kind.fields
                )
                records[name] = "\n".join([name + " (as an array)" * getattr(kind, "array_like", True), *fields])
            return name
        case inspect.UnionType():
            return " | ".join(sorted(_spelling(part, records) for part in kind.types))
        case inspect.LiteralType():
            return " | ".join(sorted(map(repr, kind.values)))
        case inspect.TupleType():
            return f"({', '.join(_spelling(part, records) for part in kind.item_types)})"
        case inspect.DictType():
            return f"{{{_spelling(kind.key_type, records)}: {_spelling(kind.value_type, records)}}}"
        case inspect.CollectionType():
            return f"[{_spelling(kind.item_type, records)}]"
    return type(kind).__name__.removesuffix("Type").lower()


def snapshot():
    """Read from a real database, so that it does not depend on how SQLAlchemy lays out its SQL."""
    schema, db, parts = compile_schema(), sqlite3.connect(":memory:"), []
    db.executescript(";".join(schema.tables_and_views + schema.indexes))
    for kind, name, sql in db.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY 1, 2"):
        if kind == "index":
            parts.append(sql)
        elif kind == "view":
            parts.append(f"view {name}\n  " + ", ".join(row[1] for row in db.execute(f"PRAGMA table_info({name})")))
        else:
            columns = [
                f"  {column} {declared}{' NOT NULL' * required}{' KEY' * bool(key)}"
                for _, column, declared, required, _, key in db.execute(f"PRAGMA table_info({name})")
            ]
            parts.append("\n".join([f"table {name}", *columns]))
    db.close()
    records = {}
    parts += (f"{place} holds {_spelling(inspect.type_info(kind), records)}" for place, kind in STORED.items())
    return "\n".join([*parts, *sorted(records.values())]) + "\n"


if __name__ == "__main__":
    SNAPSHOT.write_bytes(snapshot().encode())
    sql_page.PAGE.write_bytes(sql_page.page().encode())
