import csv
import json
import shutil

import pytest

from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.tools import diff
from explorer.tools.diff import diff_corpora
from tests.conftest import SAMPLE
from tests.sources.source_files import write, write_cdb

pytestmark = pytest.mark.slow

LIBRARY = """RushDuel={}
RD=RushDuel
SMALL=1
BIG=2
function RD.Inner(a) return a end
function RD.Outer(a) return RD.Inner(a) end
function RD.Boost(card,atk,reset)
	reset=reset or SMALL
	return card,atk,reset
end
function RD.Maker(n) return function() return n end end
RD.Made=RD.Maker(1)
"""
CARDS = {
    "c1.lua": "RD.Outer(SMALL)\n",
    "c2.lua": "RD.Boost(c2,500,BIG)\n",
    "c3.lua": "RD.Boost(c3,300)\nRD.Made()\n",
}


@pytest.fixture
def compare(tmp_path):
    """Both versions have the files above unless they say otherwise; None removes one."""

    def run(old, new, **shared):
        for side, files in (("old", old), ("new", new)):
            files = {"lib.lua": LIBRARY, **CARDS, **files}
            write(tmp_path / side, {name: text for name, text in files.items() if text is not None})
        return diff_corpora(str(tmp_path / "old"), str(tmp_path / "new"), Recipe(**shared))

    return run


def library(old, new):
    assert old in LIBRARY
    return {"lib.lua": LIBRARY.replace(old, new)}


def test_line_ends_are_no_change(compare, tmp_path):
    write_cdb(tmp_path / "old" / "a.cdb", {1: {"name": "One", "desc": "a\nb", "type": 2}})
    write_cdb(tmp_path / "new" / "b.cdb", {1: {"name": "One", "desc": "a\r\nb\r\n", "type": 2}})
    saved = {name: text.rstrip().replace("\n", "\r\n") for name, text in {"lib.lua": LIBRARY, **CARDS}.items()}
    assert not any(compare({}, saved))


def test_cards(compare, tmp_path):
    monster = {"name": "Four", "type": 17, "atk": 100, "race": 1, "level": 1, "attribute": 1}
    write_cdb(tmp_path / "old" / "a.cdb", {4: monster, 5: {"name": "Five", "desc": "a", "str2": "Yes?"}})
    write_cdb(tmp_path / "new" / "a.cdb", {4: monster | {"atk": 200, "race": 2}, 5: {"name": "Five", "desc": "b"}})
    found = compare({}, {"c1.lua": None, "c2.lua": "--why\nRD.Boost(c2, 500, BIG)", "c3.lua": "", "c6.lua": ""})
    assert found.cards == [
        (1, None, "removed", [], []),
        (2, None, "changed", ["comments"], []),
        (3, None, "changed", ["script"], []),
        (4, "Four", "changed", ["data"], [("race", "Warrior", "Spellcaster"), ("atk", 100, 200)]),
        (5, "Five", "changed", ["text"], [("text", "a", "b"), ("str2", "Yes?", None)]),
        (6, None, "added", [], []),
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("(a) return a end", "( a ) -- same\n return a; end", []),
        ("return a end", "return -a end", [("RD.Inner", "changed", ["body"], [1])]),
        ("Outer(a)", "Outer(a,b)", [("RD.Outer", "changed", ["signature"], [1])]),
        ("Inner(a) return a", "Inner(b) return b", [("RD.Inner", "changed", ["signature", "body"], [1])]),
        ("RD.Maker(1)", "RD.Maker(2)", [("RD.Made", "changed", ["body"], [3])]),
        ("function RD.Outer", "function RD.Other", [("RD.Other", "added", [], []), ("RD.Outer", "removed", [], [1])]),
    ],
)
def test_helpers_and_the_cards_that_reach_them(compare, old, new, expected):
    found = compare({}, library(old, new))
    assert [(h.helper, h.change, h.parts, h.cards) for h in found.helpers] == expected
    assert found.library_files == [("lib.lua", "changed", ["script" if expected else "comments"])]
    assert found.cards == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("(card,atk,reset)", "(card,atk,reset,more)", {}),
        ("(card,atk,reset)", "(card,atk,def,reset)", {"c2.lua": [("moved", 3, "BIG", "reset", "def")]}),
        ("(card,atk,reset)", "(card,atk)", {"c2.lua": [("moved", 3, "BIG", "reset", None)]}),
        ("reset or SMALL", "reset or BIG", {"c3.lua": [("default", None, "reset", "SMALL", "BIG")]}),
        (
            "atk",
            "gain",
            {"c2.lua": [("renamed", 2, "500", "atk", "gain")], "c3.lua": [("renamed", 2, "300", "atk", "gain")]},
        ),
    ],
)
def test_calls_that_bind_differently(compare, old, new, expected):
    (helper,) = compare({}, library(old, new)).helpers
    assert {call.script: call.arguments for call in helper.rebound_calls} == expected


