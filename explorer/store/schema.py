"""The tables and views, compiled for the writer."""

from typing import NamedTuple

from explorer.store import rows


class Schema(NamedTuple):
    tables_and_views: list[str]
    indexes: list[str]  # quicker to make once the rows are in
    reference: list[rows.Column]


def compile_schema() -> Schema:
    # Imported here, so that a worker can do it while the library is being linked.
    from sqlalchemy import ClauseElement
    from sqlalchemy.dialects import sqlite
    from sqlalchemy.schema import CreateIndex, CreateTable

    from explorer.store.tables import metadata
    from explorer.store.views import VIEWS

    dialect = sqlite.dialect()

    def sql(statement: ClauseElement) -> str:
        return str(statement.compile(dialect=dialect, compile_kwargs={"literal_binds": True})).strip()

    tables = metadata.tables.values()
    columns = [(view, column, description) for view in VIEWS for column, description in view.columns]
    return Schema(
        [sql(CreateTable(table)) for table in tables] + [f"CREATE VIEW {v.name} AS {sql(v.query())}" for v in VIEWS],
        sorted(sql(CreateIndex(index)) for table in tables for index in table.indexes),
        [rows.Column(view.name, n, c.name, text, view.description) for n, (view, c, text) in enumerate(columns, 1)],
    )
