"""One project as the server follows it: its index, its settings for `check`, and what is wrong with either."""

import sqlite3
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from explorer.checks.baseline import DEFAULT_BASELINE, Baseline, read_baseline
from explorer.checks.rules import rules_named
from explorer.lsp.knowledge import Knowledge
from explorer.model.errors import ExplorerError
from explorer.project.opening import ProjectIndex
from explorer.queries.index import IndexLockedError, is_older_index
from explorer.sources.config import load_config
from explorer.stamps import take_stamps
from explorer.workspace import CONFIG_NAME, default_index, find_config

NO_INDEX = (
    "There is no index yet, so only syntax is checked. In a terminal in the folder of your scripts, run"
    " `rush-explorer fetch` and then `rush-explorer index . --corpus rush`. The editor notices it by itself."
)
_BEING_MADE = "The index is being made. Until it is ready, only syntax is checked."
_RETRY_SECONDS = 30  # after a failed update, if nothing that is watched changes
_NEVER_NS = 2**62

Stamps = dict[str, str | None]


class Settings(NamedTuple):
    disabled: frozenset[str] = frozenset()
    accepted: Baseline = Baseline()


def _stamps(*paths: str | Path) -> Stamps:
    return take_stamps(map(str, paths), _NEVER_NS)


class Project:
    """`follow` may run in another thread. It replaces what the features read, and never changes it."""

    def __init__(self, root: Path, db: Path | None = None) -> None:
        """An index that is named by `db` is read as it is."""
        self.root, self.is_own = root, db is None
        self.db = db or default_index(root)
        self.knowledge: Knowledge | None = None
        self.settings = Settings()
        self._problems = {"index": "", "update": "", "settings": ""}
        self._index_stamps: Stamps = {}
        self._settings_stamps: Stamps = {}
        self._failure: tuple[Stamps, float] | None = None

    @property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self._problems.values())))

    @property
    def advice(self) -> str:
        """Why there is no `knowledge`, and what to do about it."""
        is_coming = self.is_own and not self._failure and (find_config(self.root) or self.db.exists())
        return self._problems["index"] or (_BEING_MADE if is_coming else self._problems["update"] or NO_INDEX)

    def follow(self) -> bool:
        """One round of keeping up with the disk. Says whether anything that the editor shows may have changed."""
        if self.knowledge:
            with suppress(ExplorerError, sqlite3.Error):  # the index is gone or damaged, which the next steps deal with
                self.knowledge.warm()
        return self._update() | self.load(warm=True)

    def load(self, *, warm: bool = False) -> bool:
        """Reads the index and the settings if they have changed, and says whether they had."""
        return self._load_index(warm) | self._load_settings()

    def _load_index(self, warm: bool) -> bool:
        if (stamps := _stamps(self.db)) == self._index_stamps:
            return False
        self._index_stamps, self._problems["index"] = stamps, ""
        knowledge = None
        try:
            if not self.is_own or (self.db.exists() and not is_older_index(self.db)):
                knowledge = Knowledge(self.db, self.root if self.is_own else None, self.knowledge)
                if warm:
                    knowledge.warm()
        except ExplorerError as error:
            self._problems["index"], knowledge = str(error), None
            if isinstance(error, IndexLockedError):  # a lock can end without a change to the file
                self._index_stamps = {}
        self.knowledge = knowledge
        return True

    def _load_settings(self) -> bool:
        if self._settings_stamps and _stamps(*self._settings_stamps) == self._settings_stamps:
            return False
        default = self.root / DEFAULT_BASELINE
        self._settings_stamps, self._problems["settings"] = _stamps(self.root / CONFIG_NAME, default), ""
        try:
            check = load_config(config).check if (config := find_config(self.root)) else None
            baseline = Path(check.baseline) if check and check.baseline else default
            self._settings_stamps |= _stamps(baseline)
            accepted = read_baseline(baseline) if baseline != default or default.is_file() else Baseline()
            self.settings = Settings(frozenset(rules_named(check.disable if check else ())), accepted)
        except ExplorerError as error:
            self._problems["settings"] = str(error)
        return True

    def _update(self) -> bool:
        """Brings the project's own index up to date, and says whether `problems` or `advice` may have changed."""
        watched = self._out_of_date() if self.is_own else None
        if watched is None:
            had_failed, self._failure, self._problems["update"] = bool(self._failure), None, ""
            return had_failed
        inputs, before = _stamps(*watched), _stamps(self.db)
        if self._failure and self._failure[0] == inputs and time.monotonic() < self._failure[1]:
            return False
        done = self.run("explorer.lsp.update_process")
        crash = f"Indexing stopped: {done.stderr.strip().rpartition(chr(10))[2]}" if done.returncode else ""
        earlier = self._problems["update"], bool(self._failure)
        self._problems["update"] = done.stdout.strip() or crash
        self._failure = (inputs, time.monotonic() + _RETRY_SECONDS) if _stamps(self.db) == before else None
        return earlier != (self._problems["update"], bool(self._failure))

    def run(self, module: str, *words: str, given: str = "") -> "subprocess.CompletedProcess[str]":
        """Long work has a process of its own: the server stays small and quick, and its output stays the protocol."""
        command = [sys.executable, "-P", "-X", "utf8", "-m", module, *words]
        return subprocess.run(
            command,
            cwd=self.root if self.is_own else None,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    def _out_of_date(self) -> list[str | Path] | None:
        """The files that the index is made from; None if it needs no update."""
        config = self.root / CONFIG_NAME
        if not self.db.exists():
            return [config] if config.is_file() else None
        if is_older_index(self.db):
            return [config, self.db]
        try:
            with ProjectIndex(self.db, self.root) as index:
                return None if index.is_up_to_date() else [config, *index.stamped_paths()]
        except ExplorerError:  # `load` reports a damaged index
            return None
