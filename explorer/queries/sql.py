"""Running a user's SQL, and explaining why it failed."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from explorer.model.errors import ExplorerError, NotFoundError
from explorer.queries.guard import guarded_connection
from explorer.queries.index import Index
from explorer.queries.user_sql.hints import Hint, hints
from explorer.queries.user_sql.lookups import Lookups
from explorer.queries.user_sql.outline import Outline
from explorer.queries.user_sql.parameters import Bindings
from explorer.queries.user_sql.policy import MAX_QUERY_BYTES, WRITING, sentence

Params = Mapping[str, object] | Sequence[object]
_STATEMENT = r"(?i)\s*(--|/\*|(select|with|values|explain)\s)"
_KEYWORDS = {"select", "with", "vacuum", "analyze", "reindex", "begin", "commit", "end", "rollback"}


class Result(NamedTuple):
    columns: list[str]  # as SQLite names them, so two may be equal
    rows: Iterator[tuple[Any, ...]]
    hints: Callable[[], list[Hint]]


def read_query(file: BinaryIO, name: str) -> str:
    data = file.read(MAX_QUERY_BYTES + 1)
    _check_length(len(data))
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))  # SQLite ends a `--` comment only at LF
    except UnicodeDecodeError as error:
        raise ExplorerError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error


def _check_length(length: int) -> None:
    if length > MAX_QUERY_BYTES:
        raise ExplorerError(sentence("too long", limit=f"{MAX_QUERY_BYTES:,}"))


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
    _check_length(len(sql.encode(errors="replace")))
    lookups = Lookups(index)
    outline = Outline(sql, lookups.schema)
    named = params if isinstance(params, Mapping) else {}
    if unknown := [name for name in named if name not in re.findall(r"[:@$](\w+)", sql)]:
        raise ExplorerError(f"The query has no parameter :{unknown[0]}.")
    bindings = Bindings(lookups, outline, named)
    with closing(guarded_connection(index.path)) as db:
        try:
            try:
                cursor = db.execute(sql, bindings.values if isinstance(params, Mapping) else params)
            except (OverflowError, ValueError) as error:  # a number past 64 bits, or text that is not Unicode
                raise ExplorerError(f"SQLite cannot take the query or a parameter: {error}.") from error
            if cursor.description is None:
                raise ExplorerError(sentence("empty"))
            first = cursor.fetchmany(1)
            found_nothing = not first or not any(first[0])  # as a count of 0 is
            columns = [column[0] for column in cursor.description]
            yield Result(columns, chain(first, cursor), lambda: hints(lookups, outline, bindings, found_nothing))
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None
            raise ExplorerError(_explain(lookups, outline, " ".join(str(error).split()).rstrip("."))) from error


def _explain(lookups: Lookups, outline: Outline, message: str) -> str:
    from explorer.queries.user_sql.errors import remedy

    if re.search(WRITING, message):
        return sentence("read-only", message=message)
    if "one statement at a time" in message:
        return sentence("several statements")
    if "has no name" in message:
        return sentence("unnamed parameter")
    if missing := re.search(r"value for binding (?:parameter )?(\S+)", message):
        return sentence("missing parameter", name=missing[1])
    return f"SQL error: {message}. {remedy(lookups, outline, message)}".rstrip()
