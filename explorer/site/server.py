"""The local web server of `serve`. Each page that it sends reloads itself when the site changes."""

import json
import mimetypes
import os
import sys
import threading
from collections.abc import Callable, Sequence
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import quote, unquote

import msgspec

from explorer.browser.bundle import SOURCES
from explorer.model.errors import ExplorerError
from explorer.site.urls import present_path
from explorer.sources.names import storable

LOOPBACK = "127.0.0.1"
_HOSTS = (LOOPBACK, "localhost")
_WAIT_PATH = "__preview/after/"
_DRAFT_PATH = "/__preview/draft"
_LONGEST_REQUEST = 100_000  # bytes
_WAIT_SECONDS = 50
_BANNER_STYLE = (
    "position:fixed;inset:auto 0 0;z-index:99;padding:12px 16px;font-size:15px;overflow-wrap:anywhere;"
    "color:#fff;background:#a3202a"
)
_RELOAD = (SOURCES / "page" / "reload.js").read_text(encoding="utf-8")
# Not the machine's own table: on Windows that may call a script plain text, which browsers refuse to run.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".wasm": "application/wasm"}


class Drafter(NamedTuple):
    """What gives the precedents page its drafts."""

    types: Sequence[str]
    write: Callable[[str, str | None], object]  # from a card's text and type to JSON data


class _DraftRequest(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    type: str | None = None


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int, read: Callable[[str], bytes | None], drafter: Drafter | None = None) -> None:
        self.read, self.drafter = read, drafter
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
    timeout = 30  # for a request that stops half-way

    def do_GET(self) -> None:
        target, mark, query = self.path.partition("?")
        path = unquote(target).removeprefix("/")
        if not self._is_for_this_host():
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

    def _is_for_this_host(self) -> bool:
        """Another site could otherwise read this one, through a name of its own that points here."""
        return self.headers.get("Host", LOOPBACK).partition(":")[0] in _HOSTS

    def do_POST(self) -> None:
        length, own = self.headers.get("Content-Length", ""), f"http://{self.headers.get('Host')}"
        if not self._is_for_this_host() or self.headers.get("Origin", own) != own:
            self._refuse(HTTPStatus.FORBIDDEN, f"Only this site's own pages can ask for a draft, at {LOOPBACK}.")
        elif self.path != _DRAFT_PATH or not self.server.drafter:
            self._refuse(HTTPStatus.NOT_FOUND, "This site has no such address.")
        elif not (length.isdecimal() and len(length) < 10 and int(length) <= _LONGEST_REQUEST):
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"Give a length of at most {_LONGEST_REQUEST:,} bytes.")
        else:
            try:
                asked = msgspec.json.decode(self.rfile.read(int(length)), type=_DraftRequest)
                self._send(json.dumps(self.server.drafter.write(asked.text, asked.type)).encode(), ".json")
            except (msgspec.DecodeError, UnicodeDecodeError, ExplorerError) as error:
                self._refuse(HTTPStatus.BAD_REQUEST, str(error))

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(json.dumps({"error": reason}).encode(), ".json", status)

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
        drafter = self.server.drafter
        offer = f' data-draft="{_DRAFT_PATH}" data-types="{escape(" ".join(drafter.types))}"' if drafter else ""
        return f'{banner}<script type="module"{offer}>const seen = "{version}";\n{_RELOAD}</script>'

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
