"""The leaves of a logic tree: one helper call or comparison, in English and as SQL."""

import re

from explorer.contracts.templates import SQL_PLACEHOLDER
from explorer.describe import labels
from explorer.describe.logic import Test, Tree, negate, quoted
from explorer.describe.nouns import SUBJECT, Binding, settle
from explorer.describe.phrases import Phrases
from explorer.link.facts import CallSite
from explorer.link.flags import names_for
from explorer.link.values import OPPONENT, UNKNOWN, YOU, Value, binary, integer_of
from explorer.lua import syntax as s

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "~=": "~="}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "~=", "~=": "=="}
_VERBS = {"==": "is", "~=": "is not", "<": "is less than", ">": "is more than", ">=": "is at least", "<=": "is at most"}
_SQL_OPERATORS = {"==": "=", "~=": "!="}
# For a count, which is never negative: whether the comparison says that it is not 0.
_MEANS_NONZERO = {(">", 0): True, ("~=", 0): True, (">=", 1): True, ("==", 0): False, ("<=", 0): False, ("<", 1): False}
_COUNT = "the number of "
_SIZES = ("Group.GetCount", "Group.__len")


class SingleTests(Phrases):
    def helper_test(self, binding: Binding, code: str) -> Tree:
        callee, args = binding.callee, binding.args
        contract = callee.contract
        if contract.sql in ("0", "1"):
            return contract.sql == "1"
        # Most tests recur word for word across cards.
        key: tuple[object, ...] | None = (callee.name, code, binding.spread, *args)
        for arg in args:
            if arg.const is None and arg.type != "nil" and (not arg.gloss or arg.gloss.startswith("the chosen")):
                key = None
        if key is None and contract.says and contract.denies and not contract.test:
            worded = self._fill_key(contract.says + contract.denies, binding)
            key = worded and (code, *worded, *[arg if arg.const is not None else None for arg in args])
        memo = self.library.memos["tests"]
        if known := memo.get(key):
            return known  # type: ignore[no-any-return]
        fill = self._fill if key else self.fill  # the whole test will be kept, so its parts need not be
        on_subject = bool(args) and args[0].gloss == SUBJECT
        test, slot, subject = contract.test, "fact", "it"
        if test and args:
            slot, says, denies = test.slot, fill(test.says, binding), fill(test.denies, binding)
            subject = settle(self.noun(binding.nodes[0], args[0]))
            if slot != "clause" and says.startswith("X (X = the "):
                slot, says, denies = "clause", f"has {says[7:-1]}", f"does not have {says[7:-1]}"
            elif slot != "clause" and ("`" in says or " = " in says):  # too long to stand before the noun
                slot, says, denies = "clause", f"is {says}", f"is not {says}"
        elif contract.says:
            says = fill(contract.says, binding)
            denies = fill(contract.denies, binding) if contract.denies else f"not ({says})"
        else:
            unworded = quoted(f"`{' '.join(code.replace('`', ' ').split())}`", "clause" if on_subject else "fact")
            slot, says, denies = unworded.slot, unworded.says, unworded.denies
        others = list(zip(args, binding.nodes, binding.params, strict=True))[on_subject:]
        argument = ",".join([self._argument(arg, node, param.family if param else []) for arg, node, param in others])
        value = integer_of(others[0][0]) if len(others) == 1 else None
        sql = self._contract_sql(binding) if on_subject and (test or callee.first_result.type == "boolean") else "NULL"
        result = Test(
            slot, settle(says), settle(denies), code, callee.name, argument or None, value, None, sql, subject
        )
        if key and "flag" not in says:  # a flag's name depends on the card
            memo[key] = result
        return result

    def _argument(self, value: Value, node: s.Node | None, families: list[str]) -> str:
        if type(value.const) is int:
            return "+".join(names_for(self.library, value, families)) or str(value.const)
        return self.linked.chunk.source(node) if node else "?"

    def existence(self, node: s.Node) -> Test:
        words = settle(self.noun(node))
        pair = ("exist", "do not exist") if words.endswith(" cards") else ("exists", "does not exist")
        return Test("clause", *pair, self.linked.chunk.source(node), subject=words)

    def outcome(self, site: CallSite | None) -> Test | None:
        """A call that acts has a step of its own; a condition on it is about how that went."""
        if site is None:
            return None
        story, contract = self.story, site.callee.contract if site.callee else None
        if site not in story.told and not (contract and (contract.acts or contract.prompts)):
            return None
        line = self.linked.chunk.line(site.node.start)
        step = "that" if site is story.latest else f"the step at line {line}"
        if site not in story.told:
            step = self.code(site.node)
            story.prompted |= bool(contract and contract.prompts)
        words = f"{step} succeeds", f"{step} fails"
        if site.callee and not site.callee.contract.acts and site.callee.first_result.type == "boolean":
            answer = "the answer" if step == "that" else f"the answer to {step}"
            words = f"{answer} is yes", f"{answer} is no"
        elif contract and contract.returns and (contract.returns[0].repeats or not contract.acts):
            return None  # an option, a choice or a coin, where 0 is no failure
        return Test(
            "fact",
            *words,
            self.linked.chunk.source(site.node),
            site.helper,
            step=site.node.start if site in story.told else -1,
        )

    def comparison(self, node: s.Binary) -> Tree:
        op, left, right = node.operator, node.left, node.right
        found, wanted = self.value(left), self.value(right)
        if found.const is not None or found.type == "nil" or wanted.gloss == SUBJECT:
            op, left, right, found, wanted = _MIRRORED[op], right, left, wanted, found
        if (known := binary(op, found, wanted).const) is not None:
            return bool(known)
        if op in ("==", "~=") and {found, wanted} <= {YOU, OPPONENT}:
            return (found == wanted) == (op == "==")
        number, code = integer_of(wanted), self.linked.chunk.source(node)
        site = self.linked.sites.get(self.origin(left))
        returns = site.callee.contract.returns if site and site.callee else None
        families, role = (returns[0].family, returns[0].role) if returns else ([], None)
        slot, subject = "fact", "it"
        nonzero = _MEANS_NONZERO.get((op, number)) if number is not None else None
        measured = self._without_factor(left) if number == 0 else left
        if nonzero is not None and (outcome := self.outcome(self.linked.sites.get(self.origin(measured)))):
            return outcome if nonzero else negate(outcome)
        if wanted.type == "nil" and op in ("==", "~=") and "boolean" not in (found.type or ""):
            return self.existence(left) if op == "~=" else negate(self.existence(left))
        if nonzero is not None and (pair := self._has_bits(measured, None) or self._nonzero(measured)):
            says, denies = pair if nonzero else reversed(pair)
        elif number and op in ("==", "~=") and (pair := self._has_bits(left, number)):
            says, denies = pair if op == "==" else reversed(pair)
        else:
            words, other = self.noun(measured), self.typed_noun(right, families, role)
            says, denies = (self._compared(words, verb, other, measured) for verb in (op, _OPPOSITE[op]))
        if says.startswith(f"{SUBJECT} ") and denies.startswith(f"{SUBJECT} "):
            slot, says, denies = "clause", says[2:], denies[2:]
        sides = self._number_sql(left), self._number_sql(right)
        sql = "NULL" if "NULL" in sides else f"{sides[0]} {_SQL_OPERATORS.get(op, op)} {sides[1]}"
        argument = self._argument(wanted, right, families)
        helper = site.helper if site else None
        return Test(slot, settle(says), settle(denies), code, helper, argument, number, op, sql, subject)

    def _compared(self, words: str, op: str, other: str, measured: s.Node) -> str:
        is_count = words.startswith(_COUNT) and type(self.origin(measured)) is not s.Binary and ", at most" not in words
        if is_count and other.isdigit():
            things, number = words.removeprefix(_COUNT), int(other)
            if op in (">", ">="):
                return f"there are {number + (op == '>')} or more {things}"
            if op in ("<", "<=") and number:
                return f"there are {number - (op == '<')} or fewer {things}"
            if op == "==" and number != 1:
                return f"there are {f'exactly {number}' if number else 'no'} {things}"
        verb = _VERBS[op].replace("is", "are", 1) if words == "you" else _VERBS[op]
        return f"{words} {verb} {other}"

    def _has_bits(self, node: s.Node, wanted: int | None) -> tuple[str, str] | None:
        """`a&FLAGS` compared with 0, or (`wanted`) with the flags themselves."""
        node = self.origin(node)
        site = self.linked.sites.get(node)
        if type(node) is s.Binary and node.operator == "&":
            whole, mask = node.left, self.value(node.right)
        elif site and site.helper == "bit.band" and len(site.nodes) == 2:
            whole, mask = site.nodes[0], self.value(site.nodes[1])
        else:
            return None
        flags = labels.labels(self.library, mask, (), " and " if wanted else " or ")
        if flags is None or wanted not in (None, mask.const):
            return None
        words = self.noun(whole)
        return f'{words} includes "{flags}"', f'{words} does not include "{flags}"'

    def _without_factor(self, node: s.Node) -> s.Node:
        """`count*300` compares with 0 as `count` does."""
        origin = self.origin(node)
        if type(origin) is s.Binary and origin.operator == "*" and (integer_of(self.value(origin.right)) or 0) > 0:
            return origin.left
        return node

    def _nonzero(self, node: s.Node) -> tuple[str, str] | None:
        """That a count is not 0, and that it is."""
        origin = self.origin(node)
        site, group = self.linked.sites.get(origin), None
        if type(origin) is s.Unary and origin.operator == "#":
            group = origin.operand
        elif site and site.helper in _SIZES and site.nodes:
            group = site.nodes[0]
        if group:
            site = self.linked.sites.get(self.origin(group))
        if site and site.callee and (pair := site.callee.contract.nonzero):
            binding = self.binding(site)
            return self.fill(pair.says, binding), self.fill(pair.denies, binding)
        if group is None:
            return None
        words = self.noun(group)
        if words.startswith(("the chosen card", "the card chosen", "the cards chosen")):
            where = "".join(words.partition(" at line ")[1:])
            return f"a card was chosen{where}", f"no card was chosen{where}"
        if words.startswith("`"):
            return f"{words} is not empty", f"{words} is empty"
        return f"there is a card among {words}", f"there is no card among {words}"

    def _number_sql(self, node: s.Node, depth: int = 0) -> str:
        if (number := integer_of(self.value(node))) is not None:
            return _sql_number(number)
        node = self.origin(node)
        if type(node) is s.Binary and node.operator in ("+", "-", "*", "&", "|") and depth < 6:
            sides = self._number_sql(node.left, depth + 1), self._number_sql(node.right, depth + 1)
            return "NULL" if "NULL" in sides else f"({sides[0]} {node.operator} {sides[1]})"
        site = self.linked.sites.get(node)
        if site and site.callee and site.callee.first_result.type == "integer" and site.nodes:
            sql = self._contract_sql(self.binding(site)) if self.value(site.nodes[0]).gloss == SUBJECT else "NULL"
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
                return "NULL" if known is None else _sql_number(known)

            return SQL_PLACEHOLDER.sub(number, template)

        if "{...}" not in template:
            return filled(UNKNOWN)
        varargs = [value for value, _ in binding.extras()] + [UNKNOWN] * binding.spread
        return " OR ".join(f"({filled(value)})" for value in varargs) or "NULL"


def _sql_number(number: int) -> str:
    return f"({number})" if number < 0 else str(number)
