"""Prints each time, and each goal as a ratio to a peer that was timed in the same run."""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import mean

from benchmarks import editor, figures, sql
from benchmarks.corpus_run import CorpusRun
from benchmarks.installing import installed_megabytes
from benchmarks.timing import free_share
from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.sources.fetch import fetch

CORPORA = ("sample", "rush", "standard", "edopro")
PARTS = (
    "indexing",
    "building",
    "looking_up",
    "python_api",
    "sql",
    "serving",
    "browser",
    "editor",
    "installing",
    "slow_peers",
)
ONLY_IF_NAMED = ("edopro", "slow_peers")  # they take minutes, and no goal is about them
REFRESHED = ("indexing", "building", "looking_up", "python_api", "serving", "installing")
# One query in so many. All of them take a quarter of an hour on the large corpus.
SQL_SAMPLES = {"rush": 1, "standard": 8}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--corpus", action="append", choices=CORPORA, help="default: all but edopro")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all but slow_peers")
    parser.add_argument("--rounds", type=int, default=3, help="runs of which the median is taken; 1 on big corpora")
    parser.add_argument(
        "--refresh", action="store_true", help="measure the goals and times, and write them into the README and manual"
    )
    args = parser.parse_args()
    if args.refresh and (args.corpus or args.part):
        parser.error("--refresh writes whole tables, so it takes no --corpus or --part")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    results: figures.Results = {}
    free_shares = []
    sizes, queries, typing = {}, {}, {}
    parts = REFRESHED if args.refresh else args.part or [part for part in PARTS if part not in ONLY_IF_NAMED]
    if {"sql", "browser"}.intersection(parts):  # now, and not after minutes of measuring
        from benchmarks.chromium import chromium

        try:
            with chromium():
                pass
        except ExplorerError as error:
            parser.error(f"timing the browser {error}")
    parts_of_corpus = [part for part in parts if part != "installing"]
    corpora = args.corpus or [name for name in CORPORA if name not in ONLY_IF_NAMED]
    for name in corpora if parts_of_corpus else ():
        fetch(name, None)
        with tempfile.TemporaryDirectory() as folder:
            run = CorpusRun(name, Path(folder), args.rounds if name in ("sample", "rush") else 1)
            sizes[name], results[name] = run.megabytes, {}
            for part in parts_of_corpus:
                print(f"Timing {name}: {part.replace('_', ' ')}", file=sys.stderr)
                free_shares.append(free_share())
                if part == "sql":
                    if name in SQL_SAMPLES:
                        queries[name] = sql.measure(run.db, run.folder / "flat.db", one_in=SQL_SAMPLES[name])
                elif part == "editor":
                    if name == "rush":
                        typing = editor.measure(run.scripts, run.databases, run.folder / "workspace", args.rounds)
                elif part != "browser":
                    results[name] |= getattr(run, part)()
                elif name == "rush":
                    from benchmarks.browser import measure

                    measured = measure(run.built_site(), run.stock_site())
                    print(*(f"{key}: {value}" for key, value in measured.items()), "", sep="\n", flush=True)
    installed = installed_megabytes() if "installing" in parts else None
    free = mean([*free_shares, free_share()])
    times, goals = [*figures.time_table(results)], [*figures.goal_table(results, sizes, installed, free)]
    print(*times, "", *goals, sep="\n")
    if args.refresh:
        figures.replace_table(ROOT / "docs" / "performance.md", times)
        figures.replace_table(ROOT / "docs" / "performance.md", goals)
        figures.replace_table(ROOT / "README.md", figures.headline_table(results["rush"], free))
    if typing:
        print("", *editor.report(typing), sep="\n")
    if queries:
        print("", *sql.report(queries), sep="\n")


if __name__ == "__main__":
    main()
