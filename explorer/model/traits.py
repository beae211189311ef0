"""What `similar` compares two scripts by. The index keeps each script's traits as an array of numbers."""

from zlib import crc32

HELPER, CONSTANT, TEST, WORDING = KINDS = range(4)


def trait(kind: int, name: str) -> int:
    """Its remainder by the number of kinds is its kind."""
    return crc32(name.encode()) // len(KINDS) * len(KINDS) + kind
