"""The likelihood of the mastery network, with its gradient and information.

The gradient of the marginal likelihood is the expected gradient of the complete-data likelihood
(Fisher's identity), so one pass of message passing gives both.
"""

from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    ABILITY_GRID,
    AbilityTree,
    PriorTables,
)
from cat_desktop.psychometrics.models.mastery_network.belief_propagation import BeliefPropagator
from cat_desktop.psychometrics.models.mastery_network.item_curves import LOG_SLOPE
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork, Population
from cat_desktop.psychometrics.models.mastery_network.structure import NetworkStructure

_CHUNK_CELL_COUNT = 1 << 16
_MIN_CHUNK_SIZE = 32
_DIFFERENCE_STEP = 1e-5


class LikelihoodTerms(NamedTuple):
    """The log-likelihood of a network, and its derivatives."""

    log_likelihood: float
    item_gradient: FloatArray
    """Shape (item_count, 3)."""
    population_gradient: Population
    """By the means, and by the logarithms of the standard deviations."""
    item_information: FloatArray
    """The complete-data Fisher information of each item, shape (item_count, 3, 3)."""


class NetworkLikelihood:
    """The likelihood of `response_matrix` (student_count, item_count).

    Students are held in chunks whose messages fit in the CPU cache. The messages persist, so they
    converge together with the parameters.
    """

    def __init__(self, structure: NetworkStructure, response_matrix: FloatArray) -> None:
        self._structure = structure
        max_size = _CHUNK_CELL_COUNT // (len(ABILITY_GRID) * structure.leaf_count)
        chunk_count = -(-len(response_matrix) // max(max_size, _MIN_CHUNK_SIZE))
        self._propagators = [
            BeliefPropagator(structure, structure.list_responses(chunk), np.float32)
            for chunk in np.array_split(response_matrix, chunk_count)
        ]

    def evaluate(self, network: MasteryNetwork) -> LikelihoodTerms:
        """Return the terms at `network`, after one more update of the messages."""
        outcomes, tree = self._structure.outcomes, self._structure.tree
        curves = outcomes.compute_curves(network.item_parameters)
        prior = network.population.build_tables(tree)
        log_likelihood, counts = 0.0, np.zeros_like(curves.log_probabilities)
        table_gradients = PriorTables(np.zeros_like(prior.root), np.zeros_like(prior.leaves))
        root_gradient, leaf_gradients = table_gradients
        for propagator in self._propagators:
            beliefs = propagator.run(curves.log_probabilities, prior, sweep_count=1)
            chunk_counts, chunk_log_likelihood = propagator.compute_expected_counts(beliefs)
            log_likelihood += chunk_log_likelihood
            counts += chunk_counts
            root_gradient += beliefs.root.sum(axis=0) / prior.root
            leaf_gradients += beliefs.parent_cavities.mT @ beliefs.likelihoods

        # The derivatives of log P(score | ability): (column_count, 3, state_count).
        items, probabilities = outcomes.item_by_column, np.exp(curves.log_probabilities)
        statistics = np.column_stack(
            [outcomes.statistics, outcomes.statistics, outcomes.is_partial]
        )[..., None]
        scores = statistics - outcomes.sum_by_item(statistics * probabilities[:, None])[items]
        scores[:, :2] *= curves.logit_gradients[items, None]
        scores[:, LOG_SLOPE] *= (
            np.exp(network.item_parameters[items, LOG_SLOPE, None]) * ABILITY_GRID
        )
        expected_counts = probabilities * outcomes.sum_by_item(counts)[items]
        return LikelihoodTerms(
            log_likelihood,
            outcomes.sum_by_item(np.matvec(scores, counts)),
            _differentiate_population(tree, network.population, prior, table_gradients),
            outcomes.sum_by_item(scores * expected_counts[:, None] @ scores.mT),
        )


def _differentiate_population(
    tree: AbilityTree, population: Population, prior: PriorTables, table_gradients: PriorTables
) -> Population:
    """Return the gradients by the means and by the log standard deviations."""
    mean, sd, leaf_means, leaf_sds = population
    step, factor = _DIFFERENCE_STEP, float(np.exp(_DIFFERENCE_STEP))
    (by_mean, by_leaf_means), (by_sd, by_leaf_sds) = (
        (
            float((moved.root - prior.root) @ table_gradients.root) / step,
            ((moved.leaves - prior.leaves) * table_gradients.leaves).sum(axis=(1, 2)) / step,
        )
        for moved in (
            Population(mean + step, sd, leaf_means + step, leaf_sds).build_tables(tree),
            Population(mean, sd * factor, leaf_means, leaf_sds * factor).build_tables(tree),
        )
    )
    return Population(by_mean, by_sd, by_leaf_means, by_leaf_sds)
