"""Detection of a table's orientation, header row and column headings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from cat_desktop.common.array_types import BoolArray
from cat_desktop.spreadsheets import header_keywords, identity_columns
from cat_desktop.spreadsheets.grid import Grid, format_column_letters, format_number, parse_number
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_options import NO_HEADER
from cat_desktop.spreadsheets.label_rows import find_label_rows
from cat_desktop.spreadsheets.limits import MAX_COLUMNS
from cat_desktop.spreadsheets.quiz_layouts import QuizItem, find_quiz_items

_SAMPLE_ROW_COUNT = 200
_SEARCH_ROW_COUNT = 60
_MAX_HEADER_HEIGHT = 10
POINTS_UNIT = r"(?:max(?:imum)?|out of|points?|pts?|marks?|mks?|bod[yů]?|b|p)\.?:?"
_NUMBER = r"\d{1,3}(?:[.,]\d\d?)?"
_HEADING_WITH_MAX_SCORE = re.compile(
    rf"(?P<name>.{{1,200}}?) ?(?:[(\[] ?(?:(?:{POINTS_UNIT}|/) ?)?(?P<bracketed>{_NUMBER})"
    rf" ?(?:{POINTS_UNIT})? ?[)\]]|/ ?(?P<over>{_NUMBER})| (?:max\.?|out of) ?(?P<said>{_NUMBER}))",
    re.IGNORECASE,
)
_PART = re.compile(r"\(?([a-z]|[ivx]{1,4})[).]?", re.IGNORECASE)
_PART_NUMBER = re.compile(r"\d{1,2} ?\.?\(?[a-z]\)?")
_LETTER_AND_NUMBER = re.compile(r"[^\W\d_sSpP]\d{1,2}[a-z]?(\.\d)?")
"""Matches E7 or b3.1, but not S7 or P7, which usually abbreviate "student" or "pupil"."""
_STUDENT_LABEL = re.compile(r"[^\W\d_a-z][^\W\d_]+,?( [^\W\d_a-z][^\W\d_]*\.?)+|[A-Za-z]?0\d{2,}")


@dataclass(frozen=True)
class Header:
    """The position and parsed contents of a sheet's header."""

    row: int
    last_row: int
    """Greater than `row` when a lower row names the parts of items or the identity columns."""
    headings: list[str]
    max_scores: dict[int, float]
    """Maximum scores stated in headings such as "Q1 (2 marks)", by column index."""
    quiz_items: dict[int, QuizItem] = field(default_factory=dict)
    """The items of a quiz tool's export, by the index of their score column."""


def detect_numeric_columns(grid: Grid) -> BoolArray:
    """Return whether each column's first rows are largely numeric, shape (column_count,)."""
    codes = grid.codes[grid.filled_rows[:_SAMPLE_ROW_COUNT]]
    number_counts = np.isfinite(grid.numbers[codes]).sum(axis=0)
    return np.asarray(
        (number_counts > 0) & (number_counts >= 0.4 * np.count_nonzero(codes, axis=0))
    )


def find_header_row(grid: Grid, known_names: NameIndex) -> int:
    """Return the row that gives the most numeric columns a distinct heading, or `NO_HEADER`."""
    is_numeric = detect_numeric_columns(grid)
    columns = np.flatnonzero(is_numeric) if is_numeric.sum() > 1 else np.arange(grid.column_count)
    best_row, best_score, numeric_row_count = NO_HEADER, 0.0, 0
    label_rows = find_label_rows(grid)
    for row in grid.filled_rows[:_SEARCH_ROW_COUNT].tolist():
        cells = set(grid.get_row(row))
        codes = grid.codes[row, columns]
        is_number = np.isfinite(grid.numbers[codes])
        score = len(set(codes.tolist()) - {0}) + 0.5 * len(set(codes[~is_number].tolist()) - {0})
        score += 2 * sum(map(identity_columns.is_identity_heading, cells))
        score += 0.5 * sum(known_names.find(cell) is not None for cell in cells)
        if row in label_rows:
            score = 0.1  # The topics are the headings only if no other row names the items.
        elif best_row in label_rows and is_number.all() and _starts_with_student(grid, row):
            score = 0
        elif _is_item_label_row(grid, best_row) and not (
            _is_identity_row(grid, row) and 2 * np.count_nonzero(codes) > len(codes)
        ):
            score = 0  # The rows under "Question, 1, 2a" describe the items or the students.
        if score > best_score and _can_be_header(grid, row, is_numeric):
            best_row, best_score = row, score
        # Maximum scores or weights may precede the header, but a longer run of numeric rows is
        # student data.
        numeric_row_count += bool(is_number.mean() > 0.5)
        if numeric_row_count > 3:
            break
    is_too_sparse = (
        best_row != NO_HEADER and np.count_nonzero(grid.codes[best_row, columns]) < len(columns) / 3
    )
    return NO_HEADER if is_too_sparse else best_row


