"""Waits for the files behind an index to change, and indexes them again."""

import os
import queue
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from explorer.indexer.run import IndexReport, build_index
from explorer.model.corpus import Recipe
from explorer.queries.index import Index

_WRITES = ("created", "modified", "moved", "deleted")
_SUFFIXES = (".lua", ".cdb", ".cdb-wal", ".ypk", ".zip", ".yaml", ".yml", ".toml", ".md")
_QUIET_SECONDS = 0.05  # an editor saves in several steps
_WAKE_SECONDS = 0.5  # on Windows, Ctrl-C does not end an endless wait


def watched_inputs(db: Path) -> list[Path]:
    with Index(db) as index:
        return [Path(path) for path in msgspec.json.decode(index.local("watched"), type=list[str])]


def index_again(db: Path) -> IndexReport:
    with Index(db) as index:
        recipe = msgspec.json.decode(index.local("recipe"), type=Recipe)
    return build_index(recipe, db, progress=True)


class Watcher(FileSystemEventHandler):
    def __init__(self) -> None:
        self._observer = Observer()
        self._changes: queue.SimpleQueue[Path] = queue.SimpleQueue()
        self._paths: frozenset[Path] = frozenset()
        self._folders: set[tuple[Path, bool]] = set()
        self._folder_replaced = False

    def __enter__(self) -> Self:
        self._observer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._observer.stop()
        self._observer.join()

    def watch(self, paths: Iterable[Path]) -> None:
        """Each path's parent is watched too, because saving a file, or checking out a folder, may replace it."""
        self._paths = frozenset(paths)
        wanted = {(path.parent, False) for path in self._paths} | {(path, True) for path in self._paths}
        folders = {(folder, deep) for folder, deep in wanted if folder.is_dir()}
        if folders != self._folders or self._folder_replaced:
            self._folder_replaced = False
            self._observer.unschedule_all()
            for folder, deep in folders:
                self._observer.schedule(self, str(folder), recursive=deep)
            self._folders = folders

    def on_any_event(self, event: FileSystemEvent) -> None:
        if event.event_type not in _WRITES or (event.is_directory and event.event_type == "modified"):
            return
        for name in filter(None, (event.src_path, event.dest_path)):
            path = Path(os.fsdecode(name))
            self._folder_replaced |= event.is_directory and path in self._paths
            could_be_input = event.is_directory or path.name.lower().endswith(_SUFFIXES)
            for watched in self._paths:
                if str(path).removesuffix("-wal") == str(watched) or (could_be_input and _is_inside(path, watched)):
                    self._changes.put(watched)

    def wait(self) -> set[Path]:
        """The watched paths that have changed; none if nothing happens for a moment."""
        changed: set[Path] = set()
        with suppress(queue.Empty):
            while True:
                changed.add(self._changes.get(timeout=_QUIET_SECONDS if changed else _WAKE_SECONDS))
        return changed


def _is_inside(path: Path, folder: Path) -> bool:
    """Hidden folders, such as `.git`, hold no input."""
    return path.is_relative_to(folder) and not any(part.startswith(".") for part in path.relative_to(folder).parts)
