"""Conditions, comparisons and sums that do not mean what they seem to."""

from explorer.checks import fitting
from explorer.checks.review import Review, a_value_of, kinds_of
from explorer.link import stages
from explorer.link.facts import CallSite, Function
from explorer.link.flags import names_for
from explorer.link.values import COMPARISONS, Value
from explorer.lua import syntax as s

_NUMBERS = ("integer", "number")
_NO_ARITHMETIC = frozenset({"boolean", "function", "Effect"})
_PREDICATES = frozenset(
    {
        "filter",
        "material",
        "extra_material",
        "summon_candidate",
        "affected",
        "group_check",
        "condition",
        "cost",
        "target",
    }
)


def check(review: Review) -> None:
    for node in review.chunk.operations:
        if type(node) is s.Binary:
            operator = node.operator
            if operator == "and":
                _check_condition(review, node.left)
            elif operator in COMPARISONS:
                _check_comparison(review, node)
            elif operator != "or":
                _check_arithmetic(review, node)
        elif type(node) is s.Unary and node.operator == "not":
            _check_condition(review, node.operand, node)
    for function in review.chunk.functions:
        _check_branches(review, function.body)
    predicates = {use.function.ref for use in review.linked.uses if use.role in _PREDICATES}
    for predicate in predicates:
        if type(predicate) is Function and predicate.node:
            for statement in predicate.node.returns:
                _check_verdict(review, statement)
    for site in review.linked.sites.values():
        if site.statement is site.node or (site.callee and site.callee.contract.returns):
            continue
        if _returns_nothing(site):
            _check_void(review, site)


def _check_branches(review: Review, body: list[s.Node]) -> None:
    for statement in body:
        if type(statement) is s.If:
            for condition, branch in statement.branches:
                if condition:
                    _check_condition(review, condition)
                _check_branches(review, branch)
        elif type(statement) is s.Loop or type(statement) is s.Do:
            if type(statement) is s.Loop and statement.kind in ("while", "repeat"):
                _check_condition(review, statement.header[0])
            elif type(statement) is s.Loop and statement.kind == "count":
                _check_bounds(review, statement)
            _check_branches(review, statement.body)


def _check_bounds(review: Review, loop: s.Loop) -> None:
    for bound in loop.header:
        kind = review.values[bound].type
        if kind and kind != "nil" and "number" not in kinds_of(kind) and not review.is_ever_type_tested(bound):
            message = f"{review.quote(bound)} is {a_value_of(kind)}, and `for` needs a number: the script stops here."
            meant = _counting_form(review, bound) if kind == "Group" else None
            review.report("wrong-type", bound.start, message, sure=review.is_sure_of(bound), meant=meant)


def _check_verdict(review: Review, statement: s.Return) -> None:
    """The engine reads the result of a filter or condition as a Boolean. A literal 1 is an old way to say true."""
    if statement.values and not (type(first := statement.values[0]) is s.Literal and first.value):
        _check_condition(review, first)


def _check_condition(review: Review, node: s.Node, negation: s.Unary | None = None) -> None:
    """`node` is read as true or false. The left side of every `and` is checked on its own."""
    if review.values[node].type == "boolean":
        return
    node = s.unwrap(node)
    if type(node) is s.Binary and node.operator in ("and", "or"):
        if node.operator == "or":
            _check_condition(review, node.left)
        _check_condition(review, node.right)
    elif _is_number(review, node) and not (negation and _is_compared(review, negation)):
        outcome = "`not` of it is never true" if negation else "this test never fails"
        message = f"{review.quote(node)} is a number, and even 0 is true in Lua: {outcome}. Compare it with 0."
        review.report("number-as-bool", node.start, message, sure=review.is_sure_of(node))


def _is_compared(review: Review, node: s.Node) -> bool:
    parent = review.around.parent[node]
    return type(parent) is s.Binary and parent.operator not in ("and", "or") and parent.left is node


