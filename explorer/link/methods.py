"""Decides which function `x:Name()` calls."""

from collections import defaultdict

from explorer.link.facts import CallSite
from explorer.link.library import CLASSES, Library, Method
from explorer.link.values import Value, without_nil
from explorer.lua import syntax as s


class MethodResolver:
    """By the receiver's type if that is known; else by the one class that has such a method; else by what the
    rest of the script does with the same variable. What is still open after that stays `ambiguous`."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.classes: defaultdict[s.Variable, set[str]] = defaultdict(set)
        self.ambiguous: list[CallSite] = []
        self._methods = library.methods

    def resolve(self, site: CallSite, node: s.Call, receiver: Value) -> None:
        known = self._methods.get((receiver.type, node.method))
        if known is None:
            known = self._methods.put((receiver.type, node.method), self._look_up(receiver.type, node.method or ""))
        if known:
            self._settle(site, node, known)
        elif node.method in self.library.classes_with_method and not self.infer(site):
            site.resolution = "ambiguous"
            self.ambiguous.append(site)

    def _look_up(self, receiver_type: str | None, method: str) -> Method | tuple[()]:
        owner = without_nil(receiver_type)
        if owner in CLASSES or owner == "string":
            return self._method(owner, method, "receiver")
        owners = self.library.classes_with_method.get(method, ())
        return self._method(owners[0], method, "inferred") if len(owners) == 1 else ()

    def _method(self, owner: str, method: str, resolution: str) -> Method:
        name = f"{owner}.{method}"
        callee = self.library.callee(name)
        return owner, name, callee, resolution if callee else "undefined"

    def infer(self, site: CallSite) -> bool:
        node = site.node
        assert type(node) is s.Call
        variable = node.callee.variable if type(node.callee) is s.Name else None
        seen = self.classes.get(variable, ()) if variable and not variable.writes else ()
        if len(seen) != 1 or (owner := next(iter(seen))) not in self.library.classes_with_method[node.method or ""]:
            return False
        self._settle(site, node, self._method(owner, node.method or "", "inferred"))
        return True

    def _settle(self, site: CallSite, node: s.Call, method: Method) -> None:
        owner, site.helper, site.callee, site.resolution = method
        if type(node.callee) is s.Name and node.callee.variable:
            self.classes[node.callee.variable].add(owner)
