"""A session run from an offline package on an in-memory database, persisted after each call."""

import hashlib
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cat_desktop.common.atomic_write import SHARED_FILE_MODE, write_atomically
from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_offline_session_directory
from cat_desktop.common.rate_limiter import RateLimiter
from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.attempt_replay import (
    derive_seed,
    replay_record,
    to_response_record,
)
from cat_desktop.delivery.offline.file_formats import (
    AttemptRecord,
    OfflinePackage,
    PackagedStudent,
    StudentTicket,
    add_header,
    build_file_name,
    compute_assignment_digest,
    parse_payload,
    read_container,
    read_payload,
    serialize_payload,
)
from cat_desktop.delivery.offline.package_code import decrypt_package
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.services.authentication import AuthenticationError
from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.school import School
from cat_desktop.services.session import SessionView
from cat_desktop.storage.rows import Assignment, Attempt, CorrectionRule, Student

_pin_rate_limiter = RateLimiter()


def is_code_required(path: Path) -> bool:
    """Return whether the package at `path` is encrypted, as all are but those of version 1."""
    return read_container("test", path)[0] > 1


class PackageFile:
    """The offline package read from `path` and decrypted with the package code `code`."""

    def __init__(self, path: Path, code: str = "") -> None:
        self.directory = path.parent
        version, payload = read_container("test", path)
        plaintext = decrypt_package(code, payload) if version > 1 else payload
        self.package = parse_payload("test", plaintext, OfflinePackage)

    def log_in(self, student_id: int, pin: str) -> OfflineSession:
        """Decrypt the ticket of `student_id` with `pin`, and start or resume the attempt."""
        packaged_student = next(
            student for student in self.package.students if student.id == student_id
        )
        packaged_assignment = self.package.assignment
        _pin_rate_limiter.check_limit(packaged_student.salt)
        key = encryption.derive_key(pin, packaged_student.salt)
        ticket = encryption.decrypt_symmetric(
            key,
            packaged_student.encrypted_ticket,
            compute_assignment_digest(packaged_assignment),
        )
        if ticket is None:
            _pin_rate_limiter.record_failure(packaged_student.salt)
            raise AuthenticationError(
                "That is not the PIN that this name had when the file was made."
            )
        _pin_rate_limiter.clear_failures(packaged_student.salt)
        return OfflineSession(
            self.package,
            packaged_student,
            parse_payload("test", ticket, StudentTicket),
            self.directory,
        )


