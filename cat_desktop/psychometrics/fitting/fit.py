"""Fitting of any model family to a response matrix."""

from dataclasses import replace

import numpy as np
from threadpoolctl import ThreadpoolController

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.fitting.em.estimator import fit_em_folds
from cat_desktop.psychometrics.fitting.fit_warnings import collect_warnings
from cat_desktop.psychometrics.fitting.mastery_estimator import (
    DEFAULT_TOLERANCE,
    FOLD_TOLERANCE,
    fit_network,
)
from cat_desktop.psychometrics.fitting.model_registry import (
    ModelSpec,
    find_unmet_requirement,
    get_model_spec,
)
from cat_desktop.psychometrics.fitting.result import FitResult
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import MAX_UNTRIMMED_SKILL_COUNT, Blueprint
from cat_desktop.psychometrics.models.mastery_network.network import (
    DEFAULT_STANDARD,
    build_uncalibrated_network,
)
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

_SCORE_TOLERANCE = 1e-9
_THREAD_POOLS = ThreadpoolController()


def fit_blueprint(
    model_id: str,
    blueprint: Blueprint,
    response_matrix: FloatArray,
    *,
    covariates: inference.Covariates | None = None,
    regularized: bool = True,
    seed: int = 0,
    standard: float = DEFAULT_STANDARD,
    progress: Progress = ignore_progress,
) -> FitResult:
    """Fit one model to responses to the items of `blueprint`.

    Args:
        model_id: A model id, such as "recommended", "dina" or "b3+".
        blueprint: The items and skills.
        response_matrix: Scores, shape (student_count, item_count), NaN where not administered.
        covariates: One value per student by name, "" where unknown. Only "+" networks use them.
        regularized: False gives the maximum likelihood estimate.
        seed: Seeds the random starts. The default model has none.
        standard: The proportion of the score that counts as mastery, for the default model.
        progress: Called with the proportion completed.
    """
    spec = get_model_spec(model_id)
    score_indices = _encode_scores(blueprint, response_matrix)
    all_students = np.ones((1, len(response_matrix)), dtype=np.bool_)
    (fit,) = _fit_masks(
        spec,
        blueprint,
        response_matrix,
        score_indices,
        all_students,
        covariates or {},
        regularized,
        seed,
        standard,
        DEFAULT_TOLERANCE,
        progress,
    )
    return replace(
        fit,
        warnings=collect_warnings(
            spec, fit, response_matrix, score_indices, tuple(covariates or ()), regularized
        ),
    )


def fit_folds(
    model_id: str,
    blueprint: Blueprint,
    response_matrix: FloatArray,
    training_masks: BoolArray,
    *,
    covariates: inference.Covariates | None = None,
    regularized: bool = True,
    seed: int = 0,
    standard: float = DEFAULT_STANDARD,
    progress: Progress = ignore_progress,
) -> list[FitResult]:
    """Fit one model for each row of `training_masks` (fold_count, student_count).

    The other parameters are those of `fit_blueprint`. The results have no warnings.
    """
    spec, score_indices = get_model_spec(model_id), _encode_scores(blueprint, response_matrix)
    return _fit_masks(
        spec,
        blueprint,
        response_matrix,
        score_indices,
        training_masks,
        covariates or {},
        regularized,
        seed,
        standard,
        FOLD_TOLERANCE,
        progress,
    )


def _fit_masks(
    spec: ModelSpec,
    blueprint: Blueprint,
    response_matrix: FloatArray,
    score_indices: IntArray,
    training_masks: BoolArray,
    covariates: inference.Covariates,
    regularized: bool,
    seed: int,
    standard: float,
    network_tolerance: float,
    progress: Progress,
) -> list[FitResult]:
    if spec.family != "recommended" and len(blueprint.skills) > MAX_UNTRIMMED_SKILL_COUNT:
        blueprint = blueprint.select_skills(
            skill for item in blueprint.items for skill in item.skills
        )
    if reason := find_unmet_requirement(spec, blueprint, bool(covariates)):
        raise UserError(reason)
    training_masks = training_masks & (score_indices >= 0).any(axis=1)
    if not training_masks.any(axis=1).all():
        raise UserError("There are no marks to fit a model to.")
    covariates = covariates if spec.uses_covariates else {}
    # The matrix products are small, so BLAS threads mostly wait for each other. On a busy computer
    # that makes a fit up to a hundred times slower.
    with _THREAD_POOLS.limit(limits=1, user_api="blas"):
        if spec.family == "recommended":
            return _fit_networks(
                blueprint, response_matrix, training_masks, standard, network_tolerance, progress
            )
        fits = fit_em_folds(
            spec,
            blueprint,
            score_indices,
            training_masks,
            covariates,
            regularized=regularized,
            seed=seed,
            progress=progress,
        )
    return [
        replace(fit, model=_add_score_weights(fit.model, score_indices, training_mask))
        for fit, training_mask in zip(fits, training_masks, strict=True)
    ]


def _add_score_weights(
    model: StudentModel, score_indices: IntArray, training_mask: BoolArray
) -> StudentModel:
    """Record the frequency of each score category, for items whose categories share an outcome."""
    assert isinstance(model, TableModel)
    item_tables = list(model.item_tables)
    for item_index, table in enumerate(item_tables):
        category_count = len(table.outcome_by_score)
        if table.response_count and category_count > table.probabilities.shape[1]:
            item_responses = score_indices[training_mask, item_index]
            # A total pseudo-count of 1 keeps every category's weight positive.
            counts = (
                np.bincount(item_responses[item_responses >= 0], minlength=category_count)
                + 1 / category_count
            )
            item_tables[item_index] = replace(
                table, score_weights=tuple((counts / counts.sum()).tolist())
            )
    return replace(model, item_tables=tuple(item_tables))


def _fit_networks(
    blueprint: Blueprint,
    response_matrix: FloatArray,
    training_masks: BoolArray,
    standard: float,
    network_tolerance: float,
    progress: Progress,
) -> list[FitResult]:
    default = replace(build_uncalibrated_network(blueprint), standard=standard)
    return [
        fit_network(
            default,
            response_matrix[training_mask],
            create_stage_progress(progress, index, len(training_masks)),
            network_tolerance,
        )
        for index, training_mask in enumerate(training_masks)
    ]


def _encode_scores(blueprint: Blueprint, response_matrix: FloatArray) -> IntArray:
    """Return each score's category index, or -1 if missing: (student_count, item_count)."""
    if not blueprint.items:
        raise UserError("There are no questions to fit a model to.")
    max_category_count = max(len(item.score_categories) for item in blueprint.items)
    # A narrow integer type saves memory on large data, and is faster to compare.
    score_indices = np.empty(response_matrix.shape, dtype=np.min_scalar_type(-max_category_count))
    max_scores = np.array([item.max_score for item in blueprint.items])
    is_out_of_range = (response_matrix < -_SCORE_TOLERANCE) | (
        response_matrix > max_scores + _SCORE_TOLERANCE
    )
    if is_out_of_range.any():
        student, column = np.argwhere(is_out_of_range)[0]
        raise UserError(
            "{item} is marked out of {maximum:g}, so it cannot earn {points:g}.",
            item=blueprint.items[column].id,
            maximum=max_scores[column],
            points=response_matrix[student, column],
        )
    for index, item in enumerate(blueprint.items):
        score_indices[:, index] = item.get_score_indices(response_matrix[:, index])
    return score_indices
