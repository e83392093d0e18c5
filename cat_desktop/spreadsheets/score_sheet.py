"""Parsing of a grid as a score sheet. Invalid input is reported as issues and never raises."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.common.person_names import PersonName
from cat_desktop.spreadsheets import header_detection, header_keywords, identity_columns
from cat_desktop.spreadsheets.column_classification import (
    SheetColumn,
    classify_columns,
    get_explicit_roles,
)
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import NO_HEADER, ImportIssue, ImportOptions, IssueKind
from cat_desktop.spreadsheets.label_rows import parse_skill_row
from cat_desktop.spreadsheets.limits import MAX_VERSIONS
from cat_desktop.spreadsheets.name_columns import read_names
from cat_desktop.spreadsheets.private_columns import redact_private_values
from cat_desktop.spreadsheets.repeated_attempts import (
    find_attempt_columns,
    group_attempts,
    select_attempt,
)
from cat_desktop.spreadsheets.row_classification import (
    RowKind,
    RowPartition,
    classify_rows,
    parse_max_score,
)
from cat_desktop.spreadsheets.score_cells import MAX_SCORE, ScoreCells, extract_max_scores
from cat_desktop.spreadsheets.stated_totals import StatedTotals


@dataclass(frozen=True, eq=False)
class ScoreSheet:
    """A parsed score sheet. Per-student lists follow the order of `rows`."""

    grid: Grid
    """The grid after transposition and corrections."""
    options: ImportOptions
    header_row: int
    columns: tuple[SheetColumn, ...]
    rows: IntArray
    """The grid row of each student who has scores, shape (student_count,)."""
    response_matrix: FloatArray
    """Scores, shape (student_count, item_count). NaN where an item was not administered."""
    excluded_rows: dict[int, RowKind]
    blank_count: int = 0
    absent_cell_count: int = 0
    """The number of cells such as "absent" or "n/a" in the rows of students who have other scores.
    """
    zero_dash_count: int = 0
    """The number of dashes read as 0 because the stated total counts them so."""
    mismatched_total_rows: tuple[int, ...] = ()
    """The grid rows whose stated total is not the sum of their scores."""
    issues: tuple[ImportIssue, ...] = ()

    def get_columns(self, role: ColumnRole) -> list[SheetColumn]:
        return [column for column in self.columns if column.role is role]

    @cached_property
    def items(self) -> list[SheetColumn]:
        return self.get_columns(ColumnRole.ITEM)

    @cached_property
    def item_skills(self) -> list[tuple[str, ...]]:
        """The skills that the Topic row gives each of `items`. All empty if there is none."""
        for row in self.get_rows(RowKind.SKILLS):
            return parse_skill_row(self.grid, row, [item.index for item in self.items])
        return [()] * len(self.items)

    @cached_property
    def names(self) -> list[str]:
        return [person.name for person in self.person_names]

    @cached_property
    def person_names(self) -> list[PersonName]:
        return self.get_person_names(self.rows)

    @cached_property
    def explicit_ids(self) -> list[str]:
        ids = redact_private_values(self._get_texts(ColumnRole.ID, self.rows))
        return list(map(identity_columns.normalize_id, ids))

    @cached_property
    def ids(self) -> list[str]:
        """Each student's explicit id, or else the name, or else the one-based position."""
        pairs = enumerate(zip(self.explicit_ids, self.names, strict=True), 1)
        return [student_id or name or str(index) for index, (student_id, name) in pairs]

    @cached_property
    def classes(self) -> list[str]:
        return self._get_texts(ColumnRole.CLASS, self.rows)

    @cached_property
    def covariates(self) -> dict[str, list[str]]:
        columns = self.get_columns(ColumnRole.COVARIATE) + self.get_columns(ColumnRole.CLASS)
        return {
            column.heading: redact_private_values(self.grid.get_column(column.index, self.rows))
            for column in columns
        }

    @cached_property
    def versions(self) -> dict[str, IntArray]:
        """The student indices of each test version, if a column names several versions."""
        for heading, texts in self.covariates.items():
            if header_keywords.VERSION.matches(heading):
                row_versions = np.array([text.upper() or "?" for text in texts])
                if 1 < len(names := np.unique(row_versions).tolist()) <= MAX_VERSIONS:
                    return {name: np.flatnonzero(row_versions == name) for name in names}
        return {}

    def select_students(self, indices: IntArray) -> ScoreSheet:
        """Return a sheet with only the students at `indices`."""
        return replace(self, rows=self.rows[indices], response_matrix=self.response_matrix[indices])

    def get_rows(self, kind: RowKind) -> list[int]:
        return [row for row, row_kind in self.excluded_rows.items() if row_kind is kind]

    @cached_property
    def absent_students(self) -> list[str]:
        rows = np.array(self.get_rows(RowKind.ABSENT), dtype=np.intp)
        if not len(rows):  # Reading everyone's name is slow on a large sheet.
            return []
        names = [person.name for person in self.get_person_names(rows)]
        pairs = zip(self._get_texts(ColumnRole.ID, rows), names, strict=True)
        # A student with an unfinished attempt beside a finished one was not absent.
        present_pairs = set(zip(self.explicit_ids, self.names, strict=True))
        return [" ".join(filter(None, pair)) for pair in pairs if pair not in present_pairs]

    def get_person_names(self, rows: IntArray) -> list[PersonName]:
        headings = {column.index: column.heading for column in self.get_columns(ColumnRole.NAME)}
        return read_names(self.grid, headings, rows)

    def _get_texts(self, role: ColumnRole, rows: IntArray) -> list[str]:
        return identity_columns.join_columns(
            self.grid, [column.index for column in self.get_columns(role)], rows
        )


