"""The columns of the markbook's tables, and their exports."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from cat_desktop.psychometrics.verdicts import PROBABILITY_KINDS
from cat_desktop.services.classes import disambiguate_names
from cat_desktop.services.results.markbook import Markbook, MasteryCounts, SkillResult
from cat_desktop.services.verdict_messages import describe_marks, describe_verdict
from cat_desktop.ui.core.formatting import format_date, format_percent, tr, translate_message
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.results import estimate_labels
from cat_desktop.ui.teacher.results.export_tables import ExportTable
from cat_desktop.ui.teacher.results.labels import join_with_dots
from cat_desktop.ui.teacher.results.table_columns import wrap_heading

_HIGH_MASTERY_RATE, _LOW_MASTERY_RATE = 2 / 3, 1 / 3


class GroupSummary(NamedTuple):
    """A row of the comparison."""

    name: str
    student_count: int
    counts: MasteryCounts

    def get_rate(self, column: int) -> float | None:
        """Return the proportion of mastered among the students with a verdict, if any."""
        mastered_count, judged_count = (counts.item(column) for counts in self.counts)
        return mastered_count / judged_count if judged_count else None


def format_age(timestamp: float) -> str:
    """Format the time since `timestamp` as "today", "3 d", "5 wk" or "4 mo"."""
    day_count = (date.today() - date.fromtimestamp(timestamp)).days
    if day_count < 1:
        return tr("today")
    if day_count < 14:
        return tr("{count} d", count=day_count)
    if day_count < 70:
        return tr("{count} wk", count=day_count // 7)
    return tr("{count} mo", count=day_count // 30)


def _format_result(result: SkillResult) -> str:
    text = join_with_dots(
        estimate_labels.format_verdict(result.estimate), format_age(result.taken_at)
    )
    return f"{text} ⚠" if result.warnings else text


def _format_warnings(result: SkillResult) -> str:
    return " ".join(map(translate_message, result.warnings))


def _describe_result(result: SkillResult) -> str:
    return join_with_dots(
        translate_message(describe_verdict(result.estimate)),
        translate_message(describe_marks(result.estimate)),
        result.assignment.title,
        format_date(result.taken_at),
        _format_warnings(result),
    )


def _build_skill_column(markbook: Markbook, column: int) -> Column[int]:
    def get_cell(row: int) -> tuple[float, int] | None:
        value = markbook.get_current_value(row, column)
        return None if value is None else (value, row)

    def describe_cell(row: int, describe: Callable[[SkillResult], str | None]) -> str:
        result = markbook.get_current_result(row, column)
        return (result and describe(result)) or ""

    return Column(
        wrap_heading(markbook.skill_names[column]),
        get_cell,
        lambda cell: describe_cell(cell[1], _format_result),
        is_numeric=True,
        stretch=True,
        tooltip=partial(describe_cell, describe=_describe_result),
        background=lambda row: (
            describe_cell(row, lambda result: estimate_labels.get_tint(result.estimate)) or None
        ),
    )


def build_student_columns(
    markbook: Markbook, rows: Sequence[int], skill_columns: Sequence[int]
) -> list[Column[int]]:
    """Return the name, the class if `rows` span several, and each of `skill_columns`."""
    students = markbook.students
    columns: list[Column[int]]
    if len({students[row].class_id for row in rows}) > 1:
        columns = [
            Column(tr("Student"), lambda row: students[row].name, is_presorted=True),
            Column(tr("Class"), lambda row: markbook.classes[students[row].class_id].name),
        ]
    else:
        names = disambiguate_names(students[row] for row in rows)
        columns = [Column(tr("Student"), lambda row: names[students[row].id], is_presorted=True)]
    return columns + [_build_skill_column(markbook, column) for column in skill_columns]


def build_history_columns() -> list[Column[SkillResult]]:
    return [
        Column(tr("Date"), lambda result: result.taken_at, format_date),
        Column(tr("Test"), lambda result: result.assignment.title),
        Column(tr("Skill"), lambda result: result.estimate.name),
        Column(
            tr("Result"),
            lambda result: estimate_labels.format_cell(result.estimate),
            background=lambda result: estimate_labels.get_tint(result.estimate),
        ),
        Column(
            tr("Note"),
            lambda result: join_with_dots(
                translate_message(describe_verdict(result.estimate)),
                tr("shown above") if result.is_current else "",
                _format_warnings(result),
            ),
            stretch=True,
        ),
    ]


def _build_rate_column(title: str, groups: Sequence[GroupSummary], column: int) -> Column[int]:
    def get_cell(row: int) -> tuple[float, int] | None:
        rate = groups[row].get_rate(column)
        return None if rate is None else (rate, row)

    def format_cell(cell: tuple[float, int]) -> str:
        mastered_count, judged_count = (counts.item(column) for counts in groups[cell[1]].counts)
        return f"{format_percent(cell[0])} · {mastered_count}/{judged_count}"

    def get_tint(row: int) -> str | None:
        if (rate := groups[row].get_rate(column)) is None:
            return None
        if rate >= _HIGH_MASTERY_RATE:
            return "good_soft"
        return "danger_soft" if rate < _LOW_MASTERY_RATE else None

    return Column(title, get_cell, format_cell, is_numeric=True, stretch=True, background=get_tint)


def build_comparison_columns(
    markbook: Markbook, groups: Sequence[GroupSummary], skill_columns: Sequence[int]
) -> list[Column[int]]:
    """Return the columns of the comparison. Each row is an index into `groups`."""
    return [
        Column(tr("Group"), lambda row: groups[row].name, is_presorted=True),
        Column(tr("Students"), lambda row: groups[row].student_count),
        *(
            _build_rate_column(wrap_heading(markbook.skill_names[column]), groups, column)
            for column in skill_columns
        ),
    ]


def _get_result_headings() -> list[str]:
    return [tr("verdict"), tr("chance of mastery"), tr("marks"), tr("out of"), tr("date")]


def _get_result_cells(result: SkillResult | None) -> list[object]:
    if result is None:
        return [""] * len(_get_result_headings())
    estimate = result.estimate
    verdict = translate_message(describe_verdict(estimate))
    is_probability = estimate.kind in PROBABILITY_KINDS
    return [
        join_with_dots(
            verdict if is_probability else estimate_labels.format_verdict(estimate),
            _format_warnings(result),
        ),
        round(estimate.value, 4) if is_probability else "",
        estimate.score,
        estimate.max_score,
        date.fromtimestamp(result.taken_at).isoformat(),
    ]


def _get_student_cells(markbook: Markbook, row: int) -> list[object]:
    student = markbook.students[row]
    return [student.name, student.external_id, markbook.classes[student.class_id].full_name]


def build_current_table(
    markbook: Markbook, rows: Sequence[int], skill_columns: Sequence[int]
) -> ExportTable:
    """Return each student's current result in each of `skill_columns`."""
    header = [tr("Name"), tr("ID"), tr("Class")]
    cells_by_row = {row: _get_student_cells(markbook, row) for row in rows}
    for column in skill_columns:
        header += [f"{markbook.skill_names[column]} ({name})" for name in _get_result_headings()]
        for row, cells in cells_by_row.items():
            cells += _get_result_cells(markbook.get_current_result(row, column))
    return ExportTable(header, list(cells_by_row.values()))


def build_history_table(markbook: Markbook, rows: Sequence[int]) -> ExportTable:
    """Return a row for each student, test and skill."""
    headings = map(str.capitalize, _get_result_headings())
    return ExportTable(
        [tr("Name"), tr("ID"), tr("Class"), tr("Test"), tr("Skill"), *headings],
        [
            [
                *_get_student_cells(markbook, row),
                result.assignment.title,
                result.estimate.name,
                *_get_result_cells(result),
            ]
            for row in rows
            for result in markbook.get_history(row)
        ],
    )


def build_comparison_table(
    markbook: Markbook, groups: Sequence[GroupSummary], skill_columns: Sequence[int]
) -> ExportTable:
    """Return the counts of mastered and judged students by group and skill."""
    header = [tr("Group"), tr("Students")]
    rows: list[list[object]] = [[group.name, group.student_count] for group in groups]
    for column in skill_columns:
        name = markbook.skill_names[column]
        header += [tr("{skill} (mastered)", skill=name), tr("{skill} (with a verdict)", skill=name)]
        for cells, group in zip(rows, groups, strict=True):
            cells += [counts.item(column) for counts in group.counts]
    return ExportTable(header, rows)
