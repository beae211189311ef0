"""Finds a script's filters and where each is used, and gives each as a condition and as SQL.

In the SQL, NULL means "maybe": SQL's three-valued logic then keeps a test of game state undecided, also under `not`.
"""

import re
from collections.abc import Callable

from msgspec import Struct

from explorer.contracts.templates import SQL_PLACEHOLDER
from explorer.link import values as linked
from explorer.link.arguments import default_of
from explorer.link.facts import CallSite, Function, LinkedScript, Use
from explorer.link.library import Callee
from explorer.lua import syntax as s
from explorer.meaning.notation import card_sets
from explorer.meaning.operators import THIS_EFFECT, truth
from explorer.meaning.reader import FUEL, Reader
from explorer.meaning.records import Candidate, CardName, Condition, Junction, Number, Span, Term, Test, Thing, Unknown
from explorer.meaning.runtime import TooLongError, Value
from explorer.meaning.story import Story
from explorer.model.contract import FILTER_ROLES
from explorer.model.scopes import Tree

GROUP_CHECK = "group_check"
THE_CARD, THE_CARDS = Candidate("card"), Candidate("cards")
_SQL_OPERATORS = {"equal": "=", "not_less": ">=", "more": ">"}
_SQL_OPERATORS |= {"add": "+", "subtract": "-", "multiply": "*", "common_bits": "&", "all_bits": "|"}

_LUA_OPERATORS = {"equal": ("==", "~="), "not_less": (">=", "<"), "more": (">", "<=")}


class FilterUse(Struct):
    site: CallSite
    param: str | None
    role: str
    wrapper: str | None


class Filter(Struct):
    name: str | None  # None if it is written in place
    node: s.Node
    role: str  # of its first use
    condition: Condition  # about THE_CARD, or about THE_CARDS for a group check
    uses: list[FilterUse]


def find_filters(reader: Reader) -> list[Filter]:
    script = reader.script
    reader.story, reader.current = Story(), None
    found: dict[object, Filter] = {}
    other_callbacks = set()
    for use in script.uses:
        role = "material" if use.role == "material_slot" else use.role
        site = use.site
        if role not in FILTER_ROLES and role != GROUP_CHECK:
            if role:
                other_callbacks.add(use.function.ref)
            continue
        value, wrapper = _inside_wrappers(use.function)
        place = _subject_place(script, use, value, wrapper)
        own = type(value.ref) is Function and value.ref.node is not None
        if use.forwarded or (is_wrapper(site) and not own):
            continue
        if place is None:
            other_callbacks.add(value.ref)
            continue
        is_shared = own or (wrapper is None and type(value.ref) is Function)
        key = value.ref if is_shared else (site, use.param and use.param.name)
        if key not in found:
            found[key] = _filter(reader, use, value if own else use.function, role, place)
        elif not is_wrapper(site) and all(is_wrapper(earlier.site) for earlier in found[key].uses):
            found[key].role = role
        param = use.param or (site.params[1] if site.helper == "Effect.SetTarget" and len(site.params) > 1 else None)
        entry = FilterUse(site, param.name if param else None, role, wrapper)
        if entry not in found[key].uses:
            found[key].uses.append(entry)
    # Predicates that are only called directly, read by the library, or never used.
    for function in script.functions[1:]:
        node = function.node
        is_new = function not in found and function not in other_callbacks
        if node and function.name and is_new and _is_card(script, function, 0) and _returns_truth(script, node):
            condition = _condition(reader, function.value, node, THE_CARD, 0, [])
            found[function] = Filter(function.name, node, "filter", condition, [])
    return sorted(found.values(), key=lambda entry: entry.node.start)


def subject_of(found: Filter) -> Candidate:
    return THE_CARDS if found.role == GROUP_CHECK else THE_CARD


def material_of(reader: Reader, site: CallSite, value: linked.Value) -> Thing:
    at = reader.at = Span(site.node.start, site.node.end)
    reader.fuel = FUEL
    try:
        return card_sets.material(reader, reader.from_linker(value, at))
    except (TooLongError, RecursionError):
        return reader.quote(at)


def is_wrapper(site: CallSite) -> bool:
    return site.callee is not None and site.callee.contract.wraps is not None


def _inside_wrappers(value: linked.Value) -> tuple[linked.Value, str | None]:
    """The one function under wrappers that keep its meaning, and the outermost of them."""
    outermost = None
    while type(value.ref) is Function and (site := value.ref.made_by) and site.callee and site.args:
        wraps = site.callee.contract.wraps
        if wraps is None or wraps.how != "same":
            break
        value, outermost = site.args[0], outermost or site.helper
    return value, outermost


