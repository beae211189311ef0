import json
import re
import shutil
import subprocess

import pytest
from lupa.lua54 import LuaRuntime

from benchmarks.lsp_client import serving
from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.tools import stubs
from explorer.tools.stubs import write_stubs
from tests.conftest import SAMPLE

SERVER = shutil.which("lua-language-server")
needs_server = pytest.mark.skipif(SERVER is None, reason="needs lua-language-server on PATH")

AWKWARD_LIBRARY = r"""
Mine={}
TEXT="a\"]]\\\n\0\r LEAKED=1 --龙"
LOWEST=0x8000000000000000
RATIO=0.5
ON=true
--@diagnostic disable
-- ]] LEAKED=1
function Mine.Twice(_,_,...) return 1 end
Mine["x() end LEAKED=1 function y"]=function() end
Mine["end"]=function() end
Mine.Made=Mine.Twice(1)
function Mine.Count() Mine.total=1 Later={} Later.field=1 RD.flag=true end
function Undeclared.Function() end
function string.Extra(s) end
"""
AWKWARD_CONTRACT = r"""
format: 1
origin: engine
helpers:
  Duel.Awkward:
    summary: "@deprecated\rLEAKED=1\n|x"
    params:
      - {name: end, type: integer, doc: "one\nLEAKED=1", default: "0\nLEAKED=1", optional: true}
      - {name: "a) LEAKED=1 --", type: function, callback: {args: [in Card], extra: true, returns: boolean}}
    returns: [{type: integer, name: "x\nLEAKED=1"}]
    pitfalls: ["two\nLEAKED=1"]
"""


