"""Monte Carlo simulation of adaptive tests on the production engine."""

import time
from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.custom_selector import Selector
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.examinee_batch import ExamineeBatch
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.adaptive.selection_criteria import break_ties, mask_maxima
from cat_desktop.psychometrics.adaptive.sequential_tests import (
    can_run_sequentially,
    run_sequentially,
)
from cat_desktop.psychometrics.adaptive.step import STOP_REASONS
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.studies.simulated_students import sample_students

CLASS_SIZE = 30
_SEQUENTIAL_BATCH_SIZE = 64
OVERUSE_THRESHOLD, UNDERUSE_THRESHOLD = 0.2, 0.02


@dataclass(frozen=True, eq=False)
class SimulationResult:
    """The accuracy, length and exposure statistics of one simulation."""

    config: AdaptiveConfig
    skills: tuple[str, ...]
    """The reported variables that the test targeted."""
    pattern_accuracy: float
    skill_accuracy: tuple[float, ...]
    """The proportion of correct classifications for each of `skills`."""
    lengths: IntArray
    """(student_count,): the length of each test."""
    exposure_rates: FloatArray
    """(usable_item_count,): the proportion of students who received each item."""
    stop_reasons: dict[str, int]
    seconds: float

    @property
    def mean_length(self) -> float:
        return float(self.lengths.mean())

    @property
    def sd_length(self) -> float:
        return float(self.lengths.std(ddof=1)) if len(self.lengths) > 1 else 0.0

    @property
    def chi_squared(self) -> float:
        """The scaled χ² of Chang and Ying (1999): Σ (rate − L/J)² / (L/J)."""
        uniform_rate = self.exposure_rates.mean()
        return (
            float(np.square(self.exposure_rates - uniform_rate).sum() / uniform_rate)
            if uniform_rate
            else 0.0
        )

    @property
    def overlap(self) -> float:
        """The mean number of items that two students share, divided by the mean length."""
        student_count = len(self.lengths)
        if student_count < 2 or not self.mean_length:
            return 0.0
        overlap_sum = (
            student_count * (self.exposure_rates @ self.exposure_rates) / self.mean_length - 1
        )
        return max(float(overlap_sum) / (student_count - 1), 0.0)

    @property
    def max_exposure(self) -> float:
        return float(self.exposure_rates.max())

    @property
    def overused(self) -> int:
        return int((self.exposure_rates > OVERUSE_THRESHOLD).sum())

    @property
    def underused(self) -> int:
        return int((self.exposure_rates < UNDERUSE_THRESHOLD).sum())

    @property
    def reached_certainty(self) -> float | None:
        """The proportion of tests that stopped at the threshold, or None for a fixed length."""
        if self.config.stopping_rule == "length":
            return None
        return self.stop_reasons.get(self.config.stopping_rule, 0) / len(self.lengths)


def run_simulation(
    model: StudentModel,
    config: AdaptiveConfig,
    student_count: int,
    seed: int,
    *,
    class_size: int = CLASS_SIZE,
    custom_selector: Selector | None = None,
    progress: Progress = ignore_progress,
) -> SimulationResult:
    """Test `student_count` simulated students in consecutive classes of `class_size`.

    The students of one class start simultaneously, and all classes share the exposure counts.
    A `custom_selector` replaces `config.selector`.
    """
    start_time = time.perf_counter()
    engine = Engine(model, config, custom_selector)
    population = sample_students(model, student_count, seed)
    exposure_counts = ExposureCounts.create_empty(len(model.blueprint.items))
    max_batch_size = inference.get_batch_size(model)
    # Without exposure control, batch size does not affect the tests, so use the largest.
    batch_size = (
        min(class_size, max_batch_size) if engine.context.strategy.control else max_batch_size
    )
    is_sequential = class_size == 1 and can_run_sequentially(engine.context)
    if is_sequential:
        batch_size = min(_SEQUENTIAL_BATCH_SIZE, max_batch_size)
    lengths, stop_reasons = np.zeros((2, student_count), dtype=np.intp)
    true_levels = population.get_levels(engine.context.skills)
    estimated_levels = np.zeros_like(true_levels)
    for block in _split_range(0, student_count, max_batch_size // batch_size * batch_size):
        # The padding column maps item -1 (finished) to outcome -1 (no response).
        outcomes = np.pad(population.sample_outcomes(block), ((0, 0), (0, 1)), constant_values=-1)
        for chunk in _split_range(block.start, block.stop, batch_size):
            seeds, rows = population.seeds[chunk], np.arange(chunk.start, chunk.stop) - block.start
            if is_sequential:
                batch = ExamineeBatch(engine.context, seeds, exposure_counts)
                run_sequentially(batch, exposure_counts, outcomes[rows])
                progress(chunk.start / student_count)
            else:
                batch = engine.start_batch(seeds, exposure_counts=exposure_counts)
                while (items := batch.select_items())[items.argmax()] >= 0:
                    batch.record_outcomes(outcomes[rows, items])
                    progress(chunk.start / student_count)
                exposure_counts.finish_tests(batch.administered, batch.chooser.rejected)
            lengths[chunk], stop_reasons[chunk] = batch.lengths, batch.stopping.reason_codes
            estimated_levels[chunk] = _classify_students(batch, population.tie_breakers[chunk])
    progress(1)
    is_correct = estimated_levels == true_levels
    counts = np.bincount(stop_reasons, minlength=len(STOP_REASONS)).tolist()
    return SimulationResult(
        engine.config,
        engine.context.skills,
        float(is_correct.all(axis=1).mean()),
        tuple(is_correct.mean(axis=0).tolist()),
        lengths,
        exposure_counts.use_counts[engine.context.constraints.is_usable] / student_count,
        {reason: count for reason, count in zip(STOP_REASONS, counts, strict=True) if count},
        time.perf_counter() - start_time,
    )


def _split_range(start: int, stop: int, size: int) -> list[slice]:
    return [slice(first, min(first + size, stop)) for first in range(start, stop, size)]


def _classify_students(batch: ExamineeBatch, tie_breakers: FloatArray) -> IntArray:
    """Return the levels of the modal pattern, or else the marginal modes.

    Those apply under the "skills" rule, and always under the mastery network.
    """
    is_network = isinstance(batch.context.model, MasteryNetwork)
    if is_network or batch.context.config.stopping_rule == "skills":
        marginals = batch.posterior.compute_skill_marginals()
        return np.column_stack(
            [break_ties(mask_maxima(levels), tie_breakers) for levels in marginals]
        )
    is_modal = mask_maxima(batch.posterior.compute_pattern_probabilities())
    modal_patterns = break_ties(is_modal, tie_breakers)
    return np.column_stack(np.unravel_index(modal_patterns, batch.context.patterns.shape))
