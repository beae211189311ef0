"""The list of library files with the corpus's sources, and each file's page."""

from collections import Counter
from collections.abc import Iterator

from explorer.site.pages.context import Context
from explorer.site.shell import Page

_SOURCE_BYTES = 390_000
_OUTLINE_ENTRIES = 600


def library_list(site: Context) -> Iterator[Page]:
    body = site.render(
        "library_list.html",
        helpers=Counter(helper.script for helper in site.helpers),
        constants=Counter(constant.script for constant in site.constants.values()),
    )
    yield Page("library/", "Library", body)


def library_page(site: Context, script: str) -> Page:
    file = site.library_files[script]
    outline = [(helper.line or 1, helper.helper) for helper in site.helpers if helper.script == script]
    for family, members in site.families.items():
        if family and (lines := [constant.line or 1 for constant in members if constant.script == script]):
            outline.append((min(lines), f"{family} constants"))
    body = site.render(
        "library_file.html",
        file=file,
        outline=sorted(outline)[:_OUTLINE_ENTRIES],
        listing=site.listings.whole(script, site.remarks(script), _SOURCE_BYTES),
    )
    return Page(site.urls.library(script), script, body)
