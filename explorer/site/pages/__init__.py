"""The generated pages. A topic is a URL with the pages below it, such as a helper and its pages of callsites."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from explorer.queries.index import Index
from explorer.queries.similar import ScriptTraits, all_similar
from explorer.site import interactive
from explorer.site.pages import card, constant, helper, library, lists, tips
from explorer.site.pages.context import Context
from explorer.site.shell import SECTIONS, Page
from explorer.site.urls import Urls

Kind = Literal["interactive", "list", "library", "constant", "helper", "card"]
Neighbours = Mapping[int, card.Similar]

# The files that are not pages.
PARTS = (*interactive.PARTS, interactive.Part(tips.TIPS, tips.write_tips))

_SIMILAR_CARDS = 6
_LISTS = {
    "cards": lists.card_list,
    "helpers": lists.helper_list,
    "constants": lists.constant_list,
    "library": library.library_list,
    "findings": lists.finding_list,
}


class Topic(NamedTuple):
    kind: Kind
    name: str


def list_topics(index: Index) -> dict[str, Topic]:
    """By URL."""
    urls = Urls(index)
    files = index.column("SELECT script FROM scripts WHERE card_id IS NULL")
    return (
        {f"{section}/": Topic("list" if section in _LISTS else "interactive", section) for section in SECTIONS}
        | {urls.library(name): Topic("library", name) for name in files}
        | {urls.constant(name): Topic("constant", name) for name in index.column("SELECT name FROM constants")}
        | {urls.helper(name): Topic("helper", name) for name in index.column("SELECT helper FROM helpers")}
        | {urls.card(number): Topic("card", str(number)) for number in index.column("SELECT card_id FROM cards")}
    )


def find_neighbours(index: Index) -> Neighbours:
    return {card_id: _as_shown(near) for card_id, near in all_similar(index, _SIMILAR_CARDS).items()}


def neighbours_of(scripts: ScriptTraits, card_id: int) -> Neighbours:
    """One card's part of `find_neighbours`."""
    return {card_id: _as_shown(scripts.nearest(card_id, _SIMILAR_CARDS))}


def _as_shown(near: card.Similar) -> card.Similar:
    """Any edit moves every score a little. In whole percent most stay the same, and their pages are kept."""
    return [(other, round(100 * score) / 100) for other, score in near]


def render(site: Context, kind: Kind, names: Sequence[str], neighbours: Neighbours) -> Iterator[Page]:
    """The pages of some topics of one kind."""
    if kind == "card":
        yield from card.card_pages(site, [*map(int, names)], neighbours)
    elif kind == "helper":
        yield from helper.helper_pages(site, names)
    else:
        for name in names:
            yield from _render_one(site, kind, name)


def _render_one(site: Context, kind: Kind, name: str) -> Iterable[Page]:
    if kind == "constant":
        return constant.constant_pages(site, name)
    if kind == "library":
        return [library.library_page(site, name)]
    if kind == "list":
        return _LISTS[name](site)
    return [Page(url, title, body(site.index)) for url, title, body in interactive.PAGES if url == f"{name}/"]
