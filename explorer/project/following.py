"""Keeps an index up to date for a program that runs all day, through any trouble with its files."""

import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.indexer.run import IndexReport, build_index
from explorer.model.errors import ExplorerError
from explorer.project.opening import ProjectIndex
from explorer.project.updating import locked, recipe_of, remembered
from explorer.workspace import default_index


class Follower:
    """An index that is read through an upgraded copy is left alone: the edits go to a temporary copy of that."""

    def __init__(self, index: ProjectIndex) -> None:
        self.db = self._file = index.file.absolute()
        self._is_copy = index.path != index.file
        self._copied: tuple[int, ...] | None = None  # the state of the file when it was copied
        if self._is_copy:
            self._folder = TemporaryDirectory(prefix="rush-explorer-", ignore_cleanup_errors=True)
            self.db = Path(self._folder.name) / "index.db"
        self._start_from(index)
        self._is_own = self._file == default_index(self._project)

    def _start_from(self, index: ProjectIndex) -> None:
        self._project = Path(index.project)
        self._sources = list(map(Path, index.stamped_paths()))
        self._stamps, self._recipe = index.stamps, recipe_of(index) if index.keeps("record") else None
        self._is_as_copied = self._is_copy
        if self._is_copy:
            self._copied = self._file_state()
            try:
                shutil.copyfile(index.path, self.db)
            except OSError as error:
                raise ExplorerError(f"Cannot copy {index.path} to {self.db}: {error.strerror}.") from error

    def _file_state(self) -> tuple[int, ...] | None:
        with suppress(OSError):
            return (status := self._file.stat()).st_ino, status.st_size, status.st_mtime_ns
        return None

    @property
    def watched(self) -> list[Path]:
        return [self._file, *self._sources]

    def catch_up(self) -> IndexReport | None:
        """None if no source has changed. Raises ExplorerError if the files cannot be indexed as they are."""
        if self._is_copy and self._file_state() not in (None, self._copied):
            with ProjectIndex(self._file, self._project if self._is_own else None) as index:
                self._start_from(index)
        if self._recipe is None:  # a site's copy knows nothing of its sources
            return None
        if self.db.exists():
            with ProjectIndex(self.db, self._project) as index:
                self._sources = list(map(Path, index.stamped_paths()))
                if index.sources_are_untouched() if self._is_copy else index.is_up_to_date():
                    self._remember(index)
                    return None
        with locked(self.db):
            recipe = remembered(self.db, self._project) or self._recipe
            # An older index may be all that is left of its scripts, so an empty folder does not replace it.
            report = build_index(recipe, self.db, progress=True, may_be_empty=not self._is_as_copied)
        self._is_as_copied = False
        return report

    def _remember(self, index: ProjectIndex) -> None:
        """The index may be deleted, and another command may have given it a new recipe."""
        if index.stamps != self._stamps:
            self._stamps, self._recipe = index.stamps, recipe_of(index)
