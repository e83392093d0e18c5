"""How much a response to an item with several skills counts for each of them.

Under exact inference, a better score can lower one of the item's own skills, by explaining another
away. A verdict must not do that. So two skills of an item are compared only on the items that need
one and not the other, and the weights below are monotone in each skill's own scores.
"""

from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.structure import sum_by_index

_CENTER_STATE = len(ABILITY_GRID) // 2 + 1
"""The ability around which the skills are compared. It is near a typical cut."""
_PRIOR_PRECISION = 0.5
_CONTRAST_SCALE = 0.35
"""The difference in ability, in logits, that makes a skill e times as likely to be the weaker."""
_SECURE_ABILITY = 0.7
"""The ability above the center at which a skill is as likely as not to be no obstacle."""


class EdgeResponses(NamedTuple):
    """Responses, repeated for each edge of their item. The arrays have one length."""

    students: IntArray
    edges: IntArray
    columns: IntArray


class Attributions(NamedTuple):
    """Probabilities of shape (edge_count, student_count). Both are 1 for a one-skill item."""

    is_weakest: FloatArray
    """That the edge's skill is the weakest of its item."""
    are_others_secure: FloatArray
    """That the item's other skills are all in place."""


def compute_attributions(
    network: MasteryNetwork, responses: EdgeResponses, student_count: int
) -> Attributions:
    """Compare the skills of each item, given the `responses` of `student_count` students."""
    structure = network.structure
    edge_count, contrast_count = len(structure.edge_items), len(structure.contrast_leaves)
    if not contrast_count:
        return Attributions(*np.ones((2, edge_count, student_count)))

    # One Fisher scoring step from a fixed ability is linear in the scores, and so monotone.
    below, center, above = network.log_probabilities[:, _CENTER_STATE - 2 : _CENTER_STATE + 3 : 2].T
    gradients = (above - below) / 2
    information = structure.outcomes.sum_by_item(np.exp(center) * gradients**2)
    statistics: FloatArray = np.zeros((edge_count, 2, student_count))
    students, edges, columns = responses
    statistics[edges, 0, students] = gradients[columns]
    statistics[edges, 1, students] = information[structure.edge_items[edges]]
    statistics = statistics.reshape(edge_count, -1) * structure.edge_proportions[:, None]
    shared = sum_by_index(
        structure.contrast_indices, statistics[structure.contrast_edges], contrast_count
    )
    exclusive = structure.sum_by_leaf(statistics)[structure.contrast_leaves] - shared
    gradient_sums, precisions = exclusive.reshape(contrast_count, 2, -1).swapaxes(0, 1)
    offsets = structure.tree.leaf_offsets[structure.contrast_leaves, None]
    abilities = (gradient_sums + _PRIOR_PRECISION * offsets) / (precisions + _PRIOR_PRECISION)
    rival_abilities = abilities[structure.reverse_contrasts]

    def compute_probability_below_rivals(levels: FloatArray | float) -> FloatArray:
        odds = np.exp(np.minimum((levels - rival_abilities) / _CONTRAST_SCALE, 50))
        odds_by_edge = odds[structure.contrast_indices]
        return 1 / (1 + sum_by_index(structure.contrast_edges, odds_by_edge, edge_count))

    return Attributions(
        compute_probability_below_rivals(abilities),
        compute_probability_below_rivals(_SECURE_ABILITY),
    )
