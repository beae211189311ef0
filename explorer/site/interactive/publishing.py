"""The site's copy of the index."""

from pathlib import Path

import deflate

from explorer.queries.index import Index
from explorer.queries.public_copy import public_copy
from explorer.site.interactive.files import write_data, write_file
from explorer.site.urls import Urls

CONSOLE = "data/sql"
DATABASE = f"{CONSOLE}/index.db.gz"
CONSOLE_DATABASE = f"{CONSOLE}/console.db.gz"  # without its indexes, which the console builds as it needs them

_GZIP_LEVEL = 7  # the next one takes twice as long to save under 1%
_QUICK_GZIP_LEVEL = 4


def write_console(index: Index, out_dir: Path) -> list[str]:
    whole, database, indexes = public_copy(index)
    write_file(out_dir / DATABASE, deflate.gzip_compress(whole, _QUICK_GZIP_LEVEL))
    packed = deflate.gzip_compress(database, _GZIP_LEVEL)
    write_file(out_dir / CONSOLE_DATABASE, packed)
    write_data(
        out_dir / CONSOLE / "console.json",
        size=len(database),
        download=len(packed),
        checksum=deflate.crc32(packed),  # in the database's URL, so that no browser keeps an old copy
        indexes=indexes,
        moved=Urls(index).moved,
    )
    return []
