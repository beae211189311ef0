"""The Python API. See docs/python.md."""

import os
import sqlite3
import warnings
from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.model.errors import ExplorerError, SqlHint
from explorer.project.cards import indexed_card, named_card
from explorer.project.opening import ProjectIndex, open_index
from explorer.queries import cards, examples, helpers, matches, reach, search, sql, stats, support
from explorer.queries.card_names import find_card
from explorer.queries.column_names import distinct_names
from explorer.queries.guard import guarded_connection
from explorer.queries.where import Where
from explorer.workspace import project_folder

if TYPE_CHECKING:  # each takes longer to import than a look-up takes to run
    from pandas import DataFrame
    from sqlalchemy import Engine, SelectBase, Table

    from explorer.draft.drafter import Draft
    from explorer.queries.precedents import ClausePrecedents
    from explorer.queries.similar import Similar


_warn = partial(warnings.warn, stacklevel=3)  # from a function that a method calls


def _bindable(params: sql.Params) -> sql.Params:
    """SQLite would take a NumPy number, such as a passcode from a DataFrame, for a blob that equals nothing."""
    from numpy import generic

    def plain(value: object) -> object:
        return value.item() if isinstance(value, generic) else value

    return {k: plain(v) for k, v in params.items()} if isinstance(params, Mapping) else [*map(plain, params)]


def _compiled(query: "SelectBase", params: sql.Params) -> tuple[str, sql.Params]:
    from sqlalchemy import Executable
    from sqlalchemy.dialects import sqlite
    from sqlalchemy.exc import SQLAlchemyError

    if not isinstance(query, Executable):
        raise ExplorerError(f"A query is SQL, a file or a select(), and not of the type {type(query).__name__}.")
    if not isinstance(params, Mapping):
        raise ExplorerError("Give the parameters of a select() as a dict.")
    try:
        expanded = query.compile(dialect=sqlite.dialect()).construct_expanded_state(params)
    except SQLAlchemyError as error:
        raise ExplorerError(f"SQLAlchemy cannot compile the query: {error.args[0]}.") from error
    return expanded.statement, expanded.positional_parameters


