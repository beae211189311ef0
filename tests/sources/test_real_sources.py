import pytest

from explorer.model.corpus import Recipe
from explorer.resources import ROOT
from explorer.sources.checkouts import checkout_folder
from explorer.sources.config import named_corpus
from explorer.sources.load import load_cards, load_corpus


@pytest.fixture
def fetched(monkeypatch):
    monkeypatch.chdir(ROOT)

    def recipe(name):
        if not all(checkout_folder(source).is_dir() for source in named_corpus(name).git):
            pytest.skip(f"needs `rush-explorer fetch {name}`")
        return Recipe(corpus=name)

    return recipe


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("rush", ("ygopro", 2551, 22, 2948, 0)),
        ("standard", ("ygopro", 13523, 3, 0, 0)),
        ("edopro", ("edopro", 22626, 27, 9962, 4)),
    ],
)
def test_named_corpus_is_complete(fetched, name, figures):
    corpus, (cards, faults) = load_corpus(fetched(name)), load_cards(fetched(name))
    assert (
        corpus.engine,
        len(corpus.scripts),
        len(corpus.library),
        len(cards),
        len(corpus.findings),
    ) == figures
    assert faults == []


def test_rush_cards_get_english_names_but_not_through_a_typo(fetched):
    scripts, cards = load_corpus(fetched("rush")).scripts, load_cards(fetched("rush"))[0]
    named = {card_id for card_id, card in cards.items() if "en" in card.translations}
    assert sum(script.card_id in named for script in scripts) / len(scripts) > 0.95
    assert named.isdisjoint({120247003, 120247006, 120293039, 120294013})
    assert {card.translations["en"].name for card in cards.values() if card.name == "退回"} == {"Return (Rush)"}
