"""What `test_real_cards.py` asks of real cards, asked of invented ones on a stand-in for the whole library."""

import pytest

from tests.checks.harness import source
from tests.generated.library import whole_library
from tests.meaning.conftest import card_with

END = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END"
SAY = "aux.Stringid(m,1)"


def doing(code, top=""):
    return card_with(top, operation=f"local c=e:GetHandler() {code}")


def granting(code, value, condition=""):
    condition = condition and f"granted:SetCondition(function(e) return {condition} end)"
    return doing(f"local granted=RD.CreateSingleEffect(e,{SAY},c,{code},{value},{END}) {condition}")


def lasting(kind, code, setter):
    return card_with(
        setup=f"local e2=Effect.CreateEffect(c) e2:SetType({kind}) e2:SetCode({code}) e2:{setter} c:RegisterEffect(e2)"
    )


def to_deck_top(most):
    action = "function(g) RD.SendToDeckTop(g,e,tp,REASON_EFFECT) end"
    return doing(f"RD.SelectAndDoAction(HINTMSG_TODECK,nil,tp,LOCATION_GRAVE,0,1,{most},nil,{action})")


LIMITS = {
    "can make 2 extra attacks until the end of this turn, while your LP is at least your opponent's LP": doing(
        f"RD.AttachExtraAttack(e,c,2,{SAY},{END}):SetCondition(function() return Duel.GetLP(tp)>=Duel.GetLP(1-tp) end)"
    ),
    "by battle until the end of this turn, while this card is in face-up Defense Position": granting(
        "EFFECT_INDESTRUCTABLE_BATTLE", 1, "e:GetHandler():IsPosition(POS_FACEUP_DEFENSE)"
    ),
    "cannot be activated until the end of this turn, while this card is controlled by your opponent": granting(
        "EFFECT_CANNOT_TRIGGER", 1, "e:GetHandler():IsControler(1-tp)"
    ),
    "This card cannot attack Attack Position monsters": granting(
        "EFFECT_CANNOT_SELECT_BATTLE_TARGET", "function(e,c) return c:IsAttackPos() end"
    ),
    "The original DEF of this card becomes 100": doing(f"RD.SetBaseAtkDef(e,c,nil,100,{END})"),
    "up to 2 times a turn, by your opponent's Spell effects": doing(
        f"RD.CreateSingleEffect(e,{SAY},c,EFFECT_INDESTRUCTABLE_COUNT,cm.spells,{END}):SetCountLimit(2)",
        "function cm.spells(e,re,r,rp) return r&REASON_EFFECT~=0 and rp~=e:GetHandlerPlayer()"
        " and re:IsActiveType(TYPE_SPELL) end",
    ),
    "This card inflicts double piercing damage": doing(f"RD.AttachPierce(e,c,{SAY},{END}):SetValue(DOUBLE_DAMAGE)"),
    "The equipped monster inflicts piercing damage, while the equipped monster is WATER": lasting(
        "EFFECT_TYPE_EQUIP",
        "EFFECT_PIERCE",
        "SetCondition(function(e) return e:GetHandler():GetEquipTarget():IsAttribute(ATTRIBUTE_WATER) end)",
    ),
    "This card cannot be destroyed by battle with a Level 3 or lower monster": lasting(
        "EFFECT_TYPE_SINGLE", "EFFECT_INDESTRUCTABLE_BATTLE", "SetValue(function(e,c) return c:IsLevelBelow(3) end)"
    ),
    "Choose any number of cards in your GY": to_deck_top(99),
    "the number of different names among the Fish monsters in your GY": doing(
        "local g=Duel.GetMatchingGroup(Card.IsRace,tp,LOCATION_GRAVE,0,nil,RACE_FISH)"
        " Duel.Recover(tp,g:GetClassCount(Card.GetCode)*200,REASON_EFFECT)"
    ),
    "Your LP is less than your opponent's LP": card_with(condition="return RD.IsLPBelowOpponent(tp,1)"),
    "This card loses X ATK until the end of this turn (X = the die's result \N{MULTIPLICATION SIGN} 200)": doing(
        f"RD.AttachAtkDef(e,c,-200*Duel.TossDice(tp,1),0,{END})"
    ),
    "Choose the materials from the monsters in your hand or Monster Zone": doing(
        f"RD.CanFusionSummon({SAY},nil,nil,nil,0,0,nil,RD.FusionToGrave,e,tp,POS_FACEUP,true)"
    ),
    "Activate this card": card_with(),
}


def told(script):
    effects = whole_library().analyse(source("c100001.lua", script)).description.effects
    return [effect for effect in effects if effect.lines]


@pytest.mark.parametrize("words", LIMITS)
def test_no_limit_is_left_out(words):
    steps = [line.text for effect in told(LIMITS[words]) for line in effect.lines if not line.boilerplate]
    assert any(words in step for step in steps), steps


@pytest.mark.parametrize(("most", "asks"), [(1, False), (3, True)])
def test_one_card_needs_no_ordering(most, asks):
    (effect,) = told(to_deck_top(most))
    assert [line.chooses for line in effect.lines if line.text.startswith("Place the chosen")] == [asks]


def test_a_clone_is_not_told_twice():
    clone = (
        "e1:SetCode(EVENT_SUMMON_SUCCESS) local e2=e1:Clone() e2:SetCode(EVENT_SPSUMMON_SUCCESS) c:RegisterEffect(e2)"
    )
    (effect,) = told(card_with(setup=clone, operation="Duel.Draw(tp,1,REASON_EFFECT)"))
    assert effect.headline.endswith("when a monster is Normal or Special Summoned")
