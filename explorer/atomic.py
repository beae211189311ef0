"""Writing a file so that a reader, or a crash, finds either the old content or the new."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    with _draft_of(path) as draft:
        draft.write_bytes(data)
        draft.replace(path)


def edit_atomically(path: Path, old: bytes, new: bytes) -> bool:
    """For a user's own file, which keeps its permissions. False, with nothing done, if it no longer holds `old`."""
    status = path.stat()
    with _draft_of(path) as draft:
        with draft.open("xb") as file:
            if hasattr(os, "chown"):
                with suppress(OSError):  # only some users may give a file away, and only on some file systems
                    os.chown(draft, status.st_uid, status.st_gid)
            draft.chmod(status.st_mode)
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        if path.read_bytes() != old:
            return False
        draft.replace(path)
    return True


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
