"""Model metadata that network formats cannot hold: original names, scores, versions and roles.

The metadata is a model's JSON document without its probabilities, and with the node id of each
variable, item and covariate. It is stored in the network file's comments.
"""

import base64
import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Literal, get_args

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models import stored_keys
from cat_desktop.psychometrics.models.serialization import (
    has_supported_header,
    model_from_document,
    model_to_document,
)
from cat_desktop.psychometrics.models.table_model import TableModel

NetworkMetadata = dict[str, Any]
NodeRole = Literal["variables", "items", "covariates"]

_LINE_LENGTH = 72
_RESERVED_WORDS = re.compile(
    r".*(node|potential|variable|probability)|net|network|class|data|states|table|default|type"
    r"|property|discrete|continuous|decision|utility|function|instance|temporal|normal|true|false",
    re.IGNORECASE,
)


def allocate_identifier(name: str, used_identifiers: set[str]) -> str:
    """Return a unique ASCII id for `name`, valid in all formats, and add it to the used set."""
    ascii_name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode("ascii")
    stem = re.sub(r"\W+", "_", ascii_name).strip("_")
    stem = stem if stem[:1].isalpha() else f"x{stem}"
    candidate, suffix = stem, 1
    while candidate.lower() in used_identifiers or _RESERVED_WORDS.fullmatch(candidate):
        suffix += 1
        candidate = f"{stem}_{suffix}"
    used_identifiers.add(candidate.lower())
    return candidate


def build_metadata(model: TableModel, *, keep_names: bool = False) -> NetworkMetadata:
    """Return the metadata of `model`, with a node id for each variable, item and covariate.

    The ids are ASCII identifiers, or the model's own names if `keep_names` is true.
    """
    metadata = model_to_document(model)
    del metadata[stored_keys.MODEL("prior")]
    names = [
        *(variable.name for variable in model.variables),
        *(item.id for item in model.blueprint.items),
        *(table.name for table in model.covariate_tables),
    ]
    used_identifiers: set[str] = set()
    for name, entry in zip(names, _get_entries(metadata, *get_args(NodeRole)), strict=True):
        node_id = name if keep_names else allocate_identifier(name, used_identifiers)
        entry[stored_keys.NETWORK_NODE] = node_id
        for key in stored_keys.TABLE.key_by_attribute.values():
            entry.pop(key, None)
    return metadata


def get_node_ids(metadata: NetworkMetadata, *roles: NodeRole) -> list[str]:
    """Return the ids of the nodes with these `roles`, in the model's order."""
    return [entry[stored_keys.NETWORK_NODE] for entry in _get_entries(metadata, *roles)]


def _get_entries(metadata: NetworkMetadata, *roles: NodeRole) -> list[dict[str, Any]]:
    return [entry for role in roles for entry in metadata[stored_keys.MODEL(role)]]


def build_model(
    metadata: NetworkMetadata, prior: FloatArray, tables: Mapping[str, tuple[list[int], FloatArray]]
) -> TableModel:
    """Fill `metadata` with probabilities, in place, and validate it as a model.

    Args:
        metadata: The model's structure.
        prior: The joint prior, with one axis per latent variable.
        tables: The parent indices and table of each item and covariate, by node id.
    """
    for entry in _get_entries(metadata, "items", "covariates"):
        parents, table = tables[entry[stored_keys.NETWORK_NODE]]
        entry[stored_keys.TABLE("parents")] = parents
        entry[stored_keys.TABLE("probabilities")] = table.reshape(-1, table.shape[-1]).tolist()
    metadata[stored_keys.MODEL("prior")] = prior.ravel().tolist()
    model = model_from_document(metadata)
    assert isinstance(model, TableModel)
    return model


def encode_metadata(metadata: NetworkMetadata, template: str) -> str:
    """Encode `metadata` as base 32 comments. pgmpy matches its keywords even inside comments."""
    encoded = base64.b32encode(json.dumps(metadata, default=np.generic.item).encode()).decode()
    lines = (
        encoded[start : start + _LINE_LENGTH] for start in range(0, len(encoded), _LINE_LENGTH)
    )
    prefix = stored_keys.NETWORK_COMMENT_PREFIX
    return "".join(template.format(f"{prefix} {line}") + "\n" for line in lines)


def decode_metadata(content: bytes) -> NetworkMetadata:
    """Invert `encode_metadata`. Raises `ValueError` if `content` has no valid metadata."""
    pattern = stored_keys.NETWORK_COMMENT_PREFIX.encode() + rb"\s+([A-Z2-7=]+)"
    metadata: NetworkMetadata = json.loads(base64.b32decode(b"".join(re.findall(pattern, content))))
    return metadata


def read_metadata(content: bytes, nodes: set[str]) -> NetworkMetadata | None:
    """Return the metadata in `content`, or None unless it describes exactly `nodes`.

    Raises:
        UserError: The metadata has a newer format version.
    """
    try:
        metadata = decode_metadata(content)
        if not has_supported_header(metadata):
            return None
        node_ids = get_node_ids(metadata, *get_args(NodeRole))
        return metadata if sorted(node_ids) == sorted(nodes) else None
    except ValueError, KeyError, TypeError, RecursionError:
        return None
