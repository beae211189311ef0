"""A card as it is printed, in a reader's language where the index has that."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.queries.index import Index


class CardFace(NamedTuple):
    card_id: int
    name: str
    own_name: str  # as the database has it
    text: str
    facts: list[str]  # such as `Level 7`
    prompts: dict[int, str]  # by slot
    script: str | None


def card_face(index: Index, card_id: int, languages: Sequence[str]) -> CardFace | None:
    """The first of the languages that the card has, and otherwise the database's own. None without a row."""
    query = """SELECT name, text, script, type, attribute, race, level, atk, def, set_number FROM cards
        WHERE card_id = ? AND name IS NOT NULL"""
    if not (rows := index.rows(query, card_id)):
        return None
    own_name, text, script, kind, attribute, race, level, atk, defense, set_number = rows[0]
    figures = (f"{word} {n}" for word, n in (("Level", level), ("ATK", atk), ("DEF", defense)) if n is not None)
    facts = [fact for fact in (kind, attribute, race, *figures, set_number) if fact]
    name = own_name
    prompts: dict[int, str] = {}
    for language in (None, *reversed(languages)):
        query = "SELECT slot, text FROM card_strings WHERE card_id = ? AND language IS ?"
        prompts.update(index.rows(query, card_id, language))
        query = "SELECT name, text FROM card_texts WHERE card_id = ? AND language = ?"
        for other_name, other_text in index.rows(query, card_id, language):
            name, text = other_name or name, other_text or text
    return CardFace(card_id, name, own_name, text or "", facts, prompts, script)
