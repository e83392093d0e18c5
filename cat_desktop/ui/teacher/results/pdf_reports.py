"""PDF reports for a class and for its students."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSizeF

from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.typesetting import escape_item_text
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.paper_analysis import PaperAnalysis
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.ui.core.formatting import format_duration, tr, translate_message
from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.pdf.blocks import create_print_font
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.tables import Cell
from cat_desktop.ui.teacher.results import estimate_labels, labels, paper_columns, table_columns
from cat_desktop.ui.teacher.results.course_map_pdf import add_course_map, add_strand_table
from cat_desktop.ui.teacher.results.history_chart import (
    compute_chart_height,
    get_history_note,
    paint_history_chart,
)
from cat_desktop.ui.teacher.results.skill_warning_labels import (
    format_skill_warnings,
    mark_skill_name,
)

MAX_PRINTED_STUDENTS = 500
_MAX_PRINTED_ERRORS = 12
_MAX_PRINTED_GROUPS = 15
_ANSWER_INDENT = 40
_MAX_SKILL_COLUMNS = 8


def _add_table[Row](
    document: Document,
    columns: Sequence[Column[Row]],
    rows: Iterable[Row],
    *,
    is_wide: bool = False,
) -> None:
    """Add a table. If `is_wide`, text columns get more width and numeric headings wrap."""
    width_weights = [1 if column.is_numeric else 2.3 for column in columns] if is_wide else None

    def build_cell(column: Column[Row], row: Row) -> Cell:
        return Cell(
            column.format_cell(row), background=(column.background and column.background(row)) or ""
        )

    headings = [column.title.replace("\n", " ") for column in columns]
    document.add_table(
        headings, [[build_cell(column, row) for column in columns] for row in rows], width_weights
    )


def _add_split_table(
    document: Document, columns: Sequence[Column[int]], row_count: int, max_column_count: int
) -> None:
    """Add a table, splitting its numeric columns evenly over several if they do not fit."""
    name_columns = [column for column in columns if not column.is_numeric]
    numeric_columns = [column for column in columns if column.is_numeric]
    table_count = math.ceil(len(numeric_columns) / max_column_count)
    for index in range(table_count):
        start = index * len(numeric_columns) // table_count
        stop = (index + 1) * len(numeric_columns) // table_count
        shown_columns = name_columns + numeric_columns[start:stop]
        _add_table(document, shown_columns, range(row_count), is_wide=True)


def _add_paper_analysis(document: Document, analysis: PaperAnalysis) -> None:
    name_columns = paper_columns.build_name_columns(analysis)
    for heading, columns, max_column_count in (
        (tr("Marks by topic"), paper_columns.build_summary_columns(analysis, str), 10),
        (tr("Marks by question"), paper_columns.build_item_columns(analysis), 15),
    ):
        document.add_heading(heading, 2)
        _add_split_table(document, name_columns + columns, analysis.row_count, max_column_count)


def build_class_report(results: ClassResults, progress: Progress) -> Document:
    """Return the heat map, lesson groups, common errors and item statistics as a document."""
    title = labels.join_with_dots(results.assignment.title, results.class_name)
    document = Document(
        title, landscape=True, decimal_separator=results.assignment.decimal_separator
    )
    document.add_heading(results.assignment.title)
    document.add_paragraph(
        labels.join_with_dots(
            labels.format_class_summary(results), labels.format_model_note(results.model_summaries)
        ),
        muted=True,
    )
    if headline := labels.format_headline(results):
        document.add_paragraph(headline, bold=True)
    if results.course_map:
        document.add_paragraph(estimate_labels.format_meanings(results.grid), muted=True)
        add_course_map(document, results.course_map)
    else:
        document.add_paragraph(estimate_labels.format_legend(results.grid), muted=True)
    if warnings := format_skill_warnings(results.assignment, results.grid):
        document.add_paragraph(warnings)
    if flagged_students := labels.format_flagged_students(results):
        document.add_paragraph(flagged_students)
    if len(results.participants) > MAX_PRINTED_STUDENTS:
        document.add_paragraph(
            tr("There are too many students to list. Export their skills instead.")
        )
    elif results.course_map:
        names = [participant.name for participant in results.participants]
        add_strand_table(document, results.course_map, names)
    else:
        columns = table_columns.build_heat_map_columns(results, str)
        _add_split_table(document, columns, len(results.participants), _MAX_SKILL_COLUMNS)
    if results.assignment.kind == "paper" and len(results.participants) <= MAX_PRINTED_STUDENTS:
        _add_paper_analysis(document, PaperAnalysis(results))
    document.add_heading(tr("Lesson groups"), 2)
    if results.lesson_groups:
        document.add_paragraph(labels.format_groups_note(results), muted=True)
        if len(results.lesson_groups) > _MAX_PRINTED_GROUPS:
            text = tr("These are the {count} largest groups.", count=_MAX_PRINTED_GROUPS)
            document.add_paragraph(text, muted=True)
        document.keep_with_next()
        warned_ids = get_skill_warnings(results.assignment)
        lines = [
            [
                mark_skill_name(results.grid.columns[group.skill_index], warned_ids)
                if index == 0
                else "",
                *line,
            ]
            for group in results.lesson_groups[:_MAX_PRINTED_GROUPS]
            for index, line in enumerate(labels.format_group_lines(results, group))
        ]
        document.add_table([tr("Skill"), tr("Group"), tr("Students")], lines, [2, 2, 7])
    else:
        document.add_paragraph(labels.format_no_groups_reason(results))
    if errors := results.find_common_errors()[:_MAX_PRINTED_ERRORS]:
        document.add_heading(tr("Commonest wrong answers"), 2)
        lines = [
            [
                str(len(error.cases)),
                translate_message(error.description),
                "; ".join(map(results.get_item_title, error.item_ids)),
                labels.format_name_list(
                    [results.name_by_attempt_id[attempt_id] for attempt_id in error.cases]
                ),
            ]
            for error in errors
        ]
        headings = [tr("Students"), tr("What went wrong"), tr("Questions"), tr("Who")]
        document.add_table(headings, lines, [1, 3, 3, 5])
    if results.course_map and results.assignment.kind == "adaptive":
        # A placement test asks hundreds of items, each of a few students.
        return document
    document.add_heading(tr("Questions"), 2)
    items = results.compute_item_statistics(progress)
    document.add_paragraph(table_columns.get_item_statistics_note(results, items), muted=True)
    document.keep_with_next()
    _add_table(
        document, table_columns.build_shown_item_columns(results, items), items, is_wide=True
    )
    return document


def build_student_report(
    results: StudentResults, ranker: PercentileRanker, progress: Progress
) -> Document:
    """Return one student's full report, including every answer and its key."""
    document = Document(
        _format_footer(results), decimal_separator=results.assignment.decimal_separator
    )
    _add_summary(document, results, ranker, progress)
    document.add_heading(tr("How the bars moved"), 2)
    font = create_print_font(11)
    size = QSizeF(document.width, min(compute_chart_height(results, font), document.height - 120))
    document.add_drawing(size.height(), partial(paint_history_chart, results, size, font, LIGHT))
    document.keep_with_next()
    document.add_paragraph(get_history_note(), muted=True)
    if results.events:
        document.add_heading(tr("Corrections and switches"), 2)
        _add_table(document, table_columns.build_event_columns(results), results.events)
    if original_estimates := results.compute_original_estimates():
        _add_table(
            document,
            table_columns.build_correction_columns(),
            zip(original_estimates, results.skill_estimates, strict=True),
        )
    document.add_heading(tr("Answers"), 2)
    if results.assignment.kind == "paper":
        _add_table(document, table_columns.build_response_columns(results), results.answered_items)
    for answered_item in results.answered_items:
        if worked_item := answered_item.worked_item:
            document.add_item(
                worked_item.presentation,
                f"{answered_item.response.position + 1}.",
                worked_item.answer,
            )
            document.keep_with_next()
            score_line = labels.join_with_dots(
                labels.format_score(answered_item.response),
                format_duration(answered_item.response.duration_seconds),
                tr("Right answer: {key}", key="; ".join(worked_item.answer_keys)),
            )
            document.add_item_text(score_line, indent=_ANSWER_INDENT)
            for misconception in answered_item.misconceptions:
                document.add_item_text(
                    escape_item_text(tr("Likely mistake: {words}", words=misconception)),
                    _ANSWER_INDENT,
                )
            document.add_space(14)
    return document


