"""What becomes of a nil at the place where it is read."""

from explorer.checks.review import Review
from explorer.link.facts import CallSite
from explorer.lua import syntax as s
from explorer.model.contract import Param


def parameter_of(review: Review, node: s.Node) -> tuple[CallSite | None, Param | None]:
    parent, operand = review.around.user(node)
    site = review.linked.sites.get(parent)
    return site, site.params[site.nodes.index(operand)] if site and site.params and operand in site.nodes else None


def outcome_of_nil(review: Review, node: s.Node) -> str:
    """What the nil does in a duel."""
    if type(node) is s.Call or review.around.breaks_on_nil(node):
        return "the script stops with an error here"
    site, param = parameter_of(review, node)
    if site is None or site.callee is None or param is None:
        return "the test always fails" if review.around.is_tested(node) else "nil is used in its place"
    if param.role == "filter" and param.optional:
        return f"{site.helper} gets nil as its filter, which lets every card through"
    handed = f"{site.helper} gets nil as `{param.label or param.name}`"
    if site.callee.helper.origin != "engine":
        return handed
    if param.type == "integer":
        return f"{handed} and reads it as 0"
    return handed if param.optional or "boolean" in param.type else f"{handed} and raises an error"
