"""The name that was probably meant."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import zip_longest

# Scripts use these for locals and parameters by convention, so no library means them as globals.
LOCAL_NAME = re.compile(r"(e|tp|eg|ep|ev|re|r|rp|chkc?|s|id|cm|m|ct|[a-z]{0,2}[cg])\d?")
_SHORTEST_TELLING_NAME = 8  # in a shorter one, a single letter often makes another word
_LONGEST_NAME = 100  # matching is quadratic in the length


def nearest(name: str, candidates: Iterable[str], cutoff: float = 0.7) -> str | None:
    """Letter case is ignored, and the order of the candidates does not matter."""
    if len(name) > _LONGEST_NAME:
        return None
    by_folded = {candidate.lower(): candidate for candidate in sorted(candidates) if candidate != name}
    matches = get_close_matches(name.lower(), by_folded, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def is_slip_for(name: str, likely: str | None) -> bool:
    """Whether two names differ by no more than a slip of the fingers."""
    return likely is not None and nearest(name, [likely], 0.9) is not None


def is_one_slip_from(name: str, likely: str, known: Iterable[str]) -> bool:
    """Whether `likely` is the only known name that differs just in letter case, or by one letter."""
    return [other for other in known if _is_one_slip(name.lower(), other.lower())] == [likely]


def _is_one_slip(first: str, second: str) -> bool:
    if first == second:
        return True
    if abs(len(first) - len(second)) > 1 or len(second) < _SHORTEST_TELLING_NAME:
        return False
    at = next(at for at, (one, other) in enumerate(zip_longest(first, second)) if one != other)
    first, second = first[at:], second[at:]
    is_swap = first[:2] == second[:2][::-1] and first[2:] == second[2:]
    is_slip = is_swap or first[1:] == second or second[1:] in (first, first[1:])
    # A digit makes a variant, which another version of the library may have.
    return is_slip and not any(map(str.isdigit, first[:1] + second[:1]))
