"""The public views. Their descriptions become the schema reference and the SQL console's browser."""

from typing import NamedTuple

from explorer.model.index_format import ID_SPAN

ViewColumn = tuple[str, str, str]  # name, SQL, description


class View(NamedTuple):
    name: str
    description: str
    source: str
    columns: list[ViewColumn]

    @property
    def statement(self) -> str:
        columns = ",\n  ".join(f'{sql} AS "{name}"' for name, sql, _ in self.columns)
        return f"CREATE VIEW {self.name} AS SELECT\n  {columns}\nFROM {self.source}"


def _of_script(row_id: str) -> str:
    """Both tests say the same, so that SQLite can use a key whichever side it starts from."""
    first = f"s.script_id * {ID_SPAN}"
    return (
        f"JOIN _script s ON s.script_id = {row_id} / {ID_SPAN} AND {row_id} BETWEEN {first} AND {first} + {ID_SPAN - 1}"
    )


def _stage(mask: str) -> str:
    return f"(SELECT names FROM _stage WHERE mask = {mask})"


def _prompt(number: str, language: str = "") -> str:
    return (
        f"(SELECT text FROM _card_string WHERE card_id = {number} / 16 AND slot = {number} % 16"
        f" AND language = '{language}')"
    )


def _readable_prompt(number: str) -> str:
    stock = f"(SELECT label FROM _constant WHERE value = {number} AND family = 'HINTMSG')"
    return f"CASE WHEN {number} IS NOT NULL THEN coalesce({_prompt(number, 'en')}, {_prompt(number)}, {stock}) END"


def _named(field: str, what: str) -> list[ViewColumn]:
    return [
        (field, f"e.{field}", f"{what}, as constants joined by `+`; NULL if not set or not known."),
        (f"{field}_value", f"e.{field}_value", f"`{field}` as a number: 0 if not set, NULL if not known."),
    ]


_CALLS = f"_call c JOIN _shape h USING (shape_id) {_of_script('c.call_id')}"
_ARGUMENTS = f"{_CALLS} JOIN _argument a ON a.shape_id = h.shape_id"
_EFFECTS = f"_effect e {_of_script('e.effect_id')}"
_SCRIPT = ("script", "s.name", "File name, such as `c120105011.lua`.")
_CARD = ("card_id", "s.card_id", "Passcode of the script's card; NULL in library code.")
_CALL = ("call_id", "c.call_id", "The call; see `callsites`.")
_HELPER = (
    "helper",
    "h.helper",
    "Canonical name, such as `RD.Draw` or `Card.IsRace`; NULL for the script's own functions and unknown callees.",
)
_LINE = ("line", "c.line", "Line of the call, from 1.")
_FILTER = ("filter_id", "f.filter_id", "The filter; see `filters`.")
_FINDING = "rule, severity, line, col, message, suggestion"

