"""Searching and storing the passages' vectors. No other module imports FAISS."""

import struct
import sys

import numpy as np

from localguide.providers.protocols import Vectors

# On macOS, FAISS and PyTorch each bring an OpenMP runtime, and a process that loads both crashes.
_USES_FAISS = sys.platform != "darwin"
if _USES_FAISS:
    import faiss

# The file of a FAISS IndexFlatIP: its tag, width, rows, two unused fields, "trained", metric and size.
_HEADER = struct.Struct("<4siqqq?iQ")
_FLOAT = "<f4"


def nearest(vectors: Vectors, query: Vectors, count: int) -> list[tuple[int, float]]:
    """Returns the `count` rows with the largest inner products, and those products, largest first."""
    count = min(count, len(vectors))
    if _USES_FAISS:
        [scores], [rows] = faiss.knn(query[None], vectors, count, faiss.METRIC_INNER_PRODUCT)
        return list(zip(rows.tolist(), scores.tolist(), strict=True))
    # Unlike a matrix product, this gives equal rows equal scores.
    products = np.vecdot(vectors, query)
    best = np.argsort(-products, kind="stable")[:count].tolist()
    # FAISS puts the later of two equal rows first.
    return sorted(((row, float(products[row])) for row in best), key=lambda it: it[::-1], reverse=True)


def serialize(vectors: Vectors) -> bytes:
    """Returns the bytes that FAISS writes for these vectors, so that every system stores the same file."""
    return _header(*vectors.shape) + vectors.astype(_FLOAT, copy=False).tobytes()


def deserialize(content: bytes) -> Vectors:
    """Returns the vectors of a FAISS IndexFlatIP. Raises `ValueError` for any other bytes."""
    _, width, rows, *_ = _HEADER.unpack(content[: _HEADER.size].ljust(_HEADER.size))
    size = len(content) - _HEADER.size
    if width < 1 or rows < 0 or size != rows * width * 4 or not content.startswith(_header(rows, width)):
        raise ValueError("not a flat inner-product index")
    return np.frombuffer(content, _FLOAT, offset=_HEADER.size).reshape(rows, width).astype(np.float32)


def _header(rows: int, width: int) -> bytes:
    return _HEADER.pack(b"IxFI", width, rows, 1 << 20, 1 << 20, True, 0, rows * width)
