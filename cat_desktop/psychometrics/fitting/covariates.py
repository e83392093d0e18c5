"""Encoding of covariates as categories, learned from the training students only."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting.em.score_groups import compute_quantile_edges
from cat_desktop.psychometrics.models.table_model import (
    CovariateTable,
    normalize_category,
    parse_number,
)

MAX_CATEGORIES = 40
MAX_UNBINNED_VALUES = 6
"""A covariate with more distinct numbers than this, such as a mean grade, is binned."""
BIN_COUNT = 4


class CovariateEncoder(NamedTuple):
    """The categories of one covariate, and their bin edges if it is numeric."""

    name: str
    categories: tuple[str, ...]
    bin_edges: tuple[float, ...] = ()

    def create_table(self, probabilities: FloatArray) -> CovariateTable:
        """Return this covariate's table, with latent variable 0 as its only parent."""
        return CovariateTable(self.name, self.categories, (0,), probabilities, self.bin_edges)

    def encode_values(self, values: Sequence[str]) -> IntArray:
        """Return the category index of each of `values`, or -1, shape (student_count,)."""
        get_category_index = self.create_table(np.empty(0)).get_category_index
        index_by_value = {value: get_category_index(value) for value in set(values)}
        code_by_value = {
            value: -1 if code is None else code for value, code in index_by_value.items()
        }
        return np.array([code_by_value[value] for value in values], dtype=np.intp)


def fit_covariate_encoder(name: str, values: Sequence[str]) -> CovariateEncoder | None:
    """Learn the categories of covariate `name` from `values`, or return None if it is constant."""
    label_by_key = {
        normalize_category(value): value.strip() for value in sorted(set(values)) if value.strip()
    }
    numeric_keys = {key for key in label_by_key if parse_number(key) is not None}
    # In a mostly numeric column, text such as "n/a" is treated as missing.
    if len(numeric_keys) > max(MAX_UNBINNED_VALUES, len(label_by_key) / 2):
        numbers = np.array([number for number in map(parse_number, values) if number is not None])
        bin_edges = tuple(compute_quantile_edges(numbers, BIN_COUNT).tolist())
        inner_labels = (f"over {low:g} to {high:g}" for low, high in pairwise(bin_edges))
        return CovariateEncoder(
            name, (f"up to {bin_edges[0]:g}", *inner_labels, f"over {bin_edges[-1]:g}"), bin_edges
        )
    if len(label_by_key) > MAX_CATEGORIES:
        raise UserError(
            "The column “{name}” has {count} different values, and personal information can have "
            "up to {limit}. Group its values, or leave it out.",
            name=name,
            count=len(label_by_key),
            limit=MAX_CATEGORIES,
        )
    categories = tuple(label_by_key[key] for key in sorted(label_by_key))
    return CovariateEncoder(name, categories) if len(categories) > 1 else None
