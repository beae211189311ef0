"""The figures of docs/accuracy.md: `pytest tests/compare/test_corpus.py -s` prints them."""

import hashlib
from collections import Counter
from itertools import product

import pytest

from explorer.analysis.session import Session
from explorer.cardtext.clauses import read_text
from explorer.contracts.files import load_contracts
from explorer.model.corpus import Recipe
from explorer.sources.load import load_cards, load_corpus, resolve_recipe
from tests.compare.slips import in_english, try_slips
from tests.compare.test_findings import about_text

SCRIPTS_WITH_SLIPS = 600


def session_of(corpus, cards):
    return Session.link(corpus.library, load_contracts(corpus.engine, []), cards, corpus.engine)


def is_kept_aside(card):
    """A third of the sets, on which the grammar was not developed."""
    set_name = (card.set_number or "").rsplit("-", 1)[0]
    return hashlib.sha256(f"rush-text:{set_name}".encode()).digest()[0] % 3 == 0


def share_found(session, files, seeds):
    tried, found = Counter(), Counter()
    for seed in seeds:
        for _, kind, _, new in try_slips(session, files, seed):
            tried[kind] += 1
            found[kind] += bool(new)
    print(f"\nfound {found.total()} of {tried.total()}:", *(f"{kind} {found[kind]}/{n}," for kind, n in tried.items()))
    return found.total() / tried.total()


def test_slips_in_the_sample_are_found():
    recipe = resolve_recipe(Recipe(corpus="sample"))
    corpus = load_corpus(recipe)
    assert share_found(session_of(corpus, load_cards(recipe, corpus.engine).cards), corpus.scripts, range(3)) > 0.8


@pytest.fixture(scope="module", params=product(["generated", "rush"], ["zh", "en"]), ids="-".join)
def whole(request, recipe_of):
    name, language = request.param
    recipe = resolve_recipe(recipe_of(name))
    corpus = load_corpus(recipe)
    cards = load_cards(recipe, corpus.engine).cards
    cards = cards if language == "zh" else in_english(cards)
    files = [
        f for f in corpus.scripts if f.card_id in cards and cards[f.card_id].text and b"AlternateCard" not in f.data
    ]
    return language, session_of(corpus, cards), cards, files


def test_clauses_of_the_sets_kept_aside_are_read(whole):
    language, _, cards, files = whole
    texts = [read_text(card.text) for file in files if is_kept_aside(card := cards[file.card_id])]
    read = [bool(c.sense) for text in texts for c in text.clauses if text.quote(c) not in ("无", "None")]
    print(f"\n{language}: read {sum(read)} of {len(read)}")
    assert sum(read) / len(read) >= {"zh": 0.95, "en": 0.90}[language]


def test_few_unchanged_scripts_are_flagged(whole):
    language, session, _, files = whole
    flagged = sum(bool(about_text(session.analyse(file))) for file in files)
    print(f"\n{language}: flagged {flagged} of {len(files)}")
    assert flagged / len(files) <= {"zh": 0.03, "en": 0.05}[language]


def test_slips_in_a_whole_corpus_are_found(whole):
    language, session, _, files = whole
    some = sorted(files, key=lambda file: hashlib.sha256(file.name.encode()).digest())[:SCRIPTS_WITH_SLIPS]
    assert share_found(session, some, ["test"]) >= {"zh": 0.90, "en": 0.80}[language]


def test_the_live_bugs_are_reported(rush):
    found = set(rush.rows("SELECT script, line, rule FROM findings"))
    assert {("c120272005.lua", 39, "differs-from-text"), ("c120272046.lua", 27, "differs-from-text")} <= found
