"""Export actions: prompt for a path, write the file on a worker thread, and confirm."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.common.progress import Progress, create_stage_progress
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.paper_analysis import PaperAnalysis
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.school import School
from cat_desktop.spreadsheets.writer import write_table
from cat_desktop.storage.rows import DecimalSeparator
from cat_desktop.ui.core.formatting import get_decimal_separator, override_decimal_separator, tr
from cat_desktop.ui.core.widgets.dialogs import choose_save_path, show_information
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.teacher.results import export_tables, paper_columns, pdf_reports
from cat_desktop.ui.teacher.results.home_report_dialog import HomeReportDialog
from cat_desktop.ui.teacher.results.home_report_pdf import build_home_reports

_MAX_FILE_NAME_LENGTH = 100


def _save_file(
    parent: QWidget,
    file_name: str,
    file_filter: str,
    write_file: Callable[[Path, Progress], object],
) -> None:
    path = choose_save_path(
        parent, tr("Save as"), file_name[:_MAX_FILE_NAME_LENGTH].replace(".", " "), file_filter
    )
    if path is None:
        return

    def on_saved(_result: object) -> None:
        message = tr("Saved {path}.", path=path)
        if isinstance(parent, Page):
            parent.notice.show_message(message, "good")
        else:
            show_information(parent, tr("Saved"), message)

    run_with_progress(
        parent, tr("Saving {name}", name=path.name), partial(write_file, path), on_saved
    )


def save_pdf(
    parent: QWidget,
    file_name: str,
    decimal_separator: DecimalSeparator | None,
    build_document: Callable[[Progress], Document],
) -> None:
    def write_file(path: Path, progress: Progress) -> None:
        with override_decimal_separator(decimal_separator):
            build_document(create_stage_progress(progress, 0, 2)).save(
                path, create_stage_progress(progress, 1, 2)
            )

    _save_file(parent, file_name, tr("PDF (*.pdf)"), write_file)


def save_table(
    parent: QWidget,
    file_name: str,
    decimal_separator: DecimalSeparator | None,
    build_table: Callable[[Progress], export_tables.ExportTable],
) -> None:
    def write_file(path: Path, progress: Progress) -> None:
        with override_decimal_separator(decimal_separator):
            table = build_table(create_stage_progress(progress, 0, 2))
            progress(0.5)
            write_table(
                path, *table, decimal_separator="," if get_decimal_separator() == "comma" else "."
            )

    _save_file(parent, file_name, tr("Excel workbook (*.xlsx);;CSV (*.csv)"), write_file)


def save_class_report(parent: QWidget, results: ClassResults) -> None:
    """Save the class report as a PDF."""
    file_name = f"{results.assignment.title} {results.class_name}".strip()
    save_pdf(
        parent,
        file_name,
        results.decimal_separator,
        partial(pdf_reports.build_class_report, results),
    )


def save_home_reports(parent: QWidget, results: ClassResults, ranker: PercentileRanker) -> None:
    """Ask for comments, and save every report for home in one PDF, unless there are too many."""
    if results.started_count > pdf_reports.MAX_PRINTED_STUDENTS:
        hint = tr(
            "One file can hold the reports of {most} students. Open a student to save theirs, "
            "or export everyone's skills.",
            most=pdf_reports.MAX_PRINTED_STUDENTS,
        )
        show_information(parent, tr("Too many to print"), hint)
    else:
        names = {row.id: row.name for row in results.participants if row.id and row.position}
        file_name = tr("{test} - reports for home", test=results.assignment.title)
        _save_home_reports(parent, results, ranker, names, file_name)


def save_home_report(parent: QWidget, results: StudentResults, ranker: PercentileRanker) -> None:
    """Ask for a comment, and save one student's report for home as a PDF."""
    file_name = tr("{name} - report for home", name=results.name)
    _save_home_reports(parent, results, ranker, {results.attempt.id: results.name}, file_name)


def _save_home_reports(
    parent: QWidget,
    results: ClassResults | StudentResults,
    ranker: PercentileRanker,
    name_by_attempt_id: dict[int, str],
    file_name: str,
) -> None:
    dialog = HomeReportDialog(parent, results.school, name_by_attempt_id)
    if dialog.run_modal():
        build_document = partial(
            build_home_reports,
            results.school,
            results.assignment,
            list(name_by_attempt_id),
            ranker if dialog.rank_box.isChecked() else None,
            is_duplex=dialog.duplex_box.isChecked(),
        )
        save_pdf(parent, file_name, results.decimal_separator, build_document)


def save_student_report(parent: QWidget, results: StudentResults, ranker: PercentileRanker) -> None:
    """Save one student's full report as a PDF."""
    file_name = f"{results.name} - {results.assignment.title}"
    save_pdf(
        parent,
        file_name,
        results.decimal_separator,
        partial(pdf_reports.build_student_report, results, ranker),
    )


def export_skills(parent: QWidget, results: ClassResults) -> None:
    """Export each student's skill estimates as a spreadsheet."""
    file_name = tr("{test} - skills", test=results.assignment.title)
    save_table(
        parent,
        file_name,
        results.decimal_separator,
        partial(export_tables.build_skills_table, results),
    )


def export_scores(parent: QWidget, results: ClassResults) -> None:
    """Export each student's item scores as a spreadsheet."""
    file_name = tr("{test} - marks", test=results.assignment.title)
    save_table(
        parent,
        file_name,
        results.decimal_separator,
        partial(export_tables.build_scores_table, results),
    )


def export_paper_analysis(parent: QWidget, results: ClassResults) -> None:
    """Export a paper's totals, grades and marks by topic and question as a spreadsheet."""
    save_table(
        parent,
        tr("{test} - analysis", test=results.assignment.title),
        results.decimal_separator,
        lambda progress: paper_columns.build_analysis_table(PaperAnalysis(results, progress)),
    )


def export_item_statistics(parent: QWidget, results: ClassResults) -> None:
    """Export the item statistics as a spreadsheet."""
    file_name = tr("{test} - questions", test=results.assignment.title)
    save_table(
        parent,
        file_name,
        results.decimal_separator,
        partial(export_tables.build_item_statistics_table, results),
    )


def export_student_data(parent: QWidget, school: School, student_id: int) -> None:
    """Export all stored data about `student_id` as a spreadsheet."""
    student = school.classes.get_student(student_id)
    file_name = tr("{name} - all data", name=student.name)
    decimal_separator = school.classes.get_class(student.class_id).decimal_separator
    save_table(
        parent,
        file_name,
        decimal_separator,
        lambda _: export_tables.build_student_data_table(school, student_id),
    )
