"""The student window's header: title, progress, remaining time and display options."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QProgressBar, QSizePolicy, QWidget

from cat_desktop.services.session import SessionView
from cat_desktop.services.wording.outcomes import format_progress
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import format_clock, tr
from cat_desktop.ui.core.widgets.controls import (
    announce,
    create_button,
    create_label,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.layout import create_column, create_row

_TIME_WARNING_SECONDS = 120
_TEXT_SCALE_STEP = 0.25


class TopBar(QFrame):
    """The header bar. It registers its keyboard shortcuts on `window`."""

    end_requested = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        theme.set_role(self, "top-bar")
        self._window = window
        self.title_label = create_label(tr("Before you start"), "strong", wrap=False)
        self.student_label = create_label(role="muted", wrap=False)
        for caption in (self.title_label, self.student_label):
            caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress_label = create_label(role="muted", wrap=False)
        self.progress_bar = QProgressBar()
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.time_label = create_label(role="strong", wrap=False)
        self.smaller_text_button = create_button("A−", lambda: self._resize_text(-1), "quiet")
        self.larger_text_button = create_button("A+", lambda: self._resize_text(1), "quiet")
        for control, name in (
            (self.smaller_text_button, tr("Smaller text")),
            (self.larger_text_button, tr("Larger text")),
        ):
            control.setAccessibleName(name)
            control.setToolTip(escape_tooltip(name))
        options_button = create_button(tr("Options"), role="quiet")
        options_button.setMenu(self._create_menu())
        for control in (self.smaller_text_button, self.larger_text_button, options_button):
            # A click on these buttons must leave the focus in the answer input.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = create_row(spacing=22)
        layout.addLayout(create_column(self.title_label, self.student_label, spacing=0), 1)
        layout.addLayout(create_column(self.progress_label, self.progress_bar, spacing=4))
        layout.addWidget(self.time_label)
        layout.addLayout(
            create_row(self.smaller_text_button, self.larger_text_button, options_button, spacing=0)
        )
        layout.setContentsMargins(18, 8, 12, 8)
        self.setLayout(layout)
        for widget in (self.student_label, self.progress_label, self.progress_bar, self.time_label):
            widget.hide()

    def _create_menu(self) -> QMenu:
        menu = QMenu(self)
        self.tips_action = self._add_action(menu, tr("How to type maths"), "F1")
        self.full_screen_action = self._add_action(menu, tr("Full screen on or off"), "F11")
        self.full_screen_action.triggered.connect(self._toggle_full_screen)
        self._add_action(menu, tr("Dark or light colours")).triggered.connect(
            self._toggle_dark_mode
        )
        larger_text_action = self._add_action(menu, tr("Larger text"), "Ctrl++", "Ctrl+=")
        larger_text_action.triggered.connect(self.larger_text_button.click)
        self._add_action(menu, tr("Smaller text"), "Ctrl+-").triggered.connect(
            self.smaller_text_button.click
        )
        menu.addSeparator()
        self.end_action = self._add_action(menu, tr("End the test now…"))
        self.end_action.triggered.connect(self.end_requested)
        self.end_action.setEnabled(False)
        return menu

    def _add_action(self, menu: QMenu, text: str, *shortcuts: str) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        self._window.addAction(action)
        return action

    def _resize_text(self, step_count: int) -> None:
        theme.apply_theme(text_scale=theme.get_text_scale() + step_count * _TEXT_SCALE_STEP)

    def _toggle_dark_mode(self) -> None:
        theme.apply_theme("light" if theme.get_colors() is theme.DARK else "dark")

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_view(self, view: SessionView) -> None:
        """Show the title, student and progress of `view`."""
        self.title_label.setText(view.title)
        self.student_label.setText(view.student_name)
        self.student_label.show()
        if view.practice:
            self.end_action.setText(tr("End the practice now…"))
        self.end_action.setEnabled(view.status == "answering")
        self.progress_bar.setRange(0, max(1, view.max_length))
        self.progress_bar.setValue(view.position)
        self.progress_label.setText(format_progress(view))
        for widget in (self.progress_bar, self.progress_label):
            widget.setVisible(view.status != "finished")

    def show_remaining_time(self, seconds: float | None) -> None:
        """Show the remaining `seconds`, or hide the clock if None."""
        self.time_label.setVisible(seconds is not None)
        if seconds is None:
            return
        self.time_label.setText(tr("{time} left", time=format_clock(seconds)))
        role = "warning" if seconds <= _TIME_WARNING_SECONDS else "strong"
        if role != self.time_label.property("role"):
            theme.set_role(self.time_label, role)
            announce(self, self.time_label.text())
