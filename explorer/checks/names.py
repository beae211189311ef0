"""Reads of names that nothing defines, or not yet."""

import re
from string import digits

from explorer.checks import members
from explorer.checks.lookups import LOADERS, grouped
from explorer.checks.members import UNDEFINED_VARIABLE
from explorer.checks.nils import outcome_of_nil
from explorer.checks.review import Review, name_of
from explorer.checks.spelling import LOCAL_NAME, is_slip_for, nearest
from explorer.link.effects import LOAD_SCRIPT
from explorer.link.facts import Missing, Store
from explorer.lua import syntax as s
from explorer.model.rule import Example, FileExample, Rule

_CALLBACK_PARAMETERS = ("e", "tp", "eg", "ep", "ev", "re", "r", "rp", "chk", "chkc")
_SHARED_NAMESPACES = ("aux", "Card", "Duel", "Effect", "Group")
_NEWER = (
    "`{name}` is in a newer Rush library, but not in the indexed one. The pinned `rush` corpus is from 2025-10-30;"
    " `rush-explorer fetch rush-latest` gets today's."
)
_CONSTANT_NAME = re.compile(r"[A-Z][A-Z0-9]*_\w*|[A-Z][A-Z0-9]+")

UNDEFINED_CONSTANT = Rule(
    id="undefined-constant",
    family="Names",
    summary="A constant is read that the library does not define.",
    explanation="The engine reads a nil number as 0, so a misspelt constant often fails without any error.",
    messages={
        "": "The library has no constant `{name}`: {outcome}.",
        "newer": _NEWER,
    },
    example=Example(
        """
        function cm.filter(c)
            return c:IsRace(RACE_SPELLCASTOR)
        end
        """,
        ("CASTOR", "CASTER"),
    ),
    fix="Certain if the name differs from just one known name in letter case or by one letter. Otherwise the"
    " nearest name is offered.",
)

UNDEFINED_HELPER = Rule(
    id="undefined-helper",
    family="Names",
    summary="A function is used that neither the engine nor the library has.",
    explanation="A call raises an error. A nil that is passed as a filter lets every card through.",
    messages={
        "": "Neither the engine nor the library defines `{name}`: {outcome}.",
        "newer": _NEWER,
    },
    example=Example(
        """
        function cm.operation(e,tp)
            RD.Drew()
        end
        """,
        ("Drew", "Draw"),
    ),
    fix="Certain if the name differs from just one known name in letter case or by one letter. Otherwise the"
    " nearest name is offered.",
)

USE_BEFORE_DEFINITION = Rule(
    id="use-before-definition",
    family="Names",
    summary="A name is read while the file loads, above its definition.",
    explanation="Lines outside functions run from the top down while the file loads. Inside a function, order is free.",
    messages={
        "": "{code} is read while the file loads, but is not defined until line {line}: {outcome}.",
        "library": "{code} is read while the file loads, but is not defined until line {line} of {script}: {outcome}.",
    },
    example=Example(
        """
        cm.cost=RD.CostSendHandToGrave(cm.filter,1,1)
        function cm.filter(c) return c:IsRace(RACE_AQUA) end
        """,
        (
            "cm.cost=RD.CostSendHandToGrave(cm.filter,1,1)\nfunction cm.filter(c) return c:IsRace(RACE_AQUA) end",
            "function cm.filter(c) return c:IsRace(RACE_AQUA) end\ncm.cost=RD.CostSendHandToGrave(cm.filter,1,1)",
        ),
    ),
)

UNLOADED_FILE = Rule(
    id="unloaded-file",
    family="Names",
    summary="A name is used that only a file defines which nothing loads.",
    explanation="The game loads only its own library and each card's script. Any other file must be loaded by one"
    " of them.",
    messages={
        "": "`{name}` is defined only in {script}, which nothing loads: in a duel it is nil. Load it with"
        ' `Duel.LoadScript("{script}")`.',
    },
    example=FileExample(
        "a card that calls `Lantern.Heal`, which `lantern.lua` defines",
        'the same card with `Duel.LoadScript("lantern.lua")` as its first line',
    ),
)


def check(review: Review) -> None:
    linked = review.linked
    missing = (*linked.missing, *_leaked_globals(review))
    for (table, key), reads in grouped(((read.table, read.key), read) for read in missing).items():
        if stores := review.lookups.stores[table, key]:
            _check_order(review, reads, stores)
        elif table is not None:
            members.check_absent(review, table, key, [read.node for read in reads])
        elif review.lookups.raw_globals.isdisjoint((key, None)):
            _check_global(review, str(key), [read.node for read in reads])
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
    written = (name for name in review.caches.stray_globals if name in linked.chunk.text)
    uses += ((node, name) for name in written for node in review.lookups.global_reads.get(name, ()))
    reported = set()
    for node, name in sorted(uses, key=lambda use: (use[0].start, -use[0].end)):
        script = stray[name]
        is_guarded = review.around.is_tested(node) and type(node) is not s.Call
        if script not in reported and not (
            is_guarded or LOCAL_NAME.fullmatch(name) or review.lookups.stores[None, name]
        ):
            reported.add(script)
            review.report(UNLOADED_FILE.says(name=name, script=script), name_of(node))


