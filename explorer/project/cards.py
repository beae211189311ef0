"""The card that a user names, which may be a script that is not indexed."""

import os

from explorer.project.opening import ProjectIndex
from explorer.queries.cards import Card, card, find_card


def named_card(index: ProjectIndex, name: str | int | os.PathLike[str]) -> Card:
    text = str(name)
    if not (text.lower().endswith(".lua") and os.path.isfile(text)):
        return card(index, find_card(index, text))
    from explorer.project.outside import index_with_card  # a look-up does without the analysis

    with index_with_card(index, text) as (holder, card_id):
        return card(holder, card_id)
