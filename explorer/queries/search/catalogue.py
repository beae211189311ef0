"""Makes the catalogue of an index: all that can be found by name or by meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import log
from pathlib import Path

from explorer.queries.card_names import ALL_NAMES, ORIGINAL
from explorer.queries.designs import reprints
from explorer.queries.index import Index
from explorer.queries.search import learning
from explorer.queries.search.policy import USE
from explorer.queries.search.ranking import Catalogue
from explorer.queries.search.words import is_han, key_of, terms_of, units_of
from explorer.queries.site_lists import cards_per_helper

_PRIVATE, _CONSTANT = -2000, -300  # standings
_UNUSED, _PER_TERM = -110, -10  # the shorter of two names is the more general
_WIDE_USE = 0.1  # more use than by this share of the scripts is no further recommendation
_CARD_STRENGTH = 60  # of 100, for a word of its name
_HALF_STRENGTH = 1.2  # the evidence that gives 50
_PASSING = 15  # a strength too low to pass on
_LOOSE_SHARE = 0.75  # of a strength
_NAME_WEIGHT = 35  # about that of a common term
_PAIR_SHARE = 0.3  # of a term's weight
_PAIR_EVIDENCE = 0.5  # pairs with less are many and say little


def _lines(sign: str) -> Iterator[tuple[list[str], list[list[str]]]]:
    """The vocabulary's lines with this sign: the units before it, and those of each phrase after it."""
    for line in Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8").splitlines():
        terms, has_sign, phrases = line.partition(sign)
        if has_sign and line[0] != "#":
            yield units_of(terms), [*map(units_of, phrases.split(","))]


def vocabulary() -> Iterator[tuple[list[str], list[str]]]:
    """The units of each phrase, and the terms that it stands for."""
    return ((phrase, terms) for terms, phrases in _lines(":") for phrase in phrases)


def _phrases() -> dict[str, list[str] | None]:
    meanings = {" ".join(units): terms for units, terms in vocabulary()}
    starts = (units[:end] for units in map(str.split, meanings) for end in range(1, len(units)))
    return dict.fromkeys(map(" ".join, starts)) | meanings


def _add_loose_meanings(strengths: dict[str, dict[int, int]], cards: int) -> None:
    pairs = [(term, other) for terms, others in _lines("~") for term in terms for (other,) in others]
    direct = {other: dict(strengths.get(other, {})) for _, other in pairs}
    for term, other in pairs:
        for entry, strength in direct[other].items():
            if entry >= cards and (loose := round(_LOOSE_SHARE * strength)) > strengths[term].get(entry, _PASSING):
                strengths[term][entry] = loose


def keys_of(*names: str) -> str:
    return "\n".join(["", *dict.fromkeys(filter(None, map(key_of, names))), ""])


