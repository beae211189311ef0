"""The generated pages. A topic is a URL with the pages below it, such as a helper and its pages of callsites."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from explorer.queries.index import Index
from explorer.site import interactive
from explorer.site.shell import SECTIONS, Page
from explorer.site.urls import Urls

Neighbours = Mapping[Any, Any]


def find_neighbours(index: Index) -> Neighbours:
    return {}


def list_topics(index: Index) -> dict[str, Any]:
    urls = Urls(index)
    topics: dict[str, Any] = {f"{section}/": None for section in SECTIONS}
    topics |= {urls.library(name): name for (name,) in index.rows("SELECT script FROM scripts WHERE card_id IS NULL")}
    topics |= {urls.helper(name): name for (name,) in index.rows("SELECT helper FROM helpers")}
    topics |= {urls.constant(name): name for (name,) in index.rows("SELECT name FROM constants")}
    topics |= {urls.card(card_id): card_id for (card_id,) in index.rows("SELECT card_id FROM cards")}
    return topics


class Pages:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.topics = list_topics(index)

    def render(self, topic: str, neighbours: Neighbours, mentions: Mapping[str, Any]) -> Iterator[Page]:
        for url, title, body in interactive.PAGES:
            if url == topic:
                yield Page(url, title, body(self.index))
                return
        key = self.topics[topic]
        source = self.index.value("SELECT source FROM scripts WHERE card_id = ?1 OR script = ?1", key) or ""
        lines = "".join(f'<span id="L{n}">{escape(line)}\n</span>' for n, line in enumerate(source.split("\n"), 1))
        title = str(key or topic)
        yield Page(topic, title, f"<h1>{escape(title)}</h1><pre>{lines}</pre>")
