"""The teacher's dialogs for writing an offline package and importing its results."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import (
    ImportOutcome,
    assign_result,
    import_results,
)
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.services.roster_reconciliation import get_name_key
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, choose_directory
from cat_desktop.ui.core.widgets.layout import STRETCH, create_form, create_row
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column


def run_package_export(
    parent: QWidget, school: School, assignment: Assignment, status_notice: Notice
) -> None:
    """Ask for a directory, write the package of `assignment`, and report in `status_notice`."""

    code = derive_package_code(school, assignment.uid)

    def on_written(path: Path) -> None:
        text = tr(
            "Saved {file}. Students choose “Open a test from a USB stick” and type the code "
            "{code}. Their results are saved beside it, for “Import results”.",
            file=path,
            code=code,
        )
        status_notice.show_message(text, "good")

    title = tr("Write to a USB stick or shared folder")
    detail = tr(
        "The file opens only with this code. Show it in the lesson, and keep it off the stick. "
        "It stays the same for this test, and you can find it here again."
    )
    show_button = create_button(tr("Show large"), lambda: _show_code(dialog, code))
    code_row = create_row(create_label(code, "title", wrap=False), STRETCH, show_button)
    dialog = Dialog(parent, title, create_label(detail), code_row, action_text=tr("Choose where…"))
    if dialog.run_modal() and (directory := choose_directory(parent, title)):
        run_with_progress(
            parent, title, partial(write_package, school, assignment.id, directory), on_written
        )


def _show_code(parent: QWidget, code: str) -> None:
    """Show `code` for a projector, in a dialog that covers the students' results."""
    geometry = parent.screen().availableGeometry().adjusted(8, 36, -8, -8)
    code_label = create_label(code, wrap=False)
    code_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    code_label.setStyleSheet(f"font-size: {geometry.width() // len(code)}px; font-weight: bold")
    title = tr("Choose “Open a test from a USB stick” and type:")
    dialog = Dialog(parent, title, action_text=tr("Close"), can_cancel=False)
    dialog.body.addWidget(code_label, 1)
    dialog.setGeometry(geometry)
    dialog.run_modal()


def run_result_import(parent: QWidget, school: School) -> None:
    """Ask for a directory, import its result files into `school`, and show the outcomes."""
    if directory := choose_directory(parent, tr("The stick or folder that holds the results")):
        run_with_progress(
            parent,
            tr("Marking the results"),
            partial(import_results, school, directory),
            lambda outcomes: ImportReportDialog(parent, school, outcomes).run_modal(),
        )


def _format_status(outcome: ImportOutcome) -> str:
    return {
        "added": tr("Imported"),
        "updated": tr("Updated"),
        "unmatched": tr("Whose is it?"),
        "unchanged": tr("Already in"),
        "skipped": tr("Skipped"),
    }[outcome.status]


def _format_note(outcome: ImportOutcome) -> str:
    return translate_message(outcome.note) if outcome.note else ""


def _is_rejected(outcome: ImportOutcome) -> bool:
    return outcome.status in ("skipped", "unmatched")


class ImportReportDialog(Dialog):
    """A table of import `outcomes`, rejected files first, in which unmatched ones are assigned."""

    def __init__(self, parent: QWidget, school: School, outcomes: list[ImportOutcome]) -> None:
        self._school = school
        self.summary = create_label(role="strong")
        columns: list[Column[ImportOutcome]] = [
            Column(
                tr("Student or file"),
                lambda outcome: outcome.student_name or outcome.path.name,
                tooltip=lambda outcome: str(outcome.path),
            ),
            Column(tr("Test"), lambda outcome: outcome.assignment_title),
            Column(
                tr("Outcome"),
                _format_status,
                background=lambda outcome: "warning_soft" if _is_rejected(outcome) else None,
            ),
            Column(tr("Note"), _format_note, stretch=True, tooltip=_format_note),
        ]
        empty_text = tr("There are no result files (.catresult) in that folder.")
        self.table = Table(tr("Result files"), columns, empty_text=empty_text)
        self.assign_button = create_button(tr("Choose the student…"), self._assign_student)
        title, button_row = tr("Import results"), create_row(self.assign_button, STRETCH)
        super().__init__(
            parent,
            title,
            self.summary,
            self.table,
            button_row,
            action_text=tr("Close"),
            can_cancel=False,
        )
        self._show_outcomes(outcomes)
        self.resize(
            QSize(theme.scale_pixels(1060), 520).boundedTo(self.screen().availableSize() * 0.9)
        )

    def _show_outcomes(self, outcomes: list[ImportOutcome]) -> None:
        statuses = [outcome.status for outcome in outcomes]
        unchanged_count, skipped_count = (
            statuses.count("unchanged"),
            sum(map(_is_rejected, outcomes)),
        )
        summary = tr(
            "Imported: {imported_count}. Already in: {unchanged_count}. Skipped: {skipped_count}.",
            imported_count=len(statuses) - unchanged_count - skipped_count,
            unchanged_count=unchanged_count,
            skipped_count=skipped_count,
        )
        self.summary.setText(summary)
        self.table.set_rows(
            sorted(outcomes, key=lambda row: (not _is_rejected(row), row.student_name))
        )
        self.assign_button.setHidden("unmatched" not in statuses)

    def _assign_student(self) -> None:
        """Ask for the student of the selected unmatched file, or else of the first one."""
        rows = self.table.rows
        outcome = next(
            row
            for row in (self.table.get_selected_row(), *rows)
            if row and row.status == "unmatched"
        )
        names = self._school.assignments.get_login_names(outcome.assignment_id or 0)
        options = sorted((name, student_id) for student_id, name in names.items())
        student_box = create_combo_box(tr("Student"), options)
        name_key = get_name_key(outcome.student_name)
        matches = (
            index for index, (name, _) in enumerate(options) if get_name_key(name) == name_key
        )
        student_box.setCurrentIndex(next(matches, -1))
        title = tr("Who took the test as {name}?", name=outcome.student_name)
        form = create_form((tr("Student"), student_box))
        if Dialog(self, title, form, action_text=tr("Import")).run_modal() and (
            student_id := student_box.currentData()
        ):
            run_with_progress(
                self,
                tr("Marking the results"),
                lambda _: assign_result(self._school, outcome.path, student_id),
                lambda result: self._show_outcomes(
                    [result if row is outcome else row for row in rows]
                ),
            )