# fmt: off
VIEWS = [
    View("cards", "One row per database row, and per script without one.",
         "_card k LEFT JOIN _card_text t ON t.card_id = k.card_id AND t.language = 'en'"
         " LEFT JOIN _script s ON s.script_id = k.script_id", [
        ("card_id", "k.card_id", "Passcode."),
        ("name", "k.name", "Name in the database; NULL for a script without a row."),
        ("name_en", "t.name", "English name, if a translation or a match gives one."),
        ("text", "k.text", "Card text in the database."),
        ("text_en", "t.text", "English card text."),
        ("en_matched", "t.matched", "1 if the English was matched from a database with other passcodes."),
        ("set_number", "k.set_number", "Set number, such as `RD/ST01-JP011`."),
        ("alias", "k.alias", "The card that this one counts as; NULL if none."),
        ("script", "s.name", "The script that holds its logic, following reprints; NULL if it has none."),
        ("type", "k.type", "Card type in words."),
        ("race", "k.race", "Monster Type, such as `Dragon`."),
        ("attribute", "k.attribute", "Attribute, such as `LIGHT`."),
        ("level", "k.level", "Level, Rank or Link rating; NULL for Spells and Traps."),
        ("atk", "k.atk", "ATK; NULL if it has none or prints `?`."),
        ("def", "k.def", "DEF; NULL if it has none or prints `?`."),
        ("type_value", "k.type_value", "The `TYPE_` bits; NULL without a database row."),
        ("race_value", "k.race_value", "The `RACE_` bits."),
        ("attribute_value", "k.attribute_value", "The `ATTRIBUTE_` bits."),
        ("left_scale", "k.left_scale", "Left Pendulum Scale."),
        ("right_scale", "k.right_scale", "Right Pendulum Scale."),
        ("link_markers", "k.link_markers", "The `LINK_MARKER_` bits."),
        ("setcodes", "k.setcodes", "Archetype codes, as a JSON list."),
        ("origin", "k.origin", "Source of the database row; see `origins`."),
    ]),
    View("card_texts", "One row per translation of a card.", "_card_text t", [
        ("card_id", "t.card_id", "Passcode."),
        ("language", "t.language", "Language code, such as `en`."),
        ("name", "t.name", "Translated name."),
        ("text", "t.text", "Translated card text."),
        ("matched", "t.matched", "1 if matched from a database with other passcodes."),
    ]),
    View("card_strings", "One row per prompt text of a card, in each language.", "_card_string t", [
        ("card_id", "t.card_id", "Passcode."),
        ("slot", "t.slot", "The `n` of `aux.Stringid(card_id, n)`; database column `str<n+1>`."),
        ("language", "nullif(t.language, '')", "Language code; NULL for the database's own text."),
        ("text", "t.text", "The prompt."),
    ]),
    View("card_mentions", "One row per card that a script names by passcode.",
         "_mention m JOIN _script s USING (script_id) JOIN _card k ON k.card_id = m.mentioned", [
        _CARD, _SCRIPT,
        ("mentioned_id", "m.mentioned", "Passcode of the card that is named."),
        ("mentioned_name", "k.name", "Its name."),
        ("line", "m.line", "First line that names it."),
    ]),
    View("scripts", "One row per Lua file.", "_script s JOIN _source t USING (script_id)", [
        _SCRIPT, _CARD,
        ("source", "t.source", "The text, with `\\n` line ends."),
        ("lines", "s.lines", "Number of lines."),
        ("compiles", "s.compiles", "0 if it could not be parsed; `findings` says why."),
        ("loads", "s.loads", "For a reprint's script, the passcode whose script it loads."),
        ("origin", "s.origin", "Where it came from; see `origins`."),
    ]),
    View("callsites", "One row per call, and per named function passed as a value.", _CALLS, [
        ("call_id", "c.call_id", "Identifies the call; ascending in source order."),
        _SCRIPT, _CARD, _LINE,
        ("col", "c.col", "Column in characters, from 1."),
        _HELPER,
        ("kind", "h.kind", "`call`, or `reference` for a function passed as a value."),
        ("resolution", "h.resolution",
         "How the callee is known: `direct`, `alias`, `receiver` (a method, by its receiver's type), `inferred` (a method,"
         " by its name or the variable's other uses), `script` (the script's own); or why not: `undefined`, `ambiguous`,"
         " `unknown`."),
        ("function", "c.function", "The named function around it; NULL at the top of a file."),
        ("stage", _stage("c.stages"), "When it runs; several are joined by `, `. NULL if not known. See `call_stages`."),
        ("code", "h.code", "The call as written."),
        ("callee", "h.callee", "The function's name as written; for a method, `:Name`."),
        ("arg_count", "h.arg_count", "Arguments written between the brackets."),
        ("spread", "h.spread", "1 if the last argument may stand for several values."),
    ]),
    View("call_stages", "One row per stage in which a call can run.", f"{_CALLS} JOIN _stage_bit b ON c.stages & b.bit", [
        _CALL, _CARD, _HELPER,
        ("stage", "b.name",
         "`load`, `register`, `condition`, `cost check`, `cost`, `legality check`, `activation`, `resolution`,"
         " `continuous` or `procedure`."),
    ]),
    View("arguments", "One row per parameter of a call, whether or not it is given.", _ARGUMENTS, [
        _CALL, _CARD, _HELPER,
        ("position", "a.position", "Place among the parameters, from 1. A colon call's receiver is 1."),
        ("param", "a.param", "Parameter name; `...` for varargs; NULL if surplus or not known."),
        ("state", "a.state", "`given`, `nil` (written as nil) or `omitted`."),
        ("text", "a.text", "The argument as written."),
        ("value", "a.value",
         "Folded value, or the default that applies: a number (1 or 0 for a Boolean), a string, a helper's name or a"
         " JSON list. NULL if not known."),
        ("names", "a.names", "The value as constants joined by `+`."),
        ("type", "a.type", "Type of the value, if known."),
        ("default_text", "a.default_text", "The default that applies, as the library writes it."),
        ("role", "a.role", "What the parameter is for, such as `filter`, `player`, `passcode` or `prompt`."),
        ("prompt", f"CASE WHEN a.role = 'prompt' THEN {_prompt('a.value')} END", "The text of a string id."),
        ("prompt_en", f"CASE WHEN a.role = 'prompt' THEN {_prompt('a.value', 'en')} END", "Its English translation."),
        _SCRIPT, _LINE,
    ]),
    View("argument_flags", "One row per named constant in an argument's value, with composite masks expanded.",
         f"{_ARGUMENTS} JOIN _flag f ON f.names = a.names", [
        _CALL,
        ("param", "a.param", "Parameter name."),
        ("flag", "f.flag", "A constant that the value is or contains."),
        ("position", "a.position", "As in `arguments`."),
        _CARD, _HELPER,
    ]),
    View("material_slots", "One row per way to fill a material slot of a summon procedure.",
         f"_slot m {_of_script('m.call_id')}", [
        ("call_id", "m.call_id", "The call; see `callsites`."), _CARD,
        ("slot", "m.slot", "Each slot needs one material; from 1."),
        ("alternative", "m.alternative", "Any one alternative fills the slot; from 1."),
        ("passcode", "m.passcode", "The card that fills it; NULL for a filter."),
        ("summary", "m.summary", "The card or filter in words."),
    ]),
    View("filters", "One row per filter function, named or inline.", f"_filter f {_of_script('f.filter_id')}", [
        ("filter_id", "f.filter_id", "Identifies the filter."), _CARD, _SCRIPT,
        ("name", "f.name", "Such as `cm.filter` or `Card.IsFaceup`; NULL if it is written in place."),
        ("line", "f.line", "First line."),
        ("end_line", "f.end_line", "Last line."),
        ("role", "f.role",
         "Its first use: `filter`, `material`, `extra_material`, `summon_candidate`, `affected` or `group_check`."),
        ("summary", "f.summary", "What it accepts, in English. Code in backticks is a test without wording."),
        ("sql", "f.sql",
         "A condition on `cards`: 1 if the printed card passes, 0 if it cannot, NULL for maybe. NULL for a group check."),
    ]),
    View("filter_terms", "One row per test in a filter.", f"_term f {_of_script('f.filter_id')}", [
        _FILTER,
        ("predicate", "f.predicate", "The helper that tests, or whose result is compared; NULL for other code."),
        ("argument", "f.argument", "Its other arguments, folded and joined by `,`: `RACE_DRAGON`, `7`."),
        ("negated", "f.negated", "1 if the test must be false."),
        ("required", "f.required", "1 if the filter always needs this; 0 if it is one of several alternatives."),
        ("value", "f.value", "`argument` as a number, if it is one known integer."),
        ("operator", "f.operator", "For a comparison, such as `>=`."),
        ("text", "f.text", "The test in English, with its negation."),
        ("code", "f.code", "The test as written."),
        _CARD,
    ]),
    View("filter_uses", "One row per parameter that a filter is handed to.",
         f"{_CALLS} JOIN _filter_use f ON f.call_id = c.call_id"
         f" AND f.filter_id BETWEEN s.script_id * {ID_SPAN} AND s.script_id * {ID_SPAN} + {ID_SPAN - 1}"
         " AND s.script_id = f.filter_id / " + str(ID_SPAN), [
        _FILTER, _CALL, _HELPER,
        ("param", "f.param", "Parameter name."),
        ("role", "f.role", "What the filter decides here; as in `filters`."),
        ("wrapper", "f.wrapper", "The helper that wraps it on the way, such as `aux.NecroValleyFilter`."),
        _CARD, _LINE,
    ]),
    View("effects", "One row per Effect that a card script makes, itself or through a helper.", _EFFECTS, [
        ("effect_id", "e.effect_id", "Identifies the effect; ascending in source order."), _CARD, _SCRIPT,
        ("line", "e.line", "Line of the call that makes it."),
        ("constructor", "e.constructor", "`Effect.CreateEffect`, `Effect.Clone` or the helper that makes it."),
        *_named("type", "The effect's type"), *_named("code", "Its event or code"), *_named("category", "Its categories"),
        *_named("range", "Where it works from"), *_named("property", "Its properties"), *_named("reset", "When it ends"),
        ("condition", "e.condition", "Its condition function."),
        ("cost", "e.cost", "Its cost function."),
        ("target", "e.target", "Its target function."),
        ("operation", "e.operation", "Its operation function."),
        ("value", "e.value", "Its value: a number or a function's name."),
        ("description", _readable_prompt("e.description"), "Text of its description, in English if there is one."),
        ("description_value", "e.description", "The description's string id."),
        ("stage", _stage("e.stages"), "When it is made: `register` for the card's own effects, later for those they apply."),
        ("kind", "e.kind", "`running` (it activates or fires), `lasting` or `procedure`."),
        ("summary", "e.summary", "Its type, event and range in English."),
        ("registered", "e.registered", "1 if the script or the helper is seen to register it."),
        ("conditional", "e.conditional", "1 if the helper makes it only in some cases."),
        ("call_id", "e.call_id", "The call that makes it."),
    ]),
    View("effect_steps", "What each effect does, and when a player chooses: one row per step.",
         f"_step p {_of_script('p.effect_id')}", [
        ("effect_id", "p.effect_id", "The effect; see `effects`."), _CARD,
        ("step", "p.step", "Order within the effect, from 1."),
        ("stage", _stage("p.stages"), "When it happens."),
        ("depth", "p.depth", "How many conditions and choices it is under."),
        ("text", "p.text", "The step in English. Code in backticks has no wording."),
        ("chooses", "p.chooses", "1 if a player is asked."),
        ("prompt", _readable_prompt("p.prompt"), "The question, caption or hint that is shown."),
        ("prompt_value", "p.prompt", "Its string id."),
        ("second_prompt", _readable_prompt("p.second_prompt"), "The caption that follows a yes/no question."),
        ("second_prompt_value", "p.second_prompt", "Its string id."),
        ("line", "p.line", "Line in the script."),
    ]),
    View("helpers", "One row per library, engine or Lua function.", "_helper h", [
        ("helper", "h.helper", "Canonical name."),
        ("origin", "h.origin", "`library`, `engine` or `lua`."),
        ("contract", "h.status",
         "`written`; `stale` if the source differs from the one described; `derived` if there are only facts from source."),
        ("own_contract", "h.helper IN (SELECT name FROM _own_contract)", "1 if the contract comes from your own folder. The bundled ones are model-written."),
        ("summary", "h.summary", "What it does; NULL without a written contract."),
        ("signature", "h.signature", "Name and parameters."),
        ("returns", "h.returns", "Types of its results; `nothing`; NULL if not known."),
        ("prompts", "h.prompts", "1 if a call can ask a player; NULL if not known."),
        ("acts", "h.acts", "1 if a call can change the game; NULL if not known."),
        ("script", "h.script", "The library file that defines it."),
        ("line", "h.line", "First line of the definition."),
        ("end_line", "h.end_line", "Last line."),
        ("comment", "h.comment", "The comment above it."),
        ("fingerprint", "h.fingerprint", "Hash of the definition without comments and layout."),
        ("alias_of", "h.alias_of", "The helper that this is another name for."),
    ]),
    View("params", "One row per parameter of a helper.", "_param p", [
        ("helper", "p.helper", "Canonical name."),
        ("position", "p.position", "From 1."),
        ("param", "p.name", "Name; `...` for varargs."),
        ("type", "p.type", "Declared type; NULL if not known."),
        ("optional", "p.optional", "1 if it may be nil or left out; NULL if not known."),
        ("default_text", "p.default_text", "What nil stands for."),
        ("default_value", "p.default_value", "That default, folded."),
        ("family", "p.family", "Families of constants that belong here, joined by `,`."),
        ("role", "p.role", "As in `arguments`."),
        ("doc", "p.doc", "What it means."),
    ]),
    View("helper_calls", "The library's call graph: one row per helper that another calls or passes on.", "_helper_call g", [
        ("helper", "g.helper", "The caller."),
        ("callee", "g.callee", "The helper that it calls or passes on."),
        ("line", "g.line", "First such line in the caller's file."),
    ]),
    View("helper_reach", "One row per helper that a card's script reaches, also through other helpers.",
         f"{_CALLS} JOIN _reach r ON r.helper = h.helper WHERE s.card_id IS NOT NULL GROUP BY s.card_id, r.reached", [
        ("card_id", "s.card_id", "Passcode."),
        ("helper", "r.reached", "Canonical name."),
        ("depth", "min(r.depth) + 1", "1 if the script names it, 2 through one helper, and so on."),
        ("through", "substr(min(printf('%03d', r.depth) || r.helper), 4)", "The helper that the script names on the shortest way."),
    ]),
    View("constants", "One row per constant that the library defines.", "_constant k LEFT JOIN _family f ON f.name = k.family", [
        ("name", "k.name", "Such as `LOCATION_GRAVE`."),
        ("value", "k.value", "Its value once the whole library is loaded."),
        ("family", "k.family", "Such as `LOCATION`."),
        ("is_flag", "f.flags", "1 if the family's members are bits that combine."),
        ("label", "k.label", "The words for it in a sentence."),
        ("doc", "k.doc", "What it means."),
        ("script", "k.script", "The file that defines it last."),
        ("line", "k.line", "Line of that definition."),
        ("expression", "k.expression", "The definition as written."),
    ]),
    View("constant_uses", "One row per constant that a script names.",
         "_script s JOIN _source t USING (script_id) JOIN json_each(t.marks, '$.constants') u", [
        ("name", "u.key", "The constant."), _SCRIPT, _CARD,
        ("uses", "json_array_length(u.value)", "How often it is named."),
        ("line", "json_extract(u.value, '$[0][0]')", "First line that names it."),
    ]),
    View("findings", "One row per mistake that `check` finds.",
         f"(SELECT s.name AS script, s.card_id, {_FINDING} FROM _finding f {_of_script('f.finding_id')} UNION ALL"
         f" SELECT f.script, s.card_id, {_FINDING} FROM _corpus_finding f LEFT JOIN _script s ON s.name = f.script) f", [
        ("rule", "f.rule", "The rule's name."),
        ("severity", "f.severity", "`error` or `warning`."),
        ("script", "f.script", "File name."),
        ("card_id", "f.card_id", "Passcode; NULL in library code."),
        ("line", "f.line", "From 1."),
        ("col", "f.col", "From 1."),
        ("message", "f.message", "What will go wrong."),
        ("suggestion", "f.suggestion", "The name that was probably meant."),
    ]),
    View("origins", "One row per source of scripts or card data.", "_origin o", [
        ("origin", "o.name", "Its name."),
        ("url", "o.url", "Its repository."),
        ("commit_id", "o.commit_id", "The commit that was indexed."),
        ("licence", "o.licence", "Its licence."),
    ]),
    View("view_columns", "This reference: one row per column of each view.", "_column k", [
        ("view", "k.view", "The view."),
        ("position", "k.position", "Order of the column in the whole reference."),
        ("name", "k.name", "The column."),
        ("description", "k.description", "What the column holds."),
        ("view_description", "k.view_description", "What the view holds."),
    ]),
]
# fmt: on
