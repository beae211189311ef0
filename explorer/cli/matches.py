import argparse

from explorer.cli import options
from explorer.cli.output import counted, say, say_wrapped
from explorer.cli.tables import say_rows, say_table
from explorer.queries.card_names import find_card, title
from explorer.queries.matches import Match, matches


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="a passcode, a name, a set number or a file name")
    parser.add_argument("filter", metavar="FILTER", help="such as cm.filter or filter, or a line number")
    options.add_limit(parser, "cards to list (default: all)")
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found = matches(index, find_card(index, args.card), args.filter)
    cards = found.cards[: args.limit]
    if args.format != "text":
        say_rows(Match._fields, cards, args.format)
        return 0
    if cards:
        rows = ((c.match, title(c.card_id, c.name, c.name_en), *c[4:]) for c in cards)
        say_table(("match", "card", "type", "race", "attribute", "level", "atk", "def"), rows)
        say()
    say_wrapped(f"{found.filter.name or 'The filter'} at line {found.filter.line}: {found.filter.summary}")
    sure = sum(card.match == "yes" for card in found.cards)
    say(f"It can accept {counted(len(found.cards), 'card')}: {sure:,} yes, {len(found.cards) - sure:,} maybe.")
    if sure < len(found.cards):
        say("Maybe: the printed data does not rule the card out, and the rest depends on the duel or is not known.")
    return 0
