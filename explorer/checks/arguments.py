"""Calls against the contracts of their helpers."""

import re
from operator import attrgetter

from explorer.checks import parameter_types
from explorer.checks.expectations import Expectations
from explorer.checks.review import Review, a_value_of, kinds_of, listed, name_of
from explorer.link.facts import CallSite
from explorer.link.library import CLASSES, Callee, Namespace
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s
from explorer.model.contract import Param
from explorer.model.finding import Fix
from explorer.model.rule import Example, Rule

_TRAITS = attrgetter("type", "names", "identity")
_NUMERAL = re.compile(r"-?[0-9]+|0[xX][0-9a-fA-F]+")
_NIL_READS_AS_DEFAULT = frozenset({"number", "boolean"})  # in the engine: as 0 and as false

TOO_FEW_ARGUMENTS = Rule(
    id="too-few-arguments",
    family="Arguments",
    summary="A call leaves out an argument that the function needs.",
    explanation="The engine counts arguments, so even a nil must be written. Leaving out optional arguments of a"
    " library helper is not reported. The script's own functions are checked by what they read.",
    messages={
        "": "{helper} is called without {absent}: {outcome}.",
        "dot": "With a dot, `{method}` does not get {receiver}: the engine raises an error.",
        "shifted": "{code} lands in `{param}` of {helper}, {cause}.",
        "own": "{function} reads {names}, but {caller} passes {count}: {they} nil.",
    },
    example=Example(
        """
        function cm.condition(e,tp)
            return Duel.IsExistingMatchingCard(Card.IsFaceup,tp,LOCATION_MZONE,0,1)
        end
        """,
        ("0,1)", "0,1,nil)"),
    ),
    fix="A dot in place of a colon is fixed for certain, if the receiver's type is known.",
)

TOO_MANY_ARGUMENTS = Rule(
    id="too-many-arguments",
    family="Arguments",
    summary="A call has an argument that the function never sees.",
    explanation="Lua drops the surplus. It is often an argument from another helper's signature.",
    messages={
        "": "{helper}({params}) has no parameter for {code}, so it has no effect.",
        "own": "`{function}` has no parameter for {code}, so it has no effect.",
    },
    example=Example(
        """
        function cm.filter(c)
            return c:IsRace(RACE_DRAGON,RACE_WYRM)
        end
        """,
        ("DRAGON,", "DRAGON+"),
    ),
    fix="If the surplus is another flag for the last parameter, adding it to that one is offered.",
)

SHIFTED_ARGUMENT = Rule(
    id="shifted-argument",
    family="Arguments",
    summary="An argument sits in the place of another parameter.",
    explanation="Reported in place of a wrong type or family when one slip explains it: arguments left out, one too"
    " many, two swapped, or a colon where a dot belongs.",
    messages={
        "": "{code} lands in `{param}` of {helper}, {cause}.",
        "colon": "The colon passes {receiver} as the first argument and moves the others along.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            RD.ChangePosition(e:GetHandler(),POS_FACEUP_ATTACK)
        end
        """,
        (",POS", ",e,tp,REASON_EFFECT,POS"),
    ),
    fix="A colon in place of a dot is fixed for certain.",
)

WRONG_TYPE = Rule(
    id="wrong-type",
    family="Arguments",
    summary="A value is not of a type that its parameter or operator takes.",
    explanation="Types come from the contracts. The engine reads anything but a number or a string of digits as 0,"
    " and any number as true.",
    messages={
        "": "`{param}` of {helper} takes {wanted}, but {code} is {given}: {outcome}.",
        "nil": "{helper} needs {wanted} as `{param}`, and gets nil.",
        "callback": "{helper} takes {wanted} as `{param}`, but {caller} passes {given}.",
        "bound": "{code} is {given}, and `for` needs a number: the script stops here.",
        "operand": "{code} is {given}, which cannot be used with `{operator}` here: the script stops with an error.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            local g=Duel.GetFieldGroup(tp,LOCATION_MZONE,0)
            Duel.Draw(tp,g,REASON_EFFECT)
        end
        """,
        ("tp,g,", "tp,#g,"),
    ),
    fix="For a Group in a sum or as a loop's bound, its count is offered.",
)

