"""The app's end of push: a long poll on a connection and a thread of its own."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.https_client import HostConnection
from cat_desktop.delivery.network.protocol import PUSH_INTERVAL_SECONDS, PollRequest, WatchResponse

_MAX_IDLE_SECONDS = PUSH_INTERVAL_SECONDS + 1


class ChangeWatcher:
    """Watches from each received view until a change or a failure, then calls `on_change`.

    Each watch request is a heartbeat. None is sent after a failure, so the next view request
    reports the whole outage.
    """

    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._lock = threading.Lock()
        self._active_connection: HostConnection | None = None
        self._change_count = 0
        self._last_reply_time = 0.0
        self._is_closed = False

    def get_idle_seconds(self) -> float | None:
        """Return the seconds since the host confirmed the view, or None if it may be stale."""
        idle_seconds = time.monotonic() - self._last_reply_time
        is_current = self._active_connection and idle_seconds <= _MAX_IDLE_SECONDS
        return idle_seconds if is_current else None

    @contextmanager
    def refresh_view(self, get_connection: Callable[[], HostConnection]) -> Iterator[None]:
        """Wrap a view request. Watching starts after it, unless a change arrived during it."""
        change_count = self._change_count
        try:
            yield
        except BaseException:
            self._active_connection = None
            raise
        with self._lock:
            if self._active_connection or self._is_closed or change_count != self._change_count:
                return
            self._active_connection = connection = get_connection().duplicate()
            self._last_reply_time = time.monotonic()
        threading.Thread(target=self._watch, args=(connection,), name="watch", daemon=True).start()

    def close(self) -> None:
        """Stop watching. `on_change` is not called after this returns."""
        with self._lock:
            self._is_closed, self._active_connection = True, None

    def _watch(self, connection: HostConnection) -> None:
        has_changed = False
        with closing(connection), suppress(UserError):
            while self._active_connection is connection and not has_changed:
                response = connection.send_request("watch", PollRequest(), WatchResponse)
                has_changed, self._last_reply_time = response.has_changed, time.monotonic()
        with self._lock:
            if has_changed or self._active_connection is connection:
                self._change_count += 1
                self._active_connection = None
            # After a failure, the regular poll takes over. A callback would retry without a delay.
            if has_changed and not self._is_closed:
                self._on_change()
