"""The model file format: its version, and the stored key of every field.

Exported networks embed the same document in their comments, as their metadata.
"""

from cat_desktop.common.stored_model import StoredKeys

FORMAT = "cat-desktop-model"
TABLE_VERSION = 1
"""A table model is still written as version 1, which every release reads."""
VERSION = 2
"""Version 2 holds a mastery network."""

VARIABLE = StoredKeys(name="name", state_count="size", levels="levels")
TABLE = StoredKeys("parents", "probabilities")
ITEM_SPEC = StoredKeys(
    id="id",
    score_categories="scores",
    skills="skills",
    version="version",
    difficulty="difficulty",
    guessing_probability="chance",
)
ITEM_TABLE = TABLE.extend(
    outcome_by_score="outcome_of_score",
    response_count="observations",
    score_weights="score_weights",
)
ITEM = ITEM_SPEC.extend(**ITEM_TABLE.key_by_attribute)
COVARIATE_TABLE = TABLE.extend(name="name", categories="categories", bin_edges="edges")
HEADER = StoredKeys("format", "version")
MODEL = HEADER.extend(
    "source",
    "skills",
    "prerequisites",
    "variables",
    "prior",
    "items",
    model_id="model",
    covariates="personal",
)

MASTERY_ITEM = ITEM_SPEC.extend(
    "easiness", "log_slope", "partial_weight", response_count="observations"
)
POPULATION = StoredKeys("mean", "sd", leaf_means="skill_means", leaf_sds="skill_sds")
MASTERY_MODEL = HEADER.extend(
    *("source", "standard", "skills", "prerequisites", "strands", "levels", "items", "population"),
    model_id="model",
)

NETWORK_COMMENT_PREFIX = "cat-desktop-outline"
"""Starts each comment line of an exported network that holds metadata."""
NETWORK_NODE = "node"
"""The key that network metadata adds to each variable, item and covariate: its node id."""
NETWORK_DIGEST = "network_digest"
"""The key that the metadata of a mastery network adds: a hash of the exported tables."""
