"""What the search box and the explorer scan. Three files, so that each view loads only what it needs."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from explorer.model.card_terms import type_words
from explorer.model.names import SHORT_NAMESPACES
from explorer.queries.index import Index
from explorer.queries.insights import SET_OF_CARD, helper_uses, plumbing
from explorer.queries.search import catalogue_of
from explorer.queries.search.catalogue import with_guides
from explorer.queries.search.code import lines_of, scripts_in_order
from explorer.queries.search.policy import POLICY
from explorer.queries.site_lists import names_in_scripts
from explorer.site.interactive.action_facets import action_facets
from explorer.site.interactive.files import write_data
from explorer.site.urls import Urls

NAMES = "data/names.json"
TEXTS = "data/texts.json"
CODE = "data/code.json"

Guide = tuple[str, str, str]  # URL from the site's root, title, plain text


def write_names(index: Index, out_dir: Path, guides: Sequence[Guide]) -> None:
    """The catalogue that the command line searches, with the guides' titles, and what to show for each entry."""
    catalogue = catalogue_of(index)
    translations = _by_card(index, "SELECT card_id, name FROM card_texts ORDER BY language <> 'en', language")
    own_names = names_in_scripts(index)
    shown: dict[object, object] = {
        card_id: [number, own_names.get(card_id, name), *translations[card_id]]
        for card_id, number, name in index.rows("SELECT card_id, set_number, name FROM cards")
    }
    shown |= index.rows("SELECT name, coalesce(replace(doc, '`', ''), label, expression) FROM constants")
    shown |= index.rows("SELECT helper, replace(summary, '`', '') FROM helpers")
    guides = [guide for guide in guides if guide[0]]  # the home page only quotes cards
    write_data(
        out_dir / NAMES,
        policy=POLICY,
        namespaces=SHORT_NAMESPACES,
        moved=Urls(index).moved,
        catalogue=with_guides(catalogue, [guide[:2] for guide in guides]),
        shown=[*map(shown.get, catalogue["ids"]), *(guide[1:] for guide in guides)],
    )


def write_texts(index: Index, out_dir: Path) -> None:
    """Each card's text and printed facts, and for every value of every facet the cards that have it."""
    translations = _by_card(index, "SELECT card_id, text FROM card_texts ORDER BY language <> 'en', language")
    prompts = _by_card(index, "SELECT card_id, text FROM card_strings ORDER BY card_id, slot, language")
    cards = index.rows("SELECT card_id, text, type, race, attribute, level, atk, def FROM cards ORDER BY card_id")
    actions, labels = action_facets(index)
    write_data(
        out_dir / TEXTS,
        cards=[
            (card_id, [*translations[card_id], text or ""], prompts[card_id], *facts) for card_id, text, *facts in cards
        ],
        facets=_facets(index) | actions,
        labels=labels,
        plumbing=plumbing(index),
    )


def write_code(index: Index, out_dir: Path) -> None:
    """Scripts repeat each other, so each distinct line is stored, and searched, once."""
    numbers: dict[str, int] = {}
    scripts = [
        (name, card_id, [numbers.setdefault(line, len(numbers)) for line in lines_of(source)])
        for name, card_id, source in scripts_in_order(index)
    ]
    write_data(out_dir / CODE, lines=[*numbers], scripts=scripts)


def _by_card(index: Index, sql: str) -> defaultdict[int, list[str]]:
    texts = defaultdict(list)
    for card_id, text in index.rows(sql):
        if text:
            texts[card_id].append(text)
    return texts


def _facets(index: Index) -> dict[str, dict[str, list[int]]]:
    facets: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    printed = f"SELECT card_id, type_value, race, attribute, level, {SET_OF_CARD} FROM cards ORDER BY card_id"
    for card_id, type_bits, *values in index.rows(printed):
        for word in type_words(type_bits or 0):
            facets["type"][word].append(card_id)
        for facet, value in zip(("race", "attribute", "level", "set"), values, strict=True):
            if value is not None:
                facets[facet][str(value)].append(card_id)
    categories = "SELECT card_id, group_concat(category, '+') FROM effects WHERE category <> '' GROUP BY 1 ORDER BY 1"
    for card_id, names in index.rows(categories):
        for name in sorted(set(names.split("+")) - {"0"}):
            facets["category"][name].append(card_id)
    facets["helper"] = helper_uses(index)
    return facets
