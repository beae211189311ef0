"""The generated part of docs/sql.md. `python -m tests.queries.sql_page` refreshes it."""

from explorer.queries.saved import saved_queries
from explorer.resources import ROOT
from explorer.store.views import VIEWS

PAGE = ROOT / "docs" / "sql.md"
MARK = "python -m tests.queries.sql_page -->\n"


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *([cell.replace("|", r"\|") for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def parameters(query):
    is_literal = {name: default != "NULL" and default[0] != "(" for name, default in query.params.items()}
    return ", ".join(f"`{n}={v.strip(chr(39))}`" if is_literal[n] else f"`{n}`" for n, v in query.params.items())


def page():
    saved = [(f"`{q.name}`", f"{q.title}. {q.description}", parameters(q)) for q in saved_queries()]
    parts = [
        PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK.rstrip(),
        "## Saved queries",
        "Run one by its name, and set a parameter with `--param NAME=VALUE`. Every parameter has a default.\n"
        "`rush-explorer sql --list NAME` prints the SQL.",
        table(("Name", "Answers", "Parameters"), saved),
        "## Views",
        table(("View", "Holds"), [(f"[`{view.name}`](#{view.name})", view.description) for view in VIEWS]),
    ]
    for view in VIEWS:
        columns = [(f"`{column.name}`", description) for column, description in view.columns]
        parts += [f"### {view.name}", view.description, table(("Column", "Meaning"), columns)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