WRONG_CONSTANT_FAMILY = Rule(
    id="wrong-constant-family",
    family="Arguments",
    summary="A constant of one family stands where another is expected.",
    explanation="Constants are plain numbers, so the engine reads one as whatever has that value in the expected"
    " family.",
    messages={
        "": "`{param}` of {helper} takes {wanted} constants: `{name}` {reading}.",
        "player": "`{param}` of {helper} takes {wanted} constants, but {code} is a player: 0 or 1.",
        "result": "`{param}` of {helper} takes {wanted} constants, but this gives {given}.",
        "compared": "{helper} gives {family}_* constants: `{name}` {reading}.",
        "mask": "This is a mask of {family}_* constants: `{name}` {reading}.",
    },
    example=Example(
        """
        function cm.filter(c)
            return c:IsRace(ATTRIBUTE_LIGHT)
        end
        """,
        ("IsRace", "IsAttribute"),
    ),
    fix="A constant of the right family with a similar name is offered.",
)


def check(review: Review) -> None:
    known = review.caches.expectations
    for site in review.linked.sites.values():
        callee = site.callee
        if (site.resolution in ("unknown", "alias") and _check_dot_for_colon(review, site)) or callee is None:
            continue
        expected = known.get(callee) or review.expectations_of(callee)
        # Most calls are like an earlier one in all that matters here.
        shape = (site.spread, *map(_TRAITS, site.args))
        places = expected.suited.get(shape)
        if places is None:
            bound = enumerate(zip(site.args, site.params, strict=False))
            places = [place for place, (arg, param) in bound if param and param.family and not arg.names]
            if _check_call(review, site, callee, expected):
                expected.remember(shape, places)
        for place in places:
            if type(node := site.nodes[place]) is s.Call and (param := site.params[place]):
                _check_result_family(review, site, node, param)


def _check_call(review: Review, site: CallSite, callee: Callee, expected: Expectations) -> bool:
    """Returns True if no call of this shape can be wrong."""
    node = site.node
    if type(node) is s.Call and node.method and type(site.args[0].ref) is Namespace:
        fix = review.replacing(name_of(node), f"{review.chunk.source(node.callee)}.{node.method}", certain=True)
        message = SHIFTED_ARGUMENT.says("colon", receiver=review.quote(node.callee))
        review.report(message, name_of(node), sure=True, meant=callee.name, fix=fix)
        return False
    library = review.library
    bound = [(place, param) for place, param in enumerate(site.params) if param]
    clashing = [(place, param) for place, param in bound if parameter_types.clashes(library, site.args[place], param)]
    nils = [(place, param) for place, param in bound if site.args[place].type == "nil" and _refuses_nil(callee, param)]
    if clashing and _report_shift(review, site, callee, clashing[0][0], expected):
        return False
    for place, param in clashing:
        report_clash(review, site.nodes[place], site.args[place], callee, param, expected.sure)
    for place, param in nils:
        if type(site.nodes[place]) is s.Literal:  # any other nil has a cause, which has its own rule
            message = WRONG_TYPE.says("nil", helper=callee.name, wanted=a_value_of(param.type), param=param.name)
            sure = expected.sure and callee.helper.origin == "engine"
            review.report(message, site.nodes[place], sure=sure)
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
        review.report(
            TOO_FEW_ARGUMENTS.says(helper=callee.name, absent=listed(absent), outcome=outcome), site.node, sure=sure
        )
        return False
    if expected.most is None or all(arg.type == "nil" for arg in site.args[expected.most :]):
        return True
    surplus = site.nodes[expected.most :]
    if len(surplus) == 1 or not all(map(_is_parameter, surplus)):  # handing on all of `e,tp,eg...` is habit
        takes = ", ".join(param.name for param in callee.fixed)
        message = TOO_MANY_ARGUMENTS.says(helper=callee.name, params=takes, code=review.quote(surplus[0]))
        review.report(message, s.Node(surplus[0].start, surplus[-1].end), fix=_as_one_sum(review, site, expected.most))
    return False


