"""Reads Lua conditions, and whole filter functions, as logic trees.

A function is read as a chain of early returns. Locals that are set once stand for their expression, the
script's own predicates are read in place, and whatever is left becomes a quoted test that may go either way.
"""

import re

from explorer.describe.logic import Test, Tree, choose, combine, negate, noun_phrase, sentence
from explorer.describe.phrases import Binding, Operand, Phrases
from explorer.link import stages
from explorer.link.facts import CallSite, Function, LinkedScript
from explorer.link.flags import names_for
from explorer.link.library import Callee
from explorer.link.values import COMPARISONS, UNKNOWN, Value, integer_of, truth
from explorer.lua import syntax as s

Extras = list[tuple[Value, s.Node | None]]

SUBJECT = "the card"
_POSSESSIVE = re.compile(rf"the ([\w -]+?) of {SUBJECT}\b")
_SQL_PLACEHOLDER = re.compile(r"\{([^}]*)\}")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "~=": "~="}
_VERBS = {
    "==": ("is", "is not"),
    "<": ("is less than", "is at least"),
    ">": ("is more than", "is at most"),
    "~=": ("is not", "is"),
    ">=": ("is at least", "is less than"),
    "<=": ("is at most", "is more than"),
}
_SQL_OPERATORS = {"==": "=", "~=": "!="}
_MAX_STEPS = 400  # for one function; past it the rest is quoted


