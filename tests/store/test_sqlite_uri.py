import os
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from explorer.model.sqlite_uri import read_only_uri
from explorer.resources import ROOT


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "卡 100% #1" / "index.db"
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE here AS SELECT 7")
    return path


@pytest.mark.skipif(os.name == "nt", reason="Windows would look for such a server")
def test_a_database_on_a_network_share_opens(database):
    """Elsewhere than on Windows, SQLite takes //tmp/... for the local /tmp/..."""
    on_share = PureWindowsPath(f"/{database}")
    assert on_share.drive.startswith("\\\\")
    with closing(sqlite3.connect(read_only_uri(on_share), uri=True)) as db:
        assert db.execute("SELECT * FROM here").fetchall() == [(7,)]


def test_a_drive_letter_is_part_of_the_path():
    assert read_only_uri(PureWindowsPath(r"C:\my cards\index.db")) == "file:///C:/my%20cards/index.db?mode=ro"


def test_nothing_can_be_written(database):
    with closing(sqlite3.connect(read_only_uri(database), uri=True)) as db:
        assert db.execute("SELECT * FROM here").fetchall() == [(7,)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            db.execute("DROP TABLE here")


def test_no_other_module_makes_such_an_address():
    makers = [path.name for path in (ROOT / "explorer").rglob("*.py") if "mode=ro" in path.read_text(encoding="utf-8")]
    assert makers == ["sqlite_uri.py"]
