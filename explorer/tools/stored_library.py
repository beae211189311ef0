"""The linked library that an index keeps."""

import msgspec

from explorer.link.library import LibraryData
from explorer.model.errors import ExplorerError
from explorer.queries.index import Index


def stored_library(index: Index) -> LibraryData:
    try:
        return msgspec.msgpack.decode(index.local("library"), type=LibraryData)
    except msgspec.DecodeError as error:
        raise ExplorerError(f"{index.path} is from another version. Run `rush-explorer index --rebuild`.") from error
