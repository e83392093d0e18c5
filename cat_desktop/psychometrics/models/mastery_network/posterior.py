"""What the mastery network infers from the responses of a batch of students."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    ABILITY_GRID,
    Beliefs,
    UpwardMessages,
    discretize_normal,
    exponentiate,
    normalize,
)
from cat_desktop.psychometrics.models.mastery_network.attribution import (
    Attributions,
    EdgeResponses,
    compute_attributions,
)
from cat_desktop.psychometrics.models.mastery_network.belief_propagation import (
    BeliefPropagator,
    from_survival,
    to_survival,
)
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.structure import expand_ranges, sum_by_index
from cat_desktop.psychometrics.models.total_score import (
    TotalScoreDistribution,
    compute_mixture_distribution,
)

_SWEEP_COUNT = 3
_SAMPLE_COUNT = 256
_INITIAL_ABILITY_SD = 1.0


class MasteryPosterior:
    """The posterior of each student's abilities. Each quantity is computed on first use.

    Mastery is judged under `network.mastery_prior`, and scores are predicted under
    `network.population_prior`.

    Args:
        network: The model.
        response_matrix: Scores, shape (student_count, item_count), with NaN for no response.
    """

    def __init__(self, network: MasteryNetwork, response_matrix: FloatArray) -> None:
        self.model, self.student_count = network, len(response_matrix)
        self._structure = structure = network.structure
        self._responses = responses = structure.list_responses(response_matrix)
        indices, edges = expand_ranges(
            structure.edge_starts[responses.items], structure.edge_counts[responses.items]
        )
        self._by_edge = EdgeResponses(
            responses.students[indices], edges, responses.columns[indices]
        )
        self._leaf_rows = structure.edge_leaves[edges] * self.student_count + self._by_edge.students

    @cached_property
    def attributions(self) -> Attributions:
        return compute_attributions(self.model, self._by_edge, self.student_count)

    @cached_property
    def abilities(self) -> FloatArray:
        """The posterior of each leaf's ability, shape (leaf_count, student_count, state_count)."""
        return normalize(self._pooled_beliefs.cavities * self.leaf_likelihoods)

    def compute_abilities_from(self, initial_ability: float) -> FloatArray:
        """Return `abilities` under a prior general ability near `initial_ability`, in logits."""
        root = discretize_normal(initial_ability, _INITIAL_ABILITY_SD)
        prior = self.model.mastery_prior._replace(root=root)
        beliefs = self._structure.tree.pass_downward(self._pooled_messages, prior)
        return normalize(beliefs.cavities * self.leaf_likelihoods)

    @cached_property
    def skill_estimates(self) -> FloatArray:
        """The probability that each skill is mastered, shape (student_count, skill_count)."""
        probabilities: FloatArray = self.abilities @ self.model.mastery_table[:, :, None]
        return np.asarray(probabilities[: len(self.model.skill_names), :, 0].T.clip(0, 1))

    @property
    def skill_marginals(self) -> list[FloatArray]:
        """For each skill, P(not mastered) and P(mastered), shape (student_count, 2)."""
        return list(np.stack([1 - self.skill_estimates.T, self.skill_estimates.T], axis=2))

    @cached_property
    def response_counts(self) -> IntArray:
        """The number of responses that need each leaf, shape (leaf_count, student_count)."""
        shape = self._structure.leaf_count, self.student_count
        return np.bincount(self._leaf_rows, minlength=shape[0] * shape[1]).reshape(shape)

    @cached_property
    def general_abilities(self) -> FloatArray:
        """The posterior mean of the general ability in logits, shape (student_count,)."""
        return np.asarray(self._pooled_beliefs.root @ ABILITY_GRID)

    @cached_property
    def score_probabilities(self) -> FloatArray:
        """The predicted probability of every score, shape (student_count, column_count)."""
        return self.predict(self.model.probabilities, self._structure.outcomes.item_by_column)

    @property
    def outcome_probabilities(self) -> FloatArray:
        """Shape (student_count, item_count, max_outcome_count), zero-padded, lowest score first."""
        outcomes = self._structure.outcomes
        shape = self.student_count, len(outcomes.starts), outcomes.outcome_counts.max()
        padded = np.zeros(shape)
        padded[:, outcomes.item_by_column, outcomes.ranks] = self.score_probabilities
        return padded

    @property
    def max_score_probabilities(self) -> FloatArray:
        """The probability of each item's `max_score`, shape (student_count, item_count)."""
        columns = self._structure.outcomes.max_score_columns
        return np.asarray(self.score_probabilities[:, columns].clip(0, 1))

    @cached_property
    def expected_scores(self) -> FloatArray:
        """The expected score on each item, shape (student_count, item_count)."""
        max_scores = self._structure.outcomes.max_scores
        return (
            self.predict(self.model.expected_proportions, np.arange(len(max_scores))) * max_scores
        )

    def predict(self, curves: FloatArray, item_indices: IntArray) -> FloatArray:
        """Average `curves` (curve_count, state_count) over the ability that limits each's item.

        Returns:
            Shape (student_count, curve_count).
        """
        groups = self._structure.group_by_item[item_indices]
        order = np.argsort(groups, kind="stable")
        present_groups, starts = np.unique(groups[order], return_index=True)
        means = np.empty((len(curves), self.student_count))
        for group, members in zip(present_groups, np.split(order, starts[1:]), strict=False):
            means[members] = curves[members] @ self.limiting_abilities[group].T
        return means.T

    def get_true_score_distribution(
        self, row: int, item_indices: Sequence[int]
    ) -> tuple[FloatArray, FloatArray]:
        """Return values of the expected proportion score on `item_indices`, and their weights."""
        items = np.asarray(item_indices, np.intp)
        max_total = self._structure.outcomes.max_scores[items].sum()
        means = self._compute_total_moments(items, self._sample(row))[0]
        return means / (max_total or 1), np.full(_SAMPLE_COUNT, 1 / _SAMPLE_COUNT)

    def predict_total_score(self, row: int, item_indices: Sequence[int]) -> TotalScoreDistribution:
        """Return the distribution of one student's total on a new administration of the items."""
        outcomes, group_states = self._structure.outcomes, self._sample(row)

        def get_score_probabilities(item: int, samples: IntArray) -> FloatArray:
            columns = slice(outcomes.starts[item], outcomes.max_score_columns[item] + 1)
            states = group_states[self._structure.group_by_item[item], samples]
            return np.asarray(self.model.probabilities[columns].take(states, axis=1))

        return compute_mixture_distribution(
            self.model.blueprint,
            item_indices,
            np.full(_SAMPLE_COUNT, 1 / _SAMPLE_COUNT),
            get_score_probabilities,
            lambda: self._compute_total_moments(np.asarray(item_indices, np.intp), group_states),
        )

    def _compute_total_moments(
        self, items: IntArray, group_states: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """Return the mean and variance of the total on `items` in each sample of `group_states`."""
        groups = self._structure.group_by_item[items]
        cells = group_states + np.arange(len(group_states))[:, None] * len(ABILITY_GRID)
        means, variances = (
            sum_by_index(groups, curves[items], len(group_states)).take(cells).sum(axis=0)
            for curves in self.model.score_moments
        )
        return means, variances

    def sample_abilities(self, row: int, count: int, rng: np.random.Generator) -> IntArray:
        """Sample one student's abilities as states, shape (leaf_count, count)."""
        tree, prior = self._structure.tree, self.model.population_prior
        return tree.sample_leaves(self._predictive_beliefs, prior, row, count, rng)

    def _sample(self, row: int) -> IntArray:
        """Return states of each group's limiting ability, shape (group_count, sample_count)."""
        # A fixed seed makes this a deterministic quadrature.
        states = self.sample_abilities(row, _SAMPLE_COUNT, np.random.default_rng(0))
        return self._structure.get_group_states(states)

    def _sum_by_leaf(self, values: FloatArray) -> FloatArray:
        """Sum a row of `values` for each edge response to (leaf_count, student_count, states)."""
        shape = self._structure.leaf_count, self.student_count
        sums = sum_by_index(self._leaf_rows, values, shape[0] * shape[1])
        return sums.reshape(*shape, values.shape[1])

    @cached_property
    def _pooled_messages(self) -> UpwardMessages:
        proportions = self._structure.edge_proportions[self._by_edge.edges, None]
        log_evidence = proportions * self.model.log_probabilities[self._by_edge.columns]
        return self._structure.tree.pass_upward(
            self._sum_by_leaf(log_evidence), self.model.mastery_prior
        )

    @cached_property
    def _pooled_beliefs(self) -> Beliefs:
        """What the other skills say of each skill, with every item divided equally among its own.

        The division does not depend on the scores, which keeps these beliefs monotone in all.
        """
        return self._structure.tree.pass_downward(self._pooled_messages, self.model.mastery_prior)

    @cached_property
    def leaf_likelihoods(self) -> FloatArray:
        """What each leaf's own items say of it, shape (leaf_count, student_count, state_count).

        Where a log-likelihood falls with ability, the response is a failure, which counts as far
        as the skill may have caused it. Where it rises, it counts fully if the item's other skills
        are secure, and is otherwise shared with them.
        """
        if not self._structure.group_leaves:
            return self._pooled_beliefs.likelihoods
        students, edges, columns = self._by_edge
        is_weakest, are_others_secure = (values[edges, students] for values in self.attributions)
        # A skill can fall short without being the weakest, so the weight exceeds that probability.
        failure_weights = 1 - (1 - is_weakest) ** 2
        proportions = self._structure.edge_proportions[edges]
        success_weights = proportions + (1 - proportions) * are_others_secure
        log_probabilities = self.model.log_probabilities[columns]
        slopes = np.zeros_like(log_probabilities)
        slopes[:, 1:] = log_probabilities[:, 1:] - log_probabilities[:, :-1]
        slopes *= np.where(slopes < 0, failure_weights[:, None], success_weights[:, None])
        return exponentiate(self._sum_by_leaf(slopes).cumsum(axis=2))[0]

    @cached_property
    def _predictive_beliefs(self) -> Beliefs:
        propagator = BeliefPropagator(self._structure, self._responses)
        model = self.model
        return propagator.run(model.log_probabilities, model.population_prior, _SWEEP_COUNT)

    @cached_property
    def limiting_abilities(self) -> FloatArray:
        """The distribution of each group's minimum, (group_count, student_count, state_count)."""
        survival = to_survival(self._predictive_beliefs.marginals)
        return from_survival(self._structure.multiply_by_group(survival))
