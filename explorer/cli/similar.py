import argparse
from typing import TYPE_CHECKING

from explorer.cli import options
from explorer.cli.output import say, say_code, say_json, say_wrapped, warn
from explorer.cli.tables import say_rows
from explorer.model.plurals import counted
from explorer.project.cards import indexed_card
from explorer.queries import similar
from explorer.queries.card_names import title
from explorer.queries.index import Index

if TYPE_CHECKING:  # a card with a script needs none of it
    from explorer.queries.precedents import ClausePrecedents, Precedent, TextSearch

_CARD_COLUMNS = ("card_id", "name", "name_en", "script", "score", "text", "text_en", "why")
_PRECEDENT_COLUMNS = ("cards", "score", "card_id", "name", "name_en", "script", "line", "text", "code")


def configure(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("card", nargs="?", metavar="CARD", help="a passcode, a name or a file name")
    subject.add_argument(
        "--text", help="card text or one sentence, in any language of the index; - reads standard input"
    )
    parser.add_argument(
        "--by",
        choices=("clause", "card"),
        help="only the code for each clause, or only whole cards (default: both for a text; in JSON and CSV, cards)",
    )
    options.add_limit(parser, "cards to list (default: 10)", 10)
    options.add_db(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    by = args.by or (None if args.format == "text" else "card")
    with options.open_index(args) as index:
        card_id = None if args.card is None else indexed_card(index, args.card, warn)
        if card_id is not None and by != "clause" and not similar.awaits_script(index, card_id):
            _say_cards(similar.similar_to_card(index, card_id, args.limit), args.format, None)
            return 0
        search = _search(index, args.text) if card_id is None else similar.search_for_card(index, card_id)
        if by != "card":
            _say_clauses(search.by_clause(), args.format)
        if by is None:
            say("Nearest whole cards\n")
        if by != "clause":
            _say_cards(similar.cards_of(index, search, args.limit), args.format, search.texts)
    return 0


def _search(index: Index, text: str) -> "TextSearch":
    from explorer.queries.precedents import LONGEST_TEXT, TextSearch

    return TextSearch(index, options.text_of(text, LONGEST_TEXT))


def _say_cards(cards: list[similar.Similar], form: str, texts: dict[int, str] | None) -> None:
    """`texts` are those in the language that was asked in."""
    if form == "json":
        say_json(cards)
    elif form == "csv":
        say_rows(_CARD_COLUMNS, ([getattr(card, column) for column in _CARD_COLUMNS] for card in cards), form)
    elif not cards:
        say("No card with a script has anything in common with it.")
    for card in cards if form == "text" else ():
        say(f"{card.score:.3f}  {title(card.card_id, card.name, card.name_en)}  {card.script}")
        say_wrapped(card.why, "       ")
        for text in dict.fromkeys([texts.get(card.card_id)] if texts else [card.text_en, card.text]):
            if text:
                say_wrapped(" ".join(text.split()), "     | ")
        say()


def _say_clauses(clauses: "list[ClausePrecedents]", form: str) -> None:
    if form == "json":
        say_json(clauses)
    elif form == "csv":
        rows = (
            [clause.text, " ".join(one.helpers), *(getattr(one, column) for column in _PRECEDENT_COLUMNS)]
            for clause in clauses
            for one in clause.precedents
        )
        say_rows(("clause", "helpers", *_PRECEDENT_COLUMNS), rows, form)
    for number, clause in enumerate(clauses, 1) if form == "text" else ():
        say_wrapped(clause.text, f"{number}. ")
        say()
        if not clause.precedents:
            say("   No card has a clause like it.\n" if clause.needs_code else "   This needs no code.\n")
        elif clause.is_new:
            say("   No card has a close wording. These come nearest.\n")
        for precedent in clause.precedents:
            _say_precedent(clause.text, precedent)


def _say_precedent(clause: str, one: "Precedent") -> None:
    nearness = "this wording" if one.score == 1 else f"a wording that is {one.score:.0%} alike"
    section = {"requirement": " in the requirement", "continuous": " in a continuous effect"}.get(one.section or "", "")
    say(f"   {', '.join(one.helpers)}{': ' * bool(one.helpers)}{counted(one.cards, 'card')} with {nearness}{section}")
    say(f"   {title(one.card_id, one.name, one.name_en)}, {one.script}{f':{one.line}' * bool(one.line)}")
    say_wrapped(_braced(one.text, one.differs), "   theirs: ")
    if one.lacks:
        say_wrapped(_braced(clause, one.lacks), "   yours:  ")
    say()
    say_code(one.code or f"Its lines are not known. `rush-explorer card {one.card_id}` shows the script.", "      ")
    say()


def _braced(text: str, ranges: list[tuple[int, int]]) -> str:
    for start, end in reversed(ranges):
        text = f"{text[:start]}{{{text[start:end]}}}{text[end:]}"
    return text
