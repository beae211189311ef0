import argparse
from pathlib import Path

from explorer.cli import options
from explorer.cli.output import say, say_json, warn
from explorer.model.errors import ExplorerError
from explorer.model.plurals import counted
from explorer.queries.card_names import titles


def configure(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("card", nargs="?", metavar="CARD", help="the passcode or name of a card in the database")
    subject.add_argument("--text", help="a card's text in Chinese or English; - reads standard input")
    parser.add_argument(
        "--type", help="with --text: monster, fusion, ritual, maximum, spell, field, equip, ritual-spell or trap"
    )
    parser.add_argument("--language", choices=("zh", "en"), help="which of a card's texts to use (default: its own)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the script to this file, which must be new")
    options.add_db(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    from explorer.cardtext.clauses import MAX_TEXT
    from explorer.project.drafting import draft

    text = None if args.text is None else options.text_of(args.text, MAX_TEXT * 2)
    with options.open_index(args) as index:
        made = draft(index, args.card, text, args.type, args.language)
        cards = titles(index, made.cards)
    if args.out:
        _write(args.out, made.script)
    if args.format == "json":
        say_json(made)
        return 0
    if not args.out:
        say(made.script.removesuffix("\n"))
    for heading, lines in (
        ("It draws on these cards:", cards),
        ("Enter these strings in the card's row:", [f"str{slot + 1}  {text}" for slot, text in made.prompts]),
        (f"{counted(len(made.todo), 'TODO comment')}:", [" ".join(todo.text.split()) for todo in made.todo]),
    ):
        for line in [heading, *(f"  {line}" for line in lines)] if lines else ():
            warn(line)
    if args.out:
        warn(f"Wrote {args.out}.")
    return 0


def _write(path: Path, script: str) -> None:
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(script)
    except FileExistsError as error:
        raise ExplorerError(f"{path} exists already, and was left as it is. Give another file.") from error
    except FileNotFoundError as error:
        raise ExplorerError(f"The folder {path.parent} does not exist. Make it first.") from error
