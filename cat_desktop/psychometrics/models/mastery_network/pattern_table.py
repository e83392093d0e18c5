"""Projection of the mastery network on a table over a few binary skills.

Most published selectors need the joint distribution of skill patterns. They read it from this
table, while estimates and stopping by skill still come from the network.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    get_transition_table,
    normalize,
)
from cat_desktop.psychometrics.models.mastery_network.belief_propagation import (
    from_survival,
    to_survival,
)
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.table_model import (
    EPSILON,
    ItemTable,
    LatentVariable,
    TableModel,
)


def build_pattern_table(network: MasteryNetwork, leaves: Sequence[int]) -> TableModel:
    """Return a model over the mastery of `leaves`, ascending, with all else summed out."""
    structure, outcomes = network.structure, network.structure.outcomes
    tree, prior = structure.tree, network.mastery_prior
    # P(internal node | root). Parents precede their children.
    given_root = [np.eye(len(prior.root))]
    for parent, sd in zip(tree.node_parents[1:], tree.node_sds[1:], strict=True):
        given_root.append(given_root[parent] @ get_transition_table(sd))
    leaves_given_root = np.array(given_root)[tree.leaf_parents] @ prior.leaves
    indicators = np.stack([1 - network.mastery_table, network.mastery_table], axis=1)

    joint = prior.root[:, None]
    for leaf in leaves:
        levels = leaves_given_root[leaf] @ indicators[leaf].T + EPSILON
        joint = (joint[:, :, None] * levels[:, None]).reshape(len(joint), -1)

    marginals = prior.root @ leaves_given_root
    axis_by_leaf = {leaf: axis for axis, leaf in enumerate(leaves)}

    def get_survival(leaf: int) -> FloatArray:
        """Return one row for each mastery level of `leaf`, or one row if it is summed out."""
        masks = indicators[leaf] + EPSILON if leaf in axis_by_leaf else np.ones((1, 1))
        return to_survival(normalize(marginals[leaf] * masks))

    def combine(first: FloatArray, second: FloatArray) -> FloatArray:
        return (first[:, None] * second).reshape(-1, first.shape[1])

    minima = [from_survival(reduce(combine, map(get_survival, key))) for key in structure.groups]
    item_tables = tuple(
        ItemTable(
            tuple(axis_by_leaf[leaf] for leaf in structure.groups[group] if leaf in axis_by_leaf),
            normalize(minima[group] @ network.probabilities[start : start + count].T),
            tuple(range(count)),
        )
        for group, start, count in zip(
            structure.group_by_item, outcomes.starts, outcomes.outcome_counts, strict=True
        )
    )
    variables = tuple(LatentVariable(network.skill_names[leaf], 2, (0, 1)) for leaf in leaves)
    return TableModel(
        network.id, network.blueprint, variables, normalize(joint.sum(axis=0)), item_tables
    )
