"""What the library record lacks. A rule that needs the missing part stays silent."""

from explorer.link.facts import LinkedScript
from explorer.link.library import LibraryData

BASE_NAMESPACE = "aux"
BASE_FILES = ("constant.lua", "utility.lua", "procedure.lua")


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


def foreign_files(data: LibraryData) -> list[str]:
    """Files that nothing loads and that add nothing to `RD`. They run, if at all, somewhere with other globals."""
    extending = {helper.script for name, helper in data.helpers.items() if name.startswith("RD.")}
    return [name for name in data.stray_files if name not in extending]


def absent_in_use(linked: LinkedScript) -> set[str]:
    """The namespaces that a script uses and no indexed file defines."""
    roots = {str(read.key).partition(".")[0] for read in linked.missing if read.table is None}
    return roots & linked.library.data.absent_namespaces


def unchecked(data: LibraryData, absent_namespaces: set[str], stray_files: list[str]) -> list[str]:
    """What could not be checked, each with its reason."""
    gaps = library_gaps(data)
    gaps += (f"no indexed file defines {name}" for name in sorted(absent_namespaces - {BASE_NAMESPACE}))
    notes = [f"undefined names ({'; '.join(gaps)})"] if gaps else []
    if data.engine != "ygopro":
        notes.append(f"arguments and results of engine functions (there are no contracts for {data.engine})")
    if not data.cards:
        notes.append("prompts and passcodes (no card database is indexed)")
    if stray_files:
        notes.append(f"{_some(stray_files)} beyond syntax (not loaded by the library)")
    return notes


def _loaded(data: LibraryData) -> set[str]:
    return {name.lower() for name in (*data.load_order, *data.broken_files)}


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
