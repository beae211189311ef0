import argparse
from collections import Counter, defaultdict

from explorer.cli import options
from explorer.cli.output import say, warn
from explorer.cli.tables import say_rows, say_table
from explorer.queries.card_names import title
from explorer.queries.search import DEFAULT_LIMIT, MODES, Hit, search

_HEADINGS = {"card": "Cards", "helper": "Helpers", "constant": "Constants", "text": "Card text", "code": "Code"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text",
        nargs="+",
        metavar="TEXT",
        help="what a helper should do, or part of a name, a card's text or a line of code",
    )
    parser.add_argument("--mode", choices=MODES, default="all", help="where to look (default: all)")
    parser.add_argument("--exact", action="store_true", help="code must match in case, width and spelling")
    parser.add_argument("--regex", action="store_true", help="code must match TEXT as a regular expression")
    options.add_limit(parser, f"hits of each kind (default: {DEFAULT_LIMIT})", DEFAULT_LIMIT)
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    text = " ".join(args.text)
    hits = []
    found: Counter[str] = Counter()
    with options.open_index(args) as index:
        index.keep_few_pages()
        # One more tells whether there are more.
        for hit in search(index, text, args.mode, args.limit + 1, exact=args.exact, regex=args.regex):
            found[hit.kind] += 1
            if found[hit.kind] <= args.limit:
                hits.append(hit)
    if args.format != "text":
        say_rows(Hit._fields, hits, args.format)
    else:
        groups = defaultdict(list)  # the kind with the best hit comes first
        for hit in hits:
            groups[_heading(hit)].append(hit)
        for number, (heading, group) in enumerate(groups.items()):
            say("\n" * bool(number) + heading)
            say_table(None, map(_row, group), "  ")
    if not hits:
        warn(f"Nothing contains {text}.")
    elif cut := [_HEADINGS[kind].lower() for kind, count in found.items() if count > args.limit]:
        warn(f"There are more hits in {', '.join(cut)}. Raise --limit to see them.")
    return 0


def _heading(hit: Hit) -> str:
    return "Exact matches" if hit.exact else _HEADINGS[hit.kind]


def _row(hit: Hit) -> tuple[str | None, str | None]:
    if hit.kind == "code":
        return f"{hit.script}:{hit.line}", hit.text
    return hit.name if hit.card_id is None else title(hit.card_id, hit.name, hit.name_en), hit.text