class Conditions(Phrases):
    def __init__(self, linked: LinkedScript) -> None:
        super().__init__(linked)
        self.stage = stages.ANY  # decides the tests of `chk`
        self._reading: list[Function] = []
        self._steps = 0
        self._trees: dict[tuple[Function, int], Tree] = {}

    # Filters

    def filter_phrase(self, operand: Operand, binding: Binding, plural: bool) -> str:
        callback = operand.param.callback
        kinds = [arg.split()[1] for arg in callback.args] if callback else []
        extras = binding.extras() if callback and callback.extra else []
        place = kinds.index("Card") if "Card" in kinds else 0
        return noun_phrase(self.filter_tree(operand.value, place, extras, operand.node), plural)

    def filter_tree(self, value: Value, place: int, extras: Extras, node: s.Node | None = None) -> Tree:
        """What a function asks of its argument at `place`."""
        ref = value.ref
        if value.type == "nil":
            return True
        if type(ref) is Callee:
            args = [Value("Card", gloss=SUBJECT), *(extra for extra, _ in extras)]
            binding = Binding(ref, args, [None, *(extra for _, extra in extras)], ref.bind(args), len(args) == 1)
            return self._helper_test(binding, place == 0, ref.name)
        if type(ref) is Function and ref.node:
            if (ref, place) not in self._trees:
                outer = self.subjects, self.stage
                self.subjects, self.stage = {}, stages.ANY
                self._trees[ref, place] = self.function_tree(ref, {place: SUBJECT})
                self.subjects, self.stage = outer
            return self._trees[ref, place]
        if type(ref) is Function and ref.made_by and ref.made_by.callee and ref.made_by.callee.contract.wraps:
            return self._wrapped_tree(ref.made_by, extras)
        if type(ref) is Function and ref.made_by:
            node = ref.made_by.node
        return _quoted(self.code(node) if node else "a function that is not known", "clause")

    def _wrapped_tree(self, site: CallSite, extras: Extras) -> Tree:
        assert site.callee and site.callee.contract.wraps
        wraps = site.callee.contract.wraps
        trees = [
            self.filter_tree(value, 0, Binding.of(site).extras() if param.callback.extra else extras, node)
            for value, node, param in zip(site.args, site.nodes, site.params, strict=True)
            if param and param.callback
        ]
        tree = combine(wraps.how != "any", *trees)
        if site.spread and not any(param.callback and param.callback.extra for param in site.callee.fixed):
            return _quoted(self.code(site.node), "clause")
        if wraps.adds:
            added = Test(
                "clause",
                wraps.adds,
                f"fails the test that it {wraps.adds}",
                site.callee.name,
                site.callee.name,
            )
            tree = combine(True, tree, added)
        return negate(tree) if wraps.how == "not" else tree

    def function_tree(self, function: Function, subjects: dict[int, str]) -> Tree:
        """When a function returns a true value. `subjects` names parameters by their place."""
        node = function.node
        assert node is not None
        if not self._reading:
            self._steps = 0
        if function in self._reading or len(self._reading) > 8:
            return _quoted(f"`{function.name}`", "fact")
        named = {p: subjects[p.position] for p in node.params if p.position in subjects and not p.writes}
        outer, self.subjects = self.subjects, self.subjects | named
        self._reading.append(function)
        tree = self._block_tree(node.body, False)
        self._reading.pop()
        self.subjects = outer
        return tree

    def _block_tree(self, body: list[s.Node], afterwards: Tree) -> Tree:
        """Reads from the last statement back, so that each knows what follows it."""
        tree = afterwards
        for statement in reversed(body):
            self._steps += 1
            if type(statement) is s.Return:
                tree = self.tree(statement.values[0]) if statement.values else False
            elif not _leaves(statement):
                continue
            elif type(statement) is s.If and self._steps < _MAX_STEPS and _size(tree) < _MAX_STEPS:
                following = tree
                for condition, block in reversed(statement.branches):
                    test = self.tree(condition) if condition else True
                    tree = choose(test, self._block_tree(block, following), tree) if test is not False else tree
            else:
                rest = s.Node(statement.start, body[-1].end)
                tree = _quoted(self.code(rest), "fact")
        return tree

    # Expressions

    def tree(self, node: s.Node) -> Tree:
        self._steps = self._steps + 1 if self._reading or self._depth else 0
        if self._steps > _MAX_STEPS:
            return _quoted(self.code(node), "fact")
        self._depth += 1
        tree = self._tree(self.origin(node), node)
        self._depth -= 1
        return tree

    def _tree(self, node: s.Node, written: s.Node) -> Tree:
        if type(node) is s.Binary and node.operator in ("and", "or"):
            return combine(node.operator == "and", self.tree(node.left), self.tree(node.right))
        if type(node) is s.Unary and node.operator == "not":
            return negate(self.tree(node.operand))
        if (known := truth(self.linked.values.get(node, UNKNOWN))) is not None:
            return known
        if self.stage != stages.ANY:
            true, false = stages.narrow(node)
            if type(node) is s.Name and true != false:  # `chkc` is nil but when a target is checked again
                return False
            if not (true & self.stage and false & self.stage):
                return bool(true & self.stage)
        if type(node) is s.Binary and node.operator in COMPARISONS:
            return self._comparison(node)
        site = self.linked.sites.get(node)
        if site and site.function and site.function.node:
            places = {n: name for n, arg in enumerate(site.nodes) if (name := self._subject_name(arg))}
            return self.function_tree(site.function, places)
        if site and site.callee and (outcome := self._outcome(site)):
            return outcome
        if site and site.callee and (site.callee.contract.test or site.callee.first_result.type in ("boolean", None)):
            on_subject = bool(site.nodes) and self._subject_name(site.nodes[0]) == SUBJECT
            return self._helper_test(Binding.of(site), on_subject, self.linked.chunk.source(node))
        if self.linked.values.get(node, UNKNOWN).type in ("Card|nil", "Group|nil", "Effect|nil"):
            words = self.noun(written)
            return Test("fact", f"{words} exists", f"{words} does not exist", self.linked.chunk.source(node))
        return _quoted(self.code(node), "fact")

    def _subject_name(self, node: s.Node) -> str | None:
        node = self.origin(node)
        return self.subjects.get(node.variable) if type(node) is s.Name and node.variable else None

    def _outcome(self, site: CallSite | None) -> Test | None:
        """A call that acts has a step of its own; a condition on it is about how that went."""
        contract = site.callee.contract if site and site.callee else None
        if site is None or site.callee is None or contract is None or not (contract.acts or contract.prompts):
            return None
        line = self.linked.chunk.line(site.node.start)
        words = f"the step at line {line} succeeds", f"the step at line {line} fails"
        if not contract.acts and site.callee.first_result.type == "boolean":
            words = "the answer is yes", "the answer is no"
        return Test("fact", *words, self.linked.chunk.source(site.node), site.helper)

    def _helper_test(self, binding: Binding, on_subject: bool, code: str) -> Tree:
        callee = binding.callee
        contract = callee.contract
        if contract.sql in ("0", "1"):
            return contract.sql == "1"
        # Most tests recur word for word across cards.
        shared = on_subject and all(
            arg.ref is None and (arg.const is not None or arg.gloss) for arg in binding.args[1:]
        )
        key = (callee.name, code, binding.spread, *binding.args[1:]) if shared else None
        memo = self.library.memos["tests"]
        if key in memo:
            known: Test = memo[key]
            return known
        test = contract.test
        slot = "fact"
        if test and binding.args:
            slot, says, denies = test.slot, self.fill(test.says, binding), self.fill(test.denies, binding)
            if not on_subject:
                subject, part = self.noun(binding.nodes[0], binding.args[0]), Test(slot, says, denies, code)
                slot, says, denies = "fact", sentence(part, subject), sentence(negate(part), subject)
        elif contract.says:
            says = self.fill(contract.says, binding).replace(SUBJECT, "it")
            denies = _deny(says)
        else:
            quoted = _quoted(f"`{' '.join(code.split())}`", "clause" if on_subject else "fact")
            slot, says, denies = quoted.slot, quoted.says, quoted.denies
        others = list(zip(binding.args, binding.nodes, binding.params, strict=True))[on_subject:]
        argument = ",".join(self._argument(value, node, param.family if param else []) for value, node, param in others)
        value = integer_of(others[0][0]) if len(others) == 1 else None
        sql = self._contract_sql(binding) if on_subject and (test or callee.first_result.type == "boolean") else "NULL"
        result = Test(slot, says, denies, code, callee.name, argument or None, value, None, sql)
        if key:
            memo[key] = result
        return result

    def _argument(self, value: Value, node: s.Node | None, families: list[str]) -> str:
        if type(value.const) is int:
            return "+".join(names_for(self.library, value, families)) or str(value.const)
        return self.linked.chunk.source(node) if node else "?"

    def _comparison(self, node: s.Binary) -> Tree:
        op, left, right = node.operator, node.left, node.right
        values = self.linked.values
        if values[left].const is not None:
            op, left, right = _MIRRORED[op], right, left
        site = self.linked.sites.get(self.origin(left))
        if values[right].const == 0 and op in ("~=", ">", "==") and (outcome := self._outcome(site)):
            return negate(outcome) if op == "==" else outcome
        returns = site.callee.contract.returns if site and site.callee else None
        families, role = (returns[0].family, returns[0].role) if returns else ([], None)
        wanted = self.typed_noun(right, families, role)
        words = _POSSESSIVE.sub(r"its \1", self.noun(left)), _POSSESSIVE.sub(r"its \1", wanted)
        says, denies = (f"{words[0]} {verb} {words[1]}".replace(SUBJECT, "it") for verb in _VERBS[op])
        sides = self._number_sql(left), self._number_sql(right)
        sql = "NULL" if "NULL" in sides else f"{sides[0]} {_SQL_OPERATORS.get(op, op)} {sides[1]}"
        argument = self._argument(values[right], right, families)
        code = self.linked.chunk.source(node)
        return Test(
            "fact", says, denies, code, site.helper if site else None, argument, integer_of(values[right]), op, sql
        )

    # SQL

    def _number_sql(self, node: s.Node, depth: int = 0) -> str:
        node = self.origin(node)
        if (number := integer_of(self.linked.values.get(node, UNKNOWN))) is not None:
            return f"({number})" if number < 0 else str(number)
        if type(node) is s.Binary and node.operator in ("+", "-", "*", "&", "|") and depth < 6:
            sides = self._number_sql(node.left, depth + 1), self._number_sql(node.right, depth + 1)
            return "NULL" if "NULL" in sides else f"({sides[0]} {node.operator} {sides[1]})"
        site = self.linked.sites.get(node)
        if site and site.callee and site.callee.first_result.type == "integer" and site.nodes:
            sql = self._contract_sql(Binding.of(site)) if self._subject_name(site.nodes[0]) == SUBJECT else "NULL"
            return sql if sql == "NULL" else f"({sql})"
        return "NULL"

    def _contract_sql(self, binding: Binding) -> str:
        """Only integers are ever put into the contract's expression."""
        template = binding.callee.contract.sql
        if template is None:
            return "NULL"

        def filled(vararg: Value) -> str:
            def number(match: re.Match[str]) -> str:
                known = integer_of(vararg if match[1] == "..." else self.operands(binding, match[1])[0].value)
                return "NULL" if known is None else f"({known})" if known < 0 else str(known)

            return _SQL_PLACEHOLDER.sub(number, template)

        if "{...}" not in template:
            return filled(UNKNOWN)
        varargs = [value for value, _ in binding.extras()] + [UNKNOWN] * binding.spread
        return " OR ".join(f"({filled(value)})" for value in varargs) or "NULL"


def _quoted(code: str, slot: str) -> Test:
    if slot == "clause":
        return Test(slot, f"passes {code}", f"fails {code}", code.strip("`"))
    return Test(slot, f"{code} holds", f"{code} does not hold", code.strip("`"))


def _deny(statement: str) -> str:
    if statement.startswith("there are 1 or more "):
        return statement.replace("1 or more", "no", 1)
    return f"it is not so that {statement}"


def _leaves(statement: s.Node) -> bool:
    """Whether a statement may return or jump."""
    if isinstance(statement, s.If):
        return any(_leaves(inner) for _, body in statement.branches for inner in body)
    if isinstance(statement, s.Loop | s.Do):
        return any(map(_leaves, statement.body))
    return isinstance(statement, s.Return) or (isinstance(statement, s.Jump) and statement.kind != "break")


def _size(tree: Tree) -> int:
    return 1 if isinstance(tree, Test | bool) else sum(map(_size, tree.items))
