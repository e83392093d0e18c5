"""Step 7: preview of the class's results, and saving."""

from functools import partial

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QDateEdit

from cat_desktop.reports.skill_recommendations import SkillMatrix
from cat_desktop.services.calibration import persistence
from cat_desktop.services.calibration.persistence import CalibrationMetadata, SavedCalibration
from cat_desktop.services.calibration.wizard_state import (
    CalibrationState,
    FitOutcome,
    fit_candidates,
)
from cat_desktop.services.classes import MAX_NAME_LENGTH
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskQueue, TaskRunner
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_label,
    create_line_edit,
    escape_mnemonics,
)
from cat_desktop.ui.core.widgets.layout import add_to_layout, create_form, create_row
from cat_desktop.ui.core.widgets.progress import ProgressPanel
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.calibration.score_entry_dialogs import export_table
from cat_desktop.ui.teacher.calibration.step import StepId, WizardStep
from cat_desktop.ui.teacher.fields import create_check_box
from cat_desktop.ui.teacher.results import estimate_labels
from cat_desktop.ui.teacher.results.export_tables import build_estimate_columns
from cat_desktop.ui.teacher.results.skill_warning_labels import format_warning_lines
from cat_desktop.ui.teacher.results.table_columns import build_skill_columns


class SaveStep(WizardStep):
    """Saves the model and results, then emits `saved` with a `SavedCalibration`."""

    saved = Signal(object)

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "Give it a name that you will recognise when you set a test or review results."
        )
        super().__init__(state, StepId.SAVE, tr("Save"), instructions)
        self.result: SavedCalibration | None = None
        self._grid: SkillMatrix | None = None
        self.runner = TaskRunner(self)
        self.covariates_box = create_check_box("")
        progress_panel = ProgressPanel(self.runner, tr("Working out each student's skills…"))
        progress_panel.cancel_button.hide()
        # A save must not be interrupted, so it runs on a queue with no cancellation.
        self.save_queue = TaskQueue(self)
        self.name_edit = create_line_edit(tr("Name"))
        self.name_edit.setMaxLength(MAX_NAME_LENGTH)
        self.name_edit.textChanged.connect(self.completeChanged)
        self.origin_edit = create_line_edit(
            tr("Where the marks came from"), tr("Optional: the school, year group or paper")
        )
        self.date_edit = QDateEdit(QDate.currentDate())
        self.date_edit.setDisplayFormat("d MMM yyyy")
        self.description_label = create_label(role="muted")
        self.table: Table[int] = Table(
            tr("Results from the paper"), [], empty_text=tr("Working…"), key=int
        )
        self.export_button = create_button(tr("Save as a spreadsheet…"), self._export)
        fields = create_row(
            create_form((tr("Name"), self.name_edit)),
            create_form((tr("Date of the test"), self.date_edit)),
            spacing=20,
        )
        fields.setStretch(0, 1)
        heading = create_row(self.description_label, self.export_button)
        heading.setStretch(0, 1)
        add_to_layout(
            self.page.body,
            fields,
            create_form((tr("Where the marks came from"), self.origin_edit)),
            self.covariates_box,
            progress_panel,
            heading,
        )
        self.page.body.addWidget(self.table, 1)
        self.page.body.addStretch()

    def refresh(self) -> None:
        state, outcome = self.state, self.state.fit_outcome
        if not self.name_edit.isModified():
            self.name_edit.setText(persistence.suggest_name(state))
        self.notice.show_message(
            " ".join(map(translate_message, persistence.describe_save_effects(state)))
        )
        has_results = persistence.should_save_results(state)
        for widget in (self.description_label, self.table, self.export_button):
            widget.setVisible(has_results)
        self.table.set_rows([], [])
        self.export_button.setEnabled(False)
        covariate_names = state.pool.covariates if has_results else {}
        has_students = bool(state.matches or state.new_class_name)
        self.covariates_box.setVisible(bool(covariate_names) and has_students)
        self.covariates_box.setText(
            escape_mnemonics(
                tr(
                    "Keep for the markbook's groups: {names}",
                    names=format_list(list(covariate_names), 4),
                )
            )
        )
        self.completeChanged.emit()
        if outcome is None:
            self.runner.start(
                lambda progress: fit_candidates(state.build_score_data(), state.options, progress),
                partial(self._on_fit_finished, state.fit_key),
                self.show_error,
            )
        elif has_results:
            self.runner.start(
                lambda _: persistence.estimate_class_skills(state, outcome),
                self._show_results,
                self.show_error,
            )
        self.name_edit.setFocus()

    def _on_fit_finished(self, fit_key: object, outcome: FitOutcome) -> None:
        self.state.cache_fit(fit_key, outcome)
        self.refresh()

    def _show_results(self, grid: SkillMatrix) -> None:
        self._grid, labels = grid, persistence.get_row_labels(self.state)
        name_column = Column(tr("Student"), labels.__getitem__)
        self.table.set_rows(range(len(labels)), [name_column, *build_skill_columns(grid)])
        self.export_button.setEnabled(True)
        outcome = self.state.fit_outcome
        warnings = persistence.collect_skill_warnings(outcome) if outcome else {}
        lines = [estimate_labels.format_legend(grid), *format_warning_lines(warnings, grid)]
        self.description_label.setText("\n".join(lines))

    def _export(self) -> None:
        assert self._grid is not None
        labels = persistence.get_row_labels(self.state)
        columns = [(tr("Student"), labels), *build_estimate_columns(self._grid)]
        rows = [[cells[row_index] for _, cells in columns] for row_index in self.table.rows]
        export_table(self, self.name_edit.text(), [title for title, _ in columns], rows)

    def isComplete(self) -> bool:
        is_ready = self.state.fit_outcome is not None and not self.save_queue.is_busy
        return is_ready and bool(self.name_edit.text().strip())

    def validatePage(self) -> bool:
        """Start the save. The wizard closes only after it has succeeded."""
        outcome = self.state.fit_outcome
        if self.result is None and outcome and not self.save_queue.is_busy:
            self._save(outcome)
        return self.result is not None

    def _save(self, outcome: FitOutcome) -> None:
        is_today = self.date_edit.date() == QDate.currentDate()
        noon = self.date_edit.date().startOfDay().toSecsSinceEpoch() + 12 * 3600
        metadata = CalibrationMetadata(
            self.name_edit.text(),
            self.origin_edit.text(),
            None if is_today else noon,
            self.covariates_box.isChecked(),
        )
        self.notice.show_message(tr("Saving…"))
        self.wizard().setEnabled(False)
        self.save_queue.submit(
            partial(persistence.save_calibration, self.state, outcome, metadata),
            self._on_saved,
            self._on_save_failed,
        )

    def _on_saved(self, saved: SavedCalibration) -> None:
        self.result = saved
        self.saved.emit(saved)

    def _on_save_failed(self, error: Exception) -> None:
        self.wizard().setEnabled(True)
        self.show_error(error)
