"""Shows a whole class at once, by continuing the proctor's table in a second one beside it."""

import math

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.services.monitoring import StudentStatus
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import create_column, create_row
from cat_desktop.ui.teacher.progress_table import ProgressTable

_MAX_UNSPLIT_ROW_COUNT = 12
_MAX_SPLIT_ROW_COUNT = 60
_MIN_SPLIT_WIDTH = 740


def load_bar_names(students: list[StudentStatus]) -> dict[str, str]:
    """Return the name of each bar by key. The first rows' estimates are loaded, and stay cached."""
    # Students whose model was switched may have different bars.
    return {
        key: estimate.name
        for student in students[:_MAX_SPLIT_ROW_COUNT]
        for key, estimate in student.skill_estimates.items()
    }


class ProgressBoard(QWidget):
    """`table` and `continuation` share rows, order and selection. Each shows half of a class."""

    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.table, self.continuation = ProgressTable(), ProgressTable()
        self.continuation.share_model(self.table)
        self.continuation.setAccessibleName(tr("Students, continued"))
        self.continuation.hide()
        self._tables = (self.table, self.continuation)
        self.legend_label = create_label(role="muted")
        for table in self._tables:
            table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            table.setMinimumHeight(200)
            table.opened.connect(self.opened)
            table.installEventFilter(self)
        layout = create_column(create_row(*self._tables), self.legend_label, spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.table.table_model.modelReset.connect(self._distribute_rows)

    @property
    def has_many_rows(self) -> bool:
        return _MAX_UNSPLIT_ROW_COUNT < len(self.table.rows) <= _MAX_SPLIT_ROW_COUNT

    @property
    def is_split(self) -> bool:
        return self.has_many_rows and self.width() >= scale_pixels(_MIN_SPLIT_WIDTH)

    def reset_columns(self, is_timed: bool) -> None:
        """Clear the rows, including the time column only if `is_timed`."""
        self.table.reset_columns(is_timed)

    def show_students(self, students: list[StudentStatus]) -> None:
        """Show `students`, with a legend that names their bars."""
        name_by_key = load_bar_names(students)
        for table in self._tables:
            table.set_bar_names(name_by_key)
        entries = (f"{number} {name}" for number, name in enumerate(name_by_key.values(), 1))
        self.legend_label.setText(
            "\u00a0\u00a0·  ".join(entry.replace(" ", "\u00a0") for entry in entries)
        )
        self.legend_label.setVisible(bool(name_by_key))
        offset = self.continuation.verticalScrollBar().value()
        self.table.set_rows(students)
        self.continuation.verticalScrollBar().setValue(offset)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._distribute_rows()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let Up and Down cross from one table to the other."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self.is_split
            and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            row = self.table.currentIndex().row() + (1 if event.key() == Qt.Key.Key_Down else -1)
            row = min(max(row, 0), len(self.table.rows) - 1)
            target = self.continuation if self.table.isRowHidden(row) else self.table
            target.setFocus()
            target.setCurrentIndex(target.table_model.index(row, 0))
            return True
        return False

    def _distribute_rows(self) -> None:
        row_count, is_split = len(self.table.rows), self.is_split
        first_count = math.ceil(row_count / 2) if is_split else row_count
        self.continuation.setVisible(is_split)
        self.table.show_rows(range(first_count), is_compact=is_split)
        if is_split:
            self.continuation.show_rows(range(first_count, row_count), is_compact=True)
