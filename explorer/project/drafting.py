"""Drafts a script from an index's cards."""

from functools import cache, partial

from explorer.draft.drafter import Draft, Drafter, Todo
from explorer.draft.precedents import Precedents
from explorer.draft.reprints import as_reprint
from explorer.draft.request import card_request, text_request
from explorer.model.errors import ExplorerError
from explorer.project.outside import stored_session
from explorer.queries.card_names import find_card
from explorer.queries.index import Index
from explorer.queries.precedents import TextSearch

_MOST_NEAREST = 3
_UNKNOWN_TYPE = Todo("The card's type", "The text does not show it, so this is for a monster. Give the type.", [])


def draft(
    index: Index, card: str | int | None, text: str | None, type_name: str | None, language: str | None = None
) -> Draft:
    if (card is None) == (text is None):
        raise ExplorerError("Give either a card or a text.")
    if card is not None and type_name is not None:
        raise ExplorerError("A card's type comes from its database. Give a type only with a text.")
    if language not in (None, "zh", "en"):
        raise ExplorerError(f"The language must be zh or en, not {language!r}.")
    if index.meta["engine"] != "ygopro":
        raise ExplorerError("EDOPro's scripts are not tied to their texts, so there is nothing to draft from.")
    corpus = Precedents(index, stored_session(index))
    if card is None:
        data, read, is_type_known = text_request(str(text), type_name)
    else:
        card_id, is_type_known = find_card(index, card), True
        data, read = card_request(card_id, corpus.session.library.data.cards.get(card_id), language)
        if reprint := as_reprint(corpus, card_id, read):
            return reprint
    nearest = cache(partial(_nearest, index, data.card_id, read.text))  # only a TODO needs it
    drafter = Drafter(corpus, data, read, lambda clause: nearest().get(clause, []))
    return drafter.draft([] if is_type_known else [_UNKNOWN_TYPE])


def _nearest(index: Index, own_script: int, text: str) -> dict[str, list[str]]:
    """For each clause, places in real scripts."""
    try:
        clauses = TextSearch(index, text, {own_script}).by_clause()
    except ExplorerError:  # it is too short or too long to look for
        return {}
    return {
        clause.text: [
            *dict.fromkeys(f"{one.script}:{one.line}" if one.line else one.script for one in clause.precedents)
        ][:_MOST_NEAREST]
        for clause in clauses
    }
