"""For which results of a die something is done."""

from operator import eq, ge, gt

from explorer.compare.conditions import Claim
from explorer.meaning.logic import tests
from explorer.meaning.records import Condition, Junction, Number, Test

_RESULTS = range(1, 7)
_COMPARE = {"equal": eq, "more": gt, "not_less": ge}


def results_under(claims: list[Claim]) -> set[int] | None:
    """Those for which one of the claims can come about. None if a die has no say in it."""
    conditions = [Junction(True, tuple(guard.condition for guard in claim.under)) for claim in claims]
    if all(_holds(test, 1) is None for condition in conditions for test, _ in tests(condition)):
        return None
    return {result for result in _RESULTS if any(_may_hold(condition, result) for condition in conditions)}


def _may_hold(condition: Condition, result: int) -> bool:
    if type(condition) is Junction:
        return (all if condition.every else any)(_may_hold(item, result) for item in condition.items)
    return _holds(condition, result) is not False if type(condition) is Test else bool(condition)


def _holds(test: Test, result: int) -> bool | None:
    """None if it is not about a die."""
    if test.word == "rolled":
        return (Number(result) in test.args) != test.negated
    if test.word in _COMPARE and getattr(test.args[0], "word", "") == "die" and type(limit := test.args[1]) is Number:
        return bool(_COMPARE[test.word](result, limit.value)) != test.negated
    return None
