"""The posterior of each student in a batch, by message passing on the mastery network."""

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.config import StoppingRule
from cat_desktop.psychometrics.adaptive.mastery_selection import MasterySelection
from cat_desktop.psychometrics.adaptive.rows import ALL_ROWS, Rows
from cat_desktop.psychometrics.adaptive.selection_criteria import PosteriorView
from cat_desktop.psychometrics.models import table_inference
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import get_skill_patterns


class NetworkPosterior:
    """The counterpart of `JointPosterior` for the mastery network, with the same methods.

    Responses are given as columns of the network's `OutcomeLayout`.

    Args:
        initial_ability: Where item selection starts, in logits. It changes no estimate.
    """

    def __init__(
        self, selection: MasterySelection, student_count: int, initial_ability: float | None = None
    ) -> None:
        self._selection, self._network = selection, selection.network
        self._initial_ability = initial_ability
        item_count = len(self._network.blueprint.items)
        self._response_matrix = np.full((student_count, item_count), np.nan)
        self._row_indices = np.arange(student_count)
        self._values: FloatArray | None = None
        self._cached_certainties: FloatArray | None = None
        # A live test starts a batch of one for each answer, so its prior is shared.
        self._cached = selection.prior if student_count == 1 else None

    @property
    def _posterior(self) -> MasteryPosterior:
        if self._cached is None:
            self._cached = MasteryPosterior(self._network, self._response_matrix)
        return self._cached

    @property
    def _certainties(self) -> FloatArray:
        if self._cached_certainties is None:
            self._cached_certainties = self._selection.compute_certainties(self._posterior)
        return self._cached_certainties

    def update(self, rows: Rows, columns: IntArray) -> None:
        outcomes = self._network.structure.outcomes
        cells = self._row_indices[rows], outcomes.item_by_column[columns]
        self._response_matrix[cells] = outcomes.scores[columns]
        self._cached = self._cached_certainties = self._values = None

    def update_student(self, row: int, columns: IntArray) -> None:
        self.update(np.full(len(columns), row), columns)

    def compute_skill_marginals(self, rows: Rows = ALL_ROWS) -> list[FloatArray]:
        marginals = self._posterior.skill_marginals
        return [marginals[index][rows] for index in self._selection.target_indices]

    def compute_skill_certainties(self, rows: Rows = ALL_ROWS) -> FloatArray:
        return self._certainties[self._selection.target_indices].T[rows]

    def compute_skill_estimates(self, rows: Rows = ALL_ROWS) -> FloatArray:
        return self._posterior.skill_estimates[rows]

    def compute_pattern_probabilities(self, rows: Rows = ALL_ROWS) -> FloatArray:
        table = self._selection.pattern_table
        return table_inference.compute_posterior(table, self._response_matrix[rows])

    def compute_certainty(self, stopping_rule: StoppingRule, rows: Rows = ALL_ROWS) -> FloatArray:
        if stopping_rule == "pattern":
            return np.asarray(self.compute_pattern_probabilities(rows).max(axis=1))
        return np.asarray(self.compute_skill_certainties(rows).min(axis=1))

    def predict_outcomes(self, rows: Rows = ALL_ROWS) -> FloatArray:
        return self._posterior.outcome_probabilities[rows]

    def analyze_item(self, row: int, item_index: int) -> tuple[FloatArray, float]:
        structure, posterior = self._network.structure, self._posterior
        edges = structure.edge_starts[item_index] + np.arange(structure.edge_counts[item_index])
        leaves, information = structure.edge_leaves[edges], np.zeros(structure.leaf_count)
        information[leaves] = self._selection.compute_edge_information(posterior, edges)[:, row]
        curve = self._network.probabilities[structure.outcomes.max_score_columns[item_index]]
        probability = (posterior.abilities[leaves, row] @ curve).min()
        return information[self._selection.target_indices], float(probability)

    def get_view(self, rows: Rows, tie_breakers: FloatArray) -> PosteriorView:
        table, probabilities = (
            self._selection.pattern_table,
            self.compute_pattern_probabilities(rows),
        )
        outcomes, patterns = get_outcome_matrix(table), get_skill_patterns(table)
        return PosteriorView(outcomes, patterns, probabilities, tie_breakers)

    def evaluate(self, selector_id: str, rows: Rows) -> FloatArray:
        """Return the criterion of one of `MARGINAL_SELECTORS`, shape (row_count, item_count)."""
        # A large batch is evaluated in several chunks of rows, which share one computation.
        if self._values is None:
            self._values = self._compute_values(selector_id)
        return self._values[rows].copy()

    def _compute_values(self, selector_id: str) -> FloatArray:
        selection, posterior = self._selection, self._posterior
        if selector_id == "balanced":
            return selection.compute_priorities(posterior, self._certainties, self._initial_ability)
        if selector_id == "entropy":
            information = selection.compute_edge_information(posterior)
            return np.add.reduceat(information, self._network.structure.edge_starts).T
        return np.zeros(self._response_matrix.shape)
