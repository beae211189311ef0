"""Where fetched sources are kept.

A checkout's folder is named after everything that decides its content, and appears by one rename. So a
folder that exists is whole, and a new pin never touches the files of an old one.
"""

import hashlib
import os
import posixpath
import re
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from explorer.model.corpus import Origin
from explorer.sources.config import GitSource
from explorer.workspace import WORKSPACE_NAME, workspace

SOURCES_FOLDER = "sources"
ORIGIN_NOTE = ".origin.json"
LAST_FETCHED_NOTE = "last-fetched.json"


class OriginNote(Struct):
    origin: Origin
    format: Literal[1] = 1


class LastFetchedNote(Struct):
    corpus: str
    format: Literal[1] = 1


Note = TypeVar("Note", OriginNote, LastFetchedNote)


def sources_folder() -> Path:
    return workspace() / SOURCES_FOLDER


def repository_path(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def checkout_folder(source: GitSource) -> Path:
    paths = sorted({repository_path(path) for path in source.wanted_paths()})
    key = hashlib.sha256(msgspec.json.encode([source.public_url(), source.commit.lower(), paths]))
    readable = re.sub(r"[^\w-]", "-", source.origin().name)[:40]
    return sources_folder() / f"{readable}-{key.hexdigest()[:10]}"


def last_fetched() -> str | None:
    note = _read_note(sources_folder() / LAST_FETCHED_NOTE, LastFetchedNote)
    return note.corpus if note else None


def origin_of_checkout(path: str) -> Origin | None:
    """The origin of a path that lies in a fetched checkout of any workspace."""
    before, marker, after = path.rpartition(os.path.join(WORKSPACE_NAME, SOURCES_FOLDER, ""))
    if not marker:
        return None
    note = _read_note(Path(before + marker, after.partition(os.sep)[0], ORIGIN_NOTE), OriginNote)
    return note.origin if note else None


def _read_note(path: Path, shape: type[Note]) -> Note | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except (OSError, msgspec.DecodeError):
        return None  # the next fetch writes it again