def _format_footer(results: StudentResults) -> str:
    return labels.join_with_dots(results.name, results.assignment.title)


def _add_summary(
    document: Document, results: StudentResults, ranker: PercentileRanker, progress: Progress
) -> None:
    document.add_heading(labels.format_name(results.name))
    summary = labels.join_with_dots(
        labels.format_attempt_summary(results), labels.format_model_note([results.model_summary])
    )
    document.add_paragraph(summary, muted=True)
    if results.flag:
        document.add_paragraph(labels.format_flag(results), bold=True)
    document.add_heading(tr("What to learn next"), 2)
    _add_captioned_lines(document, labels.format_recommendation_lines(results.grid, 0))
    if note := labels.format_recommendation_note(results.grid):
        document.add_paragraph(note)
    document.add_heading(tr("Skills"), 2)
    document.add_skill_bars(results.bars)
    if results.course_map:
        add_course_map(document, results.course_map)
    if warnings := format_skill_warnings(results.assignment, results.grid):
        document.add_paragraph(warnings)
    if prediction := results.predict_paper_score():
        document.add_heading(tr("Predicted paper score"), 2)
        document.add_paragraph(". ".join(labels.format_prediction(results, prediction)))
    if ranks := ranker.compute_ranks(results, progress):
        document.add_heading(tr("Compared with others"), 2)
        _add_captioned_lines(document, map(labels.format_rank, ranks))
    for comparison in results.compare_with_earlier()[:1]:
        document.add_heading(
            tr("Change since {test}", test=labels.format_attempt_label(comparison.earlier)), 2
        )
        _add_table(
            document, table_columns.build_change_columns(), [comparison.overall, *comparison.skills]
        )


def _add_captioned_lines(document: Document, lines: Iterable[tuple[str, str]]) -> None:
    for caption, text in lines:
        document.add_paragraph(tr("{caption}: {text}", caption=caption, text=text))
