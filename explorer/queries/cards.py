"""Everything about one card."""

from typing import NamedTuple

from explorer.model.errors import NotFoundError
from explorer.queries.calls import Argument, arguments_of
from explorer.queries.card_names import NAME_COLUMNS, ORIGINAL, CardName, card_name
from explorer.queries.clauses import Clause, clauses_of
from explorer.queries.index import Index, id_range


class Translation(NamedTuple):
    language: str
    name: str | None
    text: str | None
    matched: bool  # from a database with other passcodes


class Prompt(NamedTuple):
    slot: int  # the n of aux.Stringid(card_id, n); database column str<n+1>
    language: str | None
    text: str


class Step(NamedTuple):
    stage: str | None
    depth: int
    text: str
    chooses: bool
    prompt: str | None
    prompt_value: int | None
    second_prompt: str | None
    second_prompt_value: int | None
    line: int
    boilerplate: bool


class Action(NamedTuple):
    """A row of the `actions` view."""

    step: int
    stage: str
    verb: str
    detail: str | None
    player: str | None
    optional: bool
    min: int | None
    max: int | None
    amount: int | None
    filter_id: int | None
    from_location: str | None
    to_location: str | None
    side: str | None
    duration: str | None
    call_id: int | None
    line: int


class SummaryLine(NamedTuple):
    heading: str
    text: str
    effect_id: int | None
    line: int


class Effect(NamedTuple):
    """A row of the `effects` view, with its steps and actions."""

    effect_id: int
    call_id: int
    line: int
    constructor: str
    stage: str | None
    kind: str | None
    summary: str | None
    type: str | None
    code: str | None
    category: str | None
    range: str | None
    property: str | None
    reset: str | None
    description: str | None
    condition: str | None
    cost: str | None
    target: str | None
    operation: str | None
    value: int | float | str | None
    registered: bool
    conditional: bool
    steps: list[Step]
    actions: list[Action]
    told_in: int | None  # the effect whose steps tell of this one too


class Material(NamedTuple):
    """Each slot needs one material, and any one of its alternatives fills it."""

    slot: int
    alternative: int
    passcode: int | None
    summary: str | None


class Constructor(NamedTuple):
    """A call of a library helper that makes an Effect, or one of its callbacks."""

    call_id: int
    helper: str
    line: int
    stage: str | None
    code: str
    arguments: list[Argument]
    materials: list[Material]


class FilterUse(NamedTuple):
    helper: str | None
    param: str | None
    role: str | None
    wrapper: str | None
    line: int


class Filter(NamedTuple):
    filter_id: int
    name: str | None
    line: int
    end_line: int
    role: str
    summary: str
    sql: str | None
    uses: list[FilterUse]
    scope: str | None  # the kind of card that its places and uses admit


class Mention(NamedTuple):
    card_id: int
    name: str | None
    name_en: str | None
    line: int  # in the script that does the naming


class CardFinding(NamedTuple):
    rule: str
    severity: str
    script: str
    line: int
    col: int
    message: str


class Card(NamedTuple):
    """A reprint has its own data, and the script, effects, filters and mentions of the card whose script it runs."""

    card_id: int
    name: str | None
    name_en: str | None
    text: str | None
    text_en: str | None
    en_matched: bool
    set_number: str | None
    type: str | None
    race: str | None
    attribute: str | None
    level: int | None
    atk: int | None
    defense: int | None
    left_scale: int | None
    right_scale: int | None
    origin: str | None  # None without a database row
    script: str | None  # the file that holds its logic
    script_id: int | None
    source: str | None
    reprint_of: CardName | None
    counts_as: CardName | None  # its alias, if that is not the card that it reprints
    reprints: list[CardName]
    translations: list[Translation]
    prompts: list[Prompt]
    effects: list[Effect]
    constructors: list[Constructor]
    filters: list[Filter]
    mentions: list[Mention]
    mentioned_by: list[Mention]
    findings: list[CardFinding]
    summary: list[SummaryLine]  # what the script does, as briefly as a card's text
    clauses: list[Clause]  # of its texts, in every language that can be read


_DATA = f"""
SELECT set_number, type, race, attribute, level, atk, def, left_scale, right_scale, origin, script, script_id,
       (SELECT source FROM _source WHERE script_id = k.script_id), name, text, alias, {ORIGINAL}
FROM _card k WHERE card_id = ?"""
# Without card data every alias is NULL, and SQLite would take that index for useless and read all the cards.
_REPRINTS = f"""
SELECT {NAME_COLUMNS} FROM _card k INDEXED BY _card_by_alias WHERE alias = ?1 AND {ORIGINAL} = ?1
UNION SELECT {NAME_COLUMNS} FROM _card k WHERE script = ?2 AND {ORIGINAL} = ?1 ORDER BY 1"""
_MENTIONS = f"SELECT {NAME_COLUMNS}, m.line FROM _mention m JOIN _card k ON k.card_id = m."
_FINDINGS = """
SELECT rule, severity, script, line, col, message FROM _finding
WHERE card_id = ?1 OR script IN ('c' || ?1 || '.lua', ?2)
ORDER BY script IS ?2, line, col, finding_id < 0, abs(finding_id)"""
_SUMMARY = "SELECT heading, text, effect_id, line FROM _summary WHERE summary_id BETWEEN ? AND ? ORDER BY summary_id"
_CONSTRUCTORS = """
SELECT call_id, helper, c.line, c.stage, code, shape_id
FROM _call c CROSS JOIN _helper f USING (helper) CROSS JOIN _shape USING (shape_id)
WHERE call_id BETWEEN ?1 AND ?2 AND c.kind = 'call' AND f.origin = 'library' AND (
  call_id IN (SELECT call_id FROM _effect WHERE effect_id BETWEEN ?1 AND ?2)
  OR call_id IN (SELECT call_id FROM _slot WHERE call_id BETWEEN ?1 AND ?2)
  OR f.returns = 'function' AND c.stage IN (SELECT stages FROM _stage WHERE stage IN ('load', 'register')))
ORDER BY call_id"""


