import pytest

from explorer.queries.examples import examples
from explorer.queries.helpers import callsites

END_PHASE = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END"


def script(body, before=""):
    return f"local cm,m=GetID()\n{before}\nfunction cm.operation(e,tp,c)\n\t{body}\nend\n"


def cards(*bodies):
    return {f"c{100001 + number}.lua": script(body) for number, body in enumerate(bodies)}


def test_the_simplest_common_form_comes_first_then_what_differs_most(index_of):
    usual = [f"RD.AttachAtkDef(e,c,{n}00,0,{END_PHASE})" for n in range(1, 13)]
    also_def = [f"RD.AttachAtkDef(e,c,{n}00,100,{END_PHASE})" for n in range(1, 4)]
    forced = [f"RD.AttachAtkDef(e,c,{n}00,0,RESET_EVENT+RESETS_STANDARD,true)" for n in range(1, 3)]
    index = index_of(cards("RD.AttachAtkDef(e,c,100)", *also_def, *forced, *usual))
    found = examples(index, "RD.AttachAtkDef", limit=4)
    assert [example.code for example in found[:2]] == [usual[0], forced[0]]
    assert sorted(example.alike for example in found) == [1, 2, 3, 12]


def test_the_shortest_statement_shows_a_form_and_loses_its_indent(index_of):
    short = "if Duel.Draw(tp,1,REASON_EFFECT)~=0 then\n\t\tcm.operation(e,tp)\n\tend"
    long = "if Duel.Draw(tp,1,REASON_EFFECT)~=0 then\n" + "\t\tDuel.ShuffleHand(tp)\n" * 9 + "\tend"
    (example,) = examples(index_of(cards(long, short)), "Duel.Draw", limit=1)
    assert example.code == "if Duel.Draw(tp,1,REASON_EFFECT)~=0 then\n\tcm.operation(e,tp)\nend"
    assert (example.card_id, example.line, example.definitions) == (100002, 4, [])


def test_definitions_are_followed_and_others_left_out(index_of):
    before = (
        "-- 注释😀\nlocal list={100002}\nlocal function named(c) return c:IsCode(list[1]) end\n"
        "function cm.unrelated(c) return true end\nfunction cm.filter(c) return named(c) or cm.filter(c) end"
    )
    index = index_of(script("return Duel.GetMatchingGroup(cm.filter,tp,LOCATION_HAND,0,nil)", before))
    (example,) = examples(index, "Duel.GetMatchingGroup")
    assert example.definitions == [
        ("list", 3, "local list={100002}"),
        ("named", 4, "local function named(c) return c:IsCode(list[1]) end"),
        ("cm.filter", 6, "function cm.filter(c) return named(c) or cm.filter(c) end"),
    ]


def test_uses_that_read_the_same_appear_once_unless_asked_for(index_of):
    index = index_of(
        cards("local g1=Group.CreateGroup()", "local g2 = Group.CreateGroup()", "return Group.CreateGroup()")
    )
    assert len(examples(index, "Group.CreateGroup")) == 2
    assert len({example.card_id for example in examples(index, "Group.CreateGroup", limit=9, repeats=True)}) == 3


def test_a_call_with_an_error_is_the_last_resort(index_of):
    index = index_of(cards("Duel.Draw(who,1,REASON_EFFECT)", "Duel.Draw(1-tp,20,REASON_EFFECT)"))
    assert [(e.card_id, e.mistake) for e in examples(index, "Duel.Draw", repeats=True)] == [(100002, None)]
    (flawed,) = examples(index, "Duel.Draw", {"2": 1})
    assert "`who`" in flawed.mistake


def test_a_helper_that_is_only_passed_shows_where(sample):
    example = examples(sample, "RD.ConditionSummonTurn")[0]
    assert (example.kind, example.passed_to) == ("reference", "Effect.SetCondition")
    assert example.code.endswith(":SetCondition(RD.ConditionSummonTurn)")


def test_the_library_stands_in_only_when_no_card_uses_a_helper(sample):
    assert {example.card_id for example in examples(sample, "RD.CreateSingleEffect")} == {None}
    assert None not in {example.card_id for example in examples(sample, "Effect.SetCode", limit=500, repeats=True)}


def test_every_used_helper_has_examples_that_are_in_its_source(sample):
    for name in sample.column("SELECT DISTINCT helper FROM callsites WHERE helper IS NOT NULL"):
        found = examples(sample, name)
        assert found, name
        assert len({(example.code, *example.definitions) for example in found}) == len(found), name
        for example in found:
            source = sample.value("SELECT source FROM scripts WHERE script = ?", example.script)
            rest = " ".join(source.split("\n")[example.first_line - 1 :])
            assert "".join(example.call.split()) in "".join(example.code.split()) in "".join(rest.split())


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"atk": "500"}, [1, 2]),
        ({"ATK": "0x1f4"}, [1, 2]),
        ({"3": -500}, [3]),
        ({"atk": "amount"}, [2]),
        ({"card": "e:gethandler( )"}, [3]),
        ({"def": None}, [2]),
        ({"def": 0}, [1]),
        ({"def": "omitted"}, [3]),
        ({"def": "given"}, [1]),
        ({"reset": "reset_leave"}, [1, 2]),
        ({"reset": "PHASE_END + RESET_PHASE"}, [1]),
        ({"reset": "RESETS_STANDARD|RESET_EVENT"}, [1, 2]),
        ({"reset": "RESET_OPPO_TURN"}, []),
        ({"forced": True}, [2]),
        ({"forced": 1}, []),
        ({"atk": 500, "forced": "omitted"}, [1]),
        ({"atk": "%"}, []),
    ],
)
def test_where_narrows_by_text_value_flag_or_state(index_of, where, expected):
    hidden = "local amount,reset=250*2,RESET_EVENT+RESETS_STANDARD RD.AttachAtkDef(e,c,amount,nil,reset,true)"
    index = index_of(cards(f"RD.AttachAtkDef(e,c,500,0,{END_PHASE})", hidden, "RD.AttachAtkDef(e,e:GetHandler(),-500)"))
    assert [site.card_id - 100000 for site in callsites(index, "RD.AttachAtkDef", where)] == expected
    assert sorted(example.card_id - 100000 for example in examples(index, "RD.AttachAtkDef", where)) == expected


def test_where_sees_defaults_helpers_and_lists(index_of):
    index = index_of(
        cards(
            "RD.CreateFusionEffect(c) RD.AddFusionProcedure(c,{100007,100008},100009)",
            "RD.CreateFusionEffect(c,nil,nil,nil,0,0,nil,RushDuel.FusionToDeck)",
        )
    )
    assert [site.card_id for site in callsites(index, "CreateFusionEffect", {"mat_move": "FusionToGrave"})] == [100001]
    assert [site.card_id for site in callsites(index, "CreateFusionEffect", {"mat_move": "RD.FusionToDeck"})] == [
        100002
    ]
    assert [len(callsites(index, "AddFusionProcedure", {"...": code})) for code in (100008, 100009, 1)] == [1, 1, 0]


def test_a_long_chain_of_definitions_keeps_the_nearest(index_of):
    chain = "\n".join(f"function cm.f{n}(c) return cm.f{n + 1}(c) end" for n in range(40))
    index = index_of(script("return Duel.GetMatchingGroup(cm.f0,tp,LOCATION_HAND,0,nil)", chain))
    (example,) = examples(index, "Duel.GetMatchingGroup")
    assert [definition.name for definition in example.definitions] == [f"cm.f{n}" for n in range(20)]
