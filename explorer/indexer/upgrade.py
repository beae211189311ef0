"""Makes an index of today's format from an older one, or from a site's copy, without its sources."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from explorer.indexer.record import located, stored_recipe
from explorer.indexer.run import build_from_contents
from explorer.model.corpus import Recipe
from explorer.model.errors import ExplorerError
from explorer.sources.plan import config_of
from explorer.stamps import take_stamps
from explorer.store import contents
from explorer.workspace import CONFIG_NAME, WORKSPACE_NAME, find_config


def older_recipe(older: Path, project: Path | None) -> Recipe | None:
    """What the index was made of; None for a site's copy. `project` is given if it is that project's own index."""
    with _reading(older) as db:
        memory = contents.read_memory(db)
    return memory and _recipe(memory, older, project)


def write_upgraded(older: Path, project: Path | None, destination: Path) -> None:
    with TemporaryDirectory(prefix="rush-explorer-") as folder:
        with _reading(older) as db:
            memory = contents.read_memory(db)
            corpus = contents.read_corpus(db, memory.paths if memory else {}, Path(folder))
            cards = contents.read_cards(db)
        if memory is None:
            build_from_contents(corpus, cards, destination)
        else:
            read = {*memory.watched, *map(os.path.dirname, memory.paths.values())}
            stamps = take_stamps(sorted(read), older.stat().st_mtime_ns)
            build_from_contents(corpus, cards, destination, _recipe(memory, older, project), stamps)


@contextmanager
def _reading(older: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{older.absolute().as_uri()}?mode=ro", uri=True)) as db:
            yield db
    except (sqlite3.DatabaseError, LookupError, ValueError) as error:
        raise ExplorerError(f"{older} is damaged: {error}. Run `rush-explorer index --rebuild`.") from error


def _recipe(memory: contents.Memory, older: Path, project: Path | None) -> Recipe:
    """Format 1 kept absolute paths. If they show where its project was, they now follow that project."""
    recipe = memory.recipe
    homes = [
        str(folder.parent) for path in memory.watched for folder in Path(path).parents if folder.name == WORKSPACE_NAME
    ]
    if recipe.config and Path(recipe.config).name == CONFIG_NAME and (project is None or find_config(project)):
        homes.insert(0, os.path.dirname(recipe.config))
    home = next(iter(homes), str(project or older.absolute().parent))
    recipe = replace(recipe, separate=project is None, chosen_ns=older.stat().st_mtime_ns)
    recipe = located(*stored_recipe(recipe, home), str(project or home))
    with suppress(ExplorerError):  # a config that is gone or broken is reported by the run that needs it
        recipe = replace(recipe, overrides=config_of(recipe).corpus if recipe.corpus else None)
    return recipe
