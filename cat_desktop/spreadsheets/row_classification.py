"""Classification of a score sheet's rows as students, maximum scores, summaries or remarks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import Grid, parse_number
from cat_desktop.spreadsheets.header_detection import POINTS_UNIT, Header
from cat_desktop.spreadsheets.label_rows import find_label_rows

_EDGE_ROW_COUNT = 12
_MAX_SCANNED_ROW_COUNT = 3_000
_MAX_SCORE = re.compile(
    rf"[(\[]?(?:/|{POINTS_UNIT})? ?([\d.,]+) ?(?:{POINTS_UNIT})?[)\]]?", re.IGNORECASE
)


class RowKind(Enum):
    """The reason why a row contributes no scores."""

    MAXIMUM = auto()
    SKILLS = auto()
    SUMMARY = auto()
    REMARK = auto()
    ABSENT = auto()
    OTHER_ATTEMPT = auto()
    EXCLUDED = auto()


@dataclass(frozen=True)
class RowPartition:
    """The student rows of a sheet, and the kind of every other row."""

    student_rows: IntArray
    """Grid indices, including those of absent students."""
    excluded_rows: dict[int, RowKind]


def classify_rows(
    grid: Grid,
    header: Header,
    is_score_column: BoolArray,
    id_column: int | None,
    is_student: Mapping[int, bool],
) -> RowPartition:
    """Separate the student rows of `grid` from its other rows.

    Args:
        grid: The sheet, with one row per student.
        header: The parsed header of `grid`.
        is_score_column: Whether each column holds numbers other than ids, shape (column_count,).
        id_column: The index of the student id column, if there is one.
        is_student: The user's overrides, by row index.
    """
    rows = grid.filled_rows[grid.filled_rows > header.last_row]
    kinds = {
        row: RowKind.MAXIMUM
        for row in grid.filled_rows[grid.filled_rows <= header.last_row].tolist()
        if row != header.row
        and any(_is_max_score_label(cell, is_near_header=True) for cell in grid.get_row(row))
        and _has_scores(grid, row, is_score_column)
    }
    label_rows = find_label_rows(grid)
    kinds |= {row: RowKind.REMARK for row in label_rows if row != header.row}
    if skill_rows := [row for row, has_skills in label_rows.items() if has_skills]:
        kinds[skill_rows[0]] = RowKind.SKILLS
    rows = rows[~np.isin(rows, list(label_rows))]
    for row in (header.row - 1, header.last_row + 1):
        if 0 <= row < grid.row_count and _is_unlabeled_max_score_row(
            grid, row, rows, is_score_column
        ):
            kinds[row] = RowKind.MAXIMUM
    if header.row >= 0:
        repeated_header_rows = rows[(grid.codes[rows] == grid.codes[header.row]).all(axis=1)]
        kinds |= dict.fromkeys(repeated_header_rows.tolist(), RowKind.REMARK)
    for row in _select_candidate_rows(grid, rows, id_column):
        if row not in kinds and (
            kind := _classify_by_label(grid, row, rows, is_score_column, id_column)
        ):
            kinds[row] = kind
    kinds |= _classify_by_values(
        grid, rows[~np.isin(rows, list(kinds))], is_score_column, id_column
    )
    kinds = {row: kind for row, kind in kinds.items() if not is_student.get(row)}
    kinds |= {row: RowKind.EXCLUDED for row, is_included in is_student.items() if not is_included}
    return RowPartition(rows[~np.isin(rows, list(kinds))], dict(sorted(kinds.items())))


def parse_max_score(text: str) -> float:
    """Parse "2", "/2", "(2)" or "2 pts". Return NaN for anything else."""
    match = _MAX_SCORE.fullmatch(text)
    return parse_number(match[1] if match else text)


def _is_unlabeled_max_score_row(
    grid: Grid, row: int, rows: IntArray, is_score_column: BoolArray
) -> bool:
    """Detect maxima next to the header: cells such as "/2", or upper bounds in the row above."""
    cells = [grid.get_text(row, column) for column in np.flatnonzero(is_score_column).tolist()]
    values = np.array([parse_max_score(cell) for cell in cells])
    if 2 * (values > 0).sum() <= max(len(cells), 2):
        return False
    if not _has_scores(grid, row, is_score_column):
        return True
    if row in rows or _get_row_label(grid, row) or (np.diff(values) > 0).all():
        return False
    student_values = grid.numbers[grid.codes[rows[:_MAX_SCANNED_ROW_COUNT]][:, is_score_column]]
    return bool((student_values > values).any(axis=1).sum() <= 1)


def _select_candidate_rows(grid: Grid, rows: IntArray, id_column: int | None) -> list[int]:
    if len(rows) <= _MAX_SCANNED_ROW_COUNT:
        return list(rows.tolist())
    ids = grid.codes[rows, id_column or 0]
    atypical_rows = rows[(ids == 0) | (np.bincount(ids)[ids] > 1)][:_MAX_SCANNED_ROW_COUNT]
    return list(
        np.concatenate([rows[:_EDGE_ROW_COUNT], atypical_rows, rows[-_EDGE_ROW_COUNT:]]).tolist()
    )


def _get_row_label(grid: Grid, row: int) -> str:
    codes = grid.codes[row]
    text_codes = codes[(codes > 0) & np.isnan(grid.numbers[codes])].tolist()
    # A row of averages may hold percentages, or errors where a column is empty.
    texts = [text for code in text_codes if not (text := grid.texts[code]).startswith("#")]
    # No name reads "Max marks" or "Class average", whatever remarks stand beside it.
    for text in texts[:2]:
        if " " in text and (
            header_keywords.MAXIMUM.matches(text) or header_keywords.SUMMARY.matches(text)
        ):
            return str(text)
    return " ".join(
        dict.fromkeys(cell for cell in texts if not (cell.endswith("%") and cell[0].isdigit()))
    )


def _has_scores(grid: Grid, row: int, is_score_column: BoolArray) -> bool:
    return bool(
        2 * np.isfinite(grid.numbers[grid.codes[row, is_score_column]]).sum()
        > is_score_column.sum()
    )


def _is_max_score_label(label: str, is_near_header: bool) -> bool:
    return header_keywords.MAXIMUM.matches(label) or (
        is_near_header and header_keywords.POINTS.matches(label)
    )


def _classify_by_label(
    grid: Grid, row: int, rows: IntArray, is_score_column: BoolArray, id_column: int | None
) -> RowKind | None:
    label = _get_row_label(grid, row)
    student_id = "" if id_column is None else grid.get_text(row, id_column)
    is_maximum = _is_max_score_label(label, is_near_header=row in rows[:2])
    if not is_maximum and _is_remark(grid, row, label):
        return RowKind.REMARK
    is_summary = header_keywords.SUMMARY.matches(label) or _is_benchmark(grid, row, rows)
    if not (is_maximum or is_summary) or (student_id and student_id not in label):
        return None
    may_be_name = header_keywords.normalize_heading(label) in ("max", "min") and (
        id_column is None or bool(student_id)
    )
    if may_be_name and not _is_bounding_row(grid, row, rows, is_score_column, is_maximum):
        return None
    return RowKind.MAXIMUM if is_maximum else RowKind.SUMMARY


def _is_benchmark(grid: Grid, row: int, rows: IntArray) -> bool:
    """Detect a label such as "National average", unless it repeats as a school's name would."""
    column = int((grid.codes[row] > 0).argmax())
    return header_keywords.BENCHMARK.occurs_in(grid.get_text(row, column)) and bool(
        np.count_nonzero(grid.codes[rows, column] == grid.codes[row, column]) <= 1 + len(rows) // 20
    )


