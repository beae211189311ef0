"""The user's cache folder. Everything in it can be deleted at any time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

CACHE_VARIABLE = "RUSH_EXPLORER_CACHE"

Result = TypeVar("Result")


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("rush-explorer", appauthor=False))


def cached(inputs: list[bytes], kind: type[Result], make: Callable[[], Result]) -> Result:
    """What `make` returns, kept under the content of all that it depends on. A cache that fails is only slower."""
    path = cache_folder() / "results" / hashlib.sha256(msgspec.msgpack.encode(inputs)).hexdigest()[:32]
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(path.read_bytes(), type=kind)
    result = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(msgspec.msgpack.encode(result))
        partial.replace(path)
    return result
