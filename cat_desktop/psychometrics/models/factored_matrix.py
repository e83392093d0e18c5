"""A (state_count, column_count) matrix whose columns each depend on a few latent variables.

A small matrix is materialized, so that each operation is one matrix product. A large one is not.
A function of a few variables is a short sum of indicators that those variables take given
non-zero values (its Möbius expansion), and one pass over a posterior gives the probability of
every such indicator. Time and memory then grow with states plus table rows, not their product.
"""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray

MAX_DENSE_CELLS = 1 << 20
"""Maximum state_count × column_count for which the matrix is materialized."""

_MAX_FACTOR_SIZE = 8
"""Adjacent variables share one Kronecker factor, up to this number of joint states."""


class ColumnBlock(NamedTuple):
    """Columns that have the same parents."""

    parents: tuple[int, ...]
    column_indices: IntArray
    values: FloatArray
    """Shape (parent_state_count, column_count)."""


def expand_to_states(
    shape: tuple[int, ...], parents: tuple[int, ...], values: FloatArray
) -> FloatArray:
    """Broadcast `values` (parent_state_count, column_count) to (state_count, column_count)."""
    broadcast_shape = [size if axis in parents else 1 for axis, size in enumerate(shape)]
    column_count = values.shape[1]
    return np.broadcast_to(
        values.reshape(*broadcast_shape, column_count), (*shape, column_count)
    ).reshape(-1, column_count)


