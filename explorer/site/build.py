"""One `build` run."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from explorer.model.errors import ExplorerError
from explorer.queries.index import connect
from explorer.site import folder
from explorer.site.writer import start_writer


class BuildReport(NamedTuple):
    site: str
    pages: int
    notes: list[str]


def build_site(db: Path, out: Path, site_url: str | None = None, processes: int | None = None) -> BuildReport:
    site_url = checked_address(site_url)
    connect(db).close()  # a missing index must not leave a folder behind
    with folder.updating(out) as draft, start_writer(db, draft, processes) as writer:
        from explorer.site.mkdocs_run import render_docs  # slow to import, and the pool is at work by now

        docs, warnings = render_docs(db, draft.folder, site_url)
        pages = writer.write(docs, site_url)
    return BuildReport(str(out), pages, warnings)


def checked_address(site_url: str | None) -> str | None:
    if site_url is None:
        return None
    try:
        parts = urlsplit(site_url)
        usable = parts.scheme in ("http", "https") and parts.hostname and not set(site_url) & set(' "<>?#\\')
    except ValueError:
        usable = False
    if not usable:
        raise ExplorerError(f"--site-url {site_url!r} is not an address like https://example.org/scripts/.")
    return site_url.rstrip("/") + "/"