def _is_number(review: Review, node: s.Node) -> bool:
    """Never nil: a parameter may be left out, and a global may be tested to see whether the library has it."""
    source = review.origin(node)
    if type(source) is s.Call and (function := review.linked.sites[source].function) and function.node:
        results = [statement.values[:1] for statement in function.node.returns]
        ends_in_return = bool(function.node.body) and type(function.node.body[-1]) is s.Return
        return ends_in_return and all(result and review.values[result[0]].type in _NUMBERS for result in results)
    if type(source) is s.Binary and source.operator in ("&", "|", "~", "<<", ">>"):
        return True
    if review.values[node].type not in _NUMBERS:
        return False
    if type(source) is s.Name and source.variable:  # of those that are left, only a counter
        return source.variable.position is None and source.variable.writes > 0
    return not isinstance(source, s.Name | s.Field | s.Index)


def _check_comparison(review: Review, node: s.Binary) -> None:
    left, right = review.values[node.left], review.values[node.right]
    if type(node.left) is s.Unary and node.left.operator == "not":
        _check_negation(review, node, node.left, right)
        return
    if left.type in _NUMBERS and right.type in _NUMBERS:
        if left.names or right.names:
            _check_families(review, node)
        return
    if node.operator in ("==", "~="):
        if not (left.type and right.type) or "nil" in (left.type, right.type):
            return
        if not kinds_of(left.type).isdisjoint(kinds_of(right.type)):
            return
        outcome = f"this is always {'false' if node.operator == '==' else 'true'}"
    else:
        kinds = [kinds_of(side.type) for side in (left, right) if side.type and side.type != "nil"]
        unordered = any(kind.isdisjoint(("number", "string", "Group", "table")) for kind in kinds)
        if not unordered and not (len(kinds) == 2 and kinds[0].isdisjoint(kinds[1])):
            return
        outcome = "the script stops with an error here"
    known = [side for side in (node.left, node.right) if review.values[side].type not in (None, "nil")]
    facts = " and ".join(f"{review.quote(side)} is {a_value_of(review.values[side].type or '')}" for side in known)
    sure = all(map(review.is_sure_of, known))
    meant = _counting_form(review, node.left) if left.type == "Group" and right.type in _NUMBERS else None
    review.report("mismatched-comparison", node.start, f"{facts}: {outcome}.", sure=sure, meant=meant)


def _counting_form(review: Review, group: s.Node) -> str | None:
    if type(group) is s.Name:
        return f"#{group.name}"
    site = review.linked.sites.get(group)
    counter = review.library.callee(f"{site.helper}Count") if site else None
    return counter.name if counter else None


def _check_negation(review: Review, node: s.Binary, negation: s.Unary, right: Value) -> None:
    if right.type == "boolean" and node.operator in ("==", "~="):
        return
    outcomes = {"==": "this is never true", "~=": "this is always true"}
    outcome = outcomes.get(node.operator, "the script stops with an error here")
    message = f"`not` applies to {review.quote(negation.operand)} alone, before `{node.operator}`: {outcome}."
    sure = right.type is not None or node.operator not in outcomes
    review.report("not-precedence", node.start, f"{message} Put what follows `not` in parentheses.", sure=sure)


def _check_families(review: Review, node: s.Binary) -> None:
    """`c:GetRace()==ATTRIBUTE_DARK`, and the same with `&`."""
    for side, other in ((node.left, node.right), (node.right, node.left)):
        site = review.linked.sites.get(review.origin(side))
        if site is None or site.callee is None or not site.callee.contract.returns:
            continue
        families = site.callee.contract.returns[0].family
        if name := fitting.foreign_constant(review.library, review.values[other], families):
            reading, meant = fitting.misreading(review.library, name, families)
            message = f"{site.helper} gives {families[0]}_* constants: `{name}` {reading}."
            review.report("wrong-constant-family", other.start, message, sure=review.is_sure_of(side), meant=meant)


