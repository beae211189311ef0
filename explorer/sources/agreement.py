"""What a card and its English row have in common, whatever the language and the engine."""

import re
import unicodedata

from explorer.model.card_terms import FIRST_RUSH_RACE, TYPE_EFFECT, TYPE_FUSION, TYPE_LEGEND, TYPE_MONSTER, TYPE_RITUAL
from explorer.model.corpus import CardData

Stats = tuple[int | None, ...]
Pair = tuple[CardData, CardData]

_AMOUNT = re.compile(r"[1-9][0-9]*00(?![0-9])")  # ATK, DEF and LP read alike in any language
_QUOTED = '「[^」]*」|"[^"]*"'
_TERMS = (  # each in Chinese and English
    "抽|\\bdraw",
    "破坏|destr",
    "墓地|graveyard|\\bgys?\\b",
    "手卡|\\bhand",
    "(?<!不能)特殊召唤|special summon",
    "融合|fusion",
    "攻击(?=[0-9])|攻击力|\\batk",
    "守备(?=[0-9])|守备力|\\bdef\\b",
    "伤害|贯通|damage",
    "陷阱|\\btrap",
    "(?<!或者)对方|opponent",
)


def stats(card: CardData) -> Stats:
    """What must agree, without the things that the two engines store differently."""
    card_type = card.type & ~TYPE_LEGEND  # EDOPro keeps it in another column
    if card_type & TYPE_RITUAL:
        card_type &= ~TYPE_FUSION  # YGOPro's way to put a Rush Ritual Monster in the Extra Deck
    # The Rush races are numbered in two ways, so they count as one.
    race = card.race if card.race < FIRST_RUSH_RACE else FIRST_RUSH_RACE
    piece = {"L]": 1, "L］": 1, "R]": 2, "R］": 2}.get(card.name[-2:])  # the sides of a Maximum Monster are alike
    return piece, card_type, race, card.attribute, card.level, card.atk, card.defense


def amounts_agree(card: CardData, row: CardData) -> bool:
    return _has_flavour_text(card) or set(_AMOUNT.findall(_body(card))) == set(_AMOUNT.findall(row.text))


def effects_agree(card: CardData, row: CardData) -> int:
    """1 if they name the same numbers and game terms, -1 if not, and 0 if the texts say nothing."""
    ours, theirs = _marks(_body(card)), _marks(row.text)
    return 0 if _has_flavour_text(card) or not ours | theirs else 1 if ours == theirs else -1


def _has_flavour_text(card: CardData) -> bool:
    """That is translated freely."""
    return bool(card.type & TYPE_MONSTER and not card.type & TYPE_EFFECT)


def _body(card: CardData) -> str:
    return card.text.replace(card.set_number or "", "", 1)


def _marks(text: str) -> set[str]:
    plain = re.sub(_QUOTED, "", unicodedata.normalize("NFKC", text).lower())
    numbers = set(re.findall("[0-9]+", plain.replace(",", "").replace("twice", "2"))) - {
        "1"
    }  # English often has "a" for it
    return numbers | {term for term in _TERMS if re.search(term, plain)}
