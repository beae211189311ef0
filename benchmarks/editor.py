"""The language server beside lua-language-server with our definitions, on the same folder and the same edits."""

import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from benchmarks.lsp_client import Client, serving

EDITS = 10_000
SOONER = 2
MOST_MILLISECONDS = 30
MOST_MEGABYTES = 300
MOST_GROWTH = 1.03  # of the memory, from the first fifth of the edits to their end

_OURS = Path(sys.executable).with_name("rush-explorer")
_PEER = "lua-language-server"
_TIMED_CARDS = 30
_ASKED_PER_CARD = 5
_READING_SECONDS = 2  # before the first edit, in which both servers finish loading
_SETTINGS = {  # as in docs/editors.md
    "runtime.version": "Lua 5.4",
    "workspace.library": ["stubs"],
    "workspace.ignoreDir": ["RD*.lua", "constant.lua", "utility.lua", "procedure.lua"],
    "diagnostics.globalsRegex": ["^c%d+$"],
    "diagnostics.disable": ["need-check-nil"],
    "type.weakNilCheck": True,
}
_START, _EDIT = "Start to first diagnostics, ms", "Edit to diagnostics, ms"
_COMPLETION, _HOVER = "Completion, 95th percentile, ms", "Hover, 95th percentile, ms"
_MEMORY, _EARLY, _LATE = "Memory, MB", f"Memory after {EDITS // 5:,} edits, MB", f"Memory after {EDITS:,} edits, MB"

Figures = dict[str, dict[str, float]]  # by server and measure


def measure(scripts: Path, databases: Path, folder: Path, rounds: int) -> Figures:
    """The folder is a scripter's: every script, the card databases, an index that is up to date, and the stubs."""
    shutil.copytree(scripts, folder)
    for words in (["index", ".", databases], ["stubs", "--out", "stubs"]):
        subprocess.run([_OURS, *words], cwd=folder, check=True, capture_output=True)
    (folder / ".luarc.json").write_text(json.dumps(_SETTINGS))
    cards = [path for path in sorted(folder.glob("c[0-9]*.lua")) if b"initial_effect" in path.read_bytes()]
    random.Random(1).shuffle(cards)
    commands: dict[str, list[object]] = {"ours": [_OURS, "lsp"]}
    if peer := shutil.which(_PEER):
        commands[_PEER] = [peer, f"--logpath={folder.parent / 'log'}", f"--metapath={folder.parent / 'meta'}"]
    else:
        print(f"{_PEER} is not installed, so its column is left out.", file=sys.stderr)

    starts: dict[str, list[float]] = {name: [] for name in commands}
    for card in cards[: rounds + 1]:  # the first round fills each server's caches on disk
        for name, command in commands.items():
            started = time.perf_counter()
            with serving(command, folder) as client:
                _open(client, card)
                starts[name].append(1000 * (time.perf_counter() - started))
    figures: Figures = {}
    for name, command in commands.items():
        with serving(command, folder) as client:
            figures[name] = {_START: statistics.median(starts[name][1:])} | _in_use(client, cards[:_TIMED_CARDS])
            figures[name] |= _typing(client, cards[_TIMED_CARDS:]) if name == "ours" else {}
    return figures


def _with_mistake(card: Path, name: str) -> str:
    return f"{card.read_text('utf-8')}\n{name}()\n"


def _open(client: Client, card: Path) -> None:
    client.open(card.as_uri(), _with_mistake(card, "NotDefined"))
    client.wait_for_mention(card.as_uri(), "NotDefined")


def _milliseconds(work: Callable[..., object], *args: object) -> float:
    started = time.perf_counter()
    work(*args)
    return 1000 * (time.perf_counter() - started)


def _in_use(client: Client, cards: list[Path]) -> dict[str, float]:
    """Each request follows an edit at once, as in typing, so its time includes analysing the new text."""
    chance = random.Random(2)
    times: dict[str, list[float]] = {_EDIT: [], _COMPLETION: [], _HOVER: []}

    def edit(card: Path, name: str) -> None:
        client.change(card.as_uri(), _with_mistake(card, name))
        client.wait_for_mention(card.as_uri(), name)

    def ask(feature: str, uri: str, text: str, offset: int) -> None:
        client.change(uri, text)
        client.at(feature, uri, text, offset)

    for number, card in enumerate(cards):
        _open(client, card)
        time.sleep(0 if number else _READING_SECONDS)
        times[_EDIT].append(_milliseconds(edit, card, f"Mistake{number}"))
        uri, text = card.as_uri(), card.read_text("utf-8")
        for word in chance.choices(list(re.finditer(r"(?<=[.:(,])\w+", text)), k=_ASKED_PER_CARD):
            cursor = word.start() + chance.randrange(3)
            unfinished = text[:cursor] + text[(text + "\n").index("\n", word.end()) :]
            times[_COMPLETION].append(_milliseconds(ask, "completion", uri, unfinished, cursor))
            times[_HOVER].append(_milliseconds(ask, "hover", uri, text, word.start()))
        client.tell("textDocument/didClose", textDocument={"uri": uri})
    slowest = {name: statistics.quantiles(times[name], n=20)[-1] for name in (_COMPLETION, _HOVER)}
    return {_EDIT: statistics.median(times[_EDIT]), **slowest, _MEMORY: _megabytes(client)}


def _typing(client: Client, cards: list[Path]) -> dict[str, float]:
    """Types cards a character at a time, with a completion or a hover at every fifth."""

    def keys() -> Iterator[tuple[str, str]]:
        for card in cards:
            uri, text = card.as_uri(), card.read_text("utf-8")
            client.open(uri, "")
            yield from ((uri, text[:end]) for end in range(1, len(text)))
            client.tell("textDocument/didClose", textDocument={"uri": uri})

    figures = {}
    for number, (uri, text) in enumerate(islice(keys(), EDITS), 1):
        client.change(uri, text)
        client.published(uri)
        if number % 5 == 0:
            client.at("hover" if number % 2 else "completion", uri, text, len(text))
        if number == EDITS // 5:
            figures[_EARLY] = _megabytes(client)
    return figures | {_LATE: _megabytes(client)}


def _megabytes(client: Client) -> float:
    """Resident, with that of a process which a launcher script has started."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(cell) for cell in line.split()] for line in listing.splitlines()]
    return sum(kilobytes for *ids, kilobytes in rows if client.process.pid in ids) / 1024


def report(figures: Figures) -> Iterator[str]:
    ours, peer = figures["ours"], figures.get(_PEER, {})
    goals = {name: (f"{MOST_MILLISECONDS}", ours[name] <= MOST_MILLISECONDS) for name in (_COMPLETION, _HOVER)}
    for name in (_START, _EDIT) if peer else ():
        goals[name] = f"{SOONER}x sooner: {peer[name] / ours[name]:.1f}x", peer[name] >= SOONER * ours[name]
    is_flat = ours[_LATE] <= MOST_GROWTH * ours[_EARLY]
    goals[_LATE] = f"{MOST_MEGABYTES}, and flat", ours[_LATE] < MOST_MEGABYTES and is_flat
    yield f"| In the editor | Ours | {_PEER} | Goal | Met |"
    yield "|---|--:|--:|--:|---|"
    for name, figure in ours.items():
        goal, is_met = goals.get(name, ("", None))
        theirs = f"{peer[name]:,.1f}" if name in peer else ""
        yield f"| {name} | {figure:,.1f} | {theirs} | {goal} | {'' if is_met is None else 'yes' if is_met else 'NO'} |"
