"""A project remembers what it is made of, and nothing of the user's is replaced unasked."""

import pytest

from explorer.sources import config
from tests.project.conftest import card

pytestmark = pytest.mark.slow

SAMPLE_CARD = 199000004


@pytest.fixture(autouse=True)
def two_folders(me):
    me.write({"my/c1.lua": card(), "other/c2.lua": card()})


def test_a_plain_index_repeats_the_last_one(me):
    me.run("index", "my", "--library", "lib")
    me.run("fetch", "sample")
    assert me.json("index")["library_files"] > 0
    me.run("index", "--encoding", "gbk")
    assert me.cards() == [1]
    me.run("index", "other")
    assert me.cards() == [2]
    me.run("index", "--reset")
    assert SAMPLE_CARD in me.cards()


def test_a_corpus_that_is_fetched_later_replaces_a_named_one(me, monkeypatch):
    corpora = config.named_corpora() | {"mine": config.NamedCorpus(title="Mine", paths=(str(me.folder / "my"),))}
    monkeypatch.setattr(config, "named_corpora", lambda: corpora)
    me.run("fetch", "sample")
    me.run("index", "--corpus", "mine")
    me.run("index")
    assert me.cards() == [1]
    me.run("fetch", "sample")
    me.run("index")
    assert SAMPLE_CARD in me.cards()
    me.run("fetch", "mine")
    me.run("index")
    assert me.cards() == [1]
    me.write({"rush-explorer.toml": 'corpus = "mine"\npaths = ["other"]'})
    assert me.cards() == [1, 2]
    me.run("index", "--corpus", "mine")
    assert me.cards() == [1, 2]
    me.write({"rush-explorer.toml": 'corpus = "sample"'})
    assert SAMPLE_CARD in me.cards()


def test_the_config_always_counts_but_not_for_a_separate_index(me):
    me.write({"rush-explorer.toml": 'paths = ["my"]'})
    assert me.cards() == [1]
    me.run("index", "other")
    assert me.cards() == [1, 2]
    me.run("index", "other", "--db", "x.db")
    assert me.cards("--db", "x.db") == [2]


def test_a_config_takes_over_from_the_sample(me):
    me.run("index", "--corpus", "sample")
    me.write({"rush-explorer.toml": 'paths = ["my"]'})
    assert me.cards() == [1]


def test_projects_under_one_workspace_keep_their_own_indexes(me, monkeypatch):
    me.run("index", "lib")
    for name in ("my", "other"):
        monkeypatch.chdir(me.folder / name)
        me.run("index", ".")
    for name, cards in (("my", [1]), ("other", [2]), ("lib", [])):
        monkeypatch.chdir(me.folder / name)
        assert me.cards() == cards
    me.run("index", ".")
    assert not (me.folder / "lib/.rush-explorer").exists()


def test_demo_leaves_another_index_and_site_alone(me):
    me.run("index", "my")
    me.run("build")
    page = (me.folder / "site/index.html").read_bytes()
    status, out, _ = me.run("demo")
    assert (status, "demo.db" in out) == (0, True)
    assert (me.cards(), (me.folder / "site/index.html").read_bytes()) == ([1], page)
    assert (me.folder / f".rush-explorer/demo-site/cards/{SAMPLE_CARD}/index.html").exists()
    for option, value in (("--out", "site"), ("--db", ".rush-explorer/index.db")):
        status, _, err = me.run("demo", option, value)
        assert (status, "left alone" in err) == (2, True)


def test_a_baseline_just_written_is_used_from_any_folder(me, monkeypatch):
    me.write({"my/c1.lua": "end"})
    me.run("index", "my")
    monkeypatch.chdir(me.folder / "my")
    assert me.run("check", "--write-baseline").status == 0
    assert me.run("check", ".").status == 0
    monkeypatch.chdir(me.folder)
    assert (me.run("check").status, me.run("check", "--no-baseline").status) == (0, 1)


def test_findings_in_what_my_cards_build_on_do_not_fail_them(me):
    me.write({"lib/RDRule.lua": "function RushDuel.Bad() return nothing.here end"})
    for options in (("--library", "lib"), ("--corpus", "sample")):
        assert me.json("index", "my", *options)["errors"] == 0
        status, _, err = me.run("check")
        assert (status, "see --all" in err, me.run("check", "--all").status) == (0, True, 1)
    me.run("index", "my", "lib")
    assert me.run("check").status == 1


def test_the_sample_s_small_library_holds_no_name_against_my_script(me):
    me.write({"my/c1.lua": card("RD.ChangeCode(c,120105001) aux.EnableChangeCode(c,RACE_GALAXY)")})
    me.run("index", "--corpus", "sample")
    status, out, err = me.run("check", "my")
    assert (status, out, "rush-explorer fetch" in err) == (0, "No findings.\n", True)
