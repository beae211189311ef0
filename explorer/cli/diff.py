import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from explorer.cli import options
from explorer.cli.output import say, say_json
from explorer.cli.tables import Row, say_rows, say_table
from explorer.model.corpus import Recipe
from explorer.model.plurals import counted
from explorer.queries.card_names import title
from explorer.tools.changes import CardChange, ChangedFinding, Diff, FieldChange, HelperChange, Rebinding, Value
from explorer.tools.diff import diff_corpora

_NAMED = 4  # cards or calls that one line of text names
_LONGEST_VALUE = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("old", metavar="OLD", help="a corpus folder or pack")
    add("new", metavar="NEW", help="a later version of it")
    add("--library", action="append", default=[], metavar="PATH", help="library files that both need")
    options.add_indexing(parser)
    options.add_format(parser, "csv")


def run(args: argparse.Namespace) -> int:
    shared = Recipe(libraries=tuple(args.library), config=args.config, engine=args.engine, encoding=args.encoding)
    diff = diff_corpora(args.old, args.new, shared, processes=args.jobs, progress=True)
    if args.format == "json":
        say_json(diff)
    elif args.format == "csv":
        say_rows(("kind", "change", "name", "detail", "old", "new", "cards"), _flat_rows(diff), "csv")
    elif any(diff):
        _print(diff)
    else:
        say("No differences.")
    return 0


def _flat_rows(diff: Diff) -> Iterator[Row]:
    for card in diff.cards:
        yield "card", card.change, card.card_id, " ".join(card.parts), None, None, None
        yield from (("card field", "changed", card.card_id, *field, None) for field in card.fields)
    for file in diff.library_files:
        yield "library file", file.change, file.script, " ".join(file.parts), None, None, None
    for h in diff.helpers:
        yield "helper", h.change, h.helper, " ".join(h.parts), h.old_signature, h.new_signature, len(h.cards)
        for call in h.rebound_calls:
            for a in call.arguments:
                yield "call", a.how, f"{call.script}:{call.line}", f"{h.helper}: {a.text}", a.old, a.new, None
    for constant in diff.constants:
        yield "constant", constant.change, constant.name, None, constant.old, constant.new, len(constant.cards)
    for change, findings in (("new", diff.new_findings), ("fixed", diff.fixed_findings)):
        for f in findings:
            yield f.severity, change, f"{f.script}:{f.line}", f"{f.rule}: {f.message}", None, None, None


def _print(diff: Diff) -> None:
    _section("Cards", [(c.change, title(c.card_id, c.name, None), _card_detail(c)) for c in diff.cards])
    _section("Library files", [(f.change, f.script, ", ".join(f.parts)) for f in diff.library_files])
    _section("Helpers", [(h.change, h.helper, ", ".join(h.parts), _cards(h.cards)) for h in diff.helpers])
    for helper in diff.helpers:
        if "signature" in helper.parts or helper.rebound_calls:
            _print_signature(helper)
    _section("Constants", [(c.change, c.name, _values(c.old, c.new), _cards(c.cards)) for c in diff.constants])
    _section("New findings", [_finding(finding) for finding in diff.new_findings])
    _section("Fixed findings (lines of OLD)", [_finding(finding) for finding in diff.fixed_findings])
    totals = []
    for noun, counts in {
        "Cards": Counter(card.change for card in diff.cards),
        "Library files": Counter(file.change for file in diff.library_files),
        "Helpers": Counter(helper.change for helper in diff.helpers),
        "Constants": Counter(constant.change for constant in diff.constants),
    }.items():
        if counts:
            totals.append(f"{noun}: {', '.join(f'{count:,} {change}' for change, count in sorted(counts.items()))}.")
    say(" ".join([*totals, f"Findings: {len(diff.new_findings):,} new, {len(diff.fixed_findings):,} fixed."]))


def _section(heading: str, rows: Sequence[Row]) -> None:
    if rows:
        say(heading)
        say_table(None, rows, "  ")
        say()


def _print_signature(helper: HelperChange) -> None:
    """Calls that changed in the same way share a line."""
    places = defaultdict(list)
    for call in helper.rebound_calls:
        places["; ".join(map(_rebinding, call.arguments))].append(f"{call.script}:{call.line}")
    say(helper.helper)
    if "signature" in helper.parts:
        say(f"  was  {helper.old_signature}\n  now  {helper.new_signature}")
    for change, calls in places.items():
        say(f"  In {counted(len(calls), 'unchanged call')}, {change}: {_some(calls)}")
    say()


def _rebinding(change: Rebinding) -> str:
    if change.how == "default":
        return f"`{change.text}` defaults to {change.new} and not {change.old}"
    old, new = (f"`{param}`" if param else "ignored" for param in (change.old, change.new))
    return f"argument {change.argument} was {old} and is now {'called ' * (change.how == 'renamed')}{new}"


def _card_detail(card: CardChange) -> str:
    return ", ".join([*(part for part in card.parts if part in ("script", "comments")), *map(_field, card.fields)])


def _field(change: FieldChange) -> str:
    old, new = ("none" if value is None else str(value) for value in (change.old, change.new))
    return change.field if max(len(old), len(new)) > _LONGEST_VALUE else f"{change.field} {old} -> {new}"


def _values(old: Value, new: Value) -> str:
    return " -> ".join(str(value) for value in (old, new) if value is not None)


def _cards(cards: list[int]) -> str:
    return f"{counted(len(cards), 'card')}: {_some(cards)}" if cards else "no cards"


def _some(items: Sequence[object]) -> str:
    return ", ".join(map(str, items[:_NAMED])) + ", ..." * (len(items) > _NAMED)


def _finding(finding: ChangedFinding) -> Row:
    return finding.severity, f"{finding.script}:{finding.line}", finding.rule, finding.message