def parse_score_sheet(grid: Grid, options: ImportOptions) -> ScoreSheet:
    """Parse `grid`, detecting whatever `options` leaves unspecified.

    The caller must check the `issues` of the result before using its scores.
    """
    known_names = NameIndex(options.known_items + options.q_matrix_items)
    is_transposed = (
        header_detection.has_students_in_columns(grid, known_names)
        if options.is_transposed is None
        else options.is_transposed
    )
    grid = (grid.transpose() if is_transposed else grid).apply_corrections(options.corrections)
    explicit_header_row = options.header_row
    header_row = (
        header_detection.find_header_row(grid, known_names)
        if explicit_header_row is None
        else explicit_header_row
    )
    header = header_detection.parse_header(grid, header_row)
    grid, cell_max_scores = extract_max_scores(grid, header.last_row + 1)
    partition = _partition_rows(grid, header, options)
    model_items = NameIndex(options.known_max_scores)
    model_max_scores = {
        column: options.known_max_scores[name]
        for column, heading in enumerate(header.headings)
        if (name := model_items.find(heading))
    }
    max_scores = (
        model_max_scores
        | cell_max_scores
        | header.max_scores
        | _parse_max_score_row(grid, partition)
        | dict(options.max_scores)
    )
    columns = classify_columns(grid, header, max_scores, partition.student_rows, options)
    sheet = ScoreSheet(
        grid,
        options,
        header.row,
        columns,
        partition.student_rows,
        np.empty(0),
        partition.excluded_rows,
    )

    unscored_rows = _classify_unscored_rows(sheet)
    rows = partition.student_rows[~np.isin(partition.student_rows, list(unscored_rows))]
    capped_items = [
        replace(
            item, max_score=min(item.max_score, model_max_scores.get(item.index, item.max_score))
        )
        if item.max_score
        else item
        for item in sheet.items
    ]
    sheet = replace(sheet, rows=rows, excluded_rows=partition.excluded_rows | unscored_rows)
    sheet, attempt_issues = _resolve_attempts(sheet)
    cells = ScoreCells(grid, sheet.rows, capped_items)
    totals = StatedTotals(columns, cells)
    is_zero_dash = cells.is_dash & (options.blank_policy is None and totals.counts_every_item())
    sheet = replace(
        sheet,
        response_matrix=np.where(is_zero_dash, 0, cells.to_response_matrix(options.blank_policy)),
        blank_count=int((cells.is_blank & ~is_zero_dash).sum()),
        absent_cell_count=int(cells.is_marked_absent.sum()),
        zero_dash_count=int(is_zero_dash.sum()),
        mismatched_total_rows=tuple(totals.find_mismatched_rows().tolist()),
    )
    if not header.quiz_items and (answers_issue := totals.find_typed_answers_issue()):
        return replace(sheet, issues=(answers_issue,))
    issues = [*_iter_layout_issues(sheet)] or [
        *_iter_column_issues(sheet),
        *_iter_max_score_issues(sheet),
        *cells.find_issues(),
        *(attempt_issues or _iter_student_issues(sheet)),
    ]
    if (
        options.blank_policy is None
        and sheet.blank_count
        and (blank_issue := cells.find_blank_issue())
    ):
        issues.append(blank_issue)
    return replace(sheet, issues=tuple(issues))


