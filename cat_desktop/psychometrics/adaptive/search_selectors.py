"""The search-based selectors of Zheng and Wang (2017): linear, DBS and the strata of SDBS."""

from functools import reduce

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.selection_criteria import (
    TIE_TOLERANCE,
    Criterion,
    PosteriorView,
    break_ties,
    mask_maxima,
)
from cat_desktop.psychometrics.models.factored_matrix import FactoredMatrix
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import SkillPatterns
from cat_desktop.psychometrics.models.table_model import TableModel

STRATUM_COUNT = 5


def _compute_success_range(model: TableModel) -> tuple[FloatArray, FloatArray]:
    """Return each item's minimum and maximum expected proportion of `max_score` over the states."""
    lowest, highest = np.empty((2, len(model.item_tables)))
    for block in get_outcome_matrix(model).expected_proportions.blocks:
        lowest[block.column_indices] = block.values.min(axis=0)
        highest[block.column_indices] = block.values.max(axis=0)
    return lowest, highest


def _build_q_matrix(model: TableModel, patterns: SkillPatterns) -> BoolArray:
    """Return shape (item_count, reported_count); all false for a unidimensional model."""
    rows = [[name in item.skills for name in patterns.names] for item in model.blueprint.items]
    return np.array(rows, dtype=np.bool_) & (len(model.reported_variables) > 1)


def build_binary_search_criterion(model: TableModel, patterns: SkillPatterns) -> Criterion:
    """Build the DBS criterion, −|P(all of the item's skills are mastered) − ½|.

    A skill is mastered at its top level. For an item with no skills in `model`, the event is that
    its expected score lies in the upper half of its range.
    """
    midpoints = np.mean(_compute_success_range(model), axis=0)
    indicators: dict[int, tuple[tuple[int, ...], FloatArray]] = {}
    for block in get_outcome_matrix(model).expected_proportions.blocks:
        for item, success in zip(block.column_indices.tolist(), block.values.T, strict=True):
            indicators[item] = (
                block.parents,
                (success > midpoints[item] + TIE_TOLERANCE).astype(np.float64),
            )
    for item, q_vector in enumerate(_build_q_matrix(model, patterns)):
        if q_vector.any():
            parents = tuple(patterns.axes[index] for index in np.flatnonzero(q_vector))
            top_level_masks = [
                levels == levels.max() for levels in map(patterns.get_levels, parents)
            ]
            indicators[item] = parents, np.ravel(reduce(np.multiply.outer, top_level_masks)) * 1.0
    columns = FactoredMatrix.from_columns(
        model.shape, (indicators[item] for item in range(len(midpoints)))
    )
    return lambda view: -np.abs(columns.compute_means(view.state_probabilities) - 0.5)


def build_linear_search_criterion(model: TableModel, patterns: SkillPatterns) -> Criterion:
    """Build the linear criterion: minus the Hamming distance from Q-vector to modal pattern.

    Without a Q-matrix it is b-matching: minus the distance from the expected score in the modal
    state to the midpoint of the item's range.
    """
    q_matrix = _build_q_matrix(model, patterns).astype(np.float64)
    midpoints = np.mean(_compute_success_range(model), axis=0)

    def match_pattern(view: PosteriorView) -> FloatArray:
        shape = patterns.shape
        levels = np.column_stack(np.unravel_index(view.find_modal_patterns(), shape))
        is_mastered = levels == np.array(shape) - 1
        return np.asarray(-(is_mastered @ (1 - q_matrix.T) + ~is_mastered @ q_matrix.T))

    def match_difficulty(view: PosteriorView) -> FloatArray:
        states = break_ties(mask_maxima(view.state_probabilities), view.tie_breakers)
        return np.asarray(-np.abs(view.outcomes.expected_proportions.get_rows(states) - midpoints))

    return match_pattern if q_matrix.any() else match_difficulty


def assign_strata(model: TableModel, is_usable: BoolArray) -> IntArray:
    """Return each item's stratum, shape (item_count,), from 0 for the least discriminating.

    Strata are equal in size. Discrimination is the range of P(correct) over the states.
    """
    lowest, highest = _compute_success_range(model)
    item_indices = np.flatnonzero(is_usable)
    strata = np.zeros(len(is_usable), dtype=np.intp)
    order = item_indices[np.argsort((highest - lowest)[item_indices], kind="stable")]
    strata[order] = np.arange(len(item_indices)) * STRATUM_COUNT // len(item_indices)
    return strata


def compute_stratum_distances(strata: IntArray, progress: FloatArray) -> IntArray:
    """Return each item's distance from each student's current stratum.

    `strata` has shape (item_count,), `progress` (student_count,) with values in [0, 1], and the
    result (student_count, item_count).
    """
    stages = (progress * STRATUM_COUNT + TIE_TOLERANCE).astype(np.intp)
    return np.abs(strata - np.minimum(stages, STRATUM_COUNT - 1)[:, None])
