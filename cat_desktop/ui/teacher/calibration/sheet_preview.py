"""An editable preview of a parsed score sheet, showing column roles and invalid cells."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets.grid import Cell, format_column_letters
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.row_classification import RowKind
from cat_desktop.spreadsheets.score_sheet import ScoreSheet
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.theme import get_colors, scale_pixels
from cat_desktop.ui.core.widgets.controls import escape_tooltip
from cat_desktop.ui.core.widgets.table_model import ModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_MEASURED_ROW_COUNT = 30

ROLE_NAMES = {
    ColumnRole.ITEM: Message("Question"),
    ColumnRole.ID: Message("Student's id"),
    ColumnRole.NAME: Message("Name"),
    ColumnRole.CLASS: Message("Class"),
    ColumnRole.COVARIATE: Message("Personal"),
    ColumnRole.IGNORED: Message("Not used"),
}
_ROW_KIND_NAMES = {
    RowKind.MAXIMUM: Message("Maximum"),
    RowKind.SKILLS: Message("Topics"),
    RowKind.SUMMARY: Message("Not used"),
    RowKind.REMARK: Message("Not used"),
    RowKind.EXCLUDED: Message("Left out"),
    RowKind.OTHER_ATTEMPT: Message("Other attempt"),
    RowKind.ABSENT: Message("Absent"),
}


class SheetPreviewModel(QAbstractTableModel):
    """A table model of a sheet. An edit emits `corrected` instead of changing the sheet."""

    corrected = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self._sheet: ScoreSheet | None = None
        self._issues_by_cell: dict[Cell | None, Message] = {}

    def set_sheet(self, sheet: ScoreSheet) -> None:
        self.beginResetModel()
        self._sheet = sheet
        self._issues_by_cell = {issue.cell: issue.message for issue in reversed(sheet.issues)}
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return self._sheet.grid.row_count if self._sheet and not parent.isValid() else 0

    def columnCount(self, parent: ModelIndex = _ROOT) -> int:
        return self._sheet.grid.column_count if self._sheet and not parent.isValid() else 0

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def setData(self, index: ModelIndex, value: Any, role: int = _Role.EditRole) -> bool:
        if value != self.data(index, _Role.EditRole):
            self.corrected.emit((index.row(), index.column()), str(value))
        return True

    def data(self, index: ModelIndex, role: int = _Role.DisplayRole) -> Any:
        if self._sheet is None or not index.isValid():
            return None
        sheet, cell = self._sheet, (index.row(), index.column())
        issue = self._issues_by_cell.get(cell)
        match role:
            case _Role.EditRole:
                return sheet.grid.get_text(*cell)
            case _Role.DisplayRole:
                # The symbol conveys the error without relying on color.
                return "⚠ " * bool(issue) + sheet.grid.get_text(*cell)
            case _Role.ToolTipRole:
                return escape_tooltip(
                    translate_message(issue) if issue else sheet.grid.get_text(*cell)
                )
            case _Role.AccessibleDescriptionRole if issue:
                return translate_message(issue)
            case _Role.BackgroundRole:
                tint = "danger_soft" if issue else _get_tint(sheet, cell)
                return QColor(getattr(get_colors(), tint))
            case _Role.FontRole if issue or cell[0] == sheet.header_row:
                font = QFont()
                font.setBold(True)
                return font
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        sheet, is_horizontal = self._sheet, orientation == Qt.Orientation.Horizontal
        if sheet is None or section >= (
            sheet.grid.column_count if is_horizontal else sheet.grid.row_count
        ):
            return None
        if (
            role == _Role.ToolTipRole
            and is_horizontal
            and (reason := sheet.columns[section].reason)
        ):
            return escape_tooltip(translate_message(reason))
        if role != _Role.DisplayRole:
            return None
        section_name = (
            format_column_letters(section)
            if is_horizontal != sheet.grid.is_transposed
            else str(section + 1)
        )
        if is_horizontal:
            column = sheet.columns[section]
            role_name = translate_message(ROLE_NAMES[column.role])
            return f"{section_name}\n{tr('Which?') if column.is_ambiguous else role_name}"
        if section == sheet.header_row:
            return f"{section_name}  {tr('Headings')}"
        return (
            f"{section_name}  {translate_message(_ROW_KIND_NAMES[sheet.excluded_rows[section]])}"
            if section in sheet.excluded_rows
            else section_name
        )


def _get_tint(sheet: ScoreSheet, cell: Cell) -> str:
    row, role = cell[0], sheet.columns[cell[1]].role
    if cell in sheet.options.corrections:
        return "good_soft"
    kind = sheet.excluded_rows.get(row)
    if (
        role is ColumnRole.IGNORED
        or (kind not in (None, RowKind.MAXIMUM, RowKind.SKILLS))
        or (row < sheet.header_row and not kind)
    ):
        return "sunken"
    return "surface" if role is ColumnRole.ITEM else "accent_soft"


class SheetPreview(QTableView):
    """A view of a `SheetPreviewModel`."""

    def __init__(self) -> None:
        super().__init__()
        self.sheet_model = SheetPreviewModel()
        self.sheet_model.setParent(self)
        self.setModel(self.sheet_model)
        self.setAccessibleName(tr("The mark sheet"))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(scale_pixels(20) + 8)
        self.horizontalHeader().setMaximumSectionSize(scale_pixels(220))
        self.horizontalHeader().sectionClicked.connect(self._go_to_column)

    def _go_to_column(self, column: int) -> None:
        self.setCurrentIndex(self.sheet_model.index(max(self.rowAt(0), 0), column))

    def show_sheet(self, sheet: ScoreSheet, cell: Cell) -> None:
        """Show `sheet` with `cell` current, keeping the scroll position where possible."""
        scroll_positions = [
            (scroll_bar, scroll_bar.value())
            for scroll_bar in (self.horizontalScrollBar(), self.verticalScrollBar())
        ]
        self.sheet_model.set_sheet(sheet)
        self._fit_columns(sheet, cell[0])
        self.updateGeometries()
        for scroll_bar, value in scroll_positions:
            scroll_bar.setValue(value)
        self.setCurrentIndex(self.sheet_model.index(*cell))
        self.scrollTo(self.currentIndex())

    def _fit_columns(self, sheet: ScoreSheet, current_row: int) -> None:
        """Size the columns for the first rows and `current_row`. Qt's way is ten times as slow."""
        font, header = self.font(), self.horizontalHeader()
        font.setBold(True)
        metrics = QFontMetrics(font)
        rows = {*range(_MEASURED_ROW_COUNT), current_row} & {*range(sheet.grid.row_count)}
        for column in range(sheet.grid.column_count):
            texts = {sheet.grid.get_text(row, column) for row in rows}
            # The margin leaves room for the symbol of an error.
            width = max(map(metrics.horizontalAdvance, texts), default=0) + 2 * metrics.height()
            header.resizeSection(column, max(width, header.sectionSizeHint(column)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == self.State.EditingState:
            event.accept()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit(self.currentIndex())
        elif event.key() == Qt.Key.Key_Delete:
            self.sheet_model.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)
