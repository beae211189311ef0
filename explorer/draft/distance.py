"""How much of a real card's code would have to change for another text. The weights only rank the candidates."""

from explorer.cardtext.plain_forms import types_tested
from explorer.cardtext.shapes import Count, Sources, Traits, Value, outline_of
from explorer.draft.adapting.adapter import Adapter, pairs_of
from explorer.draft.text.runs import Run
from explorer.meaning.logic import tests
from explorer.model.card_terms import TYPE_MONSTER

_OTHER_TESTS, _SMALL, _LARGE, _OTHER_JOINT, _FROM_ONE = 1, 2, 4, 6, 8
_SIMILAR_LINKS = ({None, "apart"}, {"follows", "if done"})


def distance_between(adapter: Adapter, theirs: Run, ours: Run) -> int | None:
    """None if a value cannot be changed."""
    pairs = pairs_of(theirs.units, ours.units)
    if any(old in (0, -1) and old != new for old, new in pairs):
        return None
    distance = sum(_between_values(old, new) for old, new in pairs)
    if theirs.link != ours.link:
        distance += _SMALL if {theirs.link, ours.link} in _SIMILAR_LINKS else _OTHER_JOINT
    if theirs.has_head != ours.has_head:
        distance += _OTHER_JOINT
    large_changes = (
        (theirs.units[0].then, ours.units[0].then),
        *adapter.moves(theirs.units, ours.units),
        *((old.duration, new.duration) for old, new in zip(theirs.units, ours.units, strict=True)),
    )
    return distance + sum(_LARGE for old, new in large_changes if old != new)


def _between_values(old: Value, new: Value) -> int:
    changes = [(_SMALL, _kind_of_value(old) != _kind_of_value(new))]
    if type(old) is int and type(new) is int:
        changes += (_FROM_ONE, old == 1 and new != 1), (_LARGE, old * new < 0)
    elif type(old) is Sources:
        changes.append((_SMALL, old != new))
    elif type(old) is Traits and type(new) is Traits:
        changes += (
            (_LARGE, old.of.excluding != new.of.excluding),
            (_LARGE, old.position != new.position),
            (_OTHER_TESTS, outline_of(old.printed, []) != outline_of(new.printed, [])),
        )
    return sum(weight for weight, is_changed in changes if is_changed)


def _kind_of_value(value: object) -> object:
    """Code for one card differs from code for several, and code with a filter from code with none, or with a name."""
    if type(value) is Count:
        return value.least == 1, value.most == 1
    if type(value) is int:
        return value == 1
    if type(value) is not Traits:
        return value if str(value).startswith("POS_") else None
    words = {test.word for test, _ in tests(value.printed) if types_tested(test) != TYPE_MONSTER}
    return words if words <= {"name"} else None