def make_catalogue(index: Index) -> Catalogue:
    phrases = _phrases()
    made = Catalogue(
        kinds=[], ids=[], keys=[], standings=[], families=[], numbers=[], phrases=phrases, known=[], leads=b""
    )
    strengths: dict[str, dict[int, int]] = defaultdict(dict)

    families: dict[tuple[str, str], int] = {}

    def terms(text: str) -> list[str]:
        return terms_of(units_of(text), phrases)

    def add(kind: str, name: int | str, standing: int, family: str, *spellings: str) -> int:
        made["kinds"].append(kind)
        made["ids"].append(name)
        made["keys"].append(keys_of(*spellings))
        made["standings"].append(standing)
        made["families"].append(families.setdefault((kind, family), len(families)))
        return len(made["ids"]) - 1

    names = defaultdict(list)
    for card_id, name in index.rows(ALL_NAMES):
        names[card_id].append(name)
    query = f"SELECT card_id, coalesce(set_number, ''), {ORIGINAL} NOT NULL FROM _card k ORDER BY card_id"
    copies = reprints(index)
    for card_id, number, has_original in index.rows(query):
        is_reprint = has_original or card_id in copies
        entry = add("card", card_id, -is_reprint, "".join(names[card_id][:1]) or str(card_id), *names[card_id])
        made["numbers"].append(keys_of(str(card_id), number, number.rpartition("/")[2]))
        # Any part of a Chinese name is found in its key.
        for term in chain.from_iterable(
            terms(name) for name in names[card_id] if not is_han(max(key_of(name), default=""))
        ):
            strengths[term][entry] = _CARD_STRENGTH
    cards = len(made["ids"])

    evidence: dict[str, learning.Evidence] = {}
    entries = {}
    users = cards_per_helper(index)
    users |= index.rows("SELECT name, count(card_id) FROM _constant_use GROUP BY 1")
    wide = max(2, _WIDE_USE * index.value("SELECT count(card_id) FROM _script"))
    query = """SELECT 'helper', helper, summary, comment,
            printf('%s %s', json_extract(said, '$.details'), json_extract(said, '$.returns[0].doc'))
        FROM (SELECT *, nullif(contract, '') AS said FROM _helper)
        UNION ALL SELECT 'constant', name, coalesce(label, doc), NULL, iif(label IS NULL, NULL, doc) FROM _constant
        ORDER BY 1 DESC, 2"""
    for kind, name, *prose in index.rows(query):
        own_name = name.rpartition(".")[2]
        standing = round(USE * min(1, log(1 + users.get(name, 0)) / log(1 + wide)))
        standing += _PRIVATE * own_name.startswith("_") + _CONSTANT * (kind == "constant")
        standing += _PER_TERM * len(terms(own_name)) + _UNUSED * (not users.get(name))
        entries[name] = add(kind, name, standing, "".join(units_of(own_name)[:2]), name, own_name)
        evidence[name] = learning.described(terms, name, *prose)
    for name, more in chain(
        learning.performed(index, terms), learning.accepted(index, terms), learning.worded(index, terms)
    ):
        for term, amount in more.items() if name in evidence else ():
            evidence[name][term] += amount
    for name, amounts in evidence.items():
        for term, amount in amounts.items():
            if " " not in term or amount >= _PAIR_EVIDENCE:
                strengths[term][entries[name]] = round(100 * amount / (amount + _HALF_STRENGTH))

    _add_loose_meanings(strengths, cards)

    for (name,) in index.rows("SELECT name FROM _script WHERE card_id IS NULL ORDER BY name"):
        add("file", name, _CONSTANT, name, name)

    reach: Counter[str] = Counter()
    leads = []
    for term, by_entry in sorted(strengths.items()):
        reach[term] = sum(by_entry.values())
        # A term that leads to many entries says little about any.
        breadth = sum(strength for entry, strength in by_entry.items() if entry >= cards) / 100
        weight = 10 * log(1 + len(evidence) / (4 + breadth)) * (_PAIR_SHARE if " " in term else 1)
        if not breadth:  # it only names cards, which need every word anyway
            weight = _NAME_WEIGHT
        steps = (f"{entry - last} {by_entry[entry]}" for last, entry in pairwise([0, *sorted(by_entry)]))
        leads.append(" ".join((f"{term}\t{max(1, round(weight))}", *steps)))
    made["leads"] = "\n".join(["", *leads, ""]).encode()
    in_phrases = (unit for phrase in phrases for unit in phrase.split())
    words = chain(in_phrases, (term for term, _ in reach.most_common() if " " not in term))
    made["known"] = [word for word in dict.fromkeys(words) if not is_han(word)]
    return made


def with_guides(catalogue: Catalogue, guides: Sequence[tuple[str, str]]) -> dict[str, object]:
    """As JSON data for a site, which also has pages to find by their titles. Each is an address and a title."""
    return {
        **catalogue,
        "leads": dict(line.split("\t") for line in catalogue["leads"].decode().split("\n") if line),
        "kinds": [*catalogue["kinds"], *("guide" for _ in guides)],
        "ids": [*catalogue["ids"], *(url for url, _ in guides)],
        "keys": [*catalogue["keys"], *(keys_of(title) for _, title in guides)],
        "families": [*catalogue["families"], *range(-len(guides), 0)],
        "standings": [*catalogue["standings"], *(_CONSTANT for _ in guides)],
    }
