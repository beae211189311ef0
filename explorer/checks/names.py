"""Reads of names that nothing defines, or not yet."""

import re
from string import digits

from explorer.checks import members
from explorer.checks.lookups import LOADERS, grouped
from explorer.checks.nils import outcome_of_nil
from explorer.checks.review import Review
from explorer.checks.spelling import is_slip_for, nearest
from explorer.link.effects import LOAD_SCRIPT
from explorer.link.facts import Missing, Store
from explorer.lua import syntax as s

# Scripts use these for locals and parameters by convention, so no library means them as globals.
LOCAL_NAME = re.compile(r"(e|tp|eg|ep|ev|re|r|rp|chkc?|s|id|cm|m|ct|[a-z]{0,2}[cg])\d?")
_CALLBACK_PARAMETERS = ("e", "tp", "eg", "ep", "ev", "re", "r", "rp", "chk", "chkc")
_SHARED_NAMESPACES = ("aux", "Card", "Duel", "Effect", "Group")
_CONSTANT_NAME = re.compile(r"[A-Z][A-Z0-9]*_\w*|[A-Z][A-Z0-9]+")


def check(review: Review) -> None:
    linked = review.linked
    missing = (*linked.missing, *_leaked_globals(review))
    for (table, key), reads in grouped(((read.table, read.key), read) for read in missing).items():
        if stores := review.lookups.stores[table, key]:
            _check_order(review, reads, stores)
        elif table is None:
            _check_global(review, str(key), [read.node for read in reads])
        else:
            members.check_absent(review, table, key, [read.node for read in reads])
    for site in linked.calls:
        if site.callee is None and site.function is None and type(site.node) is s.Call and site.node.method:
            members.check_method(review, site, site.node)
    if linked.card_id is None:
        _check_library_order(review)
    if review.data.stray_names and review.knows_every_name and linked.name not in review.data.stray_files:
        _check_unloaded(review)


def _check_unloaded(review: Review) -> None:
    stray, linked = review.data.stray_names, review.linked
    uses = [(site.node, site.helper) for site in linked.calls if site.helper in stray]
    uses += (
        (node, node.name) for node in linked.values if type(node) is s.Name and node.name in stray and not node.variable
    )
    reported = set()
    for node, name in sorted(uses, key=lambda use: (use[0].start, -use[0].end)):
        script = stray[name]
        is_guarded = review.around.is_tested(node) and type(node) is not s.Call
        if script not in reported and not (
            is_guarded or LOCAL_NAME.fullmatch(name) or review.lookups.stores[None, name]
        ):
            reported.add(script)
            message = f"`{name}` is defined only in {script}, which nothing loads: in a duel it is nil."
            review.report("unloaded-file", node.start, f'{message} Load it with `Duel.LoadScript("{script}")`.')


def _leaked_globals(review: Review) -> list[Missing]:
    """A library function that forgets `local g` does not make `g` a global that cards can rely on."""
    memo = review.library.memos["leaked globals"]
    if not memo:
        memo[None] = sorted(filter(LOCAL_NAME.fullmatch, review.data.variables))
    leaked = memo[None] if review.linked.card_id is not None else ()
    inside = review.linked.functions[-1]
    return [Missing(None, name, node, inside) for name in leaked for node in review.lookups.global_reads[name]]


def _check_order(review: Review, reads: list[Missing], stores: list[Store]) -> None:
    early = [read.node for read in reads if read.owner is review.linked.functions[0]]
    if early and not any(store.owner.parent for store in stores) and not any(map(review.around.is_tested, early)):
        for node in early:
            _report_early(review, node, f"line {review.line(stores[0].node)}", stores[0].certain)


