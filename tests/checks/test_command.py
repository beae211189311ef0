"""`rush-explorer check`, as a user runs it."""

import csv
import json
import os
import re
from pathlib import Path

import jsonschema
import pytest

from tests.checks.snippets import function
from tests.conftest import SAMPLE
from tests.sources.source_files import write, write_cdb

GOOD = "local cm,m=GetID()\n" + function("initial_effect(c)", "c:EnableReviveLimit()").replace("\n    ", " ")
ERROR = GOOD + 'cm.name="效果"\tcm.race=RACE_DRAGN\n'
WARNING = GOOD + "counter=0\n"


def rules_of(result):
    return [finding["rule"] for finding in json.loads(result[1])]


def test_the_sample_has_no_findings_but_its_teaching_examples(check, sample):
    marked = [
        (path.name, number, match[1])
        for path in sorted((SAMPLE / "script").glob("*.lua"))
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if (match := re.search(r"-- teaching example: ([\w-]+)", line))
    ]
    assert len(marked) == 4
    for paths in ((), (SAMPLE / "script",)):
        status, out, err = check(*paths, "--format", "json", db=sample.path)
        assert [(found["script"], found["line"], found["rule"]) for found in json.loads(out)] == marked
        assert (status, err) == (1, "")


def test_text_underlines_the_range_after_wide_characters(check, tmp_path):
    write(tmp_path, {"my/c199000004.lua": ERROR})
    status, out, _ = check("my/c199000004.lua")
    heading, code, caret, fix, _, total = out.splitlines()
    assert heading.startswith("my/c199000004.lua:4:22: error: ")
    assert heading.endswith("Did you mean `RACE_DRAGON`? [undefined-constant]")
    assert caret.index("^") == code.index("RACE_DRAGN") + len("效果")
    assert caret.count("^") == len("RACE_DRAGN")
    assert fix == '  fix | cm.name="效果" cm.race=RACE_DRAGON'
    assert (status, total) == (1, "1 error and 0 warnings; --fix corrects 1.")


def test_a_range_over_several_lines_is_underlined_on_each(check, tmp_path):
    write(tmp_path, {"c199000004.lua": GOOD + "local n=Duel.Draw(0,\n\t1) n=2"})
    lines = [line.partition("| ")[2] for line in check(".")[1].splitlines()[1:5]]
    assert lines == ["local n=Duel.Draw(0,", "        ^^^^^^^^^^^^", "1) n=2", "^^"]


def test_json_keeps_its_first_keys_and_gives_the_same_for_indexed_and_other_files(check, index_of):
    index = index_of({"c199000004.lua": ERROR})
    folder = index.path.with_suffix("")
    (stored,) = json.loads(check("--format", "json", "--rule", "undefined-constant", db=index.path)[1])
    assert [stored] == json.loads(check(folder, "--format", "json", "--rule", "undefined-constant")[1])
    assert list(stored)[:8] == ["rule", "severity", "script", "line", "col", "message", "suggestion", "path"]
    assert (stored["end_line"], stored["end_col"], stored["arguments"]["name"]) == (4, 32, "RACE_DRAGN")
    span = {"line": 4, "col": 22, "end_line": 4, "end_col": 32}
    assert stored["fix"] == {**span, "replacement": "RACE_DRAGON", "certain": True}


def test_explain_needs_no_index(check):
    status, out, _ = check("--explain", "not-precedence", db="nowhere.db")
    assert status == 0
    assert out.index("Wrong:") < out.index("not c:GetAttack()==0") < out.index("Right:") < out.index("Fix: ")
    assert json.loads(check("--explain", "encoding", "--format", "json")[1])["bad"] == "a Chinese comment saved as GBK"
    assert "Did you mean syntax?" in check("--explain", "sintax")[2]


