"""The parts of the site that run in the browser: search box, explorer, precedents, SQL console and insights.

Scripts find the site's root from their own address, so pages need to pass them nothing.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from explorer.queries.index import Index
from explorer.site.interactive import bodies, precedent_data, publishing, scripts, search_data
from explorer.site.interactive.bodies import search_box
from explorer.site.interactive.scripts import ASSETS
from explorer.site.interactive.search_data import Guide

__all__ = ["HEAD", "PAGES", "PARTS", "Guide", "Page", "Part", "search_box"]


class Page(NamedTuple):
    url: str
    title: str
    body: Callable[[Index], str]


class Part(NamedTuple):
    """Files that are written together. No part depends on another."""

    prefix: str  # every file of the part has a path that starts with this
    write: Callable[[Index, Path, Sequence[Guide]], None]
    lists_guides: bool = False  # the others need not wait for MkDocs


PAGES = (
    Page("explorer/", "Explorer", bodies.explorer),
    Page("precedents/", "Precedents", bodies.precedents),
    Page("sql/", "SQL console", bodies.console),
    Page("insights/", "Insights", bodies.insights),
)

# Every page loads these; the scripts are modules.
HEAD = (f"{ASSETS}/search-box.css", f"{ASSETS}/page.js", f"{ASSETS}/search-box.js")

# The slowest comes first.
PARTS = (
    Part(publishing.CONSOLE, lambda index, out, _: publishing.write_console(index, out)),
    Part(precedent_data.PRECEDENTS, lambda index, out, _: precedent_data.write_precedents(index, out)),
    Part(search_data.CODE, lambda index, out, _: search_data.write_code(index, out)),
    Part(search_data.TEXTS, lambda index, out, _: search_data.write_texts(index, out)),
    Part(search_data.NAMES, search_data.write_names, lists_guides=True),
    Part(ASSETS, lambda _, out, __: scripts.write_scripts(out)),
)
