"""Texts that differ in one word must not be taken for each other. Every text here is invented."""

import pytest
from msgspec.structs import astuple

from explorer.cardtext.clauses import read_text
from explorer.cardtext.losses import lost_in_reading
from explorer.meaning.records import Junction, walk


def sense(text):
    [clause] = read_text(text).clauses
    return clause.sense


def words_in(text):
    return [getattr(part, "word", None) for part in walk(sense(text).steps)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("这张卡召唤的自己主要阶段才能发动", "summon_turn"),
        ("这张卡上级召唤的自己主要阶段才能发动", "advance_summon_turn"),
        ("这张卡特殊召唤的自己主要阶段才能发动", "special_summon_turn"),
        ("这张卡召唤·特殊召唤的回合才能发动", "summon_or_special_summon_main_phase"),
        ("During your Main Phase that you Normal Summoned this card", "summon_turn"),
        ("During the turn you Normal or Special Summoned this card", "summon_or_special_summon_main_phase"),
        ("During the turn your opponent Special Summoned a Level 6 monster", "has_done"),
        ("Destroy 1 monster with a Level equal to or higher than [the total result]", "level_at_least"),
        ("Destroy 1 monster with a Level equal to or lower than [the total result]", "level_at_most"),
        ("Gain LP equal to [the total number of Dragon monsters in your GY and cards in your hand] x 100", "add"),
    ],
)
def test_the_word_that_makes_the_difference_is_read(text, word):
    assert word in words_in(text)


@pytest.mark.parametrize(
    ("text", "needs_each"),
    [
        ('If you have "A", "B", and "C" in your GY', True),
        ('If you have "A", "B", or "C" in your GY', False),
        ('If you have "A"/"B" in your GY', False),
        ("自己墓地有「甲」「乙」「丙」全部的场合", True),
        ("自己墓地有「甲」以及「乙」的场合", True),
        ("自己墓地有「甲」「乙」「丙」的其中任意种的场合", False),
        ("自己墓地有「甲」·「乙」的场合", False),
    ],
)
def test_all_of_some_names_is_not_any_of_them(text, needs_each):
    condition = sense(text).steps[0].condition
    assert (type(condition) is Junction and condition.every) == needs_each


@pytest.mark.parametrize(
    "text",
    [
        "从自己卡组下面把3张卡翻开",
        "从卡组下面把最多3张卡送去墓地",
        "自己基本分比对方少1000以下的场合",
        "这个效果给与1000以下的伤害的场合",
        "这张卡特殊召唤的对方主要阶段才能发动",
        "自己抽最多2张",
        "Draw up to 2 cards",
        "Draw 1 or 2 cards",
        "Draw 2 Dragon monsters",
        "Send the top 3 Dragon monsters of your Deck to the GY",
        "Destroy 1 Level 5 or 7 or higher monster you control",
    ],
)
def test_what_no_record_can_say_is_not_read_as_its_opposite(text):
    assert sense(text) is None


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("Your opponent discards 1 card", "Your opponent sends 1 card from their hand to the GY"),
        ("对方丢弃1张手卡", "对方选对方1张手卡送去墓地"),
        ("Destroy all monsters on the field, except this card", "Destroy all other monsters on the field"),
        ("Destroy 1 card other than a Spell you control", "Destroy 1 card you control, except a Spell"),
    ],
)
def test_what_goes_unsaid_is_filled_in(short, full):
    assert sense(short).steps == sense(full).steps


def test_a_position_can_have_its_preposition():
    with_it, without = (f"选自己墓地1只怪兽在自己场上{word}表侧守备表示特殊召唤" for word in ("以", ""))
    assert astuple(sense(with_it)) == astuple(sense(without))


@pytest.mark.parametrize(
    ("text", "language", "lost"),
    [
        ("Destroy up to 2 face-up Level 3 or lower Fish monsters on your opponent's field", "en", set()),
        ("If the result is 7 or higher", "en", {("bound", "least")}),
        ("7以上出现的场合", "zh", {("bound", "least")}),
        ("墓地的这张卡的卡名变成「甲」", "zh", {("zone", "GRAVE")}),
        ("自己只能用2只怪兽攻击", "zh", {("n", 2)}),
        ("words of no grammar", "en", set()),
    ],
)
def test_the_values_that_a_record_drops_are_found(text, language, lost):
    assert lost_in_reading(text, language) == lost
