"""Cuts a text into runs of clauses, so that as few clauses as possible are left without code."""

from functools import cache
from itertools import product

from msgspec import Struct

from explorer.draft.borrowing import Borrower
from explorer.draft.fragments import Fragment
from explorer.draft.splicing import RULES
from explorer.draft.splicing.splicer import Splicer
from explorer.draft.text.passage import Passage
from explorer.draft.text.runs import run_of

_LONGEST_RUN = 12


class Choice(Struct, eq=False):
    start: int
    end: int
    fragment: Fragment | None = None  # None if nothing could be written for the clause
    has_cost: bool = False  # its code includes that of the cost, which is outside the run


class Chooser:
    def __init__(self, borrower: Borrower, passage: Passage) -> None:
        self._borrower, self._passage = borrower, passage
        self._splicer = Splicer(borrower, RULES)
        self._choices = cache(self._find)
        self.refused: set[Choice] = set()

    def choose(self) -> list[Choice]:
        choices = self._best(may_splice=False)
        if not all(choice.fragment for choice in choices):
            choices = self._best(may_splice=True)
        if any(choice.has_cost for choice in choices):
            cost = self._passage.cost
            paying = [choice for choice in choices if choice.start in cost and choice.end - 1 in cost]
            choices = [Choice(c.start, c.end, Fragment([], [])) if c in paying else c for c in choices]
        return choices

    def _best(self, may_splice: bool) -> list[Choice]:
        @cache
        def best(start: int) -> tuple[int, list[Choice]]:
            """How many clauses from here on are left unwritten, and the choices."""
            if start == len(self._passage.units):
                return 0, []
            ways = []
            for is_spliced, end in product((False, True) if may_splice else (False,), self._ends(start)):
                if choice := next((c for c in self._choices(start, end, is_spliced) if c not in self.refused), None):
                    unwritten, rest = best(end)
                    ways.append((unwritten, [choice, *rest]))
                    if not unwritten:
                        return ways[-1]
            unwritten, rest = best(start + 1)
            return min([*ways, (unwritten + 1, [Choice(start, start + 1), *rest])], key=lambda way: way[0])

        return best(0)[1]

    def _ends(self, start: int) -> list[int]:
        """Within an effect the longest runs come first, as they have the fewest joints that could be wrong.

        Requirements have no joints, and there the shortest come first, as the most cards can vote on those.
        """
        passage, units = self._passage, self._passage.units
        if not passage.can_cut(start):
            return []
        ends = [end for end in range(min(len(units), start + _LONGEST_RUN), start, -1) if passage.can_cut(end)]
        ends = [end for end in ends if len({unit.option for unit in units[start:end]}) == 1]
        return sorted(
            ends, key=lambda end: 0 if units[end - 1].section == units[start].section != "requirement" else end
        )

    def _find(self, start: int, end: int, is_spliced: bool) -> list[Choice]:
        run = run_of(self._passage, start, end, self._borrower.precedents.type_of)
        fragments = [self._splicer.spliced(run)] if is_spliced else self._borrower.forms(run)
        return [Choice(start, end, fragment, len(run.places) > end - start) for fragment in fragments if fragment]
