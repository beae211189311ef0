import argparse

from explorer.cli import options
from explorer.cli.output import say, say_json
from explorer.cli.tables import say_rows, say_table
from explorer.queries.stats import Stats, stats

_LABELS = {
    "calls": "calls in card scripts",
    "references": "functions passed as values in card scripts",
    "library_calls": "calls in the library",
    "helpers_used": "helpers that cards name",
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found = stats(index)
    if args.format == "json":
        say_json(found)
    elif args.format == "csv":
        say_rows(("count", "what"), _figures(found), "csv")
    else:
        say(f"{found.title} ({'invented sample cards, ' * found.is_sample}{found.engine} engine)\n")
        for count, what in _figures(found):
            say(f"{count:>10,}  {what}")
        if found.top_helpers:
            say()
            say_table(("most called library helpers", "calls", "cards"), found.top_helpers)
        say()
        rows = [(source.name, (source.commit or "")[:12], source.licence, source.url) for source in found.sources]
        say_table(("source", "commit", "licence", "from"), rows)
    return 0


def _figures(stats: Stats) -> list[tuple[int, str]]:
    counts = {field: value for field, value in stats._asdict().items() if type(value) is int}
    return [
        *((count, _LABELS.get(field, field.replace("_", " "))) for field, count in counts.items()),
        *((count, f"{status} contracts") for status, count in stats.contracts.items()),
        *((count, f"cards translated ({language})") for language, count in stats.translations.items()),
    ]
