"""The measurements for one corpus."""

import itertools
import os
import random
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path

from benchmarks.timing import Timing, Trial, call, command, in_turn, medians
from explorer import Explorer
from explorer.model.corpus import Recipe
from explorer.sources.load import load_corpus, resolve_recipe

_BIN = Path(sys.executable).parent
_OURS = _BIN / "rush-explorer"
_LUAPARSER = """
import pathlib, sys
from luaparser import ast
for path in pathlib.Path(sys.argv[1]).iterdir():
    ast.parse(path.read_text(encoding="utf-8"))
"""
_SQL = "SELECT value, count(*) FROM arguments WHERE helper = 'Duel.Draw' AND position = 2 GROUP BY 1"
_SEARCHES = ("Draw", "destroy spell", "special summon from grave", "抽卡", "LOCATION_HAND", "gain atk", "dragon")
_TEXTS = (
    "[REQUIREMENT] Send 1 card from your hand to the Graveyard. [EFFECT] Draw 1 card.",
    "[REQUIREMENT] Pay 500 LP. [EFFECT] Destroy 1 face-up Level 4 or lower monster on your opponent's field.",
)
_SAMPLED_CARDS = 9
_SERVE_PATIENCE_SECONDS = 300


def _peer(name: str) -> str | None:
    found = shutil.which(name, path=f"{_BIN}{os.pathsep}{os.environ['PATH']}")
    if found is None:
        print(f"{name} is not installed, so its rows are left out.", file=sys.stderr)
    return found