def _subject_place(script: LinkedScript, use: Use, value: linked.Value, wrapper: str | None) -> int | None:
    wanted = "Group" if use.role == GROUP_CHECK else "Card"
    kinds = [linked.without_nil(arg.type) for arg in use.passed or ()]
    if wrapper or use.passed is None:
        return int(use.role == "affected" and not (type(value.ref) is Function and value.ref.node))
    if wanted in kinds:
        return kinds.index(wanted)
    # A lasting effect's target gets the card second, if its code has it get a card at all.
    return 1 if type(value.ref) is Function and _is_card(script, value.ref, 1) else None


def _is_card(script: LinkedScript, function: Function, place: int) -> bool:
    if function.node is None or place >= len(function.node.params):
        return False
    variable = function.node.params[place]
    if place in function.params and function.params[place].type:
        return linked.without_nil(function.params[place].type) == "Card"
    return script.classes.get(variable) == {"Card"} or any(
        param and param.type == "Card" and type(node) is s.Name and node.variable is variable
        for call in function.node.calls
        for node, param in zip(script.sites[call].nodes, script.sites[call].params, strict=False)
    )


def _returns_truth(script: LinkedScript, node: s.Function) -> bool:
    results = [s.unwrap(statement.values[0]) for statement in node.returns if len(statement.values) == 1]
    return bool(results) and all(
        script.values[result].type == "boolean" or (type(result) is s.Binary and result.operator == "and")
        for result in results
    )


def _filter(reader: Reader, use: Use, value: linked.Value, role: str, place: int) -> Filter:
    ref, site = value.ref, use.site
    written = next((node for node, arg in zip(site.nodes, site.args, strict=True) if arg is value), site.node)
    node = ref.node if type(ref) is Function and ref.node else written
    extras = _shared_extras(reader.script, ref) if type(ref) is Function and ref.node else _extras(use)
    condition = _condition(reader, value, node, THE_CARDS if role == GROUP_CHECK else THE_CARD, place, extras)
    return Filter(ref.name if isinstance(ref, Function | Callee) else None, node, role, condition, [])


def _condition(
    reader: Reader, value: linked.Value, node: s.Node, subject: Candidate, place: int, extras: list[linked.Value]
) -> Condition:
    at = reader.at = Span(node.start, node.end)
    reader.fuel = FUEL
    args: list[Value] = [*[THIS_EFFECT] * place, subject, *(reader.from_linker(extra, at) for extra in extras)]
    if type(value.ref) is Function and value.ref.node:
        function = value.ref
        for number, variable in enumerate(value.ref.node.params):
            given = args[number] if number < len(args) else None
            if number != place and (number < place or number >= len(args) or type(given) is Unknown):
                known = function.params.get(number, linked.UNKNOWN)
                args[number : number + 1] = [
                    reader.from_linker(known, at) if known.identity else Unknown(variable.name)
                ]
    else:
        args = [Unknown("…") if type(arg) is Unknown else arg for arg in args]
    try:
        return card_sets.accepts(
            reader, reader.from_linker(value, at), subject, tuple(args[:place]), *args[place + 1 :]
        )
    except (TooLongError, RecursionError):
        return truth(reader.quote(at))


def _extras(use: Use) -> list[linked.Value]:
    callback = use.param.callback if use.param else None
    pairs = zip(use.site.args, use.site.params, strict=False) if callback and callback.extra else ()
    return [arg for arg, param in pairs if param and param.name == "..."]


def _shared_extras(script: LinkedScript, function: Function) -> list[linked.Value]:
    """The further arguments, if every use passes the same: one row has to be true of them all."""
    if function.node is None or len(function.node.params) < 2:
        return []
    uses = [use for use in script.uses if use.function.ref is function]
    # Where it is mentioned but not handed to a known callback, it may get anything.
    if sum(site.function is function for site in script.calls) > sum(not use.forwarded for use in uses):
        return []
    passed = {tuple(_extras(use)) for use in uses if use.passed is not None or not is_wrapper(use.site)}
    return list(passed.pop()) if len(passed) == 1 else []


# SQL over a card's printed data


