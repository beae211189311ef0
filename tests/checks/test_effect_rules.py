"""Effects that lack a setting or have a wrong one, and what a card must declare."""

import pytest

from explorer.model.card_terms import TYPE_EFFECT, TYPE_FUSION, TYPE_MONSTER, TYPE_RITUAL, TYPE_SPELL, TYPE_TRAP
from tests.checks.harness import HEADER, all_findings, library_with_card
from tests.checks.snippets import effect, function, operation

MONSTER, FUSION, FIELD_SPELL = TYPE_MONSTER | TYPE_EFFECT, TYPE_MONSTER | TYPE_FUSION, TYPE_SPELL | 0x80000
REGISTER = "c:RegisterEffect(e1)"
MZONE, ATK, VALUE = "Range(LOCATION_MZONE)", "Code(EFFECT_UPDATE_ATTACK)", "Value(100)"
SINGLE, FIELD, IGNITION = (f"Type(EFFECT_TYPE_{name})" for name in ("SINGLE", "FIELD", "IGNITION"))
SUMMON = "Code(EVENT_SUMMON_SUCCESS)"
STEP = "Duel.SpecialSummonStep(e:GetHandler(),0,tp,tp,false,false,POS_FACEUP)"


def with_setters(*setters, last=REGISTER):
    return effect(*(f"e1:Set{setter}" for setter in setters), last)


def set_up(*lines):
    return function("initial_effect(c)", *lines)


def found(code, card_type):
    findings = all_findings(HEADER + code, library=library_with_card(card_type))
    return [f"{f.rule} {dict(f.arguments).get('case', '')}".strip() for f in findings if f.rule != "unused-member"]


WRONG = [
    ("incomplete-effect type", with_setters(ATK, VALUE), 0),
    ("incomplete-effect type", set_up("local e1=RD.CreateFusionEffect(c)", REGISTER), 0),
    ("incomplete-effect scope", with_setters("Type(0x80)", SUMMON), 0),
    ("incomplete-effect event", with_setters("Type(EFFECT_TYPE_ACTIVATE)"), 0),
    ("incomplete-effect code", with_setters(SINGLE, VALUE), 0),
    ("incomplete-effect range", with_setters(SINGLE, ATK, VALUE, "Property(EFFECT_FLAG_SINGLE_RANGE)"), 0),
    ("incomplete-effect range", with_setters(FIELD, ATK, VALUE, "TargetRange(LOCATION_MZONE,0)"), 0),
    ("incomplete-effect target range", with_setters(FIELD, ATK, VALUE, MZONE), 0),
    ("incomplete-effect value", with_setters(SINGLE, ATK), 0),
    ("conflicting-settings event", with_setters(SINGLE, SUMMON), 0),
    ("conflicting-settings code", with_setters("Type(EFFECT_TYPE_ACTIVATE)", ATK), 0),
    ("conflicting-settings ignored", with_setters(SINGLE, ATK, VALUE, "Cost(function() return true end)"), 0),
    ("conflicting-settings single", with_setters(SINGLE, ATK, VALUE, "Target(function() return true end)"), 0),
    ("impossible-range", with_setters(IGNITION, "Range(LOCATION_SZONE)"), MONSTER),
    ("impossible-range", with_setters(IGNITION, "Range(LOCATION_EXTRA)"), MONSTER),
    ("impossible-range", with_setters(IGNITION, MZONE), FIELD_SPELL),
    ("impossible-range", with_setters(IGNITION, "Range(LOCATION_FZONE)"), TYPE_TRAP),
    ("impossible-range activation", with_setters("Type(EFFECT_TYPE_ACTIVATE)", "Code(EVENT_FREE_CHAIN)"), MONSTER),
    ("missing-procedure Ritual", set_up("RD.AddFusionProcedure(c,100002,100002)"), FUSION | TYPE_RITUAL),
    ("missing-procedure type", set_up("RD.AddFusionProcedure(c,100002,100002)"), MONSTER),
    (
        "misplaced-setter",
        with_setters(IGNITION, MZONE, last=f"{REGISTER} local e2=e1:Clone() e1:SetCountLimit(1) c:RegisterEffect(e2)"),
        0,
    ),
    (
        "misplaced-setter",
        set_up("c:EnableReviveLimit()")
        + operation(
            "local e1=Effect.GlobalEffect()", f"e1:Set{FIELD} e:SetReset(RESET_PHASE)", "Duel.RegisterEffect(e1,tp)"
        ),
        0,
    ),
    ("unfinished-summon", with_setters("Type(0x201)", SUMMON, "Operation(cm.operation)") + operation(STEP), 0),
]
RIGHT = [
    (with_setters(FIELD, ATK, VALUE, "TargetRange(LOCATION_MZONE,0)", last="Duel.RegisterEffect(e1,0)"), 0),
    (with_setters(FIELD, "Property(EFFECT_FLAG_CLIENT_HINT)", last="Duel.RegisterEffect(e1,0)"), 0),
    (with_setters(IGNITION, last=f"if c:IsFaceup() then e1:Set{MZONE} end {REGISTER}"), 0),
    (with_setters(SINGLE, ATK, last=f"{REGISTER} cm.later=function() e1:SetValue(5) end"), 0),
    (with_setters("Type(0x1000+EFFECT_TYPE_IGNITION)"), MONSTER),
    (with_setters(IGNITION, "Range(LOCATION_MZONE+LOCATION_SZONE)"), MONSTER),
    (with_setters(IGNITION, "Range(LOCATION_SZONE)"), FIELD_SPELL),
    (
        with_setters(IGNITION, "Range(LOCATION_SZONE)") + operation("Duel.Equip(tp,e:GetHandler(),e:GetOwner())"),
        MONSTER,
    ),
    (with_setters(IGNITION, "Range(LOCATION_FZONE)"), 0),
    (set_up("RD.AddRitualProcedure(c)"), FUSION | TYPE_RITUAL),
    (set_up("RD.AddFusionProcedure(c,100002,100002)"), FUSION),
    (with_setters(SINGLE, ATK, VALUE, "Property(EFFECT_FLAG_CANNOT_DISABLE)"), MONSTER),
    (with_setters(SINGLE, ATK, VALUE), TYPE_SPELL),
    (set_up("c:EnableReviveLimit()") + function("filter(c)", "return c:IsCode(m)"), 0),
    (operation(f"if not {STEP} then return end", "Duel.SpecialSummonComplete()"), MONSTER),
]


@pytest.mark.parametrize(("expected", "code", "card_type"), WRONG, ids=[case[0] for case in WRONG])
def test_mistakes(expected, code, card_type):
    assert found(code, card_type) == [expected]


@pytest.mark.parametrize(("code", "card_type"), RIGHT, ids=range(len(RIGHT)))
def test_correct_code(code, card_type):
    assert set(found(code, card_type)) <= {"no-effect missing"}
