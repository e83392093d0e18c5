"""Whether each student in a browser has the test in view, as the page reports it."""

from cat_desktop.services.attempts import AttemptService
from cat_desktop.storage.rows import Attempt


class PagePresence:
    """Tracks absences for the proctor, and logs each one in its attempt's history."""

    def __init__(self, attempts: AttemptService) -> None:
        self._attempts = attempts
        self.absent_attempt_ids: set[int] = set()

    def record(self, attempt: Attempt, is_present: bool) -> None:
        """Record a report. Leaving the page counts only while `attempt` shows an item."""
        if is_present:
            self.absent_attempt_ids.discard(attempt.id)
        elif attempt.status == "answering" and attempt.id not in self.absent_attempt_ids:
            self._attempts.log_event(attempt, "leave-page")
            self.absent_attempt_ids.add(attempt.id)
