"""Reads Lua conditions, and whole filter functions, as logic trees.

A function is read as a chain of early returns. Locals that are set once stand for their expression, the
script's own predicates are read in place, and whatever is left becomes a quoted test that may go either way.
"""

import re
from functools import cache, cached_property, lru_cache

from msgspec.structs import replace

from explorer.describe.english import noun_parts, sentence
from explorer.describe.logic import Test, Tree, choose, combine, conjuncts, negate, quoted, size
from explorer.describe.nouns import SUBJECT, THE_SUBJECT, THIS_EFFECT, Binding
from explorer.describe.phrases import Operand
from explorer.describe.single_tests import SingleTests
from explorer.link import stages
from explorer.link.facts import CallSite, Function, LinkedScript
from explorer.link.library import Callee
from explorer.link.values import COMPARISONS, Value, truth
from explorer.lua import syntax as s

Extras = list[tuple[Value, s.Node | None]]

THE_GROUP = Value("Group", gloss="the group")
_MAX_STEPS = 400  # for one function; past it the rest is quoted
_MAX_NESTING = 20
_ARGUMENTS = {
    "re Effect": "that effect",
    "battler Card": "the monster it battles",
    "activator integer": "the activating player",
    "limiter integer": "the player who set the limit",
}
_CANNOT_BE_FALSE = ("integer", "number", "Group")