def sql_of_test(script: LinkedScript, condition: Test | bool) -> str:
    if not isinstance(condition, Test):
        return str(int(condition))
    if compared := comparison(condition):
        sides = _number_sql(script, compared[0]), _number_sql(script, compared[1])
        sql = "NULL" if "NULL" in sides else f"{sides[0]} {_SQL_OPERATORS[compared[2]]} {sides[1]}"
        negated = condition.negated
    else:
        sql = _helper_sql(script, condition.at) if condition.subject == THE_CARD else "NULL"
        negated = condition.negated != condition.at.inverted
    return sql if sql == "NULL" else f"NOT ({sql})" if negated else f"({sql})"


def tree_sql(tree: Tree) -> str:
    if tree[0] not in ("AND", "OR"):
        return str(tree[0])
    parts = list(dict.fromkeys(map(tree_sql, tree[1:])))
    return parts[0] if len(parts) == 1 else f"({f' {tree[0]} '.join(parts)})"


def sql_tree(script: LinkedScript, condition: Condition, words: Callable[[Test], str]) -> Tree:
    if isinstance(condition, Junction):
        return ["AND" if condition.every else "OR", *(sql_tree(script, item, words) for item in condition.items)]
    return [sql_of_test(script, condition), words(condition) if isinstance(condition, Test) else ""]


def comparison(test: Test) -> tuple[Thing, Thing, str] | None:
    """The two sides and the relation, if the script wrote the test with an operator."""
    if test.word in ("equal", "not_less", "more"):
        return test.args[0], test.args[1], test.word
    written = test.at.args
    if written and type(written[0]) is Term and type(written[-1]) is Term:
        return written[0], written[1], written[-1].word
    return None


def integer_of(value: Thing) -> int | None:
    if type(value) is CardName:
        return value.passcode
    return value.value if type(value) is Number and type(value.value) is int else None


def _literal(number: int | None) -> str:
    return "NULL" if number is None else f"({number})" if number < 0 else str(number)


def _number_sql(script: LinkedScript, value: Thing) -> str:
    if type(value) is not Term:
        return _literal(integer_of(value))
    if value.word in _SQL_OPERATORS and value.kind == "number":
        sides = [_number_sql(script, arg) for arg in value.args]
        return "NULL" if "NULL" in sides else f"({sides[0]} {_SQL_OPERATORS[value.word]} {sides[1]})"
    sql = _helper_sql(script, value.at) if value.args[:1] == (THE_CARD,) else "NULL"
    return sql if sql == "NULL" else f"({sql})"


def _helper_sql(script: LinkedScript, at: Span) -> str:
    """Only integers are ever put into the contract's expression."""
    callee = script.library.callee(at.helper) if at.helper else None
    if callee is None or callee.contract.sql is None or at.args[:1] != (THE_CARD,):
        return "NULL"
    template = callee.contract.sql

    def filled(vararg: Thing) -> str:
        def number(match: re.Match[str]) -> str:
            if match[1] == "...":
                return _literal(integer_of(vararg))
            place = next(place for place, param in enumerate(callee.fixed) if param.name == match[1])
            if place < len(at.args) and at.args[place] is not None:
                return _literal(integer_of(at.args[place]))
            return _literal(linked.integer_of(default_of(script, callee, callee.fixed[place]) or linked.NIL))

        return SQL_PLACEHOLDER.sub(number, template)

    if "{...}" not in template:
        return filled(None) if "{" in template else template
    return " OR ".join(f"({filled(value)})" for value in at.args[len(callee.fixed) :]) or "NULL"


class Written(Struct, gc=False):
    """A test as the script has it."""

    helper: str | None
    argument: str | None
    value: int | None
    operator: str | None
    negated: bool
    code: str


def written_test(script: LinkedScript, test: Test) -> Written:
    at, text = test.at, script.chunk.text
    code, helper = text[at.start : at.end], at.helper
    negated = test.negated != at.inverted
    if compared := comparison(test):
        _, right, relation = compared
        operator = _LUA_OPERATORS[relation][at.inverted]
        return Written(helper, _argument(text, right), integer_of(right), operator, negated, code)
    others = at.args[1:] if at.args else test.args if test.word != "holds" else ()
    argument = ",".join([_argument(text, arg) for arg in others]) or None
    value = integer_of(others[0]) if len(others) == 1 else None
    return Written(helper, argument, value, None, negated, code)


def _argument(text: str, value: Thing) -> str:
    if (number := integer_of(value)) is not None:
        return "+".join(getattr(value, "names", ())) or str(number)
    at = getattr(value, "at", None)
    return text[at.start : at.end] if at and at.end else "?"
