"""A model's item tables as one matrix, with a column for each outcome of each item."""

import math
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import validate_scores
from cat_desktop.psychometrics.models.factored_matrix import FactoredMatrix
from cat_desktop.psychometrics.models.pattern_conditionals import PatternConditionals
from cat_desktop.psychometrics.models.skill_patterns import SkillPatterns
from cat_desktop.psychometrics.models.table_model import TableModel, compute_floored_log

_SCORE_TOLERANCE = 1e-9
_MAX_DIVERGENCE_CELLS = 1 << 21


class OutcomeMatrix:
    """Columns are ordered by outcome: every item's outcome 0, then every outcome 1, and so on."""

    def __init__(self, model: TableModel) -> None:
        self._conditionals: dict[tuple[SkillPatterns, FactoredMatrix], PatternConditionals] = {}
        self._shape, self._item_tables, self._items = (
            model.shape,
            model.item_tables,
            model.blueprint.items,
        )
        self.outcome_counts = np.array(
            [table.probabilities.shape[1] for table in model.item_tables], np.intp
        )
        exists = np.arange(self.outcome_counts.max(initial=1))[:, None] < self.outcome_counts
        self._outcome_by_column, self.item_by_column = np.nonzero(exists)
        self._items_by_outcome = [np.flatnonzero(row) for row in exists]
        self.column_indices = np.where(exists, exists.cumsum().reshape(exists.shape) - 1, -1).T
        """Shape (item_count, max_outcome_count), padded with -1."""
        max_category_count = max((len(item.score_categories) for item in self._items), default=1)
        self.score_categories = np.full((len(self._items), max_category_count), np.inf)
        """Shape (item_count, max_category_count), padded with infinity."""
        self.column_by_score = np.zeros(self.score_categories.shape, dtype=np.intp)
        for index, (item, table) in enumerate(zip(self._items, self._item_tables, strict=True)):
            category_count = len(item.score_categories)
            self.score_categories[index, :category_count] = item.score_categories
            self.column_by_score[index, :category_count] = self.column_indices[
                index, list(table.outcome_by_score)
            ]
        self.max_scores = np.array([item.max_score for item in self._items], dtype=np.float64)
        self.max_score_columns = self.column_indices[
            np.arange(len(self.outcome_counts)), self.outcome_counts - 1
        ]
        """The column of each item's highest outcome, shape (item_count,)."""

    @cached_property
    def probabilities(self) -> FactoredMatrix:
        """P(outcome | state) for every column."""
        return self._build_columns(0)

    @cached_property
    def _upper_probabilities(self) -> FactoredMatrix:
        return self._build_columns(len(self.outcome_counts))

    def _build_columns(self, start: int) -> FactoredMatrix:
        pairs = zip(
            self.item_by_column[start:].tolist(),
            self._outcome_by_column[start:].tolist(),
            strict=True,
        )
        tables = self._item_tables
        return FactoredMatrix.from_columns(
            self._shape,
            (
                (tables[item].parents, tables[item].probabilities[:, outcome])
                for item, outcome in pairs
            ),
        )

    def predict(self, posterior: FloatArray) -> FloatArray:
        """Return `probabilities.compute_means`, deriving outcome 0 as the complement."""
        item_count = len(self.outcome_counts)
        means = np.empty((len(posterior), len(self.item_by_column)))
        means[:, item_count:] = self._upper_probabilities.compute_means(posterior)
        means[:, :item_count] = -1
        np.negative(self.sum_by_item(means), out=means[:, :item_count])
        return means

    @cached_property
    def negative_entropies(self) -> FactoredMatrix:
        """One column per item: Σ p log p over its outcomes, given the state."""
        columns = (
            (table.parents, (table.probabilities * compute_floored_log(table.probabilities)).sum(1))
            for table in self._item_tables
        )
        return FactoredMatrix.from_columns(self._shape, columns)

    def compute_product_means(self, weights: FloatArray, factors: FactoredMatrix) -> FloatArray:
        """Return `probabilities.compute_product_means`, deriving outcome 0 as the complement."""
        item_count = len(self.outcome_counts)
        means = np.zeros((len(weights), factors.column_count, len(self.item_by_column)))
        means[..., item_count:] = self._upper_probabilities.compute_product_means(weights, factors)
        rows = means.reshape(-1, means.shape[2])
        rows[:, :item_count] = factors.compute_means(weights).reshape(-1, 1) - self.sum_by_item(
            rows
        )
        return means

    @cached_property
    def log_probabilities(self) -> FactoredMatrix:
        return self.probabilities.map_values(compute_floored_log)

    @cached_property
    def score_proportions(self) -> FloatArray:
        """P(score category | its outcome), shape (item_count, max_category_count)."""
        weights = np.isfinite(self.score_categories).astype(np.float64)
        for item_weights, table in zip(weights, self._item_tables, strict=True):
            item_weights[: len(table.score_weights)] = table.score_weights
        totals = np.bincount(self.column_by_score.ravel(), weights.ravel())
        return np.asarray(weights / totals[self.column_by_score])

    @cached_property
    def min_scores(self) -> FloatArray:
        """The lowest score that maps to each outcome, shape (column_count,)."""
        min_scores = self.max_scores[self.item_by_column]
        np.minimum.at(min_scores, self.column_by_score, self.score_categories)
        return min_scores

    @cached_property
    def expected_proportions(self) -> FactoredMatrix:
        """One column per item: E[score / max_score | state], or P(correct) if dichotomous."""
        proportions = self.min_scores / np.maximum(
            self.max_scores[self.item_by_column], _SCORE_TOLERANCE
        )
        columns = (
            (
                table.parents,
                table.probabilities
                @ proportions[self.column_indices[index, : self.outcome_counts[index]]],
            )
            for index, table in enumerate(self._item_tables)
        )
        return FactoredMatrix.from_columns(self._shape, columns)

    def get_score_table(self, item_index: int) -> FloatArray:
        """Return P(score category | parents), shape (parent_state_count, category_count)."""
        table = self._item_tables[item_index]
        proportions = self.score_proportions[item_index, : len(table.outcome_by_score)]
        return np.asarray(table.probabilities.take(table.outcome_by_score, axis=1) * proportions)

    @cached_property
    def score_moments(self) -> FactoredMatrix:
        """The mean of item i's score given the state, in column 2i, and its variance in 2i + 1."""
        columns = []
        for index, (item, table) in enumerate(zip(self._items, self._item_tables, strict=True)):
            scores, probabilities = np.array(item.score_categories), self.get_score_table(index)
            means = probabilities @ scores
            columns += [
                (table.parents, means),
                (table.parents, probabilities @ scores**2 - means**2),
            ]
        return FactoredMatrix.from_columns(self._shape, columns)

    def get_pattern_conditionals(
        self, patterns: SkillPatterns, matrix: FactoredMatrix
    ) -> PatternConditionals:
        """Return `matrix` conditioned on each of `patterns`. The result is cached."""
        if (key := (patterns, matrix)) not in self._conditionals:
            self._conditionals[key] = PatternConditionals(patterns, matrix)
        return self._conditionals[key]

    @cached_property
    def divergences(self) -> FloatArray | None:
        """KL(first state ‖ second state), shape (state_count, state_count, item_count).

        None if that array would exceed `_MAX_DIVERGENCE_CELLS`.
        """
        states = np.arange(math.prod(self._shape))
        if len(states) ** 2 * len(self.outcome_counts) > _MAX_DIVERGENCE_CELLS:
            return None
        log_probabilities = self.log_probabilities.get_rows(states)
        pairs = zip(self.probabilities.get_rows(states), log_probabilities, strict=True)
        return np.array(
            [
                self.sum_by_item(probabilities * (state_logs - log_probabilities))
                for probabilities, state_logs in pairs
            ]
        )

    def get_column_indices(self, item_indices: IntArray, scores: FloatArray) -> IntArray:
        """Return the column of each response. A score between two categories is rounded down."""
        validate_scores(self._items, self.max_scores, item_indices, scores)
        category_indices = (
            self.score_categories[item_indices, 1:] <= scores[:, None] + _SCORE_TOLERANCE
        ).sum(axis=1)
        return np.asarray(self.column_by_score[item_indices, category_indices])

    def sum_by_item(self, values: FloatArray) -> FloatArray:
        """Sum `values` (batch_size, column_count) over outcomes, to (batch_size, item_count)."""
        start = item_count = len(self.outcome_counts)
        sums = values[:, :item_count].copy()
        for item_indices in self._items_by_outcome[1:]:
            outcome_values = values[:, start : start + len(item_indices)]
            if len(item_indices) == item_count:
                sums += outcome_values
            else:
                sums[:, item_indices] += outcome_values
            start += len(item_indices)
        return sums


_cache: WeakKeyDictionary[TableModel, OutcomeMatrix] = WeakKeyDictionary()


def get_outcome_matrix(model: TableModel) -> OutcomeMatrix:
    """Return the `OutcomeMatrix` of `model`, cached for the model's lifetime."""
    if model not in _cache:
        _cache[model] = OutcomeMatrix(model)
    return _cache[model]
