"""The login panel, shared by local, hosted and offline sessions."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from cat_desktop.services.session import Session
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
)
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    create_column,
    create_form,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import EmptyState, Notice
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column

if TYPE_CHECKING:
    from cat_desktop.ui.student.window import StudentWindow


@dataclass(frozen=True)
class StudentOption:
    """A student listed in the login panel."""

    id: Hashable
    name: str


@dataclass(frozen=True)
class AssignmentOption:
    """An assignment listed in the login panel."""

    id: Hashable
    title: str
    load_students: Callable[[], Sequence[StudentOption]]
    """Called only when the assignment is selected, as a school may have hundreds open."""
    requires_pin: bool = True


SessionOpener = Callable[[Session, bool], "StudentWindow"]
"""Opens the student window for a session. The flag says whether to show the practice first."""

LoginCallback = Callable[[Any, Any, str], object]
"""Takes an assignment id, a student id and a PIN. It runs on a worker thread and may raise."""


class LoginPanel(QWidget):
    """Collects an assignment, a student and a PIN, and passes them to `log_in`."""

    logged_in = Signal(object)
    """Emitted with the return value of `log_in`."""

    def __init__(self, log_in: LoginCallback, assignments: Sequence[AssignmentOption] = ()) -> None:
        super().__init__()
        self._log_in = log_in
        self._assignments: list[AssignmentOption] = []
        self._runner = TaskRunner(self)
        self.assignment_combo = create_combo_box(tr("Test"))
        self.student_table: Table[StudentOption] = Table(
            tr("Names"),
            [Column(tr("Name"), lambda student: student.name, is_presorted=True)],
            empty_text=tr("Nobody is waiting to take this test."),
            key=lambda student: student.id,
        )
        self.student_table.horizontalHeader().hide()
        self.student_table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.search_edit = self.student_table.create_search_box(
            tr("Type your name, or pick it below")
        )
        self.pin_edit = create_line_edit(tr("PIN"), is_password=True)
        self.pin_edit.setMaxLength(32)
        self._pin_caption = create_label(role="strong")
        self.start_button = create_button(tr("Start"), self._start_login, "primary")
        self.notice = Notice()
        self._empty_page = EmptyState(
            tr("No test is open"), tr("When your teacher opens a test, you will find it here.")
        )
        self._card = Card(
            "",
            create_label(tr("Take a test"), "title"),
            create_form((tr("Test"), self.assignment_combo), (tr("Name"), self.search_edit)),
            self.student_table,
            self._pin_caption,
            create_row(self.pin_edit, self.start_button),
            self.notice,
        )
        self._form_page = create_scroll_area(
            create_panel(create_row(STRETCH, self._card, STRETCH, margin=18))
        )
        self._pages = QStackedLayout()
        self.setLayout(create_column(self._pages))
        self._pages.addWidget(self._empty_page)
        self._pages.addWidget(self._form_page)
        set_initial_focus(self, self.search_edit)
        self.assignment_combo.currentIndexChanged.connect(self._show_students)
        self.search_edit.textChanged.connect(self._select_single_match)
        down_shortcut = QShortcut(
            QKeySequence(Qt.Key.Key_Down), self.search_edit, self._focus_student_table
        )
        down_shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.student_table.selection_changed.connect(self._update_captions)
        self.student_table.clicked.connect(self._focus_pin_edit)
        self.student_table.opened.connect(self._focus_pin_edit)
        self._runner.busy_changed.connect(self._update_captions)
        theme.changed.connect(self._update_sizes)
        self._update_sizes()
        self.set_assignments(assignments)

    def set_assignments(self, assignments: Sequence[AssignmentOption]) -> None:
        """List `assignments`, keeping the current selection if it is among them."""
        selected = self._get_selected_assignment()
        self._assignments = list(assignments)
        self.assignment_combo.blockSignals(True)
        self.assignment_combo.clear()
        self.assignment_combo.addItems([assignment.title for assignment in assignments])
        matching_indices = (
            index
            for index, assignment in enumerate(assignments)
            if selected and assignment.id == selected.id
        )
        self.assignment_combo.setCurrentIndex(next(matching_indices, 0))
        self.assignment_combo.blockSignals(False)
        self._pages.setCurrentWidget(self._form_page if assignments else self._empty_page)
        self._show_students()

    def _update_sizes(self) -> None:
        self._card.setMinimumWidth(theme.scale_pixels(240) + 280)
        self._card.setMaximumHeight(theme.scale_pixels(640))
        self.student_table.setMinimumHeight(theme.scale_pixels(110))

    def _get_selected_assignment(self) -> AssignmentOption | None:
        return (
            self._assignments[self.assignment_combo.currentIndex()] if self._assignments else None
        )

    def _show_students(self) -> None:
        assignment = self._get_selected_assignment()
        self.student_table.set_rows(assignment.load_students() if assignment else ())
        self.pin_edit.setVisible(assignment is None or assignment.requires_pin)
        self._update_captions()

    def _select_single_match(self) -> None:
        if len(self.student_table.rows) == 1:
            self.student_table.select_rows(lambda _: True)

    def _update_captions(self) -> None:
        student, assignment = self.student_table.get_selected_row(), self._get_selected_assignment()
        if not student:
            self._pin_caption.setText(tr("Pick your name first"))
        elif assignment and assignment.requires_pin:
            self._pin_caption.setText(tr("PIN for {name}", name=student.name))
        else:
            self._pin_caption.setText(student.name)
        self.start_button.setText(tr("Checking…") if self._runner.is_busy else tr("Start"))

    def _focus_student_table(self) -> None:
        self.student_table.setFocus()
        self.student_table.selectRow(0)

    def _focus_pin_edit(self) -> None:
        self.notice.clear()
        (self.start_button if self.pin_edit.isHidden() else self.pin_edit).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_searching = self.focusWidget() is self.search_edit
        if is_searching and is_enter and self.student_table.get_selected_row():
            self._focus_pin_edit()
        elif is_searching and is_enter:
            self._focus_student_table()
        elif is_enter and not event.isAutoRepeat():
            self._start_login()
        else:
            super().keyPressEvent(event)

    def _start_login(self) -> None:
        assignment, student = self._get_selected_assignment(), self.student_table.get_selected_row()
        if self._runner.is_busy:
            return
        if not assignment or not student:
            self.notice.show_message(tr("Pick your name from the list first."))
            self.search_edit.setFocus()
        elif assignment.requires_pin and not self.pin_edit.text().strip():
            self.notice.show_message(tr("Type your PIN. Your teacher has it if you do not."))
            self.pin_edit.setFocus()
        else:
            self.notice.clear()
            log_in = partial(self._log_in, assignment.id, student.id, self.pin_edit.text().strip())
            self._runner.start(lambda _: log_in(), self._on_login_succeeded, self._on_login_failed)

    def _on_login_succeeded(self, result: object) -> None:
        for field in (self.pin_edit, self.search_edit):
            field.clear()
        self.student_table.clearSelection()
        self.search_edit.setFocus()
        self.logged_in.emit(result)

    def _on_login_failed(self, error: Exception) -> None:
        self.pin_edit.clear()
        self._focus_pin_edit()
        self.notice.show_message(format_error(error), "warning")
