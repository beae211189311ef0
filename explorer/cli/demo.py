import argparse
import os
import time
from pathlib import Path

from explorer.cli import build, index
from explorer.cli.output import warn
from explorer.indexer.run import build_index
from explorer.model.corpus import SAMPLE_CORPUS, Recipe
from explorer.model.errors import ExplorerError
from explorer.project.updating import choose, holds_other_cards, locked
from explorer.site.folder import refuse_foreign
from explorer.site.marker import site_corpus
from explorer.workspace import WORKSPACE_NAME, ensure_workspace


def configure(parser: argparse.ArgumentParser) -> None:
    build.configure(parser)


def run(args: argparse.Namespace) -> int:
    """Where another corpus has its index or its site, the sample's goes elsewhere."""
    recipe, db = choose(Recipe(corpus=SAMPLE_CORPUS), args.db)
    project = Path(recipe.project or ".")
    site = project / "site" if args.out is None else Path(args.out)
    shown = site_corpus(site)
    index_is_taken, site_is_taken = holds_other_cards(db, recipe), shown is not None and not shown.is_sample
    for is_taken, option, named in ((index_is_taken, "--db", args.db), (site_is_taken, "--out", args.out)):
        if is_taken and named is not None:
            raise ExplorerError(f"{named} holds another corpus, so it is left alone. Choose another {option}.")
    if index_is_taken:
        warn("This project has other cards, so its index and site are left alone.")
        args.db = os.path.relpath(ensure_workspace(project) / "demo.db")
        recipe, db = choose(Recipe(corpus=SAMPLE_CORPUS), args.db)
    if args.out is None:
        site = project / WORKSPACE_NAME / "demo-site" if index_is_taken or site_is_taken else site
    args.out = str(site)
    refuse_foreign(site)  # before an index is replaced for nothing
    started = time.perf_counter()
    with locked(db):
        report = build_index(recipe, db, processes=args.jobs)
    if args.format == "text":
        index.print_report(report, time.perf_counter() - started)
    return build.run(args)
