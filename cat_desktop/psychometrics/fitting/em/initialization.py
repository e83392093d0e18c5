"""Starting values for EM, and the pseudo-counts that regularize a fit."""

import math
from functools import cache

import numpy as np
from numpy.random import Generator

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.em.parameter_layout import ParameterLayout
from cat_desktop.psychometrics.fitting.em.partial_credit import ABILITIES, ABILITY_WEIGHTS

ITEM_PSEUDO_COUNT = 6.0
"""A table with r rows gets a total pseudo-count of this × √r."""
SKILL_PSEUDO_COUNT = 3.0
"""The state prior gets this pseudo-count for each level of each variable."""
_LOG_ODDS_RANGE = 1.4
"""The log-odds offset of an item's highest row from its average. The lowest row has the negative.
"""


@cache
def _compute_mean_levels(lattice: tuple[int, ...]) -> FloatArray:
    """Return the parents' mean level in each row, scaled to [0, 1], shape (row_count,)."""
    if not lattice:
        return np.array([0.5])
    scaled_levels = np.indices(lattice).reshape(len(lattice), -1) / (np.array(lattice)[:, None] - 1)
    return np.asarray(scaled_levels.mean(axis=0))


def build_correlated_prior(shape: tuple[int, ...]) -> FloatArray:
    """Return a prior (state_count,) that is uniform over level totals, which correlates skills."""
    totals = np.zeros(1, dtype=np.intp)
    for size in shape:
        totals = (totals[:, None] + np.arange(size)).ravel()
    state_counts = np.bincount(totals)
    return np.asarray(1 / (len(state_counts) * state_counts[totals]))


class TableInitializer:
    """Builds tables by exponentially tilting each node's marginal distribution by skill level."""

    def __init__(self, layout: ParameterLayout, marginals: FloatArray, is_irt: bool) -> None:
        self._tables = tables = layout.tables
        self._is_irt = is_irt
        self._levels = np.concatenate(
            [_compute_mean_levels(lattice) for lattice in layout.lattices]
        )
        is_ordinal = np.array([node.is_ordinal for node in layout.nodes])
        # Information grows with the number of score categories, but less than with separate items.
        scale = is_ordinal / np.sqrt(np.maximum(tables.outcome_counts - 1, 1))
        self._steps = tables.outcome_by_cell * scale[tables.table_by_cell]
        smoothing = 1 / tables.outcome_counts[tables.table_by_cell]
        self._marginals = marginals[:, tables.column_by_cell] + smoothing

    def _compute_log_odds(self) -> FloatArray:
        if self._is_irt:
            return np.tile(ABILITIES, len(self._tables.row_counts))
        return np.asarray(_LOG_ODDS_RANGE * (2 * self._levels - 1))

    def _tilt_marginals(self, log_odds: FloatArray) -> FloatArray:
        """Return (fold_count, start_count, cell_count) for `log_odds` (start_count, row_count)."""
        tilt = np.exp(log_odds[:, self._tables.row_by_cell] * self._steps)
        cells = self._marginals[:, None, :] * tilt
        return self._tables.normalize_rows(cells.reshape(-1, cells.shape[2])).reshape(cells.shape)

    def compute_pseudo_counts(self) -> FloatArray:
        """Return the pseudo-counts of the Dirichlet prior, shape (fold_count, cell_count)."""
        row_counts = self._tables.row_counts[self._tables.table_by_row]
        row_totals = ITEM_PSEUDO_COUNT / np.sqrt(row_counts)
        if self._is_irt:
            row_totals = (
                ITEM_PSEUDO_COUNT
                * math.sqrt(3)
                * np.tile(ABILITY_WEIGHTS, len(self._tables.row_counts))
            )
        return (
            self._tilt_marginals(self._compute_log_odds()[None])[:, 0]
            * row_totals[self._tables.row_by_cell]
        )

    def sample_starts(self, start_count: int, rng: Generator) -> FloatArray:
        """Return starting probabilities, shape (fold_count, start_count, cell_count).

        The first is deterministic. The others randomize the levels' spacing and offset, and add
        noise.
        """
        log_odds = np.tile(self._compute_log_odds(), (start_count, 1))
        random_shape = (start_count - 1, 1)
        levels = self._levels ** np.exp(rng.normal(0, 0.7, random_shape))
        log_odds[1:] = _LOG_ODDS_RANGE * (2 * levels - 1 + rng.normal(0, 0.4, random_shape))
        log_odds[1:] += rng.normal(0, 0.7, log_odds[1:].shape) * rng.uniform(0.2, 1, random_shape)
        return self._tilt_marginals(log_odds)
