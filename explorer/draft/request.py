"""What is to be drafted: a card of the database, or a pasted text with its type."""

import re

from explorer.cardtext.clauses import MAX_TEXT, CardText, read_text
from explorer.draft.text.exact_words import QUOTED_NAME
from explorer.link.library import CardBrief
from explorer.meaning.records import THIS_CARD, Action, Test, walk
from explorer.model import card_terms as terms
from explorer.model.corpus import CardData
from explorer.model.errors import ExplorerError
from explorer.model.loading import needs_script

NEW_CARD = 99_999_999  # stands in for a passcode while a pasted text is checked
_MONSTER = terms.TYPE_MONSTER | terms.TYPE_EFFECT
TYPES = {
    "monster": _MONSTER,
    "fusion": _MONSTER | terms.TYPE_FUSION,
    "ritual": _MONSTER | terms.TYPE_FUSION | terms.TYPE_RITUAL,  # as Rush databases have it
    "maximum": _MONSTER | terms.TYPE_MAXIMUM,
    "spell": terms.TYPE_SPELL,
    "field": terms.TYPE_SPELL | terms.TYPE_FIELD,
    "equip": terms.TYPE_SPELL | terms.TYPE_EQUIP,
    "ritual-spell": terms.TYPE_SPELL | terms.TYPE_RITUAL,
    "trap": terms.TYPE_TRAP,
}
_CHINESE_TYPES = {
    "怪兽": "monster", "融合": "fusion", "仪式": "ritual", "极大": "maximum", "魔法": "spell", "场地": "field",
    "装备": "equip", "陷阱": "trap",
}  # fmt: skip
_PLAIN_TYPE_WORDS = re.compile(r"legend|effect|normal|card|传说|效果|通常|[卡术]")
_HEADINGS = {"zh": "【条件】\n无\n【效果】\n", "en": "[REQUIREMENT]\nNone\n[EFFECT]\n"}


def card_request(card_id: int, card: CardBrief | None, language: str | None) -> tuple[CardData, CardText]:
    if card is None:
        raise ExplorerError(f"No database has a row for {card_id}. Add one, or give its text with `--text`.")
    if not needs_script(card.type):
        raise ExplorerError(f"{card.name} is a {terms.type_name(card.type)}, which needs no script.")
    texts = [(printed, text) for printed in card.texts() if (text := read_text(printed.text.strip()))]
    found = next((pair for pair in texts if language in (None, pair[1].language)), None)
    if found is None:
        wanted = {"zh": "Chinese", "en": "English"}.get(language or "", "Chinese or English")
        raise ExplorerError(f"{card.name} has no {wanted} text of up to {MAX_TEXT:,} characters.")
    strings = found[0].strings or texts[0][0].strings
    return CardData(card_id, card.name, "", "", type=card.type, strings=strings), _with_headings(found[1])


def text_request(text: str, type_name: str | None) -> tuple[CardData, CardText, bool]:
    """The last is False if neither the text nor the user says what type the card is."""
    text = text.strip().encode(errors="replace").decode()
    if len(text) > MAX_TEXT:
        raise ExplorerError(f"The text is longer than {MAX_TEXT:,} characters. Give the text of one card.")
    read = read_text(text)
    letters = [letter.isascii() for letter in QUOTED_NAME.sub("", text) if letter.isalpha()]
    if read is None or not read.clauses or (read.language == "en" and 2 * sum(letters) < len(letters)):
        raise ExplorerError("Only Chinese and English text can be drafted." if text else "The text is empty.")
    name = _type_named(type_name) if type_name is not None else _type_shown_by(read)
    card = CardData(NEW_CARD, "", "", "", type=TYPES[name or "monster"])
    return card, _with_headings(read), name is not None


def _with_headings(text: CardText) -> CardText:
    """Without them, a text that is not wholly read would not be compared with its draft."""
    if text.has_headings or all(clause.sense for clause in text.clauses):
        return text
    return read_text(_HEADINGS[text.language] + text.text, text.language) or text


def _type_named(typed: str) -> str:
    """Also takes a type as the site prints it, such as `Fusion Effect Monster`."""
    plain = _PLAIN_TYPE_WORDS.sub(" ", typed.lower())
    for chinese, english in _CHINESE_TYPES.items():
        plain = plain.replace(chinese, f" {english} ")
    words: list[str] = re.findall(r"\w+", plain)
    if not words and re.search("effect|效果", typed.lower()):
        return "monster"
    if words[:2] == ["ritual", "spell"]:
        return "ritual-spell"
    if not words or not TYPES.keys() >= set(words):
        raise ExplorerError(f"{typed!r} is not a type of card. Give one of {', '.join(TYPES)}.")
    return next((word for word in words if word not in ("monster", "spell")), words[-1])


def _type_shown_by(text: CardText) -> str | None:
    senses = [(clause.section, clause.sense) for clause in text.clauses if clause.sense]
    parts = [part for _, sense in senses for part in walk(sense.steps)]
    words = {part.verb if type(part) is Action else getattr(part, "word", "") for part in parts}
    places = {name for part in parts if type(part) is Test for arg in part.args for name in getattr(arg, "names", ())}
    is_for_event = any(sense.triggers for section, sense in senses if section == "requirement")
    signs = {
        "fusion": "fusion_materials" in words,
        "maximum": bool(words & {"maximum_procedure", "maximum_atk"}),
        "equip": any(type(part) is Action and part.verb == "equip" and part.cards == THIS_CARD for part in parts),
        "field": "LOCATION_FZONE" in places,
        "trap": is_for_event or any(s == "requirement" and "destroyed" in repr(sense.steps) for s, sense in senses),
        "monster": THIS_CARD in parts or any(clause.section in ("preamble", "continuous") for clause in text.clauses),
    }
    return next((name for name, is_shown in signs.items() if is_shown), None)
