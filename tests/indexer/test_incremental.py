"""However an index came to be, its views hold the same rows."""

import multiprocessing
import random
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing

import pytest

from explorer import stamps
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index
from explorer.store.views import VIEWS
from tests.conftest import SAMPLE
from tests.sources.source_files import write, write_cdb

pytestmark = pytest.mark.slow

SCRIPTS = sorted((SAMPLE / "script").glob("c1*.lua"))
FIRST, SECOND = (int(path.stem[1:]) for path in SCRIPTS[:2])
CONTRACT = (
    "format: 1\nhelpers:\n  RD.Draw:\n    summary: Draws, take {}.\n    params: [{{name: player}}, {{name: count}}]\n"
)


def all_rows(path):
    with Index(path) as index:
        return {view.name: sorted(index.rows(f"SELECT * FROM {view.name}"), key=repr) for view in VIEWS}


def write_database(path, rows):
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE datas(id, ot, alias, setcode, type, atk, def, level, race, attribute, category)")
        db.execute(f"CREATE TABLE texts(id, name, desc, {', '.join(f'str{n}' for n in range(1, 17))})")
        for card_id, name, alias in rows:
            db.execute("INSERT INTO datas VALUES (?, 0, ?, 0, 33, 1000, 0, 4, 1, 1, 0)", (card_id, alias))
            db.execute("INSERT INTO texts (id, name, desc, str1) VALUES (?, ?, '', 'Use it?')", (card_id, name))


class Project:
    def __init__(self, folder):
        self.folder = folder / "corpus"
        self.db = folder / "index.db"
        shutil.copytree(SAMPLE / "script", self.folder)
        for path in SCRIPTS[12:]:
            (self.folder / path.name).unlink()
        write_database(self.folder / "cards.cdb", [(FIRST, "First", 0), (SECOND, "Second", 0), (5, "Reprint", FIRST)])
        self.contracts = folder / "contracts"
        self.contracts.mkdir()
        (folder / "rush-explorer.toml").write_text('contracts = ["contracts"]\n')
        self.recipe = Recipe(paths=(str(self.folder),), config=str(folder / "rush-explorer.toml"))

    def index(self, **options):
        return build_index(self.recipe, self.db, **options)

    def cold_rows(self, **options):
        cold = self.db.with_name("cold.db")
        build_index(self.recipe, cold, rebuild=True, **options)
        return all_rows(cold)

    def change(self, kind, chance):
        card = chance.choice(sorted(self.folder.glob("c[0-9]*.lua")))
        other = self.folder / f"c{chance.randrange(199000001, 199000030)}.lua"
        match kind:
            case "edit":
                card.write_bytes(b"\n" + card.read_bytes().replace(b"LOCATION_MZONE", b"LOCATION_HAND"))
            case "replace":
                card.write_bytes(chance.choice(SCRIPTS).read_bytes())
            case "break":
                card.write_bytes(card.read_bytes() + b"\nend end")
            case "delete":
                card.unlink()
            case "rename":
                card.replace(other)
            case "reprint":
                other.write_text(f"RD.AlternateCard({card.stem[1:]})")
            case "library":
                with (self.folder / "special.lua").open("a") as file:
                    file.write(f"\nLOCATION_MZONE={chance.randrange(99)}\nfunction RD.Draw(who) return who end\n")
            case "database":
                write_database(self.folder / "cards.cdb", [(int(card.stem[1:]), f"Name {chance.random()}", 0)])
            case "contract":
                (self.contracts / "own.yaml").write_text(CONTRACT.format(chance.randrange(999)))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


CARD_CHANGES = ["edit", "replace", "break", "delete", "rename", "reprint"]


@pytest.mark.parametrize("seed", range(3))
def test_any_changes_give_the_rows_of_a_cold_run(project, seed):
    chance = random.Random(seed)
    kinds = [*CARD_CHANGES, ["library", "database", "contract"][seed]]
    chance.shuffle(kinds)
    project.index()
    for kind in kinds:
        project.change(kind, chance)
        report = project.index()
        assert (report.changed_cards is not None) == (kind in CARD_CHANGES), kind
        assert all_rows(project.db) == project.cold_rows(), kind


def test_only_the_edited_card_is_parsed(project):
    project.index()
    assert project.index().reindexed == 0
    (project.folder / SCRIPTS[0].name).write_text("Duel.Draw(0,1,0)")
    report = project.index()
    assert (report.reindexed, report.changed_cards) == (1, [FIRST])


@pytest.mark.parametrize("seed", range(3))
def test_a_change_to_card_data_redoes_only_the_scripts_that_it_can_affect(project, seed):
    chance = random.Random(seed)
    first, second, third = range(100001, 100004)
    named = "local cm,m=GetID() function cm.f(c) return c:GetCode()==m+1 or c:IsCode(100005) end"
    use = "function cm.initial_effect(c) Duel.SelectMatchingCard(0,cm.f,0,1,0,1,1,nil) Duel.SelectYesNo(0,1600048) end"
    write(project.folder, {f"c{first}.lua": f"{named} {use}", "RDRule.lua": "function RD.F(c) c:IsCode(100900) end"})
    rows = {int(path.stem[1:]): {"name": path.stem, "type": 0x21} for path in SCRIPTS}
    for step in range(6):
        card_id = chance.choice([first, second, third, 100004, FIRST, SECOND])
        rows[card_id] = {"name": f"Name {step}", "str1": f"Ask {step}", "type": chance.choice([0x21, 0x11, 2])}
        rows.pop(chance.choice([first, second, third, None]), None)
        (project.folder / "cards.cdb").unlink()
        write_cdb(project.folder / "cards.cdb", rows)
        report = project.index()
        assert step == 0 or report.reindexed < report.scripts / 2
        assert all_rows(project.db) == project.cold_rows()


def test_an_edit_that_keeps_size_and_time_is_seen(project):
    path = project.folder / SCRIPTS[0].name
    path.write_text("Duel.Draw(0,1,0)")
    project.index()
    shutil.copy2(path, stamp := path.with_suffix(".stamp"))
    path.write_text("Duel.Draw(0,2,0)")
    shutil.copystat(stamp, path)
    project.index()
    with Index(project.db) as index:
        assert index.value("SELECT code FROM callsites WHERE card_id = ?", FIRST) == "Duel.Draw(0,2,0)"


@pytest.mark.parametrize("changed", ["link/values.py", "cardtext/zh.grammar"])
def test_another_version_of_the_code_redoes_everything(project, monkeypatch, tmp_path, changed):
    project.index()
    shutil.copytree(stamps.PACKAGE, copy := tmp_path / "package", ignore=shutil.ignore_patterns("browser", "*.pyc"))
    monkeypatch.setattr(stamps, "PACKAGE", str(copy))
    assert project.index().changed_cards == []
    with (copy / changed).open("a") as file:
        file.write("# changed\n")
    assert project.index().changed_cards is None


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_workers_agree_with_a_serial_run(project, monkeypatch, method):
    monkeypatch.setattr("explorer.indexer.batches._BATCH_BYTES", 2000)
    monkeypatch.setattr(multiprocessing, "get_context", lambda *_, get=multiprocessing.get_context: get(method))
    assert project.cold_rows(processes=2) == project.cold_rows(processes=1)


def test_workers_that_get_no_script_leave_nothing_behind(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    project, threads = Project(tmp_path), set(threading.enumerate())
    assert project.index(processes=4).scripts == 12
    assert set(threading.enumerate()) <= threads and not [*temporary.iterdir()]
