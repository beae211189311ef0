import argparse
from pathlib import Path

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.model.errors import ExplorerError
from explorer.tools.stubs import write_stubs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder for the definition files")
    options.add_db(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    if not args.out:  # an unset shell variable must not mean the current folder
        raise ExplorerError("--out is empty.")
    with options.open_index(args) as index:
        stubs = write_stubs(index, Path(args.out))
    if args.format == "json":
        say_json(stubs)
        return 0
    for name in stubs.skipped:
        warn(f"Left out {name!r}, which is not a plain Lua name.")
    say(f"Wrote {stubs.functions:,} functions and {stubs.constants:,} constants to {stubs.folder}.")
    say("Add that folder to `workspace.library` in your scripts' .luarc.json.")
    return 0
