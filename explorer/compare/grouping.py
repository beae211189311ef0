"""How a filter groups its tests with "and" and "or". Facets do not show it, for they keep only the values."""

from functools import reduce
from itertools import product
from operator import and_, or_

from explorer.compare.facets import EVERYTHING, FILTER, Namer, filter_facets
from explorer.meaning.logic import tests
from explorer.meaning.records import Condition, Junction, Test

Way = frozenset[tuple[str, object]]  # one way to pass a filter, with a single Type, Attribute, Level and name

_PRINTED = FILTER - {"class", "position"}  # those two often follow from the other tests, or from the place
_PLACES = ("location", "on_field", "controller")
_MOST_WAYS = 500


def are_grouped_alike(one: Condition, other: Condition, namer: Namer) -> bool:
    """Only the facets that both test count, since a place can stand in for a test."""
    if not (_has_alternatives(one) or _has_alternatives(other)):
        return True
    ours, theirs = ways_of(one, namer), ways_of(other, namer)
    if ours is None or theirs is None:
        return one == other
    shared = {name for way in ours for name, _ in way} & {name for way in theirs for name, _ in way}
    ours, theirs = (
        frozenset(frozenset(value for value in way if value[0] in shared) for way in ways) for ways in (ours, theirs)
    )
    return ours == theirs


def left_to_some_ways(said: Condition, done: Condition, namer: Namer) -> list[str]:
    """The facets that every card must have by the text, and that some alternative of the script does not test."""
    if all(is_required for _, is_required in tests(done)):
        return []
    return sorted(_always_tested(said, namer, False) - _always_tested(done, namer, True) - {"class"})


def _always_tested(condition: Condition, namer: Namer, or_implied: bool) -> frozenset[str]:
    """A card's name or place may imply what is printed on it, and so may a test that is not understood."""
    if type(condition) is Junction:
        parts = (_always_tested(item, namer, or_implied) for item in condition.items)
        return reduce(or_ if condition.every else and_, parts)
    names = frozenset(filter_facets(condition, namer))
    if or_implied and type(condition) is Test:
        if "open" in names or condition.word in _PLACES:
            return FILTER
        if "name" in names and not condition.negated:
            return FILTER - {"position"}
    return FILTER & names


def _has_alternatives(condition: Condition) -> bool:
    return any(
        not is_required or (test.word == "name" and len(test.args) > 1) for test, is_required in tests(condition)
    )


def ways_of(condition: Condition, namer: Namer) -> frozenset[Way] | None:
    """Equal for filters that admit the same cards, however they are bracketed. None if there are too many."""
    if type(condition) is Test:
        return _ways_of_test(condition, namer)
    if type(condition) is not Junction:
        return frozenset({frozenset()} if condition else ())
    found = ways_of(condition.every, namer)
    for item in condition.items:
        ways = ways_of(item, namer)
        if found is None or ways is None or len(found) * len(ways) > _MOST_WAYS:
            return None
        if condition.every:
            found = frozenset(way for one, other in product(found, ways) if _is_possible(way := one | other))
        else:
            found |= ways
    return found


def _ways_of_test(test: Test, namer: Namer) -> frozenset[Way]:
    for name, facet in filter_facets(test, namer).items():
        if name in _PRINTED and (value := facet.value) is not None:
            if name in EVERYTHING:
                value = [bit for bit in range(value.bit_length()) if value >> bit & 1]
            elif test.negated:
                return frozenset({frozenset((name, one) for one in value)})
            return frozenset(frozenset({(name, one)}) for one in value)
    return frozenset({frozenset()})


def _is_possible(way: Way) -> bool:
    single = [name for name, _ in way if name in EVERYTHING]
    return len(single) == len(set(single))
