import pytest

from explorer.sources.load import load_cards, load_corpus
from tests.conftest import fetched
from tests.sources.source_files import cards_and_findings


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("rush", ("ygopro", 2551, 22, 2948, 0)),
        ("standard", ("ygopro", 13523, 3, 0, 0)),
        ("edopro", ("edopro", 22624, 29, 9962, 4)),
    ],
)
def test_named_corpus_is_complete(name, figures):
    corpus = load_corpus(fetched(name)[0])
    cards, faults = cards_and_findings(fetched(name)[0], corpus.engine)
    assert (
        corpus.engine,
        len(corpus.scripts),
        len(corpus.library),
        len(cards),
        len(corpus.findings),
    ) == figures
    assert faults == []


def test_rush_cards_get_english_names_despite_typos_and_small_sets():
    scripts, cards = load_corpus(fetched("rush")[0]).scripts, load_cards(fetched("rush")[0]).cards
    named = {card_id for card_id, card in cards.items() if "en" in card.translations}
    assert sum(script.card_id in named for script in scripts) / len(scripts) > 0.995
    assert {
        120181003: "Pot of Greed",  # a set of two cards
        120244020: "Zaborg the Thunder Monarch",
        120221001: "Luster Dragon",  # a set of one
        120247003: "Harpie Lady Sisters [R]",  # these four have their neighbour's set number
        120247006: "Harpie Lady 3",
        120293039: "Super Soldier Strike",
        120294013: "Necromaid Lantern",
    }.items() <= {card_id: cards[card_id].translations["en"].name for card_id in named}.items()
    assert {card.translations["en"].name for card in cards.values() if card.name == "退回"} == {"Return"}
