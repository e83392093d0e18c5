"""Post-hoc simulation: replays held-out responses through the engine and scores its predictions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.constraints import DEFAULT_MIN_LENGTH
from cat_desktop.psychometrics.adaptive.custom_selector import Selector, apply_selector
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import (
    encode_outcomes,
    get_outcome_by_score,
    select_covariate_rows,
)
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import compute_floored_log

DEFAULT_CONFIG = AdaptiveConfig()
REPLAY_SELECTOR = "entropy"
"""The selector of Plajner and Vomlel (2015)."""


@dataclass(frozen=True, eq=False)
class HeldOutData:
    """The students of a test fold. `reserved` masks the responses hidden from the selector."""

    response_matrix: FloatArray
    reserved: BoolArray
    covariates: inference.Covariates
    seeds: IntArray

    def take_rows(self, row_indices: IntArray) -> HeldOutData:
        """Return the data of the students at `row_indices`."""
        covariates = select_covariate_rows(self.covariates, row_indices)
        return HeldOutData(
            self.response_matrix[row_indices],
            self.reserved[row_indices],
            covariates,
            self.seeds[row_indices],
        )

    def iter_batches(self, batch_size: int) -> Iterator[HeldOutData]:
        """Yield consecutive subsets of at most `batch_size` students."""
        for start in range(0, len(self.response_matrix), batch_size):
            yield self.take_rows(
                np.arange(start, min(start + batch_size, len(self.response_matrix)))
            )

    @property
    def visible_responses(self) -> FloatArray:
        return np.where(self.reserved, np.nan, self.response_matrix)


def compute_reserved_losses(model: StudentModel, students: HeldOutData) -> FloatArray:
    """Return each student's log-loss on the reserved items, given all other responses."""
    losses = []
    for batch in students.iter_batches(inference.get_batch_size(model)):
        posterior = inference.compute_posterior(model, batch.visible_responses, batch.covariates)
        is_max_score = encode_outcomes(model, batch.response_matrix) == _get_top_outcomes(model)
        losses.append(
            _compute_max_score_loss(posterior.max_score_probabilities, is_max_score, batch.reserved)
        )
    return np.concatenate(losses)


def compute_prior_losses(model: StudentModel, students: HeldOutData) -> FloatArray:
    """Return each student's log-loss on the reserved items, given none of their responses."""
    reserved_responses = np.where(students.reserved, students.response_matrix, np.nan)
    return compute_reserved_losses(model, replace(students, response_matrix=reserved_responses))


def create_replay_engine(
    model: StudentModel, step_count: int, selector: str | Selector = REPLAY_SELECTOR
) -> Engine:
    """Return an engine whose tests run for `step_count` items, or until a student has none left."""
    # Target only skills with observed items, since no response could inform the others.
    items = zip(model.blueprint.items, model.response_counts, strict=True)
    measured = {skill for item, count in items if count for skill in item.skills}
    config = AdaptiveConfig(
        stopping_rule="length",
        max_length=step_count,
        min_items_per_skill=0,
        skills=tuple(sorted(measured)),
    )
    return Engine(model, *apply_selector(config, selector))


class StoppingMetrics:
    """Accumulates where the default stopping rule would have ended replayed tests."""

    def __init__(self) -> None:
        self.lengths: list[int] = []
        self._certain_student_count, self._certain_skill_rate_sum = 0, 0.0

    @property
    def certain_student_rate(self) -> float:
        """The proportion of students whose test stopped by reaching the threshold."""
        return self._certain_student_count / max(len(self.lengths), 1)

    @property
    def certain_skill_rate(self) -> float:
        """The proportion of skill classifications that met the threshold at the last step."""
        return self._certain_skill_rate_sum / max(len(self.lengths), 1)

    def replay_students(
        self, model: StudentModel, students: HeldOutData, progress: Progress
    ) -> None:
        """Test `students` adaptively under `model`, and record where their tests would end."""
        step_count = min(DEFAULT_CONFIG.max_length, len(model.blueprint.items))
        engine, replayed_count = create_replay_engine(model, step_count), 0
        for batch in students.iter_batches(inference.get_batch_size(model)):
            certainties = []
            for examinees in engine.replay_responses(
                batch.response_matrix, batch.seeds.tolist(), batch.covariates
            ):
                certainties.append(examinees.posterior.compute_skill_certainties())
                progress(replayed_count / len(students.response_matrix))
            self.record_tests(np.array(certainties), batch.response_matrix)
            replayed_count += len(batch.response_matrix)

    def record_tests(self, certainties: FloatArray, response_matrix: FloatArray) -> None:
        """Apply the rule to `certainties`, shape (step_count + 1, student_count, skill_count)."""
        is_certain, steps = certainties >= DEFAULT_CONFIG.threshold, np.arange(len(certainties))
        response_counts = np.count_nonzero(~np.isnan(response_matrix), axis=1)
        max_lengths = np.minimum(response_counts, min(DEFAULT_CONFIG.max_length, len(steps) - 1))
        can_stop = (
            is_certain.all(axis=2)
            & (steps[:, None] >= np.minimum(DEFAULT_MIN_LENGTH, max_lengths))
            & (steps[:, None] <= max_lengths)
        )
        has_stopped = can_stop.any(axis=0)
        self.lengths += np.where(has_stopped, can_stop.argmax(axis=0), max_lengths).tolist()
        self._certain_student_count += int(has_stopped.sum())
        self._certain_skill_rate_sum += float(is_certain[-1].mean(axis=1).sum())


