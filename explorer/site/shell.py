"""The frame that the theme draws around a section's pages, captured once and filled thousands of times."""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from explorer.model.errors import ExplorerError

SECTIONS = ("explorer", "precedents", "cards", "helpers", "constants", "library", "sql", "insights", "findings")
TITLE_MARK = "rush-explorer:title"
BODY_MARK = "rush-explorer:body"

# An attribute that starts with this is a path from the top of the site. Escaped text holds no quote, so it never is.
_FROM_ROOT = '="~/'
# So that a browser can translate a page and leave its code alone.
_CODE, _UNTRANSLATED = "<code", "<code translate=no"
_BETWEEN_TAGS = re.compile(r">\s*\n\s*")
# These would name the placeholder page and its neighbours.
_PAGE_LINKS = re.compile(r'<link rel="(?:canonical|prev|next)"[^>]*>')


class Page(NamedTuple):
    url: str
    title: str
    body: str


def root_of(url: str) -> str:
    return "../" * url.count("/") or "./"


def relative_to(url: str, html: str) -> str:
    return html.replace(_FROM_ROOT, f'="{root_of(url)}').replace(_CODE, _UNTRANSLATED)


class Shell(NamedTuple):
    before_title: str
    before_body: str
    after_body: str

    @classmethod
    def capture(cls, section: str, html: str) -> "Shell":
        """From the placeholder page at `<section>/`."""
        for mark in (TITLE_MARK, BODY_MARK):
            if html.count(mark) != 1:
                raise ExplorerError(
                    f"The theme's page for {section}/ holds `{mark}` {html.count(mark)} times, not once."
                    " Check the theme in mkdocs.yml and the version of mkdocs-material."
                )
        html = _PAGE_LINKS.sub("", _BETWEEN_TAGS.sub(">", html.strip())).replace('="../', _FROM_ROOT)
        return cls(*re.split(f"{TITLE_MARK}|{BODY_MARK}", html))

    def fill(self, page: Page) -> bytes:
        root = root_of(page.url)
        before_title, before_body, after_body = _frame_at(self, root)
        return b"".join((before_title, escape(page.title).encode(), before_body, _at(root, page.body), after_body))


@lru_cache(64)
def _frame_at(shell: Shell, root: str) -> list[bytes]:
    return [_at(root, part) for part in shell]


def _at(root: str, html: str) -> bytes:
    # As bytes: one Chinese character makes a whole string twice as wide, and slower to search.
    # `re` searches once, and `replace` twice.
    rooted = re.sub(_FROM_ROOT.encode(), f'="{root}'.encode(), html.encode())
    return re.sub(_CODE.encode(), _UNTRANSLATED.encode(), rooted)
