import argparse
import sys

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.cli.tables import say_table
from explorer.sources.fetch import fetch


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="rush, standard or edopro (default: what the config needs, else rush)"
    )
    parser.add_argument("--config", metavar="FILE", help="default: the nearest rush-explorer.toml")
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    if sys.stderr.isatty():
        warn("Fetching with git...")
    origins = fetch(args.name, args.config)
    if args.format == "json":
        say_json(origins)
    elif origins:
        say_table(
            ("source", "commit", "licence", "from"),
            [(o.name, (o.commit or "")[:12], o.licence, o.url) for o in origins],
        )
        say("\nNext: rush-explorer index")
    else:
        say("Nothing to fetch: this corpus has no git source.")
    return 0
