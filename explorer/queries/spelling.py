"""Comparing what a user typed with the names in an index."""

import unicodedata
from collections.abc import Iterable, Sequence

from explorer.model.errors import ExplorerError

MAX_TEXT = 1000  # characters in a name or a search
_SHOWN = 8


def fold(text: str) -> str:
    """Letter case and full-width forms make no difference."""
    return unicodedata.normalize("NFKC", text).casefold()


def typed(given: object, what: str) -> str:
    """A name or a number from the user, as one trimmed line that is fit to be bound in SQL."""
    is_whole = isinstance(given, float) and given.is_integer()  # pandas makes floats of a column with a NULL
    text = f"{given:.0f}" if is_whole else str(given)
    if not text.strip():
        raise ExplorerError(f"The {what} is empty.")
    if len(text) > MAX_TEXT:
        raise ExplorerError(f"The {what} is longer than {MAX_TEXT:,} characters.")
    return " ".join(text.strip().splitlines()).encode(errors="replace").decode()


def nearest(text: str, spellings: Iterable[tuple[str, str]], limit: int = 5) -> list[str]:
    """From (spelling, name) pairs, the names with a spelling that nearly is the text, or contains it."""
    from difflib import get_close_matches

    wanted = fold(text)
    names: dict[str, list[str]] = {}
    for spelling, name in spellings:
        names.setdefault(fold(spelling), []).append(name)
    containing = sorted((spelling for spelling in names if wanted in spelling), key=len)
    slips = get_close_matches(wanted, names, limit, 0.7)
    ranked = [*get_close_matches(wanted, slips, limit, 0.88), *containing, *slips]
    return list(dict.fromkeys(name for spelling in ranked for name in names[spelling]))[:limit]


def listed(names: Sequence[str], conjunction: str = "or") -> str:
    if len(names) > _SHOWN:
        names = [*names[:_SHOWN], f"{len(names) - _SHOWN:,} more"]
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)


def did_you_mean(names: Sequence[str]) -> str:
    """A sentence to append to an error, or nothing."""
    return f" Did you mean {listed(names)}?" if names else ""
