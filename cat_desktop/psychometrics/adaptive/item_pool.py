"""Tracks which items each student in a batch can still receive."""

import numpy as np

from cat_desktop.common.array_types import BoolArray, IntArray
from cat_desktop.psychometrics.adaptive.context import SelectionContext
from cat_desktop.psychometrics.adaptive.rows import Rows
from cat_desktop.psychometrics.adaptive.stopping import StoppingState


class ItemPool:
    """The per-student state of the test's `Constraints`.

    Args:
        available: (student_count, item_count), the items that may be selected. None means all.
        seen: (student_count, item_count), items from earlier tests, which are selected last.

    Attributes:
        administered: (student_count, item_count), the items with a recorded response.
        next_testlet_item: (student_count,), the item that must come next, or -1.
        deficits: (student_count, skill_count), the items still required on each skill. It has no
            columns if the test has no content balancer.
    """

    def __init__(
        self,
        context: SelectionContext,
        student_count: int,
        available: BoolArray | None,
        seen: BoolArray | None,
    ) -> None:
        self._context, constraints = context, context.constraints
        self.administered = np.zeros((student_count, len(constraints.is_usable)), dtype=np.bool_)
        self.next_testlet_item = np.full(student_count, -1)
        balancer = constraints.content_balancer
        required_counts = balancer.required_counts if balancer else np.zeros(0, np.intp)
        self.deficits = required_counts[None].repeat(student_count, axis=0)
        if available is None:
            self._open_units = constraints.is_selectable[None].repeat(student_count, axis=0)
        else:
            self._open_units = constraints.get_complete_units(available)
        self._unseen_units = None if seen is None else constraints.get_complete_units(~seen)

    def mark_administered(self, row_indices: IntArray, items: IntArray) -> None:
        """Close each of `items`, and its enemies, for the corresponding student."""
        constraints = self._context.constraints
        units = constraints.unit_of_item[items]
        self.administered[row_indices, items] = True
        self._open_units[row_indices, units] = False
        if constraints.has_testlets:
            self.next_testlet_item[row_indices] = constraints.next_testlet_item[items]
        if enemies_by_unit := constraints.enemies_by_unit:
            for row, unit in zip(row_indices.tolist(), units.tolist(), strict=True):
                if unit in enemies_by_unit:
                    self._open_units[row, enemies_by_unit[unit]] = False

    def reduce_deficits(self, rows: Rows, items: IntArray) -> None:
        """Count one scored item for each student in `rows` toward its skills' minimums."""
        if self.deficits.size:
            skill_counts = self._context.model.blueprint.q_matrix[items]
            self.deficits[rows] = np.maximum(self.deficits[rows] - skill_counts, 0)

    def restore_history(self, items: IntArray, is_scored: BoolArray) -> None:
        """Record all earlier `items` of a batch of one. An item that the model lacks is -1."""
        known_items = items[items >= 0]
        self.mark_administered(np.zeros_like(known_items), known_items)
        if len(items):
            successors = self._context.constraints.next_testlet_item
            next_item = successors[items[-1]] if items[-1] >= 0 else -1
            self.next_testlet_item[0] = -1 if self.administered[0, next_item] else next_item
        if self.deficits.size:
            skill_counts = self._context.model.blueprint.q_matrix[items[is_scored]].sum(axis=0)
            self.deficits = np.maximum(self.deficits - skill_counts, 0)

    def withdraw_items(self, is_withdrawn: BoolArray) -> None:
        """Remove items, given a mask (student_count, item_count). Call before each selection.

        A testlet with a withdrawn item is not started. One that is in progress skips that item.
        """
        constraints, next_items = self._context.constraints, self.next_testlet_item
        rows, items = is_withdrawn.nonzero()
        self._open_units[rows, constraints.unit_of_item[items]] = False
        all_rows = np.arange(len(next_items))
        while (must_skip := (next_items >= 0) & is_withdrawn[all_rows, next_items]).any():
            next_items[must_skip] = constraints.next_testlet_item[next_items[must_skip]]
        if len(rows := np.flatnonzero(is_withdrawn.any(axis=1) & self.deficits.any(axis=1))):
            open_items = self._open_units[rows][:, constraints.unit_of_item] & constraints.is_usable
            self.deficits[rows] *= open_items @ self._context.model.blueprint.q_matrix

    def mask_obligations(self) -> BoolArray | None:
        """Return which students are inside a testlet or have a deficit, or None if none can."""
        constraints = self._context.constraints
        if not (constraints.has_testlets or constraints.content_balancer):
            return None
        return np.asarray((self.next_testlet_item >= 0) | self.deficits.any(axis=1))

    def mask_eligible_items(self, rows: Rows, stopping: StoppingState) -> BoolArray:
        """Return the items that can be selected next, shape (row_count, item_count).

        The result may be a view of internal state, and must not be modified.
        """
        constraints, eligible = self._context.constraints, self._open_units[rows]
        if constraints.has_testlets or constraints.content_balancer:
            lengths = stopping.lengths[rows]
            capacities = self._context.config.max_length - lengths
            eligible = eligible & (constraints.unit_sizes <= capacities[:, None])
        if constraints.content_balancer:
            is_between_units = self.next_testlet_item[rows] < 0
            constraints.content_balancer.restrict_units(
                eligible,
                eligible if self._unseen_units is None else self._unseen_units[rows],
                self.deficits[rows] * is_between_units[:, None],
                (constraints.min_length - lengths) * is_between_units,
                capacities,
                stopping.is_ready_to_stop(rows),
            )
        if self._unseen_units is not None:
            unseen = eligible & self._unseen_units[rows]
            eligible = np.where(unseen.any(axis=1, keepdims=True), unseen, eligible)
        if constraints.has_testlets:
            next_items = self.next_testlet_item[rows]
            testlet_rows = (next_items >= 0).nonzero()[0]
            eligible[testlet_rows] = False
            eligible[testlet_rows, next_items[testlet_rows]] = True
        return eligible
