"""The order in which the forms of a helper's calls are shown.

Calls have one form if they have the same kinds of argument in the same places. The simplest of the common forms comes
first. Each next one is the form that shows the most that is new, weighted by how common it is.
"""

from collections.abc import Iterator
from math import log2, sqrt

_COMMON = 0.3  # a form is common with this share of the most common one's calls, give or take one
_COMPARED_FORMS = 200  # rarer ones are taken in order of use
_CONTRASTED = 12  # so are forms after this many
_MINOR_KINDS = {"x", "0", "number", "computed"}
_MINOR_WEIGHT = 0.125
_PLAIN_KINDS = {"nil", "true", "false", "table", "string", "function", "inline", "helper"}


def _features(form: str) -> set[tuple[int, str]]:
    """What each place holds: roughly, and then exactly. Numbers and variables are roughly all the same."""
    kinds = form.split()
    features = {(-1, f"{len(kinds)} places")}
    for place, kind in enumerate(kinds):
        rough = "x" if kind in _MINOR_KINDS else kind if kind in _PLAIN_KINDS else "named"
        features |= {(place, kind), (place, rough)}
    return features


def in_teaching_order(uses: dict[str, int]) -> Iterator[str]:
    by_use = sorted(uses, key=lambda form: (-uses[form], form))
    common = (form for form in by_use if uses[form] + 1 >= _COMMON * uses[by_use[0]])
    chosen = [min(common, key=lambda form: (form.startswith("reference"), 2 * form.count(" ") - form.count(" nil")))]
    yield chosen[0]
    unseen = {form: _features(form) for form in by_use[:_COMPARED_FORMS]}

    def worth(form: str) -> float:
        news = sum(_MINOR_WEIGHT if kind in _MINOR_KINDS else 1 for _, kind in unseen[form])
        return sqrt(news) * log2(1 + uses[form])

    while len(chosen) < min(_CONTRASTED, len(by_use)):
        shown = unseen.pop(chosen[-1])
        for features in unseen.values():
            features -= shown
        chosen.append(max(unseen, key=worth))
        yield chosen[-1]
    yield from (form for form in by_use if form not in chosen)
