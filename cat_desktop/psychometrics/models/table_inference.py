"""Exact inference on a table model: posteriors over the latent states, and their summaries.

Throughout, `response_matrix` has shape (student_count, item_count) and holds scores, with NaN for
an item that was not administered. `posterior` has shape (student_count, state_count).
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.factored_matrix import expand_to_states
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.response_curves import compute_softmax
from cat_desktop.psychometrics.models.skill_patterns import get_skill_patterns
from cat_desktop.psychometrics.models.table_model import TableModel, compute_floored_log
from cat_desktop.psychometrics.models.total_score import (
    TotalScoreDistribution,
    compute_mixture_distribution,
)

Covariates = Mapping[str, Sequence[str]]
"""One value per student, by covariate name. Names and values unknown to the model are ignored."""


def compute_log_prior(
    model: TableModel, student_count: int, covariates: Covariates | None = None
) -> FloatArray:
    """Return log P(state, covariates), shape (student_count, state_count)."""
    log_prior = compute_floored_log(model.prior)[None].repeat(student_count, axis=0)
    for table in model.covariate_tables:
        if covariates and table.name in covariates:
            category_indices = map(table.get_category_index, covariates[table.name])
            column_indices = [-1 if index is None else index for index in category_indices]
            padded_log_table = np.pad(compute_floored_log(table.probabilities), ((0, 0), (0, 1)))
            log_prior += expand_to_states(
                model.shape, table.parents, padded_log_table[:, column_indices]
            ).T
    return log_prior


def normalize_log_weights(log_weights: FloatArray) -> FloatArray:
    """Return the softmax of each row of `log_weights`."""
    return compute_softmax(log_weights, axis=1)


def compute_log_joint(
    model: TableModel, response_matrix: FloatArray, covariates: Covariates | None = None
) -> FloatArray:
    """Return log P(state, responses, covariates), shape (student_count, state_count)."""
    if response_matrix.shape[1] != len(model.item_tables):
        raise ValueError(
            f"response_matrix has {response_matrix.shape[1]} columns, "
            f"but the model has {len(model.item_tables)} items"
        )
    outcomes = get_outcome_matrix(model)
    student_indices, item_indices = np.nonzero(~np.isnan(response_matrix))
    column_indices = outcomes.get_column_indices(
        item_indices, response_matrix[student_indices, item_indices]
    )
    log_likelihoods = outcomes.log_probabilities.sum_columns(
        student_indices, column_indices, len(response_matrix)
    )
    return compute_log_prior(model, len(response_matrix), covariates) + log_likelihoods


def compute_posterior(
    model: TableModel, response_matrix: FloatArray, covariates: Covariates | None = None
) -> FloatArray:
    """Return P(state | responses, covariates), shape (student_count, state_count)."""
    return normalize_log_weights(compute_log_joint(model, response_matrix, covariates))


def compute_skill_estimates(model: TableModel, posterior: FloatArray) -> FloatArray:
    """Return expected levels scaled to [0, 1], shape (student_count, reported_variable_count)."""
    return get_skill_patterns(model).compute_skill_estimates(posterior)


def compute_max_score_probabilities(model: TableModel, posterior: FloatArray) -> FloatArray:
    """Return the probability of each item's `max_score`, shape (student_count, item_count)."""
    outcomes = get_outcome_matrix(model)
    return outcomes.probabilities.compute_means(posterior)[:, outcomes.max_score_columns].clip(0, 1)


def compute_outcome_probabilities(model: TableModel, posterior: FloatArray) -> FloatArray:
    """Return shape (student_count, item_count, max_outcome_count), zero-padded, lowest first."""
    outcomes = get_outcome_matrix(model)
    predicted = outcomes.probabilities.compute_means(posterior).clip(0, 1)
    return np.where(outcomes.column_indices >= 0, predicted[:, outcomes.column_indices], 0.0)


def compute_expected_scores(model: TableModel, posterior: FloatArray) -> FloatArray:
    """Return expected scores, shape (student_count, item_count).

    Score categories that share an outcome are weighted by their relative frequency.
    """
    outcomes = get_outcome_matrix(model)
    weighted_scores = (
        np.nan_to_num(outcomes.score_categories, posinf=0) * outcomes.score_proportions
    )
    outcome_scores = np.bincount(
        outcomes.column_by_score.ravel(), weighted_scores.ravel(), len(outcomes.item_by_column)
    )
    return outcomes.sum_by_item(
        outcomes.probabilities.compute_means(posterior).clip(0, 1) * outcome_scores
    )


def compute_true_scores(model: TableModel, item_indices: Iterable[int]) -> FloatArray:
    """Return the expected proportion of the score on `item_indices`, shape (state_count,).

    This is Lord's true score, as a function of the latent state.
    """
    items = np.fromiter(item_indices, np.intp)
    max_total = get_outcome_matrix(model).max_scores[items].sum()
    return np.asarray(_compute_total_moments(model, items)[0] / (max_total or 1))


def _compute_total_moments(model: TableModel, items: IntArray) -> tuple[FloatArray, FloatArray]:
    """Return the mean and variance of the total on the distinct `items`, each (state_count,)."""
    columns = np.concatenate([2 * items, 2 * items + 1])
    means, variances = get_outcome_matrix(model).score_moments.sum_columns(columns % 2, columns, 2)
    return means, variances


class TablePosterior:
    """The posterior `state_probabilities` (student_count, state_count), and its summaries.

    The summaries have the names and shapes of those of `MasteryPosterior`.
    """

    def __init__(self, model: TableModel, state_probabilities: FloatArray) -> None:
        self.model, self.state_probabilities = model, state_probabilities

    @property
    def skill_estimates(self) -> FloatArray:
        return compute_skill_estimates(self.model, self.state_probabilities)

    @property
    def skill_marginals(self) -> list[FloatArray]:
        patterns = get_skill_patterns(self.model)
        marginals = patterns.compute_marginals(self.state_probabilities)
        return np.split(marginals, patterns.level_offsets[1:], axis=1)

    @property
    def max_score_probabilities(self) -> FloatArray:
        return compute_max_score_probabilities(self.model, self.state_probabilities)

    @cached_property
    def expected_scores(self) -> FloatArray:
        return compute_expected_scores(self.model, self.state_probabilities)

    def get_true_score_distribution(
        self, row: int, item_indices: Sequence[int]
    ) -> tuple[FloatArray, FloatArray]:
        """Return values of the expected proportion score on `item_indices`, and their weights."""
        return compute_true_scores(self.model, item_indices), self.state_probabilities[row]

    def predict_total_score(self, row: int, item_indices: Sequence[int]) -> TotalScoreDistribution:
        """Return the distribution of one student's total on a new administration of the items."""
        model = self.model
        values = np.indices(model.shape).reshape(len(model.shape), -1)

        def get_score_probabilities(item: int, states: IntArray) -> FloatArray:
            row_indices = np.zeros_like(states)
            for parent in model.item_tables[item].parents:
                row_indices = row_indices * model.shape[parent] + values[parent].take(states)
            return get_outcome_matrix(model).get_score_table(item).T.take(row_indices, axis=1)

        return compute_mixture_distribution(
            model.blueprint,
            item_indices,
            self.state_probabilities[row],
            get_score_probabilities,
            lambda: _compute_total_moments(model, np.asarray(item_indices, np.intp)),
        )
