"""A syntax error is reported as Lua reports it, and hides no other mistake."""

import random
from collections import Counter

import pytest

from explorer.checks import follow_on
from explorer.checks.rules import RULES
from explorer.lua.compiler import compile_error
from explorer.lua.recovery import mend
from explorer.lua.tokens import TOKEN
from tests.checks.harness import all_findings
from tests.conftest import SAMPLE

SCRIPT = """\
local cm,m=GetID()
function cm.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCondition(cm.condition)
	e1:SetOperation(cm.activate)
	c:RegisterEffect(e1)
end
function cm.activate(e,tp,eg,ep,ev,re,r,rp)
	Duel.Recover(tp,100,REASON_EFECT)
	HERE
	Duel.Damage(1-tp,100,REASON_EFFECT)
end
function cm.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.GetLP(pt)>0
end
"""
OTHER_MISTAKES = [("undefined-constant", 11), ("undefined-variable", 16)]


def places(text):
    return [(found.rule, found.line) for found in all_findings(text)]


def syntax(text):
    return [found for found in all_findings(text) if found.rule == "syntax"]


@pytest.mark.parametrize(
    "line",
    [
        *("loc", "local", "local g=)", "e:", "e:GetHandler():", "Duel.Draw(", "Duel.Draw(tp,", "Duel.Draw(tp,1"),
        *("Duel.Draw(tp,,REASON_EFFECT)", "Duel.Draw(tp，1，REASON_EFFECT）", "Duel.Draw(tp 1,REASON_EFFECT)", "青眼"),
        *("if", "if tp==", "if tp==0 then", "if tp=0 then end", "if tp!=0 then end", "for i=1,", "for tc in", "repeat"),
        *("end", "else", ")", 'Debug.Message("a', "local t={1,", "break", "goto out", "local n=1x", "x = = 1"),
        "RD.SelectAndDoAction(HINTMSG_DESTROY,nil,tp,0,0,1,1,nil,function(g)",
    ],
)
def test_a_half_typed_line_hides_nothing_and_adds_nothing(line):
    text = SCRIPT.replace("HERE", line)
    found = places(text)
    assert [place for place in found if place[0] != "syntax"] == OTHER_MISTAKES
    assert [at for rule, at in found if rule == "syntax"] == [compile_error(text.encode()).line]


def test_each_broken_function_has_its_own_error():
    text = SCRIPT.replace("HERE", "Duel.Draw(tp,,1)").replace("e1:SetCode(", "e1:SetCode[")
    assert places(text) == [("syntax", 5), OTHER_MISTAKES[0], ("syntax", 12), OTHER_MISTAKES[1]]


def test_the_range_is_the_token_and_the_message_names_the_cause():
    [unfinished] = syntax(SCRIPT.replace("HERE", "Duel.Draw(tp,1"))
    assert (unfinished.line, unfinished.col, unfinished.end_col) == (13, 2, 6)
    [unfinished] = syntax(SCRIPT.replace("HERE", "e:"))
    assert unfinished.message.endswith("Line 12 seems unfinished.")
    [unclosed] = syntax(SCRIPT.replace("HERE", "if tp==0 then"))
    assert unclosed.message.endswith("at line 10) near <eof>. The block of line 12 seems to stay open.")


def test_wide_marks_are_reported_line_by_line_each_with_its_fix():
    found = syntax(SCRIPT.replace("HERE", 'Debug.Message("，"，1)\n\tDuel.Draw(tp,1,0）'))
    assert [(f.line, f.col, f.fix.replacement) for f in found] == [(12, 19, ","), (13, 18, ")")]


def test_what_is_missing_is_reported_only_if_the_broken_line_cannot_supply_it():
    spare = SCRIPT.replace("\te1:SetCondition(cm.condition)\n", "\n")
    assert ("unused-member", 15) in places(spare.replace("HERE", "Duel.Draw(tp，1,REASON_EFFECT)"))
    half_typed = SCRIPT.replace("cm.condition)", "cm.cond", 1).replace("HERE", "")
    assert "unused-member" not in dict(places(half_typed))


def test_an_unindented_block_around_functions_is_no_mistake():
    text = "local cm,m=GetID()\nif m then\nfunction cm.a()\nreturn 1,,2\nend\nfunction cm.b()\nend\nend\n"
    assert [found.line for found in syntax(text)] == [4]


def test_the_index_has_the_findings_but_no_calls_of_a_broken_script(index_of):
    index = index_of(SCRIPT.replace("HERE", "Duel.Draw("))
    assert "undefined-variable" in index.column("SELECT rule FROM findings WHERE card_id")
    assert index.value("SELECT count(*) FROM callsites WHERE card_id") == 0


def test_a_dot_for_a_colon_is_reported_and_stops_nothing():
    test = "local c=e:GetHandler() if c.IsFaceup() and c:IsRelateToEffect(e) then Duel.Destroy(c,REASON_EFFECT) end"
    assert 12 in [line for _, line in places(SCRIPT.replace("HERE", test))]


def test_the_lists_name_only_real_rules():
    listed = (rules for rules in vars(follow_on).values() if type(rules) is frozenset)
    assert frozenset().union(*listed) <= RULES.keys()


@pytest.mark.parametrize("text", ["(" * 5000, "?" * 5000, "f(,)\n" * 2000, "function f(,) end\n" * 2000, "--[[", "end"])
def test_hopeless_text_gets_few_errors(text):
    assert 1 <= len(syntax(text)) <= 8


def test_any_small_damage_is_mended_in_place():
    chance, outcomes = random.Random(15), Counter()
    texts = [path.read_text("utf-8") for path in sorted((SAMPLE / "script").glob("c[0-9]*.lua"))]
    for _ in range(400):
        text = chance.choice(texts)
        token = chance.choice(list(TOKEN.finditer(text)))
        line_end = (text + "\n").index("\n", token.end())
        text = text[: token.start()] + text[chance.choice([token.end(), line_end, len(text)]) :]
        if error := compile_error(text.encode()):
            mended = mend(text)
            pairs = zip(text.split("\n"), mended.chunk.text.split("\n"), strict=True)
            assert {n for n, (old, new) in enumerate(pairs, 1) if old != new} == mended.damage.lines.keys()
            outcomes[len(mended.damage.lines) == 1 and [m.error for m in mended.mistakes] == [error]] += 1
    assert outcomes[True] > 20 * outcomes[False]
