"""Shallow, sparse checkouts of pinned git sources."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import msgspec
from filelock import FileLock

from explorer.model.corpus import Origin
from explorer.model.errors import ExplorerError
from explorer.sources import checkouts
from explorer.sources.config import DEFAULT_CORPUS, GitSource, load_config, named_corpus
from explorer.workspace import ensure_workspace

_UNFINISHED = ".unfinished-"
_STALL_SECONDS = 60

_SETTINGS = (
    "core.symlinks=false",  # a link becomes a small text file, so it leads nowhere
    "core.sparseCheckout=true",
    "core.sparseCheckoutCone=false",
    "core.longpaths=true",
    "core.fsmonitor=false",
    f"core.hooksPath={os.devnull}",
    "credential.interactive=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "http.lowSpeedLimit=1",
    f"http.lowSpeedTime={_STALL_SECONDS}",
)
# Beats the repository's .gitattributes and the user's core.autocrlf: files are the commit's own bytes.
_ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n"
_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
}
# Set inside a git hook, where they would point our commands at the user's own repository.
_REPOSITORY_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_COMMON_DIR",
    "GIT_SHALLOW_FILE",
    "GIT_NAMESPACE",
)


def fetch(name: str | None = None, config: str | None = None) -> list[Origin]:
    """Fetch a named corpus. With no name: what the config needs, else the default corpus."""
    sources: tuple[GitSource, ...] = ()
    if name is None:
        settings = load_config(config)
        sources = settings.git
        name = settings.corpus if settings.defines_corpus() else DEFAULT_CORPUS
    if name is not None:
        sources = named_corpus(name).git + sources

    folder = ensure_workspace() / checkouts.SOURCES_FOLDER
    try:
        folder.mkdir(exist_ok=True)
        with FileLock(folder / ".lock"):
            for leftover in folder.glob(f"{_UNFINISHED}*"):  # of a run that was killed
                shutil.rmtree(leftover, ignore_errors=True)
            for source in sources:
                checkout = checkouts.checkout_folder(source)
                if not checkout.is_dir():
                    _check_out(source, checkout)
                _write_note(checkout / checkouts.ORIGIN_NOTE, checkouts.OriginNote(source.origin()))
            if name is not None:
                _write_note(folder / checkouts.LAST_FETCHED_NOTE, checkouts.LastFetchedNote(name))
    except OSError as error:
        raise ExplorerError(f"cannot write to {folder}: {error.strerror or error}") from error
    return [source.origin() for source in sources]


def _check_out(source: GitSource, checkout: Path) -> None:
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=checkout.parent, ignore_cleanup_errors=True) as scratch:
        repository, files = Path(scratch, "git"), Path(scratch, "files")
        files.mkdir()
        paths = [checkouts.repository_path(path) for path in source.wanted_paths()]

        def git(*arguments: str) -> None:
            _run_git([f"--git-dir={repository}", "--work-tree=.", *arguments], files, source)

        git("init", "--quiet", "--template=")
        (repository / "info").mkdir(exist_ok=True)
        (repository / "info/attributes").write_bytes(_ATTRIBUTES.encode())
        (repository / "info/sparse-checkout").write_bytes("".join(map(_sparse_pattern, paths)).encode())
        git("remote", "add", "--", "origin", source.url)
        # Leaving the files for a second request pays only when some of them are not wanted.
        only_trees = [] if "." in paths else ["--filter=blob:none"]
        git("fetch", "--quiet", "--depth=1", "--no-tags", *only_trees, "origin", source.commit)
        git("checkout", "--quiet", "--detach", source.commit)
        for path in paths:
            if not (files / path).exists():
                raise ExplorerError(f"{source.public_url()} has no {path!r} at commit {source.commit[:12]}")
        files.rename(checkout)


def _sparse_pattern(path: str) -> str:
    return "/*\n" if path == "." else "/" + re.sub(r"([*?\[\] ])", r"\\\1", path) + "\n"


def _run_git(arguments: list[str], folder: Path, source: GitSource) -> None:
    program = shutil.which("git")
    if program is None:
        raise ExplorerError("fetch needs git, which is not installed or not on PATH")
    environment = {key: value for key, value in os.environ.items() if key not in _REPOSITORY_VARIABLES}
    if "GIT_SSH" not in environment:
        environment.setdefault("GIT_SSH_COMMAND", "ssh -o BatchMode=yes")
    result = subprocess.run(
        [program, *(word for setting in _SETTINGS for word in ("-c", setting)), *arguments],
        cwd=folder,
        env=environment | _NO_PROMPTS | {"LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    # git checkout can report a file that it could not write and still exit with 0.
    complaints = re.findall(r"^(?:fatal|error): (.+)", result.stderr, re.MULTILINE)
    if result.returncode or complaints:
        cause = complaints[0] if complaints else f"git exited with status {result.returncode}"
        if "not our ref" in cause:
            cause = f"it has no commit {source.commit}"
        elif "terminal prompts disabled" in cause:
            cause = "it does not exist, or needs a login that git has not stored"
        cause = "".join(filter(str.isprintable, cause.replace(source.url, source.public_url())))
        raise ExplorerError(f"cannot fetch {source.public_url()}: {cause}")


def _write_note(path: Path, note: msgspec.Struct) -> None:
    unfinished = path.with_name(path.name + ".new")
    unfinished.unlink(missing_ok=True)
    unfinished.write_bytes(msgspec.json.encode(note))
    unfinished.replace(path)
