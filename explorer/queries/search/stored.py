"""Keeps what search learns from an index in a file beside it. Only the first search after a change waits."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, TypeVar

from explorer.atomic import write_atomically
from explorer.queries.index import Index

Part = TypeVar("Part")
_SEAL_BYTES = 8
_last: dict[str, tuple[bytes, Any]] = {}  # for a process that searches again


def stored(index: Index, name: str, make: Callable[[Index], Part]) -> Part:
    """What `make` returns, which must be plain data. A file that is lost or damaged is made again."""
    files = [index.status, *(entry.stat() for entry in os.scandir(Path(__file__).parent) if entry.is_file())]
    stamp = ascii([sys.version, *((file.st_ino, file.st_size, file.st_mtime_ns) for file in files)]).encode()
    if name not in _last or _last[name][0] != stamp:
        path = _place(index.path.absolute(), name)
        _last[name] = stamp, _read(path, stamp) or _write(path, stamp, make(index))
    part: Part = _last[name][1]
    return part


def _place(index: Path, name: str) -> Path:
    if os.access(index.parent, os.W_OK):
        return index.with_name(f"{index.name}.search-{name}")
    from explorer.cache import cache_folder  # finding it takes longer than a search

    return cache_folder() / "search" / f"{zlib.crc32(bytes(index)):08x}-{name}"


def _seal(stamp: bytes, content: bytes | memoryview) -> bytes:
    """Fits only this index and this code, and only a file that is whole."""
    return zlib.crc32(stamp).to_bytes(4) + zlib.crc32(content).to_bytes(4)


def _read(path: Path, stamp: bytes) -> Any:
    with (
        suppress(OSError, ValueError),  # an empty file cannot be mapped
        path.open("rb") as file,
        mmap(file.fileno(), 0, access=ACCESS_READ) as mapped,
        memoryview(mapped)[_SEAL_BYTES:] as content,
    ):
        if mapped[:_SEAL_BYTES] == _seal(stamp, content):
            return marshal.loads(content)
    return None


def _write(path: Path, stamp: bytes, part: Any) -> Any:
    content = marshal.dumps(part)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(stamp, content) + content)
    return part
