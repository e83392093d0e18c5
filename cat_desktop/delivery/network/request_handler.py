"""The host's endpoint logic. The session token alone selects the attempt of a request."""

from collections.abc import Callable
from functools import partial

from cat_desktop.common.messages import UserError
from cat_desktop.common.rate_limiter import RateLimiter
from cat_desktop.delivery.network.group_commit import GroupCommitter
from cat_desktop.delivery.network.host_credentials import Grant, HostCredentials, HostedAssignment
from cat_desktop.delivery.network.join_rate_limiter import JoinRateLimiter
from cat_desktop.delivery.network.network_config import NetworkConfig
from cat_desktop.delivery.network.protocol import (
    AnswerRequest,
    JoinResponse,
    LoginRequest,
    LoginResponse,
    PollRequest,
    RequestRejectedError,
    RosterEntry,
)
from cat_desktop.delivery.network.stored_keys import APP_ONLY_SETTING
from cat_desktop.delivery.network.subscriptions import Subscriptions
from cat_desktop.services.authentication import AuthenticationError
from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.school import School
from cat_desktop.services.session import SessionView
from cat_desktop.storage.rows import Assignment, Attempt


class _JoinAuthorizer:
    """Resolves the join codes in `credentials`, with a limit on wrong guesses."""

    def __init__(self, credentials: HostCredentials) -> None:
        self.credentials = credentials
        self._join_rate_limiter = JoinRateLimiter()

    async def authorize_join(self, address: str, **code: object) -> HostedAssignment:
        """Return the assignment whose `secret` or `browser_code` the client at `address` sent."""
        match = self.credentials.find_assignment(**code)
        return await self._join_rate_limiter.verify_match(address, match)


class ConnectivityCheck(_JoinAuthorizer):
    """A handler with no assignment or roster, which only records who joined."""

    def __init__(self, credentials: HostCredentials, client_addresses: list[str]) -> None:
        super().__init__(credentials)
        self.client_addresses = client_addresses
        """The client address of each join request."""

    def has_ended(self) -> bool:
        return False

    def allows_browsers(self, _assignment_uid: str) -> bool:
        return True

    def handle_join(self, _hosted: HostedAssignment, address: str) -> JoinResponse:
        self.client_addresses.append(address)
        return JoinResponse(is_connectivity_check=True)

    def handle_login(self, *_arguments: object) -> LoginResponse:
        raise RequestRejectedError("ended")


