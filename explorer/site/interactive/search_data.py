"""What the search box and the explorer scan. Three files, so that each view loads only what it needs."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from explorer.model.names import SHORT_NAMESPACES
from explorer.queries.index import Index
from explorer.site.interactive.files import write_data

NAMES = "data/names.json"
TEXTS = "data/texts.json"
CODE = "data/code.json"

Guide = tuple[str, str, str]  # URL from the site's root, title, plain text


def write_names(index: Index, out_dir: Path, guides: Sequence[Guide]) -> list[str]:
    write_data(out_dir / NAMES, namespaces=SHORT_NAMESPACES)
    return []


def write_texts(index: Index, out_dir: Path, guides: Sequence[Guide]) -> list[str]:
    return []


def write_code(index: Index, out_dir: Path) -> list[str]:
    return []
