"""Finds a script's filters and where each is used."""

from msgspec import Struct

from explorer.describe.conditions import THE_GROUP, Conditions, Extras
from explorer.describe.english import noun_phrase, sentence
from explorer.describe.logic import Tree, to_sql
from explorer.describe.nouns import THE_SUBJECT
from explorer.describe.phrases import FILTER_ROLES, Binding
from explorer.link.facts import CallSite, Function, Use
from explorer.link.library import Callee
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s

GROUP_CHECK = "group_check"


class FilterUse(Struct):
    site: CallSite
    param: str | None
    role: str
    wrapper: str | None


class Filter(Struct):
    name: str | None  # None if it is written in place
    node: s.Node
    role: str  # of its first use
    tree: Tree
    uses: list[FilterUse]

    @property
    def summary(self) -> str:
        return sentence(self.tree) if self.role == GROUP_CHECK else noun_phrase(self.tree)

    @property
    def sql(self) -> str | None:
        return None if self.role == GROUP_CHECK else to_sql(self.tree)


def find_filters(reader: Conditions) -> list[Filter]:
    linked = reader.linked
    found: dict[object, Filter] = {}
    other_callbacks = set()
    for use in linked.uses:
        role = "material" if use.role == "material_slot" else use.role
        site = use.site
        if role not in FILTER_ROLES and role != GROUP_CHECK:
            if role:
                other_callbacks.add(use.function.ref)
            continue
        wrapping = site.callee is not None and site.callee.contract.wraps is not None
        value, wrapper = _inside_wrappers(use.function)
        place = _subject_place(reader, use, value, wrapper)
        own = type(value.ref) is Function and value.ref.node is not None
        if use.forwarded or (wrapping and not own):
            continue
        if place is None:
            other_callbacks.add(value.ref)
            continue
        key = (
            value.ref
            if own or (wrapper is None and type(value.ref) is Function)
            else (site, use.param and use.param.name)
        )
        if key not in found:
            found[key] = _describe(reader, use, value if own else use.function, role, place)
        elif not wrapping and all(_is_wrapper(earlier.site) for earlier in found[key].uses):
            found[key].role = role
        param = use.param or (site.params[1] if site.helper == "Effect.SetTarget" and len(site.params) > 1 else None)
        entry = FilterUse(site, param.name if param else None, role, wrapper)
        if entry not in found[key].uses:
            found[key].uses.append(entry)
    # Predicates that are only called directly, read by the library, or never used.
    for function in linked.functions[1:]:
        node = function.node
        if (
            node
            and function.name
            and function not in found
            and function not in other_callbacks
            and _is_card(reader, function, 0)
            and reader.returns_truth(node)
        ):
            found[function] = Filter(function.name, node, "filter", reader.filter_tree(function.value, 0, []), [])
    return sorted(found.values(), key=lambda entry: entry.node.start)


def _is_wrapper(site: CallSite) -> bool:
    return site.callee is not None and site.callee.contract.wraps is not None


def _inside_wrappers(value: Value) -> tuple[Value, str | None]:
    """The one function under wrappers that keep its meaning, and the outermost of them."""
    outermost = None
    while type(value.ref) is Function and (site := value.ref.made_by) and site.callee and site.args:
        wraps = site.callee.contract.wraps
        if wraps is None or wraps.how != "same":
            break
        value, outermost = site.args[0], outermost or site.helper
    return value, outermost


def _subject_place(reader: Conditions, use: Use, value: Value, wrapper: str | None) -> int | None:
    wanted = "Group" if use.role == GROUP_CHECK else "Card"
    kinds = [without_nil(arg.type) for arg in use.passed or ()]
    if wrapper or use.passed is None:
        return 0
    if wanted in kinds:
        return kinds.index(wanted)
    # A lasting effect's target gets the card second, if its code has it get a card at all.
    return 1 if type(value.ref) is Function and _is_card(reader, value.ref, 1) else None


def _is_card(reader: Conditions, function: Function, place: int) -> bool:
    if function.node is None or place >= len(function.node.params):
        return False
    variable = function.node.params[place]
    if place in function.params and function.params[place].type:
        return without_nil(function.params[place].type) == "Card"
    return reader.linked.classes.get(variable) == {"Card"} or any(
        param and param.type == "Card" and type(node) is s.Name and node.variable is variable
        for call in function.node.calls
        for node, param in zip(reader.linked.sites[call].nodes, reader.linked.sites[call].params, strict=False)
    )


def _describe(reader: Conditions, use: Use, value: Value, role: str, place: int) -> Filter:
    ref, site = value.ref, use.site
    written = next((node for node, arg in zip(site.nodes, site.args, strict=True) if arg is value), site.node)
    node = ref.node if type(ref) is Function and ref.node else written
    name = ref.name if isinstance(ref, Function | Callee) else None
    extras = _shared_extras(reader, ref) if type(ref) is Function and ref.node else _extras(use)
    subject = THE_GROUP if role == GROUP_CHECK else THE_SUBJECT
    return Filter(name, node, role, reader.filter_tree(value, place, extras, written, subject), [])


def _extras(use: Use) -> Extras:
    callback = use.param.callback if use.param else None
    return Binding.of(use.site).extras() if callback and callback.extra else []


def _shared_extras(reader: Conditions, function: Function) -> Extras:
    """The further arguments, if every use passes the same: one row has to be true of them all."""
    if function.node is None or len(function.node.params) < 2:
        return []
    linked = reader.linked
    uses = [use for use in linked.uses if use.function.ref is function]
    # Where it is mentioned but not handed to a known callback, it may get anything.
    mentions = sum(site.function is function for site in linked.calls)
    if mentions > sum(not use.forwarded for use in uses):
        return []
    calls = [use for use in uses if use.passed is not None or not _is_wrapper(use.site)]
    passed = {tuple(reader.handed(*extra) for extra in _extras(use)) for use in calls}
    return [(value, None) for value in passed.pop()] if len(passed) == 1 else []
