import csv
import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys

import pytest

from explorer.cli import main

TABLES = [
    ("examples", "RD.AttachAtkDef"),
    ("search", "dragon"),
    ("impact", "Duel.Draw"),
    ("matches", "199000037", "thfilter"),
    ("support", "199000047"),
    ("sql", "unused-helpers"),
]
LOOK_UPS = [*TABLES, ("card", "199000041"), ("helper", "RD.AttachAtkDef"), ("stats",)]
HEAVY = {"msgspec", "dataclasses", "pandas", "numpy", "sqlalchemy", "difflib", "inspect", "shutil", "explorer.api"}


def words(output):
    return [" ".join(line.split()) for line in output.splitlines()]


@pytest.mark.parametrize("args", TABLES, ids=lambda args: args[0])
def test_csv_and_json_have_the_same_rows(args, run, json_of):
    rows = list(csv.DictReader(io.StringIO(run(*args, "--format", "csv")[1], newline="")))
    assert rows
    key = "card_id" if "card_id" in rows[0] else "helper"
    assert [row[key] for row in rows] == [str(record[key] or "") for record in json_of(*args)]


@pytest.mark.parametrize("args", LOOK_UPS, ids=lambda args: args[0])
def test_a_look_up_imports_nothing_heavy(args, sample):
    code = "import sys; from explorer.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", code, *args, "--db", sample.path], capture_output=True, check=True)
    modules = set(result.stderr.decode().split())
    assert f"explorer.cli.{args[0]}" in modules
    assert not modules & HEAVY


@pytest.mark.parametrize("args", LOOK_UPS, ids=lambda args: args[0])
def test_a_missing_or_damaged_index_is_one_line(args, sample, tmp_path, capsys):
    data = sample.path.read_bytes()
    (tmp_path / "cut.db").write_bytes(data[: len(data) // 3])
    (tmp_path / "text.db").write_bytes(b"not a database" * 100)
    for name in ("cut.db", "text.db", "none.db"):
        assert main([*args, "--db", str(tmp_path / name)]) == 2
        errors = capsys.readouterr().err
        assert name in errors and errors.count("\n") == 1


@pytest.mark.parametrize("args", LOOK_UPS, ids=lambda args: args[0])
def test_the_copy_on_a_site_answers_too(args, run, sample, tmp_path, capsys):
    db = sqlite3.connect(shutil.copy(sample.path, tmp_path))
    db.execute("DROP TABLE _local")
    db.close()
    assert main([*args, "--db", str(tmp_path / sample.path.name)]) == 0
    assert capsys.readouterr().out == run(*args)[1]


def test_every_card_and_helper_prints(run, sample):
    for card_id in sample.column("SELECT card_id FROM cards"):
        assert run("card", card_id, "--source")[1].startswith(str(card_id))
    for name in sample.column("SELECT DISTINCT helper FROM callsites JOIN helpers USING (helper)"):
        assert run("helper", name, "--source")[1].startswith(f"{name}(")


def test_an_example_shows_names_values_and_definitions(run, index_of):
    db = index_of(
        "local cm,m=GetID()\nfunction cm.f(c) return c:IsFaceup() end\nfunction cm.initial_effect(c)\n"
        "\tlocal zone=LOCATION_GRAVE\n\tc:RegisterEffect(RD.CreateFusionEffect(c,cm.f,nil,cm.f,zone))\nend"
    )
    lines = words(run("examples", "CreateFusionEffect", db=db)[1])
    assert "c:RegisterEffect(RD.CreateFusionEffect(c,cm.f,nil,cm.f,zone))" in lines
    assert {"| matfilter cm.f", "| spfilter nil", "| s_range zone = LOCATION_GRAVE"} <= set(lines)
    assert any(line.startswith("| omitted: o_range") and "sum_pos (default POS_FACEUP)" in line for line in lines)
    assert lines.index("function cm.f(c) return c:IsFaceup() end") < lines.index("local zone=LOCATION_GRAVE")


def test_an_example_in_json_has_its_place_code_and_arguments(json_of, sample):
    (example,) = json_of("examples", "RD.AttachAtkDef", "--limit", "1")
    source = sample.value("SELECT source FROM scripts WHERE script = ?", example["script"])
    assert example["script"] == f"c{example['card_id']}.lua"
    assert example["code"] == source.split("\n")[example["line"] - 1].strip()
    assert [argument["param"] for argument in example["arguments"]] == ["e", "card", "atk", "def", "reset", "forced"]


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (("examples", "RD.AtachAtkDef"), 1, "Did you mean RD.AttachAtkDef"),
        (("helper", "draw"), 2, "Duel.Draw or RD.Draw"),
        (("impact", "Nothing.LikeIt"), 1, "No helper is called"),
        (("card", "Ancestral Storm Fusoin"), 1, "Did you mean 199000041 Ancestral Storm Fusion"),
        (("card", "9" * 30), 1, "No card"),
        (("matches", "199000037", "nope"), 1, "It has cm.thfilter (line 18)"),
        (("examples", "AttachAtkDef", "--where", "rest=1"), 2, "e, card, atk, def, reset, forced"),
        (("examples", "AttachAtkDef", "--where", "atk=123456"), 0, "No call of RD.AttachAtkDef has atk=123456"),
        (("examples", "AttachAtkDef", "--where", "reset=RESET_OPO_TURN"), 0, "Did you mean RESET_OPPO_TURN?"),
        (("examples", "table.insert"), 0, "No script in the index uses table.insert"),
        (("search", "zzzzqq"), 0, "Nothing contains zzzzqq"),
        (("search", " "), 2, "empty"),
        (("search", "x" * 2000), 2, "longer than 1,000"),
    ],
)
def test_a_miss_is_one_line_and_prints_no_result(run, args, status, message):
    result = run(*args)
    assert result[:2] == (status, "")
    assert message in result[2] and result[2].count("\n") == 1


