"""The records themselves, and what SQL and Python users get of them."""

from explorer.meaning.records import YOU, Action, Cards, Duration, Number, Pick, walk
from explorer.queries.cards import card
from tests.meaning.conftest import card_with

DRAGON = "function cm.f(c) return c:IsRace(RACE_DRAGON) and c:IsLevelAbove(7) end"
BOOST = (
    "RD.CanSelectAndDoAction(1,2,cm.f,tp,0,LOCATION_MZONE,1,2,nil,function(g)"
    " RD.AttachAtkDef(e,g:GetFirst(),-700,0,RESET_PHASE+PHASE_END) end)"
)
DRAW_THEN_DESTROY = (
    "if Duel.Draw(tp,2,REASON_EFFECT)~=0 then RD.CanSelectAndDoAction(1,2,cm.f,tp,0,LOCATION_MZONE,1,2,nil,"
    "function(g) Duel.BreakEffect() Duel.Destroy(g,REASON_EFFECT) end) end"
)


def effect_of(scripts, text):
    return scripts.analyse(text).description.meaning.effects[0].meaning


def test_amounts_counts_tests_places_and_durations_have_their_own_spans(sample_scripts):
    text = card_with(DRAGON, operation=BOOST)
    records = list(walk(effect_of(sample_scripts, text)))
    pick, duration = (next(record for record in records if type(record) is kind) for kind in (Pick, Duration))
    boost = next(record for record in records if type(record) is Action and record.verb == "change_atk")
    level = pick.cards.filter.items[1]
    parts = (boost.amount, pick.min, pick.max, level, level.args[0], pick.cards.place.other, duration)
    assert [text[part.at.start : part.at.end] for part in parts] == [
        *("-700", "1", "2", "c:IsLevelAbove(7)", "7", "LOCATION_MZONE", "RESET_PHASE+PHASE_END")
    ]


def test_two_spellings_of_one_meaning_are_equal(sample_scripts):
    plain = card_with(operation="Duel.Draw(tp,2,REASON_EFFECT)")
    other = card_with("\n\n", operation="local n=1+1 RD.Draw(tp,n)")
    assert effect_of(sample_scripts, plain) == effect_of(sample_scripts, other)
    assert effect_of(sample_scripts, plain) != effect_of(sample_scripts, plain.replace("(tp,2", "(1-tp,2"))
    assert hash(Cards(excluding=YOU)) == hash(Cards(excluding=YOU)) and Number(1) != Number(2)


def test_the_actions_view_and_the_card_record(index_of):
    index = index_of(card_with(DRAGON, "e1:SetCost(RD.CostPayLP(500))", operation=DRAW_THEN_DESTROY))
    columns = "stage, verb, optional, min, max, amount, from_location, to_location, side, f.name, s.helper"
    joins = "LEFT JOIN filters f USING (filter_id) LEFT JOIN callsites s USING (call_id)"
    columns = columns.replace("stage", "a.stage")
    assert index.rows(f"SELECT {columns} FROM actions a {joins} WHERE verb != 'test' ORDER BY step") == [
        ("cost", "pay_lp", 0, None, None, 500, None, None, "you", None, "RD.CostPayLP"),
        ("resolution", "draw", 0, None, None, 2, "LOCATION_DECK", "LOCATION_HAND", "you", None, "Duel.Draw"),
        ("resolution", "choose", 1, 1, 2, None, "LOCATION_MZONE", None, "opponent", "cm.f", "RD.CanSelectAndDoAction"),
        (
            "resolution",
            "destroy",
            1,
            1,
            2,
            None,
            "LOCATION_MZONE",
            "LOCATION_GRAVE",
            "opponent",
            "cm.f",
            "Duel.Destroy",
        ),
    ]
    found = card(index, 100001)
    assert [action.verb for action in found.effects[0].actions] == [
        "test",
        "pay_lp",
        "draw",
        "test",
        "choose",
        "destroy",
    ]
    assert [(line.heading, line.text) for line in found.summary] == [
        ("Requirement", "Pay 500 LP."),
        (
            "Effect",
            "Draw 2 cards. Then, you can destroy 1 to 2 Level 7 or higher Dragon monsters on your opponent's field.",
        ),
    ]


def test_a_helper_without_a_contract_is_read_through_its_body(index_of):
    library = (
        "function RD.Gift(p,n) if Duel.Draw(p,n,REASON_EFFECT)>0 then Duel.Recover(1-p,n*100,REASON_EFFECT) end end"
    )
    library += "\nfunction RD.Odd(p) Duel.Draw(p,1,REASON_EFFECT) Duel.Mystery(p) end"
    index = index_of({"new.lua": library, "c100001.lua": card_with(operation="RD.Gift(tp,2) RD.Odd(tp)")})
    assert index.column("SELECT text FROM effect_steps ORDER BY step") == [
        *("Draw 2 cards", "If that succeeds:", "Have your opponent gain 200 LP", "`RD.Odd(tp)`")
    ]
    assert index.column("SELECT verb FROM actions ORDER BY step")[-1] == "unknown"


def test_a_filter_that_is_local_to_a_helper_is_read(index_of):
    library = (
        "function RD.Wipe(p) local f=function(c) return c:IsLevel(3) end"
        " Duel.Destroy(Duel.GetMatchingGroup(f,p,0,LOCATION_MZONE,nil),REASON_EFFECT) end"
    )
    index = index_of({"new.lua": library, "c100001.lua": card_with(operation="RD.Wipe(tp)")})
    assert "Destroy all Level 3 monsters" in index.column("SELECT text FROM effect_steps")[0]
