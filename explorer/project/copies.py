"""An older index, or a site's copy of one, is left alone and read through an upgraded copy in the user's cache."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from explorer.cache import cache_folder
from explorer.model.errors import ExplorerError
from explorer.queries.index import connect
from explorer.stamps import code_stamp


def upgraded_copy(older: Path, project: Path | None) -> Path:
    """Made once for each state of the file and each release. `project` is given if it is that project's own index."""
    status = older.stat()
    place = _digest(os.path.realpath(older), project)
    copy = _folder() / f"{place}-{_digest(status.st_size, status.st_mtime_ns, status.st_ino, code_stamp())}.db"
    with suppress(ExplorerError):
        connect(copy).close()
        return copy
    from explorer.indexer.upgrade import write_upgraded

    for outdated in copy.parent.glob(f"{place}-*"):
        with suppress(OSError):
            outdated.unlink()
    write_upgraded(older, project, copy)
    return copy


def _digest(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=8).hexdigest()


def _folder() -> Path:
    folder = cache_folder() / "upgraded"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else _temporary_folder()


@cache
def _temporary_folder() -> Path:
    """A cache that fails is only slower."""
    folder = tempfile.mkdtemp(prefix="rush-explorer-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
