"""Which script a card runs, and fan sets as their authors keep them."""

import pytest

from tests.project.conftest import card
from tests.sources.source_files import write_cdb, write_pack

pytestmark = pytest.mark.slow

EFFECT, NORMAL, TOKEN = 0x21, 0x11, 0x4011
KIT = "Kit={}\nfunction Kit.Heal(tp) Duel.Recover(tp,300,REASON_EFFECT) end\n"
LOAD = 'Duel.LoadScript("kit.lua")\n'


def index(me, files, *options):
    me.write({f"my/{name}": text for name, text in files.items()})
    assert me.run("index", "my", "--library", "lib", *options).status == 0
    found = me.findings()
    assert me.findings("my") == found
    return found


@pytest.mark.parametrize(("engine", "reach"), [("ygopro", 19), ("edopro", 9)])
def test_an_alias_redirects_only_another_artwork(me, engine, reach):
    near, far = 100 + reach, 101 + reach
    rows = {n: {"type": EFFECT, "alias": 100} for n in (101, near, far)}
    write_cdb(me.folder / "my/a.cdb", rows | {100: {"type": EFFECT}, 500: {"type": TOKEN, "alias": 100}})
    found = index(me, {"c100.lua": card(), "c101.lua": card("c:SetSPSummonOnce(m)")}, "--engine", engine)
    assert found == [("c101.lua", "never-loaded"), (f"c{far}.lua", "missing-script")]
    token = "c100.lua" if engine == "ygopro" else None
    assert me.column("SELECT script FROM cards ORDER BY card_id") == [*["c100.lua"] * 3, None, token]
    assert [finding["rule"] for finding in me.json("card", far)["findings"]] == ["missing-script"]
    assert me.run("build").status == 0


def test_cards_without_an_effect(me):
    write_cdb(
        me.folder / "my/a.cdb", {n: {"type": EFFECT} for n in range(1, 7)} | {7: {"type": NORMAL}, 8: {"type": 0x4001}}
    )
    files = {"c1.lua": "", "c2.lua": card(""), "c3.lua": card().replace("initial", "intial"), "c7.lua": card()}
    found = index(me, files | {"c4.lua": "RD.AlternateCard(5)", "c5.lua": card()})
    assert found == [
        *((f"c{n}.lua", "no-effect") for n in (1, 2, 3)),
        ("c6.lua", "missing-script"),
        ("c7.lua", "never-loaded"),
    ]


def test_a_database_that_is_there_for_its_passcodes_lacks_no_scripts(me):
    write_cdb(me.folder / "my/cards.cdb", {n: {"type": EFFECT} for n in range(1, 100)})
    assert index(me, {"c1.lua": card()}) == []


@pytest.mark.parametrize("name", ["c0123.lua", "C123.lua", "c123 - Copy.lua", "c123 (1).lua", "c123_new.lua"])
def test_a_name_that_the_game_does_not_open_is_indexed_and_reported(me, name):
    assert index(me, {name: card()}) == [("c123.lua", "never-loaded")]
    me.write({"my/deeper/c123.lua": card("--real")})
    assert ("--real" in me.run("card", 123, "--source").out) or name == "C123.lua"  # which Windows does open


def test_the_game_s_limits_are_ygopro_s_alone(me):
    files = {
        "c268435455.lua": card(),
        "c268435456.lua": card(),
        "c1.lua": card().ljust(2**20),
        "c2.lua": card().ljust(2**20 - 1),
    }
    assert index(me, files) == [("c1.lua", "never-loaded"), ("c268435456.lua", "passcode-too-large")]
    assert index(me, {}, "--engine", "edopro") == []


def test_without_a_library_the_scripts_tell_the_engine(me):
    me.write({"my/c900000000.lua": card("Link.AddProcedure(c,nil,2)")})
    me.run("index", "my")
    assert (me.json("stats")["engine"], me.findings()) == ("edopro", [])


