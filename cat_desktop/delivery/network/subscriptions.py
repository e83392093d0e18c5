"""Push: tells each client when someone else, such as the teacher, has changed its view.

A notification carries no view. The client first sends its draft and then requests the view, so
what was typed just before a pause or the end is kept.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.protocol import PUSH_INTERVAL_SECONDS
from cat_desktop.services.attempt_timer import AttemptTimer
from cat_desktop.services.local_session import TIME_SAVE_INTERVAL_SECONDS, LocalSession
from cat_desktop.services.school import School
from cat_desktop.services.session import SessionView
from cat_desktop.storage.rows import Attempt

_CHECK_INTERVAL_SECONDS = 0.1
_DEADLINES_PER_INTERVAL = 25
_EXPIRY_SECONDS = 30
_TIME_TOLERANCE_SECONDS = 0.01


@dataclass
class Subscription:
    """The last view that one client received."""

    attempt: Attempt
    view: SessionView
    last_seen_at: float = 0.0
    save_due_at: float = 0.0
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def record_heartbeat(self, timer: AttemptTimer) -> bool:
        """Count the time since the last contact, and return whether it is due to be saved."""
        self.last_seen_at = now = time.monotonic()
        is_running = self.view.status == "answering"
        timer.end_outage(self.attempt.id)
        timer.record_heartbeat(self.attempt, is_running)
        if is_due := is_running and now >= self.save_due_at:
            self.record_save()
        return is_due

    def record_save(self) -> None:
        """Record a request that saves the client's time, which postpones the next save."""
        self.last_seen_at = time.monotonic()
        self.save_due_at = self.last_seen_at + TIME_SAVE_INTERVAL_SECONDS

    def compare_view(self, view: SessionView) -> None:
        """Notify the client if `view` differs from its own by more than its draft and clock."""
        old_seconds, new_seconds = self.view.remaining_seconds, view.remaining_seconds
        has_more_time = (new_seconds or 0) > (old_seconds or 0) + _TIME_TOLERANCE_SECONDS
        expected_view = self.view.model_copy(
            update={"draft": view.draft, "remaining_seconds": new_seconds}
        )
        if has_more_time or view != expected_view:
            self.changed.set()
        else:
            self.view = expected_view


class Subscriptions:
    """The subscription of each session token. `get_session` resolves a token or raises."""

    def __init__(
        self,
        school: School,
        get_session: Callable[[str], LocalSession],
        log_error: Callable[[Exception], object],
    ) -> None:
        self._database = school.database
        self._get_session = get_session
        self._log_error = log_error
        self._subscription_by_token: dict[str, Subscription] = {}
        self._own_change_count = 0

    def find(self, token: str) -> Subscription | None:
        return self._subscription_by_token.get(token)

    def record_view(self, token: str, attempt: Attempt, view: SessionView) -> None:
        """Subscribe the client with `token`, which is being sent `view`."""
        subscription = self._subscription_by_token.setdefault(token, Subscription(attempt, view))
        subscription.attempt, subscription.view = attempt, view
        subscription.record_save()

    def notify_student(self, student_id: int | None, except_token: str = "") -> None:
        """Notify the clients of `student_id`. A login revokes one, and a test pauses practice."""
        for token, subscription in self._subscription_by_token.items():
            if subscription.attempt.student_id == student_id and token != except_token:
                subscription.changed.set()

    async def wait_for_change(self, token: str) -> bool:
        """Return True once the view of `token` changes, or False after the push interval."""
        subscription = self.find(token)
        if subscription is None:
            return True
        # Clients share deadlines, as a burst of heartbeats costs far less than one wake-up each.
        deadline = asyncio.get_running_loop().time() + PUSH_INTERVAL_SECONDS
        deadline -= deadline % (PUSH_INTERVAL_SECONDS / _DEADLINES_PER_INTERVAL)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await subscription.changed.wait()
        has_changed = subscription.changed.is_set()
        subscription.changed.clear()
        return has_changed

    @contextmanager
    def ignore_writes(self) -> Iterator[None]:
        """Run a transaction whose writes can change no other client's view."""
        with self._database.transaction():
            initial_count = self._database.change_count
            try:
                yield
            finally:
                self._own_change_count += self._database.change_count - initial_count

    async def monitor_changes(self) -> None:
        """Compare every view after each write that was not a client's own, until canceled."""
        last_change_count = -1
        while True:
            await asyncio.sleep(_CHECK_INTERVAL_SECONDS)
            with suppress(UserError):  # A closed database is reported by the next request.
                change_count = self._database.change_count - self._own_change_count
                if change_count != last_change_count:
                    last_change_count = change_count
                    await self._compare_views()

    async def _compare_views(self) -> None:
        for token, subscription in list(self._subscription_by_token.items()):
            if time.monotonic() - subscription.last_seen_at > _EXPIRY_SECONDS:
                del self._subscription_by_token[token]
                continue
            try:
                with self.ignore_writes():
                    subscription.compare_view(self._get_session(token).build_view())
            except UserError:
                # The client's next request looks its attempt up again, and gets the reason.
                del self._subscription_by_token[token]
                subscription.changed.set()
            except Exception as error:
                self._log_error(error)
            await asyncio.sleep(0)  # Answers take priority.
