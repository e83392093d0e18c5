"""The client's measure of how long an item is on screen while the host is unreachable."""

import time
from collections.abc import Callable

_MAX_TICK_SECONDS = 30.0
"""Requests time out sooner, so a longer interval means that the computer was suspended."""


class ScreenStopwatch:
    """Sums the intervals between `tick` calls during which it is running."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.seconds = 0.0
        self._is_running = False
        self._last_tick_time = 0.0

    def tick(self, is_running: bool | None = None) -> float:
        """Return the seconds since the last tick, and start or stop unless `is_running` is None."""
        now = self.clock()
        interval_seconds, self._last_tick_time = now - self._last_tick_time, now
        if self._is_running and interval_seconds <= _MAX_TICK_SECONDS:
            self.seconds += interval_seconds
        if is_running is not None:
            self._is_running = is_running
        return interval_seconds
