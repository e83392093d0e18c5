"""Adaptation of a fitted mastery network to an edited bank."""

from dataclasses import replace

import numpy as np

from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.item_curves import EASINESS
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    Population,
    build_uncalibrated_network,
)

_PSEUDO_ITEM_COUNT = 4
"""Shrinks the mean error of the author's difficulties on a skill toward zero."""


def rebind_network(network: MasteryNetwork, blueprint: Blueprint) -> MasteryNetwork:
    """Return `network` on `blueprint`. Items that are new or changed become uncalibrated.

    Such an item takes its author's difficulty, corrected by what the fit found for its skills.
    """
    default = build_uncalibrated_network(blueprint)
    structure, old_items = default.structure, network.blueprint.items
    parameters, counts = default.item_parameters.copy(), default.response_counts.copy()
    is_kept = np.zeros(len(counts), np.bool_)
    for index, item in enumerate(blueprint.items):
        old_index = network.blueprint.index_by_item_id.get(item.id)
        if old_index is not None and _keeps_parameters(
            old_items[old_index], item, network.response_counts[old_index] > 0
        ):
            is_kept[index] = True
            parameters[index] = network.item_parameters[old_index]
            counts[index] = network.response_counts[old_index]

    errors = (parameters - default.item_parameters)[:, EASINESS]
    sums = structure.sum_by_leaf(np.column_stack([errors, is_kept])[structure.edge_items])
    leaf_errors = sums[:, 0] / (sums[:, 1] + _PSEUDO_ITEM_COUNT)
    corrections = np.bincount(
        structure.edge_items, leaf_errors[structure.edge_leaves] * structure.edge_proportions
    )
    parameters[:, EASINESS] += corrections * ~is_kept
    population = _rebind_population(network, blueprint, structure.leaf_count)
    return replace(
        network,
        blueprint=blueprint,
        item_parameters=parameters,
        response_counts=counts,
        fitted_population=population,
    )


def _keeps_parameters(old: ItemSpec, new: ItemSpec, is_calibrated: bool) -> bool:
    # Uncalibrated parameters depend on the author's estimates, which can change within a version.
    if not is_calibrated:
        return old == new
    return (old.version, old.score_categories, set(old.skills)) == (
        new.version,
        new.score_categories,
        set(new.skills),
    )


def _rebind_population(
    network: MasteryNetwork, blueprint: Blueprint, leaf_count: int
) -> Population | None:
    if (fitted := network.fitted_population) is None:
        return None
    # The leaf of items with no skill has no name.
    old_names = [*network.blueprint.skills, None][: len(fitted.leaf_sds)]
    index_by_name = {name: index for index, name in enumerate(old_names)}
    indices = [index_by_name.get(name, -1) for name in [*blueprint.skills, None][:leaf_count]]
    typical_sd = np.exp(np.log(fitted.leaf_sds).mean())
    return fitted._replace(
        leaf_means=np.append(fitted.leaf_means, 0)[indices],
        leaf_sds=np.append(fitted.leaf_sds, typical_sd)[indices],
    )
