"""Decides which function `x:Name()` calls."""

from collections import defaultdict

from explorer.link.facts import CallSite
from explorer.link.library import CLASSES, Library
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s


class MethodResolver:
    """By the receiver's type if that is known; else by the one class that has such a method; else by what the
    rest of the script does with the same variable. What is still open after that stays `ambiguous`."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.classes: defaultdict[s.Variable, set[str]] = defaultdict(set)
        self.ambiguous: list[CallSite] = []
        self._methods = library.memos["methods"]

    def resolve(self, site: CallSite, node: s.Call, receiver: Value) -> None:
        owner = without_nil(receiver.type)
        if owner in CLASSES or owner == "string":
            self._settle(site, node, owner, "receiver")
            return
        owners = self.library.classes_with_method.get(node.method or "", ())
        if len(owners) == 1:
            self._settle(site, node, owners[0], "inferred")
        elif owners and not self.infer(site):
            site.resolution = "ambiguous"
            self.ambiguous.append(site)

    def infer(self, site: CallSite) -> bool:
        node = site.node
        assert type(node) is s.Call
        variable = node.callee.variable if type(node.callee) is s.Name else None
        seen = self.classes.get(variable, ()) if variable and not variable.writes else ()
        if len(seen) != 1 or (owner := next(iter(seen))) not in self.library.classes_with_method[node.method or ""]:
            return False
        self._settle(site, node, owner, "inferred")
        return True

    def _settle(self, site: CallSite, node: s.Call, owner: str, resolution: str) -> None:
        known = self._methods.get((owner, node.method))
        if known is None:
            name = f"{owner}.{node.method}"
            known = self._methods[owner, node.method] = name, self.library.callee(name)
        site.helper, site.callee = known
        site.resolution = resolution if site.callee else "undefined"
        if type(node.callee) is s.Name and node.callee.variable:
            self.classes[node.callee.variable].add(owner)
