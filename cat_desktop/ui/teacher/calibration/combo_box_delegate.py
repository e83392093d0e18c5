"""A drop-down list for table cells."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QTableView

from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.combo_box import fit_popup_width

ARROW = " ▾"

Choice = tuple[str, Callable[[], object]]
"""The text of a list entry, and the callback that selecting it invokes."""


class ChoicePopup(QListWidget):
    """A popup under the current cell of `table`. Typing searches `choices`, and Enter selects."""

    def __init__(self, table: QTableView, name: str, choices: Sequence[Choice]) -> None:
        super().__init__(table)
        self._choices = choices
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.addItems([text for text, _ in choices])
        self.setCurrentRow(0)
        self.itemClicked.connect(self._activate_current)
        fit_popup_width(self)
        self.resize(scale_pixels(560), min(len(choices), 10) * self.sizeHintForRow(0) + 10)
        anchor = table.viewport().mapToGlobal(table.visualRect(table.currentIndex()).bottomLeft())
        available_geometry = table.screen().availableGeometry()
        max_position = available_geometry.bottomRight() - QPoint(self.width(), self.height())
        self.move(
            max(available_geometry.left(), min(anchor.x(), max_position.x())),
            min(anchor.y(), max_position.y()),
        )
        self.show()
        self.setFocus()

    def _activate_current(self) -> None:
        _, action = self._choices[self.currentRow()]
        self.close()
        action()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.viewport().rect().contains(event.position().toPoint()):
            super().mousePressEvent(event)
        else:
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._activate_current()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)
