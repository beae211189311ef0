"""Just enough of an editor to drive a language server. The tests use this too."""

import json
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from queue import Queue
from typing import Any

Message = dict[str, Any]

_PATIENCE_SECONDS = 120


def position_at(text: str, offset: int) -> Message:
    line = text[:offset].rpartition("\n")[2]
    return {"line": text.count("\n", 0, offset), "character": len(line.encode("utf-16-le")) // 2}


class Client:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.capabilities: Message = {}
        self.heard: list[Message] = []  # what the server said unasked, other than diagnostics
        self.version = 0
        self._ids = count(1)
        self._messages: Queue[Message | None] = Queue()
        self._diagnostics: dict[str, Message] = {}
        self._answers: dict[int, Message] = {}
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        output = self.process.stdout
        while (header := output.readline()).startswith(b"Content-Length:"):
            while output.readline().strip():
                pass
            self._messages.put(json.loads(output.read(int(header.split(b":")[1]))))
        self._messages.put(None)

    def _send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Message:
        message = self._messages.get(timeout=_PATIENCE_SECONDS)
        if message is None:
            raise RuntimeError("the server has stopped, or has written something that is no message")
        if message.get("method") == "textDocument/publishDiagnostics":
            self._diagnostics[message["params"]["uri"]] = message["params"]
        elif "method" in message:
            self.heard.append(message)
            if "id" in message:
                self._send(id=message["id"], result={"applied": True} if "applyEdit" in message["method"] else None)
        else:
            self._answers[message["id"]] = message
        return message

    def tell(self, method: str, **params: Any) -> None:
        self._send(method=method, params=params)

    def ask(self, method: str, **params: Any) -> Any:
        return self.answer(self.start(method, **params))

    def start(self, method: str, **params: Any) -> int:
        self._send(id=(number := next(self._ids)), method=method, params=params)
        return number

    def answer(self, number: int) -> Any:
        while number not in self._answers:
            self.receive()
        if "error" in (message := self._answers.pop(number)):
            raise RuntimeError(message["error"])
        return message.get("result")

    def open(self, uri: str, text: str) -> None:
        self.version += 1
        self._diagnostics.pop(uri, None)
        self.tell(
            "textDocument/didOpen",
            textDocument={"uri": uri, "languageId": "lua", "version": self.version, "text": text},
        )

    def change(self, uri: str, text: str) -> None:
        self.version += 1
        self._diagnostics.pop(uri, None)
        self.tell(
            "textDocument/didChange",
            textDocument={"uri": uri, "version": self.version},
            contentChanges=[{"text": text}],
        )

    def published(self, uri: str, until: Callable[[list[Message]], object] = lambda _: True) -> Message:
        """The first diagnostics since the last edit that pass a test."""
        while uri not in self._diagnostics or not until(self._diagnostics[uri]["diagnostics"]):
            self.receive()
        return self._diagnostics[uri]

    def wait_for_mention(self, uri: str, word: str) -> None:
        self.published(uri, lambda found: any(word in diagnostic["message"] for diagnostic in found))

    def at(self, feature: str, uri: str, text: str, offset: int, **more: Any) -> Any:
        return self.ask(
            f"textDocument/{feature}", textDocument={"uri": uri}, position=position_at(text, offset), **more
        )


@contextmanager
def serving(command: Sequence[object], workspace: Path, **initialization: Any) -> Iterator[Client]:
    with subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            client = Client(process)
            params = {"processId": None, "rootUri": workspace.as_uri(), "capabilities": {}} | initialization
            client.capabilities = client.ask("initialize", **params)["capabilities"]
            client.tell("initialized")
            yield client
        finally:
            process.kill()
            process.wait()