class RequestHandler(_JoinAuthorizer):
    """Serves the assignments in `credentials` to the app and to browsers."""

    def __init__(
        self, school: School, credentials: HostCredentials, network_config: NetworkConfig
    ) -> None:
        super().__init__(credentials)
        self.school = school
        self.subscriptions = Subscriptions(school, self.get_session, network_config.log_error)
        # A connection to the site's name gets the school's certificate, which the app refuses.
        site_name = network_config.site_certificate and network_config.site_certificate.host_name
        self._fallback_addresses = tuple(
            address for address in network_config.fallback_addresses if address.lower() != site_name
        )
        self._app_only_uids = frozenset(school.database.get_setting(APP_ONLY_SETTING).split())
        self._login_rate_limiter = RateLimiter()
        self._committer = GroupCommitter(school.database)

    def has_ended(self) -> bool:
        """Remove the assignments that expired or were deleted, and return whether none is left."""
        for hosted in self.credentials.state.assignments:
            if self.credentials.is_expired(hosted) or not self._find_assignment(hosted):
                self.credentials.remove_assignment(hosted.assignment_uid)
        return not self.credentials.state.assignments

    def allows_browsers(self, assignment_uid: str) -> bool:
        """Return whether the teacher lets browsers join `assignment_uid`, without a query."""
        return assignment_uid not in self._app_only_uids

    def set_allows_browsers(self, assignment_uid: str, is_allowed: bool) -> None:
        """Store the choice, which lasts across hosts. Refusing signs out connected browsers."""
        uids = self._app_only_uids - {assignment_uid} | (set() if is_allowed else {assignment_uid})
        self.school.database.set_setting(APP_ONLY_SETTING, " ".join(sorted(uids)))
        self._app_only_uids = uids

    def get_assignment(self, hosted: HostedAssignment) -> Assignment:
        """Return the row of `hosted`, or raise `RequestRejectedError` if it was deleted."""
        assignment = self._find_assignment(hosted)
        if assignment is None:
            raise RequestRejectedError("ended")
        return assignment

    def handle_join(self, hosted: HostedAssignment, _address: str) -> JoinResponse:
        """Return the title and roster of `hosted`."""
        assignment = self.get_assignment(hosted)
        name_by_student_id = self.school.assignments.get_login_names(assignment.id)
        roster = tuple(
            RosterEntry(id=student_id, name=name) for student_id, name in name_by_student_id.items()
        )
        return JoinResponse(title=assignment.title, students=roster)

    def handle_login(
        self, hosted: HostedAssignment, request: LoginRequest, address: str
    ) -> LoginResponse:
        """Verify the PIN in `request` from `address`, start the attempt and issue its token."""
        assignment = self.get_assignment(hosted)
        if not self._is_on_roster(assignment, request.student_id):
            raise UserError("That name is no longer on the list.")
        # Failures count per client over all students, so one client cannot lock out each in turn.
        client_key = (address, request.client_id)
        self._login_rate_limiter.check_limit(client_key)
        try:
            self.school.authentication.verify_pin(request.student_id, request.pin, address)
        except AuthenticationError as error:
            self._login_rate_limiter.record_failure(client_key, request.student_id)
            raise RequestRejectedError("wrong-pin") from error
        self._login_rate_limiter.clear_subject_failures(client_key, request.student_id)
        with self.subscriptions.ignore_writes():
            attempt = self.school.attempts.start_attempt(assignment.id, request.student_id)
        token = self.credentials.issue_token(hosted.assignment_uid, attempt.uid)
        self.subscriptions.notify_student(attempt.student_id)
        self.school.presence.record(attempt, is_present=True)
        return LoginResponse(
            token=token,
            is_unstarted=attempt.is_unstarted,
            fallback_addresses=self._fallback_addresses,
        )

    async def handle_session_request(
        self, token: str, endpoint: str, request: PollRequest
    ) -> SessionView | None:
        """Apply `request` to the attempt that `token` authorizes. A draft returns no view."""
        self.get_grant(token)
        subscription = self.subscriptions.find(token)
        attempt = subscription.attempt if subscription else self.get_attempt(token)
        was_finished = (subscription.view if subscription else attempt).status == "finished"
        self.school.attempts.record_reconnection(
            attempt.id, request.on_screen_seconds if request.is_after_outage else None
        )
        session = LocalSession(self.school, attempt.id)

        def record_view(view: SessionView | None) -> None:
            if view:
                self.subscriptions.record_view(token, attempt, view)
                if view.status == "finished" and not was_finished:
                    self.subscriptions.notify_student(attempt.student_id, except_token=token)
            elif subscription:
                subscription.record_save()  # A draft saves the time too.

        operation = partial(_apply_session_request, session, endpoint, request)
        return await self.commit(operation, record_view, is_urgent=endpoint != "draft")

    async def handle_heartbeat(self, token: str) -> None:
        """Count the time of a subscribed client, using the database only to save it."""
        self.get_grant(token)
        subscription = self.subscriptions.find(token)
        if subscription and subscription.record_heartbeat(self.school.attempts.timer):
            await self.commit(self.get_session(token).get_view, subscription.compare_view)

    async def commit[T](
        self,
        operation: Callable[[], T],
        on_commit: Callable[[T], object] = lambda _result: None,
        *,
        is_urgent: bool = False,
    ) -> T:
        """Pass `operation`, which writes for one student only, to `GroupCommitter`."""

        def run_operation() -> T:
            with self.subscriptions.ignore_writes():
                return operation()

        return await self._committer.run_operation(run_operation, on_commit, is_urgent=is_urgent)

    def get_grant(self, token: str) -> Grant:
        """Return what `token` authorizes, or raise `RequestRejectedError`."""
        grant = self.credentials.find_grant(token)
        if grant is None:
            has_ended = self.credentials.has_token_ended(token)
            raise RequestRejectedError("ended" if has_ended else "no-seat")
        return grant

    def get_attempt(self, token: str) -> Attempt:
        """Return the attempt that `token` authorizes, or raise `RequestRejectedError`."""
        attempt = self.school.database.find_latest(Attempt, uid=self.get_grant(token).attempt_uid)
        if attempt is None:
            raise RequestRejectedError("ended")
        return attempt

    def get_session(self, token: str) -> LocalSession:
        """Return the session that `token` authorizes, or raise `RequestRejectedError`."""
        return LocalSession(self.school, self.get_attempt(token).id)

    def _find_assignment(self, hosted: HostedAssignment) -> Assignment | None:
        return self.school.database.find_latest(Assignment, uid=hosted.assignment_uid)

    def _is_on_roster(self, assignment: Assignment, student_id: int) -> bool:
        return student_id in self.school.assignments.get_login_names(assignment.id)


def _apply_session_request(
    session: LocalSession, endpoint: str, request: PollRequest
) -> SessionView | None:
    if not isinstance(request, AnswerRequest):
        return session.finish() if endpoint == "finish" else session.get_view()
    if endpoint == "submit":
        return session.submit_answer(request.position, request.answer)
    session.save_draft(request.position, request.answer)
    return None
