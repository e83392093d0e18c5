"""Polling of the database, so that a visible page refreshes as results arrive."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cat_desktop.services.school import School
from cat_desktop.storage.report_queries import get_change_count

_POLL_MILLISECONDS = 2000


class ChangeWatcher(QTimer):
    """Calls `on_changed` after writes, once `page` is visible with no dialog or menu open."""

    def __init__(self, page: QWidget, school: School, on_changed: Callable[[], object]) -> None:
        super().__init__(page)
        self._page, self._database, self._on_changed = page, school.database, on_changed
        self._change_count = get_change_count(self._database)
        self.timeout.connect(self.poll)
        self.start(_POLL_MILLISECONDS)

    def invalidate(self) -> None:
        """Make the next poll report a change."""
        self._change_count = -1

    def poll(self) -> None:
        is_blocked = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if is_blocked or self._database.is_closed or not self._page.isVisible():
            return
        if (change_count := get_change_count(self._database)) != self._change_count:
            self._change_count = change_count
            self._on_changed()
