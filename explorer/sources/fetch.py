"""Shallow, sparse checkouts of git sources."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from explorer.atomic import write_atomically
from explorer.model.corpus import Origin
from explorer.model.errors import ExplorerError
from explorer.sources import checkouts
from explorer.sources.config import GitSource, load_config, named_corpus
from explorer.sources.git import Remote
from explorer.workspace import ensure_workspace

_UNFINISHED = ".unfinished-"


def fetch(name: str | None, config: str | Path | None, *, update: bool = False) -> list[Origin]:
    """Fetch the sources of a named corpus, and those of a config file.

    A source that follows a branch stays at the commit that it has, unless `update` is set.
    """
    sources = load_config(config).git if config else ()
    if name is not None:
        sources = named_corpus(name).git + sources

    folder = ensure_workspace() / checkouts.SOURCES_FOLDER
    try:
        folder.mkdir(exist_ok=True)
        with FileLock(folder / ".lock"):
            for leftover in folder.glob(f"{_UNFINISHED}*"):  # of a run that was killed
                shutil.rmtree(leftover, ignore_errors=True)
            branches = checkouts.read_note(folder / checkouts.BRANCHES_NOTE, checkouts.BranchesNote)
            commits = branches.commits if branches else {}
            origins = [_fetch_source(source, folder, commits, update) for source in sources]
            if commits:  # last, so that a failure leaves every source at its old commit
                _write_note(folder / checkouts.BRANCHES_NOTE, checkouts.BranchesNote(commits))
            if name is not None:
                _write_note(folder / checkouts.LAST_FETCHED_NOTE, checkouts.LastFetchedNote(name, time.time_ns()))
    except OSError as error:
        raise ExplorerError(f"cannot write to {folder}: {error.strerror or error}") from error
    return origins


def _fetch_source(source: GitSource, folder: Path, commits: dict[str, str], update: bool) -> Origin:
    if source.branch:
        key = checkouts.branch_key(source)
        if update or key not in commits:
            with _remote(source, folder) as remote:
                commits[key] = remote.newest_commit()
        source = source.at(commits[key])
    checkout = folder / checkouts.checkout_name(source)
    note = checkouts.read_note(checkout / checkouts.ORIGIN_NOTE, checkouts.OriginNote)
    files = note and note.files
    if not files or not all((checkout / name).exists() for name in files):
        with _remote(source, folder) as remote:
            files = _move_into_place(remote.check_out(source.commit), checkout)
    _write_note(checkout / checkouts.ORIGIN_NOTE, checkouts.OriginNote(source.origin(), files))
    return source.origin()


@contextmanager
def _remote(source: GitSource, folder: Path) -> Iterator[Remote]:
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder, ignore_cleanup_errors=True) as scratch:
        yield Remote(source, Path(scratch))


def _move_into_place(fresh: Path, checkout: Path) -> list[str]:
    """An existing checkout gets only the files that it has lost, because the user may have edited the others."""
    files = sorted(path.relative_to(fresh).as_posix() for path in fresh.rglob("*") if path.is_file())
    if not checkout.is_dir():
        fresh.rename(checkout)
    for name in files:
        if not (checkout / name).exists():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).rename(checkout / name)
    return [name for name in files if name.encode(errors="ignore").decode() == name]  # JSON cannot hold the others


def _write_note(path: Path, note: msgspec.Struct) -> None:
    write_atomically(path, msgspec.json.encode(note))
