"""Cross-validation of adaptive tests replayed on real responses (Plajner and Vomlel, 2015, §5).

The paper's success ratio is computed on each model's own outcomes and unadministered items, so it
cannot rank models. The reserved log-loss can: a quarter of each student's responses, the same for
every model, is hidden from the selector, and the model predicts whether each earned `max_score`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.adaptive.custom_selector import Selector
from cat_desktop.psychometrics.fitting.fit import fit_folds
from cat_desktop.psychometrics.fitting.model_registry import find_unmet_requirement, get_model_spec
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.inference import Covariates
from cat_desktop.psychometrics.models.mastery_network.network import (
    DEFAULT_STANDARD,
    MasteryNetwork,
)
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import EPSILON
from cat_desktop.psychometrics.studies.post_hoc_simulation import (
    REPLAY_SELECTOR,
    HeldOutData,
    ReplayMetrics,
    compute_reserved_losses,
)

RESERVED_PROPORTION = 0.25


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The cross-validation results of one model. Curves are indexed by step; 0 is the prior."""

    model_id: str
    success_ratio: FloatArray
    """The proportion of unadministered items whose modal outcome was the observed one."""
    log_loss: FloatArray
    """The log-loss of the observed outcomes of the unadministered items."""
    reserved_log_loss: FloatArray
    """The log-loss of scoring `max_score` on the reserved items. Comparable across models."""
    student_losses: FloatArray
    """The reserved log-loss given all other responses, for each student with a reserved one."""
    administration_rates: FloatArray
    """(item_count, step_count): the proportion of students who received each item at each step."""
    lengths: IntArray
    """The test length of each replayed student under the default stopping rule."""
    certain_student_rate: float
    """The proportion of replayed students whose test stopped by reaching the threshold."""
    certain_skill_rate: float
    """The proportion of their skill classifications that met the threshold at the last step."""
    mean_zero_count: float
    """The number of zeros in the probability tables, averaged over folds."""
    sparsity: float
    """The mean proportion of zeros in a table row."""
    converged: bool

    @property
    def common_log_loss(self) -> float:
        """The mean of `student_losses`, by which models are ranked."""
        return float(self.student_losses.mean())


def evaluate_models(
    model_ids: Sequence[str],
    blueprint: Blueprint,
    response_matrix: FloatArray,
    *,
    covariates: Covariates | None = None,
    fold_count: int = 10,
    regularized: bool = True,
    seed: int = 0,
    standard: float = DEFAULT_STANDARD,
    selector: str | Selector = REPLAY_SELECTOR,
    max_step_count: int | None = None,
    max_replay_count: int | None = None,
    progress: Progress = ignore_progress,
) -> list[Evaluation]:
    """Cross-validate each of `model_ids` on the same folds and reserved responses.

    Args:
        response_matrix: (student_count, item_count) scores, NaN where not administered.
        selector: Selects the items of the replayed tests. It does not affect `common_log_loss`.
        max_step_count: Limits the length of the curves, but not `common_log_loss`.
        max_replay_count: Limits the students behind the curves, but not `common_log_loss`.

    Raises:
        UserError: If a model does not suit the data, or the data cannot fill the folds.
    """
    specs = {spec.id: spec for spec in map(get_model_spec, model_ids)}
    if not specs:
        raise UserError("Name at least one model to evaluate.")
    for spec in specs.values():
        if reason := find_unmet_requirement(spec, blueprint, bool(covariates)):
            raise UserError(reason)
    all_students, training_masks, order = split_folds(response_matrix, covariates, fold_count, seed)
    is_replayed = np.isin(np.arange(len(response_matrix)), order[:max_replay_count])
    results = []
    for index, spec in enumerate(specs.values()):
        model_progress = create_stage_progress(progress, index, len(specs))
        fits = fit_folds(
            spec.id,
            blueprint,
            response_matrix,
            training_masks,
            covariates=covariates,
            regularized=regularized,
            seed=seed,
            standard=standard,
            progress=create_stage_progress(model_progress, 0, 2),
        )
        metrics = ReplayMetrics(response_matrix, max_step_count)
        losses = np.empty(len(response_matrix))
        for fold, fit in enumerate(fits):
            test_indices = np.flatnonzero(~training_masks[fold])
            losses[test_indices] = compute_reserved_losses(
                fit.model, all_students.take_rows(test_indices)
            )
            fold_progress = create_stage_progress(
                create_stage_progress(model_progress, 1, 2), fold, fold_count
            )
            metrics.replay_students(
                fit.model,
                all_students.take_rows(test_indices[is_replayed[test_indices]]),
                fold_progress,
                selector,
            )
        mean_zero_count, sparsity = np.mean([compute_sparsity(fit.model) for fit in fits], axis=0)
        results.append(
            Evaluation(
                spec.id,
                *metrics.compute_curves(),
                losses[all_students.reserved.any(axis=1)],
                metrics.administration_counts / max(len(metrics.stopping.lengths), 1),
                np.array(metrics.stopping.lengths, dtype=np.intp),
                metrics.stopping.certain_student_rate,
                metrics.stopping.certain_skill_rate,
                float(mean_zero_count),
                float(sparsity),
                all(fit.converged for fit in fits),
            )
        )
    return results


