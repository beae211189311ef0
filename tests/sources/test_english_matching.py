import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from explorer.model.corpus import CardData
from explorer.sources.matching import match_english


def both_languages(layout):
    """A set and its translation, from one letter a card: `m` for a monster, `s` for a spell."""
    cards, english = {}, {}
    for n, letter in enumerate(layout, 1):
        stats = {"type": 0x21, "atk": n * 100} if letter == "m" else {"type": 2}
        cards[n] = CardData(n, f"卡{n}", "", "o", set_number=f"RD/AB01-JP{n:03}", **stats)
        english[900 + n] = CardData(900 + n, f"Card {n}", "", "o", **stats)
    return cards, english


def matched(cards, english):
    return {card_id: int(row.name.split()[1]) for card_id, row in match_english(cards, english).items()}


layouts = st.text("ms", max_size=20).map(lambda rest: "mm" + rest)


@settings(derandomize=True)
@given(layouts)
def test_a_clean_set_matches_whole(layout):
    cards, english = both_languages(layout)
    assert matched(cards, english) == {n: n for n in cards}


@settings(derandomize=True)
@given(layouts, st.data())
def test_a_mistyped_set_number_never_gives_a_wrong_name(layout, data):
    cards, english = both_languages(layout)
    victim, other = (data.draw(st.sampled_from(sorted(cards))) for _ in range(2))
    cards[victim] = replace(cards[victim], set_number=cards[other].set_number)
    assert all(card_id == number for card_id, number in matched(cards, english).items())


def test_stats_alone_are_not_enough():
    assert matched(*both_languages("mss")) == {}


def test_spells_are_left_out_where_the_numbering_slips():
    cards, english = both_languages("mmmmsssm")
    english = {key + (key > 904): replace(row, card_id=key + (key > 904)) for key, row in english.items()}
    assert matched(cards, english) == {1: 1, 2: 2, 3: 3, 4: 4, 8: 8}


def test_amounts_in_the_text_must_agree():
    cards, english = both_languages("mmss")
    for n, amount in ((3, 500), (4, 800)):
        cards[n] = replace(cards[n], text="支付500基本分")
        english[900 + n] = replace(english[900 + n], text=f"Pay {amount} LP")
    assert matched(cards, english) == {1: 1, 2: 2, 3: 3}


def test_a_reprint_takes_the_name_and_a_card_that_only_shares_an_alias_does_not():
    cards, english = both_languages("mm")
    cards[7] = replace(cards[1], card_id=7, set_number=None)
    cards[8] = replace(cards[1], card_id=8, set_number=None, alias=1, name="别的")
    assert matched(cards, english) == {1: 1, 2: 2, 7: 1}


def promotion(stats, text="", english_text="", passcode=7001):
    """A set of one card, which has no vote, and the English row that might be its own."""
    card = CardData(50, "赠卡", text, "o", set_number="RD/PR01-JP001", **stats)
    return {50: card}, {passcode: CardData(passcode, "Card 50", english_text, "o", **stats)}


EFFECT, NORMAL = {"type": 0x21, "atk": 1500}, {"type": 0x11, "atk": 1500}


@pytest.mark.parametrize(
    ("case", "is_matched"),
    [
        (promotion(NORMAL), True),
        (promotion(NORMAL, passcode=7009), False),
        (promotion(EFFECT, "自己抽2张。", "Draw 2 cards.", passcode=7009), True),
        (promotion(EFFECT, "自己抽2张。", "Draw 3 cards."), False),
        (promotion(EFFECT, "自己抽2张。", "Destroy 2 cards."), False),
        (promotion({"type": 2}, "自己抽2张。", "Draw 2 cards."), False),
    ],
)
def test_a_promotional_card_needs_more_than_one_sign(case, is_matched):
    assert matched(*case) == ({50: 50} if is_matched else {})


def test_a_matched_monster_vouches_for_a_spell_of_its_set():
    cards, english = promotion(NORMAL)
    cards[52] = CardData(52, "壶", "自己抽2张。", "o", set_number="RD/PR01-JP002", type=2)
    english[7002] = CardData(7002, "Card 52", "Draw 2 cards.", "o", type=2)
    assert matched(cards, english) == {50: 50, 52: 52}


def test_a_card_with_two_equally_good_rows_gets_neither():
    cards, english = promotion(NORMAL)
    english[8001] = replace(english[7001], card_id=8001, name="Card 51")
    assert matched(cards, english) == {}
