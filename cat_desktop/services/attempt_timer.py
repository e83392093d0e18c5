"""Attempt timing, from the client's heartbeats and its reports of outages."""

import time
from collections.abc import Callable

from cat_desktop.storage.rows import Attempt

HEARTBEAT_TIMEOUT_SECONDS = 6.0
"""Clients poll every 1 to 2 seconds. A gap above this limit is an outage."""


class AttemptTimer:
    """Keeps each attempt's total elapsed time. Saving only reads it, so a rollback loses none."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._last_heartbeat_times: dict[int, float] = {}
        self._elapsed_seconds: dict[int, float] = {}
        self._reported_seconds: dict[int, float] = {}

    def record_heartbeat(self, attempt: Attempt, is_running: bool) -> None:
        """Record a request, and count the time since the previous one if `is_running`."""
        idle_seconds = self.get_idle_seconds(attempt.id)
        self._last_heartbeat_times[attempt.id] = self.clock()
        if is_running and idle_seconds is not None and idle_seconds <= HEARTBEAT_TIMEOUT_SECONDS:
            self._elapsed_seconds[attempt.id] = self.get_elapsed_seconds(attempt) + idle_seconds

    def record_outage(self, attempt: Attempt, on_screen_seconds: float) -> float:
        """Count the client's running total for an outage, and return the part that is new.

        The client repeats the total until it gets a reply. `end_outage` starts a new total.
        """
        reported_seconds = self._reported_seconds.get(attempt.id, 0.0)
        new_seconds = max(0.0, on_screen_seconds - reported_seconds)
        self._reported_seconds[attempt.id] = on_screen_seconds
        self._elapsed_seconds[attempt.id] = self.get_elapsed_seconds(attempt) + new_seconds
        self.record_heartbeat(attempt, is_running=False)
        return new_seconds

    def end_outage(self, attempt_id: int) -> None:
        """Record that the client received a reply to its last report."""
        self._reported_seconds.pop(attempt_id, None)

    def get_idle_seconds(self, attempt_id: int) -> float | None:
        """Return the seconds since the last heartbeat, or None if this process has had none."""
        last_time = self._last_heartbeat_times.get(attempt_id)
        return None if last_time is None else self.clock() - last_time

    def get_elapsed_seconds(self, attempt: Attempt) -> float:
        """Return the elapsed time of `attempt`, including time that is not saved yet."""
        return max(attempt.elapsed_seconds, self._elapsed_seconds.get(attempt.id, 0.0))
