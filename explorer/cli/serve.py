import argparse
import multiprocessing
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from explorer.cli import options
from explorer.cli.index import print_report
from explorer.cli.output import say, warn
from explorer.draft.request import TYPES
from explorer.model.errors import ExplorerError
from explorer.project.following import Follower
from explorer.project.opening import open_index
from explorer.resources import ROOT
from explorer.site.preview import Preview
from explorer.site.server import LOOPBACK, Drafter, Server
from explorer.site.watch import Watcher

_DOCS = ROOT / "docs"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 takes a free one")
    options.add_db(parser)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def run(args: argparse.Namespace) -> int:
    with open_index(args.db, lambda _: None) as index:  # `_catch_up` says what is wrong
        follower = Follower(index)
    db = follower.db
    multiprocessing.set_start_method("spawn", force=True)  # forking is unsafe beside the server's threads
    interrupts = _record_interrupts()
    drafter = Drafter([*TYPES], lambda text, card_type: preview.draft(text, card_type))
    watcher = Watcher()
    with Server(args.port, lambda path: preview.read(path), drafter) as server:
        server.problem = _catch_up(follower, None)
        shown = _stamps(db)
        preview = Preview(db, warn)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with suppress(KeyboardInterrupt):
            watcher.watch([_DOCS, *follower.watched])
            say(f"Serving http://{LOOPBACK}:{server.server_port}/ and watching for edits. Ctrl-C stops.")
            while not interrupts:
                sys.stdout.flush()
                watcher.wait()
                problem, stamps = _catch_up(follower, server.problem), _stamps(db)
                try:
                    if stamps != shown and db.exists():
                        preview.refresh(docs_changed=stamps[1:] != shown[1:])
                except (ExplorerError, OSError) as error:
                    warn(problem := f"The site is as it was: {error}")
                if (problem, stamps) != (server.problem, shown):
                    server.problem, shown = problem, stamps
                    server.reload_pages()
                watcher.watch([_DOCS, *follower.watched])
        server.shutdown()
    return 0


def _record_interrupts() -> list[int]:
    """Python drops an exception in a finalizer, and deleting an old copy of a large index is a long one."""
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    for number in signal.SIGINT, signal.SIGTERM:  # the second too, so that temporary files go
        signal.signal(number, interrupt)
    return received


def _stamps(db: Path) -> list[tuple[int, int] | None]:
    def stamp(path: Path) -> tuple[int, int] | None:
        with suppress(OSError):
            return (status := path.stat()).st_ino, status.st_mtime_ns
        return None

    return [stamp(path) for path in (db, *_DOCS.rglob("*"))]


def _catch_up(follower: Follower, known_problem: str | None) -> str | None:
    """What keeps the index from being updated, if anything does."""
    started = time.perf_counter()
    try:
        report = follower.catch_up()
    except ExplorerError as error:
        problem = f"These pages are out of date: {error}"
        if problem != known_problem:
            warn(problem)
        return problem
    if report and report.changed_cards != []:
        print_report(report, time.perf_counter() - started)
    return None
