"""`check --fix`: which files may be changed, what would change in them, and writing that."""

import os
import stat
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from explorer.analysis.session import Analysis, Session
from explorer.atomic import edit_atomically
from explorer.checks.finding_in_file import FindingInFile
from explorer.checks.fixes import fix_all
from explorer.model.corpus import SourceFile
from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.project.findings import Outcome
from explorer.project.opening import ProjectIndex
from explorer.project.outside import library_names, session_for
from explorer.resources import ROOT
from explorer.sources.checkouts import SOURCES_FOLDER, sources_folders
from explorer.sources.load import load_named
from explorer.workspace import WORKSPACE_NAME

Choice = Callable[[list[FindingInFile]], list[FindingInFile]]  # of one file's findings, those that the user wants

_CHANGED = "it changed while it was being checked"


class NotFixedError(ExplorerError):
    """One file is left as it is. The message says why."""


class Change(NamedTuple):
    path: str
    old: bytes
    new: bytes
    fixed: int  # how many findings
    old_findings: list[FindingInFile]
    new_findings: list[FindingInFile]


def reason_to_leave(path: str, project: str) -> str | None:
    """Why a script must not be written to."""
    named, real = Path(path).absolute(), Path(path).resolve()
    if not os.path.isfile(path):
        return "it is inside a pack" if any(map(os.path.isfile, named.parents)) else "it is no longer there"
    in_a_workspace = any(
        parent.match(f"{WORKSPACE_NAME}/{SOURCES_FOLDER}") for parent in (*named.parents, *real.parents)
    )
    if in_a_workspace or any(real.is_relative_to(folder.resolve()) for folder in sources_folders(Path(project))):
        return "it belongs to a fetched corpus"
    if real.is_relative_to(ROOT / "corpus"):
        return "it belongs to the bundled sample"
    status = real.stat()
    if not (status.st_mode & stat.S_IWUSR and os.access(real, os.W_OK)):
        return "it is read-only"
    return "it has other hard links, which would keep the old text" if status.st_nlink > 1 else None


class Fixer:
    def __init__(self, index: ProjectIndex, outcome: Outcome, choose: Choice) -> None:
        self._index, self._choose = index, choose
        self._named = named = outcome.named
        self._library = library_names(index)
        self._card_session = cache(lambda: session_for(index, *named))

    def change(self, path: str, reported: list[Finding]) -> Change:
        """What fixing would do to a file, for which `check` has just given these findings."""
        if reason := reason_to_leave(path, self._index.project):
            raise NotFixedError(reason)
        file = replace(load_named([path], self._library, self._index.meta["engine"]).files[0], name=reported[0].script)

        @lru_cache(maxsize=4)
        def analyse(data: bytes) -> Analysis:
            version = replace(file, data=data)
            return self._session_for(version).analyse(version)

        def in_file(data: bytes) -> list[FindingInFile]:
            lines = analyse(data).text.split("\n")
            return [FindingInFile.among(lines, finding, path) for finding in analyse(data).findings]

        def chosen(data: bytes) -> list[Finding]:
            return [found.finding for found in self._choose(in_file(data))]

        if not set(reported) <= set(analyse(file.data).findings):
            raise NotFixedError(_CHANGED)
        old_findings = in_file(file.data)
        new, count = fix_all(file.data, self._index.meta["encoding"], lambda data: analyse(data).findings, chosen)
        return Change(path, file.data, new, count, old_findings, in_file(new))

    def _session_for(self, file: SourceFile) -> Session:
        """Each version of a library file makes another library."""
        if file.card_id is not None:
            return self._card_session()
        return session_for(self._index, [*self._named.files, file], self._named.cards, self._named.paths)


def write(change: Change) -> None:
    try:
        is_written = edit_atomically(Path(change.path).resolve(), change.old, change.new)  # a link stays a link
    except OSError as error:
        raise NotFixedError(f"it cannot be written: {error.strerror}") from error
    if not is_written:
        raise NotFixedError(_CHANGED)
