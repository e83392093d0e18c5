"""Debounced background work."""

import threading
import time
from collections.abc import Callable


class DeferredTask:
    """Runs `callback` on a background thread once the delay of the latest request has passed.

    Further requests postpone it by at most `max_delay_seconds` from the first.
    """

    def __init__(self, callback: Callable[[], object], max_delay_seconds: float) -> None:
        self._callback = callback
        self._max_delay_seconds = max_delay_seconds
        self._condition = threading.Condition()
        self._run_lock = threading.Lock()
        self._first_request_time: float | None = None
        self._due_time = 0.0

    def request(self, delay_seconds: float) -> None:
        """Schedule a run in `delay_seconds`, replacing the time of any pending run."""
        with self._condition:
            now = time.monotonic()
            if self._first_request_time is None:
                self._first_request_time = now
                threading.Thread(target=self._run_when_due, name="storage", daemon=True).start()
            latest_time = self._first_request_time + self._max_delay_seconds
            previous_due_time, self._due_time = (
                self._due_time,
                min(now + delay_seconds, latest_time),
            )
            # A postponement needs no thread switch: the thread wakes early and waits again.
            if self._due_time < previous_due_time:
                self._condition.notify_all()

    def flush(self) -> None:
        """Wait for a run in progress, and perform a pending one on this thread."""
        with self._run_lock:
            with self._condition:
                is_pending, self._first_request_time = self._first_request_time is not None, None
                self._condition.notify_all()
            if is_pending:
                self._callback()

    def _run_when_due(self) -> None:
        with self._condition:
            while self._first_request_time is not None and time.monotonic() < self._due_time:
                self._condition.wait(self._due_time - time.monotonic())
        self.flush()
