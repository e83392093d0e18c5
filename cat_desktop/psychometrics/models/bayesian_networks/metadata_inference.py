"""Inference of the metadata of a network that another program wrote."""

import re
from collections import Counter
from collections.abc import Container, Sequence

import numpy as np

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.bayesian_networks.labels import (
    get_identifier_labels,
    get_unique_labels,
    rename_nodes,
    resolve_node_names,
)
from cat_desktop.psychometrics.models.bayesian_networks.metadata import (
    NetworkMetadata,
    build_metadata,
)
from cat_desktop.psychometrics.models.bayesian_networks.network import Network, NetworkNode
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.table_model import (
    CovariateTable,
    ItemTable,
    LatentVariable,
    TableModel,
    parse_number,
)

_CORRECT_LABELS = {
    "correct", "right", "true", "t", "yes", "y", "pass", "passed", "solved", "good", "ok",
}  # fmt: skip
_INCORRECT_LABELS = {
    "incorrect", "wrong", "false", "f", "no", "n", "fail", "failed", "unsolved", "bad",
}  # fmt: skip


def infer_metadata(
    network: Network, skills: Sequence[str], covariates: Sequence[str], retained_ids: Container[str]
) -> tuple[Network, NetworkMetadata, list[Message]]:
    """Infer each node's role and scores.

    Args:
        network: The parsed network.
        skills: The nodes that are skills. If empty, they are inferred from the structure.
        covariates: The nodes that are covariates.
        retained_ids: The nodes that keep their ids in spite of their labels.

    Returns:
        The network with each item's states sorted by score, its metadata, and notes on assumptions.
    """
    network, latent_nodes, covariates = _assign_roles_and_names(
        network,
        resolve_node_names(network, skills),
        resolve_node_names(network, covariates),
        retained_ids,
    )
    network, items, unscored_nodes = dict(network), [], []
    for name in [name for name in network if name not in (*latent_nodes, *covariates)]:
        node = network[name]
        scores = _parse_state_scores(node.states)
        if scores is None:
            unscored_nodes.append(name)
            scores = list(map(float, range(len(node.states))))
        order = sorted(range(len(scores)), key=scores.__getitem__)
        network[name] = node._replace(table=node.table[..., order])
        required_skills = tuple(parent for parent in node.parents if parent in latent_nodes)
        items.append(ItemSpec(name, tuple(sorted(scores)), required_skills))
    if not (latent_nodes and items):
        raise UserError("A student model needs at least one skill with a question below it.")
    model = _build_model_structure(network, latent_nodes, items, covariates)
    metadata = build_metadata(model, keep_names=True)
    notes = [
        Message(
            "The states of these nodes do not say what they are worth, so they count as 0, 1, 2 … "
            "points in the file's order: {nodes}. Use --covariates for any that is no question.",
            nodes=", ".join(unscored_nodes),
        )
    ]
    return network, metadata, notes if unscored_nodes else []


def _assign_roles_and_names(
    network: Network, skills: list[str], covariates: list[str], retained_ids: Container[str]
) -> tuple[Network, list[str], list[str]]:
    """Return the renamed network, with the new names of its skills and covariates.

    An item's id heads a column of scores, so only a generated one gives way to the label.
    """
    candidates = {name: node for name, node in network.items() if name not in covariates}
    new_names = get_identifier_labels(network)
    if not skills:
        skill_names = _find_skills(rename_nodes(candidates, new_names))
        skills = [name for name in candidates if new_names.get(name, name) in skill_names]
    labels = get_unique_labels(network)
    new_names |= {name: labels[name] for name in (*skills, *covariates) if name in labels}
    new_names = {name: label for name, label in new_names.items() if name not in retained_ids}
    return (
        rename_nodes(network, new_names),
        [new_names.get(name, name) for name in candidates if name in skills],
        [new_names.get(name, name) for name in covariates],
    )


def _build_model_structure(
    network: Network, latent_nodes: list[str], items: list[ItemSpec], covariates: Sequence[str]
) -> TableModel:
    """Return a model with empty probabilities, which metadata does not include."""
    sizes = {name: len(network[name].states) for name in latent_nodes}
    prerequisites = tuple(
        (parent, name) for name in sizes for parent in network[name].parents if parent in sizes
    )
    empty = np.empty(0)
    return TableModel(
        "imported",
        Blueprint(tuple(items), tuple(latent_nodes), prerequisites),
        tuple(LatentVariable(name, size, tuple(range(size))) for name, size in sizes.items()),
        empty,
        # The response count is unknown, but must be positive to mark an item as calibrated.
        tuple(
            ItemTable((), empty, tuple(range(len(item.score_categories))), response_count=1)
            for item in items
        ),
        tuple(
            CovariateTable(name, network[name].states, (), empty)
            for name in dict.fromkeys(covariates)
        ),
    )


def _find_skills(network: Network) -> list[str]:
    """Return the skill nodes. Leaves are items.

    An inner node is either a skill with a prerequisite or an item with an arc to another item, so
    it is classified by whether its name prefix or its states match those of the roots or the
    leaves.
    """
    parents = {parent for node in network.values() for parent in node.parents}
    leaves = [name for name, node in network.items() if node.parents and name not in parents]
    roots = [name for name, node in network.items() if not node.parents and name in parents]
    prefix, prefix_count = (Counter(map(_get_prefix, leaves)).most_common(1) or [("", 0)])[0]
    has_item_prefix = prefix_count > 1 and any(_get_prefix(root) != prefix for root in roots)

    def is_skill(name: str, node: NetworkNode) -> bool:
        if has_item_prefix:
            return _get_prefix(name) != prefix
        matches_root, matches_leaf = (
            any(network[other].states == node.states for other in group)
            for group in (roots, leaves)
        )
        if name not in roots and matches_root == matches_leaf:
            raise UserError(
                "“{name}” could be a skill or a question, and arcs between questions cannot be "
                "imported. List the nodes that are skills with --skills.",
                name=name,
            )
        return matches_root

    return [name for name, node in network.items() if name not in leaves and is_skill(name, node)]


def _get_prefix(name: str) -> str:
    """Return the lower-case text before the first digit or underscore: "q" for "Q12b"."""
    return re.split(r"[\d_]", name, maxsplit=1)[0].lower()


def _parse_state_scores(states: tuple[str, ...]) -> list[float] | None:
    """Return the score of each state, or None if the state names do not determine them."""
    labels = [state.strip().lower() for state in states]
    if len(labels) == 2:
        for scores in ([0.0, 1.0], [1.0, 0.0]):
            incorrect_label, correct_label = labels if scores[1] else labels[::-1]
            if (correct_label in _CORRECT_LABELS and incorrect_label not in _CORRECT_LABELS) or (
                incorrect_label in _INCORRECT_LABELS and correct_label not in _INCORRECT_LABELS
            ):
                return scores
    numbers = [parse_number(label.removeprefix("points_").replace("_", ".")) for label in labels]
    valid_scores = [number for number in numbers if number is not None and number >= 0]
    return valid_scores if len(set(valid_scores)) == len(states) else None
