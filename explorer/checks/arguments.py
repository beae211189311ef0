"""Calls against the contracts of their helpers."""

from explorer.checks import fitting
from explorer.checks.review import Review, a_value_of, kinds_of, listed
from explorer.link.facts import CallSite
from explorer.link.library import CLASSES, Callee, Namespace
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s
from explorer.model.contract import Param

_NIL_READS_AS_DEFAULT = frozenset({"number", "boolean"})  # in the engine: as 0 and as false


class Expectations:
    """What one helper asks of its calls, with the arguments that have already been found to suit it."""

    def __init__(self, callee: Callee) -> None:
        helper, contract = callee.helper, callee.contract
        required = [place for place, param in enumerate(callee.fixed, 1) if not param.optional]
        self.fewest = max(required, default=0) if contract.min_args is None else contract.min_args
        self.most = len(callee.fixed) if helper.has_signature and not callee.vararg else None
        self.sure = helper.status == "written" and not helper.replaced_at
        self.suited: set[tuple[object, ...]] = set()


def expectations_of(review: Review, callee: Callee) -> Expectations:
    memo: dict[Callee, Expectations] = review.library.memos["expectations"]
    return memo.get(callee) or memo.setdefault(callee, Expectations(callee))


def check(review: Review) -> None:
    memo: dict[Callee, Expectations] = review.library.memos["expectations"]
    for site in review.linked.sites.values():
        callee = site.callee
        if callee is None:
            _check_dot_for_colon(review, site)
            continue
        expected = memo.get(callee) or expectations_of(review, callee)
        # Most calls are like an earlier one in all that matters here.
        shape = (site.spread, *[(arg.type, arg.names, arg.gloss, arg.const is False) for arg in site.args])
        if shape not in expected.suited and _check_call(review, site, callee, expected):
            expected.suited.add(shape)
        for node, param in zip(site.nodes, site.params, strict=False):
            if type(node) is s.Call and param and param.family:
                _check_result_family(review, site, node, param)


def _check_call(review: Review, site: CallSite, callee: Callee, expected: Expectations) -> bool:
    """Returns True if no call of this shape can be wrong."""
    node = site.node
    if type(node) is s.Call and node.method and type(site.args[0].ref) is Namespace:
        message = f"The colon passes {review.quote(node.callee)} as the first argument and moves the others along."
        review.report("shifted-argument", node.start, message, sure=True, meant=callee.name)
        return False
    library = review.library
    bound = [(place, param) for place, param in enumerate(site.params) if param]
    clashing = [(place, param) for place, param in bound if fitting.clashes(library, site.args[place], param)]
    nils = [(place, param) for place, param in bound if site.args[place].type == "nil" and _refuses_nil(callee, param)]
    if clashing and _report_shift(review, site, callee, clashing[0][0], expected):
        return False
    for place, param in clashing:
        report_clash(review, site.nodes[place], site.args[place], callee, param, expected.sure)
    for place, param in nils:
        if type(site.nodes[place]) is s.Literal:  # any other nil has a cause, which has its own rule
            message = f"{callee.name} needs {a_value_of(param.type)} as `{param.name}`, and gets nil."
            sure = expected.sure and callee.helper.origin == "engine"
            review.report("wrong-type", site.nodes[place].start, message, sure=sure)
    has_tables = any(arg.type == "table" for arg in site.args[:1])  # the shape does not tell `Duel:X()` from others
    return _check_count(review, site, callee, expected) and not (clashing or nils or has_tables)


def _refuses_nil(callee: Callee, param: Param) -> bool:
    if param.optional or param.type == "any" or "nil" in param.type or "boolean" in param.type:
        return False
    return kinds_of(param.type).isdisjoint(_NIL_READS_AS_DEFAULT)


def _check_count(review: Review, site: CallSite, callee: Callee, expected: Expectations) -> bool:
    count = len(site.args)
    if count < expected.fewest and not site.spread:
        absent = listed([param.name for param in callee.fixed[count : expected.fewest]] or ["..."])
        counted = callee.contract.min_args is not None
        outcome = "the engine raises an error" if counted else "it works with nil instead"
        message = f"{callee.name} is called without {absent}: {outcome}."
        review.report("too-few-arguments", site.node.start, message, sure=expected.sure and counted)
        return False
    if expected.most is not None and count > expected.most:
        surplus = [node for node, arg in zip(site.nodes, site.args, strict=True)][expected.most :]
        if any(arg.type != "nil" for arg in site.args[expected.most :]):
            takes = ", ".join(param.name for param in callee.fixed)
            message = f"{callee.name}({takes}) has no parameter for {review.quote(surplus[0])}, so it has no effect."
            review.report("too-many-arguments", surplus[0].start, message)
            return False
    return True