class CorpusRun:
    def __init__(self, name: str, folder: Path, rounds: int) -> None:
        self.name, self.folder, self.rounds = name, folder, rounds
        corpus = load_corpus(resolve_recipe(Recipe(corpus=name)))
        files = [*corpus.library, *corpus.scripts]
        self.megabytes = sum(len(file.data) for file in files) / 1e6
        self.watched = corpus.watched
        # The peers get the very files that are indexed, in one folder.
        self.scripts = folder / "scripts"
        self.scripts.mkdir(parents=True)
        for file in files:
            (self.scripts / file.name).write_bytes(file.data)
        # One card of middling size is edited in a folder of its own, which leaves the checkout alone.
        self.card = sorted(corpus.scripts, key=lambda file: len(file.data))[len(corpus.scripts) // 2]
        self.edited = folder / "edited" / self.card.name
        self.edited.parent.mkdir()
        self.edited.write_bytes(self.card.data)
        self.db = folder / "index.db"
        self.site = folder / "site"
        self.helper = "RD.SelectAndDoAction" if name in ("rush", "sample") else "Duel.SelectMatchingCard"
        self._edits = itertools.count(1)
        self._first_index = self._index()()
        with_effects = "SELECT DISTINCT card_id, cards.text FROM cards JOIN effects USING (card_id) ORDER BY 1"
        cards = list(Explorer(self.db).sql(with_effects).fillna("").itertuples(index=False))
        self.cards = random.Random(0).sample(cards, _SAMPLED_CARDS)

    def _ours(self, *words: object, **options: object) -> Trial:
        return command(_OURS, *words, "--db", self.db, **options)  # type: ignore[arg-type]

    def _each_card(self, name: str) -> Trial:
        return in_turn(self._ours(name, card.card_id) for card in self.cards)

    def _drafts(self) -> Trial:
        if all(card.text for card in self.cards):
            return self._each_card("draft")
        return in_turn(self._ours("draft", "--text", text) for text in _TEXTS)

    def _index(self, **options: object) -> Trial:
        return self._ours("index", self.edited.parent, "--corpus", self.name, **options)

    def _edit(self) -> str:
        """It moves every line of the script, which changes the page of each helper that the card uses."""
        number = next(self._edits)
        marker = f"edit{number}mark"
        self.edited.write_bytes(f"--{marker}\n".encode() * number + self.card.data)
        return marker

    def indexing(self) -> dict[str, Timing]:
        is_small = self.name in ("rush", "sample")
        trials = {"index": self._index(before=self.db.unlink) if is_small else lambda: self._first_index}
        if is_small and (luacheck := _peer("luacheck")):
            trials["luacheck"] = command(luacheck, "--quiet", "--no-cache", self.scripts, allow=(0, 1))
        trials["index after one edit"] = self._index(before=self._edit)
        trials["first search after it"] = self._ours("search", _SEARCHES[0])
        trials["check one file"] = self._ours("check", self.edited, allow=(0, 1))
        trials["card of a file"] = self._ours("card", self.scripts / self.card.name)
        return medians(trials, self.rounds)

    def building(self) -> dict[str, Timing]:
        trials = {"build": self._ours("build", "--out", self.site, before=lambda: _remove(self.site))}
        trials["index and build after one edit"] = self._rebuild
        if self.name == "rush" and (zensical := _peer("zensical")):
            config = self._plain_config
            stale = config.with_name("site"), config.with_name(".cache")
            trials["Zensical"] = command(zensical, "build", "-f", config, before=lambda: _remove(*stale))
        return medians(trials, self.rounds)

    def _rebuild(self) -> Timing:
        """It fails if a file is written again with the same content."""
        before = _files(self.site)
        index, build = self._index(before=self._edit)(), self._ours("build", "--out", self.site)()
        for path, (written, checksum) in _files(self.site).items():
            if path in before and before[path][0] != written and before[path][1] == checksum:
                raise RuntimeError(f"{path} was written although it had not changed")
        return index + build

    @property
    def databases(self) -> Path:
        return next(Path(path).parent for path in self.watched if Path(path).match("RD *.cdb"))

    @cached_property
    def _plain_config(self) -> Path:
        plain = self.folder / "plain"
        command(sys.executable, Path(__file__).with_name("plain_site.py"), self.scripts, self.databases, plain)()
        return plain / "mkdocs.yml"

    def _mkdocs(self) -> Timing:
        return command(sys.executable, "-m", "mkdocs", "build", "-q", "-f", self._plain_config)()

    def built_site(self) -> Path:
        self._ours("build", "--out", self.site)()
        return self.site

    def stock_site(self) -> Path:
        """The plain pages with Material's own search."""
        self._mkdocs()
        return self._plain_config.with_name("site")

    def slow_peers(self) -> dict[str, Timing]:
        if self.name != "rush":
            return {}
        return {"luaparser": command(sys.executable, "-c", _LUAPARSER, self.scripts)(), "MkDocs": self._mkdocs()}

    def looking_up(self) -> dict[str, Timing]:
        trials = {
            "examples": self._ours("examples", self.helper),
            "card": self._each_card("card"),
            "search": in_turn(self._ours("search", words) for words in _SEARCHES),
            "sql": self._ours("sql", _SQL),
            "helper": self._ours("helper", self.helper),
            "similar": self._each_card("similar"),
            "draft": self._drafts(),
            "stats": self._ours("stats"),
        }
        if ast_grep := _peer("ast-grep"):
            trials["ast-grep"] = command(ast_grep, "run", "-l", "lua", "-p", f"{self.helper}($$$)", self.scripts)
        results = medians(trials, 3 * self.rounds)
        others = {
            "impact": self._ours("impact", "Duel.Draw"),
            "support": self._each_card("support"),
            "check": self._ours("check", allow=(0, 1)),
            "stubs": self._ours("stubs", "--out", self.folder / "stubs"),
        }
        return results | medians(others, self.rounds)

    def python_api(self) -> dict[str, Timing]:
        explorer = Explorer(self.db)
        trials = {
            "Explorer.examples": call(lambda: explorer.examples(self.helper)),
            "Explorer.card": call(lambda: explorer.card(self.card.name)),
            "Explorer.helper": call(lambda: explorer.helper(self.helper)),
            "Explorer.search": call(lambda: explorer.search("Draw")),
            "Explorer.sql": call(lambda: explorer.sql(_SQL)),
            "Explorer.similar": in_turn(call(partial(explorer.similar, card.card_id)) for card in self.cards),
            "Explorer.draft": in_turn(call(partial(explorer.draft, text=text)) for text in _TEXTS),
        }
        return medians(trials, 3 * self.rounds)

    def serving(self) -> dict[str, Timing]:
        with self._server() as root:
            page = f"{root}cards/{self.card.card_id}/"
            _wait_for(page, "")
            shown = call(lambda: _wait_for(page, self._edit()))
            # The CPU time would be that of this process, and not the server's.
            return medians({"edit shown by serve": lambda: Timing(shown().seconds)}, 2 * self.rounds)

    @contextmanager
    def _server(self) -> Iterator[str]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        words = [str(word) for word in (_OURS, "serve", "--db", self.db, "--port", port)]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()


def _files(folder: Path) -> dict[Path, tuple[int, int]]:
    """When each was written, and its checksum."""
    found = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, zlib.crc32(path.read_bytes())) for path in found}


def _remove(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def _wait_for(url: str, text: str) -> None:
    deadline = time.monotonic() + _SERVE_PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(url, timeout=60) as response:
            if text.encode() in response.read():
                return
        time.sleep(0.05)
    raise TimeoutError(f"{url} never showed {text!r}")
