"""Drafts Rush cards from an index that lacks their scripts, and judges each draft by the real script.

python -m tests.draft.held_out [PART]
"""

import random
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.model.errors import ExplorerError
from explorer.project.drafting import draft
from explorer.project.outside import stored_session
from explorer.queries.index import Index
from explorer.resources import ROOT
from explorer.sources.checkouts import find_checkout
from explorer.sources.config import named_corpus
from explorer.sources.load import load_corpus
from tests.draft.judging import verdict

HELD_OUT = 200


def held_out(scripts, part):
    """One-line reprints are left out of the draw, since they would be easy."""
    card_ids = sorted(file.card_id for file in scripts if b"initial_effect" in file.data)
    random.Random(14).shuffle(card_ids)
    return card_ids[part * HELD_OUT :][:HELD_OUT]


def index_without(card_ids, corpus, folder):
    (folder / "script").mkdir()
    for file in (*corpus.library, *corpus.scripts):
        if file.card_id not in card_ids:
            (folder / "script" / file.name).write_bytes(file.data)
    checkouts = (find_checkout(source, ROOT) for source in named_corpus("rush").git)
    english = next(path for checkout in checkouts for path in checkout[0].glob("cards-rush.cdb"))
    paths = (str(folder / "script"), *corpus.databases)
    build_index(
        Recipe(paths=paths, match_english=str(english), project=str(folder), separate=True), folder / "index.db"
    )
    return Index(folder / "index.db")


def verdicts(index, corpus, card_ids, language):
    """A card that has no text in the language is left out."""
    session, real = stored_session(index), {file.card_id: file.data.decode() for file in corpus.scripts}
    found = defaultdict(list)
    for card_id in card_ids:
        with suppress(ExplorerError):
            found[verdict(session, card_id, real[card_id], draft(index, card_id, None, None, language))].append(card_id)
    return found


if __name__ == "__main__":
    rush = load_corpus(Recipe(corpus="rush", project=str(ROOT), separate=True))
    drawn = held_out(rush.scripts, int(sys.argv[1]) if sys.argv[1:] else 0)
    with TemporaryDirectory() as temporary, index_without(drawn, rush, Path(temporary)) as smaller:
        for code in ("zh", "en"):
            for name, cards in sorted(verdicts(smaller, rush, drawn, code).items()):
                print(code, name, len(cards), *(cards if name not in ("same", "TODO") else ()))