def _leaked_globals(review: Review) -> list[Missing]:
    leaked = review.caches.leaked_globals if review.linked.card_id is not None else ()
    inside = review.linked.functions[-1]
    return [Missing(None, name, node, inside) for name in leaked for node in review.lookups.global_reads[name]]


def _check_order(review: Review, reads: list[Missing], stores: list[Store]) -> None:
    early = [read.node for read in reads if read.owner is review.linked.functions[0]]
    if early and not any(store.owner.parent for store in stores) and not any(map(review.around.is_tested, early)):
        for node in early:
            _report_early(review, node, review.line(stores[0].node), "", stores[0].certain)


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
            _report_early(review, node, helper.lines[0], helper.script, review.knows_every_name)
        elif constant := data.constants.get(path):
            _report_early(review, node, constant.line, constant.script, review.knows_every_name)


def _report_early(review: Review, node: s.Node, line: int, script: str, sure: bool) -> None:
    outcome = "loading stops with an error" if review.around.breaks_on_nil(node) else "nil is used in its place"
    facts = {"code": review.quote(node), "script": script, "outcome": outcome}
    review.report(USE_BEFORE_DEFINITION.says("library" if script else "", **facts, line=line), node, sure=sure)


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
        review.report(UNDEFINED_VARIABLE.says("loader", name=path), nodes[0], meant=LOAD_SCRIPT)
        return
    if path in data.newer_names:
        rule = UNDEFINED_HELPER if namespace else UNDEFINED_CONSTANT
        for node in nodes:
            review.report(rule.says("newer", name=path), name_of(node), sure=True)
        return
    sure = data.engine == "ygopro"
    if (
        data.engine != "ygopro"
        and namespace in _SHARED_NAMESPACES
        and not is_slip_for(path, _nearest_known(review, path)[0])
    ):
        return  # its cards define helpers for each other
    for node in nodes:
        parent, operand = review.around.user(node)
        if not namespace and _CONSTANT_NAME.fullmatch(name):
            _report_misspelt(review, UNDEFINED_CONSTANT, path, node, sure)
        elif namespace or (name[:1].isupper() and type(parent) is s.Call and parent.callee is operand):
            _report_misspelt(review, UNDEFINED_HELPER, path, node, sure)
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
    facts = {"name": name, "outcome": outcome_of_nil(review, node)}
    function = review.around.function_of(node)
    namesakes = review.lookups.variables[name]
    nearby = [v for v in namesakes if v.owner == function.index] or [v for v in namesakes if v.owner == 0]
    if nearby:
        review.report(
            UNDEFINED_VARIABLE.says("scope", **facts, line=review.chunk.line(nearby[0].start)), node, sure=sure
        )
    elif name in _CALLBACK_PARAMETERS and function.index:
        review.report(UNDEFINED_VARIABLE.says("parameter", **facts), node, sure=sure)
    else:
        meant = _likely_variable(review, name, node) if review.may_suggest else None
        review.report(UNDEFINED_VARIABLE.says(**facts), node, sure=sure, meant=meant)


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
    well_known = [] if review.around.breaks_on_nil(node) else ["true", "false"]
    well_known += review.data.namespaces if type(parent) is s.Field else ()
    return nearest(name, numbered, 0) or nearest(name, [*visible, *well_known], 0.65)


def _nearest_known(review: Review, path: str) -> tuple[str | None, bool]:
    return review.caches.nearest_name(path) if review.may_suggest else (None, False)


def _report_misspelt(review: Review, rule: Rule, path: str, node: s.Node, sure: bool) -> None:
    meant, is_only_one = _nearest_known(review, path)
    where, text = name_of(node), meant
    if meant and type(node) is s.Field and meant.rpartition(".")[0] == path.rpartition(".")[0]:
        text = f"{review.chunk.source(node.base)}.{meant.rpartition('.')[2]}"  # keeps `RushDuel` or `Auxiliary`
    fix = review.replacing(where, text, certain=sure and is_only_one)
    review.report(rule.says(name=path, outcome=outcome_of_nil(review, node)), where, sure=sure, meant=meant, fix=fix)
