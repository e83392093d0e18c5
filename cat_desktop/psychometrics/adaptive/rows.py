"""Row indexing for the per-student arrays of a batch."""

from cat_desktop.common.array_types import IntArray

type Rows = IntArray | slice

ALL_ROWS = slice(None)


def compress_rows(row_indices: IntArray) -> Rows:
    """Return ascending `row_indices` as a slice if contiguous, so that indexing does not copy."""
    if len(row_indices):
        first, last = row_indices.item(0), row_indices.item(-1)
        if last - first == len(row_indices) - 1:
            return slice(first, last + 1)
    return row_indices
