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
        "cost check: You can pay 500 LP",
        "cost: Pay 500 LP",
        "legality check: You can draw 2 cards",
        "activation: Have your opponent answer yes or no ?",
    ]


def test_a_prompt_in_the_legality_check_is_shown(steps_of):
    assert steps_of(target="if chk==0 then return Duel.SelectYesNo(tp,1) end") == [
        "legality check: The answer to `Duel.SelectYesNo(tp,1)` is yes ?"
    ]


def test_a_target_that_returns_nothing_can_never_be_activated(steps_of):
    assert steps_of(target="if chk==0 then return end") == ["legality check: Never met"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("{}(cm.f,tp,LOCATION_GRAVE,0,1,nil)", "There is a Dragon in your GY that can be added to the hand"),
        ("not {}(cm.f,tp,LOCATION_GRAVE,0,1,nil)", "There is no Dragon in your GY that can be added to the hand"),
        ("{}(nil,1-tp,LOCATION_HAND,0,2,nil)", "There are 2 or more cards in your opponent's hand"),
        ("not {}(nil,1-tp,0,LOCATION_HAND,2,nil)", "There are fewer than 2 cards in your hand"),
        ("{}(nil,rp,LOCATION_HAND,0,1,nil)", "There is a card in the player who caused the event's hand"),
        ("Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)>2", "There are 3 or more cards in your Deck"),
        ("not (Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)>2)", "There are 2 or fewer cards in your Deck"),
        (
            "#Duel.GetMatchingGroup(Card.IsFacedown,tp,0,LOCATION_ONFIELD,nil)==0",
            "There is no face-down card on your opponent's field",
        ),
        ("Duel.GetAttackTarget()==nil", "The attack target does not exist"),
        ("not Duel.IsPlayerCanDraw(1-tp,1)", "Your opponent cannot draw 1 card"),
        ("eg:IsExists(Card.IsFaceup,1,nil)", "There is a face-up card among the event's cards"),
        ("r&REASON_EFFECT~=0", 'The event\'s reason includes "an effect"'),
        ("Duel.GetFlagEffect(tp,m)==0", "This card's flag is not set on you"),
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
        (f"if {LOW} then\n{BURN}\nreturn end\n{DRAW}", [1, 2, 1, 4]),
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


def test_a_return_deep_in_a_branch_stops(resolution_of):
    assert resolution_of(f"if {LOW} then if {DRAW}==0 then return end end {BURN}") == [
        "If your LP is less than 1000:",
        "  Draw 1 card",
        "  If that fails:",
        "    Stop",
        "Inflict 500 damage to your opponent",
    ]


def test_a_predicate_with_early_returns_adds_no_steps(resolution_of):
    top = f"function cm.ok(tp) if {LOW} then return false end return true end"
    assert resolution_of(f"if cm.ok(tp) then {DRAW} end", top) == ["If your LP is at least 1000:", "  Draw 1 card"]


def test_and_keeps_a_call_from_running(resolution_of):
    assert resolution_of(f"if {LOW} and Duel.SelectYesNo(tp,1) then {DRAW} end") == [
        "If your LP is less than 1000:",
        "  Answer yes or no ?",
        "  If the answer is yes:",
        "    Draw 1 card",
    ]


def test_a_test_beside_an_earlier_result_is_kept(resolution_of):
    steps = resolution_of(f"local ok={DRAW}>0 if {LOW} and ok then {BURN} end")
    assert steps[1] == "If your LP is less than 1000 and that succeeds:"


def test_zero_is_true(resolution_of):
    assert "always: in Lua even 0 does" in resolution_of(f"if {DRAW} then {BURN} end")[1]


def test_tails_is_not_a_failure(resolution_of):
    assert resolution_of(f"if Duel.TossCoin(tp,1)==0 then {DRAW} end")[1] == "If the coin toss (1 is heads) is 0:"


def test_a_count_is_worded_in_place_until_the_game_changes(resolution_of):
    count = "local n=Duel.GetFieldGroupCount(tp,LOCATION_HAND,0)"
    burn = "Duel.Damage(1-tp,n*100,REASON_EFFECT)"
    assert resolution_of(f"{count} {burn}") == [
        "Inflict X damage to your opponent (X = 100 \N{MULTIPLICATION SIGN} the number of cards in your hand)"
    ]
    assert resolution_of(f"{count} {DRAW} Duel.Recover(tp,n,REASON_EFFECT)") == [
        "Let `n` be the number of cards in your hand",
        "Draw 1 card",
        "Gain `n` LP",
    ]


def test_a_group_that_changes_keeps_its_name(resolution_of):
    body = "local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0) g:RemoveCard(e:GetHandler()) Duel.Destroy(g,REASON_EFFECT)"
    assert resolution_of(body) == [
        "Let `g` be the cards in your Monster Zone",
        "Take this card out of `g`",
        "Destroy `g`",
    ]


def test_two_choices_and_who_makes_them(resolution_of):
    inner = PICK.format("1-tp", 2, "sg", "Duel.Destroy(sg,REASON_EFFECT) Duel.Destroy(g,REASON_EFFECT)")
    assert resolution_of(PICK.format("tp", 1, "g", inner)) == [
        "Choose 1 card in your Monster Zone ?",
        "  Have your opponent choose 1 to 2 cards in your opponent's Monster Zone ?",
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
    assert steps_of(target=target, operation="RD.Draw()")[-1].endswith("(X = the number stored at activation)")


@pytest.mark.parametrize(
    ("reset", "words"),
    [
        ("RESET_PHASE+PHASE_END", "until the End Phase"),
        ("RESET_PHASE+PHASE_END,2", "until the second End Phase"),
        ("RESET_PHASE+PHASE_END+RESET_OPPO_TURN", "until your opponent's End Phase"),
        ("RESET_PHASE+PHASE_END,ev", "for a computed number of End Phases"),
        ("RESET_EVENT+RESETS_STANDARD", "while it stays face-up on the field"),
    ],
)
def test_an_effect_applied_in_the_resolution(resolution_of, reset, words):
    assert resolution_of(
        "local e1=Effect.CreateEffect(e:GetHandler()) e1:SetType(EFFECT_TYPE_SINGLE) e1:SetCode(EFFECT_UPDATE_ATTACK)"
        f" e1:SetValue(-200) e1:SetReset({reset}) Duel.GetAttacker():RegisterEffect(e1)"
    ) == [f"Apply an effect to the attacking monster: ATK changes by -200; {words}"]


def test_a_lasting_effect(steps_of):
    setup = (
        "e1:SetType(EFFECT_TYPE_FIELD) e1:SetCode(EFFECT_UPDATE_ATTACK) e1:SetTargetRange(0,LOCATION_MZONE)"
        " e1:SetTarget(function(e,c) return c:IsRace(RACE_DRAGON) end)"
        " e1:SetValue(function(e,c) return Duel.GetLP(e:GetHandlerPlayer()) end)"
    )
    assert steps_of(setup=setup, condition="return e:GetHandler():IsFaceup()") == [
        "continuous: ATK changes by your LP",
        "continuous: Applies to each Dragon in your opponent's Monster Zone",
        "continuous: Only while this card is face-up",
    ]


def test_a_cost_factory(steps_of):
    top = (
        "function cm.f(c) return c:IsRace(RACE_DRAGON) and c:IsAbleToGraveAsCost() end\n"
        "cm.pay=RD.CostSendHandToGrave(cm.f,1,2,Group.GetCount)"
    )
    assert steps_of(top, "e1:SetCost(cm.pay)") == [
        "cost check: You have a Dragon in your hand (other than this card) that can be sent to the GY as a cost",
        "cost: Send 1 to 2 Dragon monsters from your hand to the GY ?",
        "cost:   Store as the label (before paying): the number of cards paid",
    ]


def test_code_without_wording_is_quoted(resolution_of):
    assert resolution_of("Duel.Mystery(tp) local x=aux.Unheard(tp)") == [
        "`Duel.Mystery(tp)`",
        "Let `x` be `aux.Unheard(tp)`",
    ]


def test_edopro_calls_are_quoted_and_their_prompts_marked(index_of):
    index = index_of(
        "local s,id=GetID()\nfunction s.initial_effect(c) local e1=Effect.CreateEffect(c) e1:SetType(0x10)"
        " e1:SetOperation(function(e,tp) if Duel.SelectYesNo(tp,1) then Duel.Draw(tp,1,0x40) end end) end",
        library=False,
        engine="edopro",
    )
    assert index.rows("SELECT depth, text, chooses FROM effect_steps ORDER BY step") == [
        (0, "`Duel.SelectYesNo(tp,1)`", 1),
        (0, "If the answer is yes:", 0),
        (1, "`Duel.Draw(tp,1,0x40)`", 0),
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
    assert steps[0] == "You can Fusion Summon from your Extra Deck"
    assert ("Fusion Summon the monster (face-up)" in steps) == summons


def test_words_that_depend_on_the_card_are_not_shared_between_cards(index_of):
    text = "local cm,m=GetID()\nfunction cm.f(c) return c:GetFlagEffect(100001)>0 end"
    index = index_of({"c100001.lua": text, "c100002.lua": text})
    assert index.column("SELECT summary FROM filters WHERE card_id ORDER BY card_id") == [
        "card that has this card's flag",
        "card that has flag 100001",
    ]


def test_a_group_with_clauses_of_its_own_is_set_off(steps_of):
    body = "return eg:Filter(Card.IsAbleToDeck,nil):IsExists(Card.IsAbleToHand,1,nil)"
    assert steps_of(condition=body) == [
        "condition: There is a card among (the cards among the event's cards that can be returned to the Deck)"
        " that can be added to the hand"
    ]
