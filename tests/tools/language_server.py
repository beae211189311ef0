"""Just enough of a Language Server Protocol client to ask for completions and hovers."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count
from threading import Timer

_GIVE_UP_AFTER_SECONDS = 120


class Client:
    def __init__(self, process):
        self.process = process
        self.ids = count(1)

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self):
        header = self.process.stdout.readline()
        assert header.startswith(b"Content-Length:"), "the server stopped"
        while self.process.stdout.readline().strip():
            pass
        message = json.loads(self.process.stdout.read(int(header.split(b":")[1])))
        if "method" in message and "id" in message:
            self.send(id=message["id"], result=None)
        return message

    def ask(self, method, **params):
        number = next(self.ids)
        self.send(id=number, method=method, params=params)
        while "method" in (message := self.receive()) or message["id"] != number:
            pass
        return message.get("result")

    def open(self, path):
        """The text must hold a mistake: its diagnostics are the sign that the workspace has loaded."""
        document = {"uri": path.as_uri(), "languageId": "lua", "version": 1, "text": path.read_text("utf-8")}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        while not any(d["code"] == "undefined-global" for d in self.receive().get("params", {}).get("diagnostics", ())):
            pass

    def at(self, method, path, before):
        """Ask at the end of the first `before` in the file."""
        lines = (path.read_text("utf-8").partition(before)[0] + before).split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1])}
        return self.ask(f"textDocument/{method}", textDocument={"uri": path.as_uri()}, position=position)


@contextmanager
def serving(command, workspace):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        watchdog = Timer(_GIVE_UP_AFTER_SECONDS, process.kill)
        watchdog.start()
        try:
            client = Client(process)
            client.ask("initialize", processId=None, rootUri=workspace.as_uri(), capabilities={})
            client.send(method="initialized", params={})
            yield client
        finally:
            watchdog.cancel()
            process.kill()
