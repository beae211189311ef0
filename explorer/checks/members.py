"""Members, list items and methods that do not exist."""

from explorer.checks.nils import outcome_of_nil, parameter_of
from explorer.checks.review import Review, name_of
from explorer.checks.spelling import is_one_slip_from, is_slip_for, nearest
from explorer.link.facts import CallSite, Table
from explorer.link.library import CLASSES
from explorer.lua import syntax as s
from explorer.model.loading import ENTRY_POINT, SCRIPT_TABLE
from explorer.model.rule import Example, Rule

UNDEFINED_VARIABLE = Rule(
    id="undefined-variable",
    family="Names",
    summary="A variable is read that nothing declares.",
    explanation="Lua reads an unknown name as a global, which is nil. The usual causes are a filter that uses `tp`"
    " without taking it and a line copied from another function. Another card's table, such as `c12345`,"
    " counts too: it exists only while that card is in the duel. Testing a global for nil is not"
    " reported.",
    messages={
        "": "`{name}` is not declared here: {outcome}.",
        "scope": "`{name}` is not declared here: {outcome}. The local on line {line} is out of scope at this point.",
        "parameter": "`{name}` is not declared here: {outcome}. It is not among this function's parameters.",
        "table": "`{name}` is another card's table: without that card in the duel, this is an error.",
        "loader": "Today's engines have no `{name}`, unless they are built without their sandbox.",
    },
    example=Example(
        """
        function cm.filter(c)
            return tc:IsRace(RACE_DRAGON)
        end
        """,
        ("tc:", "c:"),
    ),
    fix="The name that was probably meant is offered.",
)

UNDEFINED_METHOD = Rule(
    id="undefined-method",
    family="Names",
    summary="A method is called that its receiver does not have.",
    explanation="The method is misspelt, or it belongs to another class than the receiver's.",
    messages={
        "": "{problem} `{method}`: the script stops with an error here.",
        "elsewhere": "{problem} `{method}`: the script stops with an error here. It belongs to {owners}.",
    },
    example=Example(
        """
        function cm.filter(c,tp)
            return c:IsFaceup() and c:IsController(tp)
        end
        """,
        ("IsController", "IsControler"),
    ),
    fix="Certain if the name differs from just one known name in letter case or by one letter. Otherwise the"
    " nearest name is offered.",
)

UNDEFINED_MEMBER = Rule(
    id="undefined-member",
    family="Names",
    summary="A member of the script's table is read that the script never defines.",
    explanation="A nil callback is skipped and a nil filter accepts every card, so the card works, but wrongly.",
    messages={"": "This script never defines `{name}`: {outcome}."},
    example=Example(
        """
        function cm.tdfilter(c)
            return c:IsAbleToDeck()
        end
        function cm.condition(e,tp)
            return Duel.IsExistingMatchingCard(cm.thfilter,tp,LOCATION_GRAVE,0,1,nil)
        end
        """,
        ("cm.thfilter", "cm.tdfilter"),
    ),
    fix="The name that was probably meant is offered.",
)

INDEX_OUT_OF_RANGE = Rule(
    id="index-out-of-range",
    family="Names",
    summary="A list is read at a place that it does not have.",
    explanation="Only lists that never change are checked.",
    messages={
        "": "{code} does not exist, as the list has {count} entries: {outcome}.",
        "one": "{code} does not exist, as the list has {count} entry: {outcome}.",
        "zero": "{code} does not exist, as Lua counts from 1: {outcome}.",
    },
    example=Example(
        """
        local list={100002}
        function cm.filter(c)
            return c:IsCode(list[2])
        end
        """,
        ("[2]", "[1]"),
    ),
)


def check_absent(review: Review, table: Table, key: s.Scalar, nodes: list[s.Node]) -> None:
    """`nodes` read a key that the script never assigns."""
    if table.closed and type(key) is int:
        _check_index(review, table, key, nodes)
    elif type(key) is str and table is review.linked.table:
        _check_own_member(review, table, key, nodes)
    elif type(key) is str and SCRIPT_TABLE.fullmatch(str(table.identity)):
        _check_foreign_member(review, table, key, nodes)


def _check_index(review: Review, table: Table, key: int, nodes: list[s.Node]) -> None:
    count = len(table.fields)
    is_list = count == 0 or (1 in table.fields and count in table.fields)
    if not is_list or table.identity in review.linked.unsettled or any(map(review.around.is_tested, nodes)):
        return
    case = "zero" if key == 0 else "one" if count == 1 else ""
    for node in nodes:
        message = INDEX_OUT_OF_RANGE.says(
            case, code=review.quote(node), count=count, outcome=outcome_of_nil(review, node)
        )
        review.report(message, node, sure=True)


