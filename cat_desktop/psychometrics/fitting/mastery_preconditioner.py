"""An approximate inverse Hessian of the mastery network's negative log posterior.

Moving or stretching the population is nearly the same as moving or stretching the items' curves,
so only the priors tell them apart, and an unaided search takes several times as many steps. As in
parameter-expanded EM (Liu, Rubin and Wu 1998), each population parameter gets a *latent* copy that
describes the students' own abilities. The copies' effect on the items, and their distance from the
population, both have known information. Eliminating the items, then the leaves, takes linear time.
"""

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.mastery_parameters import (
    PRIOR_SDS,
    Parameters,
    ParameterSpace,
)
from cat_desktop.psychometrics.models.mastery_network.item_curves import LOG_SLOPE
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork

# Unit vectors of the unknowns that an edge depends on: its leaf's five, then the global eight.
_LEAF_SIZE, _SIZE = 5, 13
(
    _SKILL_EASINESS, _LEAF_MEAN, _LEAF_LOG_SD, _LATENT_LEAF_MEAN, _LATENT_LEAF_LOG_SD,
    _GRADE_EFFECT, _LEVEL_EFFECT, _COMMON_PARTIAL_WEIGHT, _MEAN, _LOG_SD, _LOG_SKILL_SD,
    _LATENT_MEAN, _LATENT_LOG_SD,
) = np.eye(_SIZE)  # fmt: skip

_MEAN_INFORMATION, _LOG_SD_INFORMATION = 0.03, 0.1
"""For each student. The grid's ends and the minimum over skills make no move exactly neutral."""
_SD_RATIO_INFORMATION = 0.06
"""For each student, on the ratio of a leaf's standard deviation to the general one."""


class Preconditioner:
    """The approximation at `network`, a point of `space`.

    Args:
        item_information: The complete-data Fisher information, shape (item_count, 3, 3).
        student_count: The number of students behind `item_information`.
    """

    def __init__(
        self,
        space: ParameterSpace,
        network: MasteryNetwork,
        item_information: FloatArray,
        student_count: int,
    ) -> None:
        self._space, structure = space, space.default.structure
        item_precisions = np.array(PRIOR_SDS[:3])[:, None] ** -2
        self._item_covariances = np.linalg.inv(item_information + np.eye(3) * item_precisions)
        effects = _compute_edge_effects(space, network)
        gains = (self._item_covariances @ item_information)[structure.edge_items] @ effects
        self._gains = gains * structure.edge_proportions[:, None, None]
        """How far the item's own corrections move against each unknown: (edge_count, 3, size)."""
        # Dividing an item among its leaves overstates the curvature, but uncouples the leaves.
        edge_terms = (item_precisions * effects).mT @ self._gains
        penalties = _list_penalties(space, network, item_information, student_count)
        precisions = structure.sum_by_leaf(edge_terms.reshape(len(effects), -1))
        precisions = precisions.reshape(-1, _SIZE, _SIZE) + penalties.mT @ penalties
        self._leaf_covariances = np.linalg.inv(precisions[:, :_LEAF_SIZE, :_LEAF_SIZE])
        couplings = precisions[:, :_LEAF_SIZE, _LEAF_SIZE:]
        self._leaf_gains = self._leaf_covariances @ couplings
        remainders = precisions[:, _LEAF_SIZE:, _LEAF_SIZE:] - couplings.mT @ self._leaf_gains
        self._global_covariance = np.linalg.inv(remainders.sum(axis=0))

    def __call__(self, gradient: FloatArray) -> FloatArray:
        """Multiply `gradient` (parameter_count,) by the approximate inverse Hessian."""
        structure, blocks = self._space.default.structure, self._space.split(gradient)
        by_item = np.column_stack(blocks[:3])
        by_leaf = -structure.sum_by_leaf(np.vecmat(by_item[structure.edge_items], self._gains))
        by_leaf[:, :3] += np.column_stack(
            [blocks.skill_easiness, blocks.leaf_means, blocks.leaf_log_sds]
        )
        local = by_leaf[:, :_LEAF_SIZE]
        shared = (by_leaf[:, _LEAF_SIZE:] - np.vecmat(local, self._leaf_gains)).sum(axis=0)
        shared[:-2] += np.concatenate(blocks[4:9])

        shared = self._global_covariance @ shared
        by_leaf[:, :_LEAF_SIZE] = (
            np.matvec(self._leaf_covariances, local) - self._leaf_gains @ shared
        )
        by_leaf[:, _LEAF_SIZE:] = shared
        moves = np.matvec(self._gains, by_leaf[structure.edge_leaves])
        by_item = np.matvec(self._item_covariances, by_item)
        by_item -= np.add.reduceat(moves, structure.edge_starts)
        return np.concatenate([*by_item.T, by_leaf[:, 0], shared[:-2], *by_leaf[:, 1:3].T])


