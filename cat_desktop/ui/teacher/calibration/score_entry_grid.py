"""A grid for fast score entry, with one keystroke per score."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from cat_desktop.services.calibration.manual_entry import (
    FIRST_SCORE_COLUMN,
    FIRST_SCORE_ROW,
    ManualSheet,
)
from cat_desktop.spreadsheets.header_keywords import NUMBERED_ITEM
from cat_desktop.ui.core.formatting import format_number, tr
from cat_desktop.ui.core.theme import get_colors, scale_pixels
from cat_desktop.ui.core.widgets.controls import escape_tooltip
from cat_desktop.ui.core.widgets.table_model import ModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


def _is_caption(row: int, column: int) -> bool:
    return row < FIRST_SCORE_ROW and column < FIRST_SCORE_COLUMN


class ScoreEntryModel(QAbstractTableModel):
    """A table model of a manual sheet, which always ends in an empty row for the next student."""

    def __init__(
        self,
        sheet: ManualSheet,
        on_changed: Callable[[], object],
        is_locked: Callable[[int, int], bool] = _is_caption,
    ) -> None:
        """`is_locked` returns whether the cell at (row, column) is read-only."""
        super().__init__()
        self.sheet, self._on_changed, self._is_locked = sheet, on_changed, is_locked
        self._ensure_empty_last_row()

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.rows)

    def columnCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.rows[0])

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        is_locked = self._is_locked(index.row(), index.column())
        return super().flags(index) | (
            Qt.ItemFlag.NoItemFlags if is_locked else Qt.ItemFlag.ItemIsEditable
        )

    def data(self, index: ModelIndex, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role in (_Role.DisplayRole, _Role.EditRole):
            return self.sheet.rows[row][column]
        if role == _Role.ToolTipRole:
            return escape_tooltip(self.sheet.rows[0][column])
        if role == _Role.TextAlignmentRole and column >= FIRST_SCORE_COLUMN:
            return Qt.AlignmentFlag.AlignCenter
        if role == _Role.BackgroundRole and row < FIRST_SCORE_ROW:
            return QColor(get_colors().sunken)
        if role == _Role.BackgroundRole and self.sheet.is_invalid_score(row, column):
            return QColor(get_colors().danger_soft)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        """Return item numbers, and names with running totals, which stay visible when scrolled."""
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            heading = self.sheet.rows[0][section]
            match = NUMBERED_ITEM.fullmatch(heading)
            return match["number"] if match else heading
        if section < FIRST_SCORE_ROW:
            return tr("Out of") if section else tr("Question")
        student_id, name, *_ = self.sheet.rows[section]
        label, total = name or student_id or tr("New student"), self.sheet.compute_total(section)
        if total is None:
            return label
        return tr("{name} · total {total}", name=label, total=format_number(total))

    def setData(self, index: ModelIndex, value: Any, role: int = _Role.EditRole) -> bool:
        self.sheet.rows[index.row()][index.column()] = str(value).strip()
        self._on_changed()
        self._ensure_empty_last_row()
        self.dataChanged.emit(
            self.index(0, index.column()), self.index(self.rowCount() - 1, index.column())
        )
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, index.column(), index.column())
        self.headerDataChanged.emit(Qt.Orientation.Vertical, index.row(), index.row())
        return True

    def add_item(self) -> None:
        self.beginInsertColumns(_ROOT, self.columnCount(), self.columnCount())
        self.sheet.add_item()
        self.endInsertColumns()
        self._on_changed()

    def reload(self) -> None:
        """Show the changes that were made directly to `sheet`."""
        self.beginResetModel()
        self.endResetModel()
        self._ensure_empty_last_row()

    def _ensure_empty_last_row(self) -> None:
        if any(self.sheet.rows[-1]):
            self.beginInsertRows(_ROOT, self.rowCount(), self.rowCount())
            self.sheet.rows.append([""] * self.columnCount())
            self.endInsertRows()


class ScoreEntryGrid(QTableView):
    """A view in which a digit enters a score and advances to the next cell."""

    def __init__(self, score_model: ScoreEntryModel) -> None:
        super().__init__()
        self.score_model = score_model
        score_model.setParent(self)
        self.setModel(score_model)
        self.setAccessibleName(tr("Marks"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.horizontalHeader().setDefaultSectionSize(scale_pixels(62))
        self.setColumnWidth(1, scale_pixels(170))
        self._last_score_cell: tuple[int, int] | None = None
        self._is_after_decimal_separator = False
        self._has_auto_advanced = False
        self._go_to_student(score_model.sheet.find_first_unscored_row())

    def reload(self) -> None:
        """Show the changes that were made directly to the sheet, at its first unscored row."""
        self.score_model.reload()
        self._last_score_cell = None
        self._go_to_student(self.score_model.sheet.find_first_unscored_row())
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        """Keep Tab in the grid, since digits typed after the focus has left would be lost."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        ):
            self._handle_tab(event)
            return True
        return super().event(event)

    def currentChanged(self, current: ModelIndex, previous: ModelIndex) -> None:
        self._has_auto_advanced = False
        super().currentChanged(current, previous)

    def _handle_tab(self, event: QKeyEvent) -> None:
        current, is_forward = self.currentIndex(), event.key() == Qt.Key.Key_Tab
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.focusNextPrevChild(is_forward)
        elif not is_forward:
            self.setCurrentIndex(current.siblingAtColumn(max(0, current.column() - 1)))
        elif not self._has_auto_advanced:  # "1 Tab 2" enters the same as "12".
            self._advance()
        self._has_auto_advanced = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        is_after_decimal_separator, self._is_after_decimal_separator = (
            self._is_after_decimal_separator,
            False,
        )
        if self.state() == self.State.EditingState:
            event.accept()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # The last digit of a row has already moved to the next student.
            has_wrapped = self._has_auto_advanced and column <= FIRST_SCORE_COLUMN
            self._has_auto_advanced = False
            self._go_to_student(max(row + (not has_wrapped), FIRST_SCORE_ROW))
        elif event.key() == Qt.Key.Key_Delete:
            self._set_cell(row, column, "")
        elif is_after_decimal_separator and event.text().isdecimal() and self._last_score_cell:
            self._set_cell(
                *self._last_score_cell,
                self.score_model.sheet.rows[self._last_score_cell[0]][self._last_score_cell[1]]
                + "."
                + event.text(),
            )
        elif (
            row < FIRST_SCORE_ROW
            or column < FIRST_SCORE_COLUMN
            or not self._handle_score_key(event, row, column)
        ):
            super().keyPressEvent(event)

    def _handle_score_key(self, event: QKeyEvent, row: int, column: int) -> bool:
        """Handle a key press in a score cell, and return whether it was consumed."""
        text = event.text().lower()
        if text.isdecimal() and not self.score_model.sheet.get_max_score(column) >= 10:
            self._set_cell(row, column, text)
            self._advance()
            self._has_auto_advanced = True
        elif text in (".", ",") and self._last_score_cell:
            self._is_after_decimal_separator = True
        elif text == " ":
            self._advance()
        elif text == "a":
            for absent_column in range(column, self.score_model.columnCount()):
                self._set_cell(row, absent_column, "absent")
            self._go_to_student(row + 1)
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase(row, column)
        else:
            return False
        return True

    def _erase(self, row: int, column: int) -> None:
        if not self.score_model.sheet.rows[row][column]:
            is_first_column = column == FIRST_SCORE_COLUMN
            row, column = (
                self._last_score_cell
                if is_first_column and self._last_score_cell
                else (row, column - (not is_first_column))
            )
        self._set_cell(row, column, "")
        self.setCurrentIndex(self.score_model.index(row, column))

    def _set_cell(self, row: int, column: int, text: str) -> None:
        index = self.score_model.index(row, column)
        if self.score_model.flags(index) & Qt.ItemFlag.ItemIsEditable:
            self.score_model.setData(index, text)
            self._last_score_cell = (row, column) if text.isdecimal() else None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint)
        if hint in (hints.SubmitModelCache, hints.EditNextItem):
            self._last_score_cell = None
            self._advance()

    def _advance(self) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if column + 1 < self.score_model.columnCount():
            self.setCurrentIndex(self.score_model.index(row, column + 1))
        else:
            self._go_to_student(row + 1)

    def _go_to_student(self, row: int) -> None:
        """Move to the first score cell of `row`, or to its name cell if it has no id or name."""
        row = min(row, self.score_model.rowCount() - 1)
        is_named = any(self.score_model.sheet.rows[row][:FIRST_SCORE_COLUMN])
        self.setCurrentIndex(self.score_model.index(row, FIRST_SCORE_COLUMN - (not is_named)))
