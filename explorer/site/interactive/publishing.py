"""The site's copy of the index: whole for other SQLite tools, and in parts for the console."""

from hashlib import blake2b
from pathlib import Path

import deflate

from explorer.queries.index import Index
from explorer.queries.public_copy import public_copy
from explorer.site.interactive.files import write_data, write_file
from explorer.site.urls import Urls

CONSOLE = "data/sql"
DATABASE = f"{CONSOLE}/index.db.gz"

_GZIP_LEVEL = 7  # the next one takes twice as long to save under 1%
_QUICK_GZIP_LEVEL = 4


def write_console(index: Index, out_dir: Path) -> None:
    copy = public_copy(index, lambda part: bytes(deflate.gzip_compress(part, _GZIP_LEVEL)))
    whole = deflate.gzip_compress(copy.whole, _QUICK_GZIP_LEVEL)
    write_file(out_dir / DATABASE, whole)
    parts, offset = [], 0
    for tables, size, packed in copy.parts:
        # Named by its content, so that an open page never takes a part of a later build for one of its own.
        path = f"{CONSOLE}/part-{blake2b(packed, digest_size=8).hexdigest()}.gz"
        write_file(out_dir / path, packed)
        parts.append({"path": path, "tables": tables, "offset": offset, "size": size, "download": len(packed)})
        offset += size
    write_data(
        out_dir / CONSOLE / "console.json",
        parts=parts,
        whole={"size": len(copy.whole), "download": len(whole)},
        indexes=copy.indexes,
        expansions={view: expansion._asdict() for view, expansion in copy.expansions.items()},
        moved=Urls(index).moved,
    )
