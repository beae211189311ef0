"""The steps that one effect has taken so far, and what its later steps can refer to."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from explorer.meaning.operators import cases
from explorer.meaning.records import Action, Branch, Condition, Result, Span, Term, Unknown
from explorer.meaning.runtime import Draft, Slot, TooLongError, Value

_MAX_DEPTH = 30
_UNSET = object()


class Story:
    def __init__(self) -> None:
        self.steps: list[Any] = []  # steps, and the drafts of effects that may still be changed
        self.epoch = 0  # how often the duel has changed
        self.depth = 0  # undecided branches and loops around this point
        self.loops = 0
        self.actions = 0
        self.latest: dict[str, int] = {}  # by a result's word, the last action that gave one
        self.verbs: set[str] = set()
        self.lines: dict[int, int] = {}  # by action
        self.last_move: Result | None = None
        self.drawn: dict[object, Value] = {}  # by the epoch before a draw, and the top cards that it took
        self.then = False  # the next action comes after a break
        self.prompt: tuple[int, ...] = ()  # for the next choice
        self.kept: dict[object, Value] = {}  # by the chain link, from activation to resolution
        self.selection: dict[str, Value] = {"check": True}  # what the library asks of every checked selection
        self.changed_groups: dict[int, Value] = {}  # by identity: what each has become
        self.read_as: dict[int, tuple[Value, Value]] = {}  # by identity: a dated copy, and its original
        self._trail: list[tuple[dict[Any, Any], object, Value]] = []

    def write(self, table: dict[Any, Any], key: object, value: Value) -> None:
        """A change that holds only in the branch that is being read."""
        if self.depth:
            self._trail.append((table, key, table.get(key, _UNSET)))
        table[key] = value

    def set_field(self, draft: Draft, name: str, args: Value) -> None:
        if draft.depth < self.depth:
            self.write(draft.fields, name, args)
        else:
            draft.fields[name] = args

    def capture(self, read: Callable[[], Value]) -> tuple[Value, tuple[Any, ...]]:
        """What some code gives, and its steps apart from the others."""
        outer, self.steps = self.steps, []
        try:
            return read(), tuple(self.steps)
        finally:
            self.steps = outer

    def fork(
        self, condition: Condition, then: Callable[[], Value] | None, otherwise: Callable[[], Value] | None, at: Span
    ) -> tuple[Value, Value]:
        """Reads both ways. Afterwards whatever either of them changed depends on the condition."""
        if self.depth >= _MAX_DEPTH:
            raise TooLongError
        epoch, pending = self.epoch, self.then
        one, steps, changed = self._one_way(then)
        reached, self.epoch, self.then = self.epoch, epoch, pending
        other, other_steps, other_changed = self._one_way(otherwise)
        self.epoch = max(reached, self.epoch)
        if steps or other_steps:
            self.steps.append(Branch(condition, steps, other_steps, at=at))
        if changed or other_changed:
            self._merge(condition, changed, other_changed)
        return one, other

    def only_if(self, condition: Condition, read: Callable[[], Value]) -> tuple[Value, tuple[Any, ...]]:
        """Like `capture`, for code that may not run."""
        value, steps, changed = self._one_way(read)
        if changed:
            self._merge(condition, changed, {})
        return value, steps

    def _merge(self, condition: Condition, changed: dict[object, Any], other_changed: dict[object, Any]) -> None:
        for place, (table, key, _) in (changed | other_changed).items():
            before = self.read_as[key][1] if table is self.changed_groups and key not in table else table.get(key)
            a, b = (side[place][2] if place in side else before for side in (changed, other_changed))
            if type(a) is Slot and type(b) is Slot:
                value, at = cases(condition, a.value, b.value), max(a.assigned_at, b.assigned_at)
                merged = Slot(value, min(a.epoch, b.epoch), a.cost + b.cost + 1, at)
                self.write(table, key, merged)
            else:
                self.write(table, key, (a or b) if Slot in (type(a), type(b)) else cases(condition, a, b))

    def _one_way(self, read: Callable[[], Value] | None) -> tuple[Value, tuple[Any, ...], dict[object, Any]]:
        if read is None:
            return None, (), {}
        mark = len(self._trail)
        self.depth += 1
        try:
            value, steps = self.capture(read)
        finally:
            self.depth -= 1
            changed = self._undo(mark)
        return value, steps, changed

    def _undo(self, mark: int) -> dict[object, Any]:
        changed: dict[object, Any] = {}
        while len(self._trail) > mark:
            table, key, before = self._trail.pop()
            changed.setdefault((id(table), key), (table, key, table[key]))
            if before is _UNSET:
                del table[key]
            else:
                table[key] = before
        return changed

    def unknown(self, code: Unknown, chooses: bool = False) -> Action:
        self.actions += 1
        self.epoch += 1
        action = Action("unknown", details=(code,), chooses=chooses, number=self.actions, at=code.at)
        self.steps.append(action)
        return action

    def current(self, value: Value) -> Value:
        """A group after the changes made to it, and a result with its line if a later one could be taken for it."""
        seen = 0
        while (later := self.changed_groups.get(id(value), value)) is not value and seen < _MAX_DEPTH:
            value, seen = later, seen + 1
        if type(value) is Result and self.latest.get(value.word, value.action) != value.action and value.line is None:
            return self.copy_of(value, replace(value, line=self.lines.get(value.action)))
        return value

    def as_drawn(self, cards: Value, epoch: int) -> Value:
        """The top cards of a Deck at that epoch, if the next change surely was to draw them. Else None."""
        if type(cards) is not Term or not self.drawn:
            return None
        is_first = cards.word == "first"
        drawn = self.drawn.get((epoch, cards.args[0] if is_first else cards))
        return self.current(drawn) if type(drawn) is Result and (drawn.kind == "card" or not is_first) else None

    def copy_of(self, original: Value, copy: Value) -> Value:
        self.read_as[id(copy)] = copy, self.read_as.get(id(original), (None, original))[1]
        return copy

    def change_group(self, group: Value, changed: Value) -> None:
        original = self.read_as.get(id(group), (None, group))[1]
        self.read_as[id(original)] = original, original
        self.write(self.changed_groups, id(original), changed)
