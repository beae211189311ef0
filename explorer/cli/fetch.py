import argparse
import os
import shlex
import sys

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.cli.tables import say_table
from explorer.model.corpus import SAMPLE_CORPUS, Recipe
from explorer.project.updating import remembered
from explorer.sources.checkouts import last_fetched
from explorer.sources.config import DEFAULT_CORPUS, load_config
from explorer.sources.fetch import fetch
from explorer.workspace import default_index, find_config, project_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="rush, rush-latest, standard or edopro (default: what the config needs, else rush)",
    )
    options.add_config(parser)
    parser.add_argument("--update", action="store_true", help="move sources that follow a branch to its newest commit")
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    if sys.stderr.isatty():
        warn("Fetching with git...")
    recipe = remembered(default_index(), project_folder()) or Recipe()
    corpus = args.name or _corpus_in_use(recipe, args.config, args.update)
    origins = fetch(corpus, None if args.name else args.config or find_config(), update=args.update)
    if args.format == "json":
        say_json(origins)
    elif origins:
        say_table(
            ("source", "commit", "follows", "licence", "from"),
            [(o.name, (o.commit or "")[:12], o.branch, o.licence, o.url) for o in origins],
        )
        say(f"\nNext: {_next_command(recipe, corpus)}")
    else:
        say("Nothing to fetch: this corpus has no git source.")
    return 0


def _corpus_in_use(recipe: Recipe, config_path: str | None, update: bool) -> str | None:
    """The named corpus that the config or the index builds on. With none, and no other source, the default one."""
    config = load_config(config_path)
    if corpus := config.corpus or (recipe.corpus if recipe.corpus != SAMPLE_CORPUS else None):
        return corpus
    if config.defines_corpus():
        return None
    return fetched.corpus if update and (fetched := last_fetched(project_folder())) else DEFAULT_CORPUS


def _next_command(recipe: Recipe, fetched: str | None) -> str:
    """A plain `index` keeps the user's own paths as they are, without the new corpus under them."""
    if not recipe.paths or fetched in (None, recipe.corpus):
        return "rush-explorer index"
    return shlex.join(["rush-explorer", "index", "--corpus", str(fetched), *map(os.path.relpath, recipe.paths)])
