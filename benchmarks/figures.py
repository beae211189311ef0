"""The goals, and the tables of figures that the README and the manual show."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.timing import Timing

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
MOST_PER_BYTE = 1.25
MOST_MEGABYTES = 1024
MOST_INSTALLED_MEGABYTES = 395
LEAST_FREE_SHARE = 0.85

Results = dict[str, dict[str, Timing]]


def time_table(results: Results) -> Iterator[str]:
    def cell(timing: Timing | None) -> str:
        if timing is None:
            return ""
        return f"{timing.seconds:.3g}" + (f" ({timing.cpu_seconds:.3g})" if timing.cpu_seconds else "")

    yield f"| Seconds (and CPU seconds) | {' | '.join(results)} |"
    yield f"|---|{'--:|' * len(results)}"
    for work in dict.fromkeys(work for times in results.values() for work in times):
        yield f"| {work} | {' | '.join(cell(times.get(work)) for times in results.values())} |"


def goal_table(results: Results, sizes: dict[str, float], installed: float | None, free: float) -> Iterator[str]:
    def row(what: str, measured: str, goal: str, met: bool) -> str:
        return f"| {what} | {measured} | {goal} | {'yes' if met else '**no**'} |"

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
    yield row("Share of the cores that was free", f"{free:.0%}", f"{LEAST_FREE_SHARE:.0%}", free >= LEAST_FREE_SHARE)


def headline_table(times: dict[str, Timing], free: float) -> Iterator[str]:
    def row(what: str, works: Iterable[str], peer: str | None = None, detail: str = "") -> str:
        seconds = median(times[work].seconds for work in works)
        against = f"{times[peer].seconds / seconds:.1f}x as fast as {peer}{detail} " if peer else ""
        return f"| {what} | {seconds:.2g} s | {against}|"

    yield "| Work | Time | Against |"
    yield "|---|--:|---|"
    yield row("`index`, with all checks and the text comparison", ["index"], "luacheck")
    yield row("`index` after editing one card", ["index after one edit"])
    yield row("`build`, every page", ["build"], "Zensical", " on plain pages")
    yield row("`examples`, `card`, `search`, `sql`", LOOK_UPS, "ast-grep")
    yield row("`draft`", ["draft"])
    if free < LEAST_FREE_SHARE:
        yield f"| Other work took {1 - free:.0%} of the cores during this run | | |"


def replace_table(page: Path, table: Iterable[str]) -> None:
    """In place of the one whose first two headings are the same."""
    lines = list(table)
    start = re.escape("|".join(lines[0].split("|")[:3]))
    text, found = re.subn(rf"(?m)^{start}.*\n(\|.*\n)+", lambda _: "\n".join([*lines, ""]), page.read_text("utf-8"))
    if found != 1:
        raise SystemExit(f"{page} has {found} tables that start like this one:\n" + "\n".join(lines))
    page.write_text(text, "utf-8", newline="\n")
