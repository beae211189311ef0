"""What the index lacks. A rule that needs the missing part stays silent, and `check` says so once."""

from collections import defaultdict
from collections.abc import Iterable

from explorer.link.facts import LinkedScript
from explorer.link.library import LibraryData

BASE_NAMESPACE = "aux"
NAMES = "undefined names"

Gap = tuple[str, str]  # what was not checked, and why


def library_gaps(data: LibraryData) -> list[str]:
    """Why a name that the library record does not hold may exist all the same."""
    gaps = []
    if BASE_NAMESPACE in data.absent_namespaces or not {"constant.lua", "utility.lua"} <= _loaded(data):
        gaps.append("the base library (constant.lua and utility.lua) is not indexed")
    if data.broken_files:
        gaps.append(f"{_some(data.broken_files)} cannot be parsed")
    if data.missing_files:
        gaps.append(f"the library loads {_some(data.missing_files)}, which is not indexed")
    return gaps


def is_foreign(name: str, data: LibraryData) -> bool:
    """Nothing loads the file, and it adds nothing to `RD`. It runs, if at all, somewhere with other globals."""
    if name not in data.stray_files:
        return False
    return not any(script == name and path.startswith("RD.") for path, script in data.stray_names.items())


def absent_in_use(linked: LinkedScript) -> set[str]:
    """The namespaces that a script uses and no indexed file defines."""
    roots = {str(read.key).partition(".")[0] for read in linked.missing if read.table is None}
    return roots & linked.library.data.absent_namespaces


def gaps_for_every_script(data: LibraryData) -> list[Gap]:
    gaps = [(NAMES, reason) for reason in library_gaps(data)]
    if data.engine != "ygopro":
        gaps.append(("arguments and results of engine functions", f"there are no contracts for {data.engine}"))
    if not data.cards:
        gaps.append(("prompts and passcodes", "no card database is indexed"))
    return gaps


def in_words(gaps: Iterable[Gap]) -> list[str]:
    reasons: defaultdict[str, list[str]] = defaultdict(list)
    for what, why in dict.fromkeys(gaps):
        reasons[what].append(why)
    return [f"{what} ({_some(found, '; ')})" for what, found in reasons.items()]


def _loaded(data: LibraryData) -> set[str]:
    return {name.lower() for name in (*data.load_order, *data.broken_files)}


def _some(names: list[str], comma: str = ", ") -> str:
    return comma.join(names[:3]) + (f"{comma}and {len(names) - 3} more" if len(names) > 3 else "")
