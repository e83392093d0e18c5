"""A session on the computer that has the database. A network host keeps one per student."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.services.attempt_timer import HEARTBEAT_TIMEOUT_SECONDS
from cat_desktop.services.attempts import parse_stored_answer, serialize_answer
from cat_desktop.services.school import School
from cat_desktop.services.session import SessionView, WorkedItem
from cat_desktop.storage.rows import Attempt, Response

TIME_SAVE_INTERVAL_SECONDS = 10.0


def log_in_student(school: School, assignment_id: int, student_id: int, pin: str) -> LocalSession:
    """Verify `pin`, then start or resume the student's attempt."""
    school.authentication.verify_pin(student_id, pin)
    attempt = school.attempts.start_attempt(assignment_id, student_id)
    if not attempt.is_unstarted:
        school.attempts.record_reconnection(attempt.id)
    return LocalSession(school, attempt.id)


class LocalSession:
    """A `Session` that reads and writes the database directly."""

    def __init__(self, school: School, attempt_id: int) -> None:
        self.school = school
        self.attempt_id = attempt_id

    def get_view(self) -> SessionView:
        attempts = self.school.attempts
        with self._begin_request() as attempt:
            unsaved_seconds = attempts.get_elapsed_seconds(attempt) - attempt.elapsed_seconds
            if unsaved_seconds >= TIME_SAVE_INTERVAL_SECONDS:
                attempts.save_elapsed_time(attempt)
        return self._deliver_view(attempt)

    def save_draft(self, position: int, answer: Answer) -> None:
        with self._begin_request() as attempt:
            if response := self._get_writable_response(attempt, position, is_submission=False):
                self._store_draft(attempt, response, answer)

    def submit_answer(self, position: int, answer: Answer) -> SessionView:
        with self._begin_request() as attempt:
            if response := self._get_writable_response(attempt, position, is_submission=True):
                self._store_submission(attempt, response, answer)
        return self._deliver_view(attempt)

    def finish(self) -> SessionView:
        with self._begin_request() as attempt:
            if attempt.status != "finished":
                self.school.attempts.end_attempt(attempt, "student")
        return self._deliver_view(attempt)

    def is_unstarted(self) -> bool:
        """Return whether the student has not seen the test yet. This does not start the timer."""
        return self.school.attempts.get_attempt(self.attempt_id).is_unstarted

    @contextmanager
    def _begin_request(self) -> Iterator[Attempt]:
        """Run one request in a transaction: count its time, and end the attempt on timeout."""
        attempts = self.school.attempts
        with self.school.database.transaction():
            attempt = self._get_attempt()
            attempts.timer.record_heartbeat(attempt, is_running=attempt.status == "answering")
            yield attempt
            if attempt.status != "finished" and attempts.get_remaining_seconds(attempt) == 0:
                attempts.end_attempt(attempt, "time")
        # The time that the request took is not charged to the student.
        attempts.timer.record_heartbeat(attempt, is_running=False)

    def _get_attempt(self) -> Attempt:
        attempt = self.school.database.find_latest(Attempt, id=self.attempt_id)
        if attempt is None:
            raise UserError("Your teacher has removed this test, or your name from its list.")
        return attempt

    def _get_writable_response(
        self, attempt: Attempt, position: int, is_submission: bool
    ) -> Response | None:
        """Return the response at `position`, or None if it is scored or the request is too late."""
        attempts = self.school.attempts
        if attempt.status == "finished":
            if not self._can_accept_late_request(attempt, is_submission):
                return None
            if position == attempt.position - 1:
                attempts.revert_draft_score(attempt)
        return attempts.get_pending_response(attempt) if position == attempt.position else None

    def _can_accept_late_request(self, attempt: Attempt, is_submission: bool) -> bool:
        """Return whether a request was sent before the student could see the final results."""
        if abs(time.time() - (attempt.finished_at or 0)) > HEARTBEAT_TIMEOUT_SECONDS:
            return False
        if attempt.id not in self.school.attempts.end_notified_ids:
            return True
        # A submission can be queued behind the poll that reports the end of the attempt.
        return (
            is_submission
            and not self.school.assignments.get_assignment(attempt.assignment_id).solutions_released
        )

    def _store_draft(self, attempt: Attempt, response: Response, answer: Answer) -> None:
        self.school.database.update(response, answer=serialize_answer(answer))
        self.school.attempts.save_elapsed_time(attempt)
        if attempt.status == "finished":
            self.school.attempts.end_attempt(attempt, attempt.stop_reason)

    def _store_submission(self, attempt: Attempt, response: Response, answer: Answer) -> None:
        """Score `answer`, even if it races with a pause, the teacher's end or the time limit."""
        attempts = self.school.attempts
        item_score = score_item(attempts.load_item_instance(response), answer)
        has_ended = attempt.status == "finished" or attempts.get_remaining_seconds(attempt) == 0
        if item_score.has_parse_error and not has_ended:
            raise UserError("That answer cannot be read. Check it and try again.")
        if item_score.has_parse_error:
            self._store_draft(attempt, response, answer)
            return
        attempts.record_score(attempt, response, answer, item_score)
        if has_ended:
            attempts.end_attempt(attempt, attempt.stop_reason or "time")
        else:
            attempts.advance_attempt(attempt)

    def _deliver_view(self, attempt: Attempt) -> SessionView:
        with self.school.database.transaction():
            view = self.build_view(attempt)
            if view.status == "finished":
                self.school.attempts.end_notified_ids.add(self.attempt_id)
            return view

    def build_view(self, attempt: Attempt | None = None) -> SessionView:
        """Return the view of `attempt`, by default the stored row, without counting a request."""
        school = self.school
        with school.database.transaction():
            attempt = attempt or self._get_attempt()
            assignment = school.assignments.get_assignment(attempt.assignment_id)
            assert attempt.student_id is not None
            assert attempt.config_document_id is not None
            pending = (
                school.attempts.get_pending_response(attempt)
                if attempt.status == "answering"
                else None
            )
            estimates = (
                school.skill_estimates.get_estimates(assignment, attempt, as_bars=True)
                if assignment.show_skill_estimates
                else {}
            )
            is_finished, is_practice = attempt.status == "finished", assignment.kind == "practice"
            show_solutions = is_finished and assignment.solutions_released and not is_practice
            view = SessionView(
                status=attempt.status,
                student_name=school.classes.get_student(attempt.student_id).name,
                title=assignment.title,
                position=attempt.position,
                max_length=school.content.load_config(attempt.config_document_id).max_length,
                decimal_separator=assignment.decimal_separator,
                item=school.attempts.load_item_instance(pending).presentation if pending else None,
                draft=parse_stored_answer(pending) if pending and pending.answer else None,
                remaining_seconds=school.attempts.get_remaining_seconds(attempt),
                skill_estimates=tuple(estimates.values()),
                stop_reason=attempt.stop_reason,
                worked_items=tuple(self._build_worked_items(attempt)) if show_solutions else (),
            )
            if not is_practice:
                return view
            first_position = 0 if is_finished else max(0, attempt.position - 1)
            feedback = list(self._build_worked_items(attempt, first_position))
            return school.attempts.practice.complete_view(view, attempt, feedback)

    def _build_worked_items(
        self, attempt: Attempt, first_position: int = 0
    ) -> Iterator[WorkedItem]:
        attempts = self.school.attempts
        return map(
            attempts.build_worked_item,
            attempts.get_responses(attempt.id)[first_position : attempt.position],
        )
