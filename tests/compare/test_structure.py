"""Scripts that have every value of their texts, but put them together in another way."""

import pytest

from tests.compare.test_findings import (
    GRAVE_COUNT,
    about_text,
    destroy,
    destroying,
    doing,
    needing,
    statuses,
    with_requirement,
)
from tests.meaning.conftest import card_with

DRAW, GAIN = "Duel.Draw(tp,1,REASON_EFFECT) ", "Duel.Recover(tp,500,REASON_EFFECT) "
PAY, IS_LOW = "Duel.PayLPCost(tp,500) ", "Duel.GetLP(tp)<=1000"
ROCK, FISH, FIRE = "c:IsRace(RACE_ROCK)", "c:IsRace(RACE_FISH)", "c:IsAttribute(ATTRIBUTE_FIRE)"
BYPASSED = "a card can pass the script's filter without that test, because of an `or`"
ROLL = "local d=Duel.TossDice(tp,1) "


def fusing(materials):
    return (
        f"local cm,m=GetID()\nfunction cm.initial_effect(c)\nRD.AddFusionProcedure(c,{materials})\nend\n"
        f"function cm.rock(c) return {ROCK} end"
    )


def damaging(amount):
    return doing(f"Duel.Damage(1-tp,{amount},REASON_EFFECT)")


def raising(condition):
    return (
        "local cm,m=GetID()\nfunction cm.initial_effect(c)\nlocal e1=Effect.CreateEffect(c)\n"
        "e1:SetType(EFFECT_TYPE_SINGLE) e1:SetCode(EFFECT_UPDATE_ATTACK) e1:SetValue(500)\n"
        f"e1:SetCondition(function(e) return {condition} end) c:RegisterEffect(e1)\nend"
    )


