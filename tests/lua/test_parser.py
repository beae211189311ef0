"""Scopes, literals and unusual syntax."""

import pytest
from lupa.lua54 import LuaRuntime

from explorer.lua import syntax as s
from explorer.lua.parser import parse


def declaration_seen(text):
    """Which `x` the argument of `see` is, counting those in the text from 1; None for the global."""
    call = next(c for f in parse(text).functions for c in f.calls if s.global_path(c.callee) == "see")
    variable = call.args[0].variable
    return variable and text[: variable.start + 1].count("x")


@pytest.mark.parametrize(
    ("text", "declaration"),
    [
        ("see(x) local x", None),
        ("local x local x see(x)", 2),
        ("local x local x=see(x)", 1),
        ("local x do local x local x end see(x)", 1),
        ("do local x end see(x)", None),
        ("local x,x see(x)", 2),
        ("local function x() see(x) end", 1),
        ("local x=function() see(x) end", None),
        ("local x function f(x) end see(x)", 1),
        ("local x function f(x) return function() see(x) end end", 2),
        ("local x repeat local x until see(x)", 2),
        ("local x repeat local x until true see(x)", 1),
        ("local x while see(x) do local x end", 1),
        ("local x for x=see(x),2 do end", 1),
        ("local x for x=1,2 do see(x) end", 2),
        ("local x for _,x in see(x) do end", 1),
        ("for _,x in f() do end see(x)", None),
        ("if a then local x elseif see(x) then end", None),
        ("local x if a then local x else see(x) end", 1),
        ("local a <const>, x <close> = 1 see(x)", 1),
        ("local t={x=1} see(x)", None),
    ],
)
def test_names_find_their_declaration(text, declaration):
    assert declaration_seen(text) == declaration


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("f'a' f\"b\" f[[c]] f[==[]]]==] f{g()}", 6),
        ("a:b'c':d{}", 2),
        ("local global=f() global.global=global:global() global()", 3),
        ("f()\n(g)()", 3),
        ("f();(g)();;", 2),
        ("a --[[x]] . --y\n b --[=[ ]] ]=] : c --[[z]] ( --[[f()]] )", 1),
        ("f('--', \"[[\", '\\'', 'a\\\nb', 'a\\z\n  b') g()", 2),
        ("--[==[\nf()\n]]\n]==] g() --[ h()\n--[=x h()", 1),
        ("f(a[ [[b]] ], a[b[c]], 1 .. 2, 1e+3, 0x.8p-1, .5, 3., 0XA)", 1),
        ("f(a- -b, a~~b, -a^-b, not not a, #a, a//b>>c)", 1),
        ("f({1;2,[g()]=3;a=4,})", 2),
        ("f(a==b, {a==b}, {[1]=1}, {(a)})", 1),
        ("goto a f() ::a:: ::b:: g()", 2),
        ("function a.b.c:d(...) return f(...); end return;", 1),
        ("f()\f\vg()\t", 2),
        ("local LL,ULL,i=1,2,3 for i=1,2 do f(i)end if i then f()else f()end", 3),
        ("", 0),
    ],
)
def test_unusual_syntax(text, calls):
    assert LuaRuntime().eval("function(code) return load(code) ~= nil end")(text)
    assert sum(len(function.calls) for function in parse(text).functions) == calls


@pytest.mark.parametrize(
    "literal",
    [
        *("0", "010", "0" * 40 + "7", "9223372036854775807", "9223372036854775808", "0xffffffffffffffff"),
        *("0x1ffffffffffffffff", "0xAp1", "0x.8", "1e2", "3.", ".5", "1E-2", "1e999"),
        *("''", r"'\65\x41\u{9752}\0651'", r"'a\tb\\\"\''", "'a\\\nb'", "'a\\z \n b'", "[[\na\\n]]", "[=[]]]=]"),
        r"'青\233\157\146'",
    ],
)
def test_literals_have_the_value_that_lua_gives_them(literal):
    value, expected = parse(f"return {literal}").functions[0].returns[0].values[0].value, LuaRuntime().eval(literal)
    assert (value, type(value)) == (expected, type(expected))
