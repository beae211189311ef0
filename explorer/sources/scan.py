"""Find the scripts and databases under some places, weakest first, without reading them.

Within a folder the order is packs, subfolders, its own files, then `expansions/`. So a loose file beats a
packed one, a file beats a copy further down, and expansions beat the base game.
"""

import os
import stat
from collections.abc import Sequence
from contextlib import ExitStack

from msgspec import Struct

from explorer.model.errors import ExplorerError
from explorer.model.finding import Finding
from explorer.sources import names
from explorer.sources.folders import DiskFolder, Folder, NamedFile, RefusedError
from explorer.sources.limits import MAX_DATABASE_BYTES, MAX_FOLDER_DEPTH, PASSCODE_LIMIT
from explorer.sources.plan import Place

SKIPPED_FILE = "skipped-file"


class Found(Struct, frozen=True, gc=False):
    kind: names.Kind
    card_id: int | None
    file_name: str
    folder: Folder
    path: str
    place: Place

    def label(self) -> str:
        """Where the file is, in words that may be published."""
        return self.place.label + names.storable(self.path[len(self.place.path) :].replace(os.sep, "/"))

    def read_database(self, name: str | None = None) -> bytes:
        """The file's bytes, or those of one beside it. Unlike a script, card data cannot be done without."""
        try:
            return self.folder.read(name or self.file_name, MAX_DATABASE_BYTES)
        except RefusedError as error:
            raise ExplorerError(f"{self.path}: {error}") from error


def named_database(place: Place) -> Found:
    if is_folder(place.path):
        raise ExplorerError(f"{place.path} is a folder, not a card database")
    return Found("database", None, os.path.basename(place.path), NamedFile(place.path), place.path, place)


class Scan(ExitStack):
    """The files found. Those in packs are readable inside the `with` block."""

    def __init__(self, places: Sequence[Place]) -> None:
        super().__init__()
        self.found: list[Found] = []
        self.findings: list[Finding] = []
        self._bounds = tuple(os.path.join(os.path.realpath(place.path), "") for place in places)
        try:
            for place in places:
                self._add_place(place)
        except BaseException:
            self.close()
            raise
        # A file that two places cover counts once, at its later position.
        self.found = list({found.path: found for found in reversed(self.found)}.values())[::-1]
        self.findings = list(dict.fromkeys(self.findings))

    def _add_place(self, place: Place) -> None:
        found, findings = len(self.found), len(self.findings)
        name = os.path.basename(place.path)
        if is_folder(place.path):
            self._walk(DiskFolder(place.path, self._bounds), place, 0, True)
        elif (identity := names.classify(name)) is None:
            raise ExplorerError(f"{place.path} is not a .lua, .cdb, .ypk or .zip file")
        elif identity[0] == "library" and names.is_copy(name, "library", ()):
            self._skip(name, "its name marks it as a copy or backup")
            return
        else:
            self._walk(NamedFile(place.path), place, 0, True)
        if len(self.found) == found:
            wanted = "library scripts" if place.library_only else "scripts or card databases"
            cause = f" ({self.findings[findings].message})" if len(self.findings) > findings else ""
            raise ExplorerError(f"{place.path} holds no {wanted}{cause}")

    def _walk(self, folder: Folder, place: Place, depth: int, has_library: bool) -> None:
        if depth > MAX_FOLDER_DEPTH:
            raise ExplorerError(f"{place.path} nests folders deeper than the limit of {MAX_FOLDER_DEPTH}")
        if depth and "pyvenv.cfg" in folder.files:
            return  # a Python environment, which holds this program's own sample
        for name in names.wanted_folders(folder.outside, ()):
            self._skip(name, "it leads outside the corpus")
        files, packs = self._files(folder, place, has_library)
        for pack in packs:
            from explorer.sources.packs import open_pack  # zipfile is slow to import

            self._walk(open_pack(pack, self), place, 0, has_library)

        def walk(name: str) -> None:
            self._walk(folder.subfolder(name), place, depth + 1, has_library and not names.holds_puzzles(name))

        subfolders = names.wanted_folders(folder.folders, folder.files)
        for name in subfolders:
            if not names.overrides_parent(name):
                walk(name)
        self.found += files
        for name in filter(names.overrides_parent, subfolders):
            walk(name)

    def _files(self, folder: Folder, place: Place, has_library: bool) -> tuple[list[Found], list[str]]:
        files, packs = [], []
        prefix = os.path.join(folder.path, "")
        for name in names.in_order(folder.files):
            identity = names.classify(name)
            if identity is None:
                continue
            kind, card_id = identity
            if place.library_only and kind in ("card", "database"):
                continue
            if card_id is None:
                if names.is_copy(name, kind, folder.files) or (kind == "library" and not has_library):
                    continue
            elif card_id >= PASSCODE_LIMIT:
                self._skip(name, f"a passcode must be under {PASSCODE_LIMIT}")
                continue
            if kind == "pack":
                packs.append(prefix + name)
            else:
                files.append(Found(kind, card_id, name, folder, prefix + name, place))
        return files, packs

    def _skip(self, name: str, reason: str) -> None:
        name = names.storable(name)
        self.findings.append(Finding(SKIPPED_FILE, "warning", name, 1, 1, f"{name} was not read: {reason}"))


def is_folder(path: str) -> bool:
    """Whether a named path is a folder or a regular file. Anything else is an error."""
    try:
        mode = os.stat(path).st_mode
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ExplorerError(f"{path}: no such file or folder") from error
    except OSError as error:
        raise ExplorerError(f"cannot read {path}: {error.strerror}") from error
    if not (stat.S_ISDIR(mode) or stat.S_ISREG(mode)):
        raise ExplorerError(f"{path} is neither a regular file nor a folder")
    return stat.S_ISDIR(mode)
