"""Effects, and the stage in which each call runs."""

import pytest

NEW = "local e=Effect.CreateEffect(c) "
IGNITION = NEW + "e:SetType(EFFECT_TYPE_IGNITION) "
EVENT = "e,tp,eg,ep,ev,re,r,rp"


def stages(card):
    return card.calls("stage", "helper = 'Debug.Message'")


def test_a_clone_inherits_what_was_set_so_far(script):
    card = script(
        NEW + "e:SetCode(1) e:SetRange(4) local f=e:Clone() e:SetCategory(8) f:SetCode(2) c:RegisterEffect(f)"
    )
    assert card.effects("constructor, code_value, range_value, category_value, registered") == [
        ("Effect.CreateEffect", 1, 4, 8, 0),
        ("Effect.Clone", 2, 4, 0, 1),
    ]


def test_one_variable_can_hold_several_effects_in_turn(script):
    assert script(NEW + "e:SetCode(1) e=Effect.CreateEffect(c) e:SetCode(2)").effects("code_value") == [1, 2]


def test_a_conditional_setter_makes_only_its_own_field_unknown(script):
    card = script(NEW + "e:SetCode(1) e:SetRange(4) if c:IsFaceup() then e:SetCode(2) end")
    assert card.effects("code_value, range_value") == [(None, 4)]


def test_an_effect_made_inside_a_branch_is_known(script):
    assert script(f"if c:IsFaceup() then {NEW} e:SetCode(1) end").effects("code_value") == [1]


def test_a_callback_that_changes_its_effect_later_leaves_it_as_made(script):
    card = script(IGNITION + "e:SetCategory(1) e:SetTarget(function() e:SetCategory(2) end)")
    assert card.effects("category_value") == [1]


def test_an_undefined_helper_may_set_the_rest(script):
    assert script(NEW + "e:SetCode(1) RD.Finish(e)").effects("code_value, range_value") == [(1, None)]


def test_a_setter_without_an_argument_sets_nothing(script):
    assert script(NEW + "e:SetCode(1) cm.kept={e} other:SetCondition() other:SetCode()").effects("code_value") == [1]


def test_each_callback_has_its_stage(script):
    setters = " ".join(f"e:Set{name}(function() see(1) end)" for name in ("Condition", "Cost", "Target", "Operation"))
    card = script(
        f"see(1) {IGNITION} {setters} {NEW} e:SetType(EFFECT_TYPE_FIELD) e:SetValue(function() see(1) end)", "see(1)"
    )
    assert stages(card) == [
        *("load", "register", "condition", "cost check, cost", "legality check, activation", "resolution", "continuous")
    ]


ASKS, ACTS, BOTH = "legality check", "activation", "legality check, activation"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("see(1) if chk==0 then return see(2) end see(3)", [BOTH, ASKS, ACTS]),
        ("if 0==chk then see(1) else see(2) end see(3)", [ASKS, ACTS, BOTH]),
        ("if chk~=0 then see(1) return end see(2)", [ACTS, ASKS]),
        ("if not (chk==1) then see(1) end", [ASKS]),
        ("return chk>0 or see(1)", [ASKS]),
        ("if chk==0 and ev>0 then return see(1) end see(2)", [ASKS, BOTH]),
        ("if chk==0 or ev>0 then return see(1) end see(2)", [BOTH, ACTS]),
        ("if chk==0 then if ev>0 then return true end return false end see(1)", [ACTS]),
        ("if chkc then return see(1) end see(2)", [ASKS, BOTH]),
        ("if chk==0 then return eg:IsExists(function() see(1) end,1,nil) end", [ASKS]),
        ("local function f() see(1) end if chk==0 then return end f()", [ACTS]),
        ("local chk=ev if chk==0 then see(1) end", [BOTH]),
        ("local function f(chk) if chk==0 then see(1) end end f(chk)", [ASKS]),
        ("local function f(chk) if chk==0 then see(1) end end f(0)", [BOTH]),
        ("eg:Filter(function(c,chk) return chk==0 and see(1) end,nil,0)", [BOTH]),
        ("eg:Filter(function(c,chk) return chk==0 and see(1) end,nil,chk)", [ASKS]),
        ("if chk==0 then return end aux.GCheckAdditional=function() see(1) end", [ACTS]),
    ],
)
def test_tests_of_chk(script, body, expected):
    assert stages(script(f"{IGNITION} e:SetTarget(function({EVENT},chk,chkc) {body} end)")) == expected


def test_stages_follow_the_functions_of_the_script(script):
    top = "function cm.shared() see(1) end function cm.op() cm.shared() end function cm.unused() see(2) end"
    card = script(IGNITION + "e:SetCondition(cm.shared) e:SetOperation(cm.op)", top)
    assert stages(card) == ["condition, resolution", None]


def test_a_cost_factory_runs_its_filter_as_a_cost(script):
    card = script(
        IGNITION + "e:SetCost(cm.cost)", "function cm.f(c) see(1) end cm.cost=RD.CostSendHandToGrave(cm.f,1,1)"
    )
    assert stages(card) == ["cost check, cost"]
    assert card.effects("cost") == ["cm.cost"]


def test_a_factory_of_the_script(script):
    card = script(
        IGNITION + "e:SetOperation(cm.make(1))", "function cm.make(n) see(1) return function() see(2) end end"
    )
    assert stages(card) == ["register", "resolution"]


def test_a_granted_summon_procedure_filters_cards(script):
    body = (
        NEW + "e:SetType(EFFECT_TYPE_FIELD) e:SetCode(EFFECT_SUMMON_PROC) "
        "e:SetTarget(function(e,c) return c:IsLevel(7) end)"
    )
    card = script(body)
    assert card.select("role FROM filters WHERE card_id") == ["affected"]
    assert card.arguments("Card.IsLevel", "type")[0] != "integer"


def test_a_helper_without_a_contract_runs_a_filter_at_once_unless_it_can_keep_it(script):
    library = """function aux.Now(f) return Duel.GetMatchingGroup(f,0,4,0,nil) end
        function aux.Wrap(f) return function() return f() end end
        function aux.Later(f) Kept=aux.Wrap(f) end"""
    body = "e:SetOperation(function() aux.Now(function() see(1) end) aux.Later(function() see(2) end) end)"
    assert stages(script(IGNITION + body, files={"procedure.lua": library})) == ["resolution", None]


@pytest.mark.parametrize("change", ["pcall(Effect.SetCode,e,7)", "local f=c:IsFaceup() and e.SetCode or print f(e,7)"])
def test_a_setter_that_is_used_as_a_value_may_replace_a_field(script, change):
    card = script(f"local e=Effect.CreateEffect(c) e:SetCode(1) e:SetType(2) {change} c:RegisterEffect(e)")
    assert card.effects("code_value, type_value") == [(None, 2)]
