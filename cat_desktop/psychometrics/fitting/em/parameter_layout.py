"""Many small probability tables as one flat array, and latent states merged into classes.

A *cell* is one entry of one table. A *column* is one outcome of one node. A *class* is a set of
latent states that no table distinguishes. Arrays of values have the batch on their first axis.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.table_model import compute_row_indices

MAX_ENTRIES = 2**24
"""Maximum class_count × column_count. The E-step allocates a few arrays of this size."""


def sum_by_index(values: FloatArray, indices: IntArray, bin_count: int) -> FloatArray:
    """Sum `values` (batch_size, *indices.shape) by `indices`, to shape (batch_size, bin_count)."""
    batch_size = len(values)
    bins = indices.ravel()
    if batch_size > 1:
        bins = (bins + np.arange(0, batch_size * bin_count, bin_count)[:, None]).ravel()
    sums = np.bincount(bins, values.ravel(), batch_size * bin_count)
    return np.asarray(sums, dtype=np.float64).reshape(batch_size, bin_count)


class TableIndex:
    """The positions of each table's rows and cells in the flat array."""

    def __init__(self, row_counts: Sequence[int], outcome_counts: Sequence[int]) -> None:
        self.row_counts = np.array(row_counts, dtype=np.intp)
        self.outcome_counts = np.array(outcome_counts, dtype=np.intp)
        self.table_by_row = np.repeat(np.arange(len(self.row_counts)), self.row_counts)
        row_widths = self.outcome_counts[self.table_by_row]
        self.row_starts = np.cumsum(row_widths) - row_widths
        self.row_by_cell = np.repeat(np.arange(len(row_widths)), row_widths)
        self.cell_count = len(self.row_by_cell)
        self.first_rows = np.cumsum(self.row_counts) - self.row_counts
        self.table_starts = self.row_starts[self.first_rows]
        self.table_by_cell = self.table_by_row[self.row_by_cell]
        self.outcome_by_cell = np.arange(self.cell_count) - self.row_starts[self.row_by_cell]
        self.first_columns = np.cumsum(self.outcome_counts) - self.outcome_counts
        self.column_by_cell = self.first_columns[self.table_by_cell] + self.outcome_by_cell
        self.parameter_count = self.cell_count - len(row_widths)

    def sum_rows(self, cells: FloatArray) -> FloatArray:
        """Sum `cells` (batch_size, cell_count) within rows, to shape (batch_size, row_count)."""
        return np.add.reduceat(cells, self.row_starts, axis=1)

    def normalize_rows(self, cells: FloatArray) -> FloatArray:
        """Scale `cells` (batch_size, cell_count) so that every table row sums to 1."""
        return cells / self.sum_rows(cells).take(self.row_by_cell, axis=1)

    def split_tables(self, cells: FloatArray) -> list[FloatArray]:
        """Split `cells` (cell_count,) into one (row_count, outcome_count) array per table."""
        extents = zip(
            self.table_starts.tolist(),
            self.row_counts.tolist(),
            self.outcome_counts.tolist(),
            strict=True,
        )
        return [
            cells[start : start + row_count * width].reshape(row_count, width)
            for start, row_count, width in extents
        ]


@dataclass(frozen=True)
class ObservedNode:
    """An observed variable: an item or a covariate."""

    parents: tuple[int, ...]
    outcome_count: int
    gate: Literal["all", "any"] | None = None
    """With a gate the table has two rows, by whether all (or any) of the parents are mastered."""
    is_ordinal: bool = True
    """Whether a higher outcome index means a higher score."""

    def get_lattice(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        """Return the shape of the node's rows. Along each axis, a higher index means more skill."""
        return (2,) if self.gate and self.parents else tuple(shape[index] for index in self.parents)

    def apply_gate(self, parent_states: IntArray, shape: tuple[int, ...]) -> IntArray:
        """Return the node's row for each of `parent_states`, its parents' joint state indices."""
        if not (self.gate and self.parents):
            return parent_states
        threshold = (
            math.prod(shape[index] for index in self.parents) - 1 if self.gate == "all" else 1
        )
        return (parent_states >= threshold).astype(np.intp)


class ParameterLayout:
    """The table cell that applies to each class and column."""

    def __init__(
        self, shape: tuple[int, ...], nodes: Sequence[ObservedNode], merge_states: bool
    ) -> None:
        self.shape = shape
        self.nodes = tuple(nodes)
        self.lattices = [node.get_lattice(shape) for node in nodes]
        self.class_by_state, representatives = (
            self._merge_states() if merge_states else (self._all_states,) * 2
        )
        self.class_count = len(representatives)
        outcome_counts = [node.outcome_count for node in nodes]
        if self.class_count * sum(outcome_counts) > MAX_ENTRIES:
            raise UserError(
                "{items} questions are too many to fit with {states:,} combinations of skill "
                "levels. Merge related skills, use fewer levels, or split the test in two.",
                items=len(nodes),
                states=self.class_count,
            )
        self.tables = tables = TableIndex(
            [math.prod(lattice) for lattice in self.lattices], outcome_counts
        )
        row_indices = np.array([self._get_row_indices(node)[representatives] for node in nodes])
        first_cells = tables.table_starts[:, None] + row_indices * tables.outcome_counts[:, None]
        self.cell_indices: IntArray = np.repeat(first_cells, outcome_counts, axis=0)
        """Shape (column_count, class_count)."""
        self.cell_indices += (
            np.arange(sum(outcome_counts)) - tables.first_columns.repeat(outcome_counts)
        )[:, None]

    @cached_property
    def _all_states(self) -> IntArray:
        return np.arange(math.prod(self.shape))

    def _get_row_indices(self, node: ObservedNode) -> IntArray:
        if len(self.shape) == 1 and node.parents:
            return self._all_states
        return node.apply_gate(compute_row_indices(self.shape, node.parents), self.shape)

    def _merge_states(self) -> tuple[IntArray, IntArray]:
        """Return each state's class, and one representative state of each class."""
        labels, label_count = np.zeros_like(self._all_states), 1
        for node in dict.fromkeys(self.nodes):
            row_count = math.prod(node.get_lattice(self.shape))
            if label_count * row_count >= 2**62:
                labels, label_count = np.unique(labels, return_inverse=True)[1], len(labels)
            labels = labels * row_count + self._get_row_indices(node)
            label_count = label_count * row_count
        _, representatives, class_by_state = np.unique(
            labels, return_index=True, return_inverse=True
        )
        return class_by_state, representatives

    def expand_tables(self, cells: FloatArray) -> list[FloatArray]:
        """Return each node's table with one row per joint state of its parents, undoing gates."""
        tables = self.tables.split_tables(cells)
        for index, node in enumerate(self.nodes):
            if node.gate:
                parent_states = np.arange(math.prod(self.shape[parent] for parent in node.parents))
                tables[index] = tables[index][node.apply_gate(parent_states, self.shape)]
        return tables
