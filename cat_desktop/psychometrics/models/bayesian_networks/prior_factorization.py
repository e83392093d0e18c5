"""Factorization of a joint prior into conditional tables, without the slow pgmpy import."""

from graphlib import TopologicalSorter

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.table_model import TableModel


def factorize_prior(model: TableModel) -> list[tuple[int, list[int], FloatArray]]:
    """Factorize the prior by the chain rule, into (variable, parents, table) triples.

    Conditionally independent parents are dropped. That recovers a network's original arcs, while an
    unstructured prior links every pair of variables.
    """
    order = _sort_variables(model)
    joint = model.prior.reshape(model.shape).transpose(order)
    factors = []
    for position, variable in enumerate(order):
        table = joint.sum(axis=tuple(range(position + 1, len(order))))
        parents = order[:position]
        for axis in reversed(range(position)):
            marginalized = table.sum(axis=axis, keepdims=True)
            implied = _normalize_rows(marginalized) * table.sum(axis=-1, keepdims=True)
            if np.allclose(implied, table, rtol=1e-9, atol=0):
                table = marginalized.squeeze(axis)
                del parents[axis]
        factors.append((variable, parents, _normalize_rows(table)))
    return factors


def _sort_variables(model: TableModel) -> list[int]:
    """Return variable indices: unreported variables first, then skills in prerequisite order."""
    index_by_name = {variable.name: index for index, variable in enumerate(model.variables)}
    sorter = TopologicalSorter[int](dict.fromkeys(index_by_name.values(), ()))
    for prerequisite, dependent in model.blueprint.prerequisites:
        if prerequisite in index_by_name and dependent in index_by_name:
            sorter.add(index_by_name[dependent], index_by_name[prerequisite])
    try:
        order = list(sorter.static_order())
    except ValueError:  # A cycle. Every order gives the same distribution.
        order = list(index_by_name.values())
    return sorted(order, key=lambda index: model.variables[index].levels is not None)


def _normalize_rows(table: FloatArray) -> FloatArray:
    """Normalize `table` over its last axis. An all-zero row becomes uniform."""
    filled = np.where(table.any(axis=-1, keepdims=True), table, 1.0)
    return np.asarray(filled / filled.sum(axis=-1, keepdims=True))
