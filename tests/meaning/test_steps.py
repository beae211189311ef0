import pytest

DRAW = "Duel.Draw(tp,1,REASON_EFFECT)"
BURN = "Duel.Damage(1-tp,500,REASON_EFFECT)"
LOW = "Duel.GetLP(tp)<1000"
DRAGON = "function cm.f(c) return c:IsRace(RACE_DRAGON) and c:IsAbleToHand() end"
PICK = "RD.SelectAndDoAction(HINTMSG_TARGET,nil,{},LOCATION_MZONE,0,1,{},nil,function({}) {} end)"


def test_each_chk_pass_gets_its_own_steps(steps_of):
    assert steps_of(
        cost="if chk==0 then return Duel.CheckLPCost(tp,500) end Duel.PayLPCost(tp,500)",
        target="if chkc then return false end if chk~=0 then Duel.SelectYesNo(1-tp,1)"
        " else return Duel.IsPlayerCanDraw(tp,2) end",
    ) == [
        "cost check: You are able to pay 500 LP",
        "cost: Pay 500 LP",
        "legality check: You are able to draw 2 cards",
        "activation: Have your opponent answer yes or no ?",
    ]


def test_a_prompt_in_the_legality_check_is_shown(steps_of):
    assert steps_of(target="if chk==0 then return Duel.SelectYesNo(tp,1) end") == [
        "legality check: Answer yes or no ?",
        "legality check: The answer is yes",
    ]


def test_a_target_that_returns_nothing_can_never_be_activated(steps_of):
    assert steps_of(target="if chk==0 then return end") == ["legality check: Never met"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("{}(cm.f,tp,LOCATION_GRAVE,0,1,nil)", "There is a Dragon in your GY (that can be added to the hand)"),
        ("not {}(cm.f,tp,LOCATION_GRAVE,0,1,nil)", "There is no Dragon in your GY (that can be added to the hand)"),
        ("{}(nil,1-tp,LOCATION_HAND,0,2,nil)", "There are 2 or more cards in your opponent's hand"),
        ("not {}(nil,1-tp,0,LOCATION_HAND,2,nil)", "There are fewer than 2 cards in your hand"),
        ("{}(nil,rp,LOCATION_HAND,0,1,nil)", "There is a card in the causing player's hand"),
        ("Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)>2", "There are 3 or more cards in your Deck"),
        ("not (Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)>2)", "There are fewer than 3 cards in your Deck"),
        (
            "#Duel.GetMatchingGroup(Card.IsFacedown,tp,0,LOCATION_ONFIELD,nil)==0",
            "There is no face-down card on your opponent's field",
        ),
        ("Duel.GetAttackTarget()==nil", "The attacked monster does not exist"),
        ("not Duel.IsPlayerCanDraw(1-tp,1)", "Your opponent cannot draw 1 card"),
        ("eg:IsExists(Card.IsFaceup,1,nil)", "There is a face-up card among the cards involved"),
        ("r&REASON_EFFECT~=0", "The cause includes an effect"),
        ("Duel.GetFlagEffect(tp,m)==0", "You have no mark"),
    ],
)
def test_conditions(steps_of, call, words):
    body = f"return {call.format('Duel.IsExistingMatchingCard')}"
    assert steps_of(DRAGON, condition=body) == [f"condition: {words}"]


def test_else_branches(resolution_of):
    assert resolution_of(f"if {LOW} then {DRAW} elseif Duel.GetLP(tp)>5000 then else {BURN} end") == [
        "If your LP is less than 1000:",
        "  Draw 1 card",
        "Otherwise, if your LP is at most 5000:",
        "  Inflict 500 damage to your opponent",
    ]


