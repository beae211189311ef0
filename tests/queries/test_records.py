"""Cards, helpers, reach, matches and stats."""

import pytest

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.cards import card
from explorer.queries.helper_names import helper_names
from explorer.queries.helpers import callsites, helper
from explorer.queries.matches import matches
from explorer.queries.reach import impact, unused_helpers
from explorer.queries.stats import stats
from tests.sources.source_files import write_cdb

DRAGON, WARRIOR = {"type": 0x11, "race": 0x2000}, {"type": 0x11, "race": 1}
FILTERS = """local cm,m=GetID()
function cm.big(c) return c:IsLevelAbove(7) and c:IsRace(RACE_DRAGON) end
function cm.shown(c)
    return not c:IsFacedown() and not c:IsRace(RACE_DRAGON)
end
function cm.pair(g) return g:GetCount()==2 end
function cm.operation(e,tp)
    local g=Duel.GetMatchingGroup(cm.big,tp,LOCATION_HAND,0,nil)
    g=g:Filter(cm.shown,nil)
    g=g:Filter(function(c) return c:IsLevel(4) end,nil)
    return g:CheckSubGroup(cm.pair,2,2)
end"""
LIBRARY = """RushDuel={} RD=RushDuel
function RushDuel.Leaf(n) return n end
function RushDuel.Middle() return RushDuel.Leaf(1) end
-- The top.
function RushDuel.Top()
    return RushDuel.Middle(), RushDuel.Top
end
function RushDuel.Lonely() return RushDuel.Hidden() end
function RushDuel.Hidden() end"""


@pytest.fixture
def chain(index_of):
    scripts = {"c1.lua": "RD.Top()", "c2.lua": "RD.Top()\nprint(RD.Middle)", "c3.lua": "RD.Leaf(1) RD.Leaf('a')"}
    return index_of({"special.lua": LIBRARY, **scripts, "c4.lua": "local n=1 RD.Leaf(n) RD.Leaf()"}, library=False)


@pytest.fixture
def filtered(index_of, tmp_path):
    rows = {11: DRAGON | {"level": 8}, 12: DRAGON | {"level": 4}, 13: WARRIOR | {"level": 8}}
    return index_of({"c100001.lua": FILTERS, "cards.cdb": write_cdb(tmp_path / "cards.cdb", rows).read_bytes()})


def test_a_reprint_has_the_logic_of_its_original_and_each_names_the_other(sample):
    original, reprint = card(sample, 199000005), card(sample, 199000023)
    assert (reprint.reprint_of.card_id, reprint.counts_as, original.reprint_of) == (199000005, None, None)
    assert [other.card_id for other in original.reprints] == [199000023]
    assert reprint.effects == original.effects != []
    assert reprint.set_number != original.set_number


def test_an_alias_with_logic_or_a_name_of_its_own_is_no_reprint(index_of, tmp_path):
    rows = {1: {"name": "A"}, 2: {"name": "A", "alias": 1}, 3: {"name": "B", "alias": 1}, 40: {"name": "A", "alias": 1}}
    index = index_of({"c40.lua": FILTERS, "cards.cdb": write_cdb(tmp_path / "cards.cdb", rows).read_bytes()})
    assert [other.card_id for other in card(index, 1).reprints] == [2]
    for card_id in (3, 40):
        assert (card(index, card_id).reprint_of, card(index, card_id).counts_as.card_id) == (None, 1)


def test_materials_and_mentions_go_both_ways(sample):
    found = card(sample, 199000037)
    procedure = next(call for call in found.constructors if call.helper == "RD.AddFusionProcedure")
    assert [(m.slot, m.passcode) for m in procedure.materials] == [(1, 199000026), (2, 199000033), (3, 199000024)]
    assert procedure.arguments[3].card_name == "Stormroost Elder Dragon"
    assert {mention.card_id for mention in found.mentions} == {199000026, 199000033, 199000024}
    assert 199000037 in [mention.card_id for mention in card(sample, 199000033).mentioned_by]


def test_every_card_agrees_with_the_views(sample):
    for card_id, script in sample.rows("SELECT card_id, script FROM cards"):
        found = card(sample, card_id)
        for records, view in ((found.effects, "effects"), (found.filters, "filters"), (found.findings, "findings")):
            assert len(records) == sample.value(f"SELECT count(*) FROM {view} WHERE script = ?", script)
        for call in found.constructors:
            query = "SELECT param, state, text, value, default_text, prompt FROM arguments WHERE call_id = ?"
            rows = [(a.param, a.state, a.text, a.value, a.default_text, a.prompt) for a in call.arguments]
            assert rows == sample.rows(f"{query} ORDER BY position", call.call_id)


