"""The saved queries over the `actions` view."""

import pytest

from explorer import Explorer
from explorer.model.errors import SqlHint

DRAW, DAMAGE = "Duel.Draw(tp,1,REASON_EFFECT) ", "Duel.Damage(1-tp,500,REASON_EFFECT) "
ASKED, LOW = "Duel.SelectYesNo(tp,0)", "Duel.GetLP(tp)<100"


def script(operation, *settings):
    return f"""local cm,m=GetID()
function cm.initial_effect(c)
    local e1=Effect.CreateEffect(c)
    e1:SetType(EFFECT_TYPE_ACTIVATE)
    {" ".join(settings)}
    e1:SetOperation(function(e,tp) {operation} end)
    c:RegisterEffect(e1)
end"""


@pytest.fixture
def api_of(index_of):
    return lambda *scripts: Explorer(index_of({f"c{n}.lua": text for n, text in enumerate(scripts, 100001)}).path)


def test_a_then_b_keeps_to_one_way_through_an_effect(api_of):
    cases = {
        DRAW + DAMAGE: True,
        DAMAGE + DRAW: False,
        f"{DRAW} if {ASKED} then {DAMAGE} end": True,
        f"if {LOW} then {DRAW} end {DAMAGE}": True,
        f"if {LOW} then {DRAW} else {DAMAGE} end": False,
        f"if {LOW} then {DRAW} return end {DAMAGE}": False,
        f"if {LOW} then {DRAW} elseif Duel.GetLP(tp)<500 then Duel.Recover(tp,1,0) else {DAMAGE} end": False,
        f"if {LOW} then Duel.Recover(tp,1,0) else {DRAW} {DAMAGE} end": True,
        f"if {LOW} then {DRAW} else Duel.Recover(tp,1,0) end {DAMAGE}": True,
        f"if {LOW} then if {ASKED} then {DRAW} end else if {ASKED} then {DAMAGE} end end": False,
        f"if {ASKED} then {DRAW} else {DAMAGE} end": False,
        f"if Duel.SelectOption(tp,1,2)==0 then {DRAW} else {DAMAGE} end": False,
    }
    found = set(api_of(*map(script, cases)).sql("a-then-b", {"first": "draw", "then": "damage"}).card_id)
    assert {text: number in found for number, text in enumerate(cases, 100001)} == cases


def test_actions_are_found_by_cost_and_trigger(api_of):
    pay, on_attack = "e1:SetCost(RD.CostPayLP(500))", "e1:SetCode(EVENT_ATTACK_ANNOUNCE)"
    api = api_of(script(DRAW), script(DRAW, pay), script(DRAW, pay, on_attack), script(DAMAGE, pay, on_attack))

    def cards(**params):
        return api.sql("cards-that", {"verb": "draw", **params}).card_id.tolist()

    assert cards() == cards(location="LOCATION_DECK") == [100001, 100002, 100003]
    assert cards(cost="pay_lp") == [100002, 100003]
    assert cards(cost="pay_lp", event="EVENT_ATTACK_ANNOUNCE") == [100003]
    with pytest.warns(SqlHint, match="Read :"):
        assert (cards(event="attack_announce", location="Deck"), cards(location="GY")) == ([100003], [])
    costs = api.sql("costs-of")
    assert (costs.cost[0], costs.paid[0], costs.gives[0], costs.cards.tolist()) == ("pay_lp", 500, 1, [2, 1])
    verbs = api.sql("verbs").set_index("verb")
    assert (verbs.cards["draw"], verbs.as_cost["draw"], verbs.as_cost["pay_lp"]) == (3, 0, 3)


def test_the_options_of_a_real_choice_do_not_follow_each_other(rush):
    api = Explorer(rush.path)
    assert 120199034 in set(api.sql("a-then-b", {"first": "mill", "then": "destroy"}).card_id)
    assert 120199034 not in set(api.sql("a-then-b", {"first": "change_atk", "then": "destroy"}).card_id)


def test_the_field_includes_its_zones(api_of):
    places = ("LOCATION_MZONE", "LOCATION_SZONE", "LOCATION_ONFIELD", "LOCATION_HAND")
    api = api_of(*(script(f"Duel.Destroy(Duel.GetFieldGroup(tp,0,{place}),REASON_EFFECT)") for place in places))
    found = [api.sql("cards-that", {"location": place}).card_id.tolist() for place in places]
    assert found == [[100001], [100002], [100001, 100002, 100003], [100004]]
