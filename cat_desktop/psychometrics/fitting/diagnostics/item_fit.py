"""Each item's difficulty, discrimination, standard error and misfit."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.diagnostics.residuals import (
    Residuals,
)
from cat_desktop.psychometrics.fitting.diagnostics.score_moments import ScoreMoments

MIN_RESPONSES = 15
WEAK_DISCRIMINATION = 0.2
LARGE_MISFIT = 0.1

_STUDENTS_PER_GROUP = 15
_MAX_GROUPS = 8


class ItemWarning(StrEnum):
    """The defects of an item, in order of precedence. Only the first that applies is reported."""

    UNANSWERED = auto()
    TOO_FEW_RESPONSES = auto()
    CONSTANT = auto()
    NEGATIVE_DISCRIMINATION = auto()
    MISFIT = auto()
    WEAK_DISCRIMINATION = auto()


@dataclass(frozen=True)
class ItemDiagnostics:
    """The statistics of one item under a fitted model."""

    id: str
    response_count: int
    difficulty: float
    """One minus the expected proportion score in the population: 0 is easy and 1 is hard."""
    standard_error: float
    """The standard error of `difficulty`."""
    discrimination: float
    """The correlation between the score and its expectation given the latent state, from 0 to 1."""
    item_rest_correlation: float | None
    """The observed correlation between the score and the rest score."""
    misfit: float | None
    """The root mean square of observed minus expected scores, net of sampling noise."""
    warning: ItemWarning | None


def compute_item_diagnostics(
    item_id: str, moments: ScoreMoments, item_index: int, residuals: Residuals, response_count: int
) -> ItemDiagnostics:
    """Return one item's diagnostics. `residuals` may cover a sample of its `response_count`."""
    mean, variance, discrimination = moments
    # The Agresti–Coull pseudo-count of 4 keeps the standard error of a constant item above zero.
    standard_error = math.sqrt((response_count * variance + 1) / (response_count + 4) ** 2)
    is_observed = ~np.isnan(residuals.scores[:, item_index])
    scores, expected, variances, rest_scores = (
        values[is_observed, item_index]
        for values in (
            residuals.scores,
            residuals.expected,
            residuals.variances,
            residuals.rest_scores,
        )
    )
    correlation = _compute_correlation(scores, rest_scores)
    misfit, z_score = _compute_misfit(scores - expected, variances, expected + 1e-3 * rest_scores)
    warning = _find_warning(
        response_count, scores, discrimination, correlation, misfit if z_score > 3 else None
    )
    return ItemDiagnostics(
        item_id,
        response_count,
        1 - mean,
        standard_error,
        discrimination,
        correlation,
        misfit,
        warning,
    )


def _compute_correlation(first: FloatArray, second: FloatArray) -> float | None:
    if len(first) < 3 or min(np.ptp(first), np.ptp(second)) < 1e-9:
        return None
    return float(np.corrcoef(first, second)[0, 1])


def _compute_misfit(
    residuals: FloatArray, variances: FloatArray, sort_keys: FloatArray
) -> tuple[float | None, float]:
    """Return Yen's Q1 as an RMS residual and as a Wilson–Hilferty z-score."""
    if len(residuals) < MIN_RESPONSES:
        return None, 0.0
    group_count = min(len(residuals) // _STUDENTS_PER_GROUP, _MAX_GROUPS)
    group_indices = np.argsort(np.argsort(sort_keys, kind="stable")) * group_count // len(sort_keys)
    residual_sums, variance_sums, group_sizes = (
        np.bincount(group_indices, values) for values in (residuals, variances, None)
    )
    rms_residual = math.sqrt(
        max(float(((residual_sums**2 - variance_sums) / group_sizes).sum()) / len(residuals), 0)
    )
    cube_root_variance = 2 / (9 * group_count)
    mean_chi_square = float((residual_sums**2 / variance_sums).mean())
    z_score = (mean_chi_square ** (1 / 3) - 1 + cube_root_variance) / math.sqrt(cube_root_variance)
    return rms_residual, z_score


def _find_warning(
    response_count: int,
    scores: FloatArray,
    discrimination: float,
    correlation: float | None,
    significant_misfit: float | None,
) -> ItemWarning | None:
    if not response_count:
        return ItemWarning.UNANSWERED
    if response_count < MIN_RESPONSES:
        return ItemWarning.TOO_FEW_RESPONSES
    if len(scores) >= MIN_RESPONSES and np.ptp(scores) == 0:
        return ItemWarning.CONSTANT
    if correlation is not None and correlation * math.sqrt(len(scores) - 1) < -2:
        return ItemWarning.NEGATIVE_DISCRIMINATION
    if significant_misfit is not None and significant_misfit > LARGE_MISFIT:
        return ItemWarning.MISFIT
    # In a small sample `discrimination` is shrunk toward the other items', so the observed
    # correlation's upper confidence bound is tested too.
    upper_bound = 1 if correlation is None else correlation + 2 / math.sqrt(len(scores))
    if min(discrimination, upper_bound) < WEAK_DISCRIMINATION:
        return ItemWarning.WEAK_DISCRIMINATION
    return None
