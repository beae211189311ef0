"""The cards nearest to a card, or to a pasted card text. A list names each design once.

Two scripts are compared by the cosine of their traits, each weighted by its kind and its rarity. A text, and so a card
that has no script yet, is compared by the wording of its clauses.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nsmallest
from itertools import chain
from math import log, sqrt
from typing import TYPE_CHECKING, NamedTuple

from explorer.model import traits
from explorer.model.card_terms import TYPE_NORMAL
from explorer.model.errors import ExplorerError, NotFoundError
from explorer.model.index_format import ID_SPAN
from explorer.model.plurals import counted
from explorer.queries.designs import reprints
from explorer.queries.index import Index
from explorer.queries.limits import checked_limit

if TYPE_CHECKING:
    from explorer.queries.precedents import TextSearch

_KIND_WEIGHTS = {traits.HELPER: 4, traits.CONSTANT: 1, traits.TEST: 1, traits.WORDING: 4}
_HELPERS_NAMED = 4
_COMMON_SHARE = 16  # a trait that one script in this many has is quicker to add as a whole row


class Similar(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    script: str | None
    score: float  # from 0, nothing in common, to 1
    text: str | None
    text_en: str | None
    why: str  # what it shares, as a sentence
    clauses: list[str]  # those of the given card or text that it has too, perhaps with other values
    helpers: list[str]  # the rarest that both scripts use


class ScriptTraits:
    """The traits of each design's script, in order of passcode."""

    def __init__(self, index: Index) -> None:
        self.originals = reprints(index)
        query = f"""SELECT card_id, coalesce(traits, x'') FROM _card
            LEFT JOIN _local_traits ON traits_id = script_id * {ID_SPAN} WHERE script_id IS NOT NULL ORDER BY card_id"""
        self.traits = {card_id: array("I", own) for card_id, own in index.rows(query) if card_id not in self.originals}
        count = len(self.traits)
        # Squared already, and whole, so that one script and all at once get the very same sums.
        self.weights = {
            trait: round(_KIND_WEIGHTS[trait % len(traits.KINDS)] * (1 + log((1 + count) / (1 + holders))) ** 2)
            for trait, holders in Counter(chain.from_iterable(self.traits.values())).items()
        }

    def length(self, card_id: int) -> float:
        return sqrt(sum(map(self.weights.__getitem__, self.traits[card_id])) or 1)

    def nearest(self, card_id: int, limit: int) -> list[tuple[int, float]]:
        """Passcodes and scores. A card without a script has none."""
        if (card_id := self.originals.get(card_id, card_id)) not in self.traits:
            return []
        own, weight_of, length = set(self.traits[card_id]), self.weights.__getitem__, self.length(card_id)
        cosines = (
            (other, sum(map(weight_of, own.intersection(theirs))) / self.length(other) / length)
            for other, theirs in self.traits.items()
        )
        return _nearest(cosines, card_id, limit)


def _nearest(cosines: Iterable[tuple[int, float]], own: int, limit: int) -> list[tuple[int, float]]:
    """Equals go by passcode."""
    found = nsmallest(limit, ((-cosine, card_id) for card_id, cosine in cosines if cosine and card_id != own))
    return [(card_id, round(-cosine, 3)) for cosine, card_id in found]


def _similar(index: Index, card_id: int, score: float, why: str, clauses: list[str], helpers: list[str]) -> Similar:
    query = "SELECT name, name_en, script, text, text_en FROM cards WHERE card_id = ?"
    name, name_en, script, text, text_en = index.rows(query, card_id)[0]
    return Similar(card_id, name, name_en, script, score, text, text_en, why, clauses, helpers)


def search_for_card(index: Index, card_id: int) -> "TextSearch":
    """For the card's own text, among the other designs."""
    from explorer.queries.precedents import TextSearch

    text = index.value("SELECT text FROM _card WHERE card_id = ?", card_id)
    if not text:
        raise ExplorerError(f"The card {card_id} has no text in this index. Give one with --text.")
    return TextSearch(index, text, [card_id, reprints(index).get(card_id, card_id)])


def awaits_script(index: Index, card_id: int) -> bool:
    """Whether it has no script, and a text that calls for one."""
    query = "SELECT script_id IS NULL AND text != '' AND NOT coalesce(type_value, 0) & ? FROM _card WHERE card_id = ?"
    return bool(index.value(query, TYPE_NORMAL, card_id))


