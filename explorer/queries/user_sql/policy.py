"""What the command line, the Python API and the console agree on.

Every public name here is sent to the browser as JSON, so patterns keep to what Python and JavaScript read alike,
and look-ups read only public views.
"""

from explorer.model.names import SHORT_NAMESPACES

# What a query may do.

MAX_QUERY_BYTES = 1_000_000
READING_ACTIONS = ["SQLITE_SELECT", "SQLITE_READ", "SQLITE_RECURSIVE"]
LOADING_FUNCTIONS = ["load_extension", "fts3_tokenizer"]
# These only describe the schema, whatever their argument.
DESCRIBING_PRAGMAS = [
    *("table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo", "foreign_key_list"),
    *("database_list", "function_list", "collation_list", "compile_options"),
]
# These may be read but not set. SQLAlchemy reads the first when it connects.
SETTINGS = ["read_uncommitted", "user_version", "application_id", "page_count", "page_size", "encoding"]
WRITING = r"not authorized|authorization denied|readonly|cannot modify|may not be|too many attached"

# Text that a spreadsheet would run.
FORMULA = r"^[\t\r\n]|^\s*[=+\-@＝＋－＠﹦﹢﹣﹫]"

# How a query and its parameters are read.

_LETTER = r"[^\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f]"  # to SQLite, everything outside ASCII is one
TOKENS = {
    "comment": r"--[^\n]*|/\*[\s\S]*?(?:\*/|$)",
    "text": r"'[^']*(?:''[^']*)*'?",
    "quoted": r'"[^"]*(?:""[^"]*)*"?|`[^`]*`|\[[^\]]*\]',
    "parameter": rf"[:@$]{_LETTER}+",
    "number": r"[0-9][0-9A-Za-z_.]*",
    "word": rf"{_LETTER}+",
    "mark": r"[<>!=]=|<>|<<|>>|->>?|\|\||\S",
}
OPERATORS = {
    **dict.fromkeys(("=", "==", "is", "in"), "equal"),
    **dict.fromkeys(("!=", "<>"), "unequal"),
    **dict.fromkeys((">", ">="), "above"),
    **dict.fromkeys(("<", "<="), "below"),
    "between": "between",
}
# Beside one of these, a column or a value is only part of what is compared.
COMBINING = ["||", "+", "-", "*", "/", "%", "&", "|", "<<", ">>", "->", "->>", ".", "collate"]
BEFORE_TEST = ["where", "having", "on", "when", "and", "or", "not", "("]
AFTER_FROM = ["where", "group", "having", "window", "order", "limit", "union", "intersect", "except"]
JOINING = ["join", "left", "right", "full", "inner", "cross", "natural", "on", "using"]

INTEGER = r"^(?:-?[0-9]{1,18}|0[xX][0-9a-fA-F]{1,15})$"
REAL = r"^-?[0-9]+\.[0-9]+$"

# What a column names, as `view.column` or for any view as `column`.
COLUMN_KINDS = {
    **dict.fromkeys(("card_id", "mentioned_id", "supported_id", "alias", "loads", "passcode"), "card"),
    **dict.fromkeys(("helper", "predicate", "through", "wrapper", "constructor", "alias_of"), "helper"),
    "helper_calls.callee": "helper",
    **dict.fromkeys(("flag", "constants.name", "constant_uses.name"), "constant"),
    "param": "param",
}
NAMESPACES = {long.lower(): short.lower() for long, short in SHORT_NAMESPACES.items()}
CARD_NAME_COLUMNS = ["cards.name", "cards.name_en"]
VIEWS_WITH_REPRINTS = ["cards", "card_texts", "card_strings", "scripts"]
# Too long and too varied to suggest.
PROSE_COLUMNS = [
    *("source", "text_en", "summary", "doc", "comment", "sql", "message", "description", "view_description"),
    *("cards.text", "card_texts.text", "effect_steps.text", "callsites.code", "filter_terms.code"),
]
# An input method in Chinese mode types these.
LOOK_ALIKES = dict(zip("，；（）＝＊‘’“”\u3000\xa0", ",;()=*''''  ", strict=True))

# Look-ups. One that takes more of SQLite's steps than this is given up, and its hint with it.

