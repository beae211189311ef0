"""No ordinary query has a bad plan. Work is counted in SQLite's own steps, so no clock is involved."""

import shutil
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest
from sqlalchemy import Join

from benchmarks.sql_workload import make_peer, workload
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.store.views import VIEWS
from tests.conftest import SAMPLE

pytestmark = pytest.mark.slow

SMALL, LARGE = 2, 8  # copies of the sample's cards
MOST_GROWTH = 1.5 * LARGE / SMALL  # quadratic work would grow 16 times
MOST_AGAINST_PEER = 5
STEPS_PER_CALL = 50  # the benchmark's allowance of 0.1 s on Rush, where SQLite takes 4 million steps in that time
TICK = 200


class Sizes(NamedTuple):
    small: object
    large: object
    peer: object  # of the large one
    queries: list


def write_copies(folder, copies):
    folder.mkdir(exist_ok=True)
    for copy in copies:
        for path in (SAMPLE / "script").glob("c1*.lua"):
            prefix = f"1990{copy:02}"
            text = path.read_text(encoding="utf-8").replace("199000", prefix)
            (folder / path.name.replace("199000", prefix)).write_text(text, encoding="utf-8")
    return Recipe(corpus="sample", paths=(str(folder),))


@pytest.fixture(scope="module")
def sizes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plans")
    for copies in (SMALL, LARGE):
        build_index(write_copies(folder / "cards", range(1, copies)), folder / f"{copies}.db")
        make_peer(folder / f"{copies}.db", folder / f"flat{copies}.db")
    files = (folder / f"{name}.db" for name in (SMALL, LARGE, f"flat{LARGE}"))
    return Sizes(*files, workload(folder / f"flat{SMALL}.db"))


def run(db, sql, limit=float("inf")):
    """The steps taken, and the rows. A query is stopped once it is past the limit."""
    steps = 0

    def tick():
        nonlocal steps
        steps += TICK
        return steps > limit

    db.set_progress_handler(tick, TICK)
    try:
        rows = db.execute(sql).fetchall()
    except sqlite3.OperationalError:
        if steps <= limit:
            raise
        rows = None
    return steps, rows


def faults(small_file, large_file, peer_file, queries):
    small, large, peer = map(sqlite3.connect, (small_file, large_file, peer_file))
    with closing(small), closing(large), closing(peer):
        allowance = STEPS_PER_CALL * peer.execute("SELECT count(*) FROM callsites").fetchone()[0]
        for query in queries:
            peer_steps, expected = run(peer, query.sql)
            limit = MOST_AGAINST_PEER * peer_steps + allowance
            steps, rows = run(large, query.sql, limit)
            if steps > limit:
                yield f"{query.name}: over {steps} steps, and {peer_steps} on flat tables"
            elif steps > 2 * peer_steps + allowance / 10 and steps > MOST_GROWTH * run(small, query.sql, steps)[0]:
                yield f"{query.name}: grows faster than the corpus"
            elif query.family != "saved" and not query.sql.startswith("SELECT *") and rows != expected:
                yield f"{query.name}: {rows}, and {expected} on flat tables"


def test_every_query_is_linear_and_near_the_flat_tables(sizes):
    assert list(faults(*sizes)) == []


def test_a_view_that_joins_has_a_flat_table():
    assert [view.name for view in VIEWS if isinstance(view.source, Join) != bool(view.flat)] == []


def test_no_column_is_looked_up_for_each_row(sample):
    """A join on such a column can use no index, not even one that SQLite makes for the query."""
    plans = {view.name: sample.rows(f"EXPLAIN QUERY PLAN SELECT * FROM {view.name}") for view in VIEWS}
    assert [view for view, plan in plans.items() if len(plan) > 1] == ["scripts"]  # for its `source`


def test_the_workload_has_every_column_of_every_view(sizes):
    names = {query.name for query in sizes.queries}
    assert names >= {f"{view.name}: filter {column.name}" for view in VIEWS for column, _ in view.columns}
    assert "callsites: group script where kind" in names


@pytest.mark.parametrize(
    "damage",
    [
        "DROP INDEX _call_by_helper",
        "DROP INDEX _step_by_card_id",
        "DROP VIEW callsites; CREATE VIEW callsites AS SELECT call_id, helper, kind, line, spread, s.card_id,"
        " s.name AS script FROM _call JOIN _script s ON call_id / 1000000 + 0 = s.script_id + 0",
    ],
)
def test_a_bad_plan_is_noticed(sizes, tmp_path, damage):
    copies = [shutil.copy(file, tmp_path) for file in (sizes.small, sizes.large)]
    for file in copies:
        with closing(sqlite3.connect(file)) as db:
            db.executescript(damage)
    queries = [query for query in sizes.queries if query.family == "subquery"]
    assert "steps" in next(faults(*copies, sizes.peer, queries))


def test_an_index_that_grew_by_updates_is_counted_again(tmp_path):
    def counted():
        with closing(sqlite3.connect(tmp_path / "index.db")) as db:
            return int(db.execute("SELECT stat FROM sqlite_stat1 WHERE tbl = '_call'").fetchone()[0].split()[0])

    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "c100001.lua").write_text("Duel.Draw(0,1,0)")
    build_index(write_copies(tmp_path / "cards", []), tmp_path / "index.db")
    before = counted()
    assert build_index(write_copies(tmp_path / "cards", [1]), tmp_path / "index.db").changed_cards
    assert counted() > before
