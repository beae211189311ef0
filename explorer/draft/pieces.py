"""Cuts a real script into pieces, and finds the clauses that each carries out.

A resolution nests each step inside the one before, so it is laid out flat: every statement, every test of an `if` and
every call that ends in a callback is a piece with a depth. Any run of such pieces can then be put after any other.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from explorer.draft.errors import UnusualScriptError
from explorer.draft.lua_text import CODE_LIST, MEMBER, OPERATION_PARAMETERS
from explorer.draft.text.passage import Passage
from explorer.link.facts import LinkedScript
from explorer.lua import syntax as s
from explorer.meaning.records import Span
from explorer.model.loading import ENTRY_POINT

Role = Literal[
    "set-up",  # whole statements of `initial_effect`
    "collector",  # the call there that lists the Continuous Effects
    "constructor",  # the rest belong to the effect that is activated
    "frame",  # its type, event and range
    "setter",
    "condition",
    "check",  # one more test for its target
    "step",
    "definition",
]
Form = Literal["plain", "test", "callback", "shorthand", "function"]  # a `function` is a whole condition, by name

_ACTIVATED = ("EFFECT_TYPE_IGNITION", "EFFECT_TYPE_ACTIVATE")
_FRAME = ("SetDescription", "SetType", "SetCode", "SetRange")
_SHORTHAND = re.compile(
    r"local \w+ ?= ?(e:GetHandler(Player)?\(\)|Duel\.GetAttack(er|Target)\(\)|eg:GetFirst\(\)|[A-Z_+]+)"
)
_HOW_SUMMONED = re.compile("SummonType|Phase|FlagEffect")
_BEGINS_A_STEP = re.compile(r"local |Duel\.BreakEffect|Duel\.Hint\(|.*Stringid|if .* return end")


class Piece(Struct, eq=False):
    role: Role
    start: int
    end: int
    form: Form = "plain"  # a `shorthand` is a local that any clause can declare for itself
    depth: int = 0
    uses: frozenset[s.Variable] = frozenset()
    declares: tuple[s.Variable, ...] = ()
    owners: set[int] = set()  # places in the passage


class Dissection:
    def __init__(self, linked: LinkedScript, passage: Passage, spans: list[list[Span]]) -> None:
        """`spans` has the code of each of the passage's clauses."""
        chunk = self.chunk = linked.chunk
        self.calls, self.passage, self._spans = linked.calls, passage, spans
        self.conditions: dict[int, Piece] = {}  # the `SetCondition` of a Continuous Effect, by its one clause
        self.pieces: list[Piece] = []
        self.of_its_type: list[Piece] = []  # what every card of this type has, and no text mentions
        self.chains = [conjuncts_of(r.values[0]) for f in chunk.functions for r in f.returns if len(r.values) == 1]
        self.effect: s.Variable | None = None  # the one that is activated
        self.constructor = -1  # where the statement that makes it starts
        self.categories: list[str] = []
        self.properties: list[str] = []
        self.operation_name = "operation"
        self.label = ""  # the comment above that effect
        self.definitions: dict[str, s.Assign] = {}
        for statement in chunk.functions[0].body[1:]:
            if type(statement) is s.Assign and (name := MEMBER.fullmatch(chunk.source(statement.targets[0]))):
                self.definitions[name[1]] = statement
            else:
                raise UnusualScriptError
        self.definitions.pop("name", None)
        entry = self.definitions.pop(ENTRY_POINT, None)
        if entry is None or type(function := entry.values[0]) is not s.Function:
            raise UnusualScriptError
        self.card = function.params[0] if function.params else None
        self._take_set_up(function)
        self._take_unused_definitions()
        self._tie_by_labels()

    def text(self, piece: Piece | s.Node) -> str:
        return self.chunk.text[piece.start : piece.end]

    def reached(self, text: str) -> list[str]:
        """The script's own functions and values that some code needs."""
        names = list(dict.fromkeys(MEMBER.findall(text)))
        for name in names:
            if name not in self.definitions:
                raise UnusualScriptError
            names += [n for n in dict.fromkeys(MEMBER.findall(self.text(self.definitions[name]))) if n not in names]
        return names

    def _add(self, role: Role, node: s.Node, form: Form = "plain", depth: int = 0, end: int | None = None) -> Piece:
        piece = Piece(role, node.start, end or node.end, form, depth)
        names = (part for part in s.walk(node) if type(part) is s.Name and part.start < piece.end)
        piece.uses = frozenset(name.variable for name in names if name.variable)
        if type(node) is s.Local:
            piece.declares = tuple(node.variables)
            if _SHORTHAND.fullmatch(self.text(piece)) and not node.variables[0].writes:
                piece.form = "shorthand"
        piece.owners = self._owners_within(piece)
        for name in self.reached(self.text(piece)):
            owners = self._owners_within(self.definitions[name])
            if not owners & piece.owners:  # else two clauses merely share a filter
                piece.owners |= owners
        self.pieces.append(piece)
        return piece

    def _owners_within(self, code: Piece | s.Node) -> set[int]:
        return {
            at for at, spans in enumerate(self._spans) if any(code.start <= span.start < code.end for span in spans)
        }

    def _comment_above(self, node: s.Node) -> tuple[int, int] | None:
        text = self.chunk.text
        above = (span for span in self.chunk.comments if span[1] < node.start)
        return next(
            (span for span in above if text[span[1] : node.start].isspace() and "[[" not in text[slice(*span)]), None
        )

    # Set-up

    def _take_set_up(self, entry: s.Function) -> None:
        statements = [node for node in entry.body if not self.text(node).startswith(f"{CODE_LIST}(")]
        has_continuous = any(unit.section == "continuous" for unit in self.passage.units)
        if has_continuous and statements and _lists_locals(statements[-1]):
            self._add("collector", statements.pop())
        for group in _groups(statements):
            if self.effect is None and self._is_plain_effect(group):
                self._take_effect(group)
                continue
            first = len(self.pieces)
            owners = set().union(*(self._add("set-up", node).owners for node in group))
            pieces = self.pieces[first:]
            if not owners and len(group) == 1 and type(group[0]) is s.Call and len(group[0].args) == 1:
                self.of_its_type.append(self.pieces.pop())
            for node, piece in zip(group, pieces, strict=True):
                if len(piece.owners or owners) == 1 and type(node) is s.Call and node.method == "SetCondition":
                    self.conditions[min(piece.owners or owners)] = replace(piece)
                piece.owners = owners or set(self.passage.body or range(len(self.passage.units)))
                if comment := self._comment_above(node):
                    piece.start = comment[0]

    def _is_plain_effect(self, group: list[s.Node]) -> bool:
        """One Effect that a player activates, and perhaps its clones for other events or for Maximum Mode."""
        first, *rest = group
        if type(first) is not s.Local or len(first.variables) != 1:
            return False
        setters = {call.method: call for call in rest if _is_method_of(call, first.variables[0])}
        others = (self.text(node) for node in rest if not _is_method_of(node, first.variables[0]))
        return (
            "SetType" in setters
            and re.sub(r"\+?EFFECT_TYPE_XMATERIAL\+?", "", self.text(setters["SetType"].args[0])) in _ACTIVATED
            and all(re.search(r":(Clone|Set(Code|Type|Label|Description)|RegisterEffect)\(", text) for text in others)
        )

    def _take_effect(self, group: list[s.Node]) -> None:
        passage, (constructor, *rest) = self.passage, group
        assert type(constructor) is s.Local
        self.effect, self.constructor = constructor.variables[0], constructor.start
        if comment := self._comment_above(constructor):
            self.label = self.chunk.text[slice(*comment)]
        if self.text(constructor.values[0]).startswith("Effect.CreateEffect("):
            self._add("frame", constructor).owners = set(passage.events)
        else:
            self._add("constructor", constructor).owners |= set(passage.head)
        for node in rest:
            if (
                not _is_method_of(node, self.effect)
                or node.method in _FRAME
                or self.text(node).endswith(":SetLabel(m)")
            ):
                self._add("frame", node).owners = set(passage.events)
            elif node.method in ("SetCategory", "SetProperty"):
                flags = self.categories if node.method == "SetCategory" else self.properties
                flags += re.findall(r"\w+", self.text(node.args[0]))
            elif node.method == "SetCondition":
                self._take_condition(node.args[0])
            elif node.method == "SetOperation" and (operation := self._function(node.args[0])):
                self.operation_name = self.text(node.args[0]).partition(".")[2]
                self._take_operation(operation)
            else:
                runs = {"SetCost": passage.cost, "SetTarget": passage.head}
                owners = runs.get(node.method or "", passage.effect) or passage.body
                piece = self._add("setter", node)
                piece.owners = piece.owners.intersection([*passage.cost, *passage.effect]).union(owners)

    def _function(self, name: s.Node) -> s.Function | None:
        """The script's function that a name stands for, if its parameters have their usual names."""
        member = MEMBER.fullmatch(self.text(name))
        definition = self.definitions.get(member[1]) if member else None
        function = definition.values[0] if definition else None
        if type(function) is not s.Function:
            return None
        is_usual = all(ours.name == usual for ours, usual in zip(function.params, OPERATION_PARAMETERS, strict=False))
        return function if is_usual and not any(p.reads for p in function.params[len(OPERATION_PARAMETERS) :]) else None

    def _take_unused_definitions(self) -> None:
        """Such as `cm.toss_dice=true`, which other cards read. Each goes with the code that stands after it."""
        users = {name: piece for piece in reversed(self.pieces) for name in self.reached(self.text(piece))}
        for name, following in pairwise([*self.definitions, ""]):
            if name not in users and type(self.definitions[name].values[0]) is not s.Function:
                user = users.get(following)
                is_for_preamble = user is not None and not user.owners & set(self.passage.body)
                owners = user.owners if user and is_for_preamble else self.passage.effect or self.passage.body
                self._add("definition", self.definitions[name]).owners = set(owners or (0,))

    def _tie_by_labels(self) -> None:
        """What reads a label needs the cost that set it, and the cost is of no use to a card that does not."""
        for piece in self.pieces:
            code = [self.text(piece), *(self.text(self.definitions[name]) for name in self.reached(self.text(piece)))]
            if piece.role != "set-up" and any("GetLabel" in text for text in code):
                piece.owners = piece.owners | set(self.passage.cost or self.passage.head)

    # Condition

    def _take_condition(self, name: s.Node) -> None:
        passage, function = self.passage, self._function(name)
        facts = [at for at in passage.requirement if passage.units[at].is_guard or at in passage.events]
        *before, last = function.body if function and function.body else [None]
        if type(last) is not s.Return or len(last.values) != 1 or any(type(node) is not s.Local for node in before):
            piece = self._add("condition", name, "function")
            piece.owners |= set(facts)
            if function or not facts:  # it may test for the effect too
                piece.owners |= set(passage.head)
            return
        pieces = [self._add("condition", node) for node in before if node]
        pieces += [self._add("condition", node, "test") for node in conjuncts_of(last.values[0])]
        _spread_by_variables(pieces)
        summoning = {at for at in facts if "summon_turn" in repr(passage.units[at].steps)}
        for piece in pieces:
            if not piece.owners and _HOW_SUMMONED.search(self.text(piece)):
                piece.owners = set(summoning)
            if not piece.owners and piece.form != "shorthand":
                # A test that no clause asks for is part of the event, or sees that the effect would do something.
                is_of_fact = facts and (passage.events or MEMBER.search(self.text(piece)))
                piece.owners = set((passage.events or facts) if is_of_fact else passage.head or passage.body)

    # Resolution

    def _take_operation(self, function: s.Function) -> None:
        first = len(self.pieces)
        self._lay_out(function.body, 0)
        pieces = self.pieces[first:]
        for piece in pieces:
            piece.owners &= set(self.passage.effect)
        _spread_by_variables(pieces)
        steps = [piece for piece in pieces if piece.form != "shorthand"]
        waiting: list[Piece] = []
        last = None
        for piece in steps:
            if piece.owners:
                for earlier in waiting:
                    earlier.owners = {min(piece.owners)}
                waiting, last = [], piece
            elif last and self.text(piece).startswith("Duel.ShuffleDeck("):  # it is there for the clause that follows
                piece.owners = {max(last.owners), min(max(last.owners) + 1, self.passage.effect[-1])}
            elif waiting or not last or piece.form != "plain" or _BEGINS_A_STEP.match(self.text(piece)):
                waiting.append(piece)
            else:
                piece.owners = {max(last.owners)}
        for piece in waiting:
            piece.owners = set(range(max(last.owners), self.passage.effect[-1] + 1) if last else self.passage.body)

    def _lay_out(self, block: list[s.Node], depth: int) -> None:
        for node in block:
            last = node.args[-1] if type(node) is s.Call and node.args else None
            is_nest = type(node) is s.If and len(node.branches) == 1 and not self.text(node).endswith(" return end")
            if is_nest and type(node) is s.If and (condition := node.branches[0][0]):
                self.chains.append(tests := conjuncts_of(condition))
                for deeper, test in enumerate(tests, depth):
                    self._add("step", test, "test", deeper)
                self._lay_out(node.branches[0][1], depth + len(tests))
            elif type(last) is s.Function and last.body and self.chunk.text[last.end : node.end] == ")":
                opening = self.chunk.text.index(")", last.params_start) + 1
                self._add("step", node, "callback", depth, opening).declares = tuple(last.params)
                self._lay_out(last.body, depth + 1)
            else:
                self._add("step", node, depth=depth)


