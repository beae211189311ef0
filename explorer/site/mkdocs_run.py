"""Runs MkDocs on the bundled `mkdocs.yml` for `build` and `serve`. Only this and the plugin import MkDocs."""

import logging
from logging.handlers import BufferingHandler
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from explorer.model.errors import ExplorerError
from explorer.resources import ROOT
from explorer.site.docs import Docs
from explorer.site.plugin import ExplorerPlugin

CONFIG_FILE = ROOT / "mkdocs.yml"
_MAX_WARNINGS = 1000


def render_docs(
    db: Path, out: Path, site_url: str | None = None, config_file: Path = CONFIG_FILE
) -> tuple[Docs, list[str]]:
    """Writes `docs/` and the theme's files into `out`, which has none of them yet. Also returns MkDocs' warnings."""
    warnings = BufferingHandler(_MAX_WARNINGS)
    warnings.setLevel(logging.WARNING)
    warnings.addFilter(lambda record: "'dirty' build" not in record.getMessage())
    log = logging.getLogger("mkdocs")
    log.addHandler(warnings)
    try:
        plugins = [{"rush-explorer": {"db": str(db), "pages": False}}]
        config = load_config(str(config_file), site_dir=str(out), site_url=site_url, plugins=plugins)
        build(config, dirty=True)  # or it would first empty the folder, to which workers are writing
    except MkDocsException as error:
        errors = [record.getMessage() for record in warnings.buffer if record.levelno >= logging.ERROR]
        raise ExplorerError(" ".join((errors[-1] if errors else error.message).split())) from error
    finally:
        log.removeHandler(warnings)
    plugin = config.plugins["rush-explorer"]
    assert isinstance(plugin, ExplorerPlugin)
    return plugin.docs, [record.getMessage() for record in warnings.buffer]
