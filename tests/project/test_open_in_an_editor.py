"""A card database, or the index itself, while another program has it open.

The editor is a process of its own, because SQLite's locks do not hold between two users in one process.
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.project.conftest import card
from tests.sources.source_files import write_cdb

pytestmark = pytest.mark.slow

EDITOR = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
for statement in sys.stdin:
    print(db.execute(statement).fetchall(), flush=True)
"""
NAME = "SELECT name FROM cards"


@contextmanager
def editor_of(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", EDITOR, path], **pipes) as process:

        def run(*statements):
            for statement in statements:
                print(statement, file=process.stdin, flush=True)
                answer = process.stdout.readline()
                assert answer, statement
            return answer.strip()

        yield run


@pytest.fixture
def database(me, monkeypatch):
    monkeypatch.setattr("explorer.sources.database._LOCK_WAIT_SECONDS", 0)
    me.write({"my/c1.lua": card()})
    path = write_cdb(me.folder / "my/own.cdb", {1: {"name": "old"}})
    me.run("index", "my", "--library", "lib")
    return path


@pytest.fixture
def index(me, database):
    return me.folder / ".rush-explorer/index.db"


@pytest.mark.parametrize("mode", ["DELETE", "PERSIST", "WAL"])
def test_a_change_shows_once_it_is_saved_and_not_before(me, database, mode):
    with editor_of(database) as editor:
        editor(f"PRAGMA journal_mode = {mode}", "BEGIN", "UPDATE texts SET name = 'new'")
        assert me.column(NAME) == ["old"]
        editor("COMMIT")
        assert me.column(NAME) == ["new"]
        editor("BEGIN", "UPDATE texts SET name = 'regretted'")
        me.write({"my/c2.lua": card()})
        assert me.column(f"{NAME} ORDER BY card_id") == ["new", None]
        editor("ROLLBACK")
    assert me.column(f"{NAME} WHERE card_id = 1") == ["new"]


def test_an_exclusive_lock_stops_a_check_but_not_a_look_up(me, database):
    with editor_of(database) as editor:
        editor("PRAGMA locking_mode = EXCLUSIVE", "UPDATE texts SET name = 'new'")
        look_up, check = me.run("sql", NAME), me.run("check")
    assert (look_up.status, look_up.out.split()[-1], check.status) == (0, "old", 2)
    assert all("own.cdb is locked by another program" in result.err for result in (look_up, check))
    assert me.column(NAME) == ["new"]


def test_the_index_follows_edits_while_a_client_reads_it(me, index):
    with editor_of(index) as client:
        client("BEGIN", NAME)
        me.write({"my/c2.lua": card()})
        assert me.cards() == [1, 2]
        assert client("SELECT card_id FROM cards") == "[(1,)]"


@pytest.mark.parametrize(
    "statements",
    [
        ("BEGIN", "CREATE TABLE mine AS SELECT * FROM callsites"),
        ("PRAGMA synchronous = OFF", "BEGIN", "DELETE FROM _call"),
        ("PRAGMA journal_mode = WAL", "CREATE TABLE mine AS SELECT * FROM callsites"),
    ],
    ids=["unsaved", "unsaved, with a whole journal", "logged"],
)
def test_what_a_client_writes_to_the_old_index_does_not_reach_the_new_one(me, index, statements):
    with editor_of(index) as client:
        client(*statements)
        me.write({"my/c2.lua": card()})
        assert me.cards() == [1, 2]
        with editor_of(index) as second_client:
            assert second_client("PRAGMA quick_check") == "[('ok',)]"
            assert second_client("SELECT card_id FROM cards ORDER BY 1") == "[(1,), (2,)]"
    assert me.cards() == [1, 2]


def test_a_locked_index_is_named_and_its_paths_are_not_forgotten(me, index):
    with editor_of(index) as client:
        client("BEGIN EXCLUSIVE")
        for result in (me.run("index"), me.run("stats")):
            assert result.status == 2 and "index.db is locked by another program" in result.err
    assert me.cards() == [1]


def test_windows_does_not_let_an_open_index_be_replaced(me, index, monkeypatch):
    def refuse(source, target):
        if Path(target) == index:
            raise PermissionError(13, "Access is denied")
        os.rename(source, target)

    me.write({"my/c2.lua": card()})
    with monkeypatch.context() as windows:
        windows.setattr(os, "replace", refuse)
        look_up, run = me.run("sql", "SELECT count(*) FROM cards"), me.run("index")
    assert (look_up.status, look_up.out.split()[-1], run.status) == (0, "1", 2)
    assert all("another program has it open" in result.err for result in (look_up, run))
    assert not list(index.parent.glob("*.partial"))
    assert me.cards() == [1, 2]
