"""Logging of unexpected errors. Only types and tracebacks are logged, never user data."""

import logging
import sys
import traceback
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtWidgets import QApplication

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_data_directory
from cat_desktop.ui.core.widgets.dialogs import show_error


def log_unexpected_error(error: BaseException) -> None:
    """Log the type and traceback of `error`."""
    # The exception message is omitted because it may contain a student's name.
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("cat_desktop").error("%s\n%s", type(error).__name__, frames)


def install_exception_hook() -> None:
    """Show uncaught exceptions in a dialog, and log those that are not a `UserError`."""
    get_data_directory().mkdir(parents=True, exist_ok=True, mode=0o700)
    handler = RotatingFileHandler(
        get_data_directory() / "errors.log",
        maxBytes=500_000,
        backupCount=1,
        encoding="utf-8",
        delay=True,
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger("cat_desktop").addHandler(handler)
    is_dialog_open = False

    def handle_exception(
        _type: object, error: BaseException, _traceback: TracebackType | None
    ) -> None:
        nonlocal is_dialog_open
        if not isinstance(error, Exception):
            QApplication.quit()
            return
        if not isinstance(error, UserError):
            log_unexpected_error(error)
        # An exception in a repeating timer would otherwise open dialogs without limit.
        if not is_dialog_open:
            is_dialog_open = True
            show_error(QApplication.activeWindow(), error)
            is_dialog_open = False

    sys.excepthook = handle_exception
