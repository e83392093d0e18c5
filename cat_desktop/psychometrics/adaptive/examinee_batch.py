"""Advances the tests of many students in lockstep: one in a live test, thousands in a study."""

from collections.abc import Sequence

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.context import SelectionContext
from cat_desktop.psychometrics.adaptive.custom_selector import CustomCriterion, SelectionState
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.adaptive.history_groups import HistoryGroups
from cat_desktop.psychometrics.adaptive.item_chooser import ItemChooser
from cat_desktop.psychometrics.adaptive.item_pool import ItemPool
from cat_desktop.psychometrics.adaptive.network_posterior import NetworkPosterior
from cat_desktop.psychometrics.adaptive.rows import ALL_ROWS, Rows, compress_rows
from cat_desktop.psychometrics.adaptive.search_selectors import compute_stratum_distances
from cat_desktop.psychometrics.adaptive.stopping import StoppingState
from cat_desktop.psychometrics.models.inference import Covariates

_CHUNK_CELL_COUNT = 1 << 16
"""The number of (student, outcome column) cells per criterion call, sized for the CPU cache."""


class ExamineeBatch:
    """Coordinates the posterior, item pool, stopping state and item chooser of some students.

    Create one with `Engine.start_batch`. Then alternate `select_items` with `record_scores` or
    `record_outcomes` until every selected item is -1.
    """

    def __init__(
        self,
        context: SelectionContext,
        seeds: Sequence[int],
        exposure_counts: ExposureCounts,
        covariates: Covariates | None = None,
        available: BoolArray | None = None,
        seen: BoolArray | None = None,
        initial_ability: float | None = None,
    ) -> None:
        student_count, strategy = len(seeds), context.strategy
        self.context = context
        self.posterior = context.create_posterior(student_count, covariates, initial_ability)
        self.pool = ItemPool(context, student_count, available, seen)
        self.stopping = StoppingState(context, student_count)
        if covariates:
            self.stopping.update_certainties(self.posterior, ALL_ROWS)
        self.chooser = ItemChooser(
            context, seeds, exposure_counts, self.stopping, self.pool.administered
        )
        self._outcomes = context.outcomes
        self._row_indices = np.arange(student_count)
        depends_only_on_history = not (
            covariates
            or strategy.is_stochastic
            or strategy.control
            or available is not None
            or seen is not None
        )
        self._groups = (
            HistoryGroups(student_count) if depends_only_on_history and student_count > 1 else None
        )

    @property
    def lengths(self) -> IntArray:
        """(student_count,): the number of recorded responses, including voided ones."""
        return self.stopping.lengths

    @property
    def administered(self) -> BoolArray:
        """(student_count, item_count): the items with a recorded response."""
        return self.pool.administered

    def select_items(self, only_row: int | None = None) -> IntArray:
        """Return each student's next item index, or -1 if stopped, and count its exposure.

        With `only_row`, every other student gets -1.
        """
        active_rows = self.stopping.stop_finished_tests(self.pool.mask_obligations())
        if only_row is not None:
            active_rows = active_rows[active_rows == only_row]
        items = np.empty_like(self._row_indices)
        items.fill(-1)
        chunk_size = _CHUNK_CELL_COUNT // len(self._outcomes.item_by_column) or 1
        if self._groups is None:
            for start in range(0, len(active_rows), chunk_size):
                rows = compress_rows(active_rows[start : start + chunk_size])
                items[rows] = self._select_chunk(rows, rows, None)
        else:
            for chunk in self._groups.iter_chunks(active_rows, chunk_size):
                representatives, members, group_indices = chunk
                items[members] = self._select_chunk(representatives, members, group_indices)
        return items

    def record_scores(self, items: IntArray, scores: FloatArray) -> None:
        """Record one response per student. Both arrays have shape (student_count,).

        Item -1 means no response. A NaN score voids the item: it counts only toward the length.
        """
        is_scored = (items >= 0) & ~np.isnan(scores)
        columns = np.full(len(items), -1)
        columns[is_scored] = self._outcomes.get_column_indices(items[is_scored], scores[is_scored])
        voided_rows = np.flatnonzero((items >= 0) & ~is_scored)
        if len(voided_rows):
            self.stopping.lengths[voided_rows] += 1
            self.pool.mark_administered(voided_rows, items[voided_rows])
            self._groups = None
        self.record_outcomes(columns)

    def record_outcomes(self, columns: IntArray) -> None:
        """Record one column of `context.outcomes` per student, or -1 for no response."""
        row_indices = (columns >= 0).nonzero()[0]
        columns, rows = columns[row_indices], compress_rows(row_indices)
        items = self._outcomes.item_by_column[columns]
        self.stopping.lengths[rows] += 1
        self.pool.mark_administered(row_indices, items)
        self.pool.reduce_deficits(rows, items)
        if self._groups is not None:
            self._groups.split_groups(row_indices, columns)
        self.posterior.update(rows, columns)
        self.stopping.update_certainties(self.posterior, rows)

    def restore_history(self, items: IntArray, scores: FloatArray) -> None:
        """Record all earlier responses of a batch of one, as `inference.encode_history` gives."""
        self.stopping.lengths += len(items)
        streams = self.chooser.streams
        if len(items) >= streams.step_keys.shape[1]:
            streams.generate_steps(len(items) + 1)
        is_scored = ~np.isnan(scores)
        self.pool.restore_history(items, is_scored)
        columns = self._outcomes.get_column_indices(items[is_scored], scores[is_scored])
        self.posterior.update_student(0, columns)
        self.stopping.update_certainties(self.posterior, ALL_ROWS)

    def _select_chunk(
        self, representatives: Rows, members: Rows, group_indices: IntArray | None
    ) -> IntArray:
        """Return the items of `members`, evaluating the criterion only for `representatives`."""
        chooser, row_indices = self.chooser, self._row_indices[members]
        tie_breakers = chooser.streams.tie_breakers[row_indices, self.stopping.lengths[members]]
        eligible = self.pool.mask_eligible_items(representatives, self.stopping)
        values = self._evaluate_criterion(representatives, eligible, tie_breakers[:, 1])
        if (control := self.context.strategy.control) is None:
            return chooser.choose_independently(
                row_indices, values, eligible, tie_breakers[:, 0], group_indices
            )
        return np.array(chooser.choose_in_order(control, row_indices, values, tie_breakers[:, 0]))

    def _evaluate_criterion(
        self, rows: Rows, eligible: BoolArray, tie_breakers: FloatArray
    ) -> FloatArray:
        """Return shape (row_count, item_count), with negative infinity where not `eligible`."""
        strategy = self.context.strategy
        if strategy.criterion is None:
            assert isinstance(self.posterior, NetworkPosterior)
            values = self.posterior.evaluate(self.context.config.selector, rows)
        elif isinstance(strategy.criterion, CustomCriterion):
            values = strategy.criterion.evaluate(self._build_selection_state(rows, eligible))
        else:
            values = strategy.criterion(self.posterior.get_view(rows, tie_breakers))
        values = self.context.constraints.average_by_unit(values)
        if strategy.strata is not None:
            row_indices = self._row_indices[rows].tolist()
            progress = np.array([self.stopping.compute_progress(row) for row in row_indices])
            values -= compute_stratum_distances(strategy.strata, progress)
        np.putmask(values, ~eligible, -np.inf)
        return values

    def _build_selection_state(self, rows: Rows, eligible: BoolArray) -> SelectionState:
        constraints = self.context.constraints
        # An eligible testlet is scored by the mean of all its items, so they all need a value.
        candidates = eligible | eligible[:, constraints.unit_of_item] & constraints.is_usable
        administered = self.pool.administered[rows].copy()
        return SelectionState(
            self.context.model, self.context.skills, administered, candidates, self.posterior, rows
        )
