"""Model selection: fits and checks the model to use, and compares it with other candidates.

Only the default model judges against a standard, which no gain in log-loss replaces. Where it is a
candidate, the recommendation therefore does not wait for the comparison.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import select_covariate_rows
from cat_desktop.psychometrics.fitting.diagnostics.report import Diagnostics, compute_diagnostics
from cat_desktop.psychometrics.fitting.fit import fit_blueprint, fit_folds
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL, get_model_spec
from cat_desktop.psychometrics.fitting.result import FitResult
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.inference import Covariates
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.studies.cross_validation import (
    Evaluation,
    evaluate_models,
    split_folds,
)
from cat_desktop.psychometrics.studies.post_hoc_simulation import (
    DEFAULT_CONFIG,
    StoppingMetrics,
    compute_prior_losses,
    compute_reserved_losses,
)

MIN_RESPONSE_COUNT = 20
"""The minimum number of responses to the median administered item."""

_MAX_COMPARED_STUDENT_COUNT = 5000
_TRIAL_FOLD_COUNT = 5
_MIN_INFORMATIVE_LOSS_DECREASE = 0.005


@dataclass(frozen=True, eq=False)
class HeldOutTrial:
    """Adaptive tests of students who were left out of a fit, replayed on their own responses."""

    stopping: StoppingMetrics
    loss_decrease: float
    """How far a student's other responses lower the mean log-loss on the reserved ones."""


@dataclass(frozen=True, eq=False)
class Recommendation:
    """The selected model, and the evidence on it."""

    fit: FitResult
    """The selected model, fitted to every student."""
    diagnostics: Diagnostics
    trial: HeldOutTrial | None
    """None if there were too few responses to leave any out."""
    candidate_ids: tuple[str, ...]
    evaluations: tuple[Evaluation, ...]
    """The result of `ModelSelector.compare_models`. Empty if the selection did not need it."""
    median_response_count: int
    """The median number of responses per item, over the items that have any."""

    @property
    def has_insufficient_data(self) -> bool:
        """Whether `median_response_count` is below `MIN_RESPONSE_COUNT`."""
        return self.median_response_count < MIN_RESPONSE_COUNT

    @property
    def has_uninformative_responses(self) -> bool:
        """Whether a student's responses barely improve the prediction of their other responses."""
        return self.trial is not None and self.trial.loss_decrease < _MIN_INFORMATIVE_LOSS_DECREASE


def get_candidate_ids(blueprint: Blueprint, has_covariates: bool = False) -> tuple[str, ...]:
    """Return the default model and the strongest model of each simpler family."""
    latent_class_id = (
        "n3" if any(len(item.score_categories) > 2 for item in blueprint.items) else "b3"
    )
    model_ids = [DEFAULT_MODEL, "2pl", latent_class_id]
    if 0 < blueprint.q_matrix.any(axis=0).sum() <= 10:
        model_ids.append("dina")
    return (*model_ids, latent_class_id + "+") if has_covariates else tuple(model_ids)