def conjuncts_of(node: s.Node) -> list[s.Node]:
    if type(node) is s.Binary and node.operator == "and":
        return [*conjuncts_of(node.left), *conjuncts_of(node.right)]
    return [node]


def _spread_by_variables(pieces: list[Piece]) -> None:
    """A local and its uses stay together, unless it is a shorthand."""
    declaring = {variable: piece for piece in pieces if piece.form != "shorthand" for variable in piece.declares}
    uses = [(declaring[v], user) for user in pieces for v in user.uses if v in declaring and declaring[v] is not user]
    for source, user in reversed(uses):
        if not source.owners:
            source.owners = set(user.owners)
    for source, user in uses:
        user.owners |= source.owners


def _groups(statements: list[s.Node]) -> Iterator[list[s.Node]]:
    """Runs of statements that share no local with those around them."""
    last_use = {
        part.variable: place
        for place, node in enumerate(statements)
        for part in s.walk(node)
        if type(part) is s.Name and part.variable
    }
    start = reach = 0
    for place, node in enumerate(statements):
        reach = max(reach, place, *(last_use.get(v, 0) for v in (node.variables if type(node) is s.Local else ())))
        if reach == place:
            yield statements[start : place + 1]
            start = place + 1


def _is_method_of(node: s.Node, variable: s.Variable) -> TypeGuard[s.Call]:
    return type(node) is s.Call and type(node.callee) is s.Name and node.callee.variable is variable and bool(node.args)


def _lists_locals(node: s.Node) -> bool:
    if type(node) is not s.Call or node.method is not None:
        return False
    return len(node.args) > 1 and all(type(arg) is s.Name and arg.variable for arg in node.args)
