"""Completion. Each context yields its offers, the likeliest first, and this keeps those that match what was typed."""

import re
from collections.abc import Iterable
from itertools import chain

from lsprotocol import types as lsp

from explorer.lsp.completion import arguments, cards, members, names, snippets
from explorer.lsp.completion.offers import Offer
from explorer.lsp.cursor import Cursor
from explorer.lsp.descriptions import about_card, about_constant, about_helper
from explorer.lsp.document import Document
from explorer.lsp.markdown import lua, markup, shortened
from explorer.lua.tokens import KEYWORDS

TRIGGERS = [".", ":", "(", ",", "+", "{"]

_MOST_ITEMS = 100  # the editor asks again at each key
_ROW_LENGTH = 50  # with a longer note, VS Code cuts the label instead
_SHORTEST_NOTE = 12
_DECLARING = re.compile(r"\b(?:local|for)\s+(?:\w+\s*,\s*)*$|\bfunction\b[\w\s.:]*\([\w\s,]*$|\blocal\s+function\s+$")


def complete(
    document: Document, position: lsp.Position, trigger: str | None = None, *, takes_snippets: bool = True
) -> lsp.CompletionList:
    """A list that opens by itself at a bracket or a comma has only what belongs in that argument."""
    cursor = Cursor(document, position)
    with document.knowledge.index():
        offers = _matching(cursor, _offers(cursor, trigger is None))[:_MOST_ITEMS]
    if not takes_snippets:
        offers = [snippets.as_plain_text(offer) for offer in offers]
    items = [_item(cursor, offer, place) for place, offer in enumerate(offers)]
    return lsp.CompletionList(is_incomplete=True, items=items)


def resolve(document: Document, item: lsp.CompletionItem) -> lsp.CompletionItem:
    kind, name = item.data or (None, None)
    data = document.linked.library.data
    paragraphs: Iterable[str] = ()
    if kind == "helper" and name in data.helpers:
        paragraphs = about_helper(document, name)
    elif kind == "constant" and name in data.constants:
        paragraphs = about_constant(document, name)
    elif kind == "card" and (card := document.card(name)):
        paragraphs = about_card(card)
    if item.insert_text_format == lsp.InsertTextFormat.Snippet and item.text_edit:
        paragraphs = [lua(snippets.as_inserted(item.text_edit.new_text)), *paragraphs]
    item.documentation = described if (described := markup(*paragraphs)).value else None
    return item


def _offers(cursor: Cursor, everything: bool) -> Iterable[Offer]:
    if cursor.inside == "comment" or _DECLARING.search(cursor.before_word[-200:]):
        return ()
    if not (cursor.inside or cursor.word.isascii()) and (families := arguments.families_wanted(cursor)):
        return chain(cards.prompts(cursor), arguments.constants_described_as_typed(cursor, families))
    by_words = cards.by_name(cursor)
    if cursor.inside or not cursor.word.isascii() or cards.is_phrase(cursor):
        return chain(cards.prompts(cursor), by_words)
    if cursor.word in KEYWORDS:  # or Enter after `end` would take an offer
        return ()
    if cursor.word[:1].isdigit():
        return cards.prompts(cursor)
    if cursor.access:
        return chain(snippets.definitions(cursor), members.offers(cursor))
    for_argument = chain(cards.prompts(cursor), cards.listed(cursor), arguments.offers(cursor))
    return chain(for_argument, by_words, names.offers(cursor) if everything else ())


def _matching(cursor: Cursor, offers: Iterable[Offer]) -> list[Offer]:
    """The word itself, the names with a part that starts with it, those that hold it, and those with its letters."""
    word = cursor.word.lower()
    starts_part = re.compile("(?:^|[_.( ])" + "_?".join(map(re.escape, word)))
    scattered = re.compile("".join(f"[^{re.escape(letter)}]*+{re.escape(letter)}" for letter in word))
    tiers: tuple[list[Offer], ...] = ([], [], [], [])
    exact, starting, holding, others = tiers
    seen = set()
    for offer in offers:
        text = (spelling := offer.found_by or offer.label).lower()
        if (key := offer.text or offer.label) in seen:
            continue
        if key == cursor.word:
            exact.append(offer)
        elif offer.replaces is not None or (starts_part.search(text) and (word == cursor.word or text != spelling)):
            starting.append(offer)
        elif word in text:
            holding.append(offer)
        elif scattered.match(text):
            others.append(offer)
        else:
            continue
        seen.add(key)
        if len(starting) >= _MOST_ITEMS:
            break
    return list(chain(*tiers))


def _item(cursor: Cursor, offer: Offer, place: int) -> lsp.CompletionItem:
    where = cursor.replacing(typed := cursor.word if offer.replaces is None else offer.replaces)
    closing = cards.closing_quote(cursor, offer.replaces or "")
    where.end.character += len(closing)
    text, before = offer.text or offer.label, None
    if offer.prefix and cursor.before_word.strip():
        start = cursor.replacing(cursor.in_line.lstrip()).start
        before = [lsp.TextEdit(lsp.Range(start, start), offer.prefix)]
    else:
        text = offer.prefix + text
    note = shortened(offer.note, max(_SHORTEST_NOTE, _ROW_LENGTH - len(offer.label)))
    return lsp.CompletionItem(
        label=offer.label,
        label_details=lsp.CompletionItemLabelDetails(description=note) if note else None,
        detail=offer.note or None,
        kind=offer.kind,
        sort_text=f"{place:03}",
        filter_text=f"{typed} {offer.label}".lstrip(),  # editors sort by how well this matches, before `sort_text`
        insert_text_format=lsp.InsertTextFormat.Snippet if offer.is_snippet else None,
        text_edit=cursor.document.edit(where, text),
        additional_text_edits=before,
        data=offer.about,
    )