def _resolve_attempts(sheet: ScoreSheet) -> tuple[ScoreSheet, list[ImportIssue]]:
    """Keep one row per student, or return an issue if `sheet` needs an attempt policy."""
    headings, policy = [column.heading for column in sheet.columns], sheet.options.attempt_policy
    # With no attempt numbers or times, a repeated id is more likely a typing error.
    if policy is None and not find_attempt_columns(headings):
        return sheet, []
    ids = sheet.explicit_ids
    if identity_columns.is_row_counter(ids) and any(map(header_keywords.EMAIL.occurs_in, headings)):
        ids = [""] * len(ids)  # Microsoft Forms numbers the responses, not the students.
    keys = list(zip(ids, sheet.names, sheet.classes, strict=True))
    groups = group_attempts(sheet.grid, headings, sheet.rows, keys)
    groups = [indices for indices in groups if any(keys[indices[0]][:2])]
    if not groups:
        return sheet, []
    if policy is None:
        message = Message(
            "{student} has several attempts (rows {rows}). Should each student's first, last or "
            "best attempt count?",
            student=sheet.names[groups[0][0]] or sheet.ids[groups[0][0]],
            rows=", ".join(str(row + 1) for row in sorted(sheet.rows[groups[0][:10]])),
        )
        return sheet, [ImportIssue(message, (int(sheet.rows[groups[0][1]]), 0), IssueKind.ATTEMPT)]
    scores = ScoreCells(sheet.grid, sheet.rows, sheet.items).values
    selected_indices = {select_attempt(indices, scores, policy) for indices in groups}
    other_indices = sorted({index for indices in groups for index in indices} - selected_indices)
    other_rows = dict.fromkeys(sheet.rows[other_indices].tolist(), RowKind.OTHER_ATTEMPT)
    rows = np.delete(sheet.rows, other_indices)
    return replace(sheet, rows=rows, excluded_rows=sheet.excluded_rows | other_rows), []


def _partition_rows(
    grid: Grid, header: header_detection.Header, options: ImportOptions
) -> RowPartition:
    sample_rows = grid.filled_rows[grid.filled_rows > header.last_row][:200]
    roles: dict[int, ColumnRole | None] = {}
    for column, heading in enumerate(header.headings):
        roles[column] = identity_columns.infer_role_from_heading(
            heading, grid.get_column(column, sample_rows)
        )
    roles.update(get_explicit_roles(header.headings, options))
    is_score_column = header_detection.detect_numeric_columns(grid)
    if ColumnRole.ID not in roles.values():
        # Under an unrecognized heading, only the first two non-empty columns can be the id.
        for column in np.flatnonzero(grid.codes[sample_rows].any(axis=0))[:2].tolist():
            if (
                not roles[column]
                and identity_columns.infer_role_from_cells(grid.get_column(column, sample_rows))
                is ColumnRole.ID
            ):
                roles[column] = ColumnRole.ID
    for column, role in roles.items():
        is_score_column[column] &= role in (None, ColumnRole.ITEM)
    id_columns = (column for column, role in roles.items() if role is ColumnRole.ID)
    id_column = next(
        (column for column in id_columns if grid.codes[sample_rows, column].any()), None
    )
    return classify_rows(grid, header, is_score_column, id_column, options.is_student)


