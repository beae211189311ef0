import argparse
import re
import sys

from explorer.cli import options
from explorer.cli.output import counted, say, say_json, terminal_width
from explorer.cli.tables import say_rows
from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.queries.sql import read_query, resolve_query, run_sql


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("query", nargs="?", metavar="QUERY", help="SQL, a .sql file, a saved query's name, or - for standard input")
    add(
        "--param",
        action="append",
        default=[],
        type=options.assignment,
        metavar="NAME=VALUE",
        help="a value for :NAME in the query",
    )
    add("--list", action="store_true", help="list the saved queries; with QUERY, print its SQL")
    options.add_db(parser)
    options.add_format(parser, "csv")


def _typed(text: str) -> int | float | str:
    """Numbers are bound as numbers. Quotes keep one a string."""
    if re.fullmatch(r"-?[0-9]{1,18}|0x[0-9a-fA-F]{1,15}", text):
        return int(text, 16 if "x" in text else 10)
    if re.fullmatch(r"-?[0-9]+\.[0-9]+", text):
        return float(text)
    return text[1:-1] if re.fullmatch(r"(?s)'.*'", text) else text


def run(args: argparse.Namespace) -> int:
    if args.query is None:
        if not args.list:
            raise ExplorerError('Give a QUERY, such as "SELECT * FROM cards LIMIT 5". --list shows the saved ones.')
        _list_saved(args.format)
        return 0
    params = {name.removeprefix(":"): _typed(value) for name, value in args.param}
    sql = read_query(sys.stdin.buffer, "The input") if args.query == "-" else resolve_query(args.query, params)
    if args.list:
        (say_json if args.format == "json" else say)(sql)
        return 0
    with Index(args.db) as index, run_sql(index, sql, params) as result:
        count = say_rows(result.columns, result.rows, args.format)
    if args.format == "text" and terminal_width():
        say(f"({counted(count, 'row')})")
    return 0


def _list_saved(format: str) -> None:
    from explorer.queries.saved import saved_queries

    if format == "json":
        say_json(saved_queries())
    else:
        rows = [(query.name, query.title, ", ".join(query.params)) for query in saved_queries()]
        say_rows(("name", "title", "params"), rows, format)
