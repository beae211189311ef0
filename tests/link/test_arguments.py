"""Binding arguments to parameters, and folding their values."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa.lua54 import LuaError, LuaRuntime

from explorer.link.library import Library, LibraryData
from explorer.link.linker import link_script
from explorer.lua.parser import parse

LIBRARY = {"procedure.lua": "function aux.F(a,b,d) d=d or 7 end function aux.V(a,...) end function aux:M(a) end"}


@pytest.mark.parametrize(
    ("call", "rows"),
    [
        ("aux.F(1,nil)", [("a", "given", 1), ("b", "nil", None), ("d", "omitted", 7)]),
        ("aux.F(1,2,3,4)", [("a", "given", 1), ("b", "given", 2), ("d", "given", 3), (None, "given", 4)]),
        ("aux.F'x'", [("a", "given", "x"), ("b", "omitted", None), ("d", "omitted", 7)]),
        ("aux.F{1,2}", [("a", "given", "[1, 2]"), ("b", "omitted", None), ("d", "omitted", 7)]),
        ("aux.F(table.unpack({}))", [("a", "given", None), ("b", "omitted", None), ("d", "omitted", None)]),
        ("aux.F((table.unpack({})))", [("a", "given", None), ("b", "omitted", None), ("d", "omitted", 7)]),
        ("aux.F(c:GetLevel())", [("a", "given", None), ("b", "omitted", None), ("d", "omitted", 7)]),
        ("aux.V(1,2,nil)", [("a", "given", 1), ("...", "given", 2), ("...", "nil", None)]),
        ("aux.V()", [("a", "omitted", None)]),
        ("aux:M(1)", [("self", "given", None), ("a", "given", 1)]),
    ],
)
def test_binding(script, call, rows):
    assert script(call, files=LIBRARY).arguments(f"aux.{call[4]}") == rows


def test_a_colon_call_binds_like_a_dot_call(script):
    card = script("c:IsRace(RACE_DRAGON) Card.IsRace(c,RACE_DRAGON)")
    assert card.arguments("Card.IsRace", "position, param, text") == [(1, "c", "c"), (2, "race", "RACE_DRAGON")] * 2


@pytest.mark.parametrize(
    ("flags", "sub", "insf"),
    [("", "omitted", "omitted"), ("false,", "given", "omitted"), ("false,true,", "given", "given")],
)
def test_fusion_flags_shift_into_the_materials(script, flags, sub, insf):
    card = script(
        f"RD.AddFusionProcedure(c,{flags}list[1],{{list[2],100004}},cm.f)",
        "local list={100002,100003} function cm.f() end",
    )
    assert card.arguments("RD.AddFusionProcedure", "param, state")[1:] == [
        ("sub", sub),
        ("insf", insf),
        *[("...", "given")] * 3,
    ]
    assert card.select("slot, alternative, passcode FROM material_slots ORDER BY 1, 2") == [
        (1, 1, 100002),
        (2, 1, 100003),
        (2, 2, 100004),
        (3, 1, None),
    ]


def test_values_fold_through_locals_lists_members_and_helpers(script):
    top = "local list={5,m+1} local mask=LOCATION_HAND|LOCATION_DECK cm.n=3 cm.t={a={4}}"
    card = script("see(list[2]) see(#list) see(mask) see(cm.n*2) see(cm.t.a[1]) see(aux.Stringid(m,2)) see(list)", top)
    assert card.seen() == [100002, 2, 3, 6, 4, 100001 * 16 + 2, "[5, 100002]"]


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("", "local n=1 n=2 see(n)"),
        ("", "local n=1 if c:IsFaceup() then n=2 end see(n)"),
        ("", "see(c:IsFaceup() and 1 or 2)"),
        ("", "for n=1,2 do see(n) end"),
        ("local n=1 function cm.f() n=2 end", "see(n)"),
        ("cm.n=1 cm.n=2", "see(cm.n)"),
        ("cm.n=1 function cm.f() cm.n=2 end", "see(cm.n)"),
        ("if Duel.GetLP(0)>0 then cm.n=1 end", "see(cm.n)"),
        ("local t={1} function cm.f() t[1]=2 end", "see(t[1])"),
        ("local t={1} function cm.f() table.sort(t) end", "see(t[1])"),
        ("local t={1} function cm.f() return t end", "see(t[1])"),
        ("local t={1} Unknown(t)", "see(t[1])"),
        ("function cm.f(n) see(n) end", "cm.f(1)"),
        ("N=1 for _,k in ipairs{'N'} do _G[k]=2 end", "see(N)"),
        ("rawset(_G,'LOCATION_HAND',5)", "see(LOCATION_HAND)"),
        ("N=1 for _,k in ipairs{'N'} do rawset(_G,k,2) end", "see(N)"),
        ("if Duel.GetLP(0)>0 then goto past end cm.n=1 ::past::", "see(cm.n)"),
        ("if Duel.GetLP(0)>0 then goto past end N=1 ::past::", "see(N)"),
        ("", "see({1e999})"),
        ("function cm.f() LOCATION_HAND=5 end", "see(LOCATION_HAND)"),
    ],
)
def test_what_may_change_is_unknown(script, top, body):
    assert script(body, top).seen() == [None]


def test_a_list_stays_known_when_a_helper_only_reads_it(script):
    assert script("RD.AddCodeList(c,list) see(list[1])", "local list={100002}").seen() == [100002]


@pytest.mark.parametrize(
    ("mask", "inside"),
    [
        ("RESET_EVENT+RESETS_STANDARD", True),
        ("RESETS_STANDARD|RESET_PHASE", True),
        ("RESET_EVENT+RESETS_STANDARD-RESET_LEAVE", False),
        ("RESETS_STANDARD&~RESET_LEAVE", False),
        ("RESET_LEAVE+RESET_LEAVE", False),
    ],
)
def test_flags_inside_composite_masks(script, mask, inside):
    flags = script(f"Effect.CreateEffect(c):SetReset({mask})").select("flag FROM argument_flags WHERE card_id")
    assert ("RESET_LEAVE" in flags) == inside


def test_a_string_id_shows_its_text(sample):
    rows = sample.rows(
        "SELECT a.prompt, t.text FROM arguments a JOIN card_strings t ON t.card_id = a.card_id AND t.language IS NULL"
        " AND a.text = 'aux.Stringid(m,' || t.slot || ')'"
    )
    assert len(rows) > 20
    assert all(prompt == text for prompt, text in rows)


OPERATORS = ("+", "-", "*", "/", "//", "%", "^", "&", "|", "~", "<<", ">>", "..", "==", "~=", "<", ">=", "and", "or")
ATOMS = st.one_of(
    st.integers(0, 70).map(str),
    st.integers(0, 2**64).map(hex),
    st.floats(0, 1e20).map(repr),
    st.sampled_from(
        ["0.1", "2.0", "0.0", "9007199254740993", "0x7fffffffffffffff", "nil", "true", "false", "'1'", "'a'"]
    ),
)
EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from(OPERATORS), inner).map(" ".join),
        st.tuples(inner, st.sampled_from(OPERATORS), inner).map(" ".join).map("({})".format),
        st.tuples(st.sampled_from(["-", "~", "not", "#"]), inner).map(" ".join),
    ),
    max_leaves=6,
)
LUA = LuaRuntime()


@settings(max_examples=1500)
@given(EXPRESSIONS)
def test_folding_agrees_with_lua(expression):
    chunk = parse(f"return {expression}")
    value = link_script("x.lua", None, chunk, Library(LibraryData("ygopro"))).values[
        chunk.functions[0].returns[0].values[0]
    ]
    try:
        real = LUA.eval(expression)
    except LuaError:
        return  # a script that stops here uses no value
    if value.const is not None or value.type == "nil":
        assert (value.const, type(value.const)) == (real, type(real))
    elif value.type == "integer":
        assert type(real) is int
