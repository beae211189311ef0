"""What the library's files add up to, also in versions that no contract describes."""

import pytest

from tests.conftest import SAMPLE

ORDERED = {
    "constant.lua": "RACE_ALL=0xff COUNT=1 SOMETIMES=1 if Duel.GetLP(0)>0 then SOMETIMES=2 end",
    "utility.lua": "Auxiliary={} aux=Auxiliary function aux.Count() COUNT=COUNT+1 end",
    "special.lua": "Duel.LoadScript('z.lua') Duel.LoadScript('a.lua') RD=RushDuel",
    "z.lua": "RushDuel=RushDuel or {} function RushDuel.Twice(first) end function RushDuel.Gone() end RACE_ALL=0xfff",
    "a.lua": "RushDuel=RushDuel or {} function RushDuel.Twice(last) end RushDuel.Gone=nil",
    "stray.lua": "RACE_ALL=1 function RushDuel.Twice(stray) end function RushDuel.Extra() RACE_ALL=2 end",
    "tally.lua": "TALLY=0 function RushDuel.Tally() TALLY=TALLY+1 end",
}


def test_the_last_file_loaded_wins_and_stray_files_only_add(script):
    card = script(top="RD.Twice(RACE_ALL) RD.Extra() RD.Gone()", files=ORDERED, library=False)
    assert card.arguments("RD.Twice") == [("last", "given", 0xFFF)]
    assert card.calls("helper", "resolution = 'direct'") == ["RD.Twice", "RD.Extra"]


def test_what_the_library_changes_later_is_no_constant(script):
    assert script(top="see(COUNT) see(SOMETIMES) see(TALLY)", files=ORDERED, library=False).seen() == [None] * 3


def test_defaults_come_from_the_source(script):
    library = (
        "function aux.F(a,b,d,f) a=a or LOCATION_HAND+LOCATION_DECK if b==nil then b=true end f=f or Duel.Draw end"
    )
    card = script("aux.F(nil) aux.F(5,false)", files={"procedure.lua": library})
    assert card.arguments("aux.F")[:6] == [
        ("a", "nil", 3),
        ("b", "omitted", 1),
        ("d", "omitted", None),
        ("f", "omitted", "Duel.Draw"),
        ("a", "given", 5),
        ("b", "given", 0),
    ]


def test_a_newer_helper_is_bound_as_its_source_says(script):
    source = (SAMPLE / "script" / "RDFusion.lua").read_text(encoding="utf-8")
    newer = "\nfunction RushDuel.AddFusionProcedure(monster, count, ...) count = count or 2 end"
    card = script("RD.AddFusionProcedure(c,nil,100002)", files={"RDFusion.lua": source + newer})
    assert card.arguments("RD.AddFusionProcedure") == [
        ("monster", "given", None),
        ("count", "nil", 2),
        ("...", "given", 100002),
    ]
    assert card.select("contract FROM helpers WHERE helper = 'RD.AddFusionProcedure'") == ["stale"]
    assert card.effects("constructor") == []


def test_a_new_constructor_makes_effects_and_stages_its_callbacks(script):
    library = """function aux.Ignition(c,op,range)
        local e=Effect.CreateEffect(c) e:SetType(EFFECT_TYPE_IGNITION) e:SetRange(range or LOCATION_MZONE)
        e:SetOperation(op) c:RegisterEffect(e) return e end
        function aux.Once(f) f() end"""
    body = "aux.Ignition(c,function() see(1) end):SetCategory(CATEGORY_DRAW) aux.Once(function() see(2) end)"
    card = script(body, files={"procedure.lua": library})
    assert card.effects("type, range, category") == [("EFFECT_TYPE_IGNITION", "LOCATION_MZONE", "CATEGORY_DRAW")]
    assert card.calls("stage", "helper = 'Debug.Message'") == ["resolution", "register"]


