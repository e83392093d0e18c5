"""Import of a Bayesian network as a student model."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.bayesian_networks.file_formats import (
    MAX_MEGABYTES,
    get_network_format,
    parse_network,
)
from cat_desktop.psychometrics.models.bayesian_networks.mastery_export import read_mastery_network
from cat_desktop.psychometrics.models.bayesian_networks.metadata import (
    NetworkMetadata,
    build_model,
    get_node_ids,
    read_metadata,
)
from cat_desktop.psychometrics.models.bayesian_networks.metadata_inference import infer_metadata
from cat_desktop.psychometrics.models.bayesian_networks.network import Network
from cat_desktop.psychometrics.models.serialization import read_limited_bytes
from cat_desktop.psychometrics.models.state_ordering import sort_states
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel, check_state_count


class ImportedModel(NamedTuple):
    """An imported model, and notes on what had to be assumed."""

    model: StudentModel
    notes: list[Message]


def import_network(
    path: Path,
    skills: Sequence[str] = (),
    covariates: Sequence[str] = (),
    retained_ids: Container[str] = (),
) -> ImportedModel:
    """Read a network file. `skills` and `covariates` name nodes, overriding any stored metadata.

    Nodes are named after their labels, except those in `retained_ids`.
    """
    get_network_format(path)
    content = read_limited_bytes(path, MAX_MEGABYTES)
    if not (skills or covariates) and (model := read_mastery_network(content)):
        return ImportedModel(model, [])
    network = parse_network(content, path)
    if not (skills or covariates) and (metadata := read_metadata(content, set(network))):
        return ImportedModel(_compile_model(network, metadata), [])
    network, metadata, notes = infer_metadata(network, skills, covariates, retained_ids)
    return ImportedModel(sort_states(_compile_model(network, metadata)), notes)


def _compile_model(network: Network, metadata: NetworkMetadata) -> TableModel:
    latent_nodes = get_node_ids(metadata, "variables")
    _check_arcs(network, latent_nodes)
    shape = tuple(len(network[name].states) for name in latent_nodes)
    check_state_count(shape)
    prior = np.ones(shape)
    for name in latent_nodes:
        axes, table = _get_sorted_table(network, name, latent_nodes)
        prior *= table.reshape([size if axis in axes else 1 for axis, size in enumerate(shape)])
    tables = {
        name: _get_sorted_table(network, name, latent_nodes)
        for name in get_node_ids(metadata, "items", "covariates")
    }
    return build_model(metadata, prior, tables)


def _check_arcs(network: Network, latent_nodes: list[str]) -> None:
    for name, node in network.items():
        for parent in (parent for parent in node.parents if parent not in latent_nodes):
            if name in latent_nodes:
                raise UserError(
                    "The arc from “{parent}” to the skill “{child}” points the wrong way. "
                    "Questions and personal information must hang below the skills.",
                    parent=parent,
                    child=name,
                )
            raise UserError(
                "This network has an arc between questions, from “{parent}” to “{child}”. A test "
                "asks them in any order, so each answer must depend on the skills alone. Delete "
                "the arc, or merge the two into one question with several scores. If “{parent}” "
                "is a skill, list the skills with --skills.",
                parent=parent,
                child=name,
            )


def _get_sorted_table(
    network: Network, name: str, latent_nodes: list[str]
) -> tuple[list[int], FloatArray]:
    """Return the latent axes of a node's table, ascending, and the table transposed to match."""
    _, parents, table, _ = network[name]
    axes = [
        latent_nodes.index(node_name) for node_name in (*parents, name) if node_name in latent_nodes
    ]
    return sorted(axes), table.transpose(*np.argsort(axes), *range(len(axes), table.ndim))
