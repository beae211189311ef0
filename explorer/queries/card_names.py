"""Naming a card, and finding the card that a user names."""

import re
from typing import NamedTuple

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.designs import reprints
from explorer.queries.index import Index
from explorer.queries.spelling import did_you_mean, fold, listed, nearest, typed

# The columns of a `CardName`, for a query that calls `_card` k.
NAME_COLUMNS = "k.card_id, k.name, k.name_en"
# The card that k reprints: the one whose script it runs, or with no script, an alias of the same name.
ORIGINAL = (
    "CASE WHEN k.script_id IS NOT NULL"
    " THEN nullif((SELECT card_id FROM _script WHERE script_id = k.script_id), k.card_id)"
    " ELSE (SELECT o.card_id FROM _card o WHERE o.card_id = k.alias AND o.name = k.name) END"
)
ALL_NAMES = (
    "SELECT card_id, name FROM _card WHERE name != '' UNION ALL SELECT card_id, name FROM _card_text WHERE name != ''"
)
_PASSCODE = r"(?:.*[/\\])?c?([0-9]{1,18})(?:\.lua)?"


class CardName(NamedTuple):
    card_id: int
    name: str | None  # None for a script without a database row
    name_en: str | None


def title(card_id: int, name: str | None, name_en: str | None) -> str:
    """Passcode and names. The original name always stands beside a translation."""
    names = f"{name_en} ({name})" if name and name_en and name != name_en else name or name_en
    return f"{card_id} {names}" if names else str(card_id)


def card_name(index: Index, card_id: int | None) -> CardName | None:
    if card_id is None:
        return None
    found = index.records(CardName, f"SELECT {NAME_COLUMNS} FROM _card k WHERE card_id = ?", card_id)
    return found[0] if found else None


def find_card(index: Index, name: object) -> int:
    """The passcode for a passcode, a file name, a set number or a name in any language."""
    text = typed(name, "card")
    wanted = fold(text)
    passcode = re.fullmatch(_PASSCODE, wanted)
    if passcode and card_name(index, int(passcode[1])):
        return int(passcode[1])
    if found := index.column(f"SELECT card_id FROM ({ALL_NAMES}) WHERE name = ?", text):
        return _one_of(index, text, found)
    file_name = re.split(r"[/\\]", text)[-1]
    if found := index.column("SELECT card_id FROM scripts WHERE script = ? AND card_id IS NOT NULL", file_name):
        return int(found[0])
    spellings = index.rows(ALL_NAMES)
    for card_id, number in index.rows("SELECT card_id, set_number FROM _card WHERE set_number != ''"):
        spellings += (card_id, number), (card_id, number.rpartition("/")[2])
    if found := [card_id for card_id, spelling in spellings if fold(spelling) == wanted]:
        return _one_of(index, text, found)
    if (plain := wanted.removesuffix(" (rush)")) != wanted:  # as BabelCDB writes it
        return find_card(index, plain)
    if passcode:
        raise NotFoundError(f"No card has the passcode {passcode[1]}.")
    close = nearest(text, ((spelling, str(card_id)) for card_id, spelling in spellings))
    raise NotFoundError(f"No card is called {text}.{did_you_mean(titles(index, _distinct(index, [*map(int, close)])))}")


def _one_of(index: Index, text: str, card_ids: list[int]) -> int:
    choices = _distinct(index, sorted(set(card_ids)))
    if len(choices) > 1:
        raise ExplorerError(f"{text} may be {listed(titles(index, choices))}. Give its passcode.")
    return choices[0]


def _distinct(index: Index, card_ids: list[int]) -> list[int]:
    """Printings of one card are no real choice: the original stands for them."""
    query = f"SELECT {ORIGINAL} FROM _card k WHERE card_id = ?"
    originals = reprints(index) if len(card_ids) > 1 else {}  # also of those with a copy of the script
    printings: dict[int, list[int]] = {}
    for card_id in card_ids:
        original = index.value(query, card_id) or card_id
        printings.setdefault(originals.get(original, original), []).append(card_id)
    return [original if original in ids else ids[0] for original, ids in printings.items()]


def titles(index: Index, card_ids: list[int]) -> list[str]:
    return [title(*name) for card_id in card_ids if (name := card_name(index, card_id))]
