"""A QR code that fills the available space."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.ui.core.formatting import tr


class QrCodeView(QWidget):
    """Paints black on white in both themes, since some cameras cannot read an inverted code."""

    def __init__(self, min_size: int) -> None:
        super().__init__()
        self.url = ""
        self._image = QImage()
        self.setMinimumSize(min_size, min_size)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("QR code"))

    def set_url(self, url: str) -> None:
        import segno

        if url != self.url:
            rows = list(segno.make_qr(url, error="m").matrix_iter())
            pixels = bytes(0 if is_dark else 255 for row in rows for is_dark in row)
            size = len(rows)
            image = QImage(pixels, size, size, size, QImage.Format.Format_Grayscale8)
            self.url, self._image = url, image.copy()
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if module_count := self._image.width():
            # Modules of a whole number of pixels keep their edges sharp.
            size = max(1, min(self.width(), self.height()) // module_count) * module_count
            target = QRect((self.width() - size) // 2, (self.height() - size) // 2, size, size)
            with QPainter(self) as painter:
                painter.fillRect(target, Qt.GlobalColor.white)
                painter.drawImage(target, self._image)
