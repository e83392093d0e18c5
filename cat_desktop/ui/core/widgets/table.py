"""The view of a `TableModel`. It preserves the selection across sorting, search and reloads."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableView

from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_line_edit
from cat_desktop.ui.core.widgets.table_model import Column, TableModel

_MEASURED_ROW_COUNT = 40
_SelectionFlag = QItemSelectionModel.SelectionFlag


class Table[Row](QTableView):
    """A sortable, searchable table.

    Enter or a double click emits `opened`. Ctrl+Shift+Up or Down sorts by the current column.

    Args:
        accessible_name: The name that screen readers announce.
        columns: The column definitions.
        empty_text: The text to show when there are no rows.
        multi_select: Whether several rows can be selected.
        key: Returns a row's identity, by which the selection is restored after `set_rows`.
        line_count: The number of lines onto which the text of a cell can wrap.
    """

    opened = Signal(object)
    selection_changed = Signal()

    def __init__(
        self,
        accessible_name: str,
        columns: Sequence[Column[Row]],
        *,
        empty_text: str = "",
        multi_select: bool = False,
        key: Callable[[Row], Hashable] = id,
        line_count: int = 1,
    ) -> None:
        super().__init__()
        self.table_model = TableModel(columns)
        self.table_model.setParent(self)
        self.empty_text = empty_text
        self._row_key, self._line_count = key, line_count
        self._column_widths: list[int] = []
        self.cell_text_widths: list[int] = []
        """The width of the longest text in each column, among a sample of the rows."""
        self.setModel(self.table_model)
        self.setAccessibleName(accessible_name)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        modes = self.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if multi_select else modes.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(line_count > 1)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._on_sort_changed)
        self.doubleClicked.connect(self._open_row)
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        theme.changed.connect(self._measure_columns)
        self._measure_columns()

    @property
    def rows(self) -> list[Row]:
        return self.table_model.rows

    def set_rows(self, rows: Iterable[Row], columns: Sequence[Column[Row]] | None = None) -> None:
        """Replace the rows and optionally the columns, keeping the selection and scroll offset."""
        was_empty = not self.rows
        scroll_position = self.verticalScrollBar().value()
        self._apply_preserving_selection(lambda: self.table_model.set_rows(rows, columns))
        self.verticalScrollBar().setValue(scroll_position)
        if was_empty or columns is not None:
            self._measure_columns()

    def search(self, text: str) -> None:
        self._apply_preserving_selection(lambda: self.table_model.search(text))

    def create_search_box(self, placeholder: str) -> QLineEdit:
        search_box = create_line_edit(placeholder, placeholder)
        search_box.setClearButtonEnabled(True)
        search_box.textChanged.connect(self.search)
        return search_box

    def get_selected_rows(self) -> list[Row]:
        ranges = self.selectionModel().selection()
        row_indices = {
            index
            for selection_range in map(ranges.at, range(ranges.count()))
            for index in range(selection_range.top(), selection_range.bottom() + 1)
        }
        return [self.rows[index] for index in sorted(row_indices)]

    def get_selected_row(self) -> Row | None:
        return next(iter(self.get_selected_rows()), None)

    def select_rows(self, predicate: Callable[[Row], bool]) -> None:
        """Select exactly the rows that satisfy `predicate`."""
        ranges: list[list[int]] = []
        for index, row in enumerate(self.rows):
            if not predicate(row):
                continue
            if ranges and ranges[-1][1] == index - 1:
                ranges[-1][1] = index
            else:
                ranges.append([index, index])
        selection = QItemSelection()
        for first, last in ranges:
            selection.select(self.table_model.index(first, 0), self.table_model.index(last, 0))
        if ranges:
            current = self.table_model.index(ranges[0][0], max(0, self.currentIndex().column()))
            self.selectionModel().setCurrentIndex(current, _SelectionFlag.NoUpdate)
        self.selectionModel().select(selection, _SelectionFlag.ClearAndSelect | _SelectionFlag.Rows)

    def _apply_preserving_selection(self, change: Callable[[], None]) -> None:
        selected_keys = {self._row_key(row) for row in self.get_selected_rows()}
        column_index = max(0, self.currentIndex().column())
        change()
        if not selected_keys:
            return
        self.setAutoScroll(False)
        self.selectionModel().setCurrentIndex(
            self.table_model.index(0, column_index), _SelectionFlag.NoUpdate
        )
        self.select_rows(lambda row: self._row_key(row) in selected_keys)
        self.setAutoScroll(True)
        if not self.selectionModel().hasSelection():
            self.selection_changed.emit()

    def _on_sort_changed(self, column_index: int, order: Qt.SortOrder) -> None:
        self._apply_preserving_selection(lambda: self.table_model.sort(column_index, order))

    def _open_row(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows[index.row()])

    def _measure_columns(self) -> None:
        self.ensurePolished()
        self.verticalHeader().setDefaultSectionSize(
            theme.scale_pixels(2 + 18 * self._line_count) + 12
        )
        measure_text = self.fontMetrics().horizontalAdvance
        sampled_rows = self.rows[:: max(1, len(self.rows) // _MEASURED_ROW_COUNT)]
        self.cell_text_widths = [
            max(map(measure_text, set(map(column.format_cell, sampled_rows))), default=0)
            for column in self.table_model.columns
        ]
        self._column_widths = [
            min(
                theme.scale_pixels(320),
                max(
                    round(1.15 * max(map(measure_text, column.title.split("\n"))))
                    + theme.scale_pixels(26),
                    text_width + 24,
                ),
            )
            for column, text_width in zip(
                self.table_model.columns, self.cell_text_widths, strict=True
            )
        ]
        self._distribute_width()

    def _distribute_width(self) -> None:
        columns = self.table_model.columns
        stretch_indices = [index for index, column in enumerate(columns) if column.stretch]
        stretch_indices = stretch_indices or list(range(len(columns)))
        extra_width = max(0, self.viewport().width() - sum(self._column_widths)) // max(
            1, len(stretch_indices)
        )
        for index, width in enumerate(self._column_widths):
            self.setColumnWidth(index, width + (extra_width if index in stretch_indices else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._distribute_width()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, key = self.currentIndex(), event.key()
        sort_modifiers = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
        if current.isValid() and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_row(current)
        elif event.modifiers() == sort_modifiers and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            is_ascending = key == Qt.Key.Key_Up
            order = Qt.SortOrder.AscendingOrder if is_ascending else Qt.SortOrder.DescendingOrder
            self.horizontalHeader().setSortIndicator(max(0, current.column()), order)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            text = (
                tr("Nothing matches the search.")
                if self.table_model.is_filtered
                else self.empty_text
            )
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.get_colors().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, text)
