"""The index against a run of the same scripts in real Lua."""

import os
import shutil
import sqlite3

import pytest

from explorer.queries.index import Index
from explorer.store.flat_views import fill_flat_views
from tests.oracle.comparison import Comparison

pytestmark = pytest.mark.slow

EVERY_CARD = bool(os.environ.get("RUSH_EXPLORER_BIG_TESTS"))
CARD_STEPS = {"sample": 1, "generated": 5, "rush": 40}


@pytest.fixture(scope="module", params=["sample", "generated", "rush"])
def comparison(request, index_named):
    return Comparison(index_named(request.param), 1 if EVERY_CARD else CARD_STEPS[request.param])


@pytest.mark.parametrize("kind", ["calls", "value", "helper", "stage", "effect", "filter", "place"])
def test_nothing_known_is_wrong(comparison, kind):
    assert [entry for entry in comparison.wrong if entry[0] == kind] == []


def test_effects_agree(comparison):
    assert comparison.share("agreeing setup effects", "setup effects") >= 0.995
    assert comparison.share("agreeing applied effects", "applied effects") >= 0.995


def test_integer_arguments_are_known(comparison):
    assert comparison.share("known setup integers", "setup integers") >= 0.98


def test_the_run_reaches_nearly_everything(comparison):
    assert comparison.share("calls that ran", "calls") >= 0.9
    assert comparison.share("filters not met", "filters") <= 0.03
    assert comparison.counts["cards left out"] > 20 * comparison.counts["filters"]
    assert comparison.counts["places"] > comparison.counts["filters"] / 4
    # This card calls a method of an undefined global, so the engine stops there too.
    assert {script for script, _ in comparison.errors} <= {"c120259002.lua"}


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("value", "UPDATE _argument SET value = value + 1 WHERE param = 'min' AND state = 'given'"),
        ("helper", "UPDATE _call SET helper = 'Card.IsFacedown' WHERE helper = 'Card.IsFaceup'"),
        ("stage", "UPDATE _call SET stage = 'resolution' WHERE function LIKE '%initial_effect'"),
        ("effect", "UPDATE _effect SET range_value = 64 WHERE range_value = 4"),
        ("filter", "UPDATE _filter SET sql = '(' || sql || ') AND level > 4'"),
        ("place", "UPDATE _filter SET scope = 'monster' WHERE scope IS NULL"),
        ("calls", "DELETE FROM _call WHERE line = 7"),
    ],
)
def test_the_oracle_notices_a_damaged_index(sample, tmp_path, kind, damage):
    path = shutil.copy(sample.path, tmp_path / "damaged.db")
    db = sqlite3.connect(path, isolation_level=None)
    assert db.execute(damage).rowcount
    fill_flat_views(db)
    db.close()
    with Index(path) as index:
        assert kind in {entry[0] for entry in Comparison(index).wrong}