def _check_library_order(review: Review) -> None:
    data = review.data
    early = {(start, end): path for script, start, end, path in data.early_reads if script == review.linked.name}
    if not early:
        return
    nodes = [(node, early[span]) for node in review.values if (span := (node.start, node.end)) in early]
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
    if path in LOADERS:
        message = f"Today's engines have no `{path}`, unless they are built without their sandbox."
        review.report("undefined-variable", nodes[0].start, message, meant=LOAD_SCRIPT)
        return
    if path in data.newer_names:
        message = (
            f"`{path}` is in a newer Rush library, but not in the indexed one. The pinned `rush` corpus is from"
            " 2025-10-30; `rush-explorer fetch rush-latest` gets today's."
        )
        for node in nodes:
            review.report("undefined-helper" if namespace else "undefined-constant", node.start, message, sure=True)
        return
    sure = data.engine == "ygopro"
    if (
        data.engine != "ygopro"
        and namespace in _SHARED_NAMESPACES
        and not is_slip_for(path, _nearest_known(review, path))
    ):
        return  # its cards define helpers for each other
    for node in nodes:
        parent, operand = review.around.user(node)
        if not namespace and _CONSTANT_NAME.fullmatch(name):
            message = f"The library has no constant `{name}`: {outcome_of_nil(review, node)}."
            review.report("undefined-constant", node.start, message, sure=sure, meant=_nearest_known(review, path))
        elif namespace or (name[0].isupper() and type(parent) is s.Call and parent.callee is operand):
            message = f"Neither the engine nor the library defines `{path}`: {outcome_of_nil(review, node)}."
            review.report("undefined-helper", node.start, message, sure=sure, meant=_nearest_known(review, path))
        else:
            _report_variable(review, name, node, sure)


def _is_meant_as_local(review: Review, name: str, nodes: list[s.Node]) -> bool:
    """Whether the script itself shows that a name is no global, whatever the library holds."""
    if name in _CALLBACK_PARAMETERS:
        return True
    looks_local = LOCAL_NAME.fullmatch(name) is not None
    if review.lookups.variables[name]:
        # `local unpack=unpack or table.unpack` does mean the global.
        statements = map(review.around.statement_of, nodes)
        return looks_local or not any(type(at) is s.Local and at.variables[0].name == name for at in statements)
    is_tested = any(map(review.around.is_tested, nodes))
    return looks_local and review.knows_every_name and not (is_tested and len(name) > 2)


def _report_variable(review: Review, name: str, node: s.Node, sure: bool) -> None:
    message = f"`{name}` is not declared here: {outcome_of_nil(review, node)}."
    function = review.around.function_of(node)
    namesakes = review.lookups.variables[name]
    nearby = [v for v in namesakes if v.owner == function.index] or [v for v in namesakes if v.owner == 0]
    meant = None
    if nearby:
        message += f" The local on line {review.chunk.line(nearby[0].start)} is out of scope at this point."
    elif name in _CALLBACK_PARAMETERS and function.index:
        message += " It is not among this function's parameters."
    elif review.may_suggest:
        meant = _likely_variable(review, name, node)
    review.report("undefined-variable", node.start, message, sure=sure, meant=meant)


def _likely_variable(review: Review, name: str, node: s.Node) -> str | None:
    parent, own = review.around.parent[node], review.linked.table.fields
    if type(parent) is s.Field and parent.name in own:
        return review.lookups.table_name
    if name in own:
        return f"{review.lookups.table_name}.{name}"
    if name.lower() in ("null", "none"):
        return "nil"
    visible = [variable.name for variable in review.around.visible_locals(node)]
    stem = name.rstrip(digits)
    numbered = [other for other in visible if other.rstrip(digits) == stem]
    well_known = list(review.data.namespaces) if type(parent) is s.Field else ["true", "false"]
    return nearest(name, numbered, 0) or nearest(name, [*visible, *well_known], 0.65)


def _nearest_known(review: Review, path: str) -> str | None:
    memo, data = review.library.memos["nearest"], review.data
    if not review.may_suggest:
        return None
    if path not in memo:
        namespace, dot, name = path.rpartition(".")
        prefix = namespace + dot
        known = [other for other in (*data.helpers, *data.constants) if other.rpartition(".")[0] == namespace]
        close = nearest(name, (other.removeprefix(prefix) for other in known))
        elsewhere = min((other for other in data.helpers if other.endswith(f".{name}")), default=None)
        memo[path] = prefix + close if close and (is_slip_for(name, close) or not elsewhere) else elsewhere
    meant: str | None = memo[path]
    return meant
