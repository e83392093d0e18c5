"""The client side of a hosted session: joining, logging in and answering items."""

import secrets
import time
from collections.abc import Callable
from contextlib import nullcontext

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.delivery.network.change_watcher import ChangeWatcher
from cat_desktop.delivery.network.https_client import (
    CertificateMismatchError,
    HostConnection,
    HostUnreachableError,
)
from cat_desktop.delivery.network.join_code import JoinCode
from cat_desktop.delivery.network.protocol import (
    MAX_SHORT_STRING_LENGTH,
    AnswerRequest,
    EmptyResponse,
    JoinRequest,
    JoinResponse,
    LoginRequest,
    LoginResponse,
    PollRequest,
    RequestRejectedError,
    ViewResponse,
)
from cat_desktop.delivery.network.screen_stopwatch import ScreenStopwatch
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.attempt_timer import HEARTBEAT_TIMEOUT_SECONDS
from cat_desktop.services.session import SessionView

_CLIENT_ID = secrets.token_hex(8)
_DRAFT_BACKOFF_SECONDS = 0.2


def fetch_roster(join_code: JoinCode) -> JoinResponse:
    """Return the title and the roster of the hosted session that `join_code` identifies."""
    connection = HostConnection(join_code)
    try:
        return connection.send_request("join", JoinRequest(secret=join_code.secret), JoinResponse)
    finally:
        connection.close()


def log_in(
    join_code: JoinCode, student_id: int, pin: str, client_id: str = _CLIENT_ID
) -> RemoteSession:
    """Log in as `student_id`, revoking any session token that the student has elsewhere.

    Raises:
        RequestRejectedError: `pin` is wrong, or `client_id` is rate limited.
        HostUnreachableError: The host did not respond.
    """
    connection = HostConnection(join_code)
    request = LoginRequest(
        secret=join_code.secret,
        student_id=student_id,
        pin=pin[:MAX_SHORT_STRING_LENGTH],
        client_id=client_id,
    )
    try:
        return RemoteSession(connection, connection.send_request("sign-in", request, LoginResponse))
    except BaseException:
        connection.close()
        raise


