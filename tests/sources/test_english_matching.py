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
    assert matched(cards, english) == {1: 1, 2: 2, 3: 3, 4: 4}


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
