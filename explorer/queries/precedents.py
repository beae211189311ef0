"""The real code that cards use for each clause of a text, and the whole cards that read most like it."""

import json
from collections.abc import Collection
from typing import NamedTuple

from explorer.cardtext.wordings import pieces_of, wording_of, writing_of
from explorer.model.errors import ExplorerError
from explorer.queries.card_names import card_name
from explorer.queries.excerpts import Outline
from explorer.queries.index import Index
from explorer.queries.nearness import WEIGHTS, NearCard, Range, Ranker, Sought, differences
from explorer.queries.usages import Usage, usages_in

LONGEST_TEXT = 20_000
SHORTEST_TEXT = 3
MOST_CLAUSES = 100
# The site says the same.
REFUSALS = {
    "long": f"The text is longer than {LONGEST_TEXT:,} characters. Give the text of one card.",
    "short": f"The text needs at least {SHORTEST_TEXT} characters besides a set number and headings.",
    "many": f"The text has more than {MOST_CLAUSES} clauses. Give the text of one card.",
    "no texts": "No script in this index has card text in that language. Index the scripts with their card database.",
}


class Precedent(NamedTuple):
    helpers: list[str]  # that carry the clause out; for a plain effect, its code
    cards: int  # how many have this wording and this form of code
    score: float  # 1 if the wordings differ at most in numbers, names, Types and Attributes
    card_id: int
    name: str | None
    name_en: str | None
    script: str
    line: int | None  # None if it is not known which lines carry the clause out
    section: str | None
    text: str  # that card's clause
    differs: list[Range]  # the stretches of `text` that the given clause lacks
    lacks: list[Range]  # the stretches of the given clause that `text` lacks
    code: str | None


class ClausePrecedents(NamedTuple):
    text: str
    section: str | None  # None if the text has no headings
    needs_code: bool  # False for the likes of a requirement of "None"
    is_new: bool  # no card has a close wording, so the precedents may do something else
    precedents: list[Precedent]


class TextSearch:
    def __init__(self, index: Index, text: str, without: Collection[int] = ()) -> None:
        """`without` are cards to leave out."""
        if len(text) > LONGEST_TEXT:
            raise ExplorerError(REFUSALS["long"])
        self._index, self._text, self._language = index, text, writing_of(text)
        self.clauses: list[str] = []
        self._sought: list[Sought] = []
        for start, end, section in pieces_of(text, self._language):
            if wording := wording_of(text[start:end], self._language):
                self.clauses.append(text[start:end])
                self._sought.append(Sought(wording, section))
        if sum(map(len, self.clauses)) < SHORTEST_TEXT or len(self.clauses) > MOST_CLAUSES:
            raise ExplorerError(REFUSALS["many" if len(self.clauses) > MOST_CLAUSES else "short"])
        usages = usages_in(index, self._language, without)
        if not (usages.usages or without):
            raise ExplorerError(REFUSALS["no texts"])
        self.texts = usages.texts
        self._ranker = Ranker(usages)

    def cards(self, limit: int) -> list[NearCard]:
        return self._ranker.cards(self._text, self._sought, limit)

    def by_clause(self) -> list[ClausePrecedents]:
        found = []
        for clause, sought in zip(self.clauses, self._sought, strict=True):
            ranked = self._ranker.precedents(sought)
            needs_code = not ranked or ranked[0][0].code != "none"
            precedents = [self._precedent(clause, *one) for one in ranked if needs_code and one[0].code != "none"]
            is_new = all(score < WEIGHTS.close for _, score in ranked)
            found.append(ClausePrecedents(clause, sought.section, needs_code, is_new, precedents))
        return found

    def _precedent(self, clause: str, usage: Usage, score: float) -> Precedent:
        script = Outline(self._index, self._index.value("SELECT script_id FROM _card WHERE card_id = ?", usage.card_id))
        lines = json.loads(usage.lines or "[]")
        lacks, differs = differences(clause, usage.text, self._language)
        _, name, name_en = card_name(self._index, usage.card_id) or (None, None, None)
        return Precedent(
            helpers=usage.form.split(),
            cards=len(usage.card_ids),
            score=round(score, 3),
            card_id=usage.card_id,
            name=name,
            name_en=name_en,
            script=script.name,
            line=usage.line,
            section=usage.section,
            text=usage.text,
            differs=differs,
            lacks=lacks,
            code=script.text(script.of_lines(lines)) or None,
        )
