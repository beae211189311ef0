"""Options that several commands share."""

import argparse

from explorer.cli.output import warn
from explorer.project import opening


def add_db(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--db", metavar="FILE", help="the index (default: the project's own, kept up to date)")


def open_index(args: argparse.Namespace, *, strict: bool = False, views_only: bool = False) -> opening.ProjectIndex:
    return opening.open_index(args.db, warn, strict=strict, views_only=views_only)


def add_format(parser: argparse.ArgumentParser, *more: str) -> None:
    parser.add_argument("--format", choices=("text", "json", *more), default="text", help="default: text")


def add_limit(parser: argparse.ArgumentParser, help: str, default: int | None = None) -> None:
    parser.add_argument("--limit", type=positive, default=default, metavar="N", help=help)


def assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name.strip() or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name.strip(), value


def positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
