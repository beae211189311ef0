"""Which engine some files are for, when nobody has said. The two number the Rush races differently."""

import re
from collections.abc import Sequence

from explorer.model.corpus import Engine, SourceFile
from explorer.model.loading import files_named_in
from explorer.sources.scan import Found

_BASE_LIBRARY = "utility.lua"
_EDOPRO_FILES = frozenset({"proc_workaround.lua", "cards_specific_functions.lua"})
_ONLY_IN_EDOPRO = re.compile(
    rb"\b(Fusion|Synchro|Xyz|Link|Ritual|Pendulum)\.AddProc|\.listed_(names|series) *=|Duel\.SetPossibleOperationInfo"
)
_ONLY_IN_YGOPRO = re.compile(rb"\b(RD|RushDuel)\.[A-Z]")


def engine_of(files: Sequence[SourceFile], databases: Sequence[Found]) -> Engine:
    """The base library tells. Without one the scripts' own calls do, and failing that the databases."""
    by_name = {file.name.lower(): file for file in files}
    if not _EDOPRO_FILES.isdisjoint(by_name):
        return "edopro"
    if base := by_name.get(_BASE_LIBRARY):
        return "ygopro" if _EDOPRO_FILES.isdisjoint(files_named_in(base.data)) else "edopro"
    if any(_ONLY_IN_EDOPRO.search(file.data) for file in files):
        return "edopro"
    if not databases or any(_ONLY_IN_YGOPRO.search(file.data) for file in files):
        return "ygopro"
    from explorer.sources.cdb import edopro_lead  # sqlite3 is not needed after a script edit

    return "edopro" if sum(map(edopro_lead, databases)) > 0 else "ygopro"
