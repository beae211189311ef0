"""Times the SQL workload on an index and on its flat peer, in each SQLite that users have."""

import argparse
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.sql_workload import Query, make_peer, workload
from explorer.resources import ROOT

MOST_IN_TOTAL = 1.5
MOST_FOR_ONE, ALLOWANCE_SECONDS = 5, 0.1
_RETRIES = 2  # a query past its limit is timed again on both sides, and each side's best time counts

_WASM = ROOT / "explorer/browser/node_modules/@sqlite.org/sqlite-wasm/dist"
# As in the console, the database is wholly in the module's memory.
_OPEN_IN_BROWSER = """async ([file, size]) => {
  const { capi, wasm, oo1 } = await (await import("./wasm/index.mjs")).default();
  const [db, start] = [new oo1.DB(), wasm.alloc(size)];
  let end = start;
  for await (const chunk of (await fetch(file, { cache: "no-store" })).body) {
    wasm.heap8u().set(chunk, end);
    end += chunk.length;
  }
  db.checkRc(capi.sqlite3_deserialize(db, "main", start, size, size, capi.SQLITE_DESERIALIZE_READONLY));
  window.seconds = (sql) => {
    const started = performance.now();
    db.selectArrays(sql);
    return (performance.now() - started) / 1000;
  };
}"""

Timer = Callable[[int, str], float]  # the seconds that a query takes on side 0, the index, or side 1, the peer


class Timed(NamedTuple):
    query: Query
    ours: float
    peer: float

    @property
    def is_too_slow(self) -> bool:
        return self.ours > MOST_FOR_ONE * self.peer + ALLOWANCE_SECONDS


@contextmanager
def _python(files: Sequence[Path]) -> Iterator[Timer]:
    with ExitStack() as stack:
        sides = [stack.enter_context(closing(sqlite3.connect(file))) for file in files]

        def seconds(side: int, sql: str) -> float:
            started = time.process_time()
            sides[side].execute(sql).fetchall()
            return time.process_time() - started

        yield seconds


@contextmanager
def _shell(files: Sequence[Path]) -> Iterator[Timer]:
    with ExitStack() as stack:
        options = ("-readonly", "-bail", "-cmd", ".timer on")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "bufsize": 1}
        sides = [stack.enter_context(subprocess.Popen(["sqlite3", *options, file], **pipes)) for file in files]

        def seconds(side: int, sql: str) -> float:
            print(f"{sql}\n;", file=sides[side].stdin)
            for line in sides[side].stdout:
                if timer := re.fullmatch(r"Run Time: real \S+ user (\S+) sys (\S+)\s*", line):
                    return float(timer[1]) + float(timer[2])
            raise RuntimeError(f"sqlite3 refused: {sql}")

        yield seconds


@contextmanager
def _browser(files: Sequence[Path]) -> Iterator[Timer]:
    from benchmarks.chromium import chromium, hosted

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "index.html").write_text("<!doctype html>")
        (folder / "wasm").symlink_to(_WASM)
        for side, file in enumerate(files):
            (folder / f"{side}.db").symlink_to(file.absolute())
        with chromium() as browser, hosted(folder) as url:
            pages = [browser.new_page() for _ in files]  # one module has no room for both sides of a large corpus
            for side, (page, file) in enumerate(zip(pages, files, strict=True)):
                page.goto(url)
                page.evaluate(_OPEN_IN_BROWSER, [f"{side}.db", file.stat().st_size])
            yield lambda side, sql: float(pages[side].evaluate("(sql) => seconds(sql)", sql))


ENGINES = {"Python": _python, "shell": _shell, "browser": _browser}


def _time(seconds: Timer, query: Query) -> Timed:
    timed = Timed(query, seconds(0, query.sql), seconds(1, query.sql))
    for _ in range(_RETRIES):
        if timed.is_too_slow:
            timed = Timed(query, min(timed.ours, seconds(0, query.sql)), min(timed.peer, seconds(1, query.sql)))
    return timed


def measure(
    index: Path, peer: Path, engines: Sequence[str] = (), matching: str = "", one_in: int = 1
) -> dict[str, list[Timed]]:
    """By engine. `peer` is made if it does not exist, and `one_in` thins out the queries by a hash of their names."""
    if not peer.exists():
        make_peer(index, peer)
    queries = [query for query in workload(peer) if re.search(matching, query.name)]
    queries = [query for query in queries if zlib.crc32(query.name.encode()) % one_in == 0]
    results = {}
    for engine in engines or ENGINES:
        if engine == "shell" and not shutil.which("sqlite3"):
            print("sqlite3 is not installed, so its rows are left out.", file=sys.stderr)
            continue
        with ENGINES[engine]([index, peer]) as seconds:
            results[engine] = [_time(seconds, query) for query in queries]
    return results


def report(results: dict[str, dict[str, list[Timed]]]) -> Iterator[str]:
    """`results` is by corpus, from the smallest."""
    limit = f"{MOST_FOR_ONE}x + {ALLOWANCE_SECONDS} s"
    yield f"| SQL workload | Queries | Seconds | Flat tables | Ratio, at most {MOST_IN_TOTAL} | Past {limit} | Met |"
    yield "|---|--:|--:|--:|--:|--:|---|"
    slow = []
    for corpus, by_engine in results.items():
        for engine, all_timed in by_engine.items():
            for outer in (False, True):
                if timed := [one for one in all_timed if (one.query.family == "left join") is outer]:
                    ours, peer = sum(one.ours for one in timed), sum(one.peer for one in timed)
                    late = [one for one in timed if one.is_too_slow]
                    met = "yes" if ours <= MOST_IN_TOTAL * peer and not late else "NO"
                    figures = f"{len(timed)} | {ours:.1f} | {peer:.1f} | {ours / peer:.2f} | {len(late)}"
                    yield f"| {corpus}, {engine}{', left joins' * outer} | {figures} | {met} |"
                    slow += (f"- {corpus}, {engine}: {o.query.name}: {o.ours:.2f} s against {o.peer:.2f}" for o in late)
    yield from ("", *_growth(results), *slow)


def _growth(results: dict[str, dict[str, list[Timed]]]) -> Iterator[str]:
    for small, large in pairwise(results):
        for engine, timed in results[large].items():
            names = {one.query.name for one in timed}
            before = [one for one in results[small][engine] if one.query.name in names]
            ours = sum(one.ours for one in timed) / sum(one.ours for one in before)
            peer = sum(one.peer for one in timed) / sum(one.peer for one in before)
            yield f"- From {small} to {large}, {engine}: our time grows {ours:.1f}x, and the peer's {peer:.1f}x."


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sql", description=__doc__)
    parser.add_argument("index", type=Path)
    parser.add_argument("peer", type=Path, help="the flat copy of the index; made if it does not exist")
    parser.add_argument("--engine", action="append", choices=ENGINES, help="default: all")
    parser.add_argument("--matching", default="", help="a regular expression for the names of the queries")
    parser.add_argument("--one-in", type=int, default=1, help="run only one query in this many")
    args = parser.parse_args()
    results = measure(args.index, args.peer, args.engine, args.matching, args.one_in)
    print(*report({args.index.stem: results}), sep="\n")


if __name__ == "__main__":
    main()
