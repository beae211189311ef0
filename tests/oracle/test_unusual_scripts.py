"""Valid scripts that invite a wrong answer. Each is run, and whatever the index claims must have happened."""

import pytest

from tests.oracle.comparison import Comparison

pytestmark = pytest.mark.slow

LIBRARY = """
function aux.Same(t) return t end
function aux.Poke(t) t[1] = 9 end
function aux.PokeInside(t) t[1][1] = 9 end
function aux.PokeThrough(c, t) aux.Poke(t) end
function aux.PokeAlias(t) local u = t u[1] = 9 end
function aux.PokeLater(t) return function() t[1] = 9 end end
function aux.PokeAll(...) for _, t in ipairs({...}) do t[1] = 9 end end
function aux.RangeAll(...) for _, e in ipairs({...}) do e:SetRange(8) end end
function aux.RangeList(list) for _, e in ipairs(list) do e:SetRange(8) end end
function aux.Pair(c) return Effect.CreateEffect(c), 7 end
function aux.PassOn(c) return aux.Pair(c) end
function aux.UsesSecond(c) local e, n = aux.PassOn(c) e:SetCode(n or 1) end
local LOCATION_HAND = 77
function aux.Shadowed(n) return n + LOCATION_HAND end
local function finish(e) e:SetRange(8) end
function aux.ByLocal(c) local e = Effect.CreateEffect(c) finish(e) return e end
function aux.ByClosure(c) local e = Effect.CreateEffect(c) local function f() e:SetRange(8) end f() return e end
function aux.Early(c, e) if c:IsFaceup() then return end e:SetRange(8) end
function aux.Jumps(c) local e = Effect.CreateEffect(c) if c:IsFaceup() then goto x end e:SetRange(8) ::x:: end
function aux.Bump() COUNTER = COUNTER + 1 end
function aux.SetRank(c) getmetatable(c).rank = 2 end
COUNTER = 1
"""

