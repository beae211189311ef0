"""Scripts that the game would never run, and cards that it would leave without an effect."""

from collections.abc import Collection, Iterator

from explorer.checks.review import WHOLE_FILE, Review
from explorer.checks.spelling import is_one_slip_from, nearest
from explorer.link.facts import Function
from explorer.lua import syntax as s
from explorer.model.card_terms import TYPE_EFFECT, TYPE_SPELL, TYPE_TRAP
from explorer.model.corpus import Database, FileFinding
from explorer.model.file_rules import NEVER_LOADED
from explorer.model.loading import ENTRY_POINT, MAX_GAME_PASSCODE, is_playable, needs_script, script_owner
from explorer.model.rule import Example, FileExample, Rule

_HAS_EFFECT = TYPE_EFFECT | TYPE_SPELL | TYPE_TRAP
_MOST_MISSING_SCRIPTS = 20

MISSING_SCRIPT = Rule(
    id="missing-script",
    family="Loading",
    summary="A card needs a script and has none.",
    explanation="Every card but a Normal Monster needs one. A database is taken to be there only for its passcodes,"
    " and is not reported, if more than 20 of its cards and more than half of them lack a script.",
    messages={
        "": "Card {card} in {database} needs a script and has none, so it has no effect.",
        "alias": "Card {card} in {database} needs a script and has none, so it has no effect. Its alias {alias} is"
        " too far from its passcode to lend it that card's script.",
    },
    example=FileExample("a Spell in the database, with no script", "a Normal Monster in the database, with no script"),
)

NO_EFFECT = Rule(
    id="no-effect",
    family="Loading",
    summary="A script's `initial_effect` is missing, misspelt or empty.",
    explanation="The game calls this one function to give a card its effects. An empty one is reported only for a"
    " Spell, a Trap or an Effect Monster.",
    messages={
        "empty": "`initial_effect` is empty, so the card has no effect.",
        "misspelt": "The game calls `initial_effect`, which this script does not define: the card has no effect.",
        "missing": "This script does not define `initial_effect`, so the card has no effect.",
        "empty file": "This script is empty, so the card has no effect.",
    },
    example=Example(
        """
        function cm.inital_effect(c)
            c:EnableReviveLimit()
        end
        """,
        ("inital", "initial"),
    ),
    fix="Renaming is certain if the name is one letter from `initial_effect`. Otherwise it is offered.",
)

PASSCODE_TOO_LARGE = Rule(
    id="passcode-too-large",
    family="Loading",
    summary="A passcode is past the game's limit.",
    explanation="YGOPro's passcodes end at 268,435,455. EDOPro has no such limit.",
    messages={
        "": "A passcode must be at most {limit:,}, because a string id is the passcode times 16: the prompts of"
        " this card come out wrong or blank.",
    },
    example=FileExample("`c977100001.lua`", "`c77100001.lua`"),
)


def check(review: Review) -> None:
    card_id, data = review.linked.card_id, review.data
    if card_id is None:
        return
    if data.engine == "ygopro" and card_id > MAX_GAME_PASSCODE:
        review.report(PASSCODE_TOO_LARGE.says(limit=MAX_GAME_PASSCODE), WHOLE_FILE)
    card = data.cards.get(card_id)
    is_lent = review.linked.name in data.loaded_cards
    if card and (owner := script_owner(card_id, card.alias, card.type, data.engine)) != card_id:
        if not is_lent and _has_logic(review):
            review.report(NEVER_LOADED.says("alias", owner=owner), WHOLE_FILE)
    elif card and not needs_script(card.type):
        if data.engine == "ygopro" and not is_lent and _has_logic(review):
            review.report(NEVER_LOADED.says("normal"), WHOLE_FILE)
    elif card is None or not card.type or is_playable(card.type):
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
                review.report(NO_EFFECT.says("empty"), store.node)
            return
    if linked.loads or review.lookups.member_writes[ENTRY_POINT] or review.lookups.computes_member_names:
        return
    keys = {store.key: store for store in stores if type(store.key) is str}
    if slip := nearest(ENTRY_POINT, keys, 0.8):
        meant, node = f"{review.lookups.table_name}.{ENTRY_POINT}", keys[slip].node
        is_certain = is_one_slip_from(slip, ENTRY_POINT, [ENTRY_POINT]) and slip not in linked.table.keys_read
        fix = review.replacing(node, meant, certain=is_certain)
        review.report(NO_EFFECT.says("misspelt"), node, sure=True, meant=meant, fix=fix)
    elif not any(type(statement) is s.Call for statement in review.chunk.functions[0].body):  # which may define it
        message = NO_EFFECT.says("missing" if review.chunk.functions[0].body else "empty file")
        review.report(message, WHOLE_FILE, sure=bool(card_type))


def missing_scripts(databases: list[Database], scripted: Collection[int | None]) -> Iterator[FileFinding]:
    for database in databases:
        missing = [(card_id, alias) for card_id, alias in database.scripted if card_id not in scripted]
        # Such a database was added for its passcodes, as the game's own is, and its scripts were not.
        if len(missing) > max(_MOST_MISSING_SCRIPTS, len(database.scripted) // 2):
            continue
        for card_id, alias in missing:
            message = MISSING_SCRIPT.says(
                "alias" if alias else "", card=card_id, database=database.name, alias=alias or 0
            )
            yield FileFinding(message.finding(f"c{card_id}.lua", "warning"), database.path, database.own)
