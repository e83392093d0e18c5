"""Messages that report how a score sheet was interpreted, including everything excluded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets.grid import format_column_letters
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import BlankPolicy
from cat_desktop.spreadsheets.row_classification import RowKind
from cat_desktop.spreadsheets.score_sheet import ScoreSheet

_MAX_LISTED_COUNT = 60


def format_list(names: Sequence[object], max_count: int = _MAX_LISTED_COUNT) -> str:
    """Join the first `max_count` of `names` with commas, adding an ellipsis if there are more."""
    return ", ".join(map(str, names[:max_count])) + (", …" if len(names) > max_count else "")


def _format_headings(sheet: ScoreSheet, role: ColumnRole) -> str:
    return format_list(
        [
            column.heading or format_column_letters(column.index)
            for column in sheet.get_columns(role)
        ]
    )


def describe_columns(sheet: ScoreSheet) -> Iterator[Message]:
    """Yield messages that give the orientation of `sheet` and the role of each column."""
    if sheet.grid.is_transposed:
        yield Message("Each student has a column, and each question a row.")
    yield Message("Questions: {names}.", names=_format_headings(sheet, ColumnRole.ITEM))
    if names := _format_headings(sheet, ColumnRole.ID):
        yield Message("Student's id: {names}.", names=names)
    if names := _format_headings(sheet, ColumnRole.NAME):
        yield Message("Name: {names}.", names=names)
    if names := _format_headings(sheet, ColumnRole.CLASS):
        yield Message("Class: {names}.", names=names)
    yield from describe_other_columns(sheet)


def describe_other_columns(sheet: ScoreSheet) -> Iterator[Message]:
    """Yield messages about the covariate, version and ignored columns of `sheet`."""
    if names := _format_headings(sheet, ColumnRole.COVARIATE):
        yield Message("Personal information, not marks: {names}.", names=names)
    if sheet.versions and not sheet.options.has_distinct_versions:
        yield Message(
            "Versions {names} are taken to ask the same question under each heading.",
            names=format_list(list(sheet.versions)),
        )
    headings_by_reason = defaultdict(list)
    for column in sheet.get_columns(ColumnRole.IGNORED):
        if column.heading or sheet.grid.codes[sheet.rows, column.index].any():
            reason = column.reason or Message("as you asked")
            headings_by_reason[reason].append(column.heading or format_column_letters(column.index))
    for reason, headings in headings_by_reason.items():
        yield Message("Not used: {names} ({reason}).", names=format_list(headings), reason=reason)


def describe_rows(sheet: ScoreSheet) -> Iterator[Message]:
    """Yield messages about the excluded rows and missing scores of `sheet`."""

    def format_rows(*kinds: RowKind) -> str:
        return format_row_names(sorted(row for kind in kinds for row in sheet.get_rows(kind)))

    def format_row_names(rows: Sequence[int]) -> str:
        return format_list(
            [format_column_letters(row) if sheet.grid.is_transposed else row + 1 for row in rows]
        )

    if rows := format_rows(RowKind.MAXIMUM):
        yield Message("Maximum points: row {rows}.", rows=rows)
    if rows := format_rows(RowKind.SKILLS):
        yield Message("Topics: row {rows}.", rows=rows)
    if rows := format_rows(RowKind.SUMMARY, RowKind.REMARK, RowKind.EXCLUDED):
        yield Message("Not students: row {rows}.", rows=rows)
    if rows := format_rows(RowKind.OTHER_ATTEMPT):
        yield Message("Other attempts, not counted: row {rows}.", rows=rows)
    if rows := format_row_names(sheet.mismatched_total_rows):
        yield Message("The marks do not add up to the stated total in row {rows}.", rows=rows)
    if sheet.absent_students:
        yield Message("Left out as absent: {names}.", names=format_list(sheet.absent_students))
    yield from _describe_missing_scores(sheet)


def _describe_missing_scores(sheet: ScoreSheet) -> Iterator[Message]:
    if sheet.zero_dash_count:
        yield Message(
            "Dashes, taken as no points as the total does: {count}.", count=sheet.zero_dash_count
        )
    if sheet.absent_cell_count:
        yield Message(
            "Cells such as “absent” or “n/a”, taken as not given: {count}.",
            count=sheet.absent_cell_count,
        )
    if sheet.blank_count and sheet.options.blank_policy is BlankPolicy.ZERO:
        yield Message("Blank cells, taken as no points: {count}.", count=sheet.blank_count)
    elif sheet.blank_count:
        yield Message("Blank cells, taken as not given: {count}.", count=sheet.blank_count)