EDOPRO = {
    "utility.lua": """Auxiliary={} aux=Auxiliary
        function aux.FunctionWithNamedArgs(f,...) return function(t,...) return f(t,...) end end
        if not aux.XyzProcedure then aux.XyzProcedure={} Xyz=aux.XyzProcedure end
        if not Xyz then Xyz=aux.XyzProcedure end
        function Xyz.Plain(c,level) end
        Xyz.Named=aux.FunctionWithNamedArgs(function(c,level) level=level or 4 end,"handler","level")
        Duel.Wrapped=(function() local old=Duel.Draw
            return function(player,count) return old(player,count) end end)()"""
}


def test_edopro_helpers_are_bound_from_their_own_source(script):
    body = "Xyz.Plain(c,3) aux.XyzProcedure.Plain(c,5) Xyz.Named(c) Xyz.Named{handler=c,level=7} Duel.Wrapped(0,2)"
    card = script(body, files=EDOPRO, library=False, engine="edopro")
    assert card.arguments("Xyz.Plain", "param, value") == [("c", None), ("level", 3), ("c", None), ("level", 5)]
    assert card.arguments("Xyz.Named") == [("c", "given", None), ("level", "omitted", 4), (None, "given", None)]
    assert card.arguments("Duel.Wrapped", "param, value") == [("player", 0), ("count", 2)]


def test_edopro_gets_no_contract_of_the_other_engine(script):
    card = script("Duel.Draw(0,1,0)", files=EDOPRO, library=False, engine="edopro")
    assert card.select("count(*) FROM helpers WHERE origin != 'lua' AND contract != 'derived'") == [0]
    assert card.calls("helper, resolution") == [("Duel.Draw", "direct")]


CHANGES_ITS_TABLE = [
    "t[1]=2",
    "change(t)",
    "later(t)",
    "local function inner(u) u[1]=2 end inner(t)",
    "local u=t or {} u[1]=2",
    "local u u=t u=u or {} u[1]=2",
    "local u=t[2] and {} or t u[1]=2",
    "(t)[1]=2",
    "pcall(table.insert,t,1,2)",
    "return function() table.insert(t,2) end",
]


def test_a_helper_changes_a_table_also_through_local_functions_and_closures(script):
    bodies = [*CHANGES_ITS_TABLE, "change({t[1]}) return read(t)"]
    library = "local later local function change(t) t[1]=2 end local function read(t) return t[1] end"
    library += " function later(t) if t[2] then later(t) end change(t) end"
    library += "".join(f" function aux.F{n}(t) {body} end" for n, body in enumerate(bodies))
    body = " ".join(f"local t={{1}} aux.F{n}(t) see(t[1])" for n in range(len(bodies)))
    assert script(body, files={"procedure.lua": library}).seen() == [None] * len(CHANGES_ITS_TABLE) + [1]


def test_what_a_local_function_of_the_library_may_set_is_unknown(script):
    library = """local function ranged(e) e:SetRange(LOCATION_MZONE) end
    function aux.Outer(e) ranged(e) end
    function aux.Inner(e) local function set() e:SetRange(LOCATION_MZONE) end set() end"""
    made = "local e=Effect.CreateEffect(c) e:SetType(EFFECT_TYPE_IGNITION) e:SetOperation(aux.TRUE)"
    body = " ".join(f"{made} aux.{name}(e) c:RegisterEffect(e)" for name in ("Outer", "Inner"))
    card = script(body, files={"procedure.lua": library})
    assert card.effects("range_value") == [None, None]
    assert not card.select("message FROM findings WHERE rule = 'incomplete-effect'")


@pytest.mark.parametrize(
    ("change", "seen"),
    [
        ("local _,u=... u[1]=2", None),
        ("aux.Second(...)", None),
        ("local all={} for _,item in ipairs{...} do table.insert(all,item) end", 1),
        ("table.insert({},...)", 1),
    ],
)
def test_whether_a_helper_changes_a_table_among_its_varargs(script, change, seen):
    library = f"function aux.Second(_,t) t[1]=2 end function aux.F(...) {change} end"
    assert script("local t={1} aux.F(0,t) see(t[1])", files={"procedure.lua": library}).seen() == [seen]
