"""Applies the stopping rule to each student in a batch."""

import numpy as np

from cat_desktop.common.array_types import BoolArray, IntArray
from cat_desktop.psychometrics.adaptive.context import BatchPosterior, SelectionContext
from cat_desktop.psychometrics.adaptive.exposure_control import find_max
from cat_desktop.psychometrics.adaptive.rows import ALL_ROWS, Rows
from cat_desktop.psychometrics.adaptive.selection_criteria import TIE_TOLERANCE
from cat_desktop.psychometrics.adaptive.step import STOP_REASONS

_MAX_LENGTH_CODE, _EXHAUSTED_CODE = STOP_REASONS.index("length"), STOP_REASONS.index("exhausted")


class StoppingState:
    """How far each student's test has progressed, and whether it has stopped.

    Attributes:
        lengths: (student_count,), the number of responses, including voided ones.
        reason_codes: (student_count,), indices into `STOP_REASONS`. 0 means active.
    """

    def __init__(self, context: SelectionContext, student_count: int) -> None:
        self._context, self._config = context, context.config
        self._threshold = context.config.threshold - TIE_TOLERANCE
        if context.config.stopping_rule == "length":
            self._threshold = np.inf
        self.lengths = np.zeros(student_count, dtype=np.intp)
        self.reason_codes = np.zeros(student_count, dtype=np.intp)
        self._certainties = np.full(student_count, context.prior_certainty)

    def update_certainties(self, posterior: BatchPosterior, rows: Rows) -> None:
        """Read the certainties of `rows` from `posterior`. A fixed-length test needs none."""
        if (stopping_rule := self._config.stopping_rule) != "length":
            self._certainties[rows] = posterior.compute_certainty(stopping_rule, rows)

    def is_ready_to_stop(self, rows: Rows) -> BoolArray:
        """Return which of `rows` have reached both the threshold and the minimum length."""
        is_certain = self._certainties[rows] >= self._threshold
        return is_certain & (self.lengths[rows] >= self._context.constraints.min_length)

    def stop_finished_tests(self, has_obligation: BoolArray | None) -> IntArray:
        """Stop the tests that meet the rule, and return the row indices of the active ones.

        `has_obligation` (student_count,) marks the tests that only the maximum length can stop.
        """
        config = self._config
        if not len(self.lengths):
            return np.zeros(0, dtype=np.intp)
        # Checking the maxima first skips the masks on most steps of a small batch.
        if find_max(self.lengths) >= config.max_length:
            self.reason_codes[self.lengths >= config.max_length] = _MAX_LENGTH_CODE
        if find_max(self._certainties) >= self._threshold:
            should_stop = self.is_ready_to_stop(ALL_ROWS)
            if has_obligation is not None:
                should_stop &= ~has_obligation
            self.reason_codes[should_stop] = STOP_REASONS.index(config.stopping_rule)
        return (self.reason_codes == 0).nonzero()[0]

    def update_test(self, row: int, length: int, certainty: float) -> bool:
        """Set the progress of one test with no obligations, and return whether that stops it."""
        config = self._config
        self.lengths[row], self._certainties[row] = length, certainty
        is_ready = certainty >= self._threshold and length >= self._context.constraints.min_length
        if is_ready:
            self.reason_codes[row] = STOP_REASONS.index(config.stopping_rule)
        elif length >= config.max_length:
            self.reason_codes[row] = _MAX_LENGTH_CODE
        else:
            return False
        return True

    def mark_exhausted(self, row_indices: IntArray | int) -> None:
        """Stop the tests at `row_indices` because they have no eligible item."""
        self.reason_codes[row_indices] = _EXHAUSTED_CODE

    def compute_progress(self, row: int) -> float:
        """Return x / L, or the proportion of the way from prior to threshold if that is larger."""
        config = self._config
        length_progress: float = self.lengths.item(row) / config.max_length
        if config.stopping_rule == "length":
            return length_progress
        prior_certainty = self._context.prior_certainty
        if prior_certainty >= config.threshold:
            return length_progress
        certainty_gain: float = self._certainties.item(row) - prior_certainty
        return max(length_progress, min(certainty_gain / (config.threshold - prior_certainty), 1))