def _starts_with_student(grid: Grid, row: int) -> bool:
    first_cell = next(filter(None, grid.get_row(row)))
    return not (
        first_cell[0].isdigit() or _is_item_label_row(grid, row) or _is_identity_row(grid, row)
    )


def _is_item_label_row(grid: Grid, row: int) -> bool:
    """Return whether `row` has the form "Question, 1, 2a, 2b"."""
    cells = [] if row == NO_HEADER else [cell for cell in grid.get_row(row) if cell]
    return len(cells) > 2 and any(map(header_keywords.ITEM_LABEL.matches, cells[:2]))


def _is_identity_row(grid: Grid, row: int) -> bool:
    return any(map(identity_columns.is_identity_heading, grid.get_row(row)))


def _can_be_header(grid: Grid, row: int, is_numeric: BoolArray) -> bool:
    if _is_identity_row(grid, row):
        return True
    codes = grid.codes[row, is_numeric]
    numbers = grid.numbers[codes[codes > 0]]
    if np.isnan(numbers).any():
        texts = {grid.texts[code] for code in codes if code and np.isnan(grid.numbers[code])}
        numbers = numbers[np.isfinite(numbers)]
        return (
            not all(map(header_keywords.ABSENT.matches, texts))
            and len(set(numbers)) > len(numbers) - 2
        )
    return bool((np.diff(numbers) > 0).all())


def has_students_in_columns(grid: Grid, known_names: NameIndex) -> bool:
    """Return True only on clear evidence that `grid` has item rows and student columns."""
    if grid.row_count > MAX_COLUMNS:
        return False
    by_row, by_column = (
        _HeaderFeatures.from_grid(oriented_grid, known_names)
        for oriented_grid in (grid, grid.transpose())
    )
    if by_row.identity_heading_count > 1:
        return False
    if (
        by_column.item_proportion - by_row.item_proportion > 0.5
        and not by_row.has_inner_name_heading
    ):
        return True
    has_item_rows = (
        by_column.starts_with_item_keyword
        or by_column.lettered_proportion > 0.7
        or by_column.identity_heading_count > 1
    )
    return has_item_rows and by_row.student_proportion > 0.7 and by_column.student_proportion < 0.3


@dataclass(frozen=True)
class _HeaderFeatures:
    """Features of a candidate header row. Proportions are of its non-identity cells."""

    item_proportion: float
    lettered_proportion: float
    student_proportion: float
    identity_heading_count: int
    has_inner_name_heading: bool
    starts_with_item_keyword: bool

    @classmethod
    def from_grid(cls, grid: Grid, known_names: NameIndex) -> _HeaderFeatures:
        row = find_header_row(grid, known_names)
        codes = [] if row == NO_HEADER else grid.codes[row, :_SAMPLE_ROW_COUNT].tolist()
        cells = [grid.texts[code] for code in codes if code]
        identity_headings = [cell for cell in cells if identity_columns.is_identity_heading(cell)]
        other_cells = [
            cell
            for cell in cells[1:]
            if cell not in identity_headings
            and not header_keywords.TOPIC_LABEL.matches(cell)
            and not header_keywords.MAXIMUM.matches(cell)
        ]
        item_count = sum(
            (known_names.find(cell) is not None and not cell.isdecimal())
            or header_keywords.ITEM.occurs_in(cell)
            or bool(_PART_NUMBER.fullmatch(cell))
            for cell in set(other_cells)
        )
        return cls(
            item_count / max(len(other_cells), 1),
            identity_columns.compute_match_proportion(_LETTER_AND_NUMBER, other_cells),
            identity_columns.compute_match_proportion(_STUDENT_LABEL, other_cells),
            len(identity_headings),
            any(map(identity_columns.is_name_heading, cells[1:])),
            any(map(header_keywords.ITEM.matches, cells[:2])),
        )


def parse_header(grid: Grid, row: int) -> Header:
    """Parse the header at `row`. For `NO_HEADER`, name the columns by their letters."""
    if row == NO_HEADER:
        return Header(
            row,
            row,
            [f"Column {format_column_letters(column)}" for column in range(grid.column_count)],
            {},
        )
    if quiz_items := find_quiz_items(headings := grid.get_row(row)):
        return _parse_quiz_header(row, headings, quiz_items)
    headings, last_row = _merge_header_rows(grid, row)
    if (identity_row := _find_identity_row(grid, row)) is not None:
        # Its cells under the items, if any, are units or maxima rather than headings.
        is_item = detect_numeric_columns(grid)
        headings = [
            below if _is_column_heading(below) or not (above and is_item[column]) else above
            for column, (above, below) in enumerate(
                zip(headings, grid.get_row(identity_row), strict=True)
            )
        ]
        last_row = max(last_row, identity_row)
    names, max_scores = _split_max_scores(_normalize_integer_headings(headings))
    return Header(row, last_row, names, max_scores)


