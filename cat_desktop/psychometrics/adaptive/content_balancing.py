"""Content balancing: keeps the minimum item count per skill and the minimum length feasible.

Counting is not enough when there are multi-skill items, enemies and testlets. Instead, a search
finds a *plan*, a set of units that removes every deficit, and a unit is allowed only if it is
compatible with that plan.

A *filler* is a standalone item without enemies. Fillers can pad a test to any length up to their
number, so the minimum length is treated as one more deficit: the items that the other units must
supply beyond the fillers.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray

_MAX_BACKTRACK_COUNT = 2000


@dataclass(frozen=True, eq=False)
class ContentBalancer:
    """Restricts selection to the units that keep the content constraints feasible."""

    required_counts: IntArray
    """(skill_count,): the minimum number of items on each skill."""
    skill_counts: IntArray
    """(unit_count, skill_count): the number of each unit's items that require each skill."""
    unit_sizes: IntArray
    enemies_by_unit: dict[int, list[int]]
    min_length: int

    def restrict_units(
        self,
        allowed: BoolArray,
        unseen: BoolArray,
        deficits: IntArray,
        length_deficits: IntArray,
        capacities: IntArray,
        is_ready_to_stop: BoolArray,
    ) -> None:
        """Remove from `allowed`, in place, the units that would make the constraints infeasible.

        Args:
            allowed: (student_count, unit_count), the candidate units.
            unseen: (student_count, unit_count), the units that plans should prefer.
            deficits: (student_count, skill_count), the items still required on each skill.
            length_deficits: (student_count,), the items still required by `min_length`.
            capacities: (student_count,), the items left before the maximum length.
            is_ready_to_stop: (student_count,), true where only a deficit prolongs the test.
                Such a student is allowed only units that reduce a deficit.
        """
        if not np.count_nonzero(deficits) and not np.count_nonzero(length_deficits > 0):
            return
        has_deficit = deficits.any(axis=1)
        is_at_risk = has_deficit & (
            is_ready_to_stop | ((deficits.sum(axis=1) + 1) * self.unit_sizes.max() > capacities)
        )
        if self._non_filler_sizes.any():
            fillers = allowed & unseen & self._is_filler
            is_at_risk |= fillers.sum(axis=1) < length_deficits
            if self.enemies_by_unit:
                is_at_risk[has_deficit] |= (
                    fillers[has_deficit] @ self._float_skill_counts < deficits[has_deficit]
                ).any(axis=1)
        for student in np.flatnonzero(is_at_risk):
            student_allowed, student_deficits = allowed[student], deficits[student]
            feasible = self._find_feasible_units(
                student_deficits,
                int(length_deficits[student]),
                student_allowed,
                unseen[student],
                int(capacities[student]),
            )
            useful = student_allowed & (self._float_skill_counts @ student_deficits > 0)
            # If no plan exists (after a config change or a voided item), reduce the deficits.
            for candidates in (
                feasible & useful if is_ready_to_stop[student] else feasible,
                useful,
            ):
                if candidates.any():
                    allowed[student] = candidates
                    break

    def is_feasible(self, allowed: BoolArray, capacity: int) -> bool:
        """Return whether at most `capacity` items from `allowed` can meet every requirement."""
        all_deficits = self._append_length_deficit(self.required_counts, self.min_length, allowed)
        return self._find_plan(all_deficits, allowed, capacity) is not None

    def _append_length_deficit(
        self, deficits: IntArray, length_deficit: int, units: BoolArray
    ) -> IntArray:
        """Return the skill deficits and then the length deficit, shape (skill_count + 1,)."""
        return np.append(
            deficits, max(length_deficit - int(np.count_nonzero(units & self._is_filler)), 0)
        )

    def _find_feasible_units(
        self,
        deficits: IntArray,
        length_deficit: int,
        allowed: BoolArray,
        unseen: BoolArray,
        capacity: int,
    ) -> BoolArray:
        """Return the units compatible with a plan, preferring plans with fewer seen units."""
        allowed_unseen = allowed & unseen
        unavoidable = self.skill_counts[
            :, allowed_unseen @ self._float_skill_counts < deficits
        ].any(axis=1)
        fallbacks = [
            (allowed_unseen, length_deficit),
            (allowed_unseen | allowed & unavoidable, length_deficit),
            (allowed, length_deficit),
            (allowed, 0),
        ]
        for units, length in fallbacks:
            all_deficits = self._append_length_deficit(deficits, length, units)
            if (plan := self._find_plan(all_deficits, units, capacity)) is not None:
                return units & self._find_compatible_units(plan, all_deficits, capacity)
        return np.zeros_like(allowed)

    @cached_property
    def _float_skill_counts(self) -> FloatArray:
        """`skill_counts` for matrix products, which BLAS does not compute for integers."""
        return self.skill_counts.astype(np.float64)

    @cached_property
    def _is_filler(self) -> BoolArray:
        return np.asarray((self.unit_sizes == 1) & (self._enemy_counts == 0))

    @cached_property
    def _non_filler_sizes(self) -> IntArray:
        """(unit_count,): the size of each unit, or 0 for a filler."""
        return np.where(self._is_filler, 0, self.unit_sizes)

    @cached_property
    def _contributions(self) -> IntArray:
        """(unit_count, skill_count + 1): how much each unit reduces each deficit."""
        return np.column_stack([self.skill_counts, self._non_filler_sizes])

    def _find_compatible_units(
        self, plan: list[int], deficits: IntArray, capacity: int
    ) -> BoolArray:
        """Return a mask of the units that can be added to `plan` or replace one of its units."""
        conflicts = np.zeros((len(plan), len(self.unit_sizes)), dtype=np.bool_)
        for index, unit in enumerate(plan):
            conflicts[index, self.enemies_by_unit.get(unit, [])] = True
        conflict_counts = conflicts.sum(axis=0)
        spare_capacity = capacity - self.unit_sizes[plan].sum()
        is_compatible: BoolArray = (self.unit_sizes <= spare_capacity) & (conflict_counts == 0)
        residual_deficits = (
            deficits - self._contributions[plan].sum(axis=0) + self._contributions[plan]
        )
        for unit, conflict, residual in zip(plan, conflicts, residual_deficits, strict=True):
            can_replace = (self.unit_sizes <= spare_capacity + self.unit_sizes[unit]) & (
                conflict_counts == conflict
            )
            is_compatible |= can_replace & (
                self._contributions[:, residual > 0] >= residual[residual > 0]
            ).all(axis=1)
        return is_compatible

    def _find_plan(self, deficits: IntArray, allowed: BoolArray, capacity: int) -> list[int] | None:
        """Search depth-first for units that remove `deficits` within `capacity` items."""
        if not deficits.any():
            return []
        plan: list[int] = []
        branches = [self._iterate_branches(deficits, np.flatnonzero(allowed), capacity)]
        backtrack_count = 0
        while branches and backtrack_count < _MAX_BACKTRACK_COUNT:
            branch = next(branches[-1], None)
            if branch is None:
                branches.pop()
                plan = plan[:-1]
                backtrack_count += 1
                continue
            unit, deficits, units, capacity = branch
            plan.append(unit)
            if not deficits.any():
                return plan
            branches.append(self._iterate_branches(deficits, units, capacity))
        return None

    def _iterate_branches(
        self, deficits: IntArray, units: IntArray, capacity: int
    ) -> Iterator[tuple[int, IntArray, IntArray, int]]:
        """Yield each unit that covers the tightest deficit, with the search state after it."""
        gains = np.minimum(self._contributions[units], deficits)
        totals, sizes = gains.sum(axis=1), self.unit_sizes[units]
        gain_per_item = np.where(sizes <= capacity, totals / sizes, 0)
        is_candidate = gain_per_item > 0
        slack = np.where(deficits > 0, gains[is_candidate].sum(axis=0) - deficits, np.inf)
        if (
            slack.min() < 0
            or max(deficits.sum() / gain_per_item.max(), deficits.max()) > capacity + 1e-9
        ):
            return
        candidates = np.flatnonzero(is_candidate & (gains[:, slack.argmin()] > 0))
        conflicts_per_item = (self._enemy_counts[units[candidates]] + 1) / sizes[candidates]
        for index in candidates[np.lexsort((conflicts_per_item, -gain_per_item[candidates]))]:
            if not is_candidate[index]:
                continue
            unit, is_candidate[index] = int(units[index]), False
            remaining_units = units[is_candidate]
            if unit in self.enemies_by_unit:
                remaining_units = remaining_units[
                    (remaining_units[:, None] != self.enemies_by_unit[unit]).all(axis=1)
                ]
            yield unit, deficits - gains[index], remaining_units, capacity - int(sizes[index])
            if unit not in self.enemies_by_unit:
                # This unit failed, so prune every unit that it dominates in gain and size.
                is_candidate &= (gains > gains[index]).any(axis=1) | (sizes < sizes[index])

    @cached_property
    def _enemy_counts(self) -> IntArray:
        return np.array(
            [len(self.enemies_by_unit.get(unit, ())) for unit in range(len(self.unit_sizes))]
        )
