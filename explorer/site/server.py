"""The local web server of `serve`. Each page that it sends reloads itself when the site changes."""

import mimetypes
import os
import sys
import threading
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

from explorer.browser.bundle import SOURCES
from explorer.model.errors import ExplorerError
from explorer.site.urls import present_path
from explorer.sources.names import storable

LOOPBACK = "127.0.0.1"
_HOSTS = (LOOPBACK, "localhost")
_WAIT_PATH = "__preview/after/"
_WAIT_SECONDS = 50
_BANNER_STYLE = (
    "position:fixed;inset:auto 0 0;z-index:99;padding:12px 16px;font-size:15px;overflow-wrap:anywhere;"
    "color:#fff;background:#a3202a"
)
_RELOAD = (SOURCES / "page" / "reload.js").read_text(encoding="utf-8")
# Not the machine's own table: on Windows that may call a script plain text, which browsers refuse to run.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".wasm": "application/wasm"}


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int, read: Callable[[str], bytes | None]) -> None:
        self.read = read
        self.problem: str | None = None  # why the pages are out of date; each of them shows it
        # It starts at random, so that an open page also reloads when `serve` is started again.
        self.version = int.from_bytes(os.urandom(4))
        self.changed = threading.Condition()
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise ExplorerError(f"Cannot listen on port {port}: {error.strerror}. Choose another --port.") from error

    def reload_pages(self) -> None:
        with self.changed:
            self.version += 1
            self.changed.notify_all()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up whenever they like
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        target, mark, query = self.path.partition("?")
        path = unquote(target).removeprefix("/")
        # Another site could otherwise read this one, through a name of its own that points here.
        if self.headers.get("Host", LOOPBACK).partition(":")[0] not in _HOSTS:
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Use the address {LOOPBACK}")
        elif path.startswith(_WAIT_PATH):
            with self.server.changed:
                self.server.changed.wait_for(lambda: path != f"{_WAIT_PATH}{self.server.version}", _WAIT_SECONDS)
            self._send(str(self.server.version).encode(), ".txt")
        else:
            try:
                self._send_file(path, mark + query)
            except ExplorerError as error:
                self._send_message(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))

    do_HEAD = do_GET

    def _send_file(self, path: str, query: str) -> None:
        version = self.server.version  # taken first: a change while rendering must still reload the page
        file = _file_at(path)
        if (content := self.server.read(file)) is not None:
            if file.endswith(".html"):
                content = content.replace(b"</body>", f"{self._additions(version)}</body>".encode())
            self._send(content, os.path.splitext(file)[1])
        elif (meant := self._meant_by(path)) is not None:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(meant)}{query}")
            self.end_headers()
        else:
            self._send_message(HTTPStatus.NOT_FOUND, "This site has no such page.")

    def _meant_by(self, path: str) -> str | None:
        """The page for an address that lacks its last slash, or the `~` after a device's name."""
        others = (present_path(path), f"{present_path(path)}/")
        return next((url for url in others if url != path and self.server.read(_file_at(url)) is not None), None)

    def _send_message(self, status: HTTPStatus, message: str) -> None:
        """It reloads too, for the page of a script that is about to be saved."""
        html = f'<!doctype html><meta charset="utf-8"><title>{status.phrase}</title><p>{escape(message)}</p>'
        self._send(f'{html}<a href="/">Home</a>{self._additions(self.server.version)}'.encode(), ".html", status)

    def _additions(self, version: int) -> str:
        problem = self.server.problem
        banner = f'<div role="alert" style="{_BANNER_STYLE}">{escape(storable(problem))}</div>' if problem else ""
        return f'{banner}<script type="module">const seen = "{version}";\n{_RELOAD}</script>'

    def _send(self, content: bytes, suffix: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


def _file_at(path: str) -> str:
    return f"{path}index.html" if path[-1:] in ("", "/") else path
