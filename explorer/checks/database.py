"""Scripts against the card database."""

from explorer.checks.review import WHOLE_FILE, Review
from explorer.link.arguments import list_items
from explorer.link.facts import CallSite
from explorer.link.values import Value, integer_of
from explorer.lua import syntax as s
from explorer.model.card_terms import PROMPT_SLOTS
from explorer.model.loading import BASE_FILES
from explorer.model.rule import Example, FileExample, Rule

_OTHER_DATABASES = (
    "passcodes far from those of the indexed cards",
    "add the databases that hold them, such as the game's cards.cdb",
)

EMPTY_PROMPT = Rule(
    id="empty-prompt",
    family="Card data",
    summary="A prompt refers to a slot that has no text in the database.",
    explanation="`aux.Stringid(code,n)` reads column `str(n+1)` of the card's row.",
    messages={
        "": "{code} has no text, as column str{column} of card {card} is empty: the player sees a blank prompt."
        " {others}",
        "range": "{code} has no text, as slots run from 0 to 15: the player sees a blank prompt. {others}",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            RD.CanDraw(aux.Stringid(m,2),tp,1)
        end
        """,
        ("m,2", "m,1"),
    ),
)

UNKNOWN_PASSCODE = Rule(
    id="unknown-passcode",
    family="Card data",
    summary="A passcode has no row in the database.",
    explanation="Only arguments that a contract marks as passcodes are checked, so flag ids are not.",
    messages={
        "": "No indexed database has a card {card}: no card can match it.",
        "prompt": "No indexed database has a card {card}: the prompt is blank.",
    },
    example=Example(
        """
        function cm.filter(c)
            return c:IsCode(100020)
        end
        """,
        ("100020", "100002"),
    ),
)

SCRIPT_WITHOUT_CARD = Rule(
    id="script-without-card",
    family="Card data",
    summary="A script has no row in the database.",
    explanation="The card is not in the database yet, or one of the two passcodes is wrong. Such a script gets no"
    " findings about its own prompts.",
    messages={"": "No indexed database has a card {card}: without a row, the game never loads this script."},
    example=FileExample(
        "`c100003.lua`, with a database that has only card 100001", "`c100001.lua`, with that database"
    ),
)


def check(review: Review) -> None:
    linked, cards = review.linked, review.data.cards
    if not cards or linked.name.lower() in BASE_FILES:  # the base library serves other card pools too
        return
    if linked.card_id and _is_unlisted(review, linked.card_id):
        review.report(SCRIPT_WITHOUT_CARD.says(card=linked.card_id), WHOLE_FILE)
    for site in linked.sites.values():
        if site.callee and site.callee.takes_passcodes:
            returns = site.callee.contract.returns
            if returns and returns[0].role == "prompt" and len(site.args) == 2:
                _check_prompt(review, site)
            else:
                _check_passcodes(review, site)


def _is_unlisted(review: Review, code: int) -> bool:
    """False also if the card may be in a database that is not indexed."""
    if code in review.data.cards:
        return False
    if review.caches.coverage.rules_out(code, review.linked.card_id):
        return True
    if _OTHER_DATABASES not in review.gaps:
        review.gaps.append(_OTHER_DATABASES)
    return False


def _check_prompt(review: Review, site: CallSite) -> None:
    code, slot = map(integer_of, site.args)
    card = review.data.cards.get(code or 0)
    if card is None:
        _check_passcode(review, site.nodes[0], site.args[0], "prompt")
        return
    if slot is None or (0 <= slot < PROMPT_SLOTS and card.filled_slots >> slot & 1):
        return
    filled = [str(n) for n in range(PROMPT_SLOTS) if card.filled_slots >> n & 1]
    others = f"Slots with text: {', '.join(filled)}." if filled else "None of its slots has text."
    facts = {"code": review.quote(site.node), "others": others}
    message = EMPTY_PROMPT.says("" if 0 <= slot < PROMPT_SLOTS else "range", **facts, column=slot + 1, card=code or 0)
    review.report(message, site.node)


def _check_passcodes(review: Review, site: CallSite) -> None:
    for node, arg, param in zip(site.nodes, site.args, site.params, strict=False):
        if param is None or param.role not in ("passcode", "material_slot"):
            continue
        items = list_items(review.linked, arg)
        table = review.origin(node)
        if items is None:
            _check_passcode(review, node, arg)
        elif type(table) is s.Table:
            for _, item in table.items:
                _check_passcode(review, item, review.values[item])


def _check_passcode(review: Review, node: s.Node, value: Value, case: str = "") -> None:
    code = integer_of(value)
    if not code or code == review.linked.card_id or code in review.data.cards:
        return
    if any(review.data.constants[name].family == "FLAG" for name in value.names) or not _is_unlisted(review, code):
        return
    review.report(UNKNOWN_PASSCODE.says(case, card=code), _where_written(review, node))


def _where_written(review: Review, node: s.Node) -> s.Node:
    """A passcode in a list or a local is reported once, where it can be corrected."""
    node = review.origin(node)
    if type(node) is s.Index and type(table := review.origin(node.base)) is s.Table:
        return next((item for _, item in table.items if review.values[item] == review.values[node]), node)
    return node
