"""`.ypk` and `.zip` card packs, read in memory and never unpacked to disk."""

import os
import stat
import zipfile
import zlib
from contextlib import ExitStack

from explorer.model.errors import ExplorerError
from explorer.sources import limits
from explorer.sources.folders import RefusedError
from explorer.sources.names import classify

# zipfile unpacks the other methods without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


class PackFolder:
    def __init__(self, archive: zipfile.ZipFile, path: str) -> None:
        self.path = path
        self.files: dict[str, zipfile.ZipInfo] = {}
        self.folders: dict[str, PackFolder] = {}
        self.outside: list[str] = []
        self._archive = archive

    def subfolder(self, name: str) -> "PackFolder":
        if name not in self.folders:
            self.folders[name] = PackFolder(self._archive, os.path.join(self.path, name))
        return self.folders[name]

    def read(self, name: str, limit: int) -> bytes:
        member = self.files[name]
        if member.file_size > limit:
            raise RefusedError(f"the file {limits.over(limit)}")
        try:
            with self._archive.open(member) as file:
                # Naming the size bounds the work even if the header lies; the checksum then fails.
                return file.read(member.file_size + 1)
        except (OSError, *_DAMAGE) as error:
            raise RefusedError("the file is damaged inside its pack") from error


def open_pack(path: str, open_packs: ExitStack) -> PackFolder:
    """The scripts and databases of a pack, readable until `open_packs` closes. Inner packs are left out."""
    try:
        if os.path.getsize(path) > limits.MAX_PACK_BYTES:
            raise ExplorerError(f"{path} {limits.over(limits.MAX_PACK_BYTES)}")
        archive = open_packs.enter_context(zipfile.ZipFile(path))
    except OSError as error:
        raise ExplorerError(f"cannot read {path}: {error.strerror}") from error
    except _DAMAGE as error:
        raise ExplorerError(f"{path} is damaged or is not a zip archive") from error
    if len(archive.infolist()) > limits.MAX_PACK_MEMBERS:
        raise ExplorerError(f"{path} holds more than the limit of {limits.MAX_PACK_MEMBERS:,} files")

    top = PackFolder(archive, path)
    unpacked = 0
    for member in archive.infolist():
        parts = member.filename.replace("\\", "/").split("/")
        kind, _ = classify(parts[-1]) or (None, None)
        if kind is None or kind == "pack":
            continue
        if not parts[0] or ".." in parts or ":" in parts[0] or stat.S_ISLNK(member.external_attr >> 16):
            top.outside.append(parts[-1])
            continue
        _check_member(path, member, len(parts))
        if kind == "database" or member.file_size <= limits.MAX_SCRIPT_BYTES:
            unpacked += member.file_size
        folder = top
        for part in parts[:-1]:
            folder = folder if part in ("", ".") else folder.subfolder(part)
        folder.files[parts[-1]] = member
    if unpacked > limits.MAX_PACK_UNPACKED_BYTES:
        raise ExplorerError(f"{path}, unpacked, {limits.over(limits.MAX_PACK_UNPACKED_BYTES)}")
    return top


def _check_member(path: str, member: zipfile.ZipInfo, depth: int) -> None:
    if member.flag_bits & _ENCRYPTED:
        raise ExplorerError(f"{path} needs a password; unpack it and index the folder")
    if member.compress_type not in _METHODS:
        raise ExplorerError(f"{path} is not compressed with Deflate; unpack it and index the folder")
    if depth > limits.MAX_FOLDER_DEPTH:
        raise ExplorerError(f"{path} nests folders deeper than the limit of {limits.MAX_FOLDER_DEPTH}")