def _parse_max_score_row(grid: Grid, partition: RowPartition) -> dict[int, float]:
    """Parse the first row of maxima, since a "Max" row below the table may be observed maxima."""
    for row, kind in partition.excluded_rows.items():
        if kind is RowKind.MAXIMUM:
            values = map(parse_max_score, grid.get_row(row))
            return {column: value for column, value in enumerate(values) if value > 0}
    return {}


def _classify_unscored_rows(sheet: ScoreSheet) -> dict[int, RowKind]:
    if not sheet.items:
        return {}
    grid, cells = sheet.grid, ScoreCells(sheet.grid, sheet.rows, sheet.items)
    identity_indices = [
        column.index
        for column in sheet.get_columns(ColumnRole.ID) + sheet.get_columns(ColumnRole.NAME)
    ]
    is_named = (grid.codes[sheet.rows][:, identity_indices] > 0).any(axis=1)
    has_no_numbers = np.asarray(np.isnan(cells.values).all(axis=1))
    is_absent = cells.detect_unscored_rows() & is_named
    is_remark = has_no_numbers & ~is_named
    # Units or other labels between the headings and the first scores.
    is_leading = np.logical_and.accumulate(has_no_numbers) & ~has_no_numbers.all()
    is_remark |= is_leading & ~is_absent & (np.count_nonzero(cells.codes, axis=1) > 1)
    return dict.fromkeys(sheet.rows[is_absent].tolist(), RowKind.ABSENT) | dict.fromkeys(
        sheet.rows[is_remark].tolist(), RowKind.REMARK
    )


def _iter_layout_issues(sheet: ScoreSheet) -> Iterator[ImportIssue]:
    if sheet.header_row == NO_HEADER and sheet.options.header_row is None:
        yield ImportIssue(Message("No row names the questions. Put a heading above each column."))
    elif not len(sheet.rows):
        yield ImportIssue(Message("No student has any marks."))
    elif len(sheet.items) < 2 and any(
        header_keywords.ITEM.matches(column.heading)
        for column in sheet.get_columns(ColumnRole.COVARIATE)
    ):
        yield ImportIssue(
            Message("This sheet has a row for each answer. Give each question a column instead.")
        )
    elif not sheet.items and sheet.options.known_max_scores:
        names = ", ".join(sheet.options.known_items[:5])
        yield ImportIssue(
            Message("No column is headed as the model's items are: {names}.", names=names)
        )
    elif not sheet.items and not any(column.is_ambiguous for column in sheet.columns):
        yield ImportIssue(
            Message(
                "No column of marks was found. A mark sheet has a row for each student and a "
                "column for each question, separated by commas, semicolons or tabs."
            )
        )


