"""Checks of a sheet's scores against the total that it states for each student."""

from collections.abc import Sequence

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets import derived_columns, header_keywords
from cat_desktop.spreadsheets.column_classification import SheetColumn
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import ImportIssue, IssueKind
from cat_desktop.spreadsheets.score_cells import ScoreCells

_ROUNDING_TOLERANCE = 0.06


class StatedTotals:
    """The total columns among `columns`, compared with the sums of the students' `cells`."""

    def __init__(self, columns: Sequence[SheetColumn], cells: ScoreCells) -> None:
        self._columns, self._cells = columns, cells
        self._sums = np.nansum(cells.values, axis=1)
        # An ignored column has no reason if the user chose to ignore it.
        self._totals = {
            column: cells.grid.numbers[cells.grid.codes[cells.rows, column.index]]
            for column in columns
            if header_keywords.is_total_heading(column.heading, column.max_score)
            and (column.reason or column.role is ColumnRole.COVARIATE)
        }

    def _find_agreeing_column(self) -> SheetColumn | None:
        for column, totals in self._totals.items():
            if 2 * np.count_nonzero(abs(totals - self._sums) <= _ROUNDING_TOLERANCE) > len(totals):
                return column
        return None

    def counts_every_item(self) -> bool:
        """Return whether a total is out of the sum of all maxima, so a skipped item earned 0."""
        max_total = sum(item.max_score or np.nan for item in self._cells.items)
        tolerance = _ROUNDING_TOLERANCE + 0.005 * len(self._cells.items)
        return any(abs((column.max_score or 0) - max_total) <= tolerance for column in self._totals)

    def find_mismatched_rows(self) -> IntArray:
        """Return the grid rows whose total is wrong, in a column that is right for most rows."""
        column = self._find_agreeing_column()
        if column is None:
            return self._cells.rows[:0]
        tolerance = _ROUNDING_TOLERANCE + 0.005 * len(self._cells.items)
        return np.asarray(self._cells.rows[abs(self._totals[column] - self._sums) > tolerance])

    def find_typed_answers_issue(self) -> ImportIssue | None:
        """Return an issue if the item columns hold what students answered instead of scores."""
        cells = self._cells
        if self._find_agreeing_column() or not len(cells.rows):
            return None
        if cells.items and all(item.max_score for item in cells.items):
            return None  # Each cell is checked against its maximum.
        advice = Message("Export the points for each question instead.")
        is_form = any(
            header_keywords.ATTEMPT_TIME.matches(other.heading) for other in self._columns
        )
        for column, totals in self._totals.items():
            if self._contradicts_scores(totals) if cells.items else is_form:
                message = Message(
                    "These columns hold typed answers, not marks: they do not add up to "
                    "“{total}”{maximum}. {advice}",
                    total=column.heading,
                    maximum=Message(", which is out of {points:g}", points=column.max_score)
                    if column.max_score
                    else "",
                    advice=advice,
                )
                return ImportIssue(message, (int(cells.rows[0]), column.index), IssueKind.ANSWERS)
        is_worded = [len(item.heading.split()) > 2 for item in cells.items]
        if is_form and not self._totals and 2 * sum(is_worded) > len(is_worded):
            message = Message(
                "This looks like a form's typed answers, and it has no total to check them "
                "against. {advice} If they are marks, add a row “Max” with each maximum.",
                advice=advice,
            )
            return ImportIssue(message, kind=IssueKind.ANSWERS)
        return None

    def _contradicts_scores(self, totals: FloatArray) -> bool:
        is_stated = np.isfinite(totals)
        cells, totals = self._cells, totals[is_stated]
        values, sums = cells.values[is_stated], self._sums[is_stated]
        has_text = (np.isnan(cells.values) & ~cells.is_blank & ~cells.is_marked_absent).any(axis=1)
        exceeds_total = np.nansum(abs(values), axis=1) > totals + _ROUNDING_TOLERANCE
        if 2 * np.count_nonzero(exceeds_total | has_text[is_stated]) <= len(totals):
            return False
        # A scaled total or a grade is smaller than the sum too, but it follows the sum closely.
        is_scaled = sums.std() * totals.std() > 0 and np.corrcoef(sums, totals)[0, 1] > 0.98
        return not is_scaled and not derived_columns.is_grade_of_total(totals, values)
