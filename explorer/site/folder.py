"""Replaces a site's folder. The new site is made beside the old one, which stays whole until two quick renames."""

import json
import os
import shutil
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from explorer.model.errors import ExplorerError

MARKER = ".rush-explorer-site"
_MARKER_FORMAT = 1
_DELETING_THREADS = 12


def unrestricted(path: Path) -> Path:
    """Windows takes `aux.Stringid` for the device AUX, unless the path is given in this form."""
    text = str(path.absolute())
    if os.name != "nt" or text.startswith("\\\\?\\"):
        return path
    return Path("\\\\?\\UNC" + text[1:] if text.startswith("\\\\") else "\\\\?\\" + text)


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and path.resolve() == path.parent.resolve() / path.name  # no link or junction


def _entries(site: Path, within: Container[str] | None = None) -> Iterator[str]:
    """The top two levels of a site. Below them are only the folders of single pages."""
    for name in os.listdir(site):
        yield name
        if (within is None or name in within) and _is_real_folder(site / name):
            yield from (f"{name}/{inner}" for inner in os.listdir(site / name))


def mark(site: Path) -> None:
    """Record what the build made, which is all that a later build may delete."""
    made = sorted({MARKER, *_entries(site)})
    (site / MARKER).write_bytes(json.dumps({"format": _MARKER_FORMAT, "made": made}).encode())


def _made(site: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        record = json.loads((site / MARKER).read_bytes())
        if record["format"] == _MARKER_FORMAT:
            return set(record["made"])
    return set()


def _others(site: Path) -> set[str]:
    """What someone else put into a site, such as `.git`, `CNAME` or `assets/logo.png`."""
    made = _made(site)
    return set(_entries(site, made)) - made if site.exists() else set()


def refuse_foreign(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ExplorerError(f"{out} is not a folder. Choose another --out.")
    if Path.cwd().is_relative_to(out.resolve()):
        raise ExplorerError(f"{out} holds the current folder, which a new site would replace. Choose another --out.")
    if not _made(out) and _others(out):
        raise ExplorerError(f"{out} is not a site that `build` made, so it is left alone. Choose another --out.")


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yields an empty folder that takes the place of `out` if all goes well. A second run waits for the first."""
    out = out.resolve()
    new, old, lock = (out.parent / f".{out.name}.rush-explorer-{role}" for role in ("new", "old", "lock"))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with _locked(lock):
            try:
                _settle(out, new, old)
                refuse_foreign(out)
                new.mkdir()
                yield new
                _swap(out, new, old)
            finally:
                _settle(out, new, old)
    except OSError as error:
        cause = error.strerror or error
        raise ExplorerError(f"Cannot write the site {out}: {cause}. Any earlier site is kept.") from error


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    with FileLock(path):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows cannot delete an open file; there, releasing the lock does
                path.unlink()


def _swap(out: Path, new: Path, old: Path) -> None:
    refuse_foreign(out)
    if clashes := _others(out) & _made(new):
        raise ExplorerError(f"{out / min(clashes)} was not made by `build`, which needs that name. Move it away.")
    if out.exists():
        out.rename(old)
    new.rename(out)


def _settle(out: Path, new: Path, old: Path) -> None:
    """Finish or undo a swap, also one that a killed run left."""
    if old.exists() and not out.exists():
        old.rename(out)
    if old.exists():
        for name in _others(old):
            if os.path.lexists(out / name):
                raise ExplorerError(f"A stopped build left {old / name}, and {out / name} exists too. Remove one.")
            (out / name).parent.mkdir(exist_ok=True)
            (old / name).rename(out / name)
        _discard(new)
        old.rename(new)  # half deleted, it must not pass for the last good site
    _discard(new)


def _discard(folder: Path) -> None:
    """Deleting mostly waits for the disk, so many threads do it several times sooner than one."""
    if not folder.exists():
        return
    folder = unrestricted(folder)
    pages = [folder / name for name in _entries(folder) if "/" in name]
    with ThreadPoolExecutor(_DELETING_THREADS) as threads:
        threads.map(_delete_each, (pages[first::_DELETING_THREADS] for first in range(_DELETING_THREADS)))
    shutil.rmtree(folder)  # the rest, and this time an error counts


def _delete_each(folders: list[Path]) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
