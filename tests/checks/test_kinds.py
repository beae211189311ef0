"""Each mistake in its other forms, and the correct code that resembles it."""

import pytest

from tests.checks.harness import HEADER, all_findings, findings, rules
from tests.checks.snippets import effect, function, ignition, operation

EXISTS = "return Duel.IsExistingMatchingCard({},tp,LOCATION_MZONE,0,1,nil{})"
SELECT = "RD.SelectAndDoAction(HINTMSG_DESTROY,{},tp,LOCATION_MZONE,0,1,1,nil,{})"
NEEDS_TP = function("filter(c,tp)", "return c:IsControler(tp)")
LASTING = ("e1:SetType(EFFECT_TYPE_SINGLE)", "e1:SetCode(EFFECT_PIERCE)")
NEXT_LINE = "-- rush-explorer: ignore-next-line"
GROUP = "local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0)"

MISTAKES = [
    ("undefined-variable", function("filter(c)", "return c:IsControler(tp)")),
    ("undefined-variable", operation("if tp==0 then local amount=1 end", "Duel.Draw(tp,amount,REASON_EFFECT)")),
    ("undefined-variable", function("target(e,tp)", "if chkc then return false end")),
    ("undefined-variable", operation("if tc and tp==0 then return end")),
    ("undefined-variable", operation("helper()") + "local function helper() end\nhelper()"),
    ("undefined-variable", function("filter(c)") + operation("return c100002.filter(e:GetHandler())")),
    ("undefined-variable", operation("return Dual.GetLP(tp)")),
    ("undefined-variable", operation("return _G['']")),
    ("undefined-helper", operation("local newer=RD.Newer", "newer()", "if newer then return end")),
    ("undefined-constant", operation("Duel.Draw(tp,1,tp==0 and REASON_EFECT or 0)")),
    ("undefined-helper", operation(EXISTS.format("Card.IsFaceUp", ""))),
    ("undefined-helper", operation("RushDuel.Missing()")),
    ("undefined-helper", operation("Duel.TargetDraw(tp,1)")),
    ("undefined-method", operation(GROUP, "return g:IsFaceup()")),
    ("undefined-method", function("filter(c)", "return c:IsNothingAtAll()")),
    ("undefined-member", operation("return cm.filter(e:GetHandler())")),
    ("undefined-member", operation("return cm:helper()")),
    ("undefined-member", operation("cm[tp]=1", EXISTS.format("cm.filter", ""))),
    ("use-before-definition", "cm.checks={cm.filter}\n" + function("filter(c)")),
    ("use-before-definition", "local doubled=LIMIT*2\nLIMIT=3"),
    ("index-out-of-range", "local list={100002}\n" + function("filter(c)", "return c:IsCode(list[0])")),
    ("index-out-of-range", "cm.list={100002}\n" + function("filter(c)", "return c:IsCode(cm.list[2])")),
    ("accidental-global", "function filter(c) return c:IsFaceup() end"),
    ("accidental-global", "list={100002}"),
    ("duplicate-definition", "cm.cost=RD.CostPayLP(500)\n" + function("cost(e)")),
    ("too-few-arguments", operation("Duel.Draw(tp,1)")),
    ("too-few-arguments", operation("Duel.ConfirmCards(e:GetHandler())")),
    ("too-few-arguments", operation("return e:GetHandler().IsFaceup()")),
    ("too-few-arguments", NEEDS_TP + operation("return cm.filter(e:GetHandler())")),
    ("too-few-arguments", "cm.cost=RD.CostPayLP()"),
    ("too-few-arguments", function("filter(c)", "return c.IsLevel(7)")),
    ("wrong-type", operation(GROUP, "return g*100")),
    ("wrong-type", operation(GROUP, "for i=1,g do end")),
    ("wrong-type", "cm.cost=RD.CostSendHandToGrave(Card.IsRace,1,1)"),
    ("overwritten-setter", effect(*LASTING, "e1:SetLabel(1)", "e1:SetLabel(2)", "c:RegisterEffect(e1)")),
    ("wrong-constant-family", "cm.races=RACE_ALL-ATTRIBUTE_DARK"),
    ("action-during-check", ignition("target", "RD.TargetDraw(tp,1)")),
    ("too-many-arguments", "cm.cost=RD.CostPayLP(500,1)"),
    ("too-many-arguments", function("filter(c)") + operation("cm.filter(e:GetHandler(),RACE_AQUA)")),
    ("shifted-argument", operation("Duel:ShuffleDeck(tp)")),
    ("shifted-argument", operation("Duel.Destroy(REASON_EFFECT,e:GetHandler())")),
    ("shifted-argument", operation(GROUP, "return g:FilterCount(Card.IsRace,1,nil,RACE_AQUA)")),
    ("wrong-type", operation("Duel.Destroy(nil,REASON_EFFECT)")),
    ("wrong-type", operation('Duel.Destroy("all",REASON_EFFECT)')),
    ("wrong-type", operation("local ct=Duel.GetLP(tp)", "return ct:GetCount()")),
    ("wrong-type", operation("return e:GetHandler():IsFaceup()+1")),
    ("wrong-type", operation(SELECT.format("nil", "Card.IsFaceup"))),
    ("wrong-constant-family", operation("local mask=RACE_AQUA+TYPE_NORMAL", "return e:GetHandler():IsRace(mask)")),
    ("wrong-constant-family", operation(EXISTS.format("Card.IsRace", ",ATTRIBUTE_DARK"))),
    ("wrong-constant-family", function("filter(c)", "return c:GetRace()==ATTRIBUTE_DARK")),
    ("wrong-constant-family", function("filter(c)", "return c:GetRace()&TYPE_NORMAL~=0")),
    ("wrong-constant-family", function("filter(c,tc)", "return c:IsRace(tc:GetAttribute())")),
    ("missing-callback-argument", NEEDS_TP + operation(EXISTS.format("aux.NecroValleyFilter(cm.filter)", ""))),
    ("missing-callback-argument", NEEDS_TP + operation(SELECT.format("cm.filter", "function(g) end"))),
    ("missing-callback-argument", NEEDS_TP + operation("return RD.Filter(cm.filter)")),
    ("missing-callback-argument", operation(SELECT.format("nil", "function(g,tc) tc:IsFaceup() end"))),
    ("missing-callback-argument", operation(SELECT.format("nil", "RD.ChangePosition"))),
    ("missing-callback-argument", operation(EXISTS.format("Card.IsRace", ""))),
    (
        "missing-callback-argument",
        NEEDS_TP + function("outer(c,tp)", "return cm.filter(c,tp)") + operation(EXISTS.format("cm.outer", "")),
    ),
    (
        "missing-callback-argument",
        effect(*LASTING, "e1:SetCondition(function(e,tp) return Duel.GetLP(tp)>0 end)", "c:RegisterEffect(e1)"),
    ),
    ("void-result", operation("local done=RD.TargetDraw(tp,1)")),
    ("void-result", function("helper()") + operation("if cm.helper() then return end")),
    ("void-result", ignition("target", "if chk==0 then return RD.AddCodeList(e:GetHandler()) end")),
    ("number-as-bool", operation(GROUP, "if not #g then return end")),
    ("number-as-bool", operation("local lp=Duel.GetLP(tp)", "while lp do break end")),
    ("number-as-bool", function("condition(e,r)", "if r&REASON_EFFECT then return true end")),
    ("number-as-bool", operation("local n=0", "if tp==0 then n=n+1 end", "if n then return end")),
    ("number-as-bool", operation("if tp==0 or Duel.GetLP(tp) then return end")),
    ("number-as-bool", ignition("condition", "return tp==0 and Duel.GetLP(tp)")),
    ("number-as-bool", function("count(tp)", "return Duel.GetLP(tp)") + operation("if cm.count(tp) then end")),
    ("mismatched-comparison", operation(GROUP, "return g>0")),
    ("mismatched-comparison", operation("return Duel.NegateAttack()~=0")),
    ("mismatched-comparison", operation("return Duel.GetLP(tp)==true")),
    ("mismatched-comparison", operation("return 0<Duel.GetLP(tp)<500")),
    ("not-precedence", operation("return not Duel.GetLP(tp)>0")),
    ("not-precedence", function("filter(c,other)", "return not c==other")),
    ("duplicate-flag", operation("e:SetReset(RESET_EVENT+RESETS_STANDARD+RESET_TOFIELD)")),
    ("duplicate-flag", function("mask(more)", "return more+TYPE_SPELL+TYPE_TRAP+TYPE_SPELL")),
    ("duplicate-flag", "local mask=TYPE_SPELL+TYPE_TRAP\ncm.mask=mask+TYPE_TRAP"),
    ("duplicate-flag", "cm.mask=TYPE_SPELL|TYPE_SPELL"),
    ("unregistered-effect", effect(*LASTING, "local e2=e1:Clone()", "c:RegisterEffect(e1)")),
    ("unregistered-effect", effect(*LASTING, "local e2=e1:Clone()", "c:RegisterEffect(e2)")),
    ("unregistered-effect", effect(*LASTING, "RD.AddContinuousEffect(c,e1)")),
    ("unregistered-effect", function("initial_effect(c)", "local e1=RD.CreateFusionEffect(c)")),
    ("duplicate-effect", effect(*LASTING, "c:RegisterEffect(e1)", "c:RegisterEffect(e1)")),
    ("overwritten-setter", effect(*LASTING, "c:RegisterEffect(e1)", "e1:SetCode(EFFECT_EXTRA_ATTACK)")),
    ("prompt-during-check", ignition("condition", "return Duel.SelectYesNo(tp,aux.Stringid(m,0))")),
    ("prompt-during-check", ignition("target", SELECT.format("nil", "function(g) end"), "if chk==0 then end")),
    ("prompt-during-check", ignition("cost", "cm.ask(tp)") + function("ask(tp)", "Duel.SelectYesNo(tp,1)")),
    ("action-during-check", ignition("target", "Duel.SetOperationInfo(0,CATEGORY_DRAW,nil,0,tp,1)")),
    ("action-during-check", ignition("target", "if chk==0 then return RD.Draw(tp,1)>0 end")),
    ("empty-prompt", operation("e:SetDescription(aux.Stringid(100002,0))")),
    ("empty-prompt", operation("e:SetDescription(aux.Stringid(m,16))")),
    ("unknown-passcode", operation("e:SetDescription(aux.Stringid(100099,0))")),
    ("unknown-passcode", "local list={100002,100099}\n" + function("initial_effect(c)", "RD.AddCodeList(c,list)")),
    ("unknown-passcode", function("initial_effect(c)", "RD.AddFusionProcedure(c,100002,100099)")),
    ("unknown-passcode", "RD.AlternateCard(100099)"),
]

