"""Leave-one-item-out posterior means.

Evaluating an item against a posterior that includes its own response is biased. Dividing the
posterior by the item's likelihood removes that response, so one pass serves every item.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.models import inference, table_inference
from cat_desktop.psychometrics.models.factored_matrix import FactoredMatrix
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import EPSILON, TableModel


class ResponseSample(NamedTuple):
    """The students on whom diagnostics are computed."""

    response_matrix: FloatArray
    covariates: inference.Covariates


class StateFunction(NamedTuple):
    """A function of the latent state, to be averaged without the response to `item_index`."""

    item_index: int
    parents: tuple[int, ...]
    values: FloatArray
    """Shape (parent_state_count,)."""


def select_covariate_rows(
    covariates: inference.Covariates | None, row_indices: IntArray
) -> inference.Covariates:
    """Return the values of `covariates` for the students at `row_indices`."""
    return {
        name: [values[row] for row in row_indices.tolist()]
        for name, values in (covariates or {}).items()
    }


def get_outcome_by_score(model: StudentModel, item_index: int) -> Sequence[int]:
    """Return the outcome of each score category. A dichotomous model merges all but the last."""
    if isinstance(model, TableModel):
        return model.item_tables[item_index].outcome_by_score
    return range(len(model.blueprint.items[item_index].score_categories))


def encode_outcomes(model: StudentModel, response_matrix: FloatArray) -> IntArray:
    """Return each response's outcome index, or -1 if missing: (student_count, item_count)."""
    columns = [
        np.append(get_outcome_by_score(model, index), -1)[item.get_score_indices(scores)]
        for index, (item, scores) in enumerate(
            zip(model.blueprint.items, response_matrix.T, strict=True)
        )
    ]
    return np.column_stack(columns)


def compute_leave_one_out_means(
    model: TableModel,
    sample: ResponseSample,
    functions: Sequence[StateFunction],
    progress: Progress,
) -> FloatArray:
    """Return posterior means (student_count, function_count), NaN where the item is missing."""
    item_indices = sorted({function.item_index for function in functions})
    all_functions = [
        *functions,
        *(StateFunction(item_index, (), np.ones(1)) for item_index in item_indices),
    ]
    item_by_function = np.array([function.item_index for function in all_functions], dtype=np.intp)
    # Each function has one column per outcome. A student needs the column of the observed outcome.
    columns_by_function = [_divide_by_likelihood(model, function) for function in all_functions]
    first_columns = np.cumsum([0, *map(len, columns_by_function)])[:-1]
    matrix = FactoredMatrix.from_columns(
        model.shape, (column for selected in columns_by_function for column in selected)
    )
    normalizer_indices = len(functions) + np.searchsorted(
        item_indices, item_by_function[: len(functions)]
    )
    outcomes = encode_outcomes(model, sample.response_matrix)
    means = np.empty((len(outcomes), len(functions)))
    chunk_size = min(
        inference.get_batch_size(model), max((1 << 21) // max(matrix.column_count, 1), 1)
    )
    for start in range(0, len(outcomes), chunk_size):
        progress(start / len(outcomes))
        chunk = slice(start, start + chunk_size)
        covariates = {name: values[chunk] for name, values in sample.covariates.items()}
        sums = matrix.compute_means(
            table_inference.compute_posterior(model, sample.response_matrix[chunk], covariates)
        )
        selected = np.take_along_axis(
            sums, first_columns + outcomes[chunk][:, item_by_function].clip(0), axis=1
        )
        means[chunk] = selected[:, : len(functions)] / np.maximum(
            selected[:, normalizer_indices], EPSILON
        )
    return np.where(outcomes[:, item_by_function[: len(functions)]] < 0, np.nan, means)


def _divide_by_likelihood(
    model: TableModel, function: StateFunction
) -> list[tuple[tuple[int, ...], FloatArray]]:
    table = model.item_tables[function.item_index]
    parents = tuple(sorted({*table.parents, *function.parents}))

    def broadcast_to_parents(source_parents: tuple[int, ...], values: FloatArray) -> FloatArray:
        return values.reshape(
            *(model.shape[axis] if axis in source_parents else 1 for axis in parents), -1
        )

    likelihood = broadcast_to_parents(table.parents, np.maximum(table.probabilities, EPSILON))
    ratios = broadcast_to_parents(function.parents, function.values) / likelihood
    return [(parents, column) for column in ratios.reshape(-1, ratios.shape[-1]).T]


def build_mastery_function(
    model: TableModel, item_index: int, variable_indices: Sequence[int]
) -> StateFunction:
    """Return the product of the scaled levels at `variable_indices`: 1 if all are mastered."""
    values = np.ones(1)
    for index in sorted(variable_indices):
        levels = np.array(model.variables[index].levels)
        values = np.outer(values, levels / max(levels.max(), 1)).ravel()
    return StateFunction(item_index, tuple(sorted(variable_indices)), values)
