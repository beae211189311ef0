"""An effect's checks against its actions, and its actions against its choices and category."""

import pytest

from tests.checks.harness import HEADER, all_findings, extended, library_of
from tests.checks.snippets import effect, function

FILTERS = (
    function("dragon(c)", "return c:IsFaceup() and c:IsRace(RACE_DRAGON)")
    + function("same(c)", "return c:IsRace(RACE_DRAGON) and c:IsFaceup() and c:IsAbleToHand()")
    + function("aqua(c)", "return c:IsFaceup() and c:IsRace(RACE_AQUA)")
    + function("weaker(c,tp)", "return c:IsFaceup() and c:GetAttack()<Duel.GetLP(tp)")
)
THEIRS, MINE, GRAVE = "0,LOCATION_MZONE", "LOCATION_MZONE,0", "LOCATION_GRAVE,0"
DRAW, CAN_DRAW = "Duel.Draw(tp,2,REASON_EFFECT)", "Duel.IsPlayerCanDraw(tp,2)"
SUMMON = "Duel.SpecialSummon(e:GetHandler(),0,tp,tp,false,false,POS_FACEUP)"
CANDIDATES = f"local g=Duel.GetMatchingGroup(cm.dragon,tp,{THEIRS},nil) local sg=g:Select(tp,1,1,nil) "


def exists(name="dragon", place=THEIRS, count=1):
    return f"Duel.IsExistingMatchingCard(cm.{name},tp,{place},{count},nil,tp)"


def chosen(name="dragon", place=THEIRS, count="1,1"):
    return f"Duel.SelectMatchingCard(tp,cm.{name},tp,{place},{count},nil,tp)"


def destroy(*args, **options):
    return f"Duel.Destroy({chosen(*args, **options)},REASON_EFFECT)"


def to_deck(count):
    return f"if Duel.SendtoDeck({chosen(place=GRAVE, count=count)},nil,2,REASON_EFFECT)~=0 then {DRAW} end"


def card(check, resolution, *setters, cost=None):
    setters = ("Type(EFFECT_TYPE_IGNITION)", "Range(LOCATION_MZONE)", "Target(cm.tg)", "Operation(cm.op)", *setters)
    arguments = "(e,tp,eg,ep,ev,re,r,rp,chk)"
    code = effect(*(f"e1:Set{s}" for s in setters), "e1:SetCost(cm.cost)" if cost else "", "c:RegisterEffect(e1)")
    code += function(f"tg{arguments}", f"if chk==0 then return {check} end") + function("op(e,tp)", resolution)
    if cost:
        code += function(f"cost{arguments}", f"if chk==0 then return {cost[0]} end", cost[1])
    return HEADER + code + FILTERS


def found(code):
    findings = [finding for finding in all_findings(code) if finding.rule != "unused-member"]
    return [f"{finding.rule} {dict(finding.arguments).get('case', '')}".strip() for finding in findings]