def _compute_edge_effects(space: ParameterSpace, network: MasteryNetwork) -> FloatArray:
    """Return each unknown's equivalent in an edge's item parameters: (edge_count, 3, size)."""
    structure, population = space.default.structure, network.population
    items, leaves = structure.edge_items, structure.edge_leaves
    leaf_variances = population.leaf_sds[leaves, None] ** 2
    leaf_shares = leaf_variances / (leaf_variances + population.sd**2)
    stretches = leaf_shares * _LATENT_LEAF_LOG_SD + (1 - leaf_shares) * _LATENT_LOG_SD
    centers = population.mean + population.leaf_means + structure.tree.leaf_offsets
    shifts = _LATENT_MEAN + _LATENT_LEAF_MEAN - centers[leaves, None] * stretches
    easiness = _SKILL_EASINESS + space.label_design[items] @ [_GRADE_EFFECT, _LEVEL_EFFECT]
    easiness += np.exp(network.item_parameters[items, LOG_SLOPE, None]) * shifts
    return np.stack(np.broadcast_arrays(easiness, stretches, _COMMON_PARTIAL_WEIGHT), axis=1)


def _list_penalties(
    space: ParameterSpace, network: MasteryNetwork, item_information: FloatArray, student_count: int
) -> FloatArray:
    """Return rows whose squares add up to the other terms: (leaf_count, row_count, size)."""
    population, leaf_count = network.population, space.default.structure.leaf_count
    response_counts = network.response_counts @ (space.skill_design > 0)
    leaf_counts = np.clip(response_counts, 1, student_count)
    leaf_information = np.minimum(item_information[:, 0, 0] @ space.skill_design, student_count)
    # A global term is divided equally among the leaves.
    share, priors = 1 / leaf_count, Parameters(*(np.array(PRIOR_SDS) ** -2))
    terms = [
        (_SKILL_EASINESS, priors.skill_easiness),
        (_LEAF_MEAN, priors.leaf_means),
        (_LEAF_LOG_SD, priors.leaf_log_sds),
        (_GRADE_EFFECT, share * priors.label_effects),
        (_LEVEL_EFFECT, share * priors.label_effects),
        (_COMMON_PARTIAL_WEIGHT, share * priors.common_partial_weight),
        (_MEAN, share * priors.mean),
        (_LOG_SD, share * priors.log_sd),
        (_LOG_SKILL_SD, share * priors.log_skill_sd),
        (_MEAN - _LATENT_MEAN, share * student_count / population.sd**2),
        (_LOG_SD - _LATENT_LOG_SD, share * student_count * 2),
        (_LEAF_MEAN - _LATENT_LEAF_MEAN, leaf_counts / population.leaf_sds**2),
        (_LOG_SKILL_SD + _LEAF_LOG_SD - _LATENT_LEAF_LOG_SD, leaf_counts * 1.4),
        (_LATENT_MEAN, share * student_count * _MEAN_INFORMATION),
        (_LATENT_LOG_SD, share * student_count * _LOG_SD_INFORMATION),
        (_LATENT_LEAF_MEAN, leaf_counts * _MEAN_INFORMATION),
        (_LATENT_LEAF_LOG_SD, leaf_counts * _LOG_SD_INFORMATION),
        (_LATENT_LEAF_LOG_SD - _LATENT_LOG_SD, leaf_information * _SD_RATIO_INFORMATION),
    ]
    directions, precisions = zip(*terms, strict=True)
    return np.asarray(np.sqrt(np.broadcast_arrays(*precisions)).T[..., None] * directions)
