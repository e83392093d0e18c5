"""Column means conditional on each skill pattern, marginalizing the unreported variables."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.factored_matrix import ColumnBlock, FactoredMatrix
from cat_desktop.psychometrics.models.skill_patterns import MIN_DENOMINATOR, SkillPatterns

TermGenerator = Callable[[FloatArray], Iterator[FloatArray]]
"""Yields elementwise functions of its argument. It must not mutate the argument, but it may
overwrite an array that it has already yielded.
"""

_CHUNK_CELL_COUNT = 1 << 15


class _PatternBlock(NamedTuple):
    """A set of columns, with the patterns grouped so that each group uses the same table rows."""

    column_indices: IntArray | slice
    pattern_indices: IntArray
    """Shape (group_count, patterns_per_group)."""
    values: FloatArray
    """The value in each member state of a pattern, shape (group_count, member_count, column_count).
    """


class PatternConditionals:
    """The columns of a `FactoredMatrix`, averaged over the states within each skill pattern."""

    def __init__(self, patterns: SkillPatterns, matrix: FactoredMatrix) -> None:
        self._patterns, self._matrix = patterns, matrix
        self._term_cache: dict[TermGenerator, list[FactoredMatrix]] = {}

    def compute_conditional_means(
        self, posterior: FloatArray, pattern_indices: IntArray
    ) -> FloatArray:
        """Return column means given one pattern per student: (student_count, column_count)."""
        if self._patterns.equals_states:
            return self._matrix.get_rows(pattern_indices)
        members, is_member = self._patterns.members
        states = members[:, pattern_indices].T
        weights = np.take_along_axis(posterior, states, axis=1) * is_member[:, pattern_indices].T
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), MIN_DENOMINATOR)
        values = self._matrix.get_rows(states.ravel()).reshape(*states.shape, -1)
        return np.asarray(weights[:, None] @ values)[:, 0]

    def compute_weighted_sums(
        self, terms: TermGenerator, posterior: FloatArray, weights: FloatArray
    ) -> list[FloatArray]:
        """Return Σ over patterns of weight × term(column mean), for each term.

        Args:
            terms: The functions to apply to the conditional means.
            posterior: Shape (student_count, state_count).
            weights: Shape (student_count, pattern_count).

        Returns:
            One array of shape (student_count, column_count) per term.
        """
        if self._patterns.equals_states:
            return [columns.compute_means(weights) for columns in self._get_state_terms(terms)]
        conditional = self._patterns.group_by_pattern(posterior)
        conditional /= np.maximum(conditional.sum(axis=1, keepdims=True), MIN_DENOMINATOR)
        conditional = np.ascontiguousarray(conditional.transpose(2, 0, 1))
        student_count, member_count = conditional.shape[1:]
        chunk_size = max(8, _CHUNK_CELL_COUNT // weights.size)
        sums = np.empty((len(list(terms(np.ones(1)))), student_count, self._matrix.column_count))
        for columns, patterns, values in self._blocks:
            order = patterns.ravel()
            member_weights = conditional.take(order, axis=0).reshape(
                len(patterns), -1, member_count
            )
            pattern_weights = weights.take(order, axis=1)[:, None]
            block_sums = np.empty((len(sums), student_count, 1, values.shape[2]))
            for start in range(0, values.shape[2], chunk_size):
                chunk = slice(start, start + chunk_size)
                means = (member_weights @ values[..., chunk]).reshape(len(order), student_count, -1)
                for total, term in zip(block_sums, terms(means), strict=True):
                    total[..., chunk] = pattern_weights @ term.swapaxes(0, 1)
            sums[:, :, columns] = block_sums[:, :, 0]
        return list(sums)

    def _get_state_terms(self, terms: TermGenerator) -> list[FactoredMatrix]:
        """Return the cached terms. With nothing marginalized, they are equal for all students."""
        if terms not in self._term_cache:
            by_block = [
                [block._replace(values=term.copy()) for term in terms(block.values)]
                for block in self._matrix.blocks
            ]
            self._term_cache[terms] = [
                FactoredMatrix(self._matrix.shape, blocks) for blocks in zip(*by_block, strict=True)
            ]
        return self._term_cache[terms]

    @cached_property
    def _blocks(self) -> list[_PatternBlock]:
        if not self._matrix.is_dense:
            return [self._build_block(block) for block in self._matrix.blocks]
        # With few states, call overhead exceeds the arithmetic, so one block holds every column.
        states = self._patterns.members[0].T
        values = self._matrix.get_rows(states.ravel()).reshape(*states.shape, -1)
        return [_PatternBlock(slice(None), np.arange(len(states))[:, None], values)]

    def _build_block(self, block: ColumnBlock) -> _PatternBlock:
        """Group the patterns that agree on `block.parents`, since they use the same table rows."""
        patterns = self._patterns
        parent_axes = [index for index, axis in enumerate(patterns.axes) if axis in block.parents]
        pattern_indices = np.arange(patterns.pattern_count).reshape(patterns.shape)
        transposed = np.moveaxis(pattern_indices, parent_axes, range(len(parent_axes)))
        groups = transposed.reshape(
            -1, np.prod(transposed.shape[len(parent_axes) :], dtype=np.intp)
        )
        states = np.unravel_index(patterns.members[0][:, groups[:, 0]].T, self._matrix.shape)
        return _PatternBlock(
            block.column_indices,
            groups,
            block.values[self._matrix.get_block_row_indices(block, states)],
        )