CORRECT = {
    "a global tested for nil": operation("if SomeMod and SomeMod.enabled then SomeMod.run() end"),
    "a short global tested for nil": operation("if dbg then dbg(tp) end"),
    "a helper tested for nil": operation("if Duel.Newer~=nil then Duel.Newer(tp) end"),
    "a constant with a fallback": "cm.race=RACE_NEWER or 0",
    "a global with a fallback": "local unpack=unpack or table.unpack",
    "a global made on purpose": operation("if not SharedState then SharedState={} end"),
    "a member set once a duel": operation("if not cm.started then cm.started=true end"),
    "a member set through a card": operation("getmetatable(e:GetHandler()).count=1", "return cm.count"),
    "members with computed names": 'for i=1,2 do cm["op"..i]=function() end end\n' + operation("cm.op1()"),
    "a helper that the card adds": "function Card.IsMine(c) return true end\n" + function("f(c)", "c:IsMine()"),
    "an object of the script's": "local o={}\nfunction o:Run() end\n" + function("f(x)", "x:Run()", "o:Run()"),
    "a member used above its definition, in a function": operation("cm.later()") + function("later()"),
    "a list that grows": "local list={100002}\ntable.insert(list,100001)\ncm.second=list[2]",
    "a wrapped definition": function("f()") + "local old=cm.f\n" + function("f()", "old()"),
    "omitted optional arguments": operation("RD.AttachAtkDef(e,e:GetHandler(),500,0)", "RD.Draw()"),
    "nil for a number": operation("Duel.SetOperationInfo(0,CATEGORY_DRAW,nil,nil,tp,1)"),
    "further results as arguments": operation("Duel.Draw(cm.plan())") + function("plan()", "return 0,1,0"),
    "materials in place of flags": function("initial_effect(c)", "RD.AddFusionProcedure(c,100002,Card.IsFaceup)"),
    "a parameter of several types": function("f(x)", 'if type(x)=="table" then ipairs(x) end') + "cm.f(1)",
    "an unread parameter": function("filter(c,e,tp)", "return c:IsFaceup()")
    + operation(EXISTS.format("cm.filter", "")),
    "an optional parameter": function("filter(c,race)", "return not race or c:IsRace(race)")
    + operation(EXISTS.format("cm.filter", "")),
    "arguments bound by a wrapper": NEEDS_TP + operation(SELECT.format("RD.Filter(cm.filter,tp)", "function() end")),
    "return as a way to stop": operation("if tp==0 then return Duel.ShuffleDeck(tp) end"),
    "a number chosen by a test": operation("local n=tp==0 and 1 or 2", "return Duel.GetLP(tp)>0 and n or 0"),
    "a parameter that may be nil": function("f(n)", "if n then return end") + "cm.f(1)",
    "a result that may be nil": operation("if e:GetHandler():GetFlagEffectLabel(1) then return end"),
    "two negations compared": function("f(a,b)", "return not a==not b"),
    "a flag put back": "cm.reset=RESETS_STANDARD-RESET_TOFIELD+RESET_TOFIELD",
    "overlapping masks joined with or": "cm.zone=LOCATION_ONFIELD|LOCATION_MZONE",
    "a setter after registration": effect(*LASTING, "c:RegisterEffect(e1)", "e1:SetRange(LOCATION_MZONE)"),
    "a changed copy": effect(
        *LASTING,
        "c:RegisterEffect(e1)",
        "local e2=e1:Clone()",
        "e2:SetCode(EFFECT_EXTRA_ATTACK)",
        "c:RegisterEffect(e2)",
    ),
    "a setter in a branch": effect(*LASTING, "if c:IsFaceup() then e1:SetCode(1) end", "c:RegisterEffect(e1)"),
    "a registration in each branch": effect(
        *LASTING, "if c:IsFaceup() then c:RegisterEffect(e1) else Duel.RegisterEffect(e1,0) end"
    ),
    "an effect that its helper registers": function(
        "initial_effect(c)", "local e1=RD.EnableChangeCode(c,100002)", "e1:SetRange(LOCATION_GRAVE)"
    ),
    "a returned effect": effect(*LASTING, "return e1"),
    "a granted effect": effect(
        *LASTING,
        "local e2=Effect.CreateEffect(c)",
        "e2:SetType(0x2002)",
        "e2:SetLabelObject(e1)",
        "c:RegisterEffect(e2)",
    ),
    "a summon procedure that prompts": effect(
        "e1:SetType(EFFECT_TYPE_FIELD)",
        "e1:SetCode(EFFECT_FUSION_MATERIAL)",
        "e1:SetTarget(cm.t)",
        "c:RegisterEffect(e1)",
    )
    + function("t(e,tp,eg,ep,ev,re,r,rp,chk,c)", "return Duel.SelectYesNo(tp,1)"),
    "bookkeeping in a check": ignition("cost", "e:SetLabel(1)", "e:GetHandler():RegisterFlagEffect(1,0,0,1)"),
    "a target called with its own chk": ignition("target", "local b=cm.t(e,tp,0)", "if chk==0 then return b end")
    + function("t(e,tp,chk)", "if chk==0 then return true end", "Duel.SelectYesNo(tp,1)"),
    "flag ids": operation("e:GetHandler():GetFlagEffect(FLAG_SUMMON_TURN)", "Duel.GetFlagEffect(tp,20283030)"),
}


