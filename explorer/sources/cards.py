"""Merge a plan's card databases and attach their translations."""

from collections import defaultdict

from msgspec.structs import replace

from explorer.model.corpus import CardData, CardTable, Database, Engine, FileFinding, Translation
from explorer.model.loading import is_playable, needs_script, script_owner
from explorer.sources.cdb import CdbReader
from explorer.sources.matching import match_english
from explorer.sources.names import storable
from explorer.sources.plan import Plan
from explorer.sources.scan import Found, named_database

ENGLISH = "en"
_FORMAT_MARK = " (Rush)"  # BabelCDB's way to tell a card from its namesake in the standard game


def read_cards(plan: Plan, databases: list[Found], engine: Engine) -> CardTable:
    cards: dict[int, CardData] = {}
    findings: list[FileFinding] = []
    homes: dict[int, int] = {}  # the database whose row counts, by passcode
    if plan.sample_cards:
        from explorer.sources.sample_cards import read_sample_cards  # yaml is slow to import

        cards |= read_sample_cards(named_database(plan.sample_cards))
    for number, found in enumerate(databases):
        reader = CdbReader(found)
        rows = reader.cards(engine=engine)
        cards |= rows
        homes |= dict.fromkeys(rows, number)
        findings += reader.findings
    tables = [Database(storable(found.file_name), found.path, found.place.own, []) for found in databases]
    for card_id, number in homes.items():
        alias, card_type = cards[card_id].alias, cards[card_id].type
        runs_its_own = script_owner(card_id, alias, card_type, engine) == card_id
        if runs_its_own and is_playable(card_type) and needs_script(card_type):
            tables[number].scripted.append((card_id, alias))

    translations: defaultdict[int, dict[str, Translation]] = defaultdict(dict)
    if plan.match_english:
        english = CdbReader(named_database(plan.match_english)).cards(prompts=False)
        for card_id, row in match_english(cards, english).items():
            translations[card_id][ENGLISH] = Translation(row.name.removesuffix(_FORMAT_MARK), row.text, matched=True)
    for language, place in plan.texts:
        reader = CdbReader(named_database(place))
        for card_id, translation in reader.translations().items():
            card = cards.get(card_id)
            if card and _is_translated(translation, card, language in translations.get(card_id, ())):
                translations[card_id][language] = translation
        findings += reader.findings
    cards |= {card_id: replace(cards[card_id], translations=found) for card_id, found in translations.items()}
    return CardTable(dict(sorted(cards.items())), findings, tables)


def _is_translated(translation: Translation, card: CardData, has_another: bool) -> bool:
    """A row without a name says nothing, and one that repeats the original must not displace a real one."""
    repeats = (translation.name, translation.text) == (card.name, card.text)
    return bool(translation.name) and not (repeats and has_another)
