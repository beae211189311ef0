"""The `rush-explorer` command.

Each command is a module of this package with `configure(parser)` and `run(args) -> int`. Only the one that is
asked for is imported, which keeps a look-up close to Python's own start-up time.
"""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from explorer.cli.output import prepare_streams, terminal_width, warn
from explorer.model.errors import ExplorerError, NotFoundError

COMMANDS = {
    "demo": "index the bundled sample and build its site",
    "fetch": "download a corpus",
    "index": "index scripts and card databases",
    "build": "build the static site",
    "serve": "preview the site, and rebuild it on change",
    "sql": "run a read-only SQL query",
    "examples": "show the best real uses of a helper",
    "card": "show a card and what its script does",
    "helper": "show a helper's contract and use",
    "search": "search cards, helpers, constants and code",
    "stats": "summarise the index",
    "similar": "find code for each clause of a text, and the nearest cards",
    "draft": "write a card's script from its text",
    "impact": "list the cards that a helper reaches",
    "matches": "list the cards that a filter can accept",
    "support": "list the effects that can search, summon or use a card",
    "check": "find mistakes in scripts",
    "diff": "compare two corpus folders",
    "lsp": "run the language server for an editor",
    "extension": "write the VS Code extension as a .vsix file",
    "stubs": "write definitions for the Lua Language Server",
    "verify": "audit the index with a second parser",
}
_HELP_WIDTH = 80
_INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 200_000


def _help_width() -> int:
    """As argparse finds it, but without importing `shutil` and three compression libraries."""
    try:
        asked = max(int(os.environ.get("COLUMNS", "")), 0)
    except ValueError:
        asked = 0
    return (asked or terminal_width() or _HELP_WIDTH) - 2


def make_parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    """A parser that knows the options of the chosen commands, or with none chosen, only the commands' names."""
    formatter = partial(argparse.HelpFormatter, width=_help_width())
    about = "Search, query and check Rush Duel card scripts."
    parser = argparse.ArgumentParser(prog="rush-explorer", description=about, formatter_class=formatter)
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in chosen or COMMANDS:
        about = f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}."
        command = commands.add_parser(name, help=COMMANDS[name], description=about, formatter_class=formatter)
        if chosen:
            module = import_module(f"explorer.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # this process is the command
        argv = sys.argv[1:]
        _collect_rarely()
    prepare_streams()
    status = 0
    try:
        status = _run(argv)
        sys.stdout.flush()
    except ExplorerError as error:
        warn(f"rush-explorer: {error}")
        return 1 if isinstance(error, NotFoundError) else 2
    except MemoryError:
        warn(
            "rush-explorer: out of memory; nothing was changed. Close other programs, or leave out very large scripts."
        )
        return 2
    except KeyboardInterrupt:
        warn("rush-explorer: interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
    except OSError as error:
        warn(f"rush-explorer: {error.filename}: {error.strerror}." if error.filename else f"rush-explorer: {error}")
        return 2
    return status


def _collect_rarely() -> None:
    """Modules and the library last until the process ends. Searching them for garbage took an eighth of a `check`."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)


def _run(argv: Sequence[str]) -> int:
    parser = make_parser([name for name in argv[:1] if name in COMMANDS])
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(version("rush-script-explorer"))
        return 0
    if "run" not in args:
        parser.print_help(sys.stderr)
        return 2
    status: int = args.run(args)
    return status
