"""The HTML of the interactive pages. Each is one folder below the site's root."""

import re
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from explorer.queries.index import Index
from explorer.queries.insights import Insights
from explorer.queries.saved import saved_queries
from explorer.site.interactive.charts import all_charts
from explorer.site.interactive.publishing import DATABASE
from explorer.site.interactive.scripts import ASSETS


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("explorer.site.interactive"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["with_code"] = _with_code
    return templates


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", escape(text)))


def _render(name: str, root: str = "../", **values: object) -> str:
    return _templates().get_template(name).render(root=root, assets=root + ASSETS, **values)


@cache
def search_box(root: str) -> str:
    """`root` leads from the page to the site's root, and is empty or ends with a slash."""
    return _render("search-box.html", root)


def explorer(index: Index) -> str:
    return _render("explorer.html")


def console(index: Index) -> str:
    columns = index.rows("SELECT view, view_description, name, description FROM view_columns ORDER BY position")
    return _render(
        "console.html",
        database=DATABASE,
        saved=[(query, {f":{name}": sql for name, sql in query.params.items()}) for query in saved_queries()],
        views=groupby(columns, key=lambda column: column[:2]),
    )


def insights(index: Index) -> str:
    return _render("insights.html", charts=all_charts(Insights(index)))