def test_search_says_when_it_leaves_hits_out(run):
    _, output, errors = run("search", "stormroost", "--mode", "cards", "--limit", "2")
    assert len(output.splitlines()) == 3
    assert "more hits in cards" in errors


def test_a_script_cannot_steer_the_terminal(run, index_of):
    db = index_of('local cm,m=GetID()\nfunction cm.f(c) return c:IsCode("\x1b[2J") end\nDuel.GetMatchingGroup(cm.f)')
    for args in (("card", 100001, "--source"), ("examples", "IsCode"), ("helper", "IsCode"), ("search", "[2J")):
        output = run(*args, db=db)[1]
        assert r"\x1b[2J" in output and "\x1b" not in output


def test_prose_is_wrapped_only_on_a_terminal(run, monkeypatch):
    piped = run("helper", "RD.AttachAtkDef")[1]
    monkeypatch.setattr("explorer.cli.output.terminal_width", lambda: 60)
    shown = run("helper", "RD.AttachAtkDef")[1]
    assert shown.split() == piped.split()
    assert max(map(len, shown.partition("Parameters")[0].splitlines())) < 60


def test_fetch_reports_its_sources(cli, tmp_path):
    remote, url = tmp_path / "remote", "https://example.invalid/cards"
    remote.mkdir()
    (remote / "c1.lua").write_text("")
    settings = f'[user]\nname = t\nemail = t@example.invalid\n[url "{remote.as_uri()}"]\ninsteadOf = {url}\n'
    (tmp_path / "gitconfig").write_text(settings)
    environment = os.environ | {"GIT_CONFIG_GLOBAL": str(tmp_path / "gitconfig")}
    for command in ("init -q", "add .", "commit -qm cards", "rev-parse HEAD"):
        commit = subprocess.check_output(["git", *command.split()], cwd=remote, env=environment, text=True).strip()
    (tmp_path / "rush-explorer.toml").write_text(f"[[git]]\nurl = '{url}'\ncommit = '{commit}'\n")
    assert commit[:12] in cli("fetch", env=environment).stdout
    assert [source["commit"] for source in json.loads(cli("fetch", "--format", "json", env=environment).stdout)] == [
        commit
    ]
    unknown = cli("fetch", "rsuh", env=environment)
    assert unknown.returncode != 0 and "rush" in unknown.stderr.removeprefix("rush-explorer")


@pytest.mark.parametrize("args", [("matches", "thfilter"), ("similar",)], ids=lambda args: args[0])
def test_an_answer_that_is_not_for_the_named_file_says_so(args, run, sample, tmp_path):
    source = sample.value("SELECT source FROM scripts WHERE card_id = 199000037")
    (path := tmp_path / "c199000037.lua").write_text(source, encoding="utf-8-sig", newline="\r\n")
    assert run(args[0], path, *args[1:])[::2] == (0, "")
    path.write_text(source.replace("return", "return not"), encoding="utf-8")
    assert "is for the indexed card 199000037" in run(args[0], path, *args[1:])[2]


def test_a_file_in_the_way_is_named_without_an_error_number(run, tmp_path):
    (path := tmp_path / "taken").touch()
    status, _, errors = run("stubs", "--out", path)
    assert status == 2 and errors.startswith(f"rush-explorer: {path}: ")
