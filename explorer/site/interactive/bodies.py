"""The HTML of the interactive pages. Each is one folder below the site's root."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from explorer.queries.index import Index
from explorer.site.interactive.publishing import ASSETS, DATABASE


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("explorer.site.interactive"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _render(name: str, root: str = "../", **values: object) -> str:
    return _templates().get_template(name).render(root=root, assets=root + ASSETS, **values)


@cache
def search_box(root: str) -> str:
    """`root` leads from the page to the site's root, and is empty or ends with a slash."""
    return _render("search-box.html", root)


def explorer(index: Index) -> str:
    return _render("explorer.html")


def console(index: Index) -> str:
    return _render("console.html", database=DATABASE)


def insights(index: Index) -> str:
    return _render("insights.html")
