"""How many arguments a helper needs, by its contract and by its source."""

from functools import cached_property

from explorer.checks.tree_context import TreeContext
from explorer.link.library import Callee

_MOST_SHAPES = 2_000


class Expectations:
    """What one helper asks of its calls, with the arguments that have already been found to suit it."""

    def __init__(self, callee: Callee, sure: bool) -> None:
        helper, contract = callee.helper, callee.contract
        required = [place for place, param in enumerate(callee.fixed, 1) if not param.optional]
        self.callee = callee
        self.sure = sure
        self.fewest = max(required, default=0) if contract.min_args is None else contract.min_args
        self.most = len(callee.fixed) if helper.has_signature and not callee.vararg else None
        self.suited: dict[tuple[object, ...], list[int]] = {}  # with the places where a result may bring a family

    def remember(self, shape: tuple[object, ...], places: list[int]) -> None:
        if len(self.suited) < _MOST_SHAPES:
            self.suited[shape] = places

    @cached_property
    def proven(self) -> int:
        """With fewer arguments, the helper's own source is bound to raise an error."""
        if not self.callee.helper.definition:
            return 0
        around, function = TreeContext(self.callee.tree), self.callee.tree.functions[1]
        first_exit = min((statement.end for statement in function.returns), default=function.end)
        needed = [
            place
            for place, variable in enumerate(function.params, 1)
            for read in around.reads[variable]
            if not variable.writes and read.end <= first_exit and around.function_of(read) is function
            if around.breaks_on_nil(read) and not around.is_conditional(read)
        ]
        return max(needed, default=0)

    def is_short(self, count: int) -> bool:
        """Without a current contract, only the source can show that an argument is needed."""
        return count < self.fewest or (not self.sure and count < len(self.callee.fixed) and count < self.proven)

    def shortfall(self, count: int) -> tuple[list[str], str, bool]:
        """The parameters that so few arguments leave out, what comes of it, and whether that is certain."""
        absent = [param.name for param in self.callee.fixed[count : max(self.fewest, self.proven)]] or ["..."]
        if self.callee.contract.min_args is not None:
            return absent, "the engine raises an error", self.sure
        if count < self.proven:
            return absent, "it stops with an error", True
        return absent, "it works with nil instead", False