def similar_to_card(index: Index, card_id: int, limit: int = 10) -> list[Similar]:
    limit = checked_limit(limit)
    if not index.value("SELECT count(*) FROM _card WHERE card_id = ?", card_id):
        raise NotFoundError(f"No card has the passcode {card_id}.")
    if awaits_script(index, card_id):
        return cards_of(index, search_for_card(index, card_id), limit)
    scripts = ScriptTraits(index)
    card_id = scripts.originals.get(card_id, card_id)
    own, weight_of = set(scripts.traits.get(card_id, ())), scripts.weights.__getitem__
    query = "SELECT DISTINCT helper FROM _call WHERE card_id = ? AND helper IS NOT NULL ORDER BY 1"
    helpers = {traits.trait(traits.HELPER, name): name for name in index.column(query, card_id)}
    query = "SELECT wording, text FROM _clause WHERE card_id = ? AND NOT matched AND line ORDER BY clause_id"
    clauses = {traits.trait(traits.WORDING, wording): text for wording, text in index.rows(query, card_id)}
    found = []
    for other, score in scripts.nearest(card_id, limit):
        shared = own.intersection(scripts.traits[other])
        alike = [text for trait, text in clauses.items() if trait in shared]
        both = [trait for trait in helpers if trait in shared]
        names = [helpers[trait] for trait in sorted(both, key=weight_of, reverse=True)[:_HELPERS_NAMED]]
        parts = [f"has {len(alike)} of its {counted(len(clauses), 'clause')}"] * bool(alike)
        parts += [f"uses {len(both)} of its {counted(len(helpers), 'helper')}, such as {', '.join(names)}"] * bool(both)
        why = f"It {' and '.join(parts) or 'names some of the same constants'}."
        found.append(_similar(index, other, score, why, alike, names))
    return found


def similar_to_text(index: Index, text: str, limit: int = 10) -> list[Similar]:
    """The cards with a script whose text, in any language that is loaded, is nearest."""
    from explorer.queries.precedents import TextSearch

    return cards_of(index, TextSearch(index, text), limit)


def cards_of(index: Index, search: "TextSearch", limit: int) -> list[Similar]:
    found = []
    for card_id, score, places in search.cards(checked_limit(limit)):
        numbers = ", ".join(str(place + 1) for place in places)
        why = f"It has clause{'s' * (len(places) > 1)} {numbers}." if places else "It only shares some words."
        found.append(_similar(index, card_id, score, why, [search.clauses[place] for place in places], []))
    return found


def all_similar(index: Index, limit: int = 10) -> dict[int, list[tuple[int, float]]]:
    """The passcodes and scores of `ScriptTraits.nearest`, for every card that has a script."""
    import numpy as np  # slow to import, and one card does not need it

    scripts = ScriptTraits(index)
    card_ids, count = np.array([*scripts.traits]), len(scripts.traits)
    lengths = np.array([*map(scripts.length, scripts.traits)])
    holders = defaultdict(list)
    for place, own in enumerate(scripts.traits.values()):
        for trait in own:
            holders[trait].append(place)
    rare = {trait: np.array(places) for trait, places in holders.items() if len(places) * _COMMON_SHARE <= count}
    common = {trait: np.zeros(count, np.int32) for trait in holders.keys() - rare.keys()}
    for trait, row in common.items():
        row[holders[trait]] = scripts.weights[trait]
    lists, cut = {}, max(0, count - limit - 1)
    for (card_id, own), length in zip(scripts.traits.items(), lengths, strict=True):
        sums = np.zeros(count, np.int32)
        for trait in own:
            if trait in common:
                sums += common[trait]
            elif len(places := rare[trait]) > 1:
                sums[places] += scripts.weights[trait]
        cosines = sums / lengths / length
        best = np.flatnonzero(cosines >= max(np.partition(cosines, cut)[cut], 1e-9))
        lists[card_id] = _nearest(zip(card_ids[best].tolist(), cosines[best].tolist(), strict=True), card_id, limit)
    return lists | {reprint: lists[original] for reprint, original in scripts.originals.items() if original in lists}