# Bodies of `initial_effect`. `see` is any engine function, and `yes` is true, but only when the script runs.
BODIES = [
    "local n=1 n=2 see(n)",
    "local n=1 if yes then n=2 end see(n)",
    "local n=1 local function f() n=2 end f() see(n)",
    "local n=1 for i=1,2 do see(n) n=n+1 end",
    "local n=1 ::again:: see(n) n=n+1 if n<3 then goto again end",
    "local n=1 if yes then goto skip end n='x' ::skip:: see(n)",
    "local n=1 repeat local n=2 until see(n) or true see(n)",
    "local n=1 while true do n='x' break end see(n)",
    "local a,b=1,2 a,b=b,a see(a,b)",
    "local a,b,d=(function() return 1,2 end)() see(a,b,d)",
    "local n=yes and 1 or 2 see(n, not yes and 1 or 2, yes and nil or 3, yes and false or 4)",
    "for i=1.0,2 do see(i) end for i=1,2.5 do see(i) end",
    "see(1//0.1, 7//2.0, -7//2, -7%3, 5.5%-2, 2^2, 1<<63, 1<<64, -1>>1, 0x7fffffffffffffff+1, '1'+1, 1 ..2)",
    "see('\\255'=='\\254', 1==1.0, '1'==1, 0000000000000000000000000000000001, 9223372036854775808)",
    "local t={1,2} t[1]=3 see(t[1], t, #t)",
    "local t={1,2} table.insert(t,1,5) see(t[1], #t)",
    "local t={1,2} local u=t u[2]=nil see(t[2], #t)",
    "local t={[true]=5} see(t[1]) local u={5} see(u[true])",
    "local t={1,[1]=2} see(t[1]) local u={[2]=7,table.unpack({1,2})} see(u[2])",
    "local t={{1}} for _,u in ipairs(t) do u[1]=2 end see(t[1][1])",
    "local t={{1}} for _,u in pairs(t) do table.remove(u) end see(t[1][1])",
    "local u={1} local t={[yes]=u} t[true][1]=2 see(u[1])",
    "local u={1} local t={u} t[yes and 1 or 2][1]=2 see(u[1])",
    "local t={1} assert(t)[1]=2 see(t[1])",
    "local t={1} aux.Same(t)[1]=2 see(t[1])",
    "local t={1} aux.Poke(aux.Same(t)) see(t[1])",
    "local t={1} aux.Poke(t) see(t[1])",
    "local t={{1}} aux.PokeInside(t) see(t[1][1])",
    "local t={1} aux.PokeThrough(c,t) see(t[1])",
    "local t={1} aux.PokeAlias(t) see(t[1])",
    "local t={1} aux.PokeLater(t)() see(t[1])",
    "local t={1} aux.PokeAll(t) see(t[1])",
    "local t={1} pcall(table.remove,t) see(t[1])",
    "local t={1} pcall(function(u) u[1]=2 end,t) see(t[1])",
    "local t=setmetatable({},{__index=function() return 4 end}) see(t.x)",
    "local t={1} local u=yes and t or {} u[1]=2 see(t[1])",
    "local t={1} local u=t or {} u[1]=2 see(t[1])",
    "local t={1} local u for i=1,2 do if u then u[1]=2 end u=t end see(t[1])",
    "local t={1} local u if yes then u=t end u=u or {} u[1]=2 see(t[1])",
    "local t={n=1} function t:bump() self.n=2 end t:bump() see(t.n)",
    "getmetatable(c).level=2 see(cm.level)",
    "_G['c'..c:GetOriginalCode()*0+m].level=2 see(cm.level)",
    "rawset(cm,'level',2) see(cm.level)",
    "aux.SetRank(c) see(cm.rank)",
    "aux.Bump() see(COUNTER)",
    "see(aux.Shadowed(1))",
    "local RD={Draw=function() end} RD.Draw(1) local aux=RD aux.Draw(2) local LOCATION_HAND=9 see(LOCATION_HAND)",
    "local f=Duel.Draw if yes then f=Duel.Damage end f(0,1,0)",
    "local e=new() if yes then e:SetCode(1) else e:SetCode(2) end",
    "local e=new() e:SetCode(1) local f=e:Clone() e:SetCode(2) f:SetRange(4)",
    "local e=new() e:SetCode(1) for i=1,2 do e:Clone() e:SetCode(2) end",
    "local e=new() for _,x in ipairs({e}) do x:SetRange(4) end e:Clone()",
    "local e=new() local function set(x) x:SetCode(5) end set(e) e:Clone()",
    "local e=new() local function set() e:SetCode(5) end set() e:Clone()",
    "local e=new() e.SetCode(e,5) Effect.SetRange(e,4) local set=Effect.SetCategory set(e,1)",
    "local e=new() pcall(Effect.SetCode,e,5)",
    "local e=new() assert(e):SetCode(5)",
    "local e=new() local f=new() f=yes and e or f f:SetCode(5)",
    "local e=new() c:RegisterEffect(e) if yes then return end e:SetCode(5)",
    "local e=new() if yes then goto done end e:SetCode(5) ::done::",
    "for i=1,2 do local e=new() c:RegisterEffect(e) if yes then break end e:SetCode(5) end",
    "local e if yes then e=new() else return end if not yes then e:SetCode(5) end",
    "local e=new() local _=not yes and e:SetCode(5)",
    "local e=new() e:SetCode(table.unpack({5}))",
    "local e=new() aux.RangeAll(e)",
    "local e=new() aux.RangeList({e})",
    "local e=new() aux.Early(c,e)",
    "aux.UsesSecond(c)",
    "aux.ByLocal(c)",
    "aux.ByClosure(c)",
    "aux.Jumps(c)",
    "RD.AddFusionProcedure(c,cm.f,yes and 199000001 or 199000002)",
    "local e=new() e:SetType(EFFECT_TYPE_IGNITION) "
    "local function test(chk) if chk==0 then see(1) end end "
    "e:SetTarget(function(e,tp,eg,ep,ev,re,r,rp,chk) test(0) end)",
    "local e=new() e:SetType(EFFECT_TYPE_IGNITION) "
    "e:SetTarget(function(e,tp,eg,ep,ev,re,r,rp,chk) chk=0 if chk==0 then see(1) end end)",
    "local e=new() e:SetType(EFFECT_TYPE_IGNITION) "
    "e:SetCost(function(e,tp,eg,ep,ev,re,r,rp,chk) if chk==0 then goto x end see(1) ::x:: see(2) end)",
    "local e=new() e:SetType(EFFECT_TYPE_IGNITION) "
    "e:SetCost(function(e,tp,eg,ep,ev,re,r,rp,chk) for i=1,2 do if chk==0 then break end see(1) end see(2) end)",
    "local e=new() e:SetType(EFFECT_TYPE_IGNITION) "
    "e:SetCost(function(e,tp,eg,ep,ev,re,r,rp,chk) if chk==0 and not yes then return end see(1) end)",
    "local function owner(x) return x:GetOwner() end owner(c) owner(new())",
    "local x=c if yes then x=new() end x:GetOwner()",
    "local x=c x:IsFaceup() for i=1,2 do x:GetOwner() x=new() end",
]


@pytest.mark.parametrize("body", BODIES)
def test_no_claim_is_contradicted(index_of, body):
    body = body.replace("see(", "Debug.Message(").replace("new()", "Effect.CreateEffect(c)")
    head = "local cm,m=GetID() cm.level=1 cm.rank=1 function cm.f() end"
    body = f"function cm.initial_effect(c) local yes=c:IsFaceup()\n{body}\nend"
    index = index_of({"c100001.lua": f"{head}\n{body}", "procedure.lua": LIBRARY})
    comparison = Comparison(index)
    assert comparison.errors == []
    assert comparison.counts["calls that ran"] > 2
    assert comparison.wrong == []
