"""Question-level analysis of a paper test: plain marks, with no model."""

import json
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment

_BOUNDARY = re.compile(r"(.+?)\s*[:=\s]\s*(\d+(?:[.,]\d+)?)\s*(%?)")


class ScoreColumn(NamedTuple):
    """The marks on the whole paper, a topic or a question. A row without any is NaN."""

    name: str
    scores: FloatArray
    """Shape (row_count,)."""
    max_scores: FloatArray
    """The maximum on the questions that each row was given, shape (row_count,)."""


class PaperAnalysis:
    """Scores after corrections. The rows are the means of `mean_names`, then the participants."""

    def __init__(self, results: ClassResults, progress: Progress = ignore_progress) -> None:
        self.results = results
        scores_by_item = results.get_scores_by_item(progress)
        specs = {
            item.id: item
            for document_id in results.model_summary_by_document_id
            for item in results.school.content.load_model(document_id).blueprint.items
        }
        items = [specs[item_id] for item_id in scores_by_item]
        self._scores = np.reshape(
            list(scores_by_item.values()), (len(items), len(results.participants))
        ).T
        self._max_scores = np.array([item.max_score for item in items])
        class_names = np.array([row.class_name for row in results.participants])
        distinct_names = sorted(set(class_names.tolist()) - {""})
        self.mean_names = [*(distinct_names if len(set(class_names.tolist())) > 1 else []), ""]
        """The class of each row of means. The last is empty, for all participants."""
        self._is_member = np.array([(class_names == name) | (not name) for name in self.mean_names])
        self.total = self._sum_items("", list(range(len(items))))
        topics = (
            (column.name, [index for index, item in enumerate(items) if column.id in item.skills])
            for column in results.grid.columns
        )
        self.topics = [self._sum_items(name, indices) for name, indices in topics if indices]
        self.items = [self._sum_items(item.id, [index]) for index, item in enumerate(items)]
        self.max_score = float(np.nanmax(self.total.max_scores, initial=0))
        self.boundaries: dict[str, float] = json.loads(results.assignment.grade_boundaries)

    @property
    def row_count(self) -> int:
        return len(self.total.scores)

    def get_grade(self, row: int) -> str | None:
        """Return the grade of a participant's total: empty below the lowest, None if absent."""
        total = self.total.scores.item(row)
        if row < len(self.mean_names) or np.isnan(total):
            return None
        return next((name for name, low in self.boundaries.items() if total >= low - 1e-9), "")

    def _sum_items(self, name: str, indices: list[int]) -> ScoreColumn:
        is_scored = ~np.isnan(self._scores[:, indices])
        has_scores = is_scored.any(axis=1)
        counts = (self._is_member & has_scores).sum(axis=1)

        def prepend_means(sums: FloatArray) -> FloatArray:
            means = self._is_member @ sums / np.where(counts, counts, np.nan)
            return np.concatenate([means, np.where(has_scores, sums, np.nan)])

        return ScoreColumn(
            name,
            prepend_means(np.nansum(self._scores[:, indices], axis=1)),
            prepend_means(is_scored @ self._max_scores[indices]),
        )


def parse_grade_boundaries(text: str, max_score: float) -> dict[str, float]:
    """Return the lowest total by grade, highest first, from lines such as "A 40" or "B: 60%"."""
    boundaries = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if not (match := _BOUNDARY.fullmatch(line)):
            raise UserError("“{line}” needs a grade and its lowest mark, as in “A 40”.", line=line)
        grade, low = match[1], float(match[2].replace(",", "."))
        low = round(low * max_score / 100, 6) if match[3] else low
        if low > max_score:
            raise UserError(
                "“{line}” is more than the paper's {maximum:g} marks.", line=line, maximum=max_score
            )
        if grade in boundaries:
            raise UserError("The grade {grade} is given twice.", grade=grade)
        boundaries[grade] = low
    ordered = sorted(boundaries.items(), key=lambda pair: -pair[1])
    for (first, first_low), (second, second_low) in pairwise(ordered):
        if first_low == second_low:
            raise UserError("{first} and {second} start at one mark.", first=first, second=second)
    return dict(ordered)


def set_grade_boundaries(
    school: School, assignment: Assignment, boundaries: Mapping[str, float]
) -> None:
    school.database.update(assignment, grade_boundaries=json.dumps(boundaries))
