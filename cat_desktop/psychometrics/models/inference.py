"""Inference on either kind of student model.

Throughout, `response_matrix` has shape (student_count, item_count) and holds scores, with NaN for
an item that was not administered.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.psychometrics.models import table_inference
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_inference import Covariates as Covariates
from cat_desktop.psychometrics.models.table_inference import TablePosterior

Posterior = TablePosterior | MasteryPosterior

ResponseHistory = Sequence[tuple[str, float | None]]
"""One student's (item id, score) pairs in administration order. A voided item's score is None."""

_CHUNK_CELL_COUNT = 1 << 20


class Diagnosis(NamedTuple):
    """The posterior summaries of a group of students."""

    skill_estimates: FloatArray
    """Shape (student_count, reported_variable_count)."""
    max_score_probabilities: FloatArray
    """Shape (student_count, item_count)."""
    expected_skill_scores: FloatArray
    """Shape (student_count, skill_count)."""


def get_batch_size(model: StudentModel) -> int:
    """Return the number of students whose posteriors fit in `_CHUNK_CELL_COUNT` cells."""
    if isinstance(model, MasteryNetwork):
        cell_count = len(model.structure.edge_items) * model.probabilities.shape[1]
    else:
        cell_count = max(len(model.prior), len(get_outcome_matrix(model).item_by_column))
    return max(1, _CHUNK_CELL_COUNT // max(cell_count, 1))


def iter_batches(
    model: StudentModel, student_count: int, covariates: Covariates | None = None
) -> Iterator[tuple[slice, Covariates]]:
    """Yield slices of `get_batch_size` students, each with its slice of `covariates`."""
    batch_size = get_batch_size(model)
    for start in range(0, student_count, batch_size):
        chunk = slice(start, min(start + batch_size, student_count))
        yield chunk, {name: values[chunk] for name, values in (covariates or {}).items()}


def to_covariate_batch(covariates: Mapping[str, str] | None) -> Covariates:
    """Convert one student's `covariates` to a batch of size 1."""
    return {name: [value] for name, value in (covariates or {}).items()}


def compute_posterior(
    model: StudentModel, response_matrix: FloatArray, covariates: Covariates | None = None
) -> Posterior:
    """Return the posterior of each row of `response_matrix`.

    To bound memory for many students, use `iter_batches` or `diagnose_students`.
    """
    if isinstance(model, MasteryNetwork):
        return MasteryPosterior(model, response_matrix)
    probabilities = table_inference.compute_posterior(model, response_matrix, covariates)
    return TablePosterior(model, probabilities)


def encode_history(model: StudentModel, history: ResponseHistory) -> tuple[IntArray, FloatArray]:
    """Return the item indices and scores of `history`. An unknown item gives -1 and NaN."""
    item_indices = np.array(
        [model.blueprint.index_by_item_id.get(item_id, -1) for item_id, _ in history], np.intp
    )
    scores = np.array([score for _, score in history], dtype=np.float64)
    return item_indices, np.where(item_indices < 0, np.nan, scores)


def to_response_matrix(model: StudentModel, history: ResponseHistory) -> FloatArray:
    """Return one student's `history` as scores of shape (1, item_count)."""
    item_indices, scores = encode_history(model, history)
    response_matrix = np.full((1, len(model.blueprint.items)), np.nan)
    response_matrix[0, item_indices[item_indices >= 0]] = scores[item_indices >= 0]
    return response_matrix


def compute_history_posterior(
    model: StudentModel, history: ResponseHistory, covariates: Mapping[str, str] | None = None
) -> Posterior:
    """Return one student's posterior after `history`."""
    response_matrix = to_response_matrix(model, history)
    return compute_posterior(model, response_matrix, to_covariate_batch(covariates))


def compute_expected_proportions(posterior: Posterior, item_indices: Sequence[int]) -> FloatArray:
    """Return the expected proportion of the score on `item_indices`, shape (student_count,)."""
    items = posterior.model.blueprint.items
    max_total = sum(items[index].max_score for index in item_indices)
    return np.asarray(posterior.expected_scores[:, item_indices].sum(axis=1) / (max_total or 1))


def compute_expected_skill_scores(posterior: Posterior) -> FloatArray:
    """Return the expected proportion score on each skill's items: (student_count, skill_count).

    A skill with no items gets the proportion score on the whole test.
    """
    blueprint = posterior.model.blueprint
    q_matrix = (blueprint.q_matrix | ~blueprint.q_matrix.any(axis=0)).astype(np.float64)
    max_scores = np.array([item.max_score for item in blueprint.items]) @ q_matrix
    return np.asarray(posterior.expected_scores @ q_matrix / np.where(max_scores, max_scores, 1))


def diagnose_students(
    model: StudentModel,
    response_matrix: FloatArray,
    covariates: Covariates | None = None,
    progress: Progress = ignore_progress,
) -> Diagnosis:
    """Compute the `Diagnosis` of every row of `response_matrix`, in bounded memory."""
    column_counts = (
        len(model.skill_names),
        len(model.blueprint.items),
        len(model.blueprint.skills),
    )
    diagnosis = Diagnosis(
        *(np.empty((len(response_matrix), column_count)) for column_count in column_counts)
    )
    for chunk, chunk_covariates in iter_batches(model, len(response_matrix), covariates):
        posterior = compute_posterior(model, response_matrix[chunk], chunk_covariates)
        diagnosis.skill_estimates[chunk] = posterior.skill_estimates
        diagnosis.max_score_probabilities[chunk] = posterior.max_score_probabilities
        diagnosis.expected_skill_scores[chunk] = compute_expected_skill_scores(posterior)
        progress(chunk.stop / len(response_matrix))
    return diagnosis
