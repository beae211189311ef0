"""Reads of things that nothing defines."""

import re
from collections import defaultdict

from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import CallSite, Missing, Store, Table
from explorer.link.library import CLASSES
from explorer.lua import syntax as s

# Scripts use these for locals and parameters by convention, so no library means them as globals.
LOCAL_NAME = re.compile(r"(e|tp|eg|ep|ev|re|r|rp|chkc?|s|id|cm|m|ct|[a-z]{0,2}[cg])\d?")
_SCRIPT_TABLE = re.compile(r"c\d+")
_CONSTANT_NAME = re.compile(r"[A-Z][A-Z0-9]*_\w*|[A-Z][A-Z0-9]+")


def check(review: Review) -> None:
    linked = review.linked
    missing = [*linked.missing, *_leaked_globals(review)]
    if missing:
        reads: defaultdict[tuple[Table | None, s.Scalar], list[Missing]] = defaultdict(list)
        for read in missing:
            reads[read.table, read.key].append(read)
        stores: defaultdict[tuple[Table | None, s.Scalar], list[Store]] = defaultdict(list)
        for store in linked.stores:
            stores[store.table, store.key].append(store)
        for (table, key), same in reads.items():
            if (table, key) in stores:
                _check_order(review, same, stores[table, key])
            else:
                _check_undefined(review, table, key, same)
    for site in linked.calls:
        if site.callee is None and site.function is None and type(site.node) is s.Call and site.node.method:
            _check_method(review, site, site.node)
    if linked.card_id is None:
        _check_library_order(review)


def _leaked_globals(review: Review) -> list[Missing]:
    """A library function that forgets `local g` does not make `g` a global that cards can rely on."""
    memo = review.library.memos["leaked globals"]
    if not memo:
        memo[None] = frozenset(filter(LOCAL_NAME.fullmatch, review.data.variables))
    leaked = memo[None]
    if not leaked or review.linked.card_id is None:
        return []
    return [
        Missing(None, node.name, node, review.linked.functions[-1])
        for node in review.values
        if type(node) is s.Name and node.variable is None and node.name in leaked
    ]


def _check_order(review: Review, reads: list[Missing], stores: list[Store]) -> None:
    if any(store.owner.parent for store in stores):
        return
    for read in reads:
        if read.owner is review.linked.functions[0] and not any(review.around.is_tested(r.node) for r in reads):
            _report_early(review, read.node, f"line {review.line(stores[0].node)}", stores[0].certain)


def _check_library_order(review: Review) -> None:
    data = review.data
    early = {(start, end): path for script, start, end, path in data.early_reads if script == review.linked.name}
    nodes = (
        [(node, early[span]) for node in review.values if (span := (node.start, node.end)) in early] if early else []
    )
    tested = {path for node, path in nodes if review.around.is_tested(node)}
    for node, path in nodes:
        if path in tested:
            continue
        if (helper := data.helpers.get(path)) and helper.script:
            _report_early(review, node, f"line {helper.lines[0]} of {helper.script}", review.knows_every_name)
        elif constant := data.constants.get(path):
            _report_early(review, node, f"line {constant.line} of {constant.script}", review.knows_every_name)


def _report_early(review: Review, node: s.Node, place: str, sure: bool) -> None:
    outcome = "loading stops with an error" if review.around.breaks_on_nil(node) else "nil is used in its place"
    message = f"{review.quote(node)} is read while the file loads, but is not defined until {place}: {outcome}."
    review.report("use-before-definition", node.start, message, sure=sure)


def _check_undefined(review: Review, table: Table | None, key: s.Scalar, reads: list[Missing]) -> None:
    nodes = [read.node for read in reads]
    if table is None:
        _check_global(review, str(key), nodes)
    elif table.closed and type(key) is int:
        _check_index(review, table, key, nodes)
    elif type(key) is str and (table is review.linked.table or _SCRIPT_TABLE.fullmatch(str(table.identity))):
        _check_member(review, table, key, nodes)


def _outcome(review: Review, node: s.Node) -> str:
    """What the nil does in a duel."""
    if review.around.breaks_on_nil(node):
        return "the script stops with an error here"
    parent, operand = review.around.user(node)
    site = review.linked.sites.get(parent)
    if site and site.params and operand in site.nodes and (param := site.params[site.nodes.index(operand)]):
        if param.role == "filter" and param.optional:
            return f"{site.helper} gets nil as its filter, which lets every card through"
        if site.callee and site.callee.helper.origin == "engine" and param.type == "integer":
            return f"{site.helper} gets nil as `{param.name}` and reads it as 0"
        return f"{site.helper} gets nil as `{param.name}`"
    return "it is nil here"


