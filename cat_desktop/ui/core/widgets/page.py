"""The page frame, the empty-state placeholder and inline notices."""

from typing import Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from cat_desktop.ui.core.theme import set_role
from cat_desktop.ui.core.widgets.controls import announce, create_label
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)

Severity = Literal["info", "good", "warning", "danger"]
_LAYOUT_DELAY_MILLISECONDS = 30


class Page(QWidget):
    """A scrollable page: a title with `toolbar` beside it, then `notice` and `body`."""

    def __init__(self, title: str, subtitle: str = "") -> None:
        super().__init__()
        self.title = create_label(role="title")
        self.subtitle = create_label(role="muted")
        self.toolbar = create_row()
        self.notice = Notice()
        self.body = create_column()
        title_panel, toolbar_panel = (
            create_panel(create_column(self.title, self.subtitle, spacing=2)),
            create_panel(self.toolbar),
        )
        header = FlowRow(title_panel, toolbar_panel, stretch_widths={title_panel: 220})
        page_layout = create_column(header, self.notice, spacing=14, margin=22)
        page_layout.addLayout(self.body, 1)
        self._scroll_area = create_scroll_area(create_panel(page_layout))
        self.setLayout(create_column(self._scroll_area))
        self.set_title(title, subtitle)

    def hideEvent(self, event: QHideEvent) -> None:
        # A confirmation is stale on return. A spontaneous event is only a minimized window.
        if not event.spontaneous() and self.notice.property("role") == "notice-good":
            self.notice.clear()
        super().hideEvent(event)

    def scroll_to_widget(self, widget: QWidget) -> None:
        """Scroll to a newly shown `widget`, after it has been laid out."""
        QTimer.singleShot(
            _LAYOUT_DELAY_MILLISECONDS,
            widget,
            lambda: self._scroll_area.ensureWidgetVisible(widget),
        )

    def set_title(self, title: str, subtitle: str = "") -> None:
        self.setAccessibleName(title)
        self.title.setText(title)
        self.subtitle.setText(subtitle)
        self.subtitle.setHidden(not subtitle)


class EmptyState(QWidget):
    """A placeholder that explains why a view is empty, with buttons for the next step."""

    def __init__(self, title: str, hint: str = "", *buttons: QPushButton) -> None:
        super().__init__()
        self.title = create_label(title, "heading")
        self.hint = create_label(hint, "muted")
        for label in (self.title, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        button_row = create_row(STRETCH, *buttons, STRETCH)
        self.setLayout(
            create_column(STRETCH, self.title, self.hint, button_row, STRETCH, margin=32)
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)


class Notice(QFrame):
    """An inline status message, hidden while its text is empty."""

    def __init__(self, text: str = "", severity: Severity = "info", *buttons: QPushButton) -> None:
        super().__init__()
        self._label = create_label()
        self._row_layout = create_row(self._label, *buttons, margin=10)
        self._row_layout.setStretch(0, 1)
        self.setLayout(self._row_layout)
        set_role(self, f"notice-{severity}")
        self._label.setText(text)
        if not text:
            self.hide()

    def add_button(self, button: QPushButton) -> None:
        self._row_layout.addWidget(button)

    def text(self) -> str:
        return self._label.text()

    def show_message(self, text: str, severity: Severity = "info") -> None:
        """Show `text` and announce it to screen readers, or hide the notice if `text` is empty."""
        if text and text != self.text():
            announce(self, text)
        self._label.setText(text)
        set_role(self, f"notice-{severity}")
        self.setVisible(bool(text))

    def clear(self) -> None:
        self._label.clear()
        self.hide()
