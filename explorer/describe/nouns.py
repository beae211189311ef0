"""Names what an expression stands for, at the point of a script that is being described."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from explorer.describe import labels
from explorer.link.facts import CallSite, LinkedScript
from explorer.link.library import Callee
from explorer.link.values import UNKNOWN, YOU, Value, binary, integer_of
from explorer.lua import syntax as s
from explorer.model.contract import Param

SUBJECT = "\ue000"  # stands for the card under test until a phrase is complete
THE_SUBJECT = Value("Card", gloss=SUBJECT)
THIS_EFFECT = Value("Effect", gloss="this effect")
_OF_THIS_EFFECT = {"GetHandler": Value("Card", gloss="this card"), "GetHandlerPlayer": YOU}
GROUP_MUTATORS = frozenset(f"Group.{name}" for name in ("AddCard", "RemoveCard", "Merge", "Sub", "Remove", "Clear"))
_POSSESSIVE = re.compile(rf"\bthe ((?:(?!the |of )[\w-]+ ){{1,3}})of {SUBJECT}")
_ARITHMETIC = {"+": "+", "-": "-", "*": "\N{MULTIPLICATION SIGN}", "/": "/"}
_HAS_OPERATOR = re.compile(" [-+/\N{MULTIPLICATION SIGN}] ")
_EVENT = {
    "eg": "the event's cards",
    "ep": "the event's player",
    "ev": "the event's value",
    "re": "the effect behind the event",
    "r": "the event's reason",
    "rp": "the player who caused the event",
}
_LONGEST_CODE = 200
_LONGEST_EXPANSION = 200  # a local whose meaning takes longer to say keeps its name
_MAX_EXPANSIONS = 200


class Binding(Struct, gc=False):
    """A call in the source, or the one that happens when a helper is used as a callback."""

    callee: Callee
    args: list[Value]
    nodes: Sequence[s.Node | None]
    params: list[Param | None]
    spread: bool = False

    @classmethod
    def of(cls, site: CallSite) -> "Binding":
        assert site.callee is not None
        return cls(site.callee, site.args, site.nodes, site.params, site.spread)

    def extras(self) -> list[tuple[Value, s.Node | None]]:
        bound = zip(self.args, self.nodes, self.params, strict=False)
        return [(value, node) for value, node, param in bound if param and param.name == "..."]


class Story(Struct):
    """How far the telling of one effect has come."""

    actions: int = 0  # steps so far that changed the game
    declared: dict[s.Variable, int] = {}  # `actions` when a local took a reading of the game
    kept: set[s.Variable] = set()  # locals that go by name throughout
    named: set[s.Variable] = set()  # locals that were called by name, and so need a definition
    told: set[CallSite] = set()  # calls that have a step
    latest: CallSite | None = None  # the call of the step just above
    chosen: dict[s.Variable, CallSite] = {}  # parameters that hold the cards of a choice
    latest_choice: CallSite | None = None
    stored: dict[str, Value] = {}  # what the activation left in the chain link
    prompted: bool = False  # a condition has asked a player something


def is_one_card(words: str) -> bool:
    return words in ("the chosen card", "the card paid", "this card", "that card") or words.startswith(
        "the card chosen"
    )


def settle(words: str) -> str:
    """Words the card under test: "the Level of ..." becomes "its Level"."""
    if SUBJECT not in words:
        return words
    return _POSSESSIVE.sub(lambda match: f"its {match[1].rstrip()}", words).replace(SUBJECT, "it")


class Nouns(ABC):
    def __init__(self, linked: LinkedScript) -> None:
        self.linked = linked
        self.library = linked.library
        self.bound: dict[s.Variable, Value] = {}  # what parameters get from the call that is being read
        self.story = Story()
        self.changed_groups = {
            site.nodes[0].variable
            for site in linked.calls
            if site.helper in GROUP_MUTATORS and site.nodes and type(site.nodes[0]) is s.Name
        }
        self._expansions = 0
        self._depth = 0

    @abstractmethod
    def fill(self, template: str, binding: Binding) -> str: ...

    @abstractmethod
    def computed(self, node: s.Node) -> str | None:
        """Words for an expression that takes logic to read."""

    def code(self, node: s.Node) -> str:
        end = min(node.end, node.start + 4 * _LONGEST_CODE)
        text = " ".join(self.linked.chunk.text[node.start : end].replace("`", "'").split())
        return f"`{text if len(text) <= _LONGEST_CODE and end == node.end else text[:_LONGEST_CODE] + '…'}`"

    def origin(self, node: s.Node) -> s.Node:
        """The expression behind parentheses, and behind locals that still hold what they were set to."""
        story = self.story
        while True:
            while type(node) is s.Paren:
                node = node.inner
            if type(node) is not s.Name or (variable := node.variable) not in self.linked.initializers:
                return node
            outdated = story.declared.get(variable, story.actions) != story.actions
            if outdated or variable in story.kept or variable in self.bound or variable in self.changed_groups:
                return node
            node = self.linked.initializers[variable]

    def value(self, node: s.Node) -> Value:
        value = self.linked.values.get(node, UNKNOWN)
        if value.const is not None or not self.bound:
            return value
        if type(node) is s.Name:
            if node.variable in self.linked.initializers:
                node = self.origin(node)
            if type(node) is s.Name:
                return self.bound.get(node.variable, value) if node.variable else value
            if type(node) is s.Binary and type(node.left) is not s.Literal:
                return value  # following every local would take exponential time
        if type(node) is s.Call and node.method in _OF_THIS_EFFECT and self.value(node.callee) == THIS_EFFECT:
            return _OF_THIS_EFFECT[node.method]
        if type(node) is s.Binary and node.operator in ("+", "-", "*", "|", "&"):
            folded = binary(node.operator, self.value(node.left), self.value(node.right))
            return folded if folded.const is not None or folded.gloss else value
        return value

    def binding(self, site: CallSite) -> Binding:
        assert site.callee is not None
        args = site.args
        if self.bound:
            args = [
                arg if arg.const is not None or type(node) is s.Literal else self.value(node)
                for arg, node in zip(args, site.nodes, strict=True)
            ]
        return Binding(site.callee, args, site.nodes, site.params, site.spread)

    def handed(self, value: Value, node: s.Node | None) -> Value:
        """An argument as the called function sees it: what is not known goes along in words."""
        if node is None or value.const is not None or value.ref or value.type == "nil":
            return value
        words = self.noun(node, value)
        return value if words == value.gloss else Value(value.type, gloss=words)

    def noun(self, node: s.Node | None, value: Value | None = None) -> str:
        value = value or (self.value(node) if node else UNKNOWN)
        if value.const is not None:
            return labels.labels(self.library, value, ()) or labels.literal(value.const)
        if node is None or (value.gloss and not value.gloss.startswith("the chosen")):
            return value.gloss or "an unknown value"
        origin = self.origin(node)
        if type(origin) is s.Name:
            return self._variable(origin, value)
        self._expansions = self._expansions + 1 if self._depth else 0
        self._depth += 1
        words = self._expand(origin) if self._expansions < _MAX_EXPANSIONS and self._depth < 24 else None
        self._depth -= 1
        if words and (len(words) <= _LONGEST_EXPANSION or type(node) is not s.Name):
            return words
        return self.quote(node)

    def quote(self, node: s.Node) -> str:
        """Code, whose locals then need their definitions."""
        if type(node) is s.Name and node.variable:
            self.story.named.add(node.variable)
        elif self.story.declared or self.story.told:
            first, last = (bisect_left(self._locals, at, key=lambda name: name.start) for at in (node.start, node.end))
            self.story.named.update(name.variable for name in self._locals[first:last] if name.variable)
        return self.code(node)

    @cached_property
    def _locals(self) -> list[s.Name]:
        reads = (node for node in self.linked.values if type(node) is s.Name and node.variable)
        return sorted(reads, key=lambda name: name.start)

    def _variable(self, node: s.Name, value: Value) -> str:
        variable = node.variable
        if variable and not variable.writes and variable not in self.changed_groups:
            if variable in self.story.chosen:
                return self._choice(self.story.chosen[variable])
            if value.gloss:
                return value.gloss
            if variable.position is not None and variable.name in _EVENT:
                names = [param.name for param in self.linked.chunk.functions[variable.owner].params]
                if "eg" in names:
                    return _EVENT[variable.name]
        return "nil" if value.type == "nil" else self.quote(node)

    def _choice(self, site: CallSite) -> str:
        most = site.argument("max")
        gives_card = site.callee is not None and (site.callee.first_result.type or "").startswith("Card")
        cards = "card" if gives_card or (most is not None and site.args[most].const == 1) else "cards"
        if site is self.story.latest_choice:
            return f"the chosen {cards}"
        return f"the {cards} chosen at line {self.linked.chunk.line(site.node.start)}"

    def typed_noun(self, node: s.Node, families: list[str], role: str | None) -> str:
        """A value that is compared with a result of this family or role."""
        value = self.value(node)
        if (number := integer_of(value)) is None:
            return "nil" if value.type == "nil" else self.noun(node)
        if role == "passcode":
            return labels.card_name(self.library, number)
        return labels.labels(self.library, value, families, " and ") or str(number)

    def _term(self, node: s.Node) -> str:
        words = self.noun(node)
        return f"({words})" if _HAS_OPERATOR.search(words) or " that " in words or " if " in words else words

    def _expand(self, node: s.Node) -> str | None:
        if type(node) is s.Binary and node.operator in _ARITHMETIC:
            if "Group" in (self.value(node.left).type, self.value(node.right).type):
                return None
            source = self.linked.sites.get(self.origin(node.right))
            returns = source.callee.contract.returns if source and source.callee else None
            if node.operator == "-" and self.value(node.left).const == 1 and returns and returns[0].role == "player":
                return f"the opponent of {self.noun(node.right)}"
            left, right = node.left, node.right
            if node.operator == "*" and self.value(right).const is not None:
                left, right = right, left
            first = self._term(left)
            first = f"({first})" if first.count(" ") > 4 and not first.endswith(")") else first
            return f"{first} {_ARITHMETIC[node.operator]} {self._term(right)}"
        if type(node) is s.Unary and node.operator == "-":
            return f"minus {self._term(node.operand)}"
        if type(node) is s.Unary and node.operator == "#":
            is_group = (self.value(node.operand).type or "").startswith("Group")
            return f"the number of {labels.cards_of(self.noun(node.operand))}" if is_group else None
        site = self.linked.sites.get(node)
        if site is None or site.callee is None or site.callee.first_result.type == "boolean":
            return self.computed(node)
        contract = site.callee.contract
        if contract.prompts or contract.acts:
            return self.result(site)
        if site.helper == "Group.GetFirst" and site.nodes:
            group = self.noun(site.nodes[0])
            return group if is_one_card(group) else f"the first of {group}"
        return self.fill(contract.says, self.binding(site)) if contract.says else None

    def result(self, site: CallSite, place: int = 0) -> str | None:
        """What a call that has a step of its own gives back."""
        contract = site.callee.contract if site.callee else None
        returns = contract.returns[place : place + 1] if contract and contract.returns else []
        if returns and returns[0].says:
            return returns[0].says
        if contract and contract.prompts and place == 0 and returns and returns[0].type.startswith(("Group", "Card")):
            return self._choice(site)
        if site not in self.story.told:
            return f"value {place + 1} of {self.noun(site.node)}" if place else None
        is_one_of_several = place or (returns and returns[0].repeats and self.story.kept)
        which = f"result {place + 1}" if is_one_of_several else "the result"
        return which if site is self.story.latest else f"{which} of line {self.linked.chunk.line(site.node.start)}"