def split_folds(
    response_matrix: FloatArray, covariates: Covariates | None, fold_count: int, seed: int
) -> tuple[HeldOutData, BoolArray, IntArray]:
    """Deal the students of `response_matrix` (student_count, item_count) into random folds.

    Returns:
        Every student with their reserved responses; the training masks, shape (fold_count,
        student_count); and the students with a response, in the order in which they were dealt.
    """
    rng = np.random.default_rng(seed)
    order = _shuffle_students(response_matrix, fold_count, rng)
    training_masks = np.ones((fold_count, len(response_matrix)), dtype=np.bool_)
    training_masks[np.arange(len(order)) % fold_count, order] = False
    students = HeldOutData(
        response_matrix,
        sample_reserved_mask(response_matrix, rng),
        covariates or {},
        np.arange(len(response_matrix)) + (seed % 2**31 << 32),
    )
    return students, training_masks, order


def _shuffle_students(
    response_matrix: FloatArray, fold_count: int, rng: np.random.Generator
) -> IntArray:
    response_counts = (~np.isnan(response_matrix)).sum(axis=1)
    student_indices = np.flatnonzero(response_counts)
    if not 2 <= fold_count <= len(student_indices):
        raise UserError(
            "{students} students with answers cannot be split into {folds} folds. "
            "Cross-validation needs at least 2 folds, and a student for each.",
            students=len(student_indices),
            folds=fold_count,
        )
    if response_counts.max() < 2:
        raise UserError(
            "Cross-validation predicts a student's answers from their others, and nobody here "
            "has more than one."
        )
    return rng.permutation(student_indices)


def sample_reserved_mask(response_matrix: FloatArray, rng: np.random.Generator) -> BoolArray:
    """Return a mask of a random quarter of each student's responses, but never the only one.

    The mask has the shape of `response_matrix`, (student_count, item_count).
    """
    is_observed = ~np.isnan(response_matrix)
    response_counts = is_observed.sum(axis=1, keepdims=True)
    reserved_counts = np.where(
        response_counts > 1, np.ceil(response_counts * RESERVED_PROPORTION), 0
    )
    ranks = (
        np.where(is_observed, rng.random(response_matrix.shape), 2).argsort(axis=1).argsort(axis=1)
    )
    return np.asarray(ranks < reserved_counts)


def compute_sparsity(model: StudentModel) -> tuple[int, float]:
    """Return the paper's AZT and AS: the count of zeros and their mean proportion per row.

    Any probability of `model` below `EPSILON`, which inference floors, counts as zero. The mastery
    network's curves have a floor, so it has none.
    """
    if isinstance(model, MasteryNetwork):
        return 0, 0.0
    tables = [table.probabilities for table in model.item_tables]
    tables += [table.probabilities for table in model.covariate_tables]
    zero_masks = [table < EPSILON for table in tables]
    row_sparsities = np.concatenate([table.mean(axis=1) for table in zero_masks])
    return sum(int(table.sum()) for table in zero_masks), float(row_sparsities.mean())
