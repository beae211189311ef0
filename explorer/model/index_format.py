"""What both the writer and the readers of an index file must agree on."""

APPLICATION_ID = 0x52534558  # SQLite's mark for "this file is ours"
FORMAT = 3  # kept as SQLite's `user_version`
OLDER_FORMATS = (1, 2)  # `store.contents` reads them
CACHE_PAGES = 8000  # kept in the file's header, which asks any client for more than SQLite's usual 2 MB
HEADER_PRAGMAS = (f"application_id={APPLICATION_ID}", f"user_version={FORMAT}", f"default_cache_size={CACHE_PAGES}")

# An id is `script_id * ID_SPAN + n`, so it is the same whatever else is indexed. A card's script_id is its passcode.
ID_SPAN = 1_000_000
FIRST_LIBRARY_ID = 2**32

MOST_SUPPORTED = 200  # an effect that accepts more cards says little about any of them, so they are not stored

PRIVATE_TABLE = "_local"  # a published copy has no table whose name starts with this
FLAT_PREFIX = f"{PRIVATE_TABLE}_rows_of_"  # with a view's name, the table that has its rows written out