class Conditions(SingleTests):
    def __init__(self, linked: LinkedScript) -> None:
        super().__init__(linked)
        self.stage = stages.ANY  # decides the tests of `chk`
        self._reading: list[Function] = []
        self._steps = 0
        self._trees: dict[tuple[object, ...], Tree] = {}

    # Filters

    def filter_parts(self, operand: Operand, binding: Binding, plural: bool) -> tuple[str, str]:
        tree = self.callback_tree(operand, binding, THE_SUBJECT)
        if self.paying:  # the cost check has just said it
            tree = _without_ability(tree)
        return noun_parts(tree, plural)

    def callback_tree(self, operand: Operand, binding: Binding | None, subject: Value) -> Tree:
        callback, ref = operand.param.callback, operand.value.ref
        takes_more = type(ref) is not Function or ref.node is None or len(ref.node.params) > 1
        extras = binding.extras() if takes_more and binding and callback and callback.extra else []
        place = _place_of(subject.type, *callback.args) if callback else 0
        return self.filter_tree(operand.value, place, extras, operand.node, subject)

    def filter_tree(
        self, value: Value, place: int, extras: Extras, node: s.Node | None = None, subject: Value = THE_SUBJECT
    ) -> Tree:
        """What a function asks of its argument at `place`, when `extras` follow that one."""
        ref = value.ref
        if value.type == "nil":
            return True
        if type(ref) is Callee:
            args = [subject, *(_seen_from_inside(self.handed(*extra), subject) for extra in extras)]
            binding = Binding(ref, args, [None] * len(args), ref.bind(args), len(args) == 1)
            return self.helper_test(binding, ref.name) if place == 0 else quoted(f"`{ref.name}`", "clause")
        if type(ref) is Function and ref.node:
            given = {place: subject}
            for variable, extra in zip(ref.node.params[place + 1 :], extras, strict=False) if extras else ():
                if variable.reads:
                    given[variable.position or 0] = _seen_from_inside(self.handed(*extra), subject)
            return self._own_filter_tree(ref, given, subject)
        if type(ref) is Function and ref.made_by and ref.made_by.callee and ref.made_by.callee.contract.wraps:
            return self._wrapped_tree(ref.made_by, extras, subject)
        if type(ref) is Function and ref.made_by:
            node = ref.made_by.node
        test = quoted(self.code(node) if node else "a function that is not known", "clause")
        return test if subject is THE_SUBJECT else replace(test, subject=subject.gloss or "it")

    def _own_filter_tree(self, function: Function, given: dict[int, Value], subject: Value) -> Tree:
        # A closure's words depend on where the story stands; a top-level function's do not.
        is_closure = function.parent is not self.linked.functions[0]
        key = (function, *given.items())
        tree = None if is_closure else self._trees.get(key)
        if tree is None:
            outer = self.bound, self.stage, self.paying
            self.bound = {v: _seen_from_inside(value, subject) for v, value in self.bound.items()} if is_closure else {}
            self.stage, self.paying = stages.ANY, False
            memo, shared = self.library.memos["filters"], self._shared_key(function, given)
            tree = self._trees[key] = memo.get(shared) or self.function_tree(function, given)
            if shared and self._steps < _MAX_STEPS and self._expansions < _MAX_STEPS // 4:
                memo[shared] = tree
            self.bound, self.stage, self.paying = outer
        return tree

    def _shared_key(self, function: Function, given: dict[int, Value]) -> tuple[object, ...] | None:
        """A filter that uses nothing else of its script reads the same in every script."""
        if function.node is None or function.parent is not self.linked.functions[0] or self._outer_names is None:
            return None
        text = self.linked.chunk.text[function.node.params_start : function.node.end]
        if not self._outer_names.isdisjoint(_identifiers(text)) or any(value.ref for value in given.values()):
            return None
        if "FlagEffect" in text:  # a flag's name depends on the card
            return None
        return text, *given.items(), *function.params.items()

    @cached_property
    def _outer_names(self) -> set[str] | None:
        """The script's own top-level names. None if it sets globals, which could change what any name means."""
        if any(store.table is None for store in self.linked.stores):
            return None
        own_table = {f"c{self.linked.card_id}", "self_table", "self_code", "GetID", "_G"}
        return own_table | {variable.name for variable in self.linked.chunk.variables if variable.owner == 0}

    def _wrapped_tree(self, site: CallSite, extras: Extras, subject: Value) -> Tree:
        assert site.callee and site.callee.contract.wraps
        wraps, binding = site.callee.contract.wraps, self.binding(site)
        if site.spread and not any(param.callback and param.callback.extra for param in site.callee.fixed):
            return quoted(self.code(site.node), "clause")
        trees = [
            self.filter_tree(value, 0, binding.extras() if param.callback.extra else extras, node, subject)
            for value, node, param in zip(binding.args, site.nodes, site.params, strict=True)
            if param and param.callback
        ]
        tree = combine(wraps.how != "any", *trees)
        if wraps.adds:
            name = site.callee.name
            tree = combine(True, tree, Test("clause", wraps.adds, f"fails the test that it {wraps.adds}", name, name))
        return negate(tree) if wraps.how == "not" else tree

    # Functions

    def enter(self, function: Function, given: dict[int, Value]) -> dict[s.Variable, Value]:
        """Binds a function's parameters. Returns what `leave` restores."""
        assert function.node is not None
        outer = self.bound
        if given:
            params = function.node.params
            self.bound = outer | {p: given[p.position] for p in params if p.position in given and not p.writes}
        self._reading.append(function)
        return outer

    def leave(self, outer: dict[s.Variable, Value]) -> None:
        self._reading.pop()
        self.bound = outer

    def given_by(self, site: CallSite) -> dict[int, Value]:
        """What a call of the script's own function hands over."""
        params = site.function.node.params if site.function and site.function.node else []
        pairs = enumerate(zip(params, site.nodes, strict=False))
        return {place: self.handed(self.value(node), node) for place, (variable, node) in pairs if variable.reads}

    def _can_enter(self, function: Function) -> bool:
        if not self._depth:
            self._steps = self._expansions = 0
        return function not in self._reading and len(self._reading) <= _MAX_NESTING and self._steps < _MAX_STEPS

    def function_tree(self, function: Function, given: dict[int, Value]) -> Tree:
        """When a function returns a true value. `given` holds arguments by their place."""
        assert function.node is not None
        if not self._can_enter(function):
            return quoted(f"`{function.name or 'the function'}`", "fact")
        self._depth += 1
        outer = self.enter(function, given)
        tree = self._block_tree(function.node.body, False)
        self.leave(outer)
        self._depth -= 1
        return tree

    def _block_tree(self, body: list[s.Node], afterwards: Tree) -> Tree:
        """Reads from the last statement back, so that each knows what follows it."""
        tree = afterwards
        for statement in reversed(body):
            self._steps += type(statement) is not s.Local
            if type(statement) is s.Return:
                tree = self.tree(statement.values[0]) if statement.values else False
            elif type(statement) is s.Local or not leaves(statement):
                continue
            elif type(statement) is s.If and self._steps < _MAX_STEPS and size(tree) < _MAX_STEPS:
                following = tree
                for condition, block in reversed(statement.branches):
                    test = self.tree(condition) if condition else True
                    tree = choose(test, self._block_tree(block, following), tree) if test is not False else tree
            else:
                tree = quoted(self.code(s.Node(statement.start, body[-1].end)), "fact")
        return tree

    def function_words(self, operand: Operand, binding: Binding | None) -> str:
        ref, param = operand.value.ref, operand.param
        if param.role == "group_check":
            tree = self.callback_tree(operand, binding, THE_GROUP)
            return "any cards will do" if tree is True else sentence(tree)
        if type(ref) is Function and ref.node:
            args = [arg.split()[1] for arg in param.callback.args] if param.callback else []
            given = {args.index("Card"): Value("Card", gloss="that card")} if "Card" in args else {}
            for place, arg in enumerate(param.callback.args if param.callback else ()):
                if arg in _ARGUMENTS:
                    given[place] = Value(args[place], gloss=_ARGUMENTS[arg])
            if args[:1] == ["Effect"] and 0 not in given and [p.name for p in ref.node.params[:1]] == ["e"]:
                given[0] = THIS_EFFECT
            if param.role == "getter" and args[:1] == ["Group"]:
                given[0] = self._paid(binding)
            if self.is_predicate(operand):
                return sentence(self.function_tree(ref, given))
            if result := self._function_result(ref, given):
                return result
        if type(ref) is Callee and ref.contract.says and param.role == "getter" and param.callback:
            handed = [self._paid(binding) if param.callback.args == ["g Group"] else Value("Card", gloss="each card")]
            words = self.fill(ref.contract.says, Binding(ref, handed, [None], ref.bind(handed)))
            return words.replace("the first of the card paid", "the card paid")
        maker = ref.made_by if type(ref) is Function else None
        if maker and maker.callee and maker.callee.contract.says:
            return self.fill(maker.callee.contract.says, self.binding(maker))
        node = maker.node if maker else operand.node
        return self.code(node) if node else f"`{getattr(ref, 'name', None) or 'a function'}`"

    def _paid(self, binding: Binding | None) -> Value:
        is_one = binding and self.operands(binding, "max")[0].value.const == 1
        return Value("Group", gloss="the card paid" if is_one else "the cards paid")

    def is_predicate(self, operand: Operand) -> bool:
        ref, callback = operand.value.ref, operand.param.callback
        if type(ref) is not Function:
            return False
        return bool(ref.made_by or (callback and callback.returns == "boolean")) or bool(
            ref.node and self.returns_truth(ref.node)
        )

    def returns_truth(self, node: s.Function) -> bool:
        results = [s.unwrap(statement.values[0]) for statement in node.returns if len(statement.values) == 1]
        return bool(results) and all(
            self.value(result).type == "boolean" or (type(result) is s.Binary and result.operator == "and")
            for result in results
        )

    def _function_result(self, function: Function, given: dict[int, Value]) -> str | None:
        assert function.node is not None
        if not self._can_enter(function):
            return None
        self._depth += 1
        outer = self.enter(function, given)
        words = self._block_result(function.node.body)
        self.leave(outer)
        self._depth -= 1
        return words

    def _block_result(self, body: list[s.Node]) -> str | None:
        """None unless the block is locals that never change, and returns under plain conditions."""
        cases = []
        for statement in body:
            self._steps += 1
            if type(statement) is s.Return and statement.values:
                cases.append("; ".join(map(self.noun, statement.values)))
                return ", otherwise ".join(cases)
            if type(statement) is s.If and self._steps < _MAX_STEPS:
                for condition, block in statement.branches:
                    if (words := self._block_result(block)) is None:
                        return None
                    words = f"({words})" if ", otherwise " in words else words
                    if condition is None:
                        return ", otherwise ".join([*cases, words])
                    cases.append(f"{words} if {sentence(self.tree(condition))}")
            elif type(statement) is not s.Local:
                return None
        return None

    def computed(self, node: s.Node) -> str | None:
        if self.value(node).type == "boolean":
            return f"whether {sentence(self.tree(node))}"
        if type(node) is s.Binary and node.operator == "or":
            test = s.unwrap(node.left)
            if type(test) is s.Binary and test.operator == "and" and self.value(test.right).type in _CANNOT_BE_FALSE:
                return f"{self.noun(test.right)} if {sentence(self.tree(test.left))}, otherwise {self.noun(node.right)}"
        site = self.linked.sites.get(node)
        if site and site.function and site.function.node:
            return self.result(site) or self._function_result(site.function, self.given_by(site))
        return None

    # Expressions

    def tree(self, node: s.Node) -> Tree:
        if not self._depth:
            self._steps = self._expansions = 0
        self._steps += 1
        if self._steps > _MAX_STEPS:
            return quoted(self.code(node), "fact")
        origin = node if type(node) is s.Call else self.origin(node)
        if type(origin) is s.Binary and origin.operator in ("and", "or"):
            return self._chain(origin)
        self._depth += 1
        tree = self._tree(origin, node)
        self._depth -= 1
        return tree

    def _chain(self, node: s.Binary) -> Tree:
        operands, every = [node.right], node.operator == "and"
        while type(node.left) is s.Binary and node.left.operator == node.operator:
            node = node.left
            operands.append(node.right)
        self._depth += 1
        operands = [node.left, *reversed(operands)]
        trees = list(map(self.tree, operands))
        self._depth -= 1
        # A step that succeeded has run, and the tests that led to it stand above it.
        for place, tree in reversed(list(enumerate(trees))) if every and self.story.told else ():
            span = range(operands[place].start, operands[place].end)
            if type(tree) is Test and not tree.negated and tree.step in span:
                return combine(True, *trees[place:])
        return combine(every, *trees)

    def _tree(self, node: s.Node, written: s.Node) -> Tree:
        if type(node) is s.Unary and node.operator == "not":
            return negate(self.tree(node.operand))
        value = self.value(node)
        if (known := truth(value)) is not None:
            return known
        if self.stage != stages.ANY and type(node) is not s.Call:
            true, false = stages.narrow(node)
            if type(node) is s.Name and true != false:  # `chkc` is nil but when a target is checked again
                return False
            if not (true & self.stage and false & self.stage):
                return bool(true & self.stage)
        if type(node) is s.Binary and node.operator in COMPARISONS:
            return self.comparison(node)
        site = self.linked.sites.get(node)
        if site and site.function and site.function.node and site not in self.story.told:
            return self.function_tree(site.function, self.given_by(site))
        if site and site.callee:
            contract, kind = site.callee.contract, site.callee.first_result.type
            if kind in ("integer", "number") and site.callee.helper.status == "written":
                code = self.code(node)
                words = f"{code} counts as true (always: in Lua even 0 does)", f"{code} counts as false (never)"
                return Test("fact", *words, self.linked.chunk.source(node), site.helper)
            if not (contract.acts or contract.prompts) and (contract.test or kind in (None, "boolean", "boolean|nil")):
                return self.helper_test(self.binding(site), self.linked.chunk.source(node))
        if outcome := self.outcome(site):
            return outcome
        if (value.type or "").partition("|")[0] in ("Card", "Group", "Effect"):
            return self.existence(written)
        if site and site.callee and site.callee.contract.denies:
            return self.helper_test(self.binding(site), self.linked.chunk.source(node))
        return quoted(self.quote(node), "fact")