class Explorer:
    """A read-only view of a project's index, or of one index file.

    A project's index is brought up to date before each call. The file is open only during a call, so
    `rush-explorer index` can replace it at any time, also on Windows.
    """

    def __init__(self, db: str | os.PathLike[str] | None = None) -> None:
        """`db` is a project's folder, or an index file to read as it is. Default: the project of the current folder."""
        is_file = db is not None and not os.path.isdir(db)
        self._db = Path(db).absolute() if db is not None and is_file else None
        self._project = None if is_file else project_folder() if db is None else Path(os.path.abspath(db))
        with self._open(views_only=True) as index:
            self.path = index.file.absolute()

    def _open(self, views_only: bool = False) -> ProjectIndex:
        return open_index(self._db, partial(warnings.warn, stacklevel=4), project=self._project, views_only=views_only)

    def _connect(self) -> sqlite3.Connection:
        with self._open(views_only=True) as index:
            return guarded_connection(index.path)

    def __repr__(self) -> str:
        return f"Explorer({str(self.path)!r})"

    def sql(self, query: "str | os.PathLike[str] | SelectBase", params: sql.Params | None = None) -> "DataFrame":
        """Run SQL, a `.sql` file, a saved query or a `select()`. `params` is a dict, or a sequence for `?` marks."""
        import pandas as pd

        if not isinstance(query, str | os.PathLike):
            query, params = _compiled(query, params or {})
        params = _bindable(() if params is None else params)
        with (
            self._open(views_only=True) as index,
            sql.run_sql(index, sql.resolve_query(query, params), params) as result,
        ):
            names = distinct_names(result.columns)
            columns = list(zip(*result.rows, strict=True)) or [()] * len(names)
            for hint in result.hints():
                warnings.warn(hint.text, SqlHint, stacklevel=2)
        # Left to itself, pandas turns a column of passcodes with one NULL into floats.
        dtypes = ("Int64" if set(map(type, values)) == {int, type(None)} else None for values in columns)
        return pd.DataFrame({n: pd.Series(v, dtype=t) for n, v, t in zip(names, columns, dtypes, strict=True)})

    @cached_property
    def engine(self) -> "Engine":
        """A SQLAlchemy engine with the same limits as `sql`."""
        from sqlalchemy import NullPool, create_engine

        return create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @cached_property
    def tables(self) -> "Mapping[str, Table]":
        """Each view by its name, as a SQLAlchemy table for `select()`."""
        from explorer.store.views import public_tables

        return public_tables()

    def card(self, card: str | int | os.PathLike[str]) -> cards.Card:
        """A card by passcode, name or set number, or a script, indexed or not."""
        with self._open() as index:
            return named_card(index, card)

    def helper(self, name: str) -> helpers.Helper:
        """A helper's contract, source and use."""
        with self._open() as index:
            return helpers.helper(index, name)

    def examples(self, helper: str, where: Where | None = None, limit: int | None = None) -> list[examples.Example]:
        """The best real uses of a helper. `where` maps parameters to what they must be given."""
        with self._open() as index:
            return examples.examples(index, helper, where or (), limit, repeats=limit is not None)

    def callsites(self, helper: str, where: Where | None = None) -> list[helpers.Callsite]:
        """Every use of a helper, with its arguments."""
        with self._open() as index:
            return helpers.callsites(index, helper, where or ())

    def search(
        self,
        text: str,
        mode: str = "all",
        limit: int = search.DEFAULT_LIMIT,
        *,
        exact: bool = False,
        regex: bool = False,
    ) -> list[search.Hit]:
        """Up to `limit` each of cards, helpers and constants, the best first, then of card texts and lines of code."""
        with self._open() as index:
            return search.search(index, text, mode, limit, exact=exact, regex=regex)

    def impact(self, helper: str) -> reach.Impact:
        """The cards that a helper reaches, each with its path."""
        with self._open() as index:
            return reach.impact(index, helper)

    def unused_helpers(self) -> list[reach.UnusedHelper]:
        """Library helpers that no card reaches."""
        with self._open() as index:
            return reach.unused_helpers(index)

    def matches(self, card: str | int, filter: str | int) -> matches.Matches:
        """The cards that one of a card's filters can accept. `filter` is a name or a line number."""
        with self._open() as index:
            return matches.matches(index, indexed_card(index, card, _warn), filter)

    def support(self, card: str | int, broad: bool = False) -> list[support.Support]:
        """The effects that can search, Set, summon, equip or use a card as material, the most specific first."""
        with self._open() as index:
            card_id = find_card(index, card)
            return support.specific_support(index, card_id) + (support.broad_support(index, card_id) if broad else [])

    def similar(self, card: str | int | None = None, *, text: str | None = None, limit: int = 10) -> "list[Similar]":
        """The cards nearest to a card, or to a card text."""
        from explorer.queries.similar import similar_to_card, similar_to_text

        with self._open() as index:
            if card is not None and text is None:
                return similar_to_card(index, indexed_card(index, card, _warn), limit)
            if text is not None and card is None:
                return similar_to_text(index, text, limit)
        raise ExplorerError("Give either a card or a text.")

    def precedents(self, card: str | int | None = None, *, text: str | None = None) -> "list[ClausePrecedents]":
        """Each clause of a card or a text, with the code that other cards use for it."""
        from explorer.queries.precedents import TextSearch
        from explorer.queries.similar import search_for_card

        with self._open() as index:
            if card is not None and text is None:
                return search_for_card(index, find_card(index, card)).by_clause()
            if text is not None and card is None:
                return TextSearch(index, text).by_clause()
        raise ExplorerError("Give either a card or a text.")

    def draft(
        self,
        card: str | int | None = None,
        *,
        text: str | None = None,
        type: str | None = None,
        language: str | None = None,
    ) -> "Draft":
        """A script for a card of the database, or for a text. `type` is the card's, if a text does not show it."""
        from explorer.project.drafting import draft

        with self._open() as index:
            return draft(index, card, text, type, language)

    def stats(self) -> stats.Stats:
        """What the index holds, in figures."""
        with self._open() as index:
            return stats.stats(index)
