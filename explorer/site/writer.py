"""Writes every generated page, on all cores. The pool starts early, so that it works while MkDocs renders `docs/`."""

import gc
import gzip
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from explorer.processes import usable_cores, worker_pool
from explorer.queries.index import Index
from explorer.queries.search import catalogue_of
from explorer.site.docs import Docs
from explorer.site.fingerprints import Fingerprints
from explorer.site.folder import Draft, EarlierPages
from explorer.site.interactive import Guide
from explorer.site.marker import SiteCorpus
from explorer.site.pages import PARTS, Kind, Neighbours, Topic, find_neighbours, list_topics, render
from explorer.site.pages.context import Context
from explorer.site.pages.paging import batches
from explorer.site.shell import Page

# In the order of writing. Constants share look-ups that are slow to make, so few workers should see them.
_TOPICS_PER_TASK: dict[Kind, int] = {"constant": 2000, "list": 5, "library": 10, "helper": 40, "card": 60}
_LEAST_TASKS = 8
_PAGE_FILE = "index.html"
_CACHE_KIB = 200_000
_CACHED_VALUES = 20_000
_SITEMAP_LIMIT = 50_000  # set by the sitemap protocol


def _prepare_worker() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the other cores are busy, and idle threads of NumPy spin
    gc.freeze()
    gc.set_threshold(1_000_000)  # pages make few cycles, and the caches are costly to walk


class _BusyIndex(Index):
    """An index that answers some hundred thousand small reads."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.db.executescript(f"PRAGMA cache_size = -{_CACHE_KIB}; BEGIN")  # or each read locks the file anew
        self.value = lru_cache(_CACHED_VALUES)(self.value)  # type: ignore[method-assign]


@cache
def _context(db: Path) -> Context:
    """One for each worker, so that its caches last from task to task."""
    return Context(_BusyIndex(db), Docs())


def _work_ahead(db: Path, interactive: list[str]) -> tuple[Neighbours, list[Page]]:
    """The slow things that need nothing from MkDocs. Both import NumPy, so one worker does them."""
    site = _context(db)
    return find_neighbours(site.index), list(render(site, "interactive", interactive, {}))


def _learn_search(db: Path) -> None:
    """It is stored beside the index, where the part that needs it finds it later."""
    with Index(db) as index:
        catalogue_of(index)


def _write_part(db: Path, out: Path, guides: Sequence[Guide], number: int) -> None:
    with Index(db) as index:
        PARTS[number].write(index, out, guides)


def _write_topics(
    db: Path, draft: Draft, docs: Docs, kind: Kind, names: Sequence[str], neighbours: Neighbours
) -> dict[str, str]:
    site = _context(db)
    site.docs = docs
    return _write_pages(draft, docs, list(render(site, kind, names, neighbours)))


def _write_pages(draft: Draft, docs: Docs, pages: list[Page]) -> dict[str, str]:
    """Each file's digest, by its path."""
    return {(path := page.url + _PAGE_FILE): draft.write(path, docs.fill(page)) for page in pages}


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
    def __init__(self, db: Path, draft: Draft, pool: Executor) -> None:
        self._db = db
        self._draft = draft
        self._pool = pool
        self._topics: defaultdict[Kind, dict[str, Topic]] = defaultdict(dict)  # by URL
        with Index(db) as index:
            self._corpus = SiteCorpus(index.meta["title"], bool(index.meta["is_sample"]))
            for url, topic in list_topics(index).items():
                self._topics[topic.kind][url] = topic
        self._ahead = pool.submit(_work_ahead, db, [topic.name for topic in self._topics["interactive"].values()])
        pool.submit(_learn_search, db)
        self._early_parts = [self._start_part(n) for n, part in enumerate(PARTS) if not part.lists_guides]

    def _start_part(self, number: int, guides: Sequence[Guide] = ()) -> Future[None]:
        return self._pool.submit(_write_part, self._db, self._draft.folder, guides, number)

    def write(self, docs: Docs, site_url: str | None) -> int:
        """Completes the draft, once MkDocs has written to it. Returns the number of pages."""
        db, draft, pool, for_pages = self._db, self._draft, self._pool, replace(docs, guides=[])
        late_parts = [self._start_part(n, docs.guides) for n, part in enumerate(PARTS) if part.lists_guides]
        with Index(db) as index:
            inputs = Fingerprints(index, docs)
        earlier, tasks = EarlierPages(draft.site), []
        pages: dict[str, str] = {}
        fingerprints: dict[str, str] = {}
        for kind, size in _TOPICS_PER_TASK.items():
            found = self._ahead.result()[0] if kind == "card" else {}
            stale = []
            for url, topic in self._topics[kind].items():
                if fingerprint := inputs.of(topic, found):
                    fingerprints[url] = fingerprint
                if kept := earlier.kept(url, fingerprint):
                    pages |= kept
                else:
                    stale.append(topic.name)
            if kind == "helper":  # after an edit they are few, but they are those with the most calls
                size = min(size, 1 + len(stale) // _LEAST_TASKS)
            for names in batches(stale, size):
                similar = {int(name): found.get(int(name), ()) for name in names if found}
                tasks.append(pool.submit(_write_topics, db, draft, for_pages, kind, names, similar))
        pages |= _write_pages(draft, docs, self._ahead.result()[1])
        for part in self._early_parts + late_parts:
            part.result()
        for task in tasks:
            pages |= task.result()
        urls = [*(path.removesuffix(_PAGE_FILE) for path in pages), *(url for url, _, _ in docs.guides)]
        _write_sitemap(draft.folder, site_url, urls)
        (draft.folder / ".nojekyll").touch()  # or GitHub Pages leaves out the folders that start with `_`
        draft.finish(self._corpus, pages, fingerprints)
        return len(urls)


@contextmanager
def start_writer(db: Path, draft: Draft, processes: int | None = None) -> Iterator[SiteWriter]:
    with worker_pool(processes or usable_cores(), _prepare_worker) as pool:
        yield SiteWriter(db.absolute(), draft, pool)
