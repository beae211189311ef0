import argparse
import multiprocessing
import signal
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from explorer.cli import options
from explorer.cli.index import print_report
from explorer.cli.output import say, warn
from explorer.model.errors import ExplorerError
from explorer.queries.index import connect
from explorer.resources import ROOT
from explorer.site.preview import Preview
from explorer.site.server import LOOPBACK, Server
from explorer.site.watch import Watcher, index_again, watched_inputs
from explorer.workspace import default_index

_DOCS = ROOT / "docs"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000; 0 takes a free one")
    options.add_db(parser)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def run(args: argparse.Namespace) -> int:
    db = (default_index() if args.db is None else Path(args.db)).absolute()
    connect(db).close()
    multiprocessing.set_start_method("spawn", force=True)  # forking is unsafe beside the server's threads
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files go then too
    with Watcher() as watcher, Server(args.port, lambda path: preview.read(path)) as server:
        _watch(watcher, db)
        _index(db, quiet=True)  # for the edits made while nothing was watching
        shown = _stamp(db)
        with closing(Preview(db, warn)) as preview, suppress(KeyboardInterrupt):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            say(f"Serving http://{LOOPBACK}:{server.server_port}/ and watching for edits. Ctrl-C stops.")
            while True:
                sys.stdout.flush()
                if not (changed := watcher.wait()):
                    continue
                _watch(watcher, db)
                if changed - {db, _DOCS}:
                    _index(db)
                try:
                    if (stamp := _stamp(db)) != shown or _DOCS in changed:
                        shown = stamp
                        preview.refresh(docs_changed=_DOCS in changed)
                        server.reload_pages()
                except (ExplorerError, OSError) as error:
                    warn(f"The site is as it was: {error}")
        server.shutdown()
    return 0


def _stamp(db: Path) -> tuple[int, int]:
    status = db.stat()
    return status.st_ino, status.st_mtime_ns


def _watch(watcher: Watcher, db: Path) -> None:
    inputs = []
    with suppress(ExplorerError):  # `_index` reports it
        inputs = watched_inputs(db)
    watcher.watch([db, _DOCS, *inputs])


def _index(db: Path, quiet: bool = False) -> None:
    started = time.perf_counter()
    try:
        report = index_again(db)
    except ExplorerError as error:
        warn(f"The index is as it was: {error}")
    else:
        if not quiet or report.changed_cards != []:
            print_report(report, time.perf_counter() - started)
