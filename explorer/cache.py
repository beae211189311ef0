"""The user's cache folder. Everything in it can be deleted at any time."""

import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from explorer.atomic import write_atomically

CACHE_VARIABLE = "RUSH_EXPLORER_CACHE"
_SEAL_BYTES = 4

Result = TypeVar("Result")


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("rush-explorer", appauthor=False))


def cached(inputs: list[bytes], kind: type[Result], make: Callable[[], Result]) -> Result:
    """What `make` returns, kept under the content of all that it depends on. A cache that fails is only slower."""
    path = cache_folder() / "results" / hashlib.sha256(msgspec.msgpack.encode(inputs)).hexdigest()[:32]
    with suppress(OSError, msgspec.DecodeError):
        stored = path.read_bytes()
        if stored == _sealed(content := stored[_SEAL_BYTES:]):
            return msgspec.msgpack.decode(content, type=kind)
    result = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _sealed(msgspec.msgpack.encode(result)))
    return result


def _sealed(content: bytes) -> bytes:
    """A damaged file can still decode, so it carries a checksum."""
    return zlib.crc32(content).to_bytes(_SEAL_BYTES) + content
