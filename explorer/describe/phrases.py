"""Fills a contract's sentence templates from one call, and names what an expression stands for."""

import re
from abc import ABC, abstractmethod
from functools import cache

from msgspec import Struct

from explorer.describe import labels
from explorer.link.arguments import default_of, list_items
from explorer.link.facts import CallSite, LinkedScript
from explorer.link.library import Callee
from explorer.link.values import NIL, OPPONENT, UNKNOWN, YOU, Value, integer_of, truth
from explorer.lua import syntax as s
from explorer.model.contract import Param

FILTER_ROLES = frozenset({"filter", "material", "extra_material", "summon_candidate", "affected"})
_PIECE = re.compile(r"\{(?:(\w+)\()?([^})]*)\)?\}|([\[\]])|([^{\[\]]+)")
_COUNTED = re.compile(r"(\b1 )?(\w+)\(s\)")
_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "//": "divided by"}
_LONGEST_CODE = 200
_LONGEST_EXPANSION = 160  # a local whose meaning takes longer to say keeps its name
_MAX_EXPANSIONS = 200


class Operand(Struct):
    """What one parameter gets."""

    value: Value
    node: s.Node | None
    param: Param


class Binding(Struct):
    """A call in the source, or the one that happens when a helper is used as a callback."""

    callee: Callee
    args: list[Value]
    nodes: list[s.Node | None]
    params: list[Param | None]
    spread: bool = False

    @classmethod
    def of(cls, site: CallSite) -> "Binding":
        assert site.callee is not None
        return cls(site.callee, site.args, list(site.nodes), site.params, site.spread)

    def extras(self) -> list[tuple[Value, s.Node | None]]:
        bound = zip(self.args, self.nodes, self.params, strict=False)
        return [(value, node) for value, node, param in bound if param and param.name == "..."]


@cache
def _pieces(template: str) -> list[tuple[str, list[str], str, str]]:
    """(formatter, parameters, bracket, text), of which a piece has the first two or one of the others."""
    return [
        (formatter, [name.strip() for name in names.split(",") if name], bracket, text)
        for formatter, names, bracket, text in _PIECE.findall(template)
    ]


