"""Takes simpler runs of clauses from real cards, and puts their code together."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from explorer.draft.borrowing import Borrower
from explorer.draft.errors import UnwritableError
from explorer.draft.fragments import Fragment, Line, code_of
from explorer.draft.lua_text import MEMBER, PROMPT, TABLE, prompt_call, renamed, with_members
from explorer.draft.splicing.formulas import PAID, Formulas
from explorer.draft.text.passage import Unit
from explorer.draft.text.referents import Referents
from explorer.draft.text.runs import Run, run_of
from explorer.model.card_terms import PROMPT_SLOTS

Rule = Callable[["Splicer", Run], Fragment | None]

STAND_IN = 777  # an amount that marks the place in real code where something else is to go
LABEL = "e:GetLabel()"
_COST = re.compile(rf"(?P<name>{TABLE}\.\w+)=(?P<helper>[\w.]+)\((?P<arguments>[^()]*)\)")


class Splicer:
    def __init__(self, borrower: Borrower, rules: Sequence[Rule]) -> None:
        self.borrower, self.precedents, self._rules = borrower, borrower.precedents, rules
        self.library = borrower.precedents.session.library
        self._numbers = count(1)
        self._open: set[object] = set()  # the runs that are being written, which a rule cannot ask for again

    def spliced(self, run: Run) -> Fragment | None:
        asked = (run.has_head, *((unit.steps, unit.marks, unit.duration) for unit in run.units))
        if asked in self._open or any(unit.key is None for unit in run.units):
            return None
        self._open.add(asked)
        try:
            for rule in self._rules:
                with suppress(UnwritableError):
                    if fragment := rule(self, run):
                        return fragment
            return None
        finally:
            self._open.remove(asked)

    def write(self, run: Run, units: list[Unit] | None = None) -> Fragment:
        run = run if units is None else replace(run, units=units)
        fragment = next(map(self._as_part, self.borrower.forms(run)), None) or self.spliced(run)
        if fragment is None:
            raise UnwritableError
        return fragment

    def new_member(self, stem: str) -> str:
        return f"{stem}0{next(self._numbers)}"

    def new_name(self, stem: str) -> str:
        return f"{TABLE}.{self.new_member(stem)}"

    def new_slot(self) -> int:
        return PROMPT_SLOTS * next(self._numbers)

    def has(self, helper: str) -> bool:
        return helper in self.library.data.helpers

    def parameters(self, helper: str) -> list[str]:
        """Empty if the library lacks it."""
        found = self.library.data.helpers.get(helper)
        return [param.name for param in found.contract.params] if found else []

    def formulas(self, run: Run, unit: Unit) -> Formulas:
        return Formulas(self.precedents, Referents(run.passage, unit), self.new_name)

    def remembering(self, run: Run, value: str) -> Fragment:
        """The cost, made to keep a value as the effect's label."""
        cost = run.passage.cost
        fragment = self.write(run_of(run.passage, cost[0], cost[-1] + 1, self.precedents.type_of))
        calls = [(line, call) for line in fragment.lines if (call := _COST.fullmatch(line.text))]
        if len(calls) != 1:
            raise UnwritableError
        ((line, call),) = calls
        names, given = self.parameters(call["helper"]), call["arguments"].split(",")
        place = next((names.index(name) for name in ("set_label_after", "set_label") if name in names), None)
        if place is None or len(given) > place:
            raise UnwritableError
        arguments = [*given, *["nil"] * (place - len(given)), f"function({PAID})\n\treturn {value}\nend"]
        changed = replace(line, text=f"{call['name']}={call['helper']}({','.join(arguments)})")
        return replace(fragment, lines=[changed if other is line else other for other in fragment.lines])

    def _as_part(self, fragment: Fragment) -> Fragment:
        """With names and prompt slots that no other part has."""
        part = next(self._numbers)
        used = MEMBER.findall(code_of(fragment.lines))
        # A member that this code never uses again is there for other cards to read, so it keeps its name.
        members = {name: f"{name}0{part}" for name in used if used.count(name) > 1}
        effects = {f"e{number}": f"e{number}0{part}" for number in range(1, 10)}

        def own(line: Line) -> Line:
            text = with_members(line.text, members)
            text = text if line.role == "step" else renamed(text, effects)
            return replace(line, text=PROMPT.sub(lambda slot: prompt_call(int(slot[1]) + PROMPT_SLOTS * part), text))

        prompts = {slot + PROMPT_SLOTS * part: text for slot, text in fragment.prompts.items()}
        return replace(fragment, lines=[*map(own, fragment.lines)], prompts=prompts)
