"""Export of a student model as a Bayesian network."""

from pathlib import Path

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.bayesian_networks.file_formats import (
    MAX_MEGABYTES,
    get_network_format,
    to_pgmpy,
)
from cat_desktop.psychometrics.models.bayesian_networks.mastery_export import (
    build_explicit_network,
    build_mastery_metadata,
)
from cat_desktop.psychometrics.models.bayesian_networks.metadata import (
    allocate_identifier,
    build_metadata,
    encode_metadata,
    get_node_ids,
)
from cat_desktop.psychometrics.models.bayesian_networks.network import Network, NetworkNode
from cat_desktop.psychometrics.models.bayesian_networks.prior_factorization import factorize_prior
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import CovariateTable, ItemTable, TableModel


def export_network(model: StudentModel, path: Path) -> Network:
    """Write `model` to `path`, in the format that its suffix selects, and return the network."""
    file_format = get_network_format(path)
    network = to_network(model)
    text = file_format.write(to_pgmpy(network)).rstrip() + "\n"
    metadata = (
        build_mastery_metadata(model, text)
        if isinstance(model, MasteryNetwork)
        else build_metadata(model)
    )
    comments = encode_metadata(metadata, file_format.comment_template)
    content = (text + comments).encode("utf-8")
    if len(content) > MAX_MEGABYTES * 2**20:
        raise UserError(
            "As {format} this model would be over the limit of {limit} MB. Try XDSL, the smallest.",
            format=file_format.name,
            limit=MAX_MEGABYTES,
        )
    path.write_bytes(content)
    return network


def to_network(model: StudentModel) -> Network:
    """Convert `model` to a network whose nodes are in topological order."""
    if isinstance(model, MasteryNetwork):
        return build_explicit_network(model)
    return _convert_table_model(model)


def _convert_table_model(model: TableModel) -> Network:
    metadata = build_metadata(model)
    latent_nodes = get_node_ids(metadata, "variables")
    network: Network = {}
    for variable, parents, table in factorize_prior(model):
        states = tuple(f"level_{level}" for level in range(model.shape[variable]))
        network[latent_nodes[variable]] = NetworkNode(
            states, tuple(latent_nodes[index] for index in parents), table
        )

    def add_observed_node(name: str, states: list[str], table: ItemTable | CovariateTable) -> None:
        tensor = table.probabilities.reshape(*(model.shape[index] for index in table.parents), -1)
        used_identifiers: set[str] = set()
        names = tuple(allocate_identifier(state, used_identifiers) for state in states)
        network[name] = NetworkNode(
            names, tuple(latent_nodes[index] for index in table.parents), tensor
        )

    item_nodes = get_node_ids(metadata, "items")
    for name, item, item_table in zip(
        item_nodes, model.blueprint.items, model.item_tables, strict=True
    ):
        min_score_by_outcome = dict(
            zip(item_table.outcome_by_score[::-1], item.score_categories[::-1], strict=True)
        )
        outcomes = range(item_table.probabilities.shape[1])
        add_observed_node(
            name,
            [f"points_{min_score_by_outcome.get(outcome, 0):g}" for outcome in outcomes],
            item_table,
        )
    covariate_nodes = get_node_ids(metadata, "covariates")
    for name, covariate_table in zip(covariate_nodes, model.covariate_tables, strict=True):
        add_observed_node(name, list(covariate_table.categories), covariate_table)
    return network