def texts(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


def run_in_lua(folder):
    lua = LuaRuntime()
    for _, text in sorted(texts(folder).items(), key=lambda item: item[0].removesuffix(".lua")):
        lua.execute(text)
    return lua


def assert_defines_everything(index, folder):
    written = write_stubs(index, folder)
    lua = run_in_lua(folder)
    helpers = [name for (name,) in index.rows("SELECT helper FROM helpers WHERE origin != 'lua'")]
    assert written.functions == len(helpers) > 600
    assert {lua.eval(f"type({name})") for name in helpers} == {"function"}
    constants = dict(index.rows("SELECT name, value FROM constants"))
    assert {name: lua.eval(name) for name in constants} == constants
    assert lua.eval("RushDuel == RD and Auxiliary == aux")
    assert max(path.stat().st_size for path in folder.iterdir()) < 500_000


def test_stubs_run_in_lua_and_define_every_helper_and_constant(sample, tmp_path):
    assert_defines_everything(sample, tmp_path)
    assert "aux.lua" not in map(str.lower, texts(tmp_path))  # a device on Windows


def test_stubs_of_the_real_library(rush, tmp_path):
    assert_defines_everything(rush, tmp_path)


def test_annotations_come_from_the_contract(sample, tmp_path):
    write_stubs(sample, tmp_path)
    blocks = "".join(texts(tmp_path).values()).split("\n\n")
    (block,) = (block for block in blocks if "\nfunction Duel.GetMatchingGroup(" in block)
    contract = json.loads(sample.value("SELECT contract FROM _helper WHERE helper = 'Duel.GetMatchingGroup'"))
    assert "---@param filter? fun(c: Card, ...: any): boolean|nil # " in block
    assert re.search(r"---@param s_range integer # .*`LOCATION_\*`", block)
    assert "---@return Group # " in block
    assert all(words in block for words in (contract["summary"], *contract["pitfalls"]))
    (block,) = (block for block in blocks if "\nfunction RD.AddFusionProcedure(" in block)
    assert "---@param sub? boolean|integer|(fun(" in block  # a material may stand in the flag's place


def test_text_from_a_corpus_is_neither_code_nor_annotation(index_of, tmp_path):
    (tmp_path / "contracts").mkdir()
    (tmp_path / "contracts" / "mine.yaml").write_text(AWKWARD_CONTRACT)
    (tmp_path / "rush-explorer.toml").write_text('contracts = ["contracts"]\n')
    index = index_of({"mine.lua": AWKWARD_LIBRARY}, library=False, config=str(tmp_path / "rush-explorer.toml"))
    written = write_stubs(index, tmp_path / "out")
    lua, text = run_in_lua(tmp_path / "out"), "".join(texts(tmp_path / "out").values())
    assert lua.eval("LEAKED") is None
    assert not re.search(r"^---\s*(@diagnostic|@deprecated|\|)", text, re.MULTILINE)
    assert lua.eval("TEXT") == 'a"]]\\\n\0\r LEAKED=1 --龙'
    assert lua.eval("math.type(LOWEST) == 'integer' and LOWEST == math.mininteger and RATIO == 0.5 and ON == true")
    assert "function Duel.Awkward(end_, arg2) end" in text
    assert "fun(in_: Card, ...: any)" in text
    assert "function Mine.Twice(_, __, ...) end" in text
    assert "function Mine.Made(...) end" in text
    assert "Mine.total = nil" in text
    assert written.skipped == ["Mine.end", "Mine.x() end LEAKED=1 function y"]


def test_a_second_run_touches_only_its_own_files(sample, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(stubs, "_FILE_BYTES", 20_000)
        assert "Card-2.lua" in write_stubs(sample, tmp_path).files
    assert run_in_lua(tmp_path).eval("type(Card.IsRace)") == "function"
    mine = {"notes.lua": "x=1", "kept.lua": texts(tmp_path)["Card.lua"]}
    for name, text in mine.items():
        (tmp_path / name).write_text(text, "utf-8")
    written = write_stubs(sample, tmp_path)
    assert "Card-2.lua" not in written.files
    assert texts(tmp_path).keys() == {*written.files, *mine}
    assert mine.items() <= texts(tmp_path).items()


@pytest.mark.parametrize("text", ["", "-- mine", "---@meta\n-- someone else's"])
def test_a_file_in_the_way_stops_the_whole_run(sample, tmp_path, text):
    (tmp_path / "constants.lua").write_text(text)
    with pytest.raises(ExplorerError, match=r"constants\.lua was not written by"):
        write_stubs(sample, tmp_path)
    assert texts(tmp_path) == {"constants.lua": text}


def test_stubs_among_the_scripts_are_not_indexed(sample, index_of, tmp_path):
    write_stubs(sample, tmp_path / "out")
    index = index_of({f"stubs/{name}": text for name, text in texts(tmp_path / "out").items()})
    query = "SELECT helper, script, fingerprint FROM _helper"
    assert index.rows(query) == sample.rows(query)


def test_command(cli, sample, tmp_path):
    done = cli("stubs", "--db", sample.path, "--out", "定义 #1/lua", "--format", "json")
    assert sorted(json.loads(done.stdout)["files"]) == sorted(texts(tmp_path / "定义 #1/lua"))
    (tmp_path / "file").write_text("mine")
    for out in ("file", ""):
        refused = cli("stubs", "--db", sample.path, "--out", out)
        assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)


def test_a_library_stored_by_another_version_gets_one_line(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(sample, "local", lambda key: b"\x01")
    with pytest.raises(ExplorerError, match="another version"):
        write_stubs(sample, tmp_path)


@pytest.fixture
def workspace(sample, tmp_path):
    """The sample's card scripts, set up as the manual says."""
    folder = tmp_path / "scripts"
    write_stubs(sample, folder / "stubs")
    manual = (ROOT / "docs" / "editors.md").read_text("utf-8")
    (folder / ".luarc.json").write_text(re.search(r"```json(.*?)```", manual, re.DOTALL)[1])
    for (script,) in sample.rows("SELECT script FROM scripts WHERE card_id EXCEPT SELECT script FROM findings"):
        shutil.copy(SAMPLE / "script" / script, folder)
    return folder


def server_command(workspace):
    return [SERVER, f"--logpath={workspace.parent / 'log'}", f"--metapath={workspace.parent / 'meta'}"]


@needs_server
def test_the_server_accepts_the_sample_and_rejects_mistakes(workspace):
    (workspace / "wrong.lua").write_text("RD.NoSuchHelper()\nDuel.Draw('two',1,REASON_EFFECT)\nprint(RACE_DRAGN)\n")
    command = [*server_command(workspace), f"--check={workspace}", "--check_format=json"]
    subprocess.run(command, capture_output=True, timeout=300)
    report = json.loads((workspace.parent / "log" / "check.json").read_text("utf-8"))
    found = {uri.rpartition("/")[2]: sorted(d["code"] for d in problems) for uri, problems in report.items()}
    assert found == {"wrong.lua": ["param-type-mismatch", "undefined-field", "undefined-global"]}


@needs_server
def test_the_server_completes_and_describes_helpers(workspace, sample):
    script = workspace / "c1.lua"
    script.write_text(
        "local cm,m=GetID()\nfunction cm.initial_effect(c)\n\tc:IsRace(UNDEFINED)\n\tRD.AttachAtkDef()\n"
        "\tRushDuel.AttachAtkDef()\n\tAuxiliary.Stringid(m,0)\n\tlocal both=Group.CreateGroup()+c\n\tboth:GetFirst()\n"
        "\tboth:Filter(function(tc) return tc:IsRace(1) end,nil)\nend\n"
    )
    with serving(server_command(workspace), workspace) as client:
        uri, text = script.as_uri(), script.read_text("utf-8")
        client.open(uri, text)
        client.published(uri, lambda found: "undefined-global" in [d["code"] for d in found])  # so it has loaded
        tables = {"\tRD.": "RD", "\tRushDuel.": "RD", "\tAuxiliary.": "aux", "\tc:": "Card", " tc:": "Card"}
        for typed, table in (tables | {"\tboth:": "Group"}).items():
            # The server offers an arbitrary hundred of a long list.
            items = client.at("completion", uri, text, text.index(typed) + len(typed))["items"]
            offered = {f"{table}.{item['label'].partition('(')[0]}" for item in items if "(" in item["label"]}
            assert offered, typed
            assert offered <= {name for (name,) in sample.rows("SELECT helper FROM helpers")}
        hover = client.at("hover", uri, text, text.index("RD.Attach") + 5)["contents"]["value"]
    assert sample.value("SELECT summary FROM helpers WHERE helper = 'RD.AttachAtkDef'") in hover
    assert "e: Effect" in hover
