"""A combo box that never cuts off an option."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QComboBox, QListView, QStyle, QStyleOptionComboBox, QStylePainter

from cat_desktop.ui.core.theme import scale_pixels

_MAX_PREFERRED_WIDTH = 480
_FRAME_WIDTH = 44
_POPUP_PADDING = 44


def fit_popup_width(view: QListView) -> None:
    """Widen `view` to its longest row. Rows that are wider than the screen wrap."""
    model, measure_text = view.model(), view.fontMetrics().horizontalAdvance
    text_widths = (measure_text(model.index(row, 0).data()) for row in range(model.rowCount()))
    required_width = max(text_widths, default=0) + scale_pixels(_POPUP_PADDING)
    screen_width = view.screen().availableSize().width()
    if required_width > screen_width:
        view.setUniformItemSizes(False)
        view.setWordWrap(True)
    view.setMinimumWidth(min(required_width, screen_width))


class ComboBox(QComboBox):
    """Prefers the width of its longest option. Given less, it wraps the current option."""

    def __init__(self) -> None:
        super().__init__()
        self._extra_height = 0
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumContentsLength(12)
        if isinstance(view := self.view(), QListView):
            view.setUniformItemSizes(True)  # Otherwise each restyling lays out every option.

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        width = min(size.width(), scale_pixels(_MAX_PREFERRED_WIDTH))
        return QSize(width, size.height() + self._extra_height)

    def minimumSizeHint(self) -> QSize:
        text_width = self.fontMetrics().horizontalAdvance("X") * self.minimumContentsLength()
        size = self.sizeHint()
        return QSize(min(size.width(), text_width + scale_pixels(_FRAME_WIDTH)), size.height())

    def showPopup(self) -> None:
        if isinstance(view := self.view(), QListView):
            fit_popup_width(view)
        super().showPopup()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._update_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        # No signal reports a change of option while signals are blocked, but a repaint follows it.
        self._update_height()
        if not self._extra_height:
            super().paintEvent(event)
            return
        option, field, flags = self._layout_text()
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.setPen(option.palette.color(QPalette.ColorRole.Text))
            painter.drawText(field, flags, self.currentText())

    def _layout_text(self) -> tuple[QStyleOptionComboBox, QRect, int]:
        """Return the style option, the rectangle for the text and the flags that wrap it there."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        word_widths = map(self.fontMetrics().horizontalAdvance, self.currentText().split())
        has_long_word = max(word_widths, default=0) > field.width()
        wrap_flag = Qt.TextFlag.TextWrapAnywhere if has_long_word else Qt.TextFlag.TextWordWrap
        return option, field, wrap_flag.value | Qt.AlignmentFlag.AlignVCenter.value

    def _update_height(self) -> None:
        _, field, flags = self._layout_text()
        metrics = self.fontMetrics()
        text_height = metrics.boundingRect(field, flags, self.currentText()).height()
        extra_height = text_height - metrics.height() if text_height > 1.5 * metrics.height() else 0
        if extra_height != self._extra_height:
            self._extra_height = extra_height
            self.updateGeometry()