def test_a_format_1_baseline_accepts_each_kind_of_entry(check, tmp_path):
    write(tmp_path, {"c199000004.lua": b"\xef\xbb\xbf" + ERROR.encode(), "c199000005.lua": "local a=,1 -- why"})
    write_cdb(tmp_path / "my.cdb", {7: {"type": 17}, 8: {"type": 17, "atk": "x"}}, "DELETE FROM texts WHERE id=7")
    entries = [
        ("c199000004.lua", "byte-order-mark", ""),
        ("c199000004.lua", "undefined-constant", 'cm.name="效果"cm.race=RACE_DRAGN'),
        ("c199000005.lua", "syntax", "locala=,1"),
        ("my.cdb", "card-data", "card 7 has no row in `texts`, so the game does not load it"),
        ("my.cdb", "card-data", "card 8 has 'x' as its `atk`, which is not an integer"),
    ]
    findings = [{"script": script, "rule": rule, "code": code, "count": 1} for script, rule, code in entries]
    write(tmp_path, {"rush-explorer-baseline.json": json.dumps({"format": 1, "findings": findings})})
    assert check(".")[:2] == (0, "No findings; the baseline accepts 5 more.\n")


def test_only_errors_fail(check, tmp_path):
    write(tmp_path, {"a/c199000004.lua": WARNING, "b/c199000004.lua": GOOD})
    assert check("a")[0] == 0
    assert check("a", "--errors-only") == check("b") == (0, "No findings.\n", "")


def test_strict_also_fails_for_a_warning_unless_it_is_accepted(check, tmp_path):
    write(tmp_path, {"a/c199000004.lua": WARNING})
    path, baseline = "a", tmp_path / "accepted.json"
    assert (check(path)[0], check(path, "--strict")[0]) == (0, 1)
    check(path, "--write-baseline", "--baseline", baseline)
    assert check(path, "--strict", "--baseline", baseline)[0] == 0


def test_a_draft_with_any_name_is_checked_as_a_card(check, tmp_path):
    write(tmp_path, {"new.lua": GOOD + "cm.cost=RD.CostSendHandToGrave(cm.missing,1,1)"})
    assert rules_of(check("new.lua", "--format", "json")) == ["never-loaded", "unused-member", "undefined-member"]


def test_cards_are_checked_against_an_edited_library_file_beside_them(check, tmp_path):
    edited = (SAMPLE / "script" / "RDTarget.lua").read_text("utf-8") + "\nfunction RD.New() return card end"
    write(tmp_path, {"c199000004.lua": GOOD + "RD.New()", "RDTarget.lua": edited})
    assert rules_of(check("c199000004.lua", "--format", "json")) == ["undefined-helper"]
    assert rules_of(check(".", "--format", "json")) == ["undefined-variable"]
    assert rules_of(check("RDTarget.lua", "--format", "json")) == ["undefined-variable"]


def test_a_folder_s_own_database_counts(check, tmp_path):
    write(tmp_path, {"c100001.lua": GOOD + "aux.Stringid(m,0) aux.Stringid(m,1)"})
    assert "add the databases" in check(".")[2]
    write_cdb(tmp_path / "mine.cdb", {100001: {"str1": "Draw?"}})
    assert rules_of(check(".", "--format", "json")) == ["empty-prompt"]


def test_what_was_not_checked_is_said_once(check, index_of):
    index = index_of({"c1.lua": GOOD + "RD.Draw(NOTHING)", "c2.lua": GOOD + "RD.Draw()"}, library=False)
    for paths in ((), (index.path.with_suffix(""),)):
        status, out, err = check(*paths, "--format", "json", db=index.path)
        assert (status, json.loads(out), err.count("\n")) == (0, [], 1)
        assert all(part in err for part in ("base library", "defines RD", "no card database"))


def test_rules_are_chosen_by_option_and_config(check, tmp_path):
    assert rules_of(check("--format", "json", "--disable", "duplicate-flag,number-as-bool")) == ["undefined-member"]
    write(tmp_path, {"rush-explorer.toml": '[check]\ndisable = ["undefined-member", "number-as-bool"]'})
    assert rules_of(check("--format", "json")) == ["duplicate-flag"]
    assert rules_of(check("--format", "json", "--rule", "number-as-bool")) == ["number-as-bool"]
    status, _, err = check("--disable", "duplicate-flags")
    assert status == 2
    assert "Did you mean duplicate-flag?" in err


