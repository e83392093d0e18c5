"""The monotonicity constraint: more skill never makes a higher score less likely."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.parameter_layout import TableIndex

_MAX_SWEEPS = 30
_TOLERANCE = 1e-5


@cache
def _get_adjacent_rows(lattice: tuple[int, ...]) -> list[tuple[IntArray, IntArray]]:
    """Return pairs of rows one level apart, in groups within which no row appears twice."""
    row_indices = np.arange(np.prod(lattice, dtype=np.intp)).reshape(lattice)
    groups = []
    for axis, size in enumerate(lattice):
        for parity in range(min(2, size - 1)):
            lower = np.arange(parity, size - 1, 2)
            groups.append(
                (row_indices.take(lower, axis).ravel(), row_indices.take(lower + 1, axis).ravel())
            )
    return groups


class MonotoneProjection:
    """Weighted isotonic regression of each P(score ≥ k) on the parents' levels.

    The estimator is El Barmi and Mukerjee's (2005), which for two outcomes is the constrained
    maximum likelihood. Hildreth's (1957) method solves it, for all the tables at once.
    """

    def __init__(self, tables: TableIndex, lattices: Sequence[tuple[int, ...]]) -> None:
        """Constrain the first `len(lattices)` tables, and leave the others unconstrained."""
        self._tables = tables
        groups: dict[int, list[IntArray]] = defaultdict(list)
        for table, lattice in enumerate(lattices):
            outcome_count = tables.outcome_counts[table]
            upper_outcome_cells = tables.table_starts[table] + np.arange(1, outcome_count)
            for index, pairs in enumerate(_get_adjacent_rows(lattice)):
                cells = np.array(pairs)[:, :, None] * outcome_count + upper_outcome_cells
                groups[index].append(cells.reshape(2, -1))
        joined = (np.hstack(group) for group in groups.values())
        self._groups = [(lower, upper) for lower, upper in joined if len(lower)]
        self._upper_outcome_cells = [
            np.flatnonzero(tables.outcome_by_cell == outcome)
            for outcome in range(1, tables.outcome_counts.max())
        ]

    def __call__(self, counts: FloatArray) -> FloatArray:
        """Return the monotone probabilities (batch_size, cell_count) nearest to `counts` > 0."""
        weights = self._tables.sum_rows(counts).T[self._tables.row_by_cell]
        tails = np.ascontiguousarray(counts.T) / weights
        for cells in reversed(self._upper_outcome_cells):
            tails[cells - 1] += tails[cells]
        self._pool_violators(tails, weights)
        self._enforce_order(tails)
        for cells in self._upper_outcome_cells:
            tails[cells] = np.minimum(tails[cells], tails[cells - 1])
        for cells in self._upper_outcome_cells:
            tails[cells - 1] -= tails[cells]
        return np.maximum(tails.T, 0)

    def _pool_violators(self, tails: FloatArray, weights: FloatArray) -> None:
        weight_ratios = [
            weights[upper] / (weights[lower] + weights[upper]) for lower, upper in self._groups
        ]
        corrections = [np.zeros_like(weight_ratio) for weight_ratio in weight_ratios]
        for _ in range(_MAX_SWEEPS):
            max_change = 0.0
            for (lower, upper), weight_ratio, correction in zip(
                self._groups, weight_ratios, corrections, strict=True
            ):
                low, high = tails.take(lower, axis=0), tails.take(upper, axis=0)
                gap = np.maximum(low - high, -correction)
                correction += gap
                low -= gap * weight_ratio
                tails[lower], tails[upper] = low, high + gap * (1 - weight_ratio)
                max_change = max(max_change, gap.max(), -gap.min())
            if max_change < _TOLERANCE:
                return

    def _enforce_order(self, tails: FloatArray) -> None:
        """Remove the small violations that remain when pooling stops at its tolerance."""
        has_changed = True
        while has_changed:
            has_changed = False
            for lower, upper in self._groups:
                low, high = tails.take(lower, axis=0), tails.take(upper, axis=0)
                if (low > high).any():
                    tails[upper], has_changed = np.maximum(low, high), True
