"""The complete diagnostics of a fit, for any model family."""

from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    SkillDiagnostics,
    compute_skill_diagnostics,
)
from cat_desktop.psychometrics.fitting.diagnostics.held_out import (
    create_holdout,
)
from cat_desktop.psychometrics.fitting.diagnostics.item_fit import (
    ItemDiagnostics,
    compute_item_diagnostics,
)
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import (
    ResponseSample,
    select_covariate_rows,
)
from cat_desktop.psychometrics.fitting.diagnostics.q_matrix_validation import (
    QMatrixConflict,
    find_q_matrix_conflicts,
)
from cat_desktop.psychometrics.fitting.diagnostics.residuals import compute_residuals
from cat_desktop.psychometrics.fitting.diagnostics.score_moments import compute_score_moments
from cat_desktop.psychometrics.fitting.fit import fit_folds
from cat_desktop.psychometrics.models.inference import Covariates
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

_MAX_VALIDATED_SKILLS = 30
"""The Q-matrix check tries every skill on every item, so it is skipped above this."""
_MAX_STUDENTS = 4000
_MAX_CELLS = 50_000_000
"""Maximum student_count × state_count. Above either limit, a seeded random sample is used."""
_NETWORK_CELLS_PER_SKILL = 5000
"""The number of table states that cost as much as one skill of the mastery network."""


@dataclass(frozen=True)
class Diagnostics:
    """Item fit, classification reliability and Q-matrix conflicts."""

    items: tuple[ItemDiagnostics, ...]
    """In the order of `model.blueprint.items`."""
    skills: tuple[SkillDiagnostics, ...]
    """In the order of `model.skill_names`."""
    q_matrix_conflicts: tuple[QMatrixConflict, ...]
    sample_size: int


def compute_diagnostics(
    model: StudentModel,
    response_matrix: FloatArray,
    covariates: Covariates | None = None,
    progress: Progress = ignore_progress,
) -> Diagnostics:
    """Check `model` against `response_matrix` (student_count, item_count), NaN where missing."""
    sample = _sample_students(model, response_matrix, covariates or {})
    holdout = create_holdout(model, sample)
    residuals = compute_residuals(model, sample, holdout, create_stage_progress(progress, 0, 3))
    response_counts = (~np.isnan(response_matrix)).sum(axis=0).tolist()
    items = tuple(
        compute_item_diagnostics(item.id, moments, index, residuals, response_counts[index])
        for index, (item, moments) in enumerate(
            zip(model.blueprint.items, compute_score_moments(model), strict=True)
        )
    )
    skills = compute_skill_diagnostics(model, sample, create_stage_progress(progress, 1, 3))
    q_matrix_progress = create_stage_progress(progress, 2, 3)
    if not 1 < len(model.blueprint.skills) <= _MAX_VALIDATED_SKILLS:
        conflicts: tuple[QMatrixConflict, ...] = ()
    elif any(skill.name in model.blueprint.skills for skill in skills):
        conflicts = find_q_matrix_conflicts(model, holdout, residuals, q_matrix_progress)
    else:
        # A unidimensional model does not use the Q-matrix, so the default model validates it.
        all_students = np.ones((1, len(sample.response_matrix)), dtype=np.bool_)
        (fit,) = fit_folds(
            "recommended",
            model.blueprint,
            sample.response_matrix,
            all_students,
            progress=create_stage_progress(q_matrix_progress, 0, 2),
        )
        conflicts = compute_diagnostics(
            fit.model,
            sample.response_matrix,
            progress=create_stage_progress(q_matrix_progress, 1, 2),
        ).q_matrix_conflicts
    return Diagnostics(items, skills, conflicts, len(sample.response_matrix))


def _sample_students(
    model: StudentModel, response_matrix: FloatArray, covariates: Covariates
) -> ResponseSample:
    row_indices = np.flatnonzero(~np.isnan(response_matrix).all(axis=1))
    if not len(row_indices):
        raise UserError("There are no answers to check the model against.")
    max_sample_size = min(
        _MAX_STUDENTS,
        _MAX_CELLS
        // (
            len(model.prior)
            if isinstance(model, TableModel)
            else _NETWORK_CELLS_PER_SKILL * len(model.skill_names)
        ),
    )
    if len(row_indices) > max_sample_size:
        row_indices = np.sort(
            np.random.default_rng(0).choice(row_indices, max_sample_size, replace=False)
        )
    return ResponseSample(
        response_matrix[row_indices], select_covariate_rows(covariates, row_indices)
    )
