"""Walks a callback's statements in one stage, and lays out branches, loops and locals as steps."""

from abc import ABC, abstractmethod
from collections import defaultdict
from operator import attrgetter

from msgspec import Struct

from explorer.describe.conditions import Conditions
from explorer.describe.english import sentence
from explorer.describe.logic import Tree, combine, negate
from explorer.describe.nouns import Story
from explorer.link import stages
from explorer.link.facts import CallSite, Function
from explorer.link.values import Value
from explorer.lua import syntax as s
from explorer.model.contract import Contract

_MAX_STEPS = 300
_MAX_NESTING = 12
_MAX_BRANCHES = 50
_MAX_VISITS = 20_000  # statements, for all of a script's effects
_MAX_BLOCKS = 60  # one within another
_END = attrgetter("node.end")
_TOO_LONG = "the rest is too long to list"
_STORED = {"CHAININFO_TARGET_PLAYER": "player", "CHAININFO_TARGET_PARAM": "number"}
_LASTING_TYPES = ("Card", "Effect", "function", "table")  # a later action does not change which one is meant


class Step(Struct, gc=False):
    stage: int
    depth: int  # how many conditions and choices it is under
    text: str
    offset: int
    chooses: bool = False
    prompts: tuple[int, ...] = ()
    is_layout: bool = False  # a heading, jump or definition: worth nothing without a step that does something


