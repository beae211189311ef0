"""The cards nearest to a card, or to a pasted card text.

A card and its reprints are one design, and a list names each design once. Two designs are compared by the cosine of
their TF-IDF vectors over helpers, constants, filter terms and the character n-grams of their text. A pasted text has
no script, so the scripts of the cards that read most like it stand in for one.
"""

import re
import unicodedata
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.model.index_format import ID_SPAN
from explorer.queries import vectors
from explorer.queries.index import Index

LONGEST_TEXT = 20_000
_GRAM_SIZES = range(3, 4)
_TEXT_SHARE = 0.35
_STAND_INS = 20
_STAND_IN_POWER = 5  # high enough that a card's own text finds that card first
_SET_NUMBER = re.compile(r"rd/[a-z0-9]+-[a-z0-9]+")
# Each query gives a feature's name and the scripts that have it, once for each use.
_SCRIPT_SHARES = {
    f"SELECT helper, group_concat(call_id / {ID_SPAN}) FROM _call WHERE helper IS NOT NULL GROUP BY helper": 0.45,
    "SELECT name, group_concat(card_id) FROM _constant_use WHERE card_id IS NOT NULL GROUP BY name": 0.1,
    "SELECT predicate, group_concat(card_id) FROM _term WHERE predicate IS NOT NULL AND card_id IS NOT NULL"
    " GROUP BY predicate, argument, operator, negated": 0.1,
}


