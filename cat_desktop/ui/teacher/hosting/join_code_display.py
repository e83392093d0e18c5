"""A full-screen display of how to join, for projectors. It hides the results behind it."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_panel, create_row
from cat_desktop.ui.teacher.hosting.host_controller import host_controller
from cat_desktop.ui.teacher.hosting.qr_code import QrCodeView


class _Banner(QWidget):
    """Paints its text at the largest size that fits."""

    def set_text(self, text: str) -> None:
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        text, font = self.accessibleName(), self.font()
        font.setBold(True)
        font.setPixelSize(100)
        size = QFontMetricsF(font).size(0, text).expandedTo(QSizeF(1, 1))
        scale = min(self.width() / size.width(), self.height() / size.height())
        font.setPixelSize(max(1, int(90 * scale)))
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(QRectF(self.rect()), Qt.AlignmentFlag.AlignCenter, text)


def _create_caption(text: str) -> QLabel:
    caption = create_label(text, "title")
    caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return caption


class JoinCodeDialog(QDialog):
    """Shows the current QR code, address and codes of the assignment with `assignment_uid`."""

    def __init__(self, parent: QWidget, assignment_uid: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Join code"))
        self._assignment_uid = assignment_uid
        self.qr_code = QrCodeView(min_size=160)
        self.address_banner, self.code_banner, self.app_banner = _Banner(), _Banner(), _Banner()
        steps = create_column(spacing=0)
        steps.addWidget(_create_caption(tr("Scan the square, or open a browser at")))
        steps.addWidget(self.address_banner, 2)
        steps.addWidget(_create_caption(tr("and type the code")))
        steps.addWidget(self.code_banner, 3)
        browser_row = create_row(spacing=24)
        browser_row.addWidget(self.qr_code, 2)
        browser_row.addLayout(steps, 3)
        self._browser_panel = create_panel(browser_row)
        layout = create_column(margin=24)
        layout.addWidget(self._browser_panel, 6)
        layout.addWidget(
            _create_caption(tr("In the CAT Desktop app, choose “Join with a code” and type:"))
        )
        layout.addWidget(self.app_banner, 1)
        layout.addLayout(create_row(STRETCH, create_button(tr("Close"), self.accept), STRETCH))
        self.setLayout(layout)
        self.setGeometry(parent.screen().availableGeometry().adjusted(8, 36, -8, -8))
        self.finished.connect(self.deleteLater)
        host_controller.changed.connect(self._update_widgets)
        self._update_widgets()

    def _update_widgets(self) -> None:
        details = host_controller.get_details(self._assignment_uid)
        self._browser_panel.setVisible(bool(details and details.origin))
        groups = str(details.join_code).split("-") if details else []
        if details and details.origin:
            self.qr_code.set_url(details.url)
            self.address_banner.set_text(details.browser_address)
            self.code_banner.set_text(details.browser_code)
            self.app_banner.set_text("-".join(groups))
        else:
            middle = len(groups) // 2
            self.app_banner.set_text("\n".join(map("-".join, (groups[:middle], groups[middle:]))))
