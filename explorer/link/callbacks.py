"""Who calls each of a script's functions, with what, and in which stages."""

from collections import deque
from collections.abc import Sequence
from functools import cache

from explorer.link import effects
from explorer.link.facts import CallSite, Effect, Fact, Function, Use
from explorer.link.library import Helper, Library, callback_values
from explorer.link.stages import ANY, IN_DUEL, is_chk, mask_of, misleading
from explorer.link.values import UNKNOWN, Identity, Value, integer_of, typed, without_nil
from explorer.model.contract import Param

_MAX_FORWARDS = 64  # wrappers followed for one use


class CallbackGraph:
    def __init__(self, library: Library, doubts: set[Fact]) -> None:
        self.library = library
        self.uses: list[Use] = []
        self.ready: deque[Function] = deque()  # functions whose callers are known, to be linked next
        self.needs_another_pass = False
        self._doubts = doubts
        self._seeds: list[tuple[Function, int]] = []
        self._own_chks: list[tuple[CallSite, Function, int]] = []

    def _doubt(self, trait: Fact, relied_on: bool) -> None:
        self.needs_another_pass |= relied_on and trait not in self._doubts
        self._doubts.add(trait)

    def runs_at(self, function: Function, stages: int) -> None:
        self._seeds.append((function, stages))

    def hand_over(self, use: Use) -> None:
        self.uses.append(use)
        if type(use.function.ref) is not Function or use.passed is None:
            return
        reached = [use.function.ref]
        for function in reached:
            for inner in function.forwards:
                if inner.ref not in reached and len(reached) < _MAX_FORWARDS:
                    self.uses.append(Use(inner, use.site, use.param, use.role, use.passed, use.open, True))
                    if type(inner.ref) is Function:
                        reached.append(inner.ref)
            self.offer(function, use.passed)

    def note_chk(self, site: CallSite, function: Function, places: Sequence[int], first: int = 0) -> None:
        """A script may give `chk` a value of its choosing. Arguments at `places` go to parameters from `first` on."""
        for number, variable in enumerate(function.node.params[first:] if function.node else ()):
            if is_chk(variable):
                place = places[number] if number < len(places) else None
                given = (None, None) if place is None else (site.nodes[place], integer_of(site.args[place]))
                self._own_chks.append((site, function, misleading(*given)))

    def offer(self, function: Function, passed: tuple[Value, ...]) -> None:
        """Parameters take a type and an identity from their uses, never a value."""
        if function.node is None:
            return
        for place, variable in enumerate(function.node.params[: len(passed)]):
            if place > 1 and not variable.reads:  # most of an effect callback's nine are never read
                continue
            value = passed[place]
            kind = value.type if value.type != "nil" else None
            identity = value.identity
            earlier = function.params.get(place)
            if earlier and earlier.type and kind and without_nil(earlier.type) != without_nil(kind):
                self._doubt((variable, "type"), function.linked)
            if earlier and earlier.identity != identity:
                self._doubt((variable, "identity"), function.linked and earlier.identity is not None)
            if self._doubts and (variable, "identity") in self._doubts:
                identity = None
            if self._doubts and (variable, "type") in self._doubts:
                function.params[place] = UNKNOWN
            else:
                kind = (earlier and earlier.type) or kind
                function.params[place] = _identified(kind, identity) if identity else typed(kind)
        self.ready.append(function)

    def connect(self, site: CallSite, value: Value, param: Param | None, made: Function | None) -> None:
        """A function is an argument of a helper. `made` is the function that the helper returns, if any."""
        callback = param.callback if param else None
        passed, is_open = callback_values(*callback.args) if param and callback else (None, False)
        if passed is not None and callback and callback.extra:
            extras = [place for place, to in enumerate(site.params) if to and to.name == "..."]
            if type(value.ref) is Function:
                self.note_chk(site, value.ref, extras, len(passed))
            passed, is_open = (*passed, *(site.args[place] for place in extras)), is_open or site.spread
        if made and is_open and site.callee and site.callee.contract.wraps and not (callback and callback.extra):
            made.forwards.append(value)
            passed = None
        self.hand_over(Use(value, site, param, param.role if param else None, passed, is_open))
        if type(value.ref) is not Function:
            return
        if param and param.stages:
            self.runs_at(value.ref, mask_of(param.stages))
        elif made:
            made.edges.append((value.ref, -1))
        elif callback or (param and site.callee and param.name in site.callee.helper.invokes):
            site.owner.edges.append((value.ref, site.guard))
        elif site.callee and not _may_keep_functions(site.callee.helper):
            # While a card is set up, it may still store one in a table for later.
            site.owner.edges.append((value.ref, site.guard & IN_DUEL))

    def connect_effect(self, effect: Effect) -> None:
        """Only when an effect is complete is it known how the engine calls its callbacks."""
        kind = effects.kind_of(effect, self.library)
        for field in effects.CALLBACKS:
            setting = effect.settings.get(field)
            if setting is None or (value := setting.value).type != "function":
                continue
            stages, passed, is_open = effects.calling_convention(kind, field)
            role = field
            if field == "target" and (kind == "lasting" or effects.grants_procedure(effect, self.library)):
                role, passed = "affected", passed[:1]
            self.hand_over(Use(value, setting.site, None, role, passed, is_open))
            if type(value.ref) is Function:
                self.runs_at(value.ref, stages)

    def spread_stages(self, calls: list[CallSite]) -> None:
        self._spread()
        misled = {function for site, function, wrong_in in self._own_chks if site.stages & wrong_in}
        if not misled:
            return
        # Their tests of `chk` say nothing about the stage, nor do those of the functions that they hand it on to.
        misled.update(function for _, function, _ in self._own_chks)
        for site in calls:
            if site.owner in misled:
                site.guard = ANY
        for function in misled:
            function.edges = [(callee, ANY) for callee, _ in function.edges]
            self._seeds += ((callee, function.stages) for callee, _ in function.edges)
        self._spread()

    def _spread(self) -> None:
        pending = self._seeds
        while pending:
            function, stages = pending.pop()
            if stages & ~function.stages:
                function.stages |= stages
                for callee, guard in function.edges:
                    pending.append((callee, function.stages & guard))


@cache
def _identified(kind: str | None, identity: Identity) -> Value:
    return Value(kind, identity=identity)


def _may_keep_functions(helper: Helper) -> bool:
    return helper.definition is None or helper.touches_effects or helper.makes_closures
