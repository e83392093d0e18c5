"""Asynchronous access to a session: calls run in order on a worker thread and are retried."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.session import Session, SessionView
from cat_desktop.ui.core.tasks import TaskQueue
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.items.item_view import collect_item_texts
from cat_desktop.ui.items.text_block import precache_text

_POLL_INTERVAL_MILLISECONDS = 1000
_IDLE_POLL_INTERVAL_MILLISECONDS = 4000
"""Used after the attempt finishes, to detect released solutions or a reopened attempt."""
_DRAFT_DELAY_MILLISECONDS = 400
_IMMEDIATE_SAVE_SECONDS = 3
"""With less time left than this, every edit is saved without a delay."""
_MAX_RESENDS = 3
"""Applies while polls succeed. During an outage, a submission is kept indefinitely."""


def _fetch_and_precache_view(fetch_view: Callable[[], SessionView]) -> tuple[SessionView, float]:
    """Return the view and its monotonic arrival time, with its item's text already typeset."""
    view, received_at = fetch_view(), time.monotonic()
    for text in collect_item_texts(view.item) if view.item else ():
        precache_text(text)
    return view, received_at


class SessionController(QObject):
    """Polls `session`, saves drafts and submits answers without blocking the UI thread."""

    view_received = Signal(object)
    """Emitted with the session view, after every call that returns one."""
    state_changed = Signal()
    """Emitted when `is_submitting`, `error_message` or `is_saved` may have changed."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.view: SessionView | None = None
        self.is_submitting = False
        self._session = session
        self._queue = TaskQueue(self)
        self._received_at = 0.0
        self._waiting_since: float | None = None
        self._pending_draft: Answer | None = None
        self._pending_submission: Answer | None = None
        self._resend_count = 0
        self._error_by_operation: dict[str, str] = {}
        """The last error message of each operation, until that operation succeeds."""
        self._poll_timer = QTimer(self, interval=_POLL_INTERVAL_MILLISECONDS)
        self._poll_timer.timeout.connect(self.poll_session)
        self._draft_timer = QTimer(self, interval=_DRAFT_DELAY_MILLISECONDS, singleShot=True)
        self._draft_timer.timeout.connect(self.save_draft)

    @property
    def error_message(self) -> str:
        return next(iter(self._error_by_operation.values()), "")

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy

    @property
    def is_saved(self) -> bool:
        """Whether the session has received everything that the student entered."""
        return not self.is_submitting and self._pending_draft is None

    def get_remaining_seconds(self) -> float | None:
        """Return the remaining time, extrapolated from the last view, or None if untimed."""
        if not self.view or self.view.remaining_seconds is None:
            return None
        # During an outage the clock runs, except while a submission waits for the host.
        elapsed_seconds = (self._waiting_since or time.monotonic()) - self._received_at
        return max(
            0.0, self.view.remaining_seconds - elapsed_seconds * (self.view.status == "answering")
        )

    def start_polling(self) -> None:
        self._poll_timer.start()
        self.poll_session()

    def stop_polling(self) -> None:
        self._poll_timer.stop()

    def poll_session(self) -> None:
        """If idle, save any draft, fetch the view and resend any failed submission."""
        if not self._queue.is_busy:
            self.save_draft()
            self._request_view("poll", self._session.get_view, self._resend_answer)

    def retry_now(self) -> None:
        """Poll immediately, with the resend count reset."""
        self._resend_count = 0
        self._error_by_operation.pop("finish", None)
        self.poll_session()

    def set_draft(self, answer: Answer) -> None:
        """Schedule `answer` to be saved as the draft, discarding any failed submission."""
        self._pending_draft, self._pending_submission = answer, None
        if self._waiting_since:
            self._received_at += time.monotonic() - self._waiting_since
            self._waiting_since = None
        if self._error_by_operation.pop("submit", None):
            self.state_changed.emit()
        remaining_seconds = self.get_remaining_seconds()
        if remaining_seconds is not None and remaining_seconds < _IMMEDIATE_SAVE_SECONDS:
            self.save_draft()
        elif not self._draft_timer.isActive():
            self._draft_timer.start()

    def save_draft(self) -> None:
        """Queue the pending draft, if any, for saving."""
        self._draft_timer.stop()
        answer = self._pending_draft
        if answer is None or not self.view:
            return

        def on_saved(_result: None) -> None:
            if self._pending_draft is answer:
                self._pending_draft = None
            self._error_by_operation.pop("draft", None)
            self.state_changed.emit()

        save_draft = partial(self._session.save_draft, self.view.position, answer)
        self._queue.submit(save_draft, on_saved, partial(self._on_operation_failed, "draft"))

    def submit_answer(self, answer: Answer) -> None:
        """Submit `answer` to the current item. It is resent after later polls if it fails."""
        self._resend_count = 0
        self._send_answer(answer)

    def finish_attempt(self) -> None:
        """Save the pending draft and end the attempt."""
        self.save_draft()
        self._request_view("finish", self._session.finish)

    def _send_answer(self, answer: Answer) -> None:
        if self.is_submitting or not self.view:
            return
        self._draft_timer.stop()
        self.is_submitting, self._pending_submission = True, answer
        self._waiting_since = self._waiting_since or time.monotonic()
        self.state_changed.emit()
        self._request_view(
            "submit", partial(self._session.submit_answer, self.view.position, answer)
        )

    def _resend_answer(self) -> None:
        if (
            self._pending_submission
            and not self.is_submitting
            and self._resend_count < _MAX_RESENDS
        ):
            self._resend_count += 1
            self._send_answer(self._pending_submission)

    def _request_view(
        self,
        operation: str,
        fetch_view: Callable[[], SessionView],
        on_success: Callable[[], None] | None = None,
    ) -> None:
        def on_response(result: tuple[SessionView, float]) -> None:
            view, self._received_at = result
            self._waiting_since = None
            self._error_by_operation.pop(operation, None)
            if operation == "submit":
                self.is_submitting, self._pending_submission = False, None
            self._apply_view(view)
            if on_success:
                on_success()

        self._queue.submit(
            partial(_fetch_and_precache_view, fetch_view),
            on_response,
            partial(self._on_operation_failed, operation),
        )

    def _apply_view(self, view: SessionView) -> None:
        previous_view, self.view = self.view, view
        is_finished = view.status == "finished"
        self._poll_timer.setInterval(
            _IDLE_POLL_INTERVAL_MILLISECONDS if is_finished else _POLL_INTERVAL_MILLISECONDS
        )
        is_item_replaced = (
            previous_view and previous_view.item and view.item not in (None, previous_view.item)
        )
        if (
            is_item_replaced
            or is_finished
            or (previous_view and previous_view.position != view.position)
        ):
            self._pending_draft = None
            self._pending_submission = None
            self._error_by_operation.clear()
        elif view.status == "paused":
            self._pending_submission = None
            self._error_by_operation.clear()
        self.view_received.emit(view)
        self.state_changed.emit()

    def _on_operation_failed(self, operation: str, error: Exception) -> None:
        if operation == "submit":
            self.is_submitting = False
        elif operation == "poll":
            self._resend_count = 0
        self._error_by_operation[operation] = format_error(error)
        self.state_changed.emit()
