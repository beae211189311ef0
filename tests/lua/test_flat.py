"""Flat calls are built from their text, and must come out as they would through tree-sitter."""

import pytest
from msgspec import Struct

from explorer.lua import parser
from explorer.lua.flat import hide_flat_calls

CODE = [
    " local c,s=1,2 c:IsType(A+B+1,c,s.x,nil,true,false,007,99999999999999999999)",
    " local s function s.f(e,tp) return s.g(e) and e:H():I(tp) end function s:m(a) self.n(self,a) end",
    " x=a.b(c.d(),e.f(1)) a.b(1)(2) a.b()'text' a.b().c=1 global.x(global)",
    " a.b(1.5,0x10,1e+5) a.b(c..d) a.b(c.d.e) a.b(...) a.b(c--[[,]],d)",
    " a. b.c(1) a.--[[ ]]b.c(2) a.\nb:c(3)",
    " x=a.. b.c(1) ::top:: a.b() goto top",
]


def plain(item):
    if isinstance(item, Struct):
        return type(item), [plain(getattr(item, field)) for field in item.__struct_fields__]
    return [plain(part) for part in item] if isinstance(item, list | tuple) else (type(item), item)


@pytest.mark.parametrize("code", CODE)
def test_the_tree_is_the_one_that_tree_sitter_gives(code, monkeypatch):
    quick = parser.parse(code)
    monkeypatch.setattr(parser, "hide_flat_calls", lambda mask: (mask, {}))
    assert plain(quick) == plain(parser.parse(code))


def test_only_flat_calls_are_hidden():
    mask, calls = hide_flat_calls(" a.b(c:d(E+1),2)")
    assert mask == " a.b(xxxxxx(),2)"
    assert list(calls) == [13]
