"""Wakes `serve` when a file may have changed. Whether one has is for the index's stamps to say."""

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from explorer.stamps import INPUT_SUFFIXES

_WRITES = ("created", "modified", "moved", "deleted")
_SUFFIXES = (*INPUT_SUFFIXES, ".db", ".json", ".md")
_QUIET_SECONDS = 0.05  # an editor saves in several steps
_LONGEST_WAIT_SECONDS = 1.0  # a network drive may report nothing, and on Windows Ctrl-C does not end an endless wait


class Watcher(FileSystemEventHandler):
    """It lasts until the process ends. If Ctrl-C comes inside watchdog, stopping its threads could wait for ever."""

    def __init__(self) -> None:
        self._observer = Observer()
        self._woken = threading.Event()
        self._folders: set[tuple[Path, bool, int]] = set()
        self._observer.start()

    def watch(self, paths: Iterable[Path]) -> None:
        """Each path's parent is watched too, because saving a file, or checking out a folder, may replace it."""
        given = set(paths)
        tops = {path for path in given if given.isdisjoint(path.parents)}
        with suppress(OSError):  # a folder has just gone, or the system has no watches left; the wait ends anyway
            wanted = {(path.parent, False) for path in tops} | {(path, True) for path in tops}
            folders = {(folder, deep, folder.stat().st_ino) for folder, deep in wanted if folder.is_dir()}
            if folders != self._folders:
                self._folders = folders
                self._observer.unschedule_all()
                for folder, deep, _ in folders:
                    self._observer.schedule(self, str(folder), recursive=deep)

    def on_any_event(self, event: FileSystemEvent) -> None:
        names = (os.fsdecode(name).lower() for name in (event.src_path, event.dest_path))
        could_be_input = (
            event.event_type != "modified" if event.is_directory else any(n.endswith(_SUFFIXES) for n in names)
        )
        if event.event_type in _WRITES and could_be_input:
            self._woken.set()

    def wait(self) -> None:
        """Until something may have changed and things are quiet again, or for a second."""
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        woken = self._woken.wait(_LONGEST_WAIT_SECONDS)
        while woken and time.monotonic() < deadline + _LONGEST_WAIT_SECONDS:
            self._woken.clear()
            woken = self._woken.wait(_QUIET_SECONDS)
