"""The tables and views, compiled for the writer."""

from typing import NamedTuple

from explorer.store import rows


class Schema(NamedTuple):
    tables_and_views: list[str]
    indexes: list[str]  # quicker to make once the rows are in
    reference: list[rows.Row]


def compile_schema() -> Schema:
    # Imported here, so that a worker can do it while the library is being linked.
    from sqlalchemy import ClauseElement, select
    from sqlalchemy.dialects import sqlite
    from sqlalchemy.schema import CreateIndex, CreateTable

    from explorer.store.tables import metadata
    from explorer.store.views import VIEWS

    dialect = sqlite.dialect()

    def sql(statement: ClauseElement) -> str:
        return str(statement.compile(dialect=dialect, compile_kwargs={"literal_binds": True})).strip()

    tables, views, reference = list(metadata.tables.values()), [], list[rows.Row]()
    for view in VIEWS:
        query = view.query()
        if view.flat:
            reference.append(view.flat.statements(view.name, sql(query)))
            tables.append(view.flat_table(view.flat))
            query = select(tables[-1])
        views.append(f"CREATE VIEW {view.name} AS {sql(query)}")
    columns = [(view, column, description) for view in VIEWS for column, description in view.columns]
    reference += (rows.Column(v.name, n, c.name, text, v.description) for n, (v, c, text) in enumerate(columns, 1))
    return Schema(
        [sql(CreateTable(table)) for table in tables] + views,
        sorted(sql(CreateIndex(index)) for table in tables for index in table.indexes),
        reference,
    )
