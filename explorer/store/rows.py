"""One record type for each private table: `CardText` is a row of `_card_text`, and its fields are the columns.

A row holds every column that its view shows, also those that a join could find, such as `script` and `card_id`.
SQLite then plans a query on the view as it would on a plain table. `views.py` says what the public columns mean.
"""

import re
from functools import cache

from msgspec import Struct, field

Cell = int | float | str | None  # a column that keeps each value as the type it was given
STAGE_SEPARATOR = ", "


class Row(Struct, array_like=True, gc=False):
    pass


class ScriptRow(Row):
    """Comes from one script and goes with it. The first field is an id in that script's span."""


@cache
def table_name(kind: type[Row]) -> str:
    return re.sub("(?=[A-Z])", "_", kind.__name__).lower()


def column_names(kind: type[Row]) -> tuple[str, ...]:
    return kind.__struct_encode_fields__


# The index itself


class Meta(Row):
    key: str
    value: Cell


class Local(Row):
    """What only this machine keeps. A published copy has no table whose name starts like this one's."""

    key: str
    value: bytes | Cell


class LocalFlatView(Row):
    view: str
    query: str  # the join that gives its rows
    filling: str  # the statement that writes them all to the empty table
    adding: str  # and those of the script whose id is ?1
    removing: str


class Origin(Row):
    name: str
    url: str | None
    commit_id: str | None
    licence: str | None


class Column(Row):
    view: str
    position: int
    name: str
    description: str
    view_description: str


# Card data


class Card(Row):
    """A script without a database row has only the first field and the last two."""

    card_id: int
    name: str | None = None
    name_en: str | None = None
    en_matched: bool | None = None
    set_number: str | None = None
    alias: int | None = None
    type: str | None = None
    race: str | None = None
    attribute: str | None = None
    level: int | None = None
    atk: int | None = None
    defense: int | None = field(default=None, name="def")
    type_value: int | None = None
    race_value: int | None = None
    attribute_value: int | None = None
    left_scale: int | None = None
    right_scale: int | None = None
    link_markers: int | None = None
    setcodes: str | None = None
    origin: str | None = None
    text: str | None = None
    text_en: str | None = None
    script_id: int | None = None
    script: str | None = None


class CardText(Row):
    card_id: int
    language: str
    name: str
    text: str
    matched: bool


class CardString(Row):
    card_id: int
    slot: int
    language: str  # empty for the database's own text
    text: str


# The library


class Constant(Row):
    name: str
    value: Cell
    family: str | None
    is_flag: bool | None
    label: str | None
    doc: str | None
    script: str
    line: int
    expression: str
    is_alias: bool


class Family(Row):
    name: str
    doc: str


class OwnContract(Row):
    name: str  # of a helper or constant that the user's files describe


class OwnMeaning(Row):
    name: str  # of a helper, effect code or event whose meaning may come from the user's files
    meaning: str  # a `Meaning` as JSON


class Helper(Row):
    helper: str
    origin: str
    status: str
    own_contract: bool
    summary: str | None
    signature: str
    script: str | None
    line: int | None
    end_line: int | None
    comment: str | None
    fingerprint: str | None
    alias_of: str | None
    replaced_in: str | None
    replaced_line: int | None
    prompts: bool | None
    acts: bool | None
    returns: str | None
    contract: str  # a `Contract` as JSON


class Param(Row):
    helper: str
    position: int
    name: str
    type: str | None
    optional: bool | None
    default_text: str | None
    default_value: Cell
    family: str | None
    role: str | None
    doc: str | None


class HelperCall(Row):
    helper: str
    callee: str
    line: int


# Scripts


class Script(Row):
    script_id: int
    name: str
    card_id: int | None
    origin: str
    digest: str
    lines: int
    compiles: bool
    loads: int | None


class Source(Row):
    script_id: int
    source: str
    marks: str  # `Marks` as JSON


class Call(ScriptRow):
    """Fields that change together stand together, which makes the published copy smaller."""

    call_id: int
    card_id: int | None
    script: str
    function: str | None
    stage: str | None
    line: int
    col: int
    before: int  # how many characters of its statement
    after: int
    shape_id: int
    helper: str | None
    kind: str
    resolution: str
    arg_count: int
    spread: int
    written_callee: str  # these two repeat the shape's, so that SQLite can join on them
    written: str


class Slot(ScriptRow):
    call_id: int
    slot: int
    alternative: int
    card_id: int | None
    passcode: int | None
    summary: str | None


