"""The functions that a script hands over and has yet to define, with the parameters that they will get."""

from collections.abc import Iterator
from typing import NamedTuple

from explorer.link import effects
from explorer.link.facts import CallSite, Effect, LinkedScript
from explorer.lua import syntax as s
from explorer.model.contract import FILTER_ROLES, Param

_FILTER_PARAMETERS = 3  # some helpers pass many more, which hardly a card reads


class Callback(NamedTuple):
    name: str  # such as `cm.target`
    params: list[str]
    node: s.Node  # where it is handed over

    @property
    def heading(self) -> str:
        return f"{self.name}({','.join(self.params)})"


def undefined_callbacks(linked: LinkedScript) -> Iterator[Callback]:
    defined = {store.key for store in linked.stores if store.table is linked.table}
    wanted = {read.node for read in linked.missing if read.table is linked.table and read.key not in defined}
    for site in linked.calls if wanted else ():
        for node, param in zip(site.nodes, site.params, strict=False):
            if node in wanted and type(node) is s.Field and param and param.callback:
                yield Callback(linked.chunk.source(node), parameters_for(linked, site, param), node)


def parameters_for(linked: LinkedScript, site: CallSite, param: Param) -> list[str]:
    """The names that a callback's parameters go by, where it is this argument of this call."""
    names = [argument.split()[0] for argument in param.callback.args] if param.callback else []
    field, effect = effects.SETTERS.get(site.helper or ""), site.args[0].ref if site.args else None
    if field and type(effect) is Effect and effects.kind_of(effect, linked.library) == "lasting":
        return ["e", "c"] if field in ("target", "value") else ["e"]
    if param.callback and param.callback.extra:
        extras = (node for node, to in zip(site.nodes, site.params, strict=False) if to and to.name == "...")
        names += (
            node.name if type(node) is s.Name and node.name not in names else f"arg{place}"
            for place, node in enumerate(extras, 1)
        )
    elif param.role in FILTER_ROLES:
        del names[_FILTER_PARAMETERS:]
    return [name for name in names if name != "chkc"]  # only an effect that targets cards reads it
