"""The sample's card data, which is YAML so that it can be read and reviewed in git."""

from collections.abc import Iterable, Mapping
from typing import Literal

import msgspec
import yaml
from msgspec import Struct, field

from explorer.model import card_terms
from explorer.model.corpus import CardData
from explorer.model.errors import ExplorerError
from explorer.sources.scan import Found

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Card(Struct, forbid_unknown_fields=True):
    id: int
    name: str
    type: list[str]
    text: str = ""
    set: str | None = None
    race: str | None = None
    attribute: str | None = None
    level: int | None = None
    atk: int | Literal["?"] | None = None
    defense: int | Literal["?"] | None = field(name="def", default=None)
    strings: tuple[str, ...] = ()
    alias: int | None = None


class _Document(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    cards: list[_Card]


def read_sample_cards(found: Found) -> dict[int, CardData]:
    try:
        document = msgspec.convert(yaml.load(found.read_database(), _LOADER), _Document)
        cards = {card.id: _decode(card, found.place.origin.name) for card in document.cards}
    except (yaml.YAMLError, msgspec.ValidationError, ValueError) as error:
        raise ExplorerError(f"{found.path}: {' '.join(str(error).split())}") from error
    if len(cards) != len(document.cards):
        raise ExplorerError(f"{found.path}: two cards have the same id")
    return cards


def _decode(card: _Card, origin: str) -> CardData:
    return CardData(
        card_id=card.id,
        name=card.name,
        text=card.text.rstrip("\n"),
        origin=origin,
        set_number=card.set,
        alias=card.alias or None,
        type=_bits(card.type, card_terms.TYPES),
        race=_bits([card.race], card_terms.RACES["ygopro"]),
        attribute=_bits([card.attribute], card_terms.ATTRIBUTES),
        level=card.level,
        atk=card.atk if isinstance(card.atk, int) else None,
        defense=card.defense if isinstance(card.defense, int) else None,
        strings=card.strings,
    )


def _bits(words: Iterable[str | None], table: Mapping[int, card_terms.Term]) -> int:
    known = card_terms.bits_by_word(table)
    bits = 0
    for word in filter(None, words):
        if word not in known:
            raise ValueError(f"{word!r} is not one of {', '.join(known)}")
        bits |= known[word]
    return bits