def card(index: Index, card_id: int) -> Card:
    rows = index.rows(_DATA, card_id)
    if not rows:
        raise NotFoundError(f"No card has the passcode {card_id}.")
    *data, name, text, alias, original = rows[0]
    script, script_id = data[-3:-1]
    query = "SELECT language, name, text, matched FROM _card_text WHERE card_id = ? ORDER BY language"
    translations = [Translation._make((*row[:3], bool(row[3]))) for row in index.rows(query, card_id)]
    english = next((t for t in translations if t.language == "en"), Translation("en", None, None, False))
    prompts = "SELECT slot, nullif(language, ''), text FROM _card_string WHERE card_id = ? ORDER BY slot, language"
    scripted = script_id is not None
    return Card._make(
        (
            *(card_id, name, english.name, text, english.text, english.matched, *data),
            card_name(index, original),
            card_name(index, alias) if alias != original else None,
            index.records(CardName, _REPRINTS, card_id, script),
            translations,
            index.records(Prompt, prompts, card_id),
            _effects(index, script_id) if scripted else [],
            _constructors(index, script_id) if scripted else [],
            filters_of(index, script_id) if scripted else [],
            index.records(Mention, f"{_MENTIONS}mentioned WHERE m.script = ? ORDER BY m.line, 1", script),
            index.records(Mention, f"{_MENTIONS}card_id WHERE m.mentioned IN (?, ?) ORDER BY 1", card_id, original),
            index.records(CardFinding, _FINDINGS, card_id, script),
            index.records(SummaryLine, _SUMMARY, *id_range(script_id)) if scripted else [],
            clauses_of(index, script_id) if scripted else [],
        )
    )


def _effects(index: Index, script_id: int) -> list[Effect]:
    ids, within = id_range(script_id), "WHERE effect_id BETWEEN ? AND ? ORDER BY effect_id"
    steps: dict[int, list[Step]] = {}
    for row in index.rows(f"SELECT effect_id, {', '.join(Step._fields)} FROM _step {within}, step", *ids):
        steps.setdefault(row[0], []).append(Step._make((*row[1:4], bool(row[4]), *row[5:-1], bool(row[-1]))))
    actions: dict[int, list[Action]] = {}
    for row in index.rows(f"SELECT effect_id, {', '.join(Action._fields)} FROM _action {within}, action", *ids):
        actions.setdefault(row[0], []).append(Action._make((*row[1:6], bool(row[6]), *row[7:])))
    rows = index.rows(f"SELECT {', '.join(Effect._fields[:-3])}, told_in FROM effects {within}", *ids)
    return [
        Effect._make((*row[:-2], *map(bool, row[-2:]), steps.get(row[0], []), actions.get(row[0], []), told_in))
        for *row, told_in in rows
    ]


def folded(steps: list[Step]) -> list[tuple[Step, int | None]]:
    """Each step with its depth once the boilerplate is left out; None for the boilerplate itself."""
    found: list[tuple[Step, int | None]] = []
    hidden: list[int] = []  # the depths of the boilerplate that a step is under
    for step in steps:
        hidden = [depth for depth in hidden if depth < step.depth]
        found.append((step, None if step.boilerplate else step.depth - len(hidden)))
        hidden += [step.depth] * step.boilerplate
    return found


def _constructors(index: Index, script_id: int) -> list[Constructor]:
    materials = "SELECT slot, alternative, passcode, summary FROM _slot WHERE call_id = ? ORDER BY slot, alternative"
    return [
        Constructor._make((*row[:-1], arguments_of(index, row[-1]), index.records(Material, materials, row[0])))
        for row in index.rows(_CONSTRUCTORS, *id_range(script_id))
    ]


def filters_of(index: Index, script_id: int) -> list[Filter]:
    uses: dict[int, dict[tuple[int, str | None], FilterUse]] = {}
    query = """SELECT filter_id, call_id, helper, param, role, wrapper, line FROM _filter_use
        WHERE filter_id BETWEEN ? AND ? ORDER BY filter_id, use"""
    for filter_id, call_id, *fields in index.rows(query, *id_range(script_id)):
        use, known = FilterUse._make(fields), uses.setdefault(filter_id, {})
        if use.param or all(call_id != other for other, _ in known):  # else the helper only hands it on
            known.setdefault((call_id, use.param), use)
    query = """SELECT filter_id, name, line, end_line, role, summary, sql, scope FROM _filter
        WHERE filter_id BETWEEN ? AND ? ORDER BY line, filter_id"""
    return [
        Filter._make((*row, list(uses.get(row[0], {}).values()), scope))
        for *row, scope in index.rows(query, *id_range(script_id))
    ]
