"""Where the index and fetched corpora live. Every command imports this, so it stays light."""

from pathlib import Path

from explorer.model.errors import ExplorerError

CONFIG_NAME = "rush-explorer.toml"
WORKSPACE_NAME = ".rush-explorer"
INDEX_NAME = "index.db"
SITE_MARKER = ".rush-explorer-site"


def current_folder() -> Path:
    try:
        return Path.cwd()
    except OSError as error:
        raise ExplorerError(f"cannot use the current folder: {error.strerror}") from error


def project_folder() -> Path:
    """The nearest folder that holds a config file or a workspace, else the current one."""
    here = current_folder()
    return project_around(here) or here


def project_around(start: Path) -> Path | None:
    for folder in (start, *start.parents):
        if (folder / CONFIG_NAME).is_file() or (folder / WORKSPACE_NAME).is_dir():
            return folder
    return None


def default_index(project: Path | None = None) -> Path:
    return (project or project_folder()) / WORKSPACE_NAME / INDEX_NAME


def find_config(project: Path | None = None) -> Path | None:
    config = (project or project_folder()) / CONFIG_NAME
    return config if config.is_file() else None


def ensure_workspace(project: Path | None = None) -> Path:
    """Create the workspace, hidden from git so that nobody commits a third-party corpus."""
    folder = (project or project_folder()) / WORKSPACE_NAME
    ignore = folder / ".gitignore"
    try:
        folder.mkdir(exist_ok=True)
        if not ignore.exists() or not ignore.stat().st_size:
            ignore.write_bytes(b"*\n")
    except OSError as error:
        raise ExplorerError(f"cannot create {folder}: {error.strerror}") from error
    return folder
