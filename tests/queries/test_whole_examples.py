"""Examples can be pasted into a card."""

import re

import pytest

from explorer.analysis.session import Session
from explorer.model.corpus import SourceFile
from explorer.queries.examples import examples, short_example

TWO_EFFECTS = """local cm,m=GetID()
local list={100002}
cm.name="Two effects"
function cm.initial_effect(c)
	RD.AddCodeList(c,list)
	--Fusion
	local e1=RD.CreateFusionEffect(c,cm.matfilter)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
	--Draw
	local e2=Effect.CreateEffect(c)
	e2:SetType(EFFECT_TYPE_IGNITION)
	e2:SetCost(cm.cost)
	e2:SetOperation(cm.operation)
	c:RegisterEffect(e2)
end
function cm.matfilter(c)
	return c:IsFaceup()
end
function cm.costfilter(c)
	return c:IsCode(list[1])
end
cm.cost=RD.CostSendHandToGrave(cm.costfilter,1,1)
function cm.operation(e,tp)
	local count=2
	if Duel.GetLP(tp)<1000 then
		Duel.Draw(tp,count,REASON_EFFECT)
	end
end
"""


def lines(*numbers):
    return "\n".join(TWO_EFFECTS.split("\n")[n - 1] if isinstance(n, int) else n for n in numbers)


@pytest.mark.parametrize(
    ("helper", "expected"),
    [
        ("RD.CreateFusionEffect", lines(1, "-- ...", 4, "\t-- ...", *range(6, 11), "\t-- ...", *range(17, 21))),
        ("RD.CostSendHandToGrave", lines(1, 2, "-- ...", 21, 22, 23, 24)),
        ("Duel.Draw", lines(1, "-- ...", *range(25, 31))),
        ("RD.AddCodeList", lines(1, 2, "-- ...", 4, 5, "\t-- ...", 17)),
    ],
)
def test_an_example_has_its_set_up_and_what_it_names_and_marks_the_rest(index_of, helper, expected):
    assert short_example(index_of(TWO_EFFECTS), helper).whole == expected


def test_a_long_function_keeps_the_locals_and_the_ways_out(index_of):
    body = ["if chk==0 then return true end", "local n=1", *["Duel.ShuffleHand(tp)"] * 50, "n=n+1", "Duel.Draw(tp,n,0)"]
    index = index_of("\n".join(["function c100001.target(e,tp,chk)", *body, "Duel.ShuffleDeck(tp)", "end"]))
    assert short_example(index, "Duel.Draw").whole.split("\n")[1:] == [*body[:2], "-- ...", *body[-2:], "-- ...", "end"]


def test_statements_that_share_a_line_stay_together(index_of):
    script = "local cm,m=GetID() local n=2\nfunction cm.a() end\nn=3 Duel.Draw(0,n,0)"
    assert short_example(index_of(script), "Duel.Draw").whole == script.replace("function cm.a() end", "-- ...")


def test_the_command_prints_the_whole_example_and_points_at_the_call(index_of, cli):
    printed = cli("examples", "RD.CreateFusionEffect", "--db", index_of(TWO_EFFECTS).path).stdout
    assert "RD.CreateFusionEffect(c,cm.matfilter)  -- <--" in printed
    assert "c:RegisterEffect(e1)" in printed and "e2" not in printed


def in_a_card(example):
    """A new card. Only a script that spells out its own passcode needs that changed."""
    code = re.sub(rf"\b(c|m=){example.card_id}\b", r"\g<1>100001", example.whole)
    sets_up = re.search(r"\.initial_effect\b|RD\.AlternateCard", code)
    return code if sets_up else f"{code}\nfunction c100001.initial_effect(c) end"


@pytest.mark.parametrize("corpus", ["sample", "rush"])
def test_check_finds_no_error_in_any_pasted_example(corpus, request):
    index = request.getfixturevalue(corpus)
    session = Session.decode(index.local("library"), "utf-8")
    pasted, errors = 0, []
    for helper in index.column("SELECT DISTINCT helper FROM callsites WHERE helper NOT NULL AND card_id NOT NULL"):
        for example in examples(index, helper):
            file = SourceFile("c100001.lua", 100001, in_a_card(example).encode(), "test", "c100001.lua")
            found = [finding.message for finding in session.analyse(file).findings if finding.severity == "error"]
            # A helper whose every use is faulty says so.
            errors += [(helper, example.script, found)] if found and not example.mistake else []
            pasted += not example.mistake
    assert not errors, "\n".join(map(str, errors))
    assert pasted > 200