class ReplayMetrics:
    """Accumulates one model's prediction metrics by step, over all folds."""

    def __init__(self, response_matrix: FloatArray, max_step_count: int | None) -> None:
        max_response_count = int((~np.isnan(response_matrix)).sum(axis=1).max())
        self._step_count = min(max_response_count, max_step_count or max_response_count)
        # Rows: success ratio, log-loss and reserved log-loss. Columns: steps.
        self._sums, self._student_counts = np.zeros((2, 3, self._step_count + 1))
        self.administration_counts = np.zeros((response_matrix.shape[1], self._step_count))
        self.stopping = StoppingMetrics()

    def compute_curves(self) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Return the mean success ratio, log-loss and reserved log-loss at each step."""
        success, loss, reserved = (
            sums[student_counts > 0] / student_counts[student_counts > 0]
            for sums, student_counts in zip(self._sums, self._student_counts, strict=True)
        )
        return success, loss, reserved

    def replay_students(
        self,
        model: StudentModel,
        students: HeldOutData,
        progress: Progress,
        selector: str | Selector = REPLAY_SELECTOR,
    ) -> None:
        """Test `students` adaptively under `model` and `selector`, and accumulate their metrics."""
        engine, replayed_count = create_replay_engine(model, self._step_count, selector), 0
        for batch in students.iter_batches(max(inference.get_batch_size(model) // 2, 1)):
            for _ in self._replay_batch(engine, batch):
                progress(replayed_count / len(students.response_matrix))
            replayed_count += len(batch.response_matrix)

    def _replay_batch(self, engine: Engine, batch: HeldOutData) -> Iterator[None]:
        """Test each student twice in one batch: with all items, and without the reserved ones."""
        model, student_count = engine.model, len(batch.response_matrix)
        outcomes = encode_outcomes(model, batch.response_matrix)
        top_outcomes = _get_top_outcomes(model)
        doubled = batch.take_rows(np.tile(np.arange(student_count), 2))
        response_matrix = np.vstack([batch.response_matrix, batch.visible_responses])
        previously_administered: BoolArray = np.zeros(outcomes.shape, dtype=np.bool_)
        certainties = []
        for step, examinees in enumerate(
            engine.replay_responses(response_matrix, doubled.seeds.tolist(), doubled.covariates)
        ):
            predictions = examinees.posterior.predict_outcomes()
            administered = examinees.administered[:student_count]
            self._score_predictions(
                step, predictions[:student_count], outcomes, (outcomes >= 0) & ~administered
            )
            max_score_probabilities = predictions[
                student_count:, np.arange(len(top_outcomes)), top_outcomes
            ]
            losses = _compute_max_score_loss(
                max_score_probabilities, outcomes == top_outcomes, batch.reserved
            )
            # A student with no items left stays in this curve with their last prediction.
            self._accumulate(2, step, losses, batch.reserved)
            if step:
                self.administration_counts[:, step - 1] += (
                    administered & ~previously_administered
                ).sum(axis=0)
            previously_administered = administered.copy()
            certainties.append(examinees.posterior.compute_skill_certainties(slice(student_count)))
            yield
        for later_step in range(len(certainties), self._step_count + 1):
            self._accumulate(2, later_step, losses, batch.reserved)
        self.stopping.record_tests(np.array(certainties), batch.response_matrix)

    def _score_predictions(
        self, step: int, predictions: FloatArray, outcomes: IntArray, is_unadministered: BoolArray
    ) -> None:
        observed = np.maximum(outcomes, 0)[..., None]
        likelihoods = np.take_along_axis(predictions, observed, axis=2)[..., 0]
        self._accumulate(
            0,
            step,
            _compute_masked_mean(predictions.argmax(axis=2) == outcomes, is_unadministered),
            is_unadministered,
        )
        self._accumulate(
            1,
            step,
            _compute_masked_mean(-compute_floored_log(likelihoods), is_unadministered),
            is_unadministered,
        )

    def _accumulate(
        self, curve_index: int, step: int, values: FloatArray, is_scored: BoolArray
    ) -> None:
        """Add `values` (student_count,) for the students with any true value in `is_scored`."""
        is_counted = is_scored.any(axis=1)
        self._sums[curve_index, step] += values[is_counted].sum()
        self._student_counts[curve_index, step] += is_counted.sum()


def _get_top_outcomes(model: StudentModel) -> IntArray:
    """Return the outcome of each item's `max_score`, shape (item_count,)."""
    item_indices = range(len(model.blueprint.items))
    return np.array([get_outcome_by_score(model, index)[-1] for index in item_indices])


def _compute_max_score_loss(
    predictions: FloatArray, is_max_score: BoolArray, reserved: BoolArray
) -> FloatArray:
    return _compute_masked_mean(
        -compute_floored_log(np.where(is_max_score, predictions, 1 - predictions)), reserved
    )


def _compute_masked_mean(values: FloatArray | BoolArray, mask: BoolArray) -> FloatArray:
    return np.asarray((values * mask).sum(axis=1) / np.maximum(mask.sum(axis=1), 1))
