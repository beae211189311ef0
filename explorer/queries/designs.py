"""A card and its reprints are one design, which goes by the original's passcode."""

from explorer.queries.index import Index


def reprints(index: Index) -> dict[int, int]:
    """The original of each card that is not one itself."""
    # A reprint loads the original's script, or has its name and counts as it.
    query = """SELECT k.card_id, coalesce(own.card_id, namesake.card_id) AS copied FROM _card k
        LEFT JOIN _card own ON own.card_id = k.script_id AND k.script_id != k.card_id
        LEFT JOIN _card namesake ON namesake.card_id = k.alias AND namesake.name = k.name
          AND (namesake.script_id IS NULL) = (k.script_id IS NULL)
        WHERE (k.script_id != k.card_id OR k.alias) AND copied IS NOT NULL"""
    copied = dict(index.rows(query))
    return {card_id: original for card_id in copied if (original := _original(card_id, copied)) != card_id}


def _original(card_id: int, copied: dict[int, int]) -> int:
    """The end of a chain of reprints, or the lowest passcode of a loop."""
    chain = []
    while card_id not in chain:
        chain.append(card_id)
        card_id = copied.get(card_id, card_id)
    return min(chain[chain.index(card_id) :])