def _parse_quiz_header(row: int, headings: list[str], items: dict[int, QuizItem]) -> Header:
    """Parse the header of a quiz export, in which "What is 6/2" states no maximum."""
    item_columns = {*items, *(column for item in items.values() for column in item.answer_columns)}
    other_names, max_scores = _split_max_scores(
        ["" if column in item_columns else heading for column, heading in enumerate(headings)]
    )
    names = [
        items[column].name if column in items else other_names[column] or heading
        for column, heading in enumerate(headings)
    ]
    max_scores |= {
        column: item.max_score for column, item in items.items() if item.max_score is not None
    }
    return Header(row, row, names, max_scores, items)


def _is_column_heading(text: str) -> bool:
    return identity_columns.is_identity_heading(text) or header_keywords.CLASS.matches(text)


def _find_identity_row(grid: Grid, header_row: int) -> int | None:
    """Return the row "Surname, Forename" that ends a stack of label rows under `header_row`."""
    if _is_identity_row(grid, header_row):
        return None
    rows = grid.filled_rows[grid.filled_rows > header_row][:_MAX_HEADER_HEIGHT].tolist()
    identity_rows = [row for row in rows if _is_identity_row(grid, row)]
    # In a column of "Student", "Student", the cells are data.
    return identity_rows[0] if len(identity_rows) == 1 else None


def _merge_header_rows(grid: Grid, row: int) -> tuple[list[str], int]:
    """Fill the gaps and duplicates that merged cells leave in `row`, from an adjacent row.

    Returns the headings and the index of the last header row.
    """
    headings, is_numeric = grid.get_row(row), detect_numeric_columns(grid)

    def count_unnamed(names: Sequence[str]) -> int:
        return int(is_numeric.sum()) - len(
            {names[column] for column in np.flatnonzero(is_numeric).tolist()} - {""}
        )

    candidates = [(headings, row)]
    if row + 1 < grid.row_count:
        next_row = grid.get_row(row + 1)
        parts = [cell for cell in next_row if cell]
        has_parts = (
            identity_columns.compute_match_proportion(_PART, parts) > 0.5 and len(set(parts)) > 1
        )
        if has_parts and np.isnan(grid.numbers[grid.codes[row + 1]]).all():
            candidates.append((_combine_headings(headings, next_row), row + 1))
    if row > 0 and np.count_nonzero(grid.codes[row - 1]) > 1:
        candidates.append((_combine_headings(grid.get_row(row - 1), headings), row))
    return min(candidates, key=lambda candidate: count_unnamed(candidate[0]))


def _combine_headings(upper: list[str], lower: list[str]) -> list[str]:
    occurrence_counts = Counter(lower)
    combined, group = [], ""
    for above, below in zip(upper, lower, strict=True):
        group = above or group
        if below and (occurrence_counts[below] > 1 or _PART.fullmatch(below)):
            combined.append(group + ("" if _PART.fullmatch(below) else " ") + below)
        else:
            combined.append(below or above)
    return combined


def _normalize_integer_headings(headings: list[str]) -> list[str]:
    """Rewrite headings such as "2.0", which come from a number format with one decimal, as "2"."""
    numbers = {text: parse_number(text) for text in headings if text[:1].isdigit()}
    if any(number % 1 > 0 for number in numbers.values()):
        return headings
    normalized = {
        text: format_number(number)
        for text, number in numbers.items()
        if number == number and not text.startswith("0")
    }
    return [normalized.get(text, text) for text in headings]


def _split_max_scores(headings: list[str]) -> tuple[list[str], dict[int, float]]:
    matches = {
        column: match
        for column, heading in enumerate(headings)
        if (match := _HEADING_WITH_MAX_SCORE.fullmatch(heading))
    }
    names = [
        matches[column]["name"] if column in matches else heading
        for column, heading in enumerate(headings)
    ]
    occurrence_counts = Counter(names)
    # "Q1 (1)" and "Q1 (2)" are parts of one item, so the number in "Q2 (1)" is a part too.
    if any(occurrence_counts[names[column]] > 1 for column in matches):
        return headings, {}
    return names, {
        column: parse_number(match["bracketed"] or match["over"] or match["said"])
        for column, match in matches.items()
    }
