"""Reading a picture for an item from a file or from the clipboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.serialization import MAX_FILE_BYTES, validate_image
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.dialogs import choose_file
from cat_desktop.ui.items.figures import decode_image, encode_png


def choose_picture(parent: QWidget) -> bytes | None:
    """Ask for a picture file and return its validated content, or None if canceled."""
    path = choose_file(parent, tr("Add a picture"), tr("Pictures") + " (*.png *.jpg *.jpeg *.svg)")
    if not path:
        return None
    with path.open("rb") as file:
        return validate_image(file.read(MAX_FILE_BYTES + 1), path.name)


def read_clipboard_picture() -> bytes:
    """Return the clipboard's image as a PNG at display resolution, or raise `UserError`."""
    image = QGuiApplication.clipboard().image()
    if image.isNull():
        raise UserError("Copy a picture first, then paste it here.")
    return validate_image(encode_png(decode_image(encode_png(image))), "clipboard.png")


class PicturePasteFilter(QObject):
    """Calls `on_paste` for the Paste shortcut when the clipboard has an image and no text."""

    def __init__(self, parent: QWidget, on_paste: Callable[[], None]) -> None:
        super().__init__(parent)
        self._on_paste = on_paste

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.matches(QKeySequence.StandardKey.Paste)
        ):
            return False
        clipboard = QGuiApplication.clipboard()
        if clipboard.text() or clipboard.image().isNull():
            return False
        self._on_paste()
        return True