@cache
def _place_of(kind: str | None, *args: str) -> int:
    return next((place for place, arg in enumerate(args) if arg.split()[1] == kind), 0)


@lru_cache(maxsize=4096)
def _identifiers(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


def _seen_from_inside(value: Value, subject: Value) -> Value:
    """Within an inner filter, "it" is that filter's own card."""
    if value.gloss and SUBJECT in value.gloss:
        return Value(value.type, gloss=value.gloss.replace(SUBJECT, "that card"))
    if value.gloss == THE_GROUP.gloss and subject is THE_GROUP:
        return Value(value.type, gloss="the first group")
    return value


def _without_ability(tree: Tree) -> Tree:
    return combine(True, *(item for item in conjuncts(tree) if not _is_ability(item)))


def _is_ability(tree: Tree) -> bool:
    return type(tree) is Test and tree.slot == "clause" and not tree.negated and tree.says.endswith(" as a cost")


def leaves(statement: s.Node) -> bool:
    """Whether a statement may return or jump."""
    if isinstance(statement, s.If):
        return any(leaves(inner) for _, body in statement.branches for inner in body)
    if isinstance(statement, s.Loop | s.Do):
        return any(map(leaves, statement.body))
    return isinstance(statement, s.Return) or (isinstance(statement, s.Jump) and statement.kind != "break")
