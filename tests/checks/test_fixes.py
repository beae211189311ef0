"""Fixes as data, and `check --fix`."""

import json
import os
import random
import subprocess
import zipfile
from codecs import BOM_UTF8
from collections import Counter

import pytest

from explorer.checks.fixes import with_fixes
from explorer.checks.rules import RULES
from explorer.model.finding import Fix
from explorer.model.rule import Example
from explorer.project import fixing
from tests.checks.harness import HEADER, OF_FRAGMENTS, example_findings, findings
from tests.checks.snippets import function, operation
from tests.conftest import SAMPLE
from tests.sources.source_files import write

GROUP = "local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0) "
NAME = "c199000004.lua"
START = HEADER + "function cm.initial_effect(c) c:EnableReviveLimit() end\n"
WRONG = START + '--效果\ncm.name="龙" cm.race=RACE_DRAGN --种族\ncm.type=TYPE_MONSTR'
RIGHT = WRONG.replace("DRAGN", "DRAGON").replace("MONSTR", "MONSTER")

CERTAIN = [
    ("return c:IsRace(RACE_SPELLCASTOR)", "return c:IsRace(RACE_SPELLCASTER)"),
    ("return c:IsRace(RACE_DRAOGN)", "return c:IsRace(RACE_DRAGON)"),
    ("return c:IsFaceUp()", "return c:IsFaceup()"),
    ("return RushDuel.draw()", "return RushDuel.Draw()"),
    ("return Duel.GetLp(tp)", "return Duel.GetLP(tp)"),
    ("return Duel.IsExistingMatchingCard(Card.IsFaceUp,tp,LOCATION_MZONE,0,1,nil)", ("FaceUp", "Faceup")),
    ("return Duel:GetLP(tp)", "return Duel.GetLP(tp)"),
    ("return Duel.GetAttacker().IsFaceup()", "return Duel.GetAttacker():IsFaceup()"),
    ("return not c:GetAttack()==0", "return not (c:GetAttack()==0)"),
    (
        "return not c:GetType()&TYPE_SPELL~=0 and c:IsFaceup()",
        "return not (c:GetType()&TYPE_SPELL~=0) and c:IsFaceup()",
    ),
    ("if Duel.Draw(tp,1,REASON_EFFECT) then return end", ("EFFECT)", "EFFECT)~=0")),
    ("if not Duel.Draw(tp,1,REASON_EFFECT) then return end", "if Duel.Draw(tp,1,REASON_EFFECT)==0 then return end"),
    ("return CATEGORY_DRAW+CATEGORY_TOHAND\n+CATEGORY_DRAW", "return CATEGORY_DRAW+CATEGORY_TOHAND"),
    ("tc=Duel.GetAttacker() return tc", "local tc=Duel.GetAttacker() return tc"),
]
OFFERED = [
    ("return c:IsLocation(LOCATION_XZONE)", None),  # several are as near
    ("return c:IsRace(RACE_DRAGON2)", "return c:IsRace(RACE_DRAGON)"),
    ("return RD.Drew()", "return RD.Draw()"),
    ("return tc:IsFaceup()", "return c:IsFaceup()"),
    ("return c:IsRace(RACE_DRAGON+RACE_DRAGON)", "return c:IsRace(RACE_DRAGON)"),
    ("return c:IsRace(RACE_DRAGON,RACE_AQUA)", "return c:IsRace(RACE_DRAGON+RACE_AQUA)"),
    ("if c:GetLevel() then return end", "if c:GetLevel()~=0 then return end"),
    ("if c:GetType()&TYPE_SPELL then return end", "if c:GetType()&TYPE_SPELL~=0 then return end"),
    (f"{GROUP}return g==2", f"{GROUP}return #g==2"),
    ("return Duel.GetFieldGroup(tp,LOCATION_MZONE,0)>1", ("Group", "GroupCount")),
    ("total=Duel.GetLP(tp) return total", "local total=Duel.GetLP(tp) return total"),
    ("return c:IsLevel(7，8)", "return c:IsLevel(7,8)"),
]


def applied(text, finding):
    return with_fixes(text.encode(), "utf-8", [finding.fix]).decode()


