"""Every text here is invented."""

import random

import pytest

from explorer.cardtext.clauses import MAX_CLAUSE, MAX_TEXT, language_of, read_prompt, read_text
from explorer.cardtext.grammar import Grammar, grammar_of
from explorer.compare.alignment import text_claims
from explorer.meaning.records import OPPONENT, YOU, Action, Duration, Junction, Number, walk


def claims(text):
    """What a text says, in the form in which equal meanings are equal."""
    read = read_text(text)
    assert [read.quote(clause) for clause in read.clauses if clause.sense is None] == []
    return [
        (claim.topic, {name: facet.value for name, facet in claim.facets.items() if facet.value is not None})
        for claim in text_claims(read, lambda name: name.text)
    ]


def quotes(text):
    read = read_text(text)
    return [(clause.section, read.quote(clause), clause.sense is not None) for clause in read.clauses]


def test_either_of_two_stats_is_not_both():
    [clause] = read_text("选对方场上1只怪兽（攻击力1300或者守备力1700）破坏。").clauses
    junctions = [part for part in walk(clause.sense.steps) if type(part) is Junction and not part.every]
    assert [[test.word for test in junction.items] for junction in junctions] == [["atk", "def"]]


@pytest.mark.parametrize("text", ["这个回合，自己不能直接攻击。", "You cannot attack directly this turn."])
def test_a_player_who_cannot_attack_is_not_a_card(text):
    [action] = read_text(text).clauses[0].sense.steps
    assert (action.side, action.cards.place.own.names) == (YOU, ("LOCATION_MZONE",))


ALIKE = [
    (
        "选对方场上最多2只表侧表示怪兽（3星以下/鱼族）破坏。",
        "選對方場上最多２隻表側表示怪獸(３星以下／魚族)破壞",
        "选择对手场上最多两只表侧表示的3星以下的鱼族怪兽破坏。",
        "Destroy up to 2 face-up Level 3 or lower Fish Type monsters on your opponent's field.",
        "destroy up to two face-up level 3 or lower Fish monsters your opponent controls",
        "Destroy up to 2 face-up Fish-Type monsters your opponent controls that is Level 3 or lower or Level 1.",
    ),
    (
        "选自己墓地1只怪兽（水属性/攻击力1100以上）加入手卡。",
        "从自己墓地选1只攻击力1100以上的水属性怪兽加入手牌。",
        "Add 1 WATER Attribute monster with 1100 or more ATK from your Graveyard to your hand.",
        "Add 1 WATER monster with 1,100 or more ATK from your GY to your hand.",
    ),
    (
        "给与对方为［对方墓地的陷阱卡数量］×350伤害。",
        "Inflict damage to your opponent equal to [the number of Trap Cards in their Graveyard] x 350.",
        "Deal 350 damage to your opponent for each Trap in your opponent’s GY.",
    ),
    (
        "这张卡的守备力直到下次的对方回合结束时下降250。",
        "直到下个对方回合结束时，这张卡的守备力降低250点。",
        "This card loses 250 DEF until the end of your opponent's next turn.",
        "Until the end of your opponent's next turn, this card loses 250 DEF.",
    ),
    (
        "自己抽4张。那之后，可以回复50基本分。",
        "Draw 4 cards. Then, you can gain 50 LP.",
        "Draw four cards, then you may recover 50 LP.",
    ),
    ("自己选1张手卡送去墓地。", "丢弃1张手牌。", "Discard a card.", "Send 1 card from your hand to the Graveyard."),
    ("选对方场上1张卡破坏。", "破坏对方场上1张卡。", "Destroy one card on your opponent's side of the field."),
    ("从对方卡组上面把7张卡送去墓地。", "Send the top 7 cards of your opponent's Deck to the GY."),
    (
        "自己场上有表侧表示的「a」或者「b」的场合，对方抽1张。",
        'If you have a face-up "A" or "B" on your field, your opponent draws 1 card.',
        "If you control a face-up “A” or “B”, your opponent draws a card.",
    ),
    (
        "自己不用怪兽（岩石族）不能攻击。",
        "You can only attack with Rock Type monsters.",
        "You cannot attack with non-Rock monsters.",
    ),
]


@pytest.mark.parametrize("texts", ALIKE, ids=lambda texts: texts[-1][:30])
def test_wordings_of_one_meaning_are_read_alike(texts):
    for text in texts[1:]:
        assert claims(text) == claims(texts[0]), text


def test_different_meanings_are_read_differently():
    readings = [repr(claims(texts[0])) for texts in ALIKE]
    assert len(set(readings)) == len(readings)


def test_the_values_that_are_read():
    fish, levels_1_to_3, face_up, field = 0x20000, 0b1110, 0x5, 0xC
    assert claims(ALIKE[0][0])[0] == (
        "cards",
        {"position": face_up, "level": levels_1_to_3, "race": fish, "class": 1, "zone": field, "side": "opponent",
         "count": (1, 2), "optional": False},
    )  # fmt: skip


def test_a_clause_is_read_into_the_records_that_scripts_are():
    (clause,) = read_text("给与对方450伤害。").clauses
    assert clause.sense.steps == (Action("damage", amount=Number(450), side=OPPONENT),)
    (clause,) = read_text("This card gains 450 ATK until the end of your opponent's next turn.").clauses
    assert clause.sense.steps[0].duration == Duration("PHASE_END", OPPONENT)


