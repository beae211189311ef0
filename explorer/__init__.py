"""Search, query and check Yu-Gi-Oh! Rush Duel card scripts."""

from typing import TYPE_CHECKING

from explorer.model.errors import ExplorerError, NotFoundError, SqlHint

__all__ = ["Explorer", "ExplorerError", "NotFoundError", "SqlHint"]

if TYPE_CHECKING:
    from explorer.api import Explorer
else:

    def __getattr__(name: str) -> object:
        """Every command imports this package, and none of them needs the API."""
        if name != "Explorer":
            raise AttributeError(f"module 'explorer' has no attribute {name!r}")
        from explorer.api import Explorer

        return Explorer
