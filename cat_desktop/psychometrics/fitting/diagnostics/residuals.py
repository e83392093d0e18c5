"""Observed item scores and their leave-one-out expectations."""

from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.fitting.diagnostics.held_out import (
    Holdout,
    get_outcome_proportions,
)
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import (
    ResponseSample,
    encode_outcomes,
)
from cat_desktop.psychometrics.fitting.diagnostics.score_moments import compute_score_moments
from cat_desktop.psychometrics.models.student_model import StudentModel


@dataclass(frozen=True, eq=False)
class Residuals:
    """Arrays of shape (student_count, item_count). Scores are proportions, NaN where missing."""

    scores: FloatArray
    expected: FloatArray
    variances: FloatArray
    rest_scores: FloatArray
    """The student's mean centered score on the other items."""


def compute_residuals(
    model: StudentModel, sample: ResponseSample, holdout: Holdout, progress: Progress
) -> Residuals:
    """Return the observed scores in `sample`, with their leave-one-out means and variances."""
    outcomes = encode_outcomes(model, sample.response_matrix)
    scores = np.empty(outcomes.shape)
    for item_index in range(len(model.blueprint.items)):
        proportions = get_outcome_proportions(model, item_index)
        scores[:, item_index] = np.append(proportions, np.nan)[outcomes[:, item_index]]
    expected, second_moments = holdout.compute_moments(progress)
    variances = np.maximum(second_moments - expected**2, 1e-4)
    return Residuals(scores, expected, variances, _compute_rest_scores(model, scores))


def _compute_rest_scores(model: StudentModel, scores: FloatArray) -> FloatArray:
    """Return mean centered scores on the other items, which are comparable across test forms."""
    item_means = [moments.mean for moments in compute_score_moments(model)]
    is_observed = ~np.isnan(scores)
    centered_scores = np.where(is_observed, scores - item_means, 0)
    other_item_counts = is_observed.sum(axis=1, keepdims=True) - is_observed
    return np.asarray(
        (centered_scores.sum(axis=1, keepdims=True) - centered_scores)
        / np.maximum(other_item_counts, 1)
    )
