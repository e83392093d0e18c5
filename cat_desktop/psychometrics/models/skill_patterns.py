"""The skill patterns of a model: joint levels of its reported variables."""

import math
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.models.factored_matrix import FactoredMatrix
from cat_desktop.psychometrics.models.table_model import LatentVariable, TableModel

MIN_DENOMINATOR = 1e-300


class SkillPatterns:
    """The patterns over a subset of the reported variables, indexed in C order."""

    def __init__(self, model: TableModel, variables: tuple[LatentVariable, ...]) -> None:
        self._state_shape = model.shape
        self.names = [variable.name for variable in variables]
        self._levels = [
            np.array(variable.levels if variable in variables else (0,) * variable.state_count)
            for variable in model.variables
        ]
        self.axes = [axis for axis, variable in enumerate(model.variables) if variable in variables]
        """The index of each selected variable in `model.variables`."""
        self.shape = tuple(int(self._levels[axis].max()) + 1 for axis in self.axes)
        self.pattern_count = math.prod(self.shape)
        self.equals_states = all(
            (levels == np.arange(len(levels))).all() for levels in self._levels
        )
        """Whether patterns and states coincide, so that nothing is marginalized."""
        self.level_offsets = np.cumsum([0, *self.shape[:-1]])
        """The column of each variable's level 0 in `compute_marginals`."""

    def get_levels(self, axis: int) -> IntArray:
        """Return the level reported by each value of the variable at `axis`."""
        return self._levels[axis]

    @cached_property
    def _level_indicators(self) -> FactoredMatrix:
        columns = (
            ((axis,), (self._levels[axis] == level).astype(np.float64))
            for axis, size in zip(self.axes, self.shape, strict=True)
            for level in range(size)
        )
        return FactoredMatrix.from_columns(self._state_shape, columns)

    @cached_property
    def upper_level_indicators(self) -> FactoredMatrix:
        """A constant column, then an indicator for every level above 0 of every variable."""
        columns = [((0,), np.ones(self._state_shape[0]))]
        columns += [
            ((axis,), (self._levels[axis] == level).astype(np.float64))
            for axis, size in zip(self.axes, self.shape, strict=True)
            for level in range(1, size)
        ]
        return FactoredMatrix.from_columns(self._state_shape, columns)

    @cached_property
    def lowest_level_coefficients(self) -> FloatArray:
        """Each variable's level 0 indicator, as coefficients of `upper_level_indicators`."""
        variables = np.arange(len(self.shape))
        is_own_level = variables[:, None] == variables.repeat(np.array(self.shape) - 1)
        return np.column_stack([np.ones(len(variables)), -1.0 * is_own_level])

    def compute_marginals(self, posterior: FloatArray) -> FloatArray:
        """Return the probability of every level, shape (student_count, total_level_count)."""
        return self._level_indicators.compute_means(posterior).clip(0, 1)

    def compute_skill_estimates(self, posterior: FloatArray) -> FloatArray:
        """Return expected levels scaled to [0, 1], shape (student_count, variable_count)."""
        weighted = self.compute_marginals(posterior) * self._scaled_levels
        return np.add.reduceat(weighted, self.level_offsets, axis=1).clip(0, 1)

    @cached_property
    def _scaled_levels(self) -> FloatArray:
        return np.concatenate([np.linspace(0, 1, size) for size in self.shape])

    def compute_modal_probabilities(self, posterior: FloatArray) -> FloatArray:
        """Return each variable's highest level probability: (student_count, variable_count)."""
        return np.maximum.reduceat(self.compute_marginals(posterior), self.level_offsets, axis=1)

    def compute_pattern_posterior(self, posterior: FloatArray) -> FloatArray:
        """Marginalize `posterior` over states, to shape (student_count, pattern_count)."""
        return posterior if self.equals_states else self.group_by_pattern(posterior).sum(axis=1)

    def get_state_levels(self, states: IntArray) -> IntArray:
        """Return the levels reported in `states`, shape (len(states), variable_count)."""
        values = np.unravel_index(states, self._state_shape)
        return np.column_stack([self._levels[axis][values[axis]] for axis in self.axes])

    def group_by_pattern(self, posterior: FloatArray) -> FloatArray:
        """Rearrange `posterior` to shape (student_count, max_member_count, pattern_count)."""
        members, is_member = self.members
        return posterior.take(members, axis=1) * is_member

    @cached_property
    def members(self) -> tuple[IntArray, BoolArray]:
        """Each pattern's states and a non-padding mask, both (max_member_count, pattern_count)."""
        members, is_member = np.zeros((1, 1), dtype=np.intp), np.ones((1, 1), dtype=np.bool_)
        for levels in self._levels:
            sizes = np.bincount(levels)
            offsets = np.arange(sizes.max())[:, None]
            values = np.argsort(levels, kind="stable").take(
                sizes.cumsum() - sizes + offsets, mode="clip"
            )
            members = members[:, None, :, None] * len(levels) + values[:, None, :]
            members = members.reshape(len(is_member) * len(offsets), -1)
            is_member = np.kron(is_member, offsets < sizes).astype(np.bool_)
        return members, is_member


_cache: WeakKeyDictionary[TableModel, dict[tuple[LatentVariable, ...], SkillPatterns]] = (
    WeakKeyDictionary()
)


def get_skill_patterns(model: TableModel, skills: tuple[str, ...] = ()) -> SkillPatterns:
    """Return the cached patterns over `skills`, or over all reported variables if none matches."""
    variables = (
        tuple(variable for variable in model.reported_variables if variable.name in skills)
        or model.reported_variables
    )
    model_cache = _cache.setdefault(model, {})
    if variables not in model_cache:
        model_cache[variables] = SkillPatterns(model, variables)
    return model_cache[variables]
