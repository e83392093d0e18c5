"""Stored keys of this package's records.

An `AnswerFormat` is only stored inside an item instance, so that format's version covers it.
Syntax trees are never stored: an answer key is stored as text and parsed again.
"""

from cat_desktop.common.stored_model import StoredKeys

ANSWER_FORMAT = StoredKeys(
    "kind",
    "forms",
    "solved_for",
    "unit",
    "tolerance",
    "decimal_places",
    "significant_figures",
    "blank",
    "tolerance_percent",
    is_rounding_possible="roundable",
    variables="letters",
    decimal_separator="decimal",
)
