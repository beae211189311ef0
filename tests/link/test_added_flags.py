"""`e:SetCategory(e:GetCategory()|X)` adds to what was set."""

import pytest

ADD = "{0}:SetCategory({0}:GetCategory()|CATEGORY_DAMAGE)"
FIRST = "e1:SetCategory(CATEGORY_DRAW)"


@pytest.mark.parametrize(
    ("lines", "category"),
    [
        (f"{FIRST} {ADD.format('e1')}", 0x90000),
        (ADD.format("e1"), 0x80000),
        (f"{FIRST} RD.AlsoBurns(e1)", 0x90000),
        (f"if Duel.GetLP(0)>1 then {FIRST} end {ADD.format('e1')}", None),
    ],
)
def test_flags_add_up(index_of, lines, category):
    card = "local cm,m=GetID()\nfunction cm.initial_effect(c)\nlocal e1=Effect.CreateEffect(c)\n"
    card += f"e1:SetType(EFFECT_TYPE_ACTIVATE) e1:SetCode(EVENT_FREE_CHAIN) {lines} c:RegisterEffect(e1)\nend"
    index = index_of({"mine.lua": f"function RD.AlsoBurns(e) {ADD.format('e')} end", "c100001.lua": card})
    assert index.column("SELECT category_value FROM effects WHERE card_id = 100001") == [category]
    assert not index.column("SELECT rule FROM findings WHERE card_id = 100001 AND rule LIKE '%overwrit%'")
