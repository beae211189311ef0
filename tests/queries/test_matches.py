"""Filters know their place, say what "maybe" depends on, and can be asked in reverse."""

import json
import sqlite3
from contextlib import closing

import pytest

from explorer.api import Explorer
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.model.index_format import MOST_SUPPORTED
from explorer.queries.index import Index
from explorer.queries.matches import matches, matches_query
from explorer.queries.support import broad_support, specific_support
from tests.conftest import SAMPLE
from tests.site.html_pages import body
from tests.sources.source_files import write_cdb

DRAGON, WARRIOR, FUSION, RITUAL, SPELL, FIELD, TRAP, REPRINT = range(200001, 200009)
ROWS = {
    DRAGON: {"name": "Dragon", "type": 0x11, "race": 0x2000, "level": 8},
    WARRIOR: {"name": "Warrior", "type": 0x11, "race": 1, "level": 4},
    FUSION: {"name": "Fusion", "type": 0x61, "race": 0x2000, "level": 9},
    RITUAL: {"name": "Ritual", "type": 0xE1, "race": 0x2000, "level": 7},
    SPELL: {"name": "Spell", "type": 2},
    FIELD: {"name": "Field", "type": 0x80002},
    TRAP: {"name": "Trap", "type": 4},
    REPRINT: {"name": "Dragon", "type": 0x11, "race": 0x2000, "level": 8, "alias": DRAGON},
}
MAIN_MONSTERS, SPELLS_AND_TRAPS = {DRAGON, WARRIOR, REPRINT}, {SPELL, FIELD, TRAP}
MONSTERS = MAIN_MONSTERS | {FUSION, RITUAL}


def script(operation="", test="c:IsFaceup()", set_up=""):
    return f"""local cm,m=GetID()
function cm.initial_effect(c)
    local e1=Effect.CreateEffect(c)
    e1:SetType(EFFECT_TYPE_ACTIVATE)
    e1:SetOperation(cm.operation)
    c:RegisterEffect(e1)
    {set_up}
end
function cm.filter(c) return {test} end
function cm.operation(e,tp)
    {operation}
end"""


def looking(own, other=0):
    return f"Duel.Destroy(Duel.GetMatchingGroup(cm.filter,tp,{own},{other},nil),REASON_EFFECT) "


def taking(location, action="Duel.SendtoHand(g,nil,REASON_EFFECT)"):
    return f"local g=Duel.SelectMatchingCard(tp,cm.filter,tp,{location},0,1,1,nil) {action} "


@pytest.fixture
def indexed(index_of, tmp_path):
    def make(*scripts, rows=ROWS):
        files = {f"c{number}.lua": text for number, text in enumerate(scripts, 100001)}
        return index_of(files | {"cards.cdb": write_cdb(tmp_path / "cards.cdb", rows).read_bytes()})

    return make


def reasons(index, card_id=100001):
    return {card.card_id: card.depends_on for card in matches(index, card_id, "filter").cards}


def test_a_filter_accepts_only_what_its_places_and_uses_admit(indexed):
    cases = {
        script(looking("LOCATION_MZONE")): MONSTERS,
        script(looking(0, "LOCATION_MZONE")): MONSTERS,
        script(looking("LOCATION_SZONE")): SPELLS_AND_TRAPS,
        script(looking("LOCATION_FZONE")): {FIELD},
        script(looking("LOCATION_EXTRA")): {FUSION, RITUAL},
        script(looking("LOCATION_HAND+LOCATION_DECK")): MAIN_MONSTERS | SPELLS_AND_TRAPS,
        script(looking("LOCATION_GRAVE")): {*ROWS},
        script(looking("LOCATION_MZONE", "LOCATION_SZONE")): {*ROWS},
        script(looking("LOCATION_MZONE") + looking("LOCATION_EXTRA")): MONSTERS,
        script(looking("LOCATION_MZONE") + looking("LOCATION_GRAVE")): {*ROWS},
        script(looking("Duel.GetTurnCount()")): {*ROWS},
        script(looking("LOCATION_MZONE") + "if cm.filter(e:GetLabelObject()) then Duel.Draw(tp,1,0) end"): {*ROWS},
        script("Duel.Destroy(Duel.GetFieldGroup(tp,LOCATION_MZONE,0):Filter(cm.filter,nil),0)"): MONSTERS,
        script("Duel.Destroy(Duel.GetDecktopGroup(tp,3):Filter(cm.filter,nil),0)"): MAIN_MONSTERS | SPELLS_AND_TRAPS,
        script("RD.SelectAndSpecialSummon(cm.filter,tp,LOCATION_HAND,0,1,1,nil,e,POS_FACEUP)"): MAIN_MONSTERS,
        script(set_up="RD.AddFusionProcedure(c,cm.filter,cm.filter)"): MONSTERS,
        script(set_up="c:RegisterEffect(RD.CreateFusionEffect(c,cm.filter))"): MONSTERS,
        script(set_up="c:RegisterEffect(RD.CreateFusionEffect(c,nil,cm.filter))"): {FUSION},
        script(set_up="c:RegisterEffect(RD.CreateRitualEffect(c,1,nil,cm.filter))"): {RITUAL},
        script(): {*ROWS},
    }
    index = indexed(*cases)
    assert {text: {*reasons(index, number)} for number, text in enumerate(cases, 100001)} == cases
    assert matches(index, 100001, "filter").filter.summary == "face-up monster"


