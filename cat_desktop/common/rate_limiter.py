"""Rate limiting of failed PIN, password and code attempts."""

import math
import time
from collections.abc import Callable, Hashable

from cat_desktop.common.messages import UserError

FAILURE_THRESHOLD = 5
INITIAL_BACKOFF_SECONDS = 30
MAX_BACKOFF_SECONDS = 900


class RateLimitError(UserError):
    """The key is locked out for another `seconds` seconds."""

    def __init__(self, seconds: int) -> None:
        super().__init__("Too many wrong tries. Wait {seconds} seconds.", seconds=seconds)
        self.seconds = seconds


class RateLimiter:
    """Exponential backoff per key, starting after `failure_threshold` failures."""

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        failure_threshold: int = FAILURE_THRESHOLD,
    ) -> None:
        self._clock = clock
        self._failure_threshold = failure_threshold
        self._failures: dict[Hashable, tuple[list[Hashable], float]] = {}
        """By key: the subject of each failure, and the time of the last one."""

    def check_limit(self, key: Hashable) -> None:
        """Raise `RateLimitError` if `key` is locked out."""
        subjects, last_failure_time = self._failures.get(key, ([], 0.0))
        failure_count = len(subjects)
        if failure_count < self._failure_threshold:
            return
        backoff_seconds = min(
            INITIAL_BACKOFF_SECONDS * 2 ** (failure_count - self._failure_threshold),
            MAX_BACKOFF_SECONDS,
        )
        remaining_seconds = last_failure_time + backoff_seconds - self._clock()
        if remaining_seconds > 0:
            raise RateLimitError(math.ceil(remaining_seconds))

    def record_failure(self, key: Hashable, subject: Hashable = None) -> None:
        """Count one failure for `key` and restart its backoff. `subject` is whose secret it was."""
        subjects, _ = self._failures.get(key, ([], 0.0))
        self._failures[key] = ([*subjects, subject], self._clock())

    def clear_subject_failures(self, key: Hashable, subject: Hashable) -> None:
        """Drop the failures of `key` for `subject`, who has since given the correct secret."""
        subjects, last_failure_time = self._failures.get(key, ([], 0.0))
        self._failures[key] = ([other for other in subjects if other != subject], last_failure_time)

    def clear_failures(self, key: Hashable) -> None:
        """Reset the failure count of `key`."""
        self._failures.pop(key, None)
