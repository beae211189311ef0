"""A reprint with a distant passcode needs a script, but only one that runs its original's."""

from explorer.cardtext.clauses import CardText, read_text
from explorer.draft.drafter import Draft
from explorer.draft.precedents import Precedents
from explorer.queries import draft_sources


def as_reprint(precedents: Precedents, card_id: int, text: CardText) -> Draft | None:
    cards = precedents.session.library.data.cards
    alias = cards[card_id].alias
    if alias is None or alias not in cards or not draft_sources.source_of(precedents.index, alias):
        return None
    originals = (read_text(printed.text) for printed in cards[alias].texts())
    real = draft_sources.shortest_reprint(precedents.index, card_id)
    if real is None or _words(text) not in [_words(original) for original in originals if original]:
        return None
    other, its_alias, source = real
    return Draft(source.strip().replace(str(its_alias), str(alias)) + "\n", [other, alias], [], [])


def _words(text: CardText) -> list[str]:
    return [text.quote(clause) for clause in text.clauses]
