"""Step 2: review of the detected column roles, and correction of invalid cells."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from cat_desktop.services.calibration.manual_entry import ManualSheetStore
from cat_desktop.services.calibration.score_sources import ScoreSource
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.spreadsheets.grid import Cell, format_column_letters
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import AttemptPolicy, BlankPolicy, IssueKind
from cat_desktop.spreadsheets.import_report import describe_other_columns, describe_rows
from cat_desktop.spreadsheets.score_cells import MAX_SCORE
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    add_to_layout,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.teacher.calibration.sheet_preview import ROLE_NAMES, SheetPreview
from cat_desktop.ui.teacher.calibration.step import (
    StepId,
    WizardStep,
    create_check_box,
    set_options,
)
from cat_desktop.ui.teacher.encoding_box import show_encodings


def _add_caption(caption: str, field: QWidget) -> QWidget:
    field.setAccessibleName(caption)
    return create_panel(create_column(create_label(caption, "muted", wrap=False), field, spacing=2))


class ColumnsStep(WizardStep):
    """Previews each score sheet and edits its import options."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "Click a column to change what it holds, or a cell to correct it. Your file stays as "
            "it is."
        )
        super().__init__(state, StepId.COLUMNS, tr("Columns"), instructions)
        self._source_index = 0
        self.preview = SheetPreview()
        # Queued, because showing the reparsed sheet resets the model while the cell editor is open.
        self.preview.sheet_model.corrected.connect(
            self._correct_cell, Qt.ConnectionType.QueuedConnection
        )
        self.preview.selectionModel().currentChanged.connect(self._show_cell)
        self.report_label = create_label(role="muted")
        self.source_box = self._create_combo_box(tr("Mark sheet"), self._show_source)
        self.source_box.setMinimumContentsLength(26)
        self.page.toolbar.addWidget(self.source_box)
        body_layout = create_row(self.preview, self._build_side_panel(), spacing=16)
        body_layout.setStretch(0, 1)
        self.page.body.addLayout(body_layout, 1)
        add_to_layout(self.page.body, self.report_label)

    @staticmethod
    def _create_combo_box(name: str, on_activated: Callable[..., object]) -> QComboBox:
        widget = create_combo_box(name)
        widget.activated.connect(lambda: on_activated(widget.currentData()))
        return widget

    def _build_side_panel(self) -> QWidget:
        self.column_title = create_label(role="strong")
        self.role_box = self._create_combo_box(tr("This column holds"), self._set_role)
        self.max_score_box = QDoubleSpinBox(minimum=0, maximum=MAX_SCORE, decimals=1)
        self.max_score_box.setSpecialValueText(tr("Highest mark"))
        self.student_box = create_check_box("", self._set_is_student)
        self.versions_box = create_check_box(
            tr("The versions ask different questions"),
            lambda is_checked: self._update_options(has_distinct_versions=is_checked),
        )
        self.blank_box = self._create_combo_box(
            "",
            lambda policy: self._update_options(
                blank_policy=BlankPolicy(policy) if policy else None
            ),
        )
        self.attempt_box = self._create_combo_box(
            "",
            lambda policy: self._update_options(
                attempt_policy=AttemptPolicy(policy) if policy else None
            ),
        )
        self._attempt_field = _add_caption(tr("Which attempt counts"), self.attempt_box)
        self.sheet_box = self._create_combo_box(
            "",
            lambda index: self._update_source(
                lambda source: source.reset_layout(source.grids[index])
            ),
        )
        self.encoding_box = self._create_combo_box(
            "", lambda name: self._update_source(lambda source: source.reload_with_encoding(name))
        )
        self.orientation_box = self._create_combo_box(
            "",
            lambda is_transposed: self._update_source(
                lambda source: source.set_orientation(is_transposed)
            ),
        )
        self.header_box = QSpinBox()
        self.header_box.setSpecialValueText(tr("None"))
        for widget, on_changed in (
            (self.max_score_box, self._set_max_score),
            (self.header_box, self._set_header_row),
        ):
            widget.setKeyboardTracking(False)
            widget.valueChanged.connect(on_changed)
        self._sheet_field = _add_caption(tr("Sheet of the workbook"), self.sheet_box)
        self._encoding_field = _add_caption(tr("If accents look wrong, try"), self.encoding_box)
        side_panel = create_panel(
            create_column(
                self.column_title,
                create_row(
                    _add_caption(tr("It holds"), self.role_box),
                    _add_caption(tr("Out of"), self.max_score_box),
                ),
                self.student_box,
                self._attempt_field,
                _add_caption(tr("A blank cell means"), self.blank_box),
                create_row(
                    _add_caption(tr("Each student has"), self.orientation_box),
                    _add_caption(tr("Row of headings"), self.header_box),
                ),
                self.versions_box,
                self._sheet_field,
                self._encoding_field,
                STRETCH,
                spacing=8,
            )
        )
        side_panel.setFixedWidth(scale_pixels(320))
        return side_panel

    @property
    def _source(self) -> ScoreSource:
        return self.state.sources[self._source_index]

    @property
    def _current_cell(self) -> Cell:
        current, grid = self.preview.currentIndex(), self._source.sheet.grid
        return min(max(current.row(), 0), grid.row_count - 1), min(
            max(current.column(), 0), grid.column_count - 1
        )

    def refresh(self) -> None:
        sources = self.state.sources
        self._show_source(
            next((index for index, source in enumerate(sources) if source.sheet.issues), 0)
        )
        self.preview.setFocus()

    def isComplete(self) -> bool:
        return not any(source.sheet.issues for source in self.state.sources)

    def _show_source(self, index: int) -> None:
        self._source_index = index
        sheet = self._source.sheet
        first_score_cell = (
            sheet.rows[0] if len(sheet.rows) else 0,
            sheet.items[0].index if sheet.items else 0,
        )
        self._show_sheet((int(first_score_cell[0]), first_score_cell[1]), should_focus_issue=True)

    def _show_sheet(self, cell: Cell, should_focus_issue: bool) -> None:
        sheet = self._source.sheet
        issue_cells = (issue.cell for issue in sheet.issues if issue.cell and should_focus_issue)
        self.preview.show_sheet(sheet, next(issue_cells, cell))
        self._show_options()
        self._show_cell()
        self._show_issues()
        report = [*describe_other_columns(sheet), *describe_rows(sheet)]
        self.report_label.setText(" ".join(map(translate_message, report)))
        self.completeChanged.emit()

    def _show_options(self) -> None:
        source, sources = self._source, self.state.sources
        sheet, grid = source.sheet, source.sheet.grid
        titles = ["⚠ " * bool(other.sheet.issues) + other.title for other in sources]
        set_options(
            self.source_box, zip(titles, range(len(titles)), strict=True), self._source_index
        )
        self.source_box.setVisible(len(sources) > 1)
        needs_blank_policy = any(issue.kind is IssueKind.BLANK for issue in sheet.issues)
        blank_options: list[tuple[str, object]] = [
            (tr("The question was not given"), BlankPolicy.MISSING.value),
            (tr("No points"), BlankPolicy.ZERO.value),
        ]
        placeholder: list[tuple[str, object]] = [(tr("Choose…"), None)]
        set_options(
            self.blank_box,
            placeholder * needs_blank_policy + blank_options,
            BlankPolicy.ZERO
            if sheet.zero_dash_count and not sheet.blank_count
            else sheet.options.blank_policy,
        )
        attempt_options: list[tuple[str, object]] = [
            (tr("The first"), AttemptPolicy.FIRST.value),
            (tr("The last"), AttemptPolicy.LAST.value),
            (tr("The best"), AttemptPolicy.BEST.value),
        ]
        attempt_policy = sheet.options.attempt_policy
        set_options(
            self.attempt_box, placeholder * (not attempt_policy) + attempt_options, attempt_policy
        )
        self._attempt_field.setVisible(
            bool(attempt_policy) or any(issue.kind is IssueKind.ATTEMPT for issue in sheet.issues)
        )
        self.versions_box.setVisible(bool(sheet.versions))
        self.versions_box.setChecked(sheet.options.has_distinct_versions)
        sheet_names = [sheet_grid.sheet_name for sheet_grid in source.grids]
        set_options(
            self.sheet_box,
            zip(sheet_names, range(len(sheet_names)), strict=True),
            sheet_names.index(grid.sheet_name),
        )
        self._sheet_field.setVisible(len(sheet_names) > 1)
        show_encodings(self.encoding_box, grid.encoding)
        self._encoding_field.setVisible(
            bool(grid.encoding) and not all(map(str.isascii, grid.texts))
        )
        set_options(
            self.orientation_box, [(tr("A row"), False), (tr("A column"), True)], grid.is_transposed
        )
        self.orientation_box.setEnabled(not source.is_manual)
        self.header_box.blockSignals(True)
        self.header_box.setMaximum(grid.row_count)
        self.header_box.setValue(sheet.header_row + 1)
        self.header_box.blockSignals(False)

    def _show_cell(self) -> None:
        sheet, (row_index, column_index) = self._source.sheet, self._current_cell
        sheet_column = sheet.columns[column_index]
        name = sheet_column.heading[:40] or format_column_letters(column_index)
        title = tr("Column “{name}”", name=name)
        self.column_title.setText(
            f"{title}: {translate_message(sheet_column.reason)}" if sheet_column.reason else title
        )
        roles: list[tuple[str, object]] = [
            (translate_message(text), role.value) for role, text in ROLE_NAMES.items()
        ]
        placeholder: list[tuple[str, object]] = [(tr("Choose…"), None)]
        set_options(
            self.role_box,
            placeholder * sheet_column.is_ambiguous + roles,
            None if sheet_column.is_ambiguous else sheet_column.role,
        )
        self.max_score_box.blockSignals(True)
        self.max_score_box.setValue(
            (sheet_column.role is ColumnRole.ITEM and sheet_column.max_score) or 0
        )
        self.max_score_box.blockSignals(False)
        self.max_score_box.setEnabled(sheet_column.role is ColumnRole.ITEM)
        row_name = format_column_letters(row_index) if sheet.grid.is_transposed else row_index + 1
        self.student_box.setText(tr("Row {row} is a student's marks", row=row_name))
        self.student_box.setEnabled(row_index > sheet.header_row)
        self.student_box.setChecked(row_index in sheet.rows)

    def _show_issues(self) -> None:
        sheet = self._source.sheet
        messages = list(dict.fromkeys(issue.message for issue in sheet.issues))
        pending_titles = [source.title for source in self.state.sources if source.sheet.issues]
        if messages:
            instructions = {
                IssueKind.CORRECTION: tr("Correct it below."),
                IssueKind.ROLE: tr("Choose under “It holds”."),
                IssueKind.ATTEMPT: tr("Choose under “Which attempt counts”."),
                IssueKind.ANSWERS: "",
                IssueKind.BLANK: tr("Choose under “A blank cell means”."),
            }[sheet.issues[0].kind]
            remainder_text = tr("Other things to settle: {count}.", count=len(messages) - 1) * (
                len(messages) > 1
            )
            self.notice.show_message(
                f"{translate_message(messages[0])} {instructions} {remainder_text}", "danger"
            )
        elif pending_titles:
            text = tr(
                "This sheet is ready. Choose {title} at the top right.", title=pending_titles[0]
            )
            self.notice.show_message(text, "warning")
        else:
            counts = {"students": len(sheet.rows), "questions": len(sheet.items)}
            self.notice.show_message(
                tr("Ready. Students: {students}. Questions: {questions}.", **counts), "good"
            )

    def _update_source(
        self, transform: Callable[[ScoreSource], ScoreSource], should_focus_issue: bool = False
    ) -> None:
        source, index, cell = self._source, self._source_index, self._current_cell

        def on_success(updated_source: ScoreSource) -> None:
            self.state.sources[index] = updated_source
            self._show_sheet(cell, should_focus_issue)

        self.run_data_task(tr("Reading the marks…"), lambda _: transform(source), on_success)

    def _update_options(self, should_focus_issue: bool = False, **changes: object) -> None:
        self._update_source(lambda source: source.replace_options(**changes), should_focus_issue)

    def _correct_cell(self, cell: Cell, text: str) -> None:
        source = self._source
        if source.is_manual:
            ManualSheetStore(self.state.school.database).update_cell(source.title, cell, text)
        had_issue = any(issue.cell == cell for issue in source.sheet.issues)
        self._update_options(
            had_issue, corrections={**source.sheet.options.corrections, cell: text}
        )

    def _set_role(self, role: str | None) -> None:
        sheet, index = self._source.sheet, self._current_cell[1]
        if role:
            self._update_options(
                sheet.columns[index].is_ambiguous,
                roles={**sheet.options.roles, index: ColumnRole(role)},
            )

    def _set_max_score(self, max_score: float) -> None:
        self._update_options(
            max_scores={**self._source.sheet.options.max_scores, self._current_cell[1]: max_score}
        )

    def _set_is_student(self, is_student: bool) -> None:
        self._update_options(
            is_student={**self._source.sheet.options.is_student, self._current_cell[0]: is_student}
        )

    def _set_header_row(self, row_number: int) -> None:
        self._update_options(header_row=row_number - 1)
