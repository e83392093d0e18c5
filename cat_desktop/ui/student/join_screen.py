"""The screen for joining a hosted session: the join code, then the login."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.join_code import (
    SHORT_CODE_LENGTH,
    JoinCode,
    group_symbols,
    normalize_code,
    parse_join_code,
    validate_symbols,
)
from cat_desktop.delivery.network.protocol import JoinResponse
from cat_desktop.delivery.network.remote_session import RemoteSession, fetch_roster, log_in
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import catch_and_show_errors, format_error, prompt_for_text
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.student.login import AssignmentOption, LoginPanel, SessionOpener, StudentOption

if TYPE_CHECKING:
    from cat_desktop.ui.student.window import StudentWindow


def _create_centered_page(card: Card, footer: QWidget) -> QWidget:
    card.setFixedWidth(theme.scale_pixels(330) + 250)
    rows = (create_row(STRETCH, widget, STRETCH) for widget in (card, footer))
    return create_scroll_area(create_panel(create_column(STRETCH, *rows, STRETCH, STRETCH)))


class _ChangeNotifier(QObject):
    """Carries the host's notifications from the watcher's thread to the UI thread."""

    changed = Signal()


class JoinScreen(QStackedWidget):
    """Asks for a join code, and then shows the login panel of its hosted session.

    Args:
        open_session: Called after a successful login.
        rejoin: Called with the text of a new join code that requires a new login.
        open_file: Called when the student chooses an offline package instead.
        code_text: The initial text of the join code field.
    """

    def __init__(
        self,
        open_session: SessionOpener,
        rejoin: Callable[[str], object],
        open_file: Callable[[], object],
        code_text: str = "",
    ) -> None:
        super().__init__()
        self._open_session, self._rejoin = open_session, rejoin
        self._runner = TaskRunner(self)
        self.login_panel: LoginPanel | None = None
        self.code_edit = create_line_edit(tr("Join code"), group_symbols("X" * SHORT_CODE_LENGTH))
        self.code_edit.setMaxLength(80)
        self.code_edit.setText(code_text)
        theme.set_role(self.code_edit, "large")
        self.join_button = create_button(tr("Join"), self._join_session, "primary")
        self.notice = Notice()
        instructions = tr(
            "Type the code that your teacher shows. Capitals and dashes do not matter."
        )
        title = create_label(tr("Join with a code"), "title")
        card = Card(
            "",
            title,
            create_label(instructions, "muted"),
            create_row(self.code_edit, self.join_button),
            self.notice,
        )
        self.file_button = create_button(tr("Open a test from a USB stick"), open_file, "quiet")
        self.addWidget(_create_centered_page(card, self.file_button))
        self.setFocusProxy(self.code_edit)
        self.code_edit.returnPressed.connect(self._join_session)
        self.code_edit.textEdited.connect(self._on_code_edited)
        self._runner.busy_changed.connect(self._on_busy_changed)

    def _on_code_edited(self, code_text: str) -> None:
        """Regroup the typed code as the host displays it, preserving the cursor position."""
        text_before_cursor = group_symbols(
            normalize_code(code_text[: self.code_edit.cursorPosition()])
        )
        self.code_edit.setText(group_symbols(normalize_code(code_text)))
        self.code_edit.setCursorPosition(len(text_before_cursor))
        self._runner.cancel()
        try:
            validate_symbols(code_text)
            self.notice.clear()
        except UserError as error:
            self._show_error(error)

    def _on_busy_changed(self, is_busy: bool) -> None:
        self.join_button.setText(tr("Joining…") if is_busy else tr("Join"))

    def _join_session(self) -> None:
        def request_roster(code_text: str) -> tuple[JoinCode, JoinResponse]:
            join_code = parse_join_code(code_text)
            return join_code, fetch_roster(join_code)

        if not self._runner.is_busy:
            self.notice.clear()
            code_text = self.code_edit.text()
            self._runner.start(
                lambda _: request_roster(code_text), self._on_joined, self._show_error
            )

    def _show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")
        self.code_edit.setFocus()

    def _on_joined(self, result: tuple[JoinCode, JoinResponse]) -> None:
        join_code, roster = result
        if roster.is_connectivity_check:
            text = tr("This computer can join. That was a check of the room, so there is no test.")
            self.notice.show_message(text, "good")
            return
        students = [StudentOption(student.id, student.name) for student in roster.students]
        self.login_panel = LoginPanel(
            log_in, [AssignmentOption(join_code, roster.title, lambda: students)]
        )
        self.login_panel.logged_in.connect(self._on_logged_in)
        self.addWidget(self.login_panel)
        self.setCurrentWidget(self.login_panel)
        self.login_panel.setFocus()

    def _on_logged_in(self, session: RemoteSession) -> None:
        window = self._open_session(session, session.is_unstarted)
        notifier = _ChangeNotifier(window)
        notifier.changed.connect(window.controller.poll_session)
        session.subscribe(notifier.changed.emit)
        window.closed.connect(session.unsubscribe)
        window.destroyed.connect(session.unsubscribe)
        prompt_for_code = partial(_prompt_for_new_code, window, session, self._rejoin)
        window.error_notice.add_button(create_button(tr("Type a new code…"), prompt_for_code))


def _prompt_for_new_code(
    window: StudentWindow, session: RemoteSession, rejoin: Callable[[str], object]
) -> None:
    """Ask for a new join code. If only the host's address changed, no new login is needed."""
    code_text = prompt_for_text(
        window, tr("Type the code that your teacher shows"), tr("Code"), tr("Join")
    )
    if code_text:
        with catch_and_show_errors(window):
            if session.update_join_code(parse_join_code(code_text)):
                window.controller.retry_now()
            else:
                rejoin(code_text)