class Effect(ScriptRow):
    effect_id: int
    call_id: int
    card_id: int | None
    script: str
    told_in: int | None
    line: int
    constructor: str | None
    stage: str | None
    kind: str | None
    summary: str | None
    registered: bool
    conditional: bool
    type: str | None
    type_value: int | None
    code: str | None
    code_value: int | None
    category: str | None
    category_value: int | None
    range: str | None
    range_value: int | None
    property: str | None
    property_value: int | None
    reset: str | None
    reset_value: int | None
    condition: str | None
    cost: str | None
    target: str | None
    operation: str | None
    value: Cell
    description_value: int | None
    description: str | None = None


class Step(ScriptRow):
    effect_id: int
    step: int
    line: int
    card_id: int | None
    stage: str | None
    depth: int
    text: str
    chooses: bool
    boilerplate: bool
    prompt_value: int | None
    second_prompt_value: int | None
    prompt: str | None = None
    second_prompt: str | None = None


class Action(ScriptRow):
    effect_id: int
    action: int
    card_id: int | None
    filter_id: int | None
    call_id: int | None
    line: int
    step: int
    stage: str
    verb: str
    detail: str | None
    player: str | None
    optional: bool
    min: Cell
    max: Cell
    amount: Cell
    from_location: str | None
    to_location: str | None
    side: str | None
    duration: str | None
    rules_out: str | None  # a JSON list


class Summary(ScriptRow):
    summary_id: int
    card_id: int | None
    effect_id: int | None
    position: int
    line: int
    heading: str
    text: str


class Clause(ScriptRow):
    clause_id: int
    card_id: int | None
    language: str
    matched: bool
    clause: int
    section: str
    text: str
    text_start: int
    text_end: int
    verb: str | None
    status: str
    line: int | None
    end_line: int | None
    lines: str | None
    shape: int | None  # equal for clauses that differ only in their values; NULL for one that needs no code
    wording: str  # the same for clauses that differ only in their values
    form: str  # the helpers that carry it out, or the code of the effect that does, with spaces between them


class LocalTraits(ScriptRow):
    traits_id: int
    traits: bytes  # see `model.traits`


class Filter(ScriptRow):
    filter_id: int
    card_id: int | None
    script: str
    line: int
    end_line: int
    name: str | None
    role: str
    scope: str | None
    sql: str | None
    summary: str
    tests: str | None  # a `Tree` as JSON


class Support(ScriptRow):
    support_id: int
    card_id: int | None
    effect_id: int
    step: int
    line: int
    filter_id: int | None
    use: str
    from_location: str | None
    summary: str
    depends_on: str | None
    tests: str  # a `Tree` as JSON
    cards: int | None = None  # how many it accepts. The writer fills in this and the next
    set_id: int | None = None  # NULL if they are too many to list, or none


class Term(ScriptRow):
    filter_id: int
    term: int
    card_id: int | None
    predicate: str | None
    argument: str | None
    value: int | None
    operator: str | None
    negated: bool
    required: bool
    text: str | None
    code: str


class FilterUse(ScriptRow):
    filter_id: int
    use: int
    call_id: int
    card_id: int | None
    line: int
    helper: str | None
    param: str | None
    role: str | None
    wrapper: str | None


class Mention(Row):
    card_id: int | None
    script: str
    mentioned: int  # need not be a known card
    line: int


class ConstantUse(Row):
    name: str
    uses: int
    line: int
    card_id: int | None
    script: str


class Finding(ScriptRow):
    finding_id: int  # negative if it is about the corpus, and not made from one script
    card_id: int | None
    script: str
    rule: str
    severity: str
    line: int
    col: int
    message: str
    suggestion: str | None
    end_line: int
    end_col: int
    arguments: str  # a JSON object
    fix: str | None  # a JSON object


# Rows that scripts share. `flat_views.py` writes them out for each call or card, but not in a published copy.


class Shape(Row):
    """Calls that read alike and mean the same have one shape, and share its arguments."""

    shape_id: int
    form: str  # the kind of argument in each place
    callee: str
    code: str


class LocalShape(Row):
    shape_id: int
    digest: int  # of all that the shape holds, so that an update finds it again


class Argument(Row):
    shape_id: int
    position: int
    offset: int | None  # from the start of the call
    helper: str | None
    param: str | None
    state: str
    type: str | None
    role: str | None
    default_text: str | None
    text: str | None
    names: str | None
    value: Cell
    prompt: str | None = None
    prompt_en: str | None = None


class Flag(Row):
    shape_id: int
    position: int
    flag: str
    helper: str | None
    param: str | None


class Supported(Row):
    set_id: int
    card_id: int
    sure: bool


class Stage(Row):
    stages: str  # as in `Call.stage`
    stage: str  # one of them


class Route(Row):
    """A route holds some of the helpers that a card reaches. Many cards take the same one."""

    route_id: int
    helper: str
    depth: int
    through: str


class CardRoute(Row):
    card_id: int
    route_id: int