@dataclass(frozen=True, eq=False)
class ModelSelector:
    """Recommends and compares models of one data set, with the options of `evaluate_models`."""

    blueprint: Blueprint
    response_matrix: FloatArray
    """Shape (student_count, item_count), with NaN where not administered."""
    covariates: Covariates | None = None
    model_ids: Sequence[str] = ()
    """The candidates. Empty for `get_candidate_ids`."""
    fold_count: int = 10
    regularized: bool = True
    seed: int = 0
    standard: float = DEFAULT_STANDARD

    @cached_property
    def _candidate_ids(self) -> tuple[str, ...]:
        model_ids = tuple(get_model_spec(model_id).id for model_id in self.model_ids)
        return model_ids or get_candidate_ids(self.blueprint, bool(self.covariates))

    @cached_property
    def _sample_indices(self) -> IntArray:
        """The students to cross-validate on. Empty if there are too few responses for that."""
        response_counts = np.count_nonzero(~np.isnan(self.response_matrix), axis=1)
        indices = np.random.default_rng(self.seed).permutation(np.flatnonzero(response_counts))
        indices = np.sort(indices[:_MAX_COMPARED_STUDENT_COUNT])
        return indices if len(indices) > 1 and response_counts[indices].max() > 1 else indices[:0]

    @property
    def _max_replay_count(self) -> int:
        """Limit the replayed students, since skills multiply the cost."""
        return int(np.clip(1400 / 2 ** (len(self.blueprint.skills) / 2), 20, 600))

    def recommend_model(self, progress: Progress = ignore_progress) -> Recommendation:
        """Fit and check the default model or, if it is no candidate, the best predictor."""
        evaluations: tuple[Evaluation, ...] = ()
        model_id = DEFAULT_MODEL if DEFAULT_MODEL in self._candidate_ids else self._candidate_ids[0]
        if model_id != DEFAULT_MODEL and len(self._candidate_ids) > 1:
            evaluations = self.compare_models(create_stage_progress(progress, 0, 2))
            model_id = evaluations[0].model_id if evaluations else model_id
            progress = create_stage_progress(progress, 1, 2)
        fit = fit_blueprint(
            model_id,
            self.blueprint,
            self.response_matrix,
            covariates=self.covariates,
            regularized=self.regularized,
            seed=self.seed,
            standard=self.standard,
            progress=create_stage_progress(progress, 0, 3),
        )
        diagnostics = compute_diagnostics(
            fit.model, self.response_matrix, self.covariates, create_stage_progress(progress, 1, 3)
        )
        trial = self._run_trial(model_id, create_stage_progress(progress, 2, 3))
        response_counts = np.count_nonzero(~np.isnan(self.response_matrix), axis=0)
        median_count = int(np.median(response_counts[response_counts > 0]))
        return Recommendation(
            fit, diagnostics, trial, self._candidate_ids, evaluations, median_count
        )

    def compare_models(self, progress: Progress = ignore_progress) -> tuple[Evaluation, ...]:
        """Cross-validate the candidates, best first. Empty if there are too few responses."""
        if not len(indices := self._sample_indices):
            return ()
        evaluations = evaluate_models(
            self._candidate_ids,
            self.blueprint,
            self.response_matrix[indices],
            covariates=select_covariate_rows(self.covariates, indices),
            fold_count=min(self.fold_count, len(indices)),
            regularized=self.regularized,
            seed=self.seed,
            standard=self.standard,
            max_step_count=DEFAULT_CONFIG.max_length,
            max_replay_count=self._max_replay_count,
            progress=progress,
        )
        return tuple(sorted(evaluations, key=lambda evaluation: evaluation.common_log_loss))

    def _run_trial(self, model_id: str, progress: Progress) -> HeldOutTrial | None:
        """Replay about `_max_replay_count` students, fitting only the folds that hold them."""
        if not len(indices := self._sample_indices):
            return None
        fold_count = min(_TRIAL_FOLD_COUNT, len(indices))
        covariates = select_covariate_rows(self.covariates, indices)
        students, training_masks, _ = split_folds(
            self.response_matrix[indices], covariates, fold_count, self.seed
        )
        needed_count = max(1, round(fold_count * self._max_replay_count / len(indices)))
        training_masks = training_masks[:needed_count]
        fits = fit_folds(
            model_id,
            self.blueprint,
            students.response_matrix,
            training_masks,
            covariates=covariates,
            regularized=self.regularized,
            seed=self.seed,
            standard=self.standard,
            progress=create_stage_progress(progress, 0, 2),
        )
        stopping, decreases = StoppingMetrics(), []
        for fold, (fit, training_mask) in enumerate(zip(fits, training_masks, strict=True)):
            held_out = students.take_rows(np.flatnonzero(~training_mask))
            decreases.append(
                compute_prior_losses(fit.model, held_out)
                - compute_reserved_losses(fit.model, held_out)
            )
            order = np.random.default_rng(self.seed).permutation(len(held_out.response_matrix))
            stopping.replay_students(
                fit.model,
                held_out.take_rows(order[: self._max_replay_count]),
                create_stage_progress(progress, len(fits) + fold, 2 * len(fits)),
            )
        return HeldOutTrial(stopping, float(np.concatenate(decreases).mean()))
