"""Conditions, comparisons and sums that do not mean what they seem to."""

from functools import reduce
from operator import or_

from explorer.checks import parameter_types
from explorer.checks.arguments import WRONG_CONSTANT_FAMILY, WRONG_TYPE
from explorer.checks.review import Review, a_value_of, kinds_of, name_of
from explorer.link import stages
from explorer.link.facts import CallSite, Function
from explorer.link.flags import names_for
from explorer.link.values import COMPARISONS, Value
from explorer.lua import syntax as s
from explorer.model.finding import Fix
from explorer.model.rule import Example, Rule

_NEVER_A_CHOICE = frozenset({"CATEGORY", "RESET"})  # families in which a repeat does not stand for another flag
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

VOID_RESULT = Rule(
    id="void-result",
    family="Expressions",
    summary="The result of a function that returns nothing is used.",
    explanation="The result is always nil, so `if f()` never passes and `f()~=0` always does.",
    messages={
        "": "{function} returns nothing, so its result is nil.",
        "tested": "{function} returns nothing, so the test always fails.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            if Duel.ShuffleDeck(tp) then RD.Draw() end
        end
        """,
        ("if Duel.ShuffleDeck(tp) then RD.Draw() end", "Duel.ShuffleDeck(tp)\n    RD.Draw()"),
    ),
)

NUMBER_AS_BOOL = Rule(
    id="number-as-bool",
    family="Expressions",
    summary="A number is used as a condition, although 0 is true in Lua.",
    explanation="Only nil and false are false in Lua. Counts, flags and the results of most actions are numbers.",
    messages={
        "": "{code} is a number, and even 0 is true in Lua: this test never fails. Compare it with 0.",
        "negated": "{code} is a number, and even 0 is true in Lua: `not` of it is never true. Compare it with 0.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            if RD.Draw() then Duel.Recover(tp,500,REASON_EFFECT) end
        end
        """,
        ("Draw()", "Draw()~=0"),
    ),
    fix="Adding `~=0` is certain for the result of an action, such as the number of cards drawn. Otherwise it is"
    " offered.",
)

MISMATCHED_COMPARISON = Rule(
    id="mismatched-comparison",
    family="Expressions",
    summary="Values of different types are compared.",
    explanation="Values of different types are never equal, and ordering them raises an error.",
    messages={"": "{facts}: {outcome}."},
    example=Example(
        """
        function cm.condition(e,tp)
            return Duel.GetMatchingGroup(Card.IsFaceup,tp,LOCATION_MZONE,0,nil)==2
        end
        """,
        ("Group(", "GroupCount("),
    ),
    fix="For a Group that is compared with a number, its count is offered.",
)

NOT_PRECEDENCE = Rule(
    id="not-precedence",
    family="Expressions",
    summary="`not x==n` negates `x`, not the comparison.",
    explanation="`not` binds more tightly than a comparison, so a Boolean is compared with the other side.",
    messages={
        "": "`not` applies to {code} alone, before `{operator}`: {outcome}. Put what follows `not` in parentheses.",
    },
    example=Example(
        """
        function cm.filter(c)
            return not c:GetAttack()==0
        end
        """,
        ("not c:GetAttack()==0", "c:GetAttack()~=0"),
    ),
    fix="Parentheses around the comparison are certain if it compares with a number. Otherwise they are offered.",
)

