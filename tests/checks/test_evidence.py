"""Library code is checked too, and a rule whose evidence is missing stays silent."""

from itertools import starmap

import pytest

from explorer.analysis.session import Session
from explorer.checks.evidence import gaps_for_every_script
from explorer.contracts.files import load_contracts
from tests.checks.harness import (
    HEADER,
    all_findings,
    extended,
    findings,
    library_of,
    rules,
    sample_library_texts,
    source,
)
from tests.checks.snippets import function, operation

UNKNOWN_NAMES = operation("RD.Newer(NEWER_CONSTANT)", "aux.Newer(newer_global)", "e:GetHandler():IsNewer()")


def without(*names):
    return {name: text for name, text in sample_library_texts().items() if name not in names}


def library_findings(texts, name):
    return [(found.rule, found.severity) for found in all_findings(texts[name], name, library_of(texts))]


def test_unknown_names_are_reported_when_the_library_is_whole():
    assert len(rules(UNKNOWN_NAMES)) == 5


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({}, "base library"),
        (without("utility.lua"), "base library"),
        (without("RDCost.lua"), "RDCost.lua"),
        (extended("RDCost.lua", "end"), "RDCost.lua cannot be parsed"),
        ({name: sample_library_texts()[name] for name in ("constant.lua", "utility.lua")}, "defines RD"),
    ],
)
def test_unknown_names_are_not_reported_when_part_of_it_is_missing(texts, reason):
    library = library_of(texts)
    assert rules(UNKNOWN_NAMES, library) == []
    gaps = library.analyse(source("c100001.lua", HEADER + UNKNOWN_NAMES)).gaps
    assert reason in str(gaps + gaps_for_every_script(library.library.data))


def test_what_a_script_shows_by_itself_needs_no_library():
    code = function("filter(c)", "return c:IsControler(tp)") + operation("cm.missing()")
    found = [(finding.rule, finding.severity) for finding in findings(code, library_of({}))]
    assert found == [("undefined-variable", "warning"), ("undefined-member", "error")]


def test_no_database_no_findings_about_it():
    code = operation("e:SetDescription(aux.Stringid(m,5))", "e:GetHandler():IsCode(100099)")
    assert rules(code) == ["empty-prompt", "unknown-passcode"]
    assert rules(code, library_of(sample_library_texts(), cards={})) == []


def test_a_card_that_is_not_in_the_database_gets_one_finding():
    code = "local cm,m=GetID()\n" + function("initial_effect(c)", "aux.Stringid(m,0)", "c:IsCode(m)")
    assert [finding.rule for finding in all_findings(code, "c100050.lua")] == ["script-without-card"]


def test_another_engine_gets_no_errors_from_this_one_s_contracts():
    code = operation("Duel.Draw(tp,1)", "Duel.DefinedByAnotherCard()", "e:GetHandler():IsController(tp)")
    library = library_of(sample_library_texts(), engine="edopro")
    assert [(finding.rule, finding.severity) for finding in findings(code, library)] == [
        ("undefined-method", "warning")
    ]


@pytest.mark.parametrize(
    ("store", "expected"),
    [
        ('_G["c"..code]={}', ["undefined-constant", "undefined-variable"]),
        ("_G[code]={} self_table=_G[code]", ["undefined-constant", "undefined-variable"]),
        ("_G[code]=1", []),
    ],
)
def test_a_library_that_makes_cards_tables_hides_no_other_global(store, expected):
    library = library_of(extended("RDTarget.lua", f"function RushDuel.Load(code) {store} end"))
    assert sorted(rules(operation("Duel.Recover(tp,amount,REASON_EFECT)"), library)) == expected


@pytest.mark.parametrize(("name", "expected"), [("'BONUS'", []), ("e:GetLabel()", []), ("'X'", ["undefined-constant"])])
def test_rawset_defines_a_global(name, expected):
    assert rules(operation(f"rawset(_G,{name},500)", "Duel.Recover(tp,BONUS,REASON_EFFECT)")) == expected


@pytest.mark.parametrize(("family", "expected"), [("RACE", ["wrong-constant-family"]), ("LOCATON", [])])
def test_a_family_that_is_not_defined_causes_no_finding(tmp_path, family, expected):
    params = f"[{{name: place, type: integer, family: [{family}]}}]"
    (tmp_path / "own.yaml").write_text(f"format: 2\nhelpers:\n  RD.Look: {{summary: Looks., params: {params}}}")
    texts = extended("RDTarget.lua", "function RushDuel.Look(place) end")
    library = Session.link(list(starmap(source, texts.items())), load_contracts("ygopro", [str(tmp_path)]), {})
    assert rules(operation("RD.Look(LOCATION_HAND)"), library) == expected


def test_a_stale_contract_causes_no_finding():
    code = operation("if RD.Draw() then RD.Draw(tp,e:GetHandler()) end")
    changed = library_of(extended("RDTarget.lua", "function RushDuel.Draw(player,count,more) return Other() end"))
    assert changed.library.data.helpers["RD.Draw"].status == "stale"
    assert findings(code, changed) == []
    assert rules(operation("RD.Draw(1,2,3,4)"), changed) == ["too-many-arguments"]  # which its source proves
    assert {finding.severity for finding in findings(code)} == {"error"}


def test_a_helper_without_a_contract_is_held_to_what_its_source_proves():
    source = "function RushDuel.New(card,race,level) return card:IsRace(race) and (not level or level>0) end"
    library = library_of(extended("RDTarget.lua", source))
    assert rules(operation("RD.New(e)", "if RD.New(1,2,3) then end"), library) == []
    assert rules(operation("RD.New()", "RD.New(1,2,3,4)"), library) == ["too-few-arguments", "too-many-arguments"]


@pytest.mark.parametrize(
    ("addition", "expected"),
    [
        ("function RushDuel.Summon(tp) return card:IsControler(tp) end", ("undefined-variable", "error")),
        ("function RushDuel.Summon() RushDuel.Missing() end", ("undefined-helper", "error")),
        ("function RushDuel.Summon() group=Group.CreateGroup() end", ("accidental-global", "warning")),
        ("RushDuel.Early=RushDuel.Late\nfunction RushDuel.Late() end", ("use-before-definition", "error")),
        ("RushDuel.Early=RushDuel.AttachLevel", ("use-before-definition", "error")),
        ("function RushDuel.IsDefense(card,def) return true end", ("duplicate-definition", "warning")),
        ("function RushDuel.Twice() end\nfunction RushDuel.Twice(c) end", ("duplicate-definition", "error")),
    ],
)
def test_mistakes_in_library_code(addition, expected):
    assert library_findings(extended("RDTarget.lua", addition), "RDTarget.lua") == [expected]


def test_a_global_that_the_library_leaks_hides_no_mistake_in_a_card():
    library = library_of(extended("RDTarget.lua", "function RushDuel.Leak() g=Group.CreateGroup() end"))
    assert rules(operation("Duel.Destroy(g,REASON_EFFECT)"), library) == ["undefined-variable"]


def test_a_file_that_nothing_loads_is_checked_only_if_it_extends_the_library():
    texts = sample_library_texts() | {"draft.lua": "io.open(PATH)", "RDNew.lua": "function RD.New() return card end"}
    assert library_findings(texts, "draft.lua") == []
    assert library_findings(texts, "RDNew.lua") == [("undefined-variable", "error")]
