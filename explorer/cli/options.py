"""Options that several commands share."""

import argparse
import io
import sys

from explorer.cli.output import warn
from explorer.model.errors import ExplorerError
from explorer.project import opening


def add_db(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--db", metavar="FILE", help="the index (default: the project's own, kept up to date)")


def open_index(args: argparse.Namespace, *, strict: bool = False, views_only: bool = False) -> opening.ProjectIndex:
    return opening.open_index(args.db, warn, strict=strict, views_only=views_only)


def add_format(parser: argparse.ArgumentParser, *more: str) -> None:
    parser.add_argument("--format", choices=("text", "json", *more), default="text", help="default: text")


def add_limit(parser: argparse.ArgumentParser, help: str, default: int | None = None) -> None:
    parser.add_argument("--limit", type=positive, default=default, metavar="N", help=help)


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="default: the nearest rush-explorer.toml")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes (default: by cores and size)")


def add_indexing(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--engine", choices=("ygopro", "edopro"), help="default: told from the files")
    parser.add_argument("--encoding", help="of the scripts (default: UTF-8)")
    add_jobs(parser)


def text_of(given: str, longest: int) -> str:
    """The text of an option, where `-` stands for standard input. Enough is read to tell that it is too long."""
    try:
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig").read(longest + 1) if given == "-" else given
    except UnicodeDecodeError as error:
        raise ExplorerError("The input is not UTF-8 text. Save it as UTF-8.") from error


def assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name.strip() or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name.strip(), value


def positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