class RemoteSession:
    """A `Session` that runs on the host. The client holds only a token and the last view."""

    def __init__(self, connection: HostConnection, login_response: LoginResponse) -> None:
        self.connection = connection
        self.is_unstarted = login_response.is_unstarted
        self._login_response = login_response
        self._join_code = connection.join_code
        self._is_token_revoked = False
        self._last_response: ViewResponse | None = None
        self._is_after_outage = True
        self.stopwatch = ScreenStopwatch()
        self._submitted_answer: Answer | None = None
        self._failed_at = 0.0
        self._pending_draft: AnswerRequest | None = None
        self._watcher: ChangeWatcher | None = None
        self._received_at = 0.0
        self._configure_connection()

    def subscribe(self, on_change: Callable[[], object]) -> None:
        """Have the host push changes, so that `get_view` sends a request only after one.

        `on_change` is called on a background thread, until `unsubscribe`.
        """
        self._watcher = ChangeWatcher(on_change)

    def unsubscribe(self) -> None:
        """Stop the heartbeats that `subscribe` started."""
        if self._watcher:
            self._watcher.close()

    def get_view(self) -> SessionView:
        if view := self._get_watched_view():
            return view
        try:
            return self._request_view("current", PollRequest(cached_etag=self._cached_etag))
        except HostUnreachableError:
            # The host may stop while students are still reading their results.
            if self._last_response and self._last_response.view.status == "finished":
                return self._last_response.view
            raise

    def save_draft(self, position: int, answer: Answer) -> None:
        self._pending_draft = AnswerRequest(position=position, answer=answer)
        if answer != self._submitted_answer:
            self.stopwatch.tick(self._is_item_shown)  # An edit withdraws a waiting submission.
        # Drafts queue behind a blocked request. Fail fast, or each would wait for its own timeout.
        if time.monotonic() - self._failed_at < _DRAFT_BACKOFF_SECONDS:
            raise _create_outage_error()
        self._send_draft()

    def submit_answer(self, position: int, answer: Answer) -> SessionView:
        self._submitted_answer = answer
        self.stopwatch.tick(is_running=False)
        return self._request_view(
            "submit", AnswerRequest(cached_etag=self._cached_etag, position=position, answer=answer)
        )

    def finish(self) -> SessionView:
        self.stopwatch.tick(is_running=False)
        self._send_draft()
        return self._request_view("finish", PollRequest(cached_etag=self._cached_etag))

    def update_join_code(self, join_code: JoinCode) -> bool:
        """Switch to the address in `join_code`, or return False if that needs a new login."""
        if self._is_token_revoked or not join_code.is_same_session(self._join_code):
            return False
        # `_send_request` reconnects, because another thread may be using the connection now.
        self._join_code = join_code
        return True

    @property
    def _is_item_shown(self) -> bool:
        return bool(self._last_response and self._last_response.view.item)

    @property
    def _cached_etag(self) -> str:
        return self._last_response.etag if self._last_response else ""

    def _get_watched_view(self) -> SessionView | None:
        """Return the last view with its clock advanced, or None if it may be out of date."""
        idle_seconds = self._watcher.get_idle_seconds() if self._watcher else None
        if idle_seconds is None or self._is_after_outage or not self._last_response:
            return None
        self.stopwatch.tick()
        self.stopwatch.seconds = min(self.stopwatch.seconds, idle_seconds)
        view = self._last_response.view
        if view.status != "answering" or view.remaining_seconds is None:
            return view
        remaining_seconds = view.remaining_seconds - (time.monotonic() - self._received_at)
        if remaining_seconds <= 0:
            return None
        return view.model_copy(update={"remaining_seconds": remaining_seconds})

    def _send_draft(self) -> None:
        """Send the pending draft. It is kept on failure, so the attempt cannot end without it."""
        draft, self._pending_draft = self._pending_draft, None
        try:
            if draft:
                self._send_request("draft", draft, EmptyResponse)
        except HostUnreachableError:
            self._pending_draft = draft
            raise

    def _configure_connection(self) -> None:
        self.connection.token = self._login_response.token
        self.connection.fallback_addresses.extend(self._login_response.fallback_addresses)

    def _request_view(self, endpoint: str, request: PollRequest) -> SessionView:
        with (
            self._watcher.refresh_view(lambda: self.connection) if self._watcher else nullcontext()
        ):
            response = self._send_request(endpoint, request, ViewResponse)
        self._received_at = time.monotonic()
        self._last_response = response.restore_cached_fields(self._last_response)
        self.stopwatch.tick(self._is_item_shown)
        return self._last_response.view

    def _send_request[ResponseT: FrozenModel](
        self, endpoint: str, request: PollRequest, response_type: type[ResponseT]
    ) -> ResponseT:
        if self._join_code != self.connection.join_code:
            self.connection.close()
            self.connection = HostConnection(self._join_code)
            self._configure_connection()
        self.stopwatch.tick()
        if self._is_after_outage:
            request = request.model_copy(
                update={"is_after_outage": True, "on_screen_seconds": self.stopwatch.seconds}
            )
        try:
            response = self.connection.send_request(endpoint, request, response_type)
        except RequestRejectedError as error:
            self._record_reply()
            self._is_token_revoked |= error.response.error_code == "no-seat"
            raise
        except HostUnreachableError as error:
            self._is_after_outage, self._failed_at = True, time.monotonic()
            if isinstance(error, CertificateMismatchError):
                raise HostUnreachableError(
                    "The sitting has a new code. Ask your teacher for it."
                ) from error
            raise _create_outage_error() from error
        self._record_reply()
        return response

    def _record_reply(self) -> None:
        """Reset the stopwatch. The time of a stalled request is reported with the next one."""
        self.stopwatch.seconds = 0.0
        self._is_after_outage = self.stopwatch.tick() > HEARTBEAT_TIMEOUT_SECONDS
        if not self._is_after_outage:
            self.stopwatch.seconds = 0.0


def _create_outage_error() -> HostUnreachableError:
    return HostUnreachableError(
        "The teacher's computer cannot be reached. Keep working on this question. "
        "Your clock stops while an answer waits to be sent."
    )