class Blocks(ABC):
    def __init__(self, reader: Conditions) -> None:
        self.reader = reader
        self.linked = reader.linked
        self.library = reader.library
        self.steps: list[Step] = []
        self._inside: list[Function] = []
        self._visits = self._blocks = 0
        self._calls_in: defaultdict[s.Node, list[CallSite]] = defaultdict(list)
        told = {f for f in self.linked.functions if f.stages & stages.IN_DUEL or not f.stages}
        for site in self.linked.sites.values():
            if site.owner in told:
                self._calls_in[site.statement].append(site)

    @abstractmethod
    def has_step(self, site: CallSite) -> bool: ...

    @abstractmethod
    def note(self, site: CallSite, stage: int, depth: int) -> None: ...

    @abstractmethod
    def call(self, site: CallSite, stage: int, depth: int) -> None: ...

    def start(self, story: Story) -> None:
        self.steps, self.reader.story = [], story

    def add(self, stage: int, depth: int, text: str, node: s.Node, chooses: bool = False, layout: bool = False) -> None:
        if len(self.steps) == _MAX_STEPS:
            text, layout = _TOO_LONG, False
        if len(self.steps) <= _MAX_STEPS:
            self.steps.append(Step(stage, depth, _capitalized(text), node.start, chooses, (), layout))
        self.reader.story.latest = None

    def function(self, function: Function, given: dict[int, Value], stage: int, depth: int) -> None:
        assert function.node is not None
        if function in self._inside or len(self._inside) >= _MAX_NESTING:
            self.add(stage, depth, f"run `{function.name or 'the function'}`", function.node)
            return
        mark = len(self.steps)
        self._inside.append(function)
        outer = self.reader.enter(function, given)
        self._block(function.node.body, stage, depth, True)
        self.reader.leave(outer)
        self._inside.pop()
        if all(step.is_layout for step in self.steps[mark:]):
            del self.steps[mark:]

    def _tree(self, condition: s.Node, stage: int) -> Tree:
        self.reader.stage = stage
        tree = self.reader.tree(condition)
        self.reader.stage = stages.ANY
        return tree

    def _block(self, body: list[s.Node], stage: int, depth: int, is_tail: bool) -> bool:
        """True if the block always returns. `is_tail`: the function ends when this block does."""
        story = self.reader.story
        declarations: list[tuple[s.Local, int, int, CallSite | None, CallSite | None]] = []
        returns = False
        self._blocks += 1
        for place, statement in enumerate(body, 1):
            self._visits += 1
            if self._visits > _MAX_VISITS or self._blocks > _MAX_BLOCKS or len(self.steps) > _MAX_STEPS:
                self.add(stage, depth, _TOO_LONG, statement)
                break
            last = is_tail and place == len(body)
            if type(statement) is s.If:
                # What follows an early return is its `else`, which needs no word for where the return leads.
                early = (
                    is_tail
                    and not last
                    and self._blocks < 8
                    and all(test and _returns(block) for test, block in statement.branches)
                )
                branches = [*statement.branches, (None, body[place:])] if early else statement.branches
                returns = self._branches(statement, branches, stage, depth, last or early)
                if returns or early:
                    break
                continue
            self._calls(statement, statement, stage, depth)
            if type(statement) is s.Local:
                self._declare(statement)
                declarations.append((statement, len(self.steps), story.actions, story.latest, story.latest_choice))
            elif type(statement) is s.Assign:
                self._assign(statement, stage, depth)
            elif type(statement) is s.Loop:
                self._loop(statement, stage, depth)
            elif type(statement) is s.Jump:
                self.add(stage, depth, self.reader.code(statement), statement, layout=True)
            elif type(statement) is s.Return or (
                type(statement) is s.Do and self._block(statement.body, stage, depth, last)
            ):
                if not is_tail and type(statement) is s.Return:
                    name = self._inside[-1].name
                    leave = f"leave `{name}`" if name else "leave this callback"
                    self.add(stage, depth, leave if len(self._inside) > 1 else "stop", statement, layout=True)
                returns = True
                break
        self._blocks -= 1
        if not (declarations and story.named):
            return returns
        now = story.actions, story.latest, story.latest_choice
        for local, mark, story.actions, story.latest, story.latest_choice in reversed(declarations):
            for place, variable in reversed(list(enumerate(local.variables))):
                if variable in story.named and (words := self._initial(local.values, place)):
                    step = Step(stage, depth, f"Let `{variable.name}` be {words}", local.start)
                    step.is_layout = not words.startswith("`")
                    self.steps.insert(mark, step)
        story.actions, story.latest, story.latest_choice = now
        return returns

    def _calls(self, statement: s.Node, within: s.Node, stage: int, depth: int, nest: bool = False) -> int:
        """Returns the depth for what follows. With `nest`, that is under the tests which `and` put before a call."""
        if statement not in self._calls_in:
            return depth
        told = []
        for site in self._calls_in[statement]:
            if site.guard & stage and within.start <= site.node.start < within.end:
                self.note(site, stage, depth)
                if self.has_step(site):
                    told.append(site)
        told.sort(key=_END)  # the order they run in
        for site in told:
            needs = True if site.node is statement else self._guard(within, site.node, stage)
            if needs is True:
                self.call(site, stage, depth)
            elif needs is not False:
                mark, latest = len(self.steps), self.reader.story.latest
                self.add(stage, depth, f"if {sentence(needs)}:", site.node, layout=True)
                self.call(site, stage, depth + 1)
                if len(self.steps) == mark + 1:
                    del self.steps[mark:]
                    self.reader.story.latest = latest
                elif nest and self._guard(_holding(within, site.node), site.node, stage) is True:
                    depth += 1
        return depth

    def _guard(self, node: s.Node, call: s.Node, stage: int) -> Tree:
        """What `and` and `or` require before they let a call run."""
        needs: Tree = True
        while node is not call:
            inner = next((part for part in _parts(node) if part.start <= call.start and call.end <= part.end), None)
            if inner is None:
                break
            if type(node) is s.Binary and inner is node.right and node.operator in ("and", "or"):
                left = self._tree(node.left, stage)
                needs = combine(True, needs, left if node.operator == "and" else negate(left))
            node = inner
        return needs

    # Locals. One stands for its expression until the game changes; after that it needs a name and a definition.

    def _declare(self, local: s.Local) -> None:
        reader, story = self.reader, self.reader.story
        site = self.linked.sites.get(local.values[0]) if local.values else None
        if site and site.helper == "Duel.GetChainInfo" and site.args and site.args[0].const == 0:
            for variable, asked in zip(local.variables, site.args[1:], strict=False):
                if (kind := _STORED.get("".join(asked.names))) and not variable.writes:
                    reader.bound = reader.bound | {variable: reader.stored(kind)}
        if site in story.told and len(local.variables) > len(local.values) and site is not story.latest_choice:
            story.kept.add(local.variables[0])  # one of several results
        for variable, node in zip(local.variables, local.values, strict=False):
            value, source = reader.value(node), self.linked.sites.get(node)
            is_fixed = value.const is not None or value.gloss or (value.type or "").startswith(_LASTING_TYPES)
            if source and source not in story.told and not value.gloss and is_unworded(source):
                story.named.add(variable)  # for all that is known, the call acts
            if not is_fixed and source not in story.told:
                story.declared[variable] = story.actions

    def _initial(self, values: list[s.Node], place: int) -> str | None:
        if place < len(values):
            value = self.reader.value(values[place])
            return None if value.ref else self.reader.noun(values[place])
        site = self.linked.sites.get(values[-1]) if values else None
        return self.reader.result(site, place - len(values) + 1) if site else None

    def _assign(self, node: s.Assign, stage: int, depth: int) -> None:
        for place, target in enumerate(node.targets[:_MAX_BRANCHES]):
            is_function = place < len(node.values) and self.reader.value(node.values[place]).type == "function"
            if words := self.reader.code(node.values[place]) if is_function else self._initial(node.values, place):
                self.add(stage, depth, f"set {self.reader.quote(target)} to {words}", node, layout=True)

    # Branches and loops

    def _under(self, heading: str, node: s.Node, body: list[s.Node], stage: int, depth: int, is_tail: bool) -> bool:
        mark = len(self.steps)
        self.add(stage, depth, heading, node, layout=True)
        returns = self._block(body, stage, depth + 1, is_tail)
        if len(self.steps) == mark + 1 and self.steps[mark].is_layout:
            del self.steps[mark:]
        return returns

    def _loop(self, node: s.Loop, stage: int, depth: int) -> None:
        reader, outer = self.reader, self.reader.bound
        source = self.linked.sites.get(node.header[0])
        if node.kind == "each" and source and source.helper in ("aux.Next", "Group.Iter") and source.nodes:
            heading = f"for each of {reader.noun(source.nodes[0])}"
            if not node.variables[0].writes:
                reader.bound = outer | {node.variables[0]: Value("Card", gloss="that card")}
        elif node.kind == "count":
            bounds = zip(("from", "to", "in steps of"), map(reader.noun, node.header), strict=False)
            heading = f"for `{node.variables[0].name}` {' '.join(map(' '.join, bounds))}"
        elif node.kind == "each":
            heading = f"for each item of {reader.quote(s.Node(node.header[0].start, node.header[-1].end))}"
        else:
            heading = (
                f"repeat {'while' if node.kind == 'while' else 'until'} {sentence(self._tree(node.header[0], stage))}"
            )
        reader.story.actions += 1
        self._under(f"{heading}:", node, node.body, stage, depth, False)
        reader.bound = outer

    def _branches(
        self, node: s.If, branches: list[tuple[s.Node | None, list[s.Node]]], stage: int, depth: int, is_tail: bool
    ) -> bool:
        silent: list[Tree] = []  # the tests of earlier branches that have no steps
        shown = False  # an earlier branch has steps, so "otherwise" has something to refer to
        all_return = True
        for number, (condition, body) in enumerate(branches):
            if number == _MAX_BRANCHES:
                self.add(stage, depth, _TOO_LONG, node)
                break
            if condition and (shown or silent) and self._acts(node, condition):
                # Its calls run only when the earlier tests have failed.
                rest = s.If(condition.start, node.end, branches[number : _MAX_BRANCHES + 1], [])
                self._calls_in[rest] = self._calls_in[node]
                condition, body = None, [rest]
            if condition:
                depth = self._calls(node, condition, stage, depth, nest=len(branches) == 1)
            tree = self._tree(condition, stage) if condition else True
            if tree is False:
                continue
            needs = combine(True, *map(negate, silent), tree) if silent else tree
            if needs is True and not shown:
                return self._block(body, stage, depth, is_tail)
            heading = "otherwise" if needs is True else f"{'otherwise, ' * shown}if {sentence(needs)}"
            mark, latest = len(self.steps), self.reader.story.latest
            # An `else` goes by its first statement, and what follows an early return by the `if`.
            source = condition or (body[0] if body and body[0].start < node.end else node)
            all_return &= self._under(f"{heading}:", source, body, stage, depth, is_tail)
            if tree is True:
                return all_return
            if len(self.steps) > mark:
                shown = True
            else:
                silent.append(tree)
                self.reader.story.latest = latest
        return False

    def _acts(self, node: s.If, condition: s.Node) -> bool:
        sites = (site for site in self._calls_in.get(node, ()) if condition.start <= site.node.start < condition.end)
        return any(site.callee and self.has_step(site) for site in sites)


def is_unworded(site: CallSite) -> bool:
    """Nothing says what the call does."""
    contract = site.callee.contract if site.callee else Contract()
    return not (
        contract.summary or contract.says or contract.acts or contract.prompts or (site.function and site.function.node)
    )


def _capitalized(text: str) -> str:
    end = len(text) - len(text.lstrip("(")) + 1
    return text[:end].upper() + text[end:]


def _returns(body: list[s.Node]) -> bool:
    return bool(body) and type(body[-1]) is s.Return


def _holding(condition: s.Node, call: s.Node) -> s.Node:
    """The operand of a chain of `and` that holds a call."""
    condition = s.unwrap(condition)
    while type(condition) is s.Binary and condition.operator == "and":
        condition = s.unwrap(condition.right if condition.right.start <= call.start else condition.left)
    return condition


def _parts(node: s.Node) -> list[s.Node]:
    match node:
        case s.Binary():
            return [node.left, node.right]
        case s.Unary(operand=inner) | s.Paren(inner=inner):
            return [inner]
        case s.Local(values=values) | s.Assign(values=values) | s.Return(values=values):
            return values
        case s.Call():
            return [node.callee, *node.args]
    return []