def test_an_early_return_guards_what_follows(resolution_of):
    assert resolution_of(f"if {LOW} then return end {DRAW}") == ["If your LP is at least 1000:", "  Draw 1 card"]


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        (f"if {LOW} then return end\n{DRAW}", [1, 2]),
        (f"if {LOW} then\n{BURN}\nreturn end\n{DRAW}", [1, 2, 4, 4]),
        (f"if {LOW} then\n{BURN}\nelse {DRAW} end", [1, 2, 3, 3]),
    ],
)
def test_a_heading_has_the_line_of_its_if_or_else(index_of, body, lines):
    index = index_of(
        "local cm,m=GetID() function cm.initial_effect(c) local e1=Effect.CreateEffect(c)"
        " e1:SetType(EFFECT_TYPE_ACTIVATE) e1:SetOperation(cm.operation) c:RegisterEffect(e1) end\n"
        f"function cm.operation(e,tp)\n{body}\nend"
    )
    assert [line - 2 for (line,) in index.rows("SELECT line FROM effect_steps ORDER BY step")] == lines


def test_a_return_in_a_called_function_ends_only_that_function(resolution_of):
    top = f"function cm.part(tp) if {LOW} then return end {DRAW} end"
    assert resolution_of(f"cm.part(1-tp) {BURN}", top) == [
        "If your opponent's LP is at least 1000:",
        "  Have your opponent draw 1 card",
        "Inflict 500 damage to your opponent",
    ]


def test_a_return_deep_in_a_branch_guards_what_follows(resolution_of):
    assert resolution_of(f"if {LOW} then if {DRAW}==0 then return end end {BURN}") == [
        "If your LP is less than 1000:",
        "  Draw 1 card",
        "If your LP is at least 1000 or that succeeds:",
        "  Inflict 500 damage to your opponent",
    ]


def test_a_predicate_with_early_returns_adds_no_steps(resolution_of):
    top = f"function cm.ok(tp) if {LOW} then return false end return true end"
    assert resolution_of(f"if cm.ok(tp) then {DRAW} end", top) == ["If your LP is at least 1000:", "  Draw 1 card"]


def test_and_keeps_a_call_from_running(resolution_of):
    assert resolution_of(f"if {LOW} and Duel.SelectYesNo(tp,1) then {DRAW} end") == [
        "If your LP is less than 1000:",
        "  You can do this: ?",
        "    Draw 1 card",
    ]


def test_a_test_beside_an_earlier_result_is_kept(resolution_of):
    steps = resolution_of(f"local ok={DRAW}>0 if {LOW} and ok then {BURN} end")
    assert steps[1] == "If your LP is less than 1000 and that succeeds:"


def test_zero_is_true(resolution_of):
    assert "always: in Lua even 0 does" in resolution_of(f"if {DRAW} then {BURN} end")[1]


def test_tails_is_not_a_failure(resolution_of):
    assert resolution_of(f"if Duel.TossCoin(tp,1)==0 then {DRAW} end")[1] == "If the coin shows tails:"


def test_a_count_is_worded_in_place_until_the_game_changes(resolution_of):
    count = "local n=Duel.GetFieldGroupCount(tp,LOCATION_HAND,0)"
    burn = "Duel.Damage(1-tp,n*100,REASON_EFFECT)"
    assert resolution_of(f"{count} {burn}") == [
        "Inflict X damage to your opponent (X = the number of cards in your hand \N{MULTIPLICATION SIGN} 100)"
    ]
    assert resolution_of(f"{count} {DRAW} Duel.Recover(tp,n,REASON_EFFECT)") == [
        "Draw 1 card",
        "Gain X LP (X = the number of cards in your hand as of line 11)",
    ]


def test_a_group_that_changes(resolution_of):
    body = "local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0) g:RemoveCard(e:GetHandler()) Duel.Destroy(g,REASON_EFFECT)"
    assert resolution_of(body) == ["Destroy the monsters in your Monster Zone, except this card"]


def test_two_choices_and_who_makes_them(resolution_of):
    inner = PICK.format("1-tp", 2, "sg", "Duel.Destroy(sg,REASON_EFFECT) Duel.Destroy(g,REASON_EFFECT)")
    assert resolution_of(PICK.format("tp", 1, "g", inner)) == [
        "Choose 1 monster in your Monster Zone ?",
        "  Have your opponent choose 1 to 2 monsters in their Monster Zone ?",
        "    Destroy the chosen cards",
        "    Destroy the card chosen at line 11",
    ]


