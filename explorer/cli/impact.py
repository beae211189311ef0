import argparse

from explorer.cli import options
from explorer.cli.output import say, say_json
from explorer.cli.tables import say_rows, say_table
from explorer.model.plurals import counted
from explorer.queries.card_names import title
from explorer.queries.reach import ReachedCard, impact

_THEN = " > "


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("helper", metavar="HELPER", help="a helper or a constant, such as RD.CreateSingleEffect")
    options.add_limit(parser, "cards to list (default: all)")
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found = impact(index, args.helper)
    cards = found.cards[: args.limit]
    if args.format == "json":
        say_json(cards)
    elif args.format == "csv":
        say_rows(ReachedCard._fields, ((*card[:-1], _THEN.join(card.path)) for card in cards), "csv")
    elif not cards:
        say(f"No card reaches {found.helper}.")
    else:
        rows = ((title(c.card_id, c.name, c.name_en), c.line, _THEN.join(c.path)) for c in cards)
        say_table(("card", "line", "path"), rows)
        say()
        say_table(("cards", "route"), ((route.cards, _THEN.join(route.path)) for route in found.routes))
        direct = sum(card.depth == 1 for card in found.cards)
        through = counted(sum(len(route.path) > 1 for route in found.routes), "other helper")
        how = f"{direct:,} name it, and {len(found.cards) - direct:,} get there through {through}"
        if direct == len(found.cards):
            how = "all name it"
        say(f"\n{found.helper} reaches {counted(len(found.cards), 'card')}: {how}.")
    return 0
