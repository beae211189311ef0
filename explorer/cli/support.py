import argparse

from explorer.cli import options
from explorer.cli.output import say, say_wrapped
from explorer.cli.tables import say_rows
from explorer.model.index_format import MOST_SUPPORTED
from explorer.model.plurals import counted
from explorer.queries.card_names import card_name, find_card, title
from explorer.queries.support import USES, Support, broad_support, specific_support


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="a passcode, a name, a set number or a file name")
    parser.add_argument("--use", choices=USES, action="append", help="only this use; may be repeated")
    parser.add_argument("--all", action="store_true", help=f"also effects that accept over {MOST_SUPPORTED} cards")
    options.add_limit(parser, "effects to list (default: all)")
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        card_id = find_card(index, args.card)
        card = card_name(index, card_id)
        specific, broad = (
            [row for row in find(index, card_id) if row.use in (args.use or USES)]
            for find in (specific_support, broad_support)
        )
    found = specific + broad * args.all
    if args.format != "text":
        say_rows(Support._fields, found[: args.limit], args.format)
        return 0
    assert card is not None
    if card.name is None:
        say(f"{card_id} has no database row, so there is no printed data to try.")
        return 0
    for row in found[: args.limit]:
        say(f"{row.use:8}  {title(row.card_id, row.name, row.name_en)}, line {row.line}")
        notes = [counted(row.cards, "card"), row.from_location, row.depends_on and f"only if {row.depends_on}"]
        say_wrapped(f"{row.summary}  [{'; '.join(filter(None, notes))}]", " " * 10)
    say("\n" * bool(found) + f"{title(*card)}: {counted(len(found), 'use')}, the most specific first.")
    if broad and not args.all:
        say(f"--all adds {len(broad):,} by effects that accept over {MOST_SUPPORTED} cards.")
    return 0
