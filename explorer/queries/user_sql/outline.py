"""Which views a query reads, and which columns it compares with a plain value or a parameter.

This is no parser. It finds the plain comparisons in any text, also an unfinished one, and passes over the rest.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from explorer.queries.user_sql import policy

Schema = Mapping[str, Sequence[str]]
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in policy.TOKENS.items()))
_TURNED = {"above": "below", "below": "above"}


class Scope:
    """One SELECT, with the view that each alias in its FROM stands for."""

    def __init__(self, outer: "Scope | None") -> None:
        self.outer = outer
        self.views: dict[str, str] = {}
        self.in_from = False


class Token(NamedTuple):
    kind: str
    text: str  # without its quotes or a parameter's mark
    key: str  # a word or a mark in lower case, and otherwise empty
    scope: Scope


class Column(NamedTuple):
    scope: Scope
    alias: str | None
    view: str | None  # None for a column of a subquery
    name: str

    def listed_in(self, names: Sequence[str]) -> bool:
        return self.name in names or f"{self.view}.{self.name}" in names

    @property
    def kind(self) -> str | None:
        return policy.COLUMN_KINDS.get(f"{self.view}.{self.name}") or policy.COLUMN_KINDS.get(self.name)


class Comparison(NamedTuple):
    column: Column
    test: str  # a value of `policy.OPERATORS`
    operand: Token


_NOTHING = Token("", "", "", Scope(None))


def _unquoted(kind: str, text: str) -> str:
    if kind not in ("text", "quoted"):
        return text[1:] if kind == "parameter" else text
    closing = "]" if text[0] == "[" else text[0]
    return text[1:].removesuffix(closing).replace(closing * 2, closing)


def _tokens(sql: str) -> Iterator[Token]:
    scopes = [Scope(None)]  # one for each open bracket
    for match in _TOKEN.finditer(sql):
        kind = str(match.lastgroup)
        key = match[0].lower() if kind in ("word", "mark") else ""
        if key == "(":
            scopes.append(scopes[-1])
        elif key == ")" and len(scopes) > 1:
            scopes.pop()
        elif key == "select":
            scopes[-1] = Scope(scopes[-2] if len(scopes) > 1 else None)
        if kind != "comment":
            yield Token(kind, _unquoted(kind, match[0]), key, scopes[-1])


class Outline:
    def __init__(self, sql: str, schema: Schema) -> None:
        self.schema = schema
        self.tokens = list(_tokens(sql))
        self.views = list(dict.fromkeys(self._read_views()))
        self.comparisons = [found for place in range(len(self.tokens)) for found in self._comparisons_at(place)]

    def _at(self, place: int) -> Token:
        return self.tokens[place] if 0 <= place < len(self.tokens) else _NOTHING

    def _name_at(self, place: int) -> str:
        token = self._at(place)
        return token.text.lower() if token.kind in ("word", "quoted") else ""

    def _read_views(self) -> Iterator[str]:
        for place, (_, _, key, scope) in enumerate(self.tokens):
            if key == "from" or key in policy.AFTER_FROM:
                scope.in_from = key == "from"
            view = self._name_at(place + 1)
            if (key in ("from", "join") or (key == "," and scope.in_from)) and view in self.schema:
                alias = self._name_at(place + 2 + (self._at(place + 2).key == "as"))
                scope.views[alias if alias and alias not in policy.AFTER_FROM + policy.JOINING else view] = view
                yield view

    def _column_between(self, first: int, last: int) -> Column | None:
        """`name` or `alias.name`, if nothing else belongs to it."""
        name, owner = self._name_at(last), self._name_at(first) if first < last else None
        beside = (self._at(first - 1).key, self._at(last + 1).key)
        if not name or any(key in policy.COMBINING for key in beside) or beside[1] == "(":
            return None
        scope: Scope | None = self._at(last).scope
        while scope:
            for alias, view in scope.views.items():
                if owner in (None, alias) and name in self.schema[view]:
                    return Column(scope, alias, view, name)
            scope = scope.outer
        return Column(self._at(last).scope, owner, None, name)

    def _operand_at(self, place: int) -> Token | None:
        token = self._at(place)
        if token.key == "-" and self._at(place + 1).kind == "number":
            place += 1
            token = self._at(place)._replace(text=f"-{self._at(place).text}")
        # SQLite takes "text" for a string unless a column has that name.
        if token.kind == "quoted" and not any(token.text.lower() in self.schema[view] for view in self.views):
            token = token._replace(kind="text")
        is_plain = token.kind in ("text", "number", "parameter") and self._at(place + 1).key not in policy.COMBINING
        return token if is_plain else None

    def _operands_after(self, place: int) -> Iterator[Token | None]:
        if self._at(place).key == "in":
            while self._at(place + 1).key in ("(", ",") and (operand := self._operand_at(place + 2)):
                yield operand
                place += 2
        else:
            has_default = self._at(place + 1).key in ("coalesce", "ifnull")
            yield self._operand_at(place + (3 if has_default else 1))

    def _comparisons_at(self, place: int) -> Iterator[Comparison]:
        test = policy.OPERATORS.get(self._at(place).key)
        if not test:
            return
        last = place - 1
        if self._at(last).key == "not":
            last, test = last - 1, "unequal" if test == "equal" else test
        first = last - 2 if self._at(last - 1).key == "." else last
        operands = [operand for operand in self._operands_after(place) if operand]
        if operands and (column := self._column_between(first, last)):
            yield from (Comparison(column, test, operand) for operand in operands)
            return
        start = last - (self._at(last - 1).key == "-")
        if self._at(start - 1).key in policy.BEFORE_TEST and (operand := self._operand_at(start)):
            end = place + (3 if self._at(place + 2).key == "." else 1)
            if self._at(place + 1).key not in ("null", "not") and (column := self._column_between(place + 1, end)):
                yield Comparison(column, _TURNED.get(test, test), operand)

    def only_compares(self, parameter: str) -> list[Comparison]:
        """The parameter's tests for equality. None count if it is also used otherwise, as in a LIKE."""
        tests = [
            found
            for found in self.comparisons
            if found.operand[:2] == ("parameter", parameter) and found.test in ("equal", "unequal")
        ]
        uses = sum(
            token[:2] == ("parameter", parameter) and not self._is_idle(place)
            for place, token in enumerate(self.tokens)
        )
        return tests if len(tests) >= uses else []

    def _is_idle(self, place: int) -> bool:
        """Only shown, or tested for NULL."""
        after = [self._at(place + step).key for step in (1, 2, 3)]
        is_shown = after[0] == "as" and self._at(place - 1).key in ("select", ",")
        return is_shown or after[:2] == ["is", "null"] or after == ["is", "not", "null"]

    def beside(self, column: Column, name: str) -> Token | None:
        """The one value that the same SELECT asks of another column, preferably of the same view."""
        tests = [
            found
            for found in self.comparisons
            if found.test == "equal" and found.column.scope is column.scope and found.column.name == name
        ]
        own = [found for found in tests if found.column.alias == column.alias]
        # Two aliases of one view are different rows, though of one call if they are joined on it.
        others = [found for found in tests if name == "helper" or found.column.view != column.view]
        operands = [found.operand for found in own or others]
        return operands[0] if len({operand[:2] for operand in operands}) == 1 else None
