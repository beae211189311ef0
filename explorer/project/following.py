"""Keeps an index up to date for a program that runs all day, through any trouble with its files."""

from pathlib import Path

from explorer.indexer.run import IndexReport, build_index
from explorer.project.opening import ProjectIndex
from explorer.project.updating import locked, recipe_of, remembered


class Follower:
    def __init__(self, index: ProjectIndex) -> None:
        self.db = index.path.absolute()
        self._project = Path(index.project)
        self._stamps, self._recipe = index.stamps, recipe_of(index)
        self.watched: list[Path] = []

    def catch_up(self) -> IndexReport | None:
        """None if nothing has changed. Raises ExplorerError if the files cannot be indexed as they are."""
        if self.db.exists():
            with ProjectIndex(self.db, self._project) as index:
                self.watched = list(map(Path, index.stamped_paths()))
                if index.is_up_to_date():
                    self._remember(index)
                    return None
        with locked(self.db):
            recipe = remembered(self.db, self._project) or self._recipe
            return build_index(recipe, self.db, progress=True, may_be_empty=True)

    def _remember(self, index: ProjectIndex) -> None:
        """The index may be deleted, and another command may have given it a new recipe."""
        if index.stamps != self._stamps:
            self._stamps, self._recipe = index.stamps, recipe_of(index)
