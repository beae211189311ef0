"""The generated pages. A topic is a URL with the pages below it, such as a helper and its pages of callsites."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from explorer.queries.index import Index
from explorer.site import interactive
from explorer.site.pages import card, constant, helper, library, lists, tips
from explorer.site.pages.context import Context
from explorer.site.shell import SECTIONS, Page
from explorer.site.urls import Urls

Kind = Literal["section", "library", "constant", "helper", "card"]
Neighbours = Mapping[int, card.Similar]

# The files that are not pages.
PARTS = (*interactive.PARTS, interactive.Part(tips.TIPS, tips.write_tips))

_SIMILAR_CARDS = 6
_LISTS = {
    "cards": lists.card_list,
    "helpers": lists.helper_list,
    "constants": lists.constant_list,
    "findings": lists.finding_list,
}


class Topic(NamedTuple):
    kind: Kind
    name: str


def list_topics(index: Index) -> dict[str, Topic]:
    """By URL."""
    urls = Urls(index)
    files = index.column("SELECT name FROM _script WHERE card_id IS NULL")
    return (
        {f"{section}/": Topic("section", section) for section in SECTIONS}
        | {urls.library(name): Topic("library", name) for name in files}
        | {urls.constant(name): Topic("constant", name) for name in index.column("SELECT name FROM constants")}
        | {urls.helper(name): Topic("helper", name) for name in index.column("SELECT helper FROM helpers")}
        | {urls.card(number): Topic("card", str(number)) for number in index.column("SELECT card_id FROM _card")}
    )


def find_neighbours(index: Index) -> Neighbours:
    from explorer.queries.similar import all_similar  # NumPy is slow to import

    found = all_similar(index, _SIMILAR_CARDS)
    return {card_id: [(other.card_id, other.score) for other in others] for card_id, others in found.items()}


def render(site: Context, topic: Topic, neighbours: Neighbours) -> Iterable[Page]:
    match topic:
        case "card", passcode:
            return [card.card_page(site, int(passcode), neighbours.get(int(passcode), ()))]
        case "helper", name:
            return helper.helper_pages(site, name)
        case "constant", name:
            return constant.constant_pages(site, name)
        case "library", name:
            return [library.library_page(site, name)]
        case "section", "library":
            return [library.library_list(site)]
        case "section", section if section in _LISTS:
            return _LISTS[section](site)
    return [Page(url, title, body(site.index)) for url, title, body in interactive.PAGES if url == f"{topic.name}/"]