class Phrases(ABC):
    def __init__(self, linked: LinkedScript) -> None:
        self.linked = linked
        self.library = linked.library
        self.subjects: dict[s.Variable, str] = {}  # what to call the card or group under test
        self._expansions = 0
        self._depth = 0

    @abstractmethod
    def filter_phrase(self, operand: Operand, binding: Binding, plural: bool) -> str: ...

    def code(self, node: s.Node) -> str:
        text = " ".join(self.linked.chunk.source(node).replace("`", "'").split())
        return f"`{text if len(text) <= _LONGEST_CODE else text[:_LONGEST_CODE] + '…'}`"

    def origin(self, node: s.Node) -> s.Node:
        """The expression behind parentheses and behind locals that are set once."""
        while True:
            node = s.unwrap(node)
            if type(node) is not s.Name or node.variable not in self.linked.initializers:
                return node
            node = self.linked.initializers[node.variable]

    def noun(self, node: s.Node | None, value: Value | None = None) -> str:
        value = value or (self.linked.values.get(node, UNKNOWN) if node else UNKNOWN)
        origin = self.origin(node) if node else None
        if type(origin) is s.Name and origin.variable in self.subjects:
            return self.subjects[origin.variable]
        if value.gloss:
            return value.gloss
        if value.const is not None:
            return labels.labels(self.library, value, ()) or str(value.const).lower()
        if node is None or origin is None:
            return "it"
        self._expansions = self._expansions + 1 if self._depth else 0
        self._depth += 1
        words = self._expand(origin) if self._expansions < _MAX_EXPANSIONS and self._depth < 40 else None
        self._depth -= 1
        return words if words and (len(words) <= _LONGEST_EXPANSION or type(node) is not s.Name) else self.code(node)

    def typed_noun(self, node: s.Node, families: list[str], role: str | None) -> str:
        """A value that is compared with a result of this family or role."""
        value = self.linked.values[node]
        if (number := integer_of(value)) is None:
            return "nil" if value.type == "nil" else self.noun(node)
        if role == "passcode":
            return labels.card_name(self.library, number)
        return labels.labels(self.library, value, families, " and ") or str(number)

    def _expand(self, node: s.Node) -> str | None:
        if type(node) is s.Binary and node.operator in _ARITHMETIC:
            sides = (self.noun(side) for side in (node.left, node.right))
            wrapped = (f"({side})" if " plus " in side or " minus " in side or ", " in side else side for side in sides)
            return f" {_ARITHMETIC[node.operator]} ".join(wrapped)
        if type(node) is s.Unary and node.operator in "#-":
            return f"{'the number of' if node.operator == '#' else 'minus'} {self.noun(node.operand)}"
        site = self.linked.sites.get(node)
        if site is None or site.callee is None:
            return None
        contract = site.callee.contract
        if contract.prompts or contract.acts:
            chosen = contract.prompts and (site.callee.first_result.type or "").startswith("Group")
            return "the chosen cards" if chosen else None
        return self.fill(contract.says, Binding.of(site)) if contract.says else None

    def operands(self, binding: Binding, name: str) -> list[Operand]:
        if name.isdigit():
            return [Operand(Value("integer", int(name)), None, Param(name))]
        param = next((param for param in binding.callee.contract.params if param.name == name), Param(name))
        bound = zip(binding.args, binding.nodes, binding.params, strict=False)
        found = [Operand(value, node, param) for value, node, to in bound if to is param]
        if name == "..." or (found and found[0].value.type != "nil"):
            return found
        if not found and binding.spread:
            return [Operand(UNKNOWN, None, param)]
        return [Operand(default_of(self.linked, binding.callee, param) or NIL, None, param)]

    def fill(self, template: str, binding: Binding) -> str:
        parts: list[str] = []
        opened, wanted = 0, True
        for formatter, names, bracket, text in _pieces(template):
            if bracket == "[":
                opened, wanted = len(parts), True
            elif bracket == "]":
                if not wanted:
                    del parts[opened:]
            elif text:
                parts.append(text)
            else:
                operands = [operand for name in names for operand in self.operands(binding, name)]
                tested = operands[:1] if formatter == "plural" else operands
                wanted &= any(
                    truth(o.value) is not False and (o.value.const != 0 or o.param.role == "player") for o in tested
                )
                parts.append(self._format(formatter, operands, binding))
        words = "".join(parts)
        if "(s)" in words:
            words = _COUNTED.sub(lambda m: f"1 {m[2]}" if m[1] else f"{m[2]}s", words)
        return words

    def _format(self, formatter: str, operands: list[Operand], binding: Binding) -> str:
        if not operands:
            return "nothing"
        first, last = operands[0], operands[-1]
        match formatter:
            case "count":
                return " to ".join(dict.fromkeys(self.words(operand, binding) for operand in operands))
            case "plural":
                return self.filter_phrase(first, binding, last.value.const != 1)
            case "where" | "who":
                return self._sides(formatter, first, last, binding)
            case "signed":
                number = first.value.const
                return f"{number:+}" if type(number) in (int, float) else f"({self.words(first, binding)})"
            case "lasts":
                unknown = f"until {self.code(first.node)}" if first.node else "for a time that is not known"
                return labels.lifetime(self.library, first.value) or unknown
            case "whose":
                words = self.words(first, binding)
                return "your" if words == "you" else f"{words}'s"
        joiner = " + " if first.param.role == "material_slot" else " or "
        return joiner.join(self.words(operand, binding) for operand in operands)

    def _sides(self, formatter: str, own: Operand, other: Operand, binding: Binding) -> str:
        """Ranges are relative to the call's player, who may be the opponent."""
        players = [param.name for param in binding.callee.fixed if param.role == "player"]
        name = next((name for name in ("tp", "player") if name in players), None)
        player = self.operands(binding, name)[0] if name else None
        if player and player.value == OPPONENT:
            own, other = other, own
        if formatter == "who":
            sides = {(1, 0): "you", (0, 1): "your opponent", (1, 1): "both players"}
            words = sides.get((integer_of(own.value) or 0, integer_of(other.value) or 0))
            if words is None or own.value.const is None or other.value.const is None:
                words = f"the players given by {self.words(own, binding)} and {self.words(other, binding)}"
        else:
            places = (None if o.value.const == 0 or o.value == NIL else self.words(o, binding) for o in (own, other))
            words = labels.place(*places) or "in no location"
        if player and player.value not in (YOU, OPPONENT) and own.value != other.value:
            words += f" (as seen by {self.words(player, binding)})"
        return words

    def words(self, operand: Operand, binding: Binding) -> str:
        value, param = operand.value, operand.param
        number = integer_of(value)
        if param.role == "material_slot" and (items := list_items(self.linked, value)):
            return f"({' or '.join(self.words(Operand(item, None, param), binding) for item in items)})"
        if number is not None and param.role in ("passcode", "material_slot"):
            return labels.card_name(self.library, number)
        if param.role in FILTER_ROLES or param.role == "material_slot":
            return self.filter_phrase(operand, binding, False)
        if number is not None and param.role == "player" and not value.names:
            return f"player {number}"
        if number is not None:
            return labels.labels(self.library, value, param.family) or str(number)
        if value.const is True:
            return ""
        if type(value.ref) is Callee and value.ref.contract.says and param.role == "getter":
            getter = value.ref
            return self.fill(getter.contract.says or "", Binding(getter, [UNKNOWN], [None], getter.bind([UNKNOWN])))
        if value.type == "function":
            return self.code(operand.node) if operand.node else f"`{getattr(value.ref, 'name', None) or 'a function'}`"
        return "none" if value.type == "nil" else self.noun(operand.node, value)
