import os
import re

import pytest

from tests.conftest import fetched
from tests.meaning.conftest import Scripts

JARGON = re.compile(
    r"`|Necrovalley|the event's|\bflags?\b|\blabels?\b|values among|certain monsters|zone number|to 99"
    r"|\bmarks?\b|\bnoted?\b|\binvolved\b"  # the last resorts for a flag, a label and an event count too
)
# The words that a card's steps must have.
LIMITS = {
    120110001: "This card can make 1 extra attack until the end of this turn, while this card has the mark",
    120254072: "until the end of your opponent's turn, while your LP is at least your opponent's LP",
    120231066: "by battle until the end of this turn, while that card is in face-up Defense Position",
    120272035: "This card inflicts double piercing damage",
    120254088: "cannot be activated until the end of this turn, while that card is controlled by your opponent",
    120155016: "up to 1 time a turn, by your opponent's Trap effects",
    120130021: "This card cannot attack Defense Position monsters",
    120264042: 'if the card of that effect is named "Fusion"',
    120274050: "The equipped monster inflicts piercing damage",
    120228042: "The equipped monster inflicts piercing damage, while the equipped monster is DARK",
    120257058: "Choose the materials from the monsters in your hand or Monster Zone",
    120151005: "This card cannot be destroyed by battle with a Level 7 or lower monster",
    120145052: "Activate this card",
    120244060: "Then, choose any number of cards in your hand",
    120205032: "the number of different names among the DARK Spellcaster monsters in your GY",
    120130023: "Your LP is less than your opponent's LP",
    120257062: "That card loses X ATK until the end of this turn (X = the die's result \N{MULTIPLICATION SIGN} 100)",
    120183014: "The original ATK of the chosen card becomes 0",
}


@pytest.mark.parametrize(("card", "words"), LIMITS.items())
def test_no_limit_is_left_out(rush_scripts, card, words):
    assert any(words in step for step in rush_scripts.steps(card)), rush_scripts.steps(card)


def test_what_a_card_does_and_when_the_player_chooses(rush):
    assert rush.rows("SELECT stage, text, chooses FROM effect_steps WHERE card_id = 120105011 ORDER BY step") == [
        ("cost check", "There is a card in your hand other than this card (that can be sent to the GY as a cost)", 0),
        ("cost", "Send 1 card from your hand other than this card to the GY", 1),
        ("legality check", "There is a face-up Spellcaster in your Monster Zone", 0),
        ("resolution", "Choose 1 face-up Spellcaster in your Monster Zone", 1),
        ("resolution", "The chosen card gains 1000 ATK until the end of this turn", 0),
    ]
    prompts = rush.column("SELECT prompt_value FROM effect_steps WHERE card_id = 120105011 AND prompt_value")
    assert prompts == [120105011 * 16 + 1]


def test_a_choice_of_effects_is_one_effect(rush):
    told = "SELECT count(DISTINCT effect_id) FROM effect_steps WHERE card_id = 120199034 AND stage = 'resolution'"
    assert rush.value(told) == 1
    choices = "SELECT count(DISTINCT card_id) FROM effect_steps WHERE text = 'Choose one of these effects:'"
    assert rush.value(choices) == 38


def test_what_follows_an_optional_fusion_is_optional(rush):
    verbs = rush.column("SELECT verb FROM actions WHERE card_id = 120257058 AND optional ORDER BY step")
    assert verbs == ["fusion_summon", "choose_materials", "send_to_grave"]


@pytest.mark.parametrize(
    ("card", "words"),
    [(120239021, "also in Maximum Mode"), (120231066, "when a monster is Normal or Special Summoned")],
)
def test_a_clone_is_not_told_twice(rush_scripts, card, words):
    told = [effect for effect in rush_scripts.analyse(card).description.effects if effect.lines]
    assert len(told) == 1 and told[0].headline.endswith(words)


def test_a_ritual_monster_is_no_fusion_monster(rush):
    assert rush.value("SELECT type FROM cards WHERE card_id = 120280002") == "Ritual Effect Monster"


def test_each_filter_of_a_fusion_spell_has_its_role(rush):
    roles = dict(rush.rows("SELECT name, role FROM filters WHERE card_id = 120238024"))
    wanted = {"matfilter": "material", "exfilter": "extra_material", "matcheck": "group_check", "atktg": "affected"}
    assert {name: roles[f"cm.{name}"] for name in wanted} == wanted


def test_one_card_needs_no_ordering(rush):
    query = "SELECT chooses FROM effect_steps WHERE card_id = ? AND text LIKE 'Place the chosen%'"
    assert (rush.value(query, 120238036), rush.value(query, 120150020)) == (0, 1)


def test_no_template_shows_through(any_corpus):
    texts = any_corpus.column(
        "SELECT text FROM effect_steps UNION SELECT summary FROM effects UNION SELECT summary FROM filters"
        " UNION SELECT text FROM filter_terms UNION SELECT summary FROM material_slots"
        " UNION SELECT text FROM card_summaries"
    )
    assert [text for text in texts if not text or "  " in text] == []
    prose = ["".join(text.split("`")[::2]) for text in texts]
    assert [text for text in prose if any(mark in text for mark in ("{", "}", "<", ">", "(s)"))] == []


def test_every_effect_is_told(any_corpus):
    told = "SELECT effect_id FROM effect_steps"
    assert (
        any_corpus.rows(f"SELECT card_id, line FROM effects WHERE coalesce(told_in, effect_id) NOT IN ({told})") == []
    )


def test_nearly_all_cards_read_without_code_or_jargon(large):
    cards = large.column("SELECT group_concat(text, ' ') FROM effect_steps GROUP BY card_id")
    assert sum(not JARGON.search(text) for text in cards) >= 0.97 * len(cards) > 200


def test_a_summary_is_about_as_long_as_the_english_text(large):
    ours, theirs = large.rows(
        "SELECT sum(size), sum(length(text_en)) FROM cards"
        " JOIN (SELECT card_id, sum(length(text)) size FROM card_summaries GROUP BY 1) USING (card_id)"
        " WHERE text_en IS NOT NULL"
    )[0]
    assert ours < 1.15 * theirs


@pytest.mark.skipif(not os.environ.get("RUSH_EXPLORER_BIG_TESTS"), reason="set RUSH_EXPLORER_BIG_TESTS=1")
@pytest.mark.parametrize(("corpus", "first"), [("standard", 0), ("edopro", 160_000_000)])
def test_most_steps_of_other_libraries_have_no_code(corpus, first):
    scripts = Scripts(*fetched(corpus))
    cards = sorted(card for card in scripts.files if first <= card < (first + 1_000_000 if first else 10**9))
    steps = [step for card in cards[:: len(cards) // 300] for step in scripts.steps(card)]
    assert sum("`" not in step for step in steps) >= 0.85 * len(steps) > 1000


def test_a_value_that_ignores_its_card_says_when_the_effect_applies(rush_scripts):
    assert "Tribute Summon until the end of this turn, while that card is" in rush_scripts.steps(120254088)[-1]


def test_a_free_way_to_pay_a_cost_says_when_it_is_offered(rush_scripts):
    assert rush_scripts.summary(120294052)[0].endswith("to the GY, or the number of turns so far is 2.")
