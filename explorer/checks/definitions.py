"""Definitions that leak, collide or are never used."""

import re

from explorer.checks.names import LOCAL_NAME
from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import Function, Store, Table
from explorer.lua import syntax as s

_ENTRY_POINT = "initial_effect"
_CALLBACK_NAMES = {
    "condition": re.compile(r".*(con|condition)\d*"),
    "cost": re.compile(r".*cost\d*"),
    "target": re.compile(r".*(tg|target)\d*"),
    "operation": re.compile(r".*(op|operation|activate)\d*"),
}
_IF_UNATTACHED = {
    "condition": "the effect works without this condition",
    "cost": "this cost is never paid",
    "target": "this legality check never runs",
    "operation": "this operation never runs",
}


def check(review: Review) -> None:
    linked = review.linked
    defined: dict[tuple[Table | None, s.Scalar], Store] = {}
    for store in linked.stores:
        if store.table is None and type(store.node) is s.Name:
            _check_global(review, store, store.node.name)
        if store.certain and store.key is not None:
            if earlier := defined.get((store.table, store.key)):
                _check_duplicate(review, earlier, store)
            defined[store.table, store.key] = store
    for (table, key), store in defined.items():
        if table is linked.table:
            if key not in table.keys_read and key != _ENTRY_POINT and store.value.type == "function":
                _check_unused(review, store, str(key))
        elif key == _ENTRY_POINT and table and linked.card_id and _ENTRY_POINT not in linked.table.fields:
            message = f"The engine looks for `{_ENTRY_POINT}` in `c{linked.card_id}`, and this is another table:"
            review.report("wrong-script-table", store.node.start, f"{message} the card gets no effects.", sure=True)
    for variable, node in linked.initializers.items():
        if not variable.reads and type(node) is s.Function and not variable.name.startswith("_"):
            review.report("unused-member", variable.start, f"The local function `{variable.name}` is never used.")
    if linked.card_id is None:
        _check_redefinitions(review)


def _check_global(review: Review, store: Store, name: str) -> None:
    linked = review.linked
    same = [other for other in linked.stores if other.table is None and other.key == name]
    if linked.card_id is None:  # a library is made of globals, but declares them at the top of a file
        if not LOCAL_NAME.fullmatch(name) and not any(variable.name == name for variable in review.chunk.variables):
            return
        if any(other.owner.parent is None for other in same):
            return
    elif name in review.data.namespaces or (name in review.data.variables and not LOCAL_NAME.fullmatch(name)):
        return
    elif name.isupper() and store.owner.parent is None or name == f"c{linked.card_id}":
        return
    if next(other for other in same if other.owner is store.owner) is not store or _is_guarded(review, store, name):
        return
    message = f"`{name}` has no `local`, so all scripts in the duel share it and any of them can overwrite it."
    review.report("accidental-global", store.node.start, message)


def _is_guarded(review: Review, store: Store, name: str) -> bool:
    """`if not X then X=...` and `X=X or ...` make a global on purpose."""
    reads = [node for node in review.values if type(node) is s.Name and node.name == name and not node.variable]
    statement = review.around.parent[store.node]
    first = min(reads, key=lambda node: node.start, default=None)
    is_local_name = LOCAL_NAME.fullmatch(name)
    return first is not None and first.start < statement.end and review.around.is_tested(first) and not is_local_name


def _check_duplicate(review: Review, earlier: Store, later: Store) -> None:
    if earlier.value.type != "function" and (earlier.value.const is None or later.value.const is None):
        return
    first, second = (review.around.parent[store.node] for store in (earlier, later))
    name = review.chunk.source(later.node)
    for node in review.values:  # a definition that is read before it is replaced has served its purpose
        if first.end <= node.start < second.end and review.chunk.source(node) == name and _runs_at_load(review, node):
            return
    is_repeat = review.chunk.source(first).split() == review.chunk.source(second).split()
    outcome = "the two are the same" if is_repeat else "everything that uses the name gets this one"
    message = f"`{name}` replaces the definition on line {review.line(earlier.node)}: {outcome}."
    wanted = {read.key for read in review.linked.missing if read.table is later.table is not None}
    unknown = (key for key in wanted if type(key) is str and later.table and key not in later.table.fields)
    meant = nearest(str(later.key), unknown)
    sure = not is_repeat and later.value.type == "function"
    review.report("duplicate-definition", later.node.start, message, sure=sure, meant=meant)


def _runs_at_load(review: Review, node: s.Node) -> bool:
    return not any(function.start <= node.start < function.end for function in review.chunk.functions[1:])


def _check_redefinitions(review: Review) -> None:
    for name, script, offset, earlier_script, earlier_line in review.data.redefinitions:
        # One library may override another's function on purpose; its own, it has forgotten.
        is_override = earlier_script.lower() in ("utility.lua", "procedure.lua")
        if script == review.linked.name and not is_override:
            message = f"`{name}` replaces the definition on line {earlier_line} of {earlier_script}, for every card."
            review.report("duplicate-definition", offset, message)


def _check_unused(review: Review, store: Store, key: str) -> None:
    linked = review.linked
    role = next((role for role, pattern in _CALLBACK_NAMES.items() if pattern.fullmatch(key)), None)
    if key in review.data.field_names or (role is None and not review.knows_every_name):
        return
    for node, value in review.values.items():
        if type(node) is s.Field and node.name == key:  # read through a card, as in `c.member`
            return
        if type(node) is s.Index and review.values[node.base].ref is linked.table and value.type is None:
            if review.values[node.key].type == "string":
                return
    function = store.value.ref
    if role is None and type(function) is Function and _is_for_other_cards(key):
        return
    outcome = f"is never attached to an effect: {_IF_UNATTACHED[role]}" if role else "is never used in this script"
    review.report("unused-member", store.node.start, f"{review.quote(store.node)} {outcome}.")


def _is_for_other_cards(key: str) -> bool:
    """Members that other scripts read are named like `dark_magician_list`; a script's own have no underscore."""
    return "_" in key
