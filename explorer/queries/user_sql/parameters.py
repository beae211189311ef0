"""Parameters as people type them: numbers in any form, and the names that the other commands accept."""

import re
import unicodedata
from collections.abc import Mapping

from explorer.queries.user_sql import policy
from explorer.queries.user_sql.lookups import Lookups, as_sql
from explorer.queries.user_sql.outline import Column, Outline, Token


def typed_value(text: str) -> int | float | str:
    """Numbers are bound as numbers. Quotes keep one a string."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if re.search(policy.INTEGER, plain):
        return int(plain, 16 if "x" in plain.lower() else 10)
    if re.search(policy.REAL, plain):
        return float(plain)
    return text.strip()[1:-1] if re.fullmatch(r"(?s)'.*'", text.strip()) else text


class Bindings:
    """The values to bind. A name becomes what it means in the column that it is compared with."""

    def __init__(self, lookups: Lookups, outline: Outline, given: Mapping[str, object]) -> None:
        self._outline = outline
        self.values = dict(given)
        self.notes: list[str] = []
        self.named: set[str] = set()  # the parameters that were looked up
        compared = {name: outline.only_compares(name) for name, value in given.items() if isinstance(value, str)}
        for kind in ("helper", "card", "constant", "param"):  # a parameter's name depends on the helper
            for name, tests in compared.items():
                if {test.column.kind for test in tests} == {kind}:
                    text, helper = str(given[name]), self.beside(tests[0].column, "helper")
                    value, problem = lookups.meaning(kind, text, family=name.lower(), helper=helper)
                    self.values[name] = value
                    self.named.add(name)
                    if problem or str(value) not in (text, text.strip()):
                        self.notes.append(problem or policy.sentence("read as", name=name, value=as_sql(value)))

    def value_of(self, operand: Token) -> object:
        if operand.kind == "parameter":
            return self.values.get(operand.text)
        number = typed_value(operand.text) if operand.kind == "number" else operand.text
        return None if operand.kind == "number" and isinstance(number, str) else number

    def beside(self, column: Column, name: str) -> object:
        operand = self._outline.beside(column, name)
        return self.value_of(operand) if operand else None
