"""Item exposure counts: keyed by item id for storage, and as arrays for the engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Literal

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.common.stored_model import StoredModel
from cat_desktop.psychometrics.adaptive import stored_keys
from cat_desktop.psychometrics.adaptive.step import Step

DECAY_FACTOR = 1 - 1 / 150
"""The factor applied to the decayed use counts each time a student starts. Without decay, last
year's counts would outweigh the current class, and a new item would be given to every student until
its count caught up.
"""


@dataclass
class ExposureCounts:
    """Exposure counts as arrays of shape (item_count,), in the model's item order."""

    use_counts: FloatArray
    decayed_use_counts: FloatArray
    finished_use_counts: FloatArray
    finished_selection_counts: FloatArray
    """Uses plus Sympson–Hetter rejections, over finished tests."""
    student_count: int = 0
    finished_student_count: int = 0

    @classmethod
    def create_empty(cls, item_count: int) -> ExposureCounts:
        """Return zero counts for `item_count` items."""
        return cls(*np.zeros((4, item_count)))

    @property
    def decayed_student_count(self) -> float:
        return (1 - DECAY_FACTOR**self.student_count) / (1 - DECAY_FACTOR)

    def start_tests(self, student_count: int) -> None:
        """Count `student_count` new students, and decay the use counts accordingly."""
        self.student_count += student_count
        self.decayed_use_counts *= DECAY_FACTOR**student_count

    def finish_tests(self, administered: BoolArray, rejected: BoolArray) -> None:
        """Count finished tests from two masks of shape (student_count, item_count)."""
        self.finished_student_count += len(administered)
        self.finished_use_counts += administered.sum(axis=0)
        self.finished_selection_counts += (administered | rejected).sum(axis=0)


class ActiveTest(StoredModel, alias_generator=stored_keys.ACTIVE_TEST):
    """The item ids administered and rejected so far in one unfinished test."""

    administered_items: list[str] = []
    rejected_items: list[str] = []


class ExposureRecord(StoredModel, alias_generator=stored_keys.EXPOSURE_RECORD):
    """The stored exposure counts of one bank. Updates are idempotent for each seed."""

    version: Literal[1] = stored_keys.EXPOSURE_VERSION
    student_count: int = 0
    """The number of students who have started a test."""
    use_counts: dict[str, int] = {}
    decayed_use_counts: dict[str, float] = {}
    rejection_counts: dict[str, int] = {}
    unfinished_student_count: int = 0
    unfinished_use_counts: dict[str, int] = {}
    active_tests: dict[int, ActiveTest] = {}
    """Keyed by seed. A call for one student needs only that student's entry to be loaded."""

    def start_test(self, seed: int) -> None:
        """Count the student with `seed`. Call before the student's first step."""
        if seed not in self.active_tests:
            self._get_or_create_test(seed)
            self.student_count += 1
            self.decayed_use_counts = {
                item_id: count * DECAY_FACTOR for item_id, count in self.decayed_use_counts.items()
            }

    def record_step(self, seed: int, step: Step) -> None:
        """Count the item that `step` administers to the student with `seed`."""
        if step.item_id is None:
            return
        # A finished test can be reopened, which must not count as a new student.
        test = self._get_or_create_test(seed)
        test.rejected_items += [
            item_id for item_id in step.rejected_items if item_id not in test.rejected_items
        ]
        if step.item_id not in test.administered_items:
            test.administered_items.append(step.item_id)
            self.use_counts[step.item_id] = self.use_counts.get(step.item_id, 0) + 1
            self.unfinished_use_counts[step.item_id] = (
                self.unfinished_use_counts.get(step.item_id, 0) + 1
            )
            self.decayed_use_counts[step.item_id] = self.decayed_use_counts.get(step.item_id, 0) + 1

    def finish_test(self, seed: int) -> None:
        """Mark the test with `seed` as finished, whatever its stop reason."""
        test = self.active_tests.pop(seed, None)
        if test is None:
            return
        self.unfinished_student_count -= 1
        for item_id in test.administered_items:
            self.unfinished_use_counts[item_id] -= 1
        for item_id in test.rejected_items:
            if item_id not in test.administered_items:
                self.rejection_counts[item_id] = self.rejection_counts.get(item_id, 0) + 1

    def _get_or_create_test(self, seed: int) -> ActiveTest:
        self.unfinished_student_count += seed not in self.active_tests
        return self.active_tests.setdefault(seed, ActiveTest())

    def get_exposure_rate(self, item_id: str) -> float:
        """Return the proportion of students who received `item_id`."""
        return self.use_counts.get(item_id, 0) / max(self.student_count, 1)

    def get_rejected_items(self, seed: int) -> Sequence[str]:
        """Return the item ids rejected so far in the test with `seed`."""
        return self.active_tests[seed].rejected_items if seed in self.active_tests else ()

    def to_counts(
        self, index_by_id: Mapping[str, int], *, is_decayed_only: bool = False
    ) -> ExposureCounts:
        """Return the counts as arrays, in the key order of `index_by_id`.

        With `is_decayed_only`, every array but `decayed_use_counts` is left at zero.
        """

        def to_array(counts: Mapping[str, float]) -> FloatArray:
            return np.fromiter(
                map(counts.get, index_by_id, repeat(0)), np.float64, len(index_by_id)
            )

        if is_decayed_only:
            counts = ExposureCounts.create_empty(len(index_by_id))
            counts.decayed_use_counts = to_array(self.decayed_use_counts)
            counts.student_count = self.student_count
            return counts
        use_counts = to_array(self.use_counts)
        finished_use_counts = use_counts - to_array(self.unfinished_use_counts)
        return ExposureCounts(
            use_counts,
            to_array(self.decayed_use_counts),
            finished_use_counts,
            finished_use_counts + to_array(self.rejection_counts),
            self.student_count,
            max(self.student_count - self.unfinished_student_count, 0),
        )


def get_item_indices(index_by_id: Mapping[str, int], item_ids: Iterable[str]) -> list[int]:
    """Return the index of each of `item_ids`, skipping ids missing from `index_by_id`."""
    return [index_by_id[item_id] for item_id in item_ids if item_id in index_by_id]
