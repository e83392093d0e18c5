"""Application start-up. The first window appears before any slow import."""

import sys

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from cat_desktop import __version__
from cat_desktop.ui.core.collation import install_collation
from cat_desktop.ui.core.error_logging import install_exception_hook
from cat_desktop.ui.core.fonts import load_fonts
from cat_desktop.ui.core.preferences import apply_preferences, open_preferences
from cat_desktop.ui.core.translation import load_translation
from cat_desktop.ui.main_window import MainWindow


def create_application() -> QApplication:
    """Create or reuse the `QApplication`, and apply the fonts, translation and preferences."""
    # Painting enters Python hundreds of times, and each entry waits this long for the GIL while a
    # worker thread is busy.
    sys.setswitchinterval(0.0003)
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("CAT Desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cat-desktop")
    load_fonts()
    load_translation(str(open_preferences().value("language", "")))
    install_collation(QLocale.system().collation())
    apply_preferences()
    return app


def run_app() -> int:
    """Show the main window, run the event loop and return its exit status."""
    app = create_application()
    install_exception_hook()
    window = MainWindow()
    window.show()
    exit_status = app.exec()
    window.database_loader.close()
    return exit_status