def _is_remark(grid: Grid, row: int, label: str) -> bool:
    """Detect a caption such as "Grade boundaries:", a footnote, or the title of the next class."""
    first_cell, *other_cells = filter(None, grid.get_row(row))
    is_alone = not other_cells and (
        len(label.split()) > 4 or header_keywords.CLASS.occurs_in(label)
    )
    return is_alone or first_cell.endswith(":")


def _is_bounding_row(
    grid: Grid, row: int, rows: IntArray, is_score_column: BoolArray, is_upper_bound: bool
) -> bool:
    """Return whether `row` is at an edge and bounds the students' scores, allowing for typos."""
    if row != rows[0] and row not in rows[-_EDGE_ROW_COUNT:]:
        return False
    values = grid.numbers[grid.codes[row, is_score_column]]
    student_values = grid.numbers[grid.codes[rows[:_MAX_SCANNED_ROW_COUNT]][:, is_score_column]]
    exceeding_count = (
        (student_values > values if is_upper_bound else student_values < values).any(axis=1).sum()
    )
    if row == rows[0]:
        return is_upper_bound and bool(exceeding_count <= 1) and not (values == 0).any()
    later_labels = [_get_row_label(grid, other) for other in rows[rows > row].tolist()]
    is_in_footer = all(
        header_keywords.SUMMARY.matches(label) or header_keywords.MAXIMUM.matches(label)
        for label in later_labels
    )
    return bool(exceeding_count <= 2 - (not is_upper_bound)) and is_in_footer


