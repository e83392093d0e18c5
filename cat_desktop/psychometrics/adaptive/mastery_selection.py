"""Item selection and stopping under the mastery network, in time linear in items and skills."""

from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.errors import ConfigError, ConfigErrorCode
from cat_desktop.psychometrics.models.mastery_classification import (
    MAX_TOPIC_SKILL_COUNT,
    MIN_RESPONSE_COUNT,
)
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID, normalize
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    compute_proportions_above,
)
from cat_desktop.psychometrics.models.mastery_network.pattern_table import build_pattern_table
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.mastery_network.structure import expand_ranges
from cat_desktop.psychometrics.models.table_model import TableModel

BORDERLINE_MARGIN = 1.75
"""An ability within this many logits of the cut is close to the standard."""
_MIN_SETTLED_COUNTS = 3, MIN_RESPONSE_COUNT, 4
"""The responses that settle a skill as mastered, as not mastered and as close to the standard.
Two lucky guesses are too common to end on.
"""
_SETTLED_WEIGHT, _UNASKED_WEIGHT = 0.02, 1.5
_ABILITY_WEIGHT = 0.3
"""The weight of information about the ability itself, which suits items to the student."""
_EASINESS_PENALTY, _FAILING_MASTERY = 10.0, 0.25
"""A slip on an easy item would weigh too much, so items that are easy at the cut lose priority.
The penalty fades as the probability of mastery falls below `_FAILING_MASTERY`.
"""
_MIN_SUCCESS_RATE = 0.4
"""Items with a lower expected proportion score lose priority, however informative they are."""
_EPSILON = 1e-9


