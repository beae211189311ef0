import argparse
import time

from explorer.cli import build, index
from explorer.indexer.run import build_index
from explorer.model.corpus import Recipe
from explorer.site.folder import refuse_foreign


def configure(parser: argparse.ArgumentParser) -> None:
    build.add_site_options(parser)


def run(args: argparse.Namespace) -> int:
    refuse_foreign(build.site_folder(args))  # before an index is replaced for nothing
    started = time.perf_counter()
    report = build_index(Recipe(corpus="sample"), index.index_path(args.db), processes=args.jobs)
    if args.format == "text":
        index.print_report(report, time.perf_counter() - started)
    return build.run(args)
