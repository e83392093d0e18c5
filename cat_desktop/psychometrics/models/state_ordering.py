"""Resolution of label switching, by sorting each latent variable's states from low to high.

The likelihood is invariant to permuting states, so an unregularized fit may end in any order.
"""

from dataclasses import replace

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.table_model import CovariateTable, ItemTable, TableModel


def sort_states(model: TableModel, is_irt: bool = False) -> TableModel:
    """Return an equivalent model whose states are sorted by expected score on their items.

    If `is_irt`, the states are a grid of abilities, which can only be reversed.
    """
    for variable, expected_scores in enumerate(_compute_state_scores(model)):
        order = expected_scores.round(9).argsort(kind="stable")
        if is_irt:
            low, high = np.split(expected_scores * model.prior, 2)
            order = np.arange(len(expected_scores))[:: 1 if high.sum() >= low.sum() - 1e-9 else -1]
        if order.tolist() != list(range(len(order))):
            shape = model.shape
            model = replace(
                model,
                prior=model.prior.reshape(shape).take(order, axis=variable).ravel(),
                item_tables=tuple(
                    _permute_states(table, shape, variable, order) for table in model.item_tables
                ),
                covariate_tables=tuple(
                    _permute_states(table, shape, variable, order)
                    for table in model.covariate_tables
                ),
            )
    return model


def _permute_states[Table: (ItemTable, CovariateTable)](
    table: Table, shape: tuple[int, ...], variable: int, order: IntArray
) -> Table:
    if variable not in table.parents:
        return table
    tensor = table.probabilities.reshape(*(shape[parent] for parent in table.parents), -1)
    permuted = tensor.take(order, axis=table.parents.index(variable))
    return replace(table, probabilities=permuted.reshape(table.probabilities.shape))


def _compute_state_scores(model: TableModel) -> list[FloatArray]:
    scores_by_parents: dict[tuple[int, ...], FloatArray] = {}
    for item, table in zip(model.blueprint.items, model.item_tables, strict=True):
        # A dichotomous model scores every item 0 or 1.
        outcome_scores = (
            item.score_categories
            if len(item.score_categories) == table.probabilities.shape[1]
            else (0, 1)
        )
        expected_scores = table.probabilities @ np.array(outcome_scores)
        scores_by_parents[table.parents] = scores_by_parents.get(table.parents, 0) + expected_scores
    prior = model.prior.reshape(model.shape)
    state_scores = [np.zeros(size) for size in model.shape]
    for parents, expected_scores in scores_by_parents.items():
        parent_prior = prior.sum(
            axis=tuple(axis for axis in range(prior.ndim) if axis not in parents)
        )
        expected_scores = expected_scores.reshape(parent_prior.shape)
        for axis, variable in enumerate(parents):
            # Weight by the other parents' marginal, so that correlated skills do not confound the
            # order.
            weighted = expected_scores * parent_prior.sum(axis=axis, keepdims=True)
            state_scores[variable] += (
                weighted.swapaxes(0, axis).reshape(prior.shape[variable], -1).sum(1)
            )
    return state_scores