@pytest.mark.parametrize(("rule", "code"), MISTAKES, ids=[rule for rule, _ in MISTAKES])
def test_mistakes(rule, code):
    assert rules(code) == [rule]


@pytest.mark.parametrize("name", CORRECT)
def test_correct_code(name):
    assert findings(CORRECT[name]) == []


@pytest.mark.parametrize(
    ("code", "meant"),
    [
        (function("filter(c)", "return tc:IsFaceup()"), "c"),
        (effect("e2:SetCode(1)", "c:RegisterEffect(e1)"), "e1"),
        (function("filter(c)") + operation("s.filter(nil)"), "cm"),
        (function("filter(c)") + operation("filter(nil)"), "cm.filter"),
        (operation("Duel.TargetDraw(tp,1)"), "RD.TargetDraw"),
        (operation("Duel.SetOperationInfo(0,HINTMSG_DESTROY,nil,0,0,0)"), "CATEGORY_DESTROY"),
        (function("filter(c)", "return c:IsControler(tp)"), None),
    ],
)
def test_suggestions(code, meant):
    assert [finding.suggestion for finding in findings(code)] == [meant]


def test_a_finding_points_at_the_mistake_in_characters():
    (finding,) = findings('local text="效果" cm.race=RACE_AQUA+RACE_NONE')
    assert (finding.line, finding.col, finding.severity) == (2, 35, "error")


