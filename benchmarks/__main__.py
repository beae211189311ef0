"""Prints each time, and each goal as a ratio to a peer that was timed in the same run."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import editor, sql
from benchmarks.corpus_run import CorpusRun
from benchmarks.installing import installed_megabytes
from benchmarks.timing import Timing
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
LOOK_UPS = ("examples", "card", "search", "sql")
REPORTS = ("helper", "similar", "draft", "stats")
# (corpus, our work, the work it is compared with, how many times faster ours should be)
GOALS = [
    ("rush", "index", ["luacheck"], 2),
    ("rush", "build", ["Zensical"], 3),
    ("rush", "index and build after one edit", ["index", "build"], 8),
    *(("rush", work, ["ast-grep"], 4) for work in LOOK_UPS),
    *(("standard", work, ["ast-grep"], 20) for work in LOOK_UPS),
    *(("rush", work, ["ast-grep"], 2) for work in REPORTS),
    *(("standard", work, ["ast-grep"], 5) for work in REPORTS),
    ("rush", "index after one edit", ["index"], 6),
    ("rush", "check one file", ["index"], 6),
    ("rush", "edit shown by serve", ["index", "build"], 4),
]
SQL_SAMPLES = {
    "rush": 1,
    "standard": 8,
}  # one query in so many; all of them take a quarter of an hour on the large corpus
MOST_PER_BYTE = 1.25
MOST_MEGABYTES = 1024
MOST_INSTALLED_MEGABYTES = 395

Results = dict[str, dict[str, Timing]]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--corpus", action="append", choices=CORPORA, help="default: all but edopro")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all but slow_peers")
    parser.add_argument("--rounds", type=int, default=3, help="runs of which the median is taken; 1 on big corpora")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    results: Results = {}
    sizes, queries, typing = {}, {}, {}
    parts = args.part or [part for part in PARTS if part not in ONLY_IF_NAMED]
    parts_of_corpus = [part for part in parts if part != "installing"]
    corpora = args.corpus or [name for name in CORPORA if name not in ONLY_IF_NAMED]
    for name in corpora if parts_of_corpus else ():
        fetch(name, None)
        with tempfile.TemporaryDirectory() as folder:
            run = CorpusRun(name, Path(folder), args.rounds if name in ("sample", "rush") else 1)
            sizes[name], results[name] = run.megabytes, {}
            for part in parts_of_corpus:
                print(f"Timing {name}: {part.replace('_', ' ')}", file=sys.stderr)
                if part == "sql":
                    if name in SQL_SAMPLES:
                        queries[name] = sql.measure(run.db, run.folder / "flat.db", one_in=SQL_SAMPLES[name])
                elif part == "editor":
                    if name == "rush":
                        typing = editor.measure(run.scripts, run.databases, run.folder / "workspace", args.rounds)
                elif part != "browser":
                    results[name] |= getattr(run, part)()
                elif name == "rush" and run.site.exists():
                    from benchmarks.browser import measure

                    figures = measure(run.site, run.stock_site())
                    print(*(f"{key}: {value}" for key, value in figures.items()), "", sep="\n", flush=True)
    installed = installed_megabytes() if "installing" in parts else None
    print(*_time_table(results), "", *_goal_table(results, sizes, installed), sep="\n")
    if typing:
        print("", *editor.report(typing), sep="\n")
    if queries:
        print("", *sql.report(queries), sep="\n")


def _time_table(results: Results) -> Iterator[str]:
    def cell(timing: Timing | None) -> str:
        return f"{timing.seconds:.3g} ({timing.cpu_seconds:.3g})" if timing else ""

    yield f"| Seconds (and CPU seconds) | {' | '.join(results)} |"
    yield f"|---|{'--:|' * len(results)}"
    for work in dict.fromkeys(work for times in results.values() for work in times):
        yield f"| {work} | {' | '.join(cell(times.get(work)) for times in results.values())} |"


def _goal_table(results: Results, sizes: dict[str, float], installed: float | None) -> Iterator[str]:
    def row(what: str, measured: str, goal: str, met: bool) -> str:
        return f"| {what} | {measured} | {goal} | {'yes' if met else 'NO'} |"

    yield "| Comparison | Measured | Goal | Met |"
    yield "|---|--:|--:|---|"
    for corpus, work, peers, goal in GOALS:
        times = results.get(corpus, {})
        if times.keys() >= {work, *peers}:
            ratio = sum(times[peer].seconds for peer in peers) / times[work].seconds
            yield row(f"{corpus}: {work} against {' plus '.join(peers)}", f"{ratio:.1f}x", f"{goal}x", ratio >= goal)
    for work in ("index", "build"):
        big, small = (results.get(corpus, {}).get(work) for corpus in ("standard", "rush"))
        if big and small:
            ratio = (big.seconds / sizes["standard"]) / (small.seconds / sizes["rush"])
            yield row(f"standard: {work}, time per byte against rush", f"{ratio:.2f}", "1.25", ratio <= MOST_PER_BYTE)
        if big:
            megabytes = big.peak_megabytes
            yield row(f"standard: {work}, largest process", f"{megabytes:.0f} MB", "1 GB", megabytes < MOST_MEGABYTES)
    if installed:
        goal = MOST_INSTALLED_MEGABYTES
        yield row("Installed size", f"{installed:.0f} MB", f"{goal} MB", installed <= goal)


if __name__ == "__main__":
    main()
