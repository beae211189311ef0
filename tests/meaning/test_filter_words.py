import pytest

USE = "function cm.use(e,tp) return Duel.IsExistingMatchingCard({},tp,LOCATION_GRAVE,0,1,nil{}) end"


def script(body, params="c", use="cm.f", extras=""):
    return f"local cm,m=GetID()\nfunction cm.f({params})\n{body}\nend\n{USE.format(use, extras)}"


def described(index, columns="summary"):
    return index.rows(f"SELECT {columns} FROM filters WHERE name = 'cm.f'")[0]


SUMMARIES = {
    "c:IsRace(RACE_DRAGON) and c:IsLevelAbove(7) and c:IsFaceup()": "face-up Level 7 or higher Dragon",
    "c:IsType(TYPE_NORMAL)": "Normal monster",
    "c:IsType(TYPE_SPELL+TYPE_TRAP)": "Spell or Trap",
    "c:IsType(TYPE_MONSTER) and not c:IsRace(RACE_DRAGON)": "non-Dragon monster",
    "not c:IsRace(RACE_WARRIOR+RACE_DRAGON)": "card that is not a Warrior or Dragon",
    "not c:IsLevelAbove(7)": "card that is not Level 7 or higher",
    "not (c:IsRace(RACE_DRAGON) and c:IsFaceup())": "card that is not a Dragon or is face-down",
    "c:IsAttackAbove(1000) and c:IsAbleToHand()": "card with 1000 or more ATK that can be added to the hand",
    "(c:IsLevel(4) and c:IsRace(RACE_DRAGON) or c:IsType(TYPE_SPELL)) and c:IsAbleToHand()": (
        "card that (is a Level 4 Dragon or is a Spell) and can be added to the hand"
    ),
    "c:IsFacedown() and c:GetSequence()<5": "face-down card that is not in the Field Zone or an Extra Monster Zone",
    "c:IsFaceup() and c.is_odd": "face-up card for which `c.is_odd` is true",
    "c:IsFaceup() and c:Mystery()": "face-up card for which `c:Mystery()` is true",
}


@pytest.mark.parametrize(("test", "summary"), SUMMARIES.items())
def test_summary(index_of, test, summary):
    assert described(index_of(script(f"return {test}"))) == (summary,)


def test_what_every_alternative_needs_is_required(index_of):
    body = "if c:IsLevel(4) then return c:IsFaceup() end return c:IsFaceup() and not c:IsRace(RACE_DRAGON)"
    terms = index_of(script(body)).rows("SELECT predicate, negated, required FROM filter_terms WHERE card_id")
    assert [term for term in terms if term[2]] == [("Card.IsFaceup", 0, 1)]
    assert ("Card.IsRace", 1, 0) in terms


def test_a_loop_that_returns_is_quoted_and_undecided(index_of):
    index = index_of(script("for i=1,3 do if c:IsLevel(i) then return true end end return false"))
    summary, sql = described(index, "summary, sql")
    assert "`for i=1,3 do" in summary and sql == "NULL"


@pytest.mark.parametrize("how", [{"use": "RD.Filter(cm.f,RACE_DRAGON)"}, {"extras": ",RACE_DRAGON"}])
def test_constant_arguments_sharpen_summary_and_sql(index_of, how):
    summary, sql = described(index_of(script("return c:IsRace(race)", "c,race", **how)), "summary, sql")
    assert summary == "Dragon" and "8192" in sql


@pytest.mark.parametrize(
    "other",
    [
        "function cm.more(g) return g:IsExists(cm.f,1,nil,RACE_WARRIOR) end",
        "function cm.more(tc) return cm.f(tc,RACE_WARRIOR) end",
        "cm.list={cm.f}",
    ],
)
def test_arguments_that_may_differ_between_uses_do_not(index_of, other):
    index = index_of(script("return c:IsRace(race)", "c,race", extras=",RACE_DRAGON") + "\n" + other)
    summary, sql = described(index, "summary, sql")
    assert summary == "card that has `race` as its Type" and "8192" not in sql


def test_an_inner_filter_tells_its_own_card_from_the_outer_one(index_of):
    body = "return Duel.IsExistingMatchingCard(cm.inner,tp,LOCATION_MZONE,LOCATION_MZONE,1,nil,c:GetRace())"
    index = index_of(script(body, "c,tp", extras=",tp") + "\nfunction cm.inner(c,race) return c:IsRace(race) end")
    assert described(index) == (
        "card for which there is a monster in either player's Monster Zone"
        " (that has the Type of that card as its Type)",
    )


def test_material_slots_and_their_alternatives(index_of):
    index = index_of(
        "local cm,m=GetID()\nfunction cm.initial_effect(c) RD.AddFusionProcedure(c,{100002,cm.f},100003) end\n"
        "function cm.f(c) return c:IsRace(RACE_DRAGON) end"
    )
    assert index.rows("SELECT slot, alternative, summary FROM material_slots") == [
        (1, 1, "card 100002"),
        (1, 2, "Dragon"),
        (2, 1, "card 100003"),
    ]
    assert index.column("SELECT text FROM effect_steps") == [
        "Fusion Summon it with (card 100002 or Dragon) + card 100003"
    ]
