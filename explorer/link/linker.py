"""Links one script against the library.

The top level is walked first, then each function once, callers before callees, so that parameters have the
types which their uses hand to them. A card depends on nothing but the library.
"""

from itertools import islice

from explorer.link import stages
from explorer.link.callbacks import CallbackGraph
from explorer.link.effects import CALLBACKS, GETTERS, SETTERS, TRACKED, EffectTracker
from explorer.link.facts import MAX_LIST, CallSite, Effect, Fact, Function, LinkedScript, Table, Use
from explorer.link.globals_and_tables import GlobalsAndTables
from explorer.link.library import CLASSES, Callee, Library, Namespace
from explorer.link.methods import MethodResolver
from explorer.link.side_effects import TABLE_MUTATORS
from explorer.link.tracer import Trace, arithmetic_result
from explorer.link.values import (
    TEXT_MAKERS,
    THIS_CARD,
    UNKNOWN,
    YOU,
    Identity,
    Value,
    constant,
    integer,
    integer_of,
    key_of,
    text_result,
    typed,
)
from explorer.lua import syntax as s
from explorer.model.loading import ENTRY_POINT

SMALLEST_PLAIN_PASSCODE = 100_000  # below it, a number counts as a card only where a passcode is expected
_PATIENT_PASSES = 3  # real scripts settle by then; a chain of doubts could ask for a pass per link
_CALL_ANYTHING = ("pcall", "xpcall")
_OF_THIS_EFFECT = {"Effect.GetHandler": THIS_CARD, "Effect.GetHandlerPlayer": YOU}
_SPECIAL = frozenset({"GetID", *_CALL_ANYTHING, *TEXT_MAKERS, *_OF_THIS_EFFECT, *GETTERS})


def link_script(name: str, card_id: int | None, chunk: s.Chunk, library: Library) -> LinkedScript:
    doubts: set[Fact] = set()
    passes = 0
    while True:
        linker = Linker(library, chunk, card_id, doubts)
        linker.run(name)
        if not (linker.needs_another_pass or linker.graph.needs_another_pass):
            return linker.result(name)
        passes += 1
        if passes == _PATIENT_PASSES:
            linker.doubt_every_table()
            doubts.update((variable, trait) for variable in chunk.variables for trait in ("type", "identity"))


