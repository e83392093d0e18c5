"""Distinct response patterns, encoded so that an E-step is two small matrix products."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray

_MAX_CACHED_ENTRIES = 2**24
"""Maximum size of the cached feature matrix. A larger one is recomputed chunk by chunk."""


def find_unique_rows(rows: NDArray[np.generic]) -> tuple[IntArray, IntArray]:
    """Return the first index of each unique row, and the unique-row index of every row."""
    packed = np.ascontiguousarray(rows)
    keys = packed.view(np.dtype((np.void, packed.shape[1] * packed.itemsize))).ravel()
    _, first_indices, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return first_indices, inverse


class ResponsePatterns:
    """Distinct response patterns, each with its number of students in each fold.

    A pattern's features are an indicator for each outcome above a node's first, an indicator for
    each set of nodes that are always observed together, and a constant. For a complete dichotomous
    test that halves the column count. `feature_to_column` (feature_count, column_count) maps back.
    """

    def __init__(
        self, outcomes: IntArray, outcome_counts: IntArray, training_masks: BoolArray
    ) -> None:
        """Group the rows of `outcomes` (student_count, node_count), in which -1 is missing.

        `outcome_counts` is (node_count,), and `training_masks` is (fold_count, student_count).
        """
        narrow_outcomes = outcomes.astype(
            np.min_scalar_type(-int(outcome_counts.max())), copy=False
        )
        first_indices, self.pattern_by_student = find_unique_rows(narrow_outcomes)
        self._patterns = narrow_outcomes[first_indices]
        self.pattern_count = len(first_indices)
        self.weights: FloatArray = np.array(
            [
                np.bincount(self.pattern_by_student[mask], minlength=self.pattern_count)
                for mask in training_masks
            ],
            dtype=np.float64,
        )
        """Shape (fold_count, pattern_count)."""
        self.student_counts: FloatArray = self.weights.sum(axis=1)
        self._build_feature_map(outcome_counts)
        can_cache = self.pattern_count * len(self.feature_to_column) <= _MAX_CACHED_ENTRIES
        self._cached_features = self._compute_features(slice(None)) if can_cache else None
        self.feature_totals = self._sum_by_feature(self.weights)
        """The number of students with each feature, shape (fold_count, feature_count)."""
        self.marginals = self.feature_totals @ self.feature_to_column
        """The number of students with each outcome, shape (fold_count, column_count)."""

    def _build_feature_map(self, outcome_counts: IntArray) -> None:
        first_columns = np.cumsum(outcome_counts) - outcome_counts
        node_by_column = np.repeat(np.arange(len(outcome_counts)), outcome_counts)
        outcome_by_column = np.arange(len(node_by_column)) - first_columns[node_by_column]
        upper_columns = np.flatnonzero(outcome_by_column)
        self._node_by_feature, self._outcome_by_feature = (
            node_by_column[upper_columns],
            outcome_by_column[upper_columns].astype(self._patterns.dtype),
        )
        # The constant is an extra, always observed set, which merges with an equal set if there is
        # one.
        is_observed = np.vstack(
            [self._patterns.T >= 0, np.ones(self.pattern_count, dtype=np.bool_)]
        )
        first_indices, set_indices = find_unique_rows(np.packbits(is_observed, axis=1))
        self._observed_sets = is_observed[first_indices].T
        self.constant_index = len(upper_columns) + int(set_indices[-1])
        self.feature_to_column: FloatArray = np.zeros(
            (len(upper_columns) + len(first_indices), len(node_by_column))
        )
        self.feature_to_column[np.arange(len(upper_columns)), upper_columns] = 1
        self.feature_to_column[
            np.arange(len(upper_columns)), first_columns[self._node_by_feature]
        ] = -1
        self.feature_to_column[len(upper_columns) + set_indices[:-1], first_columns] = 1

    def _compute_features(self, chunk: slice) -> FloatArray:
        indicators = self._patterns[chunk][:, self._node_by_feature] == self._outcome_by_feature
        return np.hstack([indicators, self._observed_sets[chunk]]).astype(np.float32, order="C")

    def iter_chunks(self, chunk_size: int) -> Iterator[tuple[slice, FloatArray]]:
        """Yield slices of patterns with their features, shape (chunk_size, feature_count)."""
        chunk_size = min(chunk_size, _MAX_CACHED_ENTRIES // 4 // len(self.feature_to_column))
        for start in range(0, self.pattern_count, chunk_size):
            chunk = slice(start, start + chunk_size)
            yield (
                chunk,
                self._compute_features(chunk)
                if self._cached_features is None
                else self._cached_features[chunk],
            )

    def sum_by_column(self, weights: FloatArray) -> FloatArray:
        """Sum `weights` (batch_size, pattern_count) by outcome, to (batch_size, column_count)."""
        return np.asarray(self._sum_by_feature(weights) @ self.feature_to_column)

    def _sum_by_feature(self, weights: FloatArray) -> FloatArray:
        chunks = self.iter_chunks(self.pattern_count)
        return np.asarray(sum(weights[:, chunk] @ features for chunk, features in chunks))
