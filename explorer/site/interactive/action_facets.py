"""The explorer's facets for what a card does, pays and responds to."""

from collections import defaultdict

from explorer.meaning.records import FROM_THE_DECK
from explorer.queries.index import Index

# These only prepare for another action, or are the script's own bookkeeping.
_NOT_LISTED = ("test", "choose", "choose_materials", "choose_position", "mark", "unmark", "note", "set", "apply")
_WORDS = {"atk": "ATK", "def": "DEF", "lp": "LP", "grave": "GY", "deck": "Deck", "race": "Type"}


def action_facets(index: Index) -> tuple[dict[str, dict[str, list[int]]], dict[str, str]]:
    """The cards for each value of each facet, and the label of each value."""
    named = dict(index.rows("SELECT name, label FROM constants WHERE label NOT NULL"))
    members: dict[str, defaultdict[str, list[int]]] = {
        name: defaultdict(list) for name in ("action", "cost", "trigger")
    }
    labels = {}

    def add(facet: str, value: str, label: str, card_id: int) -> None:
        labels[value] = label[:1].upper() + label[1:]
        if card_id not in members[facet][value][-1:]:
            members[facet][value].append(card_id)

    query = f"""SELECT card_id, stage = 'cost', verb, detail, from_location FROM actions
        WHERE verb NOT IN {_NOT_LISTED} ORDER BY card_id"""
    for card_id, is_cost, verb, detail, locations in index.rows(query):
        if verb == "trigger":
            if event := (detail or "").partition("+")[0]:  # each card numbers its own EVENT_CUSTOM
                add("trigger", event, named.get(event, event), card_id)
            continue
        words = " ".join(_WORDS.get(word, word) for word in verb.split("_"))
        add("cost" if is_cost else "action", verb, words, card_id)
        if is_cost and locations and verb not in FROM_THE_DECK:
            for location in locations.split("+"):
                add("cost", f"{verb}:{location}", f"{words} from {named.get(location, location)}", card_id)
    return dict(members), labels