class Linker(GlobalsAndTables):
    def __init__(self, library: Library, chunk: s.Chunk, card_id: int | None, doubts: set[Fact]) -> None:
        super().__init__(library, chunk, card_id, doubts)
        self.calls: list[CallSite] = []
        self.sites: dict[s.Node, CallSite] = {}
        self.initializers: dict[s.Variable, s.Node] = {}
        self.declarations: dict[s.Variable, s.Node] = {}
        self.numbers: list[tuple[s.Node, int]] = []
        self.tracker = EffectTracker()
        self.methods = MethodResolver(library)
        self.graph = CallbackGraph(library, doubts)

    def run(self, script: str) -> None:
        graph = self.graph
        graph.runs_at(self.functions[0], stages.LOAD)
        self._link_function(self.functions[0])
        waiting = list(graph.ready)
        graph.ready.clear()
        self._offer_entry_points(script)
        graph.ready += waiting
        for leftover in self.functions:
            while graph.ready:
                function = graph.ready.popleft()
                if function.created and not function.linked:
                    self._link_function(function)
            if not leftover.linked:
                self._link_function(leftover)
        for site in self.methods.ambiguous:
            if self.methods.infer(site) and site.callee:
                site.params = site.callee.bind(site.args)
        for table in self.lent if self.changes_unknown_table else ():
            self.lose(table)
        graph.spread_stages(self.calls)
        self.tracker.finish()

    def _offer_entry_points(self, script: str) -> None:
        for store in self.stores:
            function = store.value.ref
            if type(function) is not Function:
                continue
            if store.table and store.key == ENTRY_POINT:
                self.graph.runs_at(function, stages.REGISTER)
                self.graph.offer(function, (THIS_CARD,))
            elif (helper := self.library.data.helpers.get(function.name or "")) and helper.script == script:
                params = (param for param in helper.contract.params if param.name != "...")
                kinds = (f"{p.type}|nil" if p.optional and p.type != "any" else p.type for p in params)
                self.graph.offer(function, tuple(map(typed, kinds)))

    def _link_function(self, function: Function) -> None:
        node = function.node
        assert node is not None
        function.linked = True
        self.owner, self.frame, self.depth, self.guard = function, node.index, 0, stages.ANY
        for place, variable in enumerate(node.params):
            if variable.reads or variable.writes:
                self.slots[variable] = function.params.get(place, UNKNOWN)
        made_before = len(self.tracker.effects)
        self.block(node.body)
        for effect in self.tracker.effects[made_before:]:
            self.graph.connect_effect(effect)

    def result(self, name: str) -> LinkedScript:
        size = len(self.chunk.text)
        self.calls.sort(key=lambda site: site.node.start * size - site.node.end)  # the outer one of two first
        self.tracker.effects.sort(key=lambda effect: effect.site.node.start)
        has_own_logic = ENTRY_POINT in self.own_table.fields
        return LinkedScript(
            name,
            self.card_id,
            self.chunk,
            self.library,
            self.own_table,
            self.functions,
            self.calls,
            self.sites,
            self.values,
            self.initializers,
            self.methods.classes,
            self.graph.uses,
            self.tracker.effects,
            self.stores,
            self.missing,
            self.constants,
            self.jumps,
            self.numbers,
            {subject for subject, _ in self.doubts},
            None if has_own_logic else self.tracker.loaded_card,
        )

    def literal(self, node: s.Literal) -> Value:
        number = node.value
        if type(number) is not int:
            return constant(number)
        if number >= SMALLEST_PLAIN_PASSCODE and self.chunk.text[node.start] != "0":
            self.numbers.append((node, number))
        return integer(number)

    def field(self, node: s.Field) -> Value:
        base = node.base
        if type(base) is not s.Name or base.variable is not None or self.globals.fields:
            return self.member(self.value(base), node.name, node)
        if known := self.library.members.get((base.name, node.name)):
            self.values[base], value = known
            return value
        value = super().field(node)
        if type(value.ref) is Callee and type(self.values[base].ref) is Namespace:  # then the reads leave no trace
            self.library.members.put((base.name, node.name), (self.values[base], value))
        return value

    def index(self, node: s.Index) -> Value:
        value = super().index(node)
        self._link_to_declaration(node.base)
        if (integer_of(value) or 0) >= SMALLEST_PLAIN_PASSCODE:
            self.numbers.append((node, integer_of(value) or 0))
        return value

    def unary(self, node: s.Unary) -> Value:
        value = super().unary(node)
        table = self.values[node.operand].ref
        if node.operator == "#" and type(table) is Table and table.length is not None and self.is_intact(table):
            return constant(table.length)
        return value

    def function(self, node: s.Function) -> Value:
        function = self.functions[node.index]
        function.created, function.parent = True, self.owner
        if function.params:  # its uses were met before its definition
            self.graph.ready.append(function)
        return function.value

    def declare(self, variable: s.Variable, value: Value, node: s.Node | None) -> None:
        self.slots[variable] = value
        if node and not variable.writes:
            self.initializers[variable] = node
            self.declarations[variable] = self.statement
        if type(node) is s.Function:
            self._name_function(value, variable.name)

    def merge(self, first: Value, second: Value) -> Value:
        if first.ref is not second.ref and first.type == second.type == "function":
            either = Function()
            either.forwards = [first, second]
            either.edges = [(value.ref, -1) for value in either.forwards if type(value.ref) is Function]
            return either.value
        return super().merge(first, second)

    def returned(self, values: list[Value]) -> None:
        self.tracker.returns += 1
        for value in values:
            self.lose(value)

    def jump(self, node: s.Jump) -> bool:
        self.tracker.gotos += node.kind == "goto"
        self.tracker.returns += node.kind == "break"
        if node.kind == "label" and self.tracker.gotos:
            self.doubt_skippable_stores()
        return super().jump(node)

    def passed(self, node: s.Node) -> Value:
        value = self.values[node] = self._expressions[type(node)](self, node)
        if value.type == "function" and type(node) in (s.Name, s.Field, s.Index):
            site = CallSite(node, self.owner, self.guard, self.statement, [], [])
            self._identify(site, node, value)
            if site.resolution == "alias":  # the helper's own row is where the alias is made
                site.helper, site.callee, site.resolution = None, None, "script"
            if type(value.ref) is Callee:
                self.tracker.hand_on(value.ref.name, site)
            self.calls.append(site)
        return value

    def _identify(self, site: CallSite, node: s.Node, value: Value) -> None:
        ref = value.ref
        if type(ref) is Callee:
            site.helper, site.callee = ref.name, ref
            site.resolution = "direct" if self._library_path(node) == ref.name else "alias"
        elif type(ref) is Function:
            site.function, site.resolution = ref, "script"
            self._link_to_declaration(node)
        elif self.missing and self.missing[-1].node is node:
            site.helper = path = self._library_path(node)
            absent = path and path.partition(".")[0] in self.library.data.absent_namespaces
            site.resolution = "unknown" if absent else "undefined"

    def _link_to_declaration(self, node: s.Node) -> None:
        if type(node) is s.Name and node.variable in self.declarations:
            self.jumps.append((node, self.declarations[node.variable]))

    def _library_path(self, node: s.Node) -> str | None:
        if type(node) is s.Field and type(base := self.values[node.base].ref) is Namespace:
            return f"{base.path}.{node.name}".removeprefix("_G.")
        return node.name if type(node) is s.Name and not node.variable else None

    def call(self, node: s.Call) -> Value:
        source = node.callee
        target = self.values[source] = self._expressions[type(source)](self, source)
        if node.method is None:
            args: list[Value] = []
            site = CallSite(node, self.owner, self.guard, self.statement, node.args, args)
            self._identify(site, source, target)
        else:
            args = [target]
            site = CallSite(node, self.owner, self.guard, self.statement, [source, *node.args], args)
            if target.type == "table" and target.ref:
                self._identify(site, node, self.member(target, node.method, node))
            else:
                self.methods.resolve(site, node, target)
        self.sites[node] = site
        self.calls.append(site)
        if node.args:
            for argument in node.args:
                args.append(self.passed(argument))
            if type(argument) is s.Call:
                inner = self.sites[argument].callee
                site.spread = inner is None or not inner.single_result
            elif type(argument) is s.Vararg:
                site.spread = True
        return self._call_helper(site) if site.helper else self._call_other(site)

    def _call_other(self, site: CallSite) -> Value:
        function = site.function
        if function is None:
            return self._call_unknown(site)
        for arg in site.args:
            self.lose(arg)
        self.graph.note_chk(site, function, range(len(site.args)))
        self.graph.hand_over(Use(function.value, site, None, None, tuple(site.args), site.spread))
        self.owner.edges.append((function, self.guard))
        if function.node is None:
            return UNKNOWN
        match function.node.returns:
            case [s.Return(values=[s.Function(index=index)])]:  # a factory of closures
                return self.functions[index].value
        return UNKNOWN

    def _call_unknown(self, site: CallSite) -> Value:
        for arg in site.args:
            self.lose(arg)
        # A misspelt or ambiguous method is no stranger's code.
        for arg in site.args[type(site.node) is s.Call and site.node.method is not None :]:
            if type(arg.ref) is Effect and arg.ref.site.owner is self.owner:
                self.tracker.hand_to_unknown(arg.ref, site)
        return UNKNOWN

    def _call_helper(self, site: CallSite) -> Value:
        name, callee, args = site.helper, site.callee, site.args
        result = self.tracker.apply(name, args, site, self.depth, False) if name in TRACKED else None
        if callee is not None and callee.is_plain and name not in _SPECIAL:
            site.params = callee.bind(args)
            for arg in args:
                if arg.ref is not None and (type(arg.ref) is not Effect or name not in TRACKED):
                    self._hand_to_helper(site, callee, args, None)
                    break
            return result or callee.first_result
        if name == "GetID" and self.card_id is not None:  # every library has it, even one that is not indexed
            site.results = self.script_tables["self_table"], self.script_tables["self_code"]
            result = site.results[0]
        if callee is None:
            return result or (UNKNOWN if name in TRACKED else self._call_unknown(site))
        site.params = callee.bind(args)
        helper = callee.helper
        if helper.mutates:
            changed = (
                arg
                for place, (arg, param) in enumerate(zip(args, site.params, strict=True))
                if helper.may_change(place) and not (param and param.type in CLASSES)
            )
            self.changes_unknown_table |= any(arg.ref is None and arg.type in (None, "table") for arg in changed)
        if name in _CALL_ANYTHING:
            self._call_unknown(site)
        if helper.takes_named and callee.is_named_call(args):
            site.spread = True
            self.lose(args[0])
            args = []
        made = Function(made_by=site) if callee.makes_function else None
        self._hand_to_helper(site, callee, args, made)
        if made:
            return made.value
        if name in TEXT_MAKERS:
            result = text_result(callee.name, args)
        elif name in GETTERS:
            result = self.tracker.get(GETTERS[name], args, site, self.depth)
        elif args and args[0].identity is Identity.THIS_EFFECT:
            result = result or _OF_THIS_EFFECT.get(callee.name)
        if result is None and callee.is_traced and name not in TRACKED:
            site.results = self._trace(site, callee, args)
            result = site.results[0] if site.results else None
        return result if result and (result.const is not None or result.ref or result.identity) else callee.first_result

    def _hand_to_helper(self, site: CallSite, callee: Callee, args: list[Value], made: Function | None) -> None:
        """What becomes of the functions, tables and effects among a helper's arguments."""
        name, helper = callee.name, callee.helper
        for place, arg in enumerate(args):
            if arg.ref is None:
                continue
            if arg.type == "function":
                # A tracked effect's callbacks are connected when the effect is complete.
                if not (SETTERS.get(name) in CALLBACKS and type(args[0].ref) is Effect):
                    self.graph.connect(site, arg, site.params[place], made)
            elif type(arg.ref) is Table:
                if helper.may_change(place) or not helper.has_signature or name in TABLE_MUTATORS:
                    self.lose(arg)
                self.lent.append(arg)
                if (param := site.params[place]) and param.callback:  # a list of alternatives
                    for item in islice(arg.ref.fields.values(), MAX_LIST):
                        if item.type == "function":
                            self.graph.connect(site, item, param, made)
            elif type(arg.ref) is Namespace and helper.may_change(place):
                self.doubt_member(arg.ref, key_of(args[1]) if name == "rawset" and args[1:] else None)
            elif helper.origin != "engine" and not helper.touches_effects and name not in TRACKED:
                self.lose(arg)  # an Effect, which may come back as a result

    def _trace(self, site: CallSite, callee: Callee, args: list[Value]) -> tuple[Value, ...]:
        if result := arithmetic_result(callee, args):
            return (result,)
        made_before = len(self.tracker.effects)
        results = Trace(self.library, self.tracker, site, self.script_tables).run(callee, args, site.spread, self.depth)
        for effect in self.tracker.effects[made_before:]:
            effect.conditional = effect.depth > self.depth
            effect.depth = self.depth
        return tuple(results)

    def further_result(self, node: s.Call, place: int) -> Value:
        site = self.sites[node]
        if site.helper == "GetID" and place == 2 and site.callee and site.callee.helper.definition:
            site.results = self._trace(site, site.callee, [])
        known = site.results[place] if place < len(site.results) else UNKNOWN
        if known.const is not None or known.ref or site.callee is None:
            return known
        return site.callee.result(place)
