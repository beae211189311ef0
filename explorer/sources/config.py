"""The user's `rush-explorer.toml`, and the named corpora, which take the same keys."""

import os
import re
import tomllib
from typing import Self, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from explorer.model.corpus import Engine, Origin
from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.sources.git_urls import check_url, public_url
from explorer.sources.limits import MAX_CONFIG_BYTES, over
from explorer.workspace import find_config

FORMAT = 1
DEFAULT_CORPUS = "rush"

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_BACKSLASH_HINT = "write a Windows path in single quotes or with forward slashes"


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A TOML table in which a misspelt key is an error."""


class Files(Table, frozen=True):
    """Files by their use, as on the command line."""

    paths: tuple[str, ...] = ()
    library: tuple[str, ...] = ()
    text: dict[str, str] = {}  # language code to database
    match_english: str | None = None

    def all_paths(self) -> list[str]:
        matched = [self.match_english] if self.match_english else []
        return [*self.paths, *self.library, *self.text.values(), *matched]


class GitSource(Files, frozen=True, kw_only=True):
    """One commit of a repository, or a branch to follow. Its paths start at the repository's top."""

    url: str
    commit: str = ""
    branch: str | None = None  # `HEAD` is the repository's default branch
    name: str = ""
    licence: str | None = None
    licence_file: str | None = None

    def __post_init__(self) -> None:
        # These values reach git's command line and name folders, so nothing else gets through.
        check_url(self.url)
        if (self.commit or not self.branch) and not re.fullmatch(r"[0-9a-fA-F]{40}", self.commit):
            raise ValueError("`commit` must be a full commit id of 40 hex digits; or give a `branch` to follow")
        if self.branch and not re.fullmatch(r"\w[\w./+-]{0,200}", self.branch):
            raise ValueError("`branch` must be the name of a branch, or HEAD for the default one")
        if self.name and not re.fullmatch(r"\w[\w .-]{0,63}", self.name):
            raise ValueError("`name` must be up to 64 letters, digits, spaces, dots and dashes")
        for path in self.wanted_paths():
            parts = path.replace("\\", "/").split("/")
            if not parts[0] or ".." in parts or ":" in path:
                raise ValueError(f"{path!r} must be a path inside the repository")

    def wanted_paths(self) -> list[str]:
        return self.all_paths() + ([self.licence_file] if self.licence_file else [])

    def at(self, commit: str) -> Self:
        return replace(self, commit=commit)

    def public_url(self) -> str:
        return public_url(self.url)

    def origin(self) -> Origin:
        url = self.public_url()
        name = self.name or re.split(r"[/\\:]", url.rstrip("/"))[-1].removesuffix(".git")
        return Origin(name, None if url.startswith("file:") else url, self.commit.lower(), self.licence, self.branch)


class CheckSettings(Table, frozen=True):
    disable: tuple[str, ...] = ()  # rule names
    baseline: str | None = None


class Config(Files, frozen=True):
    """Once loaded, every local path in it is absolute."""

    format: int = FORMAT
    title: str | None = None
    corpus: str | None = None  # a named corpus to extend
    git: tuple[GitSource, ...] = ()
    encoding: str | None = None
    engine: Engine | None = None
    contracts: tuple[str, ...] = ()
    check: CheckSettings = field(default_factory=CheckSettings)

    def __post_init__(self) -> None:
        if any(source.commit and source.branch for source in self.git):
            raise ValueError("a git source takes either `commit` or `branch`, not both")

    def defines_corpus(self) -> bool:
        return bool(self.corpus or self.paths or any(source.paths for source in self.git))


class NamedCorpus(Config, frozen=True):
    sample_cards: str | None = None  # card data as YAML, which only the sample has


class _Catalogue(Table, frozen=True):
    format: int
    corpora: dict[str, NamedCorpus]


AnyConfig = TypeVar("AnyConfig", bound=Config)
AnyTable = TypeVar("AnyTable", bound=Table)


def load_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read a config file. With no path: the nearest `rush-explorer.toml`, else the defaults."""
    path = path or find_config()
    if path is None:
        return Config()
    return _anchored(_read(os.fspath(path), Config), os.path.dirname(os.path.abspath(path)))


def named_corpora() -> dict[str, NamedCorpus]:
    folder = os.path.join(ROOT, "corpus")
    corpora = _read(os.path.join(folder, "sources.toml"), _Catalogue).corpora
    return {
        name: replace(
            _anchored(corpus, folder),
            sample_cards=corpus.sample_cards and absolute(corpus.sample_cards, folder),
        )
        for name, corpus in corpora.items()
    }


def named_corpus(name: str) -> NamedCorpus:
    corpora = named_corpora()
    if name not in corpora:
        raise ExplorerError(f"no corpus is named {name!r}; choose from {', '.join(corpora)}")
    return corpora[name]


def absolute(path: str, folder: str = "") -> str:
    return os.path.abspath(os.path.join(folder, os.path.expanduser(path)))


def _read(path: str, shape: type[AnyTable]) -> AnyTable:
    document = _parse(path)
    if document.get("format", FORMAT) != FORMAT:
        raise ExplorerError(f"{path}: format {document['format']!r} is unknown; this version reads {FORMAT}")
    if (damaged := _text_with_control_character(document)) is not None:
        # "C:\new\ttt" is valid TOML, and holds a line break and a tab.
        shown = "a URL" if "://" in damaged or "@" in damaged else repr(damaged)  # it may hold a secret
        raise ExplorerError(f"{path}: {shown} holds a control character; {_BACKSLASH_HINT}")
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        message = str(error).replace("Object contains unknown field", "unknown key")
        message = message.replace("Object missing required field", "missing key").replace("`$.", "`")
        raise ExplorerError(f"{path}: {message}") from error


def _parse(path: str) -> dict[str, object]:
    if not os.path.isfile(path):
        raise ExplorerError(f"{path}: no such config file")
    try:
        if os.path.getsize(path) > MAX_CONFIG_BYTES:
            raise ExplorerError(f"{path} {over(MAX_CONFIG_BYTES)}")
        with open(path, encoding="utf-8-sig") as file:
            text = file.read()
        return tomllib.loads(text)
    except OSError as error:
        raise ExplorerError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise ExplorerError(f"{path} is not UTF-8; save it as UTF-8") from error
    except RecursionError as error:
        raise ExplorerError(f"{path} is nested too deeply") from error
    except ValueError as error:
        hint = f"; {_BACKSLASH_HINT}" if re.search("(?i)escape|hex value", str(error)) else ""
        raise ExplorerError(f"{path}: {error}{hint}") from error


def _text_with_control_character(document: object) -> str | None:
    pending = [document]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += [*value, *value.values()]
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, str) and _CONTROL.search(value):
            return value
    return None


def _anchored(config: AnyConfig, folder: str) -> AnyConfig:
    """Make paths start at the file's folder. Backslashes work everywhere, so one file suits a team."""

    def local(path: str) -> str:
        return absolute(path.replace("\\", "/"), folder)

    baseline = config.check.baseline
    return replace(
        config,
        paths=tuple(map(local, config.paths)),
        library=tuple(map(local, config.library)),
        text={language: local(path) for language, path in config.text.items()},
        match_english=config.match_english and local(config.match_english),
        contracts=tuple(map(local, config.contracts)),
        check=replace(config.check, baseline=baseline and local(baseline)),
        git=tuple(source if source.all_paths() else replace(source, paths=(".",)) for source in config.git),
    )
