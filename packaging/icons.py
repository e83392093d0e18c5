"""Conversion of the SVG icon to the Windows and macOS formats."""

from pathlib import Path

from build_support import PROJECT_DIRECTORY
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_ICON_SIZE = 256


def write_icon(path: Path) -> Path:
    """Write the icon in the format that the suffix of `path` selects, and return `path`."""
    image = QImage(_ICON_SIZE, _ICON_SIZE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(PROJECT_DIRECTORY / "resources/icon.svg")).render(painter)
    Image.frombytes("RGBA", (_ICON_SIZE, _ICON_SIZE), bytes(image.constBits())).save(path)
    return path
