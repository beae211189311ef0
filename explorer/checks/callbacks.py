"""Functions against the arguments that their callers hand them."""

from explorer.checks import parameter_types
from explorer.checks.arguments import TOO_FEW_ARGUMENTS, TOO_MANY_ARGUMENTS, WRONG_TYPE, report_clash
from explorer.checks.review import Review, a_value_of, listed
from explorer.link import stages
from explorer.link.facts import Function, Use
from explorer.link.library import Callee
from explorer.lua import syntax as s
from explorer.model.rule import Example, Rule

_HARMLESS, _DOUBTFUL, _HARMFUL = range(3)  # what a nil does where a parameter is read
_MAX_CALL_DEPTH = 4

MISSING_CALLBACK_ARGUMENT = Rule(
    id="missing-callback-argument",
    family="Arguments",
    summary="A callback reads an argument that nobody passes to it.",
    explanation="A filter gets the card and then only the extra arguments of the call. The condition of an effect"
    " that applies all the time gets only `e`. A parameter that is tested for nil counts as optional.",
    messages={
        "": "{function} reads {names}, but {caller} passes {count}: {they} nil.",
        "helper": "{helper} needs {absent}, but {caller} passes {count}: {outcome}.",
    },
    example=Example(
        """
        function cm.filter(c,tp)
            return c:IsControler(tp)
        end
        function cm.condition(e,tp)
            return Duel.IsExistingMatchingCard(cm.filter,tp,LOCATION_MZONE,0,1,nil)
        end
        """,
        ("nil)", "nil,tp)"),
    ),
)


def check(review: Review) -> None:
    for use in review.linked.uses:
        function, passed = use.function.ref, use.passed
        if passed is None:
            continue
        if type(function) is Function:
            node = function.node
            if node is None:
                continue
            if len(node.params) > len(passed) and (not use.open or _is_lasting_condition(use, function)):
                _check_own_function(review, use, function, node)
            elif use.param is None and use.role is None and len(passed) > len(node.params) and not node.vararg:
                _check_surplus(review, use, function, node)
        elif type(function) is Callee:
            _check_helper(review, use, function)


def _is_lasting_condition(use: Use, function: Function) -> bool:
    """The condition of an effect that applies all the time gets the effect alone: there is no event to tell of."""
    return use.param is None and use.role == "condition" and function.stages == stages.CONTINUOUS


def _is_direct_call(use: Use) -> bool:
    return use.param is None and use.role is None


def _place_of(review: Review, use: Use) -> s.Node:
    """Where the function is named in the call that hands it over."""
    if _is_direct_call(use):
        return use.site.node
    named = (node for node, arg in zip(use.site.nodes, use.site.args, strict=True) if arg.ref is use.function.ref)
    return next(named, use.site.node)


def _caller(use: Use) -> str:
    if _is_direct_call(use):
        return "this call"
    return use.site.helper or "the helper" if use.param else f"the engine, which calls it as the effect's {use.role},"


def _is_current(review: Review, use: Use) -> bool:
    return use.param is None or (use.site.callee is not None and review.trusts(use.site.callee))


def _check_own_function(review: Review, use: Use, function: Function, node: s.Function) -> None:
    count = len(use.passed or ())
    harm = {variable: _harm_of_nil(review, variable) for variable in node.params[count:] if variable.reads}
    names = [variable.name for variable, level in harm.items() if level != _HARMLESS]
    if not names or _has_optional_tail(review, node, count):
        return
    sure = _HARMFUL in harm.values() and _is_current(review, use)
    facts = {"function": f"`{function.name}`" if function.name else "This function", "names": listed(names)}
    facts |= {"caller": _caller(use), "count": _arguments(count), "they": "it is" if len(names) == 1 else "they are"}
    message = (
        TOO_FEW_ARGUMENTS.says("own", **facts) if _is_direct_call(use) else MISSING_CALLBACK_ARGUMENT.says(**facts)
    )
    review.report(message, _place_of(review, use), sure=sure)


def _arguments(count: int) -> str:
    return "no arguments" if count == 0 else f"only {count} argument{'s' * (count != 1)}"


def _has_optional_tail(review: Review, node: s.Function, count: int) -> bool:
    """A function that tests a parameter for nil may read the ones after it only when that was given."""
    first = node.params[count]
    return bool(first.reads) and any(map(review.around.is_tested, review.around.reads[first]))


def _harm_of_nil(review: Review, variable: s.Variable, depth: int = 0) -> int:
    if variable.writes or not variable.reads or depth > _MAX_CALL_DEPTH:
        return _HARMLESS
    known, reads = review.harm_of_nil, review.around.reads[variable]
    if variable not in known:
        known[variable] = _HARMLESS  # also what a recursive call finds
        if not any(map(review.around.is_tested, reads)):
            known[variable] = max(_harm_of_read(review, read, depth) for read in reads)
    return known[variable]


