"""One view of a folder, on disk or in a pack, so that the same rules apply to both."""

import os
from collections.abc import Collection
from typing import Protocol

from explorer.model.errors import ExplorerError
from explorer.sources.limits import over
from explorer.sources.names import classify

_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)


class RefusedError(ExplorerError):
    """One file was not read. The message says why and holds no path, because it can be published."""


class Folder(Protocol):
    @property
    def path(self) -> str: ...

    @property
    def files(self) -> Collection[str]: ...

    @property
    def folders(self) -> Collection[str]: ...

    @property
    def outside(self) -> Collection[str]:
        """Links and pack members that lead out of the corpus."""

    def subfolder(self, name: str) -> "Folder": ...

    def read(self, name: str, limit: int) -> bytes:
        """Raises RefusedError."""


def read_file(path: str, limit: int) -> bytes:
    # Raw descriptors take half the time of `open`, which matters for thousands of small files.
    try:
        descriptor = os.open(path, _READ_FLAGS)
        try:
            size = os.fstat(descriptor).st_size
            if size > limit:
                raise RefusedError(f"the file {over(limit)}")
            data = os.read(descriptor, size)
            while len(data) < size and (more := os.read(descriptor, size - len(data))):
                data += more
            return data
        finally:
            os.close(descriptor)
    except OSError as error:
        raise RefusedError(f"the file cannot be read: {error.strerror}") from error


class DiskFolder:
    """Lists regular files, real folders, and links to files under one of the real paths in `bounds`.

    A link to a folder is never entered: inside the bounds its files are found by their own path.
    """

    def __init__(self, path: str, bounds: tuple[str, ...]) -> None:
        self.path = path
        self.files: list[str] = []
        self.folders: list[str] = []
        self.outside: list[str] = []
        self._prefix = os.path.join(path, "")
        self._bounds = bounds
        real = os.path.realpath(path)
        try:
            with os.scandir(path) as entries:
                for entry in entries:
                    if entry.is_file(follow_symlinks=False):
                        self.files.append(entry.name)
                    else:
                        self._add_other(entry.name, real)
        except OSError as error:
            raise ExplorerError(f"cannot read {path}: {error.strerror}") from error

    def _add_other(self, name: str, real_folder: str) -> None:
        # Comparing real paths also finds Windows junctions, which do not count as symbolic links.
        target = os.path.realpath(self._prefix + name)
        is_folder = os.path.isdir(target)
        if target == os.path.join(real_folder, name):
            if is_folder:
                self.folders.append(name)
        elif not os.path.join(target, "").startswith(self._bounds):
            if is_folder or classify(name):
                self.outside.append(name)
        elif os.path.isfile(target):
            self.files.append(name)

    def subfolder(self, name: str) -> "DiskFolder":
        return DiskFolder(self._prefix + name, self._bounds)

    def read(self, name: str, limit: int) -> bytes:
        return read_file(self._prefix + name, limit)


class NamedFile:
    """The folder of a file that was named directly, showing that file alone."""

    folders = outside = ()

    def __init__(self, path: str) -> None:
        self.path, name = os.path.split(path)
        self.files = [name]

    def subfolder(self, name: str) -> Folder:
        raise KeyError(name)

    def read(self, name: str, limit: int) -> bytes:
        return read_file(os.path.join(self.path, name), limit)