class MasterySelection:
    """The criteria of one test, which targets the leaves `target_indices` with `is_usable` items.

    With over `MAX_TOPIC_SKILL_COUNT` targets it is a placement test, which infers most skills.
    """

    def __init__(
        self,
        network: MasteryNetwork,
        target_indices: IntArray,
        is_usable: BoolArray,
        threshold: float,
    ) -> None:
        self.network, self._structure = network, network.structure
        self.target_indices, self._threshold = target_indices, threshold
        structure, outcomes = network.structure, network.structure.outcomes
        self._is_target = np.isin(np.arange(structure.leaf_count), target_indices)[:, None]
        self._is_placement = len(target_indices) > MAX_TOPIC_SKILL_COUNT
        usable_counts = structure.sum_by_leaf(is_usable[structure.edge_items, None] * 1.0)
        self._min_counts = np.minimum(usable_counts, _MIN_SETTLED_COUNTS).T[..., None]
        mastery = network.mastery_table
        is_close = compute_proportions_above(network.cuts - BORDERLINE_MARGIN)
        is_close -= compute_proportions_above(network.cuts + BORDERLINE_MARGIN)
        self._verdict_tables = np.stack([mastery, 1 - mastery, is_close], axis=2)
        grid = np.broadcast_to(ABILITY_GRID, mastery.shape)
        self._leaf_moments = np.stack([mastery, grid, grid**2], axis=2)

        curves = network.expected_proportions[structure.edge_items]
        self._edge_moments = np.stack(
            [curves, curves * mastery[structure.edge_leaves], curves * ABILITY_GRID], axis=2
        )
        item_weights = outcomes.statistics[outcomes.max_score_columns]
        self._edge_weights = (item_weights[structure.edge_items] * structure.edge_proportions)[
            :, None
        ]
        near_cut = normalize(np.exp(-8 * (ABILITY_GRID - network.cuts[:, None]) ** 2))
        rates_at_cut = (curves * near_cut[structure.edge_leaves]).sum(axis=1, keepdims=True)
        self._easiness_excess = np.maximum(rates_at_cut - network.standard + 0.05, 0)

    @cached_property
    def prior(self) -> MasteryPosterior:
        """The posterior of one student with no responses."""
        item_count = len(self.network.blueprint.items)
        return MasteryPosterior(self.network, np.full((1, item_count), np.nan))

    @cached_property
    def pattern_table(self) -> TableModel:
        """The table over the target skills. Raises `ConfigError` for a placement test."""
        if self._is_placement:
            values = {"skill_count": len(self.target_indices), "limit": MAX_TOPIC_SKILL_COUNT}
            raise ConfigError(ConfigErrorCode.TOO_MANY_SKILLS, values)
        return build_pattern_table(self.network, self.target_indices.tolist())

    def compute_certainties(self, posterior: MasteryPosterior) -> FloatArray:
        """Return how sure each leaf's verdict is, shape (leaf_count, student_count).

        The verdict is mastered, not mastered, or close to the standard. It needs enough responses.
        """
        mastered, not_mastered, close = (posterior.abilities @ self._verdict_tables).transpose(
            2, 0, 1
        )
        if not self._is_placement:
            # A skill is not settled as mastered on the strength of other skills alone.
            own_evidence = posterior.leaf_likelihoods @ self._verdict_tables[..., :2]
            mastered *= own_evidence[..., 0] >= own_evidence[..., 1]
            has_enough = posterior.response_counts >= self._min_counts
            mastered *= has_enough[0]
            not_mastered *= has_enough[1]
            close *= has_enough[2]
        return np.asarray(np.maximum(np.maximum(mastered, not_mastered), close))

    def compute_priorities(
        self, posterior: MasteryPosterior, certainties: FloatArray, initial_ability: float | None
    ) -> FloatArray:
        """Return the log utility of each item for `balanced`, shape (student_count, item_count).

        The utility is the squared correlation of the score with a skill that still lacks a verdict.
        `certainties` is the result of `compute_certainties`.
        """
        structure, leaves = self._structure, self._structure.edge_leaves
        abilities = posterior.abilities
        if initial_ability is not None:
            abilities = posterior.compute_abilities_from(initial_ability)
        mastery, means, squares = (abilities @ self._leaf_moments).transpose(2, 0, 1)
        mastery_variances = mastery * (1 - mastery) + _EPSILON
        rates, with_mastery, with_ability = (
            abilities.take(leaves, axis=0) @ self._edge_moments
        ).transpose(2, 0, 1)
        explained = (with_mastery - rates * mastery[leaves]) ** 2 / mastery_variances[leaves]
        explained *= 1 - _ABILITY_WEIGHT
        ability_variances = (squares - means**2 + _EPSILON)[leaves]
        explained += (
            _ABILITY_WEIGHT * (with_ability - rates * means[leaves]) ** 2 / ability_variances
        )

        if self._is_placement:
            needs = 4 * mastery_variances
        else:
            needs = np.where(certainties >= self._threshold, _SETTLED_WEIGHT, 1.0)
            needs[posterior.response_counts < self._min_counts[1]] = _UNASKED_WEIGHT
        utilities = explained / (rates * (1 - rates) + _EPSILON) * (needs * self._is_target)[leaves]
        utilities *= np.minimum(rates / _MIN_SUCCESS_RATE, 1) ** 2
        fading = np.minimum(mastery / _FAILING_MASTERY, 1)[leaves]
        utilities *= np.exp(-_EASINESS_PENALTY * fading * self._easiness_excess)
        utilities *= posterior.attributions.is_weakest * self._edge_weights
        return np.asarray(np.log(np.add.reduceat(utilities, structure.edge_starts).T + _EPSILON**2))

    def compute_edge_information(
        self, posterior: MasteryPosterior, edges: IntArray | None = None
    ) -> FloatArray:
        """Return the mutual information, in nats, of each edge's score and its skill's mastery.

        It is discounted by the probability that another skill limits the item, and is zero for a
        skill that is no target.

        Returns:
            Shape (len(edges), student_count). None means all edges.
        """
        structure, outcomes = self._structure, self._structure.outcomes
        edges = np.arange(len(structure.edge_items)) if edges is None else edges
        items, leaves = structure.edge_items[edges], structure.edge_leaves[edges]
        counts = outcomes.outcome_counts[items]
        sources, columns = expand_ranges(outcomes.starts[items], counts)
        tables = self._verdict_tables[leaves[sources], :, :2]
        joint = posterior.abilities[leaves[sources]] @ (
            self.network.probabilities[columns, :, None] * tables
        )
        marginals = (posterior.abilities @ self._verdict_tables[..., :2])[leaves[sources]]
        independent = joint.sum(axis=2, keepdims=True) * marginals
        terms = (joint * np.log((joint + _EPSILON**2) / (independent + _EPSILON**2))).sum(axis=2)
        information = np.add.reduceat(terms, np.cumsum(counts) - counts)
        weights = posterior.attributions.is_weakest[edges] ** 2 * self._is_target[leaves]
        return np.asarray(information * weights)
