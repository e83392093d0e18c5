"""A matrix of skill estimates, and the skills that each student should learn next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.verdicts import (
    ESTIMATE_KINDS,
    NOT_YET_VERDICTS,
    EstimateKind,
    SkillEvidence,
    decide_verdicts,
    has_verdict,
)

WEAKNESS_THRESHOLD = 0.5


class Recommendation(IntEnum):
    """The action recommended for one student on one skill."""

    NONE = 0
    TEACH = 1
    CHECK = 2
    LATER = 3
    """Deferred until a weak prerequisite, or in a placement test an earlier level, is learned."""


class SkillColumn(NamedTuple):
    """One column of a `SkillMatrix`."""

    id: str
    name: str
    is_skill: bool
    """False for the overall level of a model that has no separate skills."""
    strand: str = ""
    level: float | None = None


class NextStep(NamedTuple):
    """A recommendation for one student. Skills are column indices of the `SkillMatrix`."""

    skill_index: int
    recommendation: Recommendation
    weak_prerequisites: list[int]


class LessonGroup(NamedTuple):
    """The row indices of a `SkillMatrix`, grouped by their recommendation on one skill."""

    skill_index: int
    teach_rows: IntArray
    check_rows: IntArray
    later_rows: IntArray


@dataclass(frozen=True, eq=False)
class SkillMatrix:
    """Skill estimates with one row for each student and one column for each skill."""

    columns: Sequence[SkillColumn]
    values: FloatArray
    """Shape (student_count, column_count), NaN where a student has no result."""
    kind_indices: IntArray
    """Indices into `ESTIMATE_KINDS`, shaped like `values`, since students' models may differ."""
    evidence: SkillEvidence
    is_disengaged: BoolArray
    """Whether each student's attempt is flagged, shape (student_count,)."""
    prerequisites: Iterable[tuple[str, str]] = ()
    standard: float | None = None
    """The standard behind the estimates of the kind "mastery"."""

    @cached_property
    def verdict_indices(self) -> IntArray:
        """Indices into `VERDICTS`, shaped like `values`."""
        return decide_verdicts(
            self.values,
            self.kind_indices,
            self.evidence,
            self.standard,
            self.is_disengaged[:, None],
            sum(column.is_skill for column in self.columns),
        )

    @property
    def is_placement(self) -> bool:
        """Whether there are so many skills that most estimates are inferred from other skills."""
        return sum(column.is_skill for column in self.columns) > MAX_TOPIC_SKILL_COUNT

    @cached_property
    def _is_weak(self) -> BoolArray:
        """Whether an estimate has enough evidence and is below `WEAKNESS_THRESHOLD`.

        In a placement test, the responses on other skills are enough evidence.
        """
        lacks_evidence = has_verdict(self.verdict_indices, "withheld")
        if not self.is_placement:
            lacks_evidence |= has_verdict(self.verdict_indices, "too-few")
        return (self.values < WEAKNESS_THRESHOLD) & ~lacks_evidence

    def get_estimate_kinds(self, skill_index: int | slice = slice(None)) -> list[EstimateKind]:
        """Return the kinds of estimate in column `skill_index` (default: in all columns)."""
        used_indices = self.kind_indices[:, skill_index][~np.isnan(self.values[:, skill_index])]
        return [kind for index, kind in enumerate(ESTIMATE_KINDS) if (used_indices == index).any()]

    @cached_property
    def _is_prerequisite(self) -> BoolArray:
        """The transitive closure of `prerequisites`, shape (column_count, column_count)."""
        index_by_id = {column.id: index for index, column in enumerate(self.columns)}
        arcs = [
            [index_by_id.setdefault(skill, len(index_by_id)) for skill in arc]
            for arc in self.prerequisites
        ]
        closure = np.zeros((len(index_by_id), len(index_by_id)), dtype=np.bool_)
        for earlier, later in arcs:
            closure[earlier, later] = True
        for intermediate in range(len(index_by_id)):
            closure |= closure[:, intermediate, None] & closure[intermediate]
        return closure[: len(self.columns), : len(self.columns)]

    @cached_property
    def _is_earlier_in_strand(self) -> BoolArray:
        """Whether one column has a lower level than another of its strand, shape as above."""
        strands = np.array([column.strand for column in self.columns])
        levels = np.array([column.level for column in self.columns], dtype=np.float64)
        is_earlier: BoolArray = (strands[:, None] == strands) & (levels[:, None] < levels)
        return is_earlier

    @cached_property
    def needs_teaching(self) -> BoolArray:
        """Whether a skill is not yet mastered, ready or not: (student_count, column_count)."""
        verdicts = self.verdict_indices
        return has_verdict(verdicts, *NOT_YET_VERDICTS) | (
            has_verdict(verdicts, "none") & self._is_weak
        )

    @cached_property
    def recommendations(self) -> IntArray:
        """`Recommendation` values, shape (student_count, column_count).

        A level or an expected score needs teaching below `WEAKNESS_THRESHOLD`.
        """
        verdicts, is_weak = self.verdict_indices, self._is_weak
        needs_teaching = self.needs_teaching
        needs_check = is_weak if self.is_placement else self.evidence.response_counts > 0
        is_uncertain = has_verdict(verdicts, "borderline", "unsure") | (
            has_verdict(verdicts, "too-few") & needs_check
        )
        is_deferred = is_weak @ self._is_prerequisite
        if self.is_placement:
            # An advanced skill may list only elementary prerequisites.
            is_deferred |= needs_teaching @ self._is_earlier_in_strand
        recommendations: IntArray = np.select(
            [
                (needs_teaching | is_uncertain) & is_deferred,
                needs_teaching,
                is_uncertain,
            ],
            [Recommendation.LATER, Recommendation.TEACH, Recommendation.CHECK],
        )
        return recommendations * np.array(
            [column.is_skill for column in self.columns], dtype=np.intp
        )

    def get_next_steps(self, student_index: int) -> list[NextStep]:
        """Return the recommendations for row `student_index`: teach, then check, then later.

        Within each kind, skills with more unmastered dependents come first.
        """
        recommendations, values = self.recommendations[student_index], self.values[student_index]
        dependent_counts = self._is_prerequisite @ (recommendations != Recommendation.NONE).astype(
            np.intp
        )
        order = np.lexsort((values, -dependent_counts, recommendations)).tolist()
        return [
            NextStep(
                skill_index,
                Recommendation(recommendations[skill_index]),
                np.flatnonzero(
                    self._is_prerequisite[:, skill_index] & self._is_weak[student_index]
                ).tolist(),
            )
            for skill_index in order
            if recommendations[skill_index]
        ]

    def build_lesson_groups(self, is_included: BoolArray) -> list[LessonGroup]:
        """Group the students by skill, largest group first. A student may be in several groups.

        `is_included`, shape (student_count,), selects the students.
        """
        kinds = (Recommendation.TEACH, Recommendation.CHECK, Recommendation.LATER)
        groups = [
            LessonGroup(
                skill_index,
                *(np.flatnonzero(is_included & (recommendations == kind)) for kind in kinds),
            )
            for skill_index, recommendations in enumerate(self.recommendations.T)
            if recommendations[is_included].any()
        ]
        return sorted(groups, key=lambda group: (-len(group.teach_rows), -len(group.check_rows)))
