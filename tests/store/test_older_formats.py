"""What an earlier release stored opens whole: the index, also without its sources, and the files beside it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from explorer import Explorer, ExplorerError
from explorer.cache import CACHE_VARIABLE
from explorer.model.index_format import FORMAT, OLDER_FORMATS
from explorer.project.opening import open_index
from explorer.queries.public_copy import public_copy
from explorer.store.views import VIEWS
from tests.store.older_project import write_index, write_project

pytestmark = pytest.mark.slow

# What an index says of its inputs must not change at all. What it says of their meaning follows today's analysis.
KEPT = {
    **dict.fromkeys(["cards", "card_texts", "card_strings", "scripts", "origins", "callsites", "constant_uses"], ""),
    **dict.fromkeys(["arguments", "argument_flags", "helper_calls", "helper_reach"], "WHERE helper LIKE 'Harbour.%'"),
    "helpers": "WHERE own_contract",
    "params": "WHERE helper IN (SELECT helper FROM helpers WHERE own_contract)",
    "constants": "WHERE family = 'TIDE'",
}
# Only a database's own file tells which of its cards lack a script.
FINDINGS_OF_FORMAT_1 = "SELECT rule, severity, script, line, col, message FROM findings WHERE rule != 'missing-script'"


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "older-formats-cache"
    monkeypatch.setenv(CACHE_VARIABLE, str(folder))
    return folder


@pytest.fixture(params=OLDER_FORMATS)
def released(request):
    return request.param


@pytest.fixture
def project(tmp_path, released):
    folder = write_project(tmp_path / "harbour", released)
    write_index(folder / ".rush-explorer" / "index.db", folder, released)
    return folder


def own_index(project):
    return project / ".rush-explorer" / "index.db"


def version(path):
    return int.from_bytes(path.read_bytes()[60:64])


def assert_whole(index, older):
    with closing(sqlite3.connect(older)) as db:
        for view, where in KEPT.items():
            before = db.execute(f"SELECT * FROM {view} {where}")
            columns = ", ".join(f'"{column[0]}"' for column in before.description)
            expected = sorted(before, key=repr)
            assert expected, view
            assert sorted(index.rows(f"SELECT {columns} FROM {view} {where}"), key=repr) == expected, view
        findings = "SELECT rule, severity, script, card_id, line, col FROM findings"
        assert set(index.rows(findings)) >= set(db.execute(findings))
    assert index.meta["title"] == "Pewter Harbour"


@pytest.mark.parametrize("published", [False, True])
def test_an_index_opens_whole_without_its_sources_and_is_left_alone(tmp_path, released, published):
    older = write_index(tmp_path / "old" / "index.db", tmp_path / "gone", released, published)
    older.chmod(0o444)
    before = older.read_bytes()
    with open_index(older, lambda _: None) as index:
        assert_whole(index, older)
        assert index.keeps("record") is not published
    assert older.read_bytes() == before
    assert list(older.parent.iterdir()) == [older]


def test_the_meanings_of_the_user_outlive_their_files(tmp_path):
    older = write_index(tmp_path / "index.db", tmp_path / "gone", 2)
    query = "SELECT verb, amount FROM actions WHERE card_id = 100008 ORDER BY step"
    with closing(sqlite3.connect(older)) as db, open_index(older, lambda _: None) as index:
        assert index.rows(query) == db.execute(query).fetchall() == [("damage", 300), ("recover", 500)]
        (tmp_path / "published.db").write_bytes(public_copy(index).whole)
    with open_index(tmp_path / "published.db", pytest.fail) as index:
        assert index.rows(query) == [("damage", 300), ("recover", 500)]


def test_every_view_and_column_stays_in_its_place(tmp_path, released):
    today = {view.name: [column.name for column, _ in view.columns] for view in VIEWS}
    with closing(sqlite3.connect(write_index(tmp_path / "index.db", tmp_path, released))) as db:
        views = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'view'")]
        assert len(views) == {1: 24, 2: 28}[released]
        for view in views:
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({view})")]
            assert today[view][: len(columns)] == columns


def test_the_upgraded_copy_holds_what_indexing_the_sources_gives(project, tmp_path):
    older = shutil.copy(own_index(project), tmp_path / "older.db")
    with open_index(older, lambda _: None) as upgraded, open_index(None, pytest.fail, project=project) as fresh:
        assert (version(own_index(project)), fresh.path) == (FORMAT, own_index(project))
        assert_whole(fresh, older)
        for view in VIEWS:
            query = FINDINGS_OF_FORMAT_1 if view.name == "findings" else f"SELECT * FROM {view.name}"
            assert sorted(upgraded.rows(query), key=repr) == sorted(fresh.rows(query), key=repr), view.name


@pytest.mark.parametrize("gone", ["script", "rush-explorer.toml", "contracts"])
def test_a_project_whose_sources_are_gone_keeps_its_index(project, gone):
    (project / gone).rename(project.parent / gone)
    before, notes = own_index(project).read_bytes(), []
    with open_index(None, notes.append, project=project, strict=True) as index:
        assert_whole(index, own_index(project))
    assert gone in notes[0] or (gone.endswith(".toml") and "nothing to index" in notes[0])
    assert own_index(project).read_bytes() == before


def test_a_copied_project_reads_its_own_files(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    (copy / "script" / "c100005.lua").write_text("Harbour.Moor(nil,7)")
    assert [call.card_id for call in Explorer(copy).callsites("Harbour.Moor")] == [100005]


def test_a_named_index_says_when_its_sources_are_newer(project, released):
    (project / "script" / "c100005.lua").write_text("")
    with pytest.warns(UserWarning, match="may have changed"):
        assert Explorer(own_index(project)).card(100005).source
    assert version(own_index(project)) == released


def test_the_copy_is_made_once_for_each_state_of_the_file(tmp_path, monkeypatch):
    older = write_index(tmp_path / "index.db", tmp_path / "gone", 1)
    api = Explorer(older)
    with monkeypatch.context() as patch:
        patch.setattr("explorer.indexer.upgrade.write_upgraded", pytest.fail)
        assert (api.path, api.card("Pewter Angler").atk) == (older, 1200)
    with closing(sqlite3.connect(older)) as db, db:
        db.execute("UPDATE _card SET atk = 1300")
    with api.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT atk FROM cards").scalar() == 1300


def test_an_index_opens_without_a_cache_folder(tmp_path, monkeypatch):
    older = write_index(tmp_path / "index.db", tmp_path / "gone", 1)
    monkeypatch.setenv(CACHE_VARIABLE, str(older / "not a folder"))
    assert Explorer(older).stats().cards == 7


def test_a_damaged_index_is_named(tmp_path):
    older = write_index(tmp_path / "index.db", tmp_path / "gone", 1)
    older.write_bytes(older.read_bytes()[:20_000])
    with pytest.raises(ExplorerError, match=r"index\.db is damaged"):
        Explorer(older)


def test_commands_read_an_older_index(tmp_path, cli):
    older = write_index(tmp_path / "old" / "index.db", tmp_path / "gone", 1)
    assert "Draws cards from the sea." in cli("helper", "Harbour.Fish", "--db", older).stdout
    assert "Go fishing?" in cli("card", "100001", "--db", older).stdout
    assert "byte-order-mark" in cli("check", "--db", older).stdout
    assert cli("index", "--db", older).returncode == 2
    assert version(older) == 1


def test_index_repeats_the_recipe_of_an_older_index(project, cli):
    older = shutil.copy(own_index(project), own_index(project).with_name("older.db"))
    assert "Indexed Pewter Harbour" in cli("index", "--db", older).stdout
    assert version(older) == FORMAT


@pytest.mark.parametrize("released", [1])
def test_config_contracts_and_baseline_of_format_1_still_count(project, cli):
    def rules():
        return {found["rule"] for found in json.loads(cli("check", "--format", "json", cwd=project).stdout)}

    accepted = {entry["rule"] for entry in json.loads((project / "accepted.json").read_bytes())["findings"]}
    assert not rules() & {"encoding", *accepted} - {"script-without-card"}  # which a broken script now has too
    (project / "accepted.json").write_text('{"format": 1, "findings": []}')
    assert rules() >= accepted
    api = Explorer(project)
    assert [api.helper(name).contract for name in ("Harbour.Fish", "Harbour.Moor")] == ["written", "stale"]
    assert api.helper("Duel.RingBell").origin == "engine"
    assert any("fish for 2" in step.text.lower() for step in api.card(100001).effects[0].steps)


def test_a_sites_copy_answers_sql_as_it_is_and_everything_else_as_its_index_does(project, tmp_path, monkeypatch):
    published = tmp_path / "published.db"
    with open_index(None, pytest.fail, project=project) as index:
        published.write_bytes(public_copy(index).whole)
    before, original = published.read_bytes(), Explorer(project)
    with monkeypatch.context() as patch:
        patch.setattr("explorer.indexer.upgrade.write_upgraded", pytest.fail)
        copy = Explorer(published)
        assert len(copy.sql("SELECT * FROM callsites")) > 5
    for method, name in (
        ("helper", "Harbour.Fish"),
        ("helper", "Duel.Draw"),
        ("examples", "Harbour.Fish"),
        ("card", 100001),
    ):
        assert getattr(copy, method)(name) == getattr(original, method)(name)
    with open_index(published, pytest.fail) as whole, open_index(None, pytest.fail, project=project) as index:
        for query in (f"SELECT * FROM {view.name}" for view in VIEWS):
            assert sorted(whole.rows(query), key=repr) == sorted(index.rows(query), key=repr), query
    assert published.read_bytes() == before


def test_the_cache_may_lie_inside_the_project(project, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(project / ".cache"))
    with open_index(own_index(project), lambda _: None) as index:
        assert index.project == str(project)
