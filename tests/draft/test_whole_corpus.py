"""Cards of a whole corpus, each drafted without its own script."""

import random
from collections import Counter

import pytest

from explorer import Explorer
from explorer.project.outside import stored_session
from explorer.queries.draft_sources import source_of
from tests.draft.judging import verdict


@pytest.mark.parametrize("language", ["zh", "en"])
def test_most_drafts_are_whole_and_every_one_compiles(large, language):
    """Some that differ only write a thing in another way; docs/drafts.md has the figures."""
    card_ids = large.column("SELECT DISTINCT card_id FROM clauses WHERE language = ? ORDER BY 1", language)
    explorer, session = Explorer(large.path), stored_session(large)
    found = Counter(
        verdict(session, card_id, source_of(large, card_id), explorer.draft(card_id, language=language))
        for card_id in random.Random(5).sample(card_ids, 30)
    )
    assert found["does not compile"] == 0
    assert found["same"] >= 11 and found["differs"] <= 6, found
