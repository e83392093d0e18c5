"""The student-by-skill heat map."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from cat_desktop.ui.core import theme
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column

_MIN_NAME_WIDTH, _MAX_NAME_WIDTH = 170, 260
_MIN_SKILL_WIDTH, _CELL_PADDING = 112, 24


class HeatMap(Table[int]):
    """A table of row indices whose name column stays visible during horizontal scrolling."""

    def __init__(self, accessible_name: str, min_column_width: int = _MIN_SKILL_WIDTH) -> None:
        super().__init__(accessible_name, [], key=int)
        self._min_column_width = min_column_width
        self.setAlternatingRowColors(False)
        self.frozen_name_view = name_view = QTableView(self)
        name_view.setModel(self.table_model)
        name_view.setSelectionModel(self.selectionModel())
        name_view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        name_view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        name_view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        name_view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        name_view.setFrameShape(QFrame.Shape.NoFrame)
        name_view.setAutoScroll(False)
        name_view.setShowGrid(False)
        name_view.setWordWrap(False)
        name_view.verticalHeader().hide()
        name_view.horizontalHeader().setHighlightSections(False)
        name_view.hide()
        for scroll_bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            scroll_bar.valueChanged.connect(self._update_frozen_column)

    def set_rows(self, rows: Iterable[int], columns: Sequence[Column[int]] | None = None) -> None:
        scroll_position = self.horizontalScrollBar().value()
        super().set_rows(rows, columns)
        self._fit_columns()
        self.horizontalScrollBar().setValue(scroll_position)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()
        self._update_frozen_column()

    def _fit_columns(self) -> None:
        """Size each skill column to its header and a sample of cells, so that more columns fit."""
        bold_font = QFont(self.font())
        bold_font.setBold(True)
        measure_text = QFontMetrics(bold_font).horizontalAdvance
        required_widths = {
            index: max(
                theme.scale_pixels(self._min_column_width),
                18 + max(map(measure_text, column.title.split("\n"))),
                _CELL_PADDING + text_width,
            )
            for index, (column, text_width) in enumerate(
                zip(self.table_model.columns, self.cell_text_widths, strict=False)
            )
            if column.is_numeric
        }
        other_indices = range(1, self.table_model.columnCount())
        available_width = self.viewport().width() - sum(
            required_widths.get(index, self.columnWidth(index)) for index in other_indices
        )
        name_width = min(self.columnWidth(0), theme.scale_pixels(_MAX_NAME_WIDTH))
        # Shrink the names only if everything then fits.
        if available_width >= theme.scale_pixels(_MIN_NAME_WIDTH):
            name_width = min(name_width, available_width)
        self.setColumnWidth(0, name_width)
        extra_width = max(0, available_width - name_width) // max(1, len(required_widths))
        for index, required_width in required_widths.items():
            self.setColumnWidth(index, required_width + extra_width)

    def _update_frozen_column(self) -> None:
        name_view, header = self.frozen_name_view, self.horizontalHeader()
        name_view.setVisible(self.horizontalScrollBar().value() > 0)
        if name_view.isHidden():
            return
        name_view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        name_view.verticalHeader().setDefaultSectionSize(self.verticalHeader().defaultSectionSize())
        name_view.horizontalHeader().setFixedHeight(header.height())
        name_view.setColumnWidth(0, self.columnWidth(0))
        area = header.geometry().united(self.viewport().geometry())
        area.setWidth(self.columnWidth(0))
        name_view.setGeometry(area.marginsAdded(name_view.contentsMargins()))
        name_view.verticalScrollBar().setValue(self.verticalScrollBar().value())
