"""A tab of the system's Firefox, driven over WebDriver BiDi. Playwright can drive only its own build of Firefox."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.visitor import unavailable

ENTER, CONTROL = "\ue007", "\ue009"
PATIENCE_SECONDS = 60
# It can reach only loopback, and asks for nothing by itself.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "dom.ipc.processPrelaunch.enabled": False}
UNTIL = """new Promise((resolve) => {
  const look = () => { const found = %s; found ? resolve(JSON.stringify(found)) : setTimeout(look, 20) };
  look();
})"""


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.faults = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def until(self, expression):
        """Its value, as soon as that is true."""
        target = {"context": self._context}
        answer = self._ask("script.evaluate", expression=UNTIL % expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def texts(self, selector):
        """Of the matching elements, as soon as there is one."""
        every = f"[...document.querySelectorAll({selector!r})].map((found) => found.textContent)"
        return self.until(f"document.querySelector({selector!r}) && {every}")

    def focus(self, selector):
        self.until(f"document.querySelector({selector!r})?.focus() ?? document.activeElement.matches({selector!r})")

    def type(self, keys, holding=""):
        strokes = [("keyDown", key) for key in holding]
        strokes += [(kind, key) for key in keys for kind in ("keyDown", "keyUp")]
        strokes += [("keyUp", key) for key in holding]
        keyboard = {"type": "key", "id": "keys", "actions": [{"type": kind, "value": key} for kind, key in strokes]}
        self._ask("input.performActions", context=self._context, actions=[keyboard])


@contextmanager
def firefox(profile):
    path = shutil.which("firefox-esr") or shutil.which("firefox") or unavailable("needs Firefox on the PATH")
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(settings), encoding="utf-8")
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"BiDi listening on (ws://\S+)", line) for line in process.stderr)
            with connect(f"{next(filter(None, found))[1]}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