def _check_global(review: Review, path: str, nodes: list[s.Node]) -> None:
    data = review.data
    namespace, _, name = path.rpartition(".")
    if (namespace or "_G") in data.open_namespaces and not LOCAL_NAME.fullmatch(path):
        return
    if not namespace and (LOCAL_NAME.fullmatch(name) or any(v.name == name for v in review.chunk.variables)):
        for node in nodes:
            _report_variable(review, name, node, sure=review.knows_every_name)
        return
    if not review.knows_every_name or any(map(review.around.is_tested, nodes)):
        return
    sure = data.engine == "ygopro" and not _loads_other_files(review)
    for node in nodes:
        parent, operand = review.around.user(node)
        if not namespace and _CONSTANT_NAME.fullmatch(name):
            message = f"The library has no constant `{name}`: {_outcome(review, node)}."
            review.report("undefined-constant", node.start, message, sure=sure, meant=_nearest_known(review, path))
        elif namespace or (name[0].isupper() and type(parent) is s.Call and parent.callee is operand):
            message = f"Neither the engine nor the library defines `{path}`: {_outcome(review, node)}."
            review.report("undefined-helper", node.start, message, sure=sure, meant=_nearest_known(review, path))
        else:
            _report_variable(review, name, node, sure)


def _loads_other_files(review: Review) -> bool:
    """A card that loads a file may get any name from it."""
    return review.linked.card_id is not None and any(site.helper == "Duel.LoadScript" for site in review.linked.calls)


def _report_variable(review: Review, name: str, node: s.Node, sure: bool) -> None:
    message = f"`{name}` is not declared here: {_outcome(review, node)}."
    namesakes = [variable.start for variable in review.chunk.variables if variable.name == name]
    function = min((f for f in review.chunk.functions if f.start <= node.start < f.end), key=lambda f: f.end - f.start)
    nearby = [start for start in namesakes if function.start <= start < function.end]
    later = [v.start for v in review.chunk.variables if v.name == name and v.owner == 0 and v.start > node.start]
    meant = None
    if nearby or later:
        message += f" The local on line {review.chunk.line((nearby or later)[0])} is out of scope at this point."
    else:
        visible = [variable.name for variable in review.around.visible_locals(node)]
        parent, operand = review.around.user(node)
        if type(parent) is s.Field and parent.name in review.linked.table.fields:
            meant = _own_table_name(review)
        elif name.lower() in ("null", "none"):
            meant = "nil"
        elif name not in ("tp", "e", "c"):  # those are wanted, and were not handed to the function
            meant = nearest(name, [*visible, *review.data.namespaces, "true", "false", "nil"], 0.6)
            if (
                meant is None
                and len(name) > 3
                and (member := nearest(name, _members(review), 0.85) or _own(review, name))
            ):
                meant = f"{_own_table_name(review)}.{member}"
    review.report("undefined-variable", node.start, message, sure=sure, meant=meant)


def _own(review: Review, name: str) -> str | None:
    return name if name in review.linked.table.fields else None


def _members(review: Review) -> list[str]:
    return [key for key in review.linked.table.fields if type(key) is str and key != "initial_effect"]


def _own_table_name(review: Review) -> str | None:
    for store in review.linked.stores:
        if store.table is review.linked.table and type(store.node) is s.Field:
            return review.chunk.source(store.node.base)
    return None


def _nearest_known(review: Review, path: str) -> str | None:
    memo, data = review.library.memos["nearest"], review.data
    if path not in memo:
        namespace, dot, name = path.rpartition(".")
        prefix = namespace + dot
        known = [other for other in (*data.helpers, *data.constants) if other.rpartition(".")[0] == namespace]
        close = nearest(name, (other.removeprefix(prefix) for other in known))
        elsewhere = min((other for other in data.helpers if other.endswith(f".{name}")), default=None)
        is_slip = close is not None and nearest(name, [close], 0.9)
        memo[path] = prefix + close if close and (is_slip or not elsewhere) else elsewhere
    meant: str | None = memo[path]
    return meant


def _check_index(review: Review, table: Table, key: int, nodes: list[s.Node]) -> None:
    if table.identity in review.linked.unsettled or any(map(review.around.is_tested, nodes)):
        return
    count = len(table.fields)
    if set(table.fields) == set(range(1, count + 1)):
        for node in nodes:
            size = "Lua counts from 1" if key == 0 else f"the list has {count} {'entry' if count == 1 else 'entries'}"
            message = f"{review.quote(node)} does not exist, as {size}: {_outcome(review, node)}."
            review.report("index-out-of-range", node.start, message, sure=True)


