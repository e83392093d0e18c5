"""A row that wraps, so that large or long text needs no horizontal scrolling."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QHBoxLayout, QWidget
from shiboken6 import delete

from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.layout import create_column, create_row


def _get_minimum_width(widget: QWidget) -> int:
    return widget.minimumWidth() or widget.minimumSizeHint().width()


class FlowRow(QWidget):
    """A row of widgets that wraps onto further lines when it is too narrow."""

    def __init__(
        self,
        *items: QWidget | None,
        stretch_widths: Mapping[QWidget, int] | None = None,
        spacing: int = 8,
    ) -> None:
        """`stretch_widths` gives the preferred unscaled width of widgets that share spare space."""
        super().__init__()
        self._items, self._stretch_widths, self._spacing = (
            items,
            dict(stretch_widths or {}),
            spacing,
        )
        self._row_layouts = [create_row(spacing=spacing) for _ in items]
        self._lines: list[list[QWidget | None]] = []
        self.setLayout(create_column(*self._row_layouts, spacing=spacing))
        self._apply_lines([list(items)])

    def minimumSizeHint(self) -> QSize:
        widths = (
            _get_minimum_width(item) for item in self._items if item and item.isVisibleTo(self)
        )
        return QSize(max(widths, default=0), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._apply_lines(self._wrap_lines())
        return super().event(event)

    def _wrap_lines(self) -> list[list[QWidget | None]]:
        lines: list[list[QWidget | None]] = [[]]
        line_width = 0
        for item in self._items:
            if item and item.isVisibleTo(self):
                item_width = max(
                    _get_minimum_width(item), scale_pixels(self._stretch_widths.get(item, 0))
                )
                if line_width and line_width + item_width > self.width():
                    lines.append([])
                    line_width = 0
                line_width += item_width + self._spacing
            lines[-1].append(item)
        return lines

    def _apply_lines(self, lines: list[list[QWidget | None]]) -> None:
        if lines == self._lines:
            return
        self._lines = lines
        for layout in self._row_layouts:
            while layout_item := layout.takeAt(0):
                # While a widget's old layout item exists, Qt does not invalidate the new item's
                # size.
                delete(layout_item)
        for layout, line in zip(self._row_layouts, lines, strict=False):
            self._populate_row(layout, line)

    def _populate_row(self, layout: QHBoxLayout, line: list[QWidget | None]) -> None:
        for item in line:
            if item is None:
                layout.addStretch(1)
            else:
                layout.addWidget(item, self._stretch_widths.get(item, 0))
        if not any(item is None or item in self._stretch_widths for item in line):
            layout.addStretch(1)
