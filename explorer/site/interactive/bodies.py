"""The HTML of the interactive pages. Each is one folder below the site's root."""

import re
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from explorer.browser.bundle import source_digest
from explorer.queries.index import Index
from explorer.queries.insights import Insights
from explorer.queries.saved import saved_queries
from explorer.queries.user_sql import policy
from explorer.resources import ROOT
from explorer.site.interactive import precedent_data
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
    templates.policies["json.dumps_kwargs"] = {}  # the order of the policy's keys matters
    templates.globals["build"] = source_digest()[:8]  # so that no browser runs an old script on a new page
    return templates


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _render(name: str, root: str = "../", **values: object) -> str:
    return _templates().get_template(name).render(root=root, assets=root + ASSETS, **values)


@cache
def search_box(root: str) -> str:
    """`root` leads from the page to the site's root, and is empty or ends with a slash."""
    return _render("search-box.html", root)


def explorer(index: Index) -> str:
    return _render("explorer.html")


def precedents(index: Index) -> str:
    return _render("precedents.html", rules=precedent_data.rules())


def recipes() -> list[tuple[str, str]]:
    """The title and SQL of each recipe in the manual."""
    manual = (ROOT / "docs" / "sql.md").read_text(encoding="utf-8")
    section = manual.partition("\n## Recipes\n")[2].partition("\n## ")[0]
    return re.findall(r"\n((?:.+\n)*?.+):\n\n```sql\n([^`]+)\n```", section)


def console(index: Index) -> str:
    columns = index.rows("SELECT view, view_description, name, description FROM view_columns ORDER BY position")
    return _render(
        "console.html",
        database=DATABASE,
        policy=policy.as_data(),
        saved=saved_queries(),
        recipes=recipes(),
        views=groupby(columns, key=lambda column: column[:2]),
    )


def insights(index: Index) -> str:
    return _render("insights.html", charts=all_charts(Insights(index)))
