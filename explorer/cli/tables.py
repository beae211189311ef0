"""Rows as an aligned table, JSON or CSV. All three stream, so a result of any length takes little memory."""

import io
import sys
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from math import isinf
from unicodedata import combining, east_asian_width

from explorer.cli.output import safe, terminal_width

Row = Sequence[object]
_MEASURED_ROWS = 1000
_WIDEST_COLUMN = 72  # a longer cell is printed whole, and pushes the rest of its row along
_FEW_COLUMNS = 8


def say_rows(columns: Sequence[str], rows: Iterable[Row], format: str) -> int:
    """Returns how many rows there were."""
    return {"text": say_table, "json": _say_json_rows, "csv": say_csv}[format](columns, rows)


def width(text: str) -> int:
    """Columns on a terminal: Chinese takes two for each character."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 0 if combining(char) else 1 for char in text)


def _portable(value: object) -> object:
    """Blobs and infinities have no form in JSON or CSV, so they become text as SQLite writes them."""
    if type(value) is bytes:
        return f"x'{value.hex()}'"
    return ("Inf" if value > 0 else "-Inf") if type(value) is float and isinf(value) else value


def _cell(value: object) -> str:
    text = "" if value is None else str(_portable(value))
    return text if text.isprintable() else safe(text).replace("\n", "\\n").replace("\t", " ")


def say_table(columns: Sequence[str] | None, rows: Iterable[Row], indent: str = "") -> int:
    """Numbers are set to the right. Without column names there is no heading."""
    rest = iter(rows)
    measured = list(islice(rest, _MEASURED_ROWS))
    if columns and len(columns) == 1 and any("\n" in str(row[0]) for row in measured):
        return _say_blocks(chain(measured, rest))
    cells = [[*map(_cell, row)] for row in ([columns] if columns else []) + measured]
    widths = [min(max(map(width, column)), _WIDEST_COLUMN) for column in zip(*cells, strict=True)]
    if columns and len(columns) > _FEW_COLUMNS and sum(widths) > (terminal_width() or sum(widths)) * 1.5:
        return _say_records(columns, chain(measured, rest))
    numeric = [
        bool(measured) and all(row[place] is None or type(row[place]) in (int, float) for row in measured)
        for place in range(len(widths))
    ]
    if columns:
        cells.insert(1, ["-" * size for size in widths])
    lines = 0
    for row in chain(cells, ([*map(_cell, row)] for row in rest)):
        padded = (
            " " * (size - width(cell)) + cell if to_right else cell + " " * (size - width(cell))
            for cell, size, to_right in zip(row, widths, numeric, strict=True)
        )
        sys.stdout.write(f"{indent}{'  '.join(padded)}".rstrip(" ") + "\n")
        lines += 1
    return lines - 2 if columns else lines


def _say_blocks(rows: Iterable[Row]) -> int:
    """One column of long texts, such as scripts, keeps its lines."""
    count = 0
    for count, (value,) in enumerate(rows, 1):
        print("\n" * (count > 1) + safe("" if value is None else str(_portable(value))))
    return count


def _say_records(columns: Sequence[str], rows: Iterable[Row]) -> int:
    """A row far wider than the terminal is turned on its side."""
    count = 0
    for count, row in enumerate(rows, 1):
        print("\n" * (count > 1), end="")
        say_table(None, zip(columns, map(_cell, row), strict=True))
    return count


def _say_json_rows(columns: Sequence[str], rows: Iterable[Row]) -> int:
    import json

    from explorer.queries.column_names import distinct_names

    keys, count = distinct_names(columns), 0
    for count, row in enumerate(rows, 1):
        record = json.dumps(dict(zip(keys, map(_portable, row), strict=True)))
        sys.stdout.write(f"{'[' if count == 1 else ','}\n  {record}")
    print("\n]" if count else "[]")
    return count


def say_csv(columns: Sequence[str], rows: Iterable[Row]) -> int:
    import csv
    import re

    from explorer.queries.user_sql.policy import FORMULA

    is_formula = re.compile(FORMULA).match

    def inert(value: object) -> object:
        """A spreadsheet shows a cell that starts with an apostrophe as text."""
        if type(value) is not str:
            return value
        shown = value if value.isprintable() else "\r".join(map(safe, value.split("\r")))
        return f"'{shown}" if is_formula(value) else shown

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    writer, count = csv.writer(sys.stdout), 0
    writer.writerow(map(inert, columns))
    for row in rows:
        writer.writerow(map(inert, map(_portable, row)))
        count += 1
    return count
