"""A sortable, searchable table model over any list. Only visible cells are formatted."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from cat_desktop.common.text import fold_accents
from cat_desktop.ui.core.formatting import MISSING_VALUE_TEXT, format_number
from cat_desktop.ui.core.theme import get_colors
from cat_desktop.ui.core.widgets.controls import escape_tooltip

ModelIndex = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_TOOLTIP = Qt.ItemDataRole.ToolTipRole.value
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole.value
_BACKGROUND = Qt.ItemDataRole.BackgroundRole.value
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTER = Qt.AlignmentFlag.AlignCenter
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Column[Row]:
    """How one column reads, formats and styles a row."""

    title: str
    value: Callable[[Row], Any]
    """Returns the cell value, which is also the sort key. None and NaN sort last."""
    formatter: Callable[[Any], str] | None = None
    """Formats a value, such as `format_percent`."""
    is_numeric: bool = False
    stretch: bool = False
    tooltip: Callable[[Row], str] | None = None
    background: Callable[[Row], str | None] | None = None
    """Returns the name of a background in `ThemeColors`, such as "good_soft"."""
    is_presorted: bool = False
    """Whether the rows are given in this column's order, as students are in order of surname."""

    def format_cell(self, row: Row) -> str:
        value = self.value(row)
        if value is None:
            return MISSING_VALUE_TEXT
        if self.formatter:
            return self.formatter(value)
        return format_number(value) if isinstance(value, float) else str(value)


def _get_sort_key(value: Any) -> Any:
    """Return a natural sort key: 9B precedes 10A, and Šárka sorts among the names in S."""
    if isinstance(value, str):
        return _DIGITS.sub(lambda match: match[0].zfill(12), fold_accents(value))
    return value


class TableModel[Row](QAbstractTableModel):
    """A list of rows, filtered by a search and sorted by one of `columns`."""

    def __init__(self, columns: Sequence[Column[Row]]) -> None:
        super().__init__()
        self.columns = list(columns)
        self.rows: list[Row] = []
        """The rows that match the search, in display order."""
        self._all_rows: list[Row] = []
        self._search_texts: list[str] | None = None
        self._search_terms: list[str] = []
        self._sort_column = -1
        self._is_descending = False

    def set_rows(self, rows: Iterable[Row], columns: Sequence[Column[Row]] | None = None) -> None:
        self.beginResetModel()
        self.columns = self.columns if columns is None else list(columns)
        self._all_rows = list(rows)
        self._search_texts = None
        self.rows = self._sort_rows(self._filter_rows())
        self.endResetModel()

    def search(self, text: str) -> None:
        """Keep the rows whose non-numeric columns contain every word of `text`."""
        self._search_terms = fold_accents(text).split()
        self._refresh_rows()

    @property
    def is_filtered(self) -> bool:
        return bool(self._search_terms and self._all_rows)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort_column = column
        self._is_descending = order == Qt.SortOrder.DescendingOrder
        self._refresh_rows()

    def _refresh_rows(self) -> None:
        self.beginResetModel()
        self.rows = self._sort_rows(self._filter_rows())
        self.endResetModel()

    def _filter_rows(self) -> list[Row]:
        if not self._search_terms:
            return self._all_rows
        if self._search_texts is None:
            getters = [column.value for column in self.columns if not column.is_numeric]
            self._search_texts = [
                fold_accents(
                    " ".join(
                        [value for get_value in getters if isinstance(value := get_value(row), str)]
                    )
                )
                for row in self._all_rows
            ]
        matches = list(zip(self._all_rows, self._search_texts, strict=True))
        for term in self._search_terms:
            matches = [pair for pair in matches if term in pair[1]]
        return [row for row, _ in matches]

    def _sort_rows(self, rows: list[Row]) -> list[Row]:
        if not 0 <= self._sort_column < len(self.columns):
            return rows
        if self.columns[self._sort_column].is_presorted:
            return rows[::-1] if self._is_descending else rows
        values = list(map(self.columns[self._sort_column].value, rows))
        keys = {value: _get_sort_key(value) for value in set(values) - {None} if value == value}
        sortable_indices = [index for index, value in enumerate(values) if value in keys]
        sortable_indices.sort(key=lambda index: keys[values[index]], reverse=self._is_descending)
        unsortable_rows = [
            row for row, value in zip(rows, values, strict=True) if value not in keys
        ]
        return [rows[index] for index in sortable_indices] + unsortable_rows

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: ModelIndex, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _ALIGNMENT, _BACKGROUND, _TOOLTIP) or not index.isValid():
            return None
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == _DISPLAY:
            return column.format_cell(row)
        if role == _ALIGNMENT:
            return _CENTER if column.is_numeric else _LEFT
        if role == _TOOLTIP:
            return escape_tooltip((column.tooltip or column.format_cell)(row))
        color_name = column.background(row) if column.background else None
        return QColor(getattr(get_colors(), color_name)) if color_name else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _ALIGNMENT:
            return _CENTER if column.is_numeric else _LEFT
        if role == _TOOLTIP:
            return escape_tooltip(column.title)
        return column.title if role == _DISPLAY else None
