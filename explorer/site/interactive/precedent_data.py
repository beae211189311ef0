"""What the precedents page searches: its rules, which are in the page, and a file of usages for each language."""

import json
from functools import cache
from pathlib import Path

from explorer.cardtext import wordings
from explorer.cardtext.grammar import LANGUAGES
from explorer.queries import nearness, precedents
from explorer.queries.excerpts import Outline, Run
from explorer.queries.index import Index
from explorer.queries.usages import usages_in
from explorer.site.interactive.files import write_data
from explorer.site.markup import Links

PRECEDENTS = "data/precedents"


def rules() -> dict[str, object]:
    return wordings.as_data() | {
        "slang": {language: nearness.slang_of(language) for language in LANGUAGES},
        "weights": nearness.WEIGHTS._asdict(),
        "limits": [precedents.SHORTEST_TEXT, precedents.LONGEST_TEXT, precedents.MOST_CLAUSES],
        "refusals": precedents.REFUSALS,
    }


def write_precedents(index: Index, out_dir: Path) -> None:
    """The code itself is not here: the page takes those lines from the card's page, with their colours and links."""
    links, outline_of = Links(index), cache(lambda card_id: Outline(index, card_id))

    @cache
    def runs_of(card_id: int, lines: str | None) -> list[Run]:
        return outline_of(card_id).of_lines(json.loads(lines)) if lines else []

    for language in LANGUAGES:
        _, usages, texts = usages_in(index, language)
        names = sorted({name for usage in usages for name in usage.form.split()})
        write_data(
            out_dir / PRECEDENTS / f"{language}.json",
            usages=[(*usage[:-1], runs_of(usage.card_id, usage.lines)) for usage in usages],
            cards=[(card_id, *links.cards[card_id], text) for card_id, text in texts.items()],
            urls={name: url for name in names if (url := links.url_of(name))},
        )