def test_cards_return_to_the_hand_from_the_field_and_are_added_from_elsewhere():
    clauses = read_text("选对方场上1张卡回到手卡。选自己墓地1张卡回到手卡。").clauses
    assert [clause.sense.steps[0].verb for clause in clauses] == ["return_to_hand", "add_to_hand"]


def test_clauses_keep_their_spans_and_sections():
    text = "RD/XX01-JP001 【银河族】\r\n「甲」＋「乙」\r\n【条件】\r\n"
    text += "这张卡召唤的回合，支付50基本分才能发动。\r\n【效果】\r\n那之后，自己抽9张。\r\n"
    text += "（限制类效果可在基本分处查看）"
    assert quotes(text) == [
        ("preamble", "「甲」＋「乙」", True),
        ("requirement", "这张卡召唤的回合", True),
        ("requirement", "支付50基本分才能发动", True),
        ("effect", "那之后，自己抽9张", True),
    ]


def test_commas_in_names_lists_and_numbers_do_not_end_a_clause():
    clause = 'Add 1 Fish, Aqua, or Rock monster or "Moss, Jr." from your GY to your hand, except a Legend Card'
    assert quotes(f"[EFFECT] {clause}. Gain 1,000 LP.") == [("effect", clause, True), ("effect", "Gain 1,000 LP", True)]


def test_text_without_headings_is_all_effect():
    assert quotes("Pay 50 LP; draw 1 card.") == [("effect", "Pay 50 LP", True), ("effect", "draw 1 card", True)]


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1 card unless it is raining",
        "Draw 1 card for every Tuesday",
        "Destroy 1 tall monster on your opponent's field",
        "Banish 1 card from your GY",
        "If you have 1 or 3 monsters on your field",
        "1 Dragon monster from your GY",
        "选对方场上1只很高的怪兽破坏",
        "选对方场上1只怪兽（很高）破坏",
        "自己抽1张\ue000\U00010000",
    ],
)
def test_a_clause_with_a_word_left_over_is_not_read(text):
    assert quotes(text) == [("effect", text, False)]


def test_languages():
    assert [language_of(text) for text in ("抽卡", 'Add "青眼" to your hand.', "カードを1枚ドローする")] == [
        "zh",
        "en",
        None,
    ]
    assert read_text("") is read_text("a" * (MAX_TEXT + 1)) is None
    assert quotes("Draw 1 card" + " and draw 1 card" * (MAX_CLAUSE // 10))[0][2] is False


def test_prompts_are_read_only_if_they_are_questions():
    assert [sense.steps[0].verb for sense in read_prompt("是否抽6张？", "zh")] == ["draw"]
    assert [sense.steps[0].verb for sense in read_prompt("Draw 6 cards?", "en")] == ["draw"]
    assert read_prompt("Draw 6 cards", "en") == read_prompt("Are you sure?", "en") == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_shuffled_texts_never_fail_and_their_spans_are_in_order(language):
    rng = random.Random(language)
    texts = [text for alike in ALIKE for text in alike if language_of(text) == language]
    pieces = [
        piece
        for text in texts
        for piece in (text.split() if language == "en" else [text[n : n + 3] for n in range(0, len(text), 3)])
    ]
    for _ in range(1500):
        start = rng.randrange(len(pieces))
        words = pieces[start : start + rng.randint(1, 9)] + rng.choices(pieces, k=rng.randint(0, 3))
        read = read_text((" " * (language == "en")).join(words), language)
        ends = [offset for clause in read.clauses for offset in (clause.start, clause.end)]
        assert ends == sorted(ends)
        text_claims(read, lambda name: name.text)


def test_the_table_of_phrases_is_bounded(monkeypatch):
    monkeypatch.setattr("explorer.cardtext.grammar._MAX_PHRASES", 50)
    grammar = grammar_of("en")
    for n in range(100):
        assert grammar.phrases(f"gain {n} lp") == (("Do", (("verb", "gain_lp"), ("n", n))),)
    assert len(grammar._phrases) < 60


def test_the_notation():
    grammar = Grammar(
        "same words: large=big\ntokens: (?P<n>[0-9]+)|(?P<skip> +)|(?P<word>[a-z]+)\nclause: <front>? <Order>\n"
        "stage words\n- <- please\n^ soon <- now\nsize size=9 <- big\nFRUIT := apple | pear\nFruit <- FRUIT\n"
        "stage more\nFruit+ <- <size> <Fruit>\nstage last\nOrder <- <n> <Fruit>\n"
    )
    order = ("Order", (("n", 2), ("Fruit", (("size", 9),))))
    assert grammar.phrases("2 large pears now please") == (("soon", True), order)
    assert grammar.phrases("2 plums") is None


def test_a_text_of_nothing_but_names_has_their_language():
    assert read_text("RD/SMP1-JP001\n「云龙」＋「茶壶」").language == "zh"
    assert read_text('Destroy 1 "云龙".').language == "en"


def test_a_count_can_stand_before_the_verb_of_a_condition():
    plain, spelt_out = (read_text(f"自己墓地有怪兽2只以上{verb}的场合").clauses[0].sense for verb in ("", "存在"))
    assert plain and spelt_out.steps == plain.steps
