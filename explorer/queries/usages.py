"""How the indexed cards word their clauses, and with what code. `nearness.py` searches this."""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from explorer.cardtext.wordings import pieces_of, wording_of, writing_of
from explorer.queries.designs import reprints
from explorer.queries.index import Index

# Of the clauses that are grouped, SQLite gives the one with the least of this: one that was understood, with few lines.
_PLAINEST = "min((status != 'agrees') * 1000000 + coalesce(length(lines), 0) * 1000 + length(text))"
_SOUND = """status != 'differs' AND card_id NOT IN
    (SELECT card_id FROM _finding WHERE severity = 'error' AND card_id IS NOT NULL)"""


class Usage(NamedTuple):
    """The clauses that have one wording, section and form of code, and the one that stands for them."""

    wording: str
    section: str | None
    form: str
    code: str  # found; none, if the clause needs none; unknown; or faulty, if `check` objects to the script
    card_ids: list[int]
    card_id: int
    text: str
    line: int | None  # of the main call
    lines: str | None  # a JSON list


class HelperWording(NamedTuple):
    language: str
    text: str
    cards: int
    card_id: int
    line: int


class Usages(NamedTuple):
    language: str
    usages: list[Usage]
    texts: dict[int, str]  # of each card that has a usage


def usages_in(index: Index, language: str, without: Collection[int] = ()) -> Usages:
    """Reprints and cards without a script have none."""
    left_out = {*reprints(index), *without}
    query = f"""SELECT wording, section, form, CASE WHEN NOT ({_SOUND}) THEN 'faulty' WHEN line THEN 'found'
          WHEN status = 'agrees' THEN 'none' ELSE 'unknown' END AS code,
        json_group_array(DISTINCT card_id), card_id, text, line, lines, {_PLAINEST}
        FROM _clause WHERE language = ? AND card_id NOT IN (SELECT value FROM json_each(?)) GROUP BY 1, 2, 3, 4"""
    rows = index.rows(query, language, json.dumps([*left_out]))
    card_lists = json.loads(f"[{','.join([row[4] for row in rows])}]")
    usages = [Usage._make((*row[:4], cards, *row[5:9])) for row, cards in zip(rows, card_lists, strict=True)]
    aligned, texts, others = set().union(*card_lists), dict[int, str](), dict[tuple[str, str | None], Usage]()
    query = """SELECT card_id, text, '' AS language FROM _card WHERE text != '' AND script_id IS NOT NULL UNION ALL
        SELECT card_id, t.text, language FROM _card_text t JOIN _card USING (card_id)
        WHERE t.text != '' AND script_id IS NOT NULL"""
    for card_id, text, _ in sorted(index.rows(query), key=lambda row: (row[2] not in ("", language), row[0], row[2])):
        if card_id in left_out or writing_of(text) != language or texts.get(card_id) == text:
            continue
        # A text that was not compared with its script still leads to the card.
        for start, end, section in pieces_of(text, language) if card_id in texts or card_id not in aligned else ():
            if wording := wording_of(clause := text[start:end], language):
                new = Usage(wording, section, "", "unknown", [], card_id, clause, None, None)
                if card_id not in (card_ids := others.setdefault((wording, section), new).card_ids)[-1:]:
                    card_ids.append(card_id)
        texts.setdefault(card_id, text)
    return Usages(language, [*usages, *others.values()], texts)


def helper_wordings(index: Index, name: str = "") -> dict[str, list[HelperWording]]:
    """The clauses that each helper or effect code carries out, the commonest first. `name` makes it quicker for one."""
    query = f"""SELECT form, wording, language, text, count(DISTINCT card_id), card_id, line, {_PLAINEST}
        FROM _clause WHERE instr(form, ?) AND form != '' AND status = 'agrees' GROUP BY 1, 2, 3 ORDER BY 5 DESC, 6, 7"""
    found: defaultdict[str, dict[tuple[str, str], HelperWording]] = defaultdict(dict)
    for form, wording, language, text, cards, card_id, line, _ in index.rows(query, name):
        for helper in form.split():
            first = found[helper].get((language, wording), HelperWording(language, text, 0, card_id, line))
            found[helper][language, wording] = first._replace(cards=first.cards + cards)
    return {helper: sorted(some.values(), key=lambda one: -one.cards) for helper, some in found.items()}