def _harm_of_read(review: Review, read: s.Name, depth: int) -> int:
    if review.around.breaks_on_nil(read):
        return _HARMFUL
    parent, operand = review.around.user(read)
    site = review.linked.sites.get(parent)
    if site is None:
        if type(parent) is s.Binary and parent.operator in ("and", "or"):  # a flag, for which nil is false
            return _HARMLESS
        # `c~=except` is true for nil, which is how a filter takes an optional exception.
        is_comparison = type(parent) is s.Binary and parent.operator in ("==", "~=")
        return _HARMLESS if is_comparison and _is_ever_passed(review, read) else _DOUBTFUL
    place = site.nodes.index(operand)
    if site.function and site.function.node:
        params = site.function.node.params
        return _harm_of_nil(review, params[place], depth + 1) if place < len(params) else _HARMLESS
    if site.callee is None or not site.callee.helper.has_signature:
        return _DOUBTFUL if site.callee and read.name in ("e", "tp") else _HARMLESS
    param = site.params[place]
    if param is None:
        return _HARMLESS
    if param.name == "...":  # it goes on to another callback
        return max((_harm_as_extra(review, use, place, depth) for use in review.lookups.uses_at[site]), default=0)
    if site.callee.helper.origin == "engine":
        return _HARMLESS if param.type == "boolean" or (param.optional and param.role != "player") else _HARMFUL
    return _HARMLESS if param.optional and read.name not in ("e", "tp") else _DOUBTFUL


def _harm_as_extra(review: Review, use: Use, place: int, depth: int) -> int:
    function = use.function.ref
    if use.passed is None or not (use.param and use.param.callback and use.param.callback.extra):
        return _HARMLESS
    if type(function) is not Function or function.node is None:
        return _DOUBTFUL
    position = len(use.passed) - len(use.site.args) + place
    params = function.node.params
    return _harm_of_nil(review, params[position], depth + 1) if 0 <= position < len(params) else _HARMLESS


def _is_ever_passed(review: Review, read: s.Name) -> bool:
    assert read.variable and read.variable.position is not None
    function = review.linked.functions[read.variable.owner]
    uses = review.lookups.uses_of[function]
    return any(use.passed is None or use.open or len(use.passed) > read.variable.position for use in uses)


def _check_surplus(review: Review, use: Use, function: Function, node: s.Function) -> None:
    """Handing on a callback's own parameters is habit. A constant that nothing receives was meant to do something."""
    site = use.site
    for argument, value in list(zip(site.nodes, site.args, strict=True))[len(node.params) :]:
        if value.names and not use.forwarded:
            name = function.name or "The function"
            review.report(TOO_MANY_ARGUMENTS.says("own", function=name, code=review.quote(argument)), argument)
            return


def _check_helper(review: Review, use: Use, callee: Callee) -> None:
    """An engine or library function is itself the callback, as `Card.IsRace` often is."""
    passed, site = use.passed or (), use.site
    expected = review.expectations_of(callee)
    is_current = _is_current(review, use)
    if not use.open and use.role != "value" and expected.is_short(len(passed)):
        absent, outcome, sure = expected.shortfall(len(passed))
        facts = {"helper": callee.name, "absent": listed(absent), "caller": _caller(use), "outcome": outcome}
        message = MISSING_CALLBACK_ARGUMENT.says("helper", **facts, count=_arguments(len(passed)))
        review.report(message, _place_of(review, use), sure=sure and is_current)
        return
    params = callee.bind(list(passed))
    if not any(
        param and parameter_types.clashes(review.library, value, param)
        for value, param in zip(passed, params, strict=True)
    ):
        return
    sure = expected.sure and is_current
    callback = use.param.callback if use.param else None
    extras = [node for node, to in zip(site.nodes, site.params, strict=False) if to and to.name == "..."]
    nodes: list[s.Node | None] = [*extras] if callback and callback.extra else []
    nodes = [None] * (len(passed) - len(nodes)) + nodes
    # A wrapper hands on whatever it is called with, which need not be a card.
    is_wrapped = site.callee is None or site.callee.makes_function
    for node, value, param in zip(nodes, passed, params, strict=False):
        if param is None or not parameter_types.clashes(review.library, value, param):
            continue
        if node:
            report_clash(review, node, value, callee, param, sure)
        elif (
            parameter_types.has_wrong_type(value, param)
            and not param.optional
            and not (is_wrapped and param is params[0])
        ):
            facts = {"helper": callee.name, "wanted": a_value_of(param.type), "param": param.name}
            message = WRONG_TYPE.says("callback", **facts, caller=_caller(use), given=a_value_of(value.type or ""))
            review.report(message, _place_of(review, use), sure=sure)
            return
