"""Stated limits, each far above real use. docs/corpora.md lists them."""

MB = 1_000_000

MAX_SCRIPT_BYTES = 2 * MB  # too few bytes for a million calls and references, which is all that a script has ids for
PASSCODE_LIMIT = 2**32  # passcodes are under it, as in the engine
MAX_DATABASE_BYTES = 128 * MB
MAX_DATABASE_ROWS = 200_000
MAX_DATABASE_VALUE_BYTES = 1 * MB
MAX_PACK_BYTES = 4096 * MB  # packs hold card pictures too, which are never read
MAX_PACK_MEMBERS = 200_000
MAX_PACK_UNPACKED_BYTES = 256 * MB  # the scripts and databases of one pack
MAX_FOLDER_DEPTH = 64
MAX_CONFIG_BYTES = 1 * MB


def over(limit: int) -> str:
    """The words for a size past a limit."""
    return f"is larger than the limit of {limit // MB} MB"
