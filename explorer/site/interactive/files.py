"""Writing the files that scripts read."""

from pathlib import Path

import msgspec

DATA_FORMAT = 2  # `FORMAT` in explorer/browser/src/shared/site.js


def write_file(path: Path, content: bytes | bytearray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def write_data(path: Path, **content: object) -> None:
    write_file(path, msgspec.json.encode({"format": DATA_FORMAT, **content}))
