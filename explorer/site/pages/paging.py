"""Long lists, cut into pages by their size."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from markupsafe import Markup

from explorer.site.markup import link
from explorer.site.urls import Urls

# In characters. A page stays under 500 KB although a Chinese character takes three bytes and a link grows by depth.
PAGE_SIZE = 200_000
_NEARBY_PAGES = 3

Item = TypeVar("Item")


def batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def cut(rows: Iterable[str], first_size: int = PAGE_SIZE, size: int = PAGE_SIZE) -> list[list[str]]:
    """There is always a first page."""
    pages: list[list[str]] = [[]]
    room = first_size
    for row in rows:
        if len(row) > room and pages[-1]:
            pages.append([])
            room = size
        pages[-1].append(row)
        room -= len(row)
    return pages


def pager(url: str, current: int, count: int, anchor: str = "") -> Markup:
    if count == 1:
        return Markup()

    def to(number: int, text: object) -> str:
        return link(Urls.page_of(url, number) + (anchor if number == 1 else ""), str(text))

    parts = [to(current - 1, "Previous")] if current > 1 else []
    for number in range(1, count + 1):
        if number == current:
            parts.append(f'<strong aria-current="page">{number}</strong>')
        elif number in (1, count) or abs(number - current) <= _NEARBY_PAGES:
            parts.append(to(number, number))
        elif parts[-1] != "…":
            parts.append("…")
    parts += [to(current + 1, "Next")] if current < count else []
    return Markup(f'<p class="pager" data-pages="{count}">{" ".join(parts)}</p>')
