"""Find the scripts and databases under some places, weakest first, without reading them.

Within a folder the order is packed scripts, subfolders, its own files, packed databases, then `expansions/`. That is
how EDOPro and the Rush client load them. A YGOPro client's settings can give its scripts another order.
"""

import os
import stat
from collections.abc import Mapping, Sequence
from contextlib import ExitStack

from msgspec import Struct
from msgspec.structs import replace

from explorer.model.corpus import FileFinding
from explorer.model.errors import ExplorerError
from explorer.model.file_rules import NEVER_LOADED, SKIPPED_FILE
from explorer.model.rule import Message
from explorer.sources import game_order, names
from explorer.sources.folders import DiskFolder, Folder, NamedFile, RefusedError
from explorer.sources.limits import MAX_DATABASE_BYTES, MAX_FOLDER_DEPTH, PASSCODE_LIMIT
from explorer.sources.plan import Place
from explorer.workspace import SITE_MARKER


class Found(Struct, frozen=True, gc=False):
    kind: names.Kind
    card_id: int | None
    file_name: str
    folder: Folder
    path: str
    place: Place
    copy_of: str | None = None  # the file that it is named like a copy or backup of
    has_original: bool = False  # which is beside it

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


def file_warning(message: Message, name: str, path: str, place: Place) -> FileFinding:
    said = {key: names.storable(value) if type(value) is str else value for key, value in message.arguments.items()}
    return FileFinding(replace(message, arguments=said).finding(names.storable(name), "warning"), path, place.own)