WRONG = [
    ("check-mismatch place", card(exists(), destroy(place=MINE))),
    ("check-mismatch place", card(exists(), destroy("aqua", place="LOCATION_MZONE,LOCATION_MZONE"))),
    ("check-mismatch place", card(exists(), f"if {exists(place=GRAVE)} then Duel.Recover(tp,5,REASON_EFFECT) end")),
    ("check-mismatch filter", card(exists(), destroy("aqua"))),
    ("check-mismatch filter", card("true", "", cost=(exists(place=MINE), destroy("aqua", MINE)))),
    ("check-mismatch count", card(exists(), destroy(count="2,2"))),
    ("check-mismatch count", card(exists(count=3), destroy(count="1,2"))),
    ("check-mismatch count", card("Duel.IsPlayerCanDraw(tp,1)", DRAW)),
    ("check-mismatch count", card("true", "", cost=("Duel.CheckLPCost(tp,500)", "Duel.PayLPCost(tp,1000)"))),
    ("check-mismatch player", card("Duel.IsPlayerCanDraw(1-tp,2)", DRAW)),
    ("unchecked-need cards", card("true", destroy())),
    ("unchecked-need draw", card(exists(place=GRAVE), to_deck("1,1"))),
    ("unchecked-need mill", card("true", "Duel.DiscardDeck(tp,2,REASON_EFFECT)")),
    ("unchecked-need pay_lp", card("true", "", cost=("true", "Duel.PayLPCost(tp,1000)"))),
    ("unchecked-need zone", card("true", SUMMON)),
    ("choice-ignored", card(exists(), CANDIDATES + "if #sg>0 then Duel.Destroy(g,REASON_EFFECT) end")),
    (
        "choice-ignored",
        card(
            exists(), CANDIDATES + "local tc=g:GetFirst() while tc do Duel.Destroy(tc,REASON_EFFECT) tc=g:GetNext() end"
        ),
    ),
    ("target-not-set kept_player", card("true", "Duel.Damage(Duel.GetChainInfo(0,CHAININFO_TARGET_PLAYER),5,0)")),
    ("wrong-category", card(CAN_DRAW, DRAW, "Category(CATEGORY_DESTROY)")),
]
RIGHT = {
    "another spelling of the filter": card(exists(), destroy("same")),
    "a filter that computes": card(exists(), destroy("weaker")),
    "the opponent's hand": card("Duel.GetFieldGroupCount(tp,0,LOCATION_HAND)>0", destroy(place="0,LOCATION_HAND")),
    "one more for the cost": card(
        exists(place=MINE, count=2), destroy(place=MINE), cost=("true", "Duel.Release(e:GetHandler(),REASON_COST)")
    ),
    "the card itself will do": card("true", destroy(place=MINE).replace("cm.dragon", "nil")),
    "each side apart": card(exists(place="LOCATION_MZONE,LOCATION_MZONE"), f"{destroy()} {destroy(place=MINE)}"),
    "a cost that is paid on resolution": card(
        "Duel.IsPlayerCanDiscardDeck(1-tp,5)",
        "Duel.DiscardDeck(tp,1,REASON_COST)",
        cost=("Duel.IsPlayerCanDiscardDeckAsCost(tp,1)", ""),
    ),
    "up to two": card(exists(), destroy(count="1,2")),
    "a second, optional step": card(exists(), f"{destroy()} if Duel.SelectYesNo(tp,0) then {DRAW} end"),
    "a draw under its own test": card(exists(), f"{destroy()} if {CAN_DRAW} then {DRAW} end"),
    "drawing what was put back": card(exists(place=GRAVE, count=2), to_deck("2,2")),
    "a cost that supplies the card": card(
        "true", destroy(place=GRAVE), cost=("true", "Duel.SendtoGrave(e:GetHandler(),REASON_COST)")
    ),
    "a free zone": card("Duel.GetLocationCount(tp,LOCATION_MZONE)>0", SUMMON),
    "all but the chosen": card(exists(), CANDIDATES + "g:Sub(sg) Duel.Destroy(g,REASON_EFFECT)"),
    "one category too many": card(CAN_DRAW, DRAW, "Category(CATEGORY_DRAW+CATEGORY_DESTROY)"),
    "no category": card(CAN_DRAW, DRAW),
    "a mandatory flip effect": card("true", destroy()).replace("EFFECT_TYPE_IGNITION", "0x21"),
    "a place that is no mask": card(exists(place="0,-1"), destroy()),
    "a check that cannot be read": card("e:GetHandler().is_ready(tp)", destroy()),
}


@pytest.mark.parametrize(("expected", "code"), WRONG, ids=[case[0] for case in WRONG])
def test_mistakes(expected, code):
    assert found(code) == [expected]


@pytest.mark.parametrize("case", RIGHT)
def test_correct_code(case):
    assert found(RIGHT[case]) == []


def test_a_difference_is_quoted():
    (finding,) = (f for f in all_findings(card(exists(), destroy("aqua"))) if f.rule == "check-mismatch")
    assert "check tests `c:IsRace(RACE_DRAGON)`, and only this tests `c:IsRace(RACE_AQUA)`" in finding.message


def test_a_filter_that_accepts_nothing_has_no_difference_to_quote():
    assert "check-mismatch filter" not in found(card(exists(), destroy("none")) + function("none(c)", "return false"))


def test_a_library_function_that_holds_itself_can_be_a_filter():
    maker = "function RD.Looping() local function f(c) return c:IsFaceup() end return f end"
    code = card(exists().replace("cm.dragon", "RD.Looping()"), destroy("dragon").replace("cm.dragon", "Card.IsFaceup"))
    findings = all_findings(code, library=library_of(extended("RDTarget.lua", maker)))
    assert {finding.rule for finding in findings} == {"unused-member"}
