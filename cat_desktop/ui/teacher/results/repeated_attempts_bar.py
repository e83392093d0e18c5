"""Controls to view, count or delete one of a student's several attempts at an assignment."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cat_desktop.services.repeated_attempts import (
    choose_attempt,
    delete_attempt,
    is_attempt_counted,
    list_repeated_attempts,
)
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box
from cat_desktop.ui.core.widgets.dialogs import confirm
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column


class RepeatedAttemptsBar(QWidget):
    """Lists the attempts that repeat `attempt`. It is needed only if `attempts` has several."""

    attempt_opened = Signal(int)
    changed = Signal()

    def __init__(self, school: School, attempt: Attempt) -> None:
        super().__init__()
        self._school, self._attempt = school, attempt
        self.attempts = list_repeated_attempts(school, attempt)
        self.selector = create_combo_box(
            tr("Attempts at this test"),
            [(self._format_attempt(index, row), row.id) for index, row in enumerate(self.attempts)],
        )
        self.selector.setCurrentIndex(self.selector.findData(attempt.id))
        self.selector.activated.connect(
            lambda: self.attempt_opened.emit(self.selector.currentData())
        )
        self.count_button = create_button(tr("Count this attempt"), self._count_attempt)
        self.count_button.setEnabled(not is_attempt_counted(school, attempt))
        self.delete_button = create_button(tr("Delete this attempt…"), self._delete_attempt)
        row = FlowRow(
            self.selector,
            self.count_button,
            self.delete_button,
            STRETCH,
            stretch_widths={self.selector: 460},
        )
        self.setLayout(create_column(row))

    def _format_attempt(self, index: int, attempt: Attempt) -> str:
        return tr(
            "Attempt {number} of {count}: {state}. Answers: {answers}",
            number=index + 1,
            count=len(self.attempts),
            state=tr("counts") if is_attempt_counted(self._school, attempt) else tr("not counted"),
            answers=attempt.position,
        )

    def _count_attempt(self) -> None:
        choose_attempt(self._school, self._attempt.id)
        self.changed.emit()
        self.attempt_opened.emit(self._attempt.id)

    def _delete_attempt(self) -> None:
        detail = tr("Its answers go for good. The student's other attempts are kept.")
        if confirm(self, tr("Delete this attempt?"), detail, tr("Delete"), is_destructive=True):
            delete_attempt(self._school, self._attempt.id)
            self.changed.emit()
            self.attempt_opened.emit(
                next(row.id for row in self.attempts if row.id != self._attempt.id)
            )
