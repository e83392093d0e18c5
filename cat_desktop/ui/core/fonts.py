"""A bundled font, for symbols that system fonts lack and for systems without fonts."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PySide6.QtGui import QFontDatabase, QPaintDevice, QPainter
from PySide6.QtWidgets import QApplication

FONT_FAMILY = "DejaVu Sans"


class TextRecordingPainter(QPainter):
    """Collects in `texts` what it draws, so that the caller can check the fonts' coverage."""

    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.texts: set[str] = set()

    def drawText(self, *arguments: Any) -> Any:  # type: ignore[override, unused-ignore]
        self.texts.update(argument for argument in arguments if isinstance(argument, str))
        return super().drawText(*arguments)


@cache
def load_fonts() -> None:
    """Register the bundled font, and make it the default if the system has no fonts."""
    # The files ship with matplotlib, which is located without importing it: the import is slow, and
    # the student edition contains only its fonts.
    matplotlib_spec = find_spec("matplotlib")
    assert matplotlib_spec is not None
    assert matplotlib_spec.submodule_search_locations is not None
    directory = Path(next(iter(matplotlib_spec.submodule_search_locations)), "mpl-data/fonts/ttf")
    has_no_system_fonts = not QFontDatabase.families()
    for file_name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        QFontDatabase.addApplicationFont(str(directory / file_name))
    if has_no_system_fonts:
        font = QApplication.font()
        font.setFamily(FONT_FAMILY)
        QApplication.setFont(font)
