"""Background tasks. Every callback runs on the main thread."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, Thread

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import CancelledError, Progress
from cat_desktop.ui.core.error_logging import log_unexpected_error
from cat_desktop.ui.core.widgets.dialogs import show_error

ErrorCallback = Callable[[Exception], object]

_PROGRESS_INTERVAL_SECONDS = 0.05


class _MainThreadDispatcher(QObject):
    """Outlives every window, so that a worker never emits a signal on a deleted object."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posted.connect(self._on_posted, Qt.ConnectionType.QueuedConnection)

    def post(self, recipient: QObject, callback: Callable[[], object]) -> None:
        """Queue `callback` on the main thread. It is dropped if `recipient` has been deleted."""
        if isValid(self):
            self._posted.emit((recipient, callback))

    def _on_posted(self, payload: tuple[QObject, Callable[[], object]]) -> None:
        recipient, callback = payload
        if isValid(recipient):
            callback()


_dispatcher = _MainThreadDispatcher()


def _run_task[Result](
    task: Callable[[], Result], on_success: Callable[[Result], object], on_error: ErrorCallback
) -> Callable[[], object]:
    """Run `task`, and return `on_success` or `on_error` bound to its result or exception."""
    try:
        return partial(on_success, task())
    except Exception as error:
        if not isinstance(error, UserError | CancelledError):
            log_unexpected_error(error)
        return partial(on_error, error)


class TaskRunner(QObject):
    """Runs one task at a time. Starting a task cancels the previous one and drops its result."""

    progressed = Signal(float)
    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancel_event: Event | None = None
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._cancel_event is not None

    def start[Result](
        self,
        task: Callable[[Progress], Result],
        on_success: Callable[[Result], object],
        on_error: ErrorCallback | None = None,
    ) -> None:
        """Run `task` on a new thread.

        Args:
            task: Called with a progress callback. It must not access widgets.
            on_success: Called with the result.
            on_error: Called with the exception. By default, the error is shown in a dialog.
        """
        if self._cancel_event:
            self._cancel_event.set()
        self._cancel_event = cancel_event = Event()
        progress = self._create_progress_callback(cancel_event)

        def run() -> None:
            callback = _run_task(lambda: task(progress), on_success, on_error or self._show_error)
            _dispatcher.post(self, partial(self._on_finished, cancel_event, callback))

        self.busy_changed.emit(True)
        Thread(target=run, name="task", daemon=True).start()

    def cancel(self) -> None:
        """Drop the current task's result, and stop it at its next progress report."""
        if self._cancel_event:
            self._cancel_event.set()
            self._cancel_event = None
            self.busy_changed.emit(False)

    def _create_progress_callback(self, cancel_event: Event) -> Progress:
        next_report_time = 0.0

        def report_progress(proportion: float) -> None:
            nonlocal next_report_time
            if cancel_event.is_set() or not isValid(self):
                raise CancelledError
            if (now := time.monotonic()) >= next_report_time:
                next_report_time = now + _PROGRESS_INTERVAL_SECONDS
                _dispatcher.post(self, partial(self._on_progress, cancel_event, proportion))

        return report_progress

    def _on_progress(self, cancel_event: Event, proportion: float) -> None:
        if cancel_event is self._cancel_event:
            self.progressed.emit(proportion)

    def _on_finished(self, cancel_event: Event, callback: Callable[[], object]) -> None:
        if cancel_event is self._cancel_event:
            self._cancel_event = None
            self.busy_changed.emit(False)
            callback()

    def _show_error(self, error: Exception) -> None:
        parent = self.parent()
        if not isinstance(error, CancelledError):
            show_error(parent if isinstance(parent, QWidget) else None, error)


class TaskQueue(QObject):
    """Runs tasks in order on one thread. No task is dropped, even at interpreter exit."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="queue")
        self._pending_count = 0

    @property
    def is_busy(self) -> bool:
        return self._pending_count > 0

    def submit[Result](
        self,
        task: Callable[[], Result],
        on_success: Callable[[Result], object],
        on_error: ErrorCallback,
    ) -> None:
        """Queue `task`, then call `on_success` with its result or `on_error` with its exception."""

        def run() -> None:
            _dispatcher.post(
                self, partial(self._on_finished, _run_task(task, on_success, on_error))
            )

        self._pending_count += 1
        self._executor.submit(run)

    def _on_finished(self, callback: Callable[[], object]) -> None:
        self._pending_count -= 1
        callback()
