"""Runs git for one source, without prompts, hooks or the user's line-end settings."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from explorer.model.errors import ExplorerError
from explorer.sources.checkouts import repository_path
from explorer.sources.config import GitSource
from explorer.sources.git_urls import without_secrets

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


class Remote:
    """A source's repository, reached from an empty one in a scratch folder."""

    def __init__(self, source: GitSource, scratch: Path) -> None:
        self._source = source
        self._repository, self._files = scratch / "git", scratch / "files"
        self._environment = {key: value for key, value in os.environ.items() if key not in _REPOSITORY_VARIABLES}
        self._files.mkdir()
        self._git("init", "--quiet", "--template=")
        if "GIT_SSH" not in self._environment and not self._git("config", "--default=", "core.sshCommand").strip():
            self._environment.setdefault("GIT_SSH_COMMAND", "ssh -o BatchMode=yes")

    def newest_commit(self) -> str:
        branch = self._source.branch
        ref = branch if branch == "HEAD" else f"refs/heads/{branch}"
        commits = dict(line.split("\t")[::-1] for line in self._git("ls-remote", "origin", ref).splitlines())
        if ref not in commits:
            raise ExplorerError(f"cannot fetch {self._source.public_url()}: it has no branch {branch}")
        return commits[ref]

    def check_out(self, commit: str) -> Path:
        """A folder with the wanted paths of that commit."""
        paths = [repository_path(path) for path in self._source.wanted_paths()]
        (self._repository / "info").mkdir(exist_ok=True)
        (self._repository / "info/attributes").write_bytes(_ATTRIBUTES.encode())
        (self._repository / "info/sparse-checkout").write_bytes("".join(map(_sparse_pattern, paths)).encode())
        # Leaving the files for a second request pays only when some of them are not wanted.
        only_trees = [] if "." in paths else ["--filter=blob:none"]
        self._git("fetch", "--quiet", "--depth=1", "--no-tags", "--no-write-fetch-head", *only_trees, "origin", commit)
        self._git("checkout", "--quiet", "--detach", commit)
        for path in paths:
            if not (any(self._files.glob(path)) if "*" in path else (self._files / path).exists()):
                raise ExplorerError(f"{self._source.public_url()} has no {path!r} at commit {commit[:12]}")
        return self._files

    def _git(self, *arguments: str) -> str:
        program = shutil.which("git")
        if program is None:
            raise ExplorerError("fetch needs git, which is not installed or not on PATH")
        settings = (*_SETTINGS, f"remote.origin.url={self._source.url}")  # so that the URL is in no file
        places = (f"--git-dir={self._repository}", "--work-tree=.")
        result = subprocess.run(
            [program, *(word for setting in settings for word in ("-c", setting)), *places, *arguments],
            cwd=self._files,
            env=self._environment | _NO_PROMPTS | {"LC_ALL": "C"},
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
                cause = f"it has no commit {arguments[-1]}"
            elif "terminal prompts disabled" in cause:
                cause = "it does not exist, or needs a login that git has not stored"
            cause = "".join(filter(str.isprintable, without_secrets(cause, self._source.url)))
            raise ExplorerError(f"cannot fetch {self._source.public_url()}: {cause}")
        return result.stdout


def _sparse_pattern(path: str) -> str:
    return "/*\n" if path == "." else "/" + re.sub(r"([?\[\] ])", r"\\\1", path) + "\n"
