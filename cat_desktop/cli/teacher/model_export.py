"""The `model export` command, which writes a model as a Bayesian network file."""

import argparse

from cat_desktop.cli.output import CommandResult
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.serialization import read_model


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Convert the model file `arguments.model` to the network file `arguments.file`."""
    if arguments.file.resolve() == arguments.model.resolve():
        raise UserError("That would overwrite {path}. Choose another name.", path=arguments.model)
    model = read_model(arguments.model)
    # pgmpy takes seconds to import, so the model file is validated first.
    from cat_desktop.psychometrics.models.bayesian_networks.exporter import export_network

    network = export_network(model, arguments.file)
    node_count, arc_count = len(network), sum(len(node.parents) for node in network.values())
    text = f"Saved {node_count} nodes and {arc_count} arcs as {arguments.file}."
    return CommandResult({"model": model.id, "nodes": node_count, "arcs": arc_count}, text)
