"""The graph of the mastery network: which abilities each item depends on.

An *edge* joins a leaf of the ability tree to an item. An item depends on the lowest ability among
its leaves, so items with the same leaves form a *group* that shares one limiting ability.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.mastery_network.ability_tree import AbilityTree
from cat_desktop.psychometrics.models.mastery_network.item_curves import OutcomeLayout
from cat_desktop.psychometrics.models.table_model import OVERALL


class Responses(NamedTuple):
    """The observed cells of a response matrix. The arrays have shape (response_count,)."""

    student_count: int
    students: IntArray
    items: IntArray
    columns: IntArray
    """The score, as a column of the `OutcomeLayout`."""


def sum_by_index(indices: IntArray, values: FloatArray, length: int) -> FloatArray:
    """Sum the rows of `values` that share an index, giving shape (length, column_count)."""
    column_count = values.shape[1]
    cells = indices[:, None] * column_count + np.arange(column_count)
    sums = np.bincount(cells.ravel(), values.ravel(), length * column_count)
    return sums.reshape(length, column_count).astype(np.float64, copy=False)


def expand_ranges(starts: IntArray, counts: IntArray) -> tuple[IntArray, IntArray]:
    """Concatenate ranges of `counts` indices from `starts`. Return each one's range and value."""
    sources = np.repeat(np.arange(len(counts)), counts)
    return sources, np.arange(len(sources)) + (starts - np.cumsum(counts) + counts)[sources]


class NetworkStructure:
    """The edges of `blueprint`. Items that need no skill share an extra, last leaf.

    Attributes:
        skills: The reported leaves: the blueprint's skills, or `OVERALL` if it has none.
        group_by_item: (item_count,). A group below `leaf_count` is that leaf alone.
        group_leaves: For each size above 1, the leaves of its groups, shape (size, group_count).
            The groups are numbered from `leaf_count` in this order.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        self.skills = blueprint.skills or (OVERALL,)
        index_by_skill = {skill: index for index, skill in enumerate(blueprint.skills)}
        leaves_by_item = [
            tuple(sorted({index_by_skill[skill] for skill in item.skills}))
            or (len(index_by_skill),)
            for item in blueprint.items
        ]
        self.edge_counts = np.array([len(leaves) for leaves in leaves_by_item], np.intp)
        self.edge_starts: IntArray = np.cumsum(self.edge_counts) - self.edge_counts
        self.edge_items = np.repeat(np.arange(len(leaves_by_item)), self.edge_counts)
        self.edge_leaves = np.array([leaf for leaves in leaves_by_item for leaf in leaves], np.intp)
        self.edge_proportions = 1 / self.edge_counts[self.edge_items]
        """An equal division of each item among its edges."""
        self.leaf_count = max(len(self.skills), int(self.edge_leaves.max(initial=0)) + 1)
        self.tree = AbilityTree(blueprint, self.leaf_count)
        self.outcomes = OutcomeLayout(blueprint.items)

        groups = {*leaves_by_item, *((leaf,) for leaf in range(self.leaf_count))}
        self.groups = sorted(groups, key=lambda leaves: (len(leaves), leaves))
        index_by_group = {leaves: index for index, leaves in enumerate(self.groups)}
        self.group_by_item = np.array([index_by_group[key] for key in leaves_by_item], np.intp)
        self.group_leaves = [
            np.array([leaves for leaves in self.groups if len(leaves) == size]).T
            for size in sorted(set(map(len, groups)) - {1})
        ]

        # A contrast compares two skills of one item. Items with the same two skills share it.
        edges, rivals = expand_ranges(
            self.edge_starts[self.edge_items], self.edge_counts[self.edge_items]
        )
        self.contrast_edges, rivals = edges[edges != rivals], rivals[edges != rivals]
        keys, self.contrast_indices = np.unique(
            self.edge_leaves[self.contrast_edges] * self.leaf_count + self.edge_leaves[rivals],
            return_inverse=True,
        )
        self.contrast_leaves, rival_leaves = np.divmod(keys, self.leaf_count)
        self.reverse_contrasts = keys.searchsorted(
            rival_leaves * self.leaf_count + self.contrast_leaves
        )

    @cached_property
    def disjoint_groups(self) -> list[tuple[IntArray, IntArray]]:
        """The groups of several leaves, in sets whose members have one size and share no leaf.

        Each set is its groups (group_count,) and their leaves (size, group_count).
        """
        sets: list[tuple[int, set[int], list[int]]] = []
        for group, leaves in list(enumerate(self.groups))[self.leaf_count :]:
            for size, used_leaves, members in sets:
                if size == len(leaves) and used_leaves.isdisjoint(leaves):
                    used_leaves.update(leaves)
                    members.append(group)
                    break
            else:
                sets.append((len(leaves), set(leaves), [group]))
        return [
            (np.array(members), np.array([self.groups[group] for group in members]).T)
            for _, _, members in sets
        ]

    def sum_by_leaf(self, edge_values: FloatArray) -> FloatArray:
        """Sum `edge_values`, shape (edge_count, column_count), over each leaf's edges."""
        return sum_by_index(self.edge_leaves, edge_values, self.leaf_count)

    def multiply_by_group(self, leaf_values: FloatArray) -> FloatArray:
        """Multiply `leaf_values` (leaf_count, ...) over each group's leaves: (group_count, ...)."""
        products = (leaf_values[leaves].prod(axis=0) for leaves in self.group_leaves)
        return np.concatenate([leaf_values, *products])

    def get_group_states(self, leaf_states: IntArray) -> IntArray:
        """Return each group's lowest state among `leaf_states` (leaf_count, ...)."""
        minima = (leaf_states[leaves].min(axis=0) for leaves in self.group_leaves)
        return np.concatenate([leaf_states, *minima])

    def get_limiting_states(self, leaf_states: IntArray) -> IntArray:
        """Return each item's lowest state among `leaf_states` (leaf_count, ...)."""
        return np.asarray(self.get_group_states(leaf_states)[self.group_by_item])

    def list_responses(self, response_matrix: FloatArray) -> Responses:
        """List the scores in `response_matrix` (student_count, item_count), skipping NaN."""
        if response_matrix.shape[1] != len(self.edge_counts):
            raise ValueError(
                f"response_matrix has {response_matrix.shape[1]} columns, "
                f"but the model has {len(self.edge_counts)} items"
            )
        students, items = np.nonzero(~np.isnan(response_matrix))
        columns = self.outcomes.get_column_indices(items, response_matrix[students, items])
        return Responses(len(response_matrix), students, items, columns)