def test_a_call_that_was_updated_is_not_listed_and_one_that_only_moved_is(compare):
    scripts = {"c2.lua": "RD.Boost(c2,500,0,BIG)", "c4.lua": "\n\nRD.Boost(c4, 1, BIG)"}
    (helper,) = compare({"c4.lua": "RD.Boost(c4,1,BIG)"}, library("atk,reset)", "atk,def,reset)") | scripts).helpers
    assert [(call.script, call.line) for call in helper.rebound_calls] == [("c4.lua", 3)]


def test_constants(compare):
    assert compare({}, library("SMALL=1\nBIG=2", "SMALL=0x1+2\nHUGE=2")).constants == [
        ("BIG", "removed", 2, None, [2]),
        ("HUGE", "added", None, 2, []),
        ("SMALL", "changed", 1, 3, [1]),
    ]


def script(*functions):
    return "".join(f"function RD.{name}(c)\n\tlocal n=c:GetLevel()\n\t{body}\nend\n" for name, body in functions)


WRONG, RIGHT = "return c:IsRace(RACE_DRAGN),n", "return c:IsRace(RACE_DRAGON),n"


@pytest.mark.parametrize(
    ("old", "new", "new_lines", "fixed_lines"),
    [
        (script(("A", WRONG)), "\n\n--note\n" + script(("A", WRONG)), [], []),
        (script(("A", WRONG), ("B", RIGHT)), script(("B", RIGHT), ("A", WRONG)), [], []),
        (script(("A", WRONG)), script(("A", WRONG + "+1")), [], []),
        (script(("A", WRONG)), script(("A", RIGHT)), [], [3]),
        (script(("B", WRONG)), script(("A", "return RD.Nothing(n)"), ("B", WRONG)), [3], []),
        (script(("A", WRONG), ("B", WRONG)), script(("A", RIGHT), ("B", WRONG)), [], [3]),
        (script(("A", WRONG), ("B", RIGHT)), script(("A", RIGHT), ("B", WRONG + "+1")), [7], [3]),
        ("if x then\n\n", "\n\nif x then\n\n", [], []),
    ],
    ids=["shifted", "reordered", "edited", "fixed", "new", "one of two fixed", "fixed and made again", "syntax"],
)
def test_findings(compare, old, new, new_lines, fixed_lines):
    shared = {"libraries": (str(SAMPLE / "script"),)}
    bare = dict.fromkeys([*CARDS, "lib.lua"])
    found = compare(bare | {"c7.lua": old}, bare | {"c7.lua": new}, **shared)
    assert [finding.line for finding in found.new_findings] == new_lines
    assert [finding.line for finding in found.fixed_findings] == fixed_lines


def test_only_changed_scripts_of_new_are_indexed(compare, monkeypatch):
    reports = []
    monkeypatch.setattr(diff, "build_index", lambda *args, **options: reports.append(build_index(*args, **options)))
    compare({}, {"c2.lua": ""})
    assert [report.reindexed for report in reports] == [3, 1]


def test_command(cli, tmp_path):
    for side in ("old", "新 #2"):
        write(tmp_path / side, {"c1.lua": "RD.Boost(c1,500,BIG)\n"})
    write(tmp_path / "base", {"constant.lua": "BIG=2"})
    write(tmp_path / "old", {"lib.lua": LIBRARY.replace("BIG=2", "")})
    write(tmp_path / "新 #2", {"lib.lua": LIBRARY.replace("BIG=2", "").replace("atk,reset)", "atk,def,reset)")})
    write_cdb(tmp_path / "新 #2" / "a.cdb", {1: {"name": "=\x1b[2J"}})
    before = sorted(tmp_path.rglob("*"))
    command = ("diff", "old", "新 #2", "--library", "base")
    text = cli(*command)
    assert text.returncode == 0 and "\x1b" not in text.stdout
    assert "RD.Boost(card, atk, def, reset)" in text.stdout and "c1.lua:1" in text.stdout
    assert json.loads(cli(*command, "--format", "json").stdout)["helpers"][0]["cards"] == [1]
    rows = list(csv.DictReader(cli(*command, "--format", "csv").stdout.splitlines()))
    assert {("card", "1"), ("helper", "RD.Boost"), ("call", "c1.lua:1")} <= {(r["kind"], r["name"]) for r in rows}
    assert sorted(tmp_path.rglob("*")) == before
    assert cli("diff", "old", "old").stdout == "No differences.\n"


@pytest.mark.parametrize("sides", [("missing", "full"), ("full", "missing"), ("full", "empty"), ("empty", "full")])
def test_an_unusable_side_gets_one_line(cli, tmp_path, sides):
    shutil.copytree(SAMPLE / "script", tmp_path / "full")
    (tmp_path / "empty").mkdir()
    done = cli("diff", *sides, "--library", "full")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert "missing" in done.stderr or "empty" in done.stderr
