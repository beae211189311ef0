import argparse

from explorer.cli import options
from explorer.cli.arguments import say_arguments
from explorer.cli.output import say, say_code, say_json, say_wrapped, warn
from explorer.cli.tables import say_rows
from explorer.model.plurals import counted
from explorer.queries.card_names import title
from explorer.queries.examples import DEFAULT_LIMIT, Example, examples
from explorer.queries.helper_names import find_helper, headline
from explorer.queries.where import misspelt_constants

_CSV_COLUMNS = ("helper", "kind", "card_id", "name", "name_en", "script", "line", "stage", "code", "whole")
_PLAIN_LINES = 8  # in a longer example, the call is pointed out


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("helper", metavar="HELPER", help="such as RD.Draw, c:IsRace or createfusioneffect")
    parser.add_argument(
        "--where",
        action="append",
        default=[],
        type=options.assignment,
        metavar="PARAM=VALUE",
        help="only calls that pass this: text, a number, a constant, nil, omitted or given",
    )
    options.add_limit(parser, f"how many (default: up to {DEFAULT_LIMIT} that differ)")
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        index.keep_few_pages()
        name = find_helper(index, args.helper, or_undefined=True)
        found = examples(index, name, args.where, args.limit, repeats=args.limit is not None)
        heading = headline(index, name)
        slips = "" if found else misspelt_constants(index, (value for _, value in args.where))
    if args.format == "json":
        say_json(found)
    elif args.format == "csv":
        say_rows(_CSV_COLUMNS, ([getattr(example, column) for column in _CSV_COLUMNS] for example in found), "csv")
    elif found:
        say_wrapped(heading)
        for number, example in enumerate(found, 1):
            say()
            say_example(number, example)
    if not found and args.where:
        conditions = " and ".join("=".join(pair) for pair in args.where)
        warn(f"No call of {name} has {conditions}.{slips} `rush-explorer helper {name}` shows what cards pass.")
    elif not found:
        warn(f"No script in the index uses {name}.")
    return 0


def say_example(number: int, example: Example) -> None:
    owner = "The library" if example.card_id is None else title(example.card_id, example.name, example.name_en)
    say(f"{number}. {owner}")
    notes = [f"{example.script}:{example.line}"]
    if example.stage:
        notes.append(f"stage: {example.stage}")
    if example.kind == "reference":
        receiver = f"to {example.passed_to}" if example.passed_to else "as a value"
        notes.append(f"passed {receiver}" + (f" as `{example.passed_as}`" if example.passed_as else ""))
    say(f"   {'; '.join(notes)}; {counted(example.alike, 'use')} of this form")
    if example.mistake:
        say_wrapped(example.mistake, "   Has an error: ")
    say()
    say_code(_pointed_out(example), "   ")
    say()
    say_arguments(example.arguments, "     | ", brief=True)


def _pointed_out(example: Example) -> str:
    """A comment does it, so that the code can still be pasted."""
    lines = example.whole.split("\n")
    if len(lines) > _PLAIN_LINES and "[[" not in example.whole:
        numbers = [line for run in example.runs for line in (*[0] * bool(run.gap), *range(run.first, run.last + 1))]
        lines[numbers.index(example.line)] += "  -- <--"
    return "\n".join(lines)