@pytest.mark.parametrize(("wrong", "right"), CERTAIN + OFFERED)
def test_what_is_certain_and_what_is_offered(wrong, right):
    code = function("f(c,tp)", wrong)
    (finding,) = findings(code)
    assert finding.fix.certain == ((wrong, right) in CERTAIN)
    fixed = applied(HEADER + code, finding)
    assert findings(fixed, header="") == []
    if right:
        assert fixed == HEADER + function("f(c,tp)", wrong.replace(*right) if type(right) is tuple else right)


@pytest.mark.parametrize(
    "code",
    [
        operation("if tp==0 then tc=Duel.GetAttacker() end", "return tc"),
        operation("tc=Duel.GetAttacker()") + function("other()", "return tc"),
        operation("g,ct=1,2"),
    ],
)
def test_local_is_not_added_where_it_would_hide_the_variable(code):
    assert {(finding.rule, finding.fix) for finding in findings(code)} == {("accidental-global", None)}


def test_a_flag_that_only_a_carry_has_set_is_not_dropped():
    first, second = findings("cm.n=CATEGORY_TOHAND+CATEGORY_TOHAND+CATEGORY_TODECK")
    assert (first.fix.certain, second.fix) == (True, None)


@pytest.mark.parametrize("rule", [rule.id for rule in RULES.values() if type(rule.example) is Example])
def test_the_fix_of_each_example_is_documented_and_leaves_no_finding(rule):
    text = HEADER + RULES[rule].example.bad
    for finding in example_findings(RULES[rule], text):
        if finding.rule == rule and finding.fix:
            assert RULES[rule].fix
            assert {left.rule for left in example_findings(RULES[rule], applied(text, finding))} <= OF_FRAGMENTS - {
                rule
            }


def test_edits_change_nothing_outside_their_range():
    chance = random.Random(1)
    for _ in range(300):
        encoding, end = chance.choice(["utf-8", "gbk", "big5", "shift_jis"]), chance.choice(["\n", "\r\n", "\r"])
        lines = ["".join(chance.choices("a\t功表\\", k=chance.randrange(6))) for _ in range(4)]
        text = "\n".join(lines)
        start, stop = sorted(chance.choices(range(len(text) + 1), k=2))
        places = [(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)) for at in (start, stop)]
        fixed = with_fixes(
            text.replace("\n", end).encode(encoding), encoding, [Fix(*places[0], *places[1], "表\n", True)]
        )
        assert fixed == f"{text[:start]}表\n{text[stop:]}".replace("\n", end).encode(encoding)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n", 2).encode(),
        lambda text: BOM_UTF8 + text.encode(),
        lambda text: text.replace("龙", "").encode("gbk"),  # in a project that is read as UTF-8
    ],
)
def test_fix_keeps_the_rest_of_the_file_and_does_nothing_the_second_time(check, tmp_path, saved):
    path = write(tmp_path, {NAME: saved(WRONG)}) / NAME
    path.chmod(0o640)
    _, out, err = check(".", "--fix")
    assert path.read_bytes() == saved(RIGHT)
    assert "Fixed 2 findings in 1 file." in err
    assert out == check(".")[1]
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o640
    stamp = path.stat().st_mtime_ns
    assert "Fixed 0 findings" in check(".", "--fix")[2]
    assert (path.stat().st_mtime_ns, os.listdir(tmp_path)) == (stamp, [NAME])


def test_slips_seeded_into_the_sample_are_undone(check, tmp_path):
    chance, originals = random.Random(2), {}
    slips = {"Faceup(": "FaceUp(", "_MZONE": "_MZONEE", "Duel.": "Duel:", "_EFFECT)": "_EFECT)", "RD.Se": "RD.se"}
    for path in chance.sample(sorted((SAMPLE / "script").glob("c*0[0-5]?.lua")), 25):
        text = originals[path.name] = path.read_text("utf-8")
        for right, wrong in chance.sample(sorted(slips.items()), 2):
            text = text.replace(right, wrong, 1)
        write(tmp_path, {path.name: text})
    before = Counter(found["rule"] for found in json.loads(check(".", "--format", "json")[1]))
    assert before.total() > 10
    assert check(".", "--fix")[:2] == (0, "No findings.\n")
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == originals


