"""The posterior of each student in a batch, as a table over the model's joint states.

The rest of the engine reads and updates posteriors only through the methods of `JointPosterior`,
which `NetworkPosterior` shares. The published criteria read the table through `get_view`.
"""

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.config import StoppingRule
from cat_desktop.psychometrics.adaptive.rows import ALL_ROWS, Rows
from cat_desktop.psychometrics.adaptive.selection_criteria import PosteriorView, compute_p_log_p
from cat_desktop.psychometrics.models import table_inference
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import SkillPatterns
from cat_desktop.psychometrics.models.table_model import TableModel, compute_floored_log


class JointPosterior:
    """Exact posteriors of `student_count` students, starting from the prior and `covariates`.

    Responses are given as columns of the model's `OutcomeMatrix`. The *target skills* are the
    variables of `patterns`. In every method, `rows` selects the students.

    Attributes:
        state_probabilities: (student_count, state_count), the joint table.
    """

    def __init__(
        self,
        model: TableModel,
        patterns: SkillPatterns,
        student_count: int,
        covariates: table_inference.Covariates | None = None,
    ) -> None:
        self._model, self._patterns, self._outcomes = model, patterns, get_outcome_matrix(model)
        self._log_weights = table_inference.compute_log_prior(model, student_count, covariates)
        self.state_probabilities = table_inference.normalize_log_weights(self._log_weights)

    def update(self, rows: Rows, columns: IntArray) -> None:
        """Condition each student in `rows` on one response. `columns` has shape (row_count,)."""
        self.add_log_likelihoods(rows, self._outcomes.log_probabilities.get_columns(columns))

    def update_student(self, row: int, columns: IntArray) -> None:
        """Condition the student at `row` on all of `columns`, shape (response_count,)."""
        log_probabilities = self._outcomes.log_probabilities
        log_likelihoods = log_probabilities.sum_columns(np.zeros_like(columns), columns, 1)
        self.add_log_likelihoods(slice(row, row + 1), log_likelihoods)

    def compute_skill_marginals(self, rows: Rows = ALL_ROWS) -> list[FloatArray]:
        """Return the level probabilities of each target skill, shape (row_count, level_count)."""
        marginals = self._patterns.compute_marginals(self.state_probabilities[rows])
        return np.split(marginals, self._patterns.level_offsets[1:], axis=1)

    def compute_skill_certainties(self, rows: Rows = ALL_ROWS) -> FloatArray:
        """Return the probability of each target skill's modal level: (row_count, skill_count)."""
        return self._patterns.compute_modal_probabilities(self.state_probabilities[rows])

    def compute_skill_estimates(self, rows: Rows = ALL_ROWS) -> FloatArray:
        """Return expected levels in [0, 1], shape (row_count, reported_variable_count)."""
        return table_inference.compute_skill_estimates(self._model, self.state_probabilities[rows])

    def compute_pattern_probabilities(self, rows: Rows = ALL_ROWS) -> FloatArray:
        """Return the distribution of target skill patterns, shape (row_count, pattern_count)."""
        return self._patterns.compute_pattern_posterior(self.state_probabilities[rows])

    def compute_certainty(self, stopping_rule: StoppingRule, rows: Rows = ALL_ROWS) -> FloatArray:
        """Return the value that `stopping_rule` compares with its threshold, shape (row_count,).

        For "pattern" it is the probability of the modal pattern. Otherwise it is the minimum, over
        the target skills, of the probability of the modal level.
        """
        return _compute_certainty(self._patterns, stopping_rule, self.state_probabilities[rows])

    def predict_outcomes(self, rows: Rows = ALL_ROWS) -> FloatArray:
        """Return shape (row_count, item_count, max_outcome_count), zero-padded, lowest first."""
        return table_inference.compute_outcome_probabilities(
            self._model, self.state_probabilities[rows]
        )

    def analyze_item(self, row: int, item_index: int) -> tuple[FloatArray, float]:
        """Return one item's information about each target skill, and its P(`max_score`).

        The information is mutual information in nats, shape (target_skill_count,).
        """
        outcomes, patterns = self._outcomes, self._patterns
        columns = outcomes.column_indices[item_index, : outcomes.outcome_counts[item_index]]
        likelihoods = np.exp(outcomes.log_probabilities.get_columns(columns))
        weights = likelihoods * self.state_probabilities[row]
        joint, predicted = patterns.compute_marginals(weights), weights.sum(axis=1)
        terms = compute_p_log_p(joint) - joint * compute_floored_log(predicted)[:, None]
        level_terms = terms.sum(axis=0) - compute_p_log_p(joint.sum(axis=0))
        return np.add.reduceat(level_terms, patterns.level_offsets), float(predicted[-1])

    def get_view(self, rows: Rows, tie_breakers: FloatArray) -> PosteriorView:
        """Return the input of the built-in criteria. `tie_breakers` has shape (row_count,)."""
        probabilities = self.state_probabilities[rows]
        return PosteriorView(self._outcomes, self._patterns, probabilities, tie_breakers)

    def add_log_likelihoods(self, rows: Rows, log_likelihoods: FloatArray) -> None:
        """Apply `log_likelihoods` (row_count, state_count), which is overwritten."""
        log_likelihoods += self._log_weights[rows]
        self._log_weights[rows] = log_likelihoods
        self.state_probabilities[rows] = table_inference.normalize_log_weights(log_likelihoods)


def _compute_certainty(
    patterns: SkillPatterns, stopping_rule: StoppingRule, probabilities: FloatArray
) -> FloatArray:
    # Calling the ufuncs directly skips the Python wrappers of `max` and `min` on the hot path.
    certainties: FloatArray
    if stopping_rule == "pattern":
        certainties = np.maximum.reduce(patterns.compute_pattern_posterior(probabilities), 1)
    else:
        certainties = np.minimum.reduce(patterns.compute_modal_probabilities(probabilities), 1)
    return certainties
