"""Chooses what a project's index is made of, and makes it again when its files have changed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from explorer.indexer import digests
from explorer.indexer.record import Record
from explorer.model.corpus import SAMPLE_CORPUS, Recipe
from explorer.model.errors import ExplorerError
from explorer.model.loading import loaded_files
from explorer.project.opening import ProjectIndex
from explorer.queries.index import IndexLockedError, is_older_index
from explorer.sources.checkouts import last_fetched
from explorer.sources.config import absolute
from explorer.sources.load import load_corpus
from explorer.sources.plan import config_of
from explorer.workspace import current_folder, default_index, ensure_workspace, find_config, project_folder


def remembered(db: Path, project: Path | None = None) -> Recipe | None:
    """None if there is no index to ask, or only a damaged one."""
    try:
        if is_older_index(db):
            from explorer.indexer.upgrade import older_recipe

            recipe = older_recipe(db, project)
            return recipe and _under_todays_config(recipe)
        index = ProjectIndex(db, project, views_only=True)
    except IndexLockedError:
        raise  # going on without it would forget what the user had indexed
    except ExplorerError:
        return None
    with index:
        return recipe_of(index) if index.keeps("record") else None


def recipe_of(index: ProjectIndex) -> Recipe:
    """What an index was made of."""
    return _under_todays_config(Record.decode(index.local("record")).recipe_at(index.project))


def _under_todays_config(recipe: Recipe) -> Recipe:
    """A named corpus gives way to one that the config has named since."""
    if recipe.separate:
        return recipe
    try:
        config = config_of(recipe)
    except ExplorerError:
        return recipe  # whatever goes on to use it reports that
    is_placeholder = recipe.corpus == SAMPLE_CORPUS and not recipe.paths and config.defines_corpus()
    return replace(recipe, corpus=None) if is_placeholder or config.corpus not in (None, recipe.overrides) else recipe


def choose(typed: Recipe, db: str | None, *, reset: bool = False) -> tuple[Recipe, Path]:
    """The recipe and the destination of an `index` command.

    A PATH or a named corpus starts a new recipe. Other options alone adjust the remembered one.
    """
    project = project_folder()
    is_own = db is None or Path(absolute(db)) == default_index(project)
    destination = default_index(project) if db is None else Path(db)
    earlier = None if reset else remembered(destination, project if is_own else None)
    if earlier and not (typed.paths or typed.corpus or _gives_way_to_fetch(earlier, project)):
        options = ("libraries", "texts", "match_english", "config", "engine", "encoding")
        return replace(earlier, **{name: value for name in options if (value := getattr(typed, name))}), destination
    if db is None and _starts_a_project(typed, earlier, project):
        project = current_folder()
        destination = default_index(project)
    recipe = replace(typed, project=str(project), separate=not is_own, chosen_ns=time.time_ns())
    return replace(recipe, overrides=config_of(recipe).corpus if recipe.corpus else None), destination


def _gives_way_to_fetch(earlier: Recipe, project: Path) -> bool:
    """After `fetch`, a plain `index` takes the new corpus, unless that would drop files of the user's."""
    fetched = last_fetched(project)
    if earlier.paths or not earlier.corpus or fetched is None or fetched.corpus == earlier.corpus:
        return False
    return earlier.corpus == SAMPLE_CORPUS or fetched.time_ns > earlier.chosen_ns


def _starts_a_project(typed: Recipe, earlier: Recipe | None, project: Path) -> bool:
    """A workspace further up, with no config to claim its subfolders, keeps its index."""
    here = current_folder()
    paths = tuple(map(absolute, typed.paths))
    if here == project or find_config(project) or (earlier and paths and set(paths) == set(earlier.paths)):
        return False
    return not paths or any(Path(path).is_relative_to(here) for path in paths)


def holds_other_cards(db: Path, sample: Recipe) -> bool:
    """Whether an index holds, or by the config is to hold, anything but the sample."""
    config = config_of(sample)
    if not sample.separate and config.defines_corpus() and (config.corpus != SAMPLE_CORPUS or config.paths):
        return True
    if not db.is_file() or not db.stat().st_size:
        return False
    with ProjectIndex(db, views_only=True) as index:
        return index.column("SELECT origin FROM origins") != [SAMPLE_CORPUS]


@contextmanager
def locked(db: Path) -> Iterator[None]:
    """So that an update never undoes an `index` that ran beside it. Only a project's own index is updated unasked."""
    project = db.absolute().parent.parent
    if db.absolute() != default_index(project):
        yield
        return
    from filelock import FileLock

    try:
        lock = FileLock(ensure_workspace(project) / "index.lock").acquire()
    except OSError as error:
        raise ExplorerError(f"Cannot write the index {db}: {error.strerror}.") from error
    with lock:
        yield


def update(project: Path, db: Path) -> None:
    from explorer.indexer.run import build_index

    with locked(db):
        with ProjectIndex(db, project) as index:
            if index.is_up_to_date():  # another command got there first
                return
            recipe = recipe_of(index)
        build_index(recipe, db, progress=True, may_be_empty=True)


def replace_older(project: Path, db: Path) -> None:
    """Index again what an index of an earlier format was made of. If that is gone, the file stays as it is."""
    from explorer.indexer.run import build_index

    with locked(db):
        if is_older_index(db) and (recipe := remembered(db, project)):
            build_index(recipe, db, progress=True)


def create_from_config(project: Path, db: Path) -> None:
    from explorer.indexer.run import build_index

    recipe = Recipe(project=str(project))
    if config_of(recipe).defines_corpus():
        with locked(db):
            build_index(recipe, db, progress=True)


def has_todays_content(index: ProjectIndex) -> bool:
    corpus = load_corpus(recipe_of(index), may_be_empty=True)
    shared = digests.shared_digest(corpus, loaded_files((*corpus.library, *corpus.scripts)))
    content = digests.content_digest(corpus, shared, [digests.file_digest(file) for file in corpus.scripts])
    return content == Record.decode(index.local("record")).content
