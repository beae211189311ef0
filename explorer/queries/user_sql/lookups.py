"""Asking the index what a name in a query means."""

import sqlite3
from functools import cached_property
from typing import Any, NamedTuple

from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.queries.spelling import MAX_TEXT, did_you_mean, fold, listed, nearest
from explorer.queries.user_sql import policy
from explorer.queries.user_sql.policy import sentence


class Meaning(NamedTuple):
    value: str | int  # the text itself if it has no one meaning
    problem: str = ""


def as_sql(value: object) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


class Lookups:
    def __init__(self, index: Index) -> None:
        self.index = index

    def rows(self, lookup: str, /, view: str | None = None, column: str = "", **params: object) -> list[Any] | None:
        """None if it would take too long, or SQLite cannot take a value."""
        db, sql = self.index.db, policy.LOOKUPS[lookup].format(view=view, column=column)
        counted = iter(range(100))  # a cached statement keeps its count of steps, so one call may come early
        db.set_progress_handler(lambda: next(counted, None) is None, policy.LOOKUP_STEPS // 100)
        try:
            return db.execute(sql, params).fetchall()
        except (sqlite3.OperationalError, OverflowError, ValueError):
            return None
        finally:
            db.set_progress_handler(None, 0)

    def names(self, lookup: str, /, **params: Any) -> list[str]:
        return [name for (name,) in self.rows(lookup, **params) or ()]

    @cached_property
    def schema(self) -> dict[str, list[str]]:
        columns: dict[str, list[str]] = {}
        for view, name in self.index.rows(policy.LOOKUPS["columns"]):
            columns.setdefault(view, []).append(name)
        return columns

    def meaning(self, kind: str, text: str, *, family: str = "", helper: object = None) -> Meaning:
        """`kind` is a value of `policy.COLUMN_KINDS`. `family` is for a constant, and `helper` for a parameter."""
        if not text.strip() or len(text) > MAX_TEXT:
            return Meaning(text)
        if kind == "constant":
            return self._constant(text, family)
        if kind == "param":
            return self._param(text, helper)
        try:
            if kind == "card":
                from explorer.queries.card_names import find_card

                return Meaning(find_card(self.index, text))
            from explorer.queries.helper_names import find_helper

            return Meaning(find_helper(self.index, text, or_undefined=True))
        except ExplorerError as error:
            return Meaning(text, str(error))

    def _constant(self, text: str, family: str) -> Meaning:
        name = text.strip()
        found = self.names("constant", value=name) or self.names("constant meanings", value=fold(name), family=family)
        if len(found) == 1:
            return Meaning(found[0])
        if found:
            return Meaning(text, sentence("ambiguous", text=name, names=listed(found)))
        close = nearest(name, ((known, known) for known in self.names("constants")))
        return Meaning(text, sentence("no constant", text=name) + did_you_mean(close))

    def _param(self, text: str, helper: object) -> Meaning:
        names, name = self.names("params", helper=helper), text.strip()
        # An overload may have parameters that the helper's own list lacks.
        if not names or text in names or self.rows("passed param", helper=helper, value=text) != []:
            return Meaning(text)
        if found := [known for known in names if fold(known) == fold(name)]:
            return Meaning(found[0])
        close = did_you_mean(nearest(name, ((known, known) for known in names), 3))
        problem = sentence("no param", helper=helper, text=name)
        return Meaning(text, problem + (close or " " + sentence("params", names=", ".join(names))))
