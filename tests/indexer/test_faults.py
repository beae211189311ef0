"""A run that fails says why in one line and leaves the last good index whole."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from explorer.queries.index import Index
from tests.conftest import SAMPLE

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def good(cli, tmp_path):
    assert cli("index", SAMPLE / "script", "--db", "index.db").returncode == 0
    return tmp_path / "index.db"


@pytest.fixture
def many_cards(tmp_path):
    """Enough scripts for a pool, and for a run that lasts long enough to be stopped."""
    folder = tmp_path / "large"
    shutil.copytree(SAMPLE / "script", folder)
    texts = [path.read_bytes() for path in sorted(folder.glob("c1*.lua"))]
    for number in range(1500):
        (folder / f"c{1000 + number}.lua").write_bytes(texts[number % len(texts)])
    return folder


def start(*args, **options):
    command = [sys.executable, "-m", "explorer", *map(str, args)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def wait_until_writing(process, folder):
    while not any(folder.glob("*.partial")):
        assert process.poll() is None, process.communicate()
        time.sleep(0.005)


def assert_one_line(result, *words):
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    assert all(word in result.stderr for word in words), result.stderr


@posix_only
def test_ctrl_c_leaves_the_old_index_and_nothing_else(good, many_cards, tmp_path):
    before = good.read_bytes()
    process = start(
        *("index", many_cards, "--db", good, "--jobs", 2, "--rebuild"),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    )
    wait_until_writing(process, tmp_path)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60)[1] == "rush-explorer: interrupted\n"
    assert good.read_bytes() == before
    assert not list(tmp_path.glob("*.partial"))


@posix_only
def test_a_kill_leaves_the_old_index_and_no_workers(good, many_cards, tmp_path, cli):
    before = good.read_bytes()
    process = start("index", many_cards, "--db", good, "--jobs", 2, "--rebuild")
    wait_until_writing(process, tmp_path)
    process.kill()
    process.communicate(timeout=60)  # returns only when the workers, which share its pipes, have gone too
    assert good.read_bytes() == before
    for leftover in tmp_path.glob("*.partial"):
        os.utime(leftover, (0, 0))
    assert cli("index", SAMPLE / "script", "--db", good).returncode == 0
    assert not list(tmp_path.glob("*.partial"))


@posix_only
@pytest.mark.parametrize("options", [[], ["--rebuild"]])
def test_a_full_disk_leaves_the_old_index(good, cli, tmp_path, options):
    import resource

    before = good.read_bytes()
    result = cli(
        *("index", SAMPLE / "script", "--db", good, *options),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert_one_line(result, "Cannot write the index", "unchanged")
    assert good.read_bytes() == before
    assert not list(tmp_path.glob("*.partial"))


def test_two_runs_at_once_leave_one_whole_index(many_cards, tmp_path):
    runs = [
        start("index", folder, "--db", tmp_path / "index.db") for folder in (many_cards, SAMPLE / "script", many_cards)
    ]
    assert [process.communicate(timeout=200)[1] for process in runs] == ["", "", ""]
    with Index(tmp_path / "index.db") as index:
        assert index.value("PRAGMA integrity_check") == "ok"
        assert index.value("SELECT count(*) FROM scripts WHERE card_id < 9999") in (0, 1500)


def test_a_file_that_is_not_an_index_is_never_overwritten(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "mine.db")) as db:
        db.execute("CREATE TABLE precious(x)")
    before = (tmp_path / "mine.db").read_bytes()
    assert_one_line(cli("index", SAMPLE / "script", "--db", "mine.db"), "mine.db", "not an index")
    assert_one_line(cli("stats", "--db", "mine.db"), "mine.db", "not an index")
    assert (tmp_path / "mine.db").read_bytes() == before


def test_an_index_of_another_format_is_named_and_can_be_rebuilt(good, cli):
    with closing(sqlite3.connect(good)) as db:
        db.execute("PRAGMA user_version = 99")
    assert_one_line(cli("stats", "--db", good), "format 99")
    assert cli("index", SAMPLE / "script", "--db", good).returncode == 0
    assert cli("stats", "--db", good).returncode == 0


def test_a_damaged_index_is_named_and_can_be_rebuilt(good, cli):
    data = good.read_bytes()
    good.write_bytes(data[:4096] + bytes(len(data) - 4096))
    assert_one_line(cli("examples", "RD.Draw", "--db", good), "index.db", "--rebuild")
    assert cli("index", SAMPLE / "script", "--db", good, "--rebuild").returncode == 0
    assert cli("examples", "RD.Draw", "--db", good).returncode == 0


def test_a_broken_script_costs_no_other(cli, tmp_path):
    (tmp_path / "c1.lua").write_text("Duel.Draw(0，1)", encoding="utf-8")
    (tmp_path / "c2.lua").write_text("Duel.Draw(0,1,0)")
    result = cli("index", ".", "--db", "index.db")
    assert (result.returncode, "1 broken script" in result.stdout) == (0, True)
    with Index(tmp_path / "index.db") as index:
        assert index.rows("SELECT card_id, helper FROM callsites") == [(2, "Duel.Draw")]
        assert "')' expected" in index.value("SELECT message FROM findings WHERE rule = 'syntax' AND card_id = 1")


def test_a_link_to_an_index_stays_a_link(good, cli, tmp_path):
    try:
        (tmp_path / "link.db").symlink_to(good)
    except OSError:
        pytest.skip("this account cannot make links")
    assert cli("index", SAMPLE / "script", "--db", "link.db").returncode == 0
    assert (tmp_path / "link.db").is_symlink()
