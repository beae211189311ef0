"""Definitions that leak, collide or are never used."""

import re

from explorer.checks.names import LOCAL_NAME
from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import Function, Store, Table
from explorer.link.library import Callee
from explorer.lua import syntax as s
from explorer.model.loading import BASE_FILES, ENTRY_POINT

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
            if key not in table.keys_read and key != ENTRY_POINT and store.value.type == "function":
                _check_unused(review, store, str(key))
        elif key == ENTRY_POINT and table and linked.card_id and ENTRY_POINT not in linked.table.fields:
            message = f"The engine looks for `{ENTRY_POINT}` in `c{linked.card_id}`, and this is another table:"
            review.report("wrong-script-table", store.node.start, f"{message} the card gets no effects.", sure=True)
    for variable, node in linked.initializers.items():
        if not variable.reads and type(node) is s.Function and not variable.name.startswith("_"):
            review.report("unused-member", variable.start, f"The local function `{variable.name}` is never used.")
    if linked.card_id is None:
        _check_redefinitions(review)


def _check_global(review: Review, store: Store, name: str) -> None:
    same = review.lookups.stores[None, name]
    is_first_in_function = next(other for other in same if other.owner is store.owner) is store
    if is_first_in_function and not _is_meant_as_global(review, name, same) and not _is_guarded(review, store, name):
        message = f"`{name}` has no `local`, so all scripts in the duel share it and any of them can overwrite it."
        review.report("accidental-global", store.node.start, message)


def _is_meant_as_global(review: Review, name: str, stores: list[Store]) -> bool:
    card_id, data = review.linked.card_id, review.data
    if type(stores[0].value.ref) is Callee or name.startswith("_"):  # keeping a function before replacing it, say
        return True
    is_at_top = any(store.owner.parent is None for store in stores)
    looks_local = LOCAL_NAME.fullmatch(name) is not None
    if card_id is None:  # a library is made of globals, and one of its files may set another's
        return is_at_top or not (looks_local or name.islower())
    is_shared = name in data.namespaces or (name in data.variables and not looks_local)
    return is_shared or (name.isupper() and is_at_top) or name == f"c{card_id}"


def _is_guarded(review: Review, store: Store, name: str) -> bool:
    """`if not X then X=...` and `X=X or ...` make a global on purpose."""
    reads = review.lookups.global_reads[name]
    statement = review.around.parent[store.node]
    first = min(reads, key=lambda node: node.start, default=None)
    is_local_name = LOCAL_NAME.fullmatch(name)
    return first is not None and first.start < statement.end and review.around.is_tested(first) and not is_local_name


def _check_duplicate(review: Review, earlier: Store, later: Store) -> None:
    if earlier.value.type != "function" and (earlier.value.const is None or later.value.const is None):
        return
    first, second = (review.around.parent[store.node] for store in (earlier, later))
    name, key = review.chunk.source(later.node), str(later.key).rpartition(".")[2]
    reads = review.lookups.global_reads[key] if type(later.node) is s.Name else review.lookups.member_reads[key]
    # A definition that is read before it is replaced has served its purpose.
    if any(first.end <= read.start < second.end and not review.around.function_of(read).index for read in reads):
        return
    is_repeat = review.chunk.source(first).split() == review.chunk.source(second).split()
    outcome = "the two are the same" if is_repeat else "everything that uses the name gets this one"
    message = f"`{name}` replaces the definition on line {review.line(earlier.node)}: {outcome}."
    table = later.table
    wanted = table.keys_read - table.fields.keys() if table and review.may_suggest else ()
    likely = nearest(key, (other for other in wanted if type(other) is str))
    sure = not is_repeat and later.value.type == "function"
    review.report(
        "duplicate-definition", later.node.start, message, sure=sure, meant=likely and name.replace(key, likely)
    )


def _check_redefinitions(review: Review) -> None:
    for name, script, offset, earlier_script, earlier_line in review.data.redefinitions:
        # One library may override another's function on purpose; its own, it has forgotten.
        is_override = earlier_script.lower() in BASE_FILES
        is_declaration = review.chunk.text.startswith("function", offset)  # `f=wrap(f)` keeps the earlier one
        if script == review.linked.name and is_declaration and not is_override:
            message = f"`{name}` replaces the definition on line {earlier_line} of {earlier_script}, for every card."
            review.report("duplicate-definition", offset, message)


def _check_unused(review: Review, store: Store, key: str) -> None:
    data = review.data
    role = next((role for role, pattern in _CALLBACK_NAMES.items() if pattern.fullmatch(key)), None)
    # Members for the library or other cards are named like `fusion_mat_filter`. One that the library also
    # writes belongs to its own tables.
    is_for_others = ("_" in key and role is None) or (key in data.field_names and key not in data.written_fields)
    is_explained = ("no-effect", store.node.start) in review.findings
    if is_for_others or is_explained or (role is None and not review.knows_every_name):
        return
    if review.lookups.member_reads[key] or review.lookups.member_reads[None]:  # through a card, or a computed name
        return
    function = store.value.ref
    if role and type(function) is Function and function.node and [v.name for v in function.node.params[:1]] != ["e"]:
        role = None
    outcome = f"is never attached to an effect: {_IF_UNATTACHED[role]}" if role else "is never used in this script"
    review.report("unused-member", store.node.start, f"{review.quote(store.node)} {outcome}.")
