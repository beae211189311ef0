"""Functions against the arguments that their callers hand them."""

from explorer.checks import fitting
from explorer.checks.arguments import expectations_of, report_clash
from explorer.checks.review import Review, a_value_of, listed
from explorer.link import stages
from explorer.link.facts import Function, Use
from explorer.link.library import Callee
from explorer.lua import syntax as s

_HARMLESS, _DOUBTFUL, _HARMFUL = range(3)  # what a nil does where a parameter is read
_MAX_CALL_DEPTH = 4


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


def _place_of(review: Review, use: Use) -> int:
    """Where the function is named in the call that hands it over."""
    if _is_direct_call(use):
        return use.site.node.start
    named = (node for node, arg in zip(use.site.nodes, use.site.args, strict=True) if arg.ref is use.function.ref)
    return next(named, use.site.node).start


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
    name = f"`{function.name}`" if function.name else "This function"
    message = f"{name} reads {listed(names)}, but {_caller(use)} passes {_arguments(count)}: "
    message += f"{'it is' if len(names) == 1 else 'they are'} nil."
    rule = "too-few-arguments" if _is_direct_call(use) else "missing-callback-argument"
    review.report(rule, _place_of(review, use), message, sure=sure)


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
            message = f"`{function.name or 'The function'}` has no parameter for {review.quote(argument)}"
            review.report("too-many-arguments", argument.start, f"{message}, so it has no effect.")
            return


def _check_helper(review: Review, use: Use, callee: Callee) -> None:
    """An engine or library function is itself the callback, as `Card.IsRace` often is."""
    passed, site = use.passed or (), use.site
    expected = expectations_of(review, callee)
    is_current = _is_current(review, use)
    if not use.open and use.role != "value" and expected.is_short(len(passed)):
        absent, outcome, sure = expected.shortfall(len(passed))
        message = f"{callee.name} needs {absent}, but {_caller(use)} passes {_arguments(len(passed))}: {outcome}."
        review.report("missing-callback-argument", _place_of(review, use), message, sure=sure and is_current)
        return
    params = callee.bind(list(passed))
    if not any(
        param and fitting.clashes(review.library, value, param) for value, param in zip(passed, params, strict=True)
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
        if param is None or not fitting.clashes(review.library, value, param):
            continue
        if node:
            report_clash(review, node, value, callee, param, sure)
        elif fitting.has_wrong_type(value, param) and not param.optional and not (is_wrapped and param is params[0]):
            message = f"{callee.name} takes {a_value_of(param.type)} as `{param.name}`, but {_caller(use)} passes"
            review.report("wrong-type", _place_of(review, use), f"{message} {a_value_of(value.type or '')}.", sure=sure)
            return
