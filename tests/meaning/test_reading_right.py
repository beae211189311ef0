"""Steps and summaries that were true of the code but easy to read as something else."""

import re
from itertools import product

import pytest

from tests.meaning.conftest import card_with

DRAW = "Duel.Draw(tp,1,REASON_EFFECT)"
BURN = "Duel.Damage(1-tp,500,REASON_EFFECT)"
DRAGON = "function cm.f(c) return c:IsRace(RACE_DRAGON) end"
SELECT = "Duel.Destroy(Duel.GetFieldGroup(tp,LOCATION_MZONE,0):SelectSubGroup(tp,{},false,2,3),REASON_EFFECT)"
GRAVE = "Duel.Destroy(Duel.GetMatchingGroup(cm.f,tp,LOCATION_ONFIELD,0,nil),REASON_EFFECT)"


@pytest.fixture
def summary_of(sample_scripts):
    return lambda body, top="", setup="": sample_scripts.summary(card_with(top, setup, operation=body))[-1]


def test_the_librarys_additional_check_limits_a_selection_until_it_is_cleared(summary_of):
    same = "function cm.same(g) return g:GetClassCount(Card.GetRace)==1 end"
    select = SELECT.format("function(g) return true end")
    said = summary_of(f"aux.GCheckAdditional=cm.same {select} aux.GCheckAdditional=nil {select}", same)
    limited, _, free = said.rpartition("2 to 3")
    assert "they all have the same Type" in limited
    assert "Type" not in free
    assert "`" not in said


def test_the_cards_of_the_event_are_told_from_those_that_the_effect_summons(steps_of):
    summon = "Duel.SpecialSummon(Duel.GetFieldGroup(tp,LOCATION_HAND,0),0,tp,tp,false,false,POS_FACEUP)"
    destroy, setup = "Duel.Destroy(eg,REASON_EFFECT)", "e1:SetCode(EVENT_SUMMON_SUCCESS)"
    for _ in range(2):  # sentences are kept from card to card
        assert steps_of("", setup, operation=destroy)[-1] == "resolution: Destroy the Summoned monsters"
        assert steps_of("", setup, operation=f"{summon} {destroy}")[-1] == (
            "resolution: Destroy the monsters whose Summon triggered this effect"
        )


def test_a_summary_says_that_an_offer_must_have_been_taken(summary_of):
    summon = "RD.CanSelectAndSpecialSummon(1,cm.f,tp,LOCATION_GRAVE,0,1,1,nil,e,POS_FACEUP)"
    assert summary_of(f"if {summon}~=0 then {DRAW} end", DRAGON).endswith(". If that succeeds, draw 1 card.")


def test_a_summary_says_where_an_inner_condition_ends(summary_of):
    assert summary_of(f"if Duel.GetLP(tp)<1000 then if Duel.GetLP(1-tp)<500 then {DRAW} end {BURN} end").endswith(
        "draw 1 card; either way, inflict 500 damage to your opponent."
    )


def test_a_summary_keeps_a_shuffle_and_drops_only_the_test_that_an_excavation_needs(summary_of):
    body = "if Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)<{} then return end"
    body += " Duel.ConfirmDecktop(tp,3) Duel.ShuffleDeck(tp)"
    assert summary_of(body.format(3)) == "[Effect] Excavate the top 3 cards of your Deck. Shuffle your Deck."
    assert "If there are 10 or more cards in your Deck" in summary_of(body.format(10))


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("g:IsExists(Card.IsOnField,1,nil)", "at least 1 of them is on the field"),
        ("not g:IsExists(Card.IsOnField,1,nil)", "none of them is on the field"),
        ("g:FilterCount(Card.IsControler,nil,tp)==2", "exactly 2 of them are controlled by you"),
        ("g:GetCount()<3", "fewer than 3 of them are chosen"),
    ],
)
def test_a_check_counts_the_chosen_cards(summary_of, check, words):
    assert f"(chosen so that {words})" in summary_of(SELECT.format(f"function(g) return {check} end"))


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("c:IsType(TYPE_EQUIP)", "all Equip Spells on"),
        ("not c:IsType(TYPE_EQUIP)", "all non-Equip cards on"),
        ("c:IsType(TYPE_EQUIP+TYPE_NORMAL)", " cards on"),
        (
            "(Duel.IsAbleToEnterBP() and c:IsFaceup()) or c:IsLevel(4)",
            "which either the turn player can enter the Battle Phase and it is face-up, or it is Level 4)",
        ),
    ],
)
def test_nouns(summary_of, test, words):
    assert words in summary_of(GRAVE, f"function cm.f(c) return {test} end")


