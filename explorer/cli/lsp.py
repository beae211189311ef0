import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from explorer.cli import options
from explorer.cli.output import warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="the default, which some editors ask for")
    options.add_db(parser)


def run(args: argparse.Namespace) -> int:
    from explorer.lsp.server import make_server  # pygls is slow to import

    if sys.stdin.isatty():
        warn("This is for an editor to start; see Editor support in the manual. Ctrl-C stops it.")
    sys.setswitchinterval(0.001)  # or each message waits several times 5 ms for a thread that is loading an index
    with open(sys.stdout.fileno(), "wb", closefd=False) as protocol, redirect_stdout(sys.stderr):
        make_server(Path(args.db).absolute() if args.db else None).start_io(stdout=protocol)
    return 0
