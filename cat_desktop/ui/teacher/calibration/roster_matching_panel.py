"""Review of the suggested roster matches, which apply only after the teacher confirms them."""

from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from cat_desktop.common.messages import Message
from cat_desktop.services.calibration.persistence import MAX_NEW_STUDENT_COUNT
from cat_desktop.services.calibration.roster_matching import RosterMatch
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.storage.rows import Student
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_label, create_line_edit
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.calibration.combo_box_delegate import ARROW, Choice, ChoicePopup
from cat_desktop.ui.teacher.calibration.step import create_check_box

_STUDENT_COLUMN = 2


class RosterMatchingPanel(QWidget):
    """Shows the student matched to each pooled row, and lets the teacher change it."""

    changed = Signal()

    def __init__(self, state: CalibrationState) -> None:
        super().__init__()
        self._state = state
        self._matches: dict[int, RosterMatch] = {}
        self._manual_matches: dict[tuple[str, str, str], RosterMatch | None] = {}
        self._class_names: dict[int, str] = {}
        self._row_count = 0
        self.summary_label = create_label()
        self.attach_button = QRadioButton(tr("These matches are right: attach the results"))
        self.detach_button = QRadioButton(tr("Do not attach: keep the names on the sheet"))
        self._decision_group = QButtonGroup(self)
        for radio_button in (self.attach_button, self.detach_button):
            self._decision_group.addButton(radio_button)
        self._decision_group.buttonClicked.connect(self._update_state)
        self.add_box = create_check_box("", self._update_state)
        self.class_name_edit = create_line_edit(tr("Class for new students"))
        self.class_name_edit.textEdited.connect(self._update_state)
        self.table: Table[int] = Table(tr("Rows and students"), self._build_columns(), key=int)
        self.table.clicked.connect(self._on_clicked)
        self.table.opened.connect(self._open_student_choices)
        decision_layout = FlowRow(self.attach_button, self.detach_button)
        new_student_layout = FlowRow(self.add_box, self.class_name_edit)
        self.setLayout(
            create_column(
                self.summary_label,
                decision_layout,
                self.table,
                new_student_layout,
                spacing=6,
                margin=6,
            )
        )

    def _build_columns(self) -> list[Column[int]]:
        def get_tint(row: int) -> str | None:
            match = self._matches.get(row)
            return None if match is None else "good_soft" if match.is_certain else "warning_soft"

        def format_reason(row: int) -> str:
            return translate_message(self._matches[row].reason) if row in self._matches else ""

        def format_match(row: int) -> str:
            match = self._matches.get(row)
            return (self._format_student(match.student) if match else tr("Nobody")) + ARROW

        return [
            Column(tr("Id on the sheet"), lambda row: self._state.pool.explicit_ids[row]),
            Column(tr("Name on the sheet"), lambda row: self._state.pool.names[row]),
            Column(tr("Student on your lists"), format_match, stretch=True, background=get_tint),
            Column(tr("Why"), format_reason, stretch=True),
        ]

    def _format_student(self, student: Student) -> str:
        return ", ".join(
            filter(None, [student.name, student.external_id, self._class_names[student.class_id]])
        )

    def _get_row_key(self, row: int) -> tuple[str, str, str]:
        pool = self._state.pool
        return pool.ids[row], pool.names[row], pool.classes[row]

    def clear_rows(self) -> None:
        """Clear the table, so that it does not read rows of a pool that is being replaced."""
        self.table.set_rows([])

    def show_matches(self, suggested: dict[int, RosterMatch]) -> None:
        """Show `suggested` with manual overrides, resetting the confirmation on a change."""
        state = self._state
        self._class_names = {
            school_class.id: school_class.name
            for school_class in state.school.classes.list_classes()
        }
        self._row_count = len(state.pool.ids)
        candidate_rows = range(self._row_count if self._manual_matches else 0)
        manual_matches = {
            row: self._manual_matches[self._get_row_key(row)]
            for row in candidate_rows
            if self._get_row_key(row) in self._manual_matches
        }
        matches = {row: match for row, match in (suggested | manual_matches).items() if match}
        if matches != self._matches and (checked_button := self._decision_group.checkedButton()):
            self._decision_group.setExclusive(False)
            checked_button.setChecked(False)
            self._decision_group.setExclusive(True)
        self._matches = matches
        if not self.class_name_edit.text():
            self.class_name_edit.setText(state.sources[0].sheet.grid.sheet_name or tr("New class"))
        has_classes = all(state.pool.classes)
        self.class_name_edit.setHidden(has_classes)
        self.add_box.setText(
            tr("Add the unmatched as new students, in the classes that the sheets name")
            if has_classes
            else tr("Add the unmatched as new students, in class")
        )
        self.table.set_rows(range(self._row_count), self._build_columns())
        self._update_state()

    @property
    def needs_confirmation(self) -> bool:
        return bool(self._matches) and self._decision_group.checkedButton() is None

    def _update_state(self, _changed: object = None) -> None:
        matched_count, unmatched_count = len(self._matches), self._row_count - len(self._matches)
        if matched_count:
            text = tr(
                "{matched} of {rows} rows match a student. Click a student to change the match.",
                matched=matched_count,
                rows=self._row_count,
            )
        else:
            text = tr(
                "No row matches a student on your class lists, so the results keep the names on "
                "the sheet."
            )
        self.summary_label.setText(text)
        for radio_button in self._decision_group.buttons():
            radio_button.setVisible(matched_count > 0)
        can_add = 0 < unmatched_count <= MAX_NEW_STUDENT_COUNT and not (
            matched_count and self.detach_button.isChecked()
        )
        self.add_box.setEnabled(can_add)
        self.class_name_edit.setEnabled(can_add)
        self._state.matches = dict(self._matches) if self.attach_button.isChecked() else {}
        should_add = can_add and self.add_box.isChecked()
        self._state.new_class_name = (
            (self.class_name_edit.text().strip() or tr("New class")) if should_add else None
        )
        self.changed.emit()

    def _on_clicked(self, index: QModelIndex) -> None:
        if index.column() == _STUDENT_COLUMN:
            self._open_student_choices(self.table.rows[index.row()])

    def _open_student_choices(self, row: int) -> None:
        matched_ids = {
            match.student.id for other_row, match in self._matches.items() if other_row != row
        }
        available_students = [
            student
            for student in self._state.school.classes.list_students()
            if student.id not in matched_ids
        ]
        choices: list[Choice] = [(tr("Nobody"), partial(self._set_match, row, None))]
        choices += [
            (self._format_student(student), partial(self._set_match, row, student))
            for student in available_students
        ]
        ChoicePopup(self.table, tr("Student on your lists"), choices)

    def _set_match(self, row: int, student: Student | None) -> None:
        match = RosterMatch(student, Message("Your choice")) if student else None
        self._manual_matches[self._get_row_key(row)] = match
        self._matches.pop(row, None)
        if match:
            self._matches[row] = match
        self.table.viewport().update()
        self._update_state()