@pytest.mark.parametrize(
    "draw",
    ["RD.Draw()", "local p,d=Duel.GetChainInfo(0,CHAININFO_TARGET_PLAYER,CHAININFO_TARGET_PARAM) Duel.Draw(p,d,0x40)"],
)
def test_the_resolution_knows_what_the_activation_stored(steps_of, draw):
    steps = steps_of(target="if chk==0 then return true end RD.TargetDraw(1-tp,2)", operation=draw)
    assert steps[-1] == "resolution: Have your opponent draw 2 cards"


def test_an_amount_stored_under_a_condition_is_not_guessed(steps_of):
    target = f"if chk==0 then return true end RD.TargetDraw(tp,2) if {LOW} then Duel.SetTargetParam(3) end"
    assert steps_of(target=target, operation="RD.Draw()")[-1].endswith(
        "(X = 3 if your LP is less than 1000, otherwise 2)"
    )


@pytest.mark.parametrize(
    ("reset", "words"),
    [
        ("RESET_PHASE+PHASE_END", "until the end of this turn"),
        ("RESET_PHASE+PHASE_END,2", "until the end of the second turn, counting this one"),
        ("RESET_PHASE+PHASE_END,21", "until the end of the 21st turn, counting this one"),
        ("RESET_PHASE+PHASE_END+RESET_OPPO_TURN", "until the end of your opponent's turn"),
        ("RESET_PHASE+PHASE_END,ev", "for X turns (X = the amount involved)"),
        ("RESET_EVENT+RESETS_STANDARD", "while the card stays face-up on the field"),
    ],
)
def test_an_effect_applied_in_the_resolution(resolution_of, reset, words):
    assert resolution_of(
        "local e1=Effect.CreateEffect(e:GetHandler()) e1:SetType(EFFECT_TYPE_SINGLE) e1:SetCode(EFFECT_UPDATE_ATTACK)"
        f" e1:SetValue(-200) e1:SetReset({reset}) Duel.GetAttacker():RegisterEffect(e1)"
    ) == [f"The attacking monster loses 200 ATK {words}"]


def test_a_lasting_effect(steps_of):
    setup = (
        "e1:SetType(EFFECT_TYPE_FIELD) e1:SetCode(EFFECT_UPDATE_ATTACK) e1:SetTargetRange(0,LOCATION_MZONE)"
        " e1:SetTarget(function(e,c) return c:IsRace(RACE_DRAGON) end)"
        " e1:SetValue(function(e,c) return Duel.GetLP(e:GetHandlerPlayer()) end)"
    )
    assert steps_of(setup=setup, condition="return e:GetHandler():IsFaceup()") == [
        "continuous: Each Dragon in your opponent's Monster Zone gains X ATK, while this card is face-up (X = your LP)"
    ]


def test_a_label_carries_the_cost_to_the_resolution(steps_of):
    top = (
        "function cm.f(c) return c:IsRace(RACE_DRAGON) and c:IsAbleToGraveAsCost() end\n"
        "cm.pay=RD.CostSendHandToGrave(cm.f,1,2,Group.GetCount)"
    )
    assert steps_of(top, "e1:SetCost(cm.pay)", operation="Duel.Draw(tp,e:GetLabel(),REASON_EFFECT)") == [
        "cost check: There is a Dragon in your hand other than this card (that can be sent to the GY as a cost)",
        "cost: Send 1 to 2 Dragon monsters from your hand other than this card to the GY ?",
        "resolution: Draw X cards (X = the number of the cards used for the cost)",
    ]


def test_code_without_wording_is_quoted(resolution_of):
    assert resolution_of("Duel.Mystery(tp) local x=aux.Unheard(tp)") == [
        "`Duel.Mystery(tp)`",
        "`aux.Unheard(tp)`",
    ]