def report_clash(review: Review, node: s.Node, value: Value, callee: Callee, param: Param, sure: bool) -> None:
    slot = f"`{param.label or param.name}` of {callee.name}"
    families = fitting.families_of(param)
    if fitting.has_wrong_type(value, param):
        in_engine = callee.helper.origin == "engine"
        if param.type == "boolean":
            outcome = "it counts as true" + (", even if it is 0" if value.type == "integer" else "")
        elif in_engine and kinds_of(param.type) == {"number"}:
            outcome = "the engine reads it as 0"
        else:
            outcome = "the call fails or ignores it"
        message = f"{slot} takes {a_value_of(param.type)}, but {review.quote(node)} is {a_value_of(value.type or '')}"
        sure = sure and review.is_sure_of(node) and param.type != "boolean"
        review.report("wrong-type", node.start, f"{message}: {outcome}.", sure=sure)
    elif name := fitting.foreign_constant(review.library, value, families):
        reading, meant = fitting.misreading(review.library, name, families)
        message = f"{slot} takes {_family_names(families)} constants: `{name}` {reading}."
        offset = next(
            (n.start for n in review.linked.constants if n.name == name and node.start <= n.start < node.end), None
        )
        review.report("wrong-constant-family", offset or node.start, message, sure=sure, meant=meant)
    else:
        message = f"{slot} takes {_family_names(families)} constants, but {review.quote(node)} is a player: 0 or 1."
        review.report("wrong-constant-family", node.start, message)


def _family_names(families: list[str]) -> str:
    return " or ".join(f"{family}_*" for family in families[:2])


def _check_result_family(review: Review, site: CallSite, node: s.Call, param: Param) -> None:
    source = review.linked.sites[node].callee
    made = source.contract.returns[0].family if source and source.contract.returns else []
    if made and set(made).isdisjoint(param.family):
        message = f"`{param.name}` of {site.helper} takes {_family_names(param.family)} constants"
        review.report("wrong-constant-family", node.start, f"{message}, but this gives {_family_names(made)}.")


def _report_shift(review: Review, site: CallSite, callee: Callee, place: int, expected: Expectations) -> bool:
    """Looks for one slip that explains a clash: arguments left out, one too many, or two swapped."""
    library, args, params = review.library, site.args, callee.fixed
    if callee.shifts or place >= len(params) or (place == 0 and getattr(site.node, "method", None)):
        return False

    def fit_from(first_arg: int, first_param: int) -> bool:
        rest = args[first_arg:]
        has_room = callee.vararg is not None or first_param + len(rest) <= len(params)
        pairs = zip(rest, params[first_param:], strict=False)
        return has_room and not any(fitting.clashes(library, arg, param) for arg, param in pairs)

    cause = None
    for other, param in sorted(enumerate(params), key=lambda item: abs(item[0] - place)):
        if other == place or not fitting.belongs(library, args[place], param):
            continue
        if other > place and fit_from(place, other):
            cause = f"{other - place} {'argument is' if other == place + 1 else 'arguments are'} missing before it"
        elif other == place - 1 and fit_from(place, other) and len(args) > expected.fewest:
            cause = "there is one argument too many before it"
        elif place < other < len(args) and fitting.clashes(library, args[other], param):
            cause = "the two are swapped" if fitting.belongs(library, args[other], params[place]) else None
        if cause:
            node = site.nodes[place]
            message = f"{review.quote(node)} lands in `{params[place].name}` of {callee.name}, but suits `{param.name}`"
            sure = expected.sure and review.is_sure_of(node)
            review.report("shifted-argument", node.start, f"{message}: {cause}.", sure=sure, meant=None)
            return True
    return False


def _check_dot_for_colon(review: Review, site: CallSite) -> None:
    node = site.node
    if type(node) is not s.Call or node.method or type(node.callee) is not s.Field:
        return
    base, method = node.callee.base, node.callee.name
    owner = without_nil(review.values[base].type)
    if owner in CLASSES and review.library.callee(f"{owner}.{method}"):
        first = site.args[0] if site.args else None
        if first is None or (first.type is not None and owner not in first.type):
            message = f"With a dot, {owner}.{method} does not get {review.quote(base)}: the engine raises an error."
            meant = f"{review.chunk.source(base)}:{method}"
            review.report("too-few-arguments", node.start, message, sure=True, meant=meant)