def _check_member(review: Review, table: Table, key: str, nodes: list[s.Node]) -> None:
    linked = review.linked
    if any(map(review.around.is_tested, nodes)) or _loads_other_files(review) or _may_be_set_elsewhere(review, key):
        return
    if table is not linked.table:
        _check_foreign_member(review, table, key, nodes)
        return
    unread = [member for member in _members(review) if member not in table.keys_read]
    meant = nearest(key, unread, 0.5) or nearest(key, _members(review))
    for node in nodes:
        written = node.callee if type(node) is s.Call else node.base if isinstance(node, s.Field | s.Index) else node
        base = review.chunk.source(written)
        message = f"This script never defines `{base}.{key}`: {_outcome(review, node)}."
        sure = review.knows_every_name or _is_used_as_function(review, node)
        if sure:
            review.report("undefined-member", node.start, message, sure=True, meant=meant and f"{base}.{meant}")


def _is_used_as_function(review: Review, node: s.Node) -> bool:
    """A library that is not indexed may put data in a script's table, but cards bring their own functions."""
    return type(node) is s.Call or type(review.around.user(node)[0]) is s.Call


def _may_be_set_elsewhere(review: Review, key: str) -> bool:
    if key in review.data.written_fields:
        return True
    followed = {store.node for store in review.linked.stores}
    for function in review.chunk.functions:
        for target in function.stores:
            if type(target) is s.Field and target.name == key and target not in followed:
                return True
            if type(target) is s.Index and (name := review.values.get(target.key)) and name.type == "string":
                if name.const in (None, key):
                    return True
    return False


def _check_foreign_member(review: Review, table: Table, key: str, nodes: list[s.Node]) -> None:
    """Another card's table exists only while that card is in the duel."""
    linked = review.linked
    if linked.card_id is None or "initial_effect" in table.fields:
        return
    own = review.data.cards.get(linked.card_id)
    if own and f"c{own.alias}" == table.identity:
        return
    for node in nodes:
        if type(node) is s.Field and type(node.base) is s.Name:
            if any(
                type(n) is s.Name and n.name == node.base.name and review.around.is_tested(n) for n in review.values
            ):
                return
            has_it = key in linked.table.fields
            message = f"`{node.base.name}` is another card's table: without that card in the duel, this is an error."
            meant = f"{_own_table_name(review)}.{key}" if has_it else None
            review.report("undefined-variable", node.start, message, sure=has_it, meant=meant)


def _check_method(review: Review, site: CallSite, node: s.Call) -> None:
    data, method, receiver = review.data, node.method or "", site.args[0]
    if site.resolution not in ("undefined", "unknown") or receiver.ref and receiver.type == "table":
        return
    if not review.knows_every_name or data.open_namespaces.intersection(CLASSES) or _loads_other_files(review):
        return
    if method in review.chunk.field_names or method in data.written_fields or _is_defined_here(review, method):
        return
    owner = site.helper.partition(".")[0] if site.helper else _class_by_use(review, node.callee)
    if owner is None and not method[0].isupper():
        return  # probably an object of the script's own making
    owners = review.library.classes_with_method
    candidates = (name for name, classes in owners.items() if owner is None or owner in classes)
    problem = f"{'An' if owner == 'Effect' else 'A'} {owner} has no method" if owner else "No class has a method"
    message = f"{problem} `{method}`: the script stops with an error here."
    if method in owners:
        message += f" It belongs to {' and '.join(sorted(owners[method]))}."
    sure = data.engine == "ygopro" and (method not in owners or review.is_sure_of(node.callee))
    meant = nearest(method, candidates, 0.9 if method in owners else 0.7)
    review.report("undefined-method", node.name_end - len(method), message, sure=sure, meant=meant)


def _is_defined_here(review: Review, method: str) -> bool:
    targets = (target for function in review.chunk.functions for target in function.stores)
    tables = (value.ref for value in review.values.values() if type(value.ref) is Table)
    return any(type(t) is s.Field and t.name == method for t in targets) or any(method in t.fields for t in tables)


def _class_by_use(review: Review, receiver: s.Node) -> str | None:
    classes = review.linked.classes.get(receiver.variable, ()) if type(receiver) is s.Name and receiver.variable else ()
    return next(iter(classes)) if len(classes) == 1 else None