# A text, a right script, a wrong one, and what is reported of that.
FOUND = {
    "or for and": (
        destroy("1 FIRE Rock monster"), destroying(f"{ROCK} and {FIRE}"), destroying(f"{ROCK} or {FIRE}"),
        f"FIRE, but {BYPASSED}",
    ),
    "no brackets": (
        destroy("1 face-up Rock or Fish monster"), destroying(f"c:IsFaceup() and ({ROCK} or {FISH})"),
        destroying(f"c:IsFaceup() and {ROCK} or {FISH}"), f"face-up, but {BYPASSED}",
    ),
    "a number for a formula": (
        "Inflict 100 damage to your opponent for each card in your GY.", damaging(f"{GRAVE_COUNT}*100"), damaging(100),
        "100 for each, but the script has 100",
    ),
    "a formula for a number": (
        "Inflict 100 damage to your opponent.", damaging(100), damaging(f"{GRAVE_COUNT}*100"),
        "100, but the script has 100 for each",
    ),
    "too few materials": (
        '"Moss" + 2 Rock monsters', fusing("100002,cm.rock,cm.rock"), fusing("100002,cm.rock"),
        "3 Fusion Materials, but the script has 2 Fusion Materials",
    ),
    "too many materials": (
        "怪兽（岩石族）×2", fusing("cm.rock,cm.rock"), fusing("cm.rock,cm.rock,cm.rock"),
        "2 Fusion Materials, but the script has 3 Fusion Materials",
    ),
    "another exception": (
        "Destroy 1 monster your opponent controls, except a Rock monster.", destroying(f"not {ROCK}"),
        destroying(f"not {FISH}"), "not Rock, but the script has not Fish",
    ),
}  # fmt: skip
# The same, where the difference is not sure enough for a finding.
DOUBTED = {
    "order": ("Draw 1 card. Then, gain 500 LP.", doing(DRAW + GAIN), doing(GAIN + DRAW)),
    "another step's condition": (
        "Draw 1 card. If your LP are 1000 or less, gain 500 LP.",
        doing(f"{DRAW} if {IS_LOW} then {GAIN} end"), doing(f"if {IS_LOW} then {DRAW} end {GAIN}"),
    ),
    "a condition too early": (
        "Draw 1 card. If your LP are 1000 or less, gain 500 LP.",
        doing(f"if {IS_LOW} then {DRAW} {GAIN} else {DRAW} end"), doing(f"if {IS_LOW} then {DRAW} {GAIN} end"),
    ),
    "an extra condition": ("Draw 1 card.", doing(DRAW), doing(f"if {IS_LOW} then {DRAW} end")),
    "if you do": ("Draw 1 card. If you do, gain 500 LP.", doing(f"if {DRAW}~=0 then {GAIN} end"), doing(DRAW + GAIN)),
    "either requirement": (
        with_requirement("Your LP are 1000 or less and you have 4 or more cards in your GY."),
        needing(f"{IS_LOW} and {GRAVE_COUNT}>=4"), needing(f"{IS_LOW} or {GRAVE_COUNT}>=4"),
    ),
    "the opposite turn": (
        with_requirement("During the turn you Normal Summoned this card."),
        needing("RD.IsSummonTurn(e:GetHandler())"), needing("not RD.IsSummonTurn(e:GetHandler())"),
    ),
    "whose turn": (
        "[CONTINUOUS EFFECT] During your turn, this card gains 500 ATK.",
        raising("Duel.GetTurnPlayer()==e:GetHandlerPlayer()"), raising("Duel.GetTurnPlayer()~=e:GetHandlerPlayer()"),
    ),
    "crossed alternatives": (
        destroy("1 Level 4 Rock monster or Level 5 Fish monster"),
        destroying(f"c:IsLevel(4) and {ROCK} or {FISH} and c:IsLevel(5)"),
        destroying(f"c:IsLevel(5) and {ROCK} or {FISH} and c:IsLevel(4)"),
    ),
    "two names at once": (
        destroy('1 "Moss" or "Fern"'), destroying("c:IsCode(100002) or c:IsCode(100003)"),
        destroying("c:IsCode(100002) and c:IsCode(100003)"),
    ),
    "the wrong material twice": (
        '"Moss" + "Moss" + "Fern"', fusing("100002,100003,100002"), fusing("100002,100003,100003"),
    ),
    "a state that is not tested": (
        "Draw 1 card. If this card is in Maximum Mode, gain 500 LP.",
        doing(f"{DRAW} if RD.IsMaximumMode(e:GetHandler()) then {GAIN} end"), doing(DRAW + GAIN),
    ),
    "twice": ("Draw 1 card.", doing(DRAW), doing(DRAW * 2)),
    "once": ("Draw 1 card. Then, draw 1 card.", doing(DRAW * 2), doing(DRAW)),
    "in a loop": ("Draw 1 card.", doing(DRAW), doing(f"for i=1,3 do {DRAW} end")),
    "never": ("Draw 1 card.", doing(DRAW), doing(DRAW).replace("c:RegisterEffect(e1)", "")),
    "a cost that is paid late": (
        with_requirement("Pay 500 LP."), card_with(cost=f"if chk==0 then return true end {PAY}", operation=DRAW),
        doing(PAY + DRAW),
    ),
    "a die": (
        "Roll a six-sided die. If the result is 5 or higher, draw 1 card.",
        doing(f"{ROLL} if d==5 or d==6 then {DRAW} end"), doing(f"{ROLL} if d==5 then {DRAW} end"),
    ),
    "all but one result": (
        "掷1次骰子。6以外出现的场合，自己抽1张。",
        doing(f"{ROLL} if d<6 then {DRAW} end"), doing(f"{ROLL} if d==6 then {DRAW} end"),
    ),
    "other": (
        destroy("1 other face-up monster"), destroying().replace("1,1,nil", "1,1,e:GetHandler()"), destroying(),
    ),
    "an amount that is not understood": ("Inflict 100 damage to your opponent.", damaging(100), damaging("cm.x()")),
}  # fmt: skip


@pytest.mark.parametrize("case", FOUND | DOUBTED)
def test_only_the_right_script_agrees(analyse, case):
    text, right, wrong, *words = (FOUND | DOUBTED)[case]
    right, wrong = analyse(text, right), analyse(text, wrong)
    assert (about_text(right), set(statuses(right.alignments[0]))) == ([], {"agrees"})
    assert set(statuses(wrong.alignments[0])) - {"agrees"} == {"differs" if words else "not read"}
    assert [finding.message.partition(": “")[0] for finding in about_text(wrong)][:1] == [
        f"The text says {said}" for said in words
    ]
