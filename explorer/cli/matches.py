import argparse
from collections import Counter

from explorer.cli import options
from explorer.cli.output import say, say_wrapped, warn
from explorer.cli.tables import say_rows, say_table
from explorer.model.plurals import counted
from explorer.model.scopes import SCOPES
from explorer.project.cards import indexed_card
from explorer.queries.card_names import title
from explorer.queries.matches import Match, matches


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="a passcode, a name, a set number or a file name")
    parser.add_argument("filter", metavar="FILTER", help="such as cm.filter or filter, or a line number")
    options.add_limit(parser, "cards to list (default: all)")
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found = matches(index, indexed_card(index, args.card, warn), args.filter)
        has_card_data = index.value("SELECT 1 FROM cards WHERE type_value IS NOT NULL LIMIT 1")
    cards = found.cards[: args.limit]
    if args.format != "text":
        say_rows(Match._fields, cards, args.format)
        return 0
    reasons = Counter(card.depends_on for card in found.cards if card.depends_on)
    marks = {reason: f" ({n})" for n, reason in enumerate(reasons, 1)} if len(reasons) > 1 else {}
    if cards:
        rows = ((c.match + marks.get(c.depends_on or "", ""), title(*c[:3]), *c[4:-1]) for c in cards)
        say_table(("match", "card", "type", "race", "attribute", "level", "atk", "def"), rows)
        say()
    say_wrapped(f"{found.filter.name or 'The filter'} at line {found.filter.line}: {found.filter.summary}")
    if scope := found.filter.scope:
        say(f"Where it is used, it meets only {SCOPES[scope].label}.")
    sure = len(found.cards) - reasons.total()
    say(f"It can accept {counted(len(found.cards), 'card')}: {sure:,} yes, {len(found.cards) - sure:,} maybe.")
    for reason in reasons:
        say_wrapped(f"Maybe{marks.get(reason, '')} depends on whether {reason}.")
    if not has_card_data:
        say("No card has a database row, so there is no printed data to try.")
    return 0
