"""Turns criterion values into selected items, applying exposure control and breaking ties."""

from collections.abc import Sequence

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.context import SelectionContext
from cat_desktop.psychometrics.adaptive.counter_rng import StudentStreams
from cat_desktop.psychometrics.adaptive.exposure_control import (
    ExposureControl,
    PenaltyControl,
    SelectionRequest,
    find_max,
    prioritize_least_used,
)
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.adaptive.selection_criteria import (
    TIE_TOLERANCE,
    break_tie,
    break_ties,
    mask_maxima,
)
from cat_desktop.psychometrics.adaptive.stopping import StoppingState


class ItemChooser:
    """Chooses items for the students with `seeds`, and counts each use in `exposure_counts`.

    A student with no eligible item gets item -1, and is marked as exhausted in `stopping`.

    Attributes:
        rejected: (student_count, item_count), the items that failed a Sympson–Hetter trial.
        is_capped: (student_count,), true if every eligible item was capped at the last step.
    """

    def __init__(
        self,
        context: SelectionContext,
        seeds: Sequence[int],
        exposure_counts: ExposureCounts,
        stopping: StoppingState,
        administered: BoolArray,
    ) -> None:
        item_count, control = len(context.model.blueprint.items), context.strategy.control
        self._context, self._counts, self._stopping = context, exposure_counts, stopping
        self._administered = administered
        self.streams = StudentStreams(
            seeds,
            step_count=min(context.config.max_length, item_count + 1),
            item_key_count=item_count if control and control.uses_item_keys else 0,
        )
        self.rejected = np.zeros((len(seeds), item_count), dtype=np.bool_)
        self.is_capped = np.zeros(len(seeds), dtype=np.bool_)

    def choose_independently(
        self,
        row_indices: IntArray,
        criterion_values: FloatArray,
        eligible: BoolArray,
        tie_breakers: FloatArray,
        group_indices: IntArray | None,
    ) -> IntArray:
        """Return the best item of each student at `row_indices`, ignoring exposure.

        Args:
            criterion_values: (group_count, item_count), negative infinity where not `eligible`.
            tie_breakers: (row_count,), uniform random numbers.
            group_indices: (row_count,), each student's row of `criterion_values`. None means that
                every student has their own row.
        """
        items = break_ties(mask_maxima(criterion_values), tie_breakers, group_indices)
        if group_indices is None:
            group_indices = np.arange(len(items))
        has_item = eligible[group_indices, items]
        self._stopping.mark_exhausted(row_indices[~has_item])
        self._count_uses(items[has_item])
        return np.where(has_item, items, -1)

    def choose_in_order(
        self,
        control: ExposureControl,
        row_indices: IntArray,
        criterion_values: FloatArray,
        tie_breakers: FloatArray,
    ) -> list[int]:
        """Return `choose_with_control` for each student at `row_indices`, in that order."""
        students = zip(row_indices.tolist(), criterion_values, tie_breakers.tolist(), strict=True)
        if self._context.strategy.max_exposure is not None or not isinstance(
            control, PenaltyControl
        ):
            return [self.choose_with_control(control, *student) for student in students]
        # A use changes the penalty of one item only, so the others need no recomputing.
        counts, items = self._counts, []
        penalty = control.compute_penalty_per_use(counts)
        penalties = counts.decayed_use_counts * penalty
        for row, values, tie_breaker in students:
            item = break_tie(values - penalties, tie_breaker)
            if values.item(item) == -np.inf:
                self._stopping.mark_exhausted(row)
                item = -1
            else:
                penalties[item] = penalties.item(item) + penalty
            items.append(item)
        self._count_uses([item for item in items if item >= 0])
        return items

    def _count_uses(self, items: IntArray | list[int]) -> None:
        use_counts = np.bincount(np.asarray(items, np.intp), minlength=len(self._counts.use_counts))
        self._counts.use_counts += use_counts
        self._counts.decayed_use_counts += use_counts

    def choose_with_control(
        self, control: ExposureControl, row: int, criterion_values: FloatArray, tie_breaker: float
    ) -> int:
        """Return the item of the student at `row`, given `criterion_values` (item_count,).

        The use is counted at once, so that it affects the next student as in a live class.
        """
        counts, stopping = self._counts, self._stopping
        priorities, max_use_count = criterion_values, np.inf
        if (max_exposure := self._context.strategy.max_exposure) is not None:
            student_count = max(counts.student_count, self._context.config.planned_student_count)
            max_use_count = max_exposure * student_count - TIE_TOLERANCE
            priorities = criterion_values.copy()
            np.putmask(priorities, counts.use_counts >= max_use_count, -np.inf)
        self.is_capped[row] = is_capped = find_max(priorities) == -np.inf
        if not is_capped:
            request = SelectionRequest(
                priorities,
                counts,
                max_use_count,
                stopping.compute_progress(row),
                self.streams.step_keys.item(row, stopping.lengths.item(row)),
                self.streams.item_keys[row],
                self.rejected[row],
                self._administered[row],
            )
            priorities = control.compute_priorities(request)
        elif find_max(criterion_values) > -np.inf:
            priorities = prioritize_least_used(criterion_values, counts)
        else:
            stopping.mark_exhausted(row)
            return -1
        item = break_tie(priorities, tie_breaker)
        counts.use_counts[item] += 1
        counts.decayed_use_counts[item] += 1
        return item