DUPLICATE_FLAG = Rule(
    id="duplicate-flag",
    family="Expressions",
    summary="A flag is added twice, which makes a different flag.",
    explanation="Adding a bit twice carries into the next bit. A flag that a named mask such as `RESETS_STANDARD`"
    " already holds counts too. With `|` the repeat is harmless, and is only a warning.",
    messages={
        "": "{code} is {extent} in this sum, so the bits carry: {lost} is lost and {gained} is set instead.",
        "mask": "{code} is {extent} in this mask; perhaps another flag was meant.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            e:SetCategory(CATEGORY_TOHAND+CATEGORY_GRAVE_ACTION+CATEGORY_TOHAND)
        end
        """,
        ("+CATEGORY_TOHAND", ""),
    ),
    fix="Dropping a repeated category or reset flag from a sum is certain. For other flags it is offered, as"
    " another may have been meant.",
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
            message = WRONG_TYPE.says("bound", code=review.quote(bound), given=a_value_of(kind))
            meant, fix = _counted(review, bound)
            review.report(message, bound, sure=review.is_sure_of(bound), meant=meant, fix=fix)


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
        message = NUMBER_AS_BOOL.says("negated" if negation else "", code=review.quote(node))
        review.report(message, node, sure=review.is_sure_of(node), fix=_compared_with_0(review, node, negation))


def _compared_with_0(review: Review, node: s.Node, negation: s.Unary | None) -> Fix | None:
    site = review.linked.sites.get(node)
    is_certain = bool(site and site.callee and site.callee.contract.acts and review.is_sure_of(node))
    if negation and s.unwrap(negation.operand) is node:
        return review.replacing(negation, f"{review.chunk.source(negation.operand)}==0", certain=is_certain)
    return review.replacing(s.Node(node.end, node.end), "~=0", certain=is_certain)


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
    meant, fix = _counted(review, node.left) if right.type in _NUMBERS else (None, None)
    review.report(MISMATCHED_COMPARISON.says(facts=facts, outcome=outcome), node, sure=sure, meant=meant, fix=fix)


def _counted(review: Review, group: s.Node) -> tuple[str | None, Fix | None]:
    """How to count a Group's cards."""
    if review.values[group].type != "Group":
        return None, None
    if type(group) is s.Name:
        return f"#{group.name}", review.replacing(group, f"#{group.name}")
    site = review.linked.sites.get(group)
    counter = review.library.callee(f"{site.helper}Count") if site else None
    if counter is None:
        return None, None
    end = name_of(group).end
    return counter.name, review.replacing(s.Node(end, end), "Count")


def _check_negation(review: Review, node: s.Binary, negation: s.Unary, right: Value) -> None:
    if right.type == "boolean" and node.operator in ("==", "~="):
        return
    outcomes = {"==": "this is never true", "~=": "this is always true"}
    outcome = outcomes.get(node.operator, "the script stops with an error here")
    message = NOT_PRECEDENCE.says(code=review.quote(negation.operand), operator=node.operator, outcome=outcome)
    sure = right.type is not None or node.operator not in outcomes
    review.report(message, node, sure=sure, fix=_parenthesised(review, node, negation))


def _parenthesised(review: Review, node: s.Binary, negation: s.Unary) -> Fix | None:
    """In `not a&b==0`, the parentheses reach to the end of the comparison."""
    while node.operator not in COMPARISONS:
        parent = review.around.parent[node]
        if type(parent) is not s.Binary or parent.left is not node:
            return None
        node = parent
    negated = s.Node(negation.operand.start, node.end)
    is_certain = review.values[node.right].type in _NUMBERS and review.values[negation.operand].type in (
        *_NUMBERS,
        None,
    )
    return review.replacing(negated, f"({review.chunk.source(negated)})", certain=is_certain)


def _check_families(review: Review, node: s.Binary) -> None:
    """`c:GetRace()==ATTRIBUTE_DARK`, and the same with `&`."""
    for side, other in ((node.left, node.right), (node.right, node.left)):
        site = review.linked.sites.get(review.origin(side))
        if site is None or site.callee is None or not site.callee.contract.returns:
            continue
        families = site.callee.contract.returns[0].family
        if name := parameter_types.foreign_constant(review.library, review.values[other], families):
            reading, meant = parameter_types.misreading(review.library, name, families)
            facts = {"helper": site.callee.name, "family": families[0], "name": name, "reading": reading}
            review.report(
                WRONG_CONSTANT_FAMILY.says("compared", **facts), other, sure=review.is_sure_of(side), meant=meant
            )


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
                given = a_value_of(value.type or "")
                message = WRONG_TYPE.says("operand", code=review.quote(side), given=given, operator=node.operator)
                meant, fix = _counted(review, side)
                review.report(message, side, sure=review.is_sure_of(side), meant=meant, fix=fix)


def _check_subtraction(review: Review, node: s.Binary, left: Value, right: Value) -> None:
    """`RACE_ALL-ATTRIBUTE_DARK`."""
    data = review.data
    families = [family for name in left.names if (family := data.constants[name].family)]
    if all(family in data.families and data.families[family].flags for family in families):
        name = parameter_types.foreign_constant(review.library, right, families)
        if name:
            reading, meant = parameter_types.misreading(review.library, name, families)
            message = WRONG_CONSTANT_FAMILY.says("mask", family=families[0], name=name, reading=reading)
            review.report(message, node.right, meant=meant)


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
    is_within = added.const & ~earlier.const == 0
    facts = {"code": review.quote(node.right), "extent": "already" if is_within else "partly"}
    written = reduce(or_, (bits for name in earlier.names if type(bits := constants[name].value) is int), 0)
    addition = s.Node(node.left.end, node.end)
    is_certain = (
        node.operator == "+" and _NEVER_A_CHOICE.issuperset(flags) and "--" not in review.chunk.source(addition)
    )
    fix = review.replacing(addition, "", certain=is_certain) if is_within and added.const & ~written == 0 else None
    if node.operator == "|":
        review.report(DUPLICATE_FLAG.says("mask", **facts), node.right, fix=fix)
        return
    total = earlier.const + added.const
    lost, gained = (
        "+".join(names_for(review.library, Value("integer", bits), flags)) or hex(bits)
        for bits in ((earlier.const | added.const) & ~total, total & ~(earlier.const | added.const))
    )
    review.report(DUPLICATE_FLAG.says(**facts, lost=lost, gained=gained), node.right, sure=True, fix=fix)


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
    message = VOID_RESULT.says("tested" if review.around.is_tested(site.node) else "", function=name)
    sure = site.callee is None or site.callee.helper.definition is not None or review.trusts(site.callee)
    review.report(message, site.node, sure=sure)
