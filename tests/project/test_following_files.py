"""Every answer is about the files as they are now."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from explorer import Explorer, stamps
from tests.conftest import SAMPLE
from tests.project.conftest import card
from tests.sources.source_files import write_cdb, write_pack

pytestmark = pytest.mark.slow

SCRIPTS = [path.read_text("utf-8") for path in sorted((SAMPLE / "script").glob("c1*.lua"))]
CONFIG = 'paths = ["my"]\nlibrary = ["lib"]\ncontracts = ["contracts"]\n'
CONTRACT = "format: 1\nhelpers:\n  RD.Draw:\n    summary: Take {}.\n    params: [{{name: player}}, {{name: count}}]\n"
QUESTIONS = [
    ("check",),
    ("check", "my"),
    ("stats",),
    ("helper", "RD.Draw"),
    ("examples", "Effect.SetType"),
    ("search", "LOCATION_HAND", "--mode", "code"),
    ("sql", "SELECT card_id, name, script, (SELECT count(*) FROM callsites c WHERE c.script = k.script) FROM cards k"),
]


def change(me, chance):
    my = me.folder / "my"
    some = chance.choice(sorted(my.rglob("*.lua")))
    other = my / chance.choice(["", "set/"]) / f"c{chance.randrange(100001, 100008)}.lua"
    other.parent.mkdir(exist_ok=True)
    kind = chance.choice(["add", "edit", "edit", "break", "delete", "move", "draft", "shared", "data", "other"])
    match kind:
        case "add":
            other.write_text(chance.choice(SCRIPTS), "utf-8")
        case "edit":  # the same size, at once
            some.write_bytes(some.read_bytes().replace(b"LOCATION_MZONE", b"LOCATION_SZONE").replace(b",1,", b",2,"))
        case "break":
            some.write_bytes(some.read_bytes() + b"\nend")
        case "delete" if len(list(my.rglob("*.lua"))) > 1:
            some.unlink()
        case "move":
            some.replace(other)
        case "draft":
            (my / "new.lua").write_text(chance.choice(SCRIPTS), "utf-8")
        case "shared":
            (my / "kit.lua").write_text(f"Kit={{}} function Kit.Use{chance.randrange(2)}() end")
            other.write_text(card("Kit.Use0()", chance.choice(['Duel.LoadScript("kit.lua")\n', ""])))
        case "data":
            (my / "own.cdb").unlink(missing_ok=True)
            write_cdb(my / "own.cdb", {chance.randrange(100001, 100008): {"name": f"N{chance.random()}", "type": 2}})
        case _:
            me.write(
                chance.choice(
                    [
                        {"contracts/own.yaml": CONTRACT.format(chance.randrange(99))},
                        {"rush-explorer.toml": f'title = "T{chance.randrange(99)}"\n{CONFIG}'},
                        {"lib/special.lua": (SAMPLE / "script/special.lua").read_text("utf-8") + "RD.Draw=nil"},
                    ]
                )
            )
    return kind


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_each_answer_is_that_of_a_cold_index(me, seed, monkeypatch):
    chance = random.Random(seed)
    me.write({"rush-explorer.toml": CONFIG, "contracts/.keep": "", "my/c100001.lua": SCRIPTS[0]})
    history = []
    for step in range(6):
        history += [change(me, chance) for _ in range(chance.randint(1, 2))]
        if step == 3:
            me.folder = me.folder.rename(me.folder.with_name("moved"))
            monkeypatch.chdir(me.folder)
        questions = chance.sample(QUESTIONS, 3)
        answers = [me.run(*question, "--format", "json") for question in questions]
        assert me.run("index", "--rebuild", "--db", "cold.db").status == 0
        assert answers == [me.run(*q, "--format", "json", "--db", "cold.db") for q in questions], (history, questions)


@pytest.mark.parametrize("seed", range(3))
def test_files_outside_the_index_get_the_analysis_that_they_get_inside_it(me, seed):
    chance = random.Random(seed)
    me.write({"contracts/.keep": "", "other/c5.lua": card(), "my/c100001.lua": SCRIPTS[-1]})
    for _ in range(10):
        change(me, chance)
    me.run("index", "other", "--library", "lib", "--db", "without.db")
    me.run("index", "other", "my", "--library", "lib", "--db", "with.db")
    inside = me.json("check", "--db", "with.db")
    assert inside
    assert me.json("check", "my", "--db", "with.db") == inside == me.json("check", "my", "--db", "without.db")
    path = me.folder / "my/c100009.lua"
    path.write_text(chance.choice(SCRIPTS), "utf-8")
    outside = me.json("card", path, "--db", "with.db")
    me.run("index", "--db", "with.db")
    assert outside["effects"] and outside == me.json("card", 100009, "--db", "with.db")


def test_every_card_reads_the_same_from_a_copy_of_its_script(sample, tmp_path):
    explorer = Explorer(sample.path)
    scripts = sample.rows("SELECT card_id, script, source FROM scripts WHERE card_id IS NOT NULL")
    reprints = [row for row in scripts if "AlternateCard" in row[2]]
    assert reprints
    for card_id, name, source in [*reprints, *scripts[::8]]:
        (tmp_path / name).write_text(source, "utf-8")
        assert explorer.card(tmp_path / name) == explorer.card(card_id)


def test_an_edit_that_keeps_size_and_time_is_seen(me):
    me.write({"my/c1.lua": card("Duel.Draw(0,1,0)")})
    path = me.folder / "my/c1.lua"
    me.run("index", "my")
    time.sleep(0.05)  # so that the next run trusts its stamps
    me.run("index")
    before = path.stat()
    path.write_text(card("Duel.Draw(0,2,0)"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Draw(0,2,0)" in me.run("card", 1, "--source").out


def test_a_file_that_changed_while_it_was_read_gets_no_stamp(tmp_path):
    started = time.time_ns()
    (tmp_path / "c1.lua").write_text("")
    assert stamps.take_stamps([str(tmp_path)], started) == {str(tmp_path): None}
    assert stamps.unchanged(stamps.take_stamps([str(tmp_path)], time.time_ns() + 10**10))


def test_a_look_up_on_unchanged_files_writes_nothing_and_imports_no_analysis(me):
    me.write({"my/c1.lua": card()})
    me.run("index", "my")
    time.sleep(0.05)
    me.run("stats")
    before = (me.folder / ".rush-explorer/index.db").stat().st_ino
    program = (
        "import sys; from explorer.cli import main; main(['card', '1']);"
        "print(sorted(sys.modules.keys() & {'msgspec', 'explorer.indexer', 'explorer.sources', 'sqlalchemy'}))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("[]\n")
    assert (me.folder / ".rush-explorer/index.db").stat().st_ino == before


def test_the_api_follows_scripts_packs_and_an_open_database(me, monkeypatch):
    me.write({"my/c1.lua": card()})
    database = write_cdb(me.folder / "my/own.cdb", {1: {"name": "old"}}, "PRAGMA journal_mode=WAL")
    me.run("index", "my")
    monkeypatch.chdir(me.folder.parent)
    explorer = Explorer(me.folder)
    write_pack(me.folder / "my/more.ypk", {"script/c2.lua": card()})
    assert explorer.card(2).script == "c2.lua"
    with closing(sqlite3.connect(database)) as editor:
        editor.executescript("UPDATE texts SET name = 'new'")
        assert explorer.card(1).name == "new"
    (me.folder / "my/c1.lua").unlink()
    with explorer.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT script FROM scripts").all() == [("c2.lua",)]


def test_a_copy_reads_its_own_files_and_finds_what_lay_outside(me, monkeypatch, tmp_path):
    shutil.move(me.folder / "lib", tmp_path / "game")
    me.write({"my/c1.lua": card()})
    me.run("index", "my", "--library", "../game")
    original = me.folder
    me.folder = shutil.copytree(original, tmp_path / "elsewhere/copy")
    monkeypatch.chdir(me.folder)
    me.write({"my/c1.lua": card("RD.Drwa()")})
    assert [(found["path"], found["rule"]) for found in me.json("check")] == [("my/c1.lua", "undefined-helper")]
    assert Explorer(original).card(1).findings == []


@pytest.mark.parametrize("how", ["--db", "read-only"])
def test_an_index_that_cannot_be_updated_says_when_its_sources_differ(me, how):
    me.write({"my/c1.lua": card("--old")})
    options = ("--db", "x.db") if how == "--db" else ()
    me.run("index", "my", *options)
    db = me.folder / ("x.db" if options else ".rush-explorer/index.db")
    db.chmod(0o644 if options else 0o444)
    before = db.read_bytes()
    me.write({"my/c1.lua": card("--old")})
    assert me.run("card", 1, *options).err == ""
    me.write({"my/c1.lua": card("--new")})
    status, out, err = me.run("card", 1, "--source", *options)
    assert (status, "--old" in out, "sources have changed" in err) == (0, True, True)
    with pytest.warns(UserWarning, match="sources have changed"):
        Explorer(*options[1:])
    assert db.read_bytes() == before


def test_files_that_cannot_be_read_stop_check_and_are_named_by_a_look_up(me):
    me.write({"my/c1.lua": card()})
    me.run("index", "my")
    (me.folder / "my").rename(me.folder / "mine")
    for command, status in ((("check",), 2), (("build",), 2), (("card", 1), 0)):
        result = me.run(*command)
        assert (result.status, result.err.count("\n"), "no such file or folder" in result.err) == (status, 1, True)
    (me.folder / "my").mkdir()
    assert me.cards() == []


@pytest.mark.skipif(os.name != "posix", reason="needs any bytes in a file name")
def test_odd_bytes_in_paths(me):
    odd = os.fsdecode(b"\xbf\xa8")
    me.write({f"{odd}/{odd}/c1.lua": "end", f"{odd}/{odd}.lua": card()})
    write_cdb(me.folder / odd / f"{odd}.cdb", {7: {"type": 2}})
    assert me.run("index", odd).status == 0
    for form in ("text", "json", "csv", "sarif", "github"):
        result = me.run("check", "--format", form)
        assert (result.status, "missing-script" in result.out) == (1, True)
    assert me.findings(odd) == me.findings()


def test_a_damaged_cache_only_costs_time(me, monkeypatch, tmp_path):
    monkeypatch.setenv("RUSH_EXPLORER_CACHE", str(tmp_path / "cache"))
    me.run("index", "lib")
    before = me.json("helper", "RD.Draw")
    for path in (tmp_path / "cache/results").iterdir():
        path.write_bytes(path.read_bytes().replace(b"the", b"eht"))
    assert me.run("index", "--rebuild").status == 0
    assert me.json("helper", "RD.Draw") == before


def test_running_out_of_memory_is_one_line_and_keeps_the_index(me, monkeypatch):
    def exhaust(*_, **__):
        raise MemoryError

    me.write({"my/c1.lua": card()})
    me.run("index", "my")
    with monkeypatch.context() as patch:
        patch.setattr("explorer.analysis.session.Session.analyse_all", exhaust)
        status, _, err = me.run("index", "--rebuild")
    assert (status, err.count("\n"), "out of memory" in err) == (2, 1, True)
    assert me.cards() == [1]
