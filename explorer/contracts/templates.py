"""The language of a contract's sentence and SQL templates, and the checks that a contract's own are sound."""

import re
from collections.abc import Iterator
from contextlib import closing
from functools import cache

from explorer.model.contract import Contract

# How many parameters each formatter takes.
FORMATTERS = {
    "": (1,),
    "a": (1,),
    "cards": (1,),
    "count": (2,),
    "either": (1,),
    "few": (2,),
    "flag": (1,),
    "have": (1,),
    "is": (1,),
    "it": (1,),
    "lasts": (1, 2),
    "plural": (2,),
    "signed": (1,),
    "some": (2,),
    "stat": (1,),
    "where": (2,),
    "who": (2,),
    "whose": (1,),
}
SQL_COLUMNS = ("card_id", "alias", "type_value", "race_value", "attribute_value", "level", "atk", "def")
SQL_PLACEHOLDER = re.compile(r"\{([^}]*)\}")
_PIECE = re.compile(r"\{(?:(\w+)\()?([^{})]*)\)?\}|([\[\]<>{}])|([^{}\[\]<>]+)")
_WELL_NESTED = re.compile(r"(<(\[\])*>|\[(<>)*\]|\n)*")

Piece = tuple[str, list[str], str, str]


@cache
def pieces(template: str) -> list[Piece]:
    """(formatter, parameters, bracket, text), of which a piece has the first two or one of the others."""
    return [
        (formatter, [] if bracket or text else [name.strip() for name in names.split(",")], bracket, text)
        for formatter, names, bracket, text in _PIECE.findall(template)
    ]


def parameters_in(*templates: str | None) -> set[str]:
    found = (name for template in templates for _, names, _, _ in pieces(template or "") for name in names)
    return {name for name in found if not name.isdecimal()}


def templates_of(contract: Contract) -> Iterator[str]:
    yield from filter(None, (contract.says, contract.denies, contract.checks))
    for pair in (contract.test, contract.nonzero):
        if pair:
            yield from (pair.says, pair.denies)


def fault_in(contract: Contract) -> str | None:
    """What is wrong with a contract that fits the schema."""
    names = [param.name for param in contract.params]
    if repeated := [name for name in names if names.count(name) > 1]:
        return f"it lists the parameter `{repeated[0]}` twice"
    for template in templates_of(contract):
        if not _WELL_NESTED.fullmatch("".join(mark or "\n" * ("\n" in text) for *_, mark, text in pieces(template))):
            return f"the brackets of {template!r} do not pair up"
        for formatter, used, _, _ in pieces(template):
            if used and formatter not in FORMATTERS:
                return f"`{formatter}` in {template!r} is not a formatter; use {', '.join(filter(None, FORMATTERS))}"
            if used and len(used) not in FORMATTERS[formatter]:
                return f"`{formatter}({','.join(used)})` in {template!r} must have {FORMATTERS[formatter][0]} name(s)"
    used_names = parameters_in(*templates_of(contract)) | set(SQL_PLACEHOLDER.findall(contract.sql or ""))
    if unknown := sorted(used_names.difference(names)):
        return f"the placeholder `{unknown[0]}` is not one of its parameters"
    return None if contract.sql is None else _fault_in_sql(contract.sql)


def _fault_in_sql(template: str) -> str | None:
    import sqlite3

    expression = SQL_PLACEHOLDER.sub("1", template)
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE cards ({', '.join(SQL_COLUMNS)})")
        try:
            # Only one whole expression compiles both bare and in parentheses. Nothing is run.
            db.execute(f"EXPLAIN SELECT 1 FROM cards WHERE {expression}")
            db.execute(f"EXPLAIN SELECT 1 FROM cards WHERE ({expression})")
        except (sqlite3.Error, ValueError) as error:
            return f"its `sql` is not an expression over {', '.join(SQL_COLUMNS)}: {error}"
    return None
