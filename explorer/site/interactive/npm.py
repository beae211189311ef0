"""Pinned npm packages: obtained once with the user's npm, verified, and kept in the user's cache."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from explorer.cache import cache_folder
from explorer.model.errors import ExplorerError

_SECONDS = 60
# Without these, npm retries an unreachable registry for over a minute.
_IMPATIENT = ("--fetch-retries=0", "--fetch-timeout=10000", "--no-update-notifier")


class Package(NamedTuple):
    name: str
    version: str
    sha512: str  # of the tarball, in Base64 as npm prints it

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def matches(self, tarball: bytes) -> bool:
        return base64.b64encode(hashlib.sha512(tarball).digest()).decode() == self.sha512


def read_files(package: Package, names: Iterable[str]) -> list[bytes]:
    """Files of the package, by their paths inside it."""
    with tarfile.open(fileobj=BytesIO(_tarball(package))) as archive:
        members = (archive.extractfile(f"package/{name}") for name in names)
        return [member.read() for member in members if member]


def _tarball(package: Package) -> bytes:
    cache = cache_folder() / "npm"
    cached = cache / f"{package.name.lstrip('@').replace('/', '-')}-{package.version}.tgz"
    try:
        if cached.is_file() and package.matches(tarball := cached.read_bytes()):
            return tarball
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            packed = _pack(package, Path(folder))
            if not package.matches(tarball := packed.read_bytes()):
                raise ExplorerError(f"the {package} that npm gave does not match its pinned hash")
            packed.replace(cached)
    except OSError as error:
        raise ExplorerError(f"{package} cannot be kept in {cache}: {error.strerror}") from error
    return tarball


def _pack(package: Package, folder: Path) -> Path:
    npm = shutil.which("npm")  # the full path, which is npm.cmd on Windows
    if not npm:
        raise ExplorerError(f"npm is not installed, and it is needed once to get {package}")
    command = [npm, "pack", str(package), "--ignore-scripts", *_IMPATIENT]
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise ExplorerError(f"npm did not get {package} within {_SECONDS} s") from None
    packed = next(folder.glob("*.tgz"), None)
    if done.returncode or not packed:
        errors = (line for line in done.stderr.splitlines() if line.startswith(("npm error", "npm ERR!")))
        raise ExplorerError(f"npm could not get {package} ({next(errors, f'exit status {done.returncode}')})")
    return packed