class FactoredMatrix:
    """Functions of the latent state, one per column, each stored over its own parents only."""

    def __init__(self, shape: tuple[int, ...], blocks: Iterable[ColumnBlock]) -> None:
        self.shape = shape
        self.blocks = tuple(blocks)
        self.state_count = math.prod(shape)
        self.column_count = sum(len(block.column_indices) for block in self.blocks)
        self.is_dense = self.state_count * self.column_count <= MAX_DENSE_CELLS

    @classmethod
    def from_columns(
        cls, shape: tuple[int, ...], columns: Iterable[tuple[tuple[int, ...], FloatArray]]
    ) -> FactoredMatrix:
        """Build a matrix from each column's parents and its values over their joint states."""
        groups: dict[tuple[int, ...], dict[int, FloatArray]] = {}
        for index, (parents, values) in enumerate(columns):
            groups.setdefault(parents, {})[index] = values
        blocks = (
            ColumnBlock(
                parents, np.array(list(group)), np.array(list(group.values()), np.float64).T
            )
            for parents, group in groups.items()
        )
        return cls(shape, blocks)

    def map_values(self, transform: Callable[[FloatArray], FloatArray]) -> FactoredMatrix:
        """Return a matrix with the elementwise `transform` applied to every value."""
        blocks = (block._replace(values=transform(block.values)) for block in self.blocks)
        return FactoredMatrix(self.shape, blocks)

    def compute_means(self, weights: FloatArray) -> FloatArray:
        """Return `weights` (batch_size, state_count) @ self, shape (batch_size, column_count)."""
        if self.is_dense:
            return np.asarray(weights @ self._dense.T)
        moments = _multiply_kronecker(weights, self._kronecker_factors)
        means = np.empty((len(weights), self.column_count))
        for block, (states, coefficients) in zip(self.blocks, self._expansions, strict=True):
            means[:, block.column_indices] = moments[:, states] @ coefficients
        return means

    def compute_product_means(self, weights: FloatArray, factors: FactoredMatrix) -> FloatArray:
        """Return `compute_means` of the product of each column of `factors` with each column.

        Args:
            weights: Shape (batch_size, state_count).
            factors: A matrix whose columns have exactly one parent each.

        Returns:
            Shape (batch_size, factors.column_count, column_count).
        """
        if self.is_dense:
            products = (weights[:, None] * factors._dense).reshape(-1, self.state_count)
            return self.compute_means(products).reshape(
                len(weights), factors.column_count, self.column_count
            )
        # An indicator times a factor is a short sum of other indicators, so one pass serves all.
        moments = _multiply_kronecker(weights, self._kronecker_factors)
        states = np.concatenate(
            [indices for indices, _ in self._expansions] or [np.zeros(0, np.intp)]
        )
        base_moments = moments.take(states, axis=1)[:, None]
        scaled = np.empty((len(weights), factors.column_count, len(states)))
        for (axis,), indices, values in factors.blocks:
            stride = math.prod(self.shape[axis + 1 :])
            digits = states // stride % self.shape[axis]
            total, is_unconstrained = values[digits].T * base_moments, digits == 0
            for value in range(1, self.shape[axis]):
                constrained_moments = (
                    moments.take(states + value * stride * is_unconstrained, axis=1)
                    * is_unconstrained
                )
                total += (values[value] - values[0])[:, None] * constrained_moments[:, None]
            scaled[:, indices] = total
        rows = scaled.reshape(len(weights) * factors.column_count, -1)
        means, start = np.empty((len(rows), self.column_count)), 0
        for block, (_, coefficients) in zip(self.blocks, self._expansions, strict=True):
            means[:, block.column_indices] = (
                rows[:, start : start + len(coefficients)] @ coefficients
            )
            start += len(coefficients)
        return means.reshape(len(weights), factors.column_count, self.column_count)

    def get_rows(self, states: IntArray) -> FloatArray:
        """Return the rows for the indices in `states`, shape (len(states), column_count)."""
        if self.is_dense:
            return self._dense_by_state.take(states, axis=0)
        variable_values = np.unravel_index(states, self.shape)
        rows = np.empty((len(states), self.column_count))
        for block in self.blocks:
            rows[:, block.column_indices] = block.values[
                self.get_block_row_indices(block, variable_values)
            ]
        return rows

    def get_block_row_indices(
        self, block: ColumnBlock, variable_values: tuple[IntArray, ...]
    ) -> IntArray:
        """Return the row of `block` for each state, given one array of values per variable."""
        row_indices = np.zeros_like(variable_values[0])
        for parent in block.parents:
            row_indices = row_indices * self.shape[parent] + variable_values[parent]
        return row_indices

    def get_columns(self, column_indices: IntArray) -> FloatArray:
        """Return the selected columns, transposed to shape (len(column_indices), state_count)."""
        if self.is_dense:
            return self._dense.take(column_indices, axis=0)
        return self.sum_columns(np.arange(len(column_indices)), column_indices, len(column_indices))

    def sum_columns(
        self, group_indices: IntArray, column_indices: IntArray, group_count: int
    ) -> FloatArray:
        """Sum the distinct columns of each group, giving shape (group_count, state_count).

        Column `column_indices[i]` belongs to group `group_indices[i]`.
        """
        if self.is_dense and group_count == 1:
            return np.asarray(self._dense[column_indices].sum(axis=0, keepdims=True))
        indicators = np.zeros((group_count, self.column_count))
        indicators[group_indices, column_indices] = 1
        if self.is_dense:
            return np.asarray(indicators @ self._dense)
        sums = np.zeros((group_count, self.state_count))
        for index in np.unique(self._block_index_by_column[column_indices]):
            states, coefficients = self._expansions[index]
            sums[:, states] += indicators[:, self.blocks[index].column_indices] @ coefficients.T
        return _multiply_kronecker(sums, [matrix.T for matrix in self._kronecker_factors])

    @cached_property
    def _dense(self) -> FloatArray:
        dense = np.empty((self.column_count, self.state_count))
        for block in self.blocks:
            dense[block.column_indices] = expand_to_states(
                self.shape, block.parents, block.values
            ).T
        return dense

    @cached_property
    def _dense_by_state(self) -> FloatArray:
        return np.ascontiguousarray(self._dense.T)

    @cached_property
    def _block_index_by_column(self) -> IntArray:
        block_indices = np.empty(self.column_count, dtype=np.intp)
        for index, block in enumerate(self.blocks):
            block_indices[block.column_indices] = index
        return block_indices

    @cached_property
    def _expansions(self) -> list[tuple[IntArray, FloatArray]]:
        """Each block's Möbius expansion: the states that index its indicators, and coefficients."""
        state_indices = np.arange(self.state_count).reshape(self.shape)
        expansions = []
        for parents, columns, values in self.blocks:
            coefficients = values.reshape(*(self.shape[parent] for parent in parents), -1).copy()
            for axis in range(len(parents)):
                view = coefficients.swapaxes(0, axis)
                view[1:] -= view[0]
            corner = tuple(
                slice(None) if axis in parents else 0 for axis in range(state_indices.ndim)
            )
            expansions.append(
                (state_indices[corner].flatten(), coefficients.reshape(-1, len(columns)))
            )
        return expansions

    @cached_property
    def _kronecker_factors(self) -> list[FloatArray]:
        """Factors of the transform that replaces each variable's value 0 with its marginal."""
        groups: list[list[FloatArray]] = [[]]
        for size in self.shape:
            if groups[-1] and size * math.prod(map(len, groups[-1])) > _MAX_FACTOR_SIZE:
                groups.append([])
            matrix = np.eye(size)
            matrix[0] = 1
            groups[-1].append(matrix)
        return [
            reduce(lambda a, b: np.asarray(np.kron(a, b), np.float64), group) for group in groups
        ]


def _multiply_kronecker(rows: FloatArray, matrices: list[FloatArray]) -> FloatArray:
    """Multiply each of `rows` by the Kronecker product of `matrices`, without forming it."""
    result, buffers = np.empty(rows.shape), np.empty((2, rows.shape[1]))
    # One row at a time fits in the CPU cache. Each product moves the first axis to the end.
    for row, output_row in zip(rows, result, strict=True):
        for position, matrix in enumerate(matrices, 1):
            target = output_row if position == len(matrices) else buffers[position % 2]
            np.matmul(row.reshape(len(matrix), -1).T, matrix.T, out=target.reshape(-1, len(matrix)))
            row = target
    return result
