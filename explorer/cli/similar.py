import argparse
import io
import os
import sys

from explorer.cli import options
from explorer.cli.output import say
from explorer.cli.tables import say_rows, say_table
from explorer.model.errors import ExplorerError
from explorer.queries.card_names import find_card, title


def configure(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("card", nargs="?", metavar="CARD", help="a passcode, a name or a file name")
    subject.add_argument("--text", help="card text in any language of the index; - reads standard input")
    options.add_limit(parser, "cards to list (default: 10)", 10)
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or importing NumPy starts busy threads that get no work
    from explorer.queries import similar

    with options.open_index(args) as index:
        if args.card is not None:
            cards = similar.similar_to_card(index, find_card(index, args.card), args.limit)
        else:
            text = _read_input(similar.LONGEST_TEXT + 1) if args.text == "-" else args.text
            cards = similar.similar_to_text(index, text, args.limit)
    if args.format != "text":
        say_rows(similar.Similar._fields, cards, args.format)
    elif cards:
        rows = ((f"{c.score:.3f}", c.script, title(c.card_id, c.name, c.name_en)) for c in cards)
        say_table(("score", "script", "card"), rows)
    else:
        say("No card has anything in common with it.")
    return 0


def _read_input(most: int) -> str:
    try:
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig").read(most)
    except UnicodeDecodeError as error:
        raise ExplorerError("The input is not UTF-8 text. Save it as UTF-8.") from error