def test_the_engines_share_their_meanings(index_of):
    index = index_of(
        "local s,id=GetID()\nfunction s.initial_effect(c) local e1=Effect.CreateEffect(c) e1:SetType(0x10)"
        " e1:SetOperation(function(e,tp) if Duel.SelectYesNo(tp,1) then Duel.Draw(tp,1,0x40) end end) end",
        library=False,
        engine="edopro",
    )
    assert index.rows("SELECT depth, text, chooses FROM effect_steps ORDER BY step") == [
        (0, "You can do this:", 1),
        (1, "Draw 1 card", 0),
    ]


@pytest.mark.parametrize(("change", "summons"), [("", True), ("e2:SetOperation(function() end)", False)])
def test_a_clone_does_what_its_constructor_does_until_that_is_replaced(index_of, change, summons):
    index = index_of(
        "local cm,m=GetID()\nfunction cm.initial_effect(c) local e1=RD.CreateFusionEffect(c)"
        f" e1:SetType(EFFECT_TYPE_ACTIVATE) local e2=e1:Clone() {change} end"
    )
    steps = index.column(
        "SELECT text FROM effect_steps JOIN effects USING (effect_id) WHERE constructor = 'Effect.Clone'"
    )
    assert steps[0].startswith("You can Summon a Fusion monster in your Extra Deck")
    assert ("Fusion Summon 1 Fusion monster from your Extra Deck (face-up)" in steps) == summons


def test_words_that_depend_on_the_card_are_not_shared_between_cards(index_of):
    text = "local cm,m=GetID()\nfunction cm.f(c) return c:GetFlagEffect(100001)>0 end"
    index = index_of({"c100001.lua": text, "c100002.lua": text})
    assert index.column("SELECT summary FROM filters WHERE card_id ORDER BY card_id") == [
        "card for which it has the mark",
        "card for which it has the mark 100001",
    ]


def test_a_group_that_is_filtered_twice(steps_of):
    body = "return eg:Filter(Card.IsAbleToDeck,nil):IsExists(Card.IsAbleToHand,1,nil)"
    assert steps_of(condition=body) == [
        "condition: There is a card among the cards involved"
        " (that can be returned to the Deck and can be added to the hand)"
    ]


ONCE = "if Duel.GetFlagEffect(tp,m)~=0 then return end {} Duel.RegisterFlagEffect(tp,m,RESET_PHASE+PHASE_END,0,1)"


def test_a_flag_that_makes_once_per_turn(steps_of, resolution_of):
    assert resolution_of(ONCE.format(DRAW)) == [
        "If this has not been applied to you yet (once per turn):",
        "  Draw 1 card",
    ]
    steps = steps_of(condition="return Duel.GetFlagEffect(tp,m)==0", operation=ONCE.format(DRAW).partition("end")[2])
    assert steps[0] == "condition: You have not used this effect yet (once per turn)"


def test_boilerplate_is_kept_and_marked(resolution_of):
    pick = "RD.SelectAndDoAction(1,aux.NecroValleyFilter(cm.f),tp,LOCATION_GRAVE,0,1,99,nil,function(g) end)"
    assert resolution_of(
        f"local c=e:GetHandler() if c:IsFaceup() and c:IsRelateToEffect(e) then {pick} end", DRAGON
    ) == [
        "~If this card is face-up and has stayed where it was:",
        "  Choose any number of Dragon monsters in your GY (that can be added to the hand) ?",
        "    ~Count only cards that are not held in the GY by another card's effect",
    ]


def test_a_break_reads_as_then(resolution_of):
    assert resolution_of(f"{DRAW} Duel.BreakEffect() {BURN}")[1] == "Then, inflict 500 damage to your opponent"


