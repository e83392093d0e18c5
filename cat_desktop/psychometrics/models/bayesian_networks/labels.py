"""Replacement of node ids by the labels that people gave the nodes."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.bayesian_networks.network import Network


def resolve_node_names(network: Network, names: Iterable[str]) -> list[str]:
    """Return the id of the node that each of `names`, an id or a label, refers to."""
    id_by_name = {label: node_id for node_id, label in get_unique_labels(network).items()}
    id_by_name |= {node_id: node_id for node_id in network}
    try:
        return [id_by_name[name] for name in names]
    except KeyError as error:
        raise UserError("The network has no node called “{name}”.", name=error.args[0]) from None


def get_unique_labels(network: Network) -> dict[str, str]:
    """Return labels by node id, omitting any that is blank, repeated or another node's id."""
    labels = {node_id: " ".join(node.label.split()) for node_id, node in network.items()}
    counts = Counter([*labels.values(), *network])
    return {node_id: label for node_id, label in labels.items() if label and counts[label] == 1}


def get_identifier_labels(network: Network) -> dict[str, str]:
    """Return the one-word labels of the nodes whose ids Hugin or GeNIe generated."""
    return {
        node_id: label
        for node_id, label in get_unique_labels(network).items()
        if re.fullmatch(r"(C|Node)\d+", node_id) and re.fullmatch(r"\w[\w.-]*", label)
    }


def rename_nodes(network: Network, new_names: Mapping[str, str]) -> Network:
    """Return `network` with each node in `new_names` renamed."""
    return {
        new_names.get(node_id, node_id): node._replace(
            parents=tuple(new_names.get(parent, parent) for parent in node.parents)
        )
        for node_id, node in network.items()
    }
