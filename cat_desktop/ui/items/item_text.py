"""A label for item text with typeset math."""

import math

from PySide6.QtCore import QEvent, QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.ui.core import theme
from cat_desktop.ui.items.text_block import TextBlock, resize_font

DEFAULT_FONT_PIXELS = 18
_MAX_WIDTH_EMS = 44


class ItemTextLabel(QWidget):
    """A word-wrapping label that follows the theme. `color_role` names one of its colors."""

    def __init__(
        self, text: str = "", font_pixels: int = DEFAULT_FONT_PIXELS, color_role: str = "text"
    ) -> None:
        super().__init__()
        self._font_pixels, self._color_role = font_pixels, color_role
        self._text = ""
        self._block_by_width: dict[int, TextBlock] = {}
        self._size_hint: QSize | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set_text(text)

    def get_text(self) -> str:
        return self._text

    def set_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(to_plain_text(text))
            self._invalidate_layout()

    def _invalidate_layout(self) -> None:
        self._block_by_width.clear()
        self._size_hint = None
        self.updateGeometry()
        self.update()

    def _get_block(self, width: int) -> TextBlock:
        em = theme.scale_pixels(self._font_pixels)
        max_width = _MAX_WIDTH_EMS * em
        # At any width that holds the widest layout, the lines break in the same way.
        if width >= max_width or width >= self.sizeHint().width():
            width = max_width
        if width not in self._block_by_width:
            if len(self._block_by_width) > 8:
                self._block_by_width.clear()
            self._block_by_width[width] = TextBlock(self._text, resize_font(self.font(), em), width)
        return self._block_by_width[width]

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._get_block(width).height)

    def sizeHint(self) -> QSize:
        if self._size_hint is None:
            em = theme.scale_pixels(self._font_pixels)
            block = self._get_block(_MAX_WIDTH_EMS * em)
            self._size_hint = QSize(math.ceil(block.width + em / 2), math.ceil(block.height))
        return self._size_hint

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), 120), 0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._invalidate_layout()

    def paintEvent(self, event: QPaintEvent) -> None:
        block = self._get_block(self.width())
        top = max(0, round((self.height() - block.height) / 2))
        with QPainter(self) as painter:
            block.paint(painter, QPointF(0, top), getattr(theme.get_colors(), self._color_role))
