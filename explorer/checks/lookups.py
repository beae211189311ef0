"""A script's facts arranged by what rules ask for. Each is built on first use, so a clean script pays for none."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from explorer.link.effects import LOAD_SCRIPT, REGISTRARS, SETTERS
from explorer.link.facts import CallSite, Effect, LinkedScript, Store, Table, Use
from explorer.link.library import Namespace
from explorer.link.stages import is_chk
from explorer.lua import syntax as s
from explorer.model.loading import file_named

LOADERS = frozenset({LOAD_SCRIPT, "require", "dofile", "loadfile"})

Key = TypeVar("Key")
Item = TypeVar("Item")


def grouped(pairs: Iterable[tuple[Key, Item]]) -> defaultdict[Key, list[Item]]:
    groups: defaultdict[Key, list[Item]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


class Lookups:
    def __init__(self, linked: LinkedScript) -> None:
        self.linked = linked

    @cached_property
    def stores(self) -> defaultdict[tuple[Table | None, s.Scalar], list[Store]]:
        return grouped(((store.table, store.key), store) for store in self.linked.stores)

    @cached_property
    def variables(self) -> defaultdict[str, list[s.Variable]]:
        return grouped((variable.name, variable) for variable in self.linked.chunk.variables)

    @cached_property
    def global_reads(self) -> defaultdict[str, list[s.Name]]:
        return grouped((node.name, node) for node in self.linked.values if type(node) is s.Name and not node.variable)

    @cached_property
    def member_reads(self) -> defaultdict[s.Scalar, list[s.Node]]:
        """By the member's name, whatever it is read from. None stands for a computed string."""
        return self._by_member_name(self.linked.values)

    @cached_property
    def member_writes(self) -> defaultdict[s.Scalar, list[s.Node]]:
        return self._by_member_name(target for function in self.linked.chunk.functions for target in function.stores)

    def _by_member_name(self, nodes: Iterable[s.Node]) -> defaultdict[s.Scalar, list[s.Node]]:
        found: defaultdict[s.Scalar, list[s.Node]] = defaultdict(list)
        for node in nodes:
            if type(node) is s.Field:
                found[node.name].append(node)
            elif type(node) is s.Index and (key := self.linked.values.get(node.key)) and key.type == "string":
                found[key.const].append(node)
        return found

    @cached_property
    def followed_writes(self) -> set[s.Node]:
        """The assignments whose table the linker knows."""
        return {store.node for store in self.linked.stores}

    @cached_property
    def raw_globals(self) -> set[s.Scalar]:
        """The names that `rawset` gives to `_G`. None stands for a computed one."""
        calls = (site.args for site in self.linked.calls if site.helper == "rawset" and site.args[1:])
        return {key.const for table, key, *_ in calls if type(table.ref) is Namespace and table.ref.path == "_G"}

    @cached_property
    def computes_member_names(self) -> bool:
        computed = (store for store in self.linked.stores if store.table and store.key is None)
        return bool(self.member_writes[None]) or any(
            store.value.type == "function" or (store.value.type is None and not store.owner.parent)
            for store in computed
        )

    @cached_property
    def table_keys(self) -> set[s.Scalar]:
        tables = {value.ref for value in self.linked.values.values() if type(value.ref) is Table}
        return {key for table in tables for key in table.fields}

    @cached_property
    def table_name(self) -> str:
        """What the script calls its own table."""
        for store in self.linked.stores:
            if store.table is self.linked.table and type(store.node) is s.Field:
                return self.linked.chunk.source(store.node.base)
        return f"c{self.linked.card_id}"

    @cached_property
    def helpers(self) -> set[str | None]:
        return {site.helper for site in self.linked.calls}

    @cached_property
    def loads(self) -> set[str | None]:
        """The files that the script loads. None stands for a computed name."""
        named = (site.args[0].const for site in self.linked.calls if site.helper in LOADERS and site.args)
        return {file_named(name) if type(name) is str else None for name in named}

    @cached_property
    def chooses_its_own_chk(self) -> bool:
        """Whether the script calls one of its costs or targets itself, as in `cm.target(e,tp,eg,ep,ev,re,r,rp,0)`."""
        called = (site.function.node for site in self.linked.sites.values() if site.function and site.function.node)
        return any(is_chk(variable) for node in called for variable in node.params)

    @cached_property
    def uses_of(self) -> defaultdict[object, list[Use]]:
        return grouped((use.function.ref, use) for use in self.linked.uses)

    @cached_property
    def uses_at(self) -> defaultdict[CallSite, list[Use]]:
        return grouped((use.site, use) for use in self.linked.uses)

    @cached_property
    def effects_made_by(self) -> defaultdict[CallSite, list[Effect]]:
        return grouped((effect.site, effect) for effect in self.linked.effects)

    @cached_property
    def calls_given(self) -> defaultdict[Effect, list[tuple[CallSite, int]]]:
        """The calls that get an effect, and as which argument."""
        arguments = ((arg.ref, site, place) for site in self.linked.calls for place, arg in enumerate(site.args))
        return grouped((ref, (site, place)) for ref, site, place in arguments if type(ref) is Effect)

    @cached_property
    def sets_unknown_effect(self) -> bool:
        setters = (site for site in self.linked.sites.values() if site.helper in SETTERS and site.args)
        return any(type(site.args[0].ref) is not Effect for site in setters)

    @cached_property
    def registers_unknown_effect(self) -> bool:
        return any(
            not any(type(arg.ref) is Effect for arg in site.args)
            for site in self.linked.sites.values()
            if site.helper in REGISTRARS or site.helper == "Effect.Clone"
        )
