"""The public views. Their descriptions become the schema reference and the SQL console's browser.

To add one: give it a row type in `rows.py` that has all its columns, a table with an index on each key in `tables.py`,
and an entry here. Then run `python -m tests.store.refresh`. The SQL workload finds it by itself.

A view of one table is planned like that table. A view that joins tables is not, so it must also name a `Flat` table.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, ForeignKey, FromClause, Index, Label, MetaData, Select, Table, Text, func, select

from explorer.model.index_format import FLAT_PREFIX, ID_SPAN, MOST_SUPPORTED
from explorer.model.scopes import SCOPES
from explorer.store import tables as t
from explorer.store.rows import LocalFlatView

ViewColumn = tuple[Column[Any] | Label[Any], str]  # with its description
# The view that has one row for each value of a key.
_OWNERS = {
    "card_id": "cards",
    "script": "scripts",
    "helper": "helpers",
    "call_id": "callsites",
    "effect_id": "effects",
    "filter_id": "filters",
}


class Flat(NamedTuple):
    """How the rows of a view that joins are stored; see `flat_views.py`."""

    key: str  # `script`, `card_id`, or an id in a script's span. The rows are in its order
    indexed: Sequence[str]  # the columns of each index, with spaces between them

    def statements(self, view: str, query: str) -> LocalFlatView:
        """The index keeps them, since an update does without SQLAlchemy."""
        table, span = FLAT_PREFIX + view, 1 if self.key == "card_id" else ID_SPAN
        insert = f"INSERT INTO {table} SELECT * FROM ({query})"
        of_script = f"WHERE {self.key} BETWEEN ?1 * {span} AND ?1 * {span} + {span - 1}"
        if self.key == "script":
            of_script = "WHERE script = (SELECT name FROM _script WHERE script_id = ?1)"
        filling, removing = f"{insert} ORDER BY {self.key}", f"DELETE FROM {table} {of_script}"
        return LocalFlatView(view, query, filling, f"{insert} {of_script}", removing)


class View(NamedTuple):
    name: str
    description: str
    source: FromClause
    columns: list[ViewColumn]
    flat: Flat | None = None

    def query(self) -> Select[Any]:
        return select(*(column.label(column.name) for column, _ in self.columns)).select_from(self.source)

    def flat_table(self, flat: Flat) -> Table:
        name = FLAT_PREFIX + self.name
        columns = [Column(column.name, column.type) for column, _ in self.columns]
        indexes = [Index(f"{name}_by_{on[0]}", *on) for on in map(str.split, flat.indexed)]
        return Table(name, MetaData(), *columns, *indexes)

    def as_table(self, metadata: MetaData) -> Table:
        """The view as its readers see it. Its foreign keys let `join` find the condition by itself."""
        table = Table(self.name, metadata, comment=self.description)
        for column, description in self.columns:
            owner = _OWNERS.get(column.name, self.name)
            # `cards` and `scripts` each have the other's key. Joined on `script`, they include reprints.
            refers = owner != self.name and (self.name, owner) != ("scripts", "cards")
            keys = [ForeignKey(f"{owner}.{column.name}")] if refers else []
            table.append_column(Column(column.name, column.type, *keys, comment=description))
        return table


def public_tables() -> Mapping[str, Table]:
    metadata = MetaData()
    for view in VIEWS:
        view.as_table(metadata)
    return metadata.tables


def _calls_with(shared: Table) -> FromClause:
    """The helper follows from the shape. It is compared too, so that one index finds the calls of either."""
    call = t.call.c
    return t.call.join(shared, (shared.c.shape_id == call.shape_id) & shared.c.helper.is_not_distinct_from(call.helper))


def _named(field: str, what: str) -> list[ViewColumn]:
    return [
        (t.effect.c[field], f"{what}, as constants joined by `+`; NULL if not set or not known."),
        (t.effect.c[f"{field}_value"], f"`{field}` as a number: 0 if not set, NULL if not known."),
    ]


# Looked up, because rows with a whole script in them would make every scan of `scripts` slow.
_SOURCE = select(t.source.c.source).filter_by(script_id=t.script.c.script_id)

_SCRIPT = "File name, such as `c120105011.lua`."
_CARD = "Passcode of the script's card; NULL in library code."
_CALL = "The call; see `callsites`."
_LINE = "Line of the call, from 1."
_FILTER = "The filter; see `filters`."
_HELPER = "Canonical name, such as `RD.Draw` or `Card.IsRace`; NULL for the script's own functions and unknown callees."

# fmt: off
VIEWS = [
    View("cards", "One row per database row, and per script without one.", t.card, [
        (t.card.c.card_id, "Passcode."),
        (t.card.c.name, "Name in the database; NULL for a script without a row."),
        (t.card.c.name_en, "English name, if a translation or a match gives one."),
        (t.card.c.text, "Card text in the database."),
        (t.card.c.text_en, "English card text."),
        (t.card.c.en_matched, "1 if the English was matched from a database with other passcodes."),
        (t.card.c.set_number, "Set number, such as `RD/ST01-JP011`."),
        (t.card.c.alias, "The card that this one counts as; NULL if none."),
        (t.card.c.script, "The script that holds its logic, following reprints; NULL if it has none."),
        (t.card.c.type, "Card type in words."),
        (t.card.c.race, "Monster Type, such as `Dragon`."),
        (t.card.c.attribute, "Attribute, such as `LIGHT`."),
        (t.card.c.level, "Level, Rank or Link rating; NULL for Spells and Traps."),
        (t.card.c.atk, "ATK; NULL if it has none or prints `?`."),
        (t.card.c["def"], "DEF; NULL if it has none or prints `?`."),
        (t.card.c.type_value, "The `TYPE_` bits; NULL without a database row."),
        (t.card.c.race_value, "The `RACE_` bits."),
        (t.card.c.attribute_value, "The `ATTRIBUTE_` bits."),
        (t.card.c.left_scale, "Left Pendulum Scale."),
        (t.card.c.right_scale, "Right Pendulum Scale."),
        (t.card.c.link_markers, "The `LINK_MARKER_` bits."),
        (t.card.c.setcodes, "Archetype codes, as a JSON list."),
        (t.card.c.origin, "Source of the database row; see `origins`."),
    ]),
    View("card_texts", "One row per translation of a card.", t.card_text, [
        (t.card_text.c.card_id, "Passcode."),
        (t.card_text.c.language, "Language code, such as `en`."),
        (t.card_text.c.name, "Translated name."),
        (t.card_text.c.text, "Translated card text."),
        (t.card_text.c.matched, "1 if matched from a database with other passcodes."),
    ]),
    View("card_strings", "One row per prompt text of a card, in each language.", t.card_string, [
        (t.card_string.c.card_id, "Passcode."),
        (t.card_string.c.slot, "The `n` of `aux.Stringid(card_id, n)`; database column `str<n+1>`."),
        (func.nullif(t.card_string.c.language, "", type_=Text).label("language"),
         "Language code; NULL for the database's own text."),
        (t.card_string.c.text, "The prompt."),
    ]),
    View("card_mentions", "One row per card that a script names by passcode.",
         t.mention.join(t.card, t.card.c.card_id == t.mention.c.mentioned), [
        (t.mention.c.card_id, _CARD),
        (t.mention.c.script, _SCRIPT),
        (t.mention.c.mentioned.label("mentioned_id"), "Passcode of the card that is named."),
        (t.card.c.name.label("mentioned_name"), "Its name."),
        (t.mention.c.line, "First line that names it."),
    ], Flat("script", ["script", "card_id", "mentioned_id"])),
    View("scripts", "One row per Lua file.", t.script, [
        (t.script.c.name.label("script"), _SCRIPT),
        (t.script.c.card_id, _CARD),
        (_SOURCE.label("source"), "The text, with `\\n` line ends."),
        (t.script.c.lines, "Number of lines."),
        (t.script.c.compiles, "0 if it could not be parsed; `findings` says why."),
        (t.script.c.loads, "For a reprint's script, the passcode whose script it loads."),
        (t.script.c.origin, "Where it came from; see `origins`."),
    ]),
    View("callsites", "One row per call, and per named function passed as a value.", t.call, [
        (t.call.c.call_id, "Identifies the call; ascending in source order."),
        (t.call.c.script, _SCRIPT),
        (t.call.c.card_id, _CARD),
        (t.call.c.line, _LINE),
        (t.call.c.col, "Column in characters, from 1."),
        (t.call.c.helper, _HELPER),
        (t.call.c.kind, "`call`, or `reference` for a function passed as a value."),
        (t.call.c.resolution,
         "How the callee is known: `direct`, `alias`, `receiver` (a method, by its receiver's type), `inferred` (a "
         "method, by its name or the variable's other uses), `script` (the script's own); or why not: `undefined`, "
         "`ambiguous`, `unknown`."),
        (t.call.c.function, "The named function around it; NULL at the top of a file."),
        (t.call.c.stage, "When it runs; several are joined by `, `. NULL if not known. See `call_stages`."),
        (t.call.c.written.label("code"), "The call as written."),
        (t.call.c.written_callee.label("callee"), "The function's name as written; for a method, `:Name`."),
        (t.call.c.arg_count, "Arguments written between the brackets."),
        (t.call.c.spread, "1 if the last argument may stand for several values."),
    ]),
    View("call_stages", "One row per stage in which a call can run.",
         t.call.join(t.stage, t.stage.c.stages == t.call.c.stage), [
        (t.call.c.call_id, _CALL),
        (t.call.c.card_id, _CARD),
        (t.call.c.helper, _HELPER),
        (t.stage.c.stage,
         "`load`, `register`, `condition`, `cost check`, `cost`, `legality check`, `activation`, `resolution`, "
         "`continuous` or `procedure`."),
    ], Flat("call_id", ["call_id", "card_id", "helper"])),
    View("arguments", "One row per parameter of a call, whether or not it is given.",
         _calls_with(t.argument), [
        (t.call.c.call_id, _CALL),
        (t.call.c.card_id, _CARD),
        (t.call.c.helper, _HELPER),
        (t.argument.c.position, "Place among the parameters, from 1. A colon call's receiver is 1."),
        (t.argument.c.param, "Parameter name; `...` for varargs; NULL if surplus or not known."),
        (t.argument.c.state, "`given`, `nil` (written as nil) or `omitted`."),
        (t.argument.c.text, "The argument as written."),
        (t.argument.c.value,
         "Folded value, or the default that applies: a number (1 or 0 for a Boolean), a string, a helper's name or a"
         " JSON list. NULL if not known."),
        (t.argument.c.names, "The value as constants joined by `+`."),
        (t.argument.c.type, "Type of the value, if known."),
        (t.argument.c.default_text, "The default that applies, as the library writes it."),
        (t.argument.c.role, "What the parameter is for, such as `filter`, `player`, `passcode` or `prompt`."),
        (t.argument.c.prompt, "The text of a string id."),
        (t.argument.c.prompt_en, "Its English translation."),
        (t.call.c.script, _SCRIPT),
        (t.call.c.line, _LINE),
    ], Flat("call_id", ["call_id", "card_id", "script", "helper param", "param"])),
    View("argument_flags", "One row per named constant in an argument's value, with composite masks expanded.",
         _calls_with(t.flag), [
        (t.call.c.call_id, _CALL),
        (t.flag.c.param, "Parameter name."),
        (t.flag.c.flag, "A constant that the value is or contains."),
        (t.flag.c.position, "As in `arguments`."),
        (t.call.c.card_id, _CARD),
        (t.call.c.helper, _HELPER),
    ], Flat("call_id", ["call_id", "card_id", "helper param", "param", "flag"])),
    View("material_slots", "One row per way to fill a material slot of a summon procedure.", t.slot, [
        (t.slot.c.call_id, _CALL),
        (t.slot.c.card_id, _CARD),
        (t.slot.c.slot, "Each slot needs one material; from 1."),
        (t.slot.c.alternative, "Any one alternative fills the slot; from 1."),
        (t.slot.c.passcode, "The card that fills it; NULL for a filter."),
        (t.slot.c.summary, "The card or filter in words."),
    ]),
    View("filters", "One row per filter function, named or inline.", t.filter_, [
        (t.filter_.c.filter_id, "Identifies the filter."),
        (t.filter_.c.card_id, _CARD),
        (t.filter_.c.script, _SCRIPT),
        (t.filter_.c.name, "Such as `cm.filter` or `Card.IsFaceup`; NULL if it is written in place."),
        (t.filter_.c.line, "First line."),
        (t.filter_.c.end_line, "Last line."),
        (t.filter_.c.role,
         "Its first use: `filter`, `material`, `extra_material`, `summon_candidate`, `affected` or `group_check`."),
        (t.filter_.c.summary, "What it accepts, in English. Code in backticks is a test without wording."),
        (t.filter_.c.sql,
         "A condition on `cards`: 1 if the printed card is in `scope` and passes, 0 if it cannot, NULL for maybe. NULL "
         "for a group check. Try it only on cards that have a `type_value`."),
        (t.filter_.c.scope,
         f"The cards that the places and uses of the filter admit: {', '.join(f'`{name}`' for name in SCOPES)}. NULL "
         "for any card."),
    ]),
    View("filter_terms", "One row per test in a filter.", t.term, [
        (t.term.c.filter_id, _FILTER),
        (t.term.c.predicate, "The helper that tests, or whose result is compared; NULL for other code."),
        (t.term.c.argument, "Its other arguments, folded and joined by `,`: `RACE_DRAGON`, `7`."),
        (t.term.c.negated, "1 if the test must be false."),
        (t.term.c.required, "1 if the filter always needs this; 0 if it is one of several alternatives."),
        (t.term.c.value, "`argument` as a number, if it is one known integer."),
        (t.term.c.operator, "For a comparison, such as `>=`."),
        (t.term.c.text, "The test in English, with its negation."),
        (t.term.c.code, "The test as written."),
        (t.term.c.card_id, _CARD),
    ]),
    View("filter_uses", "One row per parameter that a filter is handed to.", t.filter_use, [
        (t.filter_use.c.filter_id, _FILTER),
        (t.filter_use.c.call_id, _CALL),
        (t.filter_use.c.helper, _HELPER),
        (t.filter_use.c.param, "Parameter name."),
        (t.filter_use.c.role, "What the filter decides here; as in `filters`."),
        (t.filter_use.c.wrapper, "The helper that wraps it on the way, such as `aux.NecroValleyFilter`."),
        (t.filter_use.c.card_id, _CARD),
        (t.filter_use.c.line, _LINE),
    ]),
    View("effects", "One row per Effect that a card script makes, itself or through a helper.", t.effect, [
        (t.effect.c.effect_id, "Identifies the effect; ascending in source order."),
        (t.effect.c.card_id, _CARD),
        (t.effect.c.script, _SCRIPT),
        (t.effect.c.line, "Line of the call that makes it."),
        (t.effect.c.constructor, "`Effect.CreateEffect`, `Effect.Clone` or the helper that makes it."),
        *_named("type", "The effect's type"),
        *_named("code", "Its event or code"),
        *_named("category", "Its categories"),
        *_named("range", "Where it works from"),
        *_named("property", "Its properties"),
        *_named("reset", "When it ends"),
        (t.effect.c.condition, "Its condition function."),
        (t.effect.c.cost, "Its cost function."),
        (t.effect.c.target, "Its target function."),
        (t.effect.c.operation, "Its operation function."),
        (t.effect.c.value, "Its value: a number or a function's name."),
        (t.effect.c.description, "Text of its description, in English if there is one."),
        (t.effect.c.description_value, "The description's string id."),
        (t.effect.c.stage, "When it is made: `register` for the card's own effects, later for those they apply."),
        (t.effect.c.kind, "`running` (it activates or fires), `lasting` or `procedure`."),
        (t.effect.c.summary, "Its type, event and range in English."),
        (t.effect.c.registered, "1 if the script or the helper is seen to register it."),
        (t.effect.c.conditional, "1 if the helper makes it only in some cases."),
        (t.effect.c.call_id, "The call that makes it."),
        (t.effect.c.told_in,
         "The effect whose steps tell of this one too: one that applies it, has another trigger for the same steps, "
         "or is another option of the same choice. NULL if it has steps of its own."),
    ]),
    View("effect_steps", "What each effect does, and when a player chooses: one row per step.", t.step, [
        (t.step.c.effect_id, "The effect; see `effects`."),
        (t.step.c.card_id, _CARD),
        (t.step.c.step, "Order within the effect, from 1."),
        (t.step.c.stage, "When it happens."),
        (t.step.c.depth, "How many conditions and choices it is under."),
        (t.step.c.text, "The step in English. Code in backticks has no wording."),
        (t.step.c.chooses, "1 if a player is asked."),
        (t.step.c.prompt, "The question, caption or hint that is shown."),
        (t.step.c.prompt_value, "Its string id."),
        (t.step.c.second_prompt, "The caption that follows a yes/no question."),
        (t.step.c.second_prompt_value, "Its string id."),
        (t.step.c.line, "Line in the script."),
        (t.step.c.boilerplate, "1 if only the engine needs the step. Those under it need not be boilerplate."),
    ]),
    View("actions", "One row per thing that an effect tests, pays, chooses or does, without boilerplate.", t.action, [
        (t.action.c.effect_id, "The effect; see `effects`."),
        (t.action.c.card_id, _CARD),
        (t.action.c.step, "The step that words it; see `effect_steps`. A later step happens later."),
        (t.action.c.stage, "When it happens."),
        (t.action.c.verb,
         "`trigger`, `test`, `choose`, or what is done: `draw`, `destroy`, `mill`, `send_to_grave`, `add_to_hand`, "
         "`special_summon`, `change_atk` and so on. `unknown` stands for code that was not understood."),
        (t.action.c.detail,
         "A trigger's event, a test's kind (such as `at_least` or `not at_least`), or `this_card` if it is done to "
         "the card itself."),
        (t.action.c.player, "Who does it: `you` or `opponent`."),
        (t.action.c.optional, "1 if a player can decline it, or a step that it is under."),
        (t.action.c.min, "The fewest cards. An action on chosen cards has the counts, filter and place of the choice."),
        (t.action.c.max, "The most cards; NULL for any number, or if the duel decides."),
        (t.action.c.amount, "Damage, LP, cards drawn or a change of ATK, negative for a loss; NULL if computed."),
        (t.action.c.filter_id, "The filter that the cards must pass; see `filters`."),
        (t.action.c.from_location, "Where the cards are: `LOCATION_GRAVE`, or several joined by `+`."),
        (t.action.c.to_location, "Where they end up."),
        (t.action.c.side, "Whose cards, Deck or LP: `you`, `opponent` or `both`."),
        (t.action.c.duration,
         "The phase that ends it, then whose turn and which one, if those matter: `PHASE_END`, `PHASE_END opponent`. "
         "Otherwise `on field` or `chain`."),
        (t.action.c.call_id, "The call that does it, if it is one call."),
        (t.action.c.line, "Line in the script."),
        (t.action.c.rules_out,
         "The later steps that cannot follow this one, because they are in another branch or option, as a JSON list; "
         "NULL if there are none."),
    ]),
    View("clauses", "One row per clause of a scripted card's text, with the code that carries it out.", t.clause, [
        (t.clause.c.card_id, _CARD),
        (t.clause.c.language, "`zh` or `en`."),
        (t.clause.c.matched, "1 if the text was paired from a database with other passcodes. It makes no findings."),
        (t.clause.c.clause, "Order within the text, from 1."),
        (t.clause.c.section, "`requirement`, `effect`, `continuous`, or `preamble` for what precedes the headings."),
        (t.clause.c.text, "The clause as it is printed."),
        (t.clause.c.text_start, "How many characters of the whole text come before it."),
        (t.clause.c.text_end, "How many come before its end."),
        (t.clause.c.verb, "The first thing that it does, as in `actions`, or else `test` or `trigger`."),
        (t.clause.c.status,
         "`agrees`, `differs`, or `not read` if the clause was not understood or its code does not confirm it. See "
         "[Card text](card-text.md)."),
        (t.clause.c.line, "First line of the call that carries it out."),
        (t.clause.c.end_line, "Last line of that call."),
        (t.clause.c.lines, "All its lines, those of its filters too, as a JSON array."),
    ]),
    View("card_support",
         "One row per card that an effect can search, Set, summon, equip or use as material. Effects that accept more "
         f"than {MOST_SUPPORTED} cards are left out.",
         t.support.join(t.supported, t.supported.c.set_id == t.support.c.set_id), [
        (t.supported.c.card_id.label("supported_id"), "Passcode of the card that is searched, summoned or used."),
        (t.support.c.card_id, "Passcode of the card that has the effect."),
        (t.support.c.use, "`search` (add to the hand), `set`, `summon`, `equip` or `material`."),
        (t.support.c.cards, "How many cards it accepts, without reprints. Order by this for the most specific first."),
        (t.support.c.summary, "Those cards in English."),
        (t.support.c.from_location, "Where the card must be, as in `actions`; NULL if it is not taken from a place."),
        (t.supported.c.sure,
         "1 if the printed data passes every test, given that the card is in place, face-up and free to move; 0 for "
         "maybe."),
        (t.support.c.depends_on, "The tests that only the duel decides, in English."),
        (t.support.c.effect_id, "The effect; see `effects`."),
        (t.support.c.step, "The step; see `effect_steps`."),
        (t.support.c.filter_id, "The filter, if there is one; see `filters`."),
        (t.support.c.line, "Line in the script."),
    ], Flat("effect_id", ["effect_id", "supported_id", "card_id", "filter_id"])),
    View("card_summaries", "What a card's script does, as briefly as a card's text: one row per line.", t.summary, [
        (t.summary.c.card_id, _CARD),
        (t.summary.c.position, "Order within the card, from 1."),
        (t.summary.c.heading, "`Requirement`, `Effect`, `Continuous` or `Summon`."),
        (t.summary.c.text, "The line in English."),
        (t.summary.c.effect_id, "The effect whose steps give the detail."),
        (t.summary.c.line, "Line of the call that makes that effect."),
    ]),
    View("helpers", "One row per library, engine or Lua function.", t.helper, [
        (t.helper.c.helper, "Canonical name."),
        (t.helper.c.origin, "`library`, `engine` or `lua`."),
        (t.helper.c.status.label("contract"),
         "`written`; `stale` if the source differs from the one described; `derived` if there are only facts from "
         "source."),
        (t.helper.c.own_contract, "1 if the contract comes from your own folder. The bundled ones are model-written."),
        (t.helper.c.summary, "What it does; NULL without a written contract."),
        (t.helper.c.signature, "Name and parameters."),
        (t.helper.c.returns, "Types of its results; `nothing`; NULL if not known."),
        (t.helper.c.prompts, "1 if a call can ask a player; NULL if not known."),
        (t.helper.c.acts, "1 if a call can change the game; NULL if not known."),
        (t.helper.c.script, "The library file that defines it."),
        (t.helper.c.line, "First line of the definition."),
        (t.helper.c.end_line, "Last line."),
        (t.helper.c.comment, "The comment above it."),
        (t.helper.c.fingerprint, "Hash of the definition without comments and layout."),
        (t.helper.c.alias_of, "The helper that this is another name for."),
    ]),
    View("params", "One row per parameter of a helper.", t.param, [
        (t.param.c.helper, "Canonical name."),
        (t.param.c.position, "From 1."),
        (t.param.c.name.label("param"), "Name; `...` for varargs."),
        (t.param.c.type, "Declared type; NULL if not known."),
        (t.param.c.optional, "1 if it may be nil or left out; NULL if not known."),
        (t.param.c.default_text, "What nil stands for."),
        (t.param.c.default_value, "That default, folded."),
        (t.param.c.family, "Families of constants that belong here, joined by `,`."),
        (t.param.c.role, "As in `arguments`."),
        (t.param.c.doc, "What it means."),
    ]),
    View("helper_calls", "The library's call graph: one row per helper that another calls or passes on.",
         t.helper_call, [
        (t.helper_call.c.helper, "The caller."),
        (t.helper_call.c.callee, "The helper that it calls or passes on."),
        (t.helper_call.c.line, "First such line in the caller's file."),
    ]),
    View("helper_reach", "One row per helper that a card's script reaches, also through other helpers.",
         t.card_route.join(t.route, t.route.c.route_id == t.card_route.c.route_id), [
        (t.card_route.c.card_id, "Passcode."),
        (t.route.c.helper, "Canonical name."),
        (t.route.c.depth, "1 if the script names it, 2 through one helper, and so on."),
        (t.route.c.through, "The helper that the script names on the shortest way."),
    ], Flat("card_id", ["card_id", "helper"])),
    View("constants", "One row per constant that the library defines.", t.constant, [
        (t.constant.c.name, "Such as `LOCATION_GRAVE`."),
        (t.constant.c.value, "Its value once the whole library is loaded."),
        (t.constant.c.family, "Such as `LOCATION`."),
        (t.constant.c.is_flag, "1 if the family's members are bits that combine."),
        (t.constant.c.label, "The words for it in a sentence."),
        (t.constant.c.doc, "What it means."),
        (t.constant.c.script, "The file that defines it last."),
        (t.constant.c.line, "Line of that definition."),
        (t.constant.c.expression, "The definition as written."),
    ]),
    View("constant_uses", "One row per constant that a script names.", t.constant_use, [
        (t.constant_use.c.name, "The constant."),
        (t.constant_use.c.script, _SCRIPT),
        (t.constant_use.c.card_id, _CARD),
        (t.constant_use.c.uses, "How often it is named."),
        (t.constant_use.c.line, "First line that names it."),
    ]),
    View("findings", "One row per mistake that `check` finds.", t.finding, [
        (t.finding.c.rule, "The rule's name."),
        (t.finding.c.severity, "`error` or `warning`."),
        (t.finding.c.script, "File name."),
        (t.finding.c.card_id, "Passcode; NULL in library code."),
        (t.finding.c.line, "From 1."),
        (t.finding.c.col, "From 1."),
        (t.finding.c.message, "What will go wrong."),
        (t.finding.c.suggestion, "The name that was probably meant."),
        (t.finding.c.end_line, "The last line of the code that it is about."),
        (t.finding.c.end_col, "The column just past that code. A finding about a whole file starts and ends at 1:1."),
        (t.finding.c.arguments, "What the message was made from, as a JSON object."),
        (t.finding.c.fix, "An edit that removes it, as the JSON object that `check --format json` gives; or NULL."),
    ]),
    View("origins", "One row per source of scripts or card data.", t.origin, [
        (t.origin.c.name.label("origin"), "Its name."),
        (t.origin.c.url, "Its repository."),
        (t.origin.c.commit_id, "The commit that was indexed."),
        (t.origin.c.licence, "Its licence."),
    ]),
    View("view_columns", "This reference: one row per column of each view.", t.column, [
        (t.column.c.view, "The view."),
        (t.column.c.position, "Order of the column in the whole reference."),
        (t.column.c.name, "The column."),
        (t.column.c.description, "What the column holds."),
        (t.column.c.view_description, "What the view holds."),
    ]),
]
# fmt: on
