"""Writes every generated page, on all cores. The pool starts early, so that it works while MkDocs renders `docs/`."""

import gc
import gzip
import os
import signal
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache, partial
from html import escape
from multiprocessing import parent_process
from pathlib import Path
from typing import Self

from explorer.model.errors import ExplorerError
from explorer.queries.index import Index
from explorer.site import folder
from explorer.site.docs import Docs
from explorer.site.pages import PARTS, Kind, Neighbours, Topic, find_neighbours, list_topics, render
from explorer.site.pages.context import Context
from explorer.site.pages.paging import batches

_MAX_WORKERS = 6
# In the order of writing. Constants share look-ups that are slow to make, so few workers should see them.
_TOPICS_PER_TASK: dict[Kind, int] = {"section": 1, "constant": 2000, "library": 10, "helper": 50, "card": 100}
_SITEMAP_LIMIT = 50_000  # set by the sitemap protocol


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
def _context(db: Path) -> Context:
    """One for each worker, so that its caches last from task to task."""
    return Context(Index(db), Docs())


def _find_neighbours(db: Path) -> Neighbours:
    with Index(db) as index:
        return find_neighbours(index)


def _write_part(db: Path, out: Path, docs: Docs, number: int) -> list[str]:
    with Index(db) as index:
        return PARTS[number].write(index, out, docs.guides)


def _write_topics(db: Path, out: Path, docs: Docs, topics: Sequence[Topic], neighbours: Neighbours) -> list[str]:
    site, urls, top = _context(db), [], folder.unrestricted(out)
    site.docs = docs
    for topic in topics:
        for page in render(site, topic, neighbours):
            path = os.path.join(top, os.path.normpath(page.url))
            os.makedirs(path, exist_ok=True)
            with open(os.path.join(path, "index.html"), "wb") as file:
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
            self._topics = list(list_topics(index).values())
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
            parts = [self._pool.submit(_write_part, self.db, out, docs, number) for number in range(len(PARTS))]
            write = partial(self._pool.submit, _write_topics, self.db, out, replace(docs, guides=[]))
            tasks = []
            for kind, size in _TOPICS_PER_TASK.items():
                found = self._neighbours.result() if kind == "card" else {}
                for batch in batches([topic for topic in self._topics if topic.kind == kind], size):
                    passcodes = [int(topic.name) for topic in batch] if found else []
                    tasks.append(write(batch, {key: found[key] for key in passcodes if key in found}))
            urls = [url for task in tasks for url in task.result()]
            self.notes += (note for part in parts for note in part.result())
        except BrokenProcessPool as error:
            raise ExplorerError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
        urls += (url for url, _, _ in docs.guides)
        self.page_count = len(urls)
        _write_sitemap(out, site_url, urls)
        folder.mark(out)
