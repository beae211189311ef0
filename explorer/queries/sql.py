"""Running a user's SQL, and explaining why it failed."""

import os
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, BinaryIO, NamedTuple

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.guard import MAX_QUERY_BYTES, guarded_connection
from explorer.queries.index import Index

Params = Mapping[str, object] | Sequence[object]
_STATEMENT = r"(?i)\s*(--|/\*|(select|with|values|explain)\s)"
_KEYWORDS = {"select", "with", "vacuum", "analyze", "reindex", "begin", "commit", "end", "rollback"}
_WRITING = r"not authorized|authorization denied|readonly|cannot modify|may not be|too many attached"


class Result(NamedTuple):
    columns: list[str]  # as SQLite names them, so two may be equal
    rows: Iterator[tuple[Any, ...]]


def distinct_names(columns: Sequence[str]) -> list[str]:
    """For keys: the second `name` becomes `name_2`."""
    names: list[str] = []
    for column in columns:
        name, number = column, 1
        while name in names or (number > 1 and name in columns):
            number += 1
            name = f"{column}_{number}"
        names.append(name)
    return names


def read_query(file: BinaryIO, name: str) -> str:
    data = file.read(MAX_QUERY_BYTES + 1)
    _check_length(len(data))
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))  # SQLite ends a `--` comment only at LF
    except UnicodeDecodeError as error:
        raise ExplorerError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error


def _check_length(length: int) -> None:
    if length > MAX_QUERY_BYTES:
        raise ExplorerError(f"The query is longer than {MAX_QUERY_BYTES:,} bytes.")


def resolve_query(query: str | os.PathLike[str], params: Params = ()) -> str:
    """The SQL for a query, a `.sql` file or the name of a saved query."""
    text = os.fspath(query)
    is_file_name = text.lower().endswith(".sql") and (os.path.isfile(text) or not re.match(_STATEMENT, text))
    if is_file_name or not isinstance(query, str):
        try:
            with open(text, "rb") as file:
                return read_query(file, text)
        except OSError as error:
            raise ExplorerError(f"Cannot read {text}: {error.strerror}.") from error
    if not re.fullmatch(r"\w[\w-]*", text) or text.lower() in _KEYWORDS:
        return text
    from explorer.queries.saved import saved_names, saved_query
    from explorer.queries.spelling import did_you_mean, nearest, typed

    name = text.lower().replace("_", "-")
    if name not in saved_names():
        close = did_you_mean(nearest(typed(name, "query's name"), ((known, known) for known in saved_names())))
        raise NotFoundError(
            f"{text} is neither SQL nor a saved query.{close} `rush-explorer sql --list` shows the saved ones."
        )
    return saved_query(name).sql_without(params if isinstance(params, Mapping) else ())


@contextmanager
def run_sql(index: Index, sql: str, params: Params = ()) -> Iterator[Result]:
    """Rows are read as they are asked for, and only inside the `with` block."""
    _check_length(len(sql))
    if isinstance(params, Mapping):
        marks = re.findall(r"[:@$](\w+)", sql)
        if unknown := [name for name in params if name not in marks]:
            raise ExplorerError(f"The query has no parameter :{unknown[0]}.")
        params = dict(params)
    with closing(guarded_connection(index.path)) as db:
        try:
            try:
                cursor = db.execute(sql, params)
            except (OverflowError, ValueError) as error:  # a number past 64 bits, or text that is not Unicode
                raise ExplorerError(f"SQLite cannot take the query or a parameter: {error}.") from error
            if cursor.description is None:
                raise ExplorerError("The query is empty, or is not one that gives rows.")
            yield Result([column[0] for column in cursor.description], cursor)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None
            raise ExplorerError(_explain(index, sql, " ".join(str(error).split()).rstrip("."))) from error


def _explain(index: Index, sql: str, message: str) -> str:
    from explorer.queries.spelling import did_you_mean, listed, nearest

    columns: dict[str, list[str]] = {}
    for view, name in index.rows("SELECT view, name FROM _column ORDER BY position"):
        columns.setdefault(view, []).append(name)
    problem, _, name = message.partition(": ")
    name = name.rpartition(".")[2]
    hint = ""
    if problem == "no such table":
        hint = did_you_mean(nearest(name, ((view, view) for view in columns), 3))
        hint = hint or f" The views are {', '.join(columns)}."
    elif problem == "no such column":
        words = re.findall(r"\w+", sql.lower())
        used = [view for view in columns if view in words]
        spellings = ((column, f"{view}.{column}") for view in used for column in columns[view])
        elsewhere = [view for view in columns if name.lower() in columns[view]]
        hint = did_you_mean(nearest(name, spellings, 3))
        if elsewhere and not set(elsewhere) & set(used):
            hint += f" It is a column of {listed(elsewhere, 'and')}."
        elif index.value("SELECT 1 FROM _constant WHERE name = ?", name):
            hint = f" Write '{name}' for the name, or (SELECT value FROM constants WHERE name = '{name}')."
        elif not hint and used:
            hint = "".join(f" `{view}` has {', '.join(columns[view])}." for view in used[:2])
    elif re.search(_WRITING, message):
        return f"The index is read-only: a query cannot write, attach, set a pragma or load anything ({message})."
    elif "one statement at a time" in message:
        return "Give one SQL statement at a time."
    elif "has no name" in message:
        return "Name the query's parameters, as in :card, since their values are given by name."
    elif missing := re.search(r"value for binding (?:parameter )?(\S+)", message):
        return f"The query needs a value for its parameter {missing[1]}."
    return f"SQL error: {message}.{hint}"
