"""The public functions that fit, apply, check, save and load a model. See docs/api.md."""

from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting.diagnostics.report import Diagnostics, compute_diagnostics
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL, get_model_spec
from cat_desktop.psychometrics.fitting.result import FitResult, FitWarning, FitWarningCode
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.models.serialization import model_to_json, read_model
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.validation import (
    validate_covariates,
    validate_model,
    validate_responses,
    validate_seed,
    validate_standard,
    validate_training_data,
)

__all__ = [
    "Blueprint",
    "Diagnostics",
    "FitResult",
    "FitWarning",
    "FitWarningCode",
    "ItemSpec",
    "StudentModel",
    "diagnose_fit",
    "estimate_skills",
    "fit_model",
    "load_model",
    "save_model",
]


def fit_model(
    responses: ArrayLike,
    q_matrix: ArrayLike | Blueprint | None = None,
    model: str = DEFAULT_MODEL,
    *,
    regularized: bool = True,
    covariates: object = None,
    standard: float = DEFAULT_STANDARD,
    seed: int = 0,
) -> FitResult:
    """Fit a student model to item scores.

    Args:
        responses: A DataFrame or array of scores, shape (student_count, item_count), with NaN
            where an item was not administered.
        q_matrix: A DataFrame or array of 0 and 1, shape (item_count, skill_count). Items are
            matched by label if both arguments have labels, and otherwise by position. A
            `Blueprint` also declares score categories and prerequisites. None means no skills.
        model: A model id, such as "recommended", "dina", "2pl" or "b3".
        regularized: False gives the maximum likelihood estimate.
        covariates: A DataFrame, or a mapping from name to one value per row of `responses`.
            Only the models whose id ends in "+" use it.
        standard: The proportion of a skill's score that counts as mastery. Only "recommended"
            uses it.
        seed: Seeds the random starts. Equal seeds give equal fits.

    Returns:
        The fitted model, its fit statistics and any warnings about the data.

    Raises:
        TypeError: An argument has the wrong type.
        ValueError: An argument is invalid, or `model` cannot be fitted to these data.
    """
    if not isinstance(model, str):
        raise TypeError(f"model must be a model id such as 'dina', got {type(model).__name__}")
    if not isinstance(regularized, bool | np.bool_):
        raise TypeError(f"regularized must be True or False, got {regularized!r}")
    blueprint, response_matrix = validate_training_data(responses, q_matrix)
    covariate_values = validate_covariates(covariates, len(response_matrix))
    try:
        check_model_inputs(model, blueprint, bool(covariate_values))
        return fit_blueprint(
            model,
            blueprint,
            response_matrix,
            covariates=covariate_values,
            regularized=bool(regularized),
            seed=validate_seed(seed),
            standard=validate_standard(standard),
        )
    except UserError as error:
        raise ValueError(f"cannot fit model={model!r}: {error}") from None


def check_model_inputs(model_id: str, blueprint: Blueprint, has_covariates: bool) -> None:
    """Name the missing parameter. `find_unmet_requirement` names the app's files and flags."""
    spec = get_model_spec(model_id)
    if spec.requires_skills and not blueprint.q_matrix.any():
        raise ValueError(f"model={model_id!r} requires a q_matrix in which an item has a skill")
    if spec.uses_prerequisites and not blueprint.prerequisites:
        raise ValueError(
            f"model={model_id!r} requires q_matrix to be a Blueprint with prerequisites"
        )
    if spec.uses_covariates and not has_covariates:
        raise ValueError(f"model={model_id!r} requires covariates, but none were given")


def estimate_skills(
    model: StudentModel, responses: ArrayLike, *, covariates: object = None
) -> FloatArray:
    """Return each student's posterior skill estimates.

    Args:
        model: A fitted or loaded model.
        responses: A DataFrame or array of scores, shape (student_count, item_count), with NaN
            where an item was not administered. Labelled columns may be in any order.
        covariates: As for `fit_model`. Those that `model` does not use are ignored.

    Returns:
        Shape (student_count, skill_count), with columns in the order of `model.skill_names`. A
        value is the probability of mastery, or the expected level scaled to [0, 1] for a
        variable with more than two levels.
    """
    response_matrix = validate_responses(validate_model(model), responses)
    covariate_values = validate_covariates(covariates, len(response_matrix))
    return inference.diagnose_students(model, response_matrix, covariate_values).skill_estimates


def diagnose_fit(
    model: StudentModel, responses: ArrayLike, *, covariates: object = None
) -> Diagnostics:
    """Return item fit, classification reliability and Q-matrix conflicts.

    The parameters are those of `estimate_skills`.
    """
    response_matrix = validate_responses(validate_model(model), responses)
    if np.isnan(response_matrix).all():
        raise ValueError(f"responses has no observed score; its shape is {response_matrix.shape}")
    covariate_values = validate_covariates(covariates, len(response_matrix))
    return compute_diagnostics(model, response_matrix, covariate_values)


def save_model(model: StudentModel, path: str | PathLike[str]) -> None:
    """Write `model` to `path` as JSON, in the format that the commands and the app read."""
    Path(path).write_text(model_to_json(validate_model(model)), encoding="utf-8")


def load_model(path: str | PathLike[str]) -> StudentModel:
    """Read the model file at `path`.

    Raises:
        OSError: The file cannot be opened.
        ValueError: The file is not a valid model, or has a newer format version.
    """
    try:
        return read_model(Path(path))
    except UserError as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise ValueError(f"cannot load path={str(path)!r}: {error}") from None