def test_fusion_materials_are_counted(sample_scripts):
    either = "function cm.g(c) return c:IsRace(RACE_AQUA+RACE_THUNDER) end"
    card = card_with(f"{DRAGON} {either}", "RD.AddFusionProcedure(c,cm.f,cm.f,cm.g)")
    assert "[Summon] Fusion Summon it with 2 Dragon monsters + 1 Aqua or Thunder." in sample_scripts.summary(card)


def test_a_summary_keeps_a_look_at_the_opponents_cards(summary_of):
    show = "Duel.ConfirmCards({},Duel.GetFieldGroup(tp,{})) " + DRAW
    assert "your opponent's hand to you." in summary_of(show.format("tp", "0,LOCATION_HAND"))
    assert summary_of(show.format("1-tp", "LOCATION_HAND,0")) == "[Effect] Draw 1 card."


LOW = "Duel.GetLP(tp)<1000"
HAND = "Duel.GetFieldGroupCount(tp,LOCATION_HAND,0)"


def test_differently_nested_steps_never_get_the_same_summary(summary_of):
    def blocks(size):
        """Every way to arrange so many statements. They are all alike, so only their nesting tells them apart."""
        if not size:
            yield ""
        for first in range(1, size + 1):
            yield from map(" ".join, product(statements(first), blocks(size - first)))

    def statements(size):
        if size == 1:
            yield DRAW
            return
        for head in (f"if Duel.GetLP(tp)<{size} then", "for i=1,2 do"):
            yield from (f"{head} {body} end" for body in blocks(size - 1))
        for part in range(1, size - 1):
            for one, other in product(blocks(part), blocks(size - 1 - part)):
                yield f"if Duel.GetLP(tp)<{size} then {one} else {other} end"

    scripts = {}
    for body in blocks(5):
        scripts.setdefault(re.sub(r"than \d", "", summary_of(body)), []).append(body)
    assert len(scripts) > 100
    assert [bodies for bodies in scripts.values() if len(bodies) > 1] == []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            f"if {LOW} then if {HAND}>0 then {DRAW} end end",
            "If your LP is less than 1000 and there is a card in your hand, draw 1 card.",
        ),
        (
            f"if {DRAW}>0 then for i=1,2 do {DRAW} end end",
            "Draw 1 card. If that succeeds, do this 2 times: draw 1 card.",
        ),
        (f"local n={HAND} {DRAW} Duel.Recover(tp,n,0)", "(X = the number of cards in your hand beforehand)."),
        (f"local n={HAND} {DRAW} if n>0 then {DRAW} end", "If there is a card in your hand beforehand, draw 1 card."),
        (
            "local g=Duel.GetFieldGroup(tp,LOCATION_HAND,0) Duel.SendtoGrave(g,0) Duel.Draw(tp,#g,0)",
            "(X = the number of cards in your hand beforehand).",
        ),
        (
            "Duel.Destroy(Duel.SelectMatchingCard(tp,nil,tp,LOCATION_MZONE,0,1,1,nil),0)",
            "] Destroy 1 monster on your field.",
        ),
        (
            f"local tc=Duel.GetAttackTarget() if tc and tc:IsFaceup() then {DRAW} end",
            "] If the attacked monster is face-up, draw 1 card.",
        ),
        (
            "Duel.DiscardDeck(tp,2,REASON_EFFECT)"
            f" if Duel.GetOperatedGroup():IsExists(Card.IsLocation,1,nil,LOCATION_GRAVE) then {DRAW} end",
            "to the GY. Then, draw 1 card.",
        ),
    ],
)
def test_a_summary(summary_of, body, words):
    assert summary_of(body).endswith(words)


@pytest.mark.parametrize(("several", "is_one_step"), [(1, True), (2, False)])
def test_a_choice_that_is_skipped_for_a_single_card_is_one_step(summary_of, several, is_one_step):
    said = summary_of(
        "local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0) if #g>0 then local top=g:GetMinGroup(Card.GetAttack)"
        f" if #top>{several} then Duel.Destroy(top:Select(tp,1,1,nil),0) else Duel.Destroy(top,0) end end"
    )
    one_step = "[Effect] Destroy 1 of the cards with the lowest ATK among the monsters on your field."
    assert (said == one_step) == is_one_step


def test_what_the_cost_was_has_no_time(summary_of):
    top = (
        "cm.pay=RD.CostSendHandToGrave(nil,1,2,function(g) return g:Filter(cm.f,nil):GetClassCount(Card.GetLevel) end)"
    )
    said = summary_of(f"local n=e:GetLabel() {BURN} if n==2 then {DRAW} end", f"{DRAGON} {top}", "e1:SetCost(cm.pay)")
    assert said.endswith(
        "If the number of different Levels among the Dragon monsters used for the cost is 2, draw 1 card."
    )
