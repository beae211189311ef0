"""How many results a caller may ask for."""

from explorer.model.errors import ExplorerError

_MORE_THAN_ANY_INDEX_HAS = 2**31  # `islice` takes no number past a machine word


def checked_limit(limit: int) -> int:
    if limit < 1:
        raise ExplorerError("The limit must be 1 or more.")
    return min(limit, _MORE_THAN_ANY_INDEX_HAS)