@pytest.mark.parametrize(
    ("settings", "winners"),
    [
        ({}, ["loose", "a", "a", "loose"]),
        ({"system.conf": "prefer_expansion_script = 1\r\n"}, ["loose", "a", "a", "loose"]),
        ({"system.conf": "#prefer_expansion_script = 1\n"}, ["a", "a", "a", "base"]),
        ({"system.conf": "pro_version = 0\nprefer_expansion_script = 0"}, ["base", "base", "a", "base"]),
        (
            {"system.conf": "prefer_expansion_script = 1", "system_user.conf": "prefer_expansion_script = 0"},
            ["base", "base", "a", "base"],
        ),
    ],
)
def test_a_game_folder_s_order(me, settings, winners):
    me.write({f"game/script/c{n}.lua": "--base" for n in (1, 2, 4)})
    me.write({f"game/expansions/script/c{n}.lua": "--loose" for n in (1, 4)})
    for pack in "ab":
        write_pack(me.folder / f"game/expansions/{pack}.ypk", {f"script/c{n}.lua": f"--{pack}" for n in (1, 2, 3)})
    me.run("index", "game")
    me.write({f"game/{name}": text for name, text in settings.items()})
    assert me.column("SELECT substr(source, 3) FROM scripts ORDER BY card_id") == winners


def test_places_where_the_game_does_not_look(me):
    me.write(
        {"my/system.conf": "", "my/script/c1.lua": card(), "my/script/set/c2.lua": card(), "my/expansions/.keep": ""}
    )
    write_pack(me.folder / "my/expansions/p.zip", {"p/script/c1.lua": card("--packed"), "p/script/c3.lua": card()})
    found = index(me, {})
    assert sorted(found) == [("c1.lua", "shadowed-file"), ("c2.lua", "never-loaded"), ("p.zip", "never-loaded")]
    assert "--packed" not in me.run("card", 1, "--source").out


def test_a_backup_folder_and_a_puzzle_never_beat_a_script(me):
    puzzle = "Debug.ReloadFieldBegin(0)\nDebug.ReloadFieldEnd()\n"
    files = {
        "script/c1.lua": card("--real"),
        "script - Copy/c1.lua": card(),
        "tests/c1.lua": puzzle,
        "duel.lua": puzzle,
    }
    assert index(me, files) == []
    assert "--real" in me.run("card", 1, "--source").out


def test_a_library_file_that_wraps_the_puzzle_functions_is_no_puzzle(me):
    kit = f"{KIT}Debug.ReloadFieldBegin=function() end"
    assert index(me, {"kit.lua": kit, "c1.lua": card("Kit.Hael()", LOAD)}) == [("c1.lua", "undefined-helper")]


@pytest.mark.parametrize("engine", ["ygopro", "edopro"])
@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("kit.lua", LOAD),
        ("c77.lua", "Duel.LoadScript('c77.lua')\n"),
        ("kit_old.lua", 'pcall(function() dofile("expansions/script/kit_old.lua") end)\n'),
        ("kit.lua", 'require "script.kit"\n'),
    ],
)
def test_a_file_that_cards_load_is_linked_and_checked(me, engine, name, load):
    files = {name: KIT.replace("300", "amount"), "c1.lua": card("Kit.Heal(0) Kit.Haal(0)", load)}
    found = [pair for pair in index(me, files, "--engine", engine) if pair != ("c1.lua", "undefined-variable")]
    assert sorted(found) == [("c1.lua", "undefined-helper"), (name, "undefined-variable")]
    assert me.cards() == [1]


def test_a_card_may_lend_its_globals_and_members(me):
    user = card("Kit.Heal(0) c1.lent()", 'Duel.LoadScript("c1.lua")\n')
    files = {"c1.lua": card(top="KIT=1\nKit=Kit or {}\n") + "function Kit.Heal() end", "c2.lua": user}
    assert index(me, files) == []
    assert me.cards() == [1, 2]


