"""The network file formats: their readers, and pgmpy's writers wrapped to keep precision."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from pgmpy import readwrite
from pgmpy.factors.discrete import TabularCPD
from pgmpy.models import DiscreteBayesianNetwork

from cat_desktop.common.messages import UserError
from cat_desktop.common.text_decoding import decode_text
from cat_desktop.psychometrics.models.bayesian_networks import readers
from cat_desktop.psychometrics.models.bayesian_networks.network import (
    Declarations,
    Network,
    build_network,
)

MAX_MEGABYTES = 16


def to_pgmpy(network: Network) -> DiscreteBayesianNetwork:
    """Convert `network` to a validated pgmpy model."""
    pgmpy_network = DiscreteBayesianNetwork()
    pgmpy_network.name = "student_model"
    pgmpy_network.add_nodes_from(network)
    for name, (states, parents, table, _) in network.items():
        pgmpy_network.add_edges_from((parent, name) for parent in parents)
        state_names = {node_name: list(network[node_name].states) for node_name in (name, *parents)}
        columns = table.reshape(-1, len(states)).T
        pgmpy_network.add_cpds(
            TabularCPD(name, len(states), columns, parents, table.shape[:-1], state_names)
        )
    pgmpy_network.check_model()
    return pgmpy_network


class _NetWriter(readwrite.NETWriter):  # type: ignore[misc]
    def net_cpd(self, name: str) -> str:
        """Write full precision. pgmpy rounds to eight decimals, which zeroes small values."""
        nested = json.dumps(np.moveaxis(self.tables[name], 0, -1).tolist())
        return nested.replace("], ", "]\n  ").translate(str.maketrans("[]", "()", ","))


def _write_xdsl(pgmpy_network: DiscreteBayesianNetwork) -> str:
    root = readwrite.XDSLWriter(
        pgmpy_network, network_id=pgmpy_network.name, num_samples="1000"
    ).root
    # pgmpy places nodes at random, overlapping, and rounds small probabilities to zero.
    for index, position in enumerate(root.iter("position")):
        left, top = 20 + index % 8 * 150, 20 + index // 8 * 150
        position.text = f"{left} {top} {left + 110} {top + 50}"
    for node in root.iter("cpt"):
        values = pgmpy_network.get_cpds(node.get("id")).get_values().T.ravel()
        node.find("probabilities").text = " ".join(map(repr, values.tolist()))
    ElementTree.indent(root)
    return str(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True), "utf-8")


class NetworkFormat(NamedTuple):
    """The reader and writer of one file format."""

    name: str
    read: Callable[[str], Declarations]
    write: Callable[[DiscreteBayesianNetwork], str]
    comment_template: str
    """A `str.format` template for one comment line."""


_XMLBIF = NetworkFormat(
    "XMLBIF",
    readers.read_xmlbif,
    lambda pgmpy_network: str(readwrite.XMLBIFWriter(pgmpy_network)),
    "<!-- {} -->",
)
_FORMATS = {
    ".net": NetworkFormat(
        "Hugin NET", readers.read_net, lambda pgmpy_network: str(_NetWriter(pgmpy_network)), "% {}"
    ),
    ".bif": NetworkFormat(
        "BIF",
        readers.read_bif,
        lambda pgmpy_network: str(readwrite.BIFWriter(pgmpy_network)),
        "// {}",
    ),
    ".xmlbif": _XMLBIF,
    ".bifxml": _XMLBIF,
    ".xml": _XMLBIF,
    ".xdsl": NetworkFormat("XDSL", readers.read_xdsl, _write_xdsl, "<!-- {} -->"),
}


def get_network_format(path: Path) -> NetworkFormat:
    """Return the format selected by the suffix of `path`, or raise `UserError`."""
    if path.suffix.lower() not in _FORMATS:
        raise UserError(
            "The name of a network file must end in one of {endings}, and {name} does not.",
            endings=", ".join(_FORMATS),
            name=path.name,
        )
    return _FORMATS[path.suffix.lower()]


def parse_network(content: bytes, path: Path) -> Network:
    """Parse `content` in the format that `path` selects, or raise `UserError`."""
    file_format = get_network_format(path)
    network = build_network(*file_format.read(decode_text(content, path.name)[0]))
    if not network:
        raise UserError(
            "{name} has no nodes. Is it a {format} network?",
            name=path.name,
            format=file_format.name,
        )
    return network