class OfflineSession:
    """A `Session` in which an answer is committed once it is in this computer's checkpoint file.

    The result file in `output_directory` is updated by the next poll, so a slow or missing drive
    does not delay a submission.
    """

    def __init__(
        self,
        package: OfflinePackage,
        packaged_student: PackagedStudent,
        ticket: StudentTicket,
        output_directory: Path,
    ) -> None:
        self.output_directory = output_directory
        self.result_path: Path | None = None
        """The result file, or None while it lags behind the checkpoint."""
        self.has_write_failed = False
        """The last write of the result file failed."""
        self._assignment = package.assignment
        self._auth_token = ticket.auth_token
        self._checkpoint_path = (
            get_offline_session_directory()
            / hashlib.sha256(b"copy" + ticket.auth_token).hexdigest()
        )
        self._checkpoint = self._load_checkpoint()
        self._school = school = School()
        with school.database.transaction():
            assignment, student = _populate_database(school, package, packaged_student.name, ticket)
            checkpoint = self._checkpoint
            if checkpoint and not _has_items(school, assignment, checkpoint):
                # The package was rewritten without a voided item. Hand in that run and start anew.
                self._write_record(checkpoint)
                self._checkpoint = checkpoint = None
            self._initial_record = checkpoint or AttemptRecord(
                assignment_uid=assignment.uid,
                student_id=packaged_student.id,
                student_uid=ticket.student_uid,
                auth_token=ticket.auth_token,
                run_id=uuid.uuid4().hex,
                is_seeded_by_run=True,
                initial_ability=ticket.initial_ability,
                started_at=time.time(),
                elapsed_seconds=0,
                responses=(),
                pending_response=None,
                stop_reason="",
            )
            seed = derive_seed(self._initial_record)
            if checkpoint:
                attempt = school.attempts.create_attempt(
                    assignment, student, seed, initial_ability=checkpoint.initial_ability
                )
                replay_record(school, attempt, checkpoint)
            else:
                attempt = school.attempts.start_attempt(
                    assignment.id, student.id, seed, ticket.initial_ability
                )
        self._student_name = packaged_student.name
        self._local_session = LocalSession(school, attempt.id)
        self.is_unstarted = self._local_session.is_unstarted()
        self._save_checkpoint()

    def get_view(self) -> SessionView:
        return self._write_result(self._call_and_checkpoint(self._local_session.get_view))

    def save_draft(self, position: int, answer: Answer) -> None:
        self._call_and_checkpoint(lambda: self._local_session.save_draft(position, answer))

    def submit_answer(self, position: int, answer: Answer) -> SessionView:
        view = self._call_and_checkpoint(
            lambda: self._local_session.submit_answer(position, answer)
        )
        return self._write_result(view) if view.status == "finished" else view

    def finish(self) -> SessionView:
        return self._write_result(self._call_and_checkpoint(self._local_session.finish))

    def _call_and_checkpoint[ResultT](self, operation: Callable[[], ResultT]) -> ResultT:
        result = operation()
        self._save_checkpoint()
        return result

    def _save_checkpoint(self) -> None:
        record = self._build_record(
            self._school.attempts.get_attempt(self._local_session.attempt_id)
        )
        if record != self._checkpoint:
            self._checkpoint_path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            write_atomically(
                self._checkpoint_path,
                add_header(
                    "result",
                    encryption.encrypt_symmetric(self._auth_token, serialize_payload(record)),
                ),
            )
            self._checkpoint, self.result_path = record, None

    def _write_result(self, view: SessionView) -> SessionView:
        assert self._checkpoint is not None
        if self.result_path is None or self.result_path.parent != self.output_directory:
            try:
                self.result_path = self._write_record(self._checkpoint)
                self.has_write_failed = False
            except OSError:
                self.has_write_failed = True
        return view

    def _write_record(self, record: AttemptRecord) -> Path:
        """Write the result file of `record`, under a name that does not identify the student."""
        path = self.output_directory / build_file_name(
            "result", self._assignment.title, record.run_id
        )
        ciphertext = encryption.encrypt_asymmetric(
            self._assignment.teacher_public_key, serialize_payload(record)
        )
        write_atomically(path, add_header("result", ciphertext), SHARED_FILE_MODE)
        return path

    def _build_record(self, attempt: Attempt) -> AttemptRecord:
        saved_records = self._checkpoint.responses if self._checkpoint else ()
        new_responses = self._school.attempts.get_responses(attempt.id)[len(saved_records) :]
        records = [
            *saved_records,
            *(to_response_record(self._school, response) for response in new_responses),
        ]
        return AttemptRecord.model_validate(
            dict(self._initial_record)
            | {
                "student_name": self._student_name,
                "elapsed_seconds": attempt.elapsed_seconds,
                "responses": records[: attempt.position],
                "pending_response": next(iter(records[attempt.position :]), None),
                "stop_reason": attempt.stop_reason,
            }
        )

    def _load_checkpoint(self) -> AttemptRecord | None:
        if not self._checkpoint_path.exists():
            return None
        with suppress(UserError):
            if plaintext := encryption.decrypt_symmetric(
                self._auth_token, read_payload("result", self._checkpoint_path)
            ):
                return parse_payload("result", plaintext, AttemptRecord)
        raise UserError(
            "Your earlier answers on this computer cannot be read. Tell your teacher. "
            "To start again, delete {path} or use another computer.",
            path=self._checkpoint_path,
        )


def _has_items(school: School, assignment: Assignment, record: AttemptRecord) -> bool:
    """Return whether the bank of `assignment` has every item in `record`."""
    item_ids = {item.id for item in school.content.load_bank(assignment.bank_document_id).items}
    responses = filter(None, (*record.responses, record.pending_response))
    return all(response.item_id in item_ids for response in responses)


def _populate_database(
    school: School,
    package: OfflinePackage,
    student_name: str,
    ticket: StudentTicket,
) -> tuple[Assignment, Student]:
    """Insert the assignment and its only student into the empty `school`."""
    packaged_assignment = package.assignment
    school_class = school.classes.create_class(
        student_name, decimal_separator=packaged_assignment.decimal_separator
    )
    student = school.classes.add_student(
        school_class.id, student_name, covariates=ticket.covariates
    )
    school.database.update(student, extra_time_percent=ticket.extra_time_percent)
    bank_document_id, model_document_id, config_document_id = (
        school.database.store_document(text.encode())
        for text in (
            packaged_assignment.bank_json,
            packaged_assignment.model_json,
            packaged_assignment.config_json,
        )
    )
    bank_id = school.content.load_bank(bank_document_id).id
    school.attempts.exposures.save_counts(
        bank_id, ExposureRecord.model_validate_json(packaged_assignment.exposure_json)
    )
    assignment = school.database.insert(
        Assignment,
        title=packaged_assignment.title,
        decimal_separator=packaged_assignment.decimal_separator,
        time_limit_minutes=packaged_assignment.time_limit_minutes,
        show_skill_estimates=packaged_assignment.show_skill_estimates,
        solutions_released=packaged_assignment.solutions_released,
        uid=packaged_assignment.uid,
        kind="practice" if ticket.practice_plan else "adaptive",
        class_id=school_class.id,
        bank_id=bank_id,
        bank_document_id=bank_document_id,
        model_document_id=model_document_id,
        model_name="",
        config_document_id=config_document_id,
        is_open=True,
        created_at=time.time(),
    )
    if plan := ticket.practice_plan:
        school.assignments.set_recipients(assignment, {student.id: plan.model_dump_json()})
    for item_id in package.withdrawn_item_ids:
        school.corrections.void_item(assignment.id, item_id)
    for rule in package.correction_rules:
        school.database.insert(CorrectionRule, assignment_id=assignment.id, **dict(rule))
    return assignment, student
