"""Texts that no sample card has, so that their code must be put together from parts."""

import re

import pytest

from explorer import Explorer
from explorer.draft.assembly.script import Style, assemble, with_slots
from explorer.draft.fragments import Fragment, Line
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from tests.sources.source_files import write_cdb

PAY, THIS_TURN = "[REQUIREMENT]\nPay 300 LP.\n[EFFECT]\n", "until the end of this turn"

CASES = {
    "a count as an amount": (
        f"{PAY}This card gains ATK equal to the number of Fiend monsters in your GY x 200 {THIS_TURN}.",
        [
            "function cm.exfilter(c) return c:IsRace(RACE_FIEND) end",
            "if chk==0 then return Duel.IsExistingMatchingCard(cm.exfilter,tp,LOCATION_GRAVE,0,1,nil) end",
            "local atk=Duel.GetMatchingGroupCount(cm.exfilter,tp,LOCATION_GRAVE,0,nil)*200",
            "RD.AttachAtkDef(e,c,atk,0,",
        ],
    ),
    "a test of what was paid": (
        "[REQUIREMENT]\nSend 1 card from your hand to the GY.\n[EFFECT]\nDraw 1 card. "
        "If a Dragon monster was sent to the GY to meet the requirement, gain 400 LP.",
        [
            "function(g) return g:IsExists(cm.exfilter,1,nil) and 1 or 0 end)",
            "0 and e:GetLabel()==1 then",
        ],
    ),
    "a test that no card makes": (
        "[REQUIREMENT]\nYour opponent has exactly 2 cards in their hand.\n[EFFECT]\nDraw 1 card.",
        ["return Duel.GetFieldGroupCount(tp,0,LOCATION_HAND)==2", "e1:SetCondition(cm.condition)"],
    ),
    "you can": (
        f"{PAY}Draw 1 card. Then, you can make this card gain 300 ATK {THIS_TURN}.",
        ["0 and Duel.SelectYesNo(tp,aux.Stringid(m,1)) then", "RD.AttachAtkDef(e,c,300,0,"],
    ),
    "a monster that was Summoned": (
        f"{PAY}Special Summon 1 Dragon monster from your GY. It gains 300 ATK {THIS_TURN}.",
        ["POS_FACEUP)~=0 then local tc=Duel.GetOperatedGroup():GetFirst() RD.AttachAtkDef(e,tc,300,0,"],
    ),
    "the Level of a chosen monster": (
        f"{PAY}Choose 1 face-up Dragon monster you control. It gains ATK equal to its Level x 100 {THIS_TURN}.",
        ["function(g) local atk=g:GetFirst():GetLevel()*100", ",atk,0,"],
    ),
    "a Continuous Effect with a condition": (
        "[REQUIREMENT]\nNone\n[CONTINUOUS EFFECT]\nWhile you have 3 or more Dragon monsters in your GY, "
        "this card cannot be destroyed by your opponent's Trap effects.",
        [
            "e1:SetCondition(cm.condition)",
            "local tp=e:GetHandlerPlayer() return Duel.IsExistingMatchingCard(cm.exfilter,tp,LOCATION_GRAVE,0,3,nil)",
        ],
    ),
    "a later draw": (
        f"{PAY}This card gains 300 ATK {THIS_TURN}. Then, draw 2 cards.",
        ["if chk==0 then return Duel.IsPlayerCanDraw(tp,2) end"],
    ),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("corpus", ["sample", "rush"])
def test_code_is_put_together(case, corpus, index_named):
    text, expected = CASES[case]
    draft = Explorer(index_named(corpus).path).draft(text=text, type="monster")
    assert draft.todo == []
    code = re.sub(r"\s+", " ", draft.script)
    assert corpus == "rush" or [part for part in expected if part not in code] == [], draft.script


TWO_OPTIONS = (
    f"[REQUIREMENT]\nPay 300 LP.\n[MULTI-CHOICE EFFECT]\n● This card gains 300 ATK {THIS_TURN}.\n● Draw 1 card."
)


def test_options_are_written_with_the_librarys_helper(rush):
    draft = Explorer(rush.path).draft(text=TWO_OPTIONS)
    assert draft.todo == []
    assert "RD.CreateMultiChooseEffect(c,nil,cm.cost,aux.Stringid(m,1),nil,cm.operation1," in draft.script
    assert [prompt.slot for prompt in draft.prompts] == [1, 2]


def test_options_are_a_todo_in_a_library_without_that_helper(sample):
    assert Explorer(sample.path).draft(text=TWO_OPTIONS).todo[0].text == "The choice between the effects"


def test_each_option_gets_its_own_functions():
    cost = Fragment([], [Line("setter", "e0:SetCost(cm.cost)"), Line("definition", "cm.cost=Pay(1)")], 0)
    first = Fragment([], [Line("step", "First()")], option=1)
    lines = [Line("condition", "local c=e:GetHandler()", "shorthand"), Line("condition", "Can(c)", "test")]
    second = Fragment([], [*lines, Line("step", "Second()")], categories=["CATEGORY_DRAW"], option=2)
    script = assemble([Fragment([], []), cost, first, second], Style(), lambda _: False)
    code = re.sub(r"\s+", " ", with_slots(script, [1, 2], Style())).replace("e,tp,eg,ep,ev,re,r,rp", "...")
    assert code.partition("--Multi-Choose Effect ")[2] == (
        "local e1,e2=RD.CreateMultiChooseEffect(c,nil,cm.cost,aux.Stringid(m,1),nil,cm.operation1,"
        "aux.Stringid(m,2),cm.target2,cm.operation2) e2:SetCategory(CATEGORY_DRAW) end cm.cost=Pay(1) "
        "function cm.target2(...,chk) if chk==0 then return Can(e:GetHandler()) end "
        "Duel.Hint(HINT_OPSELECTED,1-tp,e:GetDescription()) end "
        "function cm.operation1(...) First() end function cm.operation2(...) Second() end "
    )


def test_a_reprint_runs_its_originals_script_unless_its_text_differs(sample, tmp_path):
    text, card_type = sample.rows("SELECT text, type_value FROM cards WHERE card_id = 199000005")[0]
    row = {"alias": 199000005, "type": card_type, "name": "Again"}
    write_cdb(
        tmp_path / "a.cdb", {100000001: {**row, "desc": text}, 100000002: {**row, "desc": text.replace("400", "900")}}
    )
    build_index(Recipe(corpus="sample", paths=(str(tmp_path),)), tmp_path / "index.db")
    explorer = Explorer(tmp_path / "index.db")
    assert explorer.draft(100000001).script == "RD.AlternateCard(199000005)\n"
    assert "RD.AttachAtkDef(e,c,900,0," in explorer.draft(100000002).script
