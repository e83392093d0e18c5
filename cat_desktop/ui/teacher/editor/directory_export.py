"""Export of several files into a directory that the teacher chooses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from cat_desktop.common.progress import Progress
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.dialogs import choose_directory
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.progress import run_with_progress


def run_directory_export(
    page: Page, title: str, write_files: Callable[[Path, Progress], Path]
) -> None:
    """Ask for a parent directory, run `write_files` in it, and open the directory it returns."""

    def open_directory(directory: Path) -> None:
        page.notice.show_message(tr("Saved in {directory}", directory=str(directory)), "good")
        QDesktopServices.openUrl(QUrl.fromLocalFile(directory))

    if parent_directory := choose_directory(page, title):
        run_with_progress(page, title, partial(write_files, parent_directory), open_directory)
