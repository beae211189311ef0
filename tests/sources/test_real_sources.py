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


def test_rush_cards_get_english_names_but_not_through_a_typo():
    scripts, cards = load_corpus(fetched("rush")[0]).scripts, load_cards(fetched("rush")[0]).cards
    named = {card_id for card_id, card in cards.items() if "en" in card.translations}
    assert sum(script.card_id in named for script in scripts) / len(scripts) > 0.95
    assert named.isdisjoint({120247003, 120247006, 120293039, 120294013})
    assert {card.translations["en"].name for card in cards.values() if card.name == "退回"} == {"Return (Rush)"}
