import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from explorer.queries.index import Index
from explorer.tools.recount import Call, recount
from explorer.tools.verify import verify

SCRIPT = "local cm,m=GetID()\nfunction cm.operation(e,tp)\n\tDuel.Draw(tp,1,REASON_EFFECT)\nend\n"
DRAW = "helper = 'Duel.Draw'"


@pytest.fixture
def tampered(index_of, tmp_path):
    def make(statement):
        path = shutil.copy(index_of(SCRIPT, library=False).path, tmp_path / "tampered.db")
        with closing(sqlite3.connect(path)) as db:
            db.executescript(statement)
        return path

    return make


def test_recount_knows_where_each_call_of_a_chain_starts():
    assert sorted(recount("x=1\n  a.b(1,2)\n:c() --f()\ng'龙' h{i(...)}")) == [
        Call(2, 3, "a.b(1,2)", 2),
        Call(2, 3, "a.b(1,2)\n:c()", 0),
        Call(4, 1, "g'龙'", 1),
        Call(4, 6, "h{i(...)}", 1),
        Call(4, 8, "i(...)", 1),
    ]


def test_both_parsers_agree_on_unusual_calls(index_of):
    source = (
        "local t <const> =f()()[g()].x:y'z':w{h()};(function(...) return ... end)(1,nil,(k()))\r\n"
        "--[==[ no() ]==] s=[[\r\nno()]] ..('龙😀'):rep(2) for i=a(),b(),c() do goto e ::e:: end t[u()].v=0x1p4//w()"
    )
    audit = verify(index_of(source, library=False))
    assert audit == (1, 14, [], [])


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        (f"DELETE FROM _call WHERE {DRAW}", "luaparser finds this call, and the index lacks it"),
        (f"UPDATE _call SET line = 2 WHERE {DRAW}", "the line is 2 in the index and 3 by luaparser"),
        (f"UPDATE _call SET col = 9 WHERE {DRAW}", "the column is 9 in the index and 2 by luaparser"),
        (f"UPDATE _call SET arg_count = 2 WHERE {DRAW}", "the argument count is 2 in the index and 3 by luaparser"),
        (f"UPDATE _call SET kind = 'reference' WHERE {DRAW}", "luaparser finds this call, and the index lacks it"),
        (
            f"CREATE TEMP TABLE twin AS SELECT * FROM _call WHERE {DRAW}; UPDATE twin SET call_id = call_id + 99;"
            " INSERT INTO _call SELECT * FROM twin",
            "the index has this call, and luaparser lacks it",
        ),
    ],
)
def test_a_tampered_index_is_caught(tampered, statement, message):
    with Index(tampered(statement)) as index:
        assert verify(index).disagreements == [("c100001.lua", 3, 2, "Duel.Draw(tp,1,REASON_EFFECT)", message)]


def test_calls_without_a_script_are_caught(tampered):
    with Index(tampered("DELETE FROM _script")) as index:
        assert len(verify(index).disagreements) == 2


def test_unread_scripts_are_neither_agreement_nor_disagreement(index_of, monkeypatch):
    index = index_of({"c1.lua": "f(", "c2.lua": "f()", "c3.lua": "g()"}, library=False)
    monkeypatch.setattr("explorer.tools.verify.recount", lambda text: recount(text.replace("g()", "g(")))
    audit = verify(index)
    assert audit[:3] == (1, 1, [])
    assert [script for script, _ in audit.unaudited] == ["c1.lua", "c3.lua"]
    assert audit.unaudited[1].reason.startswith("luaparser cannot read it: line 1")


def test_nesting_past_luaparser_is_a_reason_and_no_crash():
    depth = sys.getrecursionlimit()
    assert recount("do " * depth + "end " * depth) == "nested too deeply"


def test_the_audit_imports_nothing_of_the_first_parser():
    code = "import sys, explorer.cli.verify; print([m for m in sys.modules if 'tree_sit' in m or 'explorer.lua' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_sample_agrees_in_spawned_workers(sample):
    code = (
        "import multiprocessing, sys; from explorer.cli import main;"
        "multiprocessing.set_start_method('spawn'); sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", code, "verify", "--db", sample.path, "--jobs", "2", "--format", "json"]
    assert json.loads(subprocess.check_output(command)) == {
        "scripts": sample.value("SELECT count(*) FROM scripts"),
        "calls": sample.value("SELECT count(*) FROM callsites WHERE kind = 'call'"),
        "disagreements": [],
        "unaudited": [],
    }


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_the_command_exits_1_on_a_disagreement(cli, tampered, form):
    done = cli("verify", "--db", tampered(f"DELETE FROM _call WHERE {DRAW}"), "--format", form)
    assert done.returncode == 1
    assert "c100001.lua" in done.stdout and "the index lacks it" in done.stdout


def test_no_disagreement_on_rush(rush):
    audit = verify(rush)
    assert (audit.scripts, audit.disagreements, audit.unaudited) == (2573, [], [])
    assert audit.calls == 58_553 + rush.value("SELECT count(*) FROM callsites WHERE kind = 'call' AND card_id IS NULL")
