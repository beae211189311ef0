"""The name that was probably meant."""

from collections.abc import Iterable
from difflib import get_close_matches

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
