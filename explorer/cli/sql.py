import argparse
import sys

from explorer.cli import options
from explorer.cli.output import say, say_json, terminal_width, warn
from explorer.cli.tables import say_rows
from explorer.model.errors import ExplorerError
from explorer.model.plurals import counted
from explorer.queries.sql import read_query, resolve_query, run_sql
from explorer.queries.user_sql.parameters import typed_value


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


def run(args: argparse.Namespace) -> int:
    if args.query is None:
        if not args.list:
            raise ExplorerError('Give a QUERY, such as "SELECT * FROM cards LIMIT 5". --list shows the saved ones.')
        _list_saved(args.format)
        return 0
    params = {name.removeprefix(":"): typed_value(value) for name, value in args.param}
    sql = read_query(sys.stdin.buffer, "The input") if args.query == "-" else resolve_query(args.query, params)
    if args.list:
        (say_json if args.format == "json" else say)(sql)
        return 0
    with options.open_index(args, views_only=True) as index, run_sql(index, sql, params) as result:
        count = say_rows(result.columns, result.rows, args.format)
        hints = result.hints()
    if args.format == "text" and terminal_width():
        say(f"({counted(count, 'row')})")
    sys.stdout.flush()  # so that a hint follows the rows in a shared pipe
    for hint in hints:
        warn(f"Hint: {hint.text}" + (f" To see them:\n{hint.sql}" if hint.sql else ""))
    return 0


def _list_saved(format: str) -> None:
    from explorer.queries.saved import saved_queries

    if format == "json":
        say_json(saved_queries())
    else:
        rows = [(query.name, query.title, ", ".join(query.params)) for query in saved_queries()]
        say_rows(("name", "title", "params"), rows, format)
