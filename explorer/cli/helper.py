import argparse

from explorer.cli import options
from explorer.cli.examples import say_example
from explorer.cli.output import say, say_code, say_json, say_wrapped
from explorer.cli.tables import say_table
from explorer.model.names import canonical_name
from explorer.model.plurals import counted
from explorer.queries.examples import short_example
from explorer.queries.helpers import Helper, Param, helper
from explorer.queries.usages import helper_wordings

_VALUES_SHOWN = 5
_NAMES_SHOWN = 20
_WORDINGS_SHOWN = 3
_BAR = 20
_ORIGINS = {"library": "Library", "engine": "Engine function", "lua": "Lua's standard library"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="such as RD.Draw, c:IsRace or createfusioneffect")
    parser.add_argument("--source", action="store_true", help="also print its definition")
    options.add_db(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found = helper(index, args.name)
        if args.format == "json":
            say_json(found)
            return 0
        example = short_example(index, found.helper)
        wordings = helper_wordings(index, found.helper).get(found.helper, [])
    _say_contract(found)
    for heading, names in (("Related", found.related), ("Used by", found.callers), ("Uses", found.callees)):
        if names:
            more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
            say(f"\n{heading}")
            say_wrapped(", ".join(names[:_NAMES_SHOWN]) + more, "  ")
    if wordings:
        say("\nWordings that it carries out, and their cards")
    for language in sorted({wording.language for wording in wordings}):
        for wording in [wording for wording in wordings if wording.language == language][:_WORDINGS_SHOWN]:
            say_wrapped(wording.text, f"  {wording.cards:>6,}  ")
    if example:
        say(f"\nExample (more: rush-explorer examples {found.helper})")
        say_example(1, example)
    if args.source and found.source:
        say(f"\n{found.script}:{found.line}")
        say_code(found.source)
    return 0


def _say_contract(helper: Helper) -> None:
    say_wrapped(helper.signature)
    for prose in filter(None, (helper.summary, helper.details, helper.replaced_note)):
        say_wrapped(prose)
    say()
    for label, fact in _facts(helper).items():
        if fact:
            say_wrapped(fact, f"{label:10}")
    if helper.params:
        say("\nParameters, and what cards pass" if helper.usage.calls else "\nParameters")
    for param in helper.params:
        _say_param(param)
    if helper.returns is not None:
        say("\nReturns" if helper.returns else "\nReturns nothing.")
    for result in helper.returns or ():
        name = f"{result.name}: " if result.name else ""
        say_wrapped(f"{name}{result.type}{', any number of them' * result.repeats}. {result.doc}", "  ")
    if helper.pitfalls:
        say("\nPitfalls")
    for pitfall in helper.pitfalls:
        say_wrapped(pitfall, "  - ")


def _facts(helper: Helper) -> dict[str, str | None]:
    usage = helper.usage
    uses = [counted(usage.calls, "call")] + [counted(usage.references, "reference")] * bool(usage.references)
    reach = f"; reaches {counted(usage.reached_cards, 'card')}" if usage.reached_cards > usage.cards else ""
    behaviour = [
        *{True: ["can ask a player"], False: ["asks no player"], None: []}[helper.prompts],
        *{True: ["can change the game"], False: ["does not change the game"], None: []}[helper.acts],
    ]
    place = f"{helper.script}:{helper.line}, fingerprint {helper.fingerprint}" if helper.script else None
    return {
        "Defined": place or _ORIGINS[helper.origin],
        "Alias of": helper.alias_of,
        "Comment": helper.comment,
        "Contract": f"{helper.contract}. {helper.contract_note}",
        "A call": ", ".join(behaviour),
        "Needs": f"at least {counted(helper.min_args, 'argument')}" if helper.min_args else None,
        "Stages": ", ".join(helper.stages),
        "Use": f"{' and '.join(uses)} in {counted(usage.cards, 'card')}, {usage.library_uses:,} in the library{reach}",
    }


def _say_param(param: Param) -> None:
    default = (
        f"default {canonical_name(param.default_text)}"
        if param.default_text
        else "optional"
        if param.optional
        else None
    )
    families = "/".join(f"{family}_*" for family in param.families)
    kind = (param.type or "function").replace("function", param.callback) if param.callback else param.type
    facts = ", ".join(filter(None, (kind, families, default)))
    say(f"  {param.position}. {param.name}{f' ({param.label})' if param.label else ''}{f': {facts}' if facts else ''}")
    if param.doc:
        say_wrapped(param.doc, "    ")
    if param.stages:
        say(f"    Runs during: {', '.join(param.stages)}")
    if param.type is None and (seen := [f"{seen.type} ({seen.calls:,})" for seen in param.types if seen.type]):
        say(f"    Types seen: {', '.join(seen)}")
    total = sum(value.calls for value in param.values)
    bars = [(value.calls, value.label) for value in param.values[:_VALUES_SHOWN]]
    if rest := param.values[_VALUES_SHOWN:]:
        bars.append((sum(value.calls for value in rest), f"({counted(len(rest), 'other value')})"))
    rows = [(f"{calls:>6,}", ("#" * round(_BAR * calls / total) or ".").ljust(_BAR), label) for calls, label in bars]
    say_table(None, rows, "    ")
