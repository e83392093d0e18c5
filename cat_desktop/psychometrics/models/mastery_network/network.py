"""The parameters of the mastery network, and the quantities that follow from them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    ABILITY_GRID,
    GRID_STEP,
    AbilityTree,
    PriorTables,
    build_transition_tables,
    discretize_normal,
)
from cat_desktop.psychometrics.models.mastery_network.item_curves import EASINESS
from cat_desktop.psychometrics.models.mastery_network.structure import NetworkStructure
from cat_desktop.psychometrics.models.table_model import CovariateTable

MODEL_ID = "recommended"
DEFAULT_STANDARD = 2 / 3
MIN_STANDARD, MAX_STANDARD = 0.1, 0.95

REFERENCE_MEAN, REFERENCE_SD = 0.1, 1.5
"""The general ability that mastery probabilities assume, whoever calibrated the items."""
UNCALIBRATED_MEAN = 0.4
"""Replaces `REFERENCE_MEAN` on the scale of the author's difficulties before any fit."""
DEFAULT_SKILL_SD, MIN_SKILL_SD = 1.0, 0.8
DIFFICULTY_STEP = 0.5
"""The difference in easiness between adjacent grades of the author's difficulty, in logits."""


class Population(NamedTuple):
    """The distribution of abilities among a group of students, in logits."""

    mean: float
    sd: float
    leaf_means: FloatArray
    """Each leaf's mean relative to its parent, beyond its level's offset: (leaf_count,)."""
    leaf_sds: FloatArray
    """Each leaf's standard deviation around its parent, shape (leaf_count,)."""

    @classmethod
    def create_reference(cls, mean: float, skill_sd: float, leaf_count: int) -> Population:
        """Return a wide population that does not depend on the level of any class."""
        return cls(mean, REFERENCE_SD, np.zeros(leaf_count), np.full(leaf_count, skill_sd))

    def build_tables(self, tree: AbilityTree) -> PriorTables:
        """Return the conditional probability tables of `tree` for this population."""
        leaves = build_transition_tables(tree.leaf_offsets + self.leaf_means, self.leaf_sds)
        return PriorTables(discretize_normal(self.mean, self.sd), leaves)


@dataclass(frozen=True, eq=False)
class MasteryNetwork:
    """A Bayesian network of abilities and items, with a standard that defines mastery.

    A student has mastered a skill if their expected proportion of the score on its items is at
    least `standard`, given that the items' other skills do not hold them back.
    """

    blueprint: Blueprint
    item_parameters: FloatArray
    """Easiness, log slope and the log weight of partial scores, shape (item_count, 3)."""
    response_counts: IntArray
    """The number of responses that each item was fitted to, shape (item_count,)."""
    fitted_population: Population | None = None
    """The calibrating students, which predictions of scores assume. None if there were none."""
    standard: float = DEFAULT_STANDARD

    def __post_init__(self) -> None:
        if not MIN_STANDARD <= self.standard <= MAX_STANDARD:
            raise ValueError(
                f"standard must be from {MIN_STANDARD} to {MAX_STANDARD}, got {self.standard}"
            )

    @property
    def id(self) -> str:
        return MODEL_ID

    @property
    def covariate_tables(self) -> tuple[CovariateTable, ...]:
        """Empty, since mastery depends on responses alone."""
        return ()

    @cached_property
    def structure(self) -> NetworkStructure:
        return NetworkStructure(self.blueprint)

    @property
    def skill_names(self) -> tuple[str, ...]:
        """The reported skills: the blueprint's, or `OVERALL` alone if it has none."""
        return self.structure.skills

    @property
    def pattern_shape(self) -> tuple[int, ...]:
        """The number of levels of each reported skill."""
        return (2,) * len(self.skill_names)

    @cached_property
    def population(self) -> Population:
        return self.fitted_population or Population.create_reference(
            UNCALIBRATED_MEAN, DEFAULT_SKILL_SD, self.structure.leaf_count
        )

    @cached_property
    def population_prior(self) -> PriorTables:
        """The prior behind predictions of scores."""
        return self.population.build_tables(self.structure.tree)

    @cached_property
    def mastery_prior(self) -> PriorTables:
        """The prior behind mastery probabilities.

        It takes from the calibration only how far skills differ within a student, so that a
        verdict does not depend on how strong the calibrating class was.
        """
        if self.fitted_population is None:
            return self.population_prior
        skill_sd = max(MIN_SKILL_SD, float(np.exp(np.log(self.population.leaf_sds).mean())))
        reference = Population.create_reference(REFERENCE_MEAN, skill_sd, self.structure.leaf_count)
        return reference.build_tables(self.structure.tree)

    @cached_property
    def log_probabilities(self) -> FloatArray:
        """log P(score | ability), shape (column_count, state_count)."""
        return self.structure.outcomes.compute_curves(self.item_parameters).log_probabilities

    @cached_property
    def probabilities(self) -> FloatArray:
        """P(score | ability), shape (column_count, state_count)."""
        return np.exp(self.log_probabilities)

    @cached_property
    def expected_proportions(self) -> FloatArray:
        """Each item's expected proportion of `max_score`, shape (item_count, state_count)."""
        outcomes = self.structure.outcomes
        return outcomes.sum_by_item(self.probabilities * outcomes.proportions[:, None])

    @cached_property
    def score_moments(self) -> tuple[FloatArray, FloatArray]:
        """The mean and the variance of each item's score, both (item_count, state_count)."""
        outcomes = self.structure.outcomes
        means = self.expected_proportions * outcomes.max_scores[:, None]
        squares = outcomes.sum_by_item(self.probabilities * outcomes.scores[:, None] ** 2)
        return means, squares - means**2

    @cached_property
    def skill_curves(self) -> FloatArray:
        """The expected proportion of the score on each leaf's items, (leaf_count, state_count).

        A skill with no items takes the curve of all the items.
        """
        structure = self.structure
        max_scores = structure.outcomes.max_scores[:, None]
        expected_scores = self.expected_proportions * max_scores
        totals = structure.sum_by_leaf(expected_scores[structure.edge_items])
        maxima = structure.sum_by_leaf(max_scores[structure.edge_items])
        overall = expected_scores.sum(axis=0) / (max_scores.sum() or 1)
        return np.where(maxima > 0, totals / np.where(maxima > 0, maxima, 1), overall)

    @cached_property
    def cuts(self) -> FloatArray:
        """The ability at which each leaf's curve reaches `standard`, shape (leaf_count,)."""
        return np.array(
            [np.interp(self.standard, curve, ABILITY_GRID) for curve in self.skill_curves]
        )

    @cached_property
    def mastery_table(self) -> FloatArray:
        """P(mastered | ability), shape (leaf_count, state_count)."""
        return compute_proportions_above(self.cuts)


def compute_proportions_above(thresholds: FloatArray) -> FloatArray:
    """Return the part of each state's grid cell above each of `thresholds`: (..., state_count)."""
    return np.clip((ABILITY_GRID - thresholds[..., None]) / GRID_STEP + 0.5, 0, 1)


def build_uncalibrated_network(blueprint: Blueprint) -> MasteryNetwork:
    """Return the network that the author's difficulties imply, before any responses."""
    parameters = np.zeros((len(blueprint.items), 3))
    parameters[:, EASINESS] = [DIFFICULTY_STEP * (3 - item.difficulty) for item in blueprint.items]
    return MasteryNetwork(blueprint, parameters, np.zeros(len(blueprint.items), np.intp))