def test_a_broken_script_without_a_row_is_still_a_card(index_of):
    found = card(index_of("function ("), 100001)
    assert (found.name, found.source, found.effects) == (None, "function (", [])
    assert "syntax" in [finding.rule for finding in found.findings]


def test_a_helper_without_a_contract_shows_source_and_use(chain):
    top, leaf = helper(chain, "Top"), helper(chain, "Leaf")
    assert (top.contract, top.summary, top.comment, top.prompts) == ("derived", None, "The top.", None)
    assert top.source == "\n".join(LIBRARY.split("\n")[4:7])
    assert (leaf.callers, helper(chain, "Middle").callees) == (["RD.Middle"], ["RD.Leaf"])
    assert leaf.usage._asdict() == {"calls": 4, "references": 0, "cards": 2, "library_uses": 1, "reached_cards": 4}
    assert [(v.label, v.calls, v.cards) for v in leaf.params[0].values] == [
        ("1", 2, 2),
        ('"a"', 1, 1),
        ("omitted", 1, 1),
    ]
    assert leaf.params[0].types == [("integer", 2), ("string", 1)]


def test_a_changed_function_is_stale_and_a_replaced_one_says_so(index_of, sample):
    index = index_of({"special.lua": "RushDuel={} function RushDuel.Draw(a) end", "c1.lua": ""}, library=False)
    stale = helper(index, "RD.Draw")
    assert (stale.contract, helper(sample, "RD.Draw").contract) == ("stale", "written")
    assert "another version" in stale.contract_note
    assert "RDRule.lua" in helper(sample, "Duel.BreakEffect").replaced_note


def test_each_passed_value_leads_to_as_many_callsites(sample):
    for name in helper_names(sample):
        passed = [(a.param, a.key) for site in callsites(sample, name) if site.card_id for a in site.arguments]
        for param in helper(sample, name).params:
            assert [value.calls for value in param.values] == [passed.count((param.name, v.key)) for v in param.values]
            assert sum(value.calls for value in param.values) == sum(other == param.name for other, _ in passed)


def test_impact_gives_each_card_its_shortest_path(chain):
    found = impact(chain, "RD.Leaf")
    assert [(card.card_id, card.line, card.path) for card in found.cards] == [
        (3, 1, ["RD.Leaf"]),
        (4, 1, ["RD.Leaf"]),
        (2, 2, ["RD.Middle", "RD.Leaf"]),
        (1, 1, ["RD.Top", "RD.Middle", "RD.Leaf"]),
    ]
    assert {route.path[0]: route.cards for route in found.routes} == {"RD.Leaf": 2, "RD.Middle": 1, "RD.Top": 2}
    assert [(unused.helper, unused.library_uses) for unused in unused_helpers(chain)] == [
        ("RD.Lonely", 0),
        ("RD.Hidden", 1),
    ]


def test_impact_agrees_with_the_view(sample):
    reach = sample.rows("SELECT helper, card_id, depth FROM helper_reach")
    found = [(name, card.card_id, card.depth) for name in helper_names(sample) for card in impact(sample, name).cards]
    assert sorted(found) == sorted(reach)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cm.big", {11: "yes"}),
        ("BIG", {11: "yes"}),
        ("s.big", {11: "yes"}),
        (8, {11: "yes"}),
        ("shown", {13: "maybe"}),
        ("4", {13: "maybe"}),
        (10, {12: "yes"}),
    ],
)
def test_matches_are_yes_or_maybe(filtered, name, expected):
    assert {card.card_id: card.match for card in matches(filtered, 100001, name).cards} == expected


def test_matches_explains_what_it_cannot_answer(filtered):
    with pytest.raises(ExplorerError, match="whole group"):
        matches(filtered, 100001, "pair")
    with pytest.raises(NotFoundError, match=r"no filter at line 1\. It has cm\.big \(line 2\)"):
        matches(filtered, 100001, 1)
    with pytest.raises(NotFoundError, match="no script"):
        matches(filtered, 11, "filter")


def test_stats_count_cards_and_library_apart(chain):
    found = stats(chain)
    assert (found.cards, found.card_scripts, found.library_files) == (4, 4, 1)
    assert (found.calls, found.references, found.library_calls, found.helpers_used) == (7, 1, 3, 4)
    assert found.top_helpers[:2] == [("RD.Leaf", 4, 2), ("RD.Top", 2, 2)]
