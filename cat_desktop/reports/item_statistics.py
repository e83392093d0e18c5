"""Observed and expected performance on each item.

An adaptive test gives difficult items to strong students, so mean scores alone are misleading.
They are compared with the scores that the model expects of the same students.
"""

import math
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.psychometrics.fitting.diagnostics.score_moments import compute_score_moments
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

MIN_RESPONSE_COUNT = 5
MIN_RESIDUAL_Z_SCORE = 2.5
MIN_MEAN_RESIDUAL = 0.1


@dataclass
class ItemStatistics:
    """Running sums for one item. Scores are proportions of `max_score`."""

    id: str
    skills: tuple[str, ...]
    max_score: float
    discrimination: float
    is_calibrated: bool = True
    response_count: int = 0
    voided_count: int = 0
    is_withdrawn: bool = False
    """Whether the item is voided for all students and no longer administered."""
    student_count: int = 0
    observed_sum: float = 0
    expected_sum: float = 0
    population_expected_sum: float = 0
    residual_sum: float = 0
    """Observed minus expected scores, ignoring partial credit that the model does not distinguish.
    """
    variance: float = 0
    presented_count: int = 0
    dont_know_count: int = 0
    response_seconds: list[float] = field(default_factory=list)
    bank_exposure: float | None = None

    @property
    def observed_mean(self) -> float | None:
        """The mean score, or None without responses."""
        return self.observed_sum / self.response_count if self.response_count else None

    @property
    def expected_mean(self) -> float | None:
        """The expected mean score of the students who answered the item."""
        return self.expected_sum / self.response_count if self.response_count else None

    @property
    def population_expected_mean(self) -> float | None:
        """The expected mean score if every student had answered the item."""
        return self.population_expected_sum / self.student_count if self.student_count else None

    @property
    def median_seconds(self) -> float | None:
        return float(np.median(self.response_seconds)) if self.response_seconds else None

    @property
    def drift(self) -> Literal["harder", "easier"] | None:
        """The direction in which the observed difficulty departs significantly from the model's."""
        threshold = max(
            MIN_RESIDUAL_Z_SCORE * math.sqrt(self.variance), MIN_MEAN_RESIDUAL * self.response_count
        )
        if self.response_count < MIN_RESPONSE_COUNT or abs(self.residual_sum) < threshold:
            return None
        return "easier" if self.residual_sum > 0 else "harder"


def accumulate_item_statistics(
    statistics_by_id: dict[str, ItemStatistics],
    model: StudentModel,
    response_matrix: FloatArray,
    is_voided: BoolArray,
    covariates: inference.Covariates,
) -> None:
    """Add a batch of students to `statistics_by_id`, in place.

    Expected scores come from each student's final posterior, so adaptive selection does not bias
    them. The variance e(1 - e) is an upper bound on the residual's, so `drift` is conservative.

    Args:
        statistics_by_id: The running sums by item id. Missing items are added.
        model: The model whose items are the columns of the arrays.
        response_matrix: Scores, shape (student_count, item_count), NaN where not administered.
        is_voided: Voided responses, shape (student_count, item_count).
        covariates: Each student's value of each covariate.
    """
    max_scores = np.maximum([item.max_score for item in model.blueprint.items], 1e-9)
    posterior = inference.compute_posterior(model, response_matrix, covariates)
    expected_matrix = (posterior.expected_scores / max_scores).clip(0, 1)
    is_answered = ~np.isnan(response_matrix)
    moments = compute_score_moments(model)
    for index, item in enumerate(model.blueprint.items):
        if item.id not in statistics_by_id:
            discrimination = moments[index].discrimination
            statistics_by_id[item.id] = ItemStatistics(
                item.id, item.skills, item.max_score, discrimination
            )
        statistics, expected_scores = (
            statistics_by_id[item.id],
            expected_matrix[is_answered[:, index], index],
        )
        observed_scores = response_matrix[is_answered[:, index], index]
        outcome_scores = _compute_outcome_scores(model, index)[
            item.get_score_indices(observed_scores)
        ]
        statistics.residual_sum += float(
            outcome_scores.sum() / max_scores[index] - expected_scores.sum()
        )
        statistics.is_calibrated &= bool(model.response_counts[index])
        statistics.response_count += len(expected_scores)
        statistics.voided_count += int(is_voided[:, index].sum())
        statistics.student_count += len(response_matrix)
        statistics.observed_sum += float(observed_scores.sum() / max_scores[index])
        statistics.expected_sum += float(expected_scores.sum())
        statistics.population_expected_sum += float(expected_matrix[:, index].sum())
        statistics.variance += float(expected_scores @ (1 - expected_scores))


def _compute_outcome_scores(model: StudentModel, item_index: int) -> FloatArray:
    """Return, for each score category, the mean of the scores that `model` does not tell apart."""
    scores = np.array(model.blueprint.items[item_index].score_categories)
    if not isinstance(model, TableModel):
        return scores
    outcomes = list(model.item_tables[item_index].outcome_by_score)
    proportions = get_outcome_matrix(model).score_proportions[item_index, : len(scores)]
    return np.asarray(np.bincount(outcomes, proportions * scores)[outcomes], np.float64)
