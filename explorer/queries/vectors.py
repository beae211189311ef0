"""TF-IDF vectors and their cosines.

Weights are rounded to whole numbers small enough that a 32-bit float holds every sum exactly. So a cosine does not
depend on the order of adding, and is the same for one row as for all rows at once, on any machine.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

UNIT = 4000  # the length of a vector; its square is below 2**24
_HASH_BITS = 36  # wide enough that two n-grams of a corpus almost never meet
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
_COMMON_SHARE = 16  # a feature that one row in this many has is quicker to multiply as a dense column
_CELLS_AT_ONCE = 1 << 20


class Vectors(NamedTuple):
    """A sparse matrix as coordinates, ordered by column. Columns are numbered without gaps."""

    height: int
    rows: Integers
    columns: Integers
    weights: Floats


def weigh(count: int, rows: Integers, features: Integers) -> Vectors:
    """Unit vectors for `count` rows, from one (row, feature) pair for each time that a row has a feature."""
    row_bits = count.bit_length()
    pairs, repeats = np.unique(features << row_bits | rows, return_counts=True)
    rows, features = pairs & (1 << row_bits) - 1, pairs >> row_bits
    columns = np.cumsum(np.diff(features, prepend=features[:1]) != 0)
    rarity = 1 + np.log((1 + count) / (1 + np.bincount(columns)))
    return _normalised(Vectors(count, rows, columns, (1 + np.log(repeats)) * rarity[columns]))


def of_texts(texts: Sequence[str], sizes: range) -> Vectors:
    """One row for each text. Its features are its runs of characters of the given sizes."""
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), np.uint32)
    owners = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    hashes = np.zeros(len(characters) + 1, np.uint64)
    rows, features = [], []
    for size in range(1, sizes.stop):
        hashes = (hashes[:-1] + characters[size - 1 :]) * _HASH_FACTOR
        if size in sizes:
            starts = owners[: len(hashes)]
            within = starts == owners[size - 1 :]
            rows.append(starts[within])
            features.append((hashes[within] >> np.uint64(64 - _HASH_BITS)).astype(np.int64))
    return weigh(len(texts), np.concatenate(rows), np.concatenate(features))


def joined(parts: Sequence[tuple[Vectors, float]]) -> Vectors:
    """Parts side by side. The cosine of two rows that have every part is the mean of the parts', by their shares."""
    offsets = np.cumsum([0, *(part.columns.max(initial=-1) + 1 for part, _ in parts)])
    return _normalised(
        Vectors(
            parts[0][0].height,
            np.concatenate([part.rows for part, _ in parts]),
            np.concatenate([part.columns + offset for (part, _), offset in zip(parts, offsets, strict=False)]),
            np.concatenate([part.weights * share**0.5 for part, share in parts]),
        )
    )


def _normalised(vectors: Vectors) -> Vectors:
    lengths = np.sqrt(np.bincount(vectors.rows, vectors.weights**2))
    return vectors._replace(weights=vectors.weights / lengths[vectors.rows])


def products_with(vectors: Vectors, row: int) -> Floats:
    """The cosine of one row with every row, times `UNIT` squared."""
    return products_with_blend(vectors, (np.arange(vectors.height) == row).astype(np.float64))


def products_with_blend(vectors: Vectors, shares: Floats) -> Floats:
    """The same for a weighted mean of rows, given a share for each row."""
    weights = np.rint(vectors.weights * UNIT)
    blend = np.rint(np.bincount(vectors.columns, weights * shares[vectors.rows]))
    return np.bincount(vectors.rows, weights * blend[vectors.columns], vectors.height).astype(np.float64)


def all_products(vectors: Vectors) -> Iterator[tuple[int, NDArray[np.float32]]]:
    """`products_with` for every row, as blocks with the number of their first row."""
    from scipy.sparse import csr_array  # slow to import, and one row does not need it
    from threadpoolctl import ThreadpoolController

    count = vectors.height
    holders = np.bincount(vectors.columns, minlength=1)
    weights = np.rint(vectors.weights * UNIT).astype(np.float32)
    matrix = csr_array((weights, (vectors.rows, vectors.columns)), shape=(count, len(holders)))
    is_common = holders * _COMMON_SHARE > count
    common, rare = matrix[:, is_common].toarray(), matrix[:, ~is_common]
    rare_across = rare.T.tocsr()
    step = max(1, _CELLS_AT_ONCE // count)
    threads = ThreadpoolController()
    for first in range(0, count, step):
        with threads.limit(limits=1):  # more would spin between blocks, and double the CPU time
            block = common[first : first + step] @ common.T
        block += (rare[first : first + step] @ rare_across).toarray()
        yield first, block
