"""The components of a model: the population distribution and the response model.

Probabilities are parameterized by their square roots. Every real vector is then valid, so EM can
be extrapolated, and a probability that tends to zero reaches it in finitely many steps.
"""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.isotonic_regression import MonotoneProjection
from cat_desktop.psychometrics.fitting.em.parameter_layout import TableIndex, sum_by_index
from cat_desktop.psychometrics.models.table_model import compute_row_indices


class ModelComponent(Protocol):
    """Maps parameters (batch_size, size) to the class prior, or to the nodes' table cells.

    In every method, `fold_indices` (batch_size,) gives the fold of each batch member.
    """

    parameter_count: int

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        """Return parameters whose probabilities approximate `initial_probabilities`."""

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        """Return the probabilities at `parameters`, shape (batch_size, cell_count)."""

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        """Return parameters that increase the likelihood of the expected `counts`."""


class FreeTables:
    """Tables with a separate distribution in every row, optionally constrained to be monotone."""

    def __init__(self, tables: TableIndex, projection: MonotoneProjection | None = None) -> None:
        self._tables = tables
        self._projection = projection
        self.parameter_count = tables.parameter_count

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        return np.sqrt(
            self._projection(initial_probabilities) if self._projection else initial_probabilities
        )

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        return self._tables.normalize_rows(parameters * parameters)

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        return np.sqrt((self._projection or self._tables.normalize_rows)(counts))


class SkillNetwork:
    """A prior over all the states in which each skill depends only on its prerequisites."""

    def __init__(
        self, shape: tuple[int, ...], parents: Sequence[tuple[int, ...]], is_monotone: bool
    ) -> None:
        lattices = [tuple(shape[parent] for parent in parent_indices) for parent_indices in parents]
        tables = TableIndex([math.prod(lattice) for lattice in lattices], shape)
        self._cell_count = tables.cell_count
        self._skill_tables = FreeTables(
            tables, MonotoneProjection(tables, lattices) if is_monotone else None
        )
        self._cell_indices = np.array(
            [
                start
                + compute_row_indices(shape, parent_indices) * shape[skill]
                + compute_row_indices(shape, (skill,))
                for skill, (start, parent_indices) in enumerate(
                    zip(tables.table_starts, parents, strict=True)
                )
            ]
        )
        self.parameter_count = tables.parameter_count

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        return self.run_m_step(
            initial_probabilities, initial_probabilities, initial_probabilities, fold_indices
        )

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        cells = self._skill_tables.compute_probabilities(parameters, fold_indices)
        return np.asarray(cells.take(self._cell_indices, axis=1).prod(axis=1))

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        repeated = np.repeat(counts[:, None, :], len(self._cell_indices), axis=1)
        by_cell = sum_by_index(repeated, self._cell_indices, self._cell_count)
        return self._skill_tables.run_m_step(
            parameters, current_probabilities, by_cell, fold_indices
        )


class FixedPrior:
    """A prior with no free parameters, such as the normal quadrature weights of an ability."""

    parameter_count = 0

    def __init__(self, prior: FloatArray) -> None:
        self._prior = prior

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        return np.empty((len(fold_indices), 0))

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        return self._prior[None].repeat(len(fold_indices), axis=0)

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        return parameters
