"""The student window. It depends only on a `Session`, so it has no access to answer keys."""

import gc

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.session import Session, SessionView
from cat_desktop.services.wording import outcomes, practice
from cat_desktop.services.wording.warm_up import get_typing_tips
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import override_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import confirm
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.core.widgets.page import EmptyState, Notice
from cat_desktop.ui.student.feedback_screen import FeedbackScreen
from cat_desktop.ui.student.item_screen import ItemScreen
from cat_desktop.ui.student.practice_screen import PracticeScreen
from cat_desktop.ui.student.preloading import preload_math, preload_widgets
from cat_desktop.ui.student.result_screen import ResultScreen
from cat_desktop.ui.student.session_controller import SessionController
from cat_desktop.ui.student.top_bar import TopBar

_CLOCK_INTERVAL_MILLISECONDS = 250


class StudentWindow(QWidget):
    """The top-level window in which a student takes one session."""

    closed = Signal()
    """Emitted once the window has closed and will make no more calls to the session."""

    def __init__(
        self, session: Session, *, show_practice: bool = False, is_trial: bool = False
    ) -> None:
        """Create the window for `session`.

        Args:
            session: The session to present.
            show_practice: Start with the typing practice. `session` is not called until it ends.
            is_trial: The session is a teacher's unsaved trial, which shows the typing tips.
        """
        super().__init__()
        self.setWindowTitle("CAT Desktop")
        self.controller = SessionController(session, self)
        self.top_bar = TopBar(self)
        self.retry_button = create_button(tr("Try again"), self.controller.retry_now)
        self.error_notice = Notice("", "warning", self.retry_button)
        self.tips_notice = Notice(
            get_typing_tips() if is_trial else "",
            "info",
            create_button(tr("Hide"), self._toggle_tips),
        )
        self.loading_screen = EmptyState(tr("Getting your test ready…"))
        self.paused_screen = EmptyState(*outcomes.get_pause_texts())
        self.practice_screen = PracticeScreen() if show_practice else None
        self.item_screen = ItemScreen()
        self.feedback_screen = FeedbackScreen()
        self._dismissed_position = -1
        """The position at which the student last left the feedback screen."""
        self.result_screen = ResultScreen(is_persisted=not is_trial)
        self._screens = QStackedLayout()
        self._notices_layout = create_column(self.error_notice, spacing=0)
        self.setLayout(create_column(self.top_bar, self._notices_layout, self._screens, spacing=0))
        for screen in (
            self.loading_screen,
            self.paused_screen,
            self.practice_screen,
            self.item_screen,
            self.feedback_screen,
            self.result_screen,
        ):
            if screen:
                self._screens.addWidget(screen)
        self._clock_timer = QTimer(self, interval=_CLOCK_INTERVAL_MILLISECONDS)
        self._initial_theme = (theme.get_mode(), theme.get_text_scale())
        self._is_closing = False
        self._connect_signals()
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() * 0.95))
        TaskRunner(self).start(lambda _: preload_math(), self._on_preloaded)

    @property
    def current_screen(self) -> QWidget | None:
        return self._screens.currentWidget()

    def add_notice(self, notice: Notice) -> None:
        """Add `notice` below the top bar."""
        self._notices_layout.addWidget(notice)

    def _connect_signals(self) -> None:
        self.controller.view_received.connect(self._show_view)
        self.controller.state_changed.connect(self._on_state_changed)
        self.item_screen.answer_edited.connect(self._on_answer_edited)
        self.item_screen.answer_submitted.connect(self.controller.submit_answer)
        self.feedback_screen.dismissed.connect(self._dismiss_feedback)
        self.result_screen.close_requested.connect(self.close)
        self.top_bar.end_requested.connect(self._confirm_early_finish)
        self.top_bar.tips_action.triggered.connect(self._toggle_tips)
        self._clock_timer.timeout.connect(self._update_clock)
        if self.practice_screen:
            self.practice_screen.finished.connect(self._start_session)

    def _on_preloaded(self, _result: None) -> None:
        if self._is_closing:
            return
        preload_widgets()
        if self.practice_screen:
            self._screens.setCurrentWidget(self.practice_screen)
            self.practice_screen.show_exercise()
        else:
            self._start_session()

    def _start_session(self) -> None:
        self._screens.setCurrentWidget(self.loading_screen)
        self.controller.start_polling()
        self._clock_timer.start()

    def _show_view(self, view: SessionView) -> None:
        self.setWindowTitle(view.title)
        self.top_bar.show_view(view)
        self._update_clock()
        if view.status == "paused":
            if view.practice:
                title, hint = practice.describe_pause(view.practice)
                self.paused_screen.title.setText(title)
                self.paused_screen.hint.setText(hint)
            self._screens.setCurrentWidget(self.paused_screen)
            return
        screen = self._select_screen(view)
        with override_decimal_separator(view.decimal_separator):
            screen.show_view(view)
        if screen is self.result_screen:
            self.tips_notice.clear()
        if self.current_screen is not screen:
            self._screens.setCurrentWidget(screen)
            screen.set_initial_focus()
            # A full garbage collection of everything loaded so far would cause a visible pause.
            gc.freeze()

    def _select_screen(self, view: SessionView) -> ItemScreen | FeedbackScreen | ResultScreen:
        is_finished = view.status == "finished"
        # A student who returns to a draft or to a finished practice has read the feedback.
        if view.draft or (is_finished and self.item_screen.position < 0):
            self._dismissed_position = view.position
        if view.practice and view.worked_items and view.position != self._dismissed_position:
            return self.feedback_screen
        return self.result_screen if is_finished else self.item_screen

    def _dismiss_feedback(self) -> None:
        if view := self.controller.view:
            self._dismissed_position = view.position
            self._show_view(view)

    def _on_state_changed(self) -> None:
        self.item_screen.set_submitting(self.controller.is_submitting)
        message = self.controller.error_message
        if message and self.current_screen is self.item_screen:
            message = tr("{error} Your answer is still here.", error=message)
        if message and self._is_closing and not self.controller.is_saved:
            message = tr("{error} Close the window again to leave without it.", error=message)
        self.error_notice.show_message(message, "warning")
        if self._is_closing and self.controller.is_saved and not self.controller.is_busy:
            self.close()

    def _toggle_tips(self) -> None:
        self.tips_notice.show_message("" if self.tips_notice.text() else get_typing_tips())
        self.item_screen.set_initial_focus()

    def _on_answer_edited(self, answer: Answer) -> None:
        self._is_closing = False
        self.controller.set_draft(answer)

    def _update_clock(self) -> None:
        is_finished = self.controller.view is not None and self.controller.view.status == "finished"
        self.top_bar.show_remaining_time(
            None if is_finished else self.controller.get_remaining_seconds()
        )

    def _confirm_early_finish(self) -> None:
        texts = outcomes.get_finish_texts()
        if self.controller.view and self.controller.view.practice:
            texts = practice.get_finish_texts()
        if confirm(self, *texts, is_destructive=True):
            self.controller.finish_attempt()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Defer closing until the last edit is saved, unless this is the second request."""
        if not self._is_closing and (self.controller.is_busy or not self.controller.is_saved):
            self._is_closing = True
            event.ignore()
            self.controller.save_draft()
            return
        self._is_closing = True
        self.controller.stop_polling()
        self._clock_timer.stop()
        gc.unfreeze()
        # Restore the theme and text scale for the next student.
        if self._initial_theme != (theme.get_mode(), theme.get_text_scale()):
            theme.apply_theme(*self._initial_theme)
        self.controller.blockSignals(True)
        self.closed.emit()
