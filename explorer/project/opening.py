"""Opens an index, after bringing it up to date. When nothing has changed, this reads no file and imports little."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from explorer.model.errors import ExplorerError
from explorer.queries.index import Index, is_older_index
from explorer.stamps import code_stamp, unchanged
from explorer.workspace import default_index, find_config, project_folder

Note = Callable[[str], object]


class ProjectIndex(Index):
    """An index with the folder that its stored paths start at."""

    def __init__(self, path: Path, project: Path | None = None, *, views_only: bool = False) -> None:
        self.file = path  # `path` is what is read, which may be an upgraded copy
        if not (needs_upgrade := is_older_index(path)):
            super().__init__(path)
            if needs_upgrade := not views_only and self.is_published:
                self.close()
        if needs_upgrade:
            from explorer.project.copies import upgraded_copy

            super().__init__(upgraded_copy(path, project))
        self.stamps: dict[str, Any] = json.loads(self.local("stamps")) if self.keeps("stamps") else {}
        stored = self.stamps.get("project", ".")
        self.project = str(project or os.path.normpath(self.path.absolute().parent / stored))
        self.is_current = False  # whether it is known to match the files

    def stamped_paths(self) -> dict[str, str | None]:
        stamps = self.stamps.get("paths", {})
        return {os.path.normpath(os.path.join(self.project, path)): stamp for path, stamp in stamps.items()}

    def sources_are_untouched(self) -> bool:
        return bool(self.stamps) and unchanged(self.stamped_paths())

    def is_up_to_date(self) -> bool:
        return self.stamps.get("code") == code_stamp() and self.sources_are_untouched()


def open_index(
    db: str | os.PathLike[str] | None,
    note: Note,
    *,
    project: Path | None = None,
    strict: bool = False,
    views_only: bool = False,
) -> ProjectIndex:
    """The project's own index is updated first. One that is named by `db`, or is read-only, is read as it is.

    If the project's files cannot be read, that is an error when `strict`, and otherwise a note. With `views_only`,
    a site's copy of an index is enough as it is.
    """
    if db is not None:
        named = ProjectIndex(Path(db), views_only=views_only)
        return _as_it_is(named, note, f"`rush-explorer index --db {db}` updates it")
    project = project or project_folder()
    path = default_index(project)
    if not path.exists() and find_config(project):
        from explorer.project.updating import create_from_config

        create_from_config(project, path)
    is_writable = path.exists() and all(map(_is_writable, (path, path.parent)))
    if is_writable and is_older_index(path):
        from explorer.project.updating import replace_older

        try:
            replace_older(project, path)
        except ExplorerError as error:
            return _not_updated(path, project, note, error)
    index = ProjectIndex(path, project)
    if index.is_up_to_date():
        index.is_current = True
        return index
    if not index.keeps("record") or not is_writable:
        return _as_it_is(index, note, "it is read-only")
    from explorer.project.updating import update

    index.close()  # Windows cannot replace a file that is open
    try:
        update(project, path)
    except ExplorerError as error:
        if strict and index.stamps:
            raise
        return _not_updated(path, project, note, error)
    index = ProjectIndex(path, project)
    index.is_current = True
    return index


def _not_updated(path: Path, project: Path, note: Note, error: ExplorerError) -> ProjectIndex:
    note(f"This answer is from an older index, which could not be updated: {error}")
    return ProjectIndex(path, project)


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o200)


def _as_it_is(index: ProjectIndex, note: Note, remedy: str) -> ProjectIndex:
    if index.sources_are_untouched():
        index.is_current = True
    elif index.keeps("record") and index.path != index.file:
        note(f"{index.file} is read as it is, and its sources may have changed since it was made; {remedy}.")
    elif index.keeps("record"):  # a site's copy knows nothing of its sources
        from explorer.project.updating import has_todays_content

        try:
            index.is_current = has_todays_content(index)
        except ExplorerError as error:
            note(f"{index.path} is read as it is. Its sources cannot be compared with it: {error}")
        else:
            if not index.is_current:
                note(f"{index.path} is read as it is, and its sources have changed since it was made; {remedy}.")
    return index
