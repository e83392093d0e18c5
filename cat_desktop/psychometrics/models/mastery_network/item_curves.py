"""The probability of each score of each item, as a function of ability.

An item's success rate is a logistic curve between a floor for guessing and a ceiling for slips.
Its scores form an exponential family in the log-odds of that rate. So a higher score is always
evidence of a higher ability, whatever the parameters.
"""

from collections.abc import Sequence
from math import lgamma
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import ItemSpec, validate_scores
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID

EASINESS, LOG_SLOPE, PARTIAL_WEIGHT = range(3)
"""The columns of an array of item parameters."""

MIN_SUCCESS_RATE = 0.02
MAX_SUCCESS_RATE = 0.96
_MAX_FLOOR = 0.6
STEP_EXPONENT = 0.5
"""An item with n steps weighs as n ** exponent independent ones, since its steps are related."""


class Curves(NamedTuple):
    """Item curves on the ability grid."""

    log_probabilities: FloatArray
    """Shape (column_count, state_count)."""
    logit_gradients: FloatArray
    """The derivative of each item's log-odds by its easiness, shape (item_count, state_count)."""


class OutcomeLayout:
    """One *column* for each score category of each item, in item order and then ascending."""

    def __init__(self, items: Sequence[ItemSpec]) -> None:
        self._items = items
        self.outcome_counts = np.array([len(item.score_categories) for item in items], np.intp)
        self.starts: IntArray = np.cumsum(self.outcome_counts) - self.outcome_counts
        self.max_score_columns: IntArray = self.starts + self.outcome_counts - 1
        self.item_by_column = np.repeat(np.arange(len(items)), self.outcome_counts)
        self.scores = np.array([score for item in items for score in item.score_categories])
        self.max_scores = self.scores[self.max_score_columns]
        maxima = self.max_scores[self.item_by_column]
        self.proportions = self.scores / np.where(maxima > 0, maxima, 1)
        # One search covers all items, because each item's keys lie in an interval of their own.
        self._keys = 2 * self.item_by_column + self.proportions

        step_counts = np.maximum(self.outcome_counts - 1, 1)[self.item_by_column]
        self.ranks = ranks = np.arange(len(self.scores)) - self.starts[self.item_by_column]
        weights = step_counts**STEP_EXPONENT
        self.statistics = self.proportions * weights
        """The sufficient statistic of each outcome for the log-odds."""
        self.is_partial = (ranks > 0) & (ranks < step_counts)
        log_gamma = np.vectorize(lgamma, otypes=[float])
        successes = weights * ranks / step_counts
        self._log_base_measures = (
            log_gamma(weights + 1) - log_gamma(successes + 1) - log_gamma(weights - successes + 1)
        )
        guessing = np.array([item.guessing_probability for item in items])
        self._floors = np.clip(guessing, MIN_SUCCESS_RATE, _MAX_FLOOR)[:, None]

    def sum_by_item(self, values: FloatArray) -> FloatArray:
        """Sum `values`, shape (column_count, ...), over each item's outcomes."""
        return np.add.reduceat(values, self.starts)

    def compute_curves(self, parameters: FloatArray) -> Curves:
        """Evaluate the curves for `parameters`, shape (item_count, 3)."""
        slopes = np.exp(parameters[:, LOG_SLOPE, None])
        logistic = 0.5 + 0.5 * np.tanh((slopes * ABILITY_GRID + parameters[:, EASINESS, None]) / 2)
        ranges = MAX_SUCCESS_RATE - self._floors
        rates = self._floors + ranges * logistic
        logits = np.log(rates / (1 - rates))
        offsets = (
            self._log_base_measures
            + self.is_partial * parameters[self.item_by_column, PARTIAL_WEIGHT]
        )
        log_weights = self.statistics[:, None] * logits[self.item_by_column] + offsets[:, None]
        log_totals = np.log(self.sum_by_item(np.exp(log_weights)))
        return Curves(
            log_weights - log_totals[self.item_by_column],
            ranges * logistic * (1 - logistic) / (rates * (1 - rates)),
        )

    def get_column_indices(self, item_indices: IntArray, scores: FloatArray) -> IntArray:
        """Return the column of each response, rounding a score down to an attainable one."""
        validate_scores(self._items, self.max_scores, item_indices, scores)
        maxima = self.max_scores[item_indices]
        proportions = scores / np.where(maxima > 0, maxima, 1)
        return np.maximum(
            self._keys.searchsorted(2 * item_indices + proportions + 1e-9) - 1,
            self.starts[item_indices],
        )
