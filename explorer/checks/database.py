"""Scripts against the card database."""

from explorer.checks.passcodes import Coverage
from explorer.checks.review import Review
from explorer.link.arguments import list_items
from explorer.link.facts import CallSite
from explorer.link.values import Value, integer_of
from explorer.lua import syntax as s
from explorer.model.loading import BASE_FILES

_SLOTS = 16
_OTHER_DATABASES = (
    "passcodes far from those of the indexed cards",
    "add the databases that hold them, such as the game's cards.cdb",
)


def check(review: Review) -> None:
    linked, cards = review.linked, review.data.cards
    if not cards or linked.name.lower() in BASE_FILES:  # the base library serves other card pools too
        return
    if linked.card_id and _is_unlisted(review, linked.card_id):
        message = f"No indexed database has a card {linked.card_id}: without a row, the game never loads this script."
        review.report("script-without-card", 0, message)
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
    memo: dict[None, Coverage] = review.library.memos["coverage"]
    if not memo:
        memo[None] = Coverage(review.data.cards)
    if memo[None].rules_out(code, review.linked.card_id):
        return True
    if _OTHER_DATABASES not in review.gaps:
        review.gaps.append(_OTHER_DATABASES)
    return False


def _check_prompt(review: Review, site: CallSite) -> None:
    code, slot = map(integer_of, site.args)
    card = review.data.cards.get(code or 0)
    if card is None:
        _check_passcode(review, site.nodes[0], site.args[0], "the prompt is blank")
        return
    if slot is None or (0 <= slot < _SLOTS and card.filled_slots >> slot & 1):
        return
    filled = [str(n) for n in range(_SLOTS) if card.filled_slots >> n & 1]
    others = f"Slots with text: {', '.join(filled)}." if filled else "None of its slots has text."
    problem = f"column str{slot + 1} of card {code} is empty" if 0 <= slot < _SLOTS else "slots run from 0 to 15"
    message = f"{review.quote(site.node)} has no text, as {problem}: the player sees a blank prompt. {others}"
    review.report("empty-prompt", site.node.start, message)


def _check_passcodes(review: Review, site: CallSite) -> None:
    for node, arg, param in zip(site.nodes, site.args, site.params, strict=False):
        if param is None or param.role not in ("passcode", "material_slot"):
            continue
        items = list_items(review.linked, arg)
        table = review.origin(node)
        if items is None:
            _check_passcode(review, node, arg, "no card can match it")
        elif type(table) is s.Table:
            for _, item in table.items:
                _check_passcode(review, item, review.values[item], "no card can match it")


def _check_passcode(review: Review, node: s.Node, value: Value, outcome: str) -> None:
    code = integer_of(value)
    if not code or code == review.linked.card_id or code in review.data.cards:
        return
    if any(review.data.constants[name].family == "FLAG" for name in value.names) or not _is_unlisted(review, code):
        return
    review.report(
        "unknown-passcode", _where_written(review, node).start, f"No indexed database has a card {code}: {outcome}."
    )


def _where_written(review: Review, node: s.Node) -> s.Node:
    """A passcode in a list or a local is reported once, where it can be corrected."""
    node = review.origin(node)
    if type(node) is s.Index and type(table := review.origin(node.base)) is s.Table:
        return next((item for _, item in table.items if review.values[item] == review.values[node]), node)
    return node
