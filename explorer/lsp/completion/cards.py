"""Passcodes by a card's name, and prompt slots by their text."""

import re
from collections.abc import Iterator

from lsprotocol.types import CompletionItemKind as Kind

from explorer.link.arguments import list_items
from explorer.link.values import integer_of
from explorer.lsp.completion.offers import Offer
from explorer.lsp.cursor import Cursor
from explorer.model.card_terms import PROMPT_SLOTS
from explorer.queries.card_faces import CardFace
from explorer.queries.search import cards_named
from explorer.queries.spelling import fold

_MOST_CARDS = 30
_LONGEST_NAME = 100
_QUOTED = re.compile(r'「([^「」]+)」|"([^"]+)"|“([^“”]+)”')
_CODE = re.compile(r"\w+(?:\[|[.:]\w*$|\()|\d+$")
_WORD = re.compile(r"\w[\w'-]*")
_QUOTES = "\"'"


def takes_passcodes(cursor: Cursor) -> bool:
    """An argument that does, or a list at the top of the script."""
    if cursor.param:
        return cursor.param.role in ("passcode", "material_slot")
    return [bracket.mark for bracket in cursor.brackets] == ["{"] and "=" not in (cursor.item or "")


def is_phrase(cursor: Cursor) -> bool:
    """Whether several words stand where a card or a prompt belongs, which cannot be code."""
    words = (cursor.item or "").split()
    is_for_words = takes_passcodes(cursor) or (cursor.param is not None and cursor.param.role == "prompt")
    return is_for_words and len(words) > 1 and all(map(_WORD.fullmatch, words)) and words[1] not in ("and", "or")


def listed(cursor: Cursor) -> Iterator[Offer]:
    """The cards that the script has already, and those that its card's text names."""
    if not takes_passcodes(cursor) or cursor.item != cursor.word:
        return
    document, known = cursor.document, set()
    if cursor.call and cursor.call[0].helper == "aux.Stringid":
        yield Offer(cursor.passcode_name, Kind.Variable, "this card")
    for name, value in cursor.variables.items() if cursor.call else ():
        items = list_items(cursor.linked, value)
        cards = [document.card(item.const) for item in items or [value]]
        if items and any(cards) and cursor.param and "table" in cursor.param.type:
            yield Offer(name, Kind.Variable, "; ".join(card.name for card in cards if card))
        for place, card in enumerate(cards, 1):
            if card and card.card_id != cursor.linked.card_id:
                known.add(card.card_id)
                label = f"{name}[{place}]" if items else name
                found_by = f"{label} {card.name}"
                yield Offer(label, Kind.Variable, card.name, found_by=found_by, about=("card", card.card_id))
    if not cursor.call:
        known.update(
            number for node, number in cursor.linked.numbers if cursor.linked.chunk.line(node.start) == cursor.line
        )
    yield from (_offer(card) for card in _named_in_text(cursor) if card.card_id not in known)


def _named_in_text(cursor: Cursor) -> Iterator[CardFace]:
    own = cursor.linked.library.data.cards.get(cursor.linked.card_id or 0)
    for printed in own.texts() if own else ():
        for quoted in _QUOTED.finditer(printed.text):
            name = quoted[quoted.lastindex or 0]
            if card := cursor.document.card(cursor.document.knowledge.session.names.passcode(name)):
                yield card


def by_name(cursor: Cursor) -> Iterator[Offer]:
    """Words in a script that is not Latin are taken for a name, also where no passcode is expected."""
    typed = cursor.item if takes_passcodes(cursor) else None if cursor.inside or cursor.word.isascii() else cursor.word
    words = (typed or "").lstrip(_QUOTES).strip()
    if not typed or len(words.encode()) < 2 or len(words) > _LONGEST_NAME or (not cursor.inside and _CODE.match(words)):
        return
    if typed in cursor.variables or not cursor.document.knowledge.is_ready:
        return
    with cursor.document.knowledge.index() as index:
        passcodes = [_first_printing(cursor, hit.card_id) for hit in cards_named(index, words, _MOST_CARDS)]
    in_text = {card.card_id for card in _named_in_text(cursor)}
    for passcode in sorted(passcodes, key=lambda passcode: passcode not in in_text):
        if card := cursor.document.card(passcode):
            yield _offer(card)._replace(replaces=typed)


def _first_printing(cursor: Cursor, passcode: int) -> int:
    """A test for a reprint's own passcode would never pass: the engine goes by its alias."""
    cards = cursor.linked.library.data.cards
    card = cards.get(passcode)
    return card.alias if card and card.alias in cards and cards[card.alias].name == card.name else passcode


def _offer(card: CardFace) -> Offer:
    note = f"{card.card_id} {card.own_name}" if card.own_name != card.name else str(card.card_id)
    return Offer(card.name, Kind.Reference, note, str(card.card_id), about=("card", card.card_id))


def prompts(cursor: Cursor) -> Iterator[Offer]:
    """The slot inside `aux.Stringid`, or the whole call where a prompt belongs."""
    if cursor.call is None or cursor.param is None or (typed := cursor.item) is None:
        return
    site, place = cursor.call
    is_slot = site.helper == "aux.Stringid" and place == 1
    if not (is_slot or cursor.param.role == "prompt"):
        return
    card = cursor.document.card(integer_of(site.args[0]) if is_slot and site.args else cursor.linked.card_id)
    words = fold(typed.lstrip(_QUOTES)).split()
    texts = dict(card.prompts) if card else {}
    if not is_slot and "aux".startswith(typed):
        texts |= _next_prompt(cursor, texts)
    for slot, text in sorted(texts.items()):
        code = str(slot) if is_slot else f"aux.Stringid({cursor.passcode_name},{slot})"
        is_typed = fold(code).startswith(fold(typed))
        if is_typed or (not typed.isdecimal() and all(word in fold(text) for word in words)):
            yield Offer(f"{slot}: {' '.join(text.split())}", Kind.Text, "" if is_slot else code, code, replaces=typed)


def _next_prompt(cursor: Cursor, texts: dict[int, str]) -> dict[int, str]:
    """The first slot that has no text and that the script does not use."""
    used = {integer_of(site.args[1]) for site in cursor.linked.calls if site.helper == "aux.Stringid" and site.args[1:]}
    slot = min({*range(PROMPT_SLOTS)} - used - texts.keys(), default=None)
    return {} if slot is None else {slot: f"a new prompt, for str{slot + 1}"}


def closing_quote(cursor: Cursor, typed: str) -> str:
    """The one that the editor added when a name or a prompt was started as a string."""
    return typed[0] if typed and typed[0] in _QUOTES and cursor.rest_of_line.startswith(typed[0]) else ""
