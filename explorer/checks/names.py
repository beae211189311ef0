"""Reads of things that nothing defines."""

import re
from collections import defaultdict
from string import digits

from explorer.checks.review import Review
from explorer.checks.spelling import nearest
from explorer.link.facts import CallSite, Missing, Store, Table
from explorer.link.library import CLASSES
from explorer.lua import syntax as s
from explorer.model.contract import Param

# Scripts use these for locals and parameters by convention, so no library means them as globals.
LOCAL_NAME = re.compile(r"(e|tp|eg|ep|ev|re|r|rp|chkc?|s|id|cm|m|ct|[a-z]{0,2}[cg])\d?")
ENTRY_POINT = "initial_effect"
_CALLBACK_PARAMETERS = ("e", "tp", "eg", "ep", "ev", "re", "r", "rp", "chk", "chkc")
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


def _parameter_of(review: Review, node: s.Node) -> tuple[CallSite | None, Param | None]:
    parent, operand = review.around.user(node)
    site = review.linked.sites.get(parent)
    return site, site.params[site.nodes.index(operand)] if site and site.params and operand in site.nodes else None


def _outcome(review: Review, node: s.Node) -> str:
    """What the nil does in a duel."""
    if type(node) is s.Call or review.around.breaks_on_nil(node):
        return "the script stops with an error here"
    site, param = _parameter_of(review, node)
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


def _check_global(review: Review, path: str, nodes: list[s.Node]) -> None:
    data = review.data
    namespace, _, name = path.rpartition(".")
    if (namespace or "_G") in data.open_namespaces and not LOCAL_NAME.fullmatch(path):
        return
    if not namespace and _is_meant_as_local(review, name, nodes):
        for node in {review.line(node): node for node in reversed(nodes)}.values():  # the first of each line
            _report_variable(review, name, node, sure=review.knows_every_name)
        return
    if not review.knows_every_name or any(map(review.around.is_tested, nodes)):
        return
    sure = data.engine == "ygopro" and not _loads_other_files(review)
    if data.engine != "ygopro" and not _nearest_known(review, path):  # its cards define helpers for each other
        return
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


def _is_meant_as_local(review: Review, name: str, nodes: list[s.Node]) -> bool:
    """Whether the script itself shows that a name is no global, whatever the library holds."""
    if name in _CALLBACK_PARAMETERS:
        return True
    if any(variable.name == name for variable in review.chunk.variables):
        # `local unpack=unpack or table.unpack` does mean the global.
        statements = (statement for statement in review.around.block if type(statement) is s.Local)
        copies = (local for local in statements if any(variable.name == name for variable in local.variables))
        is_copied = any(copy.start <= node.start < copy.end for copy in copies for node in nodes)
        return not is_copied or LOCAL_NAME.fullmatch(name) is not None
    is_tested = any(map(review.around.is_tested, nodes))
    return LOCAL_NAME.fullmatch(name) is not None and review.knows_every_name and not (is_tested and len(name) > 2)


def _loads_other_files(review: Review) -> bool:
    """A card that loads a file may get any name from it."""
    return review.linked.card_id is not None and any(site.helper == "Duel.LoadScript" for site in review.linked.calls)


def _report_variable(review: Review, name: str, node: s.Node, sure: bool) -> None:
    message = f"`{name}` is not declared here: {_outcome(review, node)}."
    function = review.around.function_of(node)
    namesakes = [variable for variable in review.chunk.variables if variable.name == name]
    nearby = [v for v in namesakes if v.owner == function.index] or [v for v in namesakes if v.owner == 0]
    meant = None
    if nearby:
        message += f" The local on line {review.chunk.line(nearby[0].start)} is out of scope at this point."
    elif name in _CALLBACK_PARAMETERS and function.index:
        message += " It is not among this function's parameters."
    else:
        meant = _likely_variable(review, name, node)
    review.report("undefined-variable", node.start, message, sure=sure, meant=meant)


def _likely_variable(review: Review, name: str, node: s.Node) -> str | None:
    parent, members = review.around.parent[node], review.linked.table.fields
    if type(parent) is s.Field and parent.name in members:
        return _own_table_name(review)
    if name in members:
        return f"{_own_table_name(review)}.{name}"
    if name.lower() in ("null", "none"):
        return "nil"
    visible = [variable.name for variable in review.around.visible_locals(node)]
    stem = name.rstrip(digits)
    numbered = [other for other in visible if other.rstrip(digits) == stem]
    well_known = [other for other in (*review.data.namespaces, "true", "false") if other != "_G"]
    return nearest(name, numbered, 0) or nearest(name, [*visible, *well_known], 0.65)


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
    members = [member for member in table.fields if type(member) is str and member != ENTRY_POINT]
    unread = [member for member in members if member not in table.keys_read]
    meant = nearest(key, unread, 0.5) or nearest(key, members, 0.75)
    # A library may put data in a script's table, but a card brings its own functions.
    may_be_data = key in review.data.written_fields or not review.knows_every_name
    base = _own_table_name(review) or f"c{linked.card_id}"
    for node in nodes:
        if not may_be_data or _is_used_as_function(review, node):
            message = f"This script never defines `{base}.{key}`: {_outcome(review, node)}."
            review.report("undefined-member", node.start, message, sure=True, meant=meant and f"{base}.{meant}")


def _is_used_as_function(review: Review, node: s.Node) -> bool:
    parent, operand = review.around.user(node)
    if type(node) is s.Call or (type(parent) is s.Call and parent.callee is operand and not parent.method):
        return True
    param = _parameter_of(review, node)[1]
    return param is not None and param.callback is not None and "table" not in param.type


def _may_be_set_elsewhere(review: Review, key: str) -> bool:
    """Through a card or its metatable, or under a computed name."""
    followed = {store.node for store in review.linked.stores}
    for target in (target for function in review.chunk.functions for target in function.stores):
        if type(target) is s.Field and target.name == key and target not in followed:
            return True
        name = review.values.get(target.key) if type(target) is s.Index else None
        if name and name.type == "string" and name.const in (None, key):
            return True
    computed = (store for store in review.linked.stores if store.table and store.key is None)
    return any(
        store.value.type == "function" or (store.value.type is None and not store.owner.parent) for store in computed
    )


def _check_foreign_member(review: Review, table: Table, key: str, nodes: list[s.Node]) -> None:
    """Another card's table exists only while that card is in the duel."""
    linked = review.linked
    if linked.card_id is None or ENTRY_POINT in table.fields:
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
    if site.resolution not in ("undefined", "unknown") or receiver.type == "table":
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
