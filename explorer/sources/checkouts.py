"""Where fetched sources are kept.

A checkout's folder is named after everything that decides its content, and appears by one rename. So a
new commit never touches the files of an old one.
"""

import hashlib
import os
import posixpath
import re
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from explorer.model.corpus import Origin
from explorer.sources.config import GitSource
from explorer.sources.git_urls import public_url
from explorer.workspace import WORKSPACE_NAME

SOURCES_FOLDER = "sources"
ORIGIN_NOTE = ".origin.json"
LAST_FETCHED_NOTE = "last-fetched.json"
BRANCHES_NOTE = "branches.json"


class OriginNote(Struct):
    origin: Origin
    files: list[str] | None = None  # what the commit has, so that `fetch` can tell when one is lost
    format: Literal[1] = 1


class LastFetchedNote(Struct):
    corpus: str
    time_ns: int = 0
    format: Literal[1] = 1


class BranchesNote(Struct):
    commits: dict[str, str] = {}  # the one that was fetched, by `branch_key`
    format: Literal[1] = 1


Note = TypeVar("Note", OriginNote, LastFetchedNote, BranchesNote)


def sources_folders(project: Path) -> list[Path]:
    """A project can use what was fetched for a project around it."""
    folders = (folder / WORKSPACE_NAME / SOURCES_FOLDER for folder in (project, *project.parents))
    return [folder for folder in folders if os.path.isdir(folder)]


def repository_path(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def branch_key(source: GitSource) -> str:
    return f"{source.public_url()} {source.branch}"


def checkout_name(source: GitSource) -> str:
    paths = sorted({repository_path(path) for path in source.wanted_paths()})
    key = hashlib.sha256(msgspec.json.encode([source.public_url(), source.commit.lower(), paths]))
    readable = re.sub(r"[^\w-]", "-", source.origin().name)[:40]
    return f"{readable}-{key.hexdigest()[:10]}"


def find_checkout(source: GitSource, project: Path) -> tuple[Path, Origin] | None:
    """For a source that follows a branch, that of the commit which was fetched last."""
    for folder in sources_folders(project):
        followed = read_note(folder / BRANCHES_NOTE, BranchesNote) if source.branch else None
        fetched = source.at(followed.commits.get(branch_key(source), "")) if followed else source
        if fetched.commit and (checkout := folder / checkout_name(fetched)).is_dir():
            return checkout, fetched.origin()
    return None


def last_fetched(project: Path) -> LastFetchedNote | None:
    notes = (read_note(folder / LAST_FETCHED_NOTE, LastFetchedNote) for folder in sources_folders(project))
    return next(filter(None, notes), None)


def origin_of_checkout(path: str) -> Origin | None:
    """The origin of a path that lies in a fetched checkout of any workspace."""
    before, marker, after = path.rpartition(os.path.join(WORKSPACE_NAME, SOURCES_FOLDER, ""))
    note = read_note(Path(before + marker, after.partition(os.sep)[0], ORIGIN_NOTE), OriginNote) if marker else None
    return public_origin(note.origin) if note else None


def public_origin(origin: Origin) -> Origin:
    """A stored origin may come from a release that kept a URL's query, also in the name."""
    return replace(origin, name=re.split("[?#]", origin.name)[0], url=public_url(origin.url)) if origin.url else origin


def read_note(path: Path, shape: type[Note]) -> Note | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except (OSError, msgspec.DecodeError):
        return None  # the next fetch writes it again
