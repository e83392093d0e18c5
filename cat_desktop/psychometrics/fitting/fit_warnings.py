"""Detection of defects in the training data that limit what a fitted model can show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.fitting.model_registry import ModelSpec
from cat_desktop.psychometrics.fitting.result import FitResult, FitWarning, FitWarningCode
from cat_desktop.psychometrics.models.blueprint import Blueprint

MIN_STUDENTS = 20


def collect_warnings(
    spec: ModelSpec,
    fit: FitResult,
    response_matrix: FloatArray,
    score_indices: IntArray,
    covariate_names: tuple[str, ...],
    regularized: bool,
) -> tuple[FitWarning, ...]:
    """Return the warnings about the sample, the items, the skills and the covariates, in order.

    `response_matrix` and `score_indices` have shape (student_count, item_count).
    """
    blueprint = fit.model.blueprint
    is_answered = fit.model.response_counts > 0
    reports_skills = spec.requires_skills or spec.family == "recommended"
    return (
        *_check_sample(spec, fit, len(response_matrix), regularized),
        *_check_items(spec, blueprint, response_matrix, score_indices, is_answered),
        *(
            _check_skills(spec, blueprint, is_answered)
            if reports_skills and blueprint.skills
            else ()
        ),
        *_check_covariates(spec, fit, covariate_names),
    )


def _warn_if_any(code: FitWarningCode, names: Iterable[str]) -> Iterator[FitWarning]:
    if affected_names := tuple(names):
        yield FitWarning(code, affected_names)


def _check_sample(
    spec: ModelSpec, fit: FitResult, row_count: int, regularized: bool
) -> Iterator[FitWarning]:
    if not fit.converged:
        yield FitWarning(FitWarningCode.NOT_CONVERGED)
    if row_count > fit.student_count:
        yield FitWarning(FitWarningCode.EMPTY_ROWS, student_count=row_count - fit.student_count)
    if fit.student_count < MIN_STUDENTS:
        yield FitWarning(FitWarningCode.SMALL_SAMPLE, student_count=fit.student_count)
    if not regularized and spec.family == "recommended":
        yield FitWarning(FitWarningCode.REGULARIZATION_FORCED)
    elif not regularized and fit.parameter_count > fit.student_count:
        yield FitWarning(
            FitWarningCode.OVERPARAMETERIZED,
            student_count=fit.student_count,
            parameter_count=fit.parameter_count,
        )


def _check_items(
    spec: ModelSpec,
    blueprint: Blueprint,
    response_matrix: FloatArray,
    score_indices: IntArray,
    is_answered: BoolArray,
) -> Iterator[FitWarning]:
    item_ids = [item.id for item in blueprint.items]
    by_item = np.ascontiguousarray(score_indices.T)
    max_indices = np.array([len(item.score_categories) - 1 for item in blueprint.items])
    max_observed = by_item.max(axis=1)
    is_constant = is_answered & ((by_item == max_observed[:, None]) | (by_item < 0)).all(axis=1)
    is_never_correct = is_answered & ~is_constant & (max_observed < max_indices)
    is_rounded = [
        (np.take(item.score_categories, by_item[index]) < response_matrix[:, index] - 1e-6).any()
        for index, item in enumerate(blueprint.items)
    ]
    yield from _warn_if_any(FitWarningCode.UNANSWERED_ITEMS, compress(item_ids, ~is_answered))
    yield from _warn_if_any(FitWarningCode.CONSTANT_ITEMS, compress(item_ids, is_constant))
    if not spec.has_partial_credit:
        never_correct = compress(item_ids, is_never_correct)
        yield from _warn_if_any(FitWarningCode.NEVER_CORRECT_ITEMS, never_correct)
    yield from _warn_if_any(FitWarningCode.ROUNDED_SCORES, compress(item_ids, is_rounded))


def _check_skills(
    spec: ModelSpec, blueprint: Blueprint, is_answered: BoolArray
) -> Iterator[FitWarning]:
    skills, q_matrix = blueprint.skills, blueprint.q_matrix[is_answered]
    is_measured = np.asarray(q_matrix.any(axis=0))
    items_without_skills = (item.id for item in blueprint.items if not item.skills)
    yield from _warn_if_any(FitWarningCode.ITEMS_WITHOUT_SKILLS, items_without_skills)
    yield from _warn_if_any(FitWarningCode.UNMEASURED_SKILLS, compress(skills, ~is_measured))
    skills_by_column = defaultdict(list)
    for skill, column in compress(zip(skills, q_matrix.T, strict=True), is_measured):
        skills_by_column[column.tobytes()].append(skill)
    for group in skills_by_column.values():
        if len(group) > 1:
            yield FitWarning(FitWarningCode.CONFOUNDED_SKILLS, tuple(group))
    if spec.family in {"dina", "dino"}:
        is_tested_alone = q_matrix[q_matrix.sum(axis=1) == 1].any(axis=0)
        never_alone = compress(skills, is_measured & ~is_tested_alone)
        yield from _warn_if_any(FitWarningCode.INCOMPLETE_Q_MATRIX, never_alone)


def _check_covariates(
    spec: ModelSpec, fit: FitResult, covariate_names: tuple[str, ...]
) -> Iterator[FitWarning]:
    used_names = {table.name for table in fit.model.covariate_tables}
    yield from _warn_if_any(
        FitWarningCode.CONSTANT_COVARIATES
        if spec.uses_covariates
        else FitWarningCode.UNUSED_COVARIATES,
        (name for name in covariate_names if name not in used_names),
    )
