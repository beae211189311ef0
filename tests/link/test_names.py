"""Which function a call reaches."""

import pytest


def test_shadowed_names_are_not_the_library(script):
    card = script(
        "do local RD,aux,LOCATION_HAND={},{},9 RD.Draw() aux.Stringid() see(LOCATION_HAND) end see(LOCATION_HAND)"
    )
    assert card.calls("helper") == [None, None, "Debug.Message", "Debug.Message"]
    assert card.seen("value, names") == [(9, None), (2, "LOCATION_HAND")]


def test_aliases_and_long_spellings(script):
    card = script(
        "R.Filter(f) RushDuel.Filter(f) Auxiliary.Stringid() _G.Duel['Draw']() return function() draw() end",
        "local R,draw=RD,Duel.Draw",
    )
    assert card.calls("helper") == ["RD.Filter", "RD.Filter", "aux.Stringid", "Duel.Draw", "Duel.Draw"]
    assert card.calls("resolution")[-1] == "alias"


@pytest.mark.parametrize(
    ("head", "table", "code"),
    [
        ("local cm,m=GetID()", "cm", "m"),
        ("local s,id,o=GetID()", "s", "id"),
        ("local global,n=GetID()", "global", "n"),
        ("local m=100001 local cm=_G['c'..m]", "cm", "m"),
        ("local m=100001 local cm=_G[('c%d'):format(m)]", "cm", "m"),
        ("local m=100001 local cm=_G['c'..tostring(m)]", "cm", "m"),
        ("", "c100001", "100001"),
        ("local t,id=self_table,self_code", "t", "id"),
    ],
)
@pytest.mark.parametrize("library", [True, False])
def test_every_style_of_script_table(script, head, table, code, library):
    top = f"function {table}.initial_effect(c) {table}.later() end function {table}.later() see({code}) end"
    card = script(top=top, head=head, library=library)
    assert card.calls("resolution, stage")[-2:] == [("script", "register"), ("direct", "register")]
    assert card.seen() == [100001]


def test_functions_passed_as_values_are_references(script):
    card = script(
        "Duel.GetMatchingGroup(Card.IsFaceup,0,4,0,nil) c:IsFaceup() local t={aux.Stringid}", "cm.f=RD.Filter"
    )
    assert card.calls("helper", "kind = 'reference'") == ["RD.Filter", "Card.IsFaceup", "aux.Stringid"]


def test_a_method_follows_its_receiver(script):
    card = script(
        "local e=Effect.CreateEffect(c) c:GetOwner() e:GetOwner() e:GetOwner():GetOwner() e:SetType(16) "
        "e:SetOperation(function(e,tp,eg,ep,ev,re) re:GetOwner() eg:GetFirst():GetOwner() end)"
    )
    assert [helper.split(".")[0] for helper in card.calls("helper", "callee = ':GetOwner'")] == [
        *("Card", "Effect", "Card", "Effect", "Effect", "Card")
    ]


def test_a_method_of_an_unknown_receiver(script):
    card = script(top="function cm.f(a,b) a:GetOwner() b:GetOwner() b:IsFaceup() a:Nothing() end")
    assert card.calls("helper, resolution") == [
        (None, "ambiguous"),
        ("Card.GetOwner", "inferred"),
        ("Card.IsFaceup", "inferred"),
        (None, "unknown"),
    ]


def test_undefined_and_unknown_callees_are_still_calls(script):
    card = script("RD.Nothing() c:Nothing() c.f()")
    assert card.calls("helper, resolution") == [
        ("RD.Nothing", "undefined"),
        ("Card.Nothing", "undefined"),
        (None, "unknown"),
    ]


def test_without_a_library_its_helpers_are_unknown_rather_than_undefined(script):
    card = script("RD.Draw(1) Duel.Draw(0,1,REASON_EFFECT)", library=False)
    assert card.calls("helper, resolution") == [("RD.Draw", "unknown"), ("Duel.Draw", "direct")]
    assert card.arguments("Duel.Draw", "value") == [0, 1, None]


def test_reach_goes_through_helpers_and_their_local_functions(script):
    library = (
        "local function mid() aux.Leaf() end function aux.Top() mid() end function aux.Leaf() Duel.Draw(0,1,0) end"
    )
    card = script("aux.Top()", files={"procedure.lua": library})
    assert card.select("helper, depth FROM helper_reach WHERE helper != 'GetID' ORDER BY depth") == [
        ("aux.Top", 1),
        ("aux.Leaf", 2),
        ("Duel.Draw", 3),
    ]


def test_mentions_are_found_in_lists_and_sums_but_not_in_masks(script):
    others = {f"c{code}.lua": "" for code in (100002, 100003, 100004, 0x20000)}
    card = script("c:IsCode(m+3) c:IsRace(0x20000) c:IsCode(m)", "local list={100002,100003}", others)
    assert card.select("mentioned_id FROM card_mentions ORDER BY 1") == [100002, 100003, 100004]


def test_a_reprint_loads_its_original(script):
    card = script(
        top="RD.AlternateCard(100002)", head="", files={"c100002.lua": "function c100002.initial_effect() end"}
    )
    assert card.select("script FROM cards WHERE card_id = 100001") == ["c100002.lua"]
