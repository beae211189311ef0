"""Merge a plan's card databases and attach their translations."""

from collections import defaultdict

from msgspec.structs import replace

from explorer.model.corpus import CardData, Translation
from explorer.model.finding import Finding
from explorer.sources.cdb import CdbReader
from explorer.sources.matching import match_english
from explorer.sources.plan import Plan
from explorer.sources.scan import Found, named_database

ENGLISH = "en"


def read_cards(plan: Plan, databases: list[Found]) -> tuple[dict[int, CardData], list[Finding]]:
    cards: dict[int, CardData] = {}
    findings: list[Finding] = []
    if plan.sample_cards:
        from explorer.sources.sample_cards import read_sample_cards  # yaml is slow to import

        cards |= read_sample_cards(named_database(plan.sample_cards))
    for found in databases:
        reader = CdbReader(found)
        cards |= reader.cards()
        findings += reader.findings

    translations: defaultdict[int, dict[str, Translation]] = defaultdict(dict)
    if plan.match_english:
        english = CdbReader(named_database(plan.match_english)).cards(prompts=False)
        for card_id, row in match_english(cards, english).items():
            translations[card_id][ENGLISH] = Translation(row.name, row.text, matched=True)
    for language, place in plan.texts:
        reader = CdbReader(named_database(place))
        for card_id, translation in reader.translations().items():
            card = cards.get(card_id)
            if card and _is_translated(translation, card, language in translations.get(card_id, ())):
                translations[card_id][language] = translation
        findings += reader.findings
    return {
        card_id: replace(card, translations=translations[card_id]) if card_id in translations else card
        for card_id, card in sorted(cards.items())
    }, findings


def _is_translated(translation: Translation, card: CardData, has_another: bool) -> bool:
    """A row without a name says nothing, and one that repeats the original must not displace a real one."""
    repeats = (translation.name, translation.text) == (card.name, card.text)
    return bool(translation.name) and not (repeats and has_another)
