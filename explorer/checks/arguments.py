"""Calls against the contracts of their helpers."""

from functools import cached_property
from operator import attrgetter

from explorer.checks import fitting
from explorer.checks.review import Review, a_value_of, kinds_of, listed
from explorer.checks.surroundings import Surroundings
from explorer.link.facts import CallSite
from explorer.link.library import CLASSES, Callee, Namespace
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s
from explorer.model.contract import Param

_TRAITS = attrgetter("type", "names", "gloss")
_NIL_READS_AS_DEFAULT = frozenset({"number", "boolean"})  # in the engine: as 0 and as false


class Expectations:
    """What one helper asks of its calls, with the arguments that have already been found to suit it."""

    def __init__(self, callee: Callee, sure: bool) -> None:
        helper, contract = callee.helper, callee.contract
        required = [place for place, param in enumerate(callee.fixed, 1) if not param.optional]
        self.callee = callee
        self.sure = sure
        self.fewest = max(required, default=0) if contract.min_args is None else contract.min_args
        self.most = len(callee.fixed) if helper.has_signature and not callee.vararg else None
        self.suited: dict[tuple[object, ...], list[int]] = {}  # with the places where a result may bring a family

    @cached_property
    def proven(self) -> int:
        """With fewer arguments, the helper's own source is bound to raise an error."""
        if not self.callee.helper.definition:
            return 0
        around, function = Surroundings(self.callee.tree), self.callee.tree.functions[1]
        first_exit = min((statement.end for statement in function.returns), default=function.end)
        needed = [
            place
            for place, variable in enumerate(function.params, 1)
            for read in around.reads[variable]
            if not variable.writes and read.end <= first_exit and around.function_of(read) is function
            if around.breaks_on_nil(read) and not around.is_conditional(read)
        ]
        return max(needed, default=0)

    def is_short(self, count: int) -> bool:
        """Without a current contract, only the source can show that an argument is needed."""
        return count < self.fewest or (not self.sure and count < len(self.callee.fixed) and count < self.proven)

    def shortfall(self, count: int) -> tuple[str, str, bool]:
        """The parameters that so few arguments leave out, what comes of it, and whether that is certain."""
        absent = listed([param.name for param in self.callee.fixed[count : max(self.fewest, self.proven)]] or ["..."])
        if self.callee.contract.min_args is not None:
            return absent, "the engine raises an error", self.sure
        if count < self.proven:
            return absent, "it stops with an error", True
        return absent, "it works with nil instead", False


def expectations_of(review: Review, callee: Callee) -> Expectations:
    memo: dict[Callee, Expectations] = review.library.memos["expectations"]
    return memo.get(callee) or memo.setdefault(callee, Expectations(callee, review.trusts(callee)))


def check(review: Review) -> None:
    memo: dict[Callee, Expectations] = review.library.memos["expectations"]
    for site in review.linked.sites.values():
        callee = site.callee
        if (site.resolution in ("unknown", "alias") and _check_dot_for_colon(review, site)) or callee is None:
            continue
        expected = memo.get(callee) or expectations_of(review, callee)
        # Most calls are like an earlier one in all that matters here.
        shape = (site.spread, *map(_TRAITS, site.args))
        places = expected.suited.get(shape)
        if places is None:
            bound = enumerate(zip(site.args, site.params, strict=False))
            places = [place for place, (arg, param) in bound if param and param.family and not arg.names]
            if _check_call(review, site, callee, expected):
                expected.suited[shape] = places
        for place in places:
            if type(node := site.nodes[place]) is s.Call and (param := site.params[place]):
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
    # A shape tells neither `Duel:X()` from other calls nor `false` from `true`.
    is_special = any(arg.type == "table" for arg in site.args[:1]) or any(
        site.args[place].const is False and param.type != "boolean" for place, param in bound
    )
    return _check_count(review, site, callee, expected) and not (clashing or nils or is_special)


def _refuses_nil(callee: Callee, param: Param) -> bool:
    if param.optional or param.type == "any" or "nil" in param.type or "boolean" in param.type:
        return False
    return kinds_of(param.type).isdisjoint(_NIL_READS_AS_DEFAULT)


def _check_count(review: Review, site: CallSite, callee: Callee, expected: Expectations) -> bool:
    count = len(site.args)
    if not site.spread and expected.is_short(count):
        absent, outcome, sure = expected.shortfall(count)
        message = f"{callee.name} is called without {absent}: {outcome}."
        review.report("too-few-arguments", site.node.start, message, sure=sure)
        return False
    if expected.most is None or all(arg.type == "nil" for arg in site.args[expected.most :]):
        return True
    surplus = site.nodes[expected.most :]
    if len(surplus) == 1 or not all(map(_is_parameter, surplus)):  # handing on all of `e,tp,eg...` is habit
        takes = ", ".join(param.name for param in callee.fixed)
        message = f"{callee.name}({takes}) has no parameter for {review.quote(surplus[0])}, so it has no effect."
        review.report("too-many-arguments", surplus[0].start, message)
    return False


def _is_parameter(node: s.Node) -> bool:
    return type(node) is s.Name and node.variable is not None and node.variable.position is not None


def report_clash(review: Review, node: s.Node, value: Value, callee: Callee, param: Param, sure: bool) -> None:
    slot = f"`{param.label or param.name}` of {callee.name}"
    families = fitting.families_of(param)
    if fitting.has_wrong_type(value, param):
        if review.is_ever_type_tested(node):
            return
        in_engine = callee.helper.origin == "engine"
        if param.type == "boolean":
            outcome = "it counts as true" + (", even if it is 0" if value.type == "integer" else "")
        elif in_engine and kinds_of(param.type) == {"number"}:
            outcome = "the engine reads it as 0"
        elif in_engine and not param.optional:
            outcome = "the engine raises an error"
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
    node = site.nodes[place]
    is_receiver = type(site.node) is s.Call and node is site.node.callee
    if callee.shifts or place >= len(callee.fixed) or is_receiver or review.is_ever_type_tested(node):
        return False
    cause = fitting.explain_clash(review.library, site.args, callee, place, expected.fewest)
    if cause:
        message = f"{review.quote(node)} lands in `{callee.fixed[place].name}` of {callee.name}, {cause}."
        is_short = len(site.args) < (callee.contract.min_args or 0) and not site.spread
        sure = expected.sure and (is_short or review.is_sure_of(node))
        review.report("too-few-arguments" if is_short else "shifted-argument", node.start, message, sure=sure)
    return cause is not None


def _check_dot_for_colon(review: Review, site: CallSite) -> bool:
    node = site.node
    if type(node) is not s.Call or node.method or type(node.callee) is not s.Field:
        return False
    base, method = node.callee.base, node.callee.name
    kind = without_nil(review.values[base].type)
    owners = [owner for owner in review.library.classes_with_method.get(method, ()) if kind in (owner, None)]
    is_object = kind in CLASSES or (type(base) is s.Name and base.variable is not None)
    if not (owners and is_object) or "string" in owners:
        return False
    if site.args and (site.args[0].type is None or any(owner in site.args[0].type for owner in owners)):
        return False
    message = f"With a dot, `{method}` does not get {review.quote(base)}: the engine raises an error."
    meant = f"{review.chunk.source(base)}:{method}"
    review.report("too-few-arguments", node.start, message, sure=kind is not None, meant=meant)
    return True