def test_a_baseline_survives_moved_lines_and_admits_nothing_new(check, tmp_path):
    write(tmp_path, {"c199000004.lua": ERROR, "rush-explorer.toml": '[check]\nbaseline = "accepted.json"'})
    assert check(".")[0] == 2
    assert check(".", "--write-baseline")[0] == 0
    write(tmp_path, {"c199000004.lua": "-- moved\n\n" + ERROR.replace("\t", "  ")})
    assert check(".")[:2] == (0, "No findings; the baseline accepts 1 more.\n")
    assert check(".", "--no-baseline")[0] == 1
    write(tmp_path, {"c199000004.lua": ERROR + ERROR.removeprefix(GOOD)})
    assert rules_of(check(".", "--format", "json", "--rule", "undefined-constant")) == ["undefined-constant"]


def test_writing_a_baseline_for_some_scripts_keeps_the_others(check, tmp_path):
    write(tmp_path, {"c199000004.lua": ERROR, "c199000005.lua": ERROR})
    check(".", "--write-baseline")
    write(tmp_path, {"c199000004.lua": GOOD})
    check("c199000004.lua", "--write-baseline")
    written = json.loads((tmp_path / "rush-explorer-baseline.json").read_text("utf-8"))
    assert (written["format"], [entry["script"] for entry in written["findings"]]) == (1, ["c199000005.lua"])


@pytest.mark.parametrize("content", [b"", b"notes", b"\xff\xfe", b'{"format": 2}', b'{"format": 1, "findings": [1]}'])
def test_a_file_that_is_no_baseline_is_refused_and_left_alone(check, tmp_path, content):
    write(tmp_path, {"other.json": content})
    for more in ((), ("--write-baseline",)):
        status, out, err = check("--baseline", "other.json", *more)
        assert (status, out, err.count("\n")) == (2, "", 1)
    assert (tmp_path / "other.json").read_bytes() == content


def test_a_missing_path_is_one_line(check):
    status, out, err = check("nowhere.lua")
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_script_text_cannot_steer_a_terminal_or_a_workflow(check, tmp_path):
    write(tmp_path, {"a,b%/c199000004.lua": GOOD + 'RD.Draw("\x1b[2J%0A::error::x")'})
    assert "\x1b" not in check(".")[1]
    (line,) = check(".", "--format", "github", "--rule", "wrong-type")[1].splitlines()
    assert line.startswith("::error file=a%2Cb%25/c199000004.lua,line=4,col=9,endColumn=28,title=wrong-type::")
    assert "%250A" in line


def test_csv(check):
    rows = list(csv.DictReader(check("--format", "csv")[1].splitlines()))
    assert [(row["script"], row["severity"]) for row in rows] == [(f"c1990000{n}.lua", "error") for n in (69, 70, 71)]


def test_sarif_locates_findings_by_relative_uri(check, tmp_path):
    write(tmp_path, {"my cards/c199000004.lua": ERROR})
    (run,) = json.loads(check(".", "--format", "sarif")[1])["runs"]
    (result,) = run["results"]
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20cards/c199000004.lua"},
        "region": {"startLine": 4, "startColumn": 22, "endLine": 4, "endColumn": 32},
    }


def test_sarif_has_what_github_requires_and_fingerprints_that_survive_moved_lines(check, tmp_path):
    def sarif(text):
        write(tmp_path, {"c199000004.lua": text})
        (run,) = json.loads(check(".", "--format", "sarif", "--rule", "undefined-constant")[1])["runs"]
        return run, [result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]]

    twice = ERROR + ERROR.removeprefix(GOOD)
    run, fingerprints = sarif(twice)
    assert len(set(fingerprints)) == 2
    assert sarif("-- moved\n" + twice)[1] == fingerprints
    for rule in run["tool"]["driver"]["rules"]:
        assert rule["help"]["text"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription"))
    (change,) = run["results"][0]["fixes"][0]["artifactChanges"]
    assert change["replacements"][0]["insertedContent"] == {"text": "RACE_DRAGON"}


def test_sarif_validates_against_its_schema(check, index_of):
    if "SARIF_SCHEMA" not in os.environ:
        pytest.skip("needs SARIF_SCHEMA: the path of sarif-schema-2.1.0.json, from oasis-tcs/sarif-spec")
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text("utf-8"))
    for result in (check("--format", "sarif"), check("--format", "sarif", db=index_of(GOOD).path)):
        jsonschema.validate(json.loads(result[1]), schema)
