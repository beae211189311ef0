"""A constant's page, and the later pages of the scripts that name it."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from explorer.queries.site_lists import Constant
from explorer.site.pages import paging
from explorer.site.pages.context import Context
from explorer.site.shell import Page

_FIRST_PAGE_SIZE = 20_000
_RECEIVERS = 12
_SIBLINGS = 60


def value_of(constant: Constant) -> str:
    """Flags read best in hexadecimal."""
    if isinstance(constant.value, int) and constant.is_flag:
        return hex(constant.value)
    if isinstance(constant.value, str):
        return f'"{constant.value}"'
    return "not known" if constant.value is None else str(constant.value)


def constant_pages(site: Context, name: str) -> Iterator[Page]:
    url, uses = site.urls.constant(name), site.constant_uses.get(name, [])
    pages = paging.cut((f"<li>{site.links.place(*use)}" for use in uses), _FIRST_PAGE_SIZE)
    for number, rows in enumerate(pages, 1):
        listed = Markup(f'<ul class="columns">{"".join(rows)}</ul>') + paging.pager(url, number, len(pages), "#uses")
        if number == 1:
            yield Page(url, name, _first_page(site, site.constants[name], listed))
        else:
            body = site.render("later_page.html", subject=name, heading=f"Scripts, page {number}", listed=listed)
            yield Page(site.urls.page_of(url, number), f"{name}, scripts, page {number}", body)


def _first_page(site: Context, constant: Constant, listed: Markup) -> Markup:
    family = site.families[constant.family] if constant.family else []
    others = [other for other in family if other is not constant]
    value, uses = constant.value, site.constant_uses.get(constant.name, [])
    bits = []
    if constant.is_flag and isinstance(value, int) and value.bit_count() > 1:
        bits = [
            bit.name
            for bit in others
            if isinstance(bit.value, int) and bit.value.bit_count() == 1 and bit.value & value
        ]
    return site.render(
        "constant.html",
        constant=constant,
        value=value_of(constant),
        bits=bits,
        twins=[other.name for other in others if other.value == value and value is not None][:_SIBLINGS],
        family=family,
        siblings=[other.name for other in family] if len(family) <= _SIBLINGS else [],
        receivers=site.constant_receivers.get(constant.name, Counter()).most_common(_RECEIVERS),
        in_cards=sum(use.card_id is not None for use in uses),
        uses=uses,
        listed=listed,
    )
