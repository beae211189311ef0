"""The site's scripts and style sheets."""

from pathlib import Path

from explorer.browser import bundle
from explorer.model.errors import ExplorerError
from explorer.site.interactive.files import write_file

ASSETS = "assets/interactive"


def built_scripts() -> list[Path]:
    """An installed package always has them. A checkout has to build them, and again when their sources change."""
    if files := bundle.built_files():
        return files
    raise ExplorerError(
        f"The browser code in {bundle.PROJECT} is not built, or is older than its sources."
        " Run `python -m explorer.browser`, or install the package again."
    )


def write_scripts(out_dir: Path) -> None:
    for source in (*built_scripts(), *Path(__file__).with_name("assets").iterdir()):
        write_file(out_dir / ASSETS / source.name, source.read_bytes())
