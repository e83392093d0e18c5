"""The mastery network as explicit nodes and tables, for export.

Its parameters travel in the metadata, since they cannot be read back from the tables exactly.
"""

import hashlib
from functools import cache

import numpy as np

from cat_desktop.psychometrics.models import stored_keys
from cat_desktop.psychometrics.models.bayesian_networks.metadata import (
    NetworkMetadata,
    allocate_identifier,
    decode_metadata,
)
from cat_desktop.psychometrics.models.bayesian_networks.network import Network, NetworkNode
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    ABILITY_GRID,
    get_transition_table,
)
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.serialization import model_from_document, model_to_document
from cat_desktop.psychometrics.models.student_model import StudentModel

_STATES = tuple(f"level_{index}" for index in range(len(ABILITY_GRID)))


def build_explicit_network(model: MasteryNetwork) -> Network:
    """Return the nodes of `model` under its mastery prior, in topological order.

    Each skill has an ability node and a binary node, named after the skill, for its mastery. An
    item with several skills hangs below a chain of nodes that take the minimum of two abilities.
    """
    structure, prior, used_identifiers = model.structure, model.mastery_prior, set[str]()
    tree, network = structure.tree, Network()

    def add_node(name: str, node: NetworkNode) -> str:
        identifier = allocate_identifier(name, used_identifiers)
        network[identifier] = node
        return identifier

    nodes = [add_node("general ability", NetworkNode(_STATES, (), prior.root))]
    for name, parent, sd in list(
        zip(tree.node_names, tree.node_parents, tree.node_sds, strict=True)
    )[1:]:
        node = NetworkNode(_STATES, (nodes[parent],), get_transition_table(sd))
        nodes.append(add_node(f"{name} group", node))
    leaves = [
        add_node(f"{name} ability", NetworkNode(_STATES, (nodes[parent],), table))
        for name, parent, table in zip(
            (*model.skill_names, "other"), tree.leaf_parents, prior.leaves, strict=False
        )
    ]
    for skill, leaf, mastery in zip(model.skill_names, leaves, model.mastery_table, strict=False):
        table = np.column_stack([1 - mastery, mastery])
        add_node(skill, NetworkNode(("not_yet", "mastered"), (leaf,), table))

    @cache
    def get_limiting_node(group: tuple[int, ...]) -> str:
        if len(group) == 1:
            return leaves[group[0]]
        states = np.arange(len(_STATES))
        table = np.eye(len(states))[np.minimum.outer(states, states)]
        parents = get_limiting_node(group[:-1]), leaves[group[-1]]
        return add_node("lowest ability", NetworkNode(_STATES, parents, table))

    tables = np.split(model.probabilities, structure.outcomes.starts[1:])
    for item, group, table in zip(
        model.blueprint.items, structure.group_by_item, tables, strict=True
    ):
        used_states: set[str] = set()
        states = tuple(
            allocate_identifier(f"points_{score:g}", used_states) for score in item.score_categories
        )
        add_node(
            item.id, NetworkNode(states, (get_limiting_node(structure.groups[group]),), table.T)
        )
    return network


def build_mastery_metadata(model: MasteryNetwork, text: str) -> NetworkMetadata:
    """Return the metadata for the exported network `text`."""
    return model_to_document(model) | {stored_keys.NETWORK_DIGEST: _compute_digest(text.encode())}


def read_mastery_network(content: bytes) -> StudentModel | None:
    """Return the mastery network that `content` was exported from, unless it has been edited."""
    try:
        metadata = decode_metadata(content)
        is_unchanged = metadata[stored_keys.NETWORK_DIGEST] == _compute_digest(content)
    except ValueError, KeyError, TypeError, RecursionError:
        return None
    return model_from_document(metadata) if is_unchanged else None


def _compute_digest(content: bytes) -> str:
    """Hash the network, ignoring its metadata, white space and any byte order mark."""
    prefix = stored_keys.NETWORK_COMMENT_PREFIX.encode()
    lines = content.removeprefix(b"\xef\xbb\xbf").splitlines()
    words = (word for line in lines if prefix not in line for word in line.split())
    return hashlib.sha256(b"".join(words)).hexdigest()
