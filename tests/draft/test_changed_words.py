"""If one word of a text is changed, its draft must change too, or have a TODO."""

import random
import re

import pytest

from explorer import Explorer
from explorer.cardtext.clauses import read_text
from explorer.draft.drafter import Drafter
from explorer.draft.precedents import Precedents
from explorer.draft.request import NEW_CARD
from explorer.model.corpus import CardData
from explorer.project.outside import stored_session

OPPOSITES = [
    ("以上", "以下"), ("上面", "下面"), ("上升", "下降"), ("卡召唤", "卡特殊召唤"), ("通常怪兽", "效果怪兽"),
    ("选自己", "选对方"), ("（攻击力", "（守备力"), ("有怪兽", "没有怪兽"), ("墓地的", "手卡的"),
    ("or higher", "or lower"), ("or more", "or less"), ("the top", "the bottom"), ("gains", "loses"),
    ("you Normal Summoned", "you Special Summoned"), ("Normal Monster", "Effect Monster"), ("0 ATK", "0 DEF"),
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("column", ["text", "text_en"])
def test_an_opposite_word_never_gets_the_same_script(large, column):
    precedents = Precedents(large, stored_session(large))

    def script_for(text, card_type):
        card = CardData(NEW_CARD, "", "", "", type=card_type)
        draft = Drafter(precedents, card, read_text(text), lambda _: []).draft([])
        return None if draft.todo else re.sub(r"--.*", "", draft.script)

    query = f"SELECT {column}, type_value FROM cards WHERE {column} != '' AND script IS NOT NULL ORDER BY card_id"
    cards, changed = large.rows(query), 0
    random.Random(7).shuffle(cards)
    for old, new in (*OPPOSITES, *map(reversed, OPPOSITES)):
        for text, card_type in [card for card in cards if old in card[0]][:2]:
            if before := script_for(text, card_type):
                after = script_for(text.replace(old, new), card_type)
                assert after != before, (text, old, new)
                changed += after is not None
    assert changed >= 5


def test_code_is_not_borrowed_from_a_clause_whose_dropped_value_differs(rush):
    text = rush.value("SELECT text_en FROM cards WHERE card_id = 120257011").replace("3 or lower", "3 or {}")
    lower, higher = (Explorer(rush.path).draft(text=text.format(word), type="monster") for word in ("lower", "higher"))
    assert "<=3" in lower.script or "<4" in lower.script
    assert any("3 or higher" in todo.text for todo in higher.todo)