def _check_arithmetic(review: Review, node: s.Binary) -> None:
    left, right = review.values[node.left], review.values[node.right]
    if right.names:
        if node.operator in ("+", "|"):
            _check_flags(review, node, right)
        elif node.operator == "&":
            _check_families(review, node)
        elif node.operator == "-" and left.names:
            _check_subtraction(review, node, left, right)
    if left.type == right.type == "integer":
        return
    for side, value, other in ((node.left, left, right), (node.right, right, left)):
        # Cards and Groups combine with each other, but not with numbers.
        if value.type in _NO_ARITHMETIC or (value.type in ("Card", "Group") and other.type in _NUMBERS):
            if type(side) is s.Unary and side is node.left:
                _check_negation(review, node, side, right)
            elif not review.is_ever_type_tested(side):
                message = f"{review.quote(side)} is {a_value_of(value.type or '')}, which cannot be used with"
                message += f" `{node.operator}` here: the script stops with an error."
                meant = _counting_form(review, side) if value.type == "Group" else None
                review.report("wrong-type", side.start, message, sure=review.is_sure_of(side), meant=meant)


def _check_subtraction(review: Review, node: s.Binary, left: Value, right: Value) -> None:
    """`RACE_ALL-ATTRIBUTE_DARK`."""
    data = review.data
    families = [family for name in left.names if (family := data.constants[name].family)]
    if all(family in data.families and data.families[family].flags for family in families):
        name = fitting.foreign_constant(review.library, right, families)
        if name:
            reading, meant = fitting.misreading(review.library, name, families)
            message = f"This is a mask of {families[0]}_* constants: `{name}` {reading}."
            review.report("wrong-constant-family", node.right.start, message, meant=meant)


def _check_flags(review: Review, node: s.Binary, added: Value) -> None:
    earlier = node.left
    # In `x+A+A` the sum so far is unknown, but its last terms are not.
    while review.values[earlier].const is None and type(earlier) is s.Binary and earlier.operator == node.operator:
        _check_overlap(review, node, review.values[earlier.right], added)
        earlier = earlier.left
    _check_overlap(review, node, review.values[earlier], added)


def _check_overlap(review: Review, node: s.Binary, earlier: Value, added: Value) -> None:
    if type(earlier.const) is not int or type(added.const) is not int or not earlier.const & added.const:
        return
    constants, families = review.data.constants, review.data.families
    shared = {constants[name].family for name in earlier.names} & {constants[name].family for name in added.names}
    flags = sorted(family for family in shared if family in families and families[family].flags)
    is_repeat = set(added.names) <= set(earlier.names)
    if not flags or (node.operator == "|" and not (is_repeat and type(node.right) is s.Name)):
        return
    problem = f"{review.quote(node.right)} is {'already in' if added.const & ~earlier.const == 0 else 'partly in'} this"
    if node.operator == "|":
        review.report("duplicate-flag", node.right.start, f"{problem} mask; perhaps another flag was meant.")
        return
    total = earlier.const + added.const
    lost, gained = (
        "+".join(names_for(review.library, Value("integer", bits), flags)) or hex(bits)
        for bits in ((earlier.const | added.const) & ~total, total & ~(earlier.const | added.const))
    )
    message = f"{problem} sum, so the bits carry: {lost} is lost and {gained} is set instead."
    review.report("duplicate-flag", node.right.start, message, sure=True)


def _returns_nothing(site: CallSite) -> bool:
    if site.callee and site.resolution == "alias" and site.callee.helper.script:
        return False  # a wrapper's saved original is not the function that ends up with the name
    if site.callee:
        return site.callee.contract.returns == [] and not site.callee.helper.replaced_at
    node = site.function.node if site.function else None
    return node is not None and not any(statement.values for statement in node.returns)


def _check_void(review: Review, site: CallSite) -> None:
    statement = site.statement
    if type(statement) is s.Return and statement.values == [site.node]:
        is_verdict = site.stages and not site.stages & ~(stages.COST_CHECK | stages.LEGALITY | stages.CONDITION)
        if not is_verdict:  # `return f()` is a way to stop
            return
    name = site.helper or review.quote(site.node)
    outcome = "the test always fails" if review.around.is_tested(site.node) else "its result is nil"
    sure = site.callee is None or site.callee.helper.definition is not None or review.trusts(site.callee)
    review.report("void-result", site.node.start, f"{name} returns nothing, so {outcome}.", sure=sure)
