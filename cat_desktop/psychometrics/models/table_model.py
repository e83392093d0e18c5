"""The tabular representation that every published student model compiles to.

The latent states are all combinations of the latent variables' values, in C order: the last
variable changes fastest. An item's table has one row per combination of its parents' values, in
the same order.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.blueprint import Blueprint

EPSILON = 1e-10
"""Lower bound on probabilities during inference, so that an impossible response gives no NaN."""

OVERALL = "Overall"
"""Name of the only variable of a unidimensional model."""

MAX_STATES = 2**18
"""Maximum number of joint latent states in a model."""


def check_state_count(shape: tuple[int, ...]) -> None:
    """Raise `UserError` if variables of these sizes have more than `MAX_STATES` joint states."""
    if math.prod(shape) > MAX_STATES:
        raise UserError(
            "This model would have {states:,} combinations of skill levels, and the limit is "
            "{limit:,}. Merge related skills, use fewer levels, split the test in two, or choose "
            "a model with one overall ability, such as 2pl.",
            states=math.prod(shape),
            limit=MAX_STATES,
        )


def compute_row_indices(shape: tuple[int, ...], parents: tuple[int, ...]) -> IntArray:
    """Return the row of a table over `parents` that applies in each state, shape (state_count,)."""
    sizes = [size if index in parents else 1 for index, size in enumerate(shape)]
    row_indices = np.empty(shape, dtype=np.intp)
    row_indices[...] = np.arange(math.prod(sizes)).reshape(sizes)
    return row_indices.ravel()


def marginalize_prior(
    prior: FloatArray, shape: tuple[int, ...], parents: tuple[int, ...]
) -> FloatArray:
    """Return the marginal of `prior` over `parents`, shape (parent_state_count,)."""
    other_axes = tuple(axis for axis in range(len(shape)) if axis not in parents)
    return np.ravel(prior.reshape(shape).sum(axis=other_axes))


def parse_number(text: str) -> float | None:
    """Parse `text` as a finite number with a decimal point or comma, or return None."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def normalize_category(text: str) -> str:
    """Normalize case, spacing and number format, so that "Girl " equals "girl" and "2,0" "2"."""
    number = parse_number(text)
    return " ".join(text.casefold().split()) if number is None else repr(number)


def compute_floored_log(probabilities: FloatArray) -> FloatArray:
    """Return the elementwise log of `probabilities`, floored at `EPSILON`."""
    floored: FloatArray = np.maximum(probabilities, EPSILON)
    return np.log(floored, out=floored)


@dataclass(frozen=True)
class LatentVariable:
    """A discrete latent variable, such as a skill or a discretized ability."""

    name: str
    """A skill of the blueprint, `OVERALL`, or any other name for an unreported variable."""
    state_count: int
    levels: tuple[int, ...] | None = None
    """The zero-based level reported in each state, or None if the variable is marginalized out."""


@dataclass(frozen=True, eq=False)
class ItemTable:
    """The conditional probability table of one item."""

    parents: tuple[int, ...]
    """Indices of the latent variables that the item depends on, ascending."""
    probabilities: FloatArray
    """Shape (parent_state_count, outcome_count), with outcomes in ascending order of score."""
    outcome_by_score: tuple[int, ...]
    """The outcome index of each score category. A dichotomous model maps all but the last to 0."""
    response_count: int = 0
    """Number of responses that the table was fitted to. 0 means uncalibrated."""
    score_weights: tuple[float, ...] = ()
    """Relative frequency of each score category, used to split an outcome among its categories.
    Empty means uniform.
    """


@dataclass(frozen=True, eq=False)
class CovariateTable:
    """The conditional probability table of a covariate, which is observed before the first item."""

    name: str
    categories: tuple[str, ...]
    parents: tuple[int, ...]
    probabilities: FloatArray
    """Shape (parent_state_count, category_count)."""
    bin_edges: tuple[float, ...] = ()
    """For a binned numeric covariate, the inclusive upper edge of each bin but the last."""

    def get_category_index(self, text: str) -> int | None:
        """Return the category of `text`, or None if it is blank or was not in the training data."""
        if self.bin_edges:
            number = parse_number(text)
            return None if number is None else bisect_left(self.bin_edges, number)
        return self._index_by_category.get(normalize_category(text))

    @cached_property
    def _index_by_category(self) -> dict[str, int]:
        return {
            normalize_category(category): index for index, category in enumerate(self.categories)
        }


@dataclass(frozen=True, eq=False)
class TableModel:
    """A prior over the latent states, and a conditional table for each item and covariate."""

    id: str
    blueprint: Blueprint
    variables: tuple[LatentVariable, ...]
    prior: FloatArray
    """Shape (state_count,)."""
    item_tables: tuple[ItemTable, ...]
    """One table per item, in the order of `blueprint.items`."""
    covariate_tables: tuple[CovariateTable, ...] = ()

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """The number of states of each latent variable."""
        return tuple(variable.state_count for variable in self.variables)

    @cached_property
    def states(self) -> IntArray:
        """Each variable's value in each joint state, shape (state_count, variable_count)."""
        return np.indices(self.shape, dtype=np.intp).reshape(len(self.shape), -1).T

    @cached_property
    def reported_variables(self) -> tuple[LatentVariable, ...]:
        """The variables for which a skill estimate is reported."""
        return tuple(variable for variable in self.variables if variable.levels is not None)

    @property
    def skill_names(self) -> tuple[str, ...]:
        """The names of `reported_variables`: the skills, or `OVERALL` if unidimensional."""
        return tuple(variable.name for variable in self.reported_variables)

    @cached_property
    def response_counts(self) -> IntArray:
        """The number of responses that each item was fitted to, shape (item_count,)."""
        return np.array([table.response_count for table in self.item_tables], np.intp)

    @cached_property
    def levels(self) -> IntArray:
        """The level reported in each state, shape (state_count, reported_variable_count)."""
        return np.column_stack(
            [
                np.array(variable.levels, dtype=np.intp)[self.states[:, index]]
                for index, variable in enumerate(self.variables)
                if variable.levels is not None
            ]
        )

    @cached_property
    def pattern_shape(self) -> tuple[int, ...]:
        """The number of levels of each reported variable."""
        return tuple(int(max_level) + 1 for max_level in self.levels.max(axis=0))

    def get_row_indices(self, parents: tuple[int, ...]) -> IntArray:
        """Return the row of a table over `parents` for each state, shape (state_count,)."""
        return compute_row_indices(self.shape, parents)

    def expand_table(self, table: ItemTable | CovariateTable) -> FloatArray:
        """Broadcast `table` over all latent states, to shape (state_count, outcome_count)."""
        return table.probabilities[self.get_row_indices(table.parents)]
