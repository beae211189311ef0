"""Writes every generated page, on all cores. The pool starts early, so that it works while MkDocs renders `docs/`."""

import gc
import gzip
import os
import signal
import threading
from collections.abc import Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from html import escape
from multiprocessing import parent_process
from pathlib import Path
from typing import NamedTuple, Self

from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.site import folder, interactive
from explorer.site.pages import Neighbours, Pages, find_neighbours, list_topics
from explorer.site.shell import Shell

_MAX_WORKERS = 6
_TOPICS_PER_TASK = 100
_SITEMAP_LIMIT = 50_000  # set by the sitemap protocol


class Docs(NamedTuple):
    """What the generated pages need from MkDocs."""

    shells: dict[str, Shell]  # by section
    guides: list[tuple[str, str, str]]  # (url, title, plain text) of each page of docs/
    mentions: dict[str, list[tuple[str, str]]]  # by helper: (url, title) of the docs that name it


def _start_worker() -> None:
    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C and stops the pool
    threading.Thread(target=exit_with_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(200_000)  # pages make few cycles, and the caches are costly to walk


@cache
def _pages(db: Path) -> Pages:
    return Pages(Index(db))


def _find_neighbours(db: Path) -> Neighbours:
    with Index(db) as index:
        return find_neighbours(index)


def _write_assets(db: Path, out: Path, docs: Docs) -> list[str]:
    with Index(db) as index:
        return interactive.write_assets(index, out, docs.guides)


def _write_topics(db: Path, out: Path, docs: Docs, topics: list[str], neighbours: Neighbours) -> list[str]:
    pages, urls, top = _pages(db), [], folder.unrestricted(out)
    for topic in topics:
        for page in pages.render(topic, neighbours, docs.mentions):
            path = os.path.join(top, os.path.normpath(page.url))
            os.makedirs(path, exist_ok=True)
            with open(os.path.join(path, "index.html"), "wb", buffering=-1) as file:
                file.write(docs.shells[page.url.partition("/")[0]].fill(page))
            urls.append(page.url)
    return urls


def _write_sitemap(out: Path, site_url: str | None, urls: Iterable[str]) -> None:
    """Without dates, so that two builds are alike. A sitemap's addresses are absolute: no site URL, no entries."""
    listed = sorted(urls, key=lambda url: (url.count("/"), url))[:_SITEMAP_LIMIT] if site_url else []
    entries = "".join(f"<url><loc>{escape(f'{site_url}{url}')}</loc></url>\n" for url in listed)
    xml = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
    (out / "sitemap.xml").write_bytes(xml)
    (out / "sitemap.xml.gz").write_bytes(gzip.compress(xml, mtime=0))


class SiteWriter:
    def __init__(self, db: Path, processes: int | None = None) -> None:
        self.db = db.absolute()
        self.notes: list[str] = []
        self.page_count = 0
        with Index(db) as index:
            self._topics = list_topics(index)
        if processes is None:
            cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
            processes = min(cores, _MAX_WORKERS)
        self._pool: Executor = ProcessPoolExecutor(processes, initializer=_start_worker)
        self._neighbours = self._pool.submit(_find_neighbours, self.db)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def write(self, out: Path, docs: Docs, site_url: str | None) -> None:
        try:
            assets = self._pool.submit(_write_assets, self.db, out, docs)
            write = partial(self._pool.submit, _write_topics, self.db, out, docs._replace(guides=[]))
            cards = [topic for topic in self._topics if isinstance(self._topics[topic], int)]
            others = [topic for topic in self._topics if not isinstance(self._topics[topic], int)]
            tasks = [write(batch, {}) for batch in _batches(others)]
            neighbours = self._neighbours.result()
            for batch in _batches(cards):
                ids = (self._topics[topic] for topic in batch)
                tasks.append(write(batch, {key: neighbours[key] for key in ids if key in neighbours}))
            urls = [url for task in tasks for url in task.result()]
            self.notes += assets.result()
        except BrokenProcessPool as error:
            raise ExplorerError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
        urls += (url for url, _, _ in docs.guides)
        self.page_count = len(urls)
        _write_sitemap(out, site_url, urls)
        folder.mark(out)


def _batches(topics: list[str]) -> Iterable[list[str]]:
    return (topics[start : start + _TOPICS_PER_TASK] for start in range(0, len(topics), _TOPICS_PER_TASK))
