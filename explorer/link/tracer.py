"""Walks a library helper's body with the arguments of one call, to see what it computes and which Effects it makes.

Branches that the arguments decide are the only ones taken, so `RD.CannotSpecialSummon(c)` and
`RD.CannotSpecialSummon(c, range)` give different effects, with no knowledge of either in Python.
"""

from collections.abc import Iterable
from functools import reduce
from itertools import zip_longest

from explorer.link.effects import GETTERS, SETTERS, TRACKED, EffectTracker
from explorer.link.evaluator import Evaluator
from explorer.link.facts import CallSite, Effect, Function
from explorer.link.library import Callee, Library
from explorer.link.values import NIL, TEXT_MAKERS, UNKNOWN, Value, binary, constant, text_result
from explorer.lua import syntax as s

_MAX_HELPERS = 200  # entered for one call; only a recursive library comes near it
_MAX_NESTED_HELPERS = 10_000  # for one script; past it, only the helpers that it calls itself are entered


class Trace:
    """One call of a card's, and what all the helpers below it share."""

    def __init__(
        self,
        library: Library,
        tracker: EffectTracker | None = None,
        site: CallSite | None = None,
        script_globals: dict[str, Value] | None = None,
    ) -> None:
        self.library = library
        self.tracker = tracker
        self.site = site
        self.script_globals = script_globals or {}
        self._stack: list[Callee] = []
        self._entered = 0

    def run(self, callee: Callee, args: list[Value], spread: bool, depth: int) -> list[Value]:
        """The helper's results, as far as they are known."""
        self._entered += 1
        spent = False
        if self._stack and self.tracker:
            self.tracker.nested_helpers += 1
            spent = self.tracker.nested_helpers > _MAX_NESTED_HELPERS
        if spent or callee in self._stack or len(self._stack) > 8 or self._entered > _MAX_HELPERS:
            _escape(args)
            return []
        self._stack.append(callee)
        tracer = _Tracer(self, callee, args, depth)
        function = callee.tree.functions[1]
        tracer.frame = 1
        for place, variable in enumerate(function.params):
            tracer.slots[variable] = args[place] if place < len(args) else UNKNOWN if spread else NIL
        if len(args) > len(function.params):
            _escape(args[len(function.params) :])
        if not tracer.block(function.body):
            tracer.results.append([])
        self._stack.pop()
        if len(tracer.results) == 1:
            return tracer.results[0]
        # A guard that returns nothing, such as the one for copied effects, does not hide the effect.
        with_effects = [row for row in tracer.results if any(type(value.ref) is Effect for value in row)]
        columns = zip_longest(*(with_effects or tracer.results), fillvalue=NIL)
        return [reduce(tracer.merge, column) for column in columns]


class _Tracer(Evaluator):
    def __init__(self, trace: Trace, callee: Callee, args: list[Value], depth: int) -> None:
        super().__init__(trace.library, callee.tree, depth)
        self.upvalues = callee.helper.upvalues
        self.args = args
        self.skippable: set[Effect] = set()  # an early exit may have left these as they were
        self.trace = trace
        self.results: list[list[Value]] = []
        self.further: dict[s.Call, list[Value]] = {}

    def returned(self, values: list[Value]) -> None:
        self.results.append(values)
        if self.statement is not self.chunk.functions[1].body[-1]:  # or else nothing is left to skip
            self.skippable.update(_effects_in(self.args + values))
            self.skippable.update(effect for effect in _effects_in(self.slots.values()) if effect.registered)

    def jump(self, node: s.Jump) -> bool:
        self.skippable.update(_effects_in(self.slots.values()))
        return super().jump(node)

    def lose(self, value: Value) -> None:
        if type(value.ref) is Effect:
            value.ref.escaped = True

    def read_path(self, path: str, node: s.Node) -> Value:
        if path in self.upvalues:
            return UNKNOWN
        return self.trace.script_globals.get(path) or self.library.value_of(path) or UNKNOWN

    def function(self, node: s.Function) -> Value:
        for call in node.calls:  # whether and when the closure runs is not followed
            if type(call.callee) is s.Name and call.callee.variable and (name := f"Effect.{call.method}") in SETTERS:
                receiver = self.slots.get(call.callee.variable, UNKNOWN)
                if receiver.ref:
                    self._track(name, [receiver, UNKNOWN])
        return self.closure(None, [])

    def _track(self, name: str, args: list[Value]) -> Value:
        tracker, site = self.trace.tracker, self.trace.site
        if tracker is None or site is None:
            return UNKNOWN
        if name in SETTERS and args and args[0].ref in self.skippable:
            args = [args[0], UNKNOWN]
        return tracker.apply(name, args, site, self.depth, True) or UNKNOWN

    def closure(self, name: str | None, held: list[Value]) -> Value:
        function = Function()
        function.name = name
        function.holds = [value for value in held if value.type == "function"]
        site = self.trace.site
        # Without a contract, this is the only evidence of when the card's own callbacks run.
        if name and site and site.callee and site.callee.helper.status == "derived":
            function.edges = [(value.ref, -1) for value in held if type(value.ref) is Function]
        return function.value

    def further_result(self, node: s.Call, place: int) -> Value:
        results = self.further.get(node, ())
        return results[place] if place < len(results) else UNKNOWN

    def call(self, node: s.Call) -> Value:
        target = self.value(node.callee)
        args = [target] if node.method else []
        for argument in node.args:
            args.append(self.value(argument))
        name = target.ref.name if type(target.ref) is Callee else None
        if node.method:
            owners = self.library.classes_with_method.get(node.method, ())
            owner = "Effect" if type(target.ref) is Effect else owners[0] if len(owners) == 1 else None
            name = f"{owner}.{node.method}"
        trace = self.trace
        if name in TRACKED:
            return self._track(name, args)
        if name in GETTERS and trace.tracker and trace.site:
            return trace.tracker.get(GETTERS[name], args, trace.site, self.depth) or UNKNOWN
        callee = self.library.callee(name) if name else None
        if callee is None:
            if trace.tracker and trace.site and not node.method:
                for effect in _effects_in(args):
                    trace.tracker.hand_to_unknown(effect, trace.site)
            return UNKNOWN
        if name in TEXT_MAKERS:
            return text_result(callee.name, args) or callee.first_result
        if callee.is_traced:
            spread = bool(node.args) and type(node.args[-1]) in (s.Call, s.Vararg)
            if callee.is_named_call(args):
                args, spread = [], True
            results = self.further[node] = trace.run(callee, args, spread, self.depth)
            return results[0] if results else UNKNOWN
        return self.closure(f"{name}(…)", args) if callee.makes_function else callee.first_result


def arithmetic_result(callee: Callee, args: list[Value]) -> Value | None:
    """The result of a helper such as `aux.Stringid`, which needs no trace. None if it reads more than its arguments."""
    function = callee.tree.functions[1]
    if not callee.helper.pure or len(args) != len(function.params):
        return None
    return _calculated(function.returns[0].values[0], args)


def _calculated(node: s.Node, args: list[Value]) -> Value | None:
    if type(node) is s.Binary and node.operator not in ("and", "or"):
        left, right = _calculated(node.left, args), _calculated(node.right, args)
        return left and right and binary(node.operator, left, right)
    if type(node) is s.Name and node.variable and node.variable.position is not None:
        return args[node.variable.position]
    return constant(node.value) if type(node) is s.Literal else None


def _effects_in(values: Iterable[Value]) -> list[Effect]:
    return [value.ref for value in values if type(value.ref) is Effect]


def _escape(values: list[Value]) -> None:
    for effect in _effects_in(values):
        effect.escaped = True
