"""Tells from sizes and times alone that files have not changed. Every command imports this, so it stays light.

A stamp that differs only leads to a comparison of content. So a stamp may differ without cause, but it must never
stay the same after a change.
"""

import marshal
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

INPUT_SUFFIXES = (".lua", ".cdb", ".cdb-wal", ".ypk", ".zip", ".conf", ".cfg", ".yaml", ".yml", ".toml")

PACKAGE = os.path.dirname(os.path.abspath(__file__))
_PARTS_THAT_ONLY_READ = ("browser", "cli", "draft", "lsp", "project", "queries", "site", "tools")
_SKIPPED_FOLDERS = (*_PARTS_THAT_ONLY_READ, "_bundled", "__pycache__")
_TICK_NS = 20_000_000
_COARSE_TICK_NS = 2_000_000_000  # FAT's, which shows in times without a fraction


def unchanged(stamps: Mapping[str, str | None]) -> bool:
    return all(_digest(_listing(path)) == stamp for path, stamp in stamps.items())


def take_stamps(paths: Iterable[str], read_since_ns: int) -> dict[str, str | None]:
    """Stamps for files and folders that were read after that moment.

    One that changed around then gets None: it may have changed after it was read, or change again within the same
    tick of its clock.
    """
    stamps: dict[str, str | None] = {}
    for path in paths:
        listing = _listing(path)
        times = [moment for _, _, *moments in (*listing, _entry("", path)) for moment in moments]
        now = time.time_ns()
        ticks = ((moment, _TICK_NS if moment % 10**9 else _COARSE_TICK_NS) for moment in times)
        is_recent = any(read_since_ns - tick <= moment <= now + tick for moment, tick in ticks)
        stamps[path] = None if is_recent else _digest(listing)
    return stamps


def code_files(folder: str | None = None) -> Iterator[str]:
    """The parts of this package that decide what an index holds."""
    with os.scandir(folder or PACKAGE) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            if not entry.is_dir():
                yield entry.path
            elif entry.name not in _SKIPPED_FOLDERS:
                yield from code_files(entry.path)


def code_stamp() -> str:
    return _digest([_entry(path, path) for path in code_files()])


_Entry = tuple[str, int, int, int]  # name, size, and the times of the last write and of the last change of any kind


def _listing(path: str) -> list[_Entry]:
    """A folder's inputs and the names of its subfolders, or a file with its SQLite log."""
    try:
        with os.scandir(path) as entries:
            return [
                _entry(name, entry) if is_input else (name, 0, 0, 0)
                for entry in entries
                if (name := entry.name)[0] != "."
                if (is_input := name.lower().endswith(INPUT_SUFFIXES)) or entry.is_dir()
            ]
    except OSError:
        return [_entry("", path), _entry("-wal", f"{path}-wal")]


def _entry(name: str, file: "str | os.DirEntry[str]") -> _Entry:
    try:
        status = os.stat(file) if isinstance(file, str) else file.stat()
    except OSError:
        return name, -1, 0, 0
    return name, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _digest(listing: list[_Entry]) -> str:
    return blake2b(marshal.dumps(listing, 2), digest_size=12).hexdigest()  # later versions vary with object identity