def _classify_by_values(
    grid: Grid, rows: IntArray, is_score_column: BoolArray, id_column: int | None
) -> dict[int, RowKind]:
    """Detect sums, means and maxima in the edge rows, independently of their labels' language."""
    if len(rows) < 4 or is_score_column.sum() < 2:
        return {}
    values = grid.numbers[grid.codes[rows][:, is_score_column]]
    numeric_indices = np.flatnonzero(np.isfinite(values).any(axis=1))
    if len(numeric_indices) < 4:
        return {}
    rows, values = rows[numeric_indices], values[numeric_indices]
    kinds = _find_summary_rows(rows, values) | _find_statistic_rows(rows, values)
    student_values = values[~np.isin(rows, list(kinds))][1:]
    is_unnamed = (
        not _get_row_label(grid, rows[0])
        if id_column is None
        else not grid.codes[rows[0], id_column]
    )
    is_next_named = bool(
        _get_row_label(grid, rows[1]) if id_column is None else grid.codes[rows[1], id_column]
    )
    if id_column is None and _get_row_label(grid, rows[0]).rpartition(" ")[2].islower():
        # "Possible points" in any language, above names that all end in a capitalized word.
        is_unnamed = all(
            _get_row_label(grid, row).rpartition(" ")[2].istitle() for row in rows[1:9]
        )
    label = _get_row_label(grid, rows[0])
    is_unnamed &= not (" " in label and label.istitle())
    exceeding_count = (student_values > values[0]).any(axis=1).sum()
    is_upper_bound = (
        exceeding_count <= 1
        and not (values[0] == 0).any()
        and _has_scores(grid, rows[0], is_score_column)
    )
    if is_unnamed and is_next_named and is_upper_bound and rows[0] not in kinds:
        kinds[int(rows[0])] = RowKind.MAXIMUM
    return kinds


def _find_summary_rows(rows: IntArray, values: FloatArray) -> dict[int, RowKind]:
    """Find sums and means, trying each split into students and a few rows above or below them."""
    row_count = len(rows)
    sums, response_counts = np.nansum(values, axis=0), np.isfinite(values).sum(axis=0)
    best_indices: list[int] = []
    for top_count in range(3):
        for bottom_count in range(min(6, row_count - 3 - top_count + 1)):
            edge_indices = [*range(top_count), *range(row_count - bottom_count, row_count)]
            if len(edge_indices) > max(1, row_count // 4):
                continue  # With few students remaining, one of them may match by chance.
            column_sums = sums - np.nansum(values[edge_indices], axis=0)
            column_means = column_sums / np.maximum(
                response_counts - np.isfinite(values[edge_indices]).sum(axis=0), 1
            )
            inner_values = values[top_count : row_count - bottom_count][:_MAX_SCANNED_ROW_COUNT]
            column_maxima = np.fmax.reduce(inner_values, axis=0, initial=1.0)
            summary_indices = [
                index
                for index in edge_indices
                if _is_summary(values[index], column_sums, column_means, column_maxima)
            ]
            best_indices = max(best_indices, summary_indices, key=len)
    return dict.fromkeys(rows[best_indices].tolist(), RowKind.SUMMARY)


def _find_statistic_rows(rows: IntArray, values: FloatArray) -> dict[int, RowKind]:
    """Find rows of values such as 0.73, above or below scores that are all multiples of 0.25."""
    with np.errstate(invalid="ignore"):
        fraction_counts = (values * 4 % 1 > 0).sum(axis=1)
    student_indices = np.flatnonzero(fraction_counts == 0)
    if len(student_indices) < max(3, len(rows) - _EDGE_ROW_COUNT, len(rows) / 2):
        return {}
    # The first row may hold the maxima, which are as round as scores.
    if fraction_counts[student_indices[1] : student_indices[-1]].any():
        return {}
    is_mostly_fractional = 2 * fraction_counts > np.maximum(np.isfinite(values).sum(axis=1), 2)
    return dict.fromkeys(rows[is_mostly_fractional].tolist(), RowKind.SUMMARY)


def _is_summary(
    values: FloatArray, column_sums: FloatArray, column_means: FloatArray, column_maxima: FloatArray
) -> bool:
    is_observed = np.isfinite(values)
    if is_observed.sum() < 2:
        return False
    values, column_sums, column_means, column_maxima = (
        values[is_observed],
        column_sums[is_observed],
        column_means[is_observed],
        column_maxima[is_observed],
    )
    is_unlike_scores = np.mean((values > column_maxima) | (values * 2 % 1 != 0)) >= 0.5
    # A sum row may average its percentage column, so a wide row is allowed one mismatch.
    is_sum = np.count_nonzero(np.abs(values - column_sums) > 1e-6) <= (len(values) > 5)
    targets = [
        (column_means, 0.051),
        (column_means / column_maxima, 0.006),
        (100 * column_means / column_maxima, 0.51),
    ]
    is_mean = any(
        np.mean(np.abs(values - target) <= tolerance) >= 0.7 for target, tolerance in targets
    )
    return bool(is_unlike_scores and (is_sum or is_mean))
