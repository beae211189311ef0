"""Finding Chromium, and serving a built site to it as a static host would. The browser tests use this too."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from explorer.model.errors import ExplorerError

CHROMIUM_VARIABLE = "RUSH_EXPLORER_CHROMIUM"
SUB_PATH = "/some/sub%20path/"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_LIGHT_NAMES = ("chromium-headless-shell",)
# A tab that lives for a second gains nothing from optimised code.
_LIGHT_OPTIONS = (
    "--process-per-site",
    "--disable-site-isolation-trials",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-opt --no-maglev",
)


@contextmanager
def chromium(*, light: bool = False) -> Iterator[Browser]:
    """The browser that the variable names, one on the PATH, or Playwright's own. It can reach only loopback.

    A `light` one opens a page with half the work, but is not what readers have, so nothing is timed in it.
    """
    with sync_playwright() as playwright:
        chosen = os.environ.get(CHROMIUM_VARIABLE)
        names = [chosen] if chosen else [*_LIGHT_NAMES * light, *_NAMES, playwright.chromium.executable_path]
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            raise ExplorerError(f"needs Chromium: put it on the PATH, or set {CHROMIUM_VARIABLE}")
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        options = [no_names, "--disable-gpu", *_LIGHT_OPTIONS * light]
        with playwright.chromium.launch(executable_path=path, args=options) as browser:
            yield browser


@contextmanager
def hosted(site: Path, label_gzip: bool = False) -> Iterator[str]:
    """The site's URL, under a sub-path. Some hosts label a `.gz` file with Content-Encoding."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args: Any) -> None:
            super().__init__(*args, directory=str(site))

        def translate_path(self, path: str) -> str:
            inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside the site"
            return super().translate_path(f"/{inside}")

        def end_headers(self) -> None:
            if label_gzip and self.path.partition("?")[0].endswith(".gz"):
                self.send_header("Content-Encoding", "gzip")
            super().end_headers()

        def send_error(self, code: int, *details: Any) -> None:
            if (site / "404.html").exists():
                self.error_message_format = (site / "404.html").read_text(encoding="utf-8").replace("%", "%%")
            super().send_error(code, *details)

        def log_message(self, *_: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, *_: Any) -> None:
            """A page that is left drops its connections."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
