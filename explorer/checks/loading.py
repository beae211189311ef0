"""Scripts that the game would never run, and cards that it would leave without an effect."""

from collections.abc import Collection, Iterator

from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import Function
from explorer.lua import syntax as s
from explorer.model.card_terms import TYPE_EFFECT, TYPE_SPELL, TYPE_TRAP
from explorer.model.corpus import Database, FileFinding
from explorer.model.finding import Finding
from explorer.model.loading import ENTRY_POINT, MAX_GAME_PASSCODE, needs_script, script_owner

_HAS_EFFECT = TYPE_EFFECT | TYPE_SPELL | TYPE_TRAP
_MOST_MISSING_SCRIPTS = 20


def check(review: Review) -> None:
    card_id, data = review.linked.card_id, review.data
    if card_id is None:
        return
    if data.engine == "ygopro" and card_id > MAX_GAME_PASSCODE:
        message = f"A passcode must be at most {MAX_GAME_PASSCODE:,}, because a string id is the passcode times 16:"
        review.report("passcode-too-large", 0, f"{message} the prompts of this card come out wrong or blank.")
    card = data.cards.get(card_id)
    is_lent = review.linked.name in data.loaded_cards
    if card and (owner := script_owner(card_id, card.alias, card.type, data.engine)) != card_id:
        if not is_lent and _has_logic(review):
            message = f"Because of its alias, the game runs c{owner}.lua for this card, and never this script."
            review.report("never-loaded", 0, message)
    elif card and not needs_script(card.type):
        if data.engine == "ygopro" and not is_lent and _has_logic(review):
            message = "The database makes this card a Normal Monster, so the game never loads this script."
            review.report("never-loaded", 0, message)
    else:
        _check_entry_point(review, card.type if card else 0)


def _has_logic(review: Review) -> bool:
    """An empty script, or one that only loads another card's, loses nothing by not being run."""
    return any(function.body for function in review.chunk.functions[1:])


def _check_entry_point(review: Review, card_type: int) -> None:
    linked = review.linked
    stores = [store for store in linked.stores if store.table is linked.table]
    for store in stores:
        if store.key == ENTRY_POINT:
            function = store.value.ref
            if card_type & _HAS_EFFECT and type(function) is Function and function.node and not function.node.body:
                review.report("no-effect", store.node.start, f"`{ENTRY_POINT}` is empty, so the card has no effect.")
            return
    if linked.loads or review.lookups.member_writes[ENTRY_POINT] or review.lookups.computes_member_names:
        return
    keys = {store.key: store for store in stores if type(store.key) is str}
    if slip := nearest(ENTRY_POINT, keys, 0.8):
        message = f"The game calls `{ENTRY_POINT}`, which this script does not define: the card has no effect."
        meant = f"{review.lookups.table_name}.{ENTRY_POINT}"
        review.report("no-effect", keys[slip].node.start, message, sure=True, meant=meant)
    elif not any(type(statement) is s.Call for statement in review.chunk.functions[0].body):  # which may define it
        what = f"does not define `{ENTRY_POINT}`" if review.chunk.functions[0].body else "is empty"
        review.report("no-effect", 0, f"This script {what}, so the card has no effect.", sure=bool(card_type))


def missing_scripts(databases: list[Database], scripted: Collection[int | None]) -> Iterator[FileFinding]:
    for database in databases:
        missing = [(card_id, alias) for card_id, alias in database.scripted if card_id not in scripted]
        # Such a database was added for its passcodes, as the game's own is, and its scripts were not.
        if len(missing) > max(_MOST_MISSING_SCRIPTS, len(database.scripted) // 2):
            continue
        for card_id, alias in missing:
            message = f"Card {card_id} in {database.name} needs a script and has none, so it has no effect."
            if alias:
                message += f" Its alias {alias} is too far from its passcode to lend it that card's script."
            finding = Finding("missing-script", "warning", f"c{card_id}.lua", 1, 1, message)
            yield FileFinding(finding, database.path, database.own)
