"""Every student's results by skill, across all paper and adaptive tests."""

import json
from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.psychometrics.verdicts import (
    ESTIMATE_KINDS,
    MASTERED_VERDICTS,
    VERDICTS,
    has_verdict,
)
from cat_desktop.services.results.markbook_cache import CELL_DTYPE, load_entries, load_layout
from cat_desktop.services.results.periods import Period
from cat_desktop.services.results.student_groups import build_groupings
from cat_desktop.services.school import School
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.storage.markbook_queries import get_counted_attempts
from cat_desktop.storage.rows import Assignment

_ATTEMPT_DTYPE = np.dtype(
    [("started_at", "f8"), ("id", "i8"), ("student_id", "i8"), ("assignment_id", "i8")]
)


class SkillResult(NamedTuple):
    """What one attempt showed about one skill."""

    estimate: SkillEstimate
    taken_at: float
    assignment: Assignment
    attempt_id: int
    warnings: list[Message]
    is_current: bool


class MasteryCounts(NamedTuple):
    """Numbers of students by their current verdict. Each array has shape (skill_count,)."""

    mastered: IntArray
    judged: IntArray
    """The students who have any verdict."""


class Markbook:
    """A snapshot of the school. A row indexes `students`, and a column `skill_names`.

    Skills with the same name share a column, so a paper's topic meets a bank's skill. A retest
    of a paper's topic goes under that topic's name.
    """

    def __init__(self, school: School, progress: Progress = ignore_progress) -> None:
        # No transaction spans these reads, since it would block running attempts and the screens.
        attempts = np.array(get_counted_attempts(school.database), _ATTEMPT_DTYPE)
        attempts = attempts[np.lexsort((attempts["id"], attempts["started_at"]))]
        entry_by_id = load_entries(school, attempts["id"], attempts["assignment_id"], progress)
        self.students = school.classes.list_students()
        self.classes = {row.id: row for row in school.classes.list_classes()}
        self._assignments = {row.id: row for row in school.database.find(Assignment)}
        student_ids = np.array([student.id for student in self.students], np.int64)
        self._attempts = attempts = attempts[
            np.isin(attempts["id"], list(entry_by_id))
            & np.isin(attempts["student_id"], student_ids)
            & np.isin(attempts["assignment_id"], list(self._assignments))
        ]
        self.start_times: FloatArray = attempts["started_at"]
        """The time of each result in any period, in ascending order."""
        entries = list(map(entry_by_id.__getitem__, attempts["id"].tolist()))
        self._layout_ids = np.array([entry[1] for entry in entries], np.intp)
        self._layouts = {key: load_layout(school, key) for key in set(self._layout_ids.tolist())}
        self.groupings = build_groupings(self.students, self.classes)
        self.skill_names: list[str] = []
        columns_by_entry = self._assign_columns()
        id_order = student_ids.argsort()
        entry_rows = id_order[student_ids.searchsorted(attempts["student_id"], sorter=id_order)]
        cell_counts = np.array(list(map(len, columns_by_entry)), np.intp)
        # The cells of all entries, oldest first.
        self._cells = np.frombuffer(b"".join([entry[2] for entry in entries]), CELL_DTYPE)
        self._first_cell_indices = np.cumsum(cell_counts) - cell_counts
        self._entry_indices = np.repeat(np.arange(len(entries)), cell_counts)
        self._rows = np.repeat(entry_rows, cell_counts)
        self._columns = np.concatenate([np.empty(0, np.intp), *columns_by_entry])
        verdicts = self._cells["verdict_index"]
        is_inferred = has_verdict(verdicts, "inferred-mastered", "inferred-not-yet")
        self._is_informative = is_inferred | (self._cells["response_count"] > 0)
        self._priorities = 2 * ~has_verdict(verdicts, "withheld", "too-few") - is_inferred
        self._current_indices = self._select_current_cells()

    def restrict_to_period(self, period: Period) -> Markbook:
        """Return a markbook with the same rows and columns, and only the results in `period`."""
        start_time, end_time = period.get_time_range()
        is_included = (start_time <= self.start_times) & (self.start_times < end_time)
        markbook = copy(self)
        markbook._is_informative = self._is_informative & is_included[self._entry_indices]
        markbook._current_indices = markbook._select_current_cells()
        return markbook

    def _assign_columns(self) -> list[IntArray]:
        """Fill `skill_names`, and return the columns of each entry's cells."""
        sources = {key: (row.bank_id, row.topic_names) for key, row in self._assignments.items()}
        entry_sources = map(sources.__getitem__, self._attempts["assignment_id"].tolist())
        keys = list(zip(entry_sources, self._layout_ids.tolist(), strict=True))
        names: dict[tuple[str, str], str] = {}
        # A renamed skill keeps its history under the name in its newest test.
        for (bank_id, _), layout_id in dict.fromkeys(reversed(keys)):
            skills = self._layouts[layout_id][1]
            name_counts = Counter(name.casefold() for _, name in skills)
            for skill_id, name in skills:
                is_unique = name_counts[name.casefold()] == 1
                names.setdefault((bank_id, skill_id), name if is_unique else f"{name} ({skill_id})")
        column_by_name: dict[str, int] = {}
        columns_by_key = {}
        for key in dict.fromkeys(keys):
            (bank_id, topic_names), layout_id = key
            layout_names = [
                json.loads(topic_names).get(skill_id) or names[bank_id, skill_id]
                for skill_id, _ in self._layouts[layout_id][1]
            ]
            for name in layout_names:
                if name.casefold() not in column_by_name:
                    column_by_name[name.casefold()] = len(self.skill_names)
                    self.skill_names.append(name)
            columns = [column_by_name[name.casefold()] for name in layout_names]
            columns_by_key[key] = np.array(columns, np.intp)
        return [columns_by_key[key] for key in keys]

    def _select_current_cells(self) -> IntArray:
        """Return the newest cell of the highest priority, or -1: (student_count, skill_count)."""
        indices = np.flatnonzero(self._is_informative)
        keys = np.full((len(self.students), len(self.skill_names)), -1)
        cell_count = max(1, len(self._cells))
        np.maximum.at(
            keys,
            (self._rows[indices], self._columns[indices]),
            self._priorities[indices] * cell_count + indices,
        )
        return np.asarray(np.where(keys < 0, -1, keys % cell_count))

    def get_tested_columns(self, rows: Sequence[int]) -> list[int]:
        """Return the columns in which any of `rows` has a result."""
        return np.flatnonzero((self._current_indices[list(rows)] >= 0).any(axis=0)).tolist()

    def get_current_value(self, row: int, column: int) -> float | None:
        """Return the value of `get_current_result`, more cheaply."""
        index = self._current_indices.item(row, column)
        return None if index < 0 else float(self._cells["value"][index])

    def get_current_result(self, row: int, column: int) -> SkillResult | None:
        """Return the newest result with a verdict, else the newest inferred, else the newest."""
        index = self._current_indices.item(row, column)
        return None if index < 0 else self._build_result(index)

    def get_history(self, row: int, column: int | None = None) -> list[SkillResult]:
        """Return the results of `row` in `column` (default: in every column), newest first."""
        indices = np.flatnonzero((self._rows == row) & self._is_informative)
        if column is not None:
            indices = indices[self._columns[indices] == column]
        order = np.argsort(-self._entry_indices[indices], kind="stable")
        return list(map(self._build_result, indices[order].tolist()))

    def count_mastery(self, rows: Sequence[int]) -> MasteryCounts:
        """Count the current verdicts of `rows`."""
        indices = self._current_indices[list(rows)]
        verdicts = np.where(
            indices < 0, VERDICTS.index("none"), self._cells["verdict_index"][indices]
        )
        return MasteryCounts(
            has_verdict(verdicts, *MASTERED_VERDICTS).sum(axis=0),
            (~has_verdict(verdicts, "none", "withheld", "too-few")).sum(axis=0),
        )

    def _build_result(self, index: int) -> SkillResult:
        entry_index, column = self._entry_indices.item(index), self._columns.item(index)
        taken_at, attempt_id, _, assignment_id = self._attempts.item(entry_index)
        value, score, max_score, response_count, kind_index, verdict_index = self._cells.item(index)
        standard, skills = self._layouts[self._layout_ids.item(entry_index)]
        skill_id, _ = skills[index - self._first_cell_indices.item(entry_index)]
        assignment, kind = self._assignments[assignment_id], ESTIMATE_KINDS[kind_index]
        estimate = SkillEstimate(
            name=self.skill_names[column],
            value=value,
            kind=kind,
            verdict=VERDICTS[verdict_index],
            standard=standard if kind == "mastery" else None,
            response_count=response_count,
            score=round(score, 4),
            max_score=round(max_score, 4),
        )
        return SkillResult(
            estimate,
            taken_at,
            assignment,
            attempt_id,
            get_skill_warnings(assignment).get(skill_id, []),
            self._current_indices.item(self._rows.item(index), column) == index,
        )
