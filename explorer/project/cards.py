"""The card that a user names, which may be a script that is not indexed."""

import os
from codecs import BOM_UTF8
from pathlib import Path

from explorer.project.opening import Note, ProjectIndex
from explorer.queries.card_names import find_card
from explorer.queries.cards import Card, card

CardOrPath = str | int | os.PathLike[str]


def named_card(index: ProjectIndex, name: CardOrPath) -> Card:
    if not _is_script(name):
        return card(index, find_card(index, name))
    from explorer.project.outside import index_with_card  # a look-up does without the analysis

    with index_with_card(index, str(name)) as (holder, card_id):
        return card(holder, card_id)


def indexed_card(index: ProjectIndex, name: CardOrPath, note: Note) -> int:
    """The passcode, for a question about the whole index. A named file may be another version of its script."""
    card_id = find_card(index, name)
    if _is_script(name):
        written = Path(str(name)).read_bytes().removeprefix(BOM_UTF8).decode(index.meta["encoding"], "replace")
        indexed = index.value("SELECT source FROM scripts WHERE card_id = ?", card_id) or ""
        if written.split() != indexed.split():
            note(f"{name} is not the script that the index holds. This answer is for the indexed card {card_id}.")
    return card_id


def _is_script(name: CardOrPath) -> bool:
    return str(name).lower().endswith(".lua") and os.path.isfile(str(name))
