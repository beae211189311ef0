"""Writes every generated page, on all cores. The pool starts early, so that it works while MkDocs renders `docs/`."""

import gc
import gzip
import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path

from explorer.processes import usable_cores, worker_pool
from explorer.queries.index import Index
from explorer.site import folder
from explorer.site.docs import Docs
from explorer.site.pages import PARTS, Kind, Neighbours, Topic, find_neighbours, list_topics, render
from explorer.site.pages.context import Context
from explorer.site.pages.paging import batches

# In the order of writing. Constants share look-ups that are slow to make, so few workers should see them.
_TOPICS_PER_TASK: dict[Kind, int] = {"section": 1, "constant": 2000, "library": 10, "helper": 50, "card": 100}
_CACHE_KIB = 200_000
_SITEMAP_LIMIT = 50_000  # set by the sitemap protocol


def _prepare_worker() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the other cores are busy, and idle threads of NumPy spin
    gc.freeze()
    gc.set_threshold(1_000_000)  # pages make few cycles, and the caches are costly to walk


@cache
def _context(db: Path) -> Context:
    """One for each worker, so that its caches last from task to task."""
    index = Index(db)
    # One transaction saves locking the file for each of some hundred thousand small reads.
    index.db.executescript(f"PRAGMA cache_size = -{_CACHE_KIB}; BEGIN")
    return Context(index, Docs())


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
                file.write(docs.fill(page))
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
    def __init__(self, db: Path, pool: Executor) -> None:
        self._db = db
        self._pool = pool
        self._neighbours = pool.submit(_find_neighbours, db)

    def write(self, out: Path, docs: Docs, site_url: str | None) -> tuple[int, list[str]]:
        """Completes a folder that MkDocs has written to. Returns the number of pages, and notes for the user."""
        db, pool, for_pages = self._db, self._pool, replace(docs, guides=[])
        parts = [pool.submit(_write_part, db, out, docs, number) for number in range(len(PARTS))]
        with Index(db) as index:
            topics = list_topics(index).values()
        tasks = []
        for kind, size in _TOPICS_PER_TASK.items():
            found = self._neighbours.result() if kind == "card" else {}
            for batch in batches([topic for topic in topics if topic.kind == kind], size):
                similar = {int(name): found.get(int(name), ()) for _, name in batch if found}
                tasks.append(pool.submit(_write_topics, db, out, for_pages, batch, similar))
        notes = [note for part in parts for note in part.result()]
        urls = [url for task in tasks for url in task.result()] + [url for url, _, _ in docs.guides]
        _write_sitemap(out, site_url, urls)
        folder.mark(out)
        return len(urls), notes


@contextmanager
def start_writer(db: Path, processes: int | None = None) -> Iterator[SiteWriter]:
    with worker_pool(processes or usable_cores(), _prepare_worker) as pool:
        yield SiteWriter(db.absolute(), pool)
