"""Takes simpler runs of clauses from real cards, and puts their code together."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from explorer.draft.borrowing import Borrower
from explorer.draft.filters import UnwritableError
from explorer.draft.formulas import PAID, Formulas
from explorer.draft.fragments import PROMPT, TO_TOP, Fragment, Line
from explorer.draft.passage import Unit
from explorer.draft.pieces import MEMBER, TABLE, renamed
from explorer.draft.referents import Referents
from explorer.draft.runs import Run, run_of
from explorer.model.card_terms import PROMPT_SLOTS

Rule = Callable[["Splicer", Run], Fragment | None]

STAND_IN = 777  # an amount that marks the place in real code where something else is to go
LABEL = "e:GetLabel()"
_COST = re.compile(rf"({TABLE}\.\w+=([\w.]+)\()([^()]*)\)")


class Splicer:
    def __init__(self, borrower: Borrower, rules: Sequence[Rule]) -> None:
        self.borrower, self.corpus, self._rules = borrower, borrower.corpus, rules
        self.library = borrower.corpus.session.library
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

    def new_name(self, stem: str) -> str:
        return f"{TABLE}.{stem}0{next(self._numbers)}"

    def new_slot(self) -> int:
        return PROMPT_SLOTS * next(self._numbers)

    def parameters(self, helper: str) -> list[str]:
        """None if the library lacks it."""
        found = self.library.data.helpers.get(helper)
        return [param.name for param in found.contract.params] if found else []

    def formulas(self, run: Run, unit: Unit) -> Formulas:
        return Formulas(self.corpus, Referents(run.passage, unit), self.new_name)

    def remembering(self, run: Run, value: str) -> Fragment:
        """The cost, made to keep a value as the effect's label."""
        cost = run.passage.cost
        fragment = self.write(run_of(run.passage, cost[0], cost[-1] + 1, self.corpus.type_of))
        calls = [(line, call) for line in fragment.lines if (call := _COST.fullmatch(line.text))]
        names = self.parameters(calls[0][1][2]) if len(calls) == 1 else []
        place = next((names.index(name) for name in ("set_label_after", "set_label") if name in names), None)
        if place is None or len(given := calls[0][1][3].split(",")) > place:
            raise UnwritableError
        arguments = [*given, *["nil"] * (place - len(given)), f"function({PAID})\n\treturn {value}\nend"]
        changed = replace(calls[0][0], text=f"{calls[0][1][1]}{','.join(arguments)})")
        return replace(fragment, lines=[changed if line is calls[0][0] else line for line in fragment.lines])

    def _as_part(self, fragment: Fragment) -> Fragment:
        """With names and prompt slots that no other part has."""
        part = next(self._numbers)

        def own(line: Line) -> Line:
            text = MEMBER.sub(lambda name: f"{name[0]}0{part}" if name[1] not in read_by_others else name[0], line.text)
            text = renamed(text, {f"e{n}": f"e{n}0{part}" for n in range(1, 10)}) if line.role != "step" else text
            return replace(
                line, text=PROMPT.sub(lambda slot: f"aux.Stringid(m,{int(slot[1]) + PROMPT_SLOTS * part})", text)
            )

        used = MEMBER.findall("\n".join(line.text for line in fragment.lines))
        read_by_others = {name for name in used if used.count(name) == 1}
        prompts = {slot + PROMPT_SLOTS * part: text for slot, text in fragment.prompts.items()}
        return replace(fragment, lines=[*map(own, fragment.lines)], prompts=prompts)


def together(parts: list[Fragment], lines: list[Line], exit_depth: int = 0) -> Fragment:
    """Named and labelled as the first part is."""
    return replace(
        parts[0],
        cards=[card for part in parts for card in part.cards],
        lines=lines,
        exit=exit_depth,
        prompts={slot: text for part in parts for slot, text in part.prompts.items()},
        categories=[flag for part in parts for flag in part.categories],
    )


def followed_by(first: Fragment, second: Fragment) -> Fragment:
    depth = max(first.exit, 0)
    lines = [*first.lines, *deeper(second.lines, depth)]
    return together([first, second], lines, TO_TOP if second.exit == TO_TOP else depth + second.exit)


def deeper(lines: list[Line], depth: int) -> list[Line]:
    return [replace(line, depth=line.depth + depth) if line.role == "step" else line for line in lines]


def own_units(run: Run) -> list[Unit]:
    """Without the cost that a later step takes along."""
    is_resolving = run.units[-1].section == "effect" and any(unit.is_about_cost for unit in run.units)
    return [unit for unit in run.units if unit.section == "effect" or not (is_resolving and unit.actions)]


def as_later_step(run: Run) -> Run:
    return replace(run, has_head=False, is_later_step=True, cost_and_head=frozenset())