def test_a_script_without_a_row_matches_nothing(indexed):
    index = indexed(script(test="c:IsCode(200002,100002)"), script(test="not c:IsCode(200002)"))
    assert reasons(index) == {WARRIOR: None}
    assert "<b>1 card</b>" in body(index, "cards/100001/") and "Depends on" not in body(index, "cards/100001/")
    assert {*reasons(index, 100002)} == {*ROWS} - {WARRIOR}


def test_a_maybe_names_only_the_tests_that_decide_that_card(indexed, cli):
    test = "c:IsLevel(4) or (c:IsLevel(8) and c:IsFaceup() or c:IsLevel(9)) and c:IsAbleToGrave()"
    index = indexed(script(looking("LOCATION_MZONE"), test))
    both = "it is face-up; it can be sent to the GY"
    assert reasons(index) == {WARRIOR: None, DRAGON: both, REPRINT: both, FUSION: "it can be sent to the GY"}
    printed = cli("matches", 100001, "filter", "--db", index.path).stdout
    assert f"Maybe (1) depends on whether {both}." in printed
    assert "only monsters" in printed
    rows = json.loads(cli("matches", 100001, "filter", "--db", index.path, "--format", "json").stdout)
    assert {row["card_id"]: row["depends_on"] for row in rows} == reasons(index)
    page = body(index, "cards/100001/")
    assert "<b>4 cards</b>" in page and "3 maybe" in page and f"Depends on whether {both}" in page
    assert page.index(f"cards/{WARRIOR}/") < page.index(f"cards/{DRAGON}/") and f"cards/{REPRINT}/" not in page


def test_the_query_of_each_filter_gives_what_matches_does(sample):
    filters = sample.rows("SELECT card_id, name, sql FROM filters WHERE card_id AND name LIKE 'cm.%' AND sql NOT NULL")
    for card_id, name, sql in filters:
        assert [card[:-1] for card in matches(sample, card_id, name).cards] == sample.rows(matches_query(sql))
    assert len(filters) > 30


def test_support_lists_each_use_with_the_most_specific_first(indexed, cli):
    summon = "Duel.SpecialSummon(g,0,tp,tp,false,false,POS_FACEUP)"
    index = indexed(
        script(taking("LOCATION_GRAVE"), "c:IsRace(RACE_DRAGON) and c:IsAbleToHand()"),
        script(taking("LOCATION_HAND", summon), "not c:IsCode(1)"),
        script(set_up="RD.AddFusionProcedure(c,200001,200001,200002)"),
        script(set_up="RD.RegisterEquipEffect(c,nil,nil,cm.filter)"),
        script(taking("LOCATION_GRAVE", "Duel.SSet(tp,g)"), "c:IsType(TYPE_TRAP)"),
        script(taking("LOCATION_MZONE"), "c:IsLevel(8)"),  # returns a card to the hand
        script(taking("LOCATION_GRAVE", "Duel.Destroy(g,0)"), "c:IsLevel(8)"),
        script(taking("LOCATION_GRAVE"), "c:IsRace(RACE_WARRIOR) and c:IsLevel(Duel.GetTurnCount())"),
    )

    def uses(card_id):
        return [(row.card_id, row.use, row.cards, row.match) for row in specific_support(index, card_id)]

    expected = [(100003, "material", 1), (100002, "summon", 2), (100001, "search", 3), (100004, "equip", 4)]
    assert uses(DRAGON) == uses(REPRINT) == [(*use, "yes") for use in expected]
    assert (uses(TRAP), uses(SPELL), uses(100001)) == ([(100005, "set", 1, "yes")], [], [])
    maybe = next(row for row in specific_support(index, WARRIOR) if row.card_id == 100008)
    assert maybe.match == "maybe" and "Level" in maybe.depends_on
    query = "SELECT card_id, use, cards FROM card_support WHERE supported_id = ? ORDER BY cards"
    assert index.rows(query, DRAGON) == expected
    assert Explorer(index.path).support(DRAGON) == specific_support(index, DRAGON)
    assert Explorer(index.path).sql("card-support", {"card": REPRINT}).card_id.tolist() == [use[0] for use in expected]
    rows = json.loads(cli("support", DRAGON, "--use", "search", "--db", index.path, "--format", "json").stdout)
    assert [(row["card_id"], row["summary"], row["from_location"]) for row in rows] == [
        (100001, "Dragon", "LOCATION_GRAVE")
    ]
    section = body(index, f"cards/{DRAGON}/").partition('id="support"')[2]
    assert sorted((use[0] for use in expected), key=lambda n: section.index(f"cards/{n}/")) == [u[0] for u in expected]