LOOKUP_STEPS = 10_000_000
MAX_CHECKED = 20  # comparisons in one query
MAX_HINTS = 4
LOOKUPS = {
    "columns": "SELECT view, name FROM view_columns ORDER BY position",
    "has": 'SELECT 1 FROM {view} WHERE "{column}" = :value LIMIT 1',
    "values": """SELECT DISTINCT "{column}" FROM {view} WHERE typeof("{column}") = 'text' LIMIT 20000""",
    "helper": "SELECT helper FROM helpers WHERE helper = :value",
    "constant": "SELECT name FROM constants WHERE name = :value",
    "constants": "SELECT name FROM constants ORDER BY name",
    # `Dragon` and `GY` are labels, and `grave` is a name without its family. `:race` prefers the family RACE.
    "constant meanings": """
        WITH meant AS (
          SELECT name, CASE WHEN lower(name) = :value THEN 1 WHEN lower(family) = :family THEN 2 ELSE 3 END AS rank
          FROM constants WHERE :value IN (lower(name), lower(label), lower(substr(name, length(family) + 2))))
        SELECT name FROM meant WHERE rank = (SELECT min(rank) FROM meant) ORDER BY name""",
    "constants of value": "SELECT name FROM constants WHERE value = :value ORDER BY name",
    "params": "SELECT param FROM params WHERE helper = :helper ORDER BY position",
    "passed param": "SELECT 1 FROM arguments WHERE helper = :helper AND param = :value LIMIT 1",
    "script of card": """
        SELECT s.script, s.card_id FROM cards c LEFT JOIN scripts s USING (script) WHERE c.card_id = :value""",
    "argument values": """
        SELECT coalesce(param, 'position ' || position), sum(value IS NULL), count(*),
          sum(typeof(value) IN ('integer', 'real')), sum(typeof(value) = 'text')
        FROM arguments
        WHERE helper = :helper AND state = 'given'
          AND (:param IS NULL OR param = :param) AND (:position IS NULL OR position = :position)
        GROUP BY 1 ORDER BY min(position), 1""",
}
COMPUTED_ARGUMENTS = """SELECT card_id, line, param, text FROM arguments
WHERE helper = {helper} AND coalesce(param, 'position ' || position) IN ({params})
  AND state = 'given' AND value IS NULL"""

SENTENCES = {
    "too long": "The query is longer than {limit} bytes.",
    "empty": "The query is empty, or is not one that gives rows.",
    "several statements": "Give one SQL statement at a time.",
    "read-only": "The index is read-only: a query cannot write, attach, set a pragma or load anything ({message}).",
    "unnamed parameter": "Name the query's parameters, as in :card, since their values are given by name.",
    "missing parameter": "The query needs a value for its parameter {name}.",
    "views": "The views are {views}.",
    "columns": "`{view}` has {columns}.",
    "column elsewhere": "It is a column of {views}.",
    "ambiguous column": "Write {columns}.",
    "bare constant": "Write '{name}' for the name, or (SELECT value FROM constants WHERE name = '{name}').",
    "bare text": "Write '{name}' in quotes.",
    "look-alike": "SQL reads {mark} as part of a name. Type {plain} in its place.",
    "read as": "Read :{name} as {value}.",
    "write": "Write {value} in place of {given}.",
    "ambiguous": "{text} may be {names}. Give the whole name.",
    "no constant": "No constant is called {text}.",
    "number for constant": "{column} holds the names of constants, not numbers.",
    "spaces": ":{name} starts or ends with a space.",
    "no param": "{helper} has no parameter {text}.",
    "params": "Its parameters are {names}.",
    "no passcode": "No card has the passcode {value}.",
    "no value": "No row of {view} has {column} = {value}.",
    "card by name": "For that card, write card_id = {card_id}.",
    "constant as number": "For that constant's number, write (SELECT value FROM constants WHERE name = {value}).",
    "reprint": "{value} is a reprint, and runs {script}. Use card_id = {card_id}, or join cards USING (script).",
    "share": "{count} of {total} for {param}",
    "computed": "Some arguments of {helper} are computed: {shares}. Their value is NULL, so the comparison leaves"
    " them out. The column text has them as written.",
    "text above numbers": "In {helper}, value is text for some arguments: {shares}. SQLite counts text as greater"
    " than any number, so add typeof(value) = 'integer'.",
    "computed anywhere": "An argument that is computed has a NULL value, so the comparison leaves it out."
    " The column text has it as written.",
}


def as_data() -> dict[str, object]:
    return {name: value for name, value in globals().items() if name.isupper() and not name.startswith("_")}


def sentence(key: str, /, **values: object) -> str:
    return SENTENCES[key].format(**values)