def test_only_chosen_and_certain_fixes_are_applied(check, tmp_path):
    text = WRONG + "\ncm.n=RD.Drew\ncm.c=CATEGORY_DRAW+CATEGORY_DRAW\n"
    path = write(tmp_path, {NAME: text}) / NAME
    assert check(".")[1].endswith("4 errors and 0 warnings; --fix corrects 3.\n")
    check(".", "--rule", "duplicate-flag", "--write-baseline")
    assert check(".", "--fix", "--disable", "undefined-constant")[0] == 1
    assert path.read_text("utf-8") == text
    check(".", "--fix")
    assert path.read_text("utf-8") == text.replace(WRONG, RIGHT)


def test_a_fix_that_would_bring_another_finding_is_left_out(check, tmp_path):
    other = "\nlocal n=Duel.GetLp()"
    path = write(tmp_path, {NAME: WRONG + other}) / NAME
    assert "would bring another finding" in check(".", "--fix")[2]
    assert path.read_text("utf-8") == RIGHT + other


def test_a_library_file_is_fixed_too(check, tmp_path):
    text = (SAMPLE / "script" / "RDTarget.lua").read_text("utf-8") + "\nfunction RD.New() return RACE_DRAGN end"
    path = write(tmp_path, {"RDTarget.lua": text}) / "RDTarget.lua"
    assert check(".", "--fix")[0] == 0
    assert path.read_text("utf-8") == text.replace("DRAGN", "DRAGON")


def test_diff_writes_nothing_and_git_applies_it(check, tmp_path):
    path = write(tmp_path, {f"my cards/{NAME}": WRONG.replace("\n", "\r\n").encode()}) / "my cards" / NAME
    status, out, err = check(".", "--fix", "--diff")
    assert (status, err) == (1, "--fix would fix 2 findings in 1 file.\n")
    assert b"DRAGN" in path.read_bytes()
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], input=out.encode(), check=True)
    assert path.read_bytes() == RIGHT.replace("\n", "\r\n").encode()
    assert check(".", "--diff")[:2] == (0, "")


def test_packs_checkouts_and_read_only_files_are_left_alone(check, tmp_path):
    write(tmp_path, {f".rush-explorer/sources/x/{NAME}": WRONG, f"locked/{NAME}": WRONG})
    (tmp_path / "locked" / NAME).chmod(0o444)
    with zipfile.ZipFile(tmp_path / "set.ypk", "w") as pack:
        pack.writestr(f"script/{NAME}", WRONG)
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for path, reason in {".rush-explorer/sources/x": "fetched", "locked": "read-only", "set.ypk": "a pack"}.items():
        status, out, err = check(path, "--fix")
        assert (status, reason in err, "--fix" in out) == (1, True, False)
    assert {path: path.read_bytes() for path in files} == files


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_stays_a_link_and_is_no_way_into_a_checkout(check, tmp_path):
    write(tmp_path, {f"real/{NAME}": WRONG, ".rush-explorer/sources/x/c199000005.lua": WRONG})
    (tmp_path / NAME).symlink_to(f"real/{NAME}")
    (tmp_path / "c199000005.lua").symlink_to(".rush-explorer/sources/x/c199000005.lua")
    check(NAME, "c199000005.lua", "--fix")
    assert (tmp_path / NAME).is_symlink()
    assert [(tmp_path / name).read_text("utf-8") for name in (NAME, "c199000005.lua")] == [RIGHT, WRONG]


@pytest.mark.parametrize("moment", ["load_named", "edit_atomically"])
def test_a_file_that_is_saved_meanwhile_is_left_alone(check, tmp_path, monkeypatch, moment):
    path, original = write(tmp_path, {NAME: WRONG}) / NAME, getattr(fixing, moment)

    def after_saving(*args):
        write(tmp_path, {NAME: "--saved\n" + WRONG})
        return original(*args)

    monkeypatch.setattr(fixing, moment, after_saving)
    assert "it changed while" in check(".", "--fix")[2]
    assert (path.read_text("utf-8"), os.listdir(tmp_path)) == ("--saved\n" + WRONG, [NAME])


def test_an_index_that_is_out_of_date_gives_no_fixes(check, index_of):
    index = index_of({NAME: WRONG})
    path = index.path.with_suffix("") / NAME
    path.write_text(WRONG + "\n--edited", "utf-8")
    status, _, err = check("--fix", db=index.path)
    assert (status, "name the files" in err, "DRAGN" in path.read_text("utf-8")) == (2, True, True)
