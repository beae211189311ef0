"""What checks work out about a library, kept for all the scripts that are checked against it."""

from functools import cached_property, lru_cache

from explorer.checks.expectations import Expectations
from explorer.checks.passcodes import Coverage
from explorer.checks.spelling import LOCAL_NAME, is_one_slip_from, is_slip_for, nearest
from explorer.link.library import Callee, LibraryData

_MOST_MISSPELLINGS = 1_000


class LibraryCaches:
    def __init__(self, data: LibraryData) -> None:
        self._data = data
        self.expectations: dict[Callee, Expectations] = {}  # at most one for each helper
        self.nearest_name = lru_cache(_MOST_MISSPELLINGS)(self._nearest_name)

    @cached_property
    def coverage(self) -> Coverage:
        return Coverage(self._data.cards)

    @cached_property
    def leaked_globals(self) -> list[str]:
        """A library function that forgets `local g` does not make `g` a global that cards can rely on."""
        return sorted(filter(LOCAL_NAME.fullmatch, self._data.variables))

    @cached_property
    def stray_globals(self) -> list[str]:
        """The plain names that only a file which nothing loads defines."""
        return [name for name in self._data.stray_names if "." not in name]

    def _nearest_name(self, path: str) -> tuple[str | None, bool]:
        """The helper or constant that was probably meant, and whether no other can have been."""
        data = self._data
        namespace, dot, name = path.rpartition(".")
        prefix = namespace + dot
        paths = (other for other in (*data.helpers, *data.constants) if other.rpartition(".")[0] == namespace)
        known = [other.removeprefix(prefix) for other in paths]
        close = nearest(name, known)
        elsewhere = min((other for other in data.helpers if other.endswith(f".{name}")), default=None)
        if close and (is_slip_for(name, close) or not elsewhere):
            return prefix + close, not elsewhere and is_one_slip_from(name, close, known)
        return elsewhere, False