def test_a_setter_after_the_helper_that_made_the_effect(resolution_of):
    assert resolution_of(
        "local e1=RD.AttachPierce(e,Duel.GetAttacker(),nil,RESET_PHASE+PHASE_END)"
        " e1:SetCondition(function(e) return e:GetHandlerPlayer()~=tp end)"
    ) == [
        "The attacking monster inflicts piercing damage until the end of this turn,"
        " while the attacking monster is controlled by your opponent"
    ]


def test_a_label_that_outlives_its_use_is_not_read_as_its_first_value(steps_of):
    assert steps_of(condition="return e:GetLabel()==0", operation="e:SetLabel(1)") == [
        "condition: The noted number is 0",
        "resolution: Note 1",
    ]


def test_a_variable_that_a_loop_changes_goes_by_its_name(resolution_of):
    body = "local n=0 local tc=eg:GetFirst() while tc do n=n+tc:GetLevel() tc=eg:GetNext() end"
    body += " Duel.Recover(tp,n,REASON_EFFECT)"
    assert resolution_of(body) == [
        "Set `n` to 0",
        "For each of the cards involved:",
        "  Set `n` to `n` + the Level of that card",
        "Gain `n` LP",
    ]


def test_unknown_code_may_run_a_function_that_it_gets(resolution_of):
    assert resolution_of("local n=0 Duel.Mystery(function() n=5 end) Duel.Recover(tp,n,0)")[-1] == "Gain `n` LP"


def test_that_only_means_the_step_just_before(resolution_of):
    steps = resolution_of(f"local n={DRAW}\nDuel.ShuffleDeck(tp)\nif n>0 then {BURN} end")
    assert steps[2] == "If the step at line 11 succeeds:"
    steps = resolution_of(f"local ok=false\nif {DRAW}>0 then\nok={LOW} end\n{BURN}\nif ok then {BURN} end")
    assert steps[2].startswith("If the step at line 12 succeeds and at line 13,")


@pytest.mark.parametrize(
    ("loop", "amounts"),
    [
        ("pairs({a=1,b=2})", ["1", "2"]),
        ("pairs({1,nil,3})", ["1", "3"]),
        ("ipairs({1,nil,3,x=4})", ["1"]),
        ("pairs({[7]=5})", ["5"]),
    ],
)
def test_a_loop_over_a_table_meets_what_lua_would(resolution_of, loop, amounts):
    assert resolution_of(f"for _,n in {loop} do Duel.Recover(tp,n,0) end") == [f"Gain {n} LP" for n in amounts]


@pytest.mark.parametrize(("later", "amount"), [("t[1]=2", "`t[1]`"), ("table.insert(t,1,2)", "`t[1]`"), ("", "1")])
def test_a_table_that_a_loop_changes_is_not_read_in_its_first_round(resolution_of, later, amount):
    body = f"local t={{1}} for i=1,Duel.GetLP(tp) do Duel.Recover(tp,t[1],0) {later} end"
    assert resolution_of(body)[1] == f"  Gain {amount} LP"


def test_a_loop_that_breaks_stays_a_loop(resolution_of):
    assert resolution_of("for _,n in ipairs({1,2}) do Duel.Recover(tp,n,0) break end") == [
        *("For each of `ipairs({1,2})`:", "  Gain `n` LP", "  Stop repeating")
    ]


@pytest.mark.parametrize(
    ("change", "read"), [("t.a.b=2", "t.a.b"), ("x.b=2", "t.a.b"), ("Duel.Mystery(t)", "x.b"), ("t={[true]=1}", "t[1]")]
)
def test_a_table_that_may_have_changed_is_not_read(resolution_of, change, read):
    assert (
        resolution_of(f"local x={{b=1}} local t={{a=x}} {change} Duel.Recover(tp,{read},0)")[-1] == f"Gain `{read}` LP"
    )


@pytest.mark.parametrize(
    "statement", ["return Duel.Mystery(tp)", "local x x=Duel.Mystery(tp)", "if Duel.Mystery(tp) then end"]
)
def test_an_unknown_call_is_told_although_nothing_uses_its_result(resolution_of, statement):
    assert resolution_of(f"{DRAW} {statement}") == ["Draw 1 card", "`Duel.Mystery(tp)`"]