@pytest.mark.parametrize("stray", ["return code = 1", "_G[NAME]=1 Duel[NAME]=1", 'Duel.LoadScript("gone.lua")'])
def test_a_file_that_nothing_loads_mutes_no_rule(me, stray):
    found = index(
        me, {"ai/bot.lua": stray, "c1.lua": card("Duel.Recovr(0,REASON_EFECT)", '--Duel.LoadScript("bot.lua")\n')}
    )
    assert [rule for script, rule in found if script == "c1.lua"] == ["undefined-helper", "undefined-constant"]


def test_an_unknown_file_mutes_names_only_in_the_script_that_loads_it(me):
    assert index(me, {"c1.lua": card("Kit.Heal(0)", LOAD), "c2.lua": card("Kit.Heal(0)")}) == [
        ("c2.lua", "undefined-variable")
    ]
    assert "kit.lua, which is not indexed" in me.run("check").err


def test_a_card_script_is_one_whatever_its_name(me):
    named = "local m=55\nlocal cm=_G['c'..m]\nfunction cm.initial_effect(c) RD.Drwa() end"
    found = index(me, {"kettle.lua": card("aux.Stringid(m,0)"), "pot.lua": named, "pot 2.lua": named})
    assert sorted({script for script, _ in found}) == ["c55.lua", "kettle.lua", "pot.lua"]
    assert me.run("card", "kettle.lua").out.startswith("kettle.lua (no passcode yet)")
    assert me.column("SELECT value FROM arguments WHERE script = 'kettle.lua' AND param = 'code'") == [None]
    assert me.run("build").status == 0


def test_passcodes_of_a_database_that_is_not_indexed_give_one_note(me):
    write_cdb(me.folder / "my/own.cdb", {77100001: {}, 55501244: {"alias": 55501234}})
    codes = "55501234,46986414,77100002,7710001"
    files = {f"c{n}.lua": card() for n in range(66000001, 66000030)} | {"c77100001.lua": card(f"c:IsCode({codes})")}
    assert index(me, files) == [("c77100001.lua", "unknown-passcode")] * 2
    assert me.run("check").err.count("cards.cdb") == 1
    write_cdb(me.folder / "my/cards.cdb", {n: {} for n in (46986414, *range(1, 10**8, 30_011))})
    assert sorted(rule for _, rule in me.findings()) == [*["unknown-passcode"] * 3, "unlisted-name"]


def test_a_helper_of_a_newer_library_is_named_as_such(me):
    index(me, {"c1.lua": card("RD.RegisterUnionEffect(c)")})
    (finding,) = me.json("check")
    assert ("rush-latest" in finding["message"], finding["suggestion"]) == (True, None)


@pytest.mark.parametrize(
    ("row", "then", "advice"),
    [
        ({"desc": "RD/AB01-JP001 【天界战士族】\n"}, "", "For Celestial Warrior, write 0x20000000"),
        ({}, "ALTER TABLE datas ADD ot DEFAULT 512", "For Celestial Warrior, write 0x20000000"),
        ({"desc": "RD/AB01-JP001 【银河族】\n"}, "ALTER TABLE datas ADD ot DEFAULT 512", None),
        ({}, "ALTER TABLE datas ADD ot DEFAULT 4", None),
    ],
)
def test_a_race_that_is_numbered_for_the_other_engine(me, row, then, advice):
    write_cdb(me.folder / "my/a.cdb", {1: {"type": NORMAL, "race": 0x40000000, **row}}, then)
    index(me, {})
    assert [advice in finding["message"] for finding in me.json("check")] == ([True] if advice else [])


def test_one_file_in_another_encoding_is_to_be_saved_again(me):
    index(me, {"c1.lua": card("--效果").encode("gbk"), "c2.lua": card("--效果")})
    (finding,) = me.json("check")
    assert finding["message"].endswith("Save this file as UTF-8.")
