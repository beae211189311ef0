"""Makes an index of today's format from an older one, or from a site's copy, without its sources."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from explorer.indexer.record import absolute, resolved_recipe, stored_recipe
from explorer.indexer.run import build_from_contents
from explorer.model.corpus import Recipe
from explorer.model.errors import ExplorerError
from explorer.model.sqlite_uri import read_only_uri
from explorer.sources.plan import config_of
from explorer.stamps import take_stamps
from explorer.store import contents
from explorer.workspace import CONFIG_NAME, WORKSPACE_NAME, find_config


def older_recipe(older: Path, project: Path | None) -> Recipe | None:
    """What the index was made of; None for a site's copy. `project` is given if it is that project's own index."""
    with _reading(older) as db:
        provenance = _provenance(db, older, project)
    return provenance and provenance.recipe


def write_upgraded(older: Path, project: Path | None, destination: Path) -> None:
    with TemporaryDirectory(prefix="rush-explorer-") as folder:
        with _reading(older) as db:
            provenance = _provenance(db, older, project)
            corpus = contents.read_corpus(db, provenance, Path(folder))
            cards = contents.read_cards(db)
        build_from_contents(
            corpus, cards, destination, provenance and provenance.recipe, provenance and provenance.stamps
        )


@contextmanager
def _reading(older: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(read_only_uri(older.absolute()), uri=True)) as db:
            yield db
    except (sqlite3.DatabaseError, LookupError, ValueError) as error:
        raise ExplorerError(f"{older} is damaged: {error}. Run `rush-explorer index --rebuild`.") from error


def _provenance(db: sqlite3.Connection, older: Path, project: Path | None) -> contents.Provenance | None:
    """None for a site's copy."""
    local = contents.read_local(db, "recipe", "watched", "paths", "record", "stamps")
    if not (kept := {key: json.loads(value) for key, value in local.items()}):
        return None
    if contents.format_of(db) == 1:
        read = {*kept["watched"], *map(os.path.dirname, kept["paths"].values())}
        recipe = _format_1_recipe(msgspec.convert(kept["recipe"], Recipe), kept["watched"], older, project)
        return contents.Provenance(recipe, kept["paths"], take_stamps(sorted(read), older.stat().st_mtime_ns))
    record, stamps = kept["record"], kept["stamps"]
    home = str(project or absolute(stamps["project"], str(older.absolute().parent)))
    others = (found for found in (*record["file_findings"], *record["card_findings"]) if not found["own"])
    return contents.Provenance(
        resolved_recipe(msgspec.convert(record["recipe"], Recipe), record["outside"], home),
        {name: absolute(path, home) for name, path in record["scripts"].items()},
        {absolute(path, home): stamp for path, stamp in stamps["paths"].items()},
        frozenset((*record["not_own"], *(found["finding"]["script"] for found in others))),
    )


def _format_1_recipe(recipe: Recipe, watched: list[str], older: Path, project: Path | None) -> Recipe:
    """Format 1 kept absolute paths. If they show where its project was, they now follow that project."""
    homes = [str(folder.parent) for path in watched for folder in Path(path).parents if folder.name == WORKSPACE_NAME]
    if recipe.config and Path(recipe.config).name == CONFIG_NAME and (project is None or find_config(project)):
        homes.insert(0, os.path.dirname(recipe.config))
    home = next(iter(homes), str(project or older.absolute().parent))
    recipe = replace(recipe, separate=project is None, chosen_ns=older.stat().st_mtime_ns)
    recipe = resolved_recipe(*stored_recipe(recipe, home), str(project or home))
    with suppress(ExplorerError):  # a config that is gone or broken is reported by the run that needs it
        recipe = replace(recipe, overrides=config_of(recipe).corpus if recipe.corpus else None)
    return recipe
