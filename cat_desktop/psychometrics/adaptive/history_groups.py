"""Groups the students of a batch by response history, so that criteria are computed once each."""

from collections.abc import Iterator

import numpy as np

from cat_desktop.common.array_types import IntArray


class HistoryGroups:
    """A partition of `student_count` students, refined by each round of responses."""

    def __init__(self, student_count: int) -> None:
        self._group_ids = np.zeros(student_count, dtype=np.intp)

    def split_groups(self, row_indices: IntArray, columns: IntArray) -> None:
        """Move the students at `row_indices` to new groups, by old group and outcome column."""
        id_count = self._group_ids.max() + 1
        history_keys = columns * id_count + self._group_ids[row_indices]
        self._group_ids[row_indices] = id_count + np.unique(history_keys, return_inverse=True)[1]

    def iter_chunks(
        self, row_indices: IntArray, chunk_size: int
    ) -> Iterator[tuple[IntArray, IntArray, IntArray]]:
        """Yield the groups among `row_indices`, at most `chunk_size` at a time.

        Yields:
            The row of one representative of each group, the rows of all members, and for each
            member the index of its representative.
        """
        _, first_indices, group_indices = np.unique(
            self._group_ids[row_indices], return_index=True, return_inverse=True
        )
        for start in range(0, len(first_indices), chunk_size):
            is_member = (group_indices >= start) & (group_indices < start + chunk_size)
            representatives = row_indices[first_indices[start : start + chunk_size]]
            yield representatives, row_indices[is_member], group_indices[is_member] - start