def _iter_column_issues(sheet: ScoreSheet) -> Iterator[ImportIssue]:
    grid, row = sheet.grid, max(sheet.header_row, 0)
    occurrence_counts = Counter(item.heading.casefold() for item in sheet.items)
    for column in sheet.columns:
        cell = row, column.index
        placeholders = {"cell": grid.format_address(*cell), "heading": column.heading}
        if not column.heading and (
            column.is_ambiguous or column.role in (ColumnRole.ITEM, ColumnRole.COVARIATE)
        ):
            first_row = sheet.rows[(grid.codes[sheet.rows, column.index] > 0).argmax()]
            message = Message(
                "Cell {first} holds “{text}”, but its column has no heading in {cell}.",
                first=grid.format_address(first_row, column.index),
                text=grid.get_text(first_row, column.index),
                **placeholders,
            )
            yield ImportIssue(message, cell)
        elif column.is_ambiguous:
            message = Message(
                "Is “{heading}” (cell {cell}) a question, personal information or neither?",
                **placeholders,
            )
            yield ImportIssue(message, cell, IssueKind.ROLE)
        elif column.role is ColumnRole.ITEM and occurrence_counts[column.heading.casefold()] > 1:
            message = Message(
                "Cell {cell}: two questions are both headed “{heading}”.", **placeholders
            )
            yield ImportIssue(message, cell)


def _iter_max_score_issues(sheet: ScoreSheet) -> Iterator[ImportIssue]:
    for row in sheet.get_rows(RowKind.MAXIMUM)[:1]:
        for item in sheet.items:
            text, max_score = sheet.grid.get_text(row, item.index), item.max_score or 0
            if text not in ("", "0") and not 0 < max_score <= MAX_SCORE:
                message = Message(
                    "Cell {cell} holds “{text}”, which is not a maximum for question {item}.",
                    cell=sheet.grid.format_address(row, item.index),
                    text=text[:40],
                    item=item.heading,
                )
                yield ImportIssue(message, (row, item.index))


def _iter_unidentified_rows(sheet: ScoreSheet, labels: list[str]) -> Iterator[int]:
    """Yield rows with no label. A name suffices, unless it may be a statistic in the footer."""
    last_labeled_index = max((index for index, label in enumerate(labels) if label), default=-1)
    for index, (row, label) in enumerate(zip(sheet.rows.tolist(), labels, strict=True)):
        if not label and not sheet.options.is_student.get(row):
            name = sheet.names[index]
            if not name or (index > last_labeled_index and not (" " in name and name.istitle())):
                yield row


def _iter_student_issues(sheet: ScoreSheet) -> Iterator[ImportIssue]:
    id_columns, name_columns = sheet.get_columns(ColumnRole.ID), sheet.get_columns(ColumnRole.NAME)
    if not id_columns and not name_columns:
        return
    column = (id_columns or name_columns)[0].index
    labels = sheet.explicit_ids if id_columns else sheet.names
    for row in islice(_iter_unidentified_rows(sheet, labels), 100):
        message = Message(
            "Cell {cell} is empty, so it is not clear whose marks are beside it. Fill it in, or "
            "take them out if they are not a student's.",
            cell=sheet.grid.format_address(row, column),
        )
        yield ImportIssue(message, (row, column))
    # Names and roll numbers may repeat across classes. Other ids must be unique.
    is_unique_per_class = not id_columns or identity_columns.is_row_counter(labels[:400])
    keys = list(zip(labels, sheet.classes, strict=True)) if is_unique_per_class else labels
    for cell, message in identity_columns.find_duplicates(sheet.grid, keys, sheet.rows, column)[
        :100
    ]:
        yield ImportIssue(message, cell)


def find_score_sheets(grids: Sequence[Grid], options: ImportOptions) -> list[ScoreSheet]:
    """Parse `grids` and return those that hold scores, or else the largest one."""
    sheets = [parse_score_sheet(grid, options) for grid in grids]
    scored_sheets = [sheet for sheet in sheets if len(sheet.items) > 1 and len(sheet.rows)]
    eligible_sheets = [
        sheet
        for sheet in scored_sheets
        if not header_keywords.NON_SCORE_SHEET.matches(sheet.grid.sheet_name)
    ] or scored_sheets
    identified_sheets = [
        sheet
        for sheet in eligible_sheets
        if sheet.get_columns(ColumnRole.ID) + sheet.get_columns(ColumnRole.NAME)
    ]
    return (
        identified_sheets
        or eligible_sheets
        or [max(sheets, key=lambda sheet: sheet.grid.codes.size)]
    )