def test_unused_members():
    code = function("fusion_mat_filter(c)") + function("seen(c)", "return c.seen") + "cm.name='x'\n"
    code += "cm.cost=RD.CostPayLP(1)\nlocal function spare() end\n" + function("filter(c)")
    assert [(finding.rule, finding.line) for finding in all_findings(HEADER + code)[1:]] == [
        ("unused-member", line) for line in (8, 9, 10)
    ]


@pytest.mark.parametrize(
    ("code", "left"),
    [
        ("a=1 -- rush-explorer: ignore accidental-global\nb=1", [3]),
        ("-- rush-explorer: ignore-next-line accidental-global, void-result -- why\na=1\nb=1", [4]),
        ("a=1\nb=1\n--[[ rush-explorer: ignore-file accidental-global ]]", []),
        ("a=1 -- rush-explorer: ignore\nb=1", [3]),
        ("a=1 -- rush-explorer: ignore void-result", [2]),
        ('a="-- rush-explorer: ignore"', [2]),
        ("a=1 -- rush-explorer: ignore (shared, on purpose)", []),
        *(
            (f"a=1 -- rush-explorer: ignore{reason}", [])
            for reason in (" (false-positive)", ": it is shared", ' "on purpose"', "：共用", "，共用")
        ),
        ("a=1 -- rush-explorer: ignore accidental-global，共用", []),
        ("a=1 -- rush-explorer: ignore [acidental-global]", [2, 2]),
        ("a=1 -- rush-explorer: ignore void-result，accidental-global: it is shared", []),
        *(
            (f"-- rush-explorer: ignore-file{form.format('accidental-global')}\na=1\nRD.Drew()", [4])
            for form in (" [{}]", "[void-result, {}]", ": {}", "={}", " `{}`", "({})", " (void-result, {})")
        ),
        (f"{NEXT_LINE} accidental-global\n{NEXT_LINE} undefined-helper\na=RD.Drew()\nb=1", [5]),
        (f"{NEXT_LINE} accidental-global\na=1 {NEXT_LINE} undefined-helper\nb=RD.Drew()", [4]),
    ],
)
def test_silencing_comments(code, left):
    assert [finding.line for finding in findings(code)] == left


def test_a_comment_is_told_that_it_cannot_silence_a_rule():
    found = findings("-- rush-explorer: ignore-file missing-script, shadowed-file, encoding")
    assert [(finding.rule, dict(finding.arguments)["case"]) for finding in found] == [
        ("unknown-rule", "database"),
        ("unknown-rule", "reading"),
    ]


@pytest.mark.parametrize("name", ["RD.Newer", "RACE_NEWER", "cm.extra", "list[2]"])
def test_a_name_may_be_tested_through_a_local(name):
    assert rules("local list={1}\n" + operation(f"local n,found=1,{name}", "if found then return n,found end")) == []


def test_a_string_of_digits_is_not_read_as_0():
    (digits,), (word,) = (findings(operation(f"Duel.Draw(tp,'{count}',REASON_EFFECT)")) for count in ("1", "one"))
    assert (digits.severity, word.severity) == ("warning", "error")


def test_suggestions_are_valid_code():
    assert [finding.suggestion for finding in findings(operation("te:GetHandler()"))] == ["e"]
    (first, _) = findings(function("cm(c)") + function("cm(c)", "return cm.cm2(c)"))
    assert first.suggestion == "cm.cm2"