def test_a_broad_effect_is_not_stored_but_can_be_asked_for(indexed, cli):
    rows = ROWS | {300000 + n: ROWS[WARRIOR] for n in range(MOST_SUPPORTED)}
    index = indexed(script(taking("LOCATION_GRAVE"), "c:IsLevel(4)"), rows=rows)
    assert index.rows("SELECT * FROM card_support") == specific_support(index, WARRIOR) == []
    assert [(row.card_id, row.cards) for row in broad_support(index, WARRIOR)] == [(100001, MOST_SUPPORTED + 1)]
    assert broad_support(index, DRAGON) == broad_support(index, 100001) == []
    assert "--all adds 1 " in cli("support", WARRIOR, "--db", index.path).stdout
    assert "100001" in cli("support", WARRIOR, "--all", "--db", index.path).stdout


def test_support_follows_edits_to_scripts_and_to_card_data(tmp_path):
    folder, db = tmp_path / "cards", tmp_path / "index.db"
    database = write_cdb(folder / "cards.cdb", ROWS)

    def supported(*tests):
        for number, test in enumerate(tests, 100001):
            (folder / f"c{number}.lua").write_text(script(taking("LOCATION_GRAVE"), test))
        report = build_index(Recipe(paths=(str(folder),), libraries=(str(SAMPLE / "script"),)), db)
        with Index(db) as index:
            assert not index.rows(
                "SELECT * FROM _supported WHERE set_id NOT IN (SELECT set_id FROM _support WHERE set_id)"
            )
            return index.rows("SELECT card_id, supported_id, cards FROM card_support ORDER BY 1, 2"), report.reindexed

    assert supported("c:IsLevel(4)", "c:IsLevel(4)") == ([(100001, WARRIOR, 1), (100002, WARRIOR, 1)], 2)
    assert supported("c:IsLevel(9)") == ([(100001, FUSION, 1), (100002, WARRIOR, 1)], 1)
    assert supported("c:IsLevel(9)", "c:IsLevel(7)") == ([(100001, FUSION, 1), (100002, RITUAL, 1)], 1)
    with closing(sqlite3.connect(database, isolation_level=None)) as cards:
        cards.execute("UPDATE datas SET level = 9 WHERE id = ?", (RITUAL,))
    assert supported()[0] == [(100001, FUSION, 2), (100001, RITUAL, 2)]


def test_real_filters(rush):
    assert [card.card_id for card in matches(rush, 120280031, "spfilter").cards] == [120280002, 120280003]
    materials = matches(rush, 120280031, "matfilter").cards
    assert len(materials) == rush.value("SELECT count(*) FROM cards WHERE type_value & 1")
    assert {card.depends_on for card in materials} == {"it is face-up; it is on the field"}
    assert (120280031, "summon", 2) in [(row.card_id, row.use, row.cards) for row in specific_support(rush, 120280002)]


@pytest.mark.parametrize(("corpus", "least"), [("sample", 5), ("rush", 300)])
def test_support_has_every_named_material(index_named, corpus, least):
    index = index_named(corpus)
    query = """SELECT card_id, passcode FROM material_slots JOIN cards USING (card_id)
        WHERE passcode IN (SELECT card_id FROM cards WHERE alias IS NULL AND type_value NOT NULL)"""
    named = set(index.rows(query))
    assert len(named) > least
    assert named <= set(index.rows("SELECT card_id, supported_id FROM card_support WHERE use = 'material'"))