def _as_one_sum(review: Review, site: CallSite, count: int) -> Fix | None:
    """`IsRace(A,B)` to `IsRace(A+B)`."""
    last, flags = site.params[count - 1] if count else None, site.args[count - 1 :]
    families = {review.data.constants[name].family for flag in flags for name in flag.names}
    if last is None or not all(flag.names for flag in flags) or not families <= set(last.family):
        return None
    nodes = site.nodes[count - 1 :]
    return review.replacing(s.Node(nodes[0].start, nodes[-1].end), "+".join(map(review.chunk.source, nodes)))


def _is_parameter(node: s.Node) -> bool:
    return type(node) is s.Name and node.variable is not None and node.variable.position is not None


def report_clash(review: Review, node: s.Node, value: Value, callee: Callee, param: Param, sure: bool) -> None:
    slot = {"param": param.label or param.name, "helper": callee.name}
    families = parameter_types.families_of(param)
    if parameter_types.has_wrong_type(value, param):
        if review.is_ever_type_tested(node):
            return
        in_engine = callee.helper.origin == "engine"
        is_numeral = "number" in kinds_of(param.type) and _NUMERAL.fullmatch(str(value.const)) is not None
        if param.type == "boolean":
            outcome = "it counts as true" + (", even if it is 0" if value.type == "integer" else "")
        elif is_numeral:
            outcome = "Lua converts it in some places, but it never equals a number"
        elif in_engine and kinds_of(param.type) == {"number"}:
            outcome = "the engine reads it as 0"
        elif in_engine and not param.optional:
            outcome = "the engine raises an error"
        else:
            outcome = "the call fails or ignores it"
        wanted, given = a_value_of(param.type), a_value_of(value.type or "")
        message = WRONG_TYPE.says(**slot, wanted=wanted, code=review.quote(node), given=given, outcome=outcome)
        may_work = is_numeral or param.type == "boolean"
        review.report(message, node, sure=sure and review.is_sure_of(node) and not may_work)
    elif name := parameter_types.foreign_constant(review.library, value, families):
        reading, meant = parameter_types.misreading(review.library, name, families)
        message = WRONG_CONSTANT_FAMILY.says(**slot, wanted=_family_names(families), name=name, reading=reading)
        written = (n for n in review.linked.constants if n.name == name and node.start <= n.start < node.end)
        review.report(message, next(written, node), sure=sure, meant=meant)
    else:
        review.report(
            WRONG_CONSTANT_FAMILY.says("player", **slot, wanted=_family_names(families), code=review.quote(node)), node
        )


def _family_names(families: list[str]) -> str:
    return " or ".join(f"{family}_*" for family in families[:2])


def _check_result_family(review: Review, site: CallSite, node: s.Call, param: Param) -> None:
    source = review.linked.sites[node].callee
    made = source.contract.returns[0].family if source and source.contract.returns else []
    if made and set(made).isdisjoint(param.family):
        wanted, given = _family_names(param.family), _family_names(made)
        review.report(
            WRONG_CONSTANT_FAMILY.says("result", param=param.name, helper=str(site.helper), wanted=wanted, given=given),
            node,
        )


def _report_shift(review: Review, site: CallSite, callee: Callee, place: int, expected: Expectations) -> bool:
    node = site.nodes[place]
    is_receiver = type(site.node) is s.Call and node is site.node.callee
    if callee.shifts or place >= len(callee.fixed) or is_receiver or review.is_ever_type_tested(node):
        return False
    cause = parameter_types.explain_clash(review.library, site.args, callee, place, expected.fewest)
    if cause:
        facts = {"code": review.quote(node), "param": callee.fixed[place].name, "helper": callee.name, "cause": cause}
        is_short = len(site.args) < (callee.contract.min_args or 0) and not site.spread
        sure = expected.sure and (is_short or review.is_sure_of(node))
        review.report(
            TOO_FEW_ARGUMENTS.says("shifted", **facts) if is_short else SHIFTED_ARGUMENT.says(**facts), node, sure=sure
        )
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
    message = TOO_FEW_ARGUMENTS.says("dot", method=method, receiver=review.quote(base))
    meant = f"{review.chunk.source(base)}:{method}"
    fix = review.replacing(node.callee, meant, certain=kind is not None)
    review.report(message, node.callee, sure=kind is not None, meant=meant, fix=fix)
    return True