class Similar(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    script: str | None
    score: float  # from 0, nothing in common, to 1


class _Design(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    script: str | None
    text: str


class _Designs:
    """One row for each design, in order of passcode."""

    def __init__(self, index: Index) -> None:
        cards = index.rows(
            "SELECT k.card_id, k.name, t.name, s.name, coalesce(k.text, ''),"
            # A reprint loads the original's script, or has its name and counts as it.
            " coalesce(own.card_id, namesake.card_id, k.card_id)"
            " FROM _card k LEFT JOIN _script s ON s.script_id = k.script_id"
            " LEFT JOIN _card own ON own.card_id = k.script_id AND own.card_id != k.card_id"
            " LEFT JOIN _card namesake ON namesake.card_id = k.alias AND namesake.name = k.name"
            "  AND (namesake.script_id IS NULL) = (k.script_id IS NULL)"
            " LEFT JOIN _card_text t ON t.card_id = k.card_id AND t.language = 'en' ORDER BY k.card_id"
        )
        copied = {card[0]: card[-1] for card in cards}
        originals = {card_id: _original(card_id, copied) for card_id in copied}
        self.all = [_Design(*card[:-1]) for card in cards if originals[card[0]] == card[0]]
        rows = {design.card_id: row for row, design in enumerate(self.all)}
        self.row_of = {card_id: rows[original] for card_id, original in originals.items()}
        self.scripted = np.array([design.script is not None for design in self.all], dtype=bool)

    def nearest(self, products: NDArray[np.floating[Any]], limit: int) -> list[list[Similar]]:
        """For each row of products, the designs with the highest. Equals go by passcode."""
        cut = max(0, len(self.all) - limit)
        lowest = np.maximum(np.partition(products, cut)[:, cut], vectors.UNIT**2 / 1000)
        rows, columns = np.divmod(np.flatnonzero(products >= lowest[:, None]), len(self.all))
        found = products[rows, columns].astype(np.float64)
        order = np.lexsort((columns, -found, rows))
        order = order[np.arange(len(rows)) - np.searchsorted(rows, rows) < limit]
        scores = np.minimum(found[order] / vectors.UNIT**2, 1).round(3)
        lists: list[list[Similar]] = [[] for _ in products]
        for row, column, score in zip(rows[order].tolist(), columns[order].tolist(), scores.tolist(), strict=True):
            card_id, name, name_en, script, _ = self.all[column]
            lists[row].append(Similar(card_id, name, name_en, script, score))
        return lists

    def neighbours(self, first: int, products: NDArray[np.floating[Any]], limit: int) -> list[list[Similar]]:
        """`nearest` for the designs from row `first` on. One with a script is only compared with others that have."""
        rows = np.arange(len(products))
        products[rows, first + rows] = 0
        products[np.ix_(self.scripted[first + rows], ~self.scripted)] = 0
        return self.nearest(products, limit)


def _original(card_id: int, copied: dict[int, int]) -> int:
    """The end of a chain of reprints, or the lowest passcode of a loop."""
    chain = []
    while card_id not in chain:
        chain.append(card_id)
        card_id = copied[card_id]
    return min(chain[chain.index(card_id) :])


def _wording(text: str) -> str:
    """What is left of a text without its set number, letter case, character widths and layout."""
    return " ".join(_SET_NUMBER.sub("", unicodedata.normalize("NFKC", text).casefold()).split())


def _feature_vectors(index: Index, designs: _Designs, query: str) -> vectors.Vectors:
    uses = [np.fromstring(scripts, np.int64, sep=",") for _, scripts in index.rows(query)]
    scripts = np.concatenate([np.empty(0, np.int64), *uses])
    features = np.repeat(np.arange(len(uses)), [len(use) for use in uses])
    passcodes = np.array([design.card_id for design in designs.all])
    of_design = np.isin(scripts, passcodes)
    return vectors.weigh(len(passcodes), np.searchsorted(passcodes, scripts[of_design]), features[of_design])


def _script_parts(index: Index, designs: _Designs) -> list[tuple[vectors.Vectors, float]]:
    return [(_feature_vectors(index, designs, query), share) for query, share in _SCRIPT_SHARES.items()]


def _design_vectors(index: Index, designs: _Designs) -> vectors.Vectors:
    """Translations are left out: they say the same again, and would favour the cards that have one."""
    texts = vectors.of_texts([_wording(design.text) for design in designs.all], _GRAM_SIZES)
    return vectors.joined([(texts, _TEXT_SHARE), *_script_parts(index, designs)])


def similar_to_card(index: Index, card_id: int, limit: int = 10) -> list[Similar]:
    designs = _Designs(index)
    if card_id not in designs.row_of:
        raise NotFoundError(f"No card has the passcode {card_id}.")
    row = designs.row_of[card_id]
    return designs.neighbours(row, vectors.products_with(_design_vectors(index, designs), row)[None], limit)[0]


def all_similar(index: Index, limit: int = 10) -> dict[int, list[Similar]]:
    """`similar_to_card` for every card."""
    designs = _Designs(index)
    if not designs.all:
        return {}
    blocks = vectors.all_products(_design_vectors(index, designs))
    lists = [found for first, block in blocks for found in designs.neighbours(first, block, limit)]
    return {card_id: lists[row] for card_id, row in designs.row_of.items()}


def similar_to_text(index: Index, text: str, limit: int = 10) -> list[Similar]:
    """The cards with a script whose text, in any language that is loaded, is nearest."""
    if len(text) > LONGEST_TEXT:
        raise ExplorerError(f"The text is longer than {LONGEST_TEXT:,} characters. Give the text of one card.")
    if len(wording := _wording(text)) < _GRAM_SIZES.start:
        raise ExplorerError(f"The text needs at least {_GRAM_SIZES.start} characters besides a set number.")
    designs = _Designs(index)
    stored = index.rows(
        "SELECT card_id, text FROM _card WHERE text != '' UNION ALL SELECT card_id, text FROM _card_text"
        " WHERE text != '' AND card_id IN (SELECT card_id FROM _card)"
    )
    pairs = dict.fromkeys((designs.row_of[card_id], _wording(text)) for card_id, text in stored)
    rows_and_texts = [pair for pair in pairs if designs.scripted[pair[0]]]
    if not rows_and_texts:
        raise ExplorerError("No script in this index has card text. Index the scripts with their card database.")
    rows, texts = zip(*rows_and_texts, strict=True)
    products = vectors.products_with(vectors.of_texts([*texts, wording], _GRAM_SIZES), len(texts))
    best = np.zeros(len(designs.all))
    np.maximum.at(best, list(rows), products[:-1])
    scripts = vectors.joined(_script_parts(index, designs))
    return designs.nearest(_with_likely_script(best, scripts)[None], limit)[0]


def _with_likely_script(by_text: vectors.Floats, scripts: vectors.Vectors) -> vectors.Floats:
    """The whole score of a text against each design, from the part that their texts give."""
    if not by_text.any():
        return by_text
    shares = np.where(by_text >= np.sort(by_text)[-_STAND_INS:][0], by_text**_STAND_IN_POWER, 0)
    by_script = vectors.products_with_blend(scripts, shares / shares.sum())
    return np.where(by_text > 0, _TEXT_SHARE * by_text + (1 - _TEXT_SHARE) * by_script, 0)
