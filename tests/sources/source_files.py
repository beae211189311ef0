"""Small folders, databases and packs for the tests to read."""

import sqlite3
import zipfile
from contextlib import closing

from explorer.model.corpus import Recipe
from explorer.sources.load import load_cards

NUMBERS = ("alias", "setcode", "type", "atk", "def", "level", "race", "attribute")
TEXTS = ("name", "desc", *(f"str{number}" for number in range(1, 17)))


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def write_cdb(path, rows, then=""):
    """`rows` maps a passcode to column values; `then` is SQL to run afterwards."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        for table, columns, blank in (("datas", NUMBERS, 0), ("texts", TEXTS, "")):
            database.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, [{'], ['.join(columns)}])")
            database.executemany(
                f"INSERT INTO {table} VALUES (?{', ?' * len(columns)})",
                [(key, *(row.get(column, blank) for column in columns)) for key, row in rows.items()],
            )
        database.executescript(then)
    return path


def write_pack(path, members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as pack:
        for name, content in members.items():
            pack.writestr(name, content)
    return path


def recipe(*paths, **options):
    return Recipe(paths=tuple(map(str, paths)), **options)


def contents(corpus):
    return {file.name: file.data.decode() for file in corpus.library + corpus.scripts}


def findings_of(corpus):
    return [found.finding for found in corpus.findings]


def cards_and_findings(recipe, engine="ygopro"):
    table = load_cards(recipe, engine)
    return table.cards, findings_of(table)