@pytest.mark.parametrize(
    ("test", "first"), [(">=-1", "Draw 1 card"), (">1.5", "If there are 2 or more cards in your hand:")]
)
def test_a_count_is_whole_and_never_negative(resolution_of, test, first):
    assert resolution_of(f"if Duel.GetFieldGroupCount(tp,LOCATION_HAND,0){test} then {DRAW} end")[0] == first


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("a-(a-1)", "a - (a - 1)"),
        ("a-a-1", "a - a - 1"),
        ("a/(a/2)", "a / (a / 2)"),
        ("a+(a+1)", "a + a + 1"),
        ("a+-1", "a - 1"),
    ],
)
def test_a_formula_keeps_the_brackets_that_matter(resolution_of, formula, words):
    words = words.replace("a", "your LP").replace("-", "\N{MINUS SIGN}").replace("/", "\N{DIVISION SIGN}")
    assert resolution_of(f"local a=Duel.GetLP(tp) Duel.Recover(tp,{formula},0)") == [f"Gain X LP (X = {words})"]


@pytest.mark.parametrize(
    ("change", "is_drawn"),
    [
        (DRAW, True),
        (f"{DRAW} {BURN}", True),
        (DRAW.replace("tp", "1-tp"), False),
        (f"Duel.ShuffleDeck(tp) {DRAW}", False),
        (f"if {LOW} then {DRAW} end", False),
    ],
)
def test_the_top_card_after_a_change(resolution_of, change, is_drawn):
    steps = resolution_of(f"local tc=Duel.GetDecktopGroup(tp,1):GetFirst() {change} Duel.Destroy(tc,0)")
    assert steps[-1] == f"Destroy the {'card drawn' if is_drawn else 'top card of your Deck as of line 11'}"


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("not c:IsPosition(POS_FACEUP_ATTACK)", "cards on your field (that are not in face-up Attack Position)"),
        ("not c:IsLevel(4,5)", "cards on your field (that are not Level 4 or 5)"),
        ("c:IsLevelBelow(8) and c:IsLevelAbove(3)", "Level 3 to 8 monsters on your field"),
    ],
)
def test_a_filter_in_a_step(resolution_of, test, words):
    cards = f"Duel.GetMatchingGroup(function(c) return {test} end,tp,LOCATION_ONFIELD,0,nil)"
    assert resolution_of(f"Duel.Destroy({cards},0)") == [f"Destroy all {words}"]


@pytest.mark.parametrize(
    ("position", "words"), [("POS_FACEUP", "(face-up)"), ("POS_FACEUP_DEFENSE", "in face-up Defense Position")]
)
def test_the_opponent_acts_on_their_own_cards(resolution_of, position, words):
    summon = f"Duel.SpecialSummon(Duel.GetFieldGroup(tp,0,LOCATION_HAND),0,{{}},1-tp,false,false,{position})"
    assert resolution_of(f"{summon.format('1-tp')} {summon.format('tp')}") == [
        f"Have your opponent Special Summon all cards from their hand to their field {words}",
        f"Special Summon all cards from your opponent's hand to your opponent's field {words}",
    ]


@pytest.mark.parametrize(("sides", "who"), [("1,1", "Neither player can"), ("0,1", "Your opponent cannot")])
def test_who_cannot(steps_of, sides, who):
    setup = "e1:SetType(EFFECT_TYPE_FIELD) e1:SetCode(EFFECT_CANNOT_ATTACK)"
    setup += f" e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET) e1:SetTargetRange({sides})"
    assert steps_of(setup=setup) == [f"continuous: {who} attack"]


def test_a_card_on_the_field_returns_to_the_hand(resolution_of):
    assert resolution_of("Duel.SendtoHand(Duel.GetAttacker(),nil,REASON_EFFECT)") == [
        "Return the attacking monster to the hand"
    ]
