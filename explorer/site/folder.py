"""Brings a site's folder up to date.

New and changed files are written to a draft beside the site. When the draft is whole, and nothing of the user's is in
its way, they are renamed into the site. A file is replaced or removed only if it is as the marker says that `build`
left it. Everything else is the user's, and is never moved.

The move may be killed at any moment, so nothing that a reader can reach may refer to a file that is not there. First
the new names are added, then each changed file is replaced in one step, and only then do the old names go.
"""

import os
import re
import shutil
import stat
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from explorer.model.errors import ExplorerError
from explorer.site.marker import MARKER, Marker, SiteCorpus, digest, read_marker, unrestricted

# What a repository or a host's folder holds before it has a site.
_USUAL = re.compile(
    r"\..*|(readme|licen[cs]e|copying|notice)(\..*)?|(robots|humans)\.txt|404\.html|favicon\.\w+"
    r"|_config\.yml|_headers|_redirects|thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
_MEANT_FOR_PAGES = {"CNAME", ".nojekyll"}
_DISPENSABLE = {"404.html", ".nojekyll"}  # the site works with the user's own in their place
_HOME = "index.html"
_THREADS = 12
_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT, which `stat` has only on Windows


class Draft(NamedTuple):
    folder: Path
    site: Path | None = None  # the one that it will update

    def write(self, path: str, content: bytes) -> str:
        """Returns the file's digest, for `finish`. A file that the site already has is left out of the draft."""
        if self.site is None or _content(os.path.join(self.site, path)) != content:
            file_name = os.path.join(self.folder, path)
            os.makedirs(os.path.dirname(file_name), exist_ok=True)
            with open(file_name, "wb") as file:
                file.write(content)
        return digest(content)

    def finish(self, corpus: SiteCorpus, written: Mapping[str, str], fingerprints: Mapping[str, str] = {}) -> None:
        """Adds the marker. It lists what was `written`, and the files that were put in the folder directly."""
        files = dict(written)
        for folder, inner, names in os.walk(self.folder):
            inside = folder.removeprefix(str(self.folder)).replace(os.sep, "/")
            if inside:  # a topic's folder holds nothing but its pages, and there are thousands
                inner[:] = [name for name in inner if f"{inside[1:]}/{name}/index.html" not in written]
            for path in {f"{inside}/{name}"[1:] for name in names}.difference(written, [MARKER]):
                files[path] = digest((self.folder / path).read_bytes())
        Marker(corpus, files, dict(fingerprints)).write(self.folder / MARKER)


class EarlierPages:
    """What the last build left in a site, by the address of each topic, such as `cards/1/`."""

    def __init__(self, site: Path | None) -> None:
        marker = read_marker(site) if site else None
        self._site = str(site)
        self._fingerprints = marker.fingerprints if marker else {}
        self._files: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for path, found in marker.files.items() if marker else ():
            self._files["/".join(path.split("/", 2)[:2]) + "/"][path] = found

    def kept(self, url: str, fingerprint: str | None) -> dict[str, str]:
        """Each file's digest, if they were made from the same inputs and are all as `build` left them."""
        if fingerprint is None or self._fingerprints.get(url) != fingerprint:
            return {}
        files = self._files[url]
        is_intact = all(digest(_content(f"{self._site}/{path}") or b"") == found for path, found in files.items())
        return files if is_intact else {}


def refuse_foreign(out: Path) -> None:
    """No file would be lost in any folder, but nobody wants thousands of pages among their documents."""
    if out.exists() and not out.is_dir():
        raise ExplorerError(f"{out} is not a folder. Choose another --out.")
    names = set(os.listdir(out)) if out.exists() and not read_marker(out) else set()
    if (others := [name for name in names if not _USUAL.fullmatch(name)]) and not names & _MEANT_FOR_PAGES:
        raise ExplorerError(
            f"{out} holds {min(others)} and is not a site that `build` made, so it is left alone."
            " Choose another --out, or put an empty file named .nojekyll there to have the site added."
        )


@contextmanager
def updating(out: Path) -> Iterator[Draft]:
    """The draft is installed if all goes well. A second run waits for the first."""
    out = out.resolve()
    new, old, lock = (_draft_home(out) / f".{out.name}.rush-explorer-{role}" for role in ("new", "old", "lock"))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        # Ctrl-C does not stop a thread. One thread moves the draft and then discards it, so neither cuts in.
        with _locked(lock), ThreadPoolExecutor(1) as thread:
            try:
                _recover_format_1(old, out)
                refuse_foreign(out)
                _discard(new)
                new.mkdir()
                yield Draft(new, out if out.exists() else None)
                thread.submit(_install, new, out).result()
            finally:
                thread.submit(_discard, new).result()
    except OSError as error:
        cause = error.strerror or error
        raise ExplorerError(f"Cannot write the site {out}: {cause}. Nothing is lost.") from error


def _draft_home(out: Path) -> Path:
    """Beside the site, where a host does not serve it, unless nothing can be written there or renamed from there."""
    is_cut_off = os.path.ismount(out) or not os.access(out.parent, os.W_OK)
    return out if is_cut_off and os.path.isdir(out) else out.parent


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    with FileLock(path):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows cannot delete an open file; there, releasing the lock does
                path.unlink()


def _recover_format_1(old: Path, out: Path) -> None:
    """Builds of that format moved the site aside, with the user's files, and a kill could leave it there."""
    if old.exists() and out.exists():
        raise ExplorerError(f"A stopped build left {old}. Move any files of yours from there to {out}, and delete it.")
    if old.exists():
        old.rename(out)


def _discard(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(unrestricted(folder))


def _install(new: Path, out: Path) -> None:
    if not out.exists():
        new.rename(out)
        return
    after = read_marker(new)
    assert after, "the draft is not finished"
    before = read_marker(out) or Marker(after.corpus, {})
    site = _Site(unrestricted(out), before)
    added, replaced, in_the_way = list[str](), list[str](), list[str]()
    for path in _changes(new, site.folder):
        if not os.path.lexists(site.folder / path):
            (replaced if path == _HOME else added).append(path)  # the home page is what leads to a first site
        elif site.is_ours(path, after.files.get(path)):
            replaced.append(path)
        elif path in _DISPENSABLE:
            del after.files[path]
        else:
            in_the_way.append(path)
    if in_the_way:
        raise ExplorerError(_clash(out, sorted(in_the_way), before))
    # From here on a file may be the old or the new one, and the marker must own both in case of a kill.
    both = {path: f"{before.files.get(path, '')} {found}" for path, found in after.files.items()}
    _set_marker(Marker(before.corpus, before.files | both), new, out)
    for paths in (*_files_and_pages(added, new), *_files_and_pages(replaced, new)):
        _for_each(partial(site.take, new), paths)
    spellings, unused = {path.lower(): path for path in after.files}, []
    for path in before.files.keys() - after.files.keys():
        if path.lower() not in spellings or not site.respell(path, spellings[path.lower()]):
            unused.append(path)
    for paths in reversed(_files_and_pages(unused, new)):
        _for_each(site.remove, paths)
    _set_marker(after, new, out)


def _files_and_pages(paths: list[str], new: Path) -> tuple[list[str], list[str]]:
    """What pages load, and the pages with the draft's folders that hold any."""
    files, pages = list[str](), list[str]()
    for path in paths:
        (pages if path.endswith(".html") or any((new / path).rglob("*.html")) else files).append(path)
    return files, pages


def _for_each(action: Callable[[str], None], paths: list[str]) -> None:
    """Replacing or removing a file mostly waits for the disk, so many threads do it several times sooner than one."""
    with ThreadPoolExecutor(_THREADS) as threads:
        list(threads.map(lambda first: [*map(action, paths[first::_THREADS])], range(_THREADS)))


def _set_marker(marker: Marker, new: Path, out: Path) -> None:
    marker.write(new / MARKER)
    os.replace(new / MARKER, out / MARKER)


def _clash(out: Path, paths: list[str], before: Marker) -> str:
    fault = "was changed after `build` wrote it" if paths[0] in before.files else "was not made by `build`"
    more = f" The same goes for {len(paths) - 1:,} more." if paths[1:] else ""
    return f"{out / paths[0]} {fault}, and the new site needs that name. Move it away.{more}"


def _changes(new: Path, site: Path, inside: str = "") -> Iterator[str]:
    """What to rename: the draft's files that differ from the site's, and whole folders that the site lacks."""
    for entry in list(os.scandir(os.path.join(new, inside))):
        path = inside + entry.name
        target = os.path.join(site, path)
        if entry.is_dir() and _is_real_folder(target):
            yield from _changes(new, site, f"{path}/")
        elif path != MARKER and (entry.is_dir() or _content(target) != _content(entry.path)):
            yield path


class _Site:
    def __init__(self, folder: Path, marker: Marker) -> None:
        self.folder = folder
        # A helper may be renamed to another case, and many disks then take its new path for the old one.
        self._digests: dict[str, list[str]] = {}
        for path, found in marker.files.items():
            self._digests.setdefault(path.lower(), []).extend(found.split())

    def is_ours(self, path: str, new_digest: str | None = None) -> bool:
        file = os.path.join(self.folder, path)
        content = None if os.path.islink(file) else _content(file)
        return content is not None and digest(content) in (new_digest, *self._digests.get(path.lower(), ()))

    def take(self, new: Path, path: str) -> None:
        source, target = os.path.join(new, path), os.path.join(self.folder, path)
        if os.path.isdir(source) and os.path.isfile(target):
            os.unlink(target)  # no system renames a folder over a file
        os.replace(source, target)
        if path.count("/") > 1:
            with suppress(OSError):
                os.rmdir(os.path.dirname(source))  # here, where the threads share the work

    def respell(self, old: str, new: str) -> bool:
        """If the disk takes both paths for one file, that file stays, and gets the spelling that a host will need."""
        pairs = [*zip(self._upwards(old), self._upwards(new), strict=True)]
        try:
            if not all(os.path.samestat(os.lstat(one), os.lstat(other)) for one, other in pairs):
                return False
        except (FileNotFoundError, NotADirectoryError):
            return False
        for one, other in pairs:
            if one.name != other.name:
                os.rename(one, other)
        return True

    def remove(self, path: str) -> None:
        """With the folders that this leaves empty. Nothing is removed through a link."""
        file, *folders = self._upwards(path)
        if all(map(_is_real_folder, folders)) and self.is_ours(path):
            file.unlink()
            with suppress(OSError):
                for folder in folders:
                    folder.rmdir()

    def _upwards(self, path: str) -> list[Path]:
        """A file, and then each folder between it and the top of the site."""
        return [self.folder / path, *(self.folder / parent for parent in Path(path).parents[:-1])]


def _is_real_folder(path: str | Path) -> bool:
    """Not a link or a junction."""
    with suppress(FileNotFoundError, NotADirectoryError):
        status = os.lstat(path)
        return stat.S_ISDIR(status.st_mode) and getattr(status, "st_reparse_tag", 0) != _JUNCTION
    return False


def _content(path: str) -> bytes | None:
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        return file.read()
    return None
