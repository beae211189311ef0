import argparse
from collections.abc import Sequence

from explorer.cli import options
from explorer.cli.arguments import say_arguments
from explorer.cli.output import say, say_code, say_json, say_wrapped
from explorer.cli.tables import say_table
from explorer.model.string_ids import card_and_slot
from explorer.project.cards import named_card
from explorer.queries.card_names import CardName, title
from explorer.queries.cards import Card, Constructor, Effect, Mention, Step, folded
from explorer.queries.clauses import clauses_in

_SETTINGS = (
    *("description", "type", "code", "category", "range", "property", "reset"),
    *("condition", "cost", "target", "operation", "value"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="a passcode, a name, a set number or a script, indexed or not")
    parser.add_argument("--source", action="store_true", help="also print the script")
    parser.add_argument("--boilerplate", action="store_true", help="also print the steps that only the engine needs")
    options.add_db(parser)
    options.add_format(parser)


def run(args: argparse.Namespace) -> int:
    with options.open_index(args) as index:
        found, engine = named_card(index, args.card), index.meta["engine"]
    if args.format == "json":
        say_json(found)
        return 0
    _say_data(found)
    _say_logic(found, engine, args.boilerplate)
    _say_cards("Reprints", found.reprints)
    _say_cards("Names these cards", found.mentions)
    _say_cards("Named by", found.mentioned_by)
    if found.findings:
        say("\nFindings")
    for finding in found.findings:
        place = f"{finding.script}:{finding.line}:{finding.col}"
        say_wrapped(f"{place}: {finding.severity}: {finding.message} [{finding.rule}]", "  ")
    if args.source and found.source is not None:
        say(f"\n{found.script}")
        for number, line in enumerate(found.source.removesuffix("\n").split("\n"), 1):
            say_code(line, f"{number:5}  ")
    return 0


def _say_data(card: Card) -> None:
    has_stand_in = card.script_id == card.card_id and card.script != f"c{card.card_id}.lua"
    say(f"{card.script} (no passcode yet)" if has_stand_in else title(card.card_id, card.name, card.name_en))
    figures = {"Level": card.level, "ATK": card.atk, "DEF": card.defense, "Scale": card.left_scale}
    facts = [card.type, card.attribute, card.race, *(f"{k} {v}" for k, v in figures.items() if v is not None)]
    say(", ".join(filter(None, [*facts, card.set_number])) or "No database has a row for it.")
    say(f"Script: {card.script or 'none'}")
    for label, other in (("Reprint of", card.reprint_of), ("Counts as", card.counts_as)):
        if other:
            say(f"{label} {title(*other)}")
    if card.summary:
        say("\nWhat the script does")
    for line in card.summary:
        say_wrapped(line.text, f"  [{line.heading}] ")
    if text := (card.text or "").removeprefix(card.set_number or "").strip():
        say("\nText")
        _say_text(text, card)
    for translation in card.translations:
        how = ", matched from another database" if translation.matched else ""
        say(f"\nText ({translation.language}{how}): {translation.name}")
        _say_text(translation.text or "", card)


def _say_text(text: str, card: Card) -> None:
    say_wrapped(text.replace("\n\n", "\n"), "  ")
    if clauses := [clause for _, clause in clauses_in(text, card.clauses)]:
        say("  Against the script")
    for clause in clauses:
        say_wrapped(
            " ".join(clause.text.split()), f"    {clause.status:8}  {f'line {clause.line}' if clause.line else '':8}  "
        )


def _say_logic(card: Card, engine: str, boilerplate: bool) -> None:
    numbers = {effect.effect_id: number for number, effect in enumerate(card.effects, 1)}
    for effect in card.effects:
        _say_effect(effect, numbers, card, engine, boilerplate)
    for constructor in card.constructors:
        _say_constructor(constructor)
    if card.filters:
        say("\nFilters")
        rows = [(f"line {f.line}", f.name or "(inline)", f.role.replace("_", " "), f.summary) for f in card.filters]
        say_table(None, rows, "  ")
    if card.prompts:
        say("\nPrompts")
        rows = [(f"aux.Stringid(m,{p.slot})", f"str{p.slot + 1}", p.language or "", p.text) for p in card.prompts]
        say_table(None, rows, "  ")


def _say_effect(effect: Effect, numbers: dict[int, int], card: Card, engine: str, boilerplate: bool) -> None:
    say()
    say_wrapped(effect.summary or "not known", f"Effect {numbers[effect.effect_id]}: ")
    made = f" during {effect.stage}" if effect.stage not in (None, "register") else ""
    say(f"  Made by {effect.constructor} at line {effect.line}{made}")
    say_table(None, [(f, str(value)) for f in _SETTINGS if (value := getattr(effect, f)) is not None], "    ")
    if effect.told_in is not None:
        say(f"  Its steps are among those of effect {numbers[effect.told_in]}")
    if effect.steps:
        say("  What happens")
    stage_width = max((len(step.stage or "") for step in effect.steps), default=0)
    for step, depth in [(step, step.depth) for step in effect.steps] if boilerplate else folded(effect.steps):
        if depth is not None:
            say_wrapped(_step_text(step, card, engine), f"    {step.stage or '':{stage_width}}  {'  ' * depth}")


def _step_text(step: Step, card: Card, engine: str) -> str:
    notes = ["player chooses"] if step.chooses else []
    for text, string_id in ((step.prompt, step.prompt_value), (step.second_prompt, step.second_prompt_value)):
        owner, place = card_and_slot(string_id or 0, engine)
        slot = f"str{place + 1}" if string_id and owner in (card.card_id, card.script_id) else None
        if text or slot:
            notes.append(" ".join(filter(None, ("prompt", slot, text and f'"{text}"'))))
    return f"{step.text}  [{'; '.join(notes)}]" if notes else step.text


def _say_constructor(constructor: Constructor) -> None:
    say(f"\n{constructor.helper} at line {constructor.line}")
    say_arguments(constructor.arguments, "  ")
    for material in constructor.materials:
        label = f"  material {material.slot}: " if material.alternative == 1 else "          or: "
        say_wrapped(material.summary or str(material.passcode), label)


def _say_cards(heading: str, cards: Sequence[CardName | Mention]) -> None:
    if cards:
        say(f"\n{heading}")
    for other in cards:
        say(f"  {title(other.card_id, other.name, other.name_en)}")