class Scan(ExitStack):
    """The files found. Those in packs are readable inside the `with` block."""

    def __init__(self, places: Sequence[Place]) -> None:
        super().__init__()
        self.found: list[Found] = []
        self.findings: list[FileFinding] = []
        self.folders: list[str] = []  # every one on disk that was listed
        self.empty: dict[str, str] = {}  # for each place that holds nothing, the words for that
        self._bounds = tuple(os.path.join(os.path.realpath(place.path), "") for place in places)
        self._packed: set[str] = set()
        try:
            for place in places:
                self._add_place(place)
        except BaseException:
            self.close()
            raise
        # A file that two places cover counts once, at its later position.
        self.found = list({found.path: found for found in reversed(self.found)}.values())[::-1]
        self.findings = list({(found.finding, found.path): found for found in self.findings}.values())

    def _add_place(self, place: Place) -> None:
        findings = len(self.findings)
        if is_folder(place.path):
            found = self._walk(DiskFolder(place.path, self._bounds), place, 0, True)
        elif names.classify(os.path.basename(place.path)) is None:
            raise ExplorerError(f"{place.path} is not a .lua, .cdb, .ypk or .zip file")
        else:
            found = self._walk(NamedFile(place.path), place, 0, True)
        self.found += found
        if not any(file.kind == "library" or not place.library_only for file in found):
            wanted = "library scripts" if place.library_only else "scripts or card databases"
            cause = f" ({self.findings[findings].finding.message})" if len(self.findings) > findings else ""
            self.empty[place.path] = f"{place.path} holds no {wanted}{cause}"

    def _walk(self, folder: Folder, place: Place, depth: int, has_library: bool) -> list[Found]:
        if depth > MAX_FOLDER_DEPTH:
            raise ExplorerError(f"{place.path} nests folders deeper than the limit of {MAX_FOLDER_DEPTH}")
        if depth and ("pyvenv.cfg" in folder.files or SITE_MARKER in folder.files):
            return []  # a Python environment holds this program's own sample, and a site has thousands of folders
        if isinstance(folder, DiskFolder):
            self.folders.append(folder.path)
        for name in names.wanted_folders(folder.outside, ()):
            self._skip(folder, name, "it leads outside the corpus", place)
        files, packs = self._files(folder, place, has_library)
        packed = [self._open(pack, place, has_library) for pack in packs]

        def walk(name: str) -> list[Found]:
            return self._walk(folder.subfolder(name), place, depth + 1, has_library and not names.holds_puzzles(name))

        subfolders = names.wanted_folders(folder.folders, folder.files)
        # The game takes a script from the first pack that has it, and a card's row from the last.
        found = [file for pack in reversed(packed) for file in pack if file.kind != "database"]
        found += (file for name in subfolders if not names.overrides_parent(name) for file in walk(name))
        found += files
        found += (file for pack in packed for file in pack if file.kind == "database")
        found += (file for name in subfolders if names.overrides_parent(name) for file in walk(name))
        ranks = game_order.script_ranks(folder)
        return self._as_the_client_would(found, folder, ranks) if ranks else found

    def _open(self, path: str, place: Place, has_library: bool) -> list[Found]:
        from explorer.sources.packs import open_pack  # zipfile is slow to import

        found = self._walk(open_pack(path, self), place, 0, has_library)
        script_folder = os.path.join(path, "script").lower()
        misplaced = [file for file in found if file.kind == "card" and file.folder.path.lower() != script_folder]
        lost = {file.path for file in misplaced}
        self._packed.update(file.path for file in found if file.path not in lost)
        if misplaced and not place.library_only:
            example, name = misplaced[0].path[len(path) + 1 :].replace(os.sep, "/"), os.path.basename(path)
            message = NEVER_LOADED.says("pack", files=example + " and the like" * (len(misplaced) > 1), pack=name)
            self.findings.append(file_warning(message, name, path, place))
        return sorted(found, key=lambda file: file.path not in lost)

    def _as_the_client_would(self, found: list[Found], game: Folder, ranks: Mapping[str, int]) -> list[Found]:
        def rank(file: Found) -> int:
            inside = file.folder.path[len(game.path) + 1 :].replace(os.sep, "/").lower()
            is_mounted = file.path in self._packed and inside.startswith("expansions/") and inside.count("/") <= 2
            return ranks.get(game_order.PACKS if is_mounted else inside, 0)

        if not any(file.kind == "card" and rank(file) for file in found):
            return found  # settings beside scripts that are kept in some other way
        unseen: dict[str, Found] = {}
        for file in found:
            if file.kind == "card" and not rank(file) and isinstance(file.folder, DiskFolder):
                unseen.setdefault(file.folder.path, file)
        for file in unseen.values():
            if not file.place.library_only and not names.holds_puzzles(os.path.basename(file.folder.path)):
                message = NEVER_LOADED.says("folder", file=file.label())
                self.findings.append(file_warning(message, file.file_name, file.path, file.place))
        return sorted(found, key=lambda file: 0 if file.kind == "database" else rank(file))

    def _files(self, folder: Folder, place: Place, has_library: bool) -> tuple[list[Found], list[str]]:
        files, packs = [], []
        prefix = os.path.join(folder.path, "")
        for name in names.in_order(folder.files):
            identity = names.classify(name)
            if identity is None or (place.library_only and identity[0] == "database"):
                continue
            kind, card_id = identity
            original = names.original_of(name, kind) if card_id is None else None
            has_original = bool(original) and str(original).lower() in map(str.lower, folder.files)
            if original == "" or (has_original and kind != "library"):  # a download is often called `pack (1).ypk`
                continue
            file = Found(kind, card_id, name, folder, prefix + name, place, original, has_original)
            if (file.card_id or 0) >= PASSCODE_LIMIT:
                self._skip(folder, name, f"a passcode must be under {PASSCODE_LIMIT}", place)
            elif file.kind == "pack":
                packs.append(file.path)
            elif has_library or file.kind != "library":
                files.append(file)
        return files, packs

    def _skip(self, folder: Folder, name: str, reason: str, place: Place) -> None:
        path = os.path.join(folder.path, name)
        self.findings.append(file_warning(SKIPPED_FILE.says(file=name, reason=reason), name, path, place))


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