def _may_exist(review: Review, key: str, nodes: list[s.Node]) -> bool:
    """The script tests for it, or may set it through a card, under a computed name or in another file."""
    lookups = review.lookups
    return (
        any(map(review.around.is_tested, nodes))
        or review.may_borrow_members
        or lookups.computes_member_names
        or not lookups.followed_writes.issuperset(lookups.member_writes[key])
    )


def _check_own_member(review: Review, table: Table, key: str, nodes: list[s.Node]) -> None:
    if _may_exist(review, key, nodes):
        return
    base, meant = review.lookups.table_name, None
    if review.may_suggest:
        members = [member for member in table.fields if type(member) is str and member != ENTRY_POINT]
        unread = [member for member in members if member not in table.keys_read]
        meant = nearest(key, unread, 0.5) or nearest(key, members, 0.75)
    # A library may put data in a script's table, but a card brings its own functions.
    may_be_data = key in review.data.written_fields or not review.knows_every_name
    for node in nodes:
        if not may_be_data or _is_used_as_function(review, node):
            message = UNDEFINED_MEMBER.says(name=f"{base}.{key}", outcome=outcome_of_nil(review, node))
            review.report(message, name_of(node), sure=True, meant=meant and f"{base}.{meant}")


def _is_used_as_function(review: Review, node: s.Node) -> bool:
    parent, operand = review.around.user(node)
    if type(node) is s.Call or (type(parent) is s.Call and parent.callee is operand and not parent.method):
        return True
    param = parameter_of(review, node)[1]
    return param is not None and param.callback is not None and "table" not in param.type


def _check_foreign_member(review: Review, table: Table, key: str, nodes: list[s.Node]) -> None:
    """Another card's table exists only while that card is in the duel."""
    linked, name = review.linked, str(table.identity)
    if not linked.card_id or ENTRY_POINT in table.fields or _may_exist(review, key, nodes):
        return
    own = review.data.cards.get(linked.card_id)
    if (own and f"c{own.alias}" == name) or any(map(review.around.is_tested, review.lookups.global_reads[name])):
        return
    if f"{name}.lua" in review.chunk.text:  # it loads that script
        return
    has_it = key in linked.table.fields
    message = UNDEFINED_VARIABLE.says("table", name=name)
    meant = f"{review.lookups.table_name}.{key}" if has_it else None
    for node in nodes:
        if type(node) is s.Field and type(node.base) is s.Name:
            review.report(message, node, sure=has_it, meant=meant)


def check_method(review: Review, site: CallSite, node: s.Call) -> None:
    data, lookups, method = review.data, review.lookups, node.method or ""
    if site.resolution not in ("undefined", "unknown") or site.args[0].type == "table":
        return
    if not review.knows_every_name or data.open_namespaces.intersection(CLASSES):
        return
    is_known = method in review.chunk.field_names or method in data.written_fields
    if is_known or lookups.member_writes[method] or method in lookups.table_keys:
        return
    owner = site.helper.partition(".")[0] if site.helper else _class_by_use(review, node.callee)
    if owner is None and not method[0].isupper():
        return  # probably an object of the script's own making
    owners = review.library.classes_with_method
    candidates = [name for name, classes in owners.items() if owner is None or owner in classes]
    problem = f"{'An' if owner == 'Effect' else 'A'} {owner} has no method" if owner else "No class has a method"
    classes = " and ".join(sorted(owners.get(method, ())))
    message = UNDEFINED_METHOD.says("elsewhere" if classes else "", problem=problem, method=method, owners=classes)
    sure = data.engine == "ygopro" and (method not in owners or review.is_sure_of(node.callee))
    meant = nearest(method, candidates, 0.9 if method in owners else 0.7) if review.may_suggest else None
    if data.engine == "ygopro" or is_slip_for(method, meant):  # EDOPro's cards define methods for each other
        where = s.Node(node.name_end - len(method), node.name_end)
        is_certain = sure and not classes and meant is not None and is_one_slip_from(method, meant, candidates)
        review.report(message, where, sure=sure, meant=meant, fix=review.replacing(where, meant, certain=is_certain))


def _class_by_use(review: Review, receiver: s.Node) -> str | None:
    variable = receiver.variable if type(receiver) is s.Name else None
    classes = review.linked.classes.get(variable, ()) if variable else ()
    return next(iter(classes)) if len(classes) == 1 else None
