"""The response model of the Rasch and 2PL models, on a quadrature grid of abilities."""

from collections.abc import Sequence

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.parameter_layout import TableIndex
from cat_desktop.psychometrics.models.response_curves import (
    compute_normal_weights,
    compute_partial_credit_curve,
)

ABILITIES: FloatArray = (np.arange(40) - 19.5) * 0.25
"""In standard deviations. No point lies on the mean, which is the mastery threshold."""
ABILITY_WEIGHTS = compute_normal_weights(ABILITIES)

_MAX_SLOPE = 20.0
_MIN_MONOTONE_SLOPE = 0.001
_MAX_NEWTON_STEP = 1.5
_RIDGE = 1e-6


class PartialCredit:
    """P(score k | θ) ∝ exp(a × step(k) × θ + c(k)).

    This is Muraki's (1992) generalized partial credit model, or Masters's (1982) when the items
    share one slope a. The parameters are c (item_count, max_outcome_count), padded, then a
    (item_count,). The M-step is one Newton step, as in Lange's (1995) EM gradient algorithm.
    """

    def __init__(
        self,
        tables: TableIndex,
        score_categories: Sequence[tuple[float, ...]],
        marginals: FloatArray,
        has_shared_slope: bool,
        regularized: bool,
    ) -> None:
        self._has_shared_slope = has_shared_slope
        self._min_slope = _MIN_MONOTONE_SLOPE if regularized else -_MAX_SLOPE
        self._item_count = item_count = len(score_categories)
        self._max_outcome_count = max_outcome_count = int(tables.outcome_counts.max())
        exists = np.arange(max_outcome_count) < tables.outcome_counts[:, None]
        is_observed = np.zeros((len(marginals), item_count, max_outcome_count), dtype=np.bool_)
        is_observed[:, exists] = marginals > 0.5
        self._offsets = np.where(
            exists[None].repeat(len(is_observed), 0) if regularized else is_observed, 0.0, -np.inf
        )
        self._steps = np.zeros(is_observed.shape) + np.arange(max_outcome_count)
        for fold, item in np.argwhere((is_observed != exists).any(axis=2)).tolist():
            self._steps[fold, item, exists[item]] = _compute_score_steps(
                score_categories[item], is_observed[fold, item].tolist()
            )
        ability_indices = np.arange(len(tables.table_by_row)) % len(ABILITIES)
        outcome_indices = tables.table_by_cell * max_outcome_count + tables.outcome_by_cell
        self._padded_indices = (
            outcome_indices * len(ABILITIES) + ability_indices[tables.row_by_cell]
        )
        # A slope is per score step, so it starts smaller for an item with many categories.
        outcome_counts = (
            np.full(item_count, max_outcome_count) if has_shared_slope else tables.outcome_counts
        )
        self._slope_unit = 1 / np.maximum(outcome_counts - 1, 1)
        self._identity = np.eye(max_outcome_count)
        self.parameter_count = (
            int(exists.sum()) - item_count + (1 if has_shared_slope else item_count)
        )

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        central = self._pad_cells(initial_probabilities)[..., len(ABILITIES) // 2]
        intercepts = np.log(central + _RIDGE).reshape(len(initial_probabilities), -1)
        slopes = self._slope_unit[None].repeat(len(initial_probabilities), axis=0)
        return np.hstack([intercepts, slopes])

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        intercepts, slopes = self._unpack_parameters(parameters)
        curves = compute_partial_credit_curve(
            slopes[..., None] * self._steps[fold_indices],
            intercepts + self._offsets[fold_indices],
            ABILITIES,
        )
        return curves.reshape(len(fold_indices), -1).take(self._padded_indices, axis=1)

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        intercepts, slopes = self._unpack_parameters(parameters)
        curves, observed = self._pad_cells(current_probabilities), self._pad_cells(counts)
        steps = self._steps[fold_indices]
        expected = curves * observed.sum(axis=2, keepdims=True)
        residuals = observed - expected
        leverage = (steps[..., None] - steps[:, :, None, :] @ curves) * ABILITIES
        weighted = expected * leverage
        information = self._identity * (expected.sum(axis=3) + _RIDGE)[..., None]
        information -= expected @ curves.swapaxes(2, 3)
        right_hand_sides = np.stack([residuals.sum(axis=3), weighted.sum(axis=3)], axis=3)
        # Eliminating the intercepts first (a Schur complement) lets the slopes be shared or
        # bounded.
        solutions = np.linalg.solve(information, right_hand_sides)
        explained = (right_hand_sides[:, :, None, :, 1] @ solutions)[:, :, 0]
        gradient = np.vecdot(residuals @ ABILITIES, steps) - explained[..., 0]
        curvature = np.vecdot(weighted, leverage).sum(axis=2) - explained[..., 1]
        if self._has_shared_slope:
            gradient, curvature = gradient.sum(1, keepdims=True), curvature.sum(1, keepdims=True)
        max_step = _MAX_NEWTON_STEP * np.sqrt(self._slope_unit)
        slope_step = _clip(gradient / (np.abs(curvature) + _RIDGE), -max_step, max_step)
        new_slopes = _clip(slopes + slope_step, self._min_slope, _MAX_SLOPE)
        shifts = solutions[..., 0] - solutions[..., 1] * (new_slopes - slopes)[..., None]
        shifts /= np.maximum(np.abs(shifts).max(axis=2, keepdims=True) / _MAX_NEWTON_STEP, 1)
        return np.concatenate(
            [(intercepts + shifts).reshape(len(fold_indices), -1), new_slopes], axis=1
        )

    def _unpack_parameters(self, parameters: FloatArray) -> tuple[FloatArray, FloatArray]:
        intercepts = parameters[:, : -self._item_count].reshape(
            -1, self._item_count, self._max_outcome_count
        )
        return intercepts, parameters[:, -self._item_count :]

    def _pad_cells(self, cells: FloatArray) -> FloatArray:
        """Return `cells` as (batch_size, item_count, max_outcome_count, ability_count)."""
        padded = np.zeros((len(cells), self._item_count, self._max_outcome_count, len(ABILITIES)))
        padded.reshape(len(cells), -1)[:, self._padded_indices] = cells
        return padded


def _clip(values: FloatArray, lower: FloatArray | float, upper: FloatArray | float) -> FloatArray:
    return np.minimum(np.maximum(values, lower), upper)


def _compute_score_steps(
    score_categories: tuple[float, ...], is_observed: list[bool]
) -> FloatArray:
    """Return each score category's step number, interpolating categories with no responses.

    An item whose observed scores are only 0 and 2 is therefore dichotomous.
    """
    anchors = [
        score
        for score, has_responses in zip(score_categories, is_observed, strict=False)
        if has_responses or score in (score_categories[0], score_categories[-1])
    ]
    return np.interp(score_categories, anchors, np.arange(len(anchors)))
