"""Learns which terms lead to which helper or constant, and how strongly.

The evidence is the entry's name, its contract, the library's comment on it, the verbs of the actions that it performs,
and the clauses of card text that are aligned with lines that use it.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import sqrt

from explorer.queries.index import Index
from explorer.queries.search.words import pairs_of

Terms = Callable[[str], list[str]]
Evidence = dict[str, float]  # by term. 1 is about a mention in a short summary

NAME, OWNER, SUMMARY, COMMENT, DETAILS, PARAMETER, VERB, CLAUSES = 2.0, 0.3, 1.3, 1.0, 0.15, 0.6, 1.5, 2.5
_OF_CARDS = ("LOCATION", "RACE", "ATTRIBUTE", "TYPE", "POS")  # the families that describe a card
# An action that a script spells out starts at one of these, which says nothing about what the action is.
_TELLING = "helper NOT IN ('Effect.CreateEffect', 'Effect.GlobalEffect', 'Effect.Clone')"
_USUAL_TERMS = 5  # in a name or a summary. A term counts for more in a shorter one
_CLAUSES_READ = 24  # of each entry
_CLAUSES_FOR_BACKGROUND = 800
_LEAST_LINK = 0.04
_USUAL_LINK = 0.25  # for a term that is as common elsewhere
_NOT_PROSE = re.compile(r"`[^`]*`|@\w+.*|「[^」]*」")


def _spread(items: Sequence[str], count: int) -> Sequence[str]:
    return items[:: -(-len(items) // count) or 1]


def described(terms: Terms, name: str, summary: str | None, comment: str | None, details: str | None) -> Evidence:
    evidence: Evidence = defaultdict(float)
    owner, _, own_name = name.rpartition(".")
    for text, weight in (own_name, NAME), (summary, SUMMARY), (comment, COMMENT):
        if text and (found := terms(_NOT_PROSE.sub(" ", text))):
            weight *= 2 * _USUAL_TERMS / (_USUAL_TERMS + len(found))
            for term in {*found, *pairs_of(found)}:
                evidence[term] += weight
    for text, weight in (owner, OWNER), (details, DETAILS):
        for term in {*terms(_NOT_PROSE.sub(" ", text or ""))}:
            evidence[term] += weight
    return evidence


def performed(index: Index, terms: Terms) -> Iterator[tuple[str, Evidence]]:
    """By the share of a helper's actions that have each verb."""
    verbs: dict[str, Counter[str]] = defaultdict(Counter)
    query = f"""SELECT helper, verb || CASE a.stage WHEN 'cost' THEN ' cost' ELSE '' END, count(*)
        FROM _action a JOIN _call USING (call_id) WHERE {_TELLING} GROUP BY 1, 2"""
    for helper, verb, count in index.rows(query):
        verbs[helper][verb] = count
    for helper, counts in verbs.items():
        evidence: Evidence = {}
        for verb, count in counts.items():
            for term in terms(verb):
                evidence[term] = max(evidence.get(term, 0), VERB * count / max(counts.values()))
        yield helper, evidence


def accepted(index: Index, terms: Terms) -> Iterator[tuple[str, Evidence]]:
    """The words for the constants that a helper's parameters take, such as the locations."""
    query = "SELECT family, group_concat(label, ' ') FROM _constant WHERE label NOT NULL GROUP BY 1"
    words = {family: terms(labels) for family, labels in index.rows(query) if family in _OF_CARDS}
    for helper, families in index.rows("SELECT helper, group_concat(family, '+') FROM _param GROUP BY 1"):
        taken = (words.get(family, ()) for family in re.findall(r"\w+", families or ""))
        yield helper, dict.fromkeys(chain.from_iterable(taken), PARAMETER)


def _aligned(index: Index) -> tuple[list[str], dict[str, list[str]]]:
    """Every clause that agrees with its script, and the clauses of each helper and constant."""
    clauses = index.rows(
        "SELECT card_id, text, lines FROM _clause WHERE status = 'agrees' AND lines NOT NULL ORDER BY clause_id"
    )
    used: dict[tuple[int, int], list[str]] = defaultdict(list)
    uses = f"""SELECT card_id, line, helper FROM _call WHERE {_TELLING}
        UNION ALL SELECT card_id, line, name FROM _constant_use"""
    for card_id, line, name in index.rows(uses) if clauses else ():
        used[card_id, line].append(name)
    by_name = defaultdict(list)
    for (card_id, text, _), lines in zip(clauses, json.loads(f"[{','.join(row[2] for row in clauses)}]"), strict=True):
        for name in {name for line in lines for name in used.get((card_id, line), ())}:
            by_name[name].append(text)
    return [row[1] for row in clauses], by_name


def worded(index: Index, terms: Terms) -> Iterator[tuple[str, Evidence]]:
    """A term is linked to an entry if the entry's clauses mostly have it, and its clauses often have the entry."""
    every, by_name = _aligned(index)
    read: dict[str, set[str]] = {}

    def shares(clauses: Iterable[str]) -> Counter[str]:
        for clause in clauses:
            if clause not in read:
                found = terms(re.sub('「[^」]*」|"[^"]*"', " ", clause))
                read[clause] = {*found, *pairs_of(found)}
        return Counter(chain.from_iterable(map(read.__getitem__, clauses)))

    background = _spread(every, _CLAUSES_FOR_BACKGROUND)
    anywhere = shares(background)
    for name, clauses in by_name.items():
        sample, evidence = _spread(clauses, _CLAUSES_READ), {}
        for term, count in shares(sample).items():
            if count > 1:
                with_entry, usual = count / (len(sample) + 2), anywhere[term] / len(background)
                with_term = min(1, with_entry * len(clauses) / len(every) / (usual or 1e-9))
                link = max((with_entry - usual) * sqrt(sqrt(with_term)), _USUAL_LINK * with_entry)
                if link >= _LEAST_LINK:
                    evidence[term] = CLAUSES * link
        yield name, evidence
