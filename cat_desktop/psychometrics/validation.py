"""Validation and conversion of the public API's arguments.

Each function raises `TypeError` or `ValueError` with the parameter's name and the offending value.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import compress, pairwise
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec, infer_score_categories
from cat_desktop.psychometrics.models.mastery_network.network import MAX_STANDARD, MIN_STANDARD
from cat_desktop.psychometrics.models.student_model import StudentModel

_SCORE_TOLERANCE = 1e-9
_MAX_INFERRED_CATEGORIES = 201
"""A column with more distinct values than 0 to 100 in half points is an id or a measurement."""


class _Labels(NamedTuple):
    """The labels of one axis of a matrix argument."""

    names: list[str]
    is_default: bool
    """Whether they are the positions 0, 1, 2, ..., as for an array."""


class _Matrix(NamedTuple):
    values: FloatArray
    rows: _Labels
    columns: _Labels


def validate_training_data(
    responses: ArrayLike, q_matrix: ArrayLike | Blueprint | None
) -> tuple[Blueprint, FloatArray]:
    """Return the blueprint, and the responses as (student_count, item_count) in its item order.

    Unless `q_matrix` is a `Blueprint`, the score categories are inferred from `responses`.
    """
    matrix = _to_matrix("responses", responses)
    if np.isnan(matrix.values).all():
        raise ValueError(f"responses has no observed score; its shape is {matrix.values.shape}")
    if isinstance(q_matrix, Blueprint):
        blueprint = _validate_blueprint(q_matrix)
        return blueprint, _align_responses(matrix, blueprint, "q_matrix")
    blueprint = _validate_blueprint(_infer_blueprint(matrix, q_matrix))
    return blueprint, matrix.values


def validate_responses(model: StudentModel, responses: ArrayLike) -> FloatArray:
    """Return `responses` as (student_count, item_count), in the item order of `model`."""
    return _align_responses(_to_matrix("responses", responses), model.blueprint, "the model")


def validate_covariates(covariates: Any, student_count: int) -> dict[str, list[str]]:
    """Convert a DataFrame, mapping or None to text values by name, with "" for missing."""
    if covariates is None:
        return {}
    if not (_is_data_frame(covariates) or isinstance(covariates, Mapping)):
        raise TypeError(
            f"covariates must be a DataFrame or a mapping, got {type(covariates).__name__}"
        )
    _check_unique("covariates", "name", map(str, covariates))
    values_by_name = {}
    for name, values in covariates.items():
        if np.shape(values) != (student_count,):
            raise ValueError(
                f"covariates[{name!r}] has shape {np.shape(values)}, "
                f"but responses has {student_count} rows"
            )
        values_by_name[str(name)] = ["" if _is_missing(value) else str(value) for value in values]
    return values_by_name


def validate_model(model: object) -> StudentModel:
    """Return `model` if it is a `StudentModel`."""
    if not isinstance(model, StudentModel):
        raise TypeError(
            f"model must be a StudentModel, such as FitResult.model, got {type(model).__name__}"
        )
    return model


def validate_standard(standard: object) -> float:
    """Return `standard` as a `float` if it is a proportion that item curves can reach."""
    if not isinstance(standard, Real):
        raise TypeError(f"standard must be a number, got {standard!r}")
    if not MIN_STANDARD <= float(standard) <= MAX_STANDARD:
        raise ValueError(f"standard must be from {MIN_STANDARD} to {MAX_STANDARD}, got {standard}")
    return float(standard)


def validate_seed(seed: object) -> int:
    """Return `seed` as an `int` if it is a non-negative integer."""
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise TypeError(f"seed must be an integer, got {seed!r}")
    if int(seed) < 0:
        raise ValueError(f"seed must be non-negative, got {seed}")
    return int(seed)


def _is_data_frame(value: object) -> bool:
    # A DataFrame cannot exist before pandas is imported, so this avoids the slow import.
    return "pandas" in sys.modules and isinstance(value, sys.modules["pandas"].DataFrame)


def _is_missing(value: object) -> bool:
    if "pandas" in sys.modules:
        return sys.modules["pandas"].isna(value) is True
    return value is None or (isinstance(value, float | np.floating) and math.isnan(value))


def _check_unique(parameter: str, noun: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{parameter} has the {noun} {name!r} {count} times")


def _to_labels(labels: Iterable[object]) -> _Labels:
    values = list(labels)
    is_default = all(
        isinstance(value, Integral) and value == index for index, value in enumerate(values)
    )
    return _Labels(list(map(str, values)), is_default)


def _to_matrix(parameter: str, data: Any) -> _Matrix:
    if _is_data_frame(data):
        values = np.empty(data.shape)
        for index, (label, column) in enumerate(data.items()):
            try:
                values[:, index] = column.to_numpy(dtype=np.float64, na_value=np.nan)
            except (TypeError, ValueError) as error:
                raise ValueError(
                    f"{parameter} column {label!r} is not numeric ({error}); put ids in the index"
                ) from None
        return _Matrix(values, _to_labels(data.index), _to_labels(data.columns))
    try:
        values = np.ma.asarray(data, dtype=np.float64).filled(np.nan)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{parameter} is not a numeric matrix ({error})") from None
    if values.ndim != 2:
        raise ValueError(f"{parameter} must be 2-dimensional, got shape {values.shape}")
    return _Matrix(values, _to_labels(range(len(values))), _to_labels(range(values.shape[1])))


def _match_items(columns: _Labels, items: _Labels, owner: str) -> list[int]:
    """Return the column of responses for each of `items`: by label, or else by position."""
    _check_unique("responses", "column", columns.names)
    index_by_name = {name: index for index, name in enumerate(columns.names)}
    missing = [name for name in items.names if name not in index_by_name]
    if not missing and len(columns.names) == len(items.names):
        return [index_by_name[name] for name in items.names]
    is_positional = columns.is_default or items.is_default
    if is_positional and len(columns.names) == len(items.names):
        return list(range(len(items.names)))
    message = (
        f"responses has {len(columns.names)} columns, and {owner} has {len(items.names)} items"
    )
    if not is_positional:
        unknown = sorted(set(columns.names) - set(items.names))
        message += f"; items with no column: {missing[:10]}; unknown columns: {unknown[:10]}"
    raise ValueError(message)


def _check_score_range(values: FloatArray, item_ids: Sequence[str], max_scores: FloatArray) -> None:
    is_invalid = (
        np.isinf(values) | (values < -_SCORE_TOLERANCE) | (values > max_scores + _SCORE_TOLERANCE)
    )
    if is_invalid.any():
        row, column = np.argwhere(is_invalid)[0].tolist()
        max_score = max_scores[column]
        expected = f"from 0 to {max_score:g}" if np.isfinite(max_score) else "finite and at least 0"
        raise ValueError(
            f"responses has {values[row, column]:g} in row {row} for item {item_ids[column]!r}; "
            f"scores must be {expected}, or NaN if missing"
        )


def _align_responses(matrix: _Matrix, blueprint: Blueprint, owner: str) -> FloatArray:
    item_ids = [item.id for item in blueprint.items]
    values = matrix.values[:, _match_items(matrix.columns, _Labels(item_ids, False), owner)]
    _check_score_range(values, item_ids, np.array([item.max_score for item in blueprint.items]))
    return np.ascontiguousarray(values)


def _get_names(labels: _Labels, prefix: str) -> list[str]:
    return [f"{prefix}_{name}" for name in labels.names] if labels.is_default else labels.names


def _infer_blueprint(responses: _Matrix, q_matrix: ArrayLike | None) -> Blueprint:
    """Build a blueprint whose items are in the column order of `responses`."""
    item_count = responses.values.shape[1]
    matrix = _to_matrix("q_matrix", np.empty((item_count, 0)) if q_matrix is None else q_matrix)
    _check_unique("q_matrix", "item", matrix.rows.names)
    if len(invalid := np.argwhere(~np.isin(matrix.values, (0, 1)))):
        row, column = invalid[0]
        raise ValueError(
            f"q_matrix must hold only 0 and 1, got {matrix.values[row, column]:g} for item "
            f"{matrix.rows.names[row]!r} and skill {matrix.columns.names[column]!r}"
        )
    row_indices = np.argsort(_match_items(responses.columns, matrix.rows, "q_matrix"))
    item_ids = _get_names(responses.columns, "item")
    if responses.columns.is_default and not matrix.rows.is_default:
        item_ids = [matrix.rows.names[row] for row in row_indices]
    _check_score_range(responses.values, item_ids, np.full(item_count, np.inf))
    skills = tuple(_get_names(matrix.columns, "skill"))
    items = (
        ItemSpec(item_id, _infer_categories(item_id, scores), tuple(compress(skills, row)))
        for item_id, scores, row in zip(
            item_ids, responses.values.T, matrix.values[row_indices], strict=True
        )
    )
    return Blueprint(tuple(items), skills)


def _infer_categories(item_id: str, scores: FloatArray) -> tuple[float, ...]:
    # Rounding merges sums of part scores, such as 0.1 + 0.2 and 0.3.
    observed = np.unique(scores[~np.isnan(scores)].round(9)).clip(0).tolist()
    if len(observed) > _MAX_INFERRED_CATEGORIES:
        raise ValueError(
            f"responses has {len(observed)} distinct scores for item {item_id!r}, and the limit "
            f"is {_MAX_INFERRED_CATEGORIES}; round the scores, or move ids to the index"
        )
    return infer_score_categories(observed, max([*observed, 1.0]))


def _validate_blueprint(blueprint: Blueprint) -> Blueprint:
    """Return `blueprint` with tuples throughout, as it will be after saving and loading."""
    skills = _validate_names("q_matrix.skills", blueprint.skills)
    _check_unique("q_matrix", "skill", skills)
    items = tuple(_validate_item(item, skills) for item in blueprint.items)
    _check_unique("q_matrix", "item", (item.id for item in items))
    prerequisites, sorter = [], TopologicalSorter[str]()
    for pair in blueprint.prerequisites:
        if len(pair) != 2 or not set(pair) <= set(skills):
            raise ValueError(
                f"q_matrix.prerequisites has {pair!r}, which is not a pair of the skills {skills}"
            )
        prerequisites.append((pair[0], pair[1]))
        sorter.add(pair[1], pair[0])
    try:
        sorter.prepare()
    except CycleError as error:
        raise ValueError(f"q_matrix.prerequisites has the cycle {error.args[1]}") from None
    return Blueprint(items, skills, tuple(prerequisites))


def _validate_names(parameter: str, names: Sequence[object]) -> tuple[str, ...]:
    if isinstance(names, str) or not all(isinstance(name, str) for name in names):
        raise TypeError(f"{parameter} must be a sequence of strings, got {names!r}")
    return tuple(map(str, names))


def _validate_item(item: ItemSpec, declared_skills: tuple[str, ...]) -> ItemSpec:
    if not isinstance(item, ItemSpec):
        raise TypeError(f"q_matrix.items must hold ItemSpec objects, got {item!r}")
    prefix = f"q_matrix item {item.id!r}:"
    _validate_names(f"{prefix} (id, version)", (item.id, item.version))
    skills = _validate_names(f"{prefix} skills", item.skills)
    for skill in skills:
        if skill not in declared_skills:
            raise ValueError(f"{prefix} skill {skill!r} is not in skills={declared_skills}")
    categories = tuple(map(float, item.score_categories))
    is_ascending = all(low < high for low, high in pairwise(categories))
    if not (len(categories) > 1 and is_ascending and categories[0] == 0 < categories[-1] < np.inf):
        raise ValueError(
            f"{prefix} score_categories must be two or more finite scores ascending from 0, "
            f"got {item.score_categories!r}"
        )
    if not 1 <= item.difficulty <= 5:
        raise ValueError(f"{prefix} difficulty must be from 1 to 5, got {item.difficulty!r}")
    if not 0 <= item.guessing_probability <= 1:
        raise ValueError(
            f"{prefix} guessing_probability must be from 0 to 1, got {item.guessing_probability!r}"
        )
    return replace(item, score_categories=categories, skills=skills)
